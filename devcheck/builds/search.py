"""Finds the Makefiles and CMake projects that compile a source, and reads each once.

Only the folders above the source are searched, so the answer does not depend on what a run names.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from devcheck.builds.default_build import DefaultBuild
from devcheck.builds.make.calls import NAMES, Call
from devcheck.builds.reading import Reading
from devcheck.model.builds import BuiltProgram, Compile
from devcheck.model.errors import UnreadableError
from devcheck.model.options import Language
from devcheck.text import disk

BACK_ENDS: tuple[Language, ...] = ("cuda", "hip", "sycl")
_CMAKE = "CMakeLists.txt"
_MOST_CALLS = 8
"""Of `make` in one folder, by other recipes."""
R = TypeVar("R")


class FoundBuild:
    """A build file's default build. It gives nothing once it has proved unreadable."""

    def __init__(
        self, path: str, reading: Reading, call: Call | None, options: Mapping[str, str] = {}
    ) -> None:
        """`call` is how `make` is run, for a Makefile. `options` are CMake's."""
        self.options = options
        self.path = path
        self.reading = reading
        self.problem: str | None = None
        self.build, self.calls = self._guarded(lambda: self._read(call)) or (DefaultBuild(), [])

    def _read(self, call: Call | None) -> tuple[DefaultBuild, list[Call]]:
        # Each reader takes a while to load.
        if call:
            from devcheck.builds.make.run import read_makefile

            return read_makefile(self.reading, call)
        from devcheck.builds.cmake import read_project

        return read_project(self.reading, self.options), []

    def compiles_of(self, path: str) -> Sequence[Compile]:
        return self._guarded(lambda: self.build.compiles_of(path)) or ()

    def programs_with(self, one: Compile) -> Sequence[BuiltProgram]:
        return self._guarded(lambda: self.build.programs_with(one)) or ()

    def _guarded(self, work: Callable[[], R]) -> R | None:
        self.reading.renew()
        try:
            return None if self.problem else work()
        except UnreadableError as error:
            self.problem = str(error)
        except RecursionError:
            self.problem = "its calls, includes or conditions nest too deeply"
        return None


class BuildFiles:
    def __init__(
        self, buffers: Mapping[str, bytes], repository: Callable[[str], str | None]
    ) -> None:
        self._buffers = buffers
        self._repository = repository
        self._found: dict[tuple[str, object], FoundBuild] = {}
        self._for_gpu: dict[tuple[FoundBuild, tuple[Language, ...]], FoundBuild | None] = {}
        self._called: dict[str, list[FoundBuild]] = {}
        self._present: dict[str, bool] = {}

    @property
    def problems(self) -> dict[str, str]:
        """Why each build file that gave nothing could not be read."""
        return {one.path: one.problem for one in self._found.values() if one.problem}

    @property
    def inputs(self) -> set[str]:
        """The files that were read, or sought in vain."""
        return set(self._present).union(*(one.reading.inputs for one in self._found.values()))

    def compiling(
        self, path: str, back_ends: tuple[Language, ...] = (), shown: Language | None = None
    ) -> list[FoundBuild]:
        """The outermost CMake project that does, and the runs of `make` in the nearest folder.

        A project whose defaults build nothing for a GPU is taken with the first of `back_ends`
        that it has an option for. A file that this leaves out may have `shown` switched on.
        """
        folders = self._above(os.path.dirname(path))
        defaults = (one for folder in reversed(folders) for one in self._project(folder))
        projects = (way for one in defaults for way in self._configured(one, back_ends, shown))
        found = next(([one] for one in projects if one.compiles_of(path)), [])
        for folder in folders:
            runs = [one for one in self._runs(folder) if one.compiles_of(path)]
            if runs := runs or [one for one in self._run(Call(folder)) if one.compiles_of(path)]:
                return found + runs
        return found

    def _configured(
        self, default: FoundBuild, back_ends: tuple[Language, ...], shown: Language | None
    ) -> Iterator[FoundBuild]:
        if not default.build.has_gpu_sources() and (found := self._with_option(default, back_ends)):
            yield found
        yield default
        if shown and (found := self._with_option(default, (shown,))):
            yield found

    def for_back_end(self, found: FoundBuild, language: Language) -> FoundBuild | None:
        """A CMake project that an option chose one back end for, with that of another instead."""
        return self._with_option(self._read(os.path.dirname(found.path), _CMAKE, None), (language,))

    def _with_option(
        self, default: FoundBuild, languages: tuple[Language, ...]
    ) -> FoundBuild | None:
        if (key := (default, languages)) not in self._for_gpu:
            options = next(filter(None, map(default.build.option_for, languages)), None)
            folder = os.path.dirname(default.path)
            self._for_gpu[key] = self._read(folder, _CMAKE, None, options) if options else None
        return self._for_gpu[key]

    def sources_near(self, build_file: str) -> Iterable[str]:
        """The sources that a build file gives flags to, or that are compiled below its folder."""
        folder = os.path.dirname(build_file)
        is_main = os.path.basename(build_file) in (_CMAKE, *NAMES)
        for above in self._above(folder):
            projects = (
                way
                for one in self._project(above)
                for way in self._configured(one, BACK_ENDS, None)
            )
            for found in (*projects, *self._runs(above), *self._run(Call(above))):
                for path in found.build.sources() if build_file in found.reading.inputs else ():
                    compiles = found.compiles_of(path)
                    places = (
                        at for one in compiles for at in (one.location, *one.origins.values())
                    )
                    is_below = is_main and path.startswith(os.path.join(folder, ""))
                    if is_below or any(at.path == build_file for at in places):
                        yield path

    def _above(self, folder: str) -> list[str]:
        """The nearest first, up to the top of the repository."""
        folders, top = [folder], self._repository(folder)
        while folders[-1] != top and (parent := os.path.dirname(folders[-1])) != folders[-1]:
            folders.append(parent)
        return folders

    def _has(self, folder: str, name: str) -> bool:
        if (path := os.path.join(folder, name)) not in self._present:
            self._present[path] = path in self._buffers or disk.is_file(path)
        return self._present[path]

    def _project(self, folder: str) -> list[FoundBuild]:
        return [self._read(folder, _CMAKE, None)] if self._has(folder, _CMAKE) else []

    def _run(self, call: Call) -> list[FoundBuild]:
        names = (
            name for name in ([call.file] if call.file else NAMES) if self._has(call.folder, name)
        )
        return [self._read(call.folder, name, call)] if (name := next(names, None)) else []

    def _runs(self, folder: str) -> list[FoundBuild]:
        """The runs of `make` in a folder: as recipes above start it, or else as a user does."""
        if folder not in self._called:
            outer = [run for above in self._above(folder)[:0:-1] for run in self._runs(above)]
            runs = self._started(folder, outer)
            if not any(run.build.sources() or run.calls for run in runs):
                runs = self._run(Call(folder))
            self._called[folder] = list(dict.fromkeys(runs + self._started(folder, runs)))
        return self._called[folder]

    def _started(self, folder: str, by: list[FoundBuild]) -> list[FoundBuild]:
        calls = dict.fromkeys(call for run in by for call in run.calls if call.folder == folder)
        return [run for call in list(calls)[:_MOST_CALLS] for run in self._run(call)]

    def _read(
        self, folder: str, name: str, call: Call | None, options: Mapping[str, str] = {}
    ) -> FoundBuild:
        if (key := (folder, call or tuple(options.items()))) not in self._found:
            reading = Reading(folder, self._repository(folder), self._buffers)
            self._found[key] = FoundBuild(os.path.join(folder, name), reading, call, options)
        return self._found[key]
