"""Puts together what the rules see of one unit."""

from dataclasses import replace

from devcheck.analysis import copies
from devcheck.analysis.accesses import access_uses
from devcheck.analysis.buffers import sized_uses, typed_uses
from devcheck.analysis.declared_data import map_crossings, variable_crossings
from devcheck.analysis.device_code import DeviceCode
from devcheck.analysis.kernels import Kernels
from devcheck.analysis.link import LinkedUnit
from devcheck.analysis.memory_uses import memory_uses
from devcheck.analysis.named_calls import named_calls
from devcheck.analysis.pointers import kernel_pointers
from devcheck.analysis.program import Program, Reliance
from devcheck.analysis.traces import Traces


def resolve_device_code(unit: LinkedUnit) -> Program:
    """All that can be found in another unit's file. It reads no host code."""
    code = DeviceCode(unit)
    return Program(
        unit.facts.targets[0],
        unit.has_unified_memory,
        uses=tuple(code.uses()),
        limits=tuple(code.limits()),
        ilogb_tests=tuple(code.ilogb_tests()),
        reliances=tuple(code.reliances()),
        shared_memory=tuple(code.shared_memory()),
    )


def resolve(unit: LinkedUnit) -> Program:
    traces = Traces(unit)
    kernels = Kernels(traces)
    crossings = [*kernels.crossings(), *variable_crossings(unit), *map_crossings(unit)]
    crossings += copies.copy_crossings(traces)
    crossings += list(copies.library_crossings(unit, crossings))
    device = resolve_device_code(unit)
    on_host = (Reliance(one.assumption, one.function) for one in unit.facts.host_assumptions)
    return replace(
        device,
        reliances=(*device.reliances, *on_host),
        kernels=tuple(kernels.pairs()),
        crossings=tuple(crossings),
        memory_uses=tuple(memory_uses(traces)),
        sized_uses=tuple(sized_uses(traces)),
        typed_uses=tuple(typed_uses(traces)),
        accesses=tuple(access_uses(traces)),
        packed_launches=tuple(kernels.packed_launches()),
        launch_values=tuple(kernels.launch_values()),
        symbol_copies=tuple(copies.symbol_copies(traces)),
        named_calls=tuple(named_calls(traces)),
        pointers=frozenset(kernel_pointers(traces)),
    )
