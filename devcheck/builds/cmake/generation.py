"""The compiles and programs of a configured project. Each is worked out when it is asked for."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from devcheck.builds.cmake.command_lines import CommandLine
from devcheck.builds.cmake.gpu_options import option_for
from devcheck.builds.cmake.graph import GPU_LANGUAGES, Graph, Needs, Source, agree
from devcheck.builds.cmake.state import State, Target
from devcheck.builds.cmake.values import is_known
from devcheck.builds.default_build import DefaultBuild
from devcheck.model.builds import BuiltProgram, Compile
from devcheck.model.options import Language


class CMakeBuild(DefaultBuild):
    def __init__(self, state: State) -> None:
        super().__init__()
        self.generated = state.generated
        self._state = state
        self._graph = Graph(state)
        self._by_path: dict[str, list[Source]] = {}
        self._uses: dict[tuple[Target, Needs, str], dict[Needs, list[tuple[Target, Needs]]]] = {}
        self._flags: dict[object, Compile] = {}
        self._made: dict[tuple[int, str], Compile] = {}
        self._built: dict[tuple[Target, Needs], BuiltProgram] = {}
        for sources in self._graph.sources.values():
            for source in sources:
                self._by_path.setdefault(source.path, []).append(source)

    def sources(self) -> Sequence[str]:
        return list(filter(is_known, self._by_path))

    def option_for(self, language: Language) -> dict[str, str]:
        languages = {one.language for sources in self._graph.sources.values() for one in sources}
        return {} if language.upper() in languages else option_for(language, self._state.offered)

    def has_gpu_sources(self) -> bool:
        return any(one.language in GPU_LANGUAGES for some in self._by_path.values() for one in some)

    def compiles_of(self, path: str) -> Sequence[Compile]:
        return list({id(one): one for one, _ in self._ways(path)}.values())

    def programs_with(self, one: Compile) -> Sequence[BuiltProgram]:
        ways = (uses for found, uses in self._ways(one.path) if found is one)
        return [self._program(*use) for use in dict.fromkeys(u for uses in ways for u in uses)]

    def _ways(self, path: str) -> Iterator[tuple[Compile, list[tuple[Target, Needs]]]]:
        """Each compile, with the programs and configurations that surely have it."""
        for source in self._by_path.get(path, ()):
            for assumed, uses in self._uses_of(source).items():
                yield self._compile(source, assumed), uses

    def _uses_of(self, source: Source) -> dict[Needs, list[tuple[Target, Needs]]]:
        if (key := (source.target, source.needs, source.language)) not in self._uses:
            graph = self._graph
            found: dict[Needs, list[tuple[Target, Needs]]] = {}
            for root in graph.roots(source.target):
                needs = source.needs | graph.members(root)[source.target]
                for assumed in graph.configurations(root):
                    if needs <= assumed:
                        found.setdefault(assumed, []).append((root, assumed))
                    # A source for another GPU has a configuration of its own.
                    elif agree(assumed, needs) and source.language not in GPU_LANGUAGES:
                        found.setdefault(assumed | needs, [])
            self._uses[key] = found
        return self._uses[key]

    def _program(self, root: Target, assumed: Needs) -> BuiltProgram:
        if (root, assumed) not in self._built:
            compiles, is_complete = {}, not self._state.is_open
            for target, needs in self._graph.members(root).items():
                for source in self._graph.sources[target]:
                    if needs | source.needs <= assumed and is_known(source.path):
                        one = self._compile(source, assumed)
                        compiles[id(one)] = one
                    elif agree(assumed, needs | source.needs):
                        is_complete = False
            program = BuiltProgram(root.name, root.location, tuple(compiles.values()), is_complete)
            self._built[root, assumed] = program
        return self._built[root, assumed]

    def _compile(self, source: Source, assumed: Needs) -> Compile:
        state = self._state
        if (key := (source.target, source.language, source.properties, assumed)) not in self._flags:
            state.assumptions = dict(assumed)
            line = CommandLine(state, source.target, source.language)
            self._flags[key] = line.compile(source.properties)
        shared = self._flags[key]
        if (id(shared), source.path) not in self._made:
            self._made[id(shared), source.path] = replace(shared, path=source.path)
        return self._made[id(shared), source.path]
