"""Compares one type's layouts member by member."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from devcheck.analysis.shapes import Member, Shape, member_path
from devcheck.model.findings import Cell, Location, Row, Table

Aspect = Literal["format", "kind", "presence", "count", "width", "offset", "size", "alignment"]


@dataclass(frozen=True)
class Slot:
    """A member that has no members of its own, placed in the outermost object."""

    path: str
    offset: int
    """In bits."""
    shape: Shape
    width: int | None
    location: Location | None
    stride: int | None = None
    """Set in place of members for an array of records, whose first element follows."""

    @property
    def place(self) -> str:
        byte, bit = divmod(self.offset, 8)
        return f"{byte}:{bit}" if bit or self.width is not None else str(byte)

    @property
    def content(self) -> str:
        inner = self.shape.innermost
        if self.width is not None:
            return f"{inner.name}:{self.width}"
        name = inner.format if inner.scalar and inner.format else inner.name
        return f"{self.count} x {name}" if self.shape.element else name

    @property
    def count(self) -> int:
        shape, count = self.shape, 1
        while shape.element:
            shape, count = shape.element, count * shape.count
        return count


@dataclass(frozen=True)
class Difference:
    """Why two layouts disagree. With no slot on either side, only size or alignment does."""

    aspect: Aspect
    host: Slot | None
    device: Slot | None
    moved: tuple[Slot, Slot] | None
    """The first member from the cause on that lies at two different offsets."""
    culprits: tuple[str, ...] = ()
    """Every member that differs in itself, or that one side lacks."""

    @property
    def cause(self) -> Slot | None:
        return self.host or self.device


def slots(
    shape: Shape, path: str = "", offset: int = 0, location: Location | None = None
) -> Iterator[Slot]:
    inner = shape.innermost
    if inner.kind != "record" or inner.is_container:
        yield Slot(path, offset, shape, None, location)
        return
    if shape.element:
        yield Slot(path, offset, shape, None, location, stride=inner.size)
        path += "[0]"
    for member in inner.members:
        yield from _member_slots(member, path, offset, location)


def _member_slots(member: Member, outer: str, base: int, near: Location | None) -> Iterator[Slot]:
    path, offset = member_path(outer, member), base + member.offset
    if member.width is None:
        yield from slots(member.shape, path, offset, member.location or near)
    elif member.name:
        yield Slot(path, offset, member.shape, member.width, member.location or near)


def _by_path(shape: Shape) -> dict[tuple[str, int], Slot]:
    """Two bases may each have a member of one name, so a path alone is no key."""
    found: dict[tuple[str, int], Slot] = {}
    seen: dict[str, int] = {}
    for slot in slots(shape):
        seen[slot.path] = seen.get(slot.path, 0) + 1
        found[slot.path, seen[slot.path]] = slot
    return found


def _own_difference(host: Slot, device: Slot) -> Aspect | None:
    """How a member differs in itself, wherever it lies."""
    ours, theirs = host.shape.innermost, device.shape.innermost
    if "unknown" in (ours.kind, theirs.kind):
        return None
    if ours.kind != theirs.kind:
        return "kind"
    if ours.format != theirs.format:
        return "format"
    if host.width != device.width:
        return "width"
    if host.count != device.count:
        return "count"
    return "size" if ours.kind != "record" and ours.size != theirs.size else None


def _are_twins(ours: Sequence[Slot], theirs: Sequence[Slot]) -> bool:
    """Whether members that only one side has are the other side's under different names."""
    return len(ours) == len(theirs) and all(
        a.offset == b.offset and not _own_difference(a, b)
        for a, b in zip(ours, theirs, strict=True)
    )


@lru_cache(maxsize=256)
def difference(host: Shape, device: Shape) -> Difference | None:
    """The cause of a disagreement: a member that differs itself, before one that only moved."""
    if host is device or "unknown" in (host.innermost.kind, device.innermost.kind):
        return None
    # The bundled `std::function` is aligned as a `long double`. The user's need not be.
    if any(part.shape.library_name == "std::function" for part in host.parts()):
        return None
    ours, theirs = _by_path(host), _by_path(device)
    pairs = [(slot, theirs[key]) for key, slot in ours.items() if key in theirs]
    moved = next(((a, b) for a, b in pairs if a.offset != b.offset), None)
    only_ours = [slot for key, slot in ours.items() if key not in theirs]
    only_theirs = [slot for key, slot in theirs.items() if key not in ours]
    changed = [(aspect, a, b) for a, b in pairs if (aspect := _own_difference(a, b))]
    culprits = tuple(s.path for s in (*(a for _, a, _ in changed), *only_ours, *only_theirs))
    for aspect, a, b in changed[:1]:
        later = ((c, d) for c, d in pairs if c.offset > a.offset and c.offset != d.offset)
        return Difference(aspect, a, b, next(later, moved), culprits)
    # Different variables captured by a lambda are different data, however they are laid out.
    is_closure = any(part.shape.is_closure for part in host.parts())
    if (only_ours or only_theirs) and (is_closure or not _are_twins(only_ours, only_theirs)):
        if only_ours:
            return Difference("presence", only_ours[0], None, moved, culprits)
        return Difference("presence", None, only_theirs[0], moved, culprits)
    if moved:
        return Difference("offset", *moved, moved)
    for a, b in pairs:
        if a.stride != b.stride:
            return Difference("size", a, b, None)
    if host.size != device.size:
        return Difference("size", None, None, None)
    if host.alignment != device.alignment:
        return Difference("alignment", None, None, None)
    return None


def side_by_side(columns: Sequence[tuple[str, Shape]], *, padding: bool = False) -> Table:
    """Layouts as a table, which marks the cause of the first difference from the first column."""
    layouts = [_by_path(shape) for _, shape in columns]
    first = columns[0][1]
    found = next(filter(None, (difference(first, shape) for _, shape in columns[1:])), None)
    cause = found.cause if found else None
    gaps = [_gaps(layout, shape) for layout, (_, shape) in zip(layouts, columns, strict=True)]
    rows = []
    for key in _merged_order(layouts):
        cells = [layout.get(key) for layout in layouts]
        marked = cause is not None and cause in cells
        rows.append(
            Row(
                key[0] or "(value)",
                tuple(Cell(slot.place, slot.content) if slot else None for slot in cells),
                "cause" if marked else None,
                cause.location if cause and marked else None,
            )
        )
        if padding and any(key in gap for gap in gaps):
            rows.append(Row("(padding)", tuple(gap.get(key) for gap in gaps)))
    totals = tuple(Cell(str(shape.size), f"aligned to {shape.alignment}") for _, shape in columns)
    rows.append(Row("(size)", totals, "cause" if found and not cause else None))
    return Table(first.name, tuple(name for name, _ in columns), tuple(rows))


def _merged_order(layouts: Sequence[dict[tuple[str, int], Slot]]) -> list[tuple[str, int]]:
    order = list(layouts[0])
    for layout in layouts[1:]:
        known, at = {key: index for index, key in enumerate(order)}, 0
        extra = []
        for key in layout:
            if key in known:
                at = max(at, known[key] + 1)
            else:
                extra.append((at, key))
        for index, key in reversed(extra):
            order.insert(index, key)
    return order


def _gaps(layout: dict[tuple[str, int], Slot], shape: Shape) -> dict[tuple[str, int], Cell]:
    """The unused bytes after each member."""
    found = {}
    placed = sorted(layout.items(), key=lambda item: item[1].offset)
    starts = [slot.offset // 8 for _, slot in placed[1:]] + [shape.size]
    end = 0
    for (key, slot), start in zip(placed, starts, strict=False):
        bits = slot.shape.size * 8 if slot.width is None else slot.width
        end = max(end, -(-(slot.offset + bits) // 8))
        if start > end:
            found[key] = Cell(str(end), f"{start - end} byte{'s' * (start - end > 1)}")
    return found
