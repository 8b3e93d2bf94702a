"""What the rules about unsupported types share."""

from collections.abc import Container, Iterator

from devcheck.analysis.program import Program
from devcheck.model.findings import Diagnostic
from devcheck.model.targets import Target
from devcheck.rules.rule import Rule


def _effect(target: Target, scalar: str) -> str:
    device = target.device
    if target.language == "openmp" or scalar not in ("long double", "__float128"):
        return "the device cannot compile this"
    if scalar == "__float128" and device.vendor != "amd":
        return "the device cannot compile this"
    return "the device computes this as a 64-bit double, and the host does not"


def unsupported_uses(
    rule: Rule, program: Program, scalars: Container[str], help: str
) -> Iterator[Diagnostic]:
    """One finding for each line of device code that uses one of some types the target lacks."""
    seen = set()
    # Of several uses on a line, one that can be fixed is the one to show.
    for use in sorted(program.uses, key=lambda use: use.fix is None):
        # Statements that share a line stay apart, or reformatting would defeat a baseline.
        line = (use.location.path, use.location.line, use.expression)
        if use.scalar in scalars and program.target.lacks(use.scalar) and line not in seen:
            seen.add(line)
            yield rule.finding(
                use.location,
                f"{use.function} {use.action} `{use.scalar}`, which the device lacks",
                label=_effect(program.target, use.scalar),
                help=help,
                subject=use.function,
                notes=use.notes,
                fix=use.fix,
                cause=use.cause,
            )
