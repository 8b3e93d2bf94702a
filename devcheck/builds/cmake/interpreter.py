"""Runs a project's CMake code: references, conditions, loops, calls and included files.

Both arms of a condition that cannot be decided are run, and what they leave different is a choice.
"""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import count
from typing import NamedTuple

from devcheck.builds.cmake import projects, targets, variables
from devcheck.builds.cmake.conditions import Condition, Token, all_of
from devcheck.builds.cmake.state import Folder, State
from devcheck.builds.cmake.syntax import Argument, Statement, parse
from devcheck.builds.cmake.templates import configure_file
from devcheck.builds.cmake.values import absolute, is_known, items, unknown
from devcheck.builds.reading import Reading

_COMMANDS = variables.COMMANDS | targets.COMMANDS | projects.COMMANDS
_COMMANDS["configure_file"] = configure_file
_NO_EFFECT = frozenset(
    "add_custom_command add_custom_target add_dependencies add_link_options add_test cmake_policy "
    "cmake_minimum_required enable_language enable_testing export install link_directories "
    "mark_as_advanced set_tests_properties source_group target_link_directories "
    "target_link_options".split()
)
_SPECIAL = re.compile(r"\\.|\$(?:ENV|CACHE)?\{|\}", re.DOTALL)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": "", ";": "\\;"}


class _Exit(NamedTuple):
    """How a statement leaves its block: `return`, `break`, `continue` or `error`."""

    kind: str
    when: tuple[str, bool] | None = None
    """The undecided condition, and its truth, on which it does."""


_Step = Callable[[], _Exit | None]


class Interpreter:
    def __init__(self, reading: Reading) -> None:
        self._state = State(reading)
        self._reading = reading
        self._files: dict[str, list[Statement]] = {}
        self._guarded: set[str] = set()
        self._definitions: dict[str, Statement] = {}
        self._macro_arguments: dict[str, str] = {}
        self._running: list[str] = []
        self._serials = count()

    def configure(self, options: Mapping[str, str]) -> State:
        state = self._state
        projects.start(state)
        state.cache |= options
        statements = self._statements(os.path.join(state.top.source, "CMakeLists.txt")) or []
        # Without these it is a part of a larger project, which has set who knows what.
        state.is_open = {"project", "cmake_minimum_required"}.isdisjoint(s.name for s in statements)
        self._run_folder(state.top)
        return state

    def _statements(self, path: str) -> list[Statement] | None:
        if path not in self._files and (source := self._reading.text(path)):
            self._files[path] = parse(source)
        return self._files.get(path)

    def _run_folder(self, folder: Folder) -> _Exit | None:
        state = self._state
        outer, state.folder = state.folder, folder
        folder.variables = self._push_scope()
        folder.variables["CMAKE_CURRENT_SOURCE_DIR"] = folder.source
        folder.variables["CMAKE_CURRENT_BINARY_DIR"] = folder.binary
        left = self._run_file(os.path.join(folder.source, "CMakeLists.txt"))
        state.scopes.pop()
        state.folder = outer
        return left

    def _push_scope(self) -> dict[str, str | None]:
        scopes = self._state.scopes
        self._reading.step(len(scopes[-1]) // 500)
        scopes.append(dict(scopes[-1]))
        return scopes[-1]

    def _run_file(self, path: str) -> _Exit | None:
        scope = self._state.scopes[-1]
        own = {"CMAKE_CURRENT_LIST_FILE": path, "CMAKE_CURRENT_LIST_DIR": os.path.dirname(path)}
        outer = {name: scope.get(name) for name in own}
        scope |= own
        left = self._with_arguments({}, self._statements(path) or [])
        scope |= outer
        return _only(left, "error")

    def _with_arguments(self, arguments: dict[str, str], body: list[Statement]) -> _Exit | None:
        outer, self._macro_arguments = self._macro_arguments, arguments
        left = self._block(body)
        self._macro_arguments = outer
        return left

    def _block(self, body: list[Statement]) -> _Exit | None:
        return self._sequence(partial(self._statement, statement) for statement in body)

    def _sequence(self, steps: Iterator[_Step]) -> _Exit | None:
        for step in steps:
            self._reading.step()
            if left := step():
                if not left.when:
                    return left
                # The rest runs only if that did not leave.
                leave, rest = partial(_Exit, left.kind), partial(self._sequence, steps)
                return self._either(*left.when, leave, rest)
        return None

    def _either(self, condition: str, truth: bool, then: _Step, other: _Step) -> _Exit | None:
        state = self._state
        if condition in state.assumptions:
            return then() if state.assumptions[condition] == truth else other()
        first, if_true = state.trial(condition, True, then if truth else other)
        second, if_false = state.trial(condition, False, other if truth else then)
        # A build that works does not take an arm that ends in an error.
        if _Exit("error") in (first, second):
            is_first = second == _Exit("error")
            state.adopt(if_true if is_first else if_false)
            return self._stop() if first == second else first if is_first else second
        state.merge(condition, if_true, if_false)
        if not (left := first or second) or first == second:
            return left
        is_simple = not left.when and not (first and second)
        return _Exit(left.kind, (condition, bool(first)) if is_simple else (self._fresh(), True))

    def _fresh(self) -> str:
        return f"condition {next(self._serials)}"

    def _stop(self) -> _Exit | None:
        """An error that nothing avoids asks for options, and those may set anything."""
        if self._state.assumptions:
            return _Exit("error")
        self._state.is_open = True
        return None

    def _statement(self, statement: Statement) -> _Exit | None:
        self._state.location = statement.location
        name = statement.name
        if name == "if":
            arms = (partial(self._block, arm) for arm in (statement.body, statement.otherwise))
            return self._branch(statement, *arms)
        if name == "while":
            return _only(self._sequence(self._while(statement)), "return", "error")
        if name in ("return", "break", "continue"):
            return _Exit(name)
        if name in _NO_EFFECT and name not in self._definitions:
            return None
        words = [token.text for token in self._tokens(statement.arguments)]
        # What would end a recursion may be among the unknown arguments.
        if name in self._definitions and (name not in self._running or is_known(*words)):
            self._running.append(name)
            left = self._call(self._definitions[name], words)
            self._running.pop()
            return left
        try:
            return self._command(statement, words)
        except (ValueError, LookupError, ArithmeticError):
            # CMake would refuse these arguments, or they are not known well enough.
            variables.forget_named(self._state, words)
            return None

    def _command(self, statement: Statement, words: list[str]) -> _Exit | None:
        state = self._state
        match statement.name:
            case "function" | "macro":
                self._definitions[words[0].lower()] = statement
            case "foreach":
                return self._foreach(statement, words)
            case "block":
                scope = self._push_scope()
                left = self._block(statement.body)
                state.scopes.pop()
                for name in words[words.index("PROPAGATE") + 1 :] if "PROPAGATE" in words else ():
                    state.set(name, scope.get(name))
                return left
            case "include":
                return self._include(words)
            case "include_guard":
                path = statement.location.path
                is_repeat = path in self._guarded and "GLOBAL" in words
                self._guarded.add(path)
                return _Exit("return") if is_repeat else None
            case "add_subdirectory":
                return self._add_subdirectory(words)
            case "message":
                return self._stop() if words[:1] == ["FATAL_ERROR"] else None
            case "cmake_dependent_option":
                self._dependent_option(*words)
            case name if name in _COMMANDS:
                _COMMANDS[name](state, words)
            case _:
                variables.forget_named(state, words)
                for target in filter(None, map(state.target, words)):
                    state.add_property(target, "COMPILE_OPTIONS", [unknown()])
        return None

    def _branch(self, statement: Statement, then: _Step, other: _Step) -> _Exit | None:
        condition = Condition(self._state, self._definitions, self._tokens(statement.arguments))
        if (truth := condition.truth()) is None:
            question, answer = condition.question()
            return self._either(question or self._fresh(), answer, then, other)
        return then() if truth else other()

    def _turn(self, body: list[Statement]) -> _Exit | None:
        return _only(self._block(body), "break", "return", "error")

    def _while(self, loop: Statement) -> Iterator[_Step]:
        turn = partial(self._turn, loop.body)
        while truth := Condition(
            self._state, self._definitions, self._tokens(loop.arguments)
        ).truth():
            yield turn
        if truth is None:
            yield partial(self._either, self._fresh(), True, turn, lambda: None)

    def _foreach(self, loop: Statement, words: list[str]) -> _Exit | None:
        state = self._state
        name, *rest = words
        values: Iterator[str] = iter(rest)
        if "ZIP_LISTS" in rest or (rest[:1] == ["RANGE"] and not is_known(*rest)):
            variables.forget_named(state, words[: words.index("IN")] if "IN" in words else [])
            values = iter([unknown(name)])
        elif rest[:1] == ["RANGE"]:
            first, last, *stride = map(int, ["0", *rest[1:]] if len(rest) == 2 else rest[1:])
            values = map(str, range(first, last + 1, *stride[:1]))
        elif rest[:1] == ["IN"]:
            end = rest.index("ITEMS") if "ITEMS" in rest else len(rest)
            listed = [item for variable in rest[2:end] for item in items(state.get(variable))]
            values = iter([*listed, *rest[end + 1 :]])

        def turns(values: Iterator[str]) -> _Exit | None:
            return self._sequence(partial(turn, value) for value in values)

        def turn(value: str) -> _Exit | None:
            if choice := state.choices.of(value):
                arms = (partial(turns, iter(items(arm))) for arm in choice[1:])
                return self._either(choice.condition, True, *arms)
            state.set(name, value)
            if is_known(value):
                return self._turn(loop.body)
            return self._either(self._fresh(), True, partial(self._turn, loop.body), lambda: None)

        outer = state.scopes[-1].get(name)
        left = turns(values)
        state.write(state.scopes[-1], name, outer)
        return _only(left, "return", "error")

    def _call(self, definition: Statement, words: list[str]) -> _Exit | None:
        names = [argument.text for argument in definition.arguments[1:]]
        bound = {f"ARGV{place}": word for place, word in enumerate(words)}
        bound |= {"ARGC": str(len(words)), "ARGV": ";".join(words)}
        bound |= {"ARGN": ";".join(words[len(names) :]), **dict(zip(names, words, strict=False))}
        if definition.name == "macro":
            return self._with_arguments(bound, definition.body)
        bound["CMAKE_CURRENT_FUNCTION_LIST_DIR"] = os.path.dirname(definition.location.path)
        self._push_scope().update(bound)
        left = self._with_arguments({}, definition.body)
        self._state.scopes.pop()
        return _only(left, "error")

    def _include(self, words: list[str]) -> _Exit | None:
        state, name = self._state, words[0]
        modules = (f"{folder}/{name}.cmake" for folder in items(state.get("CMAKE_MODULE_PATH")))
        for path in filter(is_known, (*modules, name)):
            if self._statements(path := os.path.normpath(state.path(path))) is not None:
                return self._run_file(path)
        if name == "CTest":
            _COMMANDS["option"](state, ["BUILD_TESTING", "", "ON"])
        elif not projects.STANDARD_MODULE.fullmatch(name) and "OPTIONAL" not in words:
            state.is_open = True
        return None

    def _add_subdirectory(self, words: list[str]) -> _Exit | None:
        state, parent = self._state, self._state.folder
        source = os.path.normpath(state.path(words[0]))
        if not is_known(source) or self._statements(os.path.join(source, "CMakeLists.txt")) is None:
            return None
        named = (word for word in words[1:2] if word not in ("EXCLUDE_FROM_ALL", "SYSTEM"))
        binary = absolute(parent.binary, next(named, os.path.relpath(source, parent.source)))
        self._reading.step(len(parent.written) // 100)
        return self._run_folder(
            Folder(
                dict(parent.properties),
                list(parent.written),
                source=source,
                binary=os.path.normpath(binary),
            )
        )

    def _dependent_option(self, *words: str) -> None:
        state, (name, _, default, needs, otherwise) = self._state, words
        tokens = ([Token(w, False) for w in re.findall(r"[()]|[^\s()]+", n)] for n in items(needs))
        truth = all_of(Condition(state, self._definitions, one).truth() for one in tokens)
        if truth:
            _COMMANDS["option"](state, [name, "", default])
        else:
            state.set(name, unknown(name) if truth is None and default != otherwise else otherwise)

    def _tokens(self, arguments: list[Argument]) -> list[Token]:
        found: list[Token] = []
        for text, kind in arguments:
            if kind == "bare":
                found += (Token(item, False) for item in items(self._expanded(text)))
            else:
                found.append(Token(self._expanded(text) if kind == "quoted" else text, True))
        self._reading.step(len(found) // 8)
        return found

    def _expanded(self, text: str) -> str:
        if "$" not in text and "\\" not in text:
            return text
        # The text so far, and then that of each open reference with how it opened.
        texts, openings, at = [""], [], 0
        for found in _SPECIAL.finditer(text):
            texts[-1] += text[at : found.start()]
            mark, at = found[0], found.end()
            if mark[0] == "\\":
                texts[-1] += _ESCAPES.get(mark[1], mark[1])
            elif mark != "}":
                texts.append("")
                openings.append(mark)
            elif openings:
                name = texts.pop()
                texts[-1] += self._reference(name, openings.pop(), texts[-1][-1:])
                self._reading.make_room(len(texts[-1]))
            else:
                texts[-1] += mark
        return "".join(texts) + text[at:]

    def _reference(self, name: str, opening: str, before: str) -> str:
        if opening == "$ENV{":
            return unknown(f"ENV_{name}")
        if name in self._macro_arguments:
            return self._macro_arguments[name]
        value = self._state.lookup(name)
        # In `-DSIZE=${SIZE}`, an unset variable is one that the user must give.
        return unknown(name) if value is None and before == "=" else value or ""


def _only(left: _Exit | None, *kinds: str) -> _Exit | None:
    return left if left and left.kind in kinds else None
