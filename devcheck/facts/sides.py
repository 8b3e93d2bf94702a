"""The two sides of one target, and how a thing on one is found on the other."""

from collections.abc import Callable
from functools import cached_property

from devcheck.facts.calls import Call
from devcheck.facts.functions import Function
from devcheck.facts.side import Side
from devcheck.libclang.api import Cursor
from devcheck.model.targets import Target
from devcheck.parse.inputs import Inputs
from devcheck.text.scan import Scan


class _Index:
    """One side's functions, by what names them on the other side too."""

    def __init__(self, side: Side) -> None:
        self._side = side
        self._by_key: dict[bool, dict[object, list[Function]]] = {}

    def like(self, function: Function) -> list[Function]:
        if (is_kernel := function.is_kernel) not in self._by_key:
            index = self._by_key[is_kernel] = {}
            for one in self._side.kernels if is_kernel else self._side.functions:
                index.setdefault(one.key, []).append(one)
        found = self._by_key[is_kernel].get(function.key, [])
        if len(found) > 1:
            found = [other for other in found if other.signature == function.signature]
        return found


def _twin(function: Function, ours: _Index, theirs: _Index) -> Function | None:
    """Instantiations that differ only deep inside a lambda's type are matched by their order."""
    here, there = ours.like(function), theirs.like(function)
    return there[here.index(function)] if function in here and len(here) == len(there) else None


class Sides:
    """The host side is parsed only when something asks for it."""

    def __init__(self, target: Target, device: Side, host: Callable[[], Side], files: Inputs):
        self.target = target
        self.device = device
        self.files = files
        self._parse_host = host

    @cached_property
    def host(self) -> Side:
        return self._parse_host()

    @cached_property
    def _host_index(self) -> _Index:
        return _Index(self.host)

    @cached_property
    def _device_index(self) -> _Index:
        return _Index(self.device)

    def on_host(self, function: Function) -> Function | None:
        return _twin(function, self._device_index, self._host_index)

    def on_device(self, function: Function) -> Function | None:
        return _twin(function, self._host_index, self._device_index)

    def is_ambiguous(self, function: Function) -> bool:
        """The device has something like a host function, but which is its twin cannot be told."""
        return bool(self._device_index.like(function)) and not self.on_device(function)

    def scans(self, word: bytes = b"") -> list[Scan]:
        """Of the project's files in the unit that have some word in them."""
        every = map(self.files.scan, self.device.project_files)
        return [scan for scan in every if word in scan.data]

    def twin_call(self, call: Call, callee: Function) -> Cursor | None:
        """A call in host code, as the device side reads it."""
        caller = self.on_device(call.caller)
        others = self._device_calls.get((caller, callee.name), ()) if caller else ()
        return next((other.cursor for other in others if other.location == call.location), None)

    @cached_property
    def _device_calls(self) -> dict[tuple[Function, str], list[Call]]:
        found: dict[tuple[Function, str], list[Call]] = {}
        for callee, calls in self.device.call_graph.callers.items():
            for call in calls:
                found.setdefault((call.caller, callee.name), []).append(call)
        return found
