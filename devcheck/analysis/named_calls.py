"""Turns what the flow analysis saw of kernels' handles into plain records of their calls."""

import re
from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from devcheck.analysis.elements import leaves_of
from devcheck.analysis.flow.conditions import contradict
from devcheck.analysis.flow.events import Named, Slot, Trace, Transfer
from devcheck.analysis.flow.handles import is_buffer
from devcheck.analysis.flow.values import NULL, Frame, Number, Pointer, Region, Value
from devcheck.analysis.origins import ANY_SPACE
from devcheck.analysis.shapes import Excerpt, Shape
from devcheck.analysis.traces import Traces
from devcheck.model.findings import Location, Note
from devcheck.model.launches import NamedCall, Passed, Source, Written

_MANGLED = re.compile(r"_Z(\d+)(\w+)")
_KERNEL = re.compile(r"\bkernel\s|__kernel\b|__global__")
_MOST_CALLS = 2


def named_calls(traces: Traces) -> Iterator[NamedCall]:
    for trace in traces.all:
        if events := [event for event in trace.events if isinstance(event, Named)]:
            yield from filter(None, map(_Calls(traces, trace, events).record, events))


class _Calls:
    def __init__(self, traces: Traces, trace: Trace, events: list[Named]) -> None:
        self._traces, self._trace, self._events = traces, trace, events

    def _origins(self, value: Value) -> list[Region]:
        found: list[Region] = []
        for region in value.targets if isinstance(value, Pointer) else ():
            stored = self._traces.origins.of(region, ANY_SPACE) if region.source else None
            found += [origin.region for origin in stored or ()] or [region]
        return list(dict.fromkeys(found))

    def _name(self, kernel: Region) -> tuple[Written, bool] | None:
        """The string, and whether it is a name in the source and not a symbol."""
        regions = self._origins(kernel.kernel.name) if kernel.kernel else []
        if len({region.text for region in regions}) != 1 or not (text := regions[0].text):
            return None
        pieces = [piece for piece in text if isinstance(piece, Written)]
        if len(pieces) < len(text):
            return None
        name = "".join(piece.text for piece in pieces)
        if mangled := _MANGLED.fullmatch(name):
            return replace(pieces[0], text=mangled[2][: int(mangled[1])]), True
        return (
            None
            if name.startswith("_Z")
            else (replace(pieces[0], text=name), regions[0].is_expression)
        )

    def _source(self, event: Named, kernel: Region | None) -> Source:
        regions = self._origins(kernel.kernel.program) if kernel and kernel.kernel else []
        found = {region.program for region in regions if region.program}
        found = (
            {kernel.kernel.source} if kernel and kernel.kernel and kernel.kernel.source else found
        )
        source = found.pop() if len(found) == 1 else Source(event.language, has_other_options=True)
        return source if source.pieces else replace(source, strings=self._strings)

    @cached_property
    def _strings(self) -> tuple[Written, ...]:
        texts = self._traces.unit.host.ir.texts
        return tuple(
            dict.fromkeys(one for one in texts if _KERNEL.search(one.text) and "{" in one.text)
        )

    def record(self, event: Named) -> NamedCall | None:
        kernels = [one for one in self._origins(event.kernel) if not self._is_ruled_out(one, event)]
        names = [self._name(one) for one in kernels]
        is_one = (
            len(
                {
                    (name and name[0].text, self._source(event, one))
                    for name, one in zip(names, kernels, strict=True)
                }
            )
            == 1
        )
        kernel, name = (kernels[0], names[0]) if is_one else (None, None)
        if not (place := event.place()) or not (shown := self._shown(event, kernel)):
            return None
        is_sure = self._trace.arithmetic.undecided.isdisjoint(
            event.assumed
        ) and not self._has_rival(event)
        if not (name and is_sure) and event.action != "launches":
            return None
        (frame, location), types = shown, Excerpt()
        slots = (slot for slot in event.slots if slot.number is not None)
        passed = (
            [self._passed(event, slot, location, types) for slot in slots]
            if name and is_sure
            else []
        )
        is_complete = event.is_complete and is_sure
        if is_sure and kernel and event.action == "launches" and event.language == "opencl":
            numbers = self._set_on(kernel)
            passed = [Passed(number, "unknown", location) for number in numbers or ()]
            is_complete = numbers is not None
        calls = [
            Note("called here", f.caller.module.locate(f.site))
            for f in frame.chain()
            if f.caller and f.site
        ]
        named_at = None
        if name:
            _, line, column = name[0].anchors[0]
            named_at = Location(name[0].path, line, column, line, column + len(name[0].text) + 2)
        return NamedCall(
            event.action,
            location,
            frame.function.name,
            self._source(event, kernel),
            name[0].text if name else None,
            named_at,
            bool(name and name[1]),
            tuple(passed),
            is_complete,
            tuple(types.types),
            (*[Note("handed over here", place[1])] * (place[1] != location), *calls[:_MOST_CALLS]),
            place[1],
            is_conditional=self._is_conditional(event),
            packed_size=event.packed_size if is_sure else None,
        )

    def _is_ruled_out(self, kernel: Region, event: Named) -> bool:
        is_own = isinstance(event.kernel, Pointer) and kernel in event.kernel.targets
        return is_own and contradict(kernel.assumed, event.assumed)

    @cached_property
    def _callers(self) -> dict[Location, set[Frame]]:
        found: dict[Location, set[Frame]] = {}
        for frame, location in filter(None, (event.place() for event in self._events)):
            found.setdefault(location, set()).add(frame)
        return found

    def _shown(self, event: Named, kernel: Region | None) -> tuple[Frame, Location] | None:
        """A wrapper that serves several calls is not where one of them goes wrong."""
        if not (place := event.place()):
            return None
        (frame, location), unit = place, self._traces.unit
        if frame.module.unit is not unit:
            given = (
                *(slot.address for slot in event.slots),
                kernel and kernel.kernel and kernel.kernel.name,
            )
            regions = (
                region for one in given if isinstance(one, Pointer) for region in one.targets
            )
            # The other unit sees the rest by itself.
            if event.action != "launches" and not any(
                r.module and r.module.unit is unit for r in (*regions, *filter(None, [kernel]))
            ):
                return None
        rivals = set() if self._is_alike_for_all(event, frame) else self._callers[location]
        while frame.caller and frame.site:
            is_shared = len({one.site for one in rivals}) > 1
            if not is_shared and frame.module.unit is unit:
                break
            location = frame.caller.module.locate(frame.site)
            frame = frame.caller
            rivals = set()
        return frame, location

    def _is_alike_for_all(self, event: Named, frame: Frame) -> bool:
        """Whoever calls the function, it gives one parameter a plain variable of its own."""
        if event.action != "sets" or not isinstance((slot := event.slots[0]).address, Pointer):
            return False
        is_own = slot.address.targets[0] in frame.locals.values()
        return (is_own and not isinstance(slot.held, Pointer)) and all(
            other.frame.function is event.frame.function
            and other.slots[0].number == slot.number
            and self._targets(other) == self._targets(event)
            for other in self._events
            if other.action == "sets" and other.at == event.at
        )

    def _set_on(self, kernel: Region) -> list[int] | None:
        """The arguments that are ever set. Null if some code may set others."""
        if kernel.is_escaped or not any(
            e.action == "finds" and kernel in self._targets(e) for e in self._events
        ):
            return None
        numbers: set[int | None] = set()
        for event in (event for event in self._events if event.action == "sets"):
            targets = self._targets(event)
            if kernel in targets or not targets or not all(one.kernel for one in targets):
                numbers.update(slot.number if kernel in targets else None for slot in event.slots)
        return None if None in numbers else sorted(n for n in numbers if n is not None)

    @staticmethod
    def _targets(event: Named) -> tuple[Region, ...]:
        return event.kernel.targets if isinstance(event.kernel, Pointer) else ()

    def _has_rival(self, event: Named) -> bool:
        """Another branch sets the same argument, so the branch may go with the type."""
        return event.action == "sets" and any(
            other.action == "sets"
            and other.at != event.at
            and other.slots[0].number == event.slots[0].number
            and other.slots[0].size != event.slots[0].size
            and self._targets(other) == self._targets(event)
            and contradict(other.assumed, event.assumed)
            for other in self._events
        )

    def _is_conditional(self, event: Named) -> bool:
        later = (
            one for one in self._events[self._events.index(event) :] if one.action == "launches"
        )
        launch = next((one for one in later if self._targets(one) == self._targets(event)), None)
        return bool(launch and event.assumed.keys() - launch.assumed.keys())

    @cached_property
    def _history(self) -> dict[Region, list[Named | tuple[Shape, Location | None]]]:
        """For each buffer, the kernels that get it and the types that are copied at its start."""
        found: dict[Region, list[Named | tuple[Shape, Location | None]]] = {}
        for event in self._trace.events:
            if isinstance(event, Named):
                for region in (r for slot in event.slots for r in self._origins(slot.held)):
                    found.setdefault(region, []).append(event)
            elif isinstance(event, Transfer) and event.action == "copies" and event.buffers[1:]:
                (to, source), place = event.buffers, event.place()
                for ours, theirs in [(source, to)] + [(to, source)] * (not source.is_blank):
                    if (element := theirs.pointer.element) and ours.pointer.offset == 0:
                        for region in ours.pointer.targets:
                            found.setdefault(region, []).append(
                                (element, place[1] if place else None)
                            )
        return found

    def _contents(self, event: Named, region: Region) -> Iterator[tuple[Shape, Location | None]]:
        """What is copied before another kernel gets the buffer, or since one did."""
        history = self._history[region]
        at = history.index(event)
        for others in (history[at:], history[at::-1]):
            for one in others:
                if not isinstance(one, Named):
                    yield one
                elif self._targets(one) != self._targets(event):
                    break

    def _passed(self, event: Named, slot: Slot, location: Location, types: Excerpt) -> Passed:
        address, size = slot.address, slot.size.value if isinstance(slot.size, Number) else None
        size = size if isinstance(size, int) else None
        found = Passed(slot.number or 0, "unknown", location, size=size, offset=slot.offset)
        if address == NULL:
            return replace(found, kind="local" if event.language == "opencl" else "null")
        if not isinstance(address, Pointer):
            return found
        region = address.targets[0]
        is_variable = len(address.targets) == 1 and region.kind in ("local", "global")
        text = slot.text.removeprefix("(void *)").removeprefix("(void*)").strip().removeprefix("&")
        name = f"`{text}`" if text else region.name * (is_variable and region.name.startswith("`"))
        notes = [Note(f"{region.name} is declared here", region.location)] * is_variable
        found = replace(found, text=name, notes=tuple(note for note in notes if note.location))
        if all(one.space == "device" for one in address.targets):
            return replace(found, kind="direct")
        shape, held = address.shape, self._origins(slot.held)
        if held and all(is_buffer(one) or one.space in ("device", "managed") for one in held):
            return self._buffer(event, slot, found, types)
        if not shape or shape.kind == "other":
            return found
        if not shape.size or shape.is_guess:
            return replace(found, size=None)
        leaves = leaves_of(shape)
        if shape.size == 8 and leaves[0].kind == "pointer":
            pointee = leaves[0].pointee
            if (
                held
                and all(one.space == "host" and not one.is_exposed for one in held)
                and not self._traces.unit.has_unified_memory
            ):
                return replace(found, kind="host", size=None)
            if event.language == "opencl" and not (pointee and pointee.name.endswith("_cl_mem")):
                return found
            is_typed = pointee and pointee.size and event.language != "opencl"
            return replace(
                found, kind="buffer", type=types.add(pointee) if pointee and is_typed else None
            )
        # A pointer to the first element may stand for several.
        is_alone = address.bounds is not None or (
            is_variable and region.size and region.size.bytes == shape.size
        )
        if (size and size > shape.size and not is_alone) or (
            size and size < shape.size and shape.kind != "float" and shape.kind != "integer"
        ):
            return found
        if shape.kind == "integer" and shape.size == 1 and not is_alone:
            return found
        return replace(
            found, kind="value", type=types.add(shape), may_be_cut=shape.kind == "integer"
        )

    def _buffer(self, event: Named, slot: Slot, found: Passed, types: Excerpt) -> Passed:
        regions, shape = (
            self._origins(slot.held),
            slot.address.shape if isinstance(slot.address, Pointer) else None,
        )
        if any(one.kind == "handle" for one in regions):
            return found
        is_start = isinstance(slot.held, Pointer) and slot.held.offset == 0
        contents = dict(copy for one in regions if is_start for copy in self._contents(event, one))
        if shape and shape.pointee and shape.pointee.size:
            contents = {shape.pointee: None}
        if len(contents) != 1 or (element := next(iter(contents))).is_guess:
            return replace(found, kind="buffer")
        notes = [Note(f"`{element.name}` is copied here", contents[element])] * bool(
            contents[element]
        )
        return replace(found, kind="buffer", type=types.add(element), notes=(*notes, *found.notes))
