"""The data that OpenMP directives send to the device, by a clause or implicitly."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from devcheck.analysis.crossings import behind_pointers
from devcheck.facts.constructs import Construct, resolve_item
from devcheck.facts.device.reach import DeviceCode
from devcheck.facts.device.roots import Body
from devcheck.facts.environment import assigned_to, object_used_in, outer_variables
from devcheck.facts.functions import Variable
from devcheck.facts.side import Side
from devcheck.facts.sides import Sides
from devcheck.model.findings import Note
from devcheck.model.program import Crossing, HostAddress, Place
from devcheck.model.shapes import Shape
from devcheck.text.openmp import Item

_SENDING = ("map", "firstprivate", "to", "from")
_STAYING = ("private", "is_device_ptr", "has_device_addr")
_IMPLICIT = "implicitly mapped"
_NO_COPY = frozenset({"alloc", "release", "delete", "present"})


class _Sent(NamedTuple):
    name: str
    how: str
    shape: Shape
    is_upload: bool
    layout_only: bool
    notes: tuple[Note, ...] = ()


class Maps:
    def __init__(self, sides: Sides, code: DeviceCode) -> None:
        self._sides = sides
        self._code = code
        self._regions = {body.construct: body for body in code.roots if body.construct}

    def crossings(self) -> Iterator[Crossing]:
        sides = self._sides
        twins = {(c.pragma.location, c.function.key): c for c in sides.host.constructs}
        for construct in sides.device.constructs:
            twin = twins.get((construct.pragma.location, construct.function.key))
            ours = {sent.name: sent.shape for sent in self._sent(sides.host, twin)} if twin else {}
            for sent in self._sent(sides.device, construct):
                if host := ours.get(sent.name):
                    yield from self._crossings(construct, sent, host)

    def _crossings(self, construct: Construct, sent: _Sent, host: Shape) -> Iterator[Crossing]:
        declared = self._code.declared
        crossing = Crossing(
            "map",
            f"{sent.how} `{sent.name}`",
            f"{construct.function.qualified_name}.{sent.name}",
            construct.pragma.location,
            host,
            sent.shape,
            sent.notes,
            built_on_host=sent.is_upload,
            layout_only=sent.layout_only or declared.has_unified_memory or declared.maps(host),
        )
        region = self._regions.get(construct)
        if region and sent.how == _IMPLICIT and sent.name in self._mapped_in_part:
            crossing = replace(crossing, device_uses=partial(self._code.uses_member, region))
        yield crossing
        if region:
            yield from behind_pointers(crossing, lambda s: s in self._code.followed(region))

    def _sent(self, side: Side, construct: Construct) -> Iterator[_Sent]:
        """Each thing that crosses at a directive.

        Of `this`, only the members that a region uses matter for more than the layout.
        """
        directive = construct.pragma.directive
        for clause, modifiers, item in directive.clause_items(*_SENDING):
            if found := resolve_item(side, construct, item):
                how = "firstprivate" if clause == "firstprivate" else "mapped"
                is_this = item.variable == "this" and set(item.steps) <= {"[]"}
                is_upload = "from" not in (clause, *modifiers)
                layout_only = is_this or not _NO_COPY.isdisjoint(modifiers)
                yield _Sent(item.text, how, side.shape(found).innermost, is_upload, layout_only)
        if not directive.is_region or not construct.statement:
            return
        listed = {item.variable for item in directive.items(*_SENDING, "private")}
        stays = {item.variable for item in directive.items(*_STAYING)}
        for variable, mention in outer_variables(side, construct.statement):
            if variable.name not in listed and variable not in self._code.declared:
                shape = side.shape_of(variable.cursor).referent.innermost
                notes = (Note("the region uses it here", side.locate(mention)),)
                is_upload = variable.name not in stays
                yield _Sent(variable.name, _IMPLICIT, shape, is_upload, False, notes)
        if "this" not in listed and (owner := object_used_in(side, construct)):
            yield _Sent("*this", _IMPLICIT, owner, False, True)

    @cached_property
    def _mapped_in_part(self) -> set[str]:
        """Where members of a variable are on the device, a region maps no more of it."""
        items = (i for p in self._sides.device.pragmas for i in p.directive.items("map"))
        return {item.variable for item in items if set(item.steps) - {"[]"}}

    @cached_property
    def _mapped_fields(self) -> set[str]:
        """The pointer members that any directive in the unit attaches to device memory."""
        clauses = (*_SENDING, *_STAYING, "use_device_ptr", "use_device_addr")
        items = (i for p in self._sides.device.pragmas for i in p.directive.items(*clauses))
        return {name for item in items for name in _sectioned(item)}

    def host_addresses(self) -> Iterator[HostAddress]:
        if not self._code.declared.has_unified_memory:
            for construct, region in self._regions.items():
                yield from self._unmapped_pointers(construct, region)

    def _unmapped_pointers(self, construct: Construct, region: Body) -> Iterator[HostAddress]:
        side = self._sides.device
        items = construct.pragma.directive.clause_items(*_SENDING)
        mapped = {item.variable for _, modifiers, item in items if "present" not in modifiers}
        present = {item.variable for _, modifiers, item in items if "present" in modifiers}
        outer = {variable.identity for variable, _ in outer_variables(side, region.code)}
        for access, holder in side.accesses(region.code).followed_fields:
            field, variable = side.variable(access), side.variable(holder)
            if variable.identity not in outer or field.name in self._mapped_fields:
                continue
            if variable.name in present or not self._is_sent_here(
                variable, variable.name in mapped
            ):
                continue
            origins = assigned_to(side, field, variable)
            places = [value.target for value in origins]
            if not places and side.usage.leaves_the_unit(variable.cursor):
                continue
            # A pointer from anywhere else may be to device memory.
            if all(place and place.storage != "function" for place in places):
                name = f"`{variable.name}.{field.name}`"
                yield HostAddress(
                    "member",
                    name,
                    f"{construct.function.qualified_name}.{field.name}",
                    Place("heap", name, field.location, side.shape_of(field.cursor)),
                    construct.pragma.location,
                    bool(places),
                    (Note("followed here", side.locate(access)),),
                )

    def _is_sent_here(self, variable: Variable, is_listed: bool) -> bool:
        """An object that is on the device already may have had its pointers attached elsewhere."""
        side = self._sides.device
        shape = side.shape_of(variable.cursor)
        if self._code.declared.maps(shape.follow() if shape.follow else shape):
            return False
        return is_listed or (shape.kind == "record" and not side.usage.escapes(variable.cursor))


def _sectioned(item: Item) -> list[str]:
    names = (item.variable, *item.steps)
    return [name for name, after in zip(names, item.steps, strict=False) if after == "[]"]
