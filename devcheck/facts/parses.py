"""The parses of one configuration of a unit. Sides that would read alike share one."""

from dataclasses import replace
from typing import Self

from devcheck.facts import inert, one_parse
from devcheck.facts.kernel_stubs import stubbed, template_bodies
from devcheck.facts.side import Side
from devcheck.facts.sides import Sides
from devcheck.model.targets import Target
from devcheck.model.units import Unit
from devcheck.parse.inputs import Inputs
from devcheck.parse.invocation import Invocation, View
from devcheck.parse.parser import Parser
from devcheck.parse.precompiled import Preludes
from devcheck.parse.predefined import macros_of
from devcheck.text.kernel_templates import Span


class Parses:
    def __init__(self, unit: Unit, files: Inputs, preludes: Preludes) -> None:
        self.unit = unit
        self._files = files
        self._parser = Parser(files, preludes)
        self._hosts: dict[object, Side] = {}
        self._left_out: dict[object, dict[str, list[Span]]] = {}
        """The bodies that each host's parse lacks, if it was made to serve a device too."""
        self._device: Side | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for side in filter(None, (*self._hosts.values(), self._device)):
            side.close()

    def sides(self, target: Target, view: View = "device", *, whole: bool = True) -> Sides:
        """The result holds until the next call, as only one device parse is kept in memory.

        Unless `whole`, kernel templates that can show nothing are not instantiated.
        """
        invocation = Invocation(self.unit, target, view)
        if self._device:
            self._device.close()
            self._device = None
        if self._reads_as_host(invocation):
            device = self._host(target)
        else:
            device = self._device = (not whole and self._without_inert(invocation)) or Side(
                self._parser.parse(invocation)
            )
        return Sides(target, device, lambda: self._host(target), self._files)

    def _without_inert(self, device: Invocation, view: View = "device") -> Side | None:
        found = inert.inert_kernels(device, self._files)
        bodies = ((path, body.first, body.last) for path in found for body in found[path])
        if not (edited := stubbed(bodies, self._files)):
            return None
        if not (parse := self._parser.parse_if_sound(replace(device, view=view), edited)):
            return None
        side = Side(parse)
        side.is_whole = False
        if inert.holds(side, self._files):
            return side
        side.close()
        return None

    def host_for_both(self, target: Target) -> Sides | None:
        """Both sides from the host's parse, if they would read alike."""
        invocation = Invocation(self.unit, target, "device")
        if not one_parse.may_apply(invocation, self._files):
            return None
        if not one_parse.has_device_code(self.unit, self._files):
            host: Side | None = self._host(target)
        else:
            host = self._host_with_bodies(invocation)
        if not host or not one_parse.applies(host, invocation, self._files):
            return None
        device = host.seen_by(replace(host.invocation, target=target, view="device"))
        return Sides(target, device, lambda: host, self._files)

    def _host_with_bodies(self, device: Invocation) -> Side | None:
        """Null if it has an error, since a remedy learnt here would hide that from the device."""
        key, left_out = device.target.host, inert.inert_kernels(device, self._files)
        if key not in self._hosts:
            if any(left_out.values()):
                side = self._without_inert(device, "host")
            else:
                parse = self._parser.parse_if_sound(replace(device, view="host"), {})
                side = Side(parse) if parse else None
            if side:
                self._hosts[key], self._left_out[key] = side, left_out
        # Another device may need other bodies, and a parse that followed a device's has none.
        return self._hosts[key] if self._left_out.get(key) == left_out else None

    def _host(self, target: Target) -> Side:
        if target.host not in self._hosts:
            invocation = Invocation(self.unit, target, "host")
            self._hosts[target.host] = Side(self._parser.parse(invocation, self._stubbed()))
        return self._hosts[target.host]

    def _stubbed(self) -> dict[str, bytes]:
        if self._device is None or self._device.errors:
            return {}
        return stubbed(template_bodies(self._device), self._files)

    def _reads_as_host(self, device: Invocation) -> bool:
        """OpenMP's device pass keeps the host's types, so only flags and macros set it apart."""
        if self.unit.is_plain or device.is_opencl:
            return True
        if self.unit.language != "openmp" or self.unit.system_headers:
            return False
        if device.user_flags != Invocation(self.unit, device.target, "host").user_flags:
            return False
        words = [name.encode() for name in macros_of(device)]
        texts = (self._files.read(p) or b"" for p in self._host(device.target).project_files)
        return not any(word in text for text in texts for word in (b"variant", *words))
