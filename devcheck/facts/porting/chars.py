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
    copies_of,
    operator_of,
    partner_of,
    stores,
    type_of,
    variable_of,
    written,
)
from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang.kinds import CASTS, EXPRESSIONS, FLOATS, K, T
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
            if (
                type_of(converted(node)).kind in FLOATS
                or _is_taken_abs(node)
                or _is_in_product(node)
            ):
                yield "char-number", node, ""
            # A template's test for a negative value is just as right for an unsigned type.
            elif node.user and not is_generic and self._needs_sign(node):
                if not self._allows_for_either(node, values):
                    yield "char-compared", node.user, ""
            elif self._has_negative_case(node):
                yield "char-compared", node, ""
        computed = {variable_of(node) for node in values if operator_of(node.user) in _ARITHMETIC}
        in_sums = [value for variable, value in stores(nodes) if variable in computed]
        for node in nodes:
            if node.kind == K.UNEXPOSED_EXPR and converted(node) is node:
                if type_of(node).kind in _PLAIN and (value := self._negative(written(node))):
                    user = node.parent.kind if node.parent else None
                    # A stored -1 is often only a pattern of ones, which either `char` can hold.
                    is_number = user == K.RETURN_STMT or value < -1 or self._is_sign(written(node))
                    if user not in CASTS and (is_number or written(node) in in_sums):
                        yield "char-negative", node, str(value)
            elif node.kind == K.INIT_LIST_EXPR:
                yield from self._in_braces(node)
            elif (operand := cast_operand(node)) and _reads_signed_data(node, operand):
                yield "char-data", node, ""

    def _instantiation(self, nodes: list[Node]) -> tuple[bool, bool]:
        """Whether `char` is an argument of this template, and `signed char` of another copy."""
        own, copies = copies_of(self._side, nodes[0])
        is_generic = bool(copies) and not _argument_kinds(own).isdisjoint(_PLAIN)
        return is_generic, is_generic and any(T.SCHAR in _argument_kinds(one) for one in copies)

    def _in_braces(self, braces: Node) -> Found:
        """libclang shows a list as it is written, with no conversions."""
        type = c.value_type(c.type_of(braces.cursor))
        held = [(type, leaf) for leaf in _leaves(braces)]
        if type_of(braces).kind == T.RECORD and not library_name(c.declaration_of(type)):
            fields = (c.value_type(c.type_of(field)) for field in c.fields_of(type))
            pairs = zip(fields, braces.children, strict=False)
            held = [(field, leaf) for field, value in pairs for leaf in _leaves(value)]
        for element, leaf in held:
            if element.kind in _PLAIN and (value := self._negative(written(leaf))):
                yield "char-negative", leaf, str(value)
                return

    def _is_sign(self, node: Node) -> bool:
        """As `x > 0 ? 1 : -1`."""
        arms = node.children[1:] if node.kind == K.CONDITIONAL_OPERATOR else []
        return {constant(self._side, arm) for arm in arms} == {1, -1}

    def _has_negative_case(self, node: Node) -> bool:
        if not (switch := node.user) or switch.kind != K.SWITCH_STMT:
            return False
        cases = (one for one in switch.children[-1].children if one.kind == K.CASE_STMT)
        return any(self._negative(written(case.children[0])) for case in cases)

    def _allows_for_either(self, node: Node, values: list[Node]) -> bool:
        """The function also tests the variable for a value past 127, or adds 256 to it."""
        same = [one for one in values if variable_of(one) and variable_of(one) == variable_of(node)]
        added = (partner_of(one) for one in same if operator_of(one.user) in ("+", "+="))
        if any(other and constant(self._side, other) == 256 for other in added):
            return True
        return any(map(_tells_high_bytes, map(self._results, same)))

    def _negative(self, node: Node) -> int:
        """The least negative constant among the values of a wider integer, or else 0."""
        if node.kind == K.CONDITIONAL_OPERATOR:
            return min((self._negative(written(arm)) for arm in node.children[1:]), default=0)
        is_number = bits_of(node) > 8 and operator_of(node) != "u~"
        return min(constant(self._side, node) or 0, 0) if is_number else 0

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
        return not any(map(_tells_high_bytes, others))

    def _results(self, node: Node) -> list[bool]:
        """Of the comparison with a constant that uses a node, for each value from -128 to 255."""
        compare, other = _COMPARISONS.get(operator_of(node.user)), partner_of(node)
        if not compare or not other or not node.user or type_of(other).kind in _PLAIN:
            return []
        if (limit := constant(self._side, other)) is None:
            return []
        is_left = written(node.user.children[0]) is node
        return [compare(n, limit) if is_left else compare(limit, n) for n in range(-128, 256)]


def _tells_high_bytes(results: list[bool]) -> bool:
    return len(set(results[256:])) == 1 and results[128] != results[-1]


def _leaves(node: Node) -> list[Node]:
    if node.kind != K.INIT_LIST_EXPR:
        return [node]
    return [leaf for child in node.children for leaf in _leaves(child)]


def _is_in_product(node: Node) -> bool:
    """Of two plain `char`s, as in a dot product of quantised values."""
    other = partner_of(node)
    return operator_of(node.user) == "*" and bool(other and _is_plain(other))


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
