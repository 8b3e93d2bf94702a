"""What can be known for certain about an expression in host code."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from devcheck.facts.functions import Function, Variable, qualified_name
from devcheck.libclang import api as c
from devcheck.libclang import implicit
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import ARRAYS, CASTS, FUNCTIONS, REFERENCES, VARIABLES, K, T
from devcheck.libclang.tree import operands, unwrap
from devcheck.model.apis import HOST_ALLOCATORS
from devcheck.model.findings import Location
from devcheck.model.program import Place, Storage
from devcheck.model.shapes import Shape

if TYPE_CHECKING:
    from devcheck.facts.side import Side

_PASS_THROUGH = frozenset({"std::forward", "std::move"})
_LONGEST_CHAIN = 32


class Value:
    """An expression. `bindings` gives the arguments of the calls through which it was reached."""

    def __init__(self, side: Side, cursor: Cursor, bindings: Mapping[int, Cursor]) -> None:
        self.side = side
        self.cursor = cursor
        self.bindings = bindings

    def at(self, cursor: Cursor) -> Value:
        return Value(self.side, cursor, self.bindings)

    @cached_property
    def _written(self) -> Cursor:
        """The expression, or the caller's argument that it only passes on."""
        steps = [self.cursor]
        for cursor in self._steps:
            if cursor.kind == K.DECL_REF_EXPR and (
                bound := self.bindings.get(_declaration(cursor).id)
            ):
                steps.append(bound)
        return steps[-1]

    @property
    def location(self) -> Location:
        return self.side.locate(self._written)

    @property
    def in_system_header(self) -> bool:
        return c.position_of(self._written).in_system_header

    @cached_property
    def _steps(self) -> list[Cursor]:
        """The expression, then each earlier one that its value came from unchanged."""
        steps = [_without_wrappers(self.cursor)]
        while len(steps) < _LONGEST_CHAIN and (earlier := self._earlier(steps[-1])):
            steps.append(_without_wrappers(earlier))
        return steps

    def _earlier(self, cursor: Cursor) -> Cursor | None:
        variable = _declaration(cursor)
        if variable.kind not in VARIABLES or not self.side.usage.keeps_its_value(variable):
            return None
        if variable.kind == K.PARM_DECL:
            return self.bindings.get(variable.id)
        is_array = c.bare(c.type_of(variable)).kind in ARRAYS
        return None if is_array else c.initializer_of(variable) or None

    @property
    def source(self) -> Cursor:
        return self._steps[-1]

    @property
    def comes_from_caller(self) -> bool:
        variable = _declaration(self.source)
        return variable.kind == K.PARM_DECL and self.side.usage.keeps_its_value(variable)

    @property
    def is_used_by_a_wrapper(self) -> bool:
        """A function that passes it on also treats it as host memory."""
        parameters = (p for p in map(_declaration, self._steps) if p.id in self.bindings)
        pointers = (p for p in parameters if self.side.shape_of(p).kind == "pointer")
        return any(map(self.side.usage.is_used_by_host, pointers))

    @property
    def number(self) -> int | None:
        value = c.evaluate(self.cursor)
        value = c.evaluate(self.source) if value is None else value
        return value if isinstance(value, int) else None

    @property
    def shape(self) -> Shape:
        """Its type before any cast."""
        return self.side.shape(c.type_of(_without_wrappers(self.cursor)))

    @property
    def pointee_shape(self) -> Shape | None:
        """The type that it points at, looking past any `void *` that it went through."""
        for cursor in self._steps:
            shape = self.side.shape(c.type_of(cursor))
            target = shape.follow() if shape.kind == "pointer" and shape.follow else shape.element
            if target and target.name != "void":
                return target
        return None

    @property
    def function(self) -> Function | None:
        """The function that it names or points at."""
        named = (self.pointee or self).source
        target = (
            c.referenced(named) if named.kind in (K.DECL_REF_EXPR, K.MEMBER_REF_EXPR) else named
        )
        return self.side.declarations.function(target) if target.kind in FUNCTIONS else None

    @property
    def pointee(self) -> Value | None:
        """The operand, if it is the result of `&`."""
        source = self.source
        if source.kind == K.UNARY_OPERATOR and c.unary_operator(source) == c.ADDRESS_OF:
            return self.at(operands(source)[0])
        return None

    @property
    def variable(self) -> Variable | None:
        """The variable that it names, through any reference."""
        for cursor in self._steps:
            variable = _declaration(cursor)
            if variable.kind not in VARIABLES:
                return None
            if c.bare(c.type_of(variable)).kind not in REFERENCES:
                return Variable(self.side.translation, variable)
        return None

    @property
    def place(self) -> Place | None:
        """The object that it denotes."""
        if variable := self.variable:
            return self._variable_place(variable)
        source = self.source
        inner = [self.at(operand) for operand in operands(source)]
        if source.kind == K.MEMBER_REF_EXPR and inner and c.referenced(source).kind == K.FIELD_DECL:
            if c.bare(c.type_of(c.referenced(source))).kind in REFERENCES:
                return None
            is_arrow = c.bare(c.type_of(inner[0].cursor)).kind == T.POINTER
            return inner[0].target if is_arrow else inner[0].place
        dereferences = source.kind == K.UNARY_OPERATOR and c.unary_operator(source) == c.DEREFERENCE
        if dereferences or source.kind == K.ARRAY_SUBSCRIPT_EXPR:
            return inner[0].target
        if source.kind == K.STRING_LITERAL:
            return self._place("global", "a string literal")
        if source.kind == K.CALL_EXPR and c.name_of(source) == "operator[]":
            return inner[0]._container_storage
        is_made = source.kind == K.CALL_EXPR and c.referenced(source).kind == K.CONSTRUCTOR
        if is_made or source.kind in (K.INIT_LIST_EXPR, K.INTEGER_LITERAL, K.FLOATING_LITERAL):
            return self._place("local", "a temporary")
        return None

    @property
    def target(self) -> Place | None:
        """The object or function that it points at."""
        source = self.source
        if function := self.function:
            shape = self.side.shape(c.type_of(function.cursor))
            place = Place("function", f"`{function.name}`", function.location, shape)
            return None if function.is_kernel else place
        if pointee := self.pointee:
            return pointee.place
        is_parameter = _declaration(source).kind == K.PARM_DECL
        if c.bare(c.type_of(source)).kind in ARRAYS and not is_parameter:
            return self.at(source).place
        inner = [self.at(operand) for operand in operands(source)]
        if source.kind == K.BINARY_OPERATOR and c.binary_operator(source) in (c.ADD, c.SUBTRACT):
            return inner[0].target
        if source.kind == K.CXX_NEW_EXPR and _uses_global_heap(source):
            return self.at(source)._place("heap", "memory from `new`")
        if source.kind == K.CALL_EXPR and (name := c.name_of(source)) in HOST_ALLOCATORS:
            if c.position_of(c.first_declaration(c.referenced(source))).in_system_header:
                return self.at(source)._place("heap", f"memory from `{name}`")
        elif source.kind == K.CALL_EXPR and c.name_of(source) == "data" and inner:
            return next((self.at(o)._container_storage for o in operands(inner[0].cursor)), None)
        return None

    @property
    def is_built_in_place(self) -> bool:
        """It points at an object that a `new` on the host made in memory the device can reach."""
        if self.source.kind == K.CXX_NEW_EXPR:
            return not _uses_global_heap(self.source)
        variable = self.variable
        for node in (self.side.usage.mentions(variable.cursor) or ()) if variable else ():
            user = node.user
            while user and user.kind in CASTS:
                user = user.user
            if user and user.kind == K.CXX_NEW_EXPR:
                return True
        return False

    @property
    def _container_storage(self) -> Place | None:
        shape = self.shape
        if shape.library_name == "std::array":
            return self.place
        allocator = c.type_argument(c.value_type(c.type_of(self.cursor)), 1)
        if shape.library_name == "std::vector" and allocator.kind != T.INVALID:
            if qualified_name(c.declaration_of(allocator)) == "std::allocator":
                return self._place("heap", "the storage of a `std::vector`")
        return None

    def _place(self, storage: Storage, name: str) -> Place:
        return Place(storage, name, self.location, self.shape)

    def _variable_place(self, variable: Variable) -> Place:
        storage: Storage = "global" if c.has_global_storage(variable.cursor) == 1 else "local"
        if variable.is_on_device:
            storage = "managed" if "managed" in variable.marks else "device"
        shape = self.side.shape(c.type_of(variable.cursor))
        return Place(storage, f"`{variable.name}`", variable.location, shape)

    @property
    def elements(self) -> tuple[Value, list[Value]] | None:
        """For an array or a record made from braces and never changed: those, and their items."""
        source = self.source
        if source.kind == K.CALL_EXPR and c.name_of(source) == "data":
            source = next(map(unwrap, operands(operands(source)[0])), source)
        elif (first := self.pointee) and first.source.kind == K.ARRAY_SUBSCRIPT_EXPR:
            array, index = operands(first.source)
            source = unwrap(array) if c.evaluate(index) == 0 else source
        if (variable := _declaration(source)).kind == K.VAR_DECL:
            values = self.side.usage.array_elements(variable)
            return (self.at(variable), [self.at(v) for v in values]) if values is not None else None
        if source.kind == K.INIT_LIST_EXPR:
            return self.at(source), [self.at(item) for item in operands(source)]
        return None

    def members(self) -> dict[str, Value]:
        """The fields of a record, or the captures of a lambda, whose values are known."""
        source = self.source
        if source.kind == K.LAMBDA_EXPR:
            return {c.name_of(value): self.at(value) for value in operands(source)}
        if source.kind == K.CALL_EXPR and c.referenced(source).kind == K.CONSTRUCTOR:
            return self._constructed(source)
        found = self.side.usage.field_values(_declaration(source), source)
        return {name: self.at(value) for name, value in found.items()}

    def _constructed(self, call: Cursor) -> dict[str, Value]:
        """What a constructor's initialisers store, if it has no body to change it."""
        constructor = c.definition_of(c.referenced(call))
        parts = c.children(constructor) if constructor else []
        if not parts or c.children(parts[-1]):
            return {}
        given = zip(c.arguments_of(constructor), c.arguments_of(call), strict=False)
        bindings = {**self.bindings, **{parameter.id: value for parameter, value in given}}
        return {
            c.name_of(field): Value(self.side, value, bindings)
            for field, value in pairwise(parts)
            if field.kind == K.MEMBER_REF
        }


def _declaration(cursor: Cursor) -> Cursor:
    """What a name stands for. Any other expression stands for itself."""
    return c.referenced(cursor) if cursor.kind == K.DECL_REF_EXPR else cursor


def _without_wrappers(cursor: Cursor) -> Cursor:
    """Strips casts, copies, `std::forward` and the like."""
    while (cursor := unwrap(cursor, casts=True)).kind == K.CALL_EXPR:
        callee, arguments = c.referenced(cursor), c.arguments_of(cursor)
        if len(arguments) != 1 or callee.kind not in FUNCTIONS:
            break
        is_copy = c.is_copy_constructor(callee) or c.is_move_constructor(callee)
        if not (is_copy and c.is_defaulted(callee)) and qualified_name(callee) not in _PASS_THROUGH:
            break
        cursor = arguments[0]
    return cursor


def _uses_global_heap(new: Cursor) -> bool:
    record = implicit.record_of(c.pointee_of(c.bare(c.type_of(new))))
    if record and implicit.methods_named(record, "operator new", "operator new[]"):
        return False
    return not any(c.bare(c.type_of(operand)).kind == T.POINTER for operand in operands(new))
