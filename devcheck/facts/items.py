"""Resolves the names in an OpenMP directive, and those that its region takes from around it."""

from typing import NamedTuple

from devcheck.facts.constructs import Construct
from devcheck.facts.device.accesses import Touched
from devcheck.facts.functions import Variable
from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang import implicit
from devcheck.libclang.api import Cursor, Type
from devcheck.libclang.kinds import ARRAYS, RECORDS, REFERENCES, VARIABLES, K, T
from devcheck.libclang.scopes import look_up, scopes_of
from devcheck.text.openmp import Item

SENDING = ("map", "firstprivate", "to", "from")


class Step(NamedTuple):
    before: Type
    """The pointer, array or class that it starts from."""
    field: Cursor | None
    """Null for a subscript or a section."""


class Resolved(NamedTuple):
    variable: Cursor | None
    """Null for `this`."""
    steps: list[Step]
    type: Type


def resolve_variable(side: Side, construct: Construct, name: str) -> Cursor | None:
    """A local variable, a field of `this` or a global variable."""
    if local := construct.visible.get(name):
        return local
    function = construct.function.cursor
    owner = next((scope for scope in scopes_of(function) if scope.kind in RECORDS), None)
    if owner and (field := _field(c.type_of(owner), name)):
        return field
    last = name.rpartition("::")[2]
    named = [variable.cursor for variable in side.declarations.variables if variable.name == last]
    return next(iter(look_up(name, function, named)), None)


def resolve_item(side: Side, construct: Construct, item: Item) -> Resolved | None:
    owner = next((s for s in scopes_of(construct.function.cursor) if s.kind in RECORDS), None)
    names = list(item.steps)
    if item.variable == "this" and owner:
        variable, type = None, c.type_of(owner)
        names = names[1:] if names[:1] == ["[]"] else names
    elif not (variable := resolve_variable(side, construct, item.variable)):
        return None
    elif variable.kind == K.FIELD_DECL and owner:
        variable, type, names = None, c.type_of(owner), [item.variable, *names]
    else:
        type = c.type_of(variable)
    steps = []
    for name in names:
        before = type = _without_reference(type)
        if type.kind == T.POINTER or type.kind in ARRAYS:
            type = c.bare(c.pointee_of(type) if type.kind == T.POINTER else c.element_of(type))
        elif name == "[]":
            return None
        field = None if name == "[]" else _field(type, name)
        if name != "[]" and not field:
            return None
        type = c.type_of(field) if field else type
        steps.append(Step(before, field))
    return Resolved(variable, steps, _without_reference(type))


def outer_variables(
    side: Side, statement: Cursor, touched: Touched
) -> list[tuple[Variable, Cursor]]:
    """What a statement uses from outside itself, fields of `this` included, and where."""
    start = c.extent_of(statement).start
    found = []
    for mention in (touched.variables | touched.own_fields).values():
        variable = side.variable(mention)
        is_outer = variable.cursor.kind in VARIABLES and not start.precedes(variable.position)
        if (is_outer or variable.cursor.kind == K.FIELD_DECL) and not variable.in_system_header:
            found.append((variable, mention))
    return found


def _without_reference(type: Type) -> Type:
    type = c.bare(type)
    return c.bare(c.pointee_of(type)) if type.kind in REFERENCES else type


def _field(record: Type, name: str) -> Cursor | None:
    record = c.bare(record)
    if record.kind != T.RECORD:
        return None
    own = (field for field in c.fields_of(record) if c.name_of(field) == name)
    inherited = (_field(base, name) for base in implicit.base_types(record))
    return next(own, None) or next(filter(None, inherited), None)
