"""Where a unit's code gets a wide type from: the alias, macro or member that spells it."""

import re
from functools import cached_property

from devcheck.facts.side import Side
from devcheck.facts.types import scalars
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor, Type
from devcheck.libclang.kinds import CASTS, FUNCTIONS, VARIABLES, K, T
from devcheck.libclang.tree import Node
from devcheck.model.findings import Note
from devcheck.parse.inputs import scan_of

_ALIASES = (K.TYPEDEF_DECL, K.TYPE_ALIAS_DECL)
_LONG_DOUBLE = re.compile(r"\blong\s+double\b")


class Spellings:
    """It only decides which findings are shown as one."""

    def __init__(self, side: Side) -> None:
        self._side = side

    def behind(self, origin: Node, scalar: str) -> Note | None:
        if origin.kind == K.FLOATING_LITERAL:
            return None
        cursor = origin.cursor
        declared = (
            cursor if origin.kind in VARIABLES or origin.kind in CASTS else c.referenced(cursor)
        )
        if found := self._alias(c.type_of(cursor), scalar) or self._macro(declared, scalar):
            return found
        if declared.kind == K.FIELD_DECL and not c.template_of(c.parent_of(declared)):
            return self._note(declared, scalar)
        # An overloaded function's result follows its arguments.
        arguments = origin.children if declared.kind in FUNCTIONS else ()
        inner = (n for one in arguments if scalars.scalar_of(one) for n in scalars.origins(one))
        found = next(filter(None, (self.behind(node, scalar) for node in inner)), None)
        return found or (self.only if scalar == "long double" else None)

    @cached_property
    def only(self) -> Note | None:
        """The alias or macro in which the unit writes `long double`, if it does nowhere else."""
        side, places = self._side, []
        for path in side.project_files:
            scan = scan_of(side.translation.contents(side.translation.files[path]))
            skipped = side.translation.skipped.get(path, ())
            for number, line in enumerate(scan.lines if b"double" in scan.data else (), 1):
                if _LONG_DOUBLE.search(line) and not any(number in part for part in skipped):
                    places.append((path, number))
        declarations = side.declarations
        for cursor in (*declarations.types, *declarations.macros.values()) if places else ():
            if cursor.kind in (*_ALIASES, K.MACRO_DEFINITION):
                if places == [
                    ((at := side.translation.locate_word(c.position_of(cursor))).path, at.line)
                ]:
                    return self._note(cursor, "long double")
        return None

    def _alias(self, type: Type, scalar: str) -> Note | None:
        last = None
        while type.kind != T.INVALID and (alias := c.declaration_of(type)).kind in _ALIASES:
            if not c.position_of(alias).in_system_header:
                last = alias
            type = c.underlying_of(alias)
        # In an instantiation, an alias of the template's parameter only hands the type on.
        if not last or c.template_of(c.parent_of(last)):
            return None
        return self._macro(last, scalar, skip="typedef") or self._note(last, scalar)

    def _macro(self, declared: Cursor, scalar: str, skip: str = "") -> Note | None:
        if not declared or c.position_of(declared).in_system_header:
            return None
        file, line, column = c.extent_of(declared).start.written()
        text = self._side.translation.line(file, line)[column - 1 :].decode(errors="replace")
        word = re.match(rf"\W*(?:(?:const|static|constexpr|{skip})\W+)*(\w*)", text)
        macro = self._side.declarations.macros.get(word[1] if word else "")
        if macro and scalar in self._side.translation.text_from(c.position_of(macro), 1):
            return self._note(macro, scalar)
        return None

    def _note(self, declared: Cursor, scalar: str) -> Note | None:
        if (position := c.position_of(declared)).in_system_header:
            return None
        at = self._side.translation.locate_word(position)
        return Note(f"`{c.name_of(declared)}` is `{scalar}`", at)
