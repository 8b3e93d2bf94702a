"""Lowers statements, and whole functions."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from devcheck.facts.constructs import Construct
from devcheck.facts.functions import Function, Variable
from devcheck.facts.lowering import standard
from devcheck.facts.lowering.calls import Calls
from devcheck.facts.lowering.directives import lower_directive
from devcheck.facts.lowering.expressions import TRANSPARENT, parts_of, stripped
from devcheck.facts.lowering.module import ModuleBuilder, has_this
from devcheck.facts.lowering.scope import ANY_NUMBER, ANYWHERE, NOTHING, ZERO, block, pointer_at
from devcheck.libclang import api as c
from devcheck.libclang import implicit
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import EXPRESSIONS, RECORDS, REFERENCES, K, T
from devcheck.libclang.scopes import is_closure, scopes_of
from devcheck.libclang.tree import Node, condition_index, grow
from devcheck.model import ir

_STOPS = re.compile(r".*\b(?:exit|trap|s_endpgm|s_trap)\b")
"""Instructions that end a thread. They may have a predicate."""
_LOOPS = (K.FOR_STMT, K.WHILE_STMT, K.DO_STMT, K.CXX_FOR_RANGE_STMT)


def lower_function(module: ModuleBuilder, function: Function, declared: ir.Function) -> ir.Function:
    out = Statements(module, function)
    return out.finish(declared, out.function_body(function))


def lower_region(module: ModuleBuilder, owner: Function | Variable, code: Cursor) -> ir.Function:
    """A statement or an initialiser by itself. What it takes from around it is unknown."""
    out = Statements(module, None)
    return out.finish(ir.Function(owner.qualified_name, side="device"), out.statement(grow(code)))


def lower_initialisers(module: ModuleBuilder, variables: list[Variable]) -> ir.Function:
    out = Statements(module, None)
    steps = []
    for variable in variables:
        form = out.form_of(c.type_of(variable.cursor))
        address = ir.Global(module.global_index(variable.cursor))
        out.variable(variable.cursor)
        steps.append(out.initialise(address, grow(c.initializer_of(variable.cursor)), form))
    return out.finish(ir.Function("(initialisers)"), block(*steps))


class Statements(Calls):
    def __init__(self, module: ModuleBuilder, function: Function | None) -> None:
        super().__init__(module, function)
        self._exit = next(self.labels)
        self._result: ir.Local | None = None
        self._breaks: list[int] = []
        self._continues: list[int] = []
        self._cases: list[list[tuple[list[Node], int]]] = []
        self._labels_by_name: dict[str, int] = {}
        self._backward: set[str] = set()
        self._cleanups: list[ir.Node] = []
        self._constructs: dict[int, list[Construct]] = {}
        for construct in module.constructs.get(function, ()) if function else ():
            key = construct.statement.statement if construct.statement else 0
            self._constructs.setdefault(key, []).append(construct)

    def finish(self, declared: ir.Function, body: ir.Node) -> ir.Function:
        return replace(
            declared,
            variables=tuple(self.variables),
            result=self._result.index if self._result else None,
            body=body,
            stores=tuple(sorted(+self.stores)),
            reads=tuple(sorted(self.reads)),
        )

    def function_body(self, function: Function) -> ir.Node:
        cursor, root = function.cursor, grow(function.cursor)
        if has_this(cursor):
            self.variables.append(ir.Variable("this", None, 8, "pointer"))
            self.this, self.owner = pointer_at(ir.Local(0)), c.bare(c.type_of(c.parent_of(cursor)))
        for parameter in c.arguments_of(cursor):
            self.declare(parameter, self.kept_form(parameter))
        if function.is_lambda:
            self._bind_captures(c.parent_of(cursor))
        if (
            result := self.form_of(c.result_of(cursor))
        ).kind != T.VOID and cursor.kind != K.CONSTRUCTOR:
            self._result = self.temporary(result)
        self._backward = _backward_labels(root)
        steps = list(self._initialisers(root)) if cursor.kind == K.CONSTRUCTOR else []
        for body in (n for n in root.children if n.kind in (K.COMPOUND_STMT, K.CXX_TRY_STMT)):
            steps.append(
                self._sequence(body) if body.kind == K.COMPOUND_STMT else self.statement(body)
            )
        root.release()
        return block(*steps, ir.Label(self._exit), *reversed(self._cleanups))

    def _bind_captures(self, closure: Cursor) -> None:
        this, record = self.this, c.bare(c.type_of(closure))
        outer = next(
            (s for s in scopes_of(closure) if s.kind in RECORDS and not is_closure(s)), None
        )
        self.this, self.owner = ANYWHERE, c.bare(c.type_of(outer)) if outer else None
        self.captures[""] = ANYWHERE, self.form_of(record)
        for field in c.fields_of(record):
            name, _ = self.module.types.captures.describe(closure, field)
            form, found = self.form_of(c.type_of(field)), self.module.member(record, field)
            # The items of a pack share one name.
            address = (
                ir.Member(this, *found[:2]) if found and name not in self.captures else ANYWHERE
            )
            self.captures[name] = address, form
            if name in ("this", "*this"):
                self.this = pointer_at(address) if name == "this" else address

    def _initialisers(self, constructor: Node) -> Iterator[ir.Node]:
        assert self.owner
        own, parts = self.form_of(self.owner), constructor.children
        named = {
            c.referenced(a.cursor).id: b
            for a, b in pairwise(parts)
            if a.kind == K.MEMBER_REF and b.kind in EXPRESSIONS
        }
        bases = {self.form(n).type.id: n for n in parts_of(constructor) if n not in named.values()}
        if delegated := bases.get(own.type.id):
            yield self.initialise(self.this, delegated, own)
            return
        is_inherited = c.name_of(constructor.cursor) != c.name_of(c.parent_of(constructor.cursor))
        for base in map(self.form_of, implicit.base_types(own.type)):
            address = self.to_base(self.this, own, base)
            if written := bases.get(base.type.id):
                yield self.initialise(address, written, base)
            elif (
                is_inherited
                and c.arguments_of(constructor.cursor)
                and not c.children(constructor.cursor)
            ):
                yield self.escape(address)
            else:
                yield self.default_initialise(address, base.type)
        for field in c.fields_of(own.type):
            type = c.type_of(field)
            if field.id in named:
                yield self.initialise(
                    self.member(self.this, own.type, field), named[field.id], self.form_of(type)
                )
            elif implicit.default_value(field) or implicit.record_of(type):
                address = self.member(self.this, own.type, field)
                yield self.default_member(address, field) or self.default_initialise(address, type)

    def statement(self, node: Node) -> ir.Node:
        if self._constructs and (around := self._constructs.get(node.cursor.statement)):
            if not around[1:]:
                del self._constructs[node.cursor.statement]
            return lower_directive(self, around.pop(0), partial(self.statement, node))
        kind = node.kind
        if self.untracked and kind != K.COMPOUND_STMT and (at := self.span(node)):
            self.line = max(self.line, at[3])
        if kind in EXPRESSIONS:
            return self.effects(node)
        if kind == K.DECL_STMT:
            return block(*map(self._declaration, node.children))
        if kind == K.COMPOUND_STMT:
            outer, self._cleanups = self._cleanups, []
            steps = self._sequence(node)
            outer, self._cleanups = self._cleanups, outer
            return block(steps, *reversed(outer))
        if kind == K.IF_STMT:
            return self._if(node)
        if kind in _LOOPS:
            return self._loop(node)
        if kind == K.RETURN_STMT:
            return block(*map(self._returned, parts_of(node)), ir.Goto(self._exit))
        return self._jump(node)

    def _sequence(self, node: Node) -> ir.Node:
        steps = [self.statement(child) for child in node.children]
        # A stand-alone directive that ends a block has no statement after it.
        last = self._constructs.get(0, [])
        while last and last[0].pragma.position.precedes(c.extent_of(node.cursor).end):
            steps.append(lower_directive(self, last.pop(0), block))
        return block(*steps)

    def _returned(self, value: Node) -> ir.Node:
        if not self._result or not self.function:
            return self.effects(value)
        return self.initialise(self._result, value, self.form_of(c.result_of(self.function.cursor)))

    def _declaration(self, node: Node) -> ir.Node:
        cursor = node.cursor
        if node.kind != K.VAR_DECL:
            # A structured binding may refer to the members of what it is bound to.
            is_binding = node.kind == K.UNEXPOSED_DECL
            return self.escape(*map(self.address, parts_of(node))) if is_binding else NOTHING
        form = self.kept_form(cursor)
        value = parts_of(node)[-1] if c.initializer_of(cursor) and parts_of(node) else None
        if c.has_global_storage(cursor) == 1:
            if value is None or form.sort in ("integer", "other"):
                return NOTHING
            return ir.If(
                ANY_NUMBER, self.initialise(self.variable(cursor)[0], value, form), NOTHING
            )
        local = self.declare(cursor, form)
        if value is None:
            return ir.Declare(local.index)
        self._cleanups.append(self.destroy(local, form.type))
        return block(ir.Declare(local.index), self.initialise(local, value, form))

    def _head(self, parts: list[Node]) -> ir.Node:
        """The declarations before a condition."""
        return block(
            *(self._declaration(n) if n.kind == K.VAR_DECL else self.statement(n) for n in parts)
        )

    def _if(self, node: Node) -> ir.Node:
        parts = node.children
        if (at := condition_index(parts)) is None:
            return block(*(ir.If(ANY_NUMBER, self._head([part]), NOTHING) for part in parts))
        head, condition = self._head(parts[:at]), self.value(parts[at])
        arms = parts[at + 1 :]
        if isinstance(condition, ir.Const):
            chosen = arms[:1] if condition.value else arms[1:]
            return block(head, *map(self.statement, chosen))
        then, otherwise = [*map(self.statement, arms), NOTHING, NOTHING][:2]
        return block(head, ir.If(condition, then, otherwise))

    def _loop(self, node: Node) -> ir.Node:
        end, again = next(self.labels), next(self.labels)
        parts = node.children[::-1] if node.kind == K.DO_STMT else node.children
        if not parts:
            return NOTHING
        *head, body = parts
        before, first_assigned = NOTHING, len(self.assigned)
        if node.kind == K.CXX_FOR_RANGE_STMT:
            before, test, step = self._range(head)
        elif node.kind == K.FOR_STMT:
            start, conditions, steps = self._clauses(head)
            before = self._head(start)
            first_assigned = len(self.assigned)
            test, step = self._test(conditions), block(*map(self.effects, steps))
        else:
            test, step = self._test(head), NOTHING
        self._breaks.append(end)
        self._continues.append(again)
        inner = block(self.statement(body), ir.Label(again))
        self._breaks.pop()
        self._continues.pop()
        leave = ir.If(test, NOTHING, ir.Goto(end))
        if node.kind == K.DO_STMT and test == ZERO:
            return block(inner, ir.Label(end))
        if node.kind == K.DO_STMT:
            inner = block(inner, leave)
        elif node.kind == K.CXX_FOR_RANGE_STMT:
            inner = block(leave, step, inner)
        else:
            inner = block(leave, inner, step)
        counters = tuple(dict.fromkeys(self.assigned[first_assigned:]))
        return block(before, ir.Loop(inner, counters), ir.Label(end))

    def _test(self, head: list[Node]) -> ir.Node:
        return block(self._head(head[:-1]), self.value(head[-1])) if head else ir.Const(1)

    def _clauses(self, head: list[Node]) -> tuple[list[Node], list[Node], list[Node]]:
        """libclang leaves out the parts of a `for` that are empty, so their kinds must tell."""
        if len(head) >= 3:
            return head[:1], head[1:-1], head[-1:]
        for at, part in enumerate(head):
            inner = stripped(part, TRANSPARENT)
            is_binary = inner.kind == K.BINARY_OPERATOR
            changes = is_binary and c.BINARY_OPERATORS[c.binary_operator(inner.cursor)] in (
                "=",
                ",",
            )
            changes |= inner.kind == K.COMPOUND_ASSIGNMENT_OPERATOR
            changes |= self._operator(inner)[-2:] in ("++", "--")
            if (
                part.kind in EXPRESSIONS
                and (self.form(part).kind == T.BOOL or not changes)
                and self.form(part).sort in ("integer", "pointer")
            ):
                return head[:at], [part], head[at + 1 :]
        has_start = head and (head[0].kind == K.DECL_STMT or len(head) == 2)
        return (head[:1], [], head[1:]) if has_start else ([], [], head)

    def _range(self, head: list[Node]) -> tuple[ir.Node, ir.Node, ir.Node]:
        """What comes before the loop, its condition, and the binding of its variable."""
        source = head[-1] if head and head[-1].kind in EXPRESSIONS else None
        variable = next((part for part in head if part.kind == K.VAR_DECL), None)
        start = self._head([part for part in head if part.kind == K.DECL_STMT])
        if source is None:
            return start, ANY_NUMBER, NOTHING
        keep, whole = self.held(self.address(source))
        form = self.form(source)
        is_inline = form.is_array or form.library == "std::array"
        first = whole if is_inline else standard.storage_of(self, whole, form, self.span(source))
        if variable is None:
            return block(start, keep, self.escape(whole)), ANY_NUMBER, NOTHING
        kept = self.form_of(c.type_of(variable.cursor))
        local = self.declare(variable.cursor, kept)
        wanted = self.form_of(kept.target) if kept.kind in REFERENCES else kept
        element = self.form_of(form.target if form.is_array else c.type_argument(form.type, 0))
        if first is None or wanted.type.id != element.type.id:
            lent = (
                self.escape(whole)
                if kept.kind in REFERENCES and self.module.may_write(kept.type)
                else NOTHING
            )
            if form.library == "std::initializer_list" and kept.sort == "pointer":
                lent = self.escape(*map(self.value, parts_of(stripped(source))))
            return (
                block(start, keep, lent),
                ANY_NUMBER,
                ir.Store(local, ir.Unknown(kept.sort), kept.sort, kept.size),
            )
        item = self.offset(first, ANY_NUMBER, element.size)
        value = item if kept.kind in REFERENCES else self.load(item, element, source)
        return block(start, keep), ANY_NUMBER, ir.Store(local, value, kept.sort, kept.size)

    def _jump(self, node: Node) -> ir.Node:
        kind, parts = node.kind, node.children
        if kind == K.BREAK_STMT and self._breaks:
            return ir.Goto(self._breaks[-1])
        if kind == K.CONTINUE_STMT and self._continues:
            return ir.Goto(self._continues[-1])
        if kind == K.SWITCH_STMT and len(parts) > 1:
            return self._switch(parts)
        if kind in (K.CASE_STMT, K.DEFAULT_STMT) and self._cases and parts:
            self._cases[-1].append((parts[:-1], label := next(self.labels)))
            return block(ir.Label(label), self.statement(parts[-1]))
        if kind == K.GOTO_STMT and parts:
            return ir.Goto(self._label(c.name_of(parts[0].cursor)))
        if kind == K.LABEL_STMT:
            name = c.name_of(node.cursor)
            return block(
                ir.Label(self._label(name), name in self._backward), *map(self.statement, parts)
            )
        if kind == K.CXX_TRY_STMT and parts:
            handlers = [
                ir.If(ANY_NUMBER, self.statement(n.children[-1]), NOTHING)
                for n in parts[1:]
                if n.children
            ]
            return block(self.statement(parts[0]), *handlers)
        if kind == K.ASM_STMT:
            effects = self.escape(*map(self.address, parts_of(node)))
            may_stop = _STOPS.match(self.side.translation.text_from(c.position_of(node.cursor), 1))
            return (
                block(effects, ir.If(ANY_NUMBER, ir.Goto(None), NOTHING)) if may_stop else effects
            )
        return block(*(self.statement(part) for part in parts if part.kind >= K.UNEXPOSED_EXPR))

    def _label(self, name: str) -> int:
        if name not in self._labels_by_name:
            self._labels_by_name[name] = next(self.labels)
        return self._labels_by_name[name]

    def _switch(self, parts: list[Node]) -> ir.Node:
        *head, tested, body = parts
        end, local = next(self.labels), self.temporary(form := self.form(tested))
        steps = [self._head(head), ir.Store(local, self.value(tested), "integer", form.size)]
        self._breaks.append(end)
        self._cases.append([])
        inner = self.statement(body)
        self._breaks.pop()
        cases = self._cases.pop()
        for values, label in (case for case in cases if case[0]):
            value = ir.Load(local, "integer", form.size)
            test = (
                self.compared("==", (tested, value), (values[0], self.value(values[0])))
                if len(values) == 1
                else ANY_NUMBER
            )
            steps.append(ir.If(test, ir.Goto(label), NOTHING))
        default = next((label for values, label in cases if not values), end)
        return block(*steps, ir.Goto(default), inner, ir.Label(end))


def _backward_labels(root: Node) -> set[str]:
    placed, found = set(), set()
    pending = [root]
    while pending:
        node = pending.pop()
        if node.kind == K.LABEL_STMT:
            placed.add(c.name_of(node.cursor))
        elif (
            node.kind == K.GOTO_STMT
            and node.children
            and (name := c.name_of(node.children[0].cursor)) in placed
        ):
            found.add(name)
        pending += (child for child in reversed(node.children) if child.kind >= K.LABEL_STMT)
    return found
