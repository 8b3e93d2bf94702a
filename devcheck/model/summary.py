"""What a unit tells the rest of the program. It is plain data, and it is what the cache stores."""

from typing import Literal

from msgspec import Struct

from devcheck.model.assumptions import Assumption, HostAssumption, SharedVariable
from devcheck.model.findings import Fix, Location, Note
from devcheck.model.interfaces import Interface, Needs
from devcheck.model.ir import Module
from devcheck.model.launches import Signatures
from devcheck.model.targets import Target
from devcheck.model.types import Type
from devcheck.model.units import Coverage

VTABLE = "(vtable)"
SHARED = "(shared) "
"""Before the name of a member or a capture that is a shared pointer."""


class _Fact(Struct, frozen=True, omit_defaults=True):
    pass


class WideUse(_Fact, frozen=True):
    """A use of a scalar type that some devices lack."""

    scalar: str
    action: str
    """A phrase that takes the type as its object: `computes with`."""
    location: Location
    statement: Location
    """The whole expression or declaration that it is part of."""
    macro: Location | None = None
    """Where the type enters, if that is in a macro of the user's."""
    narrowing: Fix | None = None
    """The edits that would make it `double` and change no overload or deduced type."""
    cause: Note | None = None
    """The alias, macro or member that gives it the type."""


class LibraryConstant(_Fact, frozen=True):
    """A limit of `long double`, read by a function that both sides compile."""

    name: str
    location: Location
    host: float
    device: float


class Reference(_Fact, frozen=True):
    body: int
    verb: str
    location: Location


class Body(_Fact, frozen=True):
    """A piece of device code. Those that lead to no fact and to no other unit are left out."""

    title: str
    location: Location
    kind: Literal["kernel", "region", "function", "initialiser", "declaration"]
    is_root: bool = False
    """The compiler emits it for the device whether or not anything refers to it."""
    is_library: bool = False
    name: str = ""
    symbol: str = ""
    """Set, like `name`, if another unit may call or define it."""
    references: tuple[Reference, ...] = ()
    wide_uses: tuple[WideUse, ...] = ()
    constants: tuple[LibraryConstant, ...] = ()
    calls_ilogb: bool = False
    assumptions: tuple[Assumption, ...] = ()
    shared: tuple[SharedVariable, ...] = ()


class Accesses(_Fact, frozen=True):
    """What a kernel or a region gets at, in itself or in anything that it reaches."""

    pointees: tuple[int, ...] = ()
    """The types that it reads, writes or calls through a pointer."""
    members: tuple[str, ...] | None = ()
    """With `VTABLE` if it calls a virtual function. Null if an error may have hidden some."""
    globals: tuple[str, ...] = ()
    constants: tuple[tuple[str, int, Location, Location], ...] = ()
    """Each name that the host's IR has a `Constant` for, with its value, use and definition."""


class Parameter(_Fact, frozen=True):
    name: str
    type: int
    location: Location
    declaration: Location
    release: Note | None = None
    """Where destroying a memberwise copy of the argument frees memory."""


class Site(_Fact, frozen=True, order=True):
    """A call in user code that launches a kernel, itself or through a library."""

    location: Location
    caller: str


class Kernel(_Fact, frozen=True):
    """One kernel of the host side, or one instantiation, and its twin on the device side."""

    title: str
    name: str
    location: Location
    function: int
    """In the host's module."""
    parameters: tuple[Parameter, ...]
    device_parameters: tuple[int, ...] | None
    """Their types on the device side. Null if that side has no such kernel."""
    sites: tuple[Site, ...] = ()
    body: int | None = None
    is_library: bool = False
    is_launched_by_device: bool = False
    has_errors: bool = False
    """An error in the device's parse touches it, or code that may launch it."""
    entry: int | None = None
    """Its function in `Compilation.small_kernels`."""


class DeviceVariable(_Fact, frozen=True):
    name: str
    qualified_name: str
    location: Location
    host: int
    device: int
    is_named_by_host: bool
    directive: Location | None = None
    """The `declare target` that puts it on the device."""


class MapItem(_Fact, frozen=True):
    """Data that an OpenMP directive names in a clause, or that its region uses."""

    name: str
    function: str
    location: Location
    clause: str
    """`implicit` if no clause names it."""
    modifiers: tuple[str, ...]
    host: int
    device: int
    body: int | None = None
    use: Location | None = None
    is_this: bool = False
    has_mapper: bool = False
    has_mapped_members: bool = False
    """Some directive in the unit maps members of this variable one by one."""


class LibraryCopy(_Fact, frozen=True):
    """Objects that a library moves between the sides: a SYCL buffer's, or a Thrust vector's."""

    way: Literal["buffer", "upload", "download"]
    function: str
    site: Site
    host: int
    device: int


class Details(_Fact, frozen=True):
    """Facts that take a second reading of all device code, and that few units need."""

    device: Module
    kernels: tuple[int | None, ...]
    """For each of `Compilation.kernels`, its function in `device`."""
    bodies: dict[int, int]
    """The function in `device` of each body that calls `ilogb`."""
    accesses: dict[int, Accesses]
    """By the body of a kernel or a region."""
    all_accesses: Accesses


class Compilation(_Fact, frozen=True):
    """Both sides of a unit in one configuration, for targets that read it alike."""

    targets: tuple[Target, ...]
    types: tuple[Type, ...]
    switches: tuple[str, ...] = ()
    is_nominal: bool = False
    """The device side was read with the host's `long double` and ABI, as nvcc's `sizeof` has it."""
    requires_unified_memory: bool = False
    bodies: tuple[Body, ...] = ()
    kernels: tuple[Kernel, ...] = ()
    variables: tuple[DeviceVariable, ...] = ()
    map_items: tuple[MapItem, ...] = ()
    library_copies: tuple[LibraryCopy, ...] = ()
    device_twins: dict[int, int] = {}
    """The device's type for each class that host code hands around as a `void *`."""
    host: Module = Module()
    small_kernels: Module = Module()
    """The device code that is cheap enough to hold every launch's sizes against."""
    details: Details | None = None
    host_assumptions: tuple[HostAssumption, ...] = ()


class Summary(_Fact, frozen=True):
    path: str
    coverage: Coverage
    compilations: tuple[Compilation, ...]
    """The first is the configuration that other units are linked with."""
    is_plain: bool = False
    is_complete: bool = False
    """It has every detail that can be asked for."""
    unified_memory: bool = False
    """A setting or a flag says that the device can use ordinary host memory."""
    interface: Interface = Interface()
    needs: Needs = Needs()
    signatures: Signatures = Signatures()
