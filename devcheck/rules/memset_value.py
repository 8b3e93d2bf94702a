"""A `memset` is given a value that is not a byte.

`cudaMemset` takes an `int`, and writes its lowest byte to every byte. `cuMemsetD32` converts a
floating-point value to an integer, and does not copy its bits. 0, -1, 0xFF and words whose bytes
are all the same, such as 0x7f7f7f7f, are silent.

Filling floating-point numbers with 1 is a warning, as it makes none of them 1.

Bad:

```cu
void reset(int *nearest, int n) { cudaMemset(nearest, 1000000, n * sizeof(int)); }
```

Good:

```cu
void reset(int *nearest, int n) { cudaMemset(nearest, 0x7f, n * sizeof(int)); }
```
"""

from collections.abc import Iterator

from devcheck.analysis.buffers import SizedUse
from devcheck.analysis.elements import number_of
from devcheck.analysis.flow.inequalities import exceeds
from devcheck.analysis.flow.values import Number
from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic, Severity
from devcheck.rules.rule import Rule
from devcheck.rules.size_text import elsewhere

_WIDTHS = (1, 2, 4, 8)


def _repeated(value: int, unit: int, width: int) -> int:
    """What `width` bytes hold when each `unit` of them has the low part of a value."""
    return int.from_bytes((value % 256**unit).to_bytes(unit) * (width // unit))


def _fault(use: SizedUse) -> tuple[str, Severity] | None:
    value, unit, held = use.value, use.size.unit, number_of(use.operands[0].element)
    if isinstance(value, float):
        is_exact = value == int(value) and not (held and held.kind != "integer")
        if value and not is_exact:
            return (
                f"takes an integer, so it writes {int(value)} and not the bits of {value}",
                "error",
            )
        value = Number(int(value))
    if isinstance(value, Number) and value.factors and use.size.number == 0:
        return "takes the value before the size, but is given a size first", "error"
    if not isinstance(value, Number) or not isinstance(number := value.value, int):
        return None
    fits = (w for w in _WIDTHS if w >= unit and -(256**w) // 2 <= number < 256**w)
    if not any(_repeated(number, unit, width) == number % 256**width for width in fits):
        return f"writes only the low {'byte' if unit == 1 else 'half'} of {number}", "error"
    if (
        number == 1
        and held
        and held.kind != "integer"
        and held.size > unit
        and not exceeds(held.size, use.size.bytes)
    ):
        bits = _repeated(1, unit, held.size)
        return f"makes each element's bits {bits:#0{2 * held.size + 2}x}, not 1", "warning"
    return None


def check(program: Program) -> Iterator[Diagnostic]:
    for use in program.sized_uses:
        if use.action == "fills" and (fault := _fault(use)) and use.may_happen:
            if place := use.place():
                yield RULE.finding(
                    place[1],
                    f"`{use.api}` {fault[0]}",
                    help="fill it with a kernel or a typed `fill`, or copy it from the host",
                    subject=place[0],
                    severity=fault[1],
                    notes=elsewhere(use.calls(), place[1]),
                )


RULE: Rule = Rule("memset-value", "error", __doc__, check)
