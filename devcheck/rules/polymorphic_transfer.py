"""An object with a virtual function or base is built on the host and sent to the device.

Its vtable pointer is a host address. A virtual call on the device, or an access to a virtual
base, follows that pointer and faults. Objects that are built on the device are silent, and so are
those on which the device makes no virtual call.

Bad:

```cu
struct Shape { __host__ __device__ virtual float area() const { return 1; } };
__global__ void measure(Shape shape, float *out) { *out = shape.area(); }
```

Good:

```cu
struct Shape { __host__ __device__ virtual float area() const { return 1; } };
__global__ void measure(float *out) { Shape shape; *out = shape.area(); }
```
"""

from collections.abc import Iterator

from devcheck.analysis.crossings import Crossing
from devcheck.analysis.memory_uses import MemoryUse
from devcheck.analysis.origins import Origin
from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic, Note
from devcheck.model.summary import VTABLE
from devcheck.rules.parts import held_by
from devcheck.rules.rule import Rule

_LABEL = "its vtable pointer is a host address"
_HELP = "construct the object in device code, or send a plain struct of its data"


def check(program: Program) -> Iterator[Diagnostic]:
    for crossing in program.crossings:
        # Unified memory lets the device read the table, but not run the host's code.
        is_shared = crossing.way == "map" and program.has_unified_memory
        if not crossing.is_upload or crossing.sent != "whole" or is_shared:
            continue
        part = next((part for part in crossing.host.parts() if part.shape.is_polymorphic), None)
        if part and _uses_vtable(crossing):
            name = part.shape.name
            yield RULE.finding(
                crossing.location,
                f"{held_by(crossing, part)} is a polymorphic `{name}` that was built on the host",
                label=_LABEL,
                help=_HELP,
                subject=crossing.subject,
                parts=(one.path for one in crossing.host.parts() if one.shape.is_polymorphic),
                cause=Note(f"`{name}` has a vtable", part.shape.location),
                notes=(Note(f"`{name}` has a vtable", part.shape.location), *crossing.notes),
            )
    for use in program.memory_uses:
        if use.action == "call" and (origins := use.only_in("vtable")):
            yield from _built_in_place(use, origins)


def _uses_vtable(crossing: Crossing) -> bool:
    """A class may have virtual functions that only the host calls."""
    if not (receiver := crossing.receiver or crossing.anywhere):
        return True
    bases = (m.shape for part in crossing.host.parts() for m in part.shape.members if m.is_virtual)
    inherited = (
        member.name for base in bases for part in base.parts() for member in part.shape.members
    )
    return any(map(receiver.uses, (VTABLE, *filter(None, inherited))))


def _built_in_place(use: MemoryUse, origins: tuple[Origin, ...]) -> Iterator[Diagnostic]:
    """The host constructs the object in memory that both sides can reach."""
    if not use.place:
        return
    subject, location = use.place
    if use.launch and use.launch.kernel and use.is_kernel_in_unit:
        unit, kernel = use.launch.kernel
        for parameter in () if kernel.is_library else reversed(kernel.parameters):
            if (pointee := unit.shapes[parameter.type].pointee) and pointee.is_polymorphic:
                subject, location = f"{kernel.name}.{parameter.name}", parameter.declaration
    yield RULE.finding(
        location,
        f"the device makes a virtual call on a polymorphic {origins[0].region.name} "
        "that was built on the host",
        label=_LABEL,
        help=_HELP,
        subject=subject,
        notes=use.path(origins, location),
    )


RULE: Rule = Rule("polymorphic-transfer", "error", __doc__, check)
