"""Measures types into a table."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from devcheck.facts.side import Side
from devcheck.facts.types import nvcc, scalars
from devcheck.facts.types.captures import Captures
from devcheck.facts.types.spellings import Spellings
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import (
    ARRAYS,
    FLOATS,
    FUNCTION_TYPES,
    FUNCTIONS,
    INTEGERS,
    REFERENCES,
    VECTORS,
    K,
    T,
)
from devcheck.libclang.scopes import is_closure, qualified_name
from devcheck.model.findings import Location
from devcheck.model.targets import BFLOAT16, DOUBLE, QUAD
from devcheck.model.types import CONTAINERS, Kind, Member, Sign, Type

_FORMATS = {
    T.HALF: "16-bit half",
    T.FLOAT16: "16-bit half",
    T.BFLOAT16: BFLOAT16,
    T.FLOAT: "32-bit float",
    T.DOUBLE: DOUBLE,
    T.IBM128: "128-bit double-double",
}
_PLACE_IN_NAME = re.compile(r"\((lambda|unnamed|anonymous)(?: \w+)? at .*?:\d+:\d+\)")
_NOISE_IN_NAME = re.compile(r"\b(?:struct|union|enum) |(?<=\bstd)::__1")
_UNPARSED = Type("?", "unknown", is_guess=True)


class Measurer:
    """Adds one side's types to a table, each once. The other side's may share the table."""

    def __init__(self, side: Side, table: list[Type]) -> None:
        self.side = side
        self.table = table
        self.captures = Captures(side)
        self.spellings = Spellings(side)
        target, view = side.invocation.target, side.invocation.view
        self._is_nvcc = target.is_nvcc and view != "host" and not target.host.nvcc_triple
        self._indices: dict[int, int] = {}
        self._unmeasured: dict[int, c.Type] = {}

    def measure(self, type: c.Type) -> int:
        """The index of a type. All that it holds or points at is measured with it."""
        index = self._held(type)
        while self._unmeasured:
            self._held(next(iter(self._unmeasured.values())))
        return index

    def measured(self, ids: Iterable[int]) -> frozenset[int]:
        """The indices of those among some of libclang's types that are in the table."""
        return frozenset(self._indices[id] for id in ids if id in self._indices)

    def of_declaration(self, declared: Cursor) -> int:
        """An array parameter is really a pointer."""
        if c.is_invalid(declared):
            return self._add(_UNPARSED)
        type = c.bare(c.type_of(declared))
        if declared.kind == K.PARM_DECL and (type.kind in ARRAYS or type.kind in FUNCTION_TYPES):
            target = self.measure(c.element_of(type) if type.kind in ARRAYS else type)
            return self._add(Type(f"{self.table[target].name} *", "pointer", 8, 8, pointee=target))
        return self._doubted(self.measure(type), declared)

    def named(self, name: str) -> int | None:
        """A class or an alias that user code declares, by its name with or without scopes."""
        wanted = name.removeprefix("::").replace(" ", "")
        short = wanted.partition("<")[0].rpartition("::")[2]
        for cursor in self.side.declarations.types_by_name.get(short, ()):
            if (type := self.table[index := self.of_declaration(cursor)]).kind != "unknown":
                names = (qualified_name(cursor), type.name.replace(" ", ""))
                if any(f"::{one}".endswith(f"::{wanted}") for one in names):
                    return index
        return None

    def at(self, path: str, line: int, column: int) -> int | None:
        """The type of what is declared or named at a place."""
        cursor = self.side.translation.cursor_at(path, line, column)
        if not cursor or not (named := c.referenced(cursor)) or named.kind in FUNCTIONS:
            return None
        return self.of_declaration(named)

    def _add(self, type: Type) -> int:
        self.table.append(type)
        return len(self.table) - 1

    def _pointed_at(self, type: c.Type) -> int:
        """Only reserves the index, since types can be cyclic."""
        type = c.bare(type)
        if type.id not in self._indices:
            self._indices[type.id] = index = self._add(_UNPARSED)
            self._unmeasured[index] = type
        return self._indices[type.id]

    def _held(self, type: c.Type) -> int:
        if (bare := c.bare(type)).kind == T.ATOMIC:
            return self._held(c.atomic_value_of(bare))
        if self._unmeasured.pop(index := self._pointed_at(bare), None):
            self.table[index] = self._measure(bare)
        return index

    def _doubted(self, index: int, declared: Cursor) -> int:
        """An array whose bound is a stand-in has a type of its own, which is a guess."""
        type, guesses = self.table[index], self.side.guesses
        is_guessed = type.kind == "array" and guesses.has_values and guesses.lie_behind(declared)
        return self._add(replace(type, is_guess=True)) if is_guessed else index

    def _measure(self, type: c.Type) -> Type:
        kind = type.kind
        name = _NOISE_IN_NAME.sub("", _PLACE_IN_NAME.sub(r"(\1)", c.spelling_of(type)))
        if kind in FUNCTION_TYPES:
            return Type(name, "function")
        if kind == T.POINTER or kind in REFERENCES:
            sort: Kind = "pointer" if kind == T.POINTER else "reference"
            target = c.bare(c.pointee_of(type))
            target = c.atomic_value_of(target) if target.kind == T.ATOMIC else target
            return Type(name, sort, 8, 8, pointee=self._pointed_at(target))
        if kind in ARRAYS or kind in VECTORS:
            element = self.table[index := self._held(c.element_of(type))]
            count = 2 if kind == T.COMPLEX else max(c.length_of(type), 0)
            size, alignment = max(c.size_of(type), 0), max(c.alignment_of(type), 1)
            size = element.size * count if self._is_nvcc and element.size else size
            if kind == T.EXT_VECTOR and self.side.translation.is_opencl:
                name = f"{element.name.replace('unsigned ', 'u')}{count}"
            array = Type(name, "array", size, alignment, element=index, count=count)
            return replace(array, is_guess=element.is_guess)
        if kind == T.RECORD:
            record = c.declaration_of(type)
            if c.is_invalid(record) or self.side.guesses.is_standin(record):
                return Type(name, "unknown", is_guess=True)
        if kind in (T.INVALID, T.VOID) or (size := c.size_of(type)) < 0:
            return Type(name, "unknown")
        if kind == T.RECORD:
            return self._record(type, name)
        sort = "float" if kind in FLOATS else "other"
        sort = "integer" if kind in INTEGERS or kind == T.ENUM else sort
        format = self._format(kind, size) if kind in FLOATS else None
        size = 8 if self._is_nvcc and kind == T.LONG_DOUBLE else size
        found = Type(name, sort, size, c.alignment_of(type), format, scalars.scalar_in(type))
        if kind == T.LONG_DOUBLE:
            return replace(found, cause=self.spellings.only)
        if sort != "integer":
            return found
        sign: Sign = "unsigned" if kind <= T.UINT128 else "signed"
        return replace(found, sign="bool" if kind == T.BOOL else sign)

    def _format(self, kind: int, size: int) -> str:
        invocation = self.side.invocation
        # OpenMP's device pass keeps the host's types, and refuses only to compute with them.
        as_host = invocation.view == "host" or invocation.unit.language == "openmp"
        if kind == T.LONG_DOUBLE:
            return invocation.target.host.long_double if as_host and size > 8 else DOUBLE
        if kind == T.FLOAT128:
            if as_host or not invocation.target.lacks("__float128"):
                return QUAD
            return DOUBLE if invocation.target.device.vendor == "amd" else "no 128-bit float"
        return _FORMATS[kind]

    def _record(self, type: c.Type, name: str) -> Type:
        record = c.declaration_of(type)
        location = self._locate(record)
        library_name = None if location else qualified_name(record)
        measured = Type(name, "record", c.size_of(type), c.alignment_of(type), location=location)
        if library_name in CONTAINERS:
            return replace(measured, library_name=library_name)
        bases = [base for base in c.bases_of(type) if c.base_offset(record, base) >= 0]
        closure, fields = is_closure(record), c.fields_of(type)
        members = [self._base(record, base) for base in bases]
        members += [self._capture(record, f) if closure else self._field(f) for f in fields]
        measured = replace(
            measured,
            members=tuple(members),
            library_name=library_name,
            is_closure=closure,
            is_polymorphic=any(map(c.is_virtual, c.methods_of(type)))
            or any(map(c.is_virtual_base, c.bases_of(type)))
            or any(m.is_base and self.table[m.type].is_polymorphic for m in members),
            is_guess=any(self.table[member.type].is_guess for member in members),
        )
        if self._is_nvcc:
            return nvcc.rearranged(self.table, measured, record, bases + fields)
        return measured

    def _locate(self, cursor: Cursor) -> Location | None:
        position = c.position_of(cursor)
        is_hidden = not position.raw or position.in_system_header
        return None if is_hidden else self.side.translation.locate_word(position)

    def _base(self, record: Cursor, base: Cursor) -> Member:
        type, is_virtual = self._held(c.type_of(base)), bool(c.is_virtual_base(base))
        return Member(
            "", c.base_offset(record, base), type, self._locate(base), None, True, is_virtual
        )

    def _field(self, field: Cursor) -> Member:
        name, width = c.name_of(field), c.bit_width(field)
        return Member(
            name if name.isidentifier() else "",
            c.field_offset(field),
            self._doubted(self._held(c.type_of(field)), field),
            self._locate(field),
            width if width >= 0 else None,
        )

    def _capture(self, closure: Cursor, field: Cursor) -> Member:
        name, capture = self.captures.describe(closure, field)
        return replace(self._field(field), name=name, capture=capture)


def innermost(table: list[Type], index: int) -> int:
    """The element of an array of any rank, or else the type itself."""
    while (element := table[index].element) is not None:
        index = element
    return index


def held_types(table: list[Type], index: int) -> list[Type]:
    """A type, and each that it holds by value."""
    found = [innermost(table, index)]
    for one in found:
        found += {innermost(table, member.type) for member in table[one].members} - set(found)
    return [table[one] for one in found]
