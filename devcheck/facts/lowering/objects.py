"""Lowers the making of objects: constructors, braces, closures, `new` and `delete`."""

import re
from abc import abstractmethod
from collections.abc import Iterator

from devcheck.facts.lowering.expressions import TRANSPARENT, Expressions, parts_of, stripped
from devcheck.facts.lowering.forms import Form
from devcheck.facts.lowering.scope import ANY_NUMBER, ANYWHERE, NOTHING, ZERO, block
from devcheck.libclang import api as c
from devcheck.libclang import implicit
from devcheck.libclang.api import Cursor, Type
from devcheck.libclang.kinds import CASTS, REFERENCES, VARIABLES, K, T
from devcheck.libclang.tree import Node, descendants, grow
from devcheck.model import ir

_WRAPPERS = TRANSPARENT | CASTS | {K.COMPOUND_LITERAL_EXPR}
_VARIABLE_NAMES = frozenset({K.DECL_REF_EXPR, K.VARIABLE_REF})
_MOST_ITEMS = 64
# libclang does not say which operand of a `new` is which, or whether `delete` has brackets.
_NEW = re.compile(r"(?:::\s*)?new\s*(?P<placed>\()?")
_NEW_ARRAY = re.compile(r"(?:::\s*)?new\b\s*(?:\((?:[^()]|\([^()]*\))*\))?[^;({\[]*\[")
_DELETE_ARRAY = re.compile(r"(?:::\s*)?delete\s*\[")


class Objects(Expressions):
    @abstractmethod
    def construct(self, address: ir.Node, node: Node, form: Form) -> ir.Node:
        """A constructor's call."""

    def initialise(self, address: ir.Node, node: Node, form: Form) -> ir.Node:
        if form.kind in REFERENCES:
            return self.store(address, self.address(node), form, None, node)
        inner = node
        while inner.kind in _WRAPPERS and len(parts := parts_of(inner)) == 1:
            if self.form(parts[0]).type.id != form.type.id:
                break
            inner = parts[0]
        if inner.kind == K.INIT_LIST_EXPR:
            return self._braces(address, inner, form)
        if inner.kind == K.LAMBDA_EXPR:
            return self._closure(address, inner, form)
        if form.is_array and form.sort == "record":
            is_blank = inner.kind == K.CALL_EXPR and not parts_of(inner) and c.is_pod(form.type)
            return NOTHING if is_blank else self.forget(address, form)
        if form.sort == "record" and self.form(inner).type.id != form.type.id:
            # libclang shows braces as written, without the conversions of their items.
            return block(self.escape(self.address(node)), self.forget(address, form))
        if form.sort == "record" and inner.kind == K.CALL_EXPR:
            if c.referenced(inner.cursor).kind == K.CONSTRUCTOR:
                return self.construct(address, inner, form)
        value = self.value(node)
        if form.kind == T.POINTER and c.bare(form.target).kind == T.VOID:
            value = self.typed(node, value)
        elif form.sort != self.form(node).sort and not form.is_indexable and form.kind != T.BOOL:
            value = (
                value
                if "other" not in (form.sort, self.form(node).sort)
                else self.unknown(form.sort, [value])
            )
        return self.store(address, value, form, None, node)

    def forget(self, address: ir.Node, form: Form) -> ir.Node:
        return ir.Store(address, ir.Unknown("record"), "record", form.size)

    def default_initialise(self, address: ir.Node, type: Type) -> ir.Node:
        """What happens to a member or a base that nothing initialises."""
        form = self.form_of(type)
        if (record := implicit.record_of(type)) is None or c.is_pod(record):
            return NOTHING
        if form.sort == "pointer":
            return ir.Store(address, ZERO, "pointer", form.size)
        found = implicit.default_constructors(record)
        if len(found) != 1 or form.is_array or c.arguments_of(found[0]):
            return self.forget(address, form)
        return block(
            self.forget(address, form) if form.library else NOTHING, self.invoke(found[0], address)
        )

    def default_member(self, address: ir.Node, field: Cursor) -> ir.Node | None:
        form = self.form_of(c.type_of(field))
        value = implicit.default_value(field)
        if value and (not form.is_array or value.kind == K.INIT_LIST_EXPR):
            return self.initialise(address, grow(value), form)
        return None

    def destroy(self, address: ir.Node, type: Type) -> ir.Node:
        """Calls the destructor that the project wrote for a class."""
        form = self.form_of(type)
        if form.kind != T.RECORD or form.library or c.is_pod(form.type):
            return NOTHING
        own = (
            m for m in c.methods_of(form.type) if m.kind == K.DESTRUCTOR and not c.is_defaulted(m)
        )
        return next((self.invoke(method, address) for method in own), NOTHING)

    def invoke(self, method: Cursor, *values: ir.Node, at: ir.Span | None = None) -> ir.Node:
        index = self.module.function_index(self.side.declarations.function(method))
        arguments = tuple(ir.Argument(value, at) for value in values)
        return ir.Call(ir.FunctionAddress(index), arguments, "pointer", at)

    def _braces(self, address: ir.Node, node: Node, form: Form) -> ir.Node:
        items = parts_of(node)
        if form.sort != "record":
            return (
                self.initialise(address, items[0], form)
                if items
                else self.store(address, ZERO, form, None, None)
            )
        if form.is_array and self.form_of(c.value_type(form.type)).sort == "other":
            return self.unknown("other", map(self.value, items[:_MOST_ITEMS]))
        steps = list(
            self._elements(address, items, form)
            if form.is_array
            else self._fields(address, items, form)
        )
        if None in steps:
            given = (
                self.address(item)
                for item in items[:_MOST_ITEMS]
                if self.form(item).sort != "other"
            )
            return block(self.escape(*given), self.forget(address, form))
        return block(ir.Store(address, ZERO, "record", form.size), *filter(None, steps))

    def _elements(
        self, address: ir.Node, items: list[Node], form: Form
    ) -> Iterator[ir.Node | None]:
        """Null stands for an item whose place is not certain."""
        element = self.form_of(form.target)
        if len(items) > _MOST_ITEMS:
            yield None
            return
        for index, item in enumerate(items):
            is_whole = self._fills(item, element)
            yield (
                self.initialise(self.offset(address, ir.Const(index), element.size), item, element)
                if is_whole
                else None
            )

    def _fields(self, address: ir.Node, items: list[Node], form: Form) -> Iterator[ir.Node | None]:
        fields = c.fields_of(form.type)
        if c.bases_of(form.type):
            yield None
            return
        if len(fields) == 1 and (only := self.form_of(c.type_of(fields[0]))).is_array:
            if items and not self._fills(items[0], only):
                yield from self._elements(address, items, only)
                return
        given: dict[int, Node] = {}
        at = 0
        for item in items:
            if item.kind == K.UNEXPOSED_EXPR and self.form(item).kind == T.VOID:
                named = c.referenced(item.children[0].cursor).id if len(item.children) == 2 else 0
                at = next((n for n, field in enumerate(fields) if field.id == named), len(fields))
                item = item.children[-1] if item.children else item
            if at >= len(fields) or not self._fills(item, self.form_of(c.type_of(fields[at]))):
                yield None
                return
            given[at], at = item, at + 1
        for index, field in enumerate(fields):
            member = self.member(address, form.type, field)
            if index in given:
                yield self.initialise(member, given[index], self.form_of(c.type_of(field)))
            else:
                yield self.default_member(member, field) or self.default_initialise(
                    member, c.type_of(field)
                )

    def _fills(self, item: Node, form: Form) -> bool:
        """The item is neither a designator nor the first of several whose braces were left out."""
        given = self.form(item)
        if item.kind == K.INIT_LIST_EXPR:
            return True
        if form.sort == "record":
            return (
                given.type.id == form.type.id
                or (form.is_array and item.kind == K.STRING_LITERAL)
                or bool(form.library and not c.is_pod(form.type))
            )
        return given.kind != T.VOID

    def _closure(self, address: ir.Node, node: Node, form: Form) -> ir.Node:
        """libclang shows no capture's initialiser, so fields are matched to variables by name."""
        closure, start = c.declaration_of(form.type), c.extent_of(node.cursor).start
        fields = [f for f in c.fields_of(form.type) if self.form_of(c.type_of(f)).sort != "other"]
        outer: dict[str, dict[int, Cursor]] = {}
        for use in descendants(node.cursor, _VARIABLE_NAMES, into_lambdas=True) if fields else ():
            if (variable := c.referenced(use)).kind in VARIABLES:
                is_listed = use.kind == K.VARIABLE_REF and c.name_of(use) not in outer
                if is_listed or c.position_of(variable).precedes(start):
                    outer.setdefault(c.name_of(use), {})[variable.id] = variable
        steps, at = [self.forget(address, form)], self.span(node)
        for field in fields:
            name, _ = self.module.types.captures.describe(closure, field)
            held, place = self.form_of(c.type_of(field)), self.module.member(form.type, field)
            variables = list(outer.get(name, {}).values())
            if not place or (len(variables) != 1 and name not in ("this", "*this")):
                steps.append(self.escape(*(self.variable(variable)[0] for variable in variables)))
                continue
            member = ir.Member(address, place[0], place[1])
            if name in ("this", "*this"):
                value = self.this if name == "this" else self.load(self.this, held)
            elif start.precedes(c.position_of(variables[0])):
                own = c.initializer_of(variables[0])
                steps += [self.initialise(member, grow(own), held)] if own else []
                continue
            else:
                source, kept = self.variable(variables[0])
                value = source if held.kind in REFERENCES else ir.Load(source, kept.sort, kept.size)
                held = held if held.kind in REFERENCES else kept
            # What a reference leads to is not handed over here.
            is_copy = held.sort == "pointer" and held.kind not in REFERENCES
            steps.append(
                ir.Store(member, value, held.sort, held.size, None, at if is_copy else None)
            )
        return block(*steps)

    def allocation(self, node: Node) -> ir.Node:
        text = self.side.translation.text_from(c.position_of(node.cursor))
        return self._new(node, text) if node.kind == K.CXX_NEW_EXPR else self._delete(node, text)

    def _own_operator(self, form: Form, name: str) -> list[Cursor]:
        record = implicit.record_of(form.type)
        return implicit.methods_named(record, name, f"{name}[]") if record else []

    def _new(self, node: Node, text: str) -> ir.Node:
        parts, form, at = parts_of(node), self.form_of(self.form(node).target), self.span(node)
        if not (head := _NEW.match(text)):
            return self._unseen(node, "pointer")
        place = parts.pop(0) if head["placed"] and parts else None
        if place and self.form(place).library == "std::nothrow_t":
            place = None
        count = parts.pop(0) if parts and _NEW_ARRAY.match(text) else None
        size: ir.Node = ir.Const(form.size) if form.size else ANY_NUMBER
        length = self.written(count, self.value(count), node) if count else ir.Argument(ir.Const(1))
        size = ir.Binary("*", length.value, size)
        own = self._own_operator(form, "operator new")
        own = [one for one in own if c.name_of(one).endswith("[]") == bool(count)] or own
        if place:
            is_given = self.form(place).is_indexable and not own
            memory = self.value(place) if is_given else self.unknown("pointer", [self.value(place)])
        elif len(own) == 1:
            memory = self.invoke(own[0], size, at=at)
        elif own or self.side.replaces_new:
            memory = self.unknown("pointer", [size])
        else:
            memory = self.new("new[]" if count else "new", length, self.measured(form), at)
        keep, pointer = self.held(memory)
        steps = [keep]
        if count and (parts or not c.is_pod(form.type)):
            steps.append(self.intrinsic("__devcheck::overwrite", pointer))
        elif parts:
            steps.append(self.initialise(pointer, parts[-1], form))
        if not count and (place or own) and form.kind == T.RECORD and not c.is_pod(form.type):
            if self.module.types.table[
                index := self.module.types.measure(form.type)
            ].is_polymorphic:
                steps.append(self.intrinsic("__devcheck::vtable", ir.Typed(pointer, index), at=at))
        return block(*steps, pointer)

    def _delete(self, node: Node, text: str) -> ir.Node:
        if not (parts := parts_of(node)):
            return ANYWHERE
        form = self.form_of(self.form(stripped(parts[0], TRANSPARENT)).target)
        return self.release(
            self.value(parts[0]), form, bool(_DELETE_ARRAY.match(text)), self.span(node)
        )

    def release(self, value: ir.Node, form: Form, is_array: bool, at: ir.Span | None) -> ir.Node:
        keep, pointer = self.held(value)
        destroy = NOTHING if is_array else self.destroy(pointer, form.type)
        if self.side.replaces_new or self._own_operator(form, "operator delete"):
            return block(keep, destroy)
        return block(
            keep, destroy, self.intrinsic("delete[]" if is_array else "delete", pointer, at=at)
        )
