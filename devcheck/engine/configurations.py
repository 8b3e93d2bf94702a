"""Chooses the configurations of a unit to check, when no build says which macros are set."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from devcheck.model.options import Language
from devcheck.model.summary import Compilation, Summary
from devcheck.model.units import Coverage, KernelStatus
from devcheck.parse.parser import Error
from devcheck.parse.standins import unknown_name
from devcheck.project.back_ends import BackEnds, Configuration
from devcheck.project.switches import Switches

_MOST_REMEDIES = 4
_MOST_OPENINGS = 6
_MOST_BACK_ENDS = 8


class Outcome(NamedTuple):
    """The result of one configuration."""

    summary: Summary
    finder: BackEnds
    errors: list[Error]

    @property
    def coverage(self) -> Coverage:
        return self.summary.coverage


Check = Callable[[Configuration], Outcome]


def explore(check: Check, language: Language) -> Summary:
    first = check(Configuration(language))
    if other := first.finder.in_force():
        first = check(Configuration(other))
    elif switches := first.finder.for_hip():
        ported = check(first.finder.configuration.adding(switches))
        first = ported if len(ported.errors) <= len(first.errors) else first
    coverage, compilations = _Openings(check, _mended(check, first), language).run()
    return replace(first.summary, coverage=coverage, compilations=compilations)


def _mended(check: Check, best: Outcome) -> Outcome:
    """Many projects parse only once a macro says which GPU they are built for."""
    tried = set[Switches]()
    while best.errors and best.coverage.gaps and len(tried) < _MOST_REMEDIES:
        names = dict.fromkeys(filter(None, (unknown_name(error.text) for error in best.errors)))
        offers = [*best.finder.run_time_values(names), *best.finder.own_switches()]
        offers += best.finder.declaring(names)
        if not (switches := next((offer for offer in offers if offer not in tried), None)):
            break
        tried.add(switches)
        other = check(best.finder.configuration.adding(switches))
        best = other if len(other.errors) < len(best.errors) else best
    return best


class _Openings:
    """Adds one configuration for each switch that hides kernels, and never every combination."""

    def __init__(self, check: Check, base: Outcome, language: Language) -> None:
        self._check, self._can_read = check, base.finder.can_read
        self._base, self._language = base.finder.configuration, language
        self._result = replace(
            base.coverage,
            languages=self._languages(base),
            ruled_out=tuple(dict.fromkeys(base.finder.ruled_out())),
        )
        self._compilations = base.summary.compilations
        self._kernels = {kernel.key: kernel for kernel in base.coverage.kernels}
        self._wanted: dict[Configuration, set[object]] = {}
        """Each configuration still to check, with the kernels that it should open."""
        self._plan(base, list(self._kernels.values()))
        for offload in base.finder.arms.offloads():
            if opening := base.finder.opening(*offload):
                self._wanted.setdefault(opening, set())

    def run(self) -> tuple[Coverage, tuple[Compilation, ...]]:
        left = {False: _MOST_OPENINGS, True: _MOST_BACK_ENDS}
        done = {self._base}
        while self._wanted:
            # One that opens many kernels goes first, and may leave others with nothing to open.
            chosen = max(self._wanted, key=lambda one: len(self._wanted[one]))
            meant, is_other = self._wanted.pop(chosen), self._is_other_back_end(chosen)
            if chosen in done or not self._can_read(chosen):
                continue
            hidden = (k.key for k in self._kernels.values() if k.state == "hidden")
            if left[is_other] and (not meant or not meant.isdisjoint(hidden)):
                left[is_other] -= 1
                done.add(chosen)
                outcome = self._check(chosen)
                self._add(_mended(self._check, outcome) if is_other else outcome, meant)
        return replace(self._result, kernels=tuple(self._kernels.values())), self._compilations

    def _is_other_back_end(self, configuration: Configuration) -> bool:
        adds = set(configuration.switches) >= set(self._base.switches)
        return configuration.language != self._base.language or not adds

    def _languages(self, outcome: Outcome) -> dict[str, Language]:
        language = outcome.finder.configuration.language
        return dict.fromkeys(outcome.coverage.files, language) if language != self._language else {}

    def _add(self, more: Outcome, meant: set[object]) -> None:
        fresh = [
            kernel
            for kernel in more.coverage.kernels
            if (known := self._kernels.get(kernel.key)) is None
            or (kernel.key in meant and known.state == "hidden")
            or (known.state in ("hidden", "ruled-out") and kernel.state != "hidden")
            or (known.state, kernel.state) == ("unused", "understood")
        ]
        self._kernels |= {kernel.key: kernel for kernel in fresh}
        self._plan(more, fresh)
        result, found = self._result, more.coverage
        self._compilations += more.summary.compilations
        new = [path for path in found.files if path not in result.files]
        gaps = {path: found.gaps[path] for path in new if path in found.gaps}
        gaps |= {kernel.path: kernel.reason for kernel in fresh if kernel.reason}
        self._result = replace(
            result,
            gaps=gaps | result.gaps,
            files=(*result.files, *new),
            switches=tuple(dict.fromkeys((*result.switches, *found.switches))),
            languages=result.languages
            | {path: one for path, one in self._languages(more).items() if path in new},
        )

    def _plan(self, outcome: Outcome, kernels: list[KernelStatus]) -> None:
        """Asks for the switches of each hidden kernel, or else settles why it stays hidden."""
        finder = outcome.finder
        own = finder.configuration.language
        shown = None if own in ("cuda", "hip") else own
        for kernel in (kernel for kernel in kernels if kernel.state == "hidden"):
            reason = f"the kernel at line {kernel.line} lies behind a switch; "
            if opening := finder.opening(kernel.path, kernel.line, shown):
                self._wanted.setdefault(opening, set()).add(kernel.key)
                flags = [f"--language {opening.language}"] * (opening.language != own)
                flags += (f"-D{name}" for name in opening.switches)
                self._kernels[kernel.key] = replace(
                    kernel, reason=f"{reason}give {' '.join(flags)}"
                )
            elif finder.switches.is_beyond_search(kernel.path, kernel.line):
                self._kernels[kernel.key] = replace(kernel, reason=f"{reason}set it with -D")
            else:
                self._kernels[kernel.key] = replace(kernel, state="ruled-out")
