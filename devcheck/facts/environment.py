"""What an OpenMP region takes from around it, and where that data came from."""

from devcheck.facts.constructs import Construct
from devcheck.facts.functions import Variable
from devcheck.facts.side import Side
from devcheck.facts.usage import assigned_value, is_address_taken
from devcheck.facts.values import Value
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import VARIABLES, K
from devcheck.libclang.tree import grow
from devcheck.model.shapes import Shape


def outer_variables(side: Side, statement: Cursor) -> list[tuple[Variable, Cursor]]:
    """What a statement uses from outside itself, fields of `this` included, and where."""
    accesses, start = side.accesses(statement), c.extent_of(statement).start
    found = []
    for mention in (accesses.variables | accesses.own_fields).values():
        variable = side.variable(mention)
        is_outer = variable.cursor.kind in VARIABLES and not start.precedes(variable.position)
        if (is_outer or variable.cursor.kind == K.FIELD_DECL) and not variable.in_system_header:
            found.append((variable, mention))
    return found


def object_used_in(side: Side, construct: Construct) -> Shape | None:
    """The class of `this`, if a region uses a member of it."""
    if construct.statement and side.accesses(construct.statement).own_fields:
        return side.shape_of(c.parent_of(construct.function.cursor))
    return None


def assigned_to(side: Side, field: Variable, holder: Variable) -> list[Value]:
    """Each value that the unit gives a field, in any object or in `holder`'s braces.

    Where the field's address is taken, its value is as unknown as the field itself.
    """
    found = [side.usage.field_values(holder.cursor).get(field.name)]
    for function in side.host_code.calls:
        for node in () if function.in_system_header else grow(function.cursor).walk():
            if node.kind == K.MEMBER_REF_EXPR and c.referenced(node.cursor).id == field.cursor.id:
                found.append(node.cursor if is_address_taken(node) else assigned_value(node))
    return [Value(side, cursor, {}) for cursor in found if cursor]
