"""The kinds of row in the API table.

Each number is the index of an argument, not counting the object of a method, which only a `Builtin`
gets.
"""

from typing import Literal

from msgspec import Struct

Space = Literal["host", "pinned", "device", "managed"]
End = Literal["host", "device"]


class _Row(Struct, frozen=True, tag=True):
    pass


class Launches(_Row, frozen=True):
    kernel: int
    sizes: tuple[int, ...] = ()
    """The grid, the block and the shared memory."""
    packed: int | None = None
    """An array of `void *`, which point at the kernel's arguments."""
    spread: int | None = None
    """The first of the kernel's arguments, which run to the end of the call."""


class LaunchesRecord(_Row, frozen=True):
    """Takes the address of a record that holds the kernel, its sizes and its arguments."""

    record: int


class Copies(_Row, frozen=True):
    to: int | None
    source: int | None
    """Null for an end that is no pointer, such as a texture's array."""
    kind: int | None = None
    """The argument that gives the direction."""
    direction: tuple[End, End] | None = None
    """From where to where, if the function's name says it."""
    size: tuple[int, ...] = (2,)
    """The factors of its size: in bytes, or in elements where `Call.unit` says so."""
    is_flat: bool = True
    """It copies one range, and has no pitch, stride or offset of its own."""


class CopiesSymbol(_Row, frozen=True):
    symbol: int
    buffer: int
    is_upload: bool
    size: int = 2
    offset: int = 3
    kind: int = 4


class Fills(_Row, frozen=True):
    """Takes a pointer, a value and a count."""

    unit: int | None = 1
    """The bytes that each value fills. Null if its type says."""
    is_on_device: bool = True
    """It takes no ordinary host memory."""


class Allocates(_Row, frozen=True):
    space: Space
    release: str
    """The function that frees it. Empty if the program must not."""
    out: int | None = None
    """The address of the pointer to set. Without one, the pointer is returned."""
    size: tuple[int, ...] = ()
    """The factors of its size: in bytes, or in elements where `Call.unit` says so."""
    device: int | None = None
    """OpenMP's device number. The initial device is the host."""


class Releases(_Row, frozen=True):
    family: str
    """The `release` of the allocations that it takes."""
    pointer: int = 0


class Registers(_Row, frozen=True):
    """Makes ordinary host memory reachable from the device."""

    pointer: int = 0


class Queries(_Row, frozen=True):
    """Tells which memory a pointer is in."""

    pointer: int
    is_symbol: bool = False
    """The argument names a device variable, and does not read it."""


class Tagged(Struct, frozen=True):
    """A `void *` whose type another argument names, itself or as a descriptor."""

    pointer: int
    tag: int
    count: int | None = None
    is_scale: bool = False
    """One of cuDNN's factors, which is a `float` for every tensor but one of doubles."""


class Describes(_Row, frozen=True):
    """Gives the descriptor that is its first argument a type."""

    tag: int


class Uses(_Row, frozen=True):
    """Reads or writes through its pointers. `roles` has a letter for each argument.

    `r` and `w`: read or written by the calling code, on whichever side that runs. `d`: used by the
    device. `h`: used by the host. `s`: a scalar, on the side that the handle's pointer mode names.
    `?`: used by whichever side has it.
    """

    roles: str
    returns: int | None = None
    """The argument that the result points into."""
    clears: bool = False
    """It fills memory with its second argument."""
    tagged: tuple[Tagged, ...] = ()


class Builtin(_Row, frozen=True):
    """The flow analysis has code of this name for it."""

    name: str


Api = (
    Launches | LaunchesRecord | Copies | CopiesSymbol | Allocates | Releases | Registers | Queries
    | Fills | Describes | Uses | Builtin
)  # fmt: skip
