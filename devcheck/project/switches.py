"""Finds the macros that would open code which a project keeps behind its own `#if`s."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from devcheck.model.units import Unit
from devcheck.parse.builtin import built_in_macros, portability_macros
from devcheck.parse.inputs import Inputs
from devcheck.project import conditions
from devcheck.project.guards import Guard, guarded, may_hold, names_in
from devcheck.text.lexer import IDENTIFIER, Directive
from devcheck.text.scan import header_family

Switches = tuple[str, ...]

_MOST_AT_ONCE = 3
_MOST_NAMES = 8
_RESERVED = re.compile(r"__|_[A-Z]|(?:defined|true|false|NDEBUG|WIN32|linux|unix)$")


class SwitchFinder:
    """The switches of one configuration of a unit."""

    def __init__(self, unit: Unit, files: Inputs, skipped: Mapping[str, Sequence[range]]) -> None:
        """`skipped` has every project file that was included."""
        self._unit = unit
        self._files = files
        self._skipped = skipped
        flags = (*unit.flags.host_flags, *unit.flags.device_flags)
        given = [*(f for f in flags if f[:2] in ("-D", "-U")), *(f"-D{s}" for s in unit.switches)]
        self.explicit = {
            flag[2:].partition("=")[0]: (flag.partition("=")[2] or "1") if flag[1] == "D" else None
            for flag in given
        }

    def directives(self, path: str) -> list[tuple[Directive, list[Guard]]]:
        return guarded(self._files.scan(path))

    def is_skipped(self, path: str, line: int) -> bool:
        return any(line in part for part in self._skipped[path])

    @cached_property
    def _definitions(self) -> dict[str, list[tuple[str, Directive, list[Guard]]]]:
        found: dict[str, list[tuple[str, Directive, list[Guard]]]] = {}
        for path in self._skipped:
            for directive, guards in self.directives(path):
                if directive.name == "define" and (name := IDENTIFIER.match(directive.text)):
                    found.setdefault(name[0], []).append((path, directive, guards))
        return found

    def _is_predefined(self, name: str) -> bool:
        """In a library's own tree, the built-in declarations of that library play no part."""
        if name in portability_macros():
            return self._has_built_in_library
        return bool(_RESERVED.match(name)) or name in built_in_macros()

    @cached_property
    def _has_built_in_library(self) -> bool:
        return any(header_family(one) == "portable" for one in self._unit.outside_includes)

    def _is_free(self, name: str) -> bool:
        """Only the build decides it. A default under its own `#ifndef` leaves it so."""
        if name in self.explicit or self._is_predefined(name):
            return False
        return all(
            directive.text != name
            and guards
            and re.fullmatch(rf"!\s*defined[\s(]*{name}[\s)]*", guards[-1].expression)
            for _, directive, guards in self._definitions.get(name, ())
        )

    def lookup(self, chosen: Mapping[str, str], depth: int = 0) -> conditions.Lookup:
        def lookup(name: str, only_defined: bool) -> conditions.Value:
            text: str | None
            if name in chosen or name in self.explicit:
                text = chosen.get(name) or self.explicit[name]
            elif self._is_predefined(name):
                return None
            else:
                text = None
                for path, directive, guards in self._definitions.get(name, ()):
                    is_active = not self.is_skipped(path, directive.line)
                    if is_active or (depth < 3 and self._opens(guards, chosen, depth + 1, name)):
                        text = directive.text[len(name) :]
                # Without a value it is an include guard, or it may be undefined again.
                if text == "" and not chosen:
                    return None
            if only_defined or text is None:
                return int(text is not None)
            if (other := text.strip("() \t")).isidentifier() and conditions.number(other) is None:
                is_named = other in self._definitions and depth < 3
                return self.lookup(chosen, depth + 1)(other, False) if is_named else None
            return conditions.number(text)

        return lookup

    def _opens(
        self, guards: list[Guard], chosen: Mapping[str, str], depth: int, own: str = ""
    ) -> bool:
        """Whether the chosen macros are what makes the guards hold."""
        guards = [guard for guard in guards if not self._is_include_guard(guard, own)]
        is_closed = bool(chosen) and not may_hold(guards, self.lookup({}, depth))
        return is_closed and may_hold(guards, self.lookup(chosen, depth))

    def _is_include_guard(self, guard: Guard, own: str) -> bool:
        """`#ifndef X` around a `#define X` held when it was read, though X is defined by now."""
        found = re.fullmatch(r"!\s*defined[\s(]*(\w+)[\s)]*", guard.expression)
        if not found or not guard.truth:
            return False
        places = self._definitions.get(found[1], ())
        return found[1] == own or any(
            guards and guards[-1] == guard and not self.is_skipped(path, directive.line)
            for path, directive, guards in places
        )

    def _candidates(self, guards: list[Guard], depth: int = 0) -> Iterator[tuple[str, str]]:
        # The line's own conditions go before those of the earlier arms, which may be many.
        for expression, _ in sorted(guards, key=lambda guard: not guard.truth):
            for name in IDENTIFIER.findall(expression):
                if self._is_free(name):
                    words = re.findall(rf"\b{name}\s*(?:==|>=|>)\s*(\w+)", expression)
                    values = (conditions.evaluate(word, self.lookup({})) for word in words)
                    compared = [str(value) for value in values if value is not None]
                    yield from ((name, value) for value in ("1", *compared))
                    yield from ((name, str(int(value) + 1)) for value in compared)
                elif depth < 2:
                    for path, directive, theirs in self._definitions.get(name, ()):
                        if self.is_skipped(path, directive.line):
                            yield from self._candidates(theirs, depth + 1)

    def guards_at(self, path: str, line: int) -> list[Guard]:
        before = [guards for directive, guards in self.directives(path) if directive.line < line]
        return before[-1] if before else []

    def is_beyond_search(self, path: str, line: int) -> bool:
        """Some value of the project's switches might bring a line in, but none was found."""
        if not self._unit.find_switches or any(self._openings(path, line)):
            return False
        guards = [g for g in self.guards_at(path, line) if not self._is_include_guard(g, "")]
        known = self.lookup({})

        def any_value(name: str, only_defined: bool) -> conditions.Value:
            return None if self._is_free(name) else known(name, only_defined)

        return not may_hold(guards, known) and may_hold(guards, any_value)

    def solutions(self, path: str, line: int) -> Iterator[Switches]:
        """The switches that bring a skipped line in, the smallest sets first."""
        for chosen in self._openings(path, line):
            if not self._overrides(chosen):
                yield tuple(
                    name if value == "1" else f"{name}={value}" for name, value in chosen.items()
                )

    def _openings(self, path: str, line: int) -> Iterator[dict[str, str]]:
        guards = self.guards_at(path, line)
        candidates = list(dict.fromkeys(self._candidates(guards)))[:_MOST_NAMES]
        for count in range(1, _MOST_AT_ONCE + 1):
            for some in itertools.combinations(candidates, count):
                if len(chosen := dict(some)) == count and self._opens(guards, chosen, 0):
                    yield chosen

    def _overrides(self, chosen: Mapping[str, str]) -> bool:
        """They would close an arm that a flag opens, by opening an earlier one."""
        return any(not may_hold(guards, self.lookup(chosen)) for guards in self._chosen_arms)

    @cached_property
    def _chosen_arms(self) -> list[list[Guard]]:
        return [
            guards
            for path in self._skipped
            for directive, guards in self.directives(path)
            if directive.name.startswith("elif")
            and not self.is_skipped(path, directive.line + 1)
            and not names_in(guards[-1:]).isdisjoint(self.explicit)
            and may_hold(guards, self.lookup({}))
        ]

    def demanded(self) -> Iterator[list[str]]:
        """For each choice that ends in an `#else` with an `#error`, the switches that avoid it."""
        for path in self._skipped:
            for directive, guards in self.directives(path):
                if directive.name != "error" or self.is_skipped(path, directive.line):
                    continue
                arms = [*itertools.takewhile(lambda g: not g.truth, reversed(guards))][::-1]
                if len(arms) > 1:
                    names = (name for name, _ in self._candidates(arms))
                    yield [n for n in names if not may_hold(arms, self.lookup({n: "1"}))]
