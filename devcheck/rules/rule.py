"""What a rule is."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from devcheck.model.findings import Diagnostic, Fix, Location, Note, Severity, Table

if TYPE_CHECKING:
    from devcheck.analysis.fetches import Fetch
    from devcheck.analysis.pairs import Pair
    from devcheck.analysis.program import Program
    from devcheck.model.builds import Build


@dataclass(frozen=True)
class Rule:
    """A named check of one unit's source, a build, a pair of units, or a kernel fetched by name.

    `explanation` is the module's docstring, in Markdown: a one-line summary, what goes wrong,
    then `Bad:` and `Good:`, each before a fenced example. The fence names a file suffix (`cu`,
    `hip`, `c`, `cpp`, `sh`, `ll`), and the tests run the example as such a file. An example may
    have several fences, each with its file's name in a comment on the first line.
    """

    name: str
    severity: Severity
    explanation: str
    source: Callable[[Program], Iterable[Diagnostic]] | None = None
    build: Callable[[Build], Iterable[Diagnostic]] | None = None
    pair: Callable[[Pair], Iterable[Diagnostic]] | None = None
    fetch: Callable[[Fetch], Iterable[Diagnostic]] | None = None
    compares_sides: bool = False
    """Its findings can turn on `sizeof(long double)`, which nvcc takes from the host."""
    follows_calls: bool = False
    """Its findings lie in any function that a kernel reaches, and so maybe in another unit."""
    needs_target: bool = False
    """It is silent unless the user or the build names a target that has its hazard."""

    @property
    def summary(self) -> str:
        return self.explanation.partition("\n")[0]

    def finding(
        self,
        location: Location,
        message: str,
        *,
        help: str,
        subject: str,
        severity: Severity | None = None,
        label: str | None = None,
        notes: Iterable[Note] = (),
        layout: Table | None = None,
        fix: Fix | None = None,
        suggestion: Fix | None = None,
        targets: Iterable[str] = (),
        parts: Iterable[str] = (),
        cause: Note | None = None,
    ) -> Diagnostic:
        return Diagnostic(
            self.name,
            severity or self.severity,
            message,
            help,
            location,
            tuple(notes),
            tuple(targets),
            fix,
            label,
            layout,
            subject,
            suggestion,
            tuple(filter(None, parts)),
            cause if cause and cause.location else None,
        )
