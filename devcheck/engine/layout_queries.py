"""One type's layouts on every target, for `--layout` and for hovering."""

from collections.abc import Callable, Mapping

from devcheck.analysis.comparison import side_by_side
from devcheck.analysis.link import Linker
from devcheck.analysis.resolver import resolve
from devcheck.analysis.shapes import Shape, Shapes
from devcheck.facts.compilation import CompilationReader
from devcheck.facts.parses import Parses
from devcheck.facts.sides import Sides
from devcheck.model.findings import Table
from devcheck.model.summary import Summary
from devcheck.model.units import Coverage, Unit
from devcheck.parse.inputs import Inputs
from devcheck.parse.precompiled import Preludes

_ALIAS = "__devcheck_layout"


def named(unit: Unit, preludes: Preludes, buffers: Mapping[str, bytes], name: str) -> Table | None:
    """Any type that can be spelled at the unit's end, or a class by its last names."""
    source = Inputs(buffers).read(unit.path) or b""
    spellings = (name, f"struct {name}", f"union {name}") if unit.path.endswith(".c") else (name,)
    # `sizeof` makes Clang instantiate a class template.
    for spelling in (None, *spellings):
        probe = (
            f"\ntypedef __typeof__({spelling}) {_ALIAS}; char __devcheck_size[sizeof({_ALIAS})];\n"
        )
        text = source + probe.encode() * (spelling is not None)

        def find(
            sides: Sides, wanted: str = _ALIAS if spelling else name
        ) -> tuple[Shape, Shape] | None:
            reader = CompilationReader(sides)
            host, device = reader.host_types.named(wanted), reader.device_types.named(wanted)
            shapes = Shapes(reader.host_types.table)
            return None if host is None or device is None else (shapes[host], shapes[device])

        if table := _table(unit, preludes, {**buffers, unit.path: text}, find):
            return table
    return None


def at(
    unit: Unit, preludes: Preludes, buffers: Mapping[str, bytes], path: str, line: int, column: int
) -> Table | None:
    """The type that is named at a place, or that of the variable there, if it crosses."""

    def find(sides: Sides) -> tuple[Shape, Shape] | None:
        reader = CompilationReader(sides)
        if (index := reader.host_types.at(path, line, column)) is None:
            return None
        facts = reader.read(with_details=True)
        linked = Linker(sides.target).add(Summary(unit.path, Coverage((), {}, (), ()), ()), facts)
        shape = linked.shapes[index].innermost
        while shape.pointee:
            shape = shape.pointee.innermost
        if shape.kind != "record" and not shape.scalar:
            return None
        program = resolve(linked)
        pending = [(crossing.host, crossing.device) for crossing in program.crossings]
        for host, device in pending:
            theirs = {part.path: part.shape for part in device.parts()}
            for part in (part for part in host.parts() if part.path in theirs):
                other = theirs[part.path]
                if part.shape is shape:
                    return shape, other
                if part.shape.pointee and other.pointee:
                    if (pair := (part.shape.pointee, other.pointee)) not in pending:
                        pending.append(pair)
        return None

    return _table(unit, preludes, buffers, find)


def _table(
    unit: Unit,
    preludes: Preludes,
    buffers: Mapping[str, bytes],
    find: Callable[[Sides], tuple[Shape, Shape] | None],
) -> Table | None:
    hosts: dict[str, Shape] = {}
    devices: dict[str, Shape] = {}
    several_hosts = len({target.host for target in unit.targets}) > 1
    with Parses(unit, Inputs(buffers), preludes) as parses:
        for target in unit.targets:
            if not (found := find(parses.sides(target))):
                return None
            host, device = found
            departs = any(part.shape.differs_under_nvcc_on_windows for part in host.parts())
            if target.is_nvcc and not (target.host.nvcc_triple and departs):
                host, device = find(parses.sides(target, "nominal")) or found
            hosts[target.host.name] = host
            devices[target.name if several_hosts else target.device.name] = device
    return side_by_side([*hosts.items(), *devices.items()], padding=True)
