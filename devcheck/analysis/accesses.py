"""The loads and stores of kernels and regions, over all their threads and rounds."""

from collections.abc import Iterator
from functools import cached_property

from devcheck.analysis.buffers import Operand, Placed, SizedUse
from devcheck.analysis.flow.events import Access, Launch, Offload, Trace, Transfer
from devcheck.analysis.flow.indices import Reach
from devcheck.analysis.flow.inequalities import names_in
from devcheck.analysis.flow.polynomials import Integer
from devcheck.analysis.flow.threads import accesses_of
from devcheck.analysis.flow.values import Pointer, Region, Size
from devcheck.analysis.shapes import Shape
from devcheck.analysis.traces import Traces

Mappings = dict[Region, list[Transfer]]


class AccessUse(Placed[Access]):
    def __init__(self, traces: Traces, trace: Trace, event: Access, mappings: Mappings) -> None:
        super().__init__(traces, trace, event, event.end.assumed)
        self._traces, self._trace, self._mappings = traces, trace, mappings
        self.action = event.action
        self.size = event.size
        self.operand = Operand(traces, event.buffer, event.end.assumed)
        self.launch = event.within if isinstance(event.within, Launch) else None
        self.is_in_region = isinstance(event.within, Offload)
        self.is_on_device = event.within is not None
        self._shown = self.launch or event

    def _sizes(self) -> Iterator[Size]:
        return (room.size for room in self.operand.rooms)

    @cached_property
    def _parameter(self) -> tuple[str, Shape] | None:
        """The kernel's parameter that points into the buffer."""
        launch = self.launch
        for (name, type), given in (
            zip(launch.function.parameters, launch.arguments, strict=False) if launch else ()
        ):
            if (
                launch
                and name
                and isinstance(given.value, Pointer)
                and given.value.targets == self.operand.regions
            ):
                return name, launch.module.unit.shapes[type]
        return None

    @property
    def name(self) -> str:
        return f"`{self._parameter[0]}`" if self._parameter else self.operand.name

    @property
    def type_name(self) -> str:
        """Of what is read or written. Empty if it is not known."""
        view, parameter = self.operand.view, self._parameter
        shapes = parameter and parameter[1].pointee, view and view.shape, self.operand.element
        return next((shape.name for shape in shapes if shape and shape.size == self.size), "")

    @cached_property
    def reach(self) -> Reach | None:
        """On the host, it is over the loops that the offset counts in."""
        event, indices = self._event, self._trace.indices
        counted = names_in(self.operand.offset) & indices.counters.keys()
        start = event.start or (indices.counters[min(counted)].head if counted else None)
        if start is None:
            return None
        return Reach(self._trace.arithmetic, indices, self.operand.offset, start, event.end)

    @cached_property
    def end(self) -> Integer | None:
        """An offset that some thread's or round's bytes run up to, if `reach.is_certain`."""
        farthest = self.reach.farthest() if self.reach else None
        return None if farthest is None else farthest + self.size

    @property
    def sections(self) -> list[SizedUse]:
        """All that a run maps of the buffer. Empty if any of that is not known."""
        if not self.is_in_region or len(regions := self.operand.regions) > 1:
            return []
        events = self._mappings.get(regions[0], [])
        found = [SizedUse(self._traces, self._trace, one, one.size) for one in events if one.size]
        return found if len(found) == len(events) else []


def access_uses(traces: Traces) -> Iterator[AccessUse]:
    for trace in traces.all:
        mappings: Mappings = {}
        events: list[Access] = []
        seen: set[object] = set()
        for event in trace.events:
            if isinstance(event, Access):
                events.append(event)
            elif isinstance(event, Transfer) and event.action == "maps":
                for region in event.buffers[0].pointer.targets:
                    mappings.setdefault(region, []).append(event)
            elif isinstance(event, Launch) and event.state and (key := _key(event)) not in seen:
                seen.add(key)
                events += accesses_of(event, trace, traces.budgets.for_run(event.function))
        yield from (AccessUse(traces, trace, event, mappings) for event in events)


def _key(launch: Launch) -> object:
    """A launch that is made again with the same buffers adds little."""
    pointers = (one.value for one in launch.arguments if isinstance(one.value, Pointer))
    return id(launch.function), launch.at, tuple((one.targets, one.offset) for one in pointers)
