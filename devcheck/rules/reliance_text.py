"""What the porting rules share: each kind of assumption has its words."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from devcheck.analysis.program import Program
from devcheck.model.assumptions import Kind
from devcheck.model.findings import Diagnostic, Severity
from devcheck.rules.rule import Rule


class Words(NamedTuple):
    """The first two may hold `{word}`, `{host}` and `{device}`."""

    action: str
    """What the function does, as a phrase that follows its name."""
    effect: str
    help: str
    severity: Severity | None = None


def broken_assumptions(
    rule: Rule, program: Program, kinds: Mapping[Kind, Words]
) -> Iterator[Diagnostic]:
    """One finding for each line, of the kind that comes first in `kinds`."""
    order, seen = list(kinds), set()
    ours = (one for one in program.reliances if one.assumption.kind in kinds)
    for one in sorted(ours, key=lambda one: order.index(one.assumption.kind)):
        made, target = one.assumption, program.target
        if (line := (made.location.path, made.location.line)) not in seen:
            seen.add(line)
            words = kinds[made.kind]
            names = {"word": made.word, "host": target.host.name, "device": target.device.name}
            yield rule.finding(
                made.location,
                f"{one.function} {words.action.format_map(names)}",
                label=words.effect.format_map(names),
                help=words.help,
                subject=one.function,
                severity=words.severity,
                notes=one.notes,
            )
