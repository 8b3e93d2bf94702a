"""Tells which code rests on a stand-in, so that a guessed value never causes a finding."""

from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import FUNCTIONS, K
from devcheck.libclang.translation import Translation
from devcheck.libclang.tree import descendants
from devcheck.parse import standins

_NAMES = frozenset({K.DECL_REF_EXPR, K.MEMBER_REF_EXPR, K.TYPE_REF})
_UNSIZED = "TempStorage"
"""CUB's scratch space. The built-in declaration of it does not have the real one's size."""


class Guesses:
    def __init__(self, translation: Translation, made: standins.StandIns) -> None:
        self._translation = translation
        self._any = bool(made.kinds)
        self.has_values = "value" in made.kinds.values()
        """A stand-in may be the bound of an array, or the argument of a template."""
        texts = map(translation.contents, translation.user_files.values())
        self._may_taint = self._any or any(_UNSIZED.encode() in text for text in texts)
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
            elif c.name_of(declaration) == _UNSIZED:
                self._known[declaration.id] = True
        return self._known[declaration.id]


def _sources(declaration: Cursor) -> list[Cursor]:
    """What decides a declaration's value or size. An enumerator may count on from another."""
    if declaration.kind == K.ENUM_CONSTANT_DECL:
        return [c.parent_of(declaration)]
    if declaration.kind in FUNCTIONS:
        return [c.definition_of(declaration) or declaration]
    return [declaration]
