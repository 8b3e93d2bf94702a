"""The host's module: which functions can matter, and what the device side says of their copies."""

from collections.abc import Iterator

from devcheck.facts.calls import Call
from devcheck.facts.constants import Mentions
from devcheck.facts.device.reach import DeviceCode
from devcheck.facts.functions import Function
from devcheck.facts.lowering import strings
from devcheck.facts.lowering.module import ModuleBuilder, Side, is_void
from devcheck.facts.lowering.statements import lower_function, lower_initialisers
from devcheck.facts.sides import Sides
from devcheck.facts.types.table import Measurer, innermost
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import RECORDS, K, T
from devcheck.libclang.scopes import library_name
from devcheck.libclang.tree import descendants, unwrap
from devcheck.model import apis, ir

_HOST_SPACE = "Kokkos::HostSpace"
_CONSTRUCTING = (K.CONSTRUCTOR, K.FUNCTION_TEMPLATE, K.USING_DECLARATION)
_LITERALS = frozenset({K.STRING_LITERAL})


class HostModule(ModuleBuilder):
    def __init__(self, sides: Sides, types: Measurer, code: DeviceCode, mentions: Mentions) -> None:
        super().__init__(types, sides.files, "host", lower_function)
        self.mentions = mentions
        self.copied: list[tuple[str, str, int]] = []
        """The file, the function and the type of each copy."""
        self._sides = sides
        self._code = code
        self._on_device = (
            {function.key for function in code.of_function}
            if not sides.device.invocation.is_gpu_dialect
            else set()
        )
        self._declared = {c.usr_of(v.cursor) for v in code.variables if not v.is_on_device}
        for function in self._entries():
            self.function_index(function)
        held = (
            v
            for v in self.side.declarations.variables
            if not v.is_on_device and c.initializer_of(v.cursor)
        )
        if variables := [v for v in held if self._holds_addresses(c.type_of(v.cursor))]:
            self.add(lower_initialisers(self, variables))
        for variable in self.side.declarations.variables if self.names_kernels else ():
            for literal in descendants(variable.cursor, _LITERALS, into_lambdas=False):
                if strings.is_telling(strings.value_of(literal)):
                    strings.text_index(self, literal)

    def build(self) -> ir.Module:
        """With the constructor that every object of a class has gone through, if it takes pointers.

        What that stores may settle a member's origin, and then no other unit need be read.
        """
        super().build()
        for record in list(self.owners.values()):
            written = [one for one in c.children(record) if one.kind in _CONSTRUCTING]
            if len(written) == 1 and written[0].kind == K.CONSTRUCTOR:
                types = (c.bare(c.type_of(one)) for one in c.arguments_of(written[0]))
                if c.is_definition(written[0]) and any(one.kind == T.POINTER for one in types):
                    self.function_index(self.side.declarations.function(written[0]))
        return super().build()

    def side_of(self, function: Function) -> Side:
        if function.is_device_only:
            return "device"
        if function.in_system_header:
            return "either"
        if function not in self.offloading and self._may_run_elsewhere(function):
            return "either"
        is_shared = function.is_host_device or function.is_lambda or "external" in function.marks
        if self._on_device and function.key in self._on_device:
            return "either"
        return "either" if is_shared or function in self._code.declared else "host"

    def _may_run_elsewhere(self, function: Function) -> bool:
        """With no call in view, it is not known that the host runs it on the device's objects.

        Outside CUDA and HIP any inline function may be device code. A class that keeps its data on
        the device overrides a virtual function that reads that data on the host.
        """
        is_unmarked = not self.side.invocation.is_gpu_dialect and c.is_inline(function.cursor)
        return bool(is_unmarked or c.is_virtual(function.cursor))

    def has_device_copy(self, variable: Cursor) -> bool:
        return bool(self._declared) and c.usr_of(variable) in self._declared

    def device_types(
        self, call: Cursor, caller: Function, callee: Function
    ) -> tuple[int | None, ...]:
        for type in filter(None, map(self._pointee, c.arguments_of(call))):
            self.copied.append((caller.lines.path, callee.name, self.types.measure(type)))
        if not (twin := self._sides.twin_call(Call(call, caller), callee)):
            return ()
        found = map(self._pointee, c.arguments_of(twin))
        return tuple(self._code.types.measure(type) if type else None for type in found)

    def device_twins(self) -> dict[int, int]:
        table = self.types.table
        classes = (one for index in self.erased if table[one := innermost(table, index)].location)
        twins = ((index, self._code.types.named(table[index].name)) for index in list(classes))
        return {index: twin for index, twin in twins if twin is not None}

    def _pointee(self, argument: Cursor) -> c.Type | None:
        type = c.bare(c.type_of(unwrap(argument, casts=True)))
        target = c.pointee_of(type) if type.kind == T.POINTER else c.element_of(type)
        return None if target.kind == T.INVALID or is_void(target) else target

    def _holds_addresses(self, type: c.Type) -> bool:
        form = self.forms.of(c.value_type(type))
        return form.sort == "pointer" or (form.sort == "record" and not form.library)

    def _entries(self) -> Iterator[Function]:
        """What other units may call, and what leads to a device. Their callees follow."""
        graph = self.side.call_graph
        offloading = [f for f in graph.callers if f.is_kernel or _is_offloading(f)]
        found = self.offloading = dict.fromkeys([*offloading, *self.constructs])
        for function in (pending := list(found)):
            for call in graph.callers.get(function, ()):
                if call.caller not in found:
                    found[call.caller] = None
                    pending.append(call.caller)
        owners = (c.parent_of(f.cursor) for f in found if not f.in_system_header)
        classes = {owner.id for owner in owners if owner.kind in RECORDS}
        for function in graph.functions:
            if function.in_system_header or _is_for_builds_without_gpu(function):
                continue
            is_own = (
                function.lines.path == self.side.invocation.unit.path
                and not function.is_host_device
            )
            if (
                function in found
                or function.symbol
                or is_own
                or c.parent_of(function.cursor).id in classes
            ):
                yield function


def _is_for_builds_without_gpu(function: Function) -> bool:
    """`template class C<Kokkos::HostSpace>;` emits members that a GPU build need never call."""
    owner = c.type_of(c.parent_of(function.cursor))
    arguments = c.type_arguments(owner) if function.is_explicit_instantiation else ()
    return any(library_name(c.declaration_of(c.bare(one))) == _HOST_SPACE for one in arguments)


def _is_offloading(function: Function) -> bool:
    match function.api:
        case apis.ByName():
            return True
        case None | apis.Builtin() | apis.Describes():
            return False
        case apis.Allocates(release=release, space=space):
            return space != "host" or release not in (*apis.HOST_RELEASES, "")
        case apis.Releases(family=family):
            return family not in apis.HOST_RELEASES
        case apis.Uses(roles=roles):
            return "d" in roles
    return True
