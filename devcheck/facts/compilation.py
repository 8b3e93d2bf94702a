"""Puts together the facts of one pair of sides."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from devcheck.facts.constants import Mentions, divergent_names
from devcheck.facts.coverage import CoverageReader
from devcheck.facts.details import read_details
from devcheck.facts.device.bodies import BodyReader
from devcheck.facts.device.graph import Graph
from devcheck.facts.device.reach import DeviceCode
from devcheck.facts.dropped import DroppedUses
from devcheck.facts.functions import Function
from devcheck.facts.inert import is_quiet
from devcheck.facts.interface import read_interface
from devcheck.facts.kernels import Pair, describe_parameter, has_errors, pair_kernels
from devcheck.facts.lowering.host import HostModule
from devcheck.facts.maps import map_items
from devcheck.facts.porting.reader import AssumptionReader, host_assumptions
from devcheck.facts.sides import Sides
from devcheck.facts.small_kernels import lower_small_kernels
from devcheck.facts.types.table import Measurer, innermost
from devcheck.libclang import api as c
from devcheck.libclang.kinds import K
from devcheck.libclang.tree import descendants
from devcheck.model import ir
from devcheck.model.interfaces import Interface, Needs
from devcheck.model.summary import Compilation, DeviceVariable, Kernel, LibraryCopy, Parameter, Site
from devcheck.model.types import Type

_LIBRARY_COPIES: dict[str, Literal["buffer", "upload", "download"]] = {
    "sycl::buffer::buffer": "buffer",
    "__devcheck::upload": "upload",
    "__devcheck::download": "download",
}


class CompilationReader:
    """It may be asked for details for as long as the parses are open."""

    def __init__(self, sides: Sides) -> None:
        self._sides = sides
        self._table: list[Type] = []
        self.device_types = Measurer(sides.device, self._table)
        self._dropped = DroppedUses(sides.device, sides.files)
        bodies = BodyReader(sides.device, AssumptionReader(sides.device, on_device=True))
        quiet = is_quiet(sides.device, sides.files)
        self.code = DeviceCode(self.device_types, bodies, self._dropped.kernels, is_quiet=quiet)
        self._parameters: dict[tuple[int, int], tuple[Parameter, ...]] = {}
        self._has_host = self._needs_host()
        self._pairs = pair_kernels(sides) if self._has_host else []

    @cached_property
    def host_types(self) -> Measurer:
        is_shared = self._sides.host is self._sides.device
        return self.device_types if is_shared else Measurer(self._sides.host, self._table)

    def coverage(self, facts: Compilation) -> CoverageReader:
        calls = {pair.device: pair.calls for pair in self._pairs if pair.device}
        copied = self.host.copied if self._has_host else ()
        return CoverageReader(self._sides, self.code, self._dropped, calls, facts, copied)

    def read(self, *, with_details: bool = False) -> Compilation:
        return self._read(with_details=True) if with_details else self._without_details

    @cached_property
    def _without_details(self) -> Compilation:
        return self._read(with_details=False)

    def _read(self, *, with_details: bool) -> Compilation:
        sides, code = self._sides, self.code
        if with_details:
            code.add_idle()
        if sides.device.invocation.unit.with_details:
            code.add_exported()
        graph = Graph(sides, code)
        found = Compilation(
            (sides.target,),
            (),
            sides.device.invocation.unit.switches,
            sides.device.invocation.view == "nominal",
            code.declared.has_unified_memory,
            graph.bodies(),
        )
        if self._has_host:
            regions = {p.construct: index for p, index in graph.indices.items() if p.construct}
            small, entries = self._small_kernels
            pairs = zip(self._pairs, entries, strict=True)
            found = replace(
                found,
                kernels=tuple(self._kernel(pair, entry, graph) for pair, entry in pairs),
                small_kernels=small,
                variables=tuple(self._variables()),
                map_items=tuple(map_items(self.host_types, code, regions)),
                library_copies=tuple(self._library_copies()),
                host=self.host.build(),
                device_twins=self.host.device_twins(),
                host_assumptions=tuple(dict.fromkeys(host_assumptions(sides.host, sides.device))),
            )
        if with_details or graph.calling_ilogb:
            names = frozenset(constant.name for constant in found.host.constants)
            kernels = [pair.device for pair in self._pairs]
            found = replace(found, details=read_details(sides, code, graph, kernels, names))
        return replace(found, types=tuple(self._table))

    def interface(self, facts: Compilation) -> tuple[Interface, Needs]:
        return read_interface(self.host, facts) if self._has_host else (Interface(), Needs())

    def _needs_host(self) -> bool:
        """Whether the unit may have host code. Otherwise the host side is never parsed."""
        side = self._sides.device
        return not side.invocation.is_opencl and bool(
            side.constructs
            or side.kernels
            or any(f.is_kernel for f in side.declarations.prototypes)
            or any(not f.is_host_device or f.symbol for f in side.call_graph.functions)
            or any(f.api for f in side.call_graph.callers)
            or self.code.variables
            # Code that only the host sees may launch or copy.
            or any(side.translation.skipped.get(path) for path in side.project_files)
        )

    @cached_property
    def host(self) -> HostModule:
        sides = self._sides
        mentions = Mentions(sides.host, divergent_names(sides.host, sides.device))
        return HostModule(sides, self.host_types, self.code, mentions)

    @cached_property
    def _small_kernels(self) -> tuple[ir.Module, list[int | None]]:
        return lower_small_kernels(self.code, self._sides.files, self._pairs)

    def _kernel(self, pair: Pair, entry: int | None, graph: Graph) -> Kernel:
        host, twin = pair.host, pair.device
        root = self.code.of_function[twin] if twin else None
        measure = self.device_types.of_declaration
        return Kernel(
            host.title,
            host.qualified_name,
            host.location,
            self.host.function_index(host),
            self._parameters_of(host),
            tuple(measure(parameter.cursor) for parameter in twin.parameters) if twin else None,
            tuple(sorted({Site(call.location, call.caller.qualified_name) for call in pair.calls})),
            graph.indices[root] if root else None,
            host.in_system_header,
            root in self.code.callers,
            twin is None and has_errors(self._sides.device, pair),
            entry,
        )

    def _parameters_of(self, kernel: Function) -> tuple[Parameter, ...]:
        """Most instantiations of a template have the same."""
        key = (kernel.pattern or kernel.cursor).id, c.canonical(c.type_of(kernel.cursor)).id
        if key not in self._parameters:
            found = (describe_parameter(self.host_types, one) for one in kernel.parameters)
            self._parameters[key] = tuple(found)
        return self._parameters[key]

    def _variables(self) -> Iterator[DeviceVariable]:
        code, host = self.code, self._sides.host
        variables = {variable.qualified_name: variable for variable in code.variables}
        twins = {v.qualified_name: v for v in host.declarations.variables} if variables else {}
        for name, variable in variables.items():
            if twin := twins.get(name):
                pragma = code.declared.directives.get(variable.identity)
                type = self.host_types.of_declaration(twin.cursor)
                yield DeviceVariable(
                    variable.name,
                    name,
                    variable.location,
                    type,
                    self.device_types.of_declaration(variable.cursor),
                    twin.identity in self._named_by_host,
                    pragma.location if pragma else None,
                )

    @cached_property
    def _named_by_host(self) -> frozenset[int]:
        sides, names = self._sides, frozenset({K.DECL_REF_EXPR})
        # Only the functions whose text could name a device variable, or a macro for one, are read.
        words = {variable.name for variable in self.code.variables}
        paths = {p for p in sides.host.project_files if words & sides.files.scan(p).identifiers}
        return frozenset(
            c.first_declaration(c.referenced(name)).id
            for function in sides.host.call_graph.functions
            if not function.in_system_header
            and function.lines.path in (*paths, sides.host.invocation.unit.path)
            for name in descendants(function.cursor, names, into_lambdas=False)
        )

    def _library_copies(self) -> Iterator[LibraryCopy]:
        graph, table = self._sides.host.call_graph, self._table
        for function in graph.callers:
            if function.name not in ("buffer", "upload", "download") or not function.is_library:
                continue
            if not (way := _LIBRARY_COPIES.get(function.library_name)):
                continue
            for call in graph.user_calls(function):
                twin = self._sides.twin_call(call, function) if way == "buffer" else None
                host = innermost(table, self.host_types.measure(_copied_type(function.cursor)))
                if twin:
                    device: int | None = self.device_types.measure(_copied_type(c.referenced(twin)))
                else:
                    device = self.device_types.named(table[host].name)
                yield LibraryCopy(
                    way,
                    c.name_of(call.cursor),
                    Site(call.location, call.caller.qualified_name),
                    host,
                    innermost(table, host if device is None else device),
                )


def _copied_type(function: c.Cursor) -> c.Type:
    if function.kind == K.CONSTRUCTOR:
        return c.type_argument(c.type_of(c.parent_of(function)), 0)
    return c.pointee_of(c.bare(c.type_of(c.arguments_of(function)[0])))
