"""What the rules see of one unit on one target: its device code, and the data that crosses."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from devcheck.model.comparison import Difference, difference
from devcheck.model.findings import Fix, Location, Note
from devcheck.model.shapes import Shape
from devcheck.model.targets import Target

Storage = Literal["local", "global", "heap", "function", "device", "managed"]
Way = Literal["argument", "variable", "copy", "map", "buffer"]
VTABLE = "(vtable)"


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


@dataclass(frozen=True)
class LibraryConstant:
    """A constant from the host's C library that device code relies on."""

    name: str
    location: Location
    function: str
    values: tuple[float, float] | None
    """On the host and on the device. Null when it is compared with the result of `ilogb`."""
    notes: tuple[Note, ...]


@dataclass(frozen=True)
class Place:
    """An object or a function that host code names."""

    storage: Storage
    name: str
    location: Location | None
    shape: Shape


@dataclass(frozen=True)
class Crossing:
    """Data that one side writes and the other reads, with each side's view of its type."""

    way: Way
    description: str
    """For a message: "parameter `p` of kernel `run`"."""
    subject: str
    location: Location
    host: Shape
    device: Shape
    notes: tuple[Note, ...] = ()
    pointer: str | None = None
    """Set when the data lies behind a pointer that device code follows: the path to it."""
    built_on_host: bool = False
    """The bytes are those of an object that the host constructed."""
    layout_only: bool = False
    """What it holds is no concern: memory is unified, a mapper sends it, or nothing is copied."""
    device_uses: Callable[[str], bool] = lambda _member: True
    """Whether the device uses a member, or for `VTABLE` calls a virtual function.

    It says no only for a struct that OpenMP maps member by member, and for a polymorphic functor of
    a portability layer. Each is a whole class of the application, with members for the host that
    its kernels leave alone.
    """

    @cached_property
    def difference(self) -> Difference | None:
        return difference(self.host, self.device)


@dataclass(frozen=True)
class Kernel:
    """One kernel, or one instantiation. `device` is null if the device side never makes it."""

    name: str
    location: Location
    host: tuple[Shape, ...]
    device: tuple[Shape, ...] | None
    launches: tuple[Location, ...]
    signatures_differ: bool


@dataclass(frozen=True)
class HostAddress:
    """A host address that is handed to the device, which goes on to use it."""

    way: Literal["reference", "pointer", "member"]
    receiver: str
    """For a message: "parameter `p` of kernel `run`"."""
    subject: str
    place: Place
    location: Location
    certain: bool
    notes: tuple[Note, ...]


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
    """A constant that sizes a launch, which the kernel uses with another value."""

    name: str
    kernel: str
    location: Location
    host: int
    device: int
    notes: tuple[Note, ...]


@dataclass(frozen=True)
class SymbolCopy:
    """A copy to or from a device variable. What is not known is null."""

    function: str
    location: Location
    symbol: Place
    by_address: bool
    """The call was given `&symbol`, and takes that pointer itself for the symbol."""
    buffer: Shape | None
    size: int | None
    offset: int | None


@dataclass(frozen=True)
class Program:
    target: Target
    uses: tuple[Use, ...] = ()
    constants: tuple[LibraryConstant, ...] = ()
    kernels: tuple[Kernel, ...] = ()
    crossings: tuple[Crossing, ...] = ()
    host_addresses: tuple[HostAddress, ...] = ()
    packed_launches: tuple[PackedLaunch, ...] = ()
    launch_values: tuple[LaunchValue, ...] = ()
    symbol_copies: tuple[SymbolCopy, ...] = ()
