"""The command line that CMake would write for a source of a target."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from devcheck.builds.cmake.expressions import Expressions, build_type, split_outside
from devcheck.builds.cmake.state import Owner, State, Target
from devcheck.builds.cmake.targets import LEGACY
from devcheck.builds.cmake.values import absolute, is_known, items, spelled, truth_of, unknown
from devcheck.builds.cmake.variables import shell_words
from devcheck.builds.commands import parse_command
from devcheck.builds.compiles import planned_compile
from devcheck.model.builds import Compile
from devcheck.model.commands import Invocation, Word
from devcheck.model.findings import Location

_COMPILERS = {
    "C": ("cc",),
    "CXX": ("c++",),
    "CUDA": ("nvcc", "-x", "cu"),
    "HIP": ("clang++", "-x", "hip"),
}
_DEFAULT_STANDARD = 17
# Installed targets that define nothing which a project's own types would depend on.
_TOOLKITS = ("CUDA::", "hip::", "roc::", "OpenMP::", "Threads::", "MPI::")
_HARMLESS = re.compile(
    r"[-/]([OWgGwlL]|fPIC|fopenmp$|gencode|lineinfo|pedantic|pthread|-?(use_fast|expt|extended))"
)


class _Item(NamedTuple):
    text: str
    location: Location
    is_certain: bool = True


class CommandLine:
    """For one language of one target, under the state's assumptions."""

    def __init__(self, state: State, target: Target, language: str) -> None:
        self._state = state
        self._target = target
        self._language = language
        self._expressions = Expressions(state, target, language)
        self._is_legacy = state.property_of(target, LEGACY) == language

    def compile(self, source: Owner) -> Compile:
        """For a source with these properties. It has no path yet."""
        state, at = self._state, self._target.location
        flags = [
            *self._definitions(source),
            *self._includes(source),
            *(self._module_flags() if self._is_legacy else self._flags(source)),
        ]
        words = [Word(text, at) for text in self._compiler()]
        undecided = []
        for flag in flags:
            if flag.is_certain or not is_known(flag.text):
                words.append(Word(spelled(flag.text, lambda _: "${UNKNOWN}"), flag.location))
            elif not _HARMLESS.match(flag.text):
                undecided.append(flag.text)
        command = parse_command(Invocation(tuple(words), self._target.folder.binary))
        assert command is not None
        found = planned_compile("", command, state.reading.is_inside)
        is_complete = found.is_complete and not (state.is_open or self._uses_unknown_target)
        return replace(found, undecided=tuple(dict.fromkeys(undecided)), is_complete=is_complete)

    def _compiler(self) -> tuple[str, ...]:
        if self._language == "CXX":
            if "hip::device" in (link.text for link in self._links):
                return _COMPILERS["HIP"]
            named = os.path.basename(self._variable("CMAKE_CXX_COMPILER"))
            if named in ("hipcc", "nvcc_wrapper"):
                return _COMPILERS["HIP" if named == "hipcc" else "CUDA"]
        return _COMPILERS[self._language]

    def _variable(self, name: str) -> str:
        return self._state.lookup(name, self._target.folder.variables) or ""

    def _items(self, owner: Owner, name: str, is_certain: bool = True) -> Iterator[_Item]:
        state = self._state
        text = owner.properties.get(name) or ""
        for written, is_there in state.choices.agreed(text, state.assumptions, _entries):
            value = self._expressions.evaluate(written)
            state.reading.step(len(owner.written) // 100)
            at = owner.origin(name, written) or self._target.location
            for item, is_kept in state.choices.agreed(value, state.assumptions, items):
                yield _Item(item, at, is_certain and is_there and is_kept)

    def _words(self, owner: Owner, name: str, text: str | None = None) -> Iterator[_Item]:
        """The words of a property, or of the value of a variable, that is shell text."""
        state = self._state
        text = owner.properties.get(name) or "" if text is None else text

        def split(text: str) -> list[str]:
            return [
                w for item in items(self._expressions.evaluate(text)) for w in shell_words(item)
            ]

        for word, is_certain in state.choices.agreed(text, state.assumptions, split):
            state.reading.step(len(owner.written) // 100)
            yield _Item(word, owner.origin(name, word) or self._target.location, is_certain)

    @cached_property
    def _links(self) -> list[_Item]:
        """What the target links, and what those pass on, depth first."""
        found: dict[str, _Item] = {}
        pending = [*self._items(self._target, "LINK_LIBRARIES")][::-1]
        while pending:
            link = pending.pop()
            if link.text not in found or (link.is_certain and not found[link.text].is_certain):
                found[link.text] = link
                if target := self._state.target(link.text):
                    passed = self._items(target, "INTERFACE_LINK_LIBRARIES", link.is_certain)
                    pending += [*passed][::-1]
        return list(found.values())

    @property
    def _uses_unknown_target(self) -> bool:
        names = (link.text for link in self._links if not self._state.target(link.text))
        return any(
            ("::" in name or not is_known(name)) and not name.startswith(_TOOLKITS)
            for name in names
        )

    def _usage(self, name: str) -> Iterator[tuple[Target, _Item]]:
        """A property of the target, and then the interfaces of those that it links."""
        yield from ((self._target, item) for item in self._items(self._target, name))
        for link in self._links:
            if (target := self._state.target(link.text)) and target is not self._target:
                given = self._items(target, f"INTERFACE_{name}", link.is_certain)
                yield from ((target, item) for item in given)

    def _definitions(self, source: Owner) -> Iterator[_Item]:
        target, name = self._target, "COMPILE_DEFINITIONS"
        found = [*self._items(target.folder, name), *(item for _, item in self._usage(name))]
        found += self._items(source, name)
        if self._state.property_of(target, "TYPE") in ("SHARED_LIBRARY", "MODULE_LIBRARY"):
            symbol = re.sub(r"\W|^(?=\d)", "_", f"{target.name}_EXPORTS")
            found += [*self._items(target, "DEFINE_SYMBOL")] or [_Item(symbol, target.location)]
        flags = (item._replace(text="-D" + item.text.removeprefix("-D")) for item in found)
        yield from sorted(_distinct(flags), key=lambda flag: flag.text)

    def _includes(self, source: Owner) -> Iterator[_Item]:
        target, folder, name = self._target, self._target.folder, "INCLUDE_DIRECTORIES"
        found = [(target, item) for item in self._items(source, name)]
        if truth_of(self._variable("CMAKE_INCLUDE_CURRENT_DIR")):
            found += ((target, _Item(f, target.location)) for f in (folder.binary, folder.source))
        if self._is_legacy:
            found += ((target, item) for item in self._items(folder, f"CUDA_{name}"))
        found += self._usage(name)
        system = {item.text for _, item in self._usage(f"SYSTEM_{name}")}
        system.update(item.text for item in self._items(folder, f"SYSTEM_{name}"))
        flags = []
        for owner, item in sorted(found, key=lambda pair: pair[1].text in system):
            path = os.path.normpath(absolute(owner.folder.source, item.text))
            flags.append(item._replace(text=("-isystem=" if item.text in system else "-I") + path))
        return _distinct(flags)

    def _variable_flags(self, name: str) -> Iterator[_Item]:
        kind = build_type(self._state, self._target)
        for one in (name, f"{name}_{kind.upper()}") if kind else (name,):
            text = self._variable(one) if is_known(kind) or one == name else unknown()
            yield from self._words(self._target.folder, one, text)

    def _flags(self, source: Owner) -> Iterator[_Item]:
        target = self._target
        yield from self._variable_flags(f"CMAKE_{self._language}_FLAGS")
        yield from self._architectures()
        yield from self._standard()
        yield from self._words(target.folder, "DEFINITIONS")
        yield from self._words(target, "COMPILE_FLAGS")
        options = _distinct(item for _, item in self._usage("COMPILE_OPTIONS"))
        yield from _unwrapped(options)
        yield from self._words(source, "COMPILE_FLAGS")
        yield from _unwrapped(self._items(source, "COMPILE_OPTIONS"))
        if self._language in ("C", "CXX"):
            links = (link for link in self._links if link.text.startswith("OpenMP::"))
            yield from (link._replace(text="-fopenmp") for link in links)
        yield from self._separable()

    def _module_flags(self) -> Iterator[_Item]:
        """`FindCUDA` hands the C++ flags to the host's compiler, and ignores compile options."""
        target = self._target
        name = "CUDA_NVCC_FLAGS" if self._language == "CUDA" else "HIP_HIPCC_FLAGS"
        if truth_of(self._variable(f"{self._language}_PROPAGATE_HOST_FLAGS") or "ON"):
            for flag in self._variable_flags("CMAKE_CXX_FLAGS"):
                if flag.text.startswith(("-D", "-U", "-I", "-std=")) or not is_known(flag.text):
                    yield flag
        yield from self._words(target, name)
        yield from self._separable()

    def _separable(self) -> Iterator[_Item]:
        for item in self._items(self._target, "CUDA_SEPARABLE_COMPILATION"):
            if self._language == "CUDA" and (truth := truth_of(item.text)) is not False:
                yield _Item("-rdc=true", item.location, item.is_certain and bool(truth))

    def _architectures(self) -> Iterator[_Item]:
        for item in self._items(self._target, f"{self._language}_ARCHITECTURES"):
            name = item.text.removesuffix("-real").removesuffix("-virtual")
            if item.is_certain and re.fullmatch(r"(gfx)?\d[\w:+-]*", name):
                option = "-arch=sm_" if self._language == "CUDA" else "--offload-arch="
                yield item._replace(text=option + name)

    def _standard(self) -> Iterator[_Item]:
        target, language = self._target, self._language
        stated = [*self._items(target, f"{language}_STANDARD")]
        prefix = f"{language.lower()}_std_"
        for _, feature in self._usage("COMPILE_FEATURES"):
            number = feature.text.removeprefix(prefix)
            if number.isdecimal() and (stated or _year(number) > _year(str(_DEFAULT_STANDARD))):
                stated.append(feature._replace(text=number))
        if stated and all(item.is_certain and item.text.isdecimal() for item in stated):
            newest = max(stated, key=lambda item: _year(item.text))
            extensions = self._state.property_of(target, f"{language}_EXTENSIONS") or "ON"
            dialect = "gnu" if truth_of(extensions) and language != "CUDA" else "c"
            yield newest._replace(text=f"-std={dialect}{'++' * (language != 'C')}{newest.text}")


def _year(standard: str) -> int:
    return (int(standard[-2:]) + 20) % 100


def _entries(text: str) -> list[str]:
    return list(filter(None, split_outside(text)))


def _distinct(flags: Iterable[_Item]) -> Iterator[_Item]:
    found: dict[tuple[str, bool], _Item] = {}
    for flag in flags:
        found.setdefault((flag.text, flag.is_certain), flag)
    return iter(found.values())


def _unwrapped(options: Iterator[_Item]) -> Iterator[_Item]:
    for option in options:
        is_shell = option.text.startswith("SHELL:")
        for text in shell_words(option.text[6:]) if is_shell else [option.text]:
            yield option._replace(text=text)
