"""Where memory came from, when a pointer was read from a member that no path in view had set.

Then every store to that member, anywhere in the program, is a value that may arrive.
"""

from collections.abc import Container, Iterator
from typing import NamedTuple, get_args

from devcheck.analysis.flow import budgets
from devcheck.analysis.flow.events import Assignment, Trace
from devcheck.analysis.flow.solver import solve
from devcheck.analysis.flow.values import NULL, UNSET, Pointer, Region, Space
from devcheck.analysis.link import LinkedModule, Shared
from devcheck.model.findings import Location

ANY_SPACE: frozenset[Space] = frozenset(get_args(Space))


class Origin(NamedTuple):
    region: Region
    member: Shared | None = None
    """The member or global variable that it came through, if no path in view shows the store."""
    stored: Location | None = None


class Origins:
    def __init__(self) -> None:
        self._traces: dict[tuple[LinkedModule, int], Trace] = {}
        self._assignments: dict[tuple[LinkedModule, str], list[Assignment]] = {}
        self._known: dict[tuple[Shared, frozenset[Space]], tuple[Origin, ...] | None] = {}

    def of(self, region: Region, spaces: frozenset[Space]) -> tuple[Origin, ...] | None:
        """All that a region may be, if each lies in one of some spaces.

        Other units are asked only while the stores in view leave that possible.
        """
        if region.source is None:
            return (Origin(region),) if region.space in spaces else None
        if (key := (region.source, spaces)) not in self._known:
            self._known[key] = self._stored_in(region.source, spaces)
        return self._known[key]

    def regions_of(self, region: Region) -> list[Region]:
        return [origin.region for origin in self.of(region, ANY_SPACE) or ()]

    def may_be_exposed(self, shared: Shared) -> bool:
        """Whether some function maps or registers a global variable, or what a member points at."""
        if (others := self._elsewhere(shared)) is None:
            return True
        # A kernel may give the member memory of its own.
        if (device := shared.module.unit.device) and shared.symbol in device.storing:
            return True
        for module in (shared.module, *others):
            for index in module.naming.get(shared.symbol, ()):
                for region in self._trace(module, index).regions:
                    named = region.source or region.shared
                    if (
                        named
                        and named.symbol == shared.symbol
                        and (region.is_exposed or region.is_queried)
                    ):
                        return True
        return False

    def _stored_in(
        self, first: Shared, spaces: Container[Space | None]
    ) -> tuple[Origin, ...] | None:
        found: dict[Region, Origin] = {}
        pending = {first.symbol: first}
        for shared in (members := [first]):
            for event in self._stores(shared):
                if event is None or not isinstance(event.value, Pointer):
                    return None
                for region in event.value.targets:
                    if region.source and region.source.symbol not in pending:
                        pending[region.source.symbol] = region.source
                        members.append(region.source)
                    elif not region.source and region.space not in spaces:
                        if "host" in spaces:
                            region.ask_about()
                        return None
                    elif not region.source:
                        place = event.place()
                        found.setdefault(
                            region, Origin(region, shared, place[1] if place else None)
                        )
        return tuple(found.values())

    def _stores(self, shared: Shared) -> Iterator[Assignment | None]:
        """Null if there may be some that are not in view."""
        yield from self._stores_of(shared.module, shared.symbol)
        if (others := self._elsewhere(shared)) is None:
            yield None
        for module in others or ():
            yield from self._stores_of(module, shared.symbol)

    def _elsewhere(self, shared: Shared) -> list[LinkedModule] | None:
        unit = shared.module.unit
        if shared.module is not unit.host:
            return None
        if not shared.question:
            return []
        units = unit.linker.ask(shared.question)
        return None if units is None else [other.host for other in units]

    def _stores_of(self, module: LinkedModule, symbol: str) -> list[Assignment]:
        if (module, symbol) not in self._assignments:
            traces = (self._trace(module, index) for index in module.storing.get(symbol, ()))
            self._assignments[module, symbol] = [
                event
                for trace in traces
                for event in trace.events
                if isinstance(event, Assignment) and event.symbol == symbol
                if event.value is not UNSET and event.value != NULL
            ]
        return self._assignments[module, symbol]

    def _trace(self, module: LinkedModule, index: int) -> Trace:
        if (module, index) not in self._traces:
            self._traces[module, index] = solve(module, index, budgets.small(), None)
        return self._traces[module, index]
