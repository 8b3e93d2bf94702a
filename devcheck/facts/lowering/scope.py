"""The variables and labels of the function that is being lowered, and the simplest nodes."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import count

from devcheck.facts.functions import Function
from devcheck.facts.lowering.forms import POINTER_SIZE, Form
from devcheck.facts.lowering.module import ModuleBuilder
from devcheck.libclang import api as c
from devcheck.libclang import implicit
from devcheck.libclang.api import Cursor, Type
from devcheck.libclang.kinds import REFERENCES, K, T
from devcheck.libclang.tree import Node
from devcheck.model import ir

NOTHING: ir.Node = ir.Block(())
ANYWHERE = ir.Unknown("pointer")
ANY_NUMBER = ir.Unknown("integer")
ZERO = ir.Const(0)


def block(*steps: ir.Node) -> ir.Node:
    """Blocks are flat, so that a `Goto` finds its label in one."""
    flat: list[ir.Node] = []
    for step in steps:
        flat += step.steps if isinstance(step, ir.Block) else (step,)
    return (
        flat[0] if len(flat) == 1 and not isinstance(flat[0], ir.Label) else ir.Block(tuple(flat))
    )


def pointer_at(address: ir.Node) -> ir.Load:
    return ir.Load(address, "pointer", POINTER_SIZE)


class Scope:
    def __init__(self, module: ModuleBuilder, function: Function | None) -> None:
        self.module = module
        self.side = module.side
        self.function = function
        self.is_library = bool(function and function.in_system_header)
        self.variables: list[ir.Variable] = []
        self.this: ir.Node = ANYWHERE
        self.owner: Type | None = None
        """The class of `this`. In a lambda, that of the `this` that it captures."""
        self.captures: dict[str, tuple[ir.Node, Form]] = {}
        self.bound: dict[int, tuple[ir.Node, Form]] = {}
        """Where each local variable is kept, and as what. A reference is kept as a pointer."""
        self.assigned: list[int] = []
        """The local integers that have been changed so far."""
        self.shadowed: set[int] = set()
        """The variables that a directive has bound to their copies on the device."""
        self.line = 0
        """The last line that may have run, if any name is untracked."""
        self.labels = count()
        self.stores: Counter[str] = Counter()
        self.reads: set[str] = set()

    @cached_property
    def untracked(self) -> dict[str, int]:
        return self.module.untracked_names(self.function) if self.function else {}

    def form(self, node: Node) -> Form:
        return self.module.forms.of(c.type_of(node.cursor))

    def form_of(self, type: Type) -> Form:
        return self.module.forms.of(type)

    def span(self, node: Node) -> ir.Span | None:
        return None if self.is_library else self.module.span_of(c.extent_of(node.cursor))

    def measured(self, form: Form) -> int:
        """Its size, or zero if a stand-in has a part in that."""
        types = self.module.types
        self.module.note_size(form)
        is_guess = (
            self.side.guesses and form.size and types.table[types.measure(form.type)].is_guess
        )
        return 0 if is_guess else form.size

    def written(self, node: Node, value: ir.Node, around: Node) -> ir.Argument:
        at = self.span(node)
        return ir.Argument(value, at, self.module.text_at(at, self.span(around)))

    def temporary(self, form: Form | None = None, at: ir.Span | None = None) -> ir.Local:
        pointer = ir.Variable("", at, POINTER_SIZE, "pointer")
        self.variables.append(
            ir.Variable("", at, form.size or None, form.sort) if form else pointer
        )
        return ir.Local(len(self.variables) - 1)

    def declare(self, cursor: Cursor, form: Form) -> ir.Local:
        self.variables.append(self.module.variable(cursor, form, has_place=not self.is_library))
        local = ir.Local(len(self.variables) - 1)
        self.bound[cursor.id] = local, form
        return local

    def kept_form(self, variable: Cursor) -> Form:
        """libclang gives an array's type to a pointer that an array parameter decayed to."""
        form = self.form_of(c.type_of(variable))
        if not form.is_array:
            return form
        if variable.kind != K.PARM_DECL:
            value = c.initializer_of(variable)
            if not value or value.kind != K.UNEXPOSED_EXPR or c.children(value)[:1] == []:
                return form
            if c.children(value)[0].kind in (K.INIT_LIST_EXPR, K.CALL_EXPR, K.STRING_LITERAL):
                return form
        return form._replace(sort="pointer", size=POINTER_SIZE)

    def variable(self, cursor: Cursor) -> tuple[ir.Node, Form]:
        """The address of a variable, or of what it refers to, and the form of what lies there."""
        if not (found := self.bound.get(cursor.id)):
            form = self.kept_form(cursor)
            if cursor.kind == K.VAR_DECL and c.has_global_storage(cursor) == 1:
                found = ir.Global(index := self.module.global_index(cursor)), form
                self._note(self.module.globals[index].symbol, form.sort in ("pointer", "record"))
            elif self.captures:
                found = self.captures.get(c.name_of(cursor), (ANYWHERE, form))
            else:
                found = self.declare(cursor, form), form
        address, form = found
        if self.untracked and (line := self.untracked.get(c.name_of(cursor))) is not None:
            if line <= self.line or not isinstance(address, ir.Local) or form.kind in REFERENCES:
                address = self.unknown("pointer", [self.escape(address)])
        if form.kind in REFERENCES:
            return self.load(address, form), self.form_of(form.target)
        return address, form

    def member(self, base: ir.Node, record: Type, field: Cursor) -> ir.Node:
        if not (found := self.module.member(record, field)):
            return self.unknown("pointer", [base])
        if found[2] is not None:
            self._note(self.module.fields[found[2]].symbol, True)
        address = ir.Member(base, *found)
        if self.untracked and c.name_of(field) in self.untracked:
            return self.unknown("pointer", [self.escape(address)])
        return address

    def _note(self, symbol: str, is_tracked: bool) -> None:
        if is_tracked:
            self.stores[symbol] += 1
            self.reads.add(symbol)

    def load(self, address: ir.Node, form: Form, node: Node | None = None) -> ir.Node:
        """The value at an address. An array's is that address."""
        if form.is_array and form.sort == "record":
            return address
        named = address.base if isinstance(address, ir.Offset) else address
        if isinstance(named, ir.Member) and named.field is not None:
            self.stores[self.module.fields[named.field].symbol] -= 1
        elif isinstance(named, ir.Global):
            self.stores[self.module.globals[named.index].symbol] -= 1
        return ir.Load(address, form.sort, form.size, self.place(address, node))

    def place(self, address: ir.Node, node: Node | None) -> ir.Span | None:
        """An access to a variable of the function's own can never be wrong, so it needs none."""
        while isinstance(address, ir.Member):
            address = address.base
        if node is None or isinstance(address, ir.Local):
            return None
        if (
            isinstance(address, ir.Global)
            and self.module.globals[address.index].storage != "device"
        ):
            return None
        return self.span(node)

    def store(
        self, address: ir.Node, value: ir.Node, form: Form, at: Node | None, source: Node | None
    ) -> ir.Node:
        is_own = isinstance(address, ir.Local) and self.variables[address.index].sort != "record"
        if isinstance(address, ir.Local) and form.sort == "integer":
            self.assigned.append(address.index)
        is_traced = source and not is_own and form.sort == "pointer" and value != ZERO
        value_at = self.span(source) if source and is_traced else None
        return ir.Store(address, value, form.sort, form.size, self.place(address, at), value_at)

    def unknown(self, sort: ir.Sort, parts: Iterable[ir.Node] = ()) -> ir.Node:
        """Keeps only the parts that may do something, or that may carry a named constant."""
        kept: list[ir.Node] = []
        for part in parts:
            if isinstance(part, ir.Unknown):
                kept += part.parts
            elif isinstance(part, ir.Load) and isinstance(part.address, ir.Local | ir.Global):
                kept += [part] if self.module.mentions.names or part.at else []
            elif not isinstance(part, ir.Const | ir.Local | ir.Global | ir.FunctionAddress):
                kept.append(part)
        return ir.Unknown(sort, tuple(kept))

    def intrinsic(self, name: str, *values: ir.Node, at: ir.Span | None = None) -> ir.Node:
        arguments = tuple(ir.Argument(value, at) for value in values)
        return ir.Call(self.module.intrinsic(name), arguments, "pointer", at)

    def new(self, name: str, count: ir.Argument, unit: int, at: ir.Span | None) -> ir.Node:
        return ir.Call(self.module.intrinsic(name), (count,), "pointer", at, (), unit)

    def escape(self, *addresses: ir.Node) -> ir.Node:
        """Code that is not seen gets hold of some objects."""
        return self.intrinsic("__devcheck::escape", *addresses)

    def to_base(self, pointer: ir.Node, source: Form, target: Form) -> ir.Node:
        """Moves a pointer from a class to one of its bases, or back."""
        if source.kind != T.RECORD or target.kind != T.RECORD or source.type.id == target.type.id:
            return pointer
        offset = implicit.offset_of_base(source.type, c.declaration_of(target.type))
        if offset is None:
            offset = -(implicit.offset_of_base(target.type, c.declaration_of(source.type)) or 0)
        return ir.Offset(pointer, ir.Const(offset), 1) if offset else pointer
