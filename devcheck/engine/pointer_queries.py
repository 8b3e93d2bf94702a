"""What the pointer at a place in host code points into, for hovering."""

import os
from collections.abc import Mapping

from devcheck.analysis.flow.values import Region
from devcheck.analysis.link import Linker
from devcheck.analysis.watching import regions_read_by
from devcheck.facts.compilation import CompilationReader
from devcheck.facts.parses import Parses
from devcheck.model.summary import Summary
from devcheck.model.units import Coverage, Unit
from devcheck.parse.inputs import Inputs
from devcheck.parse.precompiled import Preludes
from devcheck.rules.size_text import amount

_SPACES = {"shadow": "the host's stand-in for a device variable"}


def at(
    unit: Unit, preludes: Preludes, buffers: Mapping[str, bytes], path: str, line: int, column: int
) -> str | None:
    """Where the place does not read the pointer, as in `&p`, the next place that does."""
    with Parses(unit, Inputs(buffers), preludes) as parses:
        sides = parses.sides(unit.targets[0], whole=False)
        reader = CompilationReader(sides)
        if not (name := reader.host.watch(path, line, column)):
            return None
        facts = reader.read()
    reads = sorted(reader.host.watched, key=lambda read: read[0])
    later = [
        (at, node)
        for at, node in reads
        if at.path == path and (at.end_line, at.end_column) > (line, column)
    ]
    if not (chosen := later or reads):
        return None
    linked = Linker(sides.target).add(Summary(unit.path, Coverage((), {}, (), ()), ()), facts)
    regions = regions_read_by(linked, [node for at, node in chosen if at == chosen[0][0]])
    lines = dict.fromkeys(map(_described, regions)) or [_described(None)]
    return "\n".join([f"`{name}` points into", *(f"  {text}" for text in lines)])


def _described(region: Region | None) -> str:
    if region is None or region.space is None:
        return "memory that was not traced to an allocation in this file"
    parts = [_SPACES.get(region.space, f"{region.space} memory")]
    if region.size and (size := amount(region.size)):
        parts.append(size)
    place = f" at {os.path.basename(made.path)}:{made.line}" if (made := region.location) else ""
    origin = f"from `{region.allocator}`" if region.allocator else region.name
    return ", ".join([*parts, origin + place])
