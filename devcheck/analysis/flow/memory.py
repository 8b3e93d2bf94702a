"""What one region holds. Contents are never changed, so a branch copies only a table of them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from devcheck.analysis.flow.polynomials import (
    Integer,
    Polynomial,
    constant_of,
    may_be_zero,
    newest_name,
    step_of,
    unknown,
)
from devcheck.analysis.flow.values import (
    LOST,
    NULL,
    UNSET,
    ZEROED,
    Fill,
    Number,
    Pointer,
    Record,
    Run,
    Value,
    fresh,
    join,
)
from devcheck.model.ir import Sort

Bounds = tuple[int, int] | None
_SOME_INDEX = unknown(0)
"""In a key, it stands for all the elements that were stored to. No load has it."""
_BLANK = (UNSET, ZEROED)
_MOST_LOOSE = 6
_MOST_RUNS = 24
_ENDLESS = 1 << 62


class Place(NamedTuple):
    """Where in a region a load or a store goes."""

    offset: Integer
    bounds: Bounds = None


def _overlap(a: Bounds, b: Bounds) -> bool:
    return a is None or b is None or (a[0] < b[1] and b[0] < a[1])


def _reach(place: Place) -> Bounds:
    return (place.offset, place.offset + 1) if isinstance(place.offset, int) else place.bounds


def _may_alias(a: Place, b: Place) -> bool:
    return _overlap(_reach(a), _reach(b)) and may_be_zero(a.offset - b.offset)


class Contents(Struct, frozen=True):
    base: Fill
    cells: dict[int, Value] = {}
    loose: dict[Polynomial, tuple[Value, Bounds]] = {}
    """The pointers at offsets that are not constant."""
    runs: tuple[Run, ...] = ()
    """Where another fill lies over `base`. The latest is first."""
    has_numbers: bool = True
    """False once an integer may have been stored anywhere in it."""

    @property
    def is_untouched(self) -> bool:
        """Nothing is known of it, so there is nothing to forget."""
        base = self.base
        return not (base.read or self.cells or self.loose or self.runs or base in _BLANK)

    def pointers(self) -> Iterator[Pointer]:
        held = (*self.cells.values(), *(value for value, _ in self.loose.values()))
        return (value for value in held if isinstance(value, Pointer))

    def load(self, place: Place, sort: Sort) -> Value:
        offset = place.offset
        if isinstance(offset, int):
            if (value := self.cells.get(offset)) is not None:
                return value
            found = [self._filled(place, sort)]
        elif offset in self.loose:
            return self.loose[offset][0]
        else:
            found = [
                value
                for at, value in self.cells.items()
                if _may_alias(Place(at), place)
                and (sort == "integer" or not isinstance(value, Number))
            ]
            found += (
                self._read(run[2], place, sort, run[3])
                for run in self.runs
                if _overlap(run[:2], place.bounds)
            )
            bounds = place.bounds
            if not bounds or not any(
                run[0] <= bounds[0] and bounds[1] <= run[1] for run in self.runs
            ):
                found.append(self._read(self.base, place, sort, 0))
        found += (
            value
            for at, (value, bounds) in self.loose.items()
            if _may_alias(Place(at, bounds), place)
        )
        value = found[0]
        for other in found[1:]:
            value = join(value, other)
        return value

    def _filled(self, place: Place, sort: Sort) -> Value:
        for start, end, fill, shift in self.runs:
            if isinstance(place.offset, int) and start <= place.offset < end:
                return self._read(fill, place, sort, shift)
        return self._read(self.base, place, sort, 0)

    def _read(self, fill: Fill, place: Place, sort: Sort, shift: int) -> Value:
        if sort == "integer" and (fill is UNSET or not self.has_numbers):
            return fresh(sort)
        if fill is UNSET or fill is ZEROED:
            return UNSET if fill is UNSET else NULL
        if (value := fill.read.get(key := (place.offset + shift, sort))) is None:
            value = fresh(sort, is_open=fill.is_open)
            if isinstance(value, Pointer):
                value.targets[0].is_unread = True
            if fill is not LOST:
                fill.read[key] = value
        return value

    def store(self, place: Place, value: Value, *, is_weak: bool = False) -> Contents:
        offset = place.offset
        if is_weak:
            value = join(self.load(place, _sort_of(value)), value)
        if isinstance(offset, int) and not self.loose:
            return Contents(
                self.base, {**self.cells, offset: value}, self.loose, self.runs, self.has_numbers
            )
        loose = {
            at: (join(old, value) if _may_alias(Place(at, bounds), place) else old, bounds)
            for at, (old, bounds) in self.loose.items()
        }
        if isinstance(offset, int):
            return replace(self, cells={**self.cells, offset: value}, loose=loose)
        cells = {
            at: join(old, value) if _may_alias(Place(at), place) else old
            for at, old in self.cells.items()
        }
        stored = replace(self, cells=cells, loose=loose)
        stored = stored.generalised(0) if len(loose) >= _MOST_LOOSE else stored
        return replace(stored, loose={**stored.loose, offset: (value, place.bounds)})

    def without_numbers(self, bounds: Bounds = None) -> Contents:
        """After an integer was stored at an offset that is not known."""
        if bounds:
            return self.filled(*bounds, LOST)
        cells = {at: value for at, value in self.cells.items() if not isinstance(value, Number)}
        if not self.has_numbers and len(cells) == len(self.cells):
            return self
        cells |= {
            at: UNSET for at, value in self.cells.items() if value == NULL and self.base is UNSET
        }
        return replace(self, cells=cells, has_numbers=False)

    def generalised(self, since: int) -> Contents:
        """Forgets which elements were stored to, where an unknown newer than `since` chose them."""
        loose: dict[Polynomial, tuple[Value, Bounds]] = {}
        for at, (value, bounds) in self.loose.items():
            if newest_name(at) >= since:
                key = _SOME_INDEX * step_of(at) + constant_of(at) % step_of(at)
                assert isinstance(key, Polynomial)
                at = key
            if at in loose:
                value, bounds = (
                    join(loose[at][0], value),
                    bounds if bounds == loose[at][1] else None,
                )
            loose[at] = value, bounds
        return self if loose.keys() == self.loose.keys() else replace(self, loose=loose)

    def filled(self, start: int, end: int, fill: Fill) -> Contents:
        return self.write(start, end - start, Record({}, ((0, end - start, fill, start),)))

    def read(self, place: Place, size: int) -> Record:
        offset = place.offset
        if isinstance(offset, int) and not self.loose:
            cells = {
                at - offset: value for at, value in self.cells.items() if 0 <= at - offset < size
            }
            runs = (
                (
                    max(start - offset, 0),
                    min(end - offset, size),
                    fill if self.has_numbers or fill is UNSET else LOST,
                    shift + offset,
                )
                for start, end, fill, shift in (*self.runs, (-_ENDLESS, _ENDLESS, self.base, 0))
                if start < offset + size and offset < end
            )
            return Record(cells, tuple(runs))
        keys: list[Integer] = [at for at, value in self.cells.items() if isinstance(value, Pointer)]
        distances = [at - offset for at in (*keys, *self.loose)]
        inside = {
            one if isinstance(one, int) else constant_of(one) % step_of(one) for one in distances
        }
        cells = {
            at: self.load(Place(offset + at, place.bounds), "pointer")
            for at in sorted(inside)
            if 0 <= at < size
        }
        return Record(cells, ((0, size, Fill(is_open=self.base.is_open), 0),))

    def write(self, offset: int, size: int, record: Record) -> Contents:
        end = offset + size
        cells = {at: value for at, value in self.cells.items() if not offset <= at < end}
        cells |= {at + offset: value for at, value in record.cells.items() if at < size}
        runs = [
            (a + offset, min(b, size) + offset, fill, shift - offset)
            for a, b, fill, shift in record.runs
            if a < size
        ]
        runs += (run for run in self.runs if not (offset <= run[0] and run[1] <= end))
        if len(runs) > _MOST_RUNS:
            runs = [(min(run[0] for run in runs), max(run[1] for run in runs), Fill(), 0)]
        loose = {
            at: (join(value, None) if _overlap(bounds, (offset, end)) else value, bounds)
            for at, (value, bounds) in self.loose.items()
            if not (bounds and offset <= bounds[0] and bounds[1] <= end)
        }
        return Contents(self.base, cells, loose, tuple(runs), self.has_numbers)


EMPTY = Contents(UNSET)
OPAQUE = Contents(LOST)


def _sort_of(value: Value) -> Sort:
    return "integer" if isinstance(value, Number) and value.value != 0 else "pointer"


def join_contents(a: Contents, b: Contents) -> Contents:
    cells: dict[int, Value] = {}
    for at, value in (b.cells | a.cells).items():
        if (ours := a.cells.get(at)) is None:
            ours = a.load(Place(at), _sort_of(value))
        if (theirs := b.cells.get(at)) is None:
            theirs = b.load(Place(at), _sort_of(value))
        cells[at] = join(ours, theirs)
    loose = {}
    for key, (_, bounds) in (b.loose | a.loose).items():
        place = Place(key, bounds)
        loose[key] = join(a.load(place, "pointer"), b.load(place, "pointer")), bounds
    base = _join_fills(a.base, b.base)
    runs = a.runs
    if a.runs != b.runs:
        changed = [run for run in (*a.runs, *b.runs) if run not in a.runs or run not in b.runs]
        is_plain = all(run[2] in (UNSET, ZEROED) for run in (*a.runs, *b.runs)) and base is UNSET
        fill = UNSET if is_plain else Fill(is_open=base.is_open)
        runs = (
            *dict.fromkeys((run[0], run[1], fill, 0) for run in changed),
            *(run for run in a.runs if run in b.runs),
        )
    return Contents(base, cells, loose, runs, a.has_numbers and b.has_numbers)


def _join_fills(a: Fill, b: Fill) -> Fill:
    if a is b:
        return a
    if a in (UNSET, ZEROED) and b in (UNSET, ZEROED):
        return UNSET
    return LOST if LOST in (a, b) else Fill(is_open=a.is_open or b.is_open)
