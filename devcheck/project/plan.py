"""Turns paths into units: which files to parse, as which language, with which flags."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace as replace_variant

from msgspec.structs import replace

from devcheck.builds.database import flags_of
from devcheck.model.builds import BuiltProgram, Compile
from devcheck.model.errors import UnreadableError
from devcheck.model.options import CompileFlags, Language, Options
from devcheck.model.targets import choose_targets, find_devices, pages_on_demand
from devcheck.model.units import Unit
from devcheck.project.allocators import replaces_new
from devcheck.project.config import Settings
from devcheck.project.discovery import Tree, is_below
from devcheck.project.flags import Flags, combined, words_of
from devcheck.project.includes import Closure, Includes
from devcheck.project.languages import as_built, as_stated, detect, is_hip
from devcheck.project.variants import Variant, Variants
from devcheck.project.vendored import Vendored
from devcheck.text import disk
from devcheck.text.file_types import (
    build_language,
    is_build_file,
    is_code,
    is_opencl,
    is_script,
    is_source,
)
from devcheck.text.files import read_file, read_source
from devcheck.text.other_languages import is_other_source
from devcheck.text.scan import Scan

_BACK_ENDS: tuple[Language, ...] = ("cuda", "hip", "sycl", "openmp")


class Plan:
    def __init__(
        self, paths: Sequence[str], settings: Settings, buffers: Mapping[str, bytes]
    ) -> None:
        self._settings = settings
        self._buffers = dict(buffers)
        self.tree = Tree()
        self._includes = Includes(self.tree, self._buffers)
        self.flags = Flags(settings, self.tree, self._buffers, self._includes.scan)
        self.variants = Variants(self.flags, self._includes, self.root_of)
        self._closures: dict[str, Closure] = {}
        self._units: dict[Variant, list[Unit]] = {}
        self._code: dict[object, list[str]] = {}
        self._has_own_new: dict[str, bool] = {}
        self._has_hip: dict[str, bool] = {}
        self.databases = self.flags.databases
        self.select(paths)

    def edit(self, path: str, buffer: bytes | None) -> bool:
        """Takes a file's new buffer, or with null its content on the disk. False if it cannot."""
        if not disk.is_file(path) and (buffer is None or path not in self._buffers):
            return False
        before = self.scan(path)
        self._buffers.pop(path, None)
        self._buffers.update({} if buffer is None else {path: buffer})
        self._includes.forget(path)
        after = self.scan(path)
        if is_code(path) or is_opencl(path) or is_script(path):
            return _planned_from(before) == _planned_from(after)
        return before.data == after.data

    def select(self, paths: Sequence[str]) -> None:
        """Chooses what to check. All that is known of the project stays."""
        settings = self._settings
        self._folders = [path for path in paths if disk.is_folder(path)]
        self.named = {path for path in paths if path not in self._folders}
        self.failures: dict[str, str] = {}
        found = [path for path in paths if path in self.named and not settings.excludes(path)]
        self.vendored: dict[str, str] = {}
        """The folder of each file that is a copy of another project's, and was not asked for."""
        copies = Vendored(self.tree)
        for folder in self._folders:
            for path in filter(_may_matter, self.tree.files(folder, settings.excludes)):
                if copy := copies.folder_of(path, folder):
                    self.vendored[path] = copy
                else:
                    found.append(path)
        for folder, reason in self.tree.unreadable.items():
            if any(folder == top or is_below(folder, top) for top in self._folders):
                self.failures[folder] = reason
        found = list(dict.fromkeys(found))
        for path in found:
            self.vendored.pop(path, None)
        found += self._included_copies(found)
        self.other_sources = [path for path in found if self._is_other_source(path)]
        found = [path for path in found if not self._is_other_source(path)]
        self.build_files = [path for path in found if is_build_file(path)]
        others = [path for path in found if not is_build_file(path)]
        self.scripts = [path for path in others if is_script(path)]
        usable = [path for path in others if not is_script(path) and self._is_usable(path)]
        self.opencl_files = [path for path in usable if is_opencl(path)]
        self.files = [path for path in usable if not is_opencl(path)]
        self.listed = set(self.files)

    def _included_copies(self, own: list[str]) -> list[str]:
        closures = (self.closure(path).depths for path in own if self.vendored and is_code(path))
        return list(dict.fromkeys(p for one in closures for p in one if p in self.vendored))

    def _is_other_source(self, path: str) -> bool:
        return is_other_source(path) and not self._settings.for_path(path).language

    def _is_usable(self, path: str) -> bool:
        if path in self._buffers or self._includes.scan(path).data:
            return True
        try:
            read_source(path)
        except UnreadableError as error:
            if not _is_foreign(path, path in self.named):
                self.failures[path] = str(error)
        return path not in self.failures

    def scan(self, path: str) -> Scan:
        return self._includes.scan(path)

    def root_of(self, path: str) -> str:
        """The top of the project that a file belongs to."""
        folder = os.path.dirname(path)
        around = (top for top in (os.getcwd(), *self._folders) if is_below(path, top))
        top = next((top for top in around if os.path.dirname(top) != top), folder)
        return self.tree.repository(folder) or top

    def architectures(self, unit: Unit) -> tuple[str, ...]:
        """Those that the user or the build asks for."""
        return self._settings.for_path(unit.path).arch or unit.flags.arch

    def has_whole_project(self, path: str) -> bool:
        return self.root_of(path) in self._folders

    def code_below(self, folder: str) -> list[str]:
        """The sources and headers, whether or not the run was asked to check them."""
        return self.files_below(folder, is_code)

    def files_below(self, folder: str, is_wanted: Callable[[str], bool]) -> list[str]:
        if (key := (folder, is_wanted)) not in self._code:
            found = (*self.tree.files(folder), *(p for p in self._buffers if is_below(p, folder)))
            self._code[key] = [
                p for p in dict.fromkeys(found) if is_wanted(p) and not self._settings.excludes(p)
            ]
        return self._code[key]

    def kernel_unit(self, path: str, language: Language, options: Sequence[str]) -> Unit:
        """A file as a program compiles it at run time."""
        variant = self.variants.of(path)[0]
        if options:
            flags = combined(variant.flags, flags_of(options, os.path.dirname(path)))
            variant = replace_variant(variant, flags=flags, name=" ".join(options))
        unit = self._make_units(path, variant, [language], is_plain=True)[0]
        return replace(unit, targets=unit.targets[:1], with_signatures=True)

    def compiles_of(self, path: str) -> list[Compile]:
        """How a database or else the build files compile a source, before the user's flags."""
        return [way.compile for way in self.flags.ways(path) if way.compile]

    def programs_of(self, path: str) -> list[BuiltProgram]:
        """The programs that the build files link a source into, even if a database lists it."""
        found = (one for way in self.flags.in_build_files(path) for one in way.programs)
        return list({id(program): program for program in found}.values())

    def linked_unit(self, path: str) -> Unit | None:
        """The unit that other units are linked with. A file with no offload construct is plain."""
        return self._linked_unit(path, self.variants.of(path)[0])

    def linked_units(self, path: str) -> list[Unit]:
        """One for each way in which the file is built."""
        return list(filter(None, (self._linked_unit(path, v) for v in self.variants.of(path))))

    def beside(self, unit: Unit, asker: Unit) -> Unit:
        """A linked unit, with the flags that it has in the asker's program."""
        variant = self.variants.beside(unit.path, asker.path, asker.variant)
        if variant.name == unit.variant:
            return unit
        return self._linked_unit(unit.path, variant) or unit

    def _linked_unit(self, path: str, variant: Variant) -> Unit | None:
        if found := self._units_for(path, variant):
            return found[0]
        if not self.scan(path).data:
            return None
        return self._plain_unit(path, variant)

    def plain_unit(self, unit: Unit) -> Unit:
        """The same file, as a host's compiler reads it."""
        return self._plain_unit(unit.path, self.variants.named(unit.path, unit.variant))

    def _plain_unit(self, path: str, variant: Variant) -> Unit:
        unit = self._make_units(path, variant, ["openmp"], is_plain=True)[0]
        return replace(unit, targets=unit.targets[:1], find_switches=False, is_plain=True)

    def closure(self, path: str) -> Closure:
        """Its `depths` have the files of every variant."""
        if path not in self._closures:
            first, *others = (variant.closure for variant in self.variants.of(path))
            more = {f: n for one in others for f, n in one.depths.items() if f not in first.depths}
            self._closures[path] = Closure(first.depths | more) if more else first
        return self._closures[path]

    def units_of(self, path: str, otherwise: Language | None = None) -> list[Unit]:
        """The units that check a file by itself. It has none unless it shows some language."""
        variants = self.variants.of(path)
        if otherwise:
            return [unit for one in variants for unit in self._make_units(path, one, [otherwise])]
        return [unit for one in variants for unit in self._units_for(path, one)]

    def _units_for(self, path: str, variant: Variant) -> list[Unit]:
        if variant not in self._units:
            units = self._make_units(path, variant, [])
            if units and units[0].back_ends:
                units[0] = replace(units[0], rebuilt=self._rebuilt(path, variant))
            self._units[variant] = units
        return self._units[variant]

    def _rebuilt(self, path: str, variant: Variant) -> dict[Language, Unit] | None:
        if (others := self.variants.rebuilt(path, variant)) is None:
            return None
        return {
            language: replace(unit, language=language, targets=unit.back_ends[language])
            for language, other in others.items()
            for unit in self._make_units(path, other, [language])[:1]
            if language in unit.back_ends
        }

    def _make_units(
        self, path: str, variant: Variant, otherwise: list[Language], *, is_plain: bool = False
    ) -> list[Unit]:
        options, flags, closure = self._settings.for_path(path), variant.flags, variant.closure
        if not is_code(path) and not options.language and not is_plain:
            return []
        is_listed = variant.ways[0].is_listed
        languages = otherwise if is_plain else detect(path, closure, self.scan) or otherwise
        stated = flags.language if is_listed else self.flags.own(path).language
        if languages and not is_plain:
            if options.language:
                languages = [options.language]
            elif stated:
                languages = as_stated(languages, stated, flags.offloads_openmp)
            else:
                languages = as_built(languages, flags.language, closure, self.scan)
        hosts = options.host or ((flags.host,) if flags.host else ())
        compiler = options.cuda_compiler or flags.cuda_compiler or "nvcc"
        archs, own = options.arch or flags.arch, words_of(self.flags.own(path))
        is_open = not (is_plain or options.language or stated)
        back_ends = {
            language: choose_targets(language, hosts, archs, compiler)
            for language in _BACK_ENDS
            if is_open and language not in languages[1:]
        }
        ported = "cuda" in languages and not is_plain and self._is_for_amd(path, options)
        if ported:
            has_nvidia = any(d.vendor == "nvidia" for name in archs for d in find_devices(name))
            others = [one for one in languages if has_nvidia or one != "cuda"]
            languages = [*others, "hip"] if has_nvidia else ["hip", *others]
            back_ends.pop("hip" if has_nvidia else "cuda", None)
        return [
            Unit(
                path=path,
                language=language,
                chosen=tuple(device.name for name in archs for device in find_devices(name)),
                is_hipified=ported and language == "hip",
                targets=choose_targets(language, hosts, archs, compiler),
                given=tuple(w[2:].partition("=")[0] for w in own if w[:2] in ("-D", "-U")),
                back_ends=back_ends if language == languages[0] else {},
                flags=flags,
                variant=variant.name,
                generated=dict(sorted(closure.generated.items())),
                system_headers=options.system_headers,
                find_switches=not is_listed,
                replaces_new=self._replaces_new(os.path.dirname(path)),
                unified_memory=_has_unified_memory(options, flags),
                inferred=dict(sorted(closure.inferred.items())),
                files=tuple(sorted(closure.depths.keys() - {path})),
                outside_includes=tuple(sorted(closure.outside)),
            )
            for language in languages
        ]

    def _replaces_new(self, folder: str) -> bool:
        if folder not in self._has_own_new:
            sources = filter(is_source, self.tree.listing(folder))
            self._has_own_new[folder] = any(replaces_new(self.scan(path)) for path in sources)
        return self._has_own_new[folder]

    def _is_for_amd(self, path: str, options: Options) -> bool:
        """With devices of both vendors, a project that has HIP sources means one for each."""
        vendors = {device.vendor for name in options.arch for device in find_devices(name)}
        if "amd" not in vendors or "nvidia" not in vendors:
            return "amd" in vendors
        if (root := self.root_of(path)) not in self._has_hip:
            sources = filter(is_source, self.code_below(root))
            self._has_hip[root] = any(is_hip(source, self.scan(source)) for source in sources)
        return not self._has_hip[root]

    def first_units(self) -> list[Unit]:
        """A unit for each file that nothing includes, and those that include the other files."""
        inside: dict[str, list[str]] = {}
        for path in self.files:
            for included in self.closure(path).depths if self.units_of(path) else ():
                if included != path:
                    inside.setdefault(included, []).append(path)
        chosen: dict[str, None] = {}
        for path in (path for path in self.files if path not in self.vendored):
            includers = [i for i in inside.get(path, ()) if i not in self.closure(path).depths]
            if path in self.named or (self.units_of(path) and not any(map(is_source, includers))):
                includers += filter(self.units_of, self.includers(path))
            if not includers or self.compiles_of(path):
                chosen[path] = None
            chosen |= dict.fromkeys(self.outermost(includers))
        chosen |= dict.fromkeys(self._built_by_named())
        return [unit for path in chosen for unit in self.units_of(path)]

    def _built_by_named(self) -> Iterator[str]:
        """A build file that is named, as the hook does, stands for the sources that it builds."""
        for named in self.build_files:
            if named in self.named and build_language(named) in ("make", "cmake"):
                for path in self.flags.build_files.sources_near(named):
                    if self.scan(path).data and not self._settings.excludes(path):
                        yield path

    def includers(self, path: str) -> list[str]:
        """The sources, among all the project's, through which a file is compiled."""
        root = self.root_of(path)
        if (is_source(path) and not self.units_of(path)) or not is_code(path):
            return []
        # A source is included from near by, if at all, so the whole tree need not be read.
        near = os.path.dirname(os.path.dirname(path))
        below = near if is_source(path) and is_below(near, root) else root
        return [
            includer
            for includer in self._includes.includers(path, below)
            if is_source(includer)
            and not self._settings.excludes(includer)
            and includer not in self.closure(path).depths
            and path in self.closure(includer).depths
        ]

    def readers(self, path: str) -> Iterator[str]:
        """Every source that may include a file or a link to it, even an excluded one."""
        root, data = self.root_of(path), self.scan(path).data
        same = (p for p in self.tree.files(root) if is_code(p) and self.scan(p).data == data)
        for name in dict.fromkeys((path, *same)):
            sources = filter(is_source, self._includes.includers(name, root))
            yield from (source for source in sources if name in self.closure(source).depths)

    def outermost(self, includers: Iterable[str]) -> list[str]:
        """Those that no other among them includes; and only sources, if there are any."""
        found = list(dict.fromkeys(includers))
        found = list(filter(is_source, found)) or found
        included = {path: self.closure(path).depths.keys() for path in found}
        nested = {
            inner
            for outer, files in included.items()
            for inner in files & included.keys()
            if outer not in included[inner]
        }
        return [path for path in found if path not in nested]


def _planned_from(scan: Scan) -> object:
    """All in a file's text that decides its includes, its language and its variants."""
    shown, lines = scan.constructs, [(one.name, one.text) for one in scan.directives]
    return (
        scan.includes,
        lines,
        sorted(shown),
        is_hip("", scan),
        replaces_new(scan),
        bool(scan.data),
    )


def _may_matter(path: str) -> bool:
    return any(
        is_a(path) for is_a in (is_code, is_build_file, is_opencl, is_script, is_other_source)
    )


def _has_unified_memory(options: Options, flags: CompileFlags) -> bool:
    if options.unified_memory is not None:
        return options.unified_memory
    return (
        pages_on_demand(options.arch)
        if options.arch and not flags.forces_unified_memory
        else flags.forces_unified_memory or flags.pages_on_demand
    )


def _is_foreign(path: str, is_named: bool) -> bool:
    """An unreadable file that cannot hold GPU code, such as a resource header in UTF-16."""
    if not disk.is_file(path) or not os.access(path, os.R_OK):
        return False
    if not is_code(path):
        return True
    try:
        text = read_file(path)[: 1 << 20].replace(b"\0", b"")
    except OSError:
        return False
    return not is_named and not path.endswith((".cu", ".hip")) and not Scan(text).constructs
