"""The facts that take a second reading of all device code."""

from collections.abc import Sequence

from devcheck.facts.constants import Mention, Mentions
from devcheck.facts.device.graph import Graph
from devcheck.facts.device.reach import DeviceCode
from devcheck.facts.device.roots import Code
from devcheck.facts.functions import Function
from devcheck.facts.lowering.module import ModuleBuilder
from devcheck.facts.lowering.statements import lower_function, lower_region
from devcheck.facts.sides import Sides
from devcheck.facts.types.table import innermost
from devcheck.libclang import api as c
from devcheck.model.summary import Accesses, Details


def read_details(
    sides: Sides,
    code: DeviceCode,
    graph: Graph,
    kernels: Sequence[Function | None],
    constants: frozenset[str],
) -> Details:
    module = ModuleBuilder(code.types, sides.files, "device", lower_function)
    module.watches_ilogb = bool(graph.calling_ilogb)
    entries = tuple(module.function_index(kernel) if kernel else None for kernel in kernels)
    bodies = {
        graph.indices[piece]: module.function_index(piece.function)
        if piece.function
        else module.add(lower_region(module, piece.owner, piece.cursor))
        for piece in graph.calling_ilogb
    }
    reader = _AccessReader(code, constants)
    accesses = {graph.indices[root]: reader.below([root]) for root in code.roots if root.is_kernel}
    return Details(module.build(), entries, bodies, accesses, reader.below(code.roots))


class _AccessReader:
    def __init__(self, code: DeviceCode, constants: frozenset[str]) -> None:
        self._code = code
        self._mentions = Mentions(code.side, constants)
        self._pointees: dict[Code, set[int]] = {}
        self._constants: dict[Code, list[Mention]] = {}

    def below(self, roots: list[Code]) -> Accesses:
        pieces = list(dict.fromkeys(piece for root in roots for piece in self._code.below(root)))
        constants: dict[str, Mention] = {}
        for piece in pieces:
            self._read(piece)
            for mention in self._constants[piece]:
                constants.setdefault(mention.name, mention)
        members = sorted({name for piece in pieces for name in piece.touched.members})
        used = {id: cursor for piece in pieces for id, cursor in piece.contents.variables.items()}
        return Accesses(
            tuple(sorted({type for piece in pieces for type in self._pointees[piece]})),
            None if any(piece.contents.is_damaged for piece in pieces) else tuple(members),
            tuple(sorted(map(c.usr_of, used.values()))),
            tuple((*mention,) for mention in constants.values()),
        )

    def _read(self, piece: Code) -> None:
        if piece not in self._pointees:
            types = self._code.types
            measured = map(types.measure, piece.touched.pointees)
            self._pointees[piece] = {innermost(types.table, index) for index in measured}
            is_read = self._mentions.names and not piece.owner.in_system_header
            self._constants[piece] = list(self._mentions.within(piece.cursor)) if is_read else []
