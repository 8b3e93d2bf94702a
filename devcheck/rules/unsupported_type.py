"""Device code uses another type that the target lacks.

These are `__int128` on SPIR-V, and `__float80` and `__ibm128` on every device. The rule is silent
in the same places as `long-double`.

Bad:

```cpp
#include <sycl/sycl.hpp>
void high(sycl::queue &q, unsigned long *v) {
  q.single_task([=] { v[2] = (unsigned __int128)v[0] * v[1] >> 64; });
}
```

Good:

```cpp
#include <sycl/sycl.hpp>
void high(sycl::queue &q, unsigned long *v) {
  q.single_task([=] { v[2] = sycl::mul_hi(v[0], v[1]); });
}
```
"""

from collections.abc import Iterator

from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic
from devcheck.rules.rule import Rule
from devcheck.rules.wide_source import unsupported_uses


def check(program: Program) -> Iterator[Diagnostic]:
    help = "use 64-bit types here, or keep this computation on the host"
    return unsupported_uses(RULE, program, {"__int128", "__float80", "__ibm128"}, help)


RULE: Rule = Rule("unsupported-type", "error", __doc__, check, follows_calls=True)
