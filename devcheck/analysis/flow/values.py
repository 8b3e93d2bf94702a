"""What the analysis knows of a value, and of the allocations that pointers point into."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from devcheck.analysis.flow.conditions import Assumed
from devcheck.analysis.flow.polynomials import Integer, Polynomial, either, next_name, unknown
from devcheck.analysis.link import LinkedModule, Shared
from devcheck.analysis.shapes import Shape
from devcheck.model import ir
from devcheck.model.findings import Location
from devcheck.model.launches import Piece, Source

Space = Literal["host", "pinned", "device", "managed", "private", "shadow", "code", "vtable"]
"""`private` is a device thread's own. `shadow` is the host's stand-in for a device variable, and
`code` and `vtable` are the host's functions and tables of them."""
Kind = Literal["local", "global", "heap", "storage", "literal", "handle", "unknown"]
"""`storage` is known from the type of its container, and was allocated out of view."""
Mark = tuple[LinkedModule, int] | Literal["ilogb", "host"]
"""A named constant of a module that an integer was computed from, or that it is the result of
`ilogb`, or OpenMP's number for the host."""
RESULTS: frozenset[Mark] = frozenset({"ilogb", "host"})
"""The marks that arithmetic removes."""

_MOST_TARGETS = 12


@dataclass(eq=False, slots=True)
class Frame:
    """One call of one function."""

    module: LinkedModule
    function: ir.Function
    caller: Frame | None
    site: ir.Span | None
    """The call, in the caller's module."""
    context: int = 0
    """The same for every frame that the same chain of calls leads to."""
    depth: int = 0
    locals: dict[int, Region] = field(default_factory=dict)
    rest: Sequence[Value] = ()
    """The arguments for its `...`, if it reads them one by one."""
    reals: dict[int, float] = field(default_factory=dict)
    """The floating-point parameters that were given constants, until they may be changed."""

    def chain(self) -> Iterator[Frame]:
        """Itself, and then its callers."""
        frame: Frame | None = self
        while frame:
            yield frame
            frame = frame.caller


class Size(NamedTuple):
    """A count of bytes or of elements, as a call or a declaration gives it."""

    number: Integer
    unit: int = 1
    factors: tuple[ir.Sizeof, ...] = ()
    text: str = ""
    frame: Frame | None = None
    at: ir.Span | None = None

    @property
    def bytes(self) -> Integer:
        return self.number * self.unit

    @property
    def location(self) -> Location | None:
        return self.frame.module.locate(self.at) if self.frame and self.at else None


class Fetched(NamedTuple):
    """What a kernel's handle stands for."""

    language: Literal["cuda", "hip", "opencl"]
    program: Value
    name: Value
    source: Source | None
    """The program as it was built at the time, if that was in view."""


@dataclass(eq=False, slots=True)
class Region:
    """An allocation or a variable. One of unknown origin has no space."""

    space: Space | None
    kind: Kind
    name: str = ""
    """For a message: "`total`", or "memory from `malloc`"."""
    module: LinkedModule | None = None
    at: ir.Span | None = None
    release: str = ""
    """The family of functions that free it."""
    size: Size | None = None
    alignment: int = 1
    allocator: str = ""
    assumed: Assumed = field(default_factory=dict)
    """The conditions under which it was allocated."""
    shared: Shared | None = None
    """The global variable that it is."""
    source: Shared | None = None
    """The member or global variable that a pointer to it was read from, with no store in view."""
    is_unread: bool = False
    """Only a join has read the pointer to it, so no load has named its `source` yet."""
    holder: Region | None = None
    """What that pointer was read from."""
    function: int | None = None
    text: tuple[Piece, ...] = ()
    """Of a string."""
    program: Source | None = None
    """What a program's or a module's handle was made from. A later call may add its options."""
    kernel: Fetched | None = None
    shape: Shape | None = None
    """The type of a device variable, or the class that a vtable is for."""
    is_open: bool = False
    """A caller that is not in view supplies it."""
    is_many: bool = False
    """It stands for every allocation that a loop makes at one place."""
    is_exposed: bool = False
    """It is, or may be, mapped or registered."""
    is_escaped: bool = False
    is_queried: bool = False
    """The program asks at run time which memory it is, or how far it lies from other memory."""
    is_expression: bool = False
    """The string is a symbol that a compiler gave for the name in `text`."""
    is_blank: bool = False
    """It was last seen being filled with zeroes, which are the same in every type."""
    is_elastic: bool = False
    """A vector has reserved more than its size."""
    is_alignment_tested: bool = False
    is_disowned: bool = False
    """A smart pointer gives it up."""
    unread_callees: dict[tuple[LinkedModule, int], None] = field(default_factory=dict)
    """The functions of other units that had it or gave it, and that were not read."""
    born: int = field(default_factory=next_name)

    def ask_about(self) -> None:
        """Asks for the functions that may tell where it came from, or what became of it."""
        region: Region | None = self
        while region and region.space not in ("device", "managed", "pinned"):
            for module, index in region.unread_callees:
                module.definition(index)
            region = None if region.space else region.holder

    @property
    def location(self) -> Location | None:
        return self.module.locate(self.at) if self.module and self.at else None


ANYWHERE = Region(None, "unknown")


class Step(NamedTuple):
    """One move of a pointer on its way from an allocation to a use."""

    kind: Literal["passed", "stored", "copied", "launched", "read"]
    frame: Frame
    at: ir.Span | None
    previous: Step | None
    argument: tuple[int, int] = (0, 0)
    """For a launch: which argument, and where in it."""
    name: str = ""
    """For a read in an OpenMP region: of the variable or member that held it."""


class Number(Struct, frozen=True, gc=False):
    value: Integer
    marks: frozenset[Mark] = frozenset()
    factors: tuple[ir.Sizeof, ...] = ()
    tag: str = ""


class View(NamedTuple):
    """The latest cast of a pointer."""

    shape: Shape
    alignment: int
    location: Location


class Pointer(Struct, frozen=True):
    targets: tuple[Region, ...]
    offset: Integer = 0
    nullness: Polynomial | None = None
    """An unknown that is zero when the pointer is null. A pointer that has none never is."""
    bounds: tuple[int, int] | None = None
    """The bytes of the member that it was made from."""
    members: tuple[Shared, ...] = ()
    """The members or global variables that it is the address of."""
    shape: Shape | None = None
    """What it pointed at before it lost its type. An array that decayed is here whole."""
    is_array: bool = False
    trail: Step | None = None
    view: View | None = None
    typed_in: Frame | None = None
    """Where it last had the type that `shape` keeps."""
    width: int = 0
    """The size of the member that it is the address of, where that lies at no constant offset."""

    @property
    def element(self) -> Shape | None:
        return self.shape.element if self.shape and self.is_array else self.shape

    def stepped(
        self, kind: Literal["passed", "stored", "copied"], frame: Frame, at: ir.Span | None
    ) -> Pointer:
        return replace(self, trail=Step(kind, frame, at, self.trail)) if at else self


class Fill:
    """What lies in memory where no store is in view."""

    __slots__ = ("born", "is_open", "read")

    def __init__(self, *, is_open: bool = False) -> None:
        self.born = next_name()
        self.is_open = is_open
        self.read: dict[tuple[Integer, str], Value] = {}
        """The same place gives the same unknown each time."""


UNSET = Fill()
"""Memory that nothing has written. As a value, it stands for no value at all."""
ZEROED = Fill()
LOST = Fill()
"""Unknown, and not even the same from one read to the next."""

Run = tuple[int, int, Fill, int]
"""A range of bytes, what fills it, and the distance to the same bytes in that fill."""


class Record(Struct, frozen=True):
    cells: dict[int, Value]
    runs: tuple[Run, ...]


Value = Number | Pointer | Record | Fill | float | None
NULL = Number(0)


def fresh(sort: ir.Sort, *, is_open: bool = False) -> Value:
    if sort == "integer":
        return Number(unknown())
    if sort == "pointer":
        return Pointer((Region(None, "unknown", is_open=is_open),), 0, unknown())
    return None


def join(a: Value, b: Value) -> Value:
    """A value that stands for both. A null pointer points nowhere, so it adds no target."""
    if a is b:
        return a
    if isinstance(b, Pointer) and not isinstance(a, Pointer):
        a, b = b, a
    if isinstance(a, Pointer):
        return _join_pointer(a, b)
    if isinstance(a, Number) and isinstance(b, Number):
        value = a.value if a.value == b.value else unknown()
        factors = ir.factors_of("either", a.factors, b.factors) if a.factors or b.factors else ()
        return Number(value, a.marks | b.marks, factors, a.tag if a.tag == b.tag else "")
    if isinstance(a, Record) and isinstance(b, Record):
        end = max(run[1] for run in (*a.runs, *b.runs))
        cells = {at: join(value, b.cells[at]) for at, value in a.cells.items() if at in b.cells}
        return Record(cells, ((0, end, Fill(), 0),))
    if UNSET in (a, b) and NULL in (a, b):
        return UNSET
    return Number(unknown()) if isinstance(a, Number) or isinstance(b, Number) else None


def _join_pointer(a: Pointer, b: Value) -> Pointer:
    if not isinstance(b, Pointer):
        is_nothing = b is UNSET or (isinstance(b, Number) and b.value == 0)
        targets = a.targets if is_nothing or ANYWHERE in a.targets else (*a.targets, ANYWHERE)
        return replace(a, targets=targets, nullness=unknown())
    targets = a.targets if a.targets == b.targets else tuple(dict.fromkeys(a.targets + b.targets))
    if len(targets) > _MOST_TARGETS:
        targets = _fewer(targets)
    is_same = a.offset == b.offset
    return Pointer(
        targets,
        a.offset if is_same else either(a.offset, b.offset),
        a.nullness if a.nullness == b.nullness else unknown(),
        a.bounds if a.bounds == b.bounds else None,
        a.members if a.members == b.members else tuple(dict.fromkeys(a.members + b.members)),
        a.shape if a.shape is b.shape else None,
        a.is_array and b.is_array,
        a.trail,
        a.view if a.view == b.view else None,
        a.typed_in,
    )


def _fewer(targets: tuple[Region, ...]) -> tuple[Region, ...]:
    """Stores must still reach every known target, so only the unknown ones are merged."""
    known = tuple(region for region in targets if region.space)
    return known if len(known) == len(targets) else (*known, ANYWHERE)
