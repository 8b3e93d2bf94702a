"""Lowers calls and launches."""

from msgspec.structs import replace

from devcheck.facts.functions import Function
from devcheck.facts.lowering import standard, tensors
from devcheck.facts.lowering.expressions import TRANSPARENT, parts_of, stripped
from devcheck.facts.lowering.forms import TENSORS, Form
from devcheck.facts.lowering.module import has_this, is_void
from devcheck.facts.lowering.objects import Objects
from devcheck.facts.lowering.scope import ANYWHERE, NOTHING, block
from devcheck.libclang import api as c
from devcheck.libclang import implicit
from devcheck.libclang.api import Cursor, Type
from devcheck.libclang.kinds import FLOATS, FUNCTION_TYPES, FUNCTIONS, REFERENCES, K, T
from devcheck.libclang.tree import Node, grow
from devcheck.model import apis, ir

_CONFIGURATIONS = ("ConfigureCall", "PushCallConfiguration")
_NEVER_RETURN = frozenset(
    "exit _exit _Exit quick_exit abort terminate longjmp __assert_fail __builtin_unreachable "
    "__builtin_trap __trap Kokkos::abort amrex::Abort".split()
)


class Calls(Objects):
    def call(self, node: Node) -> tuple[ir.Node, bool]:
        target, parts = c.referenced(node.cursor), parts_of(node)
        if target.kind == K.CONSTRUCTOR:
            return self._constructed(node), False
        given = self._given(node, target)
        if target.kind not in FUNCTIONS:
            return self._through_pointer(node, parts, given)
        function, form = self.side.declarations.function(target), self.form(node)
        if function.is_kernel:
            callee = ir.FunctionAddress(self.module.function_index(function))
            return self._launch(node, callee, given, c.canonical(c.type_of(target))), False
        # A function that gives a library's tag is run, as its value alone does not tell the tag.
        is_tag = (
            form.kind == T.ENUM
            and self.module.name == "host"
            and c.position_of(c.declaration_of(form.type)).in_system_header
        )
        if form.sort == "integer" and not has_this(target) and function.is_defined and not is_tag:
            if not function.api and (folded := self.constant(node.cursor)):
                return folded, False
        this: tuple[ir.Node, Form] | None = None
        if has_this(target):
            this, given = self._receiver(parts, given, target)
        if found := self._special(node, function, this, given):
            return found
        return self._ordinary(node, function, this[0] if this else None, given)

    def construct(self, address: ir.Node, node: Node, form: Form) -> ir.Node:
        target = c.referenced(node.cursor)
        function, given = self.side.declarations.function(target), self._given(node, target)
        written = [one for one in given if c.position_of(one.cursor).raw and one in node.children]
        if form.library and (found := standard.construct(self, address, node, form, written)):
            return found
        if source := self._copied(node, form):
            return self.store(address, self.value(source), form, None, None)
        if function.is_generated and c.is_pod(form.type):
            return NOTHING
        call, _ = self._ordinary(node, function, address, given)
        # The built-in classes leave most of their members unset.
        return block(self.forget(address, form), call) if function.in_system_header else call

    def _copied(self, node: Node, form: Form) -> Node | None:
        """The object that a constructor copies byte for byte, as far as its pointers go."""
        target, parts = c.referenced(node.cursor), parts_of(node)
        is_move = c.is_move_constructor(target)
        if not parts or not (is_move or c.is_copy_constructor(target)):
            return None
        is_shallow = form.library and (is_move or form.library != "std::vector")
        return parts[0] if is_shallow or (c.is_defaulted(target) and not form.library) else None

    def _constructed(self, node: Node) -> ir.Node:
        if (form := self.form(node)).sort != "pointer":
            source = self._copied(node, form)
            return self.value(source) if source else self.load(self.materialised(node), form)
        given = [
            one for one in self._given(node, c.referenced(node.cursor)) if one in node.children
        ]
        if form.library in TENSORS:
            return tensors.call(self, "", node, None, given) or ANYWHERE
        return standard.pointer_value(self, node, given, form)

    def _given(self, node: Node, callee: Cursor) -> list[Node]:
        """The arguments. libclang shows nothing of a default one, so that is the parameter's."""
        children = {child.cursor.statement: child for child in node.children}
        found = [children.get(one.statement) or grow(one) for one in c.arguments_of(node.cursor)]
        if (
            found
            and found[-1].kind == K.UNEXPOSED_EXPR
            and not found[-1].children
            and callee.kind in FUNCTIONS
        ):
            for back, parameter in enumerate(reversed(c.arguments_of(callee)[-len(found) :]), 1):
                if not c.position_of(found[-back].cursor).raw and (
                    value := implicit.default_value(parameter)
                ):
                    found[-back] = grow(value)
        return found

    def _receiver(
        self, parts: list[Node], given: list[Node], method: Cursor
    ) -> tuple[tuple[ir.Node, Form], list[Node]]:
        """The object of a method, and the other arguments. An operator has it as its first."""
        named = stripped(parts[0], TRANSPARENT) if parts else None
        if named and named.kind == K.MEMBER_REF_EXPR and c.referenced(named.cursor).id == method.id:
            address, record = self.object_of(named)
            form = self.form_of(record)
        elif given:
            address, form, given = self.address(given[0]), self.form(given[0]), given[1:]
        else:
            address, form = ANYWHERE, self.form_of(c.type_of(c.parent_of(method)))
        owner = self.form_of(c.type_of(c.parent_of(method)))
        return (self.to_base(address, form, owner), owner), given

    def _special(
        self, node: Node, function: Function, this: tuple[ir.Node, Form] | None, given: list[Node]
    ) -> standard.Lowered:
        name = function.library_name
        if this and function.name == "operator=" and len(given) == 1:
            is_same = self.form(given[0]).type.id == this[1].type.id
            if is_same and (function.is_generated or (name and this[1].library != "std::vector")):
                return self.store(this[0], self.value(given[0]), this[1], node, given[0]), False
        if not name:
            return None
        if name.removeprefix("std::") in _NEVER_RETURN:
            return block(*map(self.value, given), ir.Goto(None)), False
        if name.startswith(("at::", "c10::")):
            own = this[0] if this and this[1].library in TENSORS else None
            if found := tensors.call(self, function.name, node, own, given):
                return found, False
        if this:
            return standard.method(self, function.name, node, *this, given)
        return standard.free_function(self, name, node, given)

    def _ordinary(
        self, node: Node, function: Function, this: ir.Node | None, given: list[Node]
    ) -> tuple[ir.Node, bool]:
        cursor, api = function.cursor, function.api
        has_body = self.module.gets_body(function)
        types: list[Type | None] = [*c.parameter_types(c.canonical(c.type_of(cursor)))]
        types += [None] * (len(given) - len(types))
        at = self.span(node)
        if api and not has_body:
            arguments = [
                self._for_api(api, n, *pair)
                for n, pair in enumerate(zip(given, types, strict=False))
            ]
            if apis.is_measured(api):
                arguments = [replace(a, text=self.module.text_at(a.at, at)) for a in arguments]
        elif function.is_library and not has_body:
            arguments = [self._for_library(*pair) for pair in zip(given, types, strict=False)]
        else:
            arguments = [self.argument(*pair) for pair in zip(given, types, strict=False)]
        callee: ir.Node = ir.FunctionAddress(self.module.function_index(function))
        keep: ir.Node = NOTHING
        if (
            this
            and c.is_virtual(cursor)
            and not function.is_library
            and c.is_dynamic_call(node.cursor)
        ):
            keep, this = self.held(this)
            vtable = ir.Load(this, "pointer", 8, at)
            callee = self.unknown(
                "pointer", [self.intrinsic("__devcheck::dispatch", vtable, at=at)]
            )
        if this and (not api or isinstance(api, apis.Builtin)):
            arguments.insert(0, ir.Argument(this, at if has_body else None))
        elif this:
            keep = self.unknown("other", [this])
        twins: tuple[int | None, ...] = ()
        if self.function and isinstance(api, apis.Copies | apis.CopiesSymbol):
            twins = self.module.device_types(node.cursor, self.function, function)
        is_address = self.form_of(c.result_of(cursor)).kind in REFERENCES
        sort = "pointer" if is_address else self.form(node).sort
        unit = (
            self._unit(node, function, given) if function.library_name.startswith("sycl::") else 1
        )
        call = ir.Call(callee, tuple(arguments), sort, at, twins, unit)
        return call if keep == NOTHING else block(keep, call), is_address

    def _unit(self, node: Node, function: Function, given: list[Node]) -> int:
        """SYCL's typed calls count elements. Zero if their size is not known."""
        is_fill = function.api == apis.Fills(None, is_on_device=False)
        if isinstance(function.api, apis.Allocates):
            return self.stride(self.form_of(c.result_of(function.cursor)))
        if not is_fill and function.name != "copy":
            return 1
        named = next(iter(c.template_arguments(function.cursor)), None)
        if isinstance(named, Type) and not is_void(named):
            return self.form_of(named).size
        # libclang does not show a method's template arguments.
        if f"{function.name}<" in self.module.text_at(self.span(parts_of(node)[0])).replace(
            " ", ""
        ):
            return 0
        if len(given) < 3 or not (first := self.form(given[0])).is_indexable:
            return 0
        return self.form(given[1]).size if is_fill else self.stride(first)

    def _for_api(self, api: apis.Api, index: int, node: Node, type: Type | None) -> ir.Argument:
        """The built-in declarations take much by reference that the real ones take by value."""
        form = self.form_of(type) if type else None
        if form and form.kind in REFERENCES and apis.takes_object(api, index):
            return ir.Argument(self.address(node), self.span(node))
        if isinstance(api, apis.Fills) and api.unit and index == 1:
            # The call converts a floating-point value to an integer, which is the mistake.
            if self.form(inner := stripped(node, TRANSPARENT)).kind in FLOATS:
                return ir.Argument(self.real(inner), self.span(node))
        return ir.Argument(self.typed(node, self.value(node)), self.span(node))

    def _for_library(self, node: Node, type: Type | None) -> ir.Argument:
        """A library that is given a number by constant reference reads it."""
        form = self.form_of(type) if type else None
        if form and form.kind in REFERENCES:
            if self.module.may_write(form.type) or self.form_of(form.target).sort == "record":
                return ir.Argument(self.address(node))
        is_followed = self.module.name == "device" and self.form(node).is_indexable
        return ir.Argument(self.value(node), self.span(node) if is_followed else None)

    def _through_pointer(
        self, node: Node, parts: list[Node], given: list[Node]
    ) -> tuple[ir.Node, bool]:
        form = self.form(parts[0]) if parts else None
        if form and form.kind == T.POINTER:
            form = self.form_of(form.target)
        if not form or form.kind not in FUNCTION_TYPES:
            return self._unseen(node, self.form(node).sort), False
        callee = self.value(parts[0])
        if self._configuration(node):
            return self._launch(node, callee, given, form.type), False
        types: list[Type | None] = [*c.parameter_types(form.type), *[None] * len(given)]
        arguments = tuple(self.argument(*pair) for pair in zip(given, types, strict=False))
        is_address = self.form_of(c.function_result(form.type)).kind in REFERENCES
        sort = "pointer" if is_address else self.form(node).sort
        return ir.Call(callee, arguments, sort, self.span(node)), is_address

    def _configuration(self, node: Node) -> Node | None:
        """The hidden call that `<<<>>>` stands for."""
        for call in parts_of(node)[1:2]:
            if call.kind == K.CALL_EXPR and c.name_of(call.cursor).endswith(_CONFIGURATIONS):
                given = c.arguments_of(node.cursor)
                return None if given and given[0].statement == call.cursor.statement else call
        return None

    def _sent(self, node: Node, type: Type) -> ir.Argument:
        """A struct's pointers are read by name, so that other functions' stores to them count."""
        argument, form = self.argument(node, type), self.form_of(type)
        if form.kind != T.RECORD or form.library or not isinstance(argument.value, ir.Load):
            return argument
        copy = self.temporary(form)
        keep, source = self.held(argument.value.address)
        steps: list[ir.Node] = []
        for field in c.fields_of(form.type):
            place, held = self.module.member(form.type, field), self.form_of(c.type_of(field))
            if place and held.kind == T.POINTER and place[2] is not None:
                pointer = self.load(self.member(source, form.type, field), held)
                steps.append(ir.Store(ir.Member(copy, *place[:2]), pointer, "pointer", held.size))
        if not steps:
            return argument
        whole = ir.Store(copy, replace(argument.value, address=source), "record", form.size)
        value = block(keep, ir.Declare(copy.index), whole, *steps, self.load(copy, form))
        return ir.Argument(value, argument.at)

    def _launch(self, node: Node, kernel: ir.Node, given: list[Node], type: Type) -> ir.Node:
        configuration = self._configuration(node)
        sizes = (
            self._given(configuration, c.referenced(configuration.cursor)) if configuration else []
        )
        arguments = (
            self._sent(*pair) for pair in zip(given, c.parameter_types(type), strict=False)
        )
        return ir.Launch(
            kernel,
            tuple(self.written(size, self.value(size), node) for size in sizes[:3]),
            tuple(arguments),
            self.span(node),
        )
