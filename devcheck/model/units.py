"""A file to parse, with all that decides the parse, and what comes of it."""

from typing import Literal

from msgspec import Struct

from devcheck.model.findings import Diagnostic
from devcheck.model.options import CompileFlags, Language
from devcheck.model.targets import Target


class Unit(Struct, frozen=True, kw_only=True):
    """Together with the contents of the files that it reads, this decides the result."""

    path: str
    language: Language
    targets: tuple[Target, ...]
    flags: CompileFlags = CompileFlags()
    system_headers: bool = False
    find_switches: bool = False
    """No compile database says how the file is built, so its `#if`s may be tried."""
    include_roots: tuple[str, ...] = ()
    """Inferred from the tree; searched after the explicit ones."""
    files: tuple[str, ...] = ()
    """The project's files that it may include."""
    outside_includes: tuple[str, ...] = ()
    """The names that it may include and that are not the project's."""
    context: tuple[str, ...] = ()
    """Headers to read first, for a header that relies on its includer for them."""
    switches: tuple[str, ...] = ()


class KernelStatus(Struct, frozen=True):
    """How one written kernel or offload region fared in one unit."""

    path: str
    line: int
    column: int
    state: Literal["understood", "damaged", "hidden", "ruled-out"]
    reason: str | None = None


class Analysis(Struct, frozen=True):
    """The result of one unit, over all its targets and switches."""

    diagnostics: tuple[Diagnostic, ...]
    kernels: tuple[KernelStatus, ...]
    gaps: dict[str, str]
    """For each file with device code or a crossing type that was not understood, the reason."""
    files: tuple[str, ...]
    """The project's files that were really included."""
    switches: tuple[str, ...]
