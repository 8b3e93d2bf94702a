"""Puts together what the rules see of one target."""

from devcheck.analysis import copies, variables
from devcheck.analysis.arguments import Arguments
from devcheck.analysis.kernels import argument_crossings, describe_kernels, pair_kernels
from devcheck.analysis.launches import find_launches
from devcheck.analysis.maps import Maps
from devcheck.analysis.uses import library_constants, type_uses
from devcheck.facts.coverage import Coverage
from devcheck.facts.device.reach import DeviceCode
from devcheck.facts.device.roots import Body
from devcheck.facts.dropped import DroppedUses
from devcheck.facts.sides import Sides
from devcheck.model.findings import Location
from devcheck.model.program import Program


def resolve(sides: Sides) -> tuple[Program, Coverage]:
    dropped = DroppedUses(sides.device, sides.files)
    code = DeviceCode(sides.device, dropped.kernels)
    has_host = _needs_host(sides, code)
    launches = find_launches(sides.host) if has_host else []
    pairs = pair_kernels(sides, launches) if has_host else []
    moves = list(copies.moving_calls(sides)) if has_host else []
    by_kernel = {pair.device: pair for pair in pairs if pair.device}

    def launch_sites(root: Body) -> list[Location]:
        pair = by_kernel.get(root.function) if root.function else None
        return pair.sites if pair else []

    arguments, maps = Arguments(sides, code, pairs), Maps(sides, code)
    crossings = [crossing for pair in pairs for crossing in argument_crossings(sides, code, pair)]
    if has_host:
        crossings += variables.variable_crossings(sides, code)
        crossings += maps.crossings()
        crossings += copies.copy_crossings(sides, moves)
        crossings += list(copies.library_copies(sides, crossings))
    program = Program(
        sides.target,
        uses=tuple(type_uses(code, launch_sites)),
        constants=tuple(library_constants(code, sides)),
        kernels=tuple(kernel for pair in pairs for kernel in describe_kernels(sides, pair)),
        crossings=tuple(crossings),
        host_addresses=(
            *(found for launch in launches for found in arguments.host_addresses(launch)),
            *maps.host_addresses(),
            *copies.uploaded_functions(code, moves),
        ),
        packed_launches=tuple(found for launch in launches for found in arguments.packed(launch)),
        launch_values=tuple(v for launch in launches for v in arguments.launch_values(launch)),
        symbol_copies=tuple(copies.symbol_copies(sides, moves)),
    )
    launched = {kernel: pair.launches for kernel, pair in by_kernel.items()}
    return program, Coverage(sides, code, dropped, launched, crossings)


def _needs_host(sides: Sides, code: DeviceCode) -> bool:
    """Whether anything can cross. Otherwise the host side is never parsed."""
    side = sides.device
    return bool(
        side.constructs
        or any(f.is_kernel for f in (*side.functions, *side.declarations.prototypes))
        or variables.device_variables(code)
        or copies.moves_data(code)
        # Code that only the host sees may launch or copy.
        or any(side.translation.skipped.get(path) for path in side.project_files)
    )
