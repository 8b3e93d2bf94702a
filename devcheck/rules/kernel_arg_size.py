"""A kernel's parameters are larger than the target allows.

The build or the launch fails. The finding is an error where the vendor states the limit, and a
warning where it is only known from practice. [Targets](targets.md) lists the limits.

Bad:

```cu
struct Table { double values[8192]; };
__global__ void look_up(Table table, double *out) { *out = table.values[threadIdx.x]; }
```

Good:

```cu
struct Table { double values[8192]; };
__global__ void look_up(const Table *table, double *out) { *out = table->values[threadIdx.x]; }
```
"""

from collections.abc import Iterable, Iterator

from devcheck.analysis.program import Program
from devcheck.analysis.shapes import Shape
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules.rule import Rule


def _packed_size(parameters: Iterable[Shape]) -> int:
    size = 0
    for shape in parameters:
        size += -size % shape.alignment + shape.size
    return size


def check(program: Program) -> Iterator[Diagnostic]:
    device = program.target.device
    for kernel in program.kernels:
        parameters = [shape for shape in kernel.device or () if not shape.is_guess]
        if (size := _packed_size(parameters)) > device.parameter_limit:
            largest = max(parameters, key=lambda shape: shape.size)
            notes = [Note(f"`{largest.name}` takes {largest.size:,} bytes", largest.location)]
            yield RULE.finding(
                kernel.location,
                f"{kernel.name} takes {size:,} bytes of parameters, more than the device allows",
                label=f"the limit on {device.name} is {device.parameter_limit:,}",
                help="put the data in device or constant memory, and pass a pointer to it",
                subject=kernel.name,
                severity="error" if device.limit_is_official else "warning",
                notes=notes + [Note("launched here", site) for site in kernel.launches[:3]],
            )


RULE: Rule = Rule("kernel-arg-size", "error", __doc__, check)
