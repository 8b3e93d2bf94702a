"""Reads a unit's interface: the functions, variables and types that it shares with other units."""

from collections.abc import Iterable, Iterator, Sequence

from devcheck.facts.functions import Function
from devcheck.facts.lowering.host import HostModule
from devcheck.facts.lowering.module import has_this
from devcheck.facts.types.table import Measurer
from devcheck.libclang import api as c
from devcheck.libclang.kinds import T
from devcheck.model.interfaces import InlineMethod, Interface, Needs, SharedVariable, Signature
from devcheck.model.summary import Compilation
from devcheck.model.types import Type

_SEQUENCES = ("std::vector", "std::unique_ptr", "std::shared_ptr", "thrust::host_vector")


def read_interface(module: HostModule, facts: Compilation) -> tuple[Interface, Needs]:
    roots = [parameter.type for kernel in facts.kernels for parameter in kernel.parameters]
    roots += (type for *_, type in module.copied)
    roots += (variable.host for variable in facts.variables)
    roots += (item.host for item in facts.map_items)
    roots += (copy.host for copy in facts.library_copies)
    crossing = _classes_behind(facts.types, roots)
    reader = _Reader(module)
    interface = reader.read(crossing)
    calls = {
        (one.name, one.location.path, not crossing.isdisjoint(reader.classes_in(one))): None
        for one in interface.functions
        if not one.is_defined
    }
    declared = tuple(one.name for one in interface.variables if not one.is_defined)
    defined = tuple(one.name for one in interface.variables if one.is_defined)
    return interface, Needs(tuple(calls), declared, defined)


def _classes_behind(table: Sequence[Type], roots: Iterable[int]) -> set[str]:
    """The names of the project's classes that some types hold or point at."""
    seen = set(pending := list(roots))
    for index in pending:
        type = table[index]
        for inner in (type.element, type.pointee, *(member.type for member in type.members)):
            if inner is not None and inner not in seen:
                seen.add(inner)
                pending.append(inner)
    return {table[index].name for index in seen if table[index].location}


class _Reader:
    def __init__(self, module: HostModule) -> None:
        self._module, self._side = module, module.side
        self._types = Measurer(module.side, [])
        self._elements: dict[int, int] = {}
        declarations = self._side.declarations
        every = (
            *declarations.definitions.values(),
            *declarations.prototypes,
            *declarations.patterns,
        )
        self._named: dict[str, list[Function]] = {}
        for function in every:
            self._named.setdefault(function.name, []).append(function)

    def read(self, crossing: set[str]) -> Interface:
        functions = [one for one in self._module.functions if not one.in_system_header]
        shared = tuple(
            self._signature(one) for one in functions if one.symbol and not one.is_device_only
        )
        variables = tuple(self._variables())
        methods = tuple(self._methods(functions, crossing)) if crossing else ()
        skipped = self._side.translation.skipped
        return Interface(
            tuple(self._types.table),
            shared,
            variables,
            methods,
            self._elements,
            self._types.measured(self._module.sized),
            self._types.measured(self._module.opened),
            {
                path: tuple((lines.start, lines.stop - 1) for lines in skipped.get(path, ()))
                for path in self._side.project_files
            },
        )

    def classes_in(self, function: Signature) -> set[str]:
        roots = [type for _, type in function.parameters or ()]
        roots += [function.result, *([] if function.this is None else [function.this])]
        return _classes_behind(self._types.table, roots)

    def _signature(self, function: Function) -> Signature:
        cursor, type = function.cursor, c.canonical(c.type_of(function.cursor))
        is_open = c.is_variadic(type) or (
            type.kind == T.FUNCTION_NO_PROTO and not function.is_defined
        )
        parameters = tuple((one.name, self._parameter(one.cursor)) for one in function.parameters)
        calls = () if function.is_defined else self._side.call_graph.callers.get(function, ())
        call = next((one.location for one in calls if not one.caller.in_system_header), None)
        others = () if function.is_defined else self._named.get(function.name, ())
        return Signature(
            function.qualified_name,
            function.symbol,
            function.location,
            function.is_defined,
            None if is_open or function.was_dropped else parameters,
            self._types.measure(c.result_of(cursor)),
            self._types.measure(c.type_of(c.parent_of(cursor))) if has_this(cursor) else None,
            call,
            tuple(sorted({c.usr_of(one.cursor) for one in others} - {function.symbol})),
            bool(function.pattern),
        )

    def _parameter(self, cursor: c.Cursor) -> int:
        index, form = self._types.of_declaration(cursor), self._module.forms.of(c.type_of(cursor))
        form = (
            self._module.forms.of(form.target)
            if self._types.table[index].pointee is not None
            else form
        )
        if form.library in _SEQUENCES:
            element = self._types.measure(c.type_argument(form.type, 0))
            self._elements[self._types.measure(form.type)] = element
        return index

    def _variables(self) -> Iterator[SharedVariable]:
        seen = set()
        for one in self._side.declarations.variables:
            if one.is_on_device and c.linkage_of(one.cursor) == c.EXTERNAL_LINKAGE:
                definition = c.definition_of(one.cursor)
                if one.identity not in seen and (not definition or definition.id == one.cursor.id):
                    seen.add(one.identity)
                    type = self._types.of_declaration(one.cursor)
                    yield SharedVariable(
                        one.name, c.usr_of(one.cursor), one.location, bool(definition), type
                    )

    def _methods(self, functions: list[Function], crossing: set[str]) -> Iterator[InlineMethod]:
        for one in functions:
            if one.is_defined and not one.symbol and has_this(one.cursor) and not one.is_lambda:
                owner = c.bare(c.type_of(c.parent_of(one.cursor)))
                is_shared = c.linkage_of(one.cursor) == c.EXTERNAL_LINKAGE
                if is_shared and c.spelling_of(owner) in crossing:
                    this = self._types.measure(owner)
                    yield InlineMethod(one.qualified_name, c.usr_of(one.cursor), one.location, this)
