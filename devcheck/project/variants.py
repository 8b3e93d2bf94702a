"""The distinct parses that a file needs, given the ways in which it is compiled.

A compile database is followed to the letter. Flags that were worked out from build files are fitted
to the built-in declarations first.
"""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from devcheck.builds.search import BACK_ENDS
from devcheck.model.options import CompileFlags, Language
from devcheck.parse.builtin import built_in_macros, is_library_header, is_standard
from devcheck.parse.installed import holds_sdk
from devcheck.project.architectures import distinguishable
from devcheck.project.discovery import is_below
from devcheck.project.flags import (
    FOLDER,
    NAMES_BACK_END,
    Flags,
    Way,
    changed,
    combined,
    without,
    words_of,
)
from devcheck.project.includes import Closure, Includes
from devcheck.text import disk
from devcheck.text.scan import Scan, header_family

MOST_VARIANTS = 8
_LAST = "-idirafter"
_FORCED = re.compile(r"-include(.+)", re.DOTALL)
_MACRO = re.compile(r"-[DU](\w+)")
_NEWER_STANDARD = re.compile(r"-std=[a-z+]+2\w")
_COMPUTED_INCLUDE = re.compile(rb"#[ \t]*include[ \t]+[A-Za-z_]")
_DEFINED_FOR_HIP = ("__HIP_PLATFORM_AMD__", "__HIP_PLATFORM_HCC__")
_TESTS_MATH = re.compile(rb"__FAST_MATH__|__FINITE_MATH_ONLY__")
_TESTS_STANDARD = re.compile(rb"__cplusplus\s*[<>=]|__STDC_VERSION__\s*[<>=]")
_OLDER_STANDARD = re.compile(r"-std=.*(99|11|0x|14|1y)")


@dataclass(eq=False)
class Variant:
    flags: CompileFlags
    closure: Closure
    ways: list[Way]
    """All that read alike."""
    name: str = ""


class Variants:
    def __init__(self, flags: Flags, includes: Includes, root_of: Callable[[str], str]) -> None:
        self._flags = flags
        self._includes = includes
        self._root_of = root_of
        self._variants: dict[str, list[Variant]] = {}
        self._beside: dict[tuple[str, Variant], Variant] = {}
        self._borrowed: dict[str, list[Variant]] = {}

    def of(self, path: str) -> list[Variant]:
        if path not in self._variants:
            found = [self._variant(path, way) for way in self._flags.ways(path)]
            if not (found[1:] or found[0].ways[0].is_listed or found[0].ways[0].generated):
                found = [self._configured(path, found[0])]
            distinct: dict[object, Variant] = {}
            for one in found:
                first = distinct.setdefault(self._reading(one) if found[1:] else None, one)
                if first is not one:
                    first.ways += one.ways
                    archs = dict.fromkeys((*first.flags.arch, *one.flags.arch))
                    first.flags = replace(first.flags, arch=tuple(archs))
            self._variants[path] = list(map(self._narrowed, distinct.values()))[:MOST_VARIANTS]
            for number, one in enumerate(self._variants[path][1:], 2):
                one.name = str(number)
        return self._variants[path]

    def _configured(self, path: str, alone: Variant) -> Variant:
        """A file that the generating build leaves out finds its headers as a neighbour does."""
        unknown = {os.path.basename(n) for n in alone.closure.outside if not is_standard(n)}
        way = self._flags.generating_in(os.path.dirname(path)) if unknown else Way()
        is_needed = not unknown.isdisjoint(map(os.path.basename, way.generated))
        return self._variant(path, way) if is_needed else alone

    def rebuilt(self, path: str, variant: Variant) -> dict[Language, Variant] | None:
        """For each back end that a file shows. Null unless a generated header has the choice."""
        way, scan = variant.ways[0], self._includes.scan
        macros = (
            m for p, text in variant.closure.generated.items() for m, _ in scan(p, text).macros
        )
        if not (way.found and way.found.options and any(map(NAMES_BACK_END.search, macros))):
            return None
        shown = (language for language in BACK_ENDS if _shows(scan(path), language))
        ways = {language: self._flags.for_back_end(path, way, language) for language in shown}
        return {
            language: self._narrowed(self._variant(path, other))
            for language, other in ways.items()
            if other and other.found is not way.found
        }

    def named(self, path: str, name: str) -> Variant:
        return next(v for v in (*self.of(path), *self._borrowed.get(path, ())) if v.name == name)

    def beside(self, path: str, asker: str, asker_name: str) -> Variant:
        """A file as it is compiled for the program of one variant of another."""
        theirs = next(one for one in self.of(asker) if one.name == asker_name)
        if (path, theirs) not in self._beside:
            self._beside[path, theirs] = self._matching(path, theirs)
        return self._beside[path, theirs]

    def _matching(self, path: str, theirs: Variant) -> Variant:
        own = self.of(path)
        if len(own) == 1 and any(way.found is theirs.ways[0].found for way in own[0].ways):
            return own[0]
        for way in theirs.ways if not own[0].ways[0].is_listed else ():
            for one in (c for p in way.programs for c in p.compiles if c.path == path):
                known = (v for v in own if any(w.compile is one for w in v.ways))
                return next(known, None) or self._borrow(path, Way(one, way.found))
        macros = set(filter(_MACRO.match, words_of(theirs.flags)))
        return min(own, key=lambda v: len(macros ^ set(filter(_MACRO.match, words_of(v.flags)))))

    def _borrow(self, path: str, way: Way) -> Variant:
        """For a source that a build file compiles from another folder."""
        borrowed = self._borrowed.setdefault(path, [])
        if known := next((v for v in borrowed if v.ways[0].compile is way.compile), None):
            return known
        new = self._narrowed(self._variant(path, way))
        reading = self._reading(new)
        if same := next((v for v in self.of(path) if self._reading(v) == reading), None):
            return same
        new.name = ascii(new.flags)
        borrowed.append(new)
        return new

    def _variant(self, path: str, way: Way) -> Variant:
        own = self._flags.own(path)
        if way.compile is None or way.is_listed:
            flags = combined(way.compile.flags, own) if way.compile else own
            flags = self._with_sdks_last(path, flags)
            return Variant(flags, self._closure(path, flags, way), [way])
        # The user's folders are searched first, and the user's macros are defined last.
        folders, rest = without(own, lambda w: not FOLDER.match(w)), without(own, FOLDER.match)
        built = self._usable(path, way.compile.flags, way)
        while True:
            flags = combined(combined(folders, built), rest)
            flags = replace(flags, pages_on_demand=(own if own.arch else built).pages_on_demand)
            flags = self._with_sdks_last(path, flags)
            closure = self._closure(path, flags, way)
            hiding = {w for w in words_of(built) if _folder(w) in closure.hides_built_ins}
            if not hiding:
                break
            built = without(built, hiding.__contains__)
        unwanted = set(self._unwanted(built, closure)) - set(words_of(own))
        return Variant(without(flags, unwanted.__contains__), closure, [way])

    def _with_sdks_last(self, path: str, flags: CompileFlags) -> CompileFlags:
        """The real SDK's headers need their own compiler, so they only add to the built-in ones."""
        if self._flags.uses_system_headers(path):
            return flags
        root = self._root_of(path)

        def placed(word: str) -> str:
            folder = _folder(word)
            is_sdk = folder and not is_below(folder, root) and holds_sdk(folder)
            return f"{_LAST}{folder}" if is_sdk else word

        return changed(flags, lambda words: tuple(map(placed, words)))

    def _narrowed(self, variant: Variant) -> Variant:
        flags, path = variant.flags, next(iter(variant.closure.depths))
        if not (variant.ways[0].is_listed or flags.arch_flags or self._flags.own(path).arch):
            archs = distinguishable(flags.arch, self._scans(variant.closure))
            variant.flags = replace(flags, arch=archs)
        return variant

    def _usable(self, path: str, flags: CompileFlags, way: Way) -> CompileFlags:
        # Kernels in a file that a host compiler builds are switched off, perhaps by these macros.
        is_for_cpu = not flags.language and _has_optional_kernels(self._includes.scan(path))

        def is_dropped(word: str) -> object:
            if forced := _FORCED.match(word):
                return not disk.is_file(forced[1]) and forced[1] not in way.generated
            return is_for_cpu and _MACRO.match(word)

        return without(flags, is_dropped)

    def _unwanted(self, flags: CompileFlags, closure: Closure) -> Iterator[str]:
        """Each dialect needs a prelude of its own, so one is kept only where it shows."""

        def shows(pattern: re.Pattern[bytes]) -> bool:
            return any(pattern.search(scan.data) for scan in self._scans(closure))

        for word in words_of(flags):
            if word == "-ffast-math" and not shows(_TESTS_MATH):
                yield word
            elif word.startswith("-std=") and not _NEWER_STANDARD.match(word):
                # The built-in libraries need C++17.
                suits = _OLDER_STANDARD.match(word) and not any(
                    map(is_library_header, closure.outside)
                )
                if not (suits and shows(_TESTS_STANDARD)):
                    yield word

    def _closure(self, path: str, flags: CompileFlags, way: Way) -> Closure:
        words, root = words_of(flags), self._root_of(path)
        # What a folder of an SDK holds is not the project's.
        own = (
            word for word in words if not (word.startswith(_LAST) and holds_sdk(word[len(_LAST) :]))
        )
        folders = tuple(filter(None, map(_folder, own)))
        found = self._includes.closure(path, folders, root, way.generated)
        for forced in (match[1] for word in words if (match := _FORCED.match(word))):
            if made := way.generated.get(forced):
                found.add_generated(forced, made)
                forced = made.template
            more = self._includes.closure(forced, folders, root, way.generated)
            found.depths = {**dict.fromkeys((path, *more.depths), 1), **found.depths}
            found.outside |= more.outside
            found.inferred |= more.inferred
            found.generated |= more.generated
        return found

    def _scans(self, closure: Closure) -> Iterator[Scan]:
        return (self._includes.scan(path, closure.generated.get(path)) for path in closure.depths)

    def _reading(self, variant: Variant) -> object:
        """Equal for two variants whose parses cannot differ, but for their architectures."""
        flags, closure = variant.flags, variant.closure
        scans = list(self._scans(closure))
        values = " ".join(word.partition("=")[2] for word in words_of(flags))
        # What such an include brings in may test any macro.
        is_opaque = any(_COMPUTED_INCLUDE.search(scan.data) for scan in scans)

        def matters(name: str) -> bool:
            if flags.language != "cuda" and name in _DEFINED_FOR_HIP:
                return False
            is_named = name in values or any(name in scan.words for scan in scans)
            return is_opaque or is_named or name.startswith("__") or name in built_in_macros()

        def side(words: tuple[str, ...]) -> object:
            macros = {m[1]: w for w in words if (m := _MACRO.match(w)) and matters(m[1])}
            others = (w for w in words if not _MACRO.match(w) and (is_opaque or not _folder(w)))
            return frozenset(macros.values()), tuple(others)

        return (
            (flags.language, flags.host, flags.forces_unified_memory, flags.pages_on_demand),
            flags.language == "cuda" and flags.cuda_compiler,
            (flags.offloads_openmp, flags.has_clang_host and matters("__clang__")),
            tuple(map(side, (flags.host_flags, flags.device_flags, *flags.arch_flags.values()))),
            (tuple(flags.arch_flags), frozenset(closure.depths), *closure.generated.items()),
        )


def _has_optional_kernels(scan: Scan) -> bool:
    """One that always includes a GPU runtime has none: its user is to name a GPU compiler."""
    if not (scan.constructs["kernel"] or scan.constructs["launch"]):
        return False
    depth = 0
    for directive in scan.directives:
        depth += directive.name.startswith("if") - (directive.name == "endif")
        if directive.name == "include" and not depth:
            if header_family(directive.text.strip('<>" ')) in ("cuda", "hip"):
                return False
    return True


def _folder(word: str) -> str | None:
    return found[1] if (found := FOLDER.match(word)) else None


def _shows(scan: Scan, language: Language) -> bool:
    """It uses a back end's API, or has kernels and tests a macro that is named after it."""
    tests = (one.text for one in scan.directives if one.name.startswith(("if", "elif")))
    has_arm = scan.constructs["kernel"] and any(language.upper() in test for test in tests)
    return bool(scan.constructs[language] or has_arm)
