"""Extends a crossing to the data behind its pointers."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from devcheck.model.comparison import difference
from devcheck.model.findings import Note
from devcheck.model.program import Crossing
from devcheck.model.shapes import Part, Shape


def _pointers(host: Shape, device: Shape) -> Iterator[tuple[Part, Shape, Shape]]:
    """Each pointer or reference that both sides hold at one path, with the two targets.

    Bases may each have a member of one name, as in a tuple. Those are paired in order.
    """
    theirs = _by_path(device)
    for path, parts in _by_path(host).items():
        if len(others := theirs.get(path, ())) == len(parts):
            for part, other in zip(parts, others, strict=True):
                if part.shape.follow and other.shape.follow:
                    yield part, part.shape.follow().innermost, other.shape.follow().innermost


def _by_path(shape: Shape) -> dict[str, list[Part]]:
    found: dict[str, list[Part]] = {}
    for part in shape.parts():
        if part.shape.follow:
            found.setdefault(part.path, []).append(part)
    return found


def behind_pointers(crossing: Crossing, is_followed: Callable[[Shape], bool]) -> Iterator[Crossing]:
    """The data that the device reads through a crossing, where a rule may have a concern.

    Asking what is followed costs a second walk of the device code, so it is asked only for a
    target that differs between the sides or holds a container.
    """
    seen = {crossing.host}
    pending: list[tuple[str, Shape, Shape, tuple[Shape, ...]]]
    pending = [("", crossing.host, crossing.device, ())]
    while pending:
        outer, host, device, way_in = pending.pop(0)
        for part, ours, theirs in _pointers(host, device):
            if ours in seen or ours.kind in ("function", "unknown"):
                continue
            seen.add(ours)
            path = "->".join(filter(None, (outer, part.path)))
            needed = way_in if part.shape.kind == "reference" else (*way_in, theirs)
            is_notable = difference(ours, theirs) or any(p.shape.is_container for p in ours.parts())
            if is_notable and all(map(is_followed, needed)):
                notes = [Note(f"reached through `{path}`", part.location)] if path else []
                yield replace(
                    crossing,
                    host=ours,
                    device=theirs,
                    pointer=path,
                    built_on_host=False,
                    notes=(*crossing.notes, *(note for note in notes if note.location)),
                )
            pending.append((path, ours, theirs, needed))
