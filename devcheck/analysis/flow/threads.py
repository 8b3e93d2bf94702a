"""Runs a small kernel as one launch starts it, to see where its threads read and write.

It comes after the host's run and changes nothing in that: it notes only accesses, and asks for no
other unit.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from devcheck.analysis.flow.budgets import Budget
from devcheck.analysis.flow.events import Access, Given, Launch, Trace
from devcheck.analysis.flow.memory import OPAQUE, Contents
from devcheck.analysis.flow.polynomials import Integer, newest_name, unknown
from devcheck.analysis.flow.solver import Solver
from devcheck.analysis.flow.values import Fill, Number, Pointer, Record, Region, Value, fresh
from devcheck.analysis.link import LinkedModule
from devcheck.model import apis, ir

_AXES = (0, 4, 8)
"""The offsets of `x`, `y` and `z`."""
_SHARED_ALIGNMENT = 16


def accesses_of(launch: Launch, trace: Trace, budget: Budget) -> list[Access]:
    if not launch.state or not launch.kernel or (entry := launch.kernel[1].entry) is None:
        return []
    threads = _Threads(launch, trace, budget)
    arguments = [Given(one.value, None) for one in launch.arguments]
    threads.invoke(launch.kernel[0].small_kernels, entry, arguments, launch.at)
    return [event for event in threads.events if isinstance(event, Access)]


class _Threads(Solver):
    device_account = "sizes"

    def __init__(self, launch: Launch, trace: Trace, budget: Budget) -> None:
        super().__init__(launch.frame, budget, None)
        assert launch.state
        self.side, self.within, self.state = "device", launch, launch.state
        self.arithmetic, self.indices = trace.arithmetic, trace.indices
        self.globals = dict(trace.globals)
        self._shared = Region("private", "global", "dynamic shared memory", size=launch.shared)
        self._shared.alignment, self.state.memory[self._shared] = _SHARED_ALIGNMENT, OPAQUE
        sizes = [one.value for one in launch.sizes] if len(launch.sizes) > 1 else [None, None]
        grid, block = map(_dimensions, sizes[:2])
        self.state.share = 1.0
        self.start = self.here()
        values = grid, block, map(self._index, grid), map(self._index, block)
        self._coordinates = {
            name: Contents(Fill(), dict(zip(_AXES, map(Number, numbers), strict=True)))
            for name, numbers in zip(apis.COORDINATES, values, strict=True)
        }

    def _index(self, count: Integer) -> Integer:
        if count == 1:
            return 0
        self.indices.threads[newest_name(index := unknown())] = count
        return index

    def global_region(self, module: LinkedModule, index: int, *, on_device: bool) -> Region:
        variable = module.ir.globals[index]
        if variable.storage == "dynamic":
            return self._shared
        region = super().global_region(module, index, on_device=on_device)
        if variable.storage == "built-in":
            self.state.memory[region] = self._coordinates[variable.name]
        elif variable.storage == "shared":
            # Other threads write there too.
            self.state.memory[region] = OPAQUE
        return region

    def store(
        self, pointer: Value, value: Value, sort: ir.Sort, size: int = 8, at: ir.Span | None = None
    ) -> None:
        """Only a thread's own variables keep what it stores."""
        super().store(pointer, value, sort, size, at)
        for region in pointer.targets if isinstance(pointer, Pointer) else ():
            if region.kind != "local" and sort != "other":
                self.overwrite_numbers(region)

    def use(self, *arguments: Any, **named: Any) -> None:
        pass

    def call_unseen(self, values: Iterable[Value], writes: Sequence[bool] = ()) -> None:
        self.escape(values, writes)

    def call_elsewhere(
        self, module: LinkedModule, index: int, node: ir.Call, given: list[Given]
    ) -> Value:
        self.escape((one.value for one in given), module.ir.functions[index].writes)
        return fresh(node.sort)


def _dimensions(size: Value) -> list[Integer]:
    if isinstance(size, Number):
        return [size.value, 1, 1]
    cells = [size.cells.get(at) if isinstance(size, Record) else None for at in _AXES]
    return [cell.value if isinstance(cell, Number) else unknown() for cell in cells]
