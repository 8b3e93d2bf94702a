"""A host container is sent to the device, alone or as a member.

A `std::vector`, `string`, `map`, `function` or smart pointer keeps its contents on the host's
heap. Only the small handle crosses, and its pointers mean nothing on the device. Types that hold
their contents in place, such as `std::array`, `pair` and `complex`, are silent, and so is all code
when `unified-memory` is set. In an OpenMP `this`, in a struct that is mapped member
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

from devcheck.analysis.crossings import Crossing
from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules.parts import held_by, sends_contents
from devcheck.rules.rule import Rule


def _matters(crossing: Crossing, member: str) -> bool:
    """A whole class of the application has members for the host, which its kernels leave alone."""
    host = crossing.host
    is_application = crossing.is_functor and any(part.shape.is_polymorphic for part in host.parts())
    if not crossing.receiver or not (is_application or crossing.has_mapped_members):
        return True
    is_captured = host.is_closure and any(member == own.name for own in host.members)
    return (is_application and (not member or is_captured)) or crossing.receiver.uses(member)


def check(program: Program) -> Iterator[Diagnostic]:
    for crossing in program.crossings:
        found = (part for part in crossing.host.parts() if part.shape.is_container)
        found = (part for part in found if _matters(crossing, part.path.rpartition(".")[2]))
        if sends_contents(program, crossing) and (part := next(found, None)):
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
