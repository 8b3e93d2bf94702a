"""What is forgotten when code that is not followed gets hold of memory."""

from __future__ import annotations

from abc import ABC
from collections.abc import Iterable, Sequence

from devcheck.analysis.flow.core import Core, pointers_in
from devcheck.analysis.flow.memory import OPAQUE, Contents, Place
from devcheck.analysis.flow.values import (
    ANYWHERE,
    Fill,
    Pointer,
    Region,
    Value,
)

_WORD = 8
_ESCAPES_PER_NODE = 16


class Escapes(Core, ABC):
    def overwrite(self, pointer: Value) -> None:
        """Code that is not followed writes what a pointer points at."""
        if not isinstance(pointer, Pointer):
            return
        self.assigned(pointer, None, None)
        for region in pointer.targets:
            region.is_blank = False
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
