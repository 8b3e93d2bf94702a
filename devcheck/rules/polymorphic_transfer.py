"""An object with a virtual function or base is built on the host and sent to the device.

Its vtable pointer is a host address. A virtual call on the device, or an access to a virtual
base, follows that pointer and faults. Objects that are built on the device are silent, and so is a
portability layer's functor whose kernel makes no virtual call.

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

from devcheck.model.findings import Diagnostic, Note
from devcheck.model.program import VTABLE, Program
from devcheck.rules.parts import held_by
from devcheck.rules.rule import Rule


def check(program: Program) -> Iterator[Diagnostic]:
    for crossing in program.crossings:
        if not crossing.built_on_host or crossing.layout_only:
            continue
        parts = crossing.host.parts()
        part = next((part for part in parts if part.shape.is_polymorphic), None)
        if part and crossing.device_uses(VTABLE):
            name = part.shape.name
            yield RULE.finding(
                crossing.location,
                f"{held_by(crossing, part)} is a polymorphic `{name}` that was built on the host",
                label="its vtable pointer is a host address",
                help="construct the object in device code, or send a plain struct of its data",
                subject=crossing.subject,
                notes=(Note(f"`{name}` has a vtable", part.shape.location), *crossing.notes),
            )


RULE: Rule = Rule("polymorphic-transfer", "error", __doc__, check)
