"""Finds the Makefiles and CMake projects that compile a source, and reads each once.

Only the folders above the source are searched, so the answer does not depend on what a run names.
"""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from devcheck.builds.make.calls import NAMES, Call
from devcheck.builds.reading import Reading
from devcheck.model.builds import BuiltProgram, Compile, DefaultBuild
from devcheck.model.errors import UnreadableError

_CMAKE = "CMakeLists.txt"
_MOST_CALLS = 8
"""Of `make` in one folder, by other recipes."""
R = TypeVar("R")


@dataclass(eq=False)
class FoundBuild:
    build: DefaultBuild
    calls: list[Call] = field(default_factory=list)

    @cached_property
    def compiles(self) -> dict[str, list[Compile]]:
        found: dict[str, list[Compile]] = {}
        for one in self.build.compiles:
            found.setdefault(one.path, []).append(one)
        return found

    @cached_property
    def programs(self) -> dict[int, list[BuiltProgram]]:
        """By the identity of each of their compiles."""
        found: dict[int, list[BuiltProgram]] = {}
        for program in self.build.programs:
            for one in program.compiles:
                found.setdefault(id(one), []).append(program)
        return found


class BuildFiles:
    def __init__(
        self, buffers: Mapping[str, bytes], repository: Callable[[str], str | None]
    ) -> None:
        self._buffers = buffers
        self._repository = repository
        self._projects: dict[str, FoundBuild] = {}
        self._calls: dict[Call, FoundBuild] = {}
        self._called: dict[str, list[FoundBuild]] = {}
        self._present: dict[str, bool] = {}
        self.problems: dict[str, str] = {}
        """Why each build file that gave nothing could not be read."""
        self.inputs: set[str] = set()
        """The files that were read, or sought in vain."""

    def compiling(self, path: str) -> list[FoundBuild]:
        """At most one CMake project, and the runs of `make` in one folder."""
        folders = self._above(os.path.dirname(path))
        projects = (self._project(f) for f in reversed(folders) if self._has(f, _CMAKE))
        found = [*next(([one] for one in projects if path in one.compiles), [])]
        for folder in folders:
            runs = [one for one in self._runs(folder) if path in one.compiles]
            if not runs and path in (plain := self._plain_run(folder)).compiles:
                runs = [plain]
            if runs:
                return found + runs
        return found

    def sources_near(self, build_file: str) -> list[str]:
        """The sources that a build file gives flags to, or that are compiled below its folder."""
        folder = os.path.dirname(build_file)
        builds = []
        for above in self._above(folder):
            builds += [self._project(above)] if self._has(above, _CMAKE) else []
            builds += (*self._runs(above), self._plain_run(above))
        is_main = os.path.basename(build_file) in (_CMAKE, *NAMES)
        return [
            one.path
            for found in builds
            for one in found.build.compiles
            if any(at.path == build_file for at in (one.location, *one.origins.values()))
            or (is_main and one.path.startswith(os.path.join(folder, "")))
        ]

    def _above(self, folder: str) -> list[str]:
        """The nearest first, up to the top of the repository."""
        folders, top = [folder], self._repository(folder)
        while folders[-1] != top and (parent := os.path.dirname(folders[-1])) != folders[-1]:
            folders.append(parent)
        return folders

    def _has(self, folder: str, name: str) -> bool:
        if (path := os.path.join(folder, name)) not in self._present:
            self.inputs.add(path)
            self._present[path] = path in self._buffers or os.path.isfile(path)
        return self._present[path]

    def _project(self, folder: str) -> FoundBuild:
        if folder not in self._projects:
            from devcheck.builds.cmake import read_project

            build = self._read(folder, _CMAKE, read_project)
            self._projects[folder] = FoundBuild(build or DefaultBuild())
        return self._projects[folder]

    def _plain_run(self, folder: str) -> FoundBuild:
        return self._run(Call(folder))

    def _runs(self, folder: str) -> list[FoundBuild]:
        """The runs of `make` in a folder: as recipes above start it, or else as a user does."""
        if folder not in self._called:
            outer = (run for above in self._above(folder)[1:] for run in self._runs(above))
            calls = dict.fromkeys(self._calls_into(folder, outer))
            runs = [self._run(call) for call in list(calls)[:_MOST_CALLS]]
            if not any(run.build.compiles or run.calls for run in runs):
                runs = [self._plain_run(folder)]
            again = dict.fromkeys(self._calls_into(folder, iter(runs)))
            runs += (self._run(call) for call in list(again)[:_MOST_CALLS])
            self._called[folder] = list(dict.fromkeys(runs))
        return self._called[folder]

    def _calls_into(self, folder: str, runs: Iterator[FoundBuild]) -> Iterator[Call]:
        return (call for run in runs for call in run.calls if call.folder == folder)

    def _run(self, call: Call) -> FoundBuild:
        if call not in self._calls:
            self._calls[call] = FoundBuild(DefaultBuild())
            if name := call.file or next((n for n in NAMES if self._has(call.folder, n)), None):
                from devcheck.builds.make.run import read_makefile  # It loads tree-sitter.

                if read := self._read(call.folder, name, lambda r: read_makefile(r, call)):
                    self._calls[call] = FoundBuild(*read)
        return self._calls[call]

    def _read(self, folder: str, name: str, read: Callable[[Reading], R]) -> R | None:
        reading = Reading(folder, self._repository(folder), self._buffers)
        try:
            return read(reading)
        except UnreadableError as error:
            reason = str(error)
        except RecursionError:
            reason = "its calls, includes or conditions nest too deeply"
        finally:
            self.inputs |= reading.inputs
        self.problems[os.path.join(folder, name)] = reason
        return None
