"""One parse by libclang, and what it says apart from the syntax tree."""

import os
from collections.abc import Mapping, Sequence
from ctypes import (
    CFUNCTYPE,
    POINTER,
    Array,
    Structure,
    byref,
    c_char_p,
    c_size_t,
    c_uint,
    c_ulong,
    c_void_p,
)
from functools import cached_property
from typing import NamedTuple

from devcheck.libclang.api import (
    Cursor,
    Position,
    Range,
    String,
    children,
    file_name,
    name_of,
    position_of,
)
from devcheck.libclang.kinds import K
from devcheck.libclang.library import function
from devcheck.model.errors import UnreadableError
from devcheck.model.findings import Location
from devcheck.model.paths import absolute
from devcheck.text.encoding import decode, encode
from devcheck.text.files import read_file

PREPROCESSING_RECORD, _INCOMPLETE, _FOR_SERIALIZATION = 0x1, 0x2, 0x10
_KEEP_GOING = 0x200  # else a missing header is fatal, and ends template instantiation
_IMPLICIT_ATTRIBUTES = 0x2000  # such as the `__host__ __device__` of a constexpr function
_CRASHED = 2
_ERROR = 3


class RejectedError(UnreadableError):
    """Clang refused its arguments, or a precompiled header among them."""


class _Buffer(Structure):
    _fields_ = (("name", c_char_p), ("contents", c_char_p), ("length", c_ulong))


class _Ranges(Structure):
    _fields_ = (("count", c_uint), ("ranges", POINTER(Range)))


class Message(NamedTuple):
    """One of Clang's own diagnostics."""

    text: str
    position: Position
    is_error: bool
    notes: list[tuple[str, Position]]


_create_index = function("createIndex", c_size_t)
_parse = function("parseTranslationUnit2", slow=True)
_save = function("saveTranslationUnit", slow=True)
dispose = function("disposeTranslationUnit", None)
_root = function("getTranslationUnitCursor", Cursor)
_messages = function("getDiagnosticSetFromTU", c_size_t)
_notes = function("getChildDiagnostics", c_size_t)
_message_count = function("getNumDiagnosticsInSet")
_message = function("getDiagnosticInSet", c_size_t)
_severity = function("getDiagnosticSeverity")
_message_text = function("getDiagnosticSpelling", String)
_message_position = function("getDiagnosticLocation", Position)
_inclusions = function("getInclusions", None)
_InclusionVisitor = CFUNCTYPE(None, c_size_t, c_void_p, c_uint, c_void_p)
_position_at = function("getLocationForOffset", Position)
_position_in_line = function("getLocation", Position)
_cursor_at = function("getCursor", Cursor)
_skipped = function("getAllSkippedRanges", POINTER(_Ranges))
_dispose_ranges = function("disposeSourceRangeList", None)

# Listing local declarations alone leaves out those of a precompiled header, and it brings in
# every instantiated function, which is otherwise no child of the translation unit.
_INDEX = c_void_p(_create_index(1, 0))


def buffers_of(overlay: Mapping[str, bytes]) -> "Array[_Buffer]":
    each = (_Buffer(os.fsencode(name), data, len(data)) for name, data in overlay.items())
    return (_Buffer * len(overlay))(*each)


def parse(
    path: str,
    flags: Sequence[str],
    overlay: Mapping[str, bytes],
    options: int,
    index: c_void_p = _INDEX,
) -> c_void_p:
    words = (c_char_p * len(flags))(*map(os.fsencode, flags))
    handle = c_void_p()
    options |= _KEEP_GOING | _IMPLICIT_ATTRIBUTES
    files = buffers_of(overlay), len(overlay)
    status = _parse(index, os.fsencode(path), words, len(words), *files, options, byref(handle))
    if status == _CRASHED:
        raise UnreadableError("libclang crashed or ran out of memory while parsing it")
    if status:
        raise RejectedError("Clang rejected the compiler flags")
    return handle


class Translation:
    """A parsed unit. `overlay` stands in for files, which need not exist."""

    def __init__(
        self, path: str, flags: Sequence[str], overlay: Mapping[str, bytes], *, header: bool = False
    ) -> None:
        options = _INCOMPLETE | _FOR_SERIALIZATION if header else PREPROCESSING_RECORD
        self._adopt(parse(path, flags, overlay, options), path, flags, overlay)

    def _adopt(
        self, handle: c_void_p, path: str, flags: Sequence[str], overlay: Mapping[str, bytes]
    ) -> None:
        self._handle = handle
        self.root: Cursor = _root(handle)
        self.is_sycl = "-fsycl-is-device" in flags or "-fsycl-is-host" in flags
        self.is_opencl = "-cl-std=CL3.0" in flags
        self.macro_flags = [flag for flag in flags if flag.startswith("-D")]
        self.main_file = path
        self._overlay = overlay
        self._paths: dict[int, str] = {0: ""}
        self._lines: dict[int, list[bytes]] = {}

    def close(self) -> None:
        dispose(self._handle)
        self._handle = c_void_p()

    def save(self, path: str) -> bool:
        return not _save(self._handle, os.fsencode(path), 0)

    @cached_property
    def messages(self) -> list[Message]:
        def each(group: int) -> list[c_void_p]:
            handle = c_void_p(group)
            return [c_void_p(_message(handle, index)) for index in range(_message_count(handle))]

        return [
            Message(
                _message_text(one).take(),
                _message_position(one),
                _severity(one) >= _ERROR,
                [(_message_text(n).take(), _message_position(n)) for n in each(_notes(one))],
            )
            for one in each(_messages(self._handle))
        ]

    @cached_property
    def files(self) -> dict[str, int]:
        """The handle of each file that was read, less most of a precompiled header's."""
        found: list[int] = []
        visitor = _InclusionVisitor(lambda file, _stack, _depth, _data: found.append(file))
        _inclusions(self._handle, visitor, None)
        return {self.path(file): file for file in found}

    @cached_property
    def user_files(self) -> dict[str, int]:
        files = self.files.items()
        return {path: file for path, file in files if not self.start_of(file).in_system_header}

    def start_of(self, file: int) -> Position:
        start: Position = _position_at(self._handle, c_void_p(file), 0)
        return start

    @cached_property
    def skipped(self) -> dict[str, list[range]]:
        """The lines that conditional directives left out, by file."""
        found: dict[str, list[range]] = {}
        ranges = _skipped(self._handle)
        for one in ranges.contents.ranges[: ranges.contents.count]:
            if not one.start.in_system_header:
                file, first, _ = one.start.written()
                lines = range(first + 1, one.end.written()[1])
                found.setdefault(self.path(file), []).append(lines)
        _dispose_ranges(ranges)
        return found

    @cached_property
    def top_level(self) -> list[Cursor]:
        """The unit's own declarations, instantiated functions and directives, in order."""
        return [cursor for cursor in children(self.root) if cursor.kind != K.MACRO_EXPANSION]

    def computed_includes(self, ignored: tuple[str, ...] = ()) -> list[tuple[str, str]]:
        """The includer and the name of each include that a macro spells, outside some folders."""
        found = []
        for cursor in self.top_level:
            if cursor.kind == K.INCLUSION_DIRECTIVE:
                file, line, _ = position_of(cursor).written()
                if self.path(file).startswith(ignored):
                    continue
                if (name := name_of(cursor)) not in decode(self.line(file, line)):
                    found.append((self.path(file), name))
        return found

    def path(self, file: int) -> str:
        if file not in self._paths:
            self._paths[file] = absolute(file_name(c_void_p(file)))
        return self._paths[file]

    def contents(self, file: int) -> bytes:
        # libclang's own answer loads every file entry of the precompiled header first.
        if (path := self.path(file)) in self._overlay:
            return self._overlay[path]
        return read_file(path) if os.path.isfile(path) else b""

    def line(self, file: int, number: int) -> bytes:
        if file not in self._lines:
            self._lines[file] = self.contents(file).splitlines() if file else []
        lines = self._lines[file]
        return lines[number - 1] if 0 < number <= len(lines) else b""

    def cursor_at(self, path: str, line: int, column: int) -> Cursor | None:
        if (file := self.files.get(path)) is None:
            return None
        text = self.line(file, line)
        offset = len(text) - len(encode(decode(text)[column - 1 :]))
        position = _position_in_line(self._handle, c_void_p(file), line, offset + 1)
        return _cursor_at(self._handle, position) or None

    def text_from(self, position: Position, lines: int = 3) -> str:
        """The source that is spelled at a position and just after it."""
        file, line, column = position.spelled()
        return decode(b"\n".join(self.line(file, line + n) for n in range(lines))[column - 1 :])

    def text_at(self, path: str, line: int, column: int, end_column: int) -> str:
        """A part of one line, with its columns in characters."""
        return decode(self.line(self.files.get(path, 0), line))[column - 1 : end_column - 1]

    def word_at(self, position: Position) -> str:
        """The identifier that is written at a position: a macro's name, for its expansion."""
        file, line, column = position.written()
        rest = self.line(file, line)[column - 1 :]
        return decode(rest[: len(rest) - len(rest.lstrip(_WORD))])

    def span(self, start: tuple[int, int, int], end: tuple[int, int, int]) -> Location:
        """A location in characters, from two of libclang's in bytes."""

        def column(file: int, line: int, byte_column: int) -> int:
            before = self.line(file, line)[: byte_column - 1]
            return len(before if before.isascii() else decode(before)) + 1

        first = (start[1], column(*start))
        # The two ends of a macro's expansion can lie anywhere, even in reverse.
        ordered = end[0] == start[0] and end > start
        last = (end[1], column(*end)) if ordered else (first[0], first[1] + 1)
        return Location(self.path(start[0]), *first, *last)

    def locate(self, extent: Range) -> Location:
        return self.span(extent.start.written(), extent.end.written())

    def locate_word(self, position: Position, *, spelled: bool = False) -> Location:
        """The identifier at a position, or else its one character."""
        file, line, column = position.spelled() if spelled else position.written()
        rest = self.line(file, line)[column - 1 :]
        length = len(rest) - len(rest.lstrip(_WORD))
        return self.span((file, line, column), (file, line, column + length))


_WORD = bytes(b for b in range(256) if b > 127 or chr(b).isalnum() or chr(b) == "_")
