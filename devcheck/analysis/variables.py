"""Device variables, as data that crosses."""

from collections.abc import Iterator

from devcheck.analysis.crossings import behind_pointers
from devcheck.facts.device.reach import DeviceCode
from devcheck.facts.functions import Variable
from devcheck.facts.sides import Sides
from devcheck.model.findings import Note
from devcheck.model.program import Crossing
from devcheck.model.shapes import Shape


def device_variables(code: DeviceCode) -> list[Variable]:
    every = code.side.declarations.variables
    return [v for v in every if v.is_on_device or v in code.declared]


def variable_crossings(sides: Sides, code: DeviceCode) -> Iterator[Crossing]:
    variables = {variable.qualified_name: variable for variable in device_variables(code)}
    twins = {v.qualified_name: v for v in sides.host.declarations.variables} if variables else {}
    for name, variable in variables.items():
        if twin := twins.get(name):
            pragma = code.declared.directives.get(variable.identity) if code.side.pragmas else None
            crossing = Crossing(
                "variable",
                f"device variable `{variable.name}`",
                name,
                variable.location,
                sides.host.shape_of(twin.cursor),
                sides.device.shape_of(variable.cursor),
                (Note("put on the device here", pragma.location),) if pragma else (),
            )
            found = [crossing, *behind_pointers(crossing, lambda s: _is_followed(code, s))]
            is_wide = any(part.shape.scalar for part in crossing.host.parts())
            # Unless the host names it, the device alone decides what it holds.
            is_notable = len(found) > 1 or crossing.difference or crossing.host.innermost.members
            if is_wide or not is_notable or twin.identity in sides.host.named_by_host:
                yield from found


def _is_followed(code: DeviceCode, shape: Shape) -> bool:
    return any(shape in code.followed(root) for root in code.roots)
