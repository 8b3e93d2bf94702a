"""The variables and rules of a Makefile and of the files that it includes."""

import os
import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from devcheck.builds.make.calls import NAMES, Bindings, Call
from devcheck.builds.make.functions import DefaultExpander, MakeVariables, unknown_text
from devcheck.builds.reading import Reading
from devcheck.builds.scripts.make_lines import CONDITION, Line, lines_of, take_arms
from devcheck.builds.scripts.make_values import top_level
from devcheck.builds.scripts.variables import Piece, Value, text_of
from devcheck.model.commands import is_known
from devcheck.model.findings import Location

Branch = tuple[tuple[int, int], ...]

_MODIFIERS = re.compile(r"\s*(?:(?:export|override|private)\s+(?![:?+!]*=))*")
_QUOTED = re.compile(r"""(["'])([^"']*)\1\s+(["'])([^"']*)\3""")
_BUILT_IN = {
    "MAKE": "make",
    "CC": "cc",
    "CXX": "g++",
    "AR": "ar",
    "LD": "ld",
    "RM": "rm -f",
    "OUTPUT_OPTION": "-o $@",
    "COMPILE.c": "$(CC) $(CFLAGS) $(CPPFLAGS) $(TARGET_ARCH) -c",
    "COMPILE.cc": "$(CXX) $(CXXFLAGS) $(CPPFLAGS) $(TARGET_ARCH) -c",
    "COMPILE.cpp": "$(COMPILE.cc)",
    "LINK.c": "$(CC) $(CFLAGS) $(CPPFLAGS) $(LDFLAGS) $(TARGET_ARCH)",
    "LINK.cc": "$(CXX) $(CXXFLAGS) $(CPPFLAGS) $(LDFLAGS) $(TARGET_ARCH)",
    "LINK.cpp": "$(LINK.cc)",
    "LINK.o": "$(CC) $(LDFLAGS) $(TARGET_ARCH)",
}


class Assignment(NamedTuple):
    name: str
    operator: str
    value: Value
    modifiers: str = ""


class RecipeLine(NamedTuple):
    text: str
    location: Location
    branch: Branch = ()


@dataclass
class Rule:
    targets: list[str]
    prerequisites: list[str]
    location: Location
    order_only: list[str] = field(default_factory=list)
    pattern: str = ""
    """Of a static pattern rule."""
    recipe: list[RecipeLine] = field(default_factory=list)


class Makefile:
    def __init__(self, reading: Reading, call: Call) -> None:
        self._reading = reading
        self.variables = MakeVariables(reading)
        self.expander = DefaultExpander(self.variables, reading, self._evaluate)
        self.rules: list[Rule] = []
        self.for_targets: list[tuple[str, Assignment]] = []
        self.search_paths: list[tuple[str, list[str]]] = []
        self.simple: set[str] = set()
        """The variables that were expanded when they were set."""
        self._rule: Rule | None = None
        self._location = Location(reading.folder, 1, 1, 1, 1)
        self._overridden = {name for name, _ in call.overrides}
        self._exports = {name for name, _ in call.environment}
        self._exports_all = False
        given = _BUILT_IN | dict.fromkeys(("CURDIR", "PWD"), reading.folder)
        given["MAKECMDGOALS"] = " ".join(call.goals)
        self.variables.values |= {name: (Piece(text),) for name, text in given.items()}
        self.variables.values |= (*call.environment, *call.overrides)
        any(map(self._read_file, [call.file] if call.file else NAMES))

    def exported(self) -> Bindings:
        values = self.variables.values
        own = (name for name, value in values.items() if any(piece.origin for piece in value))
        names = {*self._exports, *(own if self._exports_all else ())} & values.keys()
        return tuple((name, self.expander.frozen(values[name])) for name in sorted(names))

    def assign(self, assignment: Assignment) -> None:
        name, operator, value, modifiers = assignment
        values = self.variables.values
        if "export" in modifiers:
            self._exports.add(name)
        if "override" in modifiers:
            self._overridden.add(name)
        elif name in self._overridden:
            return
        if operator == "?=" and name in values:
            return
        if operator == "!=":
            value = (Piece(f"$(shell {text_of(value)})", value[0].origin if value else None),)
        if operator != "+=":
            (self.simple.add if operator[0] in ":!" else self.simple.discard)(name)
        if name in self.simple:
            value = self.expander.frozen(value)
        if operator == "+=":
            before = values.get(name, unknown_text(name) if self.expander.is_open else ())
            value = (*before, Piece(" "), *value) if before else value
        self._reading.step(len(value) // 20)
        self.variables.set(name, value)

    def _read_file(self, name: str) -> bool:
        if not (source := self._reading.text(os.path.join(self._reading.folder, name))):
            return False
        self.assign(Assignment("MAKEFILE_LIST", "+=", (Piece(name),)))
        self._read(lines_of(source.text.removeprefix("\ufeff")), source.location)
        self._rule = None
        return True

    def _evaluate(self, value: Value) -> None:
        location, rule = self._location, self._rule
        self._read(lines_of(text_of(value)), lambda *_: location)
        self._rule = rule

    def _read(self, lines: list[Line], place: Callable[[int, int], Location]) -> None:
        pending = deque(lines)
        self._reading.step(len(lines))
        while pending:
            line = pending.popleft()
            self._location = place(line.start, line.start + len(line.text))
            if line.text[0] == "\t" and self._rule:
                self._rule.recipe.append(
                    RecipeLine(line.text, self._location, self.variables.branch)
                )
                continue
            text = re.split(r"(?<!\\)#", line.text, maxsplit=1)[0].replace("\\#", "#")
            text = " ".join(part.strip() for part in text.split("\\\n")).strip()
            if not text:
                continue
            line = Line(text, line.start)
            if line.keyword in ("ifeq", "ifneq", "ifdef", "ifndef"):
                self._conditional(take_arms(line, pending, self._rule is not None), place)
            elif found := re.fullmatch(r"((?:\w+\s+)?)define\s+([^\s:?+=]+)\s*([:?+]*=)?", text):
                body = _take_definition(pending, place)
                self.assign(Assignment(found[2], found[3] or "=", body, found[1]))
            else:
                self._rule = None
                self._statement(line)

    def _statement(self, line: Line) -> None:
        rest = line.text.removeprefix(line.keyword)
        if assignment := self._assignment(line.text):
            self.assign(assignment)
        elif line.keyword in ("include", "-include", "sinclude"):
            for name in self._names(rest):
                # What is optional and absent is most often a file of dependencies.
                is_read = is_known(name) and self._read_file(name)
                is_optional = line.keyword != "include" and is_known(name)
                self.expander.is_open |= not (is_read or is_optional or name.endswith(".d"))
        elif line.keyword == "export":
            self._exports.update(self._names(rest))
            self._exports_all |= not rest
        elif line.keyword == "unexport":
            self._exports.difference_update(self._names(rest))
        elif line.keyword == "undefine":
            self.variables.values.pop(self.expander.text(rest).strip(), None)
        elif line.keyword == "vpath":
            if words := self.expander.text(rest).replace(":", " ").split():
                self.search_paths.append((words[0], words[1:]))
        elif top_level(line.text, ":"):
            self._add_rule(line.text)
        elif top_level(text := self.expander.text(line.text), ":") and is_known(text):
            self._add_rule(text)

    def _assignment(self, text: str) -> Assignment | None:
        if not (places := top_level(text, "=")):
            return None
        head = text[: places[0]]
        written = (
            head.rstrip(":") if head.endswith(":") else head[: -1 if head[-1:] in "?+!" else None]
        )
        start = found.end() if (found := _MODIFIERS.match(text)) else 0
        name = written[start:].strip()
        if not name or top_level(name, ":") or top_level(name, " "):
            return None
        value = (Piece(text[places[0] + 1 :].strip(), self._location),)
        return Assignment(self.expander.text(name), head[len(written) :] + "=", value, text[:start])

    def _add_rule(self, text: str) -> None:
        colon = top_level(text, ":")[0]
        targets, rest = self._names(text[:colon]), text[colon + 1 :].removeprefix(":")
        end = next(iter(top_level(rest, ";")), len(rest))
        if top_level(rest[:end], "=") and (assignment := self._assignment(rest)):
            if self.variables.branch:
                assignment = assignment._replace(value=unknown_text(assignment.name))
            elif assignment.operator[0] == ":":
                assignment = assignment._replace(value=self.expander.frozen(assignment.value))
            self.for_targets += ((target, assignment) for target in targets)
            return
        self._exports_all |= ".EXPORT_ALL_VARIABLES" in targets
        pattern, _, needs = self.expander.text(rest[:end]).rpartition(":")
        first, _, later = needs.partition("|")
        rule = Rule(targets, self._files(first), self._location, later.split(), pattern.strip())
        if end < len(rest):
            rule.recipe.append(RecipeLine(rest[end + 1 :], self._location, self.variables.branch))
        self.rules.append(rule)
        self._rule = rule

    def _names(self, text: str) -> list[str]:
        return self._files(self.expander.text(text))

    def _files(self, text: str) -> list[str]:
        words = text.split()
        self._reading.step(len(words) // 10)
        found = (self.expander.matches(word) if "*" in word else [word] for word in words)
        return [re.sub(r"^(\./+)+(?=.)", "", name) for names in found for name in names]

    def _conditional(
        self, arms: list[tuple[Line, list[Line]]], place: Callable[[int, int], Location]
    ) -> None:
        possible, is_certain = [], False
        for head, body in arms:
            if (holds := self._holds(head)) is not False:
                possible.append(partial(self._read, body, place))
            if is_certain := bool(holds):
                break
        if is_certain and len(possible) == 1:
            possible[0]()
        elif possible:
            self._reading.step(len(self.variables.values) // 10)
            self.variables.either(possible, is_certain)

    def _holds(self, head: Line) -> bool | None:
        if not (condition := CONDITION.fullmatch(head.text.partition("#")[0].replace("\\\n", " "))):
            return True  # A plain `else`.
        negated, kind, operands = bool(condition[1]), condition[2], condition[3].strip()
        if kind == "def":
            name = self.expander.text(operands)
            unset = unknown_text(name) if self.expander.is_open or not is_known(name) else ()
            text = text_of(self.variables.values.get(name, unset))
            return None if text.startswith("$$") else bool(text) != negated
        if quoted := _QUOTED.fullmatch(operands):
            sides = [quoted[2], quoted[4]]
        elif operands.startswith("(") and (commas := top_level(operands[1:-1], ",")):
            sides = [operands[1 : commas[0] + 1], operands[commas[0] + 2 : -1]]
        else:
            return None
        left, right = (self.expander.text(side).strip() for side in sides)
        return (left == right) != negated if is_known(left + right) else None


def _take_definition(pending: deque[Line], place: Callable[[int, int], Location]) -> Value:
    body = []
    while pending and (line := pending.popleft()).text.split()[:1] != ["endef"]:
        body += [Piece("\n"), Piece(line.text, place(line.start, line.start + len(line.text)))]
    return tuple(body[1:])
