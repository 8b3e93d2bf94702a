"""The commands of a Makefile.

Make is read a line at a time, as make itself does: a grammar cannot tell a rule from an assignment
until the line's variables are expanded.
"""

import os
import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from devcheck.builds.scripts.make_lines import ASSIGNMENT, CONDITION, Line, lines_of, take_arms
from devcheck.builds.scripts.make_values import Expander, top_level
from devcheck.builds.scripts.shell import read_commands
from devcheck.builds.scripts.variables import (
    MOST_TURNS,
    Piece,
    Value,
    Variables,
    split,
    text_of,
    unknown,
)
from devcheck.model.commands import Invocation, Script, Word, is_known
from devcheck.model.findings import Location
from devcheck.text.build_text import BuildText

_BUILT_IN_RECIPES = ("$(CC) $(CFLAGS) {} -c %.c", "$(CXX) $(CXXFLAGS) {} -c %.cpp")


class _Rule(NamedTuple):
    targets: list[str]
    prerequisites: list[str]
    recipe: list[tuple[Line, tuple[tuple[int, int], ...]]]
    """Each line, and the conditionals that it is in."""


def read_make(source: BuildText) -> Script:
    make = _Make(source)
    make.read(lines_of(source.text))
    scripts = [*make.built_in_recipes(), *make.recipes()]
    return Script(
        tuple(invocation for script in scripts for invocation in script.invocations),
        is_ordered=False,
        unread=next((script.unread for script in scripts if script.unread), None),
    )


class _Make:
    def __init__(self, source: BuildText) -> None:
        self._source = source
        self._variables = Variables()
        self._expander = Expander(self._variables)
        self._rules: list[_Rule] = []
        self._in_rule = False
        self._simple: set[str] = set()
        self._for_target: dict[str, list[Line]] = {}
        self._has_includes = False

    def read(self, lines: list[Line]) -> None:
        pending = deque(lines)
        while pending:
            line = pending.popleft()
            if line.text[0] == "\t" and self._in_rule:
                self._rules[-1].recipe.append((line, self._variables.branch))
            elif line.keyword in ("ifeq", "ifneq", "ifdef", "ifndef"):
                self._conditional(take_arms(line, pending))
            elif line.keyword == "define":
                self._define(line, pending)
            elif line.keyword in ("include", "-include", "sinclude"):
                self._has_includes = True
            elif (text := re.split(r"(?<!\\)#", line.text)[0]).strip():
                self._in_rule = False
                if not self._assign(Line(text, line.start)):
                    self._rule(Line(text, line.start))

    def built_in_recipes(self) -> Iterator[Script]:
        """Where no recipe makes an object file, make's own rule compiles with the usual flags."""
        made = (name for rule in self._rules if rule.recipe for name in rule.targets)
        needed = (name for rule in self._rules for name in rule.prerequisites)
        if self._has_includes or any(map(_is_object, made)) or not any(map(_is_object, needed)):
            return
        common = "$(CPPFLAGS)" * ("CPPFLAGS" in self._variables.values)
        for text in (recipe.format(common) for recipe in _BUILT_IN_RECIPES):
            pieces = list(split(self._expander.expand((Piece(text),)), " "))
            if first := next((piece.origin for piece in pieces if piece.origin), None):
                words = tuple(Word(piece.text, piece.origin or first) for piece in pieces)
                yield Script((Invocation(words, os.path.dirname(self._source.path)),))

    def recipes(self) -> Iterator[Script]:
        """Recipes are expanded last, so they see each variable's final value."""
        final = self._variables.values
        for rule in self._rules:
            for target, prerequisites in self._instances(rule) if rule.recipe else ():
                self._variables.values = dict(final)
                for line in self._for_target.get(target, ()):
                    self._assign(line)
                every = " ".join(prerequisites)
                automatic = {"@": target, "<": every.partition(" ")[0], "^": every, "+": every}
                automatic["*"] = os.path.splitext(target)[0]
                for name, text in automatic.items():
                    self._variables.set(name, (Piece(text),))
                for line, branch in rule.recipe:
                    script = self._recipe_line(line)
                    found = (Invocation(i.words, i.cwd, branch) for i in script.invocations)
                    yield Script(tuple(found), unread=script.unread)

    def _instances(self, rule: _Rule) -> Iterator[tuple[str, list[str]]]:
        """A pattern rule stands for itself, and for each file of its form that a rule needs."""
        for target in rule.targets[:MOST_TURNS]:
            if suffixes := re.fullmatch(r"(\.\w+)(\.\w+)", target):
                yield f"%{suffixes[2]}", [f"%{suffixes[1]}"]
                continue
            if "%" in target:
                form = re.compile(re.escape(target).replace("%", "([^%]+)", 1))
                made = {name for other in self._rules if other.recipe for name in other.targets}
                needed = {name for other in self._rules for name in other.prerequisites} - made
                for found in [*filter(None, map(form.fullmatch, sorted(needed)))][:MOST_TURNS]:
                    yield found[0], [name.replace("%", found[1]) for name in rule.prerequisites]
            yield target, rule.prerequisites

    def _recipe_line(self, line: Line) -> Script:
        spans: list[tuple[Piece, int, int]] = []
        for start, end, value in self._expander.parts(line.text):
            spans += ((piece, line.start + start, line.start + end) for piece in value)
        starts = [0, *accumulate(len(piece.text) for piece, _, _ in spans)]
        text = text_of(piece for piece, _, _ in spans)

        def in_file(offset: int) -> tuple[int, int, Location | None]:
            index = min(bisect_right(starts, offset), len(spans)) - 1
            piece, start, end = spans[index]
            if self._source.text[start:end] == piece.text:
                start += offset - starts[index]
                end = start + 1
            return start, end, piece.origin

        def place(start: int, end: int) -> tuple[Location, Location | None]:
            _, last, origin = in_file(max(start, end - 1))
            return self._source.location(in_file(start)[0], last), origin

        text = re.sub(r"(?m)(?<!\\\n)^[\s@+-]+", lambda m: re.sub(r"\S", " ", m[0]), text)
        return read_commands(text, place, os.path.dirname(self._source.path))

    def _assign(self, line: Line) -> bool:
        if not (found := ASSIGNMENT.fullmatch(line.text)):
            return False
        name, operator = self._text(found[1]), found[2]
        text = re.sub(r"\s*\\\n\s*", " ", found[3]).rstrip()
        origin = self._source.location(line.start + found.start(3), line.start + len(line.text))
        value: Value = (Piece(text, origin),)
        values = self._variables.values
        if operator.startswith(":"):
            self._simple.add(name)
        elif operator == "=":
            self._simple.discard(name)
        if name in self._simple:
            value = self._expander.frozen(value)
        if operator == "+=":
            before = values.get(name, unknown(name) if self._has_includes else ())
            value = (*before, Piece(" "), *value)
        if operator == "!=" or (operator == "?=" and name not in values and self._has_includes):
            values.pop(name, None)
        elif operator != "?=" or name not in values:
            self._variables.set(name, value)
        return True

    def _define(self, line: Line, pending: deque[Line]) -> None:
        body = []
        while pending and (inner := pending.popleft()).keyword != "endef":
            origin = self._source.location(inner.start, inner.start + len(inner.text))
            body += [Piece("\n"), Piece(inner.text, origin)]
        if names := re.findall(r"[^\s:=]+", line.text)[1:]:
            self._variables.set(names[0], tuple(body[1:]))

    def _rule(self, line: Line) -> None:
        if not (colons := top_level(line.text, ":")):
            return
        targets = self._names(line.text[: colons[0]])
        rest = Line(line.text[colons[0] + 1 :], line.start + colons[0] + 1)
        if ASSIGNMENT.fullmatch(rest.text):
            for target in targets:
                self._for_target.setdefault(target, []).append(rest)
            return
        needs, _, inline = rest.text.partition(";")
        # In a static pattern rule, `targets: pattern: prerequisites`, the pattern is the target.
        *pattern, needs = self._text(needs).lstrip(":").split(":")
        prerequisites = needs.partition("|")[0].replace("\\\n", " ").split()
        rule = _Rule(pattern[0].split() if pattern else targets, prerequisites, [])
        if inline.strip():
            start = rest.start + len(rest.text) - len(inline)
            rule.recipe.append((Line(inline, start), self._variables.branch))
        self._rules.append(rule)
        self._in_rule = True

    def _text(self, text: str) -> str:
        return text_of(self._expander.expand((Piece(text),)))

    def _names(self, text: str) -> list[str]:
        return self._text(text).replace("\\\n", " ").split()

    def _conditional(self, arms: list[tuple[Line, list[Line]]]) -> None:
        possible, is_certain = [], False
        for head, body in arms:
            if (holds := self._holds(head)) is not False:
                possible.append(body)
            if is_certain := bool(holds):
                break
        if is_certain and len(possible) == 1:
            self.read(possible[0])
        else:
            self._variables.either([partial(self.read, body) for body in possible], is_certain)

    def _holds(self, head: Line) -> bool | None:
        if not (condition := CONDITION.fullmatch(head.text.partition("#")[0])):
            return True  # A plain `else`.
        negated, kind, operands = bool(condition[1]), condition[2], condition[3].strip()
        if kind == "def":
            text = text_of(self._variables.get(self._text(operands)))
            return bool(text) != negated if is_known(text) else None
        if not operands.startswith("(") or not (commas := top_level(operands[1:-1], ",")):
            return None
        inner = operands[1:-1]
        left, right = (self._text(s).strip() for s in (inner[: commas[0]], inner[commas[0] + 1 :]))
        return (left == right) != negated if is_known(left + right) else None


def _is_object(name: str) -> bool:
    """Or it may be one, since it is not known."""
    return name.endswith(".o") or not is_known(name)
