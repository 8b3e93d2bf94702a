"""What a run of the analysis saw happen. None of it is judged yet."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from devcheck.analysis.flow.conditions import Arithmetic, Assumed
from devcheck.analysis.flow.indices import Indices, Point
from devcheck.analysis.flow.state import State
from devcheck.analysis.flow.values import Frame, Pointer, Region, Size, Value
from devcheck.analysis.link import LinkedModule, LinkedUnit
from devcheck.model import apis, ir
from devcheck.model.findings import Location
from devcheck.model.summary import Kernel


class Given(NamedTuple):
    value: Value
    at: ir.Span | None


@dataclass(eq=False, slots=True)
class Event:
    frame: Frame
    at: ir.Span | None

    def place(self) -> tuple[Frame, Location] | None:
        """Where it happens in user code. Inside a library, that is the call that leads there."""
        frame, at = self.frame, self.at
        while frame.caller and not at:
            frame, at = frame.caller, frame.site
        return (frame, frame.module.locate(at)) if at else None


@dataclass(eq=False, slots=True)
class Launch(Event):
    module: LinkedModule
    function: ir.Function
    """The kernel, as `module` declares it."""
    kernel: tuple[LinkedUnit, Kernel] | None
    """Null if its definition was not found."""
    named: Pointer
    sizes: list[Given]
    arguments: list[Given]
    assumed: Assumed
    packed: tuple[Region, list[Value]] | None = None
    """An array of `void *` that gave the arguments, and its elements if all are known."""
    shared: Size | None = None
    """Its dynamic shared memory."""
    state: State | None = None
    """What the kernel starts from, if it is small enough to be held against the sizes."""


@dataclass(eq=False, slots=True)
class Offload(Event):
    """An OpenMP region."""

    pointers: list[tuple[str, Value]]
    shallow: list[Region]
    """The objects that its own directive copies to the device, byte for byte."""
    mapping: Event | None = None
    """The latest `target data` or `enter data` directive that ran before it."""


@dataclass(eq=False, slots=True)
class Use(Event):
    """Something is done with what a pointer points at."""

    action: Literal["read", "write", "call", "pass", "copy to", "copy from", "release"]
    pointer: Pointer
    side: apis.End | None
    """The side that does it, or that a copy is told the memory is on."""
    assumed: Assumed
    api: str = ""
    within: Launch | Offload | None = None
    direction: tuple[apis.End, apis.End] | None = None
    is_later: bool = False
    """A smart pointer's deleter does it, unless the pointer is taken back first."""


@dataclass(eq=False, slots=True)
class Copy(Event):
    api: ir.Function
    row: apis.Copies | apis.CopiesSymbol
    arguments: list[Given]
    device_types: tuple[int | None, ...]
    direction: tuple[apis.End, apis.End] | None
    size: Size | None
    symbol: Region | None = None
    by_address: bool = False
    """The call was given `&symbol`, and takes that pointer itself for the symbol."""
    functions: list[Region] = field(default_factory=list)
    """The host's functions whose addresses it copies to the symbol."""


Deed = Literal["copies", "fills", "binds", "takes", "maps", "updates", "allocates"]


class Buffer(NamedTuple):
    """A pointer, with the size that each of its targets has at the time."""

    pointer: Pointer
    sizes: tuple[Size | None, ...]
    text: str = ""
    is_blank: bool = False
    is_handed: bool = False
    """It is a `void *` here, and has its type from a caller."""


@dataclass(eq=False, slots=True)
class Transfer(Event):
    """A call or a clause is told how much of some buffers to take."""

    action: Deed
    api: str
    size: Size | None
    buffers: tuple[Buffer, ...]
    """The destination is first."""
    assumed: Assumed
    is_flat: bool = True
    """The size is that of one range, which begins where each pointer points."""
    value: Value = None
    """What it fills with."""
    is_element: bool = False
    """A subscript with no colon stands where a section may."""


@dataclass(eq=False, slots=True)
class Description(Event):
    """A library is told the type behind a `void *`."""

    api: str
    buffer: Buffer
    tag: str
    is_scale: bool
    assumed: Assumed


@dataclass(eq=False, slots=True)
class Access(Event):
    """A load or a store that may be out of bounds, or misaligned."""

    action: str
    buffer: Buffer
    size: int
    start: Point | None
    """The start of the kernel or the region. Null on the host."""
    end: Point
    within: Launch | Offload | None


class Slot(NamedTuple):
    """An argument of a kernel that was fetched by name, as the address of its bytes."""

    number: int | None
    address: Value
    held: Value
    """What lies there, read as a pointer."""
    size: Value = None
    text: str = ""
    offset: int | None = None


@dataclass(eq=False, slots=True)
class Named(Event):
    """A kernel is fetched by its name, given some arguments, or launched."""

    action: Literal["finds", "sets", "launches"]
    language: Literal["cuda", "hip", "opencl"]
    kernel: Value
    assumed: Assumed
    slots: tuple[Slot, ...] = ()
    is_complete: bool = False
    packed_size: int | None = None


@dataclass(eq=False, slots=True)
class Comparison(Event):
    """A result of `ilogb` is compared with a constant of the C library."""

    constant: str


@dataclass(eq=False, slots=True)
class Assignment(Event):
    """A store to a member or a global variable."""

    symbol: str
    value: Value


@dataclass(eq=False)
class Trace:
    events: list[Event]
    regions: list[Region]
    """The global variables that it named, and the memory that it read from members."""
    entered: set[int]
    """The functions of the first frame's module that were run with no branch left out."""
    arithmetic: Arithmetic
    indices: Indices
    globals: dict[tuple[str, bool], Region]
