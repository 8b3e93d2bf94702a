"""Kernels that are fetched by name, and what they are given. C, C++ and Python all come to this."""

import re
from typing import Literal

from msgspec import Struct

from devcheck.model.findings import Location, Note
from devcheck.model.types import Type

KERNEL_FILE = re.compile(r"[^\n%]*\w\.(?:cl|cu|hip|ptx|cubin|fatbin|hsaco|co)")
"""The name of a kernel's source, or of what a compiler made of it."""


class _Fact(Struct, frozen=True, omit_defaults=True):
    pass


class Written(_Fact, frozen=True, tag=True):
    """The value of a string literal."""

    text: str
    path: str
    anchors: tuple[tuple[int, int, int], ...] = ()
    """An offset in `text`, and its line and column. The text up to the next one follows it."""


class FileText(_Fact, frozen=True, tag=True):
    """All that a file holds. A relative path is looked for near the code that names it."""

    path: str


class Gap(_Fact, frozen=True, tag=True):
    """Text that is made at run time."""


Piece = Written | FileText | Gap


class Source(_Fact, frozen=True):
    """What a program or a module is made from."""

    language: Literal["cuda", "hip", "opencl"]
    pieces: tuple[Piece, ...] = ()
    """With none, the nearest kernel of the name is taken."""
    files: tuple[str, ...] = ()
    """Where there are no pieces: the sources or binaries that the code names as it loads it."""
    options: tuple[str, ...] = ()
    """The compiler's, a word each."""
    has_other_options: bool = False
    strings: tuple[Written, ...] = ()
    """Where there are no pieces: the strings of the unit that have kernels in them."""
    is_in_extern_c: bool = False
    """The library wraps the source in `extern "C"`."""


class Passed(_Fact, frozen=True):
    """One argument."""

    index: int
    kind: Literal["value", "buffer", "host", "local", "null", "direct", "refused", "unknown"]
    """A `value` is some bytes, and a `buffer` device memory. `host` is ordinary memory, whose bytes
    a library sends if the parameter is no pointer. `local` is a size with no data, and `direct` a
    device address in place of the address of one. A library raises an error for `refused`.
    """
    location: Location
    text: str = ""
    """For a message, such as "`n`" or "a Python `float`". For `refused`, the whole reason."""
    type: int | None = None
    """Of a value, or of the elements of memory."""
    size: int | None = None
    """The bytes that are sent, where the caller says."""
    may_be_cut: bool = False
    """It is an integer whose low bytes are all that a narrower parameter gets."""
    offset: int | None = None
    """In a buffer that the caller packs."""
    notes: tuple[Note, ...] = ()
    """Where its type comes from."""


class NamedCall(_Fact, frozen=True):
    """A look-up of a kernel, a call that sets some of its arguments, or a launch."""

    action: Literal["finds", "sets", "launches"]
    location: Location
    caller: str
    source: Source
    name: str | None = None
    """Null if the kernel is not known."""
    named_at: Location | None = None
    is_expression: bool = False
    """The compiler is asked for the symbol of this name, so it needs no `extern "C"`."""
    arguments: tuple[Passed, ...] = ()
    is_complete: bool = False
    """The kernel has been given no other arguments."""
    types: tuple[Type, ...] = ()
    notes: tuple[Note, ...] = ()
    counted_at: Location | None = None
    """The launch itself, where `location` is a call that leads to it."""
    is_conditional: bool = False
    """It sets an argument only for some of the launches that follow."""
    packed_size: int | None = None
    """Of a buffer in which the caller packs the arguments."""


class Script(_Fact, frozen=True):
    """What a Python file does with kernels."""

    calls: tuple[NamedCall, ...] = ()
    sources: tuple[Source, ...] = ()
    """All that it compiles, whether or not a kernel is then fetched."""
    problem: str | None = None
    """Why some or all of it could not be read."""


class Parameter(_Fact, frozen=True):
    name: str
    type: int
    type_name: str
    """As it is written."""
    space: Literal["local", "object"] | None = None
    """OpenCL's local memory, or an image, a sampler or a pipe."""
    varies: tuple[str, ...] = ()
    """The macros that decide its type through an `#if`."""


class Signature(_Fact, frozen=True):
    """A kernel, as the device side reads it. A template's is its pattern."""

    name: str
    location: Location
    """Of its parameters."""
    parameters: tuple[Parameter, ...]
    has_c_linkage: bool = False
    is_damaged: bool = False
    varies: tuple[str, ...] = ()
    """The macros that decide which parameters it has."""


class Signatures(_Fact, frozen=True):
    kernels: tuple[Signature, ...] = ()
    types: tuple[Type, ...] = ()
    has_errors: bool = False
