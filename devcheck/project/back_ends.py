"""Chooses the configuration that opens a skipped line, in the language of that line's back end."""

import itertools
import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from devcheck.model.options import Language
from devcheck.model.targets import COMPILER_MACROS, MACROS_BY_LANGUAGE
from devcheck.model.units import Unit
from devcheck.parse.inputs import Inputs
from devcheck.project import conditions
from devcheck.project.arms import Arms, named_file
from devcheck.project.flags import without
from devcheck.project.guards import Guard, may_hold, names_in
from devcheck.project.switches import Switches, SwitchFinder
from devcheck.text.scan import header_family
from devcheck.text.syntax import written_kernels

_QUALIFIER = re.compile(r"\b__(?:device|global)__\b")
_VENDORS: tuple[Language, ...] = ("cuda", "hip", "sycl")
# The built-in libraries define these by the compiler's macros.
_OF_LIBRARIES = {
    f"{start}_{language.upper()}": language
    for start in ("KOKKOS_ENABLE", "RAJA_ENABLE", "AMREX_USE")
    for language in ("cuda", "hip")
}


class Configuration(NamedTuple):
    language: Language
    switches: Switches = ()
    dropped: frozenset[str] = frozenset()
    """The macros by which a build file's defaults choose another back end."""

    def adding(self, switches: Switches) -> "Configuration":
        return self._replace(switches=(*self.switches, *switches))

    def applied_to(self, unit: Unit) -> Unit:
        unit = (unit.rebuilt or {}).get(self.language, unit)
        flags = without(unit.flags, lambda w: w[:2] == "-D" and _name(w[2:]) in self.dropped)
        unit = replace(unit, switches=self.switches, flags=flags)
        if self.language == unit.language:
            return unit
        # A project that never includes HIP's runtime leaves that to hipify.
        names_hip = any(name.startswith("hip/") for name in unit.outside_includes)
        return replace(
            unit,
            language=self.language,
            targets=unit.back_ends[self.language],
            is_hipified=self.language == "hip" and not names_hip,
        )


def _name(switch: str) -> str:
    return switch.partition("=")[0]


class BackEnds:
    """What the parse of one configuration says about the others."""

    def __init__(
        self,
        whole: Unit,
        configuration: Configuration,
        files: Inputs,
        skipped: Mapping[str, Sequence[range]],
    ) -> None:
        self._whole, self._files, self._skipped = whole, files, skipped
        self.configuration = configuration
        self._unit = unit = configuration.applied_to(whole)
        self.switches = SwitchFinder(unit, files, skipped)
        self.arms = Arms(unit, files, skipped)
        self._freed: dict[frozenset[str], BackEnds] = {}

    def opening(self, path: str, line: int, shown: Language | None) -> Configuration | None:
        """Null if the target or a flag rules the line out. `shown` is its language, if it shows."""
        if not self._unit.find_switches:
            return None
        if self._suits(shown) and (switches := self._own_opening(path, line)):
            return self.configuration.adding(switches)
        if self._is_chosen_by_user:
            return None
        other = self._other_arm(path, line, shown)
        return self._rebuilt_for(other, self.switches.guards_at(path, line)) or other

    def _rebuilt_for(
        self, other: Configuration | None, guards: list[Guard]
    ) -> Configuration | None:
        """Where a generated header has the choice, the build sets the macros for another arm."""
        whole, own = self._whole, self._unit.language
        if whole.rebuilt is None:
            return None
        names = " ".join(names_in(guard for guard in guards if guard.truth))
        meant = [] if own.upper() in names else [one for one in _VENDORS if one.upper() in names]
        meant = [other.language] if other and other.language != own else meant
        return next(
            (Configuration(n) for n in meant if n in (whole.language, *whole.rebuilt)), None
        )

    def can_read(self, other: Configuration) -> bool:
        """Where a generated header has the choice, only a file that shows a back end is read so."""
        whole = self._whole
        if whole.rebuilt is None or other.language in (whole.language, *whole.rebuilt):
            return True
        return bool(self._files.scan(whole.path).constructs[other.language])

    def _suits(self, shown: Language | None) -> bool:
        own = self._unit.language
        return shown == own or (shown is None and own in ("cuda", "hip"))

    def _own_opening(self, path: str, line: int) -> Switches | None:
        found = self.switches.solutions(path, line)
        return next((one for one in found if self._foreign.isdisjoint(one)), None)

    def _other_arm(self, path: str, line: int, shown: Language | None) -> Configuration | None:
        guards, own = self.switches.guards_at(path, line), self._unit.language
        if language := self._compiler_for(guards, shown):
            return Configuration(language, *self.configuration[1:])
        closing = names_in(guard for guard in guards if not guard.truth) | self._choosing
        freed = self._without(closing & self.switches.explicit.keys() - set(self._unit.given))
        is_open = freed is not self and freed._is_open(guards) and not self._is_open(guards)
        for switches in [()] if is_open else freed.switches.solutions(path, line):
            chosen = (one for one in _VENDORS if switches in freed._switches_of.get(one, ()))
            language = shown or next(chosen, None) or (own if self._suits(None) else "cuda")
            # Within the language that the build chose, what it sets stays as it is.
            is_kept = freed.configuration.dropped == self.configuration.dropped
            is_same = language == own and (is_kept or self._is_beside_the_build)
            if is_same or (language != own and language in self._whole.back_ends):
                return freed.configuration.adding(switches)._replace(language=language)
        return None

    @property
    def _is_beside_the_build(self) -> bool:
        """It reads the target regions of a file that the build compiles in another language."""
        flags = self._whole.flags
        is_other = flags.language not in (None, "openmp") and not flags.offloads_openmp
        return self._unit.language == "openmp" and is_other

    def _is_open(self, guards: list[Guard]) -> bool:
        return may_hold(guards, self.switches.lookup({}))

    def _compiler_for(self, guards: list[Guard], shown: Language | None) -> Language | None:
        """The language whose compiler alone opens a line, by the macros that it predefines."""
        known = self.switches.lookup({})
        has_library = any(header_family(name) == "portable" for name in self._unit.outside_includes)
        telling = COMPILER_MACROS.union(_OF_LIBRARIES if has_library else ())

        def holds_for(language: Language) -> bool:
            def lookup(name: str, only_defined: bool) -> conditions.Value:
                if name not in telling or name in self.switches.explicit:
                    return known(name, only_defined)
                is_defined = (
                    name in MACROS_BY_LANGUAGE[language] or _OF_LIBRARIES.get(name) == language
                )
                return int(is_defined) if only_defined or not is_defined else None

            return may_hold(guards, lookup)

        if names_in(guards).isdisjoint(telling) or holds_for(self._unit.language):
            return None
        fitting = [shown] if shown else ["cuda", "hip"]
        return next((n for n in self._whole.back_ends if n in fitting and holds_for(n)), None)

    def _without(self, names: set[str]) -> "BackEnds":
        """The same parse, as if some switches and some macros of the build were not set."""
        if names and (key := frozenset(names)) not in self._freed:
            language, switches, dropped = self.configuration
            kept = tuple(one for one in switches if _name(one) not in names)
            other = Configuration(language, kept, dropped | (key - set(map(_name, switches))))
            self._freed[key] = BackEnds(self._whole, other, self._files, self._skipped)
        return self._freed.get(frozenset(names), self)

    @cached_property
    def _choosing(self) -> set[str]:
        """The macros that are set, and under which some back end's header is included."""
        found: set[str] = set()
        for path in self._skipped if self.switches.explicit else ():
            for directive, guards in self.switches.directives(path):
                if guards and not self.switches.is_skipped(path, directive.line):
                    if self.arms.is_back_end(directive):
                        found |= names_in(guard for guard in guards if guard.truth)
        return found & self.switches.explicit.keys()

    @property
    def _is_chosen_by_user(self) -> bool:
        return bool(self._unit.given) and not self._choosing.isdisjoint(self._unit.given)

    def ruled_out(self) -> Iterator[str]:
        """The files of the back ends that the user's macros do not choose."""
        for path, directive in (
            self.arms.directives(skipped=True) if self._is_chosen_by_user else ()
        ):
            if (name := named_file(directive)) and not self._own_opening(path, directive.line):
                yield from self.arms.unread_behind(name)

    def in_force(self) -> Language | None:
        """Another language, if the macros leave the unit's own out and bring that one in."""
        unit, arms = self._unit, self.arms
        if not unit.back_ends or unit.flags.language == unit.language or unit.rebuilt is not None:
            return None
        if not any(unit.language in arms.families(d) for _, d in arms.directives(skipped=True)):
            return None
        names = (named_file(directive) for _, directive in arms.directives(skipped=False))
        active = {header_family(name) for name in names if name in unit.outside_includes}
        for path in self._skipped:
            regions = written_kernels(self._files.scan(path), "openmp")
            active.update("openmp" for n in regions if not self.switches.is_skipped(path, n))
        others = [language for language in unit.back_ends if language in active]
        if len(others) != 1 or not active.isdisjoint((unit.language, "portable")):
            return None
        is_other_dialect = others[0] in ("cuda", "hip")
        if not is_other_dialect and unit.path.endswith((".cu", ".hip")):
            return None
        return others[0] if self._choosing or not is_other_dialect else None

    @cached_property
    def _switches_of(self) -> dict[str, list[Switches]]:
        """For each vendor or language, the switches that bring in its headers or qualifiers."""
        found: dict[str, list[Switches]] = {}
        for path, directive in self.arms.directives(skipped=True):
            families = self.arms.families(directive)
            if directive.name == "define" and _QUALIFIER.search(directive.text):
                families = {"qualifier"}
            if len(families.intersection(_VENDORS)) < 2:
                for family in families:
                    solutions = itertools.islice(self.switches.solutions(path, directive.line), 2)
                    found.setdefault(family, []).extend(solutions)
        return found

    @cached_property
    def _foreign(self) -> set[str]:
        """The switches that choose another vendor."""
        language = self._unit.language
        others = set(_VENDORS) - {language} if language != "openmp" else set()
        ours = {name for switches in self._switches_of.get(language, ()) for name in switches}
        theirs = (s for family in others for s in self._switches_of.get(family, ()) if len(s) == 1)
        return {switches[0] for switches in theirs} - ours

    def own_switches(self) -> list[Switches]:
        """What may choose this unit's own language, for a unit that does not parse without it."""
        if not self._unit.find_switches or self._unit.language == "openmp":
            return []
        ways = ([n for n in names if n not in self._foreign] for names in self.switches.demanded())
        found = [
            *self._switches_of.get(self._unit.language, ()),
            *self._switches_of.get("qualifier", ()),
            *((names[0],) for names in ways if names),
        ]
        return [s for s in dict.fromkeys(found) if self._foreign.isdisjoint(s)]

    def for_hip(self) -> Switches | None:
        """The switch of a CUDA project that has a HIP build of its own, which a port would use."""
        is_open = self._unit.is_hipified and self._unit.find_switches
        found = self._switches_of.get("hip", ()) if is_open and not self._is_chosen_by_user else ()
        return next(iter(found), None)

    def run_time_values(self, unknown: Container[str]) -> list[Switches]:
        """A number for each macro that the program computes. Any serves to read the types."""
        names = [n for n in self._unit.run_time_macros if n not in self.switches.explicit]
        offers = ([name for name in names if name in unknown], names)
        return [tuple(f"{name}=32" for name in some) for some in offers if some]

    def declaring(self, names: Iterable[str]) -> list[Switches]:
        """What would declare some unknown names, where only one switch can: that is no guess."""
        found: list[Switches] = []
        for name in names if self._unit.find_switches else ():
            declares = re.compile(rf"(?:define|struct|class|using|\}}|typedef.*)[\s*]*\b{name}\b")
            ways = {
                self._own_opening(path, number)
                for path, parts in self._skipped.items()
                if parts and name in (scan := self._files.scan(path)).identifiers
                for part in parts
                for number in part
                if declares.search(scan.lines[number - 1])
            } - {None}
            found += filter(None, ways if len(ways) == 1 else ())
        return list(dict.fromkeys(found))
