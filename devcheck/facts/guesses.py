"""Tells which code rests on a stand-in, so that a guessed value never causes a finding."""

import re
from functools import cache
from pathlib import Path

from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import FUNCTIONS, RECORDS, K
from devcheck.libclang.translation import Translation
from devcheck.libclang.tree import descendants
from devcheck.parse import standins
from devcheck.parse.invocation import BUILT_IN_FOLDERS
from devcheck.text.files import read_file

_NAMES = frozenset({K.DECL_REF_EXPR, K.MEMBER_REF_EXPR, K.TYPE_REF})
_ALIASES = frozenset({K.TYPEDEF_DECL, K.TYPE_ALIAS_DECL})
_UNSIZED = "devcheck.unsized"
"""The mark on a built-in type, such as CUB's scratch space, that lacks the real one's size."""


@cache
def _unsized_names() -> frozenset[bytes]:
    """Code that spells none of these needs no search for the mark."""
    files = (path for path in Path(BUILT_IN_FOLDERS[-1]).rglob("*") if path.is_file())
    texts = (read_file(str(path)) for path in files)
    return frozenset(n for text in texts for n in re.findall(rb"__DEVCHECK_UNSIZED (\w+) ", text))


def _is_unsized(declaration: Cursor) -> bool:
    if declaration.kind in _ALIASES:
        declaration = c.declaration_of(c.canonical(c.underlying_of(declaration)))
    if declaration.kind not in RECORDS or not c.has_attributes(declaration):
        return False
    marks = (child for child in c.children(declaration) if child.kind == K.ANNOTATE_ATTR)
    return _UNSIZED in map(c.name_of, marks)


class Guesses:
    def __init__(self, translation: Translation, made: standins.StandIns) -> None:
        self._translation = translation
        self._any = bool(made.kinds)
        self.has_values = "value" in made.kinds.values()
        """A stand-in may be the bound of an array, or the argument of a template."""
        texts = map(translation.contents, translation.user_files.values())
        self._may_taint = self._any or any(n in text for text in texts for n in _unsized_names())
        self._known: dict[int, bool] = {}

    def __bool__(self) -> bool:
        return self._any

    def is_standin(self, declaration: Cursor) -> bool:
        if not self._any:
            return False
        return self._translation.path(c.position_of(declaration).written()[0]) == standins.PATH

    def lie_behind(self, cursor: Cursor) -> bool:
        """Whether a constant or a declaration names a stand-in, itself or through others."""
        names = descendants(cursor, _NAMES, into_lambdas=False) if self._may_taint else []
        return any(self._taints(c.referenced(name)) for name in names)

    def _taints(self, declaration: Cursor) -> bool:
        if not declaration:
            # It stands for a template's argument, whose own spelling is gone.
            return self.has_values
        if declaration.id not in self._known:
            self._known[declaration.id] = self.is_standin(declaration)
            if not c.position_of(declaration).in_system_header:
                self._known[declaration.id] = any(map(self.lie_behind, _sources(declaration)))
            elif _is_unsized(declaration):
                self._known[declaration.id] = True
        return self._known[declaration.id]


def _sources(declaration: Cursor) -> list[Cursor]:
    """What decides a declaration's value or size. An enumerator may count on from another."""
    if declaration.kind == K.ENUM_CONSTANT_DECL:
        return [c.parent_of(declaration)]
    if declaration.kind in FUNCTIONS:
        return [c.definition_of(declaration) or declaration]
    return [declaration]
