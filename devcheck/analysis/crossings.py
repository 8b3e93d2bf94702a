"""Data that passes between the sides, and the data behind its pointers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from devcheck.analysis.comparison import Difference, difference
from devcheck.analysis.link import LinkedUnit
from devcheck.analysis.shapes import Part, Shape
from devcheck.model.findings import Location, Note
from devcheck.model.summary import Accesses

Way = Literal["argument", "variable", "copy", "map", "buffer"]


@dataclass(frozen=True)
class Receiver:
    """The device code that gets a crossing. Asking what it uses costs a second reading of it."""

    unit: LinkedUnit
    body: int | None
    """Null for all the unit's device code."""

    @staticmethod
    def anywhere_in(unit: LinkedUnit) -> Receiver | None:
        """Null if the unit has no kernel, since the data is then for another unit's."""
        has_kernels = any(body.kind in ("kernel", "region") for body in unit.facts.bodies)
        return Receiver(unit, None) if has_kernels else None

    @cached_property
    def accesses(self) -> Accesses:
        if (details := self.unit.details) is None:
            return Accesses()
        return details.all_accesses if self.body is None else details.accesses[self.body]

    def follows(self, shape: Shape) -> bool:
        """Whether it gets at some object of a type through a pointer."""
        return any(self.unit.shapes[index] is shape for index in self.accesses.pointees)

    def uses(self, member: str) -> bool:
        return self.accesses.members is None or member in self.accesses.members


@dataclass(frozen=True)
class Crossing:
    """Data that one side writes and the other reads, with each side's view of its type."""

    way: Way
    description: str
    """For a message: "parameter `p` of kernel `run`"."""
    subject: str
    location: Location
    host: Shape
    device: Shape
    notes: tuple[Note, ...] = ()
    pointer: str | None = None
    """Set when the data lies behind a pointer that device code follows: the path to it."""
    is_upload: bool = False
    """The bytes are those of an object that the host constructed."""
    sent: Literal["whole", "part", "nothing", "by mapper", "as this"] = "whole"
    receiver: Receiver | None = None
    anywhere: Receiver | None = None
    """All the unit's device code, for data that is sent to no code in particular."""
    is_functor: bool = False
    """It is the callable of Thrust, Kokkos, RAJA or AMReX."""
    has_mapped_members: bool = False
    release: Note | None = None
    """Where destroying a memberwise copy of it frees memory."""

    @cached_property
    def difference(self) -> Difference | None:
        return difference(self.host, self.device)


def _pointers(host: Shape, device: Shape) -> Iterator[tuple[Part, Shape, Shape]]:
    """Each pointer or reference that both sides hold at one path, with the two targets.

    Bases may each have a member of one name, as in a tuple. Those are paired in order.
    """
    theirs = _by_path(device)
    for path, parts in _by_path(host).items():
        if len(others := theirs.get(path, ())) == len(parts):
            for part, other in zip(parts, others, strict=True):
                if part.shape.pointee and other.shape.pointee:
                    yield part, part.shape.pointee.innermost, other.shape.pointee.innermost


def _by_path(shape: Shape) -> dict[str, list[Part]]:
    found: dict[str, list[Part]] = {}
    for part in shape.parts():
        if part.shape.pointee:
            found.setdefault(part.path, []).append(part)
    return found


def behind_pointers(crossing: Crossing) -> Iterator[Crossing]:
    """The data that the device reads through a crossing, if it differs or holds a container."""
    seen = {crossing.host}
    pending: list[tuple[str, Shape, Shape, tuple[Shape, ...]]]
    pending = [("", crossing.host, crossing.device, ())]
    while pending and crossing.receiver:
        outer, host, device, way_in = pending.pop(0)
        for part, ours, theirs in _pointers(host, device):
            if ours in seen or ours.kind in ("function", "unknown"):
                continue
            seen.add(ours)
            path = "->".join(filter(None, (outer, part.path)))
            needed = way_in if part.shape.kind == "reference" else (*way_in, theirs)
            is_notable = difference(ours, theirs) or any(p.shape.is_container for p in ours.parts())
            if is_notable and all(map(crossing.receiver.follows, needed)):
                notes = [Note(f"reached through `{path}`", part.location)] if path else []
                yield replace(
                    crossing,
                    host=ours,
                    device=theirs,
                    pointer=path,
                    is_upload=False,
                    release=None,
                    notes=(*crossing.notes, *(note for note in notes if note.location)),
                )
            pending.append((path, ours, theirs, needed))
