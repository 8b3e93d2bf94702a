"""Loads, stores and escapes: what the IR's nodes and the libraries' calls are all made of."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec.structs import replace

from devcheck.analysis.flow.conditions import Arithmetic
from devcheck.analysis.flow.events import (
    Access,
    Assignment,
    Buffer,
    Event,
    Given,
    Launch,
    Offload,
    Use,
)
from devcheck.analysis.flow.indices import Indices, Point
from devcheck.analysis.flow.memory import EMPTY, OPAQUE, Contents, Place, join_contents
from devcheck.analysis.flow.polynomials import Integer, next_name, unknown
from devcheck.analysis.flow.state import State
from devcheck.analysis.flow.values import (
    ANYWHERE,
    LOST,
    NULL,
    UNSET,
    ZEROED,
    Fill,
    Frame,
    Kind,
    Number,
    Pointer,
    Record,
    Region,
    Size,
    Space,
    Value,
    fresh,
    join,
)
from devcheck.analysis.link import LinkedModule
from devcheck.model import apis, ir

Side = Literal["host", "device", "either"]
Action = Literal["read", "write", "call", "pass", "copy to", "copy from", "release"]

HOST_ONLY: frozenset[Space] = frozenset({"host", "shadow", "code", "vtable"})
"""What the device cannot use, unless it is mapped or the two sides share their memory."""
_LARGEST_STRUCT = 4096
_WORD = 8
_ESCAPES_PER_NODE = 16


def pointers_in(value: Value) -> list[Pointer]:
    if isinstance(value, Record):
        return [cell for cell in value.cells.values() if isinstance(cell, Pointer)]
    return [value] if isinstance(value, Pointer) else []


def _is_variable(value: Value) -> bool:
    return isinstance(value, Pointer) and value.targets[0].kind == "local"


class Machine(ABC):
    anywhere = Pointer((ANYWHERE,), 0, unknown())

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.side: Side = frame.function.side
        self.state = State({}, {}, {})
        self.arithmetic = Arithmetic()
        self.indices = Indices()
        self.start: Point | None = None
        """Of the running kernel or region, if its accesses are held against the sizes."""
        self.events: list[Event] = []
        self.within: Launch | Offload | None = None
        self.named: dict[Region, None] = {}
        """The global variables and the memory from members, which other functions share."""
        self.cost = 0
        """The nodes run since the budget was last told, and the work on whole states."""
        self.loops = 0
        """How many loops are running."""
        self.is_later = False
        """A smart pointer's deleter is running, ahead of its time."""
        self.site: object = None
        """The node of the library call that is running."""
        self._made: dict[tuple[int, int], Region] = {}
        self.globals: dict[tuple[str, bool], Region] = {}
        self._escaped: list[Region] = []
        self._lost: set[Region] = set()
        """What the pointers pointed at that were overwritten out of view."""

    @abstractmethod
    def invoke(
        self, module: LinkedModule, index: int, given: Sequence[Given], at: ir.Span | None
    ) -> tuple[bool, Value]:
        """Runs a function's body if the budget allows, and says whether it did."""

    @abstractmethod
    def may_be_host_only(self, region: Region) -> bool: ...

    def record(self, event: Event) -> None:
        if not self.state.is_dead:
            self.events.append(event)

    def allocate(
        self,
        space: Space | None,
        name: str,
        at: ir.Span | None,
        kind: Kind = "heap",
        release: str = "",
        size: Size | None = None,
        contents: Contents = EMPTY,
    ) -> Pointer:
        """Each round of a loop gets the same region from one call, or it would never settle."""
        frame = self.frame
        while frame.caller and not at:
            frame, at = frame.caller, frame.site
        key = (self.frame.context, id(self.site))
        if (region := self._made.get(key)) is None or region.space != space:
            region = self._made[key] = Region(space, kind, name, frame.module, at, release)
        region.size, region.assumed, region.is_many = size, self.state.assumed, self.loops > 0
        old = self.state.memory.get(region) if region.is_many else None
        self.state.memory[region] = join_contents(old, contents) if old else contents
        return Pointer((region,))

    def global_region(self, module: LinkedModule, index: int, *, on_device: bool) -> Region:
        variable = module.ir.globals[index]
        key = (
            variable.symbol if variable.is_exported else f"{module.unit.path} {variable.symbol}",
            on_device and variable.storage == "device",
        )
        if (region := self.globals.get(key)) is None:
            spaces: dict[str, Space] = {"host": "host", "managed": "managed", "shared": "private"}
            spaces["dynamic"] = "private"
            spaces["device"] = "device" if on_device else "shadow"
            region = Region(
                spaces.get(variable.storage), "global", f"`{variable.name}`", module, variable.at
            )
            region.size = Size(variable.size) if variable.size else None
            region.shared, region.alignment = module.shared_global(index), variable.alignment
            region.shape = None if variable.type is None else module.unit.shapes[variable.type]
            self.globals[key] = region
            self.named[region] = None
            if not variable.is_constant and variable.storage != "device":
                self._escaped.append(region)
        return region

    def device_variables(self) -> list[Region]:
        return [region for region in self.globals.values() if region.space in ("device", "managed")]

    def use(
        self,
        action: Action,
        pointer: Pointer,
        side: apis.End | None,
        at: ir.Span | None,
        api: str = "",
        direction: tuple[apis.End, apis.End] | None = None,
    ) -> None:
        for region in pointer.targets if side != "host" else ():
            if action != "release" or api not in apis.HOST_RELEASES:
                region.ask_about()
        if not any(region.space or region.source for region in pointer.targets):
            return
        if side == "device" and any(region.is_exposed for region in pointer.targets):
            return
        if self.arithmetic.undecided.isdisjoint(assumed := self.state.assumed):
            use = Use(self.frame, at, action, pointer, side, assumed, api, self.within, direction)
            use.is_later = self.is_later
            self.record(use)

    def access(self, action: Action, pointer: Pointer, at: ir.Span | None, api: str = "") -> bool:
        """The running code gets at some memory. Says whether what it reads there can be trusted."""
        first = pointer.targets[0]
        if self.side == "host":
            if at or first.space != "host":
                self.use(action, pointer, "host", at, api)
            return first.space not in ("device", "shadow") or len(pointer.targets) > 1
        if self.side == "device" and first.space != "private":
            self.use(action, pointer, "device", at, api)
            return first.space not in HOST_ONLY or first.is_exposed or len(pointer.targets) > 1
        return True

    def here(self) -> Point:
        return Point(next_name(), self.state.assumed, self.state.share)

    @staticmethod
    def buffer(pointer: Pointer, text: str = "") -> Buffer:
        return Buffer(pointer, tuple(region.size for region in pointer.targets), text)

    def touch(self, action: Action, pointer: Pointer, size: int, at: ir.Span | None) -> None:
        """Notes a load or a store at the boundary, unless it is plainly within bounds."""
        region, offset = pointer.targets[0], pointer.offset
        if not at or not size or region is ANYWHERE:
            return
        if not self.start:
            is_noted = self.side == "host" and region.space in ("pinned", "managed")
        else:
            is_noted = pointer.view is not None or (region.space, region.kind) != (
                "private",
                "local",
            )
        room = region.size.bytes if region.size else None
        if offset == 0 and isinstance(room, int) and size <= room:
            is_noted &= isinstance(self.within, Offload) and size < room
        if is_noted:
            self.note_access(action, pointer, size, at)

    def note_access(self, action: Action, pointer: Pointer, size: int, at: ir.Span | None) -> None:
        buffer, end = self.buffer(pointer), self.here()
        self.record(Access(self.frame, at, action, buffer, size, self.start, end, self.within))

    def load(self, pointer: Value, sort: ir.Sort, size: int = 8) -> Value:
        if sort == "other" or not isinstance(pointer, Pointer):
            return fresh(sort)
        member = pointer.members[0] if len(pointer.members) == 1 else None
        found: Value = None
        for index, region in enumerate(pointer.targets):
            place, held = Place(pointer.offset, pointer.bounds), self.state[region]
            value = held.read(place, size) if sort == "record" else held.load(place, sort)
            # What is unknown in an object that this run made was put there by unseen code.
            is_own = region.kind in ("local", "heap") and not region.is_open
            for read in value.targets if isinstance(value, Pointer) else ():
                if read.is_unread:
                    read.is_unread, read.holder = False, region
                    read.source = None if is_own else member
            found = join(found, value) if index else value
        if member and isinstance(found, Pointer):
            self.named |= {region: None for region in found.targets if region.source}
        if found is None or (sort == "integer" and found is UNSET):
            return fresh(sort)
        if sort == "pointer" and isinstance(found, Number) and found.value != 0:
            return fresh(sort)
        return found

    def store(
        self, pointer: Value, value: Value, sort: ir.Sort, size: int = 8, at: ir.Span | None = None
    ) -> None:
        if sort == "other":
            return
        if not isinstance(pointer, Pointer):
            self.escape([value])
            return
        if sort == "record":
            self._store_record(pointer, value, size)
            return
        value = fresh(sort) if value is None or isinstance(value, Record) else value
        if sort == "pointer" or isinstance(value, Pointer):
            self._assigned(pointer, value, at)
        if isinstance(value, Pointer) and pointer.targets[0].kind != "local":
            self._assigned(value, None, at)
        place = Place(pointer.offset, pointer.bounds)
        for region in pointer.targets:
            # Memory of unknown origin may be read again by another way.
            if region is ANYWHERE or (not region.space and _is_variable(value)):
                self.escape([value])
            if region is ANYWHERE:
                continue
            if (
                sort == "integer"
                and not isinstance(value, Pointer)
                and not isinstance(place.offset, int)
            ):
                self.state.memory[region] = self.state[region].without_numbers(place.bounds)
            else:
                is_weak = region.is_many or len(pointer.targets) > 1
                self.state.memory[region] = self.state[region].store(place, value, is_weak=is_weak)

    def _assigned(self, pointer: Pointer, value: Value, at: ir.Span | None) -> None:
        for member in pointer.members:
            self.record(Assignment(self.frame, at, member.symbol, value))

    def _store_record(self, pointer: Pointer, value: Value, size: int) -> None:
        if not isinstance(value, Record):
            value = Record({}, ((0, size, ZEROED if value == NULL else Fill(), 0),))
        is_vague = any(run[2] is not UNSET and run[2] is not ZEROED for run in value.runs)
        for region in (region for region in pointer.targets if region is not ANYWHERE):
            held, is_weak = self.state[region], region.is_many or len(pointer.targets) > 1
            if isinstance(pointer.offset, int) and size:
                written = held.write(pointer.offset, size, value)
                self.state.memory[region] = join_contents(held, written) if is_weak else written
                continue
            if is_vague or not size:
                held = held.filled(*pointer.bounds, LOST) if pointer.bounds else OPAQUE
            held = held.without_numbers()
            for offset, cell in value.cells.items():
                if isinstance(cell, Pointer):
                    held = held.store(
                        Place(pointer.offset + offset, pointer.bounds), cell, is_weak=is_weak
                    )
            self.state.memory[region] = held

    def copy(self, to: Value, source: Value, size: Value, at: ir.Span | None) -> None:
        """Moves bytes, and with them any pointers that they hold."""
        if not isinstance(to, Pointer):
            return
        count = size.value if isinstance(size, Number) and isinstance(size.value, int) else 0
        is_single = isinstance(source, Pointer) and len(source.targets) == 1
        held = (
            self.state[source.targets[0]] if isinstance(source, Pointer) and is_single else OPAQUE
        )
        if (
            isinstance(source, Pointer)
            and 0 < count <= _LARGEST_STRUCT
            and not (
                held.loose
                and source.offset == 0
                and count > (source.element.size if source.element else 0)
            )
        ):
            record = self.load(source, "record", count)
            assert isinstance(record, Record)
            cells = {
                key: cell.stepped("copied", self.frame, at) if isinstance(cell, Pointer) else cell
                for key, cell in record.cells.items()
            }
            self._assigned(to, cells.get(0) if count == 8 else None, at)
            self._store_record(to, Record(cells, record.runs), count)
            return
        self._assigned(to, None, at)
        region = to.targets[0]
        is_whole = (
            isinstance(source, Pointer) and source.offset == to.offset == 0 and len(to.targets) == 1
        )
        if (
            is_whole
            and region is not ANYWHERE
            and any(held.pointers())
            and not any(self.state[region].pointers())
        ):
            self.state.memory[region] = held.without_numbers()
            return
        for region in (region for region in to.targets if region is not ANYWHERE):
            self.state.memory[region] = (
                self.state[region].filled(*to.bounds, LOST) if to.bounds else OPAQUE
            )

    def overwrite(self, pointer: Value) -> None:
        """Code that is not followed writes what a pointer points at."""
        if not isinstance(pointer, Pointer):
            return
        self._assigned(pointer, None, None)
        for region in pointer.targets:
            if 0 < pointer.width <= _WORD and region is not ANYWHERE:
                held, place = (
                    self.state[region].without_numbers(),
                    Place(pointer.offset, pointer.bounds),
                )
                self.state.memory[region] = held.store(place, self.anywhere, is_weak=True)
            elif pointer.bounds and region is not ANYWHERE:
                self.state.memory[region] = self.state[region].filled(*pointer.bounds, Fill())
            else:
                self.forget(region)

    def forget(self, region: Region) -> None:
        if region is ANYWHERE:
            return
        if not (held := self.state[region]).is_untouched:
            self._lost.update(one for p in held.pointers() for one in p.targets if one.space)
            self.state.memory[region] = Contents(Fill(is_open=region.is_open))

    def overwrite_numbers(self, region: Region) -> None:
        """Memory that holds no pointer so far is written by the device, or as a whole."""
        if region is not ANYWHERE and self.state[region] is not OPAQUE:
            self.state.memory[region] = OPAQUE

    def expose_lost(self) -> None:
        """A pointer that was lost track of is mapped. It may be any that is kept in an object."""
        for holder, held in self.state.memory.items():
            for pointer in held.pointers() if holder.kind != "local" or len(held.cells) > 1 else ():
                for region in pointer.targets:
                    region.is_exposed |= region is not ANYWHERE
        for region in self._lost:
            region.is_exposed = True

    def reachable(self, pointers: Iterable[Pointer]) -> list[Pointer]:
        """Some pointers, and all those in the memory that they lead to."""
        found, seen = list(pointers), set()
        for pointer in found:
            for region in pointer.targets:
                if (key := (region, pointer.bounds)) not in seen and (
                    held := self.state.memory.get(region)
                ):
                    seen.add(key)
                    if pointer.bounds and not held.loose:
                        start, end = pointer.bounds
                        cells = (cell for at, cell in held.cells.items() if start <= at < end)
                        found += (cell for cell in cells if isinstance(cell, Pointer))
                    else:
                        found += held.pointers()
        return found

    def escape(
        self, values: Iterable[Value], writes: Sequence[bool] = (), *, is_kept: bool = False
    ) -> None:
        """Code that is not followed gets some values, and may change whatever they lead to.

        With `is_kept` it is the project's own, which may also map them or keep them for later.
        """
        written: list[Pointer] = []
        for index, value in enumerate(values):
            own = pointers_in(value)
            is_const = index < len(writes) and not writes[index] and isinstance(value, Pointer)
            reached = self.reachable(own)
            written += reached[is_const:]
            for region in (one for pointer in reached if is_kept for one in pointer.targets):
                if region is not ANYWHERE and not region.is_escaped:
                    region.is_escaped = True
                    region.is_exposed |= self.frame.module.may_expose
                    if not (is_const and region in own[0].targets):
                        self._escaped.append(region)
        for pointer in written:
            self.overwrite(pointer)

    def call_unseen(self, values: Iterable[Value], writes: Sequence[bool] = ()) -> None:
        """A function of the project's whose body is not followed."""
        self.escape(values, writes, is_kept=True)
        if self.side != "device":
            memory, first = self.state.memory, self.state.first
            self.cost += len(self._escaped) // _ESCAPES_PER_NODE
            for region in self._escaped:
                if (held := memory.get(region) or first.get(region)) and not held.is_untouched:
                    self.forget(region)

    @staticmethod
    def moved(pointer: Pointer, distance: Integer) -> Pointer:
        return replace(
            pointer,
            offset=pointer.offset + distance,
            is_array=False,
            shape=pointer.element,
            width=0,
        )
