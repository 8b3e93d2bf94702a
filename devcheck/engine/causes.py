"""Reports many findings that follow from one declaration as one finding there.

It comes after suppressions and baselines, which go on naming each use.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from devcheck.model.errors import counted
from devcheck.model.findings import Diagnostic, Note

_MOST_APART = 3
"""So few are clearer where they stand."""
_SHOWN_USES = 5
_SEVERITIES = ("error", "warning", "info")


def cause_line(found: Diagnostic) -> tuple[str, int] | None:
    at = found.cause and found.cause.location
    return (at.path, at.line) if at else None


def by_cause(found: Iterable[Diagnostic], may_show: Callable[[str], bool]) -> list[Diagnostic]:
    """`may_show` says whether a file takes findings. If not, the first use stands for all."""
    groups: dict[tuple[str, int] | None, list[Diagnostic]] = {}
    for one in found:
        groups.setdefault(None if one.fix else cause_line(one), []).append(one)
    kept = groups.pop(None, [])
    for (path, _), uses in ((line, uses) for line, uses in groups.items() if line):
        kept += [_as_one(uses, may_show(path))] if len(uses) > _MOST_APART else uses
    return sorted(kept, key=lambda one: (one.location, one.rule))


def _as_one(uses: list[Diagnostic], at_cause: bool) -> Diagnostic:
    counts = Counter(one.rule for one in uses)
    first = min(uses, key=lambda one: (_SEVERITIES.index(one.severity), -counts[one.rule]))
    cause = first.cause
    assert cause and cause.location
    files = len({one.location.path for one in uses})
    return replace(
        first,
        message=f"{cause.message}, which breaks {len(uses)} places in {counted(files, 'file')}",
        location=cause.location if at_cause else first.location,
        label=first.label if first.layout is None else None,
        help="change this one declaration, or keep what uses it on the host",
        notes=(*([] if at_cause else [cause]), *_notes(uses, counts)),
        targets=tuple(dict.fromkeys(target for one in uses for target in one.targets)),
        subject=cause.message.partition("`")[2].partition("`")[0] or first.subject,
        suggestion=None,
    )


def _notes(uses: list[Diagnostic], counts: Counter[str]) -> Iterator[Note]:
    firsts = {one.rule: one for one in reversed(uses)}.values()
    shown = list(dict.fromkeys((*firsts, *uses)))[:_SHOWN_USES]
    yield from (Note(one.message, one.location) for one in sorted(shown, key=lambda d: d.location))
    yield Note(f"in all, {', '.join(f'{count} of {rule}' for rule, count in counts.most_common())}")
