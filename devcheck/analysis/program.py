"""What the rules see of one unit on one target: its device code, and the data that crosses."""

import re
from dataclasses import dataclass, replace
from typing import Self

from devcheck.analysis.accesses import AccessUse
from devcheck.analysis.buffers import SizedUse, TypedUse
from devcheck.analysis.crossings import Crossing
from devcheck.analysis.flow.values import Region
from devcheck.analysis.memory_uses import MemoryUse
from devcheck.analysis.shapes import Shape
from devcheck.model.assumptions import Assumption, SharedVariable
from devcheck.model.findings import Fix, Location, Note
from devcheck.model.launches import NamedCall
from devcheck.model.links import KernelPointer
from devcheck.model.summary import LibraryConstant
from devcheck.model.targets import Target


@dataclass(frozen=True)
class Use:
    """Device code that uses a scalar type which some devices lack."""

    scalar: str
    action: str
    """A phrase that takes the type as its object: `computes with`."""
    location: Location
    function: str
    notes: tuple[Note, ...]
    fix: Fix | None
    expression: Location | None = None
    """The whole expression or declaration that it is part of."""
    cause: Note | None = None


@dataclass(frozen=True)
class Limit:
    """A limit of `long double` that device code reads."""

    constant: LibraryConstant
    function: str
    notes: tuple[Note, ...]


@dataclass(frozen=True)
class IlogbTest:
    """Device code compares a result of `ilogb` with a constant of the host's C library."""

    constant: str
    location: Location
    function: str
    notes: tuple[Note, ...]


@dataclass(frozen=True)
class Reliance:
    """Code that runs on the target, and assumes something of it."""

    assumption: Assumption
    function: str
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class SharedMemory:
    """The statically sized shared variables of a kernel and of all that it calls."""

    kernel: str
    location: Location
    variables: tuple[SharedVariable, ...]


@dataclass(frozen=True)
class KernelPair:
    """One kernel, or one instantiation. `device` is null if the device side never makes it."""

    name: str
    location: Location
    host: tuple[Shape, ...]
    device: tuple[Shape, ...] | None
    launches: tuple[Location, ...] = ()
    has_errors: bool = False
    """An error in the device's parse touches it, or code that launches it."""

    @property
    def signatures_differ(self) -> bool:
        if self.device is None or any(s.kind == "unknown" for s in (*self.host, *self.device)):
            return False
        return list(map(_plain, self.host)) != list(map(_plain, self.device))


def _plain(shape: Shape) -> str:
    return re.sub(r"\s*\b(?:__)?restrict\b", "", shape.name)


@dataclass(frozen=True)
class PackedLaunch:
    """A launch whose arguments go through an array of `void *`."""

    kernel: str
    location: Location
    """Of the array."""
    parameters: tuple[tuple[str, Shape], ...]
    elements: tuple[tuple[Location, Shape | None], ...]
    """What each element points at, where that is known."""
    notes: tuple[Note, ...]


@dataclass(frozen=True)
class LaunchValue:
    """A named constant that sizes a launch, and that the kernel uses too."""

    name: str
    kernel: str
    location: Location
    host: tuple[int, Location, Location]
    """Its value, its use and its definition."""
    device: tuple[int, Location, Location]


@dataclass(frozen=True)
class SymbolCopy:
    """A copy to or from a device variable. What is not known is null."""

    function: str
    caller: str
    location: Location
    symbol: Region
    shape: Shape
    by_address: bool
    """The call was given `&symbol`, and takes that pointer itself for the symbol."""
    buffer: Shape | None
    buffer_location: Location
    size: int | None
    offset: int | None
    functions: tuple[Region, ...]
    """The host's functions whose addresses it uploads."""
    is_read_by_device: bool
    """Known only where it uploads some."""


@dataclass(frozen=True)
class Program:
    target: Target
    has_unified_memory: bool = False
    """The device can use the host's ordinary memory."""
    uses: tuple[Use, ...] = ()
    limits: tuple[Limit, ...] = ()
    ilogb_tests: tuple[IlogbTest, ...] = ()
    reliances: tuple[Reliance, ...] = ()
    shared_memory: tuple[SharedMemory, ...] = ()
    kernels: tuple[KernelPair, ...] = ()
    crossings: tuple[Crossing, ...] = ()
    memory_uses: tuple[MemoryUse, ...] = ()
    sized_uses: tuple[SizedUse, ...] = ()
    typed_uses: tuple[TypedUse, ...] = ()
    accesses: tuple[AccessUse, ...] = ()
    packed_launches: tuple[PackedLaunch, ...] = ()
    launch_values: tuple[LaunchValue, ...] = ()
    symbol_copies: tuple[SymbolCopy, ...] = ()
    named_calls: tuple[NamedCall, ...] = ()
    pointers: frozenset[KernelPointer] = frozenset()

    def on(self, target: Target) -> Self:
        return replace(self, target=target)
