"""A table of types as a graph of objects, which is how the analysis and the rules walk them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from devcheck.model.findings import Location
from devcheck.model.types import CONTAINERS, Type


class Shapes:
    def __init__(self, types: Sequence[Type]) -> None:
        self._types = types
        self._shapes: dict[int, Shape] = {}

    def __getitem__(self, index: int) -> Shape:
        if index not in self._shapes:
            self._shapes[index] = Shape(self, index, self._types[index])
        return self._shapes[index]


class Excerpt:
    """A new table, of just those types that some shapes need."""

    def __init__(self) -> None:
        self.types: list[Type] = []
        self._indices: dict[Shape, int] = {}

    def add(self, shape: Shape) -> int:
        """What a pointer points at is left out."""
        if shape not in self._indices:
            members = zip(shape.type.members, shape.members, strict=True)
            type = replace(
                shape.type,
                element=self.add(shape.element) if shape.element else None,
                pointee=None,
                members=tuple(replace(old, type=self.add(new.shape)) for old, new in members),
            )
            self._indices[shape] = len(self.types)
            self.types.append(type)
        return self._indices[shape]


@dataclass(frozen=True)
class Member:
    """`model.types.Member`, with its type's shape."""

    name: str
    offset: int
    shape: Shape
    location: Location | None
    width: int | None
    is_base: bool
    is_virtual: bool
    capture: Literal["this", "reference"] | None


class Shape:
    """`model.types.Type`, linked to the others. Within one table, identity compares types."""

    def __init__(self, table: Shapes, index: int, type: Type) -> None:
        self.table = table
        self.index = index
        self.type = type
        self.name = type.name
        self.kind = type.kind
        self.size = type.size
        self.alignment = type.alignment
        self.format = type.format
        self.scalar = type.scalar
        self.sign = type.sign
        self.count = type.count
        self.location = type.location
        self.library_name = type.library_name
        self.is_closure = type.is_closure
        self.is_polymorphic = type.is_polymorphic
        self.is_guess = type.is_guess

    @cached_property
    def element(self) -> Shape | None:
        return None if self.type.element is None else self.table[self.type.element]

    @cached_property
    def pointee(self) -> Shape | None:
        return None if self.type.pointee is None else self.table[self.type.pointee]

    @cached_property
    def members(self) -> tuple[Member, ...]:
        return tuple(
            Member(
                m.name,
                m.offset,
                self.table[m.type],
                m.location,
                m.width,
                m.is_base,
                m.is_virtual,
                m.capture,
            )
            for m in self.type.members
        )

    def members_at(self, offset: int) -> tuple[Member, ...]:
        """The member that holds a byte, then the one inside that which does, and so on."""
        inner = self.innermost
        offset = offset % inner.size if inner.size else offset
        for member in reversed(inner.members):
            if 0 <= offset - member.offset // 8 < member.shape.size and not member.shape.is_empty:
                return member, *member.shape.members_at(offset - member.offset // 8)
        return ()

    @property
    def innermost(self) -> Shape:
        """The element of an array of any rank, or else the shape itself."""
        return self.element.innermost if self.element else self

    @property
    def is_container(self) -> bool:
        """It keeps its contents on the host's heap."""
        return self.library_name in CONTAINERS

    @property
    def is_empty(self) -> bool:
        is_plain = self.kind == "record" and not self.is_polymorphic and not self.is_container
        return is_plain and all(m.is_base and m.shape.is_empty for m in self.members)

    @property
    def empty_bases(self) -> int:
        bases = (member.shape for member in self.members if member.is_base)
        return sum(1 if base.is_empty and not base.members else base.empty_bases for base in bases)

    @property
    def differs_under_nvcc_on_windows(self) -> bool:
        """It has one of the features for which NVIDIA does not promise Microsoft's layout."""
        first = next((m.shape.innermost for m in self.members if not m.is_base), None)
        shares_base = self.empty_bases and first and (first.is_empty or first.empty_bases)
        is_member_pointer = self.kind == "other" and "::*" in self.name
        return bool(self.is_polymorphic or is_member_pointer or self.empty_bases > 1 or shares_base)

    def parts(self) -> Iterator[Part]:
        """The shape itself, then each type that it holds by value outside a container, once."""
        return iter(self._parts)

    @cached_property
    def _parts(self) -> list[Part]:
        found: dict[Shape, Part] = {}
        pending = [Part("", self.innermost, None)]
        while pending:
            part = pending.pop()
            if part.shape not in found:
                found[part.shape] = part
                pending += [
                    Part(member_path(part.path, m), m.shape.innermost, m.location or part.location)
                    for m in reversed(part.shape.members)
                ]
        return list(found.values())


@dataclass(frozen=True)
class Part:
    """Something inside a shape, with the path to it and its nearest declaration in user code."""

    path: str
    shape: Shape
    location: Location | None


def member_path(outer: str, member: Member) -> str:
    """How source names a member. Bases and anonymous records add nothing."""
    if member.is_base or not member.name:
        return outer
    return f"{outer}.{member.name}" if outer else member.name
