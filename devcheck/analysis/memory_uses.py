"""What the program does with memory, and the path of each pointer from its allocation."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from devcheck.analysis.flow.conditions import contradict
from devcheck.analysis.flow.core import pointers_in
from devcheck.analysis.flow.events import Launch, Offload, Trace, Use
from devcheck.analysis.flow.values import Region, Space, Step
from devcheck.analysis.origins import Origin
from devcheck.analysis.shapes import Member, Shape
from devcheck.analysis.traces import Traces
from devcheck.model import apis
from devcheck.model.findings import Location, Note
from devcheck.model.summary import Parameter

_MOST_STEPS = 6
_MOST_ORIGINS = 3


class Argument(NamedTuple):
    """The argument of a launch that a pointer reached the device in."""

    position: int
    name: str
    shape: Shape
    members: tuple[Member, ...]
    """The way to the pointer inside it."""
    parameter: Parameter | None

    @property
    def path(self) -> str:
        return ".".join(member.name for member in self.members if member.name and member.location)


def _is_alternative(use: Use, other: Use | Launch) -> bool:
    """The other takes the same memory for another side's, or another allocator's."""
    if use.action == "release":
        return isinstance(other, Use) and other.action == "release" and other.api != use.api
    # A copy that names no direction is still the way to reach the device's memory.
    if isinstance(other, Launch) or (other.side is None and other.action != "release"):
        return use.side == "host"
    return other.side is not None and other.side != use.side


class MemoryUse:
    def __init__(
        self, traces: Traces, event: Use, others: dict[Region, list[Use | Launch]]
    ) -> None:
        self._traces = traces
        self._event = event
        self._others = others
        self.action = event.action
        self.side = event.side
        self.api = event.api
        self.call = event.frame, event.at
        self.direction = event.direction or ("host", "host")
        self.has_kind = getattr(apis.APIS.get(event.api), "kind", None) is not None
        self.launch = event.within if isinstance(event.within, Launch) else None
        self.offload = event.within if isinstance(event.within, Offload) else None

    def only_in(self, *spaces: Space) -> tuple[Origin, ...]:
        """The allocations, if every value that can arrive lies in one of some spaces."""
        found: list[Origin] = []
        for region in self._event.pointer.targets:
            if not (origins := self._traces.origins.of(region, frozenset(spaces))):
                return ()
            found += origins
        regions = self._event.pointer.targets
        if all(contradict(region.assumed, self._event.assumed) for region in regions):
            return ()
        return () if self._is_found_elsewhere(found, spaces) else tuple(found)

    @property
    def is_never_assigned(self) -> bool:
        """The pointer was read from a member that nothing in the program assigns."""
        region, *more = self._event.pointer.targets
        return (
            bool(region.source) and not more and self._traces.origins.of(region, frozenset()) == ()
        )

    @property
    def is_in_shallow_copy(self) -> bool:
        """The pointer lies in an object that the region's own directive sends, and only that."""
        holder = self._event.pointer.targets[0].holder
        return bool(
            self.offload and holder and holder in self.offload.shallow and not holder.is_escaped
        )

    @property
    def is_kernel_in_unit(self) -> bool:
        return bool(
            self.launch and self.launch.kernel and self.launch.kernel[0] is self._traces.unit
        )

    def may_be_exposed(self, origins: tuple[Origin, ...]) -> bool:
        """Whether code out of view may have mapped the memory, or found that it need not."""
        if any(frame.module.ir.asks_about_sharing for frame in self._event.frame.chain()):
            return True
        regions = (*self._event.pointer.targets, *(origin.region for origin in origins))
        if any(origin.member and origin.region.is_exposed for origin in origins):
            return True
        if any(
            region.kind == "storage" and region.module and region.module.may_expose
            for region in regions
        ):
            return True
        shared = [*(r.source or r.shared for r in regions), *(origin.member for origin in origins)]
        return any(map(self._traces.origins.may_be_exposed, filter(None, shared)))

    @property
    def is_dispatched(self) -> bool:
        """The code asks which memory it has, or another branch takes it for the other side's."""
        event = self._event
        for region in event.pointer.targets:
            if region.is_queried or (event.is_later and region.is_disowned):
                return True
            others = [one for one in self._others.get(region, ()) if _is_alternative(event, one)]
            # What this branch does as well tells nothing of the choice.
            shared = {one.at for one in others if not contradict(one.assumed, event.assumed)}
            rivals = (one for one in others if contradict(one.assumed, event.assumed))
            if any(not one.at or one.at not in shared for one in rivals):
                return True
        return False

    @property
    def is_constant(self) -> bool:
        shared = self._event.pointer.targets[0].shared
        return bool(shared and shared.module.ir.globals[shared.number].is_constant)

    @property
    def name(self) -> str:
        """How an OpenMP region names the pointer: `p` or `s.p`. Empty if that is not known."""
        step = self._event.pointer.trail
        return step.name if step and step.kind == "read" else ""

    @cached_property
    def _steps(self) -> list[Step]:
        found, step = [], self._event.pointer.trail
        while step:
            found.append(step)
            step = step.previous
        return found[::-1]

    @cached_property
    def argument(self) -> Argument | None:
        step = next((step for step in reversed(self._steps) if step.kind == "launched"), None)
        if not step or not self.launch or step.frame is not self.launch.frame:
            return None
        index, offset = step.argument
        if index >= len(self.launch.function.parameters):
            return None
        name, type = self.launch.function.parameters[index]
        shape, kernel = self.launch.module.unit.shapes[type], self.launch.kernel
        parameter = kernel[1].parameters[index] if kernel else None
        return Argument(index, name, shape, shape.members_at(offset), parameter)

    @cached_property
    def place(self) -> tuple[str, Location] | None:
        """The function and the code that does it. In another unit, the call that leads there."""
        event = self._event.within or self._event
        at = event.at
        for frame in event.frame.chain():
            if (
                at
                and frame.module.unit is self._traces.unit
                and frame.module is frame.module.unit.host
            ):
                return frame.function.name, frame.module.locate(at)
            at = frame.site
        return None

    @cached_property
    def handover(self) -> tuple[str, Location] | None:
        """The first place, in a function that is still running, where the pointer was handed on."""
        running = set((self._event.within or self._event).frame.chain())
        for step in self._steps:
            if step.at and step.frame in running and step.frame.module is self._traces.unit.host:
                return step.frame.function.name, step.frame.module.locate(step.at)
        return self.place

    def path(self, origins: tuple[Origin, ...], shown: Location) -> list[Note]:
        """Allocated here, stored here, used here: all but what lies at the finding itself."""
        notes = []
        for origin in origins[:_MOST_ORIGINS]:
            region = origin.region
            verb = (
                "allocated"
                if region.kind == "heap"
                else "declared"
                if region.kind in ("local", "global")
                else "built" * (region.space == "vtable")
            )
            notes.append(Note(f"{region.name} is {verb} here".replace("  ", " "), region.location))
            if origin.member:
                notes.append(Note(f"stored in `{origin.member.name}` here", origin.stored))
        steps = [step for step in self._steps if step.at and step.kind not in ("launched", "read")]
        if len(steps) > _MOST_STEPS:
            steps[_MOST_STEPS // 2 : -_MOST_STEPS // 2] = []
        notes += (
            Note(f"{step.kind} here", step.frame.module.locate(step.at))
            for step in steps
            if step.at
        )
        if self.offload and self.offload.mapping and (place := self.offload.mapping.place()):
            notes.append(Note("other data is mapped here", place[1]))
        if (within := self._event.within) and (place := within.place()):
            notes.append(Note("launched here" if self.launch else "offloaded here", place[1]))
        if place := self._event.place():
            notes.append(Note(self._deed, place[1]))
        kept: dict[tuple[str, int], Note] = {}
        for note in notes:
            if note.location and (line := (note.location.path, note.location.line)) != (
                shown.path,
                shown.line,
            ):
                kept.setdefault(line, note)
        return list(kept.values())

    @property
    def _deed(self) -> str:
        if self.action in ("read", "write", "call"):
            return f"the {self.side} {self.action}s it here"
        return f"given to `{self.api}` here" if self.api else "used here"

    def _is_found_elsewhere(self, origins: list[Origin], spaces: tuple[Space, ...]) -> bool:
        """A function of another unit may do the same by itself, and then that unit reports it."""
        frames = list((self._event.within or self._event).frame.chain())
        entry = next((f for f in reversed(frames) if f.module.unit is not self._traces.unit), None)
        if entry is None or not (place := self._event.place()):
            return False
        index = next(n for n, f in enumerate(entry.module.ir.functions) if f is entry.function)
        wanted = {origin.region.location for origin in origins}
        for event in self._traces.of(entry.module, index).events:
            if (
                isinstance(event, Use)
                and event.at == self._event.at
                and (other := event.place())
                and other[1] == place[1]
            ):
                found = [
                    self._traces.origins.of(r, frozenset(spaces)) for r in event.pointer.targets
                ]
                if all(found) and wanted & {o.region.location for one in found for o in one or ()}:
                    return True
        return False


def memory_uses(traces: Traces) -> Iterator[MemoryUse]:
    for trace in traces.all:
        yield from _of_trace(traces, trace)


def _of_trace(traces: Traces, trace: Trace) -> Iterator[MemoryUse]:
    uses = [event for event in trace.events if isinstance(event, Use)]
    others: dict[Region, list[Use | Launch]] = {}
    for event in trace.events:
        if isinstance(event, Use | Launch) and event.assumed:
            values = (
                [event.pointer] if isinstance(event, Use) else [a.value for a in event.arguments]
            )
            for pointer in (pointer for value in values for pointer in pointers_in(value)):
                for region in pointer.targets:
                    others.setdefault(region, []).append(event)
    return (MemoryUse(traces, use, others) for use in uses)
