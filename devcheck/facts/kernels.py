"""Pairs each kernel's two sides."""

from collections.abc import Iterator
from typing import NamedTuple

from devcheck.facts.calls import Call
from devcheck.facts.functions import Function, Variable
from devcheck.facts.side import Side
from devcheck.facts.sides import Sides
from devcheck.facts.types.ownership import find_release
from devcheck.facts.types.table import Measurer
from devcheck.libclang import api as c
from devcheck.libclang.kinds import T
from devcheck.model.summary import Parameter


class Pair(NamedTuple):
    host: Function
    device: Function | None
    calls: list[Call]
    """Those in user code that launch it by name, or through a library."""


def pair_kernels(sides: Sides) -> list[Pair]:
    kernels = [kernel for kernel in sides.host.kernels if not sides.is_ambiguous(kernel)]
    twins = {kernel: sides.on_device(kernel) for kernel in kernels}
    # One kernel may be written twice, once in each branch of an `#if`.
    taken = set(twins.values())
    spare = [kernel for kernel in sides.device.kernels if kernel not in taken]
    for kernel in (kernel for kernel, twin in twins.items() if twin is None):
        wanted = (kernel.qualified_name, kernel.key[4])
        named = [f for f in spare if (f.qualified_name, f.key[4]) == wanted]
        alike = [f for f in named if f.signature == kernel.signature]
        # Instantiations whose arguments are a pack have one name, and only the signature tells.
        twins[kernel] = next(iter(alike or ([] if "..." in kernel.key[4] else named)), None)
    graph = sides.host.call_graph
    pairs = [Pair(kernel, twin, graph.user_calls(kernel)) for kernel, twin in twins.items()]
    return pairs if sides.device.is_whole else list(_distinct(pairs))


def _distinct(pairs: list[Pair]) -> Iterator[Pair]:
    """Less those that nothing in view launches, and that have the types of one that is kept."""

    def key(pair: Pair) -> object:
        return pair.host.key[:4], pair.host.signature, pair.device and pair.device.signature

    seen = {key(pair) for pair in pairs if pair.calls and pair.host.pattern}
    for pair in pairs:
        if (
            pair.calls
            or not pair.host.pattern
            or pair.host.in_system_header
            or key(pair) not in seen
        ):
            yield pair


def has_errors(device: Side, pair: Pair) -> bool:
    """An error in the device's parse, and not the source, may be why the kernel is not there."""
    if pair.host.was_dropped or "__devcheck_unknown" in pair.host.signature:
        return True
    if pair.host.pattern and device.errors:
        return True
    return any(device.error_in(f.lines) for f in (pair.host, *(call.caller for call in pair.calls)))


def describe_parameter(types: Measurer, parameter: Variable) -> Parameter:
    translation, type = parameter.translation, c.bare(c.type_of(parameter.cursor))
    return Parameter(
        parameter.name,
        types.of_declaration(parameter.cursor),
        parameter.location,
        translation.locate(c.extent_of(parameter.cursor)),
        find_release(translation, type) if type.kind == T.RECORD else None,
    )
