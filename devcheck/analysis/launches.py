"""Finds every launch in host code, through the project's and the libraries' wrappers."""

from collections.abc import Iterator
from dataclasses import dataclass

from devcheck.facts.calls import Call
from devcheck.facts.functions import Function
from devcheck.facts.side import Code, Side
from devcheck.facts.values import Value
from devcheck.model import apis
from devcheck.model.findings import Location

_MOST_WRAPPERS = 8
_MOST_CALLERS = 256


@dataclass(frozen=True)
class Launch:
    kernel: Function | None
    calls: tuple[Call, ...]
    """The launch itself, then the call of each wrapper around it."""
    sizes: list[Value]
    arguments: list[Value | None]
    """One for each of the kernel's parameters, or none if they are not known."""
    packed: Value | None
    is_open: bool
    """The wrapper's caller decides which kernel this is."""
    bindings: dict[int, Code]

    @property
    def is_ruled_out(self) -> bool:
        return any(call.runs(self.bindings) is False for call in self.calls)

    @property
    def site(self) -> Call:
        """The call in user code that names the kernel, or that hands a library the callable."""
        own = [call for call in self.calls if not call.caller.in_system_header]
        return own[-1] if own else self.calls[-1]

    @property
    def location(self) -> Location:
        return self.site.location


def find_launches(side: Side) -> list[Launch]:
    found: list[Launch] = []
    for calls in side.host_code.calls.values():
        for call in filter(_may_launch, calls):
            found += _through_wrappers(side, call)
    return [launch for launch in found if launch.kernel]


def _may_launch(call: Call) -> bool:
    if call.callee is None:
        return call.has_chevrons
    name = apis.api_name(call.callee.name)
    return call.callee.is_kernel or name in apis.LAUNCHES or name in apis.LAUNCH_RECORDS


def _through_wrappers(side: Side, call: Call) -> Iterator[Launch]:
    pending: list[tuple[tuple[Call, ...], dict[int, Code]]] = [((call,), {})]
    for count, (calls, bindings) in enumerate(pending):
        launch = _read(calls, bindings)
        wrapper = calls[-1].caller
        if not launch.is_open and not wrapper.in_system_header:
            yield launch
        elif len(calls) < _MOST_WRAPPERS + 8 * wrapper.in_system_header and count < _MOST_CALLERS:
            for outer in side.host_code.callers.get(wrapper, ()):
                if all(outer.caller is not inner.caller for inner in calls):
                    pending.append(((*calls, outer), bindings | outer.bindings()))


def with_callers(side: Side, launch: Launch) -> Iterator[Launch]:
    """The launch as each caller of its function makes it."""
    for outer in side.host_code.callers.get(launch.calls[-1].caller, ())[:_MOST_CALLERS]:
        if all(outer.caller is not inner.caller for inner in launch.calls):
            yield _read((*launch.calls, outer), launch.bindings | outer.bindings())


def _read(calls: tuple[Call, ...], bindings: dict[int, Code]) -> Launch:
    call = calls[0]
    given = call.arguments(bindings)
    name = apis.api_name(call.callee.name) if call.callee else ""
    kernel: Value | None
    packed: Value | None = None
    spread: list[Value | None] = []
    if (api := apis.LAUNCHES.get(name)) and len(given) > max(api.kernel, api.packed or 0):
        kernel, sizes = given[api.kernel], [given[at] for at in api.sizes if at < len(given)]
        packed = None if api.packed is None else given[api.packed]
        spread = [] if api.spread is None else list(given[api.spread :])
    elif (index := apis.LAUNCH_RECORDS.get(name)) is not None:
        record = given[index].pointee if index < len(given) else None
        fields = record.members() if record else {}
        kernel, packed = fields.get(apis.RECORD_KERNEL), fields.get(apis.RECORD_PACKED)
        sizes = [fields[size] for size in apis.RECORD_SIZES if size in fields]
    else:
        kernel, sizes, spread = call.function(bindings), call.sizes(bindings), list(given)
    if packed and (elements := packed.elements):
        spread = [element.pointee for element in elements[1]]
    function = kernel.function if kernel else None
    is_open = kernel is not None and function is None and kernel.comes_from_caller
    function = function if function and function.is_kernel else None
    return Launch(function, calls, sizes, spread, packed, is_open, bindings)
