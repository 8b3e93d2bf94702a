"""From a configured project to its compiles and programs.

Where GPU sources are built only under an undecided condition, such as `if(CUDA_FOUND)`, their whole
program is worked out as it is when that holds.
"""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from devcheck.builds.cmake.command_lines import CommandLine
from devcheck.builds.cmake.expressions import Expressions, split_outside
from devcheck.builds.cmake.state import Owner, State, Target
from devcheck.builds.cmake.targets import LEGACY
from devcheck.builds.cmake.values import Assumptions, absolute, is_known, items, truth_of
from devcheck.model.builds import BuiltProgram, Compile, DefaultBuild
from devcheck.text.file_types import is_source, suffix_of

_MOST_CONFIGURATIONS = 4
_SUFFIXES = {".c": "C", ".cu": "CUDA", ".hip": "HIP"}
_OBJECTS = re.compile(r"\$<TARGET_OBJECTS:(.+)>")
_NO_PROPERTIES = Owner()


class _Source(NamedTuple):
    target: Target
    path: str
    assumptions: Assumptions


def generate(state: State) -> DefaultBuild:
    return _Generator(state).run()


class _Generator:
    def __init__(self, state: State) -> None:
        self._state = state
        self._flags: dict[object, Compile] = {}
        self._compiles: dict[tuple[int, str], Compile] = {}
        self._linked: set[Target] = set()

    def run(self) -> DefaultBuild:
        state = self._state
        sources = {target: self._program(target) for target in state.targets.values()}
        programs = [
            program
            for target, found in sources.items()
            if target not in self._linked or target.properties.get("TYPE") == "EXECUTABLE"
            for assumptions in self._configurations(found)
            if (program := self._built(target, found, assumptions)).compiles
        ]
        # Libraries that link one another in a ring are no program's.
        built = {path for _, path in self._compiles}
        for source in (one for found in sources.values() for one in found):
            if source.path not in built:
                self._compile(source, source.assumptions)
        return DefaultBuild(tuple(self._compiles.values()), tuple(programs), state.generated)

    def _entries(
        self, target: Target, name: str, assumptions: Assumptions
    ) -> Iterator[tuple[str, Assumptions]]:
        choices, expressions = self._state.choices, Expressions(self._state, target)
        text = target.properties.get(name) or ""
        for entry, needed in choices.alternatives(text, assumptions, split_outside):
            objects = _OBJECTS.fullmatch(entry)
            value = objects[1] if objects else expressions.evaluate(entry)
            yield from choices.alternatives(value, needed, items)

    def _program(self, root: Target) -> list[_Source]:
        """The sources of a target and of all that it links. An unknown one keeps its mark."""
        found, seen = [], {root}
        pending: list[tuple[Target, Assumptions]] = [(root, {})]
        for target, assumptions in pending:
            links = [*self._entries(target, "LINK_LIBRARIES", assumptions)]
            links += self._entries(target, "INTERFACE_LINK_LIBRARIES", assumptions)
            for name, needed in self._entries(target, "SOURCES", assumptions):
                links.append((name, needed))
                found.append(_Source(target, _path(target, name), needed))
            for name, needed in links:
                if not (linked := self._state.target(name)):
                    continue
                given = self._entries(linked, "INTERFACE_SOURCES", needed)
                found += (_Source(target, _path(linked, one), more) for one, more in given)
                if linked not in seen:
                    seen.add(linked)
                    self._linked.add(linked)
                    pending.append((linked, needed))
        return [source for source in found if is_source(source.path) or not is_known(source.path)]

    def _configurations(self, sources: list[_Source]) -> list[Assumptions]:
        """As few sets of assumptions as build each GPU source, or else each source."""
        by_language = [(self._language(source), source.assumptions) for source in sources]
        on_gpu = [pair for pair in by_language if pair[0] in ("CUDA", "HIP")]
        if not on_gpu and by_language:
            shared = set.intersection(*(set(needed.items()) for _, needed in by_language))
            return [dict(sorted(shared))]
        found: list[tuple[str, dict[str, bool]]] = []
        for language, needed in on_gpu:
            fitting = (one for its, one in found if its == language and _agree(one, needed))
            if (one := next(fitting, None)) is not None:
                one.update(needed)
            elif len(found) < _MOST_CONFIGURATIONS:
                found.append((language, dict(needed)))
        return list({frozenset(one.items()): one for _, one in found}.values())

    def _built(self, root: Target, sources: list[_Source], assumed: Assumptions) -> BuiltProgram:
        possible = [source for source in sources if _agree(assumed, source.assumptions)]
        certain, is_complete = {}, not self._state.is_open
        for source in possible:
            is_certain = source.assumptions.items() <= assumed.items()
            is_complete &= is_certain and is_known(source.path)
            # A source for another GPU has its own configuration.
            if is_certain or self._language(source) not in ("CUDA", "HIP"):
                found = self._compile(source, {**assumed, **source.assumptions})
                if found and is_certain:
                    certain[id(found)] = found
        return BuiltProgram(root.name, root.location, tuple(certain.values()), is_complete)

    def _language(self, source: _Source) -> str:
        state = self._state
        state.assumptions = source.assumptions
        owner = source.target.folder.sources.get(source.path, _NO_PROPERTIES)
        if truth_of(state.property_of(owner, "HEADER_FILE_ONLY") or "") is not False:
            return ""
        if state.property_of(owner, "HIP_SOURCE_PROPERTY_FORMAT"):
            return state.property_of(source.target, LEGACY) or "CXX"
        by_suffix = _SUFFIXES.get(suffix_of(source.path), "CXX")
        return state.property_of(owner, "LANGUAGE") or by_suffix

    def _compile(self, source: _Source, assumptions: Assumptions) -> Compile | None:
        state, target = self._state, source.target
        language = self._language(source._replace(assumptions=assumptions))
        if language not in ("C", "CXX", "CUDA", "HIP") or not is_known(source.path):
            return None
        if state.property_of(target, "TYPE") == "INTERFACE_LIBRARY":
            return None
        owner = target.folder.sources.get(source.path, _NO_PROPERTIES)
        key = (target, language, owner, frozenset(assumptions.items()))
        if key not in self._flags:
            self._flags[key] = CommandLine(state, target, language).compile(owner)
        shared = self._flags[key]
        state.reading.step()
        if (id(shared), source.path) not in self._compiles:
            self._compiles[id(shared), source.path] = replace(shared, path=source.path)
        return self._compiles[id(shared), source.path]


def _path(target: Target, name: str) -> str:
    return os.path.normpath(absolute(target.folder.source, name))


def _agree(first: Assumptions, second: Assumptions) -> bool:
    return all(first.get(condition, truth) == truth for condition, truth in second.items())
