"""The commands of a CMake file: its custom commands, and the compiles that its flags describe."""

import os
import re
from collections.abc import Iterator
from functools import partial

from devcheck.builds.cmake.syntax import Statement, parse_start
from devcheck.builds.scripts.cmake_flags import ALL_TARGETS, compiles, options_of
from devcheck.builds.scripts.variables import (
    MOST_TURNS,
    Piece,
    Value,
    Variables,
    joined,
    split,
    text_of,
    unknown,
    word_at,
)
from devcheck.model.commands import Invocation, Script, Word
from devcheck.model.findings import Location
from devcheck.text.build_text import BuildText

_REFERENCE = re.compile(r"\$(ENV)?\{((?:[^${}]|\$\{[^${}]*\})*)\}")
_KEYWORD = re.compile(
    r"COMMAND(_\w+)?|OUTPUT(_\w+)?|DEPENDS|MAIN_DEPENDENCY|IMPLICIT_DEPENDS|BYPRODUCTS|COMMENT"
    r"|WORKING_DIRECTORY|VERBATIM|APPEND|USES_TERMINAL|DEPFILE|JOB_POOL|SOURCES|TIMEOUT"
    r"|(RESULTS?|ERROR|INPUT)_\w+"
)
_OPTION_KEYWORDS = ("BEFORE", "PRIVATE", "PUBLIC", "INTERFACE")


def read_cmake(source: BuildText) -> Script:
    statements, unread = parse_start(source)
    cmake = _CMake(source)
    cmake.run_block(statements)
    cmake.run_uncalled_functions()
    return Script(tuple(cmake.invocations), is_ordered=False, unread=unread)


class _CMake:
    def __init__(self, source: BuildText) -> None:
        self.invocations: list[Invocation] = []
        self._source = source
        self._variables = Variables()
        self._functions: dict[str, Statement] = {}
        self._called: set[str] = set()
        self._running: list[str] = []
        folder = (Piece(os.path.dirname(source.path)),)
        for name in ("CMAKE_CURRENT_SOURCE_DIR", "CMAKE_CURRENT_LIST_DIR"):
            self._variables.set(name, folder)

    def run_block(self, block: list[Statement]) -> None:
        """Flags are judged where their block ends, since past a conditional they are unknown."""
        before = dict(self._variables.values)
        self._run(block)
        self.invocations += compiles(before, self._variables, os.path.dirname(self._source.path))

    def run_uncalled_functions(self) -> None:
        for name, function in list(self._functions.items()):
            if name not in self._called:
                self._either([function.body], exhaustive=False)

    def _run(self, block: list[Statement]) -> None:
        for statement in block:
            self._variables.step()
            match statement.name:
                case "if":
                    arms = [statement.body]
                    while [one.name for one in statement.otherwise] == ["if"]:
                        statement = statement.otherwise[0]
                        arms.append(statement.body)
                    last = statement.otherwise
                    self._either([*arms, last] if last else arms, exhaustive=bool(last))
                case "while":
                    self._either([statement.body], exhaustive=False)
                case "foreach":
                    self._loop(statement)
                case "function" | "macro":
                    for name in self._words(statement)[:1]:
                        self._functions[name.text.lower()] = statement
                case "block":
                    self._run(statement.body)
                case _:
                    self._command(statement)

    def _either(self, arms: list[list[Statement]], exhaustive: bool) -> None:
        self._variables.either([partial(self.run_block, arm) for arm in arms], exhaustive)

    def _loop(self, loop: Statement) -> None:
        if not (words := self._words(loop)):
            return
        name, *values = map(_piece, words)
        if [value.text for value in values[:2]] == ["IN", "LISTS"]:
            values = [p for v in values[2:] for p in split(self._variables.get(v.text), ";")]
        values = [value for value in values if value.text not in ("IN", "ITEMS")]
        is_listed = 0 < len(values) <= MOST_TURNS and values[0].text != "RANGE"
        if not (is_listed and self._variables.may_repeat):
            values = list(unknown(name.text))
        for value in values:
            self._variables.set(name.text, (value,))
            self._run(loop.body)

    def _command(self, statement: Statement) -> None:
        command, words = statement.name, self._words(statement)
        if command in ("add_custom_command", "add_custom_target", "execute_process"):
            self._custom(words)
        elif command in self._functions and command not in self._running:
            self._call(command, words)
        elif words:
            self._change_variables(command, words, [one for one, _ in self._values(statement)])

    def _change_variables(self, command: str, words: list[Word], values: list[Value]) -> None:
        variables, texts = self._variables, [word.text for word in words]
        match command, texts:
            case "set", [name, *_]:
                ends = (n for n, v in enumerate(values) if text_of(v) in ("CACHE", "PARENT_SCOPE"))
                if "CACHE" not in texts or "FORCE" in texts or name not in variables.values:
                    variables.set(name, joined(values[1 : next(ends, None)], ";"))
            case "list", ["APPEND", name, *_]:
                variables.set(name, joined([variables.get(name), *values[2:]], ";"))
            case "string", ["APPEND", name, *_]:
                variables.set(name, variables.get(name) + joined(values[2:], ""))
            case "separate_arguments", [name, *_]:
                value = values[-1] if len(values) > 2 else variables.get(name)
                variables.set(name, tuple(Piece(p.text.replace(" ", ";"), p.origin) for p in value))
            case "find_program", [name, "NAMES", program, *_] | [name, program, *_]:
                variables.set(name, (Piece(program),))
            case "add_compile_options", _:
                self._add_options(ALL_TARGETS, words)
            case "target_compile_options", [target, *_]:
                self._add_options(target, [w for w in words[1:] if w.text not in _OPTION_KEYWORDS])
            case "set_property" | "set_target_properties" | "set_source_files_properties", _:
                self._set_options(command, words)
            case "list" | "string" | "unset" | "math" | "file" | "get_filename_component", _:
                # Whatever variable these name, they may change.
                for text in texts:
                    variables.values.pop(text, None)

    def _add_options(self, target: str, words: list[Word]) -> None:
        name = options_of(target)
        before = self._variables.values.get(name, ())
        self._variables.set(name, joined([before, *((_piece(word),) for word in words)], ";"))

    def _set_options(self, command: str, words: list[Word]) -> None:
        """`set_property` gives one property many values, and the others give each one."""
        owner = words[command == "set_property" and len(words) > 1].text
        for at, word in enumerate(words):
            if word.text in ("COMPILE_FLAGS", "COMPILE_OPTIONS"):
                rest = words[at + 1 :]
                given = [
                    w for w in rest if command == "set_property" or w.location == rest[0].location
                ]
                self._add_options(owner, given)

    def _call(self, name: str, arguments: list[Word]) -> None:
        if name in self._called and not self._variables.may_repeat:
            return
        function = self._functions[name]
        parameters = [word.text for word in self._words(function)[1:]]
        values = [(_piece(word),) for word in arguments]
        for parameter, value in zip(parameters, values, strict=False):
            self._variables.set(parameter, value)
        self._variables.set("ARGN", joined(values[len(parameters) :], ";"))
        self._called.add(name)
        self._running.append(name)
        # What a function sets may or may not outlive it.
        self._either([function.body], exhaustive=function.name == "macro")
        self._running.pop()

    def _custom(self, words: list[Word]) -> None:
        sections: list[tuple[str, list[Word]]] = [("", [])]
        for word in words:
            if _KEYWORD.fullmatch(word.text):
                sections.append((word.text, []))
            elif word.text in ("&&", "|") and sections[-1][0] == "COMMAND":
                sections.append(("COMMAND", []))
            elif word.text != "ARGS":
                sections[-1][1].append(word)
        folders = (found[0].text for key, found in sections if key == "WORKING_DIRECTORY" and found)
        cwd = next(folders, "${CMAKE_CURRENT_BINARY_DIR}")
        self.invocations += (
            Invocation(tuple(found), cwd, self._variables.branch)
            for key, found in sections
            if key == "COMMAND" and found
        )

    def _words(self, statement: Statement) -> list[Word]:
        values = self._values(statement)
        return [word_at(piece, origin) for value, origin in values for piece in split(value, ";")]

    def _values(self, statement: Statement) -> Iterator[tuple[Value, Location]]:
        for (text, kind), span in zip(statement.arguments, statement.spans, strict=True):
            origin = self._source.location(*span)
            if kind == "bracket":
                yield (Piece(text, origin),), origin
            elif kind == "quoted":
                text = text.replace("\\\n", "").replace('\\"', '"')
                yield tuple(self._pieces(text, origin)), origin
            elif text not in ("(", ")"):
                yield tuple(self._pieces(text, origin)), origin

    def _pieces(self, text: str, origin: Location) -> Iterator[Piece]:
        at = 0
        for reference in _REFERENCE.finditer(text):
            name = text_of(self._pieces(reference[2], origin))
            if reference.start() > at:
                yield Piece(text[at : reference.start()], origin)
            yield from unknown(name) if reference[1] else self._variables.get(name)
            at = reference.end()
        if at < len(text):
            yield Piece(text[at:], origin)


def _piece(word: Word) -> Piece:
    return Piece(word.text, word.origin or word.location)
