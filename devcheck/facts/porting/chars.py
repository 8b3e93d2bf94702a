"""Where code takes plain `char` to be signed."""

import operator
from collections.abc import Callable

from devcheck.facts.porting.expressions import (
    WRAPPERS,
    Found,
    bits_of,
    cast_operand,
    constant,
    converted,
    operator_of,
    partner_of,
    stores,
    type_of,
    variable_of,
    written,
)
from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang.kinds import CASTS, EXPRESSIONS, FLOATS, FUNCTIONS, K, T
from devcheck.libclang.scopes import library_name
from devcheck.libclang.tree import Node

_PLAIN = (T.CHAR_S, T.CHAR_U)
_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_ARITHMETIC = ("+", "-", "*", "/", "+=", "-=", "*=", "/=")


def _is_plain(node: Node) -> bool:
    if node.kind in WRAPPERS or node.kind not in EXPRESSIONS or type_of(node).kind not in _PLAIN:
        return False
    # CUDA's `char4` has signed lanes, whatever the built-in one has.
    return node.kind != K.MEMBER_REF_EXPR or not library_name(c.referenced(node.cursor))


class Chars:
    def __init__(self, side: Side) -> None:
        self._side = side

    def __call__(self, nodes: list[Node]) -> Found:
        values = [node for node in nodes if _is_plain(node)]
        is_generic, has_signed_twin = self._instantiation(nodes) if values else (False, False)
        for node in () if has_signed_twin else values:
            if constant(self._side, node) is not None:
                continue
            if type_of(converted(node)).kind in FLOATS or _is_taken_abs(node):
                yield "char-number", node, ""
            # A template's test for a negative value is just as right for an unsigned type.
            elif node.user and not is_generic and self._needs_sign(node):
                yield "char-compared", node.user, ""
        computed = {variable_of(node) for node in values if operator_of(node.user) in _ARITHMETIC}
        in_sums = [value for variable, value in stores(nodes) if variable in computed]
        for node in nodes:
            if node.kind == K.UNEXPOSED_EXPR and converted(node) is node:
                if type_of(node).kind in _PLAIN and (value := self._negative(written(node))):
                    user = node.parent.kind if node.parent else None
                    # A stored -1 is often only a pattern of ones, which either `char` can hold.
                    is_number = user in (K.INIT_LIST_EXPR, K.RETURN_STMT) or value < -1
                    if user not in CASTS and (is_number or written(node) in in_sums):
                        yield "char-negative", node, str(value)
            elif (operand := cast_operand(node)) and _reads_signed_data(node, operand):
                yield "char-data", node, ""

    def _instantiation(self, nodes: list[Node]) -> tuple[bool, bool]:
        """Whether `char` is an argument of this template, and `signed char` of another copy."""
        root = nodes[0]
        while root.parent:
            root = root.parent
        if root.kind not in FUNCTIONS or not (pattern := c.template_of(root.cursor)):
            return False, False
        copies = self._side.declarations.by_name.get(c.name_of(root.cursor), [])
        theirs = (_argument_kinds(one.cursor) for one in copies if one.pattern.id == pattern.id)
        is_generic = not _argument_kinds(root.cursor).isdisjoint(_PLAIN)
        return is_generic, is_generic and any(T.SCHAR in kinds for kinds in theirs)

    def _negative(self, node: Node) -> int:
        """The least negative constant among the values of a wider integer, or else 0."""
        if node.kind == K.CONDITIONAL_OPERATOR:
            return min((self._negative(written(arm)) for arm in node.children[1:]), default=0)
        return min(constant(self._side, node) or 0, 0) if bits_of(node) > 8 else 0

    def _needs_sign(self, node: Node) -> bool:
        """It is compared in a way that only a negative value can tell from a constant result."""
        if not (results := self._results(node)) or not (test := node.user):
            return False
        unsigned = set(results[128:])
        if len(unsigned) > 1 or set(results[:128]) == unsigned:
            return False
        # `c < 0 || c > 127` is the portable way to ask for a byte beyond ASCII.
        whole = converted(test)
        while whole.user and operator_of(whole.user) in ("&&", "||"):
            whole = whole.user
        others = (self._results(part) for part in whole.walk() if _is_plain(part))
        return not any(len(set(found[256:])) == 1 and found[128] != found[-1] for found in others)

    def _results(self, node: Node) -> list[bool]:
        """Of the comparison with a constant that uses a node, for each value from -128 to 255."""
        compare, other = _COMPARISONS.get(operator_of(node.user)), partner_of(node)
        if not compare or not other or not node.user or type_of(other).kind in _PLAIN:
            return []
        if (limit := constant(self._side, other)) is None:
            return []
        is_left = written(node.user.children[0]) is node
        return [compare(n, limit) if is_left else compare(limit, n) for n in range(-128, 256)]


def _argument_kinds(function: c.Cursor) -> set[int]:
    arguments = (
        *c.template_arguments(function),
        *c.type_arguments(c.type_of(c.parent_of(function))),
    )
    return {c.bare(one).kind for one in arguments if isinstance(one, c.Type)}


def _is_taken_abs(node: Node) -> bool:
    user = node.user
    if not user or user.kind != K.CALL_EXPR:
        return False
    return library_name(c.referenced(user.cursor)) in ("abs", "std::abs")


def _reads_signed_data(cast: Node, operand: Node) -> bool:
    """`((char *)p)[i]` of signed bytes, in arithmetic. As a byte address it would be harmless."""
    to, source = (c.bare(c.pointee_of(type_of(node))).kind for node in (cast, operand))
    element = cast.user
    if to not in _PLAIN or source != T.SCHAR or not element:
        return False
    is_read = element.kind == K.ARRAY_SUBSCRIPT_EXPR or operator_of(element) == "u*"
    return is_read and bits_of(converted(element)) > 8 and operator_of(element.user) != "&"
