"""Which flags a file is parsed with: the user's, after those of a database or else of its build."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from msgspec.structs import replace

from devcheck.builds.database import Databases, flags_of
from devcheck.builds.search import BACK_ENDS, BuildFiles, FoundBuild
from devcheck.model.builds import BuiltProgram, Compile, Generated
from devcheck.model.options import CompileFlags, Language
from devcheck.parse.installed import environment_flags
from devcheck.project.config import Settings
from devcheck.project.discovery import Tree
from devcheck.text.file_types import is_source, suffix_of
from devcheck.text.scan import Scan

Words = tuple[str, ...]
NAMES_BACK_END = re.compile(r"^[^=]*(?:CUDA|HIP|ROCM|SYCL)")
"""With such a macro, the user has chosen."""
_MOST_NEIGHBOURS = 8
FOLDER = re.compile(r"-(?:I|isystem|iquote|idirafter)(.+)", re.DOTALL)


@dataclass(eq=False)
class Way:
    """One way in which a file is compiled. With no `compile`, nothing says how it is."""

    compile: Compile | None = None
    found: FoundBuild | None = None
    """The build file that gives it, unless a compile database does."""

    @property
    def is_listed(self) -> bool:
        return bool(self.compile and not self.found)

    @property
    def generated(self) -> Mapping[str, Generated]:
        return self.found.build.generated if self.found else {}

    @cached_property
    def programs(self) -> Sequence[BuiltProgram]:
        return self.found.programs_with(self.compile) if self.found and self.compile else ()


class Flags:
    def __init__(
        self,
        settings: Settings,
        tree: Tree,
        buffers: Mapping[str, bytes],
        scan: Callable[[str], Scan],
    ) -> None:
        self._scan = scan
        self._tree = tree
        self._settings = settings
        self.databases = Databases()
        self.build_files = BuildFiles(buffers, tree.repository)
        self._ways: dict[str, list[Way]] = {}
        self._own: dict[tuple[str, ...], CompileFlags] = {}
        self._offloading: dict[int, bool] = {}

    def own(self, path: str) -> CompileFlags:
        """From the command line and the configuration."""
        options = self._settings.for_path(path)
        words = (
            *(f"-I{folder}" for folder in options.include_dirs),
            *(f"-D{macro}" for macro in options.defines),
            *options.compiler_flags,
            *environment_flags(is_c=path.endswith(".c")),
        )
        if words not in self._own:
            self._own[words] = flags_of(words, os.getcwd()) if words else CompileFlags()
        return self._own[words]

    def uses_system_headers(self, path: str) -> bool:
        return self._settings.for_path(path).system_headers

    def ways(self, path: str) -> list[Way]:
        """At least one. Of a file that is built both for a GPU and without, only the former."""
        if path not in self._ways:
            listed = self.databases.compiles_of(
                path, self._settings.for_path(path).compile_commands
            )
            ways = [Way(one) for one in listed]
            if not ways and is_source(path):
                ways = self.in_build_files(path)
            on_gpu = [way for way in ways if way.compile and way.compile.flags.language]
            if ways[1:] and not on_gpu:
                on_gpu = [way for way in ways if any(map(self._offloads, way.programs))]
            self._ways[path] = on_gpu or ways or [Way()]
        return self._ways[path]

    def in_build_files(self, path: str) -> list[Way]:
        options, shown = self._settings.for_path(path), self._shown(path)
        if any(map(NAMES_BACK_END.search, options.defines)):
            builds = self.build_files.compiling(path)
        else:
            chosen = (options.language,) if options.language else BACK_ENDS
            builds = self.build_files.compiling(path, chosen, shown)
        return [Way(one, found) for found in builds for one in found.compiles_of(path)]

    def for_back_end(self, path: str, way: Way, language: Language) -> Way | None:
        found = way.found and self.build_files.for_back_end(way.found, language)
        return next((Way(one, found) for one in found.compiles_of(path)), None) if found else None

    def generating_in(self, folder: str) -> Way:
        """What finds the generated headers for a source in a folder, if its build has any.

        Its macros and architectures may be those of one target alone, so they are left out.
        """
        sources = islice(filter(is_source, self._tree.listing(folder)), _MOST_NEIGHBOURS)
        for way in (way for path in sources for way in self.ways(path)):
            if way.generated and (one := way.compile):
                kept = without(one.flags, lambda w: not (FOLDER.match(w) or w.startswith("-std=")))
                flags = replace(kept, arch=(), arch_flags={})
                return Way(Compile(one.path, flags, one.location, is_complete=False), way.found)
        return Way()

    def _shown(self, path: str) -> Language | None:
        """The back end that a file's own text belongs to."""
        constructs = self._scan(path).constructs
        if suffix_of(path) in (".cu", ".hip"):
            return "cuda" if suffix_of(path) == ".cu" and not constructs["hip"] else "hip"
        return max(
            (name for name in BACK_ENDS if constructs[name]),
            key=constructs.__getitem__,
            default=None,
        )

    def _offloads(self, program: BuiltProgram) -> bool:
        if id(program) not in self._offloading:
            self._offloading[id(program)] = any(one.flags.language for one in program.compiles)
        return self._offloading[id(program)]


def without(flags: CompileFlags, is_dropped: Callable[[str], object]) -> CompileFlags:
    return changed(flags, lambda words: tuple(word for word in words if not is_dropped(word)))


def changed(flags: CompileFlags, change: Callable[[Words], Words]) -> CompileFlags:
    return replace(
        flags,
        host_flags=change(flags.host_flags),
        device_flags=change(flags.device_flags),
        arch_flags={arch: change(words) for arch, words in flags.arch_flags.items()},
    )


def words_of(flags: CompileFlags) -> list[str]:
    """The flags of both sides, each once."""
    return list(dict.fromkeys((*flags.host_flags, *flags.device_flags)))


def combined(first: CompileFlags, own: CompileFlags) -> CompileFlags:
    """The user's flags after the others, so that they win."""
    return CompileFlags(
        language=own.language or first.language,
        arch=own.arch or first.arch,
        host=own.host or first.host,
        cuda_compiler=own.cuda_compiler or first.cuda_compiler,
        has_clang_host=own.has_clang_host or first.has_clang_host,
        offloads_openmp=own.offloads_openmp or first.offloads_openmp,
        forces_unified_memory=own.forces_unified_memory or first.forces_unified_memory,
        pages_on_demand=own.pages_on_demand if own.arch else first.pages_on_demand,
        host_flags=first.host_flags + own.host_flags,
        device_flags=first.device_flags + own.device_flags,
        arch_flags={
            arch: first.arch_flags.get(arch, first.device_flags)
            + own.arch_flags.get(arch, own.device_flags)
            for arch in first.arch_flags | own.arch_flags
        },
    )
