"""Lowers OpenMP's `target` directives."""

from collections.abc import Callable, Iterator
from typing import Literal

from devcheck.facts.constructs import Construct
from devcheck.facts.device.accesses import touched_by
from devcheck.facts.items import outer_variables, resolve_item, resolve_variable
from devcheck.facts.lowering.calls import Calls
from devcheck.facts.lowering.forms import Form
from devcheck.facts.lowering.scope import ANY_NUMBER, ANYWHERE, NOTHING, block, pointer_at
from devcheck.facts.lowering.sections import lower_section
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import REFERENCES, K, T
from devcheck.libclang.scopes import is_closure
from devcheck.model import ir
from devcheck.text.lexer import IDENTIFIER
from devcheck.text.openmp import Item

_MAPPING = ("map", "has_device_addr", "firstprivate", "private", "reduction", "in_reduction")
_MOVING = ("to", "from")


def lower_directive(out: Calls, construct: Construct, body: Callable[[], ir.Node]) -> ir.Node:
    """`body` lowers the statement after the directive."""
    directive, at = construct.pragma.directive, out.module.span(construct.pragma.location)
    items = list(_items(out, construct))
    if directive.returns_to_host:
        return ir.Directive(tuple(items), body(), "either", at)
    if directive.is_a("target", "data"):
        outer = dict(out.bound)
        shadows = list(_device_addresses(out, construct, at))
        inner = body()
        out.bound = {
            key: value for key, value in out.bound.items() if key not in out.shadowed
        } | outer
        return block(ir.Directive(tuple(items), NOTHING, "host", at), *shadows, inner)
    if not directive.is_region or not construct.statement:
        return block(ir.Directive(tuple(items), NOTHING, "host", at), body())
    pointers = []
    listed = {item.variable for item in directive.items("map")}
    for variable, _ in outer_variables(
        out.side, construct.statement, touched_by(construct.statement)
    ):
        address, form = _variable(out, variable.cursor)
        if variable.cursor.kind == K.FIELD_DECL:
            items.append(ir.Mapped(out.this, "this"))
        elif variable.name not in listed and form.sort == "record" and not form.is_array:
            items.append(ir.Mapped(address, _clause(out, "implicit", form)))
        else:
            items.append(ir.Mapped(address, "listed" if variable.name in listed else "use"))
        items += _captured(out, address, form)
        if form.is_indexable and form.sort == "pointer":
            pointers.append((variable.name, out.load(address, form)))
    side: Literal["device", "either"] = "either" if _may_stay(construct) else "device"
    return ir.Directive(tuple(items), body(), side, at, tuple(pointers))


def _captured(out: Calls, address: ir.Node, form: Form) -> Iterator[ir.Mapped]:
    """OpenMP maps `this`, and what else a lambda in the region captures by reference."""
    if form.kind == T.RECORD and is_closure(closure := c.declaration_of(form.type)):
        for field in c.fields_of(form.type):
            if out.module.types.captures.describe(closure, field)[1]:
                place = ir.Member(address, c.field_offset(field) // 8, 8)
                yield ir.Mapped(ir.Load(place, "pointer", 8), "use")


def _may_stay(construct: Construct) -> bool:
    """A condition, or a device number, may keep the region on the host."""
    directive = construct.pragma.directive
    devices = " ".join(directive.arguments("device"))
    return (
        bool(directive.arguments("if"))
        or "omp_get_initial_device" in devices
        or "omp_initial_device" in devices
    )


def _variable(out: Calls, cursor: Cursor) -> tuple[ir.Node, Form]:
    if cursor.kind != K.FIELD_DECL:
        return out.variable(cursor)
    form = out.form_of(c.type_of(cursor))
    address = out.member(out.this, out.owner, cursor) if out.owner else ANYWHERE
    return (
        (out.load(address, form), out.form_of(form.target))
        if form.kind in REFERENCES
        else (address, form)
    )


def _clause(out: Calls, clause: str, form: Form) -> str:
    record = c.value_type(form.type)
    if record.kind == T.RECORD and any(
        p.directive.is_a("declare", "mapper") for p in out.side.pragmas
    ):
        return "mapper"
    return clause


def _items(out: Calls, construct: Construct) -> Iterator[ir.Mapped]:
    directive = construct.pragma.directive
    for clause, modifiers, item in directive.clause_items(*_MAPPING, *_MOVING):
        yield from _item(out, construct, item, "present" if "present" in modifiers else clause)
    # A cast or a call may lead anywhere from the variables in it.
    for text in directive.arguments(*_MAPPING, *_MOVING):
        if "(" in text.rpartition("):")[2].partition("[")[0] or ")[" in text:
            for name in IDENTIFIER.findall(text):
                if variable := resolve_variable(out.side, construct, name):
                    yield ir.Mapped(_variable(out, variable)[0], "mapper")


def _item(out: Calls, construct: Construct, item: Item, clause: str) -> Iterator[ir.Mapped]:
    if not (found := resolve_item(out.side, construct, item)):
        variable = resolve_variable(out.side, construct, item.variable)
        yield ir.Mapped(_variable(out, variable)[0] if variable else ANYWHERE, "mapper")
        return
    address, form = out.variable(found.variable) if found.variable else (out.this, None)
    section = None
    for step in found.steps:
        before = out.form_of(step.before)
        record = c.bare(before.target) if before.is_indexable else before.type
        if form and form.sort == "pointer":
            address = out.load(address, form)
        if step.field:
            # The device gets the object that holds a member, or as much of it as is needed.
            yield ir.Mapped(address, "holder")
            address, form = (
                out.member(address, record, step.field),
                out.form_of(c.type_of(step.field)),
            )
            if form.kind in REFERENCES:
                address, form = out.load(address, form), out.form_of(form.target)
        else:
            first: ir.Node = ANY_NUMBER
            # After another subscript it may be one row of several.
            if out.stride(before) and [s for s in found.steps if not s.field] == found.steps[-1:]:
                first, section = lower_section(out, construct, item, out.stride(before))
            address, form = out.offset(address, first, out.stride(before)), out.form_of(record)
    if section:
        address = ir.Typed(address, out.module.types.measure(found.type))
    yield ir.Mapped(address, _clause(out, clause, out.form_of(found.type)), section)


def _device_addresses(out: Calls, construct: Construct, at: ir.Span) -> Iterator[ir.Node]:
    """Inside `use_device_ptr` and `use_device_addr`, a name stands for the device's copy."""
    directive = construct.pragma.directive
    for clause, _, item in directive.clause_items("use_device_ptr", "use_device_addr"):
        variable = resolve_variable(out.side, construct, item.variable)
        if not variable or variable.kind == K.FIELD_DECL or set(item.steps) - {"[]"}:
            out.untracked |= dict.fromkeys((item.variable, *item.steps), 0)
            continue
        _, form = out.variable(variable)
        is_pointer = form.sort == "pointer" and (clause == "use_device_ptr" or bool(item.steps))
        is_sure = not directive.arguments("if") and (is_pointer or form.sort != "pointer")
        memory = out.intrinsic("__devcheck::device_copy", at=at) if is_sure else ANYWHERE
        local = out.temporary()
        yield ir.Store(local, memory, "pointer", 8)
        out.shadowed.add(variable.id)
        out.bound[variable.id] = (local if is_pointer else pointer_at(local)), form
