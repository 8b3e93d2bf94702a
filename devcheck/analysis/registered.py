"""The ordinary host memory that a unit makes reachable from the device."""

from collections.abc import Iterator
from functools import cached_property

from devcheck.facts.calls import Call
from devcheck.facts.side import Code
from devcheck.facts.sides import Sides
from devcheck.model import apis
from devcheck.model.program import Place

_MOST_WRAPPERS = 4


class Registered:
    def __init__(self, sides: Sides) -> None:
        self._sides = sides

    def __contains__(self, place: Place) -> bool:
        return any(_may_be(place, registered) for registered in self._places)

    @cached_property
    def _places(self) -> list[Place | None]:
        """Null stands for memory of unknown origin."""
        return [
            place
            for function, calls in self._sides.host.host_code.callers.items()
            if apis.api_name(function.name) in apis.REGISTRATIONS
            for call in calls
            for place in self._given((call,), {})
        ]

    def _given(self, calls: tuple[Call, ...], bindings: dict[int, Code]) -> Iterator[Place | None]:
        for address in calls[0].arguments(bindings)[:1]:
            if address.comes_from_caller and len(calls) <= _MOST_WRAPPERS:
                for outer in self._sides.host.host_code.callers.get(calls[-1].caller, ()):
                    yield from self._given((*calls, outer), bindings | outer.bindings())
            else:
                yield address.target


def _may_be(place: Place, registered: Place | None) -> bool:
    if registered is None:
        return place.storage != "local" or place.shape.kind in ("array", "record")
    if place.storage == "heap":
        return registered.storage == "heap"
    return place.location == registered.location
