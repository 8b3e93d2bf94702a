"""Lowers what gives bytes a type: `sizeof`, a library's type tags, and casts of pointers."""

import re

from devcheck.facts.lowering.forms import Form
from devcheck.facts.lowering.scope import Scope
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import EXPRESSIONS, FLOATS, INTEGERS, K, T
from devcheck.libclang.tree import Node, unwrap
from devcheck.model import ir
from devcheck.model.library_apis import LONG_TAGS, TAGS
from devcheck.model.types import CONTAINERS

# libclang gives `sizeof` and `alignof` one kind, and shows no operand that is a built-in type.
_SIZEOF = re.compile(r"sizeof\b\s*(?:\((?:[^()]|\([^()]*\))*\)|[*\w]+)?")


def sizeof(out: Scope, node: Node, size: int) -> ir.Const:
    """The size of a byte scales nothing, so it is a plain number."""
    if size <= 1 or not out.span(node):
        return ir.Const(size)
    if not (text := _SIZEOF.match(out.side.translation.text_from(c.position_of(node.cursor), 1))):
        return ir.Const(size)
    at, parts = out.side.translation.locate(c.extent_of(node.cursor)), c.children(node.cursor)
    form = out.form_of(c.type_of(parts[-1])) if parts else None
    if form:
        out.module.note_size(form)
    if form and parts[-1].kind in EXPRESSIONS and _is_address(out, parts[-1], form):
        factor = ir.Sizeof(size, text[0], at, "pointer")
    elif form and form.library in CONTAINERS and parts[-1].kind in EXPRESSIONS:
        factor = ir.Sizeof(size, text[0], at, "container")
    elif not form or (form.size == size and (form.kind in INTEGERS or form.kind in FLOATS)):
        factor = ir.Sizeof(size, text[0], at, "other" if "[" in text[0] and not form else "scalar")
    else:
        factor = ir.Sizeof(size, text[0], at, "other")
    return ir.Const(size, (factor,))


def _is_address(out: Scope, operand: Cursor, form: Form) -> bool:
    """A parameter that is declared as an array is a pointer too."""
    if form.is_array and (name := unwrap(operand)).kind == K.DECL_REF_EXPR:
        return out.kept_form(c.referenced(name)).sort == "pointer"
    return form.kind == T.POINTER


def enumerator(out: Scope, declaration: Cursor, value: int) -> ir.Const:
    name = c.name_of(declaration)
    if name not in TAGS or not c.position_of(declaration).in_system_header:
        return ir.Const(value)
    is_short = name in LONG_TAGS and "windows" in out.side.invocation.target.host.triple
    return ir.Const(value, (), "MPI_INT" if is_short else name)


def cast(out: Scope, node: Node, pointer: ir.Node, source: Form, target: Form) -> ir.Node:
    """`source` and `target` are what the pointer points at, before and after."""
    if source.type.id == target.type.id:
        return pointer
    is_plain = target.size and (target.kind != T.RECORD or c.is_pod(target.type) or target.library)
    if not is_plain or out.is_library:
        return ir.Cast(pointer, None, 1, None) if source.kind != T.RECORD else pointer
    # An alias may lower the alignment, and only the type as written keeps that.
    written = c.pointee_of(c.type_of(node.cursor))
    alignment = c.alignment_of(target.type if written.kind == T.INVALID else written)
    type = out.module.types.measure(target.type)
    return ir.Cast(pointer, type, max(alignment, 1), out.span(node))


def narrowed(value: ir.Node, target: Form) -> ir.Node:
    """An index that is kept in a byte or two wraps round, where wider ones are taken not to."""
    return ir.Binary("%", value, ir.Const(1 << 8 * target.size))
