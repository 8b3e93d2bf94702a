"""A copy joins buffers of different element types.

A copy moves bytes and converts nothing, so `int`s that land in `double`s are garbage. The rule
compares the numbers that the two types are made of, and also reports `&pointer` or `&vector` in
place of the data. Deliberate views are silent: bytes, `float` against `float2` or a complex
number, a change of signedness, unsigned words that hold another type's bits, a cast to the other
buffer's type, and two buffers of the same size in bytes.

It is a warning where the copy may do what was meant: one integer into a wider or narrower one, or
integers and floating-point numbers of one width.

Bad:

```cu
void upload(float *device, const double *host, int n) {
  cudaMemcpy(device, host, n * sizeof(float), cudaMemcpyHostToDevice);
}
```

Good:

```cu
void upload(float *device, const float *host, int n) {
  cudaMemcpy(device, host, n * sizeof(float), cudaMemcpyHostToDevice);
}
```
"""

from collections.abc import Iterator

from devcheck.analysis.buffers import Operand, SizedUse
from devcheck.analysis.elements import may_hold_bits, number_of
from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic, Severity
from devcheck.model.library_apis import Number
from devcheck.rules.rule import Rule
from devcheck.rules.size_text import elsewhere


def severity_of(use: SizedUse) -> Severity | None:
    if use.action != "copies" or len(use.operands) != 2 or use.size.bytes == 0 or not use.is_flat:
        return None
    to, source = use.operands
    ours, theirs = number_of(to.element), number_of(source.element)
    pairs = (to, source), (source, to)
    if not to.element or not source.element or any(_is_cast_to(*pair) for pair in pairs):
        return None
    if any(_holds_data_elsewhere(*pair, use) for pair in pairs):
        return "error"
    if not ours or not theirs or ours == theirs:
        return None
    if use.overrun:
        return "error"
    # A buffer that takes any caller's `void *` is for staging.
    if to.is_handed != source.is_handed or may_hold_bits(to.element, source.element):
        return None
    if ours.size == theirs.size:
        # One allocation may hold several arrays, and a half is often kept in a `short`.
        if to.offset != 0 or source.offset != 0 or Number("integer", 2) in (ours, theirs):
            return None
        return "error" if "bfloat" in (ours.kind, theirs.kind) else "warning"
    if to.has_exactly(use.size.bytes) and source.has_exactly(use.size.bytes):
        return None
    is_single = use.size.bytes in (ours.size, theirs.size)
    return "warning" if ours.kind == theirs.kind == "integer" and is_single else "error"


def _is_cast_to(one: Operand, other: Operand) -> bool:
    shapes = one.view and one.view.shape, other.element
    if not shapes[0] or not shapes[1]:
        return False
    return shapes[0] is shapes[1] or (number_of(shapes[0]) or 0) == number_of(shapes[1])


def _holds_data_elsewhere(one: Operand, other: Operand, use: SizedUse) -> bool:
    """It points at pointers or at a container, and the size is that of the data behind them."""
    holder, data = one.element, other.element
    if (
        not holder
        or not data
        or not (number := number_of(data))
        or one.is_handed != other.is_handed
    ):
        return False
    is_table = holder.innermost.pointee is data.innermost and number != Number(
        "integer", holder.innermost.size
    )
    has_own_size = any(f.size == data.size and f.operand == "scalar" for f in use.size.factors)
    return (holder.is_container or is_table) and has_own_size and use.size.bytes != holder.size


def check(program: Program) -> Iterator[Diagnostic]:
    for use in program.sized_uses:
        if (severity := severity_of(use)) and use.may_happen and (place := use.place()):
            to, source = use.operands
            assert to.element and source.element
            ours, theirs = to.element.innermost.name, source.element.innermost.name
            is_indirect = any(
                one.is_container or one.innermost.pointee for one in (to.element, source.element)
            )
            help = f"give both buffers one type, or convert the data to `{ours}` before the copy"
            yield RULE.finding(
                place[1],
                f"`{use.api}` copies `{theirs}` from {source.name} into `{ours}` in {to.name}",
                label="the bytes are not converted",
                help="pass the address of the data, and not that of its pointer or container"
                if is_indirect
                else help,
                subject=place[0],
                severity=severity,
                notes=elsewhere((*source.notes(), *to.notes(), *use.calls()), place[1]),
            )


RULE: Rule = Rule("element-type", "error", __doc__, check)
