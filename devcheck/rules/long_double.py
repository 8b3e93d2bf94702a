"""Device code uses `long double`.

No GPU has the host's `long double`. CUDA, HIP and SYCL compile it as `double`, so the two sides
get different results from the same code; OpenMP refuses it, sometimes only in the back end.

It counts however it is spelled: an alias, a trait, a template argument, `auto`, `x * 2.0L`,
`powl`, a complex number, or `x86_fp80` arithmetic in device IR.

The type's presence is no finding. Silent are typedefs, unevaluated operands, pointers that are
never followed, untouched members, templates that nothing instantiates, discarded branches,
host-device functions that only the host calls, constants that fold to a narrower type, and hosts
where `long double` is `double`.

Bad:

```cu
__global__ void halve(double *x) { *x = *x * 0.5L; }
```

Good:

```cu
__global__ void halve(double *x) { *x = *x * 0.5; }
```
"""

from collections.abc import Iterator

from devcheck.analysis.program import Program
from devcheck.model.builds import Build
from devcheck.model.findings import Diagnostic
from devcheck.rules.rule import Rule
from devcheck.rules.wide_ir import wide_arithmetic
from devcheck.rules.wide_source import unsupported_uses


def check_source(program: Program) -> Iterator[Diagnostic]:
    help = "use `double` here, or keep this computation on the host"
    return unsupported_uses(RULE, program, {"long double"}, help)


def check_build(build: Build) -> Iterator[Diagnostic]:
    return wide_arithmetic(RULE, build, "x86_fp80")


RULE: Rule = Rule("long-double", "error", __doc__, check_source, check_build, follows_calls=True)
