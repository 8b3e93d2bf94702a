"""A type's layout as one side measured it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from devcheck.model.findings import Location, Note

Kind = Literal[
    "integer", "float", "pointer", "reference", "function", "record", "array", "other", "unknown"
]

_STANDARD = (
    "vector deque list forward_list map multimap set multiset unordered_map unordered_multimap "
    "unordered_set unordered_multiset queue priority_queue stack valarray basic_string function "
    "any unique_ptr shared_ptr weak_ptr"
)
_CONTAINERS = frozenset(f"std::{name}" for name in _STANDARD.split())
_CONTAINERS |= {"thrust::host_vector", "thrust::device_vector", "at::Tensor"}


@dataclass(frozen=True)
class Member:
    """A field, a base class or a lambda's capture."""

    name: str
    offset: int
    """In bits."""
    shape: Shape
    location: Location | None
    """Null inside a system header."""
    width: int | None = None
    is_base: bool = False
    is_host_address: bool = False
    """A capture, made on the host, of `this` or of a reference to ordinary memory."""


@dataclass(eq=False)
class Shape:
    """One type on one side. Each side makes one shape a type, so identity compares types.

    `unknown` is a type that is incomplete or could not be parsed. It never causes a finding.
    """

    name: str
    kind: Kind
    size: int = 0
    alignment: int = 1
    format: str | None = None
    """Of a floating-point number."""
    scalar: str | None = None
    """The name of a scalar type that some devices lack."""
    element: Shape | None = None
    count: int = 0
    members: tuple[Member, ...] = ()
    location: Location | None = None
    library_name: str | None = None
    """Of a class from a system header, without template arguments: `std::vector`."""
    is_closure: bool = False
    is_polymorphic: bool = False
    """It has a virtual function or a virtual base."""
    frees: Callable[[], Note | None] | None = field(default=None, repr=False)
    """For a class that is copied memberwise, finds where its destructor frees memory."""
    is_guess: bool = False
    """An unknown type lies inside, so the size and the offsets may not be the real ones."""
    follow: Callable[[], Shape] | None = field(default=None, repr=False)
    """Gives a pointer's or reference's target. It is deferred, since types can be cyclic."""

    @property
    def innermost(self) -> Shape:
        """The element of an array of any rank, or else the shape itself."""
        return self.element.innermost if self.element else self

    @property
    def referent(self) -> Shape:
        """What a reference refers to, or else the shape itself."""
        return self.follow() if self.kind == "reference" and self.follow else self

    @property
    def is_container(self) -> bool:
        """It keeps its contents on the host's heap."""
        return self.library_name in _CONTAINERS

    @property
    def is_empty(self) -> bool:
        is_plain = self.kind == "record" and not self.is_polymorphic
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
        seen: set[Shape] = set()
        pending = [Part("", self.innermost, None)]
        while pending:
            part = pending.pop()
            if part.shape not in seen:
                seen.add(part.shape)
                yield part
                pending += [
                    Part(member_path(part.path, m), m.shape.innermost, m.location or part.location)
                    for m in reversed(() if part.shape.is_container else part.shape.members)
                ]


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
