"""What the rules about the contents of a crossing share."""

from collections.abc import Iterator

from devcheck.model.program import Crossing
from devcheck.model.shapes import Part, Shape

_STANDARD = (
    "vector deque list forward_list map multimap set multiset unordered_map unordered_multimap "
    "unordered_set unordered_multiset queue priority_queue stack valarray basic_string function "
    "any unique_ptr shared_ptr weak_ptr"
)
_CONTAINERS = frozenset(f"std::{name}" for name in _STANDARD.split())
_CONTAINERS |= {"thrust::host_vector", "thrust::device_vector"}


def is_container(shape: Shape) -> bool:
    return shape.library_name in _CONTAINERS


def own_parts(shape: Shape) -> Iterator[Part]:
    """What a shape holds by value, without the insides of its containers."""
    return shape.parts(closed=is_container)


def held_by(crossing: Crossing, part: Part) -> str:
    """How a message names a part of what crosses."""
    whole = crossing.description
    if crossing.pointer is not None:
        whole = f"the data behind {whole}"
    return f"`{part.path}` in {whole}" if part.path else whole
