"""Calls of the project's functions and classes, and the attributes of their objects."""

import ast
from dataclasses import replace

from devcheck.facts.python.files import Read, Site
from devcheck.facts.python.interpreter.machine import Flow, Frame, OutOfStepsError
from devcheck.facts.python.interpreter.names import Names, shared
from devcheck.facts.python.libraries import dispatch, pyopencl
from devcheck.facts.python.values import (
    MOCK,
    NONE,
    OPEN,
    UNKNOWN,
    Argument,
    Array,
    Call,
    Class,
    Dict,
    External,
    Function,
    Instance,
    Kernel,
    Maybe,
    Module,
    Number,
    Partial,
    Program,
    Scope,
    Super,
    Value,
    string_of,
    tuple_of,
)

_DEEPEST = 16
_STEPS_ELSEWHERE = 10_000
"""For a call into another module."""
_STEPS_UNRELATED = 1_000
"""For one into a module with no sign of kernels, which may still make an array or a path."""


def unknown_call(site: Site) -> Call:
    return Call(site, has_more=True, has_more_keywords=True)


def plain(value: Value) -> Value:
    """A value that is being used as a handle."""
    if isinstance(value, Maybe):
        return UNKNOWN if value.value is NONE else value.value
    return value


class Calls(Names):
    def __init__(self, scope: Scope, read: Read) -> None:
        super().__init__(scope, read)
        self._too_long: set[ast.AST] = set()
        self._unrelated_steps = 20 * _STEPS_UNRELATED

    def attribute(self, value: Value, name: str, site: Site) -> Value:
        match value := plain(value):
            case Module():
                return shared(self.member(value, name))
            case Instance() if name in value.slots:
                return shared(value.slots[name])
            case Instance():
                return self._inherited(value, value.of.order if value.of else [], name, site)
            case Class():
                return self._inherited(value, value.order, name, site)
            case Super(instance, after) if instance.of and after in instance.of.order:
                rest = instance.of.order[instance.of.order.index(after) + 1 :]
                return self._inherited(instance, rest, name, site)
        return MOCK if value is MOCK else dispatch.attribute(self.recorder, value, name, site)

    def _inherited(
        self, owner: Instance | Class, order: list[Class], name: str, site: Site
    ) -> Value:
        found = next((self.resolve(one.slots[name]) for one in order if name in one.slots), UNKNOWN)
        if not isinstance(found, Function) or found.binding == "static":
            return shared(found)
        receiver: Value = owner
        if found.binding == "class":
            receiver = owner if isinstance(owner, Class) else order[0]
        elif isinstance(owner, Class):
            return found
        bound = Call(site, (Argument(receiver, site),))
        return self.call(found, bound) if found.binding == "property" else Partial(found, bound)

    def call(self, callee: Value, call: Call) -> Value:
        self.step()
        found: Value | None
        match callee := plain(callee):
            case Function():
                found = self._enter(callee, call)
                if found is None and callee.owner:
                    self._forget_fields(call.get(0))
            case Partial(function, given):
                arguments, keywords = given.arguments + call.arguments, dict(given.keywords)
                keywords.update(call.keywords)
                return self.call(function, replace(call, arguments=arguments, keywords=keywords))
            case Class():
                return self.instantiate(callee, call)
            case Instance() if isinstance(self.attribute(callee, "__call__", call.site), Partial):
                return self.call(self.attribute(callee, "__call__", call.site), call)
            case External("builtins.getattr" | "builtins.setattr" | "builtins.super"):
                found = self._reflect(callee.name, call)
            case External("builtins.hasattr") if isinstance(program := plain(call.get(0)), Program):
                pyopencl.may_not_be_kernel(self.recorder, program, string_of(call.get(1)))
                return UNKNOWN
            case _:
                if isinstance(callee, External) and callee.name.startswith("pyopencl."):
                    handles = tuple(one._replace(value=plain(one.value)) for one in call.arguments)
                    call = replace(call, arguments=handles)
                found = MOCK if callee is MOCK else dispatch.call(self.recorder, callee, call)
        return self.call_out_of_sight(call) if found is None else found

    def _forget_fields(self, receiver: Value) -> None:
        """A method that was not followed may have given its object other data."""
        if isinstance(receiver, Instance):
            for name, value in list(receiver.slots.items()):
                if not isinstance(plain(value), Kernel | Program | Instance):
                    self.store.write(receiver, name, UNKNOWN)

    def call_out_of_sight(self, call: Call) -> Value:
        """It may change what it is given, and call what can be called."""
        self.store.escape(call.values)
        for value in call.values:
            function = value.function if isinstance(value, Partial) else value
            if isinstance(function, Function) and function.scope.module is self.main:
                self._perhaps_call(value, call.site)
        return UNKNOWN

    def _perhaps_call(self, callee: Value, site: Site) -> None:
        """For its effects alone: what it launches is recorded once the rest of the file has run."""
        entered = set(self.entered)
        recorded, compiled = len(self.recorder.calls), len(self.recorder.sources)
        self.store.perhaps(lambda: self.call(callee, unknown_call(site)))
        function = callee.function if isinstance(callee, Partial) else callee
        if isinstance(function, Function) and function.node in self.functions:
            del self.recorder.calls[recorded:], self.recorder.sources[compiled:]
            self.entered = entered

    def _reflect(self, name: str, call: Call) -> Value | None:
        target, key = plain(call.get(0)), string_of(call.get(1))
        if name == "builtins.super":
            frame = self.frame
            owner = frame.function.owner if frame.function else None
            if owner and isinstance(frame.receiver, Instance):
                return Super(frame.receiver, owner)
            return UNKNOWN
        if name == "builtins.setattr":
            if isinstance(target, Instance):
                for slot in list(target.slots) if key is None else [key]:
                    self.store.write(target, slot, UNKNOWN if key is None else call.get(2))
            return None if key is None else NONE
        has_default = len(call.arguments) > 2
        with self.recording(probing=has_default):
            if isinstance(target, Program) and target.library == "pyopencl" and call.arguments[1:]:
                if key is None or not pyopencl.is_member(key):
                    kernel = pyopencl.look_up(self.recorder, target, call.arguments[1], call.site)
                    return Maybe(kernel) if has_default else kernel
            return UNKNOWN if key is None else self.attribute(target, key, call.site)

    def instantiate(self, of: Class, call: Call) -> Instance:
        instance = Instance(of)
        initialiser = self.attribute(instance, "__init__", call.site)
        if not isinstance(initialiser, Partial):
            self._fill_fields(instance, of, call)
            initialiser, call = (
                self.attribute(instance, "__post_init__", call.site),
                Call(call.site),
            )
        self.call(initialiser, call)
        return instance

    def _fill_fields(self, instance: Instance, of: Class, call: Call) -> None:
        """As a dataclass or a named tuple does. Some such classes convert numbers."""
        fields = [
            one.target.id
            for base in reversed(of.order)
            for one in base.node.body
            if isinstance(one, ast.AnnAssign) and isinstance(one.target, ast.Name)
        ]
        if call.has_more or call.has_more_keywords:
            instance.slots.update(dict.fromkeys(fields, UNKNOWN))
        for name, (value, _) in (
            *zip(fields, call.arguments, strict=False),
            *call.keywords.items(),
        ):
            instance.slots[name] = UNKNOWN if isinstance(value, Number) else value

    def _enter(self, function: Function, call: Call) -> Value | None:
        active = [frame.function.node for frame in self.frames if frame.function]
        if len(active) >= _DEEPEST or function.node in active:
            return None
        if function.is_wrapped:
            self.store.escape(call.values[bool(function.owner) :])
            kept = call.arguments[:1] if function.owner and function.binding != "static" else ()
            call = replace(unknown_call(call.site), arguments=kept)
        if function.scope.module in (self.frame.scope.module, self.main):
            return self._run_body(function, call)
        start, is_related = self.steps, function.scope.file.has_kernels
        if function.node in self._too_long or not (is_related or self._unrelated_steps > 0):
            return None
        try:
            with self.allowance(_STEPS_ELSEWHERE if is_related else _STEPS_UNRELATED):
                return self._run_body(function, call)
        except OutOfStepsError:
            self._too_long.add(function.node)
            return None
        finally:
            self._unrelated_steps -= 0 if is_related else self.steps - start

    def _run_body(self, function: Function, call: Call) -> Value:
        node, recorder = function.node, self.recorder
        if not recorder.is_muted:
            self.entered.add(node)
        scope = Scope(function.scope.file, function.scope)
        receiver = call.arguments[0].value if function.owner and call.arguments else None
        frame, caller = Frame(scope, function, receiver), recorder.caller
        try:
            with self.inside(frame):
                self._bind_parameters(function, call, scope)
                if isinstance(node, ast.Lambda):
                    return self.evaluate(node.body)
                recorder.caller = node.name
                if self.run(node.body) is Flow.NEXT:
                    frame.results.append(NONE)
                self.arrive(Flow.RETURN)
        finally:
            recorder.caller = caller
        is_deferred = frame.yields or isinstance(node, ast.AsyncFunctionDef)
        result = UNKNOWN if is_deferred else self.store.join(frame.results)
        # A stub returns `None` only until a subclass replaces it.
        return UNKNOWN if result is NONE else result

    def _bind_parameters(self, function: Function, call: Call, scope: Scope) -> None:
        parameters, keywords = function.node.args, dict(call.keywords)
        positional = [*parameters.posonlyargs, *parameters.args]
        for index, parameter in enumerate([*positional, *parameters.kwonlyargs]):
            name, is_positional = parameter.arg, index < len(positional)
            if is_positional and index < len(call.arguments):
                value = call.arguments[index].value
            elif name in keywords:
                value = keywords.pop(name).value
            elif call.has_more_keywords or (is_positional and call.has_more):
                value = UNKNOWN
            else:
                value = function.defaults.get(name, UNKNOWN)
            scope.slots[name] = self._annotated(parameter) if value is UNKNOWN else value
        if parameters.vararg:
            rest = UNKNOWN if call.has_more else tuple_of(call.arguments[len(positional) :])
            scope.slots[parameters.vararg.arg] = rest
        if parameters.kwarg:
            scope.slots[parameters.kwarg.arg] = extra = Dict(
                {name: one.value for name, one in keywords.items()}
            )
            if call.has_more_keywords:
                extra.slots[OPEN] = UNKNOWN

    def _annotated(self, parameter: ast.arg) -> Value:
        """`float` and `int` are not believed: callers pass NumPy's scalars for them."""
        hint = parameter.annotation
        if isinstance(hint, ast.Attribute) and hint.attr == "ndarray":
            if self.evaluate(hint) == External("cupy.ndarray"):
                return Array("cuda", None, self.site(hint))
        return UNKNOWN
