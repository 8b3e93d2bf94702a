"""Runs statements. Both arms of an undecided branch are run, and a loop until little changes."""

import ast
import os
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from devcheck.facts.python import operators
from devcheck.facts.python.interpreter.expressions import Expressions, any_item
from devcheck.facts.python.interpreter.machine import Flow, Frame
from devcheck.facts.python.interpreter.names import LIBRARIES
from devcheck.facts.python.values import (
    BOOLEAN,
    TYPE_TEST,
    UNKNOWN,
    Argument,
    Array,
    Call,
    Class,
    External,
    Function,
    Import,
    List,
    Scope,
    Value,
    Wrapped,
    items_of,
    tuple_of,
)

_MOST_UNROLLED = 16
_PASSES = 3
_KEEPS_ARGUMENTS = re.compile(
    r".*(cache|memoize|wraps|abstractmethod|override|contextmanager|annotate|\.mark\.|no_grad).*"
)
_EXPECTING = re.compile(r"raises|assertRaises\w*|assert_raises\w*")
_LOOK_UP_ERRORS = frozenset({"AttributeError", "LogicError", "CUDADriverError"})


def _last_name(node: ast.expr) -> str:
    """Of `a.b`, `b` or a call of either."""
    node = node.func if isinstance(node, ast.Call) else node
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _dotted(node: ast.expr) -> str:
    node, names = node.func if isinstance(node, ast.Call) else node, []
    while isinstance(node, ast.Attribute):
        names.append(node.attr)
        node = node.value
    return ".".join([getattr(node, "id", ""), *reversed(names)])


def _is_question(node: ast.expr) -> bool:
    """Its answer may be kept in a variable, and tested later."""
    if isinstance(node, ast.Call):
        return _last_name(node).startswith("is")
    return isinstance(node, ast.Compare | ast.BoolOp | ast.UnaryOp) or ".dtype." in _dotted(node)


def _fails(node: ast.stmt) -> bool:
    if isinstance(node, ast.Assert):
        return isinstance(node.test, ast.Constant) and not node.test.value
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        return _last_name(node.value) == "fail"
    return isinstance(node, ast.Raise)


class Statements(Expressions):
    _unrolled = 1
    """How many times the loops around the current code run it."""

    def run(self, block: list[ast.stmt]) -> Flow:
        for node in block:
            if (flow := self._statement(node)) is not Flow.NEXT:
                return flow
        return Flow.NEXT

    def _statement(self, node: ast.stmt) -> Flow:
        self.step()
        match node:
            case ast.Expr() if not isinstance(node.value, ast.Constant):
                self.evaluate(node.value)
                return Flow.RAISE if _dotted(node.value) in ("sys.exit", "exit") else Flow.NEXT
            case ast.Assign():
                value = self.evaluate(node.value)
                if value in (UNKNOWN, BOOLEAN) and _is_question(node.value):
                    value = TYPE_TEST if self.tests_types(node.value) else value
                for target in node.targets:
                    self.assign(target, value)
            case ast.AnnAssign() if node.value:
                self.assign(node.target, self.evaluate(node.value))
            case ast.AugAssign():
                self._update(node)
            case ast.Return():
                self.frame.results.append(self.evaluate(node.value or ast.Constant(None)))
                return Flow.RETURN
            case ast.Raise():
                return Flow.RAISE
            case ast.Assert():
                self.evaluate(node.test)
                return Flow.RAISE if _fails(node) else Flow.NEXT
            case ast.Break() | ast.Continue():
                return Flow.LOOP
            case ast.If():
                if (known := operators.truth(self.evaluate(node.test))) is not None:
                    return self.run(node.body if known else node.orelse)
                return self._branches(
                    node.test, [partial(self.run, node.body), partial(self.run, node.orelse)]
                )
            case ast.Match():
                self.evaluate(node.subject)
                arms = [partial(self._case, case) for case in node.cases]
                return self._branches(node.subject, [*arms, partial(self.run, [])])
            case ast.For() | ast.AsyncFor():
                return self._for(node)
            case ast.While():
                self._loop(partial(self._while_pass, node))
                return self._after_loop(node.orelse)
            case ast.Try() | ast.TryStar():
                return self._try(node)
            case ast.With() | ast.AsyncWith():
                return self._with(node)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self.bind(node.name, self._function(node))
            case ast.ClassDef():
                self.bind(node.name, self._class(node))
            case ast.Import() | ast.ImportFrom():
                self._import(node)
            case ast.Global():
                self.frame.scope.owners.update(dict.fromkeys(node.names, self.frame.scope.module))
            case ast.Nonlocal():
                self._nonlocal(node.names)
            case ast.Delete():
                for target in node.targets:
                    self.assign(target, UNKNOWN)
                    if isinstance(target, ast.Subscript):
                        self.store.escape([self.evaluate(target.value)])
        return Flow.NEXT

    def _update(self, node: ast.AugAssign) -> None:
        old, operand = self.evaluate(node.target), self.evaluate(node.value)
        if isinstance(old, Array) and old.place is not None:
            return  # It is changed in place, and keeps its dtype.
        new = self.operate(node.op, old, operand, node.value)
        if isinstance(old, List):
            items = items_of(new)
            self.store.write(old, "items", UNKNOWN if items is None else tuple_of(items))
        else:
            self.assign(node.target, new)

    def _branches(self, test: ast.expr | None, arms: list[Callable[[], Flow]]) -> Flow:
        taken = [self.guarded(self.guard(test), arm) for arm in arms]
        flow = min(its for its, _ in taken)
        self.store.merge([changes for its, changes in taken if its is flow])
        for its, changes in taken:
            if its not in (flow, Flow.RAISE):
                self.frame.left.setdefault(its, []).append(changes)
        # What follows runs under the condition too. A check that only raises chooses nothing.
        if flow is Flow.NEXT and any(its in (Flow.LOOP, Flow.RETURN) for its, _ in taken):
            self.store.guards += (self.guard(test),)
        return flow

    def _case(self, case: ast.match_case) -> Flow:
        for node in ast.walk(case.pattern):
            if name := getattr(node, "name", None) or getattr(node, "rest", None):
                self.bind(name, UNKNOWN)
        # A pattern may well choose by type.
        self.store.guards += (self.guard(None)._replace(tests_types=True),)
        return self.run(case.body)

    def _for(self, node: ast.For | ast.AsyncFor) -> Flow:
        items = items_of(sequence := self.evaluate(node.iter))

        def one_pass(item: Value) -> Flow:
            guards = self.store.guards
            self.assign(node.target, item)
            flow = self.run(node.body)
            self.arrive(Flow.LOOP)
            self.store.guards = guards
            return flow

        is_deep = self._unrolled * len(items or ()) > _MOST_UNROLLED
        if items is None or is_deep or any(isinstance(n, ast.Break) for n in ast.walk(node)):
            item = self.store.join(one.value for one in items) if items else any_item(sequence)
            self._loop(partial(one_pass, item))
            return self._after_loop(node.orelse)
        outer, left = self._unrolled, self.frame.left.pop(Flow.LOOP, [])
        self._unrolled *= len(items)
        try:
            for one in items:
                if (flow := one_pass(one.value)) in (Flow.RETURN, Flow.RAISE):
                    return flow
        finally:
            self._unrolled, self.frame.left[Flow.LOOP] = outer, left
        return self.run(node.orelse)

    def _while_pass(self, node: ast.While) -> Flow:
        if operators.truth(self.evaluate(node.test)) is not False:
            self.run(node.body)
            self.arrive(Flow.LOOP)
        return Flow.NEXT

    def _loop(self, one_pass: Callable[[], Flow]) -> None:
        """Only the last pass is recorded: it sees the join of all the earlier ones."""
        recorder, left = self.recorder, self.frame.left.pop(Flow.LOOP, [])
        calls, sources = len(recorder.calls), len(recorder.sources)
        for _ in range(_PASSES):
            del recorder.calls[calls:], recorder.sources[sources:]
            if not self.store.perhaps(one_pass):
                break
        self.frame.left[Flow.LOOP] = left

    def _after_loop(self, otherwise: list[ast.stmt]) -> Flow:
        if not otherwise:
            return Flow.NEXT
        return self._branches(None, [partial(self.run, otherwise), partial(self.run, [])])

    def _try(self, node: ast.Try | ast.TryStar) -> Flow:
        caught = {
            _last_name(one)
            for handler in node.handlers
            for one in getattr(handler.type, "elts", [handler.type])
            if one
        }
        # A test that the library refuses something fails unless an exception is raised.
        must_raise = bool(node.handlers) and _fails((node.orelse or node.body)[-1])

        def attempt() -> Flow:
            with self.recording(muted=must_raise, probing=bool(caught & _LOOK_UP_ERRORS)):
                flow = self.run(node.body)
            return self.run(node.orelse) if flow is Flow.NEXT else flow

        def handle(handler: ast.ExceptHandler) -> Flow:
            if handler.name:
                self.bind(handler.name, UNKNOWN)
            return self.run(handler.body)

        handlers = [partial(handle, handler) for handler in node.handlers]
        flow = self._branches(None, [attempt, *handlers]) if node.handlers else attempt()
        last = self.run(node.finalbody)
        return flow if last is Flow.NEXT else last

    def _with(self, node: ast.With | ast.AsyncWith) -> Flow:
        for item in node.items:
            value = self.evaluate(item.context_expr)
            if item.optional_vars:
                site = self.site(item.context_expr)
                entered = self.call(self.attribute(value, "__enter__", site), Call(site))
                self.assign(item.optional_vars, value if isinstance(value, Wrapped) else entered)
        names = [_last_name(item.context_expr) for item in node.items]
        must_raise = any(map(_EXPECTING.fullmatch, names))
        with self.recording(muted=must_raise, probing="suppress" in names):
            flow = self.run(node.body)
        return Flow.NEXT if flow is Flow.RAISE else flow

    def _function(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> Value:
        function = Function(node, self.enclosing(), self.defaults(node.args), self.frame.defined)
        own: list[Value] = []
        for decorator in reversed(node.decorator_list):
            name, value = _dotted(decorator), self.evaluate(decorator)
            if name in ("staticmethod", "classmethod"):
                function = replace(function, binding="class" if name[0] == "c" else "static")
            elif name.endswith("property"):
                function = replace(function, binding="property")
            elif name.endswith((".setter", ".deleter")):
                self._note(function)
                return self.frame.scope.slots.get(node.name, UNKNOWN)
            elif isinstance(value, Function):
                own.append(value)
            elif not _KEEPS_ARGUMENTS.fullmatch(
                value.name if isinstance(value, External) else name
            ):
                function = replace(function, is_wrapped=True)
        self._note(function)
        result: Value = function
        for value in own:
            result = self.call(value, Call(self.site(node), (Argument(result, self.site(node)),)))
        return result if isinstance(result, Function) else replace(function, is_wrapped=True)

    def _note(self, function: Function) -> None:
        if function.scope.module is self.main:
            self.functions[function.node] = function

    def _class(self, node: ast.ClassDef) -> Class:
        made = Class(node, [self.evaluate(base) for base in node.bases])
        scope = Scope(self.frame.scope.file, self.enclosing())
        with self.inside(Frame(scope, defined=made)):
            self.run(node.body)
        made.slots.update(scope.slots)
        return made

    def _import(self, node: ast.Import | ast.ImportFrom) -> None:
        scope = self.frame.scope
        folder = os.path.dirname(scope.file.path)
        for alias in node.names:
            if isinstance(node, ast.Import):
                top = alias.name.partition(".")[0]
                name, found = (
                    alias.asname or top,
                    Import(folder, 0, alias.name if alias.asname else top),
                )
            else:
                name = alias.asname or alias.name
                found = Import(
                    folder, node.level, node.module or "", None if name == "*" else alias.name
                )
            top = found.module.partition(".")[0]
            self.imported.update(one for one in LIBRARIES if one == top and not found.level)
            if name == "*":
                scope.module.starred.append(found)
            else:
                # Libraries are resolved at once, so that `join` can tell CuPy from its fallback.
                is_library = not found.level and top in (*LIBRARIES, "numpy")
                self.bind(name, self.resolve(found) if is_library else found)

    def _nonlocal(self, names: list[str]) -> None:
        for name in names:
            owner = self.frame.scope.parent
            while owner and owner.parent and name not in owner.slots:
                owner = owner.parent
            if owner:
                self.frame.scope.owners[name] = owner
