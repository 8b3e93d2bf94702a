"""Runs the analysis and the rules on one unit's summary. It needs no libclang."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from devcheck.analysis.link import Answers, Linker
from devcheck.analysis.program import Program
from devcheck.analysis.resolver import resolve, resolve_device_code
from devcheck.engine.merging import merge_diagnostics
from devcheck.model.findings import Diagnostic, Note
from devcheck.model.launches import NamedCall
from devcheck.model.links import KernelPointer, Question, Verdict
from devcheck.model.summary import Compilation, Summary
from devcheck.model.targets import Target
from devcheck.rules import all_rules


class Judge:
    """`answers` name the other units that are at hand, and `load` gives their summaries."""

    def __init__(
        self,
        answers: Answers | None = None,
        load: Callable[[str], Summary] | None = None,
        *,
        device_only: bool = False,
    ) -> None:
        self._answers = answers
        self._load = load
        self._resolve = resolve_device_code if device_only else resolve
        self._programs: dict[object, tuple[Program, Linker]] = {}
        self._findings: dict[object, list[Diagnostic]] = {}

    def verdict(self, summary: Summary) -> Verdict:
        by_switches: dict[tuple[str, ...], list[Diagnostic]] = {}
        asked: dict[Question, None] = {}
        pointers: set[KernelPointer] = set()
        calls: dict[NamedCall, None] = {}
        for facts in (facts for facts in summary.compilations if not facts.is_nominal):
            found = by_switches.setdefault(facts.switches, [])
            for target in facts.targets:
                found += self._on_target(summary, facts, target, asked)
            pointers |= self._program(summary, facts)[0].pointers
            calls |= dict.fromkeys(self._program(summary, facts)[0].named_calls)
        return Verdict(
            tuple(_first_found(by_switches)),
            tuple(sorted(pointers)),
            tuple(sorted(asked)),
            tuple(calls),
        )

    def wants_details(self, summary: Summary, facts: Compilation) -> bool:
        self._check(summary, facts, facts.targets[0])
        return Question("details", summary.path) in self._program(summary, facts)[1].asked

    def wants_nominal(self, summary: Summary, facts: Compilation) -> bool:
        target = facts.targets[0]
        return target.is_nvcc and self._sure(summary, facts) != self._check(summary, facts, target)

    def _on_target(
        self, summary: Summary, facts: Compilation, target: Target, asked: dict[Question, None]
    ) -> list[Diagnostic]:
        """Drops the differences that nvcc does not have, and gives the rest its figures.

        Its device code holds a `long double` in 8 bytes, as Clang's does, but its `sizeof`,
        `alignof` and padding are the host's. On Windows it departs from the host's ABI for a few
        features only.
        A parse with the host's rules is made only once the plain one shows some difference.
        """
        found = self._check(summary, facts, target)
        if self.wants_nominal(summary, facts):
            found, wanted = self._sure(summary, facts), (True, facts.switches, facts.targets)
            others = (
                o for o in summary.compilations if (o.is_nominal, o.switches, o.targets) == wanted
            )
            if nominal := next(others, None):
                rules = all_rules()
                found += (
                    d for d in self._check(summary, nominal, target) if rules[d.rule].compares_sides
                )
                asked |= self._program(summary, nominal)[1].asked
            else:
                asked[Question("details", summary.path)] = None
        asked |= self._program(summary, facts)[1].asked
        return found

    def _sure(self, summary: Summary, facts: Compilation) -> list[Diagnostic]:
        """The findings that hold whichever way nvcc takes `sizeof`."""
        target, rules = facts.targets[0], all_rules()
        departing = {
            crossing.location
            for crossing in self._program(summary, facts)[0].crossings
            if target.host.nvcc_triple
            and any(part.shape.differs_under_nvcc_on_windows for part in crossing.host.parts())
        }
        found = self._check(summary, facts, target)
        return [
            one for one in found if not rules[one.rule].compares_sides or one.location in departing
        ]

    def _program(self, summary: Summary, facts: Compilation) -> tuple[Program, Linker]:
        if (key := _key(facts)) not in self._programs:
            linker = Linker(facts.targets[0], self._answers, self._load)
            self._programs[key] = self._resolve(linker.add(summary, facts)), linker
        return self._programs[key]

    def _check(self, summary: Summary, facts: Compilation, target: Target) -> list[Diagnostic]:
        if (key := (_key(facts), target)) not in self._findings:
            program = self._program(summary, facts)[0].on(target)
            checks = (rule.source for rule in all_rules().values() if rule.source)
            found = (one for check in checks for one in check(program))
            self._findings[key] = [replace(one, targets=(target.name,)) for one in found]
        return self._findings[key]


def _key(facts: Compilation) -> object:
    return facts.switches, facts.targets[0], facts.is_nominal, facts.details is None


def _first_found(by_switches: dict[tuple[str, ...], list[Diagnostic]]) -> Iterator[Diagnostic]:
    """Each finding once, with the switches of the first configuration that has it."""
    known = set()
    for switches, found in by_switches.items():
        notes = [Note(f"found with {' '.join(f'-D{name}' for name in switches)}")] * bool(switches)
        for one in merge_diagnostics(found):
            if (one.rule, one.location) not in known:
                known.add((one.rule, one.location))
                yield replace(one, notes=(*one.notes, *notes))
