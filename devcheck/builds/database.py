"""Compile databases (`compile_commands.json`): finding them, and the flags they give a file."""

import json
import os
import re
import shlex
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec.structs import replace

from devcheck.builds.commands import parse_command
from devcheck.builds.commands.flags import compile_flags
from devcheck.builds.commands.responses import refuse_unread
from devcheck.builds.commands.tools import find_program, tool_by_flags
from devcheck.builds.commands.windows import is_windows_command, split_command, with_slashes
from devcheck.builds.compiles import listed_compile
from devcheck.builds.relocation import relocation
from devcheck.model.builds import Compile
from devcheck.model.commands import Command, Invocation, Word
from devcheck.model.errors import UnreadableError, UsageError
from devcheck.model.findings import Location
from devcheck.model.options import CompileFlags
from devcheck.text import disk
from devcheck.text.build_text import BuildText
from devcheck.text.files import read_input

NAME = "compile_commands.json"
_USUAL_FOLDERS = ("", "build", "build*", "_build", "cmake-build-*", "out", "build/*", "out/build/*")


def flags_of(words: Sequence[str], cwd: str) -> CompileFlags:
    """The meaning of flags in Clang's or nvcc's spelling, with no compiler's name before them."""
    tool = tool_by_flags(words) or "clang"
    nowhere = Location("", 1, 1, 1, 1)
    command = parse_command(Invocation(tuple(Word(text, nowhere) for text in (tool, *words)), cwd))
    assert command is not None
    flags = compile_flags(command)
    # Clang's spelling is also everybody's, so it does not tell which compiler is meant.
    return flags if tool == "nvcc" else replace(flags, cuda_compiler=None, has_clang_host=False)


class _Entry(msgspec.Struct):
    directory: str
    file: str
    command: str | None = None
    arguments: list[str] | None = None

    def __post_init__(self) -> None:
        if not self.command and not self.arguments:
            raise ValueError("An entry needs `command` or `arguments`")
        if "\0" in self.directory + self.file:
            raise ValueError("A path holds a null character")

    @property
    def is_from_windows(self) -> bool:
        line = f'"{self.arguments[0]}"' if self.arguments else self.command or ""
        return is_windows_command(line) or is_windows_command(line.strip('"'))


class Database:
    """One database. Entries are known by their number, and parsed only when asked for."""

    def __init__(self, path: str, data: bytes) -> None:
        self._source = BuildText(path, data)
        try:
            self._entries = msgspec.convert(json.loads(self._source.text), list[_Entry])
        except (ValueError, msgspec.ValidationError, RecursionError) as error:
            raise UnreadableError(f"not a compile database: {error}") from None
        self._moved = relocation(
            path,
            (
                os.path.join(e.directory, e.file) if ":" not in e.file else e.file
                for e in self._entries
            ),
        )
        for entry in self._entries:
            if "\\" in entry.directory + entry.file and not entry.is_from_windows:
                continue
            entry.directory = self._moved(with_slashes(entry.directory))
            entry.file = self._moved(with_slashes(entry.file))

    def __len__(self) -> int:
        return len(self._entries)

    def entries_for(self, path: str) -> list[int]:
        real = disk.real_path(path)
        names = dict.fromkeys(map(os.path.basename, (path, real)))
        return [
            number
            for name in names
            for number in self._by_name.get(name, ())
            if disk.real_path(os.path.join(self._cwd(number), self._entries[number].file)) == real
        ]

    def text(self, number: int) -> str:
        """An entry's JSON."""
        return self._source.text[slice(*self._spans[number])]

    def invocation(self, number: int) -> Invocation:
        entry = self._entries[number]
        # A path may hold one. Before a flag, it hides that flag from the shell too.
        if not entry.arguments and "\N{NO-BREAK SPACE}-" in (entry.command or ""):
            raise UnreadableError(f"the command of entry {number + 1} has a no-break space")
        try:
            if entry.is_from_windows:
                texts = entry.arguments or split_command(entry.command or "")
                texts = [self._moved(with_slashes(text)) for text in texts]
            else:
                texts = entry.arguments or shlex.split(entry.command or "")
        except ValueError as error:
            raise UnreadableError(
                f"the command of entry {number + 1} is cut short: {error}"
            ) from None
        return Invocation(tuple(self._words(number, texts)), self._cwd(number), is_compile=True)

    def _cwd(self, number: int) -> str:
        folder = os.path.dirname(self._source.path)
        return os.path.normpath(os.path.join(folder, self._entries[number].directory))

    def _words(self, number: int, texts: Sequence[str]) -> Iterator[Word]:
        """A word whose quoting hides it is placed where the one before it ends."""
        start, end = self._spans[number]
        key = '"arguments"' if self._entries[number].arguments else '"command"'
        at = max(start, self._source.text.find(key, start, end) + len(key))
        for text in texts:
            found = self._source.text.find(text, at, end)
            begin, at = (found, found + len(text)) if found >= 0 else (at, at)
            yield Word(text, self._source.location(begin, max(at, begin + 1)))

    @cached_property
    def _by_name(self) -> dict[str, list[int]]:
        numbers: dict[str, list[int]] = {}
        for number, entry in enumerate(self._entries):
            numbers.setdefault(os.path.basename(entry.file), []).append(number)
        return numbers

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        text, decoder, opening = self._source.text, json.JSONDecoder(), re.compile(r"\{")
        spans, end = [], 0
        while found := opening.search(text, end):
            end = decoder.raw_decode(text, found.start())[1]
            spans.append((found.start(), end))
        return spans


class Databases:
    """Finds, loads and memoises the databases of one run."""

    def __init__(self) -> None:
        self.problems: dict[str, str] = {}
        """What is wrong with each malformed database."""
        self.used: dict[str, dict[int, Invocation]] = {}
        """For each database, the entries of the files that were asked about."""
        self._loaded: dict[str, Database | None] = {}
        self._in_folder: dict[Path, list[str]] = {}

    def compiles_of(self, path: str, explicit: str | None) -> list[Compile]:
        """The entries of the nearest database that lists `path`, or of the `explicit` one."""
        for found in [_named(explicit)] if explicit else self._above(path):
            if commands := self._commands(found, path):
                # Of a file that is built several times, the offload builds are those that matter.
                commands = [command for command in commands if command.language] or commands
                return [listed_compile(path, command) for command in commands]
        return []

    def _commands(self, found: str, path: str) -> list[Command]:
        try:
            if found not in self._loaded:
                self._loaded[found] = None
                self._loaded[found] = Database(found, read_input(found, {}))
            if (database := self._loaded[found]) is None:
                return []
            entries = {number: database.invocation(number) for number in database.entries_for(path)}
            commands = [_compiling(path, *entry) for entry in entries.items()]
        except UnreadableError as error:
            self.problems.setdefault(found, str(error))
            return []
        if entries:
            self.used.setdefault(found, {}).update(entries)
        return commands

    def _above(self, path: str) -> Iterator[str]:
        for folder in Path(path).parents:
            if folder not in self._in_folder:
                patterns = (os.path.join(usual, NAME) for usual in _USUAL_FOLDERS)
                found = (one for p in patterns for one in disk.matching(str(folder), p))
                self._in_folder[folder] = list(dict.fromkeys(map(os.path.normpath, found)))
            yield from self._in_folder[folder]
            if disk.exists(str(folder / ".git")):
                return


def _compiling(path: str, number: int, invocation: Invocation) -> Command:
    """An entry whose flags cannot be had is refused, since no flags at all would be a guess."""
    texts = [word.text for word in invocation.words]
    names = {os.path.basename(one) for one in (path, disk.real_path(path))}
    is_about_it = any(text.endswith((*names,)) or text.startswith("@") for text in texts)
    command = parse_command(invocation)
    if not command or not (is_about_it or find_program(texts)[1] or tool_by_flags(texts)):
        raise UnreadableError(f"the command of entry {number + 1} does not compile its file")
    refuse_unread(command.words, command.cwd)
    return command


def _named(explicit: str) -> str:
    path = os.path.abspath(os.path.join(explicit, NAME) if disk.is_folder(explicit) else explicit)
    if not disk.exists(path):
        raise UsageError(f"no compile database at {path}")
    return path
