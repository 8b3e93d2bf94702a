"""A pointer is cast to a wider type at an offset that cannot be aligned for it.

An NVIDIA GPU stops the kernel with "misaligned address". Other devices may split the access, so
there it is a warning. The rule reports an offset that is off for every value, and one that moves by
less than the alignment from one thread or round to the next. Code that tests the address first is
silent.

Bad:

```cu
__global__ void scan(int *out) {
  extern __shared__ char scratch[];
  double *sums = (double *)(scratch + sizeof(int));
  sums[threadIdx.x] = 0;
}
void run(int *out) { scan<<<1, 32, 512>>>(out); }
```

Good:

```cu
__global__ void scan(int *out) {
  extern __shared__ char scratch[];
  double *sums = (double *)(scratch + sizeof(double));
  sums[threadIdx.x] = 0;
}
void run(int *out) { scan<<<1, 32, 512>>>(out); }
```
"""

from collections.abc import Iterator
from itertools import chain
from math import gcd

from devcheck.analysis.accesses import AccessUse
from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic
from devcheck.rules import size_text as text
from devcheck.rules.rule import Rule

_WIDEST = 16


def _cause(use: AccessUse, alignment: int) -> str | None:
    regions = use.operand.regions
    if alignment == 1 or not use.reach or any(one.is_alignment_tested for one in regions):
        return None
    if all(one.alignment % alignment == 0 for one in regions):
        if remainder := use.reach.remainder(alignment):
            if isinstance(use.reach.offset, int):
                return f"it is used at byte {use.reach.offset} of {use.name}"
            return f"its offsets in {use.name} are off by {text.counted(remainder, 'byte')}"
    stride = use.reach.odd_stride(alignment)
    return f"it is used at addresses {text.counted(stride, 'byte')} apart" if stride else None


def check(program: Program) -> Iterator[Diagnostic]:
    for use in program.accesses:
        if not use.is_on_device or not (view := use.operand.view):
            continue
        alignment = gcd(view.alignment, use.size, _WIDEST)
        if (cause := _cause(use, alignment)) and use.may_happen and (place := use.place()):
            location = view.location if use.is_own else place[1]
            notes = chain(text.access_notes(use), use.operand.notes())
            yield RULE.finding(
                location,
                f"`{view.shape.name}` must be aligned to {alignment} bytes, but {cause}",
                help=f"round the offset up to a multiple of {alignment}, or use `memcpy`",
                subject=view.shape.name,
                severity="error" if program.target.device.vendor == "nvidia" else "warning",
                notes=text.elsewhere(notes, location),
            )


RULE: Rule = Rule("misaligned-access", "error", __doc__, check)
