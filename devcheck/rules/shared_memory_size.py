"""A kernel has more static shared memory than the device allows.

The `__shared__` variables of a kernel and of all that it calls must fit in 48 KiB on NVIDIA's
devices, and in 64 KiB on most of AMD's. [Targets](targets.md#devices) has the limits.

It needs a [chosen device](porting.md). `extern __shared__` memory and a library's scratch space are
not counted, and nor is padding.

Bad:

```cu
// flags: --arch sm_80
__global__ void pick(float *x, int i) { __shared__ float t[16384]; t[threadIdx.x] = *x; *x = t[i]; }
```

Good:

```cu
// flags: --arch sm_80
__global__ void pick(float *x, int i) { __shared__ float t[8192]; t[threadIdx.x] = *x; *x = t[i]; }
```
"""

from collections.abc import Iterator

from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules.rule import Rule


def check(program: Program) -> Iterator[Diagnostic]:
    device = program.target.device
    for used in program.shared_memory:
        total = sum(variable.size for variable in used.variables)
        if device.shared_limit and total > device.shared_limit:
            largest = sorted(used.variables, key=lambda variable: -variable.size)
            yield RULE.finding(
                used.location,
                f"{used.kernel} has {total:,} bytes of static shared memory",
                label=f"{device.name} allows {device.shared_limit:,}",
                help="use smaller tiles, or dynamic shared memory if the device has more of that",
                subject=used.kernel,
                notes=(Note(f"`{v.name}` takes {v.size:,} bytes", v.location) for v in largest),
            )


RULE: Rule = Rule("shared-memory-size", "error", __doc__, check, needs_target=True)
