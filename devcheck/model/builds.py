"""What a build runs and makes: its commands, its compiles and programs, and LLVM IR."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from devcheck.model.commands import Argument, Command
from devcheck.model.findings import Location, Note
from devcheck.model.options import CompileFlags


class Symbol(Struct, frozen=True):
    """A function or global variable. Bitcode has no lines, so there the location is the file's."""

    name: str
    location: Location
    is_defined: bool
    is_function: bool = False
    is_kernel: bool = False
    is_exported: bool = False
    """Whether it is kept for other modules even if nothing here uses it."""
    cpu: str | None = None
    features: tuple[str, ...] = ()
    value: int | None = None
    """The initialiser of an integer variable."""
    uses: dict[str, Location] = {}
    """The symbols that it refers to, and where it first does."""
    wide: dict[str, Location] = {}
    """Its first arithmetic in each floating-point type wider than `double`."""


class Module(Struct, frozen=True):
    """IR for a GPU."""

    path: str
    symbols: dict[str, Symbol]
    code_object_version: int | None = None

    @property
    def kernels(self) -> list[Symbol]:
        return [symbol for symbol in self.symbols.values() if symbol.is_kernel]

    def reached(self, *roots: Symbol) -> dict[str, str | None]:
        """Each symbol that the roots lead to, nearest first, with the one that uses it."""
        users: dict[str, str | None] = dict.fromkeys(root.name for root in roots)
        queue = list(users)
        for user in queue:
            for name in self.symbols[user].uses:
                if name not in users:
                    users[name] = user
                    queue.append(name)
        return users

    def chain(self, users: dict[str, str | None], name: str) -> Iterator[Note]:
        """The way from a symbol back to the root that reaches it."""
        while (user := users[name]) is not None:
            symbol = self.symbols[user]
            kind = "kernel " if symbol.is_kernel else ""
            yield Note(f"`{name}` is used by {kind}`{user}`", symbol.uses[name])
            name = user


class Input(Struct, frozen=True):
    """A file that a command reads."""

    argument: Argument
    path: str
    maker: int | None
    """The place in `Build.steps` of the command that makes it, where that is certain."""


class Step(Struct, frozen=True):
    command: Command
    inputs: tuple[Input, ...] = ()


class Build(Struct, frozen=True):
    """One file of a build: either its commands or its IR."""

    steps: tuple[Step, ...] = ()
    at_hand: dict[str, Module] = {}
    """The IR files that the commands read and that exist, by path."""
    module: Module | None = None

    def maker(self, file: Input) -> Step | None:
        return None if file.maker is None else self.steps[file.maker]

    def upstream(
        self, files: Iterable[Input], through: Callable[[Input], bool] = lambda _: True
    ) -> list[Input]:
        """These files, then those they are made from. `through` says whose making to follow."""
        found, seen = list(files), set()
        for file in found:
            if file.maker is not None and file.maker not in seen and through(file):
                seen.add(file.maker)
                found += self.steps[file.maker].inputs
        return found


class Compile(Struct, frozen=True):
    """One way in which a build compiles a source."""

    path: str
    flags: CompileFlags
    location: Location
    """The target, recipe or database entry."""
    origins: dict[str, Location] = {}
    """Where each flag is written. An architecture is `--offload-arch=NAME`."""
    undecided: tuple[str, ...] = ()
    """Words of the command that it gets only under a condition that could not be decided."""
    is_complete: bool = True
    """Whether any other flag is really absent, include folders aside."""


class BuiltProgram(Struct, frozen=True):
    """An executable, or a library that no target links, with the libraries that it links."""

    name: str
    location: Location
    compiles: tuple[Compile, ...]
    is_complete: bool = True
    """Whether a source of the project that is not listed is really no part of it."""


class Generated(Struct, frozen=True):
    """A file that `configure_file` would write."""

    template: str
    data: bytes
