"""A file to parse, with all that decides the parse, and how much of it was understood."""

from typing import Literal

from msgspec import Struct

from devcheck.model.options import CompileFlags, Language
from devcheck.model.targets import Target

State = Literal["understood", "unused", "damaged", "hidden", "ruled-out"]
"""`unused` is a template that parses, and that nothing instantiates."""


class Unit(Struct, frozen=True, kw_only=True):
    """Together with the contents of the files that it reads, this decides the result."""

    path: str
    language: Language
    targets: tuple[Target, ...]
    flags: CompileFlags = CompileFlags()
    variant: str = ""
    """Tells apart the units of a file that is built in several ways. The first has no name."""
    generated: dict[str, bytes] = {}
    """What some of its files read as: above all the templates that the build configures."""
    system_headers: bool = False
    find_switches: bool = False
    """No compile database says how the file is built, so its `#if`s may be tried."""
    given: tuple[str, ...] = ()
    """The macros that the user sets or unsets."""
    back_ends: dict[Language, tuple[Target, ...]] = {}
    """The targets of each language in which an arm of its `#if`s may be checked."""
    rebuilt: "dict[Language, Unit] | None" = None
    """Unless null, a generated header fixes its back end, and it can be read for these others."""
    chosen: tuple[str, ...] = ()
    """The devices that the user or the build names. Any other is only a default."""
    is_hipified: bool = False
    """It is CUDA source, read as HIP with CUDA's names."""
    inferred: dict[str, str] = {}
    """The file in the tree for each include that no flag resolves.

    A key is the name. Where one name means a second file, it is the path beside that includer.
    """
    files: tuple[str, ...] = ()
    """The project's files that it may include."""
    outside_includes: tuple[str, ...] = ()
    """The names that it may include and that are not the project's."""
    switches: tuple[str, ...] = ()
    run_time_macros: tuple[str, ...] = ()
    """Those that the program which compiles it seems to give a value that it computes."""
    context: tuple[str, ...] = ()
    """Headers to read first: what a fragment counts on, or others that share the parse."""
    unified_memory: bool = False
    replaces_new: bool = False
    """A source beside it has a global `operator new` that allocates for the device too."""
    is_plain: bool = False
    """It is host code with no offload construct, read for the sake of the files that have one."""
    with_signatures: bool = False
    """Some code fetches its kernels by name."""
    with_details: bool = False
    """Another unit needs all that can be said of its device code."""


class KernelStatus(Struct, frozen=True):
    """How one written kernel or offload region fared in one unit."""

    path: str
    line: int
    name: str
    """Tells apart the kernels that one use of a macro makes."""
    state: State
    reason: str | None = None

    @property
    def key(self) -> tuple[str, int, str]:
        return self.path, self.line, self.name


class Coverage(Struct, frozen=True):
    """How much of a unit was understood, over all its targets and switches."""

    kernels: tuple[KernelStatus, ...]
    gaps: dict[str, str]
    """For each file with device code or a crossing type that was not understood, the reason."""
    files: tuple[str, ...]
    """The project's files that were really included."""
    switches: tuple[str, ...]
    languages: dict[str, Language] = {}
    """For each file that was read only in another language than the unit's."""
    ruled_out: tuple[str, ...] = ()
    """The files that it would include for another back end than the user's macros choose."""
    undeclared: tuple[str, ...] = ()
    """The names that it lacks though every include was found."""
