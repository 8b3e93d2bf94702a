"""Types as one side measured them. A type names another by its index in a table."""

from typing import Literal

from msgspec import Struct

from devcheck.model.findings import Location, Note

Kind = Literal[
    "integer", "float", "pointer", "reference", "function", "record", "array", "other", "unknown"
]
Sign = Literal["signed", "unsigned", "bool"]

_STANDARD = (
    "vector deque list forward_list map multimap set multiset unordered_map unordered_multimap "
    "unordered_set unordered_multiset queue priority_queue stack valarray basic_string function "
    "any unique_ptr shared_ptr weak_ptr"
)
CONTAINERS = frozenset(f"std::{name}" for name in _STANDARD.split())
"""The library classes that keep their contents elsewhere. Their members are not measured."""
CONTAINERS |= {"thrust::host_vector", "thrust::device_vector", "at::Tensor"}

KEEP_ALIVE = ("std::shared_ptr", "std::weak_ptr")


class Member(Struct, frozen=True, omit_defaults=True):
    """A field, a base class or a lambda's capture."""

    name: str
    offset: int
    """In bits."""
    type: int
    location: Location | None
    """Null inside a system header."""
    width: int | None = None
    is_base: bool = False
    is_virtual: bool = False
    capture: Literal["this", "reference"] | None = None
    """Set for a capture, made on the host, of `this` or of a named object by reference."""


class Type(Struct, frozen=True, omit_defaults=True):
    """`unknown` is a type that is incomplete or could not be parsed. It never causes a finding."""

    name: str
    kind: Kind
    size: int = 0
    alignment: int = 1
    format: str | None = None
    """Of a floating-point number."""
    scalar: str | None = None
    """The name of a scalar type that some devices lack."""
    element: int | None = None
    count: int = 0
    pointee: int | None = None
    members: tuple[Member, ...] = ()
    location: Location | None = None
    library_name: str | None = None
    """Of a class from a system header, without template arguments: `std::vector`."""
    is_closure: bool = False
    is_polymorphic: bool = False
    """It has a virtual function or a virtual base."""
    sign: Sign | None = None
    """Of an integer."""
    is_guess: bool = False
    """A stand-in lies inside, so the size and the offsets may not be the real ones."""
    cause: Note | None = None
    """Of a wide scalar: the one alias or macro through which the unit names it."""
