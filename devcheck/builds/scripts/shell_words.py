"""Shell quoting and parameter expansion."""

import re
from collections.abc import Callable

from tree_sitter import Node

from devcheck.builds.scripts.variables import BREAK, Piece, Value, Variables, text_of
from devcheck.model.commands import is_known, is_opaque
from devcheck.model.findings import Location

_EXPANSIONS = ("simple_expansion", "expansion", "command_substitution", "arithmetic_expansion")
_PARAMETER = re.compile(r"\$\{?(\w+|[@*])(?:\[[@*]\])?(?:(:?[-=?]|%%?)([^${}`]*|.*(?=\})))?\}?")
_BRACES = re.compile(r"([^{}\0]*)(?<!\$)\{([^{}\0]*,[^{}\0]*)\}([^{}\0]*)")


class Expander:
    def __init__(
        self, text: str, variables: Variables, origin: Callable[[int, int], Location | None]
    ) -> None:
        self._text = text
        self._variables = variables
        self._origin = origin

    def source(self, node: Node) -> str:
        return self._text[node.start_byte : node.end_byte]

    def expand(self, node: Node, quoted: bool = False) -> Value:
        """A word's value, with `BREAK` wherever the shell would split it."""
        start, end = node.start_byte, node.end_byte
        if node.type in _EXPANSIONS:
            value = self._parameter(node)
            return value if quoted else tuple(map(_split_at_spaces, value))
        if node.type == "raw_string":
            return (Piece(self._text[start + 1 : end - 1], self._origin(start, end)),)
        if node.type == "string":
            return self._string(node)
        if node.type not in ("concatenation", "command_name"):
            return self._literal(start, end, r"\\\n|\\(.)")
        value = tuple(piece for child in node.children for piece in self.expand(child, quoted))
        if (
            not quoted
            and "," in self.source(node)
            and (braces := _BRACES.fullmatch(text_of(value)))
        ):
            words = (braces[1] + item + braces[3] for item in braces[2].split(","))
            return (Piece(BREAK.join(words), self._origin(start, end)),)
        return value

    def _string(self, node: Node) -> Value:
        escape = r"\\\n|\\([\"\\$`])"
        value: Value = ()
        at = node.start_byte + 1
        for child in node.named_children:
            if child.type in _EXPANSIONS:
                # tree-sitter counts the space between two expansions as part of the second.
                start = child.end_byte - len(self.source(child).lstrip())
                value += self._literal(at, start, escape) + self._parameter(child)
                at = child.end_byte
        return value + self._literal(at, node.end_byte - 1, escape)

    def _literal(self, start: int, end: int, escape: str) -> Value:
        text = re.sub(escape, r"\1", self._text[start:end])
        return (Piece(text, self._origin(start, end)),) if text else ()

    def _parameter(self, node: Node) -> Value:
        source = self.source(node).lstrip()
        if not (parameter := _PARAMETER.fullmatch(source)):
            return (Piece(f"$({source[1:-1]})" if source.startswith("`") else source),)
        name, operator, operand = parameter.groups("")
        value = self._variables.get(name)
        if operator.startswith("%"):
            is_plain = is_known(operand) and not re.search(r"[*?\[]", operand)
            if is_plain and text_of(value).endswith(operand):
                return (Piece(text_of(value).removesuffix(operand)),)
            return (Piece(source),)
        is_unset = name not in self._variables.values or not text_of(value)
        if operator.endswith(("-", "=")) and is_unset and not name.isdigit():
            # The default is what the script uses unless its caller says otherwise.
            parts = node.named_children[1:]
            value = tuple(piece for part in parts for piece in self.expand(part, quoted=True))
            if operator.endswith("="):
                self._variables.set(name, value)
        return value


def _split_at_spaces(piece: Piece) -> Piece:
    return (
        piece if is_opaque(piece.text) else Piece(re.sub(r"\s+", BREAK, piece.text), piece.origin)
    )
