"""Data that crosses in copy calls and buffers."""

from collections.abc import Iterator
from dataclasses import replace

from devcheck.facts.calls import Call
from devcheck.facts.device.reach import DeviceCode
from devcheck.facts.functions import Variable
from devcheck.facts.sides import Sides
from devcheck.facts.values import Value
from devcheck.model import apis
from devcheck.model.findings import Note
from devcheck.model.program import Crossing, HostAddress, SymbolCopy, Way
from devcheck.model.shapes import Shape

_MOVERS = {*apis.COPIES, *apis.SYMBOL_COPIES, *apis.BUFFERS, *apis.LIBRARY_COPIES}
_SHORT_NAMES = {name.rpartition("::")[2] for name in _MOVERS}

Move = tuple[str, Call]
"""A call in user code that moves data, after its API's name."""


def _api(call: Call) -> str | None:
    callee = call.callee
    if callee is None or apis.api_name(callee.name) not in _SHORT_NAMES:
        return None
    name = apis.api_name(callee.qualified_name).replace("_V1::", "")
    return name if name in _MOVERS else None


def moves_data(code: DeviceCode) -> bool:
    return any(_api(calls[0]) for calls in code.side.host_code.callers.values())


def moving_calls(sides: Sides) -> Iterator[Move]:
    for calls in sides.host.host_code.callers.values():
        if name := _api(calls[0]):
            own = (call for call in calls if not call.caller.in_system_header)
            yield from ((name, call) for call in own if call.runs({}) is not False)


def _twin(sides: Sides, call: Call) -> Call | None:
    caller = sides.on_device(call.caller)
    others = sides.device.host_code.calls.get(caller, ()) if caller else ()
    alike = (o for o in others if o.callee and call.callee and o.callee.name == call.callee.name)
    return next((other for other in alike if other.location == call.location), None)


def copy_crossings(sides: Sides, moves: list[Move]) -> Iterator[Crossing]:
    for name, call in moves:
        twin, given = _twin(sides, call), call.arguments({})
        if name in apis.BUFFERS:
            device = twin.element_shape if twin else None
            yield from _crossing(sides, "buffer", call, call.element_shape, device, True)
        elif copied := _copied(name, given):
            index, is_upload = copied
            host = given[index].pointee_shape
            device = twin.arguments({})[index].pointee_shape if twin else None
            for crossing in _crossing(sides, "copy", call, host, device, is_upload):
                yield _cut_to(_size_of(name, given), crossing)


def _size_of(name: str, given: list[Value]) -> int | None:
    index = (apis.SYMBOL_COPIES.get(name) or apis.COPIES[name]).size
    return given[index].number if index is not None and index < len(given) else None


def _cut_to(size: int | None, copy: Crossing) -> Crossing:
    """A copy of less than an object sends a base, or else some part that cannot be named."""
    if not size or size >= copy.host.size:
        return copy
    for ours, theirs in zip(copy.host.members, copy.device.members, strict=False):
        if ours.is_base and ours.shape.size == size and ours.shape.name == theirs.shape.name:
            return replace(copy, host=ours.shape, device=theirs.shape)
    return replace(copy, layout_only=True)


def library_copies(sides: Sides, known: list[Crossing]) -> Iterator[Crossing]:
    """What Thrust copies between its vectors, unless its layout is reported where it is used."""
    callers = sides.host.host_code.callers
    reported = {crossing.host.innermost for crossing in known if crossing.difference}
    for calls in callers.values():
        if (is_upload := apis.LIBRARY_COPIES.get(_api(calls[0]) or "")) is None:
            continue
        host = calls[0].arguments({})[0].pointee_shape
        pending = [] if host in reported else list(calls)
        for call in pending:
            if call.caller.in_system_header:
                pending += (outer for outer in callers.get(call.caller, ()) if outer not in pending)
            elif call.runs({}) is not False:
                yield from _crossing(sides, "copy", call, host, None, is_upload)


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


def symbol_copies(sides: Sides, moves: list[Move]) -> Iterator[SymbolCopy]:
    for name, call in moves:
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


def uploaded_functions(code: DeviceCode, moves: list[Move]) -> Iterator[HostAddress]:
    """The host's addresses of functions, copied to a variable that device code uses."""
    for name, call in moves:
        api, given = apis.SYMBOL_COPIES.get(name), call.arguments({})
        if api is None or not api.is_upload or len(given) <= api.buffer:
            continue
        symbol, buffer = given[api.symbol].variable, given[api.buffer]
        values = table[1] if (table := buffer.elements) else filter(None, [buffer.pointee])
        places = (place for value in values if (place := value.target))
        place = next((place for place in places if place.storage == "function"), None)
        if symbol and place and _is_read_by_device(code, symbol):
            receiver, subject = f"device variable `{symbol.name}`", call.caller.qualified_name
            notes = (Note(f"{place.name} is here", place.location),)
            yield HostAddress("pointer", receiver, subject, place, buffer.location, True, notes)


def _is_read_by_device(code: DeviceCode, variable: Variable) -> bool:
    used = (cursor for body in code.bodies for cursor in body.facts.variables.values())
    return any(code.side.variable(c).qualified_name == variable.qualified_name for c in used)
