"""Runs the checks that a target calls for, on the code that runs there."""

from collections.abc import Callable, Iterator

from devcheck.facts.device.bodies import BodyReader
from devcheck.facts.device.branches import may_run
from devcheck.facts.functions import Function
from devcheck.facts.porting.chars import Chars
from devcheck.facts.porting.expressions import Found
from devcheck.facts.porting.instructions import Features, assembly
from devcheck.facts.porting.lane_masks import LaneMasks
from devcheck.facts.porting.longs import Longs, refused_mixtures
from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang.tree import Node
from devcheck.model.assumptions import Assumption, HostAssumption

Check = Callable[[list[Node]], Found]


class AssumptionReader:
    """It is false if the side's target has no hazard, as is so for every default one."""

    def __init__(self, side: Side, *, on_device: bool) -> None:
        self._side = side
        invocation = side.invocation
        host, device = invocation.target.host, invocation.target.device
        self._checks: list[Check] = []
        if host.long_bits == 32 and not invocation.is_opencl:
            self._checks.append(Longs(side))
        if not invocation.has_signed_char and not invocation.is_opencl:
            self._checks.append(Chars(side))
        if on_device and invocation.has_chosen_gpu:
            self._checks.append(assembly)
            if device.vendor == "nvidia":
                self._checks.append(Features(side))
            elif invocation.wave_size == 64:
                self._checks.append(LaneMasks(side))

    def __bool__(self) -> bool:
        return bool(self._checks)

    def __call__(self, nodes: list[Node]) -> tuple[Assumption, ...]:
        side = self._side
        if not nodes or c.position_of(nodes[0].cursor).in_system_header:
            return ()
        found = (one for check in self._checks for one in check(nodes) if may_run(one[1]))
        made = (Assumption(kind, side.locate(node.cursor), word) for kind, node, word in found)
        return tuple(one for one in dict.fromkeys(made) if one.location.path in side.project_files)


def host_assumptions(host: Side, device: Side) -> Iterator[HostAssumption]:
    """In the functions that the host's compiler emits, and in the constants that code names."""
    if not (assumptions := AssumptionReader(host, on_device=False)):
        return
    reader = BodyReader(host, assumptions)
    pending = [f for f in host.functions if not f.is_discardable and _runs_on_host(f)]
    seen = set(pending)
    for function in pending:
        contents = reader.of_function(function)
        yield from (HostAssumption(function.title, one) for one in contents.assumptions)
        pending += (fresh := [f for f in contents.references if f not in seen and _runs_on_host(f)])
        seen.update(fresh)
    for variable in host.declarations.variables:
        if (value := c.initializer_of(variable.cursor)) and _is_used(host, variable.name):
            found = reader.of_code(value).assumptions
            yield from (HostAssumption(f"`{variable.name}`", one) for one in found)
    if host.invocation.target.host.long_bits == 32:
        for side in (host, device):
            yield from (HostAssumption("this code", one) for one in refused_mixtures(side))


def _runs_on_host(function: Function) -> bool:
    return function.is_defined and not function.in_system_header and not function.is_device_only


def _is_used(side: Side, name: str) -> bool:
    texts = (side.translation.contents(side.translation.files[p]) for p in side.project_files)
    return sum(text.count(name.encode(errors="replace")) for text in texts) > 1
