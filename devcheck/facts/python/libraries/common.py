"""What CuPy, PyCUDA and PyOpenCL do alike with options and arguments."""

import shlex
from collections.abc import Sequence

from msgspec.structs import replace

from devcheck.facts.python import strings
from devcheck.facts.python.files import Site
from devcheck.facts.python.records import NOT_KNOWN, Numbered, Sent
from devcheck.facts.python.values import (
    NONE,
    UNKNOWN,
    Argument,
    Array,
    Buffer,
    Number,
    Scalar,
    Value,
    items_of,
)
from devcheck.model.launches import Source

_FORWARDING = ("--compiler-options", "-Xcompiler")
_TAKE_A_WORD = ("-D", "-I", "-U", "-include")


def with_options(source: Source, options: Value) -> Source:
    """From a sequence or one string. An option with a gap in it is left out."""
    if options is NONE:
        return replace(source, options=(), has_other_options=False)
    items = items_of(options)
    words: list[str] = []
    has_others = False
    for value in [options] if items is None else [item.value for item in items]:
        text = strings.flat(strings.text_of(value))
        if text in _FORWARDING:
            continue
        # An item keeps its spaces, as in `-DT=unsigned int`. PyOpenCL joins its items into one.
        is_one_word = items is not None and source.language != "opencl"
        is_one_word &= text[2:3] != " " and " -" not in text
        for word in [text] if is_one_word else _split(text):
            if strings.HOLE not in word:
                words.append(word)
                continue
            has_others = True
            if words and words[-1] in _TAKE_A_WORD:
                words.pop()
    return replace(source, options=tuple(words), has_other_options=has_others)


def _split(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError:
        return [strings.HOLE]


def from_binary(source: Source, path: Value) -> Source:
    name = strings.flat(strings.text_of(path)).rpartition(strings.HOLE + "/")[2]
    return source if strings.HOLE in name else replace(source, pieces=(), files=(name,))


def memory(value: Value) -> Sent:
    """Device memory that holds an array, or a copy of one."""
    data = value.slots.get("data", UNKNOWN) if isinstance(value, Buffer) else value
    if isinstance(data, Array | Scalar):
        return Sent("buffer", data.dtype, origin=data.origin)
    return Sent("buffer")


def by_value(value: Value) -> Sent:
    """A NumPy scalar or array, whose bytes are sent."""
    if isinstance(value, Scalar):
        return Sent("value", value.dtype, origin=value.origin)
    if not isinstance(value, Array) or value.place != "host":
        return NOT_KNOWN
    if value.count == 1:
        return Sent("value", value.dtype, origin=value.origin) if value.dtype else NOT_KNOWN
    size = value.count * value.dtype.size if value.count and value.dtype else None
    return Sent("host", value.dtype, origin=value.origin, size=size)


def bare(number: Number, library: str) -> Sent:
    return Sent("refused", text=f"a Python `{number.type}`, which {library} does not accept")


def miscounted(arguments: Sequence[Argument], declared: int, method: str) -> Numbered:
    """The library raises an error if a call does not have one argument for each declared type."""
    text = f"one of {len(arguments)} arguments, where `{method}` declares {declared}"
    sites: list[Site] = [one.site for one in arguments]
    return [
        (index, site, NOT_KNOWN if index else Sent("refused", text=text))
        for index, site in enumerate(sites)
    ]
