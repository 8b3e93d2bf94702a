"""Lets the headers that no source includes share their parses.

A header library has hundreds, and each brings in most of the others. A shared parse is kept only if
all of it was understood.
Otherwise its headers are tried in halves, and in the end alone.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from devcheck.engine.stored import Stored
from devcheck.engine.summaries import Progress, Summaries
from devcheck.model.units import Unit
from devcheck.project.plan import Plan
from devcheck.text.file_types import is_source
from devcheck.text.leading_includes import head_of

_FEWEST, _MOST = 4, 32


def load_sharing(
    units: list[Unit], plan: Plan, summaries: Summaries, progress: Progress | None
) -> list[Unit]:
    """Loads the units, and gives those that stand for them."""
    order = {(unit.path, unit.language, unit.variant): at for at, unit in enumerate(units)}
    groups: dict[object, list[Unit]] = {}
    for unit in units:
        kind = replace(unit, path="", files=(), outside_includes=(), inferred={}, generated={})
        groups.setdefault(repr(kind) if _may_share(unit, plan) else None, []).append(unit)
    done = groups.pop(None, [])
    batches = [batch for group in groups.values() for batch in _batches(group)]
    while batches:
        done += (unit for batch in batches if len(batch) < _FEWEST for unit in batch)
        tried = [(batch, _joined(batch)) for batch in batches if len(batch) >= _FEWEST]
        summaries.load((*done, *(joined for _, joined in tried)), progress)
        batches = []
        for batch, joined in tried:
            if isinstance(one := summaries[joined], Stored) and not one.coverage.gaps:
                done.append(joined)
            else:
                batches += (batch[: len(batch) // 2], batch[len(batch) // 2 :])
    summaries.load(done, progress)
    return sorted(done, key=lambda unit: order[unit.path, unit.language, unit.variant])


def _may_share(unit: Unit, plan: Plan) -> bool:
    """One with no guard is meant for a place of its own."""
    if is_source(unit.path) or plan.compiles_of(unit.path):
        return False
    return head_of(plan.scan(unit.path).data).is_once


def _batches(group: list[Unit]) -> Iterator[list[Unit]]:
    """Within one, an include's name means one file."""
    batch: list[Unit] = []
    names: dict[str, object] = {}
    for unit in group:
        own = {**unit.inferred, **unit.generated}
        if len(batch) == _MOST or any(names.get(name, own[name]) != own[name] for name in own):
            yield batch
            batch, names = [], {}
        batch.append(unit)
        names |= own
    yield batch


def _joined(batch: list[Unit]) -> Unit:
    *others, last = batch
    files = {path for unit in batch for path in (unit.path, *unit.files)}
    return replace(
        last,
        context=tuple(unit.path for unit in others),
        files=tuple(sorted(files - {last.path})),
        outside_includes=tuple(sorted({n for unit in batch for n in unit.outside_includes})),
        inferred={name: path for unit in batch for name, path in unit.inferred.items()},
        generated={path: text for unit in batch for path, text in unit.generated.items()},
    )
