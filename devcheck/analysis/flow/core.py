"""The state of a run, the regions that it makes, and the uses of memory that it notes."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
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
from devcheck.analysis.flow.memory import EMPTY, Contents, join_contents
from devcheck.analysis.flow.polynomials import Integer, next_name, unknown
from devcheck.analysis.flow.state import State
from devcheck.analysis.flow.values import (
    ANYWHERE,
    Frame,
    Kind,
    Pointer,
    Record,
    Region,
    Size,
    Space,
    Value,
)
from devcheck.analysis.link import LinkedModule
from devcheck.model import apis, ir

Side = Literal["host", "device", "either"]
Action = Literal["read", "write", "call", "pass", "copy to", "copy from", "release"]

HOST_ONLY: frozenset[Space] = frozenset({"host", "shadow", "code", "vtable"})
"""What the device cannot use, unless it is mapped or the two sides share their memory."""


def pointers_in(value: Value) -> list[Pointer]:
    if isinstance(value, Record):
        return [cell for cell in value.cells.values() if isinstance(cell, Pointer)]
    return [value] if isinstance(value, Pointer) else []


class Core(ABC):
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
        self.files: list[str] = []
        self.compiled: list[Region | None] = []
        """The kernels' files that were named, and the programs compiled, since the last load."""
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
    def origins_of(self, value: Value) -> list[Region]:
        """All that a pointer may point into, through the stores to members too. Else empty."""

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
        first.is_blank &= action != "write"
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
        return Buffer(
            pointer,
            tuple(region.size for region in pointer.targets),
            text,
            pointer.targets[0].is_blank,
        )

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

    def assigned(self, pointer: Pointer, value: Value, at: ir.Span | None) -> None:
        for member in pointer.members:
            self.record(Assignment(self.frame, at, member.symbol, value))

    @staticmethod
    def moved(pointer: Pointer, distance: Integer) -> Pointer:
        return replace(
            pointer,
            offset=pointer.offset + distance,
            is_array=False,
            shape=pointer.element,
            width=0,
        )
