"""The crossings that declarations and directives make: device variables and OpenMP's maps."""

from collections.abc import Iterator
from typing import Literal

from devcheck.analysis.crossings import Crossing, Receiver, behind_pointers
from devcheck.analysis.link import LinkedUnit
from devcheck.model.findings import Note
from devcheck.model.summary import MapItem

_NO_COPY = frozenset({"alloc", "storage", "release", "delete", "present"})
_NO_UPLOAD = frozenset({"from", "is_device_ptr", "has_device_addr"})
_HOW = {"implicit": "implicitly mapped", "firstprivate": "firstprivate"}


def variable_crossings(unit: LinkedUnit) -> Iterator[Crossing]:
    for variable in unit.facts.variables:
        crossing = Crossing(
            "variable",
            f"device variable `{variable.name}`",
            variable.qualified_name,
            variable.location,
            unit.shapes[variable.host],
            unit.shapes[variable.device],
            (Note("put on the device here", variable.directive),) if variable.directive else (),
            receiver=Receiver(unit, None),
        )
        # Unless the host names it, the device alone decides what it holds.
        if variable.is_named_by_host or any(part.shape.scalar for part in crossing.host.parts()):
            yield from (crossing, *behind_pointers(crossing))


def map_crossings(unit: LinkedUnit) -> Iterator[Crossing]:
    anywhere = Receiver.anywhere_in(unit)
    for item in unit.facts.map_items:
        crossing = Crossing(
            "map",
            f"{_HOW.get(item.clause, 'mapped')} `{item.name}`",
            f"{item.function}.{item.name}",
            item.location,
            unit.shapes[item.host],
            unit.shapes[item.device],
            (Note("the region uses it here", item.use),) if item.use else (),
            is_upload=_NO_UPLOAD.isdisjoint((item.clause, *item.modifiers)),
            sent=_sent(item),
            receiver=None if item.body is None else Receiver(unit, item.body),
            anywhere=anywhere,
            has_mapped_members=item.clause == "implicit" and item.has_mapped_members,
        )
        yield from (crossing, *behind_pointers(crossing))


def _sent(item: MapItem) -> Literal["whole", "nothing", "by mapper", "as this"]:
    if not _NO_COPY.isdisjoint(item.modifiers):
        return "nothing"
    return "as this" if item.is_this else "by mapper" if item.has_mapper else "whole"
