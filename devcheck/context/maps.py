"""The data that OpenMP directives send to the device, by a clause or implicitly."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from devcheck.context.crossings import behind_pointers
from devcheck.context.reach import DeviceCode
from devcheck.context.roots import Body
from devcheck.context.sides import Sides
from devcheck.frontend.functions import Variable
from devcheck.frontend.regions import Construct, resolve_item
from devcheck.frontend.side import Side
from devcheck.model.directives import Item, split
from devcheck.model.findings import Note
from devcheck.model.program import Crossing, HostAddress, Place
from devcheck.model.shapes import Shape

_SENDING = ("map", "firstprivate", "to", "from")
_STAYING = ("private", "is_device_ptr", "has_device_addr")
_NO_UPLOAD = re.compile(r"\b(?:from|alloc|release|delete)\b")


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
            ours = {name: s for name, s, _ in self._sent(sides.host, twin)} if twin else {}
            for name, shape, details in self._sent(sides.device, construct):
                if host := ours.get(name):
                    yield from self._crossings(construct, host, shape, details)

    def _crossings(
        self, construct: Construct, host: Shape, device: Shape, details: Crossing
    ) -> Iterator[Crossing]:
        declared = self._code.declared
        has_mapper = host.innermost.name in re.findall(r"[\w:]+", declared.mapped_types)
        crossing = replace(
            details,
            host=host,
            device=device,
            unified_memory=declared.has_unified_memory or has_mapper or details.unified_memory,
        )
        yield crossing
        if region := self._regions.get(construct):
            yield from behind_pointers(crossing, lambda s: s in self._code.followed(region))

    def _sent(self, side: Side, construct: Construct) -> Iterator[tuple[str, Shape, Crossing]]:
        """Each thing that crosses at a directive: a name for it, its type, and how to report it."""
        directive = construct.pragma.directive

        def sent(
            name: str, how: str, shape: Shape, uploads: bool, *notes: Note
        ) -> tuple[str, Shape, Crossing]:
            subject = f"{construct.function.qualified_name}.{name}"
            location = construct.pragma.location
            description = f"{how} `{name}`"
            return (
                name,
                shape,
                Crossing("map", description, subject, location, shape, shape, notes, None, uploads),
            )

        for clause, text in directive.words:
            if clause in _SENDING and text is not None:
                uploads = clause != "from" and not _NO_UPLOAD.search(
                    " ".join(split(text, ":")[:-1])
                )
                for item in replace(directive, words=((clause, text),)).items(clause):
                    if found := resolve_item(side, construct, item):
                        how = "firstprivate" if clause == "firstprivate" else "mapped"
                        yield sent(item.text, how, side.shape(found[0]).innermost, uploads)
        if not directive.is_region or not construct.statement:
            return
        listed = {item.variable for item in directive.items(*_SENDING, "private")}
        stays = {item.variable for item in directive.items(*_STAYING)}
        for variable, mention in side.outer_variables(construct.statement):
            if variable.name not in listed and variable not in self._code.declared:
                shape = side.shape_of(variable.cursor)
                shape = shape.follow() if shape.kind == "reference" and shape.follow else shape
                note = Note("the region uses it here", side.locate(mention))
                uploads = variable.name not in stays
                yield sent(variable.name, "implicitly mapped", shape.innermost, uploads, note)
        if "this" not in listed and (owner := side.object_used_in(construct)):
            name, shape, crossing = sent("*this", "implicitly mapped", owner, False)
            # Members that the region leaves alone matter for the layout and for nothing else.
            yield name, shape, replace(crossing, unified_memory=True)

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
        mapped = {item.variable for item in construct.pragma.directive.items(*_SENDING)}
        outer = {variable.identity for variable, _ in side.outer_variables(region.code)}
        for access, holder in side.accesses(region.code).followed_fields:
            field, variable = side.variable(access), side.variable(holder)
            if variable.identity not in outer or field.name in self._mapped_fields:
                continue
            if not self._is_sent_here(variable, variable.name in mapped):
                continue
            origins = side.assigned_to(field, variable)
            places = [value.target for value in origins]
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
        shape = shape.follow() if shape.follow else shape
        if shape.name in re.findall(r"[\w:]+", self._code.declared.mapped_types):
            return False
        is_own = side.shape_of(variable.cursor).kind == "record"
        return is_listed or (is_own and not side.usage.escapes(variable.cursor))


def _sectioned(item: Item) -> list[str]:
    names = (item.variable, *item.steps)
    return [name for name, after in zip(names, item.steps, strict=False) if after == "[]"]
