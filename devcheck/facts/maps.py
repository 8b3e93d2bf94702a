"""The data that OpenMP directives send to the device, by a clause or implicitly."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from devcheck.facts.constructs import Construct
from devcheck.facts.device.accesses import touched_by
from devcheck.facts.device.reach import DeviceCode
from devcheck.facts.functions import Variable
from devcheck.facts.items import SENDING, outer_variables, resolve_item
from devcheck.facts.types.table import Measurer, innermost
from devcheck.libclang import api as c
from devcheck.model.findings import Location
from devcheck.model.summary import MapItem

_STAYING = ("is_device_ptr", "has_device_addr")


class _Sent(NamedTuple):
    name: str
    clause: str
    type: int
    modifiers: tuple[str, ...] = ()
    is_this: bool = False
    use: Location | None = None
    variable: Variable | None = None


def map_items(
    host: Measurer, code: DeviceCode, bodies: Mapping[Construct, int]
) -> Iterator[MapItem]:
    device = code.types
    twins = {(one.pragma.location, one.function.key): one for one in host.side.constructs}
    items = (item for pragma in device.side.pragmas for item in pragma.directive.items("map"))
    mapped_in_part = {item.variable for item in items if set(item.steps) - {"[]"}}
    for construct in device.side.constructs:
        theirs = list(_sent(device, construct))
        twin = twins.get((construct.pragma.location, construct.function.key))
        ours = theirs if twin is construct else _sent(host, twin) if twin else ()
        types = {sent.name: sent.type for sent in ours}
        for sent in theirs:
            if sent.name in types and not (sent.variable and sent.variable in code.declared):
                yield MapItem(
                    sent.name,
                    construct.function.qualified_name,
                    construct.pragma.location,
                    sent.clause,
                    sent.modifiers,
                    types[sent.name],
                    sent.type,
                    bodies.get(construct),
                    sent.use,
                    sent.is_this,
                    code.declared.has_mapper(host.table[types[sent.name]].name),
                    sent.name in mapped_in_part,
                )


def _sent(types: Measurer, construct: Construct) -> Iterator[_Sent]:
    side, table, directive = types.side, types.table, construct.pragma.directive
    for clause, modifiers, item in directive.clause_items(*SENDING):
        if found := resolve_item(side, construct, item):
            is_this = item.variable == "this" and set(item.steps) <= {"[]"}
            type = innermost(table, types.measure(found.type))
            yield _Sent(item.text, clause, type, tuple(modifiers), is_this)
    if not directive.is_region or not construct.statement:
        return
    listed = {item.variable for item in directive.items(*SENDING, "private")}
    stays = {item.variable: (clause,) for clause, _, item in directive.clause_items(*_STAYING)}
    touched = touched_by(construct.statement)
    for variable, mention in outer_variables(side, construct.statement, touched):
        if (name := variable.name) not in listed:
            measured = table[type := types.of_declaration(variable.cursor)]
            if measured.kind == "reference" and measured.pointee is not None:
                type = measured.pointee
            type, use = innermost(table, type), side.locate(mention)
            yield _Sent(name, "implicit", type, stays.get(name, ()), False, use, variable)
    if "this" not in listed and touched.own_fields:
        owner = types.of_declaration(c.parent_of(construct.function.cursor))
        yield _Sent("*this", "implicit", owner, is_this=True)
