"""A host container is sent to the device, alone or as a member.

A `std::vector`, `string`, `map`, `function` or smart pointer keeps its contents on the host's
heap. Only the small handle crosses, and its pointers mean nothing on the device. Types that hold
their contents in place, such as `std::array`, `pair` and `complex`, are silent, and so is all code
when `unified-memory` is set. In an OpenMP `this`, in a struct that is mapped member
by member, and in a polymorphic functor for Thrust, Kokkos, RAJA or AMReX, a member counts only if
the device uses it. The same goes for any `shared_ptr` member or capture, which may only keep
an allocation alive.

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

from devcheck.analysis.comparison import slots
from devcheck.analysis.crossings import Crossing
from devcheck.analysis.program import Program
from devcheck.analysis.shapes import Part, Shape
from devcheck.model.findings import Diagnostic, Note
from devcheck.model.summary import SHARED
from devcheck.model.types import KEEP_ALIVE
from devcheck.rules.parts import held_by, sends_contents
from devcheck.rules.rule import Rule


def _matters(crossing: Crossing, part: Part) -> bool:
    """A whole class of the application has members for the host, which its kernels leave alone."""
    host, member = crossing.host, part.path.rpartition(".")[2]
    is_captured = host.is_closure and any(member == own.name for own in host.members)
    if part.shape.library_name in KEEP_ALIVE and member:
        if receiver := crossing.receiver or crossing.anywhere:
            return receiver.uses(SHARED + member)
        return not any(one.shape.pointee for one in host.parts())
    is_application = crossing.is_functor and any(one.shape.is_polymorphic for one in host.parts())
    if not crossing.receiver or not (is_application or crossing.has_mapped_members):
        return True
    return (is_application and (not member or is_captured)) or crossing.receiver.uses(member)


def _containers(shape: Shape) -> Iterator[Part]:
    if any(part.shape.is_container for part in shape.parts()):
        for slot in (slot for slot in slots(shape) if slot.shape.innermost.is_container):
            path = slot.path.replace("[0]", "").lstrip(".")
            yield Part(path, slot.shape.innermost, slot.location)


def check(program: Program) -> Iterator[Diagnostic]:
    for crossing in (one for one in program.crossings if sends_contents(program, one)):
        if found := [part for part in _containers(crossing.host) if _matters(crossing, part)]:
            name = (found[0].shape.library_name or "").replace("basic_", "")
            members = [
                Note(f"`{p.path}` is declared here", p.location) for p in found if p.location
            ]
            yield RULE.finding(
                crossing.location,
                f"{held_by(crossing, found[0])} is a `{name}`, which works only on the host",
                label="the device gets the handle, and not the contents",
                help="copy the contents to device memory, and send a pointer and a length",
                subject=crossing.subject,
                parts=(part.path for part in found),
                cause=Note(f"`{crossing.host.name}` holds host containers", crossing.host.location)
                if found[1:]
                else Note(f"`{found[0].path}` is a `{name}`", found[0].location),
                notes=(*members, *crossing.notes),
            )


RULE: Rule = Rule("host-container", "error", __doc__, check)
