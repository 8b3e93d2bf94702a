"""Where code reads a property of `long double`, which each side answers for itself."""

from collections.abc import Iterator

from devcheck.facts.device.branches import may_run
from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import K, T
from devcheck.libclang.scopes import library_name
from devcheck.libclang.tree import grow
from devcheck.model.findings import Location


def long_double_limits(
    side: Side, code: Cursor, macros: frozenset[str]
) -> Iterator[tuple[str, Location, float]]:
    """Each `LDBL_*`, by itself or through `macros`, and each member of `numeric_limits`."""
    for node in grow(code).walk():
        name = ""
        if node.kind in (K.INTEGER_LITERAL, K.FLOATING_LITERAL):
            position = c.position_of(node.cursor)
            word = side.translation.word_at(position)
            # The library's macros expand to the compiler's, which no file of the project spells.
            if word in macros or word.strip("_").startswith("LDBL_"):
                name = word * (position.spelled()[0] not in side.translation.user_files.values())
        elif node.kind in (K.DECL_REF_EXPR, K.CALL_EXPR) and (target := c.referenced(node.cursor)):
            owner = c.parent_of(target)
            if c.bare(c.type_argument(c.type_of(owner), 0)).kind == T.LONG_DOUBLE:
                if (library_name(owner) or "").endswith("::numeric_limits"):
                    name = f"numeric_limits<long double>::{c.name_of(target)}"
        if name and (value := c.evaluate(node.cursor)) is not None and may_run(node):
            yield name, side.translation.locate(c.extent_of(node.cursor)), value
