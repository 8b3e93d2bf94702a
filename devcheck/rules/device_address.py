"""The host reads or writes memory that only the device has.

That is `d->field`, `d[i]`, `cudaMalloc(&d->p, n)`, `memcpy`, `fwrite`, a standard or Thrust
algorithm that runs on the host, a Kokkos view or a tensor on the GPU, and a scalar of cuBLAS in
host pointer mode. It crashes. A `__device__` variable that is used as a host one does not crash:
the host gets a stand-in that the device never sees.

Silent are address arithmetic such as `&d[i]`, managed and pinned memory, code that chooses at run
time which side uses a pointer, and AMD and OpenMP code when `unified-memory` is set.

Bad:

```cu
float first() {
  float *d;
  cudaMalloc(&d, sizeof *d);
  return d[0];
}
```

Good:

```cu
float first() {
  float *d, value;
  cudaMalloc(&d, sizeof *d);
  cudaMemcpy(&value, d, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}
```
"""

from collections.abc import Iterator

from devcheck.analysis.memory_uses import MemoryUse
from devcheck.analysis.origins import Origin
from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic
from devcheck.rules.memory_text import copier_for, language_of
from devcheck.rules.rule import Rule

_HOST_USES = ("read", "write", "pass")


def check(program: Program) -> Iterator[Diagnostic]:
    # NVIDIA's device memory stays out of the host's reach, even on Grace Hopper.
    is_reachable = program.has_unified_memory and program.target.language in ("hip", "openmp")
    seen: set[object] = set()
    for use in program.memory_uses:
        is_hosts = use.side == "host" and use.action in _HOST_USES
        if is_hosts and not is_reachable and (origins := use.only_in("device")):
            found = _device_memory(program, use, origins)
        elif (is_hosts or use.action.startswith("copy")) and (origins := use.only_in("shadow")):
            # A constant's stand-in has its value.
            found = None if use.is_constant and use.side != "device" else _stand_in(use, origins)
        else:
            continue
        # The same pointer is often used many times in one function, for one mistake.
        region = origins[0].region
        source = region.name if region.kind == "storage" else region.location
        if found and not use.is_dispatched and (key := (found.subject, source)) not in seen:
            seen.add(key)
            yield found


def _doing(use: MemoryUse) -> str:
    verb = "writes" if use.action in ("write", "copy to") else "reads"
    return f"`{use.api}` {verb}" if use.api else f"the host {verb}"


def _device_memory(
    program: Program, use: MemoryUse, origins: tuple[Origin, ...]
) -> Diagnostic | None:
    if not use.place:
        return None
    (subject, location), region = use.place, origins[0].region
    copier = copier_for(language_of(region.allocator, program.target.language))
    help = f"copy the data to or from host memory with `{copier}`"
    if use.action == "pass":
        help = "pass the scalar in host memory, or set the handle's pointer mode to `DEVICE`"
    return RULE.finding(
        location,
        f"{_doing(use)} {region.name}{' on the host' * bool(use.api)}, but it is on the device",
        label="the host faults here",
        help=help,
        subject=subject,
        notes=use.path(origins, location),
    )


def _stand_in(use: MemoryUse, origins: tuple[Origin, ...]) -> Diagnostic | None:
    if not use.place:
        return None
    subject, location = use.place
    return RULE.finding(
        location,
        f"{_doing(use)} the host's stand-in for device variable {origins[0].region.name}",
        label="the device has its own copy, which this does not touch",
        help="use `MemcpyToSymbol` or `MemcpyFromSymbol`, or make the variable `__managed__`",
        subject=subject,
        notes=use.path(origins, location),
    )


RULE: Rule = Rule("device-address", "error", __doc__, check)
