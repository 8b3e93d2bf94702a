"""What `make` or `cmake` would build in one folder, given no options."""

from collections.abc import Iterable, Mapping, Sequence

from devcheck.model.builds import BuiltProgram, Compile, Generated
from devcheck.model.options import Language


class DefaultBuild:
    """This one is given its answers. A subclass may work them out when it is asked."""

    def __init__(
        self, compiles: Iterable[Compile] = (), programs: Iterable[BuiltProgram] = ()
    ) -> None:
        self.generated: Mapping[str, Generated] = {}
        """By the path that each file would have."""
        self._compiles: dict[str, list[Compile]] = {}
        self._programs: dict[int, list[BuiltProgram]] = {}
        for one in compiles:
            self._compiles.setdefault(one.path, []).append(one)
        for program in programs:
            for one in program.compiles:
                self._programs.setdefault(id(one), []).append(program)

    def sources(self) -> Sequence[str]:
        return list(self._compiles)

    def has_gpu_sources(self) -> bool:
        return True

    def option_for(self, language: Language) -> dict[str, str]:
        """What a user would set for it to build that back end too."""
        return {}

    def compiles_of(self, path: str) -> Sequence[Compile]:
        """Each is the same object whenever it is given, here or in a program."""
        return self._compiles.get(path, ())

    def programs_with(self, one: Compile) -> Sequence[BuiltProgram]:
        return self._programs.get(id(one), ())
