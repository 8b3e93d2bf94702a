"""Device code uses `__float128` on a target that lacks it.

On AMD GPUs the type keeps its 16 bytes but is computed, and stored, as a `double`, with no
diagnostic. NVIDIA GPUs have it from sm_100 on. The rule also covers `_Float128`, and `fp128`
arithmetic in device IR. It is silent in the same places as `long-double`.

Bad:

```hip
__global__ void square(double *x) {
  __float128 wide = *x;
  *x = wide * wide;
}
```

Good:

```hip
__global__ void square(double *x) { *x = *x * *x; }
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
    help = "use `double` or a pair of them, or keep this computation on the host"
    return unsupported_uses(RULE, program, {"__float128"}, help)


def check_build(build: Build) -> Iterator[Diagnostic]:
    return wide_arithmetic(RULE, build, "fp128")


RULE: Rule = Rule("float128", "error", __doc__, check_source, check_build, follows_calls=True)
