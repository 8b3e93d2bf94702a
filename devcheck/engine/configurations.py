"""Chooses the configurations of a unit to check, when no build says which macros are set."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from devcheck.model.summary import Compilation
from devcheck.model.units import Coverage, KernelStatus
from devcheck.parse.parser import Error
from devcheck.parse.standins import unknown_name
from devcheck.project.switches import Switches, SwitchFinder

_MOST_BACK_ENDS = 4
_MOST_OPENINGS = 6


class Outcome(NamedTuple):
    """The result of one configuration."""

    coverage: Coverage
    compilations: tuple[Compilation, ...]
    finder: SwitchFinder
    errors: list[Error]


Check = Callable[[Switches], Outcome]


def explore(check: Check) -> tuple[Coverage, tuple[Compilation, ...]]:
    return _Openings(check, _with_back_end(check)).run()


def _with_back_end(check: Check) -> Outcome:
    """Many projects parse only once a macro says which GPU they are built for."""
    best, tried = check(()), set[Switches]()
    while best.errors and best.coverage.gaps and len(tried) < _MOST_BACK_ENDS:
        names = dict.fromkeys(filter(None, (unknown_name(error.text) for error in best.errors)))
        offers = [*best.finder.back_ends(), *best.finder.declaring(names)]
        if not (switches := next((offer for offer in offers if offer not in tried), None)):
            break
        tried.add(switches)
        other = check((*best.coverage.switches, *switches))
        best = other if len(other.errors) < len(best.errors) else best
    return best


class _Openings:
    """Adds one configuration for each switch that hides kernels, and never every combination."""

    def __init__(self, check: Check, base: Outcome) -> None:
        self._check = check
        self._result = base.coverage
        self._compilations = base.compilations
        self._kernels = {kernel.key: kernel for kernel in base.coverage.kernels}
        self._wanted: dict[Switches, set[object]] = {}
        """Each configuration still to check, with the kernels that it should open."""
        self._plan(base, list(self._kernels.values()))
        for path, line in base.finder.hidden_offloads():
            if switches := base.finder.opening(path, line):
                self._wanted.setdefault((*base.coverage.switches, *switches), set())

    def run(self) -> tuple[Coverage, tuple[Compilation, ...]]:
        for _ in range(_MOST_OPENINGS):
            # One that opens many kernels goes first, and may leave others with nothing to open.
            if not (
                switches := max(self._wanted, key=lambda s: len(self._wanted[s]), default=None)
            ):
                break
            meant = self._wanted.pop(switches)
            if not meant or any(
                k.key in meant and k.state == "hidden" for k in self._kernels.values()
            ):
                self._add(self._check(switches), meant)
        return replace(self._result, kernels=tuple(self._kernels.values())), self._compilations

    def _add(self, more: Outcome, meant: set[object]) -> None:
        fresh = [
            kernel
            for kernel in more.coverage.kernels
            if kernel.key not in self._kernels
            or kernel.key in meant
            or (self._kernels[kernel.key].state == "hidden" and kernel.state != "hidden")
        ]
        self._kernels |= {kernel.key: kernel for kernel in fresh}
        self._plan(more, fresh)
        result, found = self._result, more.coverage
        self._compilations += more.compilations
        self._result = Coverage(
            (),
            {kernel.path: kernel.reason for kernel in fresh if kernel.reason} | result.gaps,
            tuple(dict.fromkeys((*result.files, *found.files))),
            tuple(dict.fromkeys((*result.switches, *found.switches))),
        )

    def _plan(self, outcome: Outcome, kernels: list[KernelStatus]) -> None:
        """Asks for the switches of each hidden kernel, or else settles why it stays hidden."""
        finder = outcome.finder
        for kernel in (kernel for kernel in kernels if kernel.state == "hidden"):
            reason = f"the kernel at line {kernel.line} lies behind a switch; "
            if opening := finder.opening(kernel.path, kernel.line):
                switches = (*outcome.coverage.switches, *opening)
                self._wanted.setdefault(switches, set()).add(kernel.key)
                flags = " ".join(f"-D{name}" for name in switches)
                self._kernels[kernel.key] = replace(kernel, reason=f"{reason}give {flags}")
            elif finder.is_beyond_search(kernel.path, kernel.line):
                self._kernels[kernel.key] = replace(kernel, reason=f"{reason}set it with -D")
            else:
                self._kernels[kernel.key] = replace(kernel, state="ruled-out")
