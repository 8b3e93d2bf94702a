"""The inline assembly and the built-in functions that only some devices have."""

import re

from devcheck.facts.porting.expressions import Found
from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang.kinds import FUNCTIONS, K
from devcheck.libclang.tree import Node
from devcheck.model.features import feature_of

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/|^\s*[;#][^\n]*", re.DOTALL | re.MULTILINE)
_START = r"(?:^|[;{}\n:])\s*"
# PTX gives nearly every instruction a suffix. AMD's have the name of their unit as a prefix.
_PTX = re.compile(
    rf"{_START}(?:@!?[%\w]+\s+)?([a-z][a-z\d]*(?:\.[\w:]+)+|(?:trap|exit|brkpt)(?=\s*;))"
)
_GCN = re.compile(rf"{_START}((?:[sv]|ds|flat|global|buffer|scratch|image)_[a-z]\w+)")


def assembly(nodes: list[Node]) -> Found:
    for node in (node for node in nodes if node.kind == K.ASM_STMT):
        text = _COMMENT.sub("", c.assembly_of(node.cursor))
        if found := _GCN.search(text):
            yield "gcn", node, found[1]
        elif found := _PTX.search(text):
            yield "ptx", node, found[1]


class Features:
    def __init__(self, side: Side) -> None:
        self._side = side

    def __call__(self, nodes: list[Node]) -> Found:
        for node in (node for node in nodes if node.kind == K.CALL_EXPR):
            if (callee := c.referenced(node.cursor)).kind in FUNCTIONS:
                if name := self._side.declarations.function(callee).library_name:
                    if feature := feature_of(name, _operand(callee)):
                        yield "feature", node, feature.title


def _operand(function: c.Cursor) -> str:
    """The type that it works on. That of an atomic is the type of its last value."""
    types = [c.value_type(type) for type in c.parameter_types(c.type_of(function))]
    return c.spelling_of(types[-1]) if types else ""
