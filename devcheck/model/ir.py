"""The intermediate representation: what functions do with pointers and integers.

A function's body is one tree. Every node gives a value, and a variable is only an address that is
loaded and stored. Control flow is `If`, `Loop`, and `Goto` to a later `Label`. Arithmetic that can
say nothing about memory is `Unknown`.
"""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from devcheck.model.findings import Location

Span = tuple[int, int, int, int, int]
"""A `Location` whose path is an index into `Module.files`. Library code has none."""
Sort = Literal["pointer", "integer", "record", "other"]
Storage = Literal["host", "device", "managed", "shared", "dynamic", "built-in", "unknown"]
"""`dynamic` is shared memory that the launch sizes, and `built-in` is `threadIdx` or its like."""


class _Node(Struct, frozen=True, array_like=True, tag_field="node", gc=False):
    pass


class Sizeof(Struct, frozen=True, array_like=True, gc=False):
    size: int
    text: str
    location: Location | None
    operand: Literal["scalar", "pointer", "container", "other"]
    """`pointer` is an expression's type. libclang does not tell `sizeof(int *)` from a scalar."""


BLURRED = Sizeof(0, "", None, "other")
"""A `sizeof` took part in the value, which is no longer a plain multiple of it."""
COMPARISONS = frozenset({"<", ">", "<=", ">=", "==", "!="})


def factors_of(operator: str, a: tuple[Sizeof, ...], b: tuple[Sizeof, ...]) -> tuple[Sizeof, ...]:
    """Of an operation's result. A sum of arrays of one type is such an array."""
    if operator == "*":
        return a + b
    if operator in COMPARISONS or (operator == "/" and len(a) <= len(b)):
        return ()
    if operator in ("+", "-", "either") and [s.size for s in a] == [s.size for s in b]:
        return a
    return (BLURRED,)


class Const(_Node, frozen=True, omit_defaults=True):
    value: int
    factors: tuple[Sizeof, ...] = ()
    """The `sizeof`s that it is a multiple of."""
    tag: str = ""
    """The library's name for it, if it is one of `library_apis.TAGS`."""


class Real(_Node, frozen=True):
    """A floating-point constant. It is followed only from a call to the parameter that gets it."""

    value: float


class Named(_Node, frozen=True):
    """A value that comes from a named constant, which is `Module.constants[constant]`."""

    value: Node
    constant: int


class Unknown(_Node, frozen=True):
    """A value that is not followed, computed from some that are."""

    sort: Sort
    parts: tuple[Node, ...] = ()


class Local(_Node, frozen=True):
    """The address of `Function.variables[index]`."""

    index: int


class Global(_Node, frozen=True):
    """The address of `Module.globals[index]`."""

    index: int


class FunctionAddress(_Node, frozen=True):
    index: int


class Member(_Node, frozen=True):
    """The address of a member. `field` is an index into `Module.fields`, if it holds pointers."""

    base: Node
    offset: int
    size: int
    field: int | None = None


class Offset(_Node, frozen=True):
    """`base + index * scale`, in bytes."""

    base: Node
    index: Node
    scale: int


class Typed(_Node, frozen=True):
    """A pointer that is about to lose its type, with the type that it points at."""

    pointer: Node
    type: int
    is_array: bool = False


class Cast(_Node, frozen=True):
    """A pointer is converted to one to another type, which is null unless it is plain data."""

    pointer: Node
    type: int | None
    alignment: int
    at: Span | None


class Load(_Node, frozen=True):
    address: Node
    sort: Sort
    size: int
    at: Span | None = None


class Store(_Node, frozen=True):
    address: Node
    value: Node
    sort: Sort
    size: int
    at: Span | None = None
    value_at: Span | None = None
    """Set where a pointer is put into an object, and not just a local variable."""


class Update(_Node, frozen=True):
    """`*address op= operand`. `++` and `--` are among these. A pointer's operand is in bytes."""

    address: Node
    operator: str
    operand: Node
    sort: Sort
    size: int
    at: Span | None = None
    gives_old: bool = False


class Binary(_Node, frozen=True):
    operator: str
    left: Node
    right: Node
    at: tuple[Span, Span] | None = None
    """Of a comparison's operands, in code that calls `ilogb`."""


class Logical(_Node, frozen=True):
    """`&&` or `||`, whose right side may not run."""

    is_and: bool
    left: Node
    right: Node


class Argument(Struct, frozen=True, array_like=True, gc=False):
    """A reference, like the object of a method, is passed as its address."""

    value: Node
    at: Span | None = None
    text: str = ""
    """Of a buffer or a size that a library gets, if it is written on one line."""


class Call(_Node, frozen=True):
    callee: Node
    arguments: tuple[Argument, ...]
    sort: Sort
    at: Span | None = None
    device_types: tuple[int | None, ...] = ()
    """For a copy: what each argument points at, as the device side reads the same call."""
    unit: int = 1
    """The bytes of each item that its count stands for, where a type decides that."""


class Launch(_Node, frozen=True):
    kernel: Node
    sizes: tuple[Argument, ...]
    """The grid, the block and the shared memory."""
    arguments: tuple[Argument, ...]
    at: Span | None = None


class Declare(_Node, frozen=True):
    """A local variable comes to life, with no value yet."""

    index: int


class Block(_Node, frozen=True):
    """Its value is that of the last step."""

    steps: tuple[Node, ...]


class If(_Node, frozen=True):
    condition: Node
    then: Node
    otherwise: Node


class Loop(_Node, frozen=True):
    """Runs until a `Goto` leaves it. `counters` are the local integers that it changes."""

    body: Node
    counters: tuple[int, ...] = ()


class Later(_Node, frozen=True):
    """Code that will run at some later time, such as a deleter. What it changes is discarded."""

    body: Node


class Goto(_Node, frozen=True):
    """With no label, the program stops or throws."""

    label: int | None


class Label(_Node, frozen=True):
    label: int
    is_reentered: bool = False
    """Control may also arrive by a backward `goto`, in a state that is not followed."""


class Section(Struct, frozen=True, array_like=True):
    """The elements that an item names, from its address on."""

    text: str
    length: Argument
    unit: int
    is_element: bool
    """It has a subscript with no colon."""


class Mapped(Struct, frozen=True, array_like=True):
    """An item of an OpenMP clause, or a variable that a region maps by using it."""

    address: Node
    clause: str
    """The clause's name, or `present` if it has that modifier.

    `implicit` is a struct that a region uses, `listed` a variable that it uses and a clause names,
    `use` any other variable, `this` the object of a member, and `holder` the object of a listed
    member. With `mapper`, anything that the object leads to may be mapped.
    """
    section: Section | None = None


class Directive(_Node, frozen=True):
    """An OpenMP `target` directive, with the statement that it applies to."""

    items: tuple[Mapped, ...]
    body: Node
    side: Literal["host", "device", "either"]
    at: Span
    pointers: tuple[tuple[str, Node], ...] = ()
    """The pointer variables that a region takes from around it."""


Node = (
    Const | Named | Unknown | Local | Global | FunctionAddress | Member | Offset | Typed | Load
    | Store | Update | Binary | Logical | Call | Launch | Declare | Block | If | Loop | Goto | Label
    | Later | Directive | Real | Cast
)  # fmt: skip


class Variable(Struct, frozen=True, array_like=True, gc=False):
    name: str
    """Empty for a temporary, and for a function's result."""
    at: Span | None
    size: int | None
    sort: Sort
    storage: Storage = "host"
    symbol: str = ""
    """Names a global variable in every unit and on both sides."""
    type: int | None = None
    """Of a device variable."""
    is_exported: bool = False
    is_constant: bool = False
    holds_pointers: bool = False
    """It is a pointer, or an array of them."""
    alignment: int = 1


class Field(Struct, frozen=True, array_like=True):
    """A member that holds a pointer, or an array of them."""

    name: str
    symbol: str
    at: Span | None
    owner: str | None
    """The name of its class, if the member is public."""


class Constant(Struct, frozen=True, array_like=True):
    """A use of a macro or a constant whose value may depend on the side."""

    name: str
    value: int
    at: Span
    definition: Span | None


class Function(Struct, frozen=True, omit_defaults=True):
    """The first variables are the parameters, `this` before the others."""

    name: str
    """With its classes and namespaces."""
    at: Span | None = None
    symbol: str = ""
    """Set if another unit may call or define it."""
    is_library: bool = False
    """A system header declares it, or it is a C function of a library that devcheck knows."""
    is_kernel: bool = False
    is_template: bool = False
    side: Literal["host", "device", "either"] = "host"
    writes: tuple[bool, ...] = ()
    """For each parameter, whether its type lets the function write what it points at."""
    takes_code: bool = False
    """A library function that is given a closure, which it may call."""
    offloads: bool = False
    """It leads to a launch, a region or a GPU's API."""
    title: str = ""
    parameters: tuple[tuple[str, int], ...] = ()
    """Of a kernel: their names and types."""
    calls: tuple[int, ...] = ()
    variables: tuple[Variable, ...] = ()
    result: int | None = None
    """The variable that holds what it returns."""
    body: Node | None = None
    stores: tuple[str, ...] = ()
    """The symbols of the fields and globals that it may assign."""
    reads: tuple[str, ...] = ()
    """The symbols of all those that it names."""


class Module(Struct, frozen=True, omit_defaults=True):
    """The lowered functions of one side of a unit, and those that they call."""

    files: tuple[str, ...] = ()
    functions: tuple[Function, ...] = ()
    globals: tuple[Variable, ...] = ()
    fields: tuple[Field, ...] = ()
    constants: tuple[Constant, ...] = ()
    asks_about_sharing: bool = False
    """It asks at run time whether the device can use ordinary host memory."""
