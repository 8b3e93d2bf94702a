"""Which sources each target has, which targets make a program, and in which configurations.

Where GPU sources are built only under an undecided condition, such as `if(CUDA_FOUND)`, their whole
program is taken as it is when that holds.
"""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from devcheck.builds.cmake.expressions import Expressions, split_outside
from devcheck.builds.cmake.state import Owner, State, Target
from devcheck.builds.cmake.targets import LEGACY
from devcheck.builds.cmake.values import Assumptions, absolute, is_known, items, truth_of
from devcheck.text.file_types import is_source, suffix_of

GPU_LANGUAGES = ("CUDA", "HIP")
Needs = frozenset[tuple[str, bool]]
"""What must be assumed for a source or a link to be there."""

_MOST_CONFIGURATIONS = 4
_SUFFIXES = {".c": "C", ".cu": "CUDA", ".hip": "HIP"}
_OBJECTS = re.compile(r"\$<TARGET_OBJECTS:(.+)>")
_NO_PROPERTIES = Owner()


class Source(NamedTuple):
    target: Target
    path: str
    """One that is unknown keeps its mark."""
    needs: Needs
    language: str

    @property
    def properties(self) -> Owner:
        return self.target.folder.sources.get(self.path, _NO_PROPERTIES)


class Graph:
    def __init__(self, state: State) -> None:
        self._state = state
        self._links: dict[Target, list[tuple[Target, Needs]]] = {}
        self._users: dict[Target, list[Target]] = {}
        self._members: dict[Target, dict[Target, Needs]] = {}
        self._configurations: dict[Target, list[Needs]] = {}
        self.sources: dict[Target, list[Source]] = {}
        for target in state.targets.values():
            self._add(target)
        self._kinds = {
            target: list(dict.fromkeys((one.language, one.needs) for one in sources))
            for target, sources in self.sources.items()
        }

    def _add(self, target: Target) -> None:
        files = [(target, *entry) for entry in self._entries(target, "SOURCES", {})]
        names = [*self._entries(target, "LINK_LIBRARIES", {}), *(file[1:] for file in files)]
        names += self._entries(target, "INTERFACE_LINK_LIBRARIES", {})
        links = self._links[target] = []
        for name, needed in names:
            if linked := self._state.target(name):
                links.append((linked, frozenset(needed.items())))
                self._users.setdefault(linked, []).append(target)
                files += (
                    (linked, *one) for one in self._entries(linked, "INTERFACE_SOURCES", needed)
                )
        sources = self.sources[target] = []
        for owner, name, needed in files:
            path = os.path.normpath(absolute(owner.folder.source, name))
            if is_source(path) or not is_known(path):
                source = Source(target, path, frozenset(needed.items()), "")
                if language := self._language(source):
                    sources.append(source._replace(language=language))

    def _entries(
        self, target: Target, name: str, assumptions: Assumptions
    ) -> Iterator[tuple[str, Assumptions]]:
        choices, expressions = self._state.choices, Expressions(self._state, target)
        text = target.properties.get(name) or ""
        for entry, needed in choices.alternatives(text, assumptions, split_outside):
            objects = _OBJECTS.fullmatch(entry)
            value = objects[1] if objects else expressions.evaluate(entry)
            yield from choices.alternatives(value, needed, items)

    def _language(self, source: Source) -> str | None:
        """Null if it is not compiled."""
        state, owner = self._state, source.properties
        state.assumptions = dict(source.needs)
        language = state.property_of(owner, "LANGUAGE") or _SUFFIXES.get(
            suffix_of(source.path), "CXX"
        )
        if state.property_of(owner, "HIP_SOURCE_PROPERTY_FORMAT"):
            language = state.property_of(source.target, LEGACY) or language
        is_compiled = (
            truth_of(state.property_of(owner, "HEADER_FILE_ONLY") or "") is False
            and state.property_of(source.target, "TYPE") != "INTERFACE_LIBRARY"
        )
        state.assumptions = {}
        return language if is_compiled and language in ("C", "CXX", *GPU_LANGUAGES) else None

    def roots(self, target: Target) -> list[Target]:
        """The executables, and the libraries that nothing links, of which a target is a part."""
        found, seen = [target], {target}
        for one in found:
            self._state.reading.step()
            found += dict.fromkeys(user for user in self._users.get(one, ()) if user not in seen)
            seen.update(self._users.get(one, ()))
        tops = (
            t for t in found if t not in self._users or t.properties.get("TYPE") == "EXECUTABLE"
        )
        return list(tops) or [target]  # Libraries may link one another in a ring.

    def members(self, root: Target) -> dict[Target, Needs]:
        """A target and all that it links."""
        if root not in self._members:
            found: dict[Target, Needs] = {root: frozenset()}
            pending = [root]
            for target in pending:
                self._state.reading.step()
                for linked, needs in self._links[target]:
                    if linked not in found or needs | found[target] < found[linked]:
                        found[linked] = needs | found[target]
                        pending.append(linked)
            self._members[root] = found
        return self._members[root]

    def configurations(self, root: Target) -> list[Needs]:
        """As few as build each GPU source of a program; with none, what all its sources need."""
        if root not in self._configurations:
            members = self.members(root).items()
            kinds = [(kind[0], kind[1] | needs) for t, needs in members for kind in self._kinds[t]]
            found: list[tuple[str, Needs]] = []
            for language, needs in dict.fromkeys(k for k in kinds if k[0] in GPU_LANGUAGES):
                fitting = (
                    n for n, one in enumerate(found) if one[0] == language and agree(one[1], needs)
                )
                if (place := next(fitting, None)) is not None:
                    found[place] = (language, found[place][1] | needs)
                elif len(found) < _MOST_CONFIGURATIONS:
                    found.append((language, needs))
            if kinds and not found:
                found = [("", frozenset.intersection(*(needs for _, needs in kinds)))]
            self._configurations[root] = list(dict.fromkeys(needs for _, needs in found))
        return self._configurations[root]


def agree(first: Needs, second: Needs) -> bool:
    return not any((condition, not truth) in first for condition, truth in second)
