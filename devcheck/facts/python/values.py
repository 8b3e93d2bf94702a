"""The abstract values. Those that a program can change are `Cell`s, which the store looks after."""

import ast
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Literal, NamedTuple

from devcheck.facts.python.files import File, Site
from devcheck.model.launches import Piece, Source, Written

Library = Literal["cupy", "pycuda", "pyopencl"]
Place = Literal["host", "cuda", "opencl"]
MOST_ITEMS = 1000
serials = count()


class Value:
    weight = 1
    """How many values lie inside. A limit on it keeps `t = (t, t)` from doubling the work."""


@dataclass(frozen=True)
class Marker(Value):
    name: str


UNKNOWN = Marker("unknown")
NONE = Marker("None")
MOCK = Marker("a stand-in for a missing library")
TYPE_TEST = Marker("an unknown answer to a question about a known type")
INTEGERS = Marker("a shape or a range")
LOCAL_MEMORY = Marker("pyopencl.LocalMemory")


class Guard(NamedTuple):
    """One outcome of a condition that could not be decided."""

    serial: int
    tests_types: bool
    """It asks about a value whose type is known, so that value may never take this path."""


class Argument(NamedTuple):
    value: Value
    site: Site


@dataclass(frozen=True)
class Number(Value):
    """One of Python's own."""

    type: Literal["bool", "int", "float", "complex"]
    value: int | float | None = None


INTEGER = Number("int")
BOOLEAN = Number("bool")


@dataclass(frozen=True)
class Text(Value):
    pieces: tuple[Piece, ...]

    @cached_property
    def known(self) -> str | None:
        texts = [piece.text for piece in self.pieces if isinstance(piece, Written)]
        return "".join(texts) if len(texts) == len(self.pieces) else None


@dataclass(frozen=True)
class OneOf(Value):
    """A string that depends on the path taken. Each is possible wherever only `guards` hold."""

    texts: tuple[Text, ...]
    guards: tuple[Guard, ...]


@dataclass(frozen=True)
class Wrapped(Value):
    """An object of the standard library that is little more than a string."""

    kind: Literal["path", "file", "template"]
    text: Text


@dataclass(frozen=True)
class Items(Value):
    """A tuple, or what a list holds. Items keep their sites, for findings to point at."""

    items: tuple[Argument, ...]
    weight: int = 1


@dataclass(frozen=True)
class Maybe(Value):
    """A handle or `None`. Code that uses it as a handle has the handle."""

    value: Value


@dataclass(frozen=True)
class External(Value):
    """Something outside the project, by its dotted name."""

    name: str


@dataclass(frozen=True)
class Import(Value):
    """What an import binds. It is resolved at its first use, so most modules are never read."""

    folder: str
    level: int
    module: str
    name: str | None = None


@dataclass(frozen=True)
class Module(Value):
    stem: str
    """The path of a module of the project, without `.py` or `/__init__.py`."""


@dataclass(frozen=True)
class DType(Value):
    name: str
    kind: Literal["signed", "unsigned", "bool", "float", "complex", "record", "array"]
    size: int
    alignment: int
    fields: tuple["Field", ...] = ()
    element: "DType | None" = None
    site: Site | None = field(default=None, compare=False)
    weight: int = 1


class Field(NamedTuple):
    name: str
    offset: int
    dtype: DType
    site: Site | None


@dataclass(frozen=True)
class Scalar(Value):
    """One of NumPy's."""

    dtype: DType
    origin: Site = field(compare=False)


@dataclass(frozen=True)
class Array(Value):
    place: Place | None
    """Null if it is not known, and then the value may also be a scalar."""
    dtype: DType | None
    origin: Site = field(compare=False)
    """Where it got its dtype."""
    count: int | None = None


@dataclass(frozen=True)
class Method(Value):
    """An attribute of a library's object that means something only once it is called."""

    receiver: Value
    name: str


@dataclass(frozen=True)
class Call:
    site: Site
    arguments: tuple[Argument, ...] = ()
    keywords: Mapping[str, Argument] = field(default_factory=dict)
    has_more: bool = False
    """An unknown `*args` follows the arguments."""
    has_more_keywords: bool = False

    def argument(self, index: int | None, *names: str) -> Argument | None:
        """Null if it is certainly not given."""
        if index is not None and index < len(self.arguments):
            return self.arguments[index]
        for name in names:
            if name in self.keywords:
                return self.keywords[name]
        is_hidden = (self.has_more and index is not None) or (self.has_more_keywords and names)
        return Argument(UNKNOWN, self.site) if is_hidden else None

    def get(self, index: int | None, *names: str) -> Value:
        """`None` for an argument that is not given."""
        found = self.argument(index, *names)
        return found.value if found else NONE

    @property
    def values(self) -> list[Value]:
        return [given.value for given in (*self.arguments, *self.keywords.values())]


@dataclass(frozen=True, eq=False)
class Partial(Value):
    """A bound method, or the result of `functools.partial`."""

    function: Value
    given: Call


class Cell(Value):
    def __init__(self, slots: Mapping[Hashable, Value] = {}) -> None:
        self.serial = next(serials)
        self.slots = dict(slots)
        """Changed only by `Store.write`, once the cell is in use."""


OPEN = Marker("the slot that is set when code out of sight may have changed a cell")


class List(Cell):
    def __init__(self, items: Value) -> None:
        super().__init__({"items": items})


class Dict(Cell):
    """The slots are the constant keys."""


class Scope(Cell):
    def __init__(self, file: File, parent: "Scope | None" = None) -> None:
        super().__init__()
        self.file = file
        self.parent = parent
        self.module: Scope = parent.module if parent else self
        self.owners: dict[str, Scope] = {}
        """Where the names that are `global` or `nonlocal` live."""
        self.starred: list[Import] = []


class Class(Cell):
    def __init__(self, node: ast.ClassDef, bases: list[Value]) -> None:
        super().__init__()
        self.node = node
        inherited = [one for base in bases if isinstance(base, Class) for one in base.order]
        # Keeping the last mention of a shared base gives Python's order for a diamond.
        self.order: list[Class] = [self, *reversed(dict.fromkeys(reversed(inherited)))]


class Instance(Cell):
    def __init__(self, of: Class | None) -> None:
        super().__init__()
        self.of = of


@dataclass(frozen=True)
class Super(Value):
    instance: Instance
    after: Class


@dataclass(frozen=True, eq=False)
class Function(Value):
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
    scope: Scope
    defaults: Mapping[str, Value]
    owner: Class | None = None
    binding: Literal["instance", "class", "static", "property"] = "instance"
    is_wrapped: bool = False
    """An unknown decorator stands before it, and may change what it is given."""


class Buffer(Cell):
    """Device memory with no type of its own. The slot `data` is the array last copied there."""


@dataclass(frozen=True)
class Code(Value):
    source: Source


class Program(Cell):
    """A module or a program. The slot `code` changes when PyOpenCL builds it."""

    def __init__(self, library: Library, source: Source, expressions: Value = NONE) -> None:
        super().__init__({"code": Code(source)})
        self.library = library
        self.expressions = expressions
        """CuPy's `name_expressions`."""


class Name(NamedTuple):
    text: str
    site: Site
    is_expression: bool = False


class Kernel(Cell):
    """The slot `declared` has the types given beforehand, and a number an argument that is set."""

    def __init__(
        self,
        library: Library,
        source: Source,
        names: tuple[Name, ...],
        guards: tuple[Guard, ...] | None = None,
    ) -> None:
        super().__init__({"declared": NONE})
        self.library = library
        self.source = source
        self.names = names
        """Empty if the name is not known."""
        self.guards = guards
        """As in `OneOf`, if the name depends on the path taken."""
        self.is_merged = False
        """It stands for either of two kernel objects."""


def tuple_of(items: Iterable[Argument]) -> Value:
    found = tuple(items)
    weight = 1 + sum(item.value.weight for item in found)
    return Items(found, weight) if weight <= MOST_ITEMS else UNKNOWN


def items_of(value: Value) -> tuple[Argument, ...] | None:
    if isinstance(value, List):
        value = value.slots["items"]
    return value.items if isinstance(value, Items) else None


def string_of(value: Value) -> str | None:
    return value.known if isinstance(value, Text) else None


def integer_of(value: Value) -> int | None:
    return value.value if isinstance(value, Number) and isinstance(value.value, int) else None


def key_of(value: Value) -> Hashable | None:
    """The slot of a dictionary that a value selects."""
    if isinstance(value, Number):
        return value.value
    return value if isinstance(value, DType) or value is NONE else string_of(value)


def entries_of(value: Value) -> dict[Hashable, Value] | None:
    return value.slots if isinstance(value, Dict) and OPEN not in value.slots else None


def number(value: object) -> Value:
    if isinstance(value, bool):
        return Number("bool", value)
    if isinstance(value, int):
        return Number("int", value if value.bit_length() <= 128 else None)
    if isinstance(value, float):
        return Number("float", value)
    return Number("complex") if isinstance(value, complex) else UNKNOWN
