"""Some includes, parsed once and kept in memory, after which one unit after another is parsed.

This is libclang's precompiled preamble, which editors use. It belongs to one main file, so that is
a fixed one, which includes the headers and then the unit. libclang lists a preamble's declarations
for one parse only, and never its directives, so this module supplies both.
"""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from ctypes import Structure, byref, c_char_p, c_size_t, c_ubyte, c_uint, c_ushort, c_void_p, sizeof
from functools import cache, cached_property
from itertools import pairwise

from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import K
from devcheck.libclang.library import function
from devcheck.libclang.routes import Route, find_routes, follow
from devcheck.libclang.translation import (
    PREPROCESSING_RECORD,
    RejectedError,
    Translation,
    buffers_of,
    dispose,
    parse,
)

# libclang makes no preamble unless the main file is on disk, though it reads only the overlay.
_MAIN = os.path.abspath(__file__)
_PRECOMPILED_PREAMBLE, _ON_FIRST_PARSE = 0x4, 0x100
_LOCAL_DECLARATIONS, _PREAMBLES_IN_MEMORY = 0x1, 0x4
_HEADERS_END, _UNIT_END = "__devcheck_headers_end", "__devcheck_unit_end"
_DIRECTIVES = (K.MACRO_DEFINITION, K.INCLUSION_DIRECTIVE)

_reparse = function("reparseTranslationUnit", slow=True)
_included_file = function("getIncludedFile", c_size_t)
_file_named = function("getFile", c_size_t)


class _IndexOptions(Structure):
    _fields_ = (
        ("size", c_uint),
        ("priorities", c_ubyte * 2),
        # Microsoft's compiler starts the bit-fields in a word of their own.
        ("flags", c_uint if sys.platform == "win32" else c_ushort),
        ("folders", c_char_p * 2),
    )


@cache
def _index() -> c_void_p:
    """A preamble in a temporary file would stay behind when its worker is killed."""
    flags = _LOCAL_DECLARATIONS | _PREAMBLES_IN_MEMORY
    options = _IndexOptions(size=sizeof(_IndexOptions), flags=flags)
    return c_void_p(function("createIndexWithOptions", c_size_t)(byref(options)))


class Headers(Translation):
    """The includes alone, parsed in the usual way. `path` is a name for the file that has them."""

    def __init__(
        self, path: str, names: Sequence[str], flags: Sequence[str], overlay: Mapping[str, bytes]
    ) -> None:
        self.text = (
            "".join(f"#include {name}\n" for name in names) + f"extern int {_HEADERS_END};\n"
        )
        self.flags = flags
        self.overlay = {**overlay, path: os.fsencode(self.text)}
        super().__init__(path, flags, self.overlay)

    @cached_property
    def declarations(self) -> list[Cursor]:
        return [cursor for cursor in self.top_level if cursor.kind not in _DIRECTIVES]

    @property
    def instantiated(self) -> list[Cursor]:
        """The functions that Clang put off until the end."""
        return self.declarations[_find(self.declarations, _HEADERS_END) + 1 :]

    @cached_property
    def entered(self) -> list[str]:
        """The files that the includes brought in, and not the flags."""
        forced = {b for a, b in pairwise(self.flags) if a == "-include"}
        return [path for path in self.files if path != self.main_file and path not in forced]


class Preamble:
    """It has one parse at a time, which lists those of the headers' declarations that `matter`."""

    def __init__(
        self, headers: Headers, matter: Callable[[Cursor], bool], is_system: Callable[[str], bool]
    ) -> None:
        """`is_system` tells the files that need no asking, which is slow for those in a prelude."""
        if not _index():
            raise RejectedError("libclang cannot keep a preamble in memory")
        self.headers = headers
        self.is_system = is_system
        self.is_busy = False
        self.directives = [cursor for cursor in headers.top_level if cursor.kind in _DIRECTIVES]
        flags = [*headers.flags, "-fpch-instantiate-templates"]
        options = PREPROCESSING_RECORD | _PRECOMPILED_PREAMBLE | _ON_FIRST_PARSE
        self.handle = parse(_MAIN, flags, self._with_main(headers.overlay, None), options, _index())
        try:
            self._learn_layout(matter)
        except RejectedError:
            dispose(self.handle)
            raise

    def close(self) -> None:
        dispose(self.handle)
        self.handle = c_void_p()

    def resume(
        self, path: str, overlay: Mapping[str, bytes], edited: Mapping[str, bytes]
    ) -> "Resumed | None":
        """`edited` has the files that lead to the includes, in order, and less the includes."""
        files = self._with_main({**overlay, **edited}, path)
        if self.is_busy or not self.handle:
            return None
        if _reparse(self.handle, len(files), buffers_of(files), 0):
            self.close()
            return None
        found = Resumed(self, path, overlay, list(edited))
        # libclang starts again by itself if a file's time changes, and may then use no preamble.
        if c.position_of(found.mark).raw != self._mark:
            return None
        found.recover(self._routes, self._names, self._written)
        self.is_busy = True
        return found

    def _with_main(self, overlay: Mapping[str, bytes], unit: str | None) -> dict[str, bytes]:
        """The block makes the declarations children of something. The mark inside leads to it."""
        path = self.headers.main_file
        block = f'extern "C++" {{\n{self.headers.text}}}\n'
        lines = [f'#include "{path}"', f"extern int {_HEADERS_END};"]
        lines += [f'#include "{unit}"'] if unit else []
        text = "\n".join([*lines, f"extern int {_UNIT_END};", ""])
        return {**overlay, path: os.fsencode(block), _MAIN: os.fsencode(text)}

    def _learn_layout(self, matter: Callable[[Cursor], bool]) -> None:
        """Notes where things are, which is the same in every parse, from one with no unit."""
        headers = self.headers
        empty = Resumed(self, _MAIN, headers.overlay, ())
        if empty.messages or headers.main_file in dict(empty.included):
            raise RejectedError("libclang made no sound preamble")
        self._mark = c.position_of(empty.mark).raw
        block = empty.block()
        listed: dict[object, list[Cursor]] = {}
        for cursor in filter(matter, (*block, *empty.before_unit)):
            listed.setdefault(_name(empty, cursor), []).append(cursor)
        # Those that Clang puts off until the unit's end even so are listed with the unit's.
        late = {_name(empty, cursor) for cursor in empty.own_declarations}
        wanted = []
        for cursor in filter(matter, headers.declarations):
            if found := listed.get(name := _name(headers, cursor)):
                wanted.append(found.pop(0) if len(found) > 1 else found[0])
            elif name not in late:
                raise RejectedError("the preamble has other declarations than its headers")
        self._written = _find(wanted, _HEADERS_END)
        routes = find_routes(block, {cursor.id for cursor in wanted})
        if any(cursor.id not in routes for cursor in wanted):
            raise RejectedError("nothing leads to one of the preamble's instantiations")
        self._routes = [routes[cursor.id] for cursor in wanted]
        self._names = {n: c.usr_of(one) for n, one in enumerate(wanted) if self._routes[n][1:]}
        self.starts = {
            path: empty.start_of(_file_named(self.handle, os.fsencode(path))).raw
            for path in headers.user_files
            if path != headers.main_file
        }


def _name(parsed: Translation, cursor: Cursor) -> object:
    """Names a declaration in any parse."""
    if (usr := c.usr_of(cursor)).endswith(_HEADERS_END):
        return usr
    file, line, column = c.position_of(cursor).written()
    return cursor.kind, parsed.path(file), line, column, usr


def _find(declarations: list[Cursor], mark: str) -> int:
    for index, cursor in enumerate(declarations):
        if cursor.kind == K.VAR_DECL and c.name_of(cursor) == mark:
            return index
    raise RejectedError("a file left a bracket open")


class Resumed(Translation):
    """A unit that was parsed after a preamble. It reads as if it had been parsed whole."""

    def __init__(
        self,
        preamble: Preamble,
        path: str,
        overlay: Mapping[str, bytes],
        opened: Sequence[str],
    ) -> None:
        self._adopt(preamble.handle, path, preamble.headers.flags, overlay)
        self._preamble = preamble
        self._opened = opened
        every = [cursor for cursor in c.children(self.root) if cursor.kind != K.MACRO_EXPANSION]
        self._directives = [cursor for cursor in every if cursor.kind in _DIRECTIVES]
        declarations = [cursor for cursor in every if cursor.kind not in _DIRECTIVES]
        start = _find(declarations, _HEADERS_END)
        self.mark = c.first_declaration(declarations[start])
        self.before_unit = declarations[:start]
        self.own_declarations = declarations[start + 1 :]

    def close(self) -> None:
        if self._handle:
            self._preamble.is_busy = False
        self._handle = c_void_p()

    def block(self) -> list[Cursor]:
        """What is written in the headers."""
        return c.children(c.parent_of(self.mark))

    def recover(self, routes: Sequence[Route], names: Mapping[int, str], written: int) -> None:
        """Makes `top_level`. So many of the routes come before the mark, and some have `names`."""
        try:
            found = list(follow(self.block(), routes))
        except IndexError:
            found = []
        if not found or any(c.usr_of(found[index]) != name for index, name in names.items()):
            raise RejectedError("the unit changed what the headers refer to")
        own = self.own_declarations
        end = _find(own, _UNIT_END)
        # What the headers use is instantiated at their end, but belongs after the unit's.
        declarations = [*found[:written], *own[:end], *found[written + 1 :], *own[end + 1 :]]
        self.top_level = [*self._preamble.directives, *self._directives, *declarations]

    @cached_property
    def included(self) -> list[tuple[str, int]]:
        """The file that each include after the preamble found, even if a guard kept it out."""
        includes = (cursor for cursor in self._directives if cursor.kind == K.INCLUSION_DIRECTIVE)
        return [(self.path(file), file) for file in map(_included_file, includes) if file]

    @cached_property
    def files(self) -> dict[str, int]:
        """libclang's own answer would load every file entry of the prelude."""
        headers = self._preamble.headers
        included, entered = dict(self.included), set(headers.entered)
        forced = [path for path in headers.files if path not in entered | {headers.main_file}]
        handles = included | headers.files
        order = (self.main_file, *forced, *self._opened, *headers.entered, *included)
        return {path: handles[path] for path in order if path in handles}

    @cached_property
    def user_files(self) -> dict[str, int]:
        """With the handles that positions give, which differ if a path has two spellings."""
        preamble, found = self._preamble, {}
        for path, file in self.files.items():
            if path in preamble.starts:
                start = c.position_of(self.mark)
                start.raw = preamble.starts[path]
                found[path] = start.written()[0]
            elif path not in preamble.headers.files and not preamble.is_system(path):
                if not (start := self.start_of(file)).in_system_header:
                    found[path] = start.written()[0]
        return found
