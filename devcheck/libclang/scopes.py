"""What lies around a declaration, and so what it is called."""

from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import CLASS_TEMPLATES, RECORDS, K

_TEMPLATES = CLASS_TEMPLATES | {K.FUNCTION_TEMPLATE}


def scopes_of(cursor: Cursor) -> list[Cursor]:
    """The namespaces, classes and functions around a declaration, from the inside out."""
    found = []
    while (cursor := c.parent_of(cursor)) and cursor.kind < 100:
        found.append(cursor)
    return found


def qualified_name(cursor: Cursor) -> str:
    """A name with its classes and namespaces, less inline ones and template arguments."""
    named = (
        c.name_of(scope)
        for scope in reversed(scopes_of(cursor))
        if scope.kind in RECORDS or (scope.kind == K.NAMESPACE and not c.is_inline_namespace(scope))
    )
    return "::".join([*filter(str.isidentifier, named), c.name_of(cursor)])


def is_closure(record: Cursor) -> bool:
    return record.kind == K.CLASS_DECL and "(lambda at " in c.name_of(record)


def is_dependent(cursor: Cursor) -> bool:
    """It is, or lies in, a template's pattern."""
    return any(one.kind in _TEMPLATES for one in (cursor, *scopes_of(cursor)))


def library_name(declaration: Cursor) -> str | None:
    """The qualified name, if a system header declares it. A project's namesake has none."""
    first = c.first_declaration(declaration)
    return qualified_name(first) if first and c.position_of(first).in_system_header else None


def look_up(name: str, within: Cursor | None, candidates: list[Cursor]) -> list[Cursor]:
    """Those of some declarations that a name means, inside a declaration or at the top level."""
    around = [] if within is None or name.startswith("::") else qualified_name(within).split("::")
    name = name.removeprefix("::")
    for depth in range(len(around), -1, -1):
        wanted = "::".join([*around[:depth], name])
        if found := [one for one in candidates if qualified_name(one) == wanted]:
            return found
    # A using-directive may have brought it in.
    return [one for one in candidates if f"::{qualified_name(one)}".endswith(f"::{name}")]
