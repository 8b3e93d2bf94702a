"""Lets the files that are little more than what they include share their parses.

Those are the headers that no source includes, and the sources that only instantiate templates. A
library may have hundreds of either. A shared parse is kept only if all of it was understood.
Otherwise its files are tried in halves, and in the end alone.
"""

import math
import os
from functools import lru_cache

from msgspec.structs import replace

from devcheck.engine.stored import Stored
from devcheck.engine.summaries import Progress, Summaries
from devcheck.model.units import Unit
from devcheck.project.plan import Plan
from devcheck.text.file_types import is_source
from devcheck.text.instance_lists import is_instance_list, without_includes
from devcheck.text.leading_includes import head_of
from devcheck.text.lexer import IDENTIFIER
from devcheck.text.scan import Scan

_FEWEST, _MOST = 4, 32
_MOST_SOURCES = 16
_MOST_OPEN = 8


def load_sharing(
    units: list[Unit], plan: Plan, summaries: Summaries, progress: Progress | None
) -> list[Unit]:
    """Loads the units, and gives those that stand for them."""
    order = {(unit.path, unit.language, unit.variant): at for at, unit in enumerate(units)}
    groups: dict[object, list[Unit]] = {}
    for unit in units:
        groups.setdefault(_kind(unit, plan), []).append(unit)
    done = groups.pop(None, [])
    batches = [batch for group in groups.values() for batch in _batches(group, plan)]
    while batches:
        done += (unit for batch in batches if len(batch) < _FEWEST for unit in batch)
        tried = [(batch, _joined(batch, plan)) for batch in batches if len(batch) >= _FEWEST]
        summaries.load((*done, *(joined for _, joined in tried)), progress)
        batches = []
        for batch, joined in tried:
            if isinstance(one := summaries[joined], Stored) and not one.coverage.gaps:
                done.append(joined)
            else:
                batches += (batch[: len(batch) // 2], batch[len(batch) // 2 :])
    summaries.load(done, progress)
    return sorted(done, key=lambda unit: order[unit.path, unit.language, unit.variant])


def _kind(unit: Unit, plan: Plan) -> object:
    """Equal for the units that may share a parse, and null for one that may not."""
    head = head_of(plan.scan(unit.path).data)
    includes = None
    if is_source(unit.path):
        if not is_instance_list(plan.scan(unit.path), map(plan.scan, unit.files)):
            return None
        includes = os.path.dirname(unit.path), *(include.text for include in head.includes)
    # A header with no guard is meant for a place of its own.
    elif plan.compiles_of(unit.path) or not head.is_once:
        return None
    bare = replace(unit, path="", files=(), outside_includes=(), inferred={}, generated={})
    return repr(bare), includes


def _batches(group: list[Unit], plan: Plan) -> list[list[Unit]]:
    """Within one, an include's name means one file, and no macro leaks to another header."""
    if is_source(group[0].path):
        count = math.ceil(len(group) / _MOST_SOURCES)
        return [
            group[n * len(group) // count : (n + 1) * len(group) // count] for n in range(count)
        ]
    batches: list[list[_Header]] = []
    for header in (_Header(unit, plan) for unit in group):
        recent = (batch for batch in batches[-_MOST_OPEN:] if len(batch) < _MOST)
        if fitting := next((b for b in recent if all(map(header.suits, b))), None):
            fitting.append(header)
        else:
            batches.append([header])
    return [[header.unit for header in batch] for batch in batches]


class _Header:
    def __init__(self, unit: Unit, plan: Plan) -> None:
        self.unit = unit
        self._scans = {path: plan.scan(path) for path in (unit.path, *unit.files)}
        self._names = {**unit.inferred, **unit.generated}
        self._tested = frozenset[str]().union(*(_macros(s)[1] for s in self._scans.values()))

    def suits(self, other: "_Header") -> bool:
        if any(other._names.get(name, file) != file for name, file in self._names.items()):
            return False
        return not (self._steers(other) or other._steers(self))

    def _steers(self, other: "_Header") -> bool:
        own = (self._scans[path] for path in self._scans.keys() - other._scans.keys())
        return any(not _macros(scan)[0].isdisjoint(other._tested) for scan in own)


@lru_cache(maxsize=4096)
def _macros(scan: Scan) -> tuple[frozenset[str], frozenset[str]]:
    """Those that a file sets or unsets, and those that it tests."""
    changes = (d.text for d in scan.directives if d.name in ("define", "undef"))
    changed = frozenset(found[0] for text in changes if (found := IDENTIFIER.match(text)))
    tests = " ".join(d.text for d in scan.directives if d.name.startswith(("if", "elif")))
    return changed, frozenset(IDENTIFIER.findall(tests))


def _joined(batch: list[Unit], plan: Plan) -> Unit:
    *others, last = batch
    # The sources all have the same includes, whose headers need not have a guard.
    later = (unit.path for unit in batch[1:] if is_source(unit.path))
    generated = {path: without_includes(plan.scan(path).data) for path in later}
    generated |= {path: text for unit in batch for path, text in unit.generated.items()}
    files = {path for unit in batch for path in (unit.path, *unit.files)}
    return replace(
        last,
        context=tuple(unit.path for unit in others),
        files=tuple(sorted(files - {last.path})),
        outside_includes=tuple(sorted({n for unit in batch for n in unit.outside_includes})),
        inferred={name: path for unit in batch for name, path in unit.inferred.items()},
        generated=generated,
    )
