"""A copy's direction contradicts its pointers.

The direction is the `kind` of `cudaMemcpy` and its relatives, or the name of a call such as
`hipMemcpyDtoD`. The vendors leave the result undefined: the call fails with an invalid argument, or
copies by the real addresses, depending on the runtime.

Silent are `MemcpyDefault`, a direction that is chosen at run time, and managed, pinned and
registered memory, which suits either end.

Bad:

```cu
void upload() {
  float *d, values[4] = {};
  cudaMalloc(&d, sizeof values);
  cudaMemcpy(d, values, sizeof values, cudaMemcpyDeviceToHost);
}
```

Good:

```cu
void upload() {
  float *d, values[4] = {};
  cudaMalloc(&d, sizeof values);
  cudaMemcpy(d, values, sizeof values, cudaMemcpyHostToDevice);
}
```
"""

from collections.abc import Iterator

from devcheck.analysis.memory_uses import MemoryUse
from devcheck.analysis.origins import Origin
from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic
from devcheck.rules.memory_text import UNIFIED
from devcheck.rules.rule import Rule


def check(program: Program) -> Iterator[Diagnostic]:
    copies: dict[object, list[tuple[MemoryUse, tuple[Origin, ...]]]] = {}
    for use in program.memory_uses:
        if use.action.startswith("copy") and use.side and (origins := _contradicting(program, use)):
            copies.setdefault(use.call, []).append((use, origins))
    for ends in copies.values():
        if (use := ends[0][0]).place and not any(end.is_dispatched for end, _ in ends):
            subject, location = use.place
            faults = (
                f"its {'source' if end.action == 'copy from' else 'destination'} is on the "
                f"{'host' if end.side == 'device' else 'device'}"
                for end, _ in ends
            )
            source, to = use.direction
            is_plain = len(ends) == 1 and use.side == "device"
            yield RULE.finding(
                location,
                f"`{use.api}` copies from {source} to {to}, but {' and '.join(faults)}",
                help=_help(use, [end.action for end, _ in ends]) + f"; {UNIFIED}" * is_plain,
                subject=subject,
                notes=dict.fromkeys(
                    note for end, found in ends for note in end.path(found, location)
                ),
            )


def _contradicting(program: Program, use: MemoryUse) -> tuple[Origin, ...]:
    if use.side == "host":
        return use.only_in("device")
    origins = () if program.has_unified_memory else use.only_in("host")
    return () if not origins or use.may_be_exposed(origins) else origins


def _help(use: MemoryUse, wrong: list[str]) -> str:
    ends = zip(use.direction, ("copy from", "copy to"), strict=True)
    source, to = (
        "Host" if (side == "host") != (action in wrong) else "Device" for side, action in ends
    )
    prefix = "hip" if use.api.startswith("hip") else "cuda"
    if source == to == "Host":
        return f"allocate the device's end with `{prefix}Malloc`, or copy with `memcpy`"
    if use.has_kind:
        return f"use `{prefix}Memcpy{source}To{to}`, or check the order of the pointers"
    if "Memcpy" not in use.api:
        return "check the order of the pointers"
    right = f"{use.api.partition('Memcpy')[0]}Memcpy{source[0]}to{to[0]}"
    return f"use `{right}`, or check the order of the pointers"


RULE: Rule = Rule("copy-direction", "error", __doc__, check)
