"""A copy joins buffers of different element types.

A copy moves bytes and converts nothing, so `int`s that land in `double`s are garbage. The rule
compares the numbers that the two types are made of. Deliberate views are silent: bytes, `float`
against `float2` or a complex number, a change of signedness, unsigned words that hold another
type's bits, a cast to the other buffer's type, and two buffers of the same size in bytes.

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

from devcheck.analysis.buffers import SizedUse
from devcheck.analysis.elements import is_unsigned, number_of
from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic, Severity
from devcheck.rules.rule import Rule
from devcheck.rules.size_text import elsewhere


def severity_of(use: SizedUse) -> Severity | None:
    if use.action != "copies" or len(use.operands) != 2 or use.size.bytes == 0:
        return None
    to, source = use.operands
    ours, theirs = number_of(to.element), number_of(source.element)
    if not (to.element and source.element and ours and theirs) or ours == theirs:
        return None
    if any(
        one.view and number_of(one.view.shape) == other
        for one, other in ((to, theirs), (source, ours))
    ):
        return None
    if use.overrun:
        return "error"
    has_words = is_unsigned(to.element) or is_unsigned(source.element)
    are_integers = ours.kind == theirs.kind == "integer"
    if ours.size == theirs.size:
        return None if has_words else "error" if "bfloat" in (ours.kind, theirs.kind) else "warning"
    is_whole = to.has_exactly(use.size.bytes) and source.has_exactly(use.size.bytes)
    if is_whole or (is_unsigned(to.element) and is_unsigned(source.element)):
        return None
    is_single = use.size.bytes in (ours.size, theirs.size)
    return "warning" if are_integers and is_single else "error"


def check(program: Program) -> Iterator[Diagnostic]:
    for use in program.sized_uses:
        if (severity := severity_of(use)) and use.may_happen and (place := use.place()):
            to, source = use.operands
            assert to.element and source.element
            ours, theirs = to.element.innermost.name, source.element.innermost.name
            yield RULE.finding(
                place[1],
                f"`{use.api}` copies `{theirs}` from {source.name} into `{ours}` in {to.name}",
                label="the bytes are not converted",
                help=f"give both buffers one type, or convert the data to `{ours}` before the copy",
                subject=place[0],
                severity=severity,
                notes=elsewhere((*source.notes(), *to.notes(), *use.calls()), place[1]),
            )


RULE: Rule = Rule("element-type", "error", __doc__, check)
