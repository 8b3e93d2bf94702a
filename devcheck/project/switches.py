"""Finds the macros that would open code which a project keeps behind its own `#if`s."""

import itertools
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from devcheck.model.units import Unit
from devcheck.parse.builtin import built_in_macros
from devcheck.parse.inputs import Inputs
from devcheck.project import conditions
from devcheck.text.lexer import IDENTIFIER, Directive
from devcheck.text.scan import Scan, header_family

Switches = tuple[str, ...]

_MOST_AT_ONCE = 3
_MOST_NAMES = 8
_RESERVED = re.compile(r"__|_[A-Z]|(?:defined|true|false|NDEBUG|WIN32|linux|unix)$")
_QUALIFIER = re.compile(r"\b__(?:device|global)__\b")


class Guard(NamedTuple):
    """A condition that must have some truth for a line to be compiled."""

    expression: str
    truth: bool


def _guarded(scan: Scan) -> Iterator[tuple[Directive, list[Guard]]]:
    """Each directive, with the guards that hold just after it."""
    groups: list[list[Guard]] = []
    for directive in scan.directives:
        name, text = directive.name, directive.text
        if name in ("elif", "elifdef", "elifndef", "else") and groups:
            groups[-1][-1] = groups[-1][-1]._replace(truth=False)
        elif name in ("if", "ifdef", "ifndef"):
            groups.append([])
        elif name == "endif" and groups:
            groups.pop()
        if groups and re.fullmatch(r"(?:el)?if(?:n?def)?", name):
            prefix = "!defined " if name.endswith("ndef") else "defined " * name.endswith("def")
            groups[-1].append(Guard(prefix + text, True))
        yield directive, [guard for group in groups for guard in group]


class SwitchFinder:
    """The switches of one configuration of a unit."""

    def __init__(self, unit: Unit, files: Inputs, skipped: Mapping[str, Sequence[range]]) -> None:
        """`skipped` has every project file that was included."""
        self._unit = unit
        self._files = files
        self._skipped = skipped
        self._guards: dict[str, list[tuple[Directive, list[Guard]]]] = {}
        flags = (*unit.flags.host_flags, *unit.flags.device_flags)
        given = [*(f for f in flags if f[:2] in ("-D", "-U")), *(f"-D{s}" for s in unit.switches)]
        self._explicit = {
            flag[2:].partition("=")[0]: (flag.partition("=")[2] or "1") if flag[1] == "D" else None
            for flag in given
        }

    def _directives(self, path: str) -> list[tuple[Directive, list[Guard]]]:
        if path not in self._guards:
            self._guards[path] = list(_guarded(self._files.scan(path)))
        return self._guards[path]

    def _is_skipped(self, path: str, line: int) -> bool:
        return any(line in part for part in self._skipped[path])

    @cached_property
    def _definitions(self) -> dict[str, list[tuple[str, Directive, list[Guard]]]]:
        found: dict[str, list[tuple[str, Directive, list[Guard]]]] = {}
        for path in self._skipped:
            for directive, guards in self._directives(path):
                if directive.name == "define" and (name := IDENTIFIER.match(directive.text)):
                    found.setdefault(name[0], []).append((path, directive, guards))
        return found

    def _is_free(self, name: str) -> bool:
        """Only the build decides it. A default under its own `#ifndef` leaves it so."""
        if name in self._explicit or _RESERVED.match(name) or name in built_in_macros():
            return False
        return all(
            directive.text != name
            and guards
            and re.fullmatch(rf"!\s*defined[\s(]*{name}[\s)]*", guards[-1].expression)
            for _, directive, guards in self._definitions.get(name, ())
        )

    def _lookup(self, chosen: Mapping[str, str], depth: int = 0) -> conditions.Lookup:
        def lookup(name: str, only_defined: bool) -> conditions.Value:
            text: str | None
            if name in chosen or name in self._explicit:
                text = chosen.get(name) or self._explicit[name]
            elif _RESERVED.match(name) or name in built_in_macros():
                return None
            else:
                text = None
                for path, directive, guards in self._definitions.get(name, ()):
                    is_active = not self._is_skipped(path, directive.line)
                    if is_active or (depth < 3 and self._opens(guards, chosen, depth + 1, name)):
                        text = directive.text[len(name) :]
                # Without a value it is an include guard, or it may be undefined again.
                if text == "" and not chosen:
                    return None
            if only_defined or text is None:
                return int(text is not None)
            return conditions.number(text)

        return lookup

    def _holds(self, guards: Iterable[Guard], lookup: conditions.Lookup) -> bool:
        """Whether the guards may all hold, as far as is known."""
        values = ((conditions.evaluate(guard.expression, lookup), guard.truth) for guard in guards)
        return all(value is None or bool(value) == truth for value, truth in values)

    def _opens(
        self, guards: list[Guard], chosen: Mapping[str, str], depth: int, own: str = ""
    ) -> bool:
        """Whether the chosen macros are what makes the guards hold."""
        guards = [guard for guard in guards if not self._is_include_guard(guard, own)]
        is_closed = bool(chosen) and not self._holds(guards, self._lookup({}, depth))
        return is_closed and self._holds(guards, self._lookup(chosen, depth))

    def _is_include_guard(self, guard: Guard, own: str) -> bool:
        """`#ifndef X` around a `#define X` held when it was read, though X is defined by now."""
        found = re.fullmatch(r"!\s*defined[\s(]*(\w+)[\s)]*", guard.expression)
        if not found or not guard.truth:
            return False
        places = self._definitions.get(found[1], ())
        return found[1] == own or any(
            guards and guards[-1] == guard and not self._is_skipped(path, directive.line)
            for path, directive, guards in places
        )

    def _candidates(self, guards: list[Guard], depth: int = 0) -> Iterator[tuple[str, str]]:
        for expression, _ in guards:
            for name in IDENTIFIER.findall(expression):
                if self._is_free(name):
                    compared = re.findall(rf"\b{name}\s*(?:==|>=|>)\s*(\d+)", expression)
                    yield from ((name, value) for value in ("1", *compared))
                    yield from ((name, str(int(value) + 1)) for value in compared)
                elif depth < 2:
                    for path, directive, theirs in self._definitions.get(name, ()):
                        if self._is_skipped(path, directive.line):
                            yield from self._candidates(theirs, depth + 1)

    def _guards_at(self, path: str, line: int) -> list[Guard]:
        before = [guards for directive, guards in self._directives(path) if directive.line < line]
        return before[-1] if before else []

    def is_beyond_search(self, path: str, line: int) -> bool:
        """Some value of the project's switches might bring a line in, but none was found."""
        if not self._unit.find_switches or any(self._solutions(path, line)):
            return False
        guards = [g for g in self._guards_at(path, line) if not self._is_include_guard(g, "")]
        known = self._lookup({})

        def any_value(name: str, only_defined: bool) -> conditions.Value:
            return None if self._is_free(name) else known(name, only_defined)

        return not self._holds(guards, known) and self._holds(guards, any_value)

    def _solutions(self, path: str, line: int) -> Iterator[Switches]:
        """The smallest sets of switches first."""
        guards = self._guards_at(path, line)
        candidates = list(dict.fromkeys(self._candidates(guards)))[:_MOST_NAMES]
        for count in range(1, _MOST_AT_ONCE + 1):
            for some in itertools.combinations(candidates, count):
                if len(dict(some)) == count and self._opens(guards, dict(some), 0):
                    yield tuple(name if value == "1" else f"{name}={value}" for name, value in some)

    def opening(self, path: str, line: int) -> Switches | None:
        """The switches that bring a skipped line in. Null if the target or a flag rules it out."""
        if not self._unit.find_switches:
            return None
        suitable = (s for s in self._solutions(path, line) if not self._foreign.intersection(s))
        return next(suitable, None)

    def _named_file(self, directive: Directive) -> str | None:
        found = re.match(r'[<"]([^>"]+)', directive.text) if directive.name == "include" else None
        return found[1] if found else None

    def _scans_named(self, name: str) -> list[Scan]:
        tail = os.sep + os.path.normpath(name).lstrip("./")
        return [self._files.scan(path) for path in self._unit.files if path.endswith(tail)]

    def _skipped_directives(self) -> Iterator[tuple[str, Directive]]:
        for path, parts in self._skipped.items():
            for directive, _ in self._directives(path) if parts else ():
                if self._is_skipped(path, directive.line):
                    yield path, directive

    @cached_property
    def _back_ends(self) -> dict[str, list[Switches]]:
        """For each vendor or language, the switches that bring in its headers or qualifiers."""
        found: dict[str, list[Switches]] = {}
        for path, directive in self._skipped_directives():
            families = set()
            if name := self._named_file(directive):
                names = [i.name for scan in self._scans_named(name) for i in scan.includes]
                families = set(filter(None, map(header_family, [name, *names])))
            elif directive.name == "define" and _QUALIFIER.search(directive.text):
                families = {"qualifier"}
            if len(families & {"cuda", "hip", "sycl"}) < 2:
                for family in families:
                    solutions = itertools.islice(self._solutions(path, directive.line), 2)
                    found.setdefault(family, []).extend(solutions)
        return found

    @cached_property
    def _foreign(self) -> set[str]:
        """The switches that choose another vendor."""
        language = self._unit.language
        others = {"cuda", "hip", "sycl"} - {language} if language != "openmp" else set()
        ours = {name for switches in self._back_ends.get(language, ()) for name in switches}
        theirs = (s for family in others for s in self._back_ends.get(family, ()) if len(s) == 1)
        return {switches[0] for switches in theirs} - ours

    def back_ends(self) -> list[Switches]:
        """What may choose this unit's own language, for a unit that does not parse without it."""
        if not self._unit.find_switches or self._unit.language == "openmp":
            return []
        found = [
            *self._back_ends.get(self._unit.language, ()),
            *self._back_ends.get("qualifier", ()),
            *self._demanded(),
        ]
        return [s for s in dict.fromkeys(found) if not self._foreign.intersection(s)]

    def _demanded(self) -> Iterator[Switches]:
        """The first arm's switch, of each choice that ends in an `#else` with an `#error`."""
        for path in self._skipped:
            for directive, guards in self._directives(path):
                if directive.name != "error" or self._is_skipped(path, directive.line):
                    continue
                arms = [*itertools.takewhile(lambda g: not g.truth, reversed(guards))][::-1]
                if len(arms) > 1:
                    names = (name for name, _ in self._candidates(arms))
                    ways = ((n,) for n in names if not self._holds(arms, self._lookup({n: "1"})))
                    yield from itertools.islice((w for w in ways if w[0] not in self._foreign), 1)

    def declaring(self, names: Iterable[str]) -> list[Switches]:
        """What would declare some unknown names, where only one switch can: that is no guess."""
        found: list[Switches] = []
        for name in names if self._unit.find_switches else ():
            declares = re.compile(rf"(?:define|struct|class|using|\}}|typedef.*)[\s*]*\b{name}\b")
            ways = {
                self.opening(path, number)
                for path, parts in self._skipped.items()
                if parts and name in (scan := self._files.scan(path)).identifiers
                for part in parts
                for number in part
                if declares.search(scan.lines[number - 1])
            } - {None}
            found += filter(None, ways if len(ways) == 1 else ())
        return list(dict.fromkeys(found))

    def hidden_offloads(self) -> Iterator[tuple[str, int]]:
        """Skipped lines with no kernel of their own that bring kernels in, or run a callable."""
        for path, directive in self._skipped_directives():
            if name := self._named_file(directive):
                if any(
                    s.constructs["kernel"] or s.constructs["openmp"]
                    for s in self._scans_named(name)
                ):
                    yield path, directive.line
            elif self._unit.language == "openmp" and "target" in directive.text:
                if directive.name == "define" or "declare" in directive.text:
                    yield path, directive.line
        for path, parts in self._skipped.items() if self._unit.language in ("cuda", "hip") else ():
            lines = self._files.scan(path).lines if parts else []
            for number in (n for part in parts for n in part if n <= len(lines)):
                if re.search(r"<<<|\bthrust::|\bKokkos::parallel_|\bRAJA::", lines[number - 1]):
                    yield path, number
