"""Loads, stores and copies: what the IR's nodes and the libraries' calls are all made of."""

from __future__ import annotations

from abc import ABC

from devcheck.analysis.flow.escapes import Escapes
from devcheck.analysis.flow.memory import OPAQUE, Place, join_contents
from devcheck.analysis.flow.values import (
    ANYWHERE,
    LOST,
    NULL,
    UNSET,
    ZEROED,
    Fill,
    Number,
    Pointer,
    Record,
    Value,
    fresh,
    join,
)
from devcheck.model import ir

_LARGEST_STRUCT = 4096


def _is_variable(value: Value) -> bool:
    return isinstance(value, Pointer) and value.targets[0].kind == "local"


class Machine(Escapes, ABC):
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
            self.assigned(pointer, value, at)
        if isinstance(value, Pointer) and pointer.targets[0].kind != "local":
            self.assigned(value, None, at)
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
            self.assigned(to, cells.get(0) if count == 8 else None, at)
            self._store_record(to, Record(cells, record.runs), count)
            return
        self.assigned(to, None, at)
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
