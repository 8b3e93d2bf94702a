"""Counts the pointers that reach the device, and those of them that were traced."""

from collections.abc import Iterator
from typing import Literal

from devcheck.analysis.flow.events import Launch, Offload
from devcheck.analysis.flow.values import NULL, Pointer, Record, Value
from devcheck.analysis.origins import ANY_SPACE
from devcheck.analysis.traces import Traces
from devcheck.model.links import KernelPointer


def kernel_pointers(traces: Traces) -> set[KernelPointer]:
    found = set()
    events: list[Launch | Offload] = [*traces.events(Launch), *traces.events(Offload)]
    for event in events:
        if place := event.place():
            given = _of_launch(event) if isinstance(event, Launch) else event.pointers
            found |= {KernelPointer(place[1], name, _state(traces, value)) for name, value in given}
    return found


def _of_launch(launch: Launch) -> Iterator[tuple[str, Value]]:
    """Its pointer arguments, and the pointers that a lambda among them captures."""
    for index, (name, type) in enumerate(launch.function.parameters):
        shape = launch.module.unit.shapes[type]
        value = launch.arguments[index].value if index < len(launch.arguments) else None
        if shape.kind == "pointer":
            is_named = name and not launch.function.is_library
            yield name if is_named else f"argument {index + 1}", value
        for member in shape.members if shape.is_closure else ():
            if member.shape.kind == "pointer" and not member.capture:
                yield (
                    member.name,
                    value.cells.get(member.offset // 8) if isinstance(value, Record) else None,
                )


def _state(traces: Traces, value: Value) -> Literal["traced", "unknown", "open"]:
    if not isinstance(value, Pointer):
        return "traced" if value == NULL else "unknown"
    lost = [region for region in value.targets if not traces.origins.of(region, ANY_SPACE)]
    return "traced" if not lost else "open" if all(region.is_open for region in lost) else "unknown"
