"""Data that both sides use has one layout on the host and another on the device.

This is `kernel-arg-layout` for the other ways across: `__device__`, `__constant__` and
`__managed__` variables, copy calls, OpenMP's `map` and `declare target`, and SYCL buffers.

A device variable that the host never names counts only if it holds an unsupported type. A copy of
a type that is already reported, as an argument or a variable, is not reported again.

Bad:

```hip
struct Physics { long double gravity; int steps; };
__constant__ Physics physics;
```

Good:

```hip
struct Physics { double gravity; int steps; };
__constant__ Physics physics;
```
"""

from collections.abc import Iterator

from devcheck.model.findings import Diagnostic
from devcheck.model.program import Program
from devcheck.rules.layouts import layout_finding
from devcheck.rules.rule import Rule


def check(program: Program) -> Iterator[Diagnostic]:
    differing = [(crossing, crossing.difference) for crossing in program.crossings]
    reported = {c.host.innermost for c, found in differing if found and c.way != "copy"}
    for crossing, found in differing:
        is_repeat = crossing.way == "copy" and crossing.host in reported
        if found and crossing.way != "argument" and not is_repeat:
            yield layout_finding(RULE, program.target, crossing, found)


RULE: Rule = Rule("shared-data-layout", "error", __doc__, check, compares_sides=True)
