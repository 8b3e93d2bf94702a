"""The link step: finds, in other units' summaries, what one unit only declares.

Nothing is loaded here. What is not at hand is noted as a `Question`, and counts as unknown until
the engine has answered it. So a unit's findings rest on the same units in every kind of run.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from devcheck.analysis.shapes import Shapes
from devcheck.model import apis, ir
from devcheck.model.findings import Location
from devcheck.model.links import Question
from devcheck.model.summary import Compilation, Details, Kernel, Summary
from devcheck.model.targets import Target

Answers = Mapping[Question, tuple[str, ...] | None]
"""The paths of the units. Null if there are too many of them, or one could not be read."""


class Shared(NamedTuple):
    """A member or a global variable, which any function that names it may store to."""

    symbol: str
    name: str
    module: LinkedModule
    question: Question | None
    """Finds the other units that may. Null if none can."""
    number: int
    """Its index in the module."""


class Linker:
    def __init__(
        self,
        target: Target,
        answers: Answers | None = None,
        summaries: Callable[[str], Summary] | None = None,
    ) -> None:
        self.asked: dict[Question, None] = {}
        self.units: dict[str, LinkedUnit] = {}
        self._target = target
        self._answers = answers or {}
        self._load = summaries

    def add(self, summary: Summary, facts: Compilation) -> LinkedUnit:
        self.units[summary.path] = LinkedUnit(self, summary, facts)
        return self.units[summary.path]

    def ask(self, question: Question) -> list[LinkedUnit] | None:
        self.asked[question] = None
        paths = self._answers.get(question)
        return None if paths is None else [self.units.get(p) or self._linked(p) for p in paths]

    def knows(self, question: Question) -> bool:
        return question in self._answers

    def _linked(self, path: str) -> LinkedUnit:
        assert self._load
        summary = self._load(path)
        plain = [facts for facts in summary.compilations if not facts.is_nominal]
        alike = (facts for facts in plain if self._target in facts.targets)
        return self.add(summary, next(alike, plain[0]))


class LinkedUnit:
    def __init__(self, linker: Linker, summary: Summary, facts: Compilation) -> None:
        self.linker = linker
        self.path = summary.path
        self.facts = facts
        self.shapes = Shapes(facts.types)
        self.is_openmp = facts.targets[0].language == "openmp" and not summary.is_plain
        self.has_unified_memory = summary.unified_memory or facts.requires_unified_memory
        self.is_complete = summary.is_complete
        self.host = LinkedModule(self, facts.host)

    @property
    def details(self) -> Details | None:
        if self.facts.details is None:
            self.want_details()
        return self.facts.details

    def want_details(self) -> None:
        if not self.is_complete:
            self.linker.asked[Question("details", self.path)] = None

    @cached_property
    def device(self) -> LinkedModule | None:
        return LinkedModule(self, details.device) if (details := self.details) else None

    @cached_property
    def small_kernels(self) -> LinkedModule:
        return LinkedModule(self, self.facts.small_kernels)

    @cached_property
    def kernels(self) -> dict[int, tuple[int, Kernel]]:
        """By their functions in the host's module."""
        return {kernel.function: (n, kernel) for n, kernel in enumerate(self.facts.kernels)}

    def device_entry(self, kernel: Kernel) -> tuple[LinkedModule, int] | None:
        if self.device and self.details:
            if (index := self.details.kernels[self.kernels[kernel.function][0]]) is not None:
                return self.device, index
        return None

    def defining(self, name: str, declared_in: str) -> list[LinkedUnit]:
        return self.linker.ask(Question("definition", self.path, name, declared_in)) or []


class LinkedModule:
    def __init__(self, unit: LinkedUnit, module: ir.Module) -> None:
        self.unit = unit
        self.ir = module
        self._fields: dict[int, Shared] = {}

    def locate(self, at: ir.Span) -> Location:
        return Location(self.ir.files[at[0]], *at[1:])

    @cached_property
    def may_expose(self) -> bool:
        """Code of the project that is not followed may map or register what it is given."""
        rows = (apis.APIS.get(f.name) for f in self.ir.functions if f.is_library)
        return self.unit.is_openmp or any(isinstance(row, apis.Registers) for row in rows)

    @cached_property
    def _exported(self) -> dict[str, int]:
        kernels = self.unit.kernels if self is self.unit.host else {}
        functions = enumerate(self.ir.functions)
        return {f.symbol: n for n, f in functions if f.symbol and (f.body or n in kernels)}

    def question(self, index: int, kind: Literal["definition", "offloading"]) -> Question:
        function = self.ir.functions[index]
        path = self.ir.files[function.at[0]] if function.at else ""
        return Question(kind, self.unit.path, function.name, path)

    def definition(
        self, index: int, *, if_offloading: bool = False
    ) -> tuple[LinkedModule, int] | None:
        """Another unit's definition of a function. Of two that are equally near, neither."""
        function, linker = self.ir.functions[index], self.unit.linker
        question = self.question(index, "definition")
        if if_offloading and not linker.knows(question):
            question = self.question(index, "offloading")
        units = linker.ask(question) or []
        is_host = self is self.unit.host
        if not is_host:
            for unit in units:
                unit.want_details()
        modules = filter(None, (unit.host if is_host else unit.device for unit in units))
        found = [
            (m, m._exported[function.symbol]) for m in modules if function.symbol in m._exported
        ]
        return found[0] if len(found) == 1 else None

    def kernel(self, index: int) -> tuple[LinkedUnit, Kernel] | None:
        found = (self, index) if index in self.unit.kernels else None
        if not found and self.ir.functions[index].symbol:
            found = self.definition(index)
        return (
            (found[0].unit, found[0].unit.kernels[found[1]][1])
            if found and found[1] in found[0].unit.kernels
            else None
        )

    def shared_field(self, index: int) -> Shared:
        if index not in self._fields:
            field = self.ir.fields[index]
            path = self.ir.files[field.at[0]] if field.at else self.unit.path
            # Braces assign a public member, and name only its class.
            name = field.name if field.owner is None else f"{field.owner}::{field.name}"
            question = (
                Question("mentions", self.unit.path, name, path) if path != self.unit.path else None
            )
            self._fields[index] = Shared(field.symbol, field.name, self, question, index)
        return self._fields[index]

    def shared_global(self, index: int) -> Shared:
        variable = self.ir.globals[index]
        question = (
            Question("mentions", self.unit.path, variable.name) if variable.is_exported else None
        )
        return Shared(variable.symbol, variable.name, self, question, index)

    @cached_property
    def storing(self) -> dict[str, list[int]]:
        """The functions that may assign each member or global variable."""
        return self._by_symbol(lambda function: function.stores)

    @cached_property
    def naming(self) -> dict[str, list[int]]:
        return self._by_symbol(lambda function: function.reads)

    def _by_symbol(self, symbols: Callable[[ir.Function], tuple[str, ...]]) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for index, function in enumerate(self.ir.functions):
            for symbol in symbols(function):
                found.setdefault(symbol, []).append(index)
        return found
