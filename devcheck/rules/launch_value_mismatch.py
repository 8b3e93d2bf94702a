"""A constant sizes a launch with one value, and the kernel uses it with another.

The host pass has no `__CUDA_ARCH__`, so a macro or constant that depends on it has its fallback
value there. A kernel that indexes by that constant then skips elements or overruns its memory.
A constant that only `__launch_bounds__` uses is silent.

Bad:

```cu
#if __CUDA_ARCH__ >= 700
#define BLOCK 512
#else
#define BLOCK 128
#endif
__global__ void fill(int *out) { out[blockIdx.x * BLOCK + threadIdx.x] = 1; }
void run(int *out) { fill<<<8, BLOCK>>>(out); }
```

Good:

```cu
__global__ void fill(int *out) { out[blockIdx.x * blockDim.x + threadIdx.x] = 1; }
void run(int *out) { fill<<<8, 128>>>(out); }
```
"""

from collections.abc import Iterator

from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic, Note
from devcheck.rules.rule import Rule


def check(program: Program) -> Iterator[Diagnostic]:
    seen = set()
    for value in program.launch_values:
        (ours, use, definition), (theirs, kernel_use, kernel_definition) = value.host, value.device
        # A block size usually decides the grid's too, and one macro may be made from another.
        if ours != theirs and (launch := (value.location.path, value.location.line)) not in seen:
            seen.add(launch)
            notes = [
                Note(f"the kernel uses it as {theirs}", kernel_use),
                Note("the host's definition", definition),
                Note("the device's definition", kernel_definition),
                *[Note("the host uses it here", use)] * (use.line != value.location.line),
            ]
            yield RULE.finding(
                value.location,
                f"`{value.name}` is {ours} where it sizes this launch, "
                f"but {theirs} in {value.kernel}",
                help="use `blockDim` in the kernel, or pass the value as a template argument "
                "that does not depend on the side",
                subject=value.name,
                notes=notes,
            )


RULE: Rule = Rule("launch-value-mismatch", "warning", __doc__, check, compares_sides=True)
