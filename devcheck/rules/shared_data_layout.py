"""Data that both sides use has one layout on the host and another on the device.

This is `kernel-arg-layout` for the other ways across: `__device__`, `__constant__` and
`__managed__` variables, copy calls, OpenMP's `map` and `declare target`, and SYCL buffers.

A device variable that the host never names counts only if it holds an unsupported type. A copy of
such a variable's type is a note on the variable's finding. `map(alloc:)` copies nothing, so it
counts only if the device's object is larger than the host's.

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
from dataclasses import replace

from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules.layout_text import layout_finding
from devcheck.rules.rule import Rule


def check(program: Program) -> Iterator[Diagnostic]:
    differing = [c for c in program.crossings if c.way != "argument" and c.difference]
    # Storage that is only reserved need only be large enough.
    differing = [c for c in differing if c.sent != "nothing" or c.device.size > c.host.size]
    variables = {c.host.innermost for c in differing if c.way == "variable"}
    for crossing in differing:
        if crossing.way == "variable":
            copies = (c for c in differing if c.way == "copy" and c.host is crossing.host.innermost)
            notes = (*crossing.notes, *(Note("copied here", copy.location) for copy in copies))
            crossing = replace(crossing, notes=notes)
        if crossing.difference and not (crossing.way == "copy" and crossing.host in variables):
            yield layout_finding(RULE, program.target, crossing, crossing.difference)


RULE: Rule = Rule("shared-data-layout", "error", __doc__, check, compares_sides=True)
