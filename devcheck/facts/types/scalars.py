"""Recognises the scalar types that some devices lack, and the places where code uses one."""

from collections.abc import Iterator

from devcheck.libclang import api as c
from devcheck.libclang.api import Type
from devcheck.libclang.kinds import CASTS, EXPRESSIONS, REFERENCES, VECTORS, K, T
from devcheck.libclang.scopes import library_name
from devcheck.libclang.tree import Node, unwrap

_NAMES = {
    T.LONG_DOUBLE: "long double",
    T.FLOAT128: "__float128",
    T.IBM128: "__ibm128",
    T.INT128: "__int128",
    T.UINT128: "__int128",
}
# The built-in headers give GCC's names for these as aliases, which only the spelling keeps apart.
_ALIASES = {"__float80": "__float80", "_Float128": "__float128"}
_BRACES = (K.INIT_LIST_EXPR, K.CXX_PAREN_LIST_INIT_EXPR)


def scalar_in(type: Type) -> str | None:
    """The scalar of a value: itself, or that of a complex number or a vector."""
    type = c.bare(type)
    if type.kind in VECTORS:
        type = c.bare(c.element_of(type))
    elif type.kind == T.ATOMIC:
        type = c.bare(c.atomic_value_of(type))
    elif type.kind == T.RECORD and _is_complex(c.declaration_of(type)):
        type = c.bare(c.type_argument(type, 0))
    return _NAMES.get(type.kind)


def _is_complex(record: c.Cursor) -> bool:
    return c.name_of(record) == "complex" and library_name(record) is not None


def scalar_of(node: Node) -> str | None:
    type = c.type_of(node.cursor)
    if node.kind == K.INIT_LIST_EXPR and c.bare(type).kind == T.RECORD:
        given = c.fields_of(c.bare(type))[: len(node.children)]
        return next(filter(None, (scalar_in(c.type_of(field)) for field in given)), None)
    if node.kind in EXPRESSIONS or node.kind == K.PARM_DECL:
        return scalar_in(type)
    is_object = node.kind == K.VAR_DECL and c.bare(type).kind not in REFERENCES
    return scalar_in(c.value_type(type)) if is_object else None


def spelled_scalar(node: Node) -> str | None:
    """The scalar under the name that the source gave it."""
    type = c.type_of(node.cursor)
    while (alias := c.declaration_of(type)).kind in (K.TYPEDEF_DECL, K.TYPE_ALIAS_DECL):
        if name := _ALIASES.get(library_name(alias) or ""):
            return name
        type = c.underlying_of(alias)
    return scalar_of(node)


def is_folded(node: Node) -> bool:
    """The compiler reduces this wide constant to a narrower one, or only gives it a name.

    Evaluation ignores side effects and folds the `0.1L` of `x += 0.1L` too, so what counts is
    whether the narrower expression around the constant folds.
    """
    if node.kind not in EXPRESSIONS:
        is_const = c.is_const(c.canonical(c.type_of(node.cursor)))
        return bool(is_const) and node.kind == K.VAR_DECL and c.evaluate(node.cursor) is not None
    parent = node.parent
    if parent is None or parent.kind not in EXPRESSIONS or scalar_of(parent):
        return False
    if parent.kind in _BRACES:
        narrows = not _holds_scalar(c.type_of(parent.cursor))
        return narrows and c.evaluate(node.cursor) is not None
    return c.evaluate(parent.cursor) is not None


def is_constant_object(node: Node) -> bool:
    """An object that the compiler builds, as for `constexpr Q q = 2.0_m`.

    A variable may hold a wide value, which counts where code computes with it.
    """
    if node.kind == K.VAR_DECL:
        declaration = node.cursor
        is_candidate = bool(c.is_const(c.canonical(c.type_of(declaration))))
    elif node.kind == K.CALL_EXPR and _takes_wide_literal(node):
        declaration = c.referenced(node.cursor)
        is_candidate = all(map(_is_constant, c.arguments_of(node.cursor)))
    else:
        return False
    if not is_candidate or (node.kind != K.VAR_DECL and _holds_scalar(c.type_of(node.cursor))):
        return False
    return not {"constexpr", "consteval"}.isdisjoint(c.heading_of(declaration).split())


def _takes_wide_literal(call: Node) -> bool:
    """Itself, or through one more call, as a conversion from `1.5s` does."""
    inner = (unwrap(child.cursor) for child in call.children)
    calls = (one for one in inner if one.kind == K.CALL_EXPR and 'operator""' in c.name_of(one))
    return any(map(scalar_of, call.children)) or any(calls)


def _is_constant(value: c.Cursor) -> bool:
    if c.evaluate(value) is not None:
        return True
    call = unwrap(value)
    is_literal = call.kind == K.CALL_EXPR and 'operator""' in c.name_of(call)
    return is_literal and "constexpr" in c.heading_of(c.referenced(call)).split()


def _holds_scalar(type: Type) -> bool:
    type = c.value_type(type)
    fields = c.fields_of(type) if type.kind == T.RECORD else []
    return bool(scalar_in(type)) or any(_holds_scalar(c.type_of(field)) for field in fields)


def is_untouched(node: Node) -> bool:
    """The expression only names an object, to take its address or to discard it."""
    user = node.user
    if user is None:
        return False
    if user.kind == K.UNARY_OPERATOR:
        return c.unary_operator(user.cursor) == c.ADDRESS_OF
    if user.kind in CASTS:
        return node.kind == K.DECL_REF_EXPR and c.type_of(user.cursor).kind == T.VOID
    is_lvalue = node.kind in (K.DECL_REF_EXPR, K.MEMBER_REF_EXPR, K.ARRAY_SUBSCRIPT_EXPR)
    binds = user.kind == K.VAR_DECL and c.bare(c.type_of(user.cursor)).kind in REFERENCES
    return binds and is_lvalue


def origins(top: Node) -> Iterator[Node]:
    """Where the wide type enters an expression. Operands that it only promoted are no origin."""
    pending = [top]
    while pending:
        node = pending.pop()
        wide = [child for child in node.children if scalar_of(child)]
        is_source = node.kind == K.CALL_EXPR or node.kind in CASTS or node.kind not in EXPRESSIONS
        if is_source or not wide:
            if node.kind != K.UNEXPOSED_EXPR or node is top:
                yield node
        pending += reversed(wide)


def action(node: Node) -> str:
    """What a node does with its wide type, for a message."""
    if node.kind == K.PARM_DECL:
        return "takes a parameter of type"
    if node.kind == K.VAR_DECL:
        return "declares a variable of type"
    user = node.user
    if user and user.kind == K.CALL_EXPR:
        return "passes a value of type"
    if user and user.kind == K.RETURN_STMT and not scalar_of(user):
        return "computes its result in"
    if node.kind == K.CALL_EXPR:
        return "calls a function that returns"
    assigns = node.kind == K.BINARY_OPERATOR and c.binary_operator(node.cursor) == c.ASSIGN
    if assigns or node.kind == K.INIT_LIST_EXPR:
        return "stores a value of type"
    return "converts to" if node.kind in CASTS else "computes with"
