"""What one unit expects of the others in its program, and what it gives them.

It is kept apart from the rest of a summary, and has its own types, so that two units can be
compared without decoding their code.
"""

from msgspec import Struct

from devcheck.model.findings import Location
from devcheck.model.types import Type


class _Fact(Struct, frozen=True, omit_defaults=True):
    pass


class Signature(_Fact, frozen=True):
    """A function that the unit defines for others, or that it calls and leaves to another."""

    name: str
    symbol: str
    location: Location
    is_defined: bool
    parameters: tuple[tuple[str, int], ...] | None
    """Their names and types. Null if the declaration leaves them open."""
    result: int
    this: int | None = None
    call: Location | None = None
    overloads: tuple[str, ...] = ()
    """Beside a prototype: the symbols of the other functions of its name in the unit."""
    is_template: bool = False

    @property
    def has_c_linkage(self) -> bool:
        """The linker sees only its name."""
        return "#" not in self.symbol


class SharedVariable(_Fact, frozen=True):
    """A device variable with external linkage."""

    name: str
    symbol: str
    location: Location
    is_defined: bool
    type: int


class InlineMethod(_Fact, frozen=True):
    """Each unit that calls it emits it, and the linker keeps one of them."""

    name: str
    symbol: str
    location: Location
    this: int


class Interface(_Fact, frozen=True):
    """As the host side reads the unit, with no switch."""

    types: tuple[Type, ...] = ()
    functions: tuple[Signature, ...] = ()
    variables: tuple[SharedVariable, ...] = ()
    methods: tuple[InlineMethod, ...] = ()
    """Of the classes that it sends to a device."""
    elements: dict[int, int] = {}
    """What each container among the parameters holds."""
    sized: frozenset[int] = frozenset()
    """The classes whose size its code rests on."""
    opened: frozenset[int] = frozenset()
    """The classes whose members its code names."""
    skipped: dict[str, tuple[tuple[int, int], ...]] = {}
    """Each of its files, with the first and last line of each range that an `#if` left out."""


class Needs(_Fact, frozen=True):
    """The part of an interface that tells which other units it is compared with."""

    calls: tuple[tuple[str, str, bool], ...] = ()
    """Each function's name, the file that declares it, and whether it takes a type that crosses."""
    variables: tuple[str, ...] = ()
    """Those that it only declares."""
    gives: tuple[str, ...] = ()
    """The variables that it defines."""
