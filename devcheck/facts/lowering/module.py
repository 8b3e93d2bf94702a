"""The tables of a module, and the choice of which functions get a body."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from devcheck.facts.constants import Mentions
from devcheck.facts.constructs import Construct
from devcheck.facts.functions import Function
from devcheck.facts.lowering.forms import Form, Forms
from devcheck.facts.types.table import Measurer
from devcheck.libclang import api as c
from devcheck.libclang import implicit
from devcheck.libclang.api import Cursor, Type
from devcheck.libclang.kinds import REFERENCES, K, T
from devcheck.libclang.scopes import is_closure
from devcheck.model import apis, ir
from devcheck.model.findings import Location
from devcheck.model.launches import Written
from devcheck.parse.inputs import Inputs
from devcheck.parse.invocation import HEADERS
from devcheck.text.encoding import decode
from devcheck.text.lexer import IDENTIFIER

Side = Literal["host", "device", "either"]

_SIMPLE_STANDARD = re.compile(
    r"std::(?:(?:array|pair|span)::.*|swap|exchange|make_pair|begin|end|data)"
)
_DEVICE_ADDRESSES = re.compile(r"\buse_device(?:_ptr|_addr)?\s*\(([^)]*)")
_LONGEST_STATEMENT = 12


class ModuleBuilder:
    def __init__(
        self,
        types: Measurer,
        files: Inputs,
        name: Literal["host", "device"],
        lower: Callable[["ModuleBuilder", Function, ir.Function], ir.Function],
    ) -> None:
        self.types = types
        self.side = types.side
        self.name = name
        self.forms = Forms()
        self.mentions = Mentions(self.side, frozenset())
        self.watches_ilogb = False
        self.offloading: dict[Function, None] = {}
        self._called: dict[int, None] = {}
        self.asks_about_sharing = False
        self.constants: list[ir.Constant] = []
        self.globals: list[ir.Variable] = []
        self.fields: list[ir.Field] = []
        self.owners: dict[int, Cursor] = {}
        """The classes of `fields`."""
        self.erased: dict[int, None] = {}
        """The types that pointers lose."""
        self.initial_values: dict[int, ir.Node | None] = {}
        """Of each constant variable: what its initialiser is lowered to."""
        self.texts: list[Written] = []
        self.sized: set[int] = set()
        self.opened: set[int] = set()
        """The types whose size the code rests on, and those whose members it names."""
        self.watched_declaration = 0
        self.watched: list[tuple[Location, ir.Node]] = []
        """Each read of that variable or member."""
        self._inputs = files
        self._lower = lower
        self._paths: dict[str, int] = {}
        self._files: list[str] = []
        self._spans: dict[tuple[int, int], ir.Span | None] = {}
        self._functions: list[ir.Function] = []
        self._indices: dict[Function | str, int] = {}
        self._pending: list[Function] = []
        self._globals: dict[int, int] = {}
        self._members: dict[tuple[int, int], tuple[int, int, int | None] | None] = {}
        self._fields: dict[int, int] = {}

    def build(self) -> ir.Module:
        while self._pending:
            index = self._indices[function := self._pending.pop()]
            self._called = {}
            lowered = self._lower(self, function, self._functions[index])
            self._functions[index] = replace(lowered, calls=tuple(self._called))
        return ir.Module(
            tuple(self._files),
            tuple(self._functions),
            tuple(self.globals),
            tuple(self.fields),
            tuple(self.constants),
            tuple(self.texts),
            self.asks_about_sharing,
        )

    def watch(self, path: str, line: int, column: int) -> str | None:
        """The name of the pointer at a place, if there is one. It comes before `build`."""
        cursor = self.side.translation.cursor_at(path, line, column)
        declared = c.referenced(cursor) if cursor else None
        if not declared or declared.kind not in (K.VAR_DECL, K.PARM_DECL, K.FIELD_DECL):
            return None
        self.watched_declaration = declared.id
        return c.name_of(declared) if self.forms.of(c.type_of(declared)).sort == "pointer" else None

    def span(self, at: Location) -> ir.Span:
        if (path := self._paths.setdefault(at.path, len(self._paths))) == len(self._files):
            self._files.append(at.path)
        return path, at.line, at.column, at.end_line, at.end_column

    def span_of(self, extent: c.Range) -> ir.Span | None:
        """Null outside user code. A template's instantiations share their extents."""
        if (key := (extent.begin, extent.stop)) not in self._spans:
            start = extent.start
            is_users = start.raw and not (start.is_outside_macros and start.in_system_header)
            self._spans[key] = self.span(self.side.translation.locate(extent)) if is_users else None
        return self._spans[key]

    def text_at(self, at: ir.Span | None, around: ir.Span | None = None) -> str:
        """Empty unless it lies on one line. In a macro, it may span all that is around it."""
        if not at or at[1] != at[3] or (around and not _is_inside(at, around)):
            return ""
        text = self.side.translation.text_at(self._files[at[0]], at[1], at[2], at[4])
        return text if text.count("(") == text.count(")") else ""

    @cached_property
    def names_kernels(self) -> bool:
        scans = map(self._inputs.scan, self.side.project_files)
        return self.name == "host" and any(scan.names_kernels for scan in scans)

    def lines_of(self, at: Location) -> list[str]:
        return decode(self._inputs.scan(at.path).data).split("\n")[at.line - 1 : at.end_line]

    @property
    def functions(self) -> list[Function]:
        """All that have been lowered or called."""
        return [one for one in self._indices if isinstance(one, Function)]

    def note_size(self, form: Form) -> None:
        if form.sort == "record":
            self.sized.add((c.value_type(form.type) if form.is_array else form.type).id)

    def add(self, function: ir.Function) -> int:
        self._functions.append(function)
        return len(self._functions) - 1

    def intrinsic(self, name: str) -> ir.FunctionAddress:
        """A row of the API table that no declaration stands for, such as `new`."""
        if name not in self._indices:
            self._indices[name] = self.add(ir.Function(name, is_library=True))
        self._called[self._indices[name]] = None
        return ir.FunctionAddress(self._indices[name])

    def function_index(self, function: Function) -> int:
        if function not in self._indices:
            self._indices[function] = self.add(self._declare(function))
            if self.gets_body(function):
                self._pending.append(function)
        self._called[self._indices[function]] = None
        return self._indices[function]

    def gets_body(self, function: Function) -> bool:
        if function.was_dropped or function.is_pattern:
            return False
        if not (function.is_defined or function.is_generated):
            return False
        if self.name == "host" and (
            function.is_device_only or function in self.side.call_graph.unread
        ):
            return False
        if not function.in_system_header:
            return True
        if function.api and function.api != apis.Builtin("position"):
            return False
        if function.is_bundled:
            return bool(_SIMPLE_STANDARD.fullmatch(function.library_name))
        return function.is_library and function.lines.path.startswith(HEADERS) and function.has_code

    def side_of(self, function: Function) -> Side:
        return self.name

    def device_types(
        self, call: Cursor, caller: Function, callee: Function
    ) -> tuple[int | None, ...]:
        return ()

    def has_device_copy(self, variable: Cursor) -> bool:
        return False

    def _declare(self, function: Function) -> ir.Function:
        cursor = function.cursor
        types = c.parameter_types(c.canonical(c.type_of(cursor)))
        writes = list(map(self.may_write, types))
        is_launched = function.is_kernel and self.name == "host"
        if has_this(cursor):
            writes.insert(0, not c.is_const_method(cursor))
        name = function.library_name or function.qualified_name
        if function.api and name not in apis.APIS:
            name = name.removeprefix("std::")
        return ir.Function(
            name,
            None if function.in_system_header else self.span(function.location),
            function.symbol,
            function.is_library,
            function.is_kernel,
            bool(function.pattern),
            self.side_of(function),
            tuple(writes),
            function.is_library
            and any(is_closure(c.declaration_of(c.value_type(t))) for t in types),
            function in self.offloading,
            function.title if is_launched else "",
            tuple(
                (p.name, self.types.of_declaration(p.cursor))
                for p in function.parameters
                if is_launched
            ),
        )

    def may_write(self, parameter: Type) -> bool:
        form = self.forms.of(parameter)
        if form.is_indexable or form.kind in REFERENCES:
            return not c.is_const(c.canonical(form.target))
        return True

    def global_index(self, declaration: Cursor) -> int:
        variable = self.side.variable(declaration)
        if variable.identity not in self._globals:
            self._globals[variable.identity] = len(self.globals)
            cursor, marks = variable.cursor, variable.marks
            form = self.forms.of(c.type_of(cursor))
            storage: ir.Storage = "host"
            if "guess" in marks or variable.in_system_header:
                is_built_in = "guess" not in marks and variable.name in apis.COORDINATES
                storage = "built-in" if is_built_in else "unknown"
            elif "shared" in marks and form.kind == T.INCOMPLETE_ARRAY:
                storage = "dynamic"
            elif "managed" in marks or self.has_device_copy(cursor):
                storage = "managed"
            elif "shared" in marks or variable.is_on_device:
                storage = "device" if variable.is_on_device else "shared"
            found = replace(
                self.variable(cursor, form, has_place=not variable.in_system_header),
                storage=storage,
                symbol=c.usr_of(cursor),
                type=self.types.of_declaration(cursor) if variable.is_on_device else None,
                is_exported=c.linkage_of(cursor) == c.EXTERNAL_LINKAGE,
                holds_pointers=self.forms.of(c.value_type(form.type)).sort == "pointer"
                or form.sort == "pointer",
                is_constant=bool(c.is_const(c.canonical(c.type_of(cursor)))),
                alignment=max(c.alignment_of(form.type), 1) if form.size else 1,
            )
            self.globals.append(found)
        return self._globals[variable.identity]

    def variable(self, cursor: Cursor, form: Form, *, has_place: bool) -> ir.Variable:
        self.note_size(form)
        is_guessed = form.sort == "record" and self.side.guesses.lie_behind(cursor)
        at = self.span(self.side.locate(cursor)) if has_place else None
        return ir.Variable(
            c.name_of(cursor), at, None if is_guessed else form.size or None, form.sort
        )

    def member(self, record: Type, field: Cursor) -> tuple[int, int, int | None] | None:
        """A field's offset in a class that has or inherits it, its size, and its `Field`."""
        if (key := (record.id, field.id)) not in self._members:
            self._members[key] = None
            self.opened.add(record.id)
            base, bits = implicit.offset_of_base(record, c.parent_of(field)), c.field_offset(field)
            if base is not None and bits >= 0 and c.bit_width(field) < 0:
                form = self.forms.of(c.type_of(field))
                self._members[key] = base + bits // 8, form.size, self._field_index(field, form)
        return self._members[key]

    def _field_index(self, field: Cursor, form: Form) -> int | None:
        # A store to any member of a union is one to all of them.
        if c.parent_of(field).kind == K.UNION_DECL:
            return None
        if form.is_array:
            form = self.forms.of(c.value_type(form.type))
        if form.sort != "pointer" or c.position_of(field).in_system_header:
            return None
        if field.id not in self._fields:
            self._fields[field.id] = len(self.fields)
            at = self.span(self.side.locate(field))
            owner = c.name_of(record := c.parent_of(field))
            self.owners[record.id] = record
            owner = owner if owner.isidentifier() else ""
            is_public = c.access_of(field) <= c.PUBLIC
            self.fields.append(
                ir.Field(c.name_of(field), c.usr_of(field), at, owner if is_public else None)
            )
        return self._fields[field.id]

    def untracked_names(self, function: Function) -> dict[str, int]:
        """The names that a function may use in ways its tree does not show, and from what line."""
        lines = function.lines
        found = sorted(self._unseen.get(lines.path, ()), key=lambda one: -one[0])
        return {n: line for line, names in found if lines.holds(lines.path, line) for n in names}

    @cached_property
    def _unseen(self) -> dict[str, list[tuple[int, frozenset[str]]]]:
        """Clang drops a statement that has an error, and passes over another model's pragmas."""
        found: dict[str, list[tuple[int, frozenset[str]]]] = {}
        files = self.side.project_files
        for error in (error for error in self.side.unresolved if error.path in files):
            text = _statement_at(self._inputs.scan(error.path).lines, error.line)
            found.setdefault(error.path, []).append(
                (error.line, frozenset(IDENTIFIER.findall(text)))
            )
        is_openmp = self.side.invocation.unit.language == "openmp"
        for path in files:
            if b"use_device" in (scan := self._inputs.scan(path)).data:
                for line in scan.directives:
                    if not (is_openmp and line.text.startswith("omp")):
                        names = IDENTIFIER.findall(" ".join(_DEVICE_ADDRESSES.findall(line.text)))
                        found.setdefault(path, []).append((line.line, frozenset(names)))
        return found

    @cached_property
    def constructs(self) -> dict[Function, list[Construct]]:
        found: dict[Function, list[Construct]] = {}
        for construct in self.side.constructs:
            found.setdefault(construct.function, []).append(construct)
        return found


def has_this(function: Cursor) -> bool:
    return function.kind != K.FUNCTION_DECL and not c.is_static(function)


def is_void(type: Type) -> bool:
    return c.bare(type).kind == T.VOID


def _is_inside(inner: ir.Span, outer: ir.Span) -> bool:
    return inner[0] == outer[0] and outer[1:3] <= inner[1:3] and inner[3:] < outer[3:]


def _statement_at(lines: list[str], number: int) -> str:
    first = last = min(number, len(lines)) - 1
    ends = (";", "{", "}")
    while first > max(number - _LONGEST_STATEMENT, 0) and not lines[first - 1].rstrip().endswith(
        ends
    ):
        first -= 1
    while last < min(number + _LONGEST_STATEMENT, len(lines) - 1) and not lines[
        last
    ].rstrip().endswith(ends):
        last += 1
    return " ".join(lines[first : last + 1])
