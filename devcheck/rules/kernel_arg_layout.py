"""A kernel's argument has one layout on the host and another on the device.

A launch copies the host's bytes, and the kernel reads them with its own idea of the type. If the
two differ in size, alignment, offset, member order, array stride or floating-point format, the
kernel reads garbage. The usual causes are a `long double` or `__float128` member, even one that
the kernel never touches, and a member or a capture under `#ifdef __CUDA_ARCH__`.

The rule covers parameters, a lambda's captures, and the data that the kernel reads through them.
Types that differ but never cross, and pointers that are never followed, are silent.

Bad:

```hip
struct Params { long double tolerance; int count; };
__global__ void run(int *out, Params p) { *out = p.count; }
```

Good:

```hip
struct Params { double tolerance; int count; };
__global__ void run(int *out, Params p) { *out = p.count; }
```
"""

from collections.abc import Iterator

from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic
from devcheck.rules.layout_text import layout_finding
from devcheck.rules.rule import Rule


def check(program: Program) -> Iterator[Diagnostic]:
    wide = {use.location for use in program.uses if program.target.lacks(use.scalar)}
    for crossing in program.crossings:
        # A library call that computes in a wide type is reported for that, which is the cause.
        if crossing.way == "argument" and crossing.difference and crossing.location not in wide:
            yield layout_finding(RULE, program.target, crossing, crossing.difference)


RULE: Rule = Rule("kernel-arg-layout", "error", __doc__, check, compares_sides=True)
