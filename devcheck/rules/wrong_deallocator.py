"""Memory is released by a function that did not allocate it.

Each allocator has its own deallocator. `free` or `delete` on device, managed or pinned memory
corrupts the heap. `cudaFree` on host memory fails, and the memory leaks. The rule follows a pointer
into destructors, and into the deleter of a `unique_ptr` or `shared_ptr`.

Silent is code that chooses the function at run time, and a mix-up of `free`, `delete` and
`delete[]`, which has nothing to do with a device.

Bad:

```cu
void scratch() {
  float *d;
  cudaMalloc(&d, 64);
  free(d);
}
```

Good:

```cu
void scratch() {
  float *d;
  cudaMalloc(&d, 64);
  cudaFree(d);
}
```
"""

from collections.abc import Iterator

from devcheck.analysis.flow.values import Region
from devcheck.analysis.program import Program
from devcheck.model import apis
from devcheck.model.findings import Diagnostic
from devcheck.rules.rule import Rule

_HOST_FAMILIES = ("", "free", "delete", "delete[]")


def check(program: Program) -> Iterator[Diagnostic]:
    for use in program.memory_uses:
        if use.action != "release" or not isinstance(row := apis.APIS[use.api], apis.Releases):
            continue
        origins = use.only_in("host", "pinned", "device", "managed", "shadow")
        if origins and all(_is_wrong(row.family, origin.region) for origin in origins):
            if use.place and not use.is_dispatched:
                (subject, location), region = use.place, origins[0].region
                right = _deallocator(region)
                yield RULE.finding(
                    location,
                    f"`{use.api}` cannot release {region.name}",
                    help=f"release it with `{right}`"
                    if right
                    else "remove the call, as this memory is not yours to release",
                    subject=subject,
                    notes=use.path(origins, location),
                )


def _is_wrong(family: str, region: Region) -> bool:
    if region.kind not in ("heap", "local", "global") or family == region.release:
        return False
    is_hosts = region.space == "host" and region.release in _HOST_FAMILIES
    return not (is_hosts and family in _HOST_FAMILIES)


def _deallocator(region: Region) -> str:
    if not region.release.startswith("gpu"):
        return region.release
    is_pinned = region.release == "gpuFreeHost"
    if region.allocator.startswith("hip"):
        return "hipHostFree" if is_pinned else "hipFree"
    return ("cudaFree" if region.allocator.startswith("cuda") else "cuMemFree") + "Host" * is_pinned


RULE: Rule = Rule("wrong-deallocator", "error", __doc__, check)
