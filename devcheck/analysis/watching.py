"""Runs the flow analysis to see what a few reads of a pointer give."""

from collections.abc import Iterable

from devcheck.analysis.flow.solver import Solver
from devcheck.analysis.flow.values import Pointer, Region, Value
from devcheck.analysis.link import LinkedUnit
from devcheck.analysis.traces import Traces
from devcheck.model import ir


def regions_read_by(unit: LinkedUnit, nodes: Iterable[ir.Node]) -> list[Region]:
    watched, seen = set(map(id, nodes)), list[Region]()

    class Watching(Solver):
        def evaluate(self, node: ir.Node) -> Value:
            value = super().evaluate(node)
            if id(node) in watched and isinstance(value, Pointer):
                seen.extend(value.targets)
            return value

    origins = Traces(unit, Watching).origins
    # A caller in view settles a pointer that a function by itself leaves open.
    settled = [region for region in seen if not region.is_open] or seen
    return [one for region in settled for one in origins.regions_of(region) or [region]]
