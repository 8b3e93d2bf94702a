"""The buffers that calls, clauses and kernels are given, and how much room each has."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from devcheck.analysis.flow.conditions import Assumed, contradict
from devcheck.analysis.flow.events import Buffer, Description, Event, Trace, Transfer
from devcheck.analysis.flow.inequalities import exceeds, is_positive, names_in
from devcheck.analysis.flow.polynomials import Integer
from devcheck.analysis.flow.values import Frame, Region, Size
from devcheck.analysis.origins import ANY_SPACE
from devcheck.analysis.traces import Traces
from devcheck.model.findings import Location, Note
from devcheck.model.library_apis import TAGS

E = TypeVar("E", bound=Event)
_MOST_CALLS = 3


class Room(NamedTuple):
    region: Region
    size: Size


class Operand:
    """One buffer of one use."""

    def __init__(self, traces: Traces, buffer: Buffer, assumed: Assumed) -> None:
        self._traces, self._buffer, self._assumed = traces, buffer, assumed
        pointer = buffer.pointer
        self.regions = pointer.targets
        self.text = buffer.text
        self.name = f"`{buffer.text}`" if buffer.text else pointer.targets[0].name or "the buffer"
        self.offset = pointer.offset
        self.view = pointer.view
        self.is_handed = buffer.is_handed
        is_typed = pointer.element and pointer.element.size and not pointer.element.is_guess
        self.element = pointer.element if is_typed else None
        """What it points at, before any cast."""

    @cached_property
    def rooms(self) -> list[Room]:
        """Of all that it may point into. Empty if the size of any is not known."""
        found: list[Room] = []
        pairs = list(zip(self.regions, self._buffer.sizes, strict=True))
        is_alone = len(pairs) == 1 and self._buffer.pointer.nullness is None
        for region, size in pairs:
            if contradict(region.assumed, self._assumed):
                continue
            stored = self._traces.origins.of(region, ANY_SPACE) if region.source else None
            for one, its in [(o.region, o.region.size) for o in stored or ()] or [(region, size)]:
                if its is None:
                    return []
                # The unknowns of another function's run, or of another round, mean nothing here.
                if not isinstance(its.bytes, int):
                    if stored or (one.is_many and not is_alone):
                        return []
                elif (its.bytes <= 0 and one.kind == "heap") or (stored and one.kind != "heap"):
                    return []
                found.append(Room(one, its))
        return found

    def is_overrun_at(self, *ends: Integer) -> bool:
        """`ends` are bounds that the use's last byte is known to reach."""
        return bool(self.rooms) and all(
            any(exceeds(end, room.size.bytes) for end in ends) for room in self.rooms
        )

    def has_exactly(self, size: Integer) -> bool:
        return bool(self.rooms) and all(room.size.bytes == size for room in self.rooms)

    def notes(self) -> Iterator[Note]:
        for region in islice(
            (room.region for room in self.rooms) if self.rooms else self.regions, 2
        ):
            if region.location and region.name:
                verb = "declared" if region.kind in ("local", "global") else "allocated"
                if region.kind != "storage":
                    yield Note(f"{region.name} is {verb} here", region.location)


class Placed(Generic[E]):
    """An event, and where to show it in the unit that is checked."""

    def __init__(self, traces: Traces, trace: Trace, event: E, assumed: Assumed) -> None:
        self._unit, self._arithmetic = traces.unit, trace.arithmetic
        self._event, self._assumed = event, assumed
        self._shown: Event = event
        """For a kernel's access, this is the launch."""
        self.frame = event.frame
        self.is_own = event.frame.module.unit is traces.unit
        """Another unit reports what its own code does wrong by itself."""

    def is_in_unit(self, frame: Frame) -> bool:
        return frame.module.unit is self._unit

    def call_of(self, wrapper: Frame) -> tuple[str, Location] | None:
        """The call that led to a frame which has returned since, from one that still runs."""
        running = set(self._shown.frame.chain())
        for frame in wrapper.chain():
            if frame not in running and frame.caller in running and frame.caller and frame.site:
                if self.is_in_unit(frame.caller):
                    return frame.caller.function.name, frame.caller.module.locate(frame.site)
        return None

    def names_file(self, location: Location) -> bool:
        return location.path in self._unit.host.ir.files

    @property
    def may_happen(self) -> bool:
        """No condition on the way is one that the source may settle, or that no count meets."""
        arithmetic = self._arithmetic
        conditions = arithmetic.added(self._assumed, {}).items()
        guards = (guard for pair in conditions for guard in arithmetic.positives(*pair))
        is_decided = arithmetic.undecided.isdisjoint(self._assumed)
        counts = {name for size in self._sizes() for name in names_in(size.bytes)}
        return is_decided and not any(names_in(g) <= counts and is_positive(1 - g) for g in guards)

    def _sizes(self) -> Iterator[Size]:
        """Those whose counts are taken to be at least 1."""
        return iter(())

    def place(self, *causes: Frame | None) -> tuple[str, Location] | None:
        """The innermost call during which all of some frames ran. It is the one that joins them."""
        chains = [set(cause.chain()) for cause in causes if cause]
        if self._shown.frame.module.unit is not self._unit:
            if not any(cause and cause.module.unit is self._unit for cause in causes):
                return None
        root, at = list(self._shown.frame.chain())[-1], self._shown.at
        for frame in self._shown.frame.chain():
            is_common = all(frame in chain or root not in chain for chain in chains)
            if at and is_common and frame.module is self._unit.host:
                return frame.function.name, frame.module.locate(at)
            at = frame.site
        return None

    @property
    def location(self) -> Location | None:
        return place[1] if (place := self._event.place()) else None

    def calls(self) -> Iterator[Note]:
        """The way to it, the innermost call first."""
        for frame in islice(self._shown.frame.chain(), _MOST_CALLS):
            if frame.caller and frame.site:
                name = frame.function.name.rpartition("::")[2]
                yield Note(f"`{name}` is called here", frame.caller.module.locate(frame.site))


class SizedUse(Placed[Transfer]):
    """A call or a clause with a size."""

    def __init__(self, traces: Traces, trace: Trace, event: Transfer, size: Size) -> None:
        super().__init__(traces, trace, event, event.assumed)
        self.size = size
        self.action = event.action
        self.api = event.api
        self.value = event.value
        self.is_flat = event.is_flat
        self.is_element = event.is_element
        self.operands = [Operand(traces, buffer, event.assumed) for buffer in event.buffers]

    def _sizes(self) -> Iterator[Size]:
        yield self.size
        yield from (room.size for one in self.operands for room in one.rooms)

    @cached_property
    def overrun(self) -> Operand | None:
        """A buffer that is certainly too small."""
        if self.action == "allocates" or self.size.bytes == 0:
            return None
        size = self.size.bytes
        return next(
            (one for one in self.operands if one.is_overrun_at(size, one.offset + size)), None
        )


class TypedUse(Placed[Description]):
    """A buffer whose type a library is told."""

    def __init__(self, traces: Traces, trace: Trace, event: Description) -> None:
        super().__init__(traces, trace, event, event.assumed)
        self.api = event.api
        self.tag_name = event.tag
        self.tag = TAGS[event.tag]
        self.is_scale = event.is_scale
        self.operand = Operand(traces, event.buffer, event.assumed)


def sized_uses(traces: Traces) -> Iterator[SizedUse]:
    for trace in traces.all:
        for event in trace.events:
            if isinstance(event, Transfer) and event.size:
                yield SizedUse(traces, trace, event, event.size)


def typed_uses(traces: Traces) -> Iterator[TypedUse]:
    for trace in traces.all:
        yield from (TypedUse(traces, trace, e) for e in trace.events if isinstance(e, Description))
