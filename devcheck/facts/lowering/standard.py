"""Lowers the standard classes that carry pointers, whose real code is far too large to read.

A smart pointer and a vector's iterator are plain pointers. A vector is a pointer and a length, and
a `std::function` is a pointer to its closure and a pointer to that closure's code.
"""

from devcheck.facts.lowering.expressions import parts_of, stripped
from devcheck.facts.lowering.forms import ITERATOR, SMART_POINTERS, Form
from devcheck.facts.lowering.objects import Objects
from devcheck.facts.lowering.scope import ANY_NUMBER, NOTHING, ZERO, block, pointer_at
from devcheck.libclang import api as c
from devcheck.libclang import implicit
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import FUNCTION_TYPES, REFERENCES, T
from devcheck.libclang.scopes import is_closure, library_name
from devcheck.libclang.tree import Node
from devcheck.model import ir
from devcheck.model.apis import SPACES

Lowered = tuple[ir.Node, bool] | None
"""A call's result and whether that is an address. Null leaves the call to the general rule."""

_HOST = ir.Const(SPACES.index("host"))
_PASS_THROUGH = frozenset("move forward move_if_noexcept as_const".split())
_THREADS = ("std::thread", "std::jthread")
_ONE = ir.Const(1)


def free_function(out: Objects, name: str, node: Node, given: list[Node]) -> Lowered:
    name, form = name.removeprefix("std::"), out.form(node)
    if name in _PASS_THROUGH and len(given) == 1:
        return out.address(given[0]), True
    if name in ("addressof", "__builtin_addressof"):
        return out.address(given[0]), False
    if name in ("__builtin_expect", "__builtin_assume_aligned", "launder", "static_pointer_cast"):
        return out.value(given[0]), False
    if name in ("make_unique", "make_shared"):
        held = out.form_of(c.type_argument(form.type, 0))
        record = implicit.record_of(held.type)
        if out.side.replaces_new or (record and implicit.methods_named(record, "operator new")):
            return None
        if held.is_array:
            count = out.written(given[0], out.value(given[0]), node)
            memory = out.new("new[]", count, out.measured(out.form_of(held.target)), out.span(node))
        else:
            memory = out.new("new", ir.Argument(_ONE), out.measured(held), out.span(node))
        keep, made = out.held(memory)
        lent = () if held.is_array else (out.address(one) for one in given)
        return block(keep, out.escape(made, *lent), made), False
    if name in ("operator==", "operator!=") and len(given) == 2:
        if all(out.form(one).sort == "pointer" for one in given):
            return ir.Binary(name[-2:], out.value(given[0]), out.value(given[1])), False
    return None


def pointer_value(out: Objects, node: Node, given: list[Node], form: Form) -> ir.Node:
    """What a constructor of a smart pointer or an iterator gives."""
    if not given:
        return ZERO
    if out.form(given[0]).library:
        is_aliasing = len(given) == 2 and out.form(given[1]).is_indexable
        return out.value(given[is_aliasing])
    return _adopt(out, node, given, form) if form.library in SMART_POINTERS else out.value(given[0])


def _adopt(out: Objects, node: Node, given: list[Node], form: Form) -> ir.Node:
    """A smart pointer takes a pointer, which its deleter will get."""
    keep, pointer = out.held(out.value(given[0]))
    at, held = out.span(node), out.form_of(c.type_argument(form.type, 0))
    if len(given) > 1:
        deleter = out.form(stripped(given[1]))
    elif form.library == "std::unique_ptr":
        deleter = out.form_of(c.type_argument(form.type, 1))
    else:
        deleter = None
    release: ir.Node = NOTHING
    if deleter is None or deleter.library == "std::default_delete":
        element = out.form_of(held.target) if held.is_array else held
        release = out.release(pointer, element._replace(library="unseen"), held.is_array, at)
    elif deleter.kind == T.RECORD:
        if len(calls := implicit.methods_named(deleter.type, "operator()")) == 1:
            this = out.address(given[1]) if len(given) > 1 else ir.Unknown("pointer")
            release = out.invoke(calls[0], this, pointer, at=at)
    elif len(given) > 1 and (deleter.kind == T.POINTER or deleter.kind in FUNCTION_TYPES):
        release = ir.Call(out.value(given[1]), (ir.Argument(pointer, at),), "other", at)
    return block(keep, ir.Later(release), pointer)


def method(
    out: Objects, name: str, node: Node, this: ir.Node, form: Form, given: list[Node]
) -> Lowered:
    if form.library in SMART_POINTERS or form.library == ITERATOR:
        return _pointer_method(out, name, node, this, form, given)
    if _is_plain_vector(out, form):
        return _vector_method(out, name, node, this, form, given)
    if form.library == "std::function" and name == "operator()":
        keep, this = out.held(this)
        parameters = c.parameter_types(c.canonical(c.type_argument(form.type, 0)))
        arguments = [out.argument(one, type) for one, type in zip(given, parameters, strict=False)]
        code, closure = pointer_at(ir.Member(this, 8, 8)), ir.Argument(pointer_at(this))
        if out.form_of(c.result_of(c.referenced(node.cursor))).kind not in REFERENCES:
            return block(
                keep, ir.Call(code, (closure, *arguments), out.form(node).sort, out.span(node))
            ), False
    return None


def construct(
    out: Objects, address: ir.Node, node: Node, form: Form, given: list[Node]
) -> ir.Node | None:
    if form.library == "std::function" and len(given) == 1:
        if body := _call_operator(out, given[0]):
            code = out.module.function_index(out.side.declarations.function(body))
            return block(
                ir.Store(address, out.address(given[0]), "pointer", 8),
                ir.Store(ir.Member(address, 8, 8), ir.FunctionAddress(code), "pointer", 8),
            )
    if form.library in _THREADS and len(given) == 1 and (body := _call_operator(out, given[0])):
        keep, closure = out.held(out.address(given[0]))
        run = ir.Later(out.invoke(body, closure, at=out.span(node)))
        return block(keep, run, out.escape(closure), out.forget(address, form))
    return _vector(out, address, node, form, given) if _is_plain_vector(out, form) else None


def _call_operator(out: Objects, node: Node) -> Cursor | None:
    """Of a lambda that is not generic."""
    closure = out.form(node)
    if closure.kind != T.RECORD or not is_closure(c.declaration_of(closure.type)):
        return None
    calls = implicit.methods_named(closure.type, "operator()")
    return calls[0] if len(calls) == 1 else None


def _pointer_method(
    out: Objects, name: str, node: Node, this: ir.Node, form: Form, given: list[Node]
) -> Lowered:
    held = out.form_of(c.type_argument(form.type, 0))
    stride = out.stride(held) if held.is_indexable else held.size
    if name in ("reset", "operator="):
        return out.store(
            this, pointer_value(out, node, given, form), form, None, next(iter(given), None)
        ), False
    if name in ("operator++", "operator--", "operator+=", "operator-="):
        step = ir.Binary("*", out.value(given[0]) if name[-1] == "=" else _ONE, ir.Const(stride))
        return ir.Update(this, name[8], step, "pointer", 8), False
    if name not in ("get", "release", "base", "operator bool") and name[8:9] not in (
        "*",
        "-",
        "[",
        "+",
    ):
        return None
    pointer = out.load(this, form)
    if name == "release":
        return out.intrinsic("__devcheck::disown", pointer), False
    if name == "operator bool":
        return ir.Binary("!=", pointer, ZERO), False
    if given:
        pointer = out.offset(
            pointer, out.value(given[0]), -stride if name == "operator-" else stride
        )
    return pointer, name in ("operator*", "operator[]")


def _is_plain_vector(out: Objects, form: Form) -> bool:
    if form.library != "std::vector" or c.bare(c.type_argument(form.type, 0)).kind == T.BOOL:
        return False
    allocator = library_name(c.declaration_of(c.type_argument(form.type, 1)))
    return allocator == "std::allocator" and not out.side.replaces_new


def storage_of(out: Objects, vector: ir.Node, form: Form, at: ir.Span | None) -> ir.Node | None:
    if not _is_plain_vector(out, form):
        return None
    unit = ir.Const(out.measured(out.form_of(c.type_argument(form.type, 0))))
    return out.intrinsic("__devcheck::vector_storage", vector, _HOST, unit, at=at)


def _vector(
    out: Objects, address: ir.Node, node: Node, form: Form, given: list[Node]
) -> ir.Node | None:
    element, at = out.form_of(c.type_argument(form.type, 0)), out.span(node)
    size: ir.Node = ZERO
    items: list[Node] = []
    filled: list[ir.Node] = []
    first = out.form(given[0]) if given else None
    if first and first.library == "std::initializer_list":
        items = parts_of(stripped(given[0]))
        size = ir.Const(len(items))
    elif first and first.sort == "integer":
        size = out.value(given[0])
    elif first and first.library == "std::vector":
        if c.is_move_constructor(c.referenced(node.cursor)):
            return None
        size = ir.Load(out.size_in(out.address(given[0])), "integer", 8)
    elif first and first.sort == "pointer":
        size = out.unknown("integer", [ir.Load(out.value(given[0]), "other", 1, at)])
    memory = pointer_at(address)
    if element.sort != "other":
        is_blank = len(given) == 0 or (len(given) == 1 and first and first.sort == "integer")
        if not items and not (is_blank and c.is_pod(element.type)):
            filled.append(out.intrinsic("__devcheck::overwrite", memory))
        for index, item in enumerate(items):
            filled.append(
                out.initialise(out.offset(memory, ir.Const(index), element.size), item, element)
            )
    return block(
        ir.Store(address, out.intrinsic("__devcheck::vector", at=at), "pointer", 8),
        ir.Store(out.size_in(address), size, "integer", 8),
        *filled,
    )


def _vector_method(
    out: Objects, name: str, node: Node, this: ir.Node, form: Form, given: list[Node]
) -> Lowered:
    element = out.form_of(c.type_argument(form.type, 0))
    if name == "size":
        return ir.Load(out.size_in(this), "integer", 8), False
    if name == "reserve":
        reserve = out.intrinsic(
            "__devcheck::reserve", storage_of(out, this, form, out.span(node)) or ZERO
        )
        return out.unknown("integer", [*map(out.value, given), reserve]), False
    if name in ("empty", "capacity", "shrink_to_fit"):
        return out.unknown("integer", map(out.value, given)), False
    is_push = name in ("push_back", "emplace_back") and len(given) == 1
    is_push = is_push and (name == "push_back" or element.sort != "record")
    is_resize = name == "resize" and (
        element.sort == "other" or (len(given) == 1 and c.is_pod(element.type))
    )
    if name in ("data", "begin", "cbegin", "front", "operator[]", "at"):
        memory = storage_of(out, this, form, out.span(node)) or ZERO
        index = out.value(given[0]) if given else ZERO
        return out.offset(memory, index, element.size), name in ("front", "operator[]", "at")
    if name in ("end", "cend", "back"):
        return out.offset(
            storage_of(out, this, form, out.span(node)) or ZERO, ANY_NUMBER, element.size
        ), name == "back"
    if is_resize:
        return ir.Store(out.size_in(this), out.value(given[0]), "integer", 8), False
    if not is_push:
        return None
    keep, this = out.held(this)
    length = out.size_in(this)
    memory = storage_of(out, this, form, out.span(node)) or ZERO
    end = out.offset(memory, ir.Load(length, "integer", 8), element.size)
    value = (
        out.typed(given[0], out.value(given[0]))
        if element.sort == "pointer"
        else out.value(given[0])
    )
    push = out.store(end, value, element, None, given[0])
    return block(keep, push, ir.Update(length, "+", _ONE, "integer", 8)), False
