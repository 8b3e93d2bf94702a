"""A kernel takes by value an object whose destructor frees memory.

The launch makes a memberwise copy and destroys it when the call returns, which may be before the
kernel has run. The memory is freed then, and again with the original. Classes with a copy
constructor of their own, such as counted views, are silent.

Bad:

```cu
struct Buffer { float *data; ~Buffer() { cudaFree(data); } };
__global__ void clear(Buffer buffer) { buffer.data[0] = 0; }
```

Good:

```cu
struct Buffer { float *data; ~Buffer() { cudaFree(data); } };
__global__ void clear(float *data) { data[0] = 0; }
```
"""

from collections.abc import Iterator

from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic
from devcheck.rules.rule import Rule


def check(program: Program) -> Iterator[Diagnostic]:
    for crossing in program.crossings:
        if crossing.is_upload and (release := crossing.release):
            yield RULE.finding(
                crossing.location,
                f"{crossing.description} owns memory, and the launch destroys a copy of it",
                label="the memory is freed when the launch returns, and again later",
                help="pass a pointer or a view that owns nothing, and delete the copy constructor",
                subject=crossing.subject,
                notes=(release, *crossing.notes),
            )


RULE: Rule = Rule("owning-kernel-arg", "warning", __doc__, check)
