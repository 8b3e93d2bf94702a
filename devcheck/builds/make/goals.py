"""From goals to commands: which rule makes each target, and what its recipe then says."""

import os
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from devcheck.builds.make.makefile import Makefile, RecipeLine, Rule
from devcheck.builds.reading import Reading
from devcheck.builds.scripts.make_values import stem_of
from devcheck.builds.scripts.shell import read_commands
from devcheck.builds.scripts.variables import Piece, text_of
from devcheck.model.commands import Invocation, is_known
from devcheck.model.findings import Location
from devcheck.text.file_types import is_code

_LONGEST_CHAIN = 2
_BUILT_IN = (
    ("%.o", "%.c", "$(COMPILE.c) $(OUTPUT_OPTION) $<"),
    ("%.o", "%.cc", "$(COMPILE.cc) $(OUTPUT_OPTION) $<"),
    ("%.o", "%.cpp", "$(COMPILE.cpp) $(OUTPUT_OPTION) $<"),
    ("%", "%.o", "$(LINK.o) $^ $(LOADLIBES) $(LDLIBS) -o $@"),
    ("%", "%.c", "$(LINK.c) $^ $(LOADLIBES) $(LDLIBS) -o $@"),
    ("%", "%.cc", "$(LINK.cc) $^ $(LOADLIBES) $(LDLIBS) -o $@"),
    ("%", "%.cpp", "$(LINK.cpp) $^ $(LOADLIBES) $(LDLIBS) -o $@"),
)
_MAY_BUILD = re.compile(r"\.(c|cc|cpp|cxx|c\+\+|C|cu|hip|o|obj|a)\b|make\b")
_CHATTER = re.compile(r"\s*(rm|echo|mkdir|printf)\b[^;&|\n]*\Z")


class _Match(NamedTuple):
    rule: Rule
    prerequisites: list[str]
    stem: str


class Goals:
    def __init__(self, makefile: Makefile, reading: Reading) -> None:
        self._makefile = makefile
        self._reading = reading
        self._made: set[str] = set()
        self._explicit: dict[str, list[_Match]] = {}
        self._patterns: list[Rule] = []
        for rule in list(makefile.rules):
            for target in rule.targets:
                self._index(rule, target)
        every = (
            match for name, some in self._explicit.items() if name != ".PHONY" for match in some
        )
        self._needed = {name for match in every for name in match.prerequisites}
        self._phony = {n for m in self._explicit.get(".PHONY", ()) for n in m.prerequisites}
        folders = makefile.expander.text("$(VPATH)").replace(":", " ").split()
        self._search_paths = [*makefile.search_paths, ("%", folders)]
        # A file that was not read may have rules of its own.
        for target, source, text in () if makefile.expander.is_open else _BUILT_IN:
            for at in (rule.location for rule in makefile.rules[:1]):
                self._patterns.append(Rule([target], [source], at, recipe=[RecipeLine(text, at)]))

    def _index(self, rule: Rule, target: str) -> None:
        self._reading.step(1 + len(rule.prerequisites) // 20)
        suffixes = re.fullmatch(r"(\.\w+)(\.\w+)?", target)
        if suffixes and is_code(f"file{suffixes[1]}"):
            made = [f"%{suffixes[2] or ''}"], [f"%{suffixes[1]}"]
            self._patterns.append(Rule(*made, rule.location, recipe=rule.recipe))
        elif "%" in target:
            self._patterns.append(replace(rule, targets=[target]))
        else:
            found = stem_of(rule.pattern, target) if rule.pattern else None
            stem = "".join(found.groups()) if found else os.path.splitext(target)[0]
            needs = [name.replace("%", stem, 1) for name in rule.prerequisites]
            self._explicit.setdefault(target, []).append(_Match(rule, needs, stem))

    def invocations(self, goals: Sequence[str]) -> Iterator[Invocation]:
        """With no goals: the default one, and then whatever else has a rule, each made once."""
        if not goals:
            named = [name for name in self._explicit if not re.fullmatch(r"\.[A-Z_]+", name)]
            default = self._makefile.expander.text("$(.DEFAULT_GOAL)").split()
            default = [*filter(is_known, default)] or named[:1]
            goals = [*default, *sorted(named, key=self._needed.__contains__)]
        for goal in goals:
            yield from self._make(goal)

    def _make(self, target: str) -> Iterator[Invocation]:
        if target in self._made or not is_known(target):
            return
        self._made.add(target)
        makefile, variables = self._makefile, self._makefile.variables
        matches = self._explicit.get(target, [])
        with_recipe = [match for match in matches if match.rule.recipe]
        if not with_recipe and target not in self._phony and not is_code(target):
            with_recipe = [*filter(None, [self._implicit(target, _LONGEST_CHAIN)])]
        if not (matches or with_recipe):
            return
        # The last recipe wins, unless an undecided conditional chooses among them.
        if with_recipe and not with_recipe[-1].rule.recipe[0].branch:
            with_recipe = with_recipe[-1:]
        # A target's own variables hold for all that it needs, too.
        outer = variables.values, set(makefile.simple)
        self._reading.step(1 + len(makefile.for_targets) // 10 + len(variables.values) // 200)
        variables.values = dict(variables.values)
        for pattern, assignment in sorted(makefile.for_targets, key=lambda one: "%" not in one[0]):
            if pattern == target or ("%" in pattern and stem_of(pattern, target)):
                makefile.assign(assignment)
        others = [n for match in matches if not match.rule.recipe for n in match.prerequisites]
        for match in (*with_recipe, *matches):
            self._reading.step(len(match.prerequisites) // 20)
            for name in (*match.prerequisites, *match.rule.order_only):
                yield from self._make(name)
        for match in with_recipe:
            self._set_automatic(target, [*match.prerequisites, *others], match.stem)
            for line in list(match.rule.recipe):
                yield from self._commands(line)
        variables.values, makefile.simple = outer

    def _implicit(self, target: str, links: int) -> _Match | None:
        """The pattern rule with the shortest stem whose prerequisites exist, or can be made."""
        folder, name = os.path.split(target)
        found = []
        self._reading.step(len(self._patterns) // 4)
        for rule in self._patterns:
            pattern = rule.targets[0]
            has_folder = "/" in pattern
            if not rule.recipe or (pattern == "%" and links < _LONGEST_CHAIN):
                continue
            if stem := stem_of(pattern, target if has_folder else name):
                start = "" if has_folder else folder
                needs = [
                    os.path.join(start, one.replace("%", stem[1], 1)) if "%" in one else one
                    for one in rule.prerequisites
                ]
                found.append(_Match(rule, needs, os.path.join(start, stem[1])))
        found.sort(key=lambda match: len(match.stem))
        for may_chain in (False, True)[:links]:
            for match in found:
                # A prerequisite with no stem is often a header that was not checked in.
                pairs = zip(match.rule.prerequisites, match.prerequisites, strict=True)
                if all(
                    self._is_at_hand(name) or (may_chain and self._implicit(name, links - 1))
                    for written, name in pairs
                    if "%" in written
                ):
                    return match
        return None

    def _is_at_hand(self, name: str) -> bool:
        if name in self._explicit:
            return True
        return self._located(name) is not None if is_code(name) else name in self._needed

    def _located(self, name: str) -> str | None:
        """Along `vpath`."""
        folders = (f for form, some in self._search_paths if stem_of(form, name) for f in some)
        paths = (os.path.join(folder, name) for folder in ("", *folders))
        exists, top = self._reading.exists, self._reading.folder
        return next((path for path in paths if exists(os.path.join(top, path))), None)

    def _set_automatic(self, target: str, needs: list[str], stem: str) -> None:
        paths = [(is_code(name) and self._located(name)) or name for name in needs]
        once = list(dict.fromkeys(paths))
        automatic = {"@": [target], "<": paths[:1], "^": once, "?": once, "+": paths, "*": [stem]}
        for name, words in automatic.items():
            folders = [os.path.dirname(word) or "." for word in words]
            forms = {"": words, "D": folders, "F": map(os.path.basename, words)}
            for letter, texts in forms.items():
                value = (Piece(" ".join(texts).replace("$", "$$")),)
                self._makefile.variables.set(name + letter, value)

    def _commands(self, line: RecipeLine) -> Iterator[Invocation]:
        value = self._makefile.expander.expand((Piece(line.text),))
        text = re.sub(r"(?m)(?<!\\\n)^[\s@+-]+", lambda m: re.sub(r"\S", " ", m[0]), text_of(value))
        if not _MAY_BUILD.search(text) or _CHATTER.match(text):
            return
        self._reading.step(len(text) // 10)
        starts = [0, *accumulate(len(piece.text) for piece in value)]

        def place(start: int, end: int) -> tuple[Location, Location | None]:
            return line.location, value[min(bisect_right(starts, start), len(value)) - 1].origin

        for found in read_commands(text, place, self._reading.folder).invocations:
            self._reading.step(len(found.words))
            yield Invocation(found.words, found.cwd, (*line.branch, *found.branch))
