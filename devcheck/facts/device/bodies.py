"""Reads one piece of device code: what it refers to, and which wide types it uses."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from devcheck.facts.functions import Function
from devcheck.facts.side import Side
from devcheck.facts.types import scalars
from devcheck.libclang import api as c
from devcheck.libclang import implicit
from devcheck.libclang.api import Cursor, Type, referenced, type_of
from devcheck.libclang.kinds import (
    ARRAYS,
    CASTS,
    EXPRESSIONS,
    FLOATS,
    FUNCTIONS,
    INTEGERS,
    VARIABLES,
    K,
    T,
)
from devcheck.libclang.scopes import is_closure
from devcheck.libclang.tree import Node, condition_index, grow, operands
from devcheck.model.assumptions import Assumption

_PLAIN, _NUMBER, _WIDE, _OBJECT, _BROKEN = range(5)
_IF_CONSTEXPR = re.compile(r"if\s+constexpr\b")
_KEEP_ADDRESS = ("used by", "written in")
_NAMES = frozenset({K.DECL_REF_EXPR, K.MEMBER_REF_EXPR})

_TYPED = (EXPRESSIONS | VARIABLES) - {K.INTEGER_LITERAL}
_TELLING = frozenset(
    {
        *_NAMES,
        *CASTS,
        *VARIABLES,
        K.CALL_EXPR,
        K.CONDITIONAL_OPERATOR,
        K.LAMBDA_EXPR,
        K.CXX_NEW_EXPR,
        K.CXX_DELETE_EXPR,
        K.GENERIC_SELECTION_EXPR,
    }
)
"""The kinds that refer to something, or that have children which do not run."""


class Reference(NamedTuple):
    at: Cursor
    verb: str


@dataclass
class Contents:
    references: dict[Function, Reference] = field(default_factory=dict)
    """The first mention of each function."""
    wide: list[Node] = field(default_factory=list)
    """The outermost nodes whose type some device lacks."""
    variables: dict[int, Cursor] = field(default_factory=dict)
    """Those with static storage."""
    is_damaged: bool = False
    """Clang lost part of it to an error, or it relies on a stand-in."""
    assumptions: tuple[Assumption, ...] = ()

    def folded(self) -> Contents:
        """What is left once the compiler has computed the code: the addresses that it takes."""
        kept = {f: one for f, one in self.references.items() if one.verb in _KEEP_ADDRESS}
        return Contents(kept, [], self.variables, self.is_damaged, self.assumptions)


class BodyReader:
    def __init__(
        self, side: Side, assumptions: Callable[[list[Node]], tuple[Assumption, ...]] | None = None
    ) -> None:
        """`assumptions` is given the nodes that run."""
        self._side = side
        self._assumptions = assumptions
        self._translation = side.translation
        self._declarations = side.declarations
        self._guessing = bool(side.guesses)
        self._is_standin = side.guesses.is_standin
        self._classes: dict[int, int] = {}
        self._destructors: dict[int, list[Cursor]] = {}
        self._is_static: dict[int, bool] = {}
        self._contents = Contents()
        self._pending: list[Node] = []
        self._tree: Node | None = None

    def of_function(self, function: Function) -> Contents:
        cursor = function.cursor
        if function.was_dropped or function.is_pattern:
            return self._of_pattern(function)
        self._start(_running_parts(grow(cursor), function))
        if cursor.kind == K.CONSTRUCTOR:
            record = c.bare(type_of(c.parent_of(cursor)))
            self._run(implicit.unwritten_initialisers(cursor), cursor, "constructed by")
            self._run(implicit.overriders(record), cursor, "put in the vtable by")
        elif cursor.kind == K.DESTRUCTOR:
            record = c.bare(type_of(c.parent_of(cursor)))
            self._run(implicit.member_destructors(record), cursor, "run on a member by")
        elif cursor.kind == K.CONVERSION_FUNCTION:
            self._run(_call_operators(type_of(c.parent_of(cursor)), cursor), cursor, "exposed by")
        contents = self._finish()
        if c.is_defaulted(cursor) and cursor.kind == K.CXX_METHOD:
            # Assigning a whole object touches no member in particular.
            contents.wide.clear()
        return contents

    def _of_pattern(self, function: Function) -> Contents:
        """All that is left of a template whose instantiation was lost: what every one would do."""
        root = grow(c.definition_of(function.pattern or function.cursor) or function.cursor)
        for node in root.walk():
            if node.kind == K.IF_STMT:
                if _IF_CONSTEXPR.match(self._translation.text_from(c.position_of(node.cursor))):
                    node.children.clear()
            elif node.kind == K.DECL_REF_EXPR and len(found := c.candidates(node.cursor)) == 1:
                node.cursor = found[0] if found[0].kind in FUNCTIONS else node.cursor
        self._start([node for node in root.children if node.kind == K.COMPOUND_STMT])
        self._contents.is_damaged = True
        return self._finish()

    def of_code(self, cursor: Cursor) -> Contents:
        """The contents of a statement or an initialiser, less what goes to the host."""
        back = (one for one in self._side.constructs if one.pragma.directive.returns_to_host)
        on_host = {one.statement.statement for one in back if one.statement}
        root = grow(cursor)
        for node in root.walk() if on_host else ():
            node.children = [n for n in node.children if n.cursor.statement not in on_host]
        self._start([root])
        return self._finish()

    def _start(self, nodes: list[Node]) -> None:
        self._contents, self._pending = Contents(), nodes[::-1]
        self._tree = (nodes[0].parent or nodes[0]) if nodes else None

    def _finish(self) -> Contents:
        pending, classes = self._pending, self._classes
        seen = []
        while pending:
            node = pending.pop()
            seen.append(node)
            kind = node.kind
            inner = node.children
            if kind in _TYPED:
                type = type_of(node.cursor)
                if (sort := classes.get(type.id)) is None:
                    sort = classes[type.id] = self._classify(type)
                if sort > _NUMBER and not self._note_type(node, type, sort):
                    continue
                if kind in _TELLING:
                    inner = self._expression(node, sort)
            elif kind == K.IF_STMT:
                inner = self._live_branches(inner)
            elif kind == K.CXX_FOR_RANGE_STMT:
                for variable in (n.cursor for n in inner if n.kind < K.TYPE_REF):
                    calls = implicit.range_for_calls(variable, self._declarations.functions_named)
                    self._run(calls, variable, "called by a range-for in")
            elif kind == K.UNEXPOSED_DECL:
                getters = implicit.binding_calls(node.cursor, self._declarations.functions_named)
                self._run(getters, node.cursor, "called by a structured binding in")
            if inner:
                pending += inner[::-1]
        if self._assumptions:
            self._contents.assumptions = self._assumptions(seen)
        if self._tree and not self._contents.wide:
            self._tree.release()
        return self._contents

    def _classify(self, type: Type) -> int:
        bare = c.bare(type)
        inner = c.value_type(bare) if bare.kind in ARRAYS else bare
        if scalars.scalar_in(inner):
            return _WIDE
        if bare.kind in INTEGERS or bare.kind in FLOATS or bare.kind == T.ENUM:
            return _NUMBER
        if bare.kind == T.DEPENDENT:
            return _BROKEN
        if inner.kind != T.RECORD:
            return _PLAIN
        record = c.declaration_of(inner)
        return _BROKEN if c.is_invalid(record) or self._is_standin(record) else _OBJECT

    def _note_type(self, node: Node, type: Type, sort: int) -> bool:
        """Records what a node's type implies. Says whether to go on into the node."""
        if sort == _BROKEN:
            self._contents.is_damaged = True
        elif sort == _WIDE and scalars.scalar_of(node):
            if node.parent is None or not scalars.scalar_of(node.parent):
                if scalars.is_folded(node):
                    return False
                if not scalars.is_untouched(node):
                    self._contents.wide.append(node)
        elif sort == _OBJECT and node.kind in (K.VAR_DECL, K.CALL_EXPR, K.INIT_LIST_EXPR):
            if scalars.is_constant_object(node):
                return False
            if node.kind == K.INIT_LIST_EXPR:
                self._run(implicit.aggregate_calls(node.cursor), node.cursor, "constructed by")
                if scalars.scalar_of(node):
                    self._note_type(node, type, _WIDE)
            if _ends_here(node):
                self._destroy(c.value_type(type), node.cursor)
        return True

    def _expression(self, node: Node, sort: int) -> list[Node]:
        """Records what a node refers to, and gives those of its children that run."""
        kind, cursor = node.kind, node.cursor
        if kind in _NAMES:
            if not self._name(cursor) and sort != _NUMBER:
                # A template's parameter hides the argument that took its place: a function, say.
                return [grow(argument) for argument in operands(cursor)]
        elif kind == K.CALL_EXPR:
            if sort == _NUMBER and c.evaluate(cursor) is not None:
                # A constexpr call that folds emits nothing, but evaluation ignores its object.
                return [n for child in node.children[:1] for n in _object_of(child)]
            self._call(node)
        elif kind in CASTS:
            return node.children[-1:]
        elif kind == K.VAR_DECL:
            self._contents.is_damaged |= bool(c.is_invalid(cursor))
            # Any other child is an array's bound, or lies in a `decltype`.
            return node.children[-1:] if c.initializer_of(cursor) else []
        elif kind == K.PARM_DECL:
            return []
        elif kind == K.CONDITIONAL_OPERATOR:
            return self._live_branches(node.children)
        elif kind == K.LAMBDA_EXPR:
            self._run(_call_operators(type_of(cursor), None), cursor, "written in")
            self._run(implicit.capture_calls(cursor), cursor, "run by a capture in")
            return []
        elif kind in (K.CXX_NEW_EXPR, K.CXX_DELETE_EXPR):
            self._allocation(node)
        elif kind == K.GENERIC_SELECTION_EXPR:
            chosen = c.canonical(type_of(cursor)).id
            fitting = [n for n in node.children[1:] if c.canonical(type_of(n.cursor)).id == chosen]
            return fitting if len(fitting) == 1 else []
        return node.children

    def _name(self, cursor: Cursor) -> bool:
        target = referenced(cursor)
        if target.kind in FUNCTIONS:
            self._refer(target, cursor, "used by")
        elif target.kind == K.VAR_DECL:
            if (is_static := self._is_static.get(target.id)) is None:
                is_static = self._is_static[target.id] = c.has_global_storage(target) == 1
            if is_static:
                self._contents.variables[target.id] = target
        if self._guessing and target and self._is_standin(target):
            self._contents.is_damaged = True
        return bool(target)

    def _call(self, node: Node) -> None:
        callee = referenced(node.cursor)
        if callee.kind not in FUNCTIONS:
            return
        self._refer(callee, node.cursor, "called by")
        last = node.children[-1] if node.children else None
        if last and last.kind == K.UNEXPOSED_EXPR and not last.children:
            given = reversed(c.arguments_of(node.cursor))
            for argument, parameter in zip(given, reversed(c.arguments_of(callee)), strict=False):
                if not c.position_of(argument).raw:
                    self._run(filter(None, [implicit.default_value(parameter)]), node.cursor, "")

    def _allocation(self, node: Node) -> None:
        pointer = node if node.kind == K.CXX_NEW_EXPR else next(reversed(node.children), node)
        record = implicit.record_of(c.pointee_of(c.bare(type_of(pointer.cursor))))
        if record:
            name = "operator new" if node.kind == K.CXX_NEW_EXPR else "operator delete"
            self._run(implicit.methods_named(record, name), node.cursor, "called by")
            if node.kind == K.CXX_DELETE_EXPR:
                self._destroy(record, node.cursor)

    def _live_branches(self, parts: list[Node]) -> list[Node]:
        """No code is emitted for the branch that a constant condition rules out."""
        at = condition_index(parts)
        if at is None or (value := c.evaluate(parts[at].cursor)) is None:
            return parts
        if self._side.guesses.lie_behind(parts[at].cursor):
            return parts[: at + 1]
        return parts[: at + 1] + (parts[at + 1 : at + 2] if value else parts[at + 2 :])

    def _destroy(self, record: Type, at: Cursor) -> None:
        if record.id not in self._destructors:
            self._destructors[record.id] = implicit.destructors(record)
        self._run(self._destructors[record.id], at, "run at the end of an object's life in")

    def _run(self, implied: Iterable[Cursor], at: Cursor, verb: str) -> None:
        for cursor in implied:
            if cursor.kind in FUNCTIONS:
                self._refer(cursor, at, verb)
            else:
                self._pending.append(grow(cursor))

    def _refer(self, callee: Cursor, at: Cursor, verb: str) -> None:
        function = self._declarations.function(callee)
        if function not in self._contents.references:
            self._contents.references[function] = Reference(at, verb)


def _running_parts(root: Node, function: Function) -> list[Node]:
    """A function's parameters, initialisers and body, without the expressions in its types."""
    is_constructor = function.cursor.kind == K.CONSTRUCTOR
    return [
        node
        for node in root.children
        if (is_constructor or node.kind not in EXPRESSIONS)
        # What a kernel's parameter holds is a matter of layout.
        and not (node.kind == K.PARM_DECL and function.is_kernel)
    ]


def _ends_here(node: Node) -> bool:
    """The code that makes this object also destroys it."""
    if node.kind == K.VAR_DECL:
        return c.has_global_storage(node.cursor) != 1
    user = node.user
    if user is None or user.kind in (K.CXX_NEW_EXPR, K.VAR_DECL):
        return False
    callee = referenced(node.cursor)
    returns = callee.kind in FUNCTIONS and callee.kind != K.CONSTRUCTOR
    return not returns or implicit.record_of(c.result_of(callee)) is not None


def _object_of(callee: Node) -> list[Node]:
    return callee.children if callee.kind == K.MEMBER_REF_EXPR else []


def _call_operators(closure: Type, conversion: Cursor | None) -> list[Cursor]:
    if conversion and not is_closure(c.declaration_of(closure)):
        return []
    return implicit.methods_named(c.bare(closure), "operator()")
