"""Measures types."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from devcheck.facts.functions import is_closure, qualified_name
from devcheck.facts.types import nvcc, scalars
from devcheck.facts.types.captures import Captures
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor, Type
from devcheck.libclang.kinds import (
    ARRAYS,
    FLOATS,
    FUNCTION_TYPES,
    INTEGERS,
    REFERENCES,
    VECTORS,
    T,
)
from devcheck.libclang.translation import Translation
from devcheck.model.findings import Location, Note
from devcheck.model.shapes import Kind, Member, Shape
from devcheck.model.targets import DOUBLE, QUAD
from devcheck.parse import standins
from devcheck.parse.invocation import Invocation

_FORMATS = {
    T.HALF: "16-bit half",
    T.FLOAT16: "16-bit half",
    T.BFLOAT16: "16-bit bfloat",
    T.FLOAT: "32-bit float",
    T.DOUBLE: DOUBLE,
    T.IBM128: "128-bit double-double",
}
_PLACE_IN_NAME = re.compile(r"\((lambda|unnamed|anonymous)(?: \w+)? at .*?:\d+:\d+\)")


class Measurer:
    def __init__(
        self,
        translation: Translation,
        invocation: Invocation,
        find_release: Callable[[Type], Note | None],
    ) -> None:
        self._translation = translation
        self._invocation = invocation
        self._find_release = find_release
        target = invocation.target
        self._is_nvcc = target.is_nvcc and invocation.view != "host" and not target.host.nvcc_triple
        self._captures = Captures(translation)
        self._shapes: dict[int, Shape] = {}

    def shape(self, type: Type) -> Shape:
        type = c.bare(type)
        if type.id not in self._shapes:
            self._shapes[type.id] = self._measure(type)
        return self._shapes[type.id]

    def _measure(self, type: Type) -> Shape:
        kind = type.kind
        name = _PLACE_IN_NAME.sub(r"(\1)", c.spelling_of(type))
        name = re.sub(r"\b(?:struct|union|enum) |(?<=\bstd)::__1", "", name)
        if kind in FUNCTION_TYPES:
            return Shape(name, "function")
        if kind == T.POINTER or kind in REFERENCES:
            sort: Kind = "pointer" if kind == T.POINTER else "reference"
            return Shape(name, sort, 8, 8, follow=partial(self.shape, c.pointee_of(type)))
        if kind == T.ATOMIC:
            return self.shape(c.atomic_value_of(type))
        if kind in ARRAYS or kind in VECTORS:
            element = self.shape(c.element_of(type))
            count = 2 if kind == T.COMPLEX else max(c.length_of(type), 0)
            size, alignment = max(c.size_of(type), 0), max(c.alignment_of(type), 1)
            size = element.size * count if self._is_nvcc and element.size else size
            shape = Shape(name, "array", size, alignment, element=element, count=count)
            shape.is_guess = element.is_guess
            return shape
        if kind == T.RECORD and self._is_unknown(c.declaration_of(type)):
            return Shape(name, "unknown", is_guess=True)
        if kind in (T.INVALID, T.VOID) or (size := c.size_of(type)) < 0:
            return Shape(name, "unknown")
        if kind == T.RECORD:
            return self._record(type, name)
        sort = "float" if kind in FLOATS else "other"
        sort = "integer" if kind in INTEGERS or kind == T.ENUM else sort
        format = self._format(kind, size) if kind in FLOATS else None
        size = 8 if self._is_nvcc and kind == T.LONG_DOUBLE else size
        return Shape(name, sort, size, c.alignment_of(type), format, scalars.scalar_in(type))

    def _is_unknown(self, record: Cursor) -> bool:
        path = self._translation.path(c.position_of(record).written()[0])
        return bool(c.is_invalid(record)) or path == standins.PATH

    def _format(self, kind: int, size: int) -> str:
        invocation = self._invocation
        # OpenMP's device pass keeps the host's types, and refuses only to compute with them.
        as_host = invocation.view == "host" or invocation.unit.language == "openmp"
        if kind == T.LONG_DOUBLE:
            return invocation.target.host.long_double if as_host and size > 8 else DOUBLE
        if kind == T.FLOAT128:
            if as_host or not invocation.target.lacks("__float128"):
                return QUAD
            return DOUBLE if invocation.target.device.vendor == "amd" else "no 128-bit float"
        return _FORMATS[kind]

    def _record(self, type: Type, name: str) -> Shape:
        record = c.declaration_of(type)
        bases = c.bases_of(type)
        members = [
            Member("", offset, self.shape(c.type_of(base)), self._locate(base), is_base=True)
            for base in bases
            if (offset := c.base_offset(record, base)) >= 0
        ]
        closure = is_closure(record)
        members += [
            self._capture(record, field) if closure else self._field(field)
            for field in c.fields_of(type)
        ]
        is_polymorphic = any(map(c.is_virtual, c.methods_of(type)))
        is_polymorphic |= any(map(c.is_virtual_base, bases))
        is_polymorphic |= any(m.is_base and m.shape.is_polymorphic for m in members)
        location = self._locate(record)
        shape = Shape(
            name,
            "record",
            c.size_of(type),
            c.alignment_of(type),
            members=tuple(members),
            location=location,
            library_name=None if location else qualified_name(record),
            is_closure=closure,
            is_polymorphic=is_polymorphic,
            frees=partial(self._find_release, type),
            is_guess=any(member.shape.is_guess for member in members),
        )
        if self._is_nvcc:
            placed = [base for base in bases if c.base_offset(record, base) >= 0]
            nvcc.rearrange(shape, record, placed + c.fields_of(type))
        return shape

    def _locate(self, cursor: Cursor) -> Location | None:
        position = c.position_of(cursor)
        is_hidden = not position.raw or position.in_system_header
        return None if is_hidden else self._translation.locate_word(position)

    def _field(self, field: Cursor) -> Member:
        name, width = c.name_of(field), c.bit_width(field)
        return Member(
            name if name.isidentifier() else "",
            c.field_offset(field),
            self.shape(c.type_of(field)),
            self._locate(field),
            width if width >= 0 else None,
        )

    def _capture(self, closure: Cursor, field: Cursor) -> Member:
        name, is_host_address = self._captures.describe(closure, field)
        return replace(self._field(field), name=name, is_host_address=is_host_address)
