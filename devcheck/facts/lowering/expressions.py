"""Lowers expressions, to their values or to their addresses.

libclang does not say which implicit conversion a node is, so the user of an expression decides
which of the two it needs.
"""

from abc import abstractmethod

from devcheck.facts.lowering import sizes, strings
from devcheck.facts.lowering.constants import Constants
from devcheck.facts.lowering.forms import Form
from devcheck.facts.lowering.module import is_void
from devcheck.facts.lowering.scope import ANY_NUMBER, ANYWHERE, ZERO, block, pointer_at
from devcheck.libclang import api as c
from devcheck.libclang.kinds import (
    CASTS,
    EXPRESSIONS,
    FLOATS,
    FUNCTION_TYPES,
    FUNCTIONS,
    REFERENCES,
    VARIABLES,
    K,
    T,
)
from devcheck.libclang.tree import Node, grow, operands
from devcheck.model import ir
from devcheck.model.apis import SHARING_QUERIES, VA_ARG, Builtin, ByName

TRANSPARENT = frozenset({K.UNEXPOSED_EXPR, K.PAREN_EXPR})
_CONVERSIONS = TRANSPARENT | CASTS | {K.CXX_DYNAMIC_CAST_EXPR}
_PLACES = frozenset({K.DECL_REF_EXPR, K.MEMBER_REF_EXPR, K.ARRAY_SUBSCRIPT_EXPR})
_NULLS = frozenset({K.CXX_NULL_PTR_LITERAL_EXPR, K.GNU_NULL_EXPR})
_NUMBERS = frozenset({K.INTEGER_LITERAL, K.FLOATING_LITERAL})


def parts_of(node: Node) -> list[Node]:
    return [child for child in node.children if child.kind in EXPRESSIONS]


def stripped(node: Node, kinds: frozenset[int] = _CONVERSIONS) -> Node:
    while node.kind in kinds and (parts := parts_of(node)):
        if len(parts) > 1 and node.kind in TRANSPARENT:
            break
        node = parts[-1]
    return node


class Expressions(Constants):
    @abstractmethod
    def call(self, node: Node) -> tuple[ir.Node, bool]:
        """A call, and whether it gives the address of its result."""

    @abstractmethod
    def initialise(self, address: ir.Node, node: Node, form: Form) -> ir.Node:
        """Builds an object in place. `address` may be evaluated many times."""

    @abstractmethod
    def allocation(self, node: Node) -> ir.Node:
        """A `new` or a `delete`."""

    @abstractmethod
    def statement(self, node: Node) -> ir.Node: ...

    def effects(self, node: Node) -> ir.Node:
        """An expression whose value is discarded. The built-in libraries read by discarding."""
        inner = stripped(node)
        if not self.is_library and (inner.kind in _PLACES or self._operator(inner) == "*"):
            return self.unknown("other", [self.address(inner)])
        return self.value(node)

    def value(self, node: Node) -> ir.Node:
        if named := self.watched_constant(node):
            return named
        kind = node.kind
        if kind in _CONVERSIONS:
            return self._converted(node)
        if kind in _PLACES:
            return self._read(node)
        if kind == K.BINARY_OPERATOR:
            return self._binary(node)
        if kind == K.CALL_EXPR:
            call, is_address = self.call(node)
            return self.load(call, self.form(node), node) if is_address else call
        if kind == K.UNARY_OPERATOR:
            return self._unary(node)
        if kind == K.COMPOUND_ASSIGNMENT_OPERATOR:
            target, operand = parts_of(node)
            operator = c.BINARY_OPERATORS[c.binary_operator(node.cursor)][:-1]
            return self._update(target, operator, self.value(operand), gives_old=False)
        if kind == K.CONDITIONAL_OPERATOR and len(parts := parts_of(node)) == 3:
            return ir.If(*map(self.value, parts))
        if kind in (K.INIT_LIST_EXPR, K.LAMBDA_EXPR, K.COMPOUND_LITERAL_EXPR):
            return self.load(self.materialised(node), self.form(node))
        return self._other(node)

    def address(self, node: Node) -> ir.Node:
        """Of the object that an expression denotes. A plain value is put in a temporary."""
        kind = node.kind
        if kind in _PLACES:
            return self._place_of(node)[0]
        if kind in _CONVERSIONS and len(parts := parts_of(node)) == 1:
            source, target = self.form(parts[0]), self.form(node)
            is_same = source.type.id == target.type.id or source.sort == target.sort == "record"
            is_view = kind == K.CXX_REINTERPRET_CAST_EXPR or (
                kind == K.CSTYLE_CAST_EXPR and self._casts_to_reference(node)
            )
            if is_same or is_view:
                return self.to_base(self.address(parts[0]), source, target)
        elif kind == K.UNARY_OPERATOR and self._operator(node) == "*":
            return self.value(parts_of(node)[0])
        elif kind == K.CONDITIONAL_OPERATOR and len(parts := parts_of(node)) == 3:
            return ir.If(self.value(parts[0]), self.address(parts[1]), self.address(parts[2]))
        elif kind == K.STRING_LITERAL:
            return self.value(node)
        elif kind == K.CALL_EXPR and c.referenced(node.cursor).kind != K.CONSTRUCTOR:
            call, is_address = self.call(node)
            return call if is_address else self.spilled(call, self.form(node), self.span(node))
        return self.materialised(node)

    def materialised(self, node: Node) -> ir.Node:
        local = self.temporary(form := self.form(node), self.span(node))
        return block(ir.Declare(local.index), self.initialise(local, node, form), local)

    def spilled(self, value: ir.Node, form: Form, at: ir.Span | None = None) -> ir.Node:
        local = self.temporary(form, at)
        return block(ir.Declare(local.index), ir.Store(local, value, form.sort, form.size), local)

    def typed(self, node: Node, value: ir.Node) -> ir.Node:
        """Records what a pointer points at, before any cast."""
        if self.module.name != "host" or isinstance(value, ir.Typed):
            return value
        if (found := self.pointee_of(node)) is None:
            return value
        index = self.module.types.measure(found[0])
        self.module.erased[index] = None
        return ir.Typed(value, index, found[1])

    def pointee_of(self, node: Node) -> tuple[c.Type, bool] | None:
        """The type that a pointer points at, or that of a whole array, and which of the two."""
        form = self.form(inner := stripped(node))
        if not form.is_indexable or is_void(form.target):
            return None
        is_name = inner.kind == K.DECL_REF_EXPR
        is_whole = form.is_array and inner.kind in _PLACES
        if is_whole and is_name and self.kept_form(c.referenced(inner.cursor)).sort == "pointer":
            is_whole = False
        return form.type if is_whole else form.target, is_whole

    def argument(self, node: Node, parameter: c.Type | None) -> ir.Argument:
        if parameter and self.form_of(parameter).kind in REFERENCES:
            return ir.Argument(self.address(node), self.span(node))
        if (form := self.form(node)).kind in FLOATS:
            return ir.Argument(self.real(node))
        is_traced = form.sort in ("pointer", "record")
        return ir.Argument(self.value(node), self.span(node) if is_traced else None)

    def stride(self, pointer: Form) -> int:
        """Zero for an element whose size is not known."""
        self.module.note_size(element := self.form_of(pointer.target))
        return element.size or int(is_void(pointer.target))

    def offset(self, base: ir.Node, index: ir.Node, stride: int) -> ir.Node:
        if not stride:
            return ir.Offset(base, self.unknown("integer", [index]), 1)
        return base if index == ZERO else ir.Offset(base, index, stride)

    def compared(
        self, operator: str, left: tuple[Node, ir.Node], right: tuple[Node, ir.Node]
    ) -> ir.Node:
        ours, theirs = (
            self.span(node) if self.module.watches_ilogb else None for node, _ in (left, right)
        )
        return ir.Binary(operator, left[1], right[1], (ours, theirs) if ours and theirs else None)

    def _operator(self, node: Node) -> str:
        is_unary = node.kind == K.UNARY_OPERATOR
        return c.UNARY_OPERATORS[c.unary_operator(node.cursor)] if is_unary else ""

    def _casts_to_reference(self, node: Node) -> bool:
        """libclang gives a cast the type of its result, which is never a reference."""
        return (
            self.side.translation.text_from(c.position_of(node.cursor), 1)
            .partition(")")[0]
            .rstrip()
            .endswith("&")
        )

    def _converted(self, node: Node) -> ir.Node:
        parts, target = parts_of(node), self.form(node)
        if not parts or target.kind == T.DEPENDENT or (len(parts) > 1 and node.kind in TRANSPARENT):
            return self._other(node)
        inner = parts[-1]
        if target.kind == T.VOID:
            return self.effects(inner)
        if node.kind == K.UNEXPOSED_EXPR and self.module.names_kernels and self._is_va_arg(node):
            return ir.Call(
                self.module.intrinsic(VA_ARG), (ir.Argument(self.value(inner)),), target.sort
            )
        value, source = self.value(inner), self.form(inner)
        if source.type.id == target.type.id:
            return value
        if target.kind == T.BOOL and source.sort in ("pointer", "integer"):
            return (
                ir.Const(int(bool(value.value)))
                if isinstance(value, ir.Const)
                else ir.Binary("!=", value, ZERO)
            )
        if "other" in (source.sort, target.sort):
            folded = (
                self.constant(node.cursor)
                if value == ir.Unknown("other") and target.sort == "integer"
                else None
            )
            return folded or self.unknown(target.sort, [value])
        if source.is_indexable and target.kind == T.POINTER and not is_void(target.target):
            before, after = self.form_of(source.target), self.form_of(target.target)
            return sizes.cast(self, node, self.to_base(value, before, after), before, after)
        if source.is_indexable and not target.is_array:
            return self.typed(inner, value)
        if source.sort == target.sort == "record" and not source.is_array:
            return self.load(self.address(node), target, node)
        if isinstance(value, ir.Const) and not 0 <= value.value < 128:
            converted = self.constant(node.cursor) or value
            return value if converted == ir.Const(value.value) else converted
        if target.sort == "integer" and 0 < target.size < min(source.size, 4):
            return value if isinstance(value, ir.Const) else sizes.narrowed(value, target)
        return value

    def _is_va_arg(self, node: Node) -> bool:
        """libclang gives it the kind of a conversion."""
        if "va_list" not in c.spelling_of(self.form(parts_of(node)[-1]).type):
            return False
        return self.side.translation.text_from(c.position_of(node.cursor), 1).startswith(
            "__builtin_va_arg"
        )

    def _read(self, node: Node) -> ir.Node:
        value, watched = self._named_value(node), self.module.watched_declaration
        if watched and node.kind != K.ARRAY_SUBSCRIPT_EXPR:
            if c.referenced(node.cursor).id == watched:
                self.module.watched.append((self.side.locate(node.cursor), value))
        return value

    def _named_value(self, node: Node) -> ir.Node:
        if node.kind != K.ARRAY_SUBSCRIPT_EXPR:
            target = c.referenced(node.cursor)
            if target.kind in FUNCTIONS:
                function = self.side.declarations.function(target)
                return ir.FunctionAddress(self.module.function_index(function))
            if target.kind in (K.ENUM_CONSTANT_DECL, K.FIELD_DECL):
                if c.name_of(target) in SHARING_QUERIES and c.position_of(target).in_system_header:
                    self.module.asks_about_sharing = True
                if target.kind == K.FIELD_DECL and c.bit_width(target) == 1:
                    return self._undecided(self.load(*self._place_of(node), node))
            if not target:
                # A template's parameter hides the argument that took its place.
                given = operands(node.cursor)
                return self.constant(node.cursor) or (
                    self.value(grow(given[0])) if given else ANY_NUMBER
                )
            if self.may_fold(target) and (folded := self.folded(target, node.cursor)):
                # A name for one of `ilogb`'s results is that result.
                if self.module.watches_ilogb and (value := c.initializer_of(target)):
                    if isinstance(named := self.value(grow(value)), ir.Named):
                        return named
                return folded
        return self.load(*self._place_of(node), node)

    def _undecided(self, *parts: ir.Node) -> ir.Node:
        """A truth value that a caller may settle in a way that the IR cannot say."""
        return block(self.unknown("other", parts), self.intrinsic("__devcheck::undecided"))

    def _is_parameter(self, node: Node) -> bool:
        inner = stripped(node)
        return inner.kind == K.DECL_REF_EXPR and c.referenced(inner.cursor).kind == K.PARM_DECL

    def _place_of(self, node: Node) -> tuple[ir.Node, Form]:
        parts = parts_of(node)
        if node.kind == K.ARRAY_SUBSCRIPT_EXPR and len(parts) == 2:
            base, index = parts if self.form(parts[1]).sort == "integer" else parts[::-1]
            if not (pointer := self.form(base)).is_indexable:
                return self.address(base), self.form(node)._replace(sort="other")
            return self.offset(
                self.value(base), self.value(index), self.stride(pointer)
            ), self.form(node)
        target = c.referenced(node.cursor)
        if target.kind in VARIABLES:
            return self.variable(target)
        if target.kind == K.FIELD_DECL and (parts or self.owner):
            whole, record = self.object_of(node)
            address, form = self.member(whole, record, target), self.form_of(c.type_of(target))
            if form.kind in REFERENCES:
                return self.load(address, form, node), self.form_of(form.target)
            return address, form
        if target.kind in FUNCTIONS or target.kind == K.ENUM_CONSTANT_DECL or not target:
            if node.kind == K.DECL_REF_EXPR:
                value, form = self._read(node), self.form(node)
                return value if form.kind in FUNCTION_TYPES else self.spilled(value, form), form
        return self._unseen(node, "pointer"), self.form(node)

    def object_of(self, member: Node) -> tuple[ir.Node, c.Type]:
        """The address and the class of the object whose member is named."""
        if not (parts := parts_of(member)):
            return self.this, self.owner or c.type_of(member.cursor)
        if (form := self.form(parts[0])).is_indexable:
            return self.value(parts[0]), c.bare(form.target)
        return self.address(parts[0]), form.type

    def _binary(self, node: Node) -> ir.Node:
        left, right = parts_of(node)
        operator = c.BINARY_OPERATORS[c.binary_operator(node.cursor)]
        if operator == "=":
            value, address = self.value(right), self.address(left)
            form = self.form(left)
            form = form._replace(sort="pointer", size=8) if form.is_array else form
            return self.store(address, value, form, left, right)
        if operator == ",":
            return block(self.effects(left), self.value(right))
        if operator in ("&&", "||"):
            return ir.Logical(operator == "&&", self.value(left), self.value(right))
        ours, theirs = self.form(left), self.form(right)
        if T.DEPENDENT in (ours.kind, theirs.kind) or operator in (".*", "->*"):
            return self._unseen(node, self.form(node).sort)
        if "other" in (ours.sort, theirs.sort):
            values = self.value(left), self.value(right)
            is_flag = operator in ir.COMPARISONS and stripped(right).kind in _NUMBERS
            if is_flag and self._is_parameter(left):
                return self._undecided(*values)
            return self.unknown(self.form(node).sort, values)
        a, b = self.value(left), self.value(right)
        if isinstance(a, ir.Const) and isinstance(b, ir.Const):
            folded = self.constant(node.cursor) or ANY_NUMBER
            if (a.factors or b.factors) and isinstance(folded, ir.Const) and folded.value:
                return ir.Const(folded.value, ir.factors_of(operator, a.factors, b.factors))
            return folded
        if operator in ir.COMPARISONS:
            return self.compared(operator, (left, a), (right, b))
        if ours.is_indexable and theirs.is_indexable:
            return self.unknown("integer", [ir.Binary("-", a, b)])
        if ours.is_indexable:
            return self.offset(a, b, self.stride(ours) * (-1 if operator == "-" else 1))
        if theirs.is_indexable:
            return self.offset(b, a, self.stride(theirs))
        return ir.Binary(operator, a, b)

    def _unary(self, node: Node) -> ir.Node:
        operator, parts = self._operator(node), parts_of(node)
        if not parts:
            return self._other(node)
        if operator == "&":
            return self.address(parts[0])
        if operator[-2:] in ("++", "--"):
            return self._update(parts[0], operator[-1], ir.Const(1), gives_old=operator[0] == "x")
        value, form = self.value(parts[0]), self.form(node)
        if operator == "*":
            return value if form.kind in FUNCTION_TYPES else self.load(value, form, node)
        if operator in ("+", "extension"):
            return value
        if isinstance(value, ir.Const):
            return self.constant(node.cursor) or ANY_NUMBER
        if operator == "!":
            return ir.Binary("==", value, ZERO)
        if operator == "-" and form.sort == "integer":
            return ir.Binary("-", ZERO, value)
        return self.unknown(form.sort, [value])

    def _update(self, target: Node, operator: str, operand: ir.Node, *, gives_old: bool) -> ir.Node:
        address, form = self.address(target), self.form(target)
        if form.is_indexable:
            stride = self.stride(form)
            operand = ir.Binary("*", operand, ir.Const(stride) if stride else ANY_NUMBER)
            form = form._replace(sort="pointer", size=8)
        if isinstance(address, ir.Local) and form.sort == "integer":
            self.assigned.append(address.index)
        at = self.place(address, target)
        return ir.Update(address, operator, operand, form.sort, form.size, at, gives_old)

    def _other(self, node: Node) -> ir.Node:
        kind = node.kind
        if kind in _NULLS:
            return ZERO
        if kind == K.CXX_THIS_EXPR:
            return self.this
        if kind == K.STRING_LITERAL:
            return self._literal(node) if self._is_kept(node) else ANYWHERE
        if kind in (K.CXX_NEW_EXPR, K.CXX_DELETE_EXPR):
            return self.allocation(node)
        if kind == K.CXX_THROW_EXPR:
            return ir.Goto(None)
        if kind == K.STATEMENT_EXPR:
            return self._statement_expression(node)
        form = self.form(node)
        if form.sort == "integer" and (folded := self.constant(node.cursor)):
            is_sizeof = kind == K.CXX_UNARY_EXPR and self.module.name == "host"
            return (
                sizes.sizeof(self, node, folded.value)
                if is_sizeof and isinstance(folded, ir.Const)
                else folded
            )
        return self._unseen(node, form.sort)

    def _statement_expression(self, node: Node) -> ir.Node:
        parts = [part for body in node.children for part in body.children]
        if not parts or parts[-1].kind not in EXPRESSIONS:
            return block(*map(self.statement, node.children), ir.Unknown(self.form(node).sort))
        return block(*map(self.statement, parts[:-1]), self.value(parts[-1]))

    def _literal(self, node: Node) -> ir.Node:
        index = strings.text_index(self.module, node.cursor)
        text = () if index is None else (ir.Const(index),)
        return self.intrinsic("__devcheck::literal", *text, at=self.span(node))

    def _is_kept(self, literal: Node) -> bool:
        """Most literals go straight to `printf` and the like, where nothing can go wrong."""
        user = literal.user
        if self.module.name != "host" or user is None or user.kind != K.CALL_EXPR:
            return self.module.name == "host"
        callee = c.referenced(user.cursor)
        if callee.kind not in FUNCTIONS or not c.position_of(callee).in_system_header:
            return callee.kind in FUNCTIONS
        if c.name_of(callee) == "basic_string":
            return True
        if not self.module.names_kernels:
            return False
        function = self.side.declarations.function(callee)
        is_followed = isinstance(function.api, ByName) or function.api == Builtin("concatenate")
        is_followed |= self.module.gets_body(function)
        return is_followed or strings.is_telling(strings.value_of(literal.cursor))

    def _unseen(self, node: Node, sort: ir.Sort) -> ir.Node:
        """An expression that is not understood may do anything to its operands."""
        if not (parts := parts_of(node)):
            return ir.Unknown(sort)
        return self.unknown(sort, [self.escape(*map(self.address, parts))])

    def size_in(self, vector: ir.Node) -> ir.Member:
        """A `std::vector` is taken to hold a pointer, and then its length."""
        return ir.Member(vector, 8, 8)

    def held(self, value: ir.Node) -> tuple[ir.Node, ir.Node]:
        """A step that evaluates a pointer once, and a node that gives it again."""
        if isinstance(value, ir.Local | ir.Global):
            return block(), value
        local = self.temporary()
        return ir.Store(local, value, "pointer", 8), pointer_at(local)
