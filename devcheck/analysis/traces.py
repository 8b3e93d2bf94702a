"""Runs the flow analysis over all the host code of one unit."""

from collections.abc import Iterator
from typing import TypeVar

from devcheck.analysis.flow.budgets import Budgets
from devcheck.analysis.flow.events import Event, Trace
from devcheck.analysis.flow.solver import Solver
from devcheck.analysis.flow.values import Frame
from devcheck.analysis.link import LinkedModule, LinkedUnit
from devcheck.analysis.origins import Origins

E = TypeVar("E", bound=Event)


class Traces:
    """Callers go first. A function is run by itself unless one of them ran all of it."""

    def __init__(self, unit: LinkedUnit, solver: type[Solver] = Solver) -> None:
        self._solver = solver
        self.unit = unit
        self.origins = Origins()
        self.budgets = Budgets()
        self._known: dict[tuple[LinkedModule, int], Trace] = {}
        self.all: list[Trace] = []
        entered: set[int] = set()
        for index in _callers_first(unit.host):
            if index not in entered:
                self.all.append(self.of(unit.host, index))
                entered |= self.all[-1].entered

    def of(self, module: LinkedModule, index: int) -> Trace:
        if (module, index) not in self._known:
            budget = self.budgets.for_run(module.ir.functions[index])
            frame = Frame(module, module.ir.functions[index], None, None)
            self._known[module, index] = self._solver(frame, budget, self.origins.regions_of).run()
        return self._known[module, index]

    def events(self, kind: type[E]) -> Iterator[E]:
        return (event for trace in self.all for event in trace.events if isinstance(event, kind))


def _callers_first(module: LinkedModule) -> list[int]:
    functions = module.ir.functions
    order: list[int] = []
    seen: set[int] = set()
    for start in range(len(functions)):
        pending = [(start, False)]
        while pending:
            index, is_done = pending.pop()
            if is_done:
                order.append(index)
            elif index not in seen:
                seen.add(index)
                pending += [(index, True), *((callee, False) for callee in functions[index].calls)]
    return [n for n in reversed(order) if functions[n].body and not functions[n].is_library]
