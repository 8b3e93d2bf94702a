"""How the files of a program are really built, where that decides whether they can be compared.

A `.cpp` file that calls the CUDA runtime is checked as CUDA, but a host's compiler builds it. Two
files whose flags are known unequally well may differ only in what is not known.
"""

import re
from typing import NamedTuple

from msgspec.structs import replace

from devcheck.model.builds import BuiltProgram, Compile
from devcheck.model.findings import Location
from devcheck.model.targets import COMPILER_MACROS
from devcheck.model.units import Unit
from devcheck.project.flags import Way
from devcheck.project.plan import Plan
from devcheck.text.file_types import suffix_of

_MACRO = re.compile(r"-[DU](\w+)")
_ADDS_FLAGS = re.compile(rb"NVCC_(?:APPEND|PREPEND)_FLAGS|HIPCC_COMPILE_FLAGS_APPEND")
"""Variables of the environment from which a compiler takes more flags."""
_TESTS_COMPILER = re.compile("|".join(sorted({*COMPILER_MACROS, "__clang__"})).encode())
_NEEDS_GPU_COMPILER = ("kernel", "launch", "sycl", "openmp", "portable")


class Built(NamedTuple):
    unit: Unit
    """The one that reads the file as its compiler does."""
    is_for_gpu: bool
    macros: dict[str, tuple[str, Location | None]]


class Compilers:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._testing: dict[str, bool] = {}

    def as_built(self, user: Unit, owner: Unit) -> tuple[Built, Built] | None:
        """Null if the two may be read with other flags than they have in one program."""
        if self._are_apart(user, owner) or user.targets[0].host != owner.targets[0].host:
            return None
        a, b = self._built(user, owner), self._built(owner, user)
        if not a or not b:
            return None
        for one, other in ((a, b), (b, a)):
            extra = (
                name
                for name, given in one.macros.items()
                if given[0] != other.macros.get(name, [""])[0]
            )
            if any(
                self._may_have(other.unit, name) and self._names(other.unit, name) for name in extra
            ):
                return None
        return a, b

    def _ways(self, unit: Unit) -> list[Way]:
        return self._plan.variants.named(unit.path, unit.variant).ways

    def _compiles(self, unit: Unit) -> list[Compile]:
        return [way.compile for way in self._ways(unit) if way.compile]

    def _programs(self, unit: Unit) -> list[BuiltProgram]:
        return [program for way in self._ways(unit) for program in way.programs]

    def _are_apart(self, user: Unit, owner: Unit) -> bool:
        """The build tells all the sources of each program that the user is in."""
        programs = self._programs(user)
        is_listed = any(one.path == owner.path for program in programs for one in program.compiles)
        return bool(programs) and not is_listed and all(one.is_complete for one in programs)

    def _may_have(self, unit: Unit, macro: str) -> bool:
        """Its build may well define a macro that it is not known to."""
        compiles = self._compiles(unit)
        undecided = (_MACRO.match(word) for one in compiles for word in one.undecided)
        is_whole = bool(compiles) and all(one.is_complete for one in compiles)
        is_whole &= not any(
            _ADDS_FLAGS.search(self._plan.scan(one.location.path).data) for one in compiles
        )
        return not is_whole or any(found and found[1] == macro for found in undecided)

    def _names(self, unit: Unit, word: str) -> bool:
        return any(word in self._plan.scan(path).words for path in (unit.path, *unit.files))

    def _built(self, unit: Unit, other: Unit) -> Built | None:
        compiles, plan = self._compiles(unit), self._plan
        origins = {flag: at for one in compiles for flag, at in one.origins.items()}
        flags = (found for word in unit.flags.host_flags if (found := _MACRO.match(word)))
        macros = {found[1]: (found.string, origins.get(found.string)) for found in flags}
        constructs = plan.scan(unit.path).constructs
        is_for_gpu = bool(unit.flags.language) or suffix_of(unit.path) in (".cu", ".hip")
        is_for_gpu |= any(constructs[name] for name in _NEEDS_GPU_COMPILER)
        if any(map(self._tests_compiler, (unit.path, *unit.files))):
            # nvcc hands a `.cpp` file to the host's compiler. Other drivers take it as their own.
            is_known = bool(compiles) or (other.language == "cuda" and other.targets[0].is_nvcc)
            if unit.is_plain if is_for_gpu else not is_known:
                return None
            unit = unit if is_for_gpu else plan.plain_unit(unit)
        return Built(replace(unit, with_details=False), is_for_gpu, macros)

    def _tests_compiler(self, path: str) -> bool:
        if path not in self._testing:
            self._testing[path] = bool(_TESTS_COMPILER.search(self._plan.scan(path).data))
        return self._testing[path]
