"""Two units of one program, and the declarations and types that join them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from os.path import basename
from typing import NamedTuple

from devcheck.analysis.shapes import Shape, Shapes
from devcheck.model.findings import Location, Note
from devcheck.model.interfaces import Interface, SharedVariable, Signature

_MOST_TYPES = 200


class Line(NamedTuple):
    """A directive of the preprocessor."""

    name: str
    text: str
    location: Location


@dataclass(eq=False)
class Peer:
    path: str
    interface: Interface
    macros: Mapping[str, tuple[str, Location | None]] = field(default_factory=dict)
    """By name: the flag that defines each, and where the build has it."""
    is_for_gpu: bool = False
    """A GPU's compiler builds it."""

    @cached_property
    def shapes(self) -> Shapes:
        return Shapes(self.interface.types)

    @cached_property
    def definitions(self) -> dict[str, list[Signature]]:
        """By name, with no scope if C links it."""
        found: dict[str, list[Signature]] = {}
        for one in (one for one in self.interface.functions if one.is_defined):
            found.setdefault(linked_name(one), []).append(one)
        return found

    def uses(self, shape: Shape) -> bool:
        return shape.index in self.interface.sized or shape.index in self.interface.opened


def linked_name(function: Signature) -> str:
    return function.name.rpartition("::")[2] if function.has_c_linkage else function.name


class Passage(NamedTuple):
    """One class, as each of two units has it. The first is that of the unit that declares."""

    shapes: tuple[Shape, Shape]
    is_by_value: bool
    notes: tuple[Note, ...]
    """How it gets from one to the other."""


@dataclass(eq=False)
class Pair:
    """`user` calls or declares what `owner` defines."""

    user: Peer
    owner: Peer
    names: Sequence[str]
    """The functions that are linked from one to the other, on the way to a device."""
    directives_of: Callable[[str], Sequence[Line]]
    shown: Sequence[Peer] = ()
    """Those that are being checked. Each has a finding on its own side."""

    @cached_property
    def labels(self) -> tuple[str, str]:
        paths = self.user.path, self.owner.path
        parts = [path.replace("\\", "/").split("/") for path in paths]
        length = 1 if basename(paths[0]) != basename(paths[1]) else 2
        return "/".join(parts[0][-length:]), "/".join(parts[1][-length:])

    def label(self, peer: Peer) -> str:
        return f"`{self.labels[peer is self.owner]}`"

    def sides(self, ours: Location | None, theirs: Location | None) -> list[Location]:
        places = ((self.user, ours), (self.owner, theirs))
        return list(dict.fromkeys(at for peer, at in places if at and peer in self.shown))

    @cached_property
    def functions(self) -> list[tuple[Signature, Signature]]:
        """Each prototype, with the definition that it links to or else is plainly meant for."""
        found: list[tuple[Signature, Signature]] = []
        for declared in self.user.interface.functions:
            if not declared.is_defined and declared.name in self.names:
                named = self.owner.definitions.get(linked_name(declared), [])
                same = [one for one in named if one.symbol == declared.symbol]
                strays = [one for one in named if one.symbol not in declared.overloads]
                is_meant = len(strays) == 1 and not (declared.is_template or strays[0].is_template)
                found += ((declared, one) for one in same or strays * is_meant)
        return found

    @cached_property
    def variables(self) -> list[tuple[SharedVariable, SharedVariable]]:
        defined = {one.symbol: one for one in self.owner.interface.variables if one.is_defined}
        declared = (one for one in self.user.interface.variables if not one.is_defined)
        return [(one, defined[one.symbol]) for one in declared if one.symbol in defined]

    def passages(self) -> Iterator[Passage]:
        """Each class once, with those that its members point at."""
        seen: set[tuple[Shape, Shape]] = set()
        pending = list(self._direct())
        for found in pending:
            ours, theirs = (shape.innermost for shape in found.shapes)
            if (ours, theirs) in seen or len(seen) > _MOST_TYPES:
                continue
            seen.add((ours, theirs))
            inner = [
                (ours.pointee, theirs.pointee),
                (_element(self.user, ours), _element(self.owner, theirs)),
            ]
            if ours.kind == theirs.kind == "record" and (ours.location or theirs.location):
                yield found._replace(shapes=(ours, theirs))
                others = dict(_pointers_in(theirs))
                inner += ((shape, others.get(path)) for path, shape in _pointers_in(ours))
            pending += (Passage((a, b), False, found.notes) for a, b in inner if a and b)

    def _direct(self) -> Iterator[Passage]:
        user, owner = self.user.shapes, self.owner.shapes
        for declared, defined in self.functions:
            name = declared.name.rpartition("::")[2]
            notes = (
                Note(
                    f"{self.label(self.user)} passes it to `{name}` here",
                    declared.call or declared.location,
                ),
                Note(f"`{name}` is defined here", defined.location),
            )
            if declared.this is not None and defined.this is not None:
                yield Passage((user[declared.this], owner[defined.this]), False, notes)
            ours, theirs = (
                [type for _, type in one.parameters or ()] for one in (declared, defined)
            )
            if len(ours) == len(theirs):
                for a, b in zip((*ours, declared.result), (*theirs, defined.result), strict=True):
                    yield Passage((user[a], owner[b]), True, notes)
        for extern, variable in self.variables:
            notes = (
                Note(f"`{extern.name}` is declared here", extern.location),
                Note(f"`{extern.name}` is defined here", variable.location),
            )
            yield Passage((user[extern.type], owner[variable.type]), True, notes)
        methods = {(one.symbol, one.location): one for one in self.owner.interface.methods}
        for method in self.user.interface.methods:
            if twin := methods.get((method.symbol, method.location)):
                note = Note(
                    f"both compile `{method.name}`, and the linker keeps one", method.location
                )
                yield Passage((user[method.this], owner[twin.this]), True, (note,))


def _element(peer: Peer, container: Shape) -> Shape | None:
    index = peer.interface.elements.get(container.index)
    return None if index is None else peer.shapes[index]


def _pointers_in(shape: Shape) -> Iterator[tuple[str, Shape]]:
    for member in shape.members:
        inner = member.shape.innermost
        if inner.pointee:
            yield member.name, inner
        yield from ((f"{member.name}.{path}", one) for path, one in _pointers_in(inner))
