"""Evaluates expressions, and assigns to targets."""

import ast
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from devcheck.facts.python import formatting, literals, operators, strings
from devcheck.facts.python.files import Read
from devcheck.facts.python.interpreter.calls import Calls, plain
from devcheck.facts.python.interpreter.machine import Frame
from devcheck.facts.python.libraries import dispatch, pyopencl
from devcheck.facts.python.store import Changes
from devcheck.facts.python.values import (
    INTEGER,
    INTEGERS,
    NONE,
    OPEN,
    TYPE_TEST,
    UNKNOWN,
    Argument,
    Array,
    Call,
    Class,
    Dict,
    DType,
    Function,
    Guard,
    Instance,
    List,
    Number,
    Program,
    Scalar,
    Scope,
    Text,
    Value,
    entries_of,
    integer_of,
    items_of,
    key_of,
    number,
    serials,
    string_of,
    tuple_of,
)

_T = TypeVar("_T")
_ABOUT_TYPES = frozenset({"dtype", "itemsize", "nbytes", "__class__"})
_MOST_GENERATED = 64
Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp


class Expressions(Calls):
    def __init__(self, scope: Scope, read: Read) -> None:
        super().__init__(scope, read)
        self._literals: dict[ast.expr, list[Text]] = {}
        self._subjects: dict[ast.expr, list[tuple[ast.expr, bool]]] = {}

    def evaluate(self, node: ast.expr) -> Value:
        self.step()
        match node:
            case ast.Name():
                return self.load(node.id, self.site(node))
            case ast.Constant(str() | bytes()):
                return self._chunks(node)[0]
            case ast.Constant():
                return NONE if node.value is None else number(node.value)
            case ast.Attribute():
                return self.attribute(self.evaluate(node.value), node.attr, self.site(node))
            case ast.Call():
                return self._charged(self._call(node))
            case ast.BinOp():
                return self._binary(node)
            case ast.Tuple() | ast.List():
                items, has_more = self._spread(node.elts)
                found = UNKNOWN if has_more else tuple_of(items)
                if found is UNKNOWN:
                    self.store.escape(item.value for item in items)
                return List(found) if isinstance(node, ast.List) else found
            case ast.Subscript():
                return self._subscript(node)
            case ast.UnaryOp():
                return operators.unary(node.op, self.evaluate(node.operand))
            case ast.Compare():
                left, *rest = map(self.evaluate, (node.left, *node.comparators))
                if len(rest) > 1 or isinstance(left, Array) or isinstance(rest[0], Array):
                    if not isinstance(node.ops[0], ast.Is | ast.IsNot):
                        return UNKNOWN
                known = operators.compare(node.ops[0], left, rest[0], self.site(node))
                return UNKNOWN if known is None or len(rest) > 1 else number(known)
            case ast.BoolOp():
                return self._boolean(node, 0)
            case ast.IfExp():
                if (known := operators.truth(self.evaluate(node.test))) is not None:
                    return self.evaluate(node.body if known else node.orelse)
                arms = (partial(self.evaluate, arm) for arm in (node.body, node.orelse))
                return self._either(node.test, *arms)
            case ast.JoinedStr():
                return self._formatted(node)
            case ast.Dict():
                return self._dictionary(node)
            case ast.Lambda():
                return Function(node, self.enclosing(), self.defaults(node.args))
            case ast.NamedExpr():
                self.assign(node.target, value := self.evaluate(node.value))
                return value
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                return self._comprehension(node)
        self.frame.yields |= isinstance(node, ast.Yield | ast.YieldFrom)
        parts = (child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr))
        self.store.escape([self.evaluate(part) for part in parts])
        return UNKNOWN

    def enclosing(self) -> Scope:
        """The scope that a new function sees, which is never that of a class's body."""
        scope = self.frame.scope
        return scope.parent if self.frame.defined and scope.parent else scope

    def defaults(self, parameters: ast.arguments) -> dict[str, Value]:
        positional = [*parameters.posonlyargs, *parameters.args]
        pairs = (
            *zip(reversed(positional), reversed(parameters.defaults), strict=False),
            *zip(parameters.kwonlyargs, parameters.kw_defaults, strict=True),
        )
        return {one.arg: self.evaluate(default) for one, default in pairs if default}

    def guard(self, test: ast.expr | None) -> Guard:
        return Guard(next(serials), test is not None and self.tests_types(test))

    def tests_types(self, test: ast.expr) -> bool:
        """Whether a condition may depend on the type of a value whose type is known."""
        if test not in self._subjects:
            self._subjects[test] = list(_subjects(test))
        for node, is_asked_about in self._subjects[test]:
            value = self._peek(node)
            if value is TYPE_TEST or isinstance(value, DType):
                return True
            is_typed = isinstance(value, Scalar | Number) or getattr(value, "dtype", None)
            if is_asked_about and is_typed:
                return True
        return False

    def _peek(self, node: ast.expr) -> Value:
        """The value of a variable or a field, with no effects."""
        if isinstance(node, ast.Attribute) and isinstance(
            owner := self._peek(node.value), Instance
        ):
            return owner.slots.get(node.attr, UNKNOWN)
        return (self.variable(node.id) if isinstance(node, ast.Name) else None) or UNKNOWN

    def guarded(self, guard: Guard, run: Callable[[], _T]) -> tuple[_T, Changes]:
        def arm() -> _T:
            self.store.guards += (guard,)
            return run()

        return self.store.branch(arm)

    def _either(self, test: ast.expr, *arms: Callable[[], Value]) -> Value:
        taken = [self.guarded(self.guard(test), arm) for arm in arms]
        self.store.merge([changes for _, changes in taken])
        return self.store.join(value for value, _ in taken)

    def _boolean(self, node: ast.BoolOp, start: int) -> Value:
        is_or = isinstance(node.op, ast.Or)
        for index in range(start, len(node.values) - 1):
            value = self.evaluate(node.values[index])
            known = operators.truth(value)
            if known is None:
                kept = partial(plain if is_or else _same, value)
                rest = partial(self._boolean, node, index + 1)
                return self._either(node.values[index], kept, rest)
            if known == is_or:
                return value
        return self.evaluate(node.values[-1])

    def _chunks(self, node: ast.expr) -> list[Text]:
        if node not in self._literals:
            found = literals.chunks(self.site(node))
            self._literals[node] = [Text((chunk,) if chunk.text else ()) for chunk in found]
        return self._literals[node]

    def _formatted(self, node: ast.JoinedStr) -> Value:
        chunks, site = self._chunks(node), self.site(node)
        fields = [part for part in node.values if isinstance(part, ast.FormattedValue)]
        values = [self.evaluate(field.value) for field in fields]
        specs = [string_of(self.evaluate(f.format_spec)) if f.format_spec else "" for f in fields]

        def fill(given: list[Value]) -> Text:
            parts = chunks[:1]
            for field, value, spec, after in zip(fields, given, specs, chunks[1:], strict=True):
                is_known = spec is not None and field.conversion in (-1, ord("s"))
                parts += formatting.field(value if is_known else UNKNOWN, spec or "", site), after
            return strings.joined(parts)

        return strings.over_choices(values, fill)

    def _binary(self, node: ast.BinOp) -> Value:
        """In a loop, since a source that is a long sum of strings is a deep tree."""
        chain = [node]
        while isinstance(chain[-1].left, ast.BinOp):
            chain.append(chain[-1].left)
        value = self.evaluate(chain[-1].left)
        for one in reversed(chain):
            value = self.operate(one.op, value, self.evaluate(one.right), one)
        return value

    def operate(self, op: ast.operator, left: Value, right: Value, node: ast.expr) -> Value:
        if isinstance(op, ast.Mod) and isinstance(left, Text):
            left = strings.with_files_read(left, self.read, self.recorder.folder)
        return self._charged(operators.binary(op, left, right, self.site(node)))

    def _charged(self, value: Value) -> Value:
        """Making a long string costs as much as many steps."""
        if isinstance(value, Text):
            self.steps += (len(value.pieces) + len(strings.flat(value)) // 256) // 4
        return value

    def _spread(self, nodes: list[ast.expr]) -> tuple[list[Argument], bool]:
        """The items up to the first `*x` of unknown length, and whether there is one."""
        found: list[Argument] = []
        has_more = False
        for node in nodes:
            items: tuple[Argument, ...] | None
            if isinstance(node, ast.Starred):
                items = items_of(self.evaluate(node.value))
            else:
                items = (Argument(self.evaluate(node), self.site(node)),)
            has_more |= items is None
            if has_more:
                self.store.escape(item.value for item in items or ())
            else:
                found += items or ()
        return found, has_more

    def _call(self, node: ast.Call) -> Value:
        receiver = None
        if isinstance(node.func, ast.Attribute):
            receiver = plain(self.evaluate(node.func.value))
            callee = self.attribute(receiver, node.func.attr, self.site(node.func))
        else:
            callee = self.evaluate(node.func)
        arguments, has_more = self._spread(node.args)
        keywords: dict[str, Argument] = {}
        has_more_keywords = False
        for keyword in node.keywords:
            value, site = self.evaluate(keyword.value), self.site(keyword.value)
            entries = entries_of(value) if keyword.arg is None else {keyword.arg: value}
            has_more_keywords |= entries is None
            keywords |= {str(name): Argument(one, site) for name, one in (entries or {}).items()}
        call = Call(self.site(node), tuple(arguments), keywords, has_more, has_more_keywords)
        if callee is UNKNOWN and isinstance(node.func, ast.Attribute):
            if found := dispatch.call_on_unknown(
                self.recorder, node.func.attr, call, self.imported
            ):
                return found
            self.store.escape([receiver or UNKNOWN])
        return self.call(callee, call)

    def _subscript(self, node: ast.Subscript) -> Value:
        container, index = self.evaluate(node.value), node.slice
        if isinstance(container, Array):
            self.evaluate(index)
            parts = index.elts if isinstance(index, ast.Tuple) else [index]
            # Without a slice it may be a scalar or a row, as the rank is not followed.
            if not any(isinstance(part, ast.Slice) for part in parts):
                return UNKNOWN
            return Array(container.place, container.dtype, container.origin)
        if isinstance(index, ast.Slice):
            bounds = (index.lower, index.upper, index.step)
            return operators.sliced(container, [self.evaluate(b) if b else NONE for b in bounds])
        return operators.item(container, self.evaluate(index), self.store.join)

    def _dictionary(self, node: ast.Dict) -> Dict:
        made = Dict()
        for key, given in zip(node.keys, node.values, strict=True):
            if key:
                self._put(made, self.evaluate(key), self.evaluate(given))
            else:
                entries = entries_of(self.evaluate(given))
                made.slots.update({OPEN: UNKNOWN} if entries is None else entries)
        return made

    def _put(self, dictionary: Dict, key: Value, value: Value) -> None:
        if (slot := key_of(key)) is None:
            self.store.escape([dictionary])
        else:
            self.store.write(dictionary, slot, value)

    def _comprehension(self, node: Comprehension) -> Value:
        outer, first = self.frame, node.generators[0]
        items = items_of(sequence := self.evaluate(first.iter))
        parts = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        frame = Frame(Scope(outer.scope.file, outer.scope), receiver=outer.receiver)

        def once(item: Value) -> list[Value]:
            self.assign(first.target, item)
            for generator in node.generators:
                if generator is not first:
                    self.assign(generator.target, any_item(self.evaluate(generator.iter)))
                for test in generator.ifs:
                    self.evaluate(test)
                    self.store.guards += (self.guard(test),)
            return [self.evaluate(part) for part in parts]

        is_simple = len(node.generators) == 1 and not first.ifs
        with self.inside(frame):
            if items is None or len(items) > _MOST_GENERATED or not is_simple:
                self.store.perhaps(lambda: self.store.escape(once(any_item(sequence))))
                return UNKNOWN
            rows = [once(item.value) for item in items]
        if isinstance(node, ast.DictComp):
            made = Dict()
            for key, value in rows:
                self._put(made, key, value)
            return made
        found = tuple_of(Argument(row[0], self.site(node.elt)) for row in rows)
        return UNKNOWN if isinstance(node, ast.SetComp) else List(found)

    def assign(self, target: ast.expr, value: Value) -> None:
        match target:
            case ast.Name():
                self.bind(target.id, value)
            case ast.Tuple(parts) | ast.List(parts):
                items = items_of(value)
                has_star = any(isinstance(part, ast.Starred) for part in parts)
                if items is not None and len(items) == len(parts) and not has_star:
                    values = [item.value for item in items]
                else:
                    self.store.escape([value])
                    values = [any_item(value)] * len(parts)
                for part, one in zip(parts, values, strict=True):
                    self.assign(part, one)
            case ast.Starred():
                self.assign(target.value, UNKNOWN)
            case ast.Attribute():
                owner = plain(self.evaluate(target.value))
                if isinstance(owner, Instance | Class):
                    self.store.write(owner, target.attr, value)
                elif isinstance(owner, Array) and target.attr == "dtype":
                    self.assign(target.value, UNKNOWN)
                else:
                    self.store.escape([value])
                    if isinstance(owner, Program):
                        pyopencl.may_not_be_kernel(self.recorder, owner, target.attr)
            case ast.Subscript():
                self._assign_item(self.evaluate(target.value), target, value)

    def _assign_item(self, container: Value, target: ast.Subscript, value: Value) -> None:
        index = self.evaluate(target.slice)
        items, position = list(items_of(container) or ()), integer_of(index)
        if isinstance(container, Dict):
            self._put(container, index, value)
        elif isinstance(container, List) and position is not None and 0 <= position < len(items):
            items[position] = Argument(value, self.site(target))
            self.store.write(container, "items", tuple_of(items))
        else:
            self.store.escape([container, value])


def _subjects(test: ast.expr) -> Iterator[tuple[ast.expr, bool]]:
    """The variables and fields in a condition, and whether it may be their type that it asks."""
    for node in ast.walk(test):
        if isinstance(node, ast.Name | ast.Attribute):
            yield node, False
        if isinstance(node, ast.Attribute) and node.attr in _ABOUT_TYPES:
            yield node.value, True
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") != "len":
            yield from ((argument, True) for argument in node.args)


def any_item(sequence: Value) -> Value:
    return INTEGER if sequence is INTEGERS else UNKNOWN


def _same(value: Value) -> Value:
    return value
