"""Runs a module, and then each function that nothing in it called, with unknown parameters."""

import ast
from collections.abc import Callable, Iterator
from functools import partial

from devcheck.facts.python.files import Read, Site
from devcheck.facts.python.interpreter.calls import unknown_call
from devcheck.facts.python.interpreter.machine import OutOfStepsError
from devcheck.facts.python.interpreter.statements import Statements
from devcheck.facts.python.values import (
    Argument,
    Call,
    Class,
    Function,
    Instance,
    Scope,
    Value,
    serials,
)

_STEPS_AN_ENTRY = 100_000


class Interpreter(Statements):
    def __init__(self, scope: Scope, read: Read) -> None:
        super().__init__(scope, read)
        self.problem: str | None = None
        self._instances: dict[Class, Instance] = {}

    def run_file(self) -> None:
        self._attempt(partial(self.run, self.main.file.tree.body))
        self.store.guards = ()
        recorder = self.recorder
        calls, sources = len(recorder.calls), len(recorder.sources)
        # They may be called in any order, so a first round only gathers what they change.
        entries = []
        for function in self._uncalled():
            self._run_alone(function)
            entries.append(function)
        if (recorder.calls or recorder.sources) and self.steps * 2 < self.limit:
            del recorder.calls[calls:], recorder.sources[sources:]
            for function in entries:
                self._run_alone(function)

    def _uncalled(self) -> Iterator[Function]:
        """Those that the file never names come first, as they may call the rest."""
        nodes = ast.walk(self.main.file.tree) if self.functions else ()
        named = {getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes}
        while waiting := [node for node in self.functions if node not in self.entered]:
            for node in sorted(waiting, key=lambda node: getattr(node, "name", "") in named):
                if node not in self.entered:
                    yield self.functions[node]
                    self.entered.add(node)

    def _attempt(self, run: Callable[[], object]) -> None:
        try:
            with self.allowance(_STEPS_AN_ENTRY):
                run()
        except OutOfStepsError:
            self.problem = "it is too large to follow to the end"
        except RecursionError:
            self.problem = "it is nested too deeply to follow"

    def _run_alone(self, function: Function) -> None:
        # A caller out of sight may have set the arguments of any kernel that exists by now.
        self.recorder.sets_seen_from = next(serials)
        self._attempt(partial(self.store.perhaps, partial(self._call_alone, function)))

    def _call_alone(self, function: Function) -> None:
        site = Site(self.main.file, function.node)
        owner = function.owner
        if owner is None or function.binding == "static":
            self.call(function, unknown_call(site))
            return
        receiver: Value = owner
        if getattr(function.node, "name", "") == "__init__":
            receiver = Instance(owner)
        elif function.binding != "class":
            if owner not in self._instances:
                self._instances[owner] = self.instantiate(owner, unknown_call(site))
            receiver = self._instances[owner]
        self.call(function, Call(site, (Argument(receiver, site),), {}, True, True))
