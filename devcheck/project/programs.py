"""Which files make one program with a unit.

A name resolves to the nearest definition, and two `main`s are never one program. Every answer
depends on the tree alone, and not on which files a run was asked to check.
"""

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from pathlib import PurePath

from devcheck.model.links import Question
from devcheck.model.units import Unit
from devcheck.project.discovery import is_below
from devcheck.project.plan import Plan
from devcheck.text.encoding import encode
from devcheck.text.file_types import is_code, is_opencl, is_script, is_source, suffix_of
from devcheck.text.outline import Definition, definitions
from devcheck.text.scan import Scan

MOST_SHARERS = 12
"""A member that more units may assign is not followed between units."""
_LEVELS_UP = 2
_NAMES_WORTH_AN_INDEX = 50
"""To list a file's words takes as long as to search it for so many."""
_LONGEST_CHAIN = 3
_MAIN = re.compile(rb"\b(?:int|void)\s+main\s*\(")
_QUOTED = re.compile(rb"""["']([^"'<\s]+)(?=["'<])""")


class Programs:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._homes: dict[str, str | None] = {}
        self._near: dict[object, list[str]] = {}
        self._sources: dict[str, list[str]] = {}
        self._owners: dict[str, dict[str, list[str]]] = {}
        self._mains: dict[str, bool] = {}
        self._callers: dict[tuple[str, Callable[[str], bool], int], set[str]] = {}
        self._quoted: dict[str, frozenset[bytes]] = {}
        self._candidates = cache(self._find_candidates)
        self._built_folders = cache(lambda found: set(map(os.path.dirname, found.build.sources())))
        self._by_home = cache(self._places_by_home)
        self._sources_by_include = cache(self._index_sources)
        self._names_sought: set[str] = set()
        self._answers: dict[Question, tuple[Unit, ...] | None] = {}

    def forget(self, path: str, before: Scan) -> None:
        """After an edit that leaves the plan as it is. A unit never asks about its own files."""
        after = self._plan.scan(path)
        is_same = is_source(path) and _seen_by_others(before) == _seen_by_others(after)
        self._answers = {
            q: units
            for q, units in self._answers.items()
            if q.unit == path or (is_same and q.kind != "mentions")
        }
        self._owners.pop(path, None)
        self._quoted.pop(path, None)
        # Of a file that is a goal itself, only the names that it exports matter.
        self._callers = {key: v for key, v in self._callers.items() if is_same and key[1](path)}
        if self._mains.pop(path, None) not in (None, self._has_main(path)):
            for known in (self._answers, self._homes, self._near, self._sources):
                known.clear()
            for index in (self._candidates, self._by_home, self._sources_by_include):
                index.cache_clear()

    def answer(self, question: Question) -> tuple[Unit, ...] | None:
        if question not in self._answers:
            self._answers[question] = self._find(question)
        return self._answers[question]

    def _find(self, question: Question) -> tuple[Unit, ...] | None:
        is_member = question.kind == "mentions"
        files = self._mentioning(question) if is_member else self._defining(question)
        found: dict[str, Unit] = {}
        for path in (one for file in files for one in self._compiling(file, question.unit)):
            if self._is_left_out(path, question.unit):
                if is_member:
                    return None  # Some other option may build it too.
            elif path not in found and (unit := self._plan.linked_unit(path)):
                found[path] = unit
            if len(found) > MOST_SHARERS:
                return None
        return tuple(found[path] for path in sorted(found))

    def _is_left_out(self, path: str, asker: str) -> bool:
        """It lies in another folder of the asker's CMake project, which does not build that."""
        builds = [way.found for way in self._plan.flags.ways(asker)]
        folder = os.path.dirname(path)
        return not is_below(asker, folder) and all(
            one
            and one.path.endswith("CMakeLists.txt")
            and is_below(path, os.path.dirname(one.path))
            and folder not in self._built_folders(one)
            for one in builds
        )

    def beside(self, units: tuple[Unit, ...] | None, asker: Unit) -> tuple[Unit, ...] | None:
        """An answer's units, with the flags that they have in the asker's program."""
        return units and tuple(self._plan.beside(unit, asker) for unit in units)

    def takes_part(self, path: str) -> bool:
        """Whether a source with no offload construct fetches kernels, or calls GPU code somehow."""
        fetches = any(map(self._fetches, self._plan.closure(path).depths))
        return fetches or self._leads_to(path, self._offloads, _LONGEST_CHAIN)

    def _leads_to(self, path: str, is_goal: Callable[[str], bool], steps: int) -> bool:
        """It calls a function of a file that is a goal."""
        if (key := (os.path.dirname(path), is_goal, steps)) not in self._callers:
            near = self._neighbours(key[0])
            others = [one for one in near if is_source(one) and not is_goal(one)]
            self._callers[key] = set(self._calling(list(filter(is_goal, near)), others, steps))
        return path in self._callers[key]

    def _fetches(self, path: str) -> bool:
        return self._plan.scan(path).names_kernels

    def _loads_modules(self, path: str) -> bool:
        return self._plan.scan(path).names_modules

    def device_callers(self, path: str, among: Iterable[str]) -> list[Unit]:
        """The units whose device code may reach a function of a file."""
        candidates = set(among)
        found = self._calling([path], self._neighbours(os.path.dirname(path))) if candidates else ()
        units = (unit for one in found if one in candidates for unit in self._compiling(one, path))
        return [unit for one in sorted(set(units)) for unit in self._plan.units_of(one)]

    def naming(self, path: str, names: Iterable[str]) -> list[Unit]:
        """The nearest units of a file's program whose code has one of some names."""
        scan, wanted = self._plan.scan, frozenset(names)
        near = self._neighbours(os.path.dirname(path)) if wanted else ()
        own = self._plan.closure(path).depths
        namespaces: dict[str, set[str]] = {}
        for one in definitions(scan(path)):
            namespaces.setdefault(one.word, set()).add(one.namespace)

        def sees(source: str, name: str) -> bool:
            files, scopes = self._plan.closure(source).depths, namespaces.get(name, {""})
            return "" in scopes or any(scopes & scan(file).words for file in files)

        sources = {
            source
            for file in near
            if file not in own and wanted & scan(file).words
            if (needed := self._needs(file, wanted))
            for source in self._compiling(file, path)
            if any(sees(source, name) for name in needed)
        }
        nearest = sorted(sources, key=lambda p: (-len(os.path.commonpath([p, path])), p))
        return [unit for p in nearest[:MOST_SHARERS] for unit in self._plan.linked_units(p)]

    def _needs(self, path: str, names: frozenset[str]) -> frozenset[str]:
        """Those of some names that it has, less its own functions."""
        scan = self._plan.scan(path)
        return names & scan.identifiers - {one.name for one in definitions(scan) if not one.owner}

    def quoting(self, path: str, names: Iterable[str]) -> Iterator[str]:
        """The sources and scripts near a file that may fetch a kernel by one of some names."""
        folder, wanted = os.path.dirname(path), set(map(encode, names))
        fetches = self._fetches if is_opencl(path) else self._loads_modules
        for other in (*self._neighbours(folder), *self.near(folder, is_script)):
            if other != path and wanted & self._quoted_in(other):
                sources = [other] if is_script(other) else self._sources_of(other)
                # A name is quoted where it is fetched, or in a call of a function that fetches it.
                yield from (
                    p
                    for p in sources
                    if is_script(p)
                    or any(map(fetches, self._plan.closure(p).depths))
                    or self._leads_to(p, fetches, 1)
                )

    def _quoted_in(self, path: str) -> frozenset[bytes]:
        if path not in self._quoted:
            self._quoted[path] = frozenset(_QUOTED.findall(self._plan.scan(path).data))
        return self._quoted[path]

    def chosen(self, units: Collection[Unit], asker: Unit) -> list[Unit]:
        """Of several that may define a name, those that the build links, if it links any."""
        ways = self._plan.variants.named(asker.path, asker.variant).ways
        linked = {one.path for way in ways for program in way.programs for one in program.compiles}
        return [unit for unit in units if unit.path in linked] or list(units)

    def offloading_neighbours(self, path: str, *constructs: str) -> Iterator[str]:
        for other in self._neighbours(os.path.dirname(path)):
            if other not in self._plan.listed and (found := self._plan.scan(other).constructs):
                if not constructs or any(found[name] for name in constructs):
                    yield other

    def _offloads(self, path: str) -> bool:
        scan = self._plan.scan(path)
        return suffix_of(path) in (".cu", ".hip") or bool(scan.constructs) or scan.names_kernels

    def _calling(
        self, callees: list[str], candidates: list[str], steps: int = _LONGEST_CHAIN
    ) -> Iterator[str]:
        """The files that call a function of some files, or a function that does."""
        scan = self._plan.scan
        wanted = [one for path in callees if candidates for one in definitions(scan(path))]
        left = [path for path in candidates if path not in callees]
        for _ in range(steps):
            exported = {one.word: one for one in wanted if one.is_exported and one.name != "main"}
            wanted = []
            for path in list(left) if exported else ():
                if not (words := scan(path).words & exported.keys()):
                    continue
                own = definitions(scan(path))
                names = {
                    n
                    for n in words & scan(path).identifiers
                    if self._may_call(path, exported[n], own)
                }
                if names:
                    left.remove(path)
                    wanted += _leading_to(names, own)
                    yield path

    def _may_call(self, path: str, callee: Definition, own: list[Definition]) -> bool:
        if any((one.name, one.owner) == callee[:2] for one in own):
            return False
        files = self._plan.closure(path).depths if callee.owner else ()
        return not callee.owner or any(
            callee.owner in self._plan.scan(file).words for file in files
        )

    def _defining(self, question: Question) -> list[str]:
        *scopes, name = question.name.split("::")
        owners = ("", *scopes[-1:])
        near = self._candidates(question.unit, question.declared_in)
        self._names_sought.add(name)
        if len(self._names_sought) > _NAMES_WORTH_AN_INDEX and name.isidentifier():
            near = [path for path in near if name in self._plan.scan(path).words]
        found = [path for path in near if self._defines(path, name, owners)]
        nearest = max((len(os.path.commonpath([question.unit, path])) for path in found), default=0)
        return [path for path in found if len(os.path.commonpath([question.unit, path])) == nearest]

    def _defines(self, path: str, name: str, owners: tuple[str, ...]) -> bool:
        if name not in (known := self._owners.setdefault(path, {})):
            scan = self._plan.scan(path)
            found = definitions(scan) if name.encode(errors="replace") in scan.data else ()
            known[name] = [one.owner for one in found if one.name == name and one.is_exported]
        return any(owner in owners for owner in known[name])

    def _mentioning(self, question: Question) -> Iterator[str]:
        plan, header, names = self._plan, question.declared_in, set(question.name.split("::"))
        # The class's own inline functions may assign the member, in any unit that calls them.
        is_named_by_all = bool(header) and (
            "" in names
            or len(re.findall(rf"\b{question.name.rpartition('::')[2]}\b", plan.scan(header).code))
            > 1
        )
        for path in filter(is_source, self._candidates(question.unit, header)):
            files = plan.closure(path).depths
            if not header or header in files:
                if is_named_by_all or any(names & plan.scan(f).words for f in files if f != header):
                    yield path

    def _find_candidates(self, unit: str, header: str) -> list[str]:
        plan = self._plan
        found = dict.fromkeys(self._neighbours(os.path.dirname(unit)))
        if header and header not in found and is_below(header, plan.root_of(unit)):
            # A header from another program's folder brings along the sources there that include it.
            beside = self._neighbours(os.path.dirname(header))
            found |= {
                p: None
                for p in beside
                if not self._has_main(p) and header in plan.closure(p).depths
            }
        own = plan.closure(unit).depths
        return [path for path in found if path not in own]

    def _compiling(self, path: str, asker: str) -> list[str]:
        """The sources through which a file is compiled into the asker's program."""
        has_main = self._has_main(asker)
        sources = self._sources_of(path)
        return [one for one in sources if one != asker and not (has_main and self._has_main(one))]

    def _sources_of(self, path: str) -> list[str]:
        if path in self._sources:
            return self._sources[path]
        by_name = self._sources_by_include(os.path.dirname(path))
        # A source is included directly, if at all.
        near = by_name.get(os.path.basename(path) if is_source(path) else "", ())
        includers = [p for p in near if p != path and path in self._plan.closure(p).depths]
        self._sources[path] = self._plan.outermost(includers) or [path] * is_source(path)
        return self._sources[path]

    def _index_sources(self, folder: str) -> dict[str, list[str]]:
        """The sources near by under each name that they include, and all under the empty one."""
        found: dict[str, list[str]] = {}
        for path in filter(is_source, self._neighbours(folder)):
            for name in {"", *(os.path.basename(i.name) for i in self._plan.scan(path).includes)}:
                found.setdefault(name, []).append(path)
        return found

    def _has_main(self, path: str) -> bool:
        if path not in self._mains:
            data = self._plan.scan(path).data
            self._mains[path] = b"main" in data and bool(_MAIN.search(data))
        return self._mains[path]

    def _home(self, folder: str, root: str) -> str | None:
        """The nearest folder around that has a `main`."""
        if folder not in self._homes:
            if any(
                is_source(path) and self._has_main(path) for path in self._plan.tree.listing(folder)
            ):
                self._homes[folder] = folder
            else:
                self._homes[folder] = (
                    self._home(os.path.dirname(folder), root) if is_below(folder, root) else None
                )
        return self._homes[folder]

    def _neighbours(self, folder: str) -> list[str]:
        return self.near(folder, is_code)

    def near(self, folder: str, is_wanted: Callable[[str], bool]) -> list[str]:
        """The files in a folder's program, and those near by that belong to no other program."""
        if (key := (folder, is_wanted)) not in self._near:
            plan = self._plan
            root = plan.root_of(os.path.join(folder, "file"))
            top = home = self._home(folder, root)
            top = top or folder
            for _ in range(_LEVELS_UP):
                top = os.path.dirname(top) if is_below(top, root) else top
            self._near[key] = files = plan.files_below(top, is_wanted)
            if home:
                places = self._by_home(top, root, is_wanted)
                homes = (None, home, *map(str, PurePath(home).parents))
                self._near[key] = [
                    files[n] for n in sorted(n for h in homes for n in places.get(h, ()))
                ]
        return self._near[key]

    def _places_by_home(
        self, top: str, root: str, is_wanted: Callable[[str], bool]
    ) -> dict[str | None, list[int]]:
        found: dict[str | None, list[int]] = {}
        for number, path in enumerate(self._plan.files_below(top, is_wanted)):
            found.setdefault(self._home(os.path.dirname(path), root), []).append(number)
        return found


def _seen_by_others(scan: Scan) -> object:
    exported = [(one.name, one.owner) for one in definitions(scan) if one.is_exported]
    return exported, scan.names_kernels


def _leading_to(names: set[str], own: list[Definition]) -> list[Definition]:
    """A file's functions that call one of some names, themselves or through others of the file."""
    bodies = {one: one.names for one in own}
    found: list[Definition] = []
    while fresh := [one for one, used in bodies.items() if used & names]:
        names = {one.name for one in fresh}
        found += fresh
        bodies = {one: used for one, used in bodies.items() if one not in fresh}
    return found
