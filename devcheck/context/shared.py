"""Data that crosses outside a launch: device variables, copy calls and buffers."""

from collections.abc import Iterator

from devcheck.context.crossings import behind_pointers
from devcheck.context.reach import DeviceCode
from devcheck.context.sides import Sides
from devcheck.frontend.calls import Call
from devcheck.frontend.functions import Variable
from devcheck.frontend.values import Value
from devcheck.model import apis
from devcheck.model.findings import Note
from devcheck.model.program import Crossing, SymbolCopy, Way
from devcheck.model.shapes import Shape

_MOVERS = {*apis.COPIES, *apis.SYMBOL_COPIES, *apis.BUFFERS}
_SHORT_NAMES = {name.rpartition("::")[2] for name in _MOVERS}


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


def _api(call: Call) -> str | None:
    callee = call.callee
    if callee is None or apis.api_name(callee.name) not in _SHORT_NAMES:
        return None
    name = apis.api_name(callee.qualified_name).replace("_V1::", "")
    return name if name in _MOVERS else None


def moves_data(code: DeviceCode) -> bool:
    return any(_api(calls[0]) for calls in code.side.host_code.callers.values())


def _moving_calls(sides: Sides) -> Iterator[tuple[str, Call]]:
    for calls in sides.host.host_code.callers.values():
        if name := _api(calls[0]):
            yield from ((name, call) for call in calls if not call.caller.in_system_header)


def _twin(sides: Sides, call: Call) -> Call | None:
    caller = sides.on_device(call.caller)
    others = sides.device.host_code.calls.get(caller, ()) if caller else ()
    alike = (o for o in others if o.callee and call.callee and o.callee.name == call.callee.name)
    return next((other for other in alike if other.location == call.location), None)


def copy_crossings(sides: Sides) -> Iterator[Crossing]:
    for name, call in _moving_calls(sides):
        twin = _twin(sides, call)
        if name in apis.BUFFERS:
            device = twin.element_shape if twin else None
            yield from _crossing(sides, "buffer", call, call.element_shape, device, True)
        elif copied := _copied(name, call.arguments({})):
            index, is_upload = copied
            host = call.arguments({})[index].pointee_shape
            device = twin.arguments({})[index].pointee_shape if twin else None
            yield from _crossing(sides, "copy", call, host, device, is_upload)


def _copied(name: str, given: list[Value]) -> tuple[int, bool] | None:
    """The argument that shows the type of what crosses, and whether it surely goes up."""
    if symbol := apis.SYMBOL_COPIES.get(name):
        kind = given[4].number if len(given) > 4 else None
        return None if kind == apis.DEVICE_TO_DEVICE else (symbol.buffer, symbol.is_upload)
    api = apis.COPIES[name]
    if len(given) <= max(api.to, api.source, api.kind or 0):
        return None
    kind = None if api.kind is None else given[api.kind].number
    if kind in (apis.HOST_TO_HOST, apis.DEVICE_TO_DEVICE):
        return None
    origin = given[api.source].target
    from_host = origin is not None and origin.storage in ("local", "global", "heap")
    is_upload = kind == apis.HOST_TO_DEVICE or bool(api.is_upload) or from_host
    typed = (at for at in (api.source, api.to) if _is_typed(given[at].pointee_shape))
    return next(((at, is_upload) for at in typed), None)


def _is_typed(shape: Shape | None) -> bool:
    return shape is not None and (shape.size > 1 or shape.kind != "integer")


def _crossing(
    sides: Sides, way: Way, call: Call, host: Shape | None, device: Shape | None, is_upload: bool
) -> Iterator[Crossing]:
    if host is None or call.callee is None:
        return
    host = host.innermost
    device = device.innermost if device else sides.device.named_type(host.name) or host
    name = call.callee.name
    description = "the data of this buffer" if way == "buffer" else f"the data that `{name}` copies"
    subject = call.caller.qualified_name
    yield Crossing(way, description, subject, call.location, host, device, built_on_host=is_upload)


def symbol_copies(sides: Sides) -> Iterator[SymbolCopy]:
    for name, call in _moving_calls(sides):
        api, given = apis.SYMBOL_COPIES.get(name), call.arguments({})
        if api is None or len(given) <= api.size or call.callee is None:
            continue
        named = given[api.symbol]
        symbol = (named.pointee or named).variable
        place = (named.pointee or named).place
        if symbol is None or place is None or not symbol.is_on_device:
            continue
        # A template overload takes the variable itself, and the C function its address.
        by_address = named.pointee is not None and bool(call.callee.pattern)
        offset = given[api.offset] if len(given) > api.offset else None
        is_exact = not sides.host.guesses_values
        yield SymbolCopy(
            call.callee.name,
            call.location,
            place,
            by_address,
            given[api.buffer].pointee_shape,
            given[api.size].number if is_exact else None,
            offset.number if offset else 0,
        )
