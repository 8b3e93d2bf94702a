"""A host container is sent to the device, alone or as a member.

A `std::vector`, `string`, `map`, `function` or smart pointer keeps its contents on the host's
heap. Only the small handle crosses, and its pointers mean nothing on the device. Types that hold
their contents in place, such as `std::array`, `pair` and `complex`, are silent, and so is OpenMP
code that `requires unified_shared_memory`. In an OpenMP `this`, in a struct that is mapped member
by member, and in a polymorphic functor for Thrust, Kokkos, RAJA or AMReX, a member counts only if
the device uses it.

Bad:

```cu
#include <vector>
struct Job { std::vector<float> weights; int count; };
__global__ void run(Job job, int *out) { *out = job.count; }
```

Good:

```cu
struct Job { const float *weights; int count; };
__global__ void run(Job job, int *out) { *out = job.count; }
```
"""

from collections.abc import Iterator

from devcheck.model.findings import Diagnostic, Note
from devcheck.model.program import Program
from devcheck.rules.parts import held_by
from devcheck.rules.rule import Rule


def check(program: Program) -> Iterator[Diagnostic]:
    for crossing in program.crossings:
        found = (part for part in crossing.host.parts() if part.shape.is_container)
        found = (part for part in found if crossing.device_uses(part.path.rpartition(".")[2]))
        if not crossing.layout_only and (part := next(found, None)):
            name = (part.shape.library_name or "").replace("basic_", "")
            member = [Note(f"`{part.path}` is declared here", part.location)] * bool(part.location)
            yield RULE.finding(
                crossing.location,
                f"{held_by(crossing, part)} is a `{name}`, which works only on the host",
                label="the device gets the handle, and not the contents",
                help="copy the contents to device memory, and send a pointer and a length",
                subject=crossing.subject,
                notes=(*member, *crossing.notes),
            )


RULE: Rule = Rule("host-container", "error", __doc__, check)
