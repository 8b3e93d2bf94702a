"""What is known of a value that is one thing on one path and another on the other."""

from itertools import takewhile

from msgspec.structs import replace

from devcheck.facts.python import strings
from devcheck.facts.python.values import (
    MOCK,
    NONE,
    OPEN,
    UNKNOWN,
    Argument,
    Array,
    Buffer,
    Class,
    Code,
    External,
    Function,
    Guard,
    Import,
    Instance,
    Items,
    Kernel,
    Maybe,
    Module,
    Number,
    OneOf,
    Program,
    Text,
    Value,
    tuple_of,
)
from devcheck.model.launches import Gap, Source

_MOST_CHOICES = 8
_HANDLES = (Kernel, Program, Instance, Function, Class, External, Import, Module)
Guards = tuple[Guard, ...]


def join(a: Value, b: Value, guards: Guards) -> Value:
    if a is b or a == b or b is MOCK:
        return a
    if a is MOCK:
        return b
    if a is NONE or b is NONE or isinstance(a, Maybe) or isinstance(b, Maybe):
        return _optional(a, b, guards)
    match a, b:
        case Number(), Number() if a.type == b.type:
            return Number(a.type)
        case ((Text() | OneOf()), (Text() | OneOf())):
            return _texts(a, b, guards)
        case Items(), Items() if len(a.items) == len(b.items):
            pairs = zip(a.items, b.items, strict=True)
            return tuple_of(Argument(join(x.value, y.value, guards), x.site) for x, y in pairs)
        case Array(), Array():
            place = a.place if a.place == b.place else None
            return Array(place, a.dtype if a.dtype == b.dtype else None, a.origin)
        case Buffer(), Buffer():
            data = join(a.slots.get("data", UNKNOWN), b.slots.get("data", UNKNOWN), guards)
            return Buffer({"data": data})
        case Code(), Code():
            return Code(_sources(a.source, b.source))
        case Program(), Program() if a.library == b.library:
            is_plain = a.expressions is NONE and b.expressions is NONE
            source = _sources(source_of(a), source_of(b))
            return Program(a.library, source, NONE if is_plain else UNKNOWN)
        case Kernel(), Kernel() if a.library == b.library:
            return _kernels(a, b, guards)
        case External(), External() if {a.name, b.name} == {"cupy", "numpy"}:
            # NumPy is the fallback for a machine with no GPU, where no kernel is launched.
            return External("cupy")
    return UNKNOWN


def source_of(program: Program) -> Source:
    code = program.slots["code"]
    assert isinstance(code, Code)
    return code.source


def _optional(a: Value, b: Value, guards: Guards) -> Value:
    a, b = (value.value if isinstance(value, Maybe) else value for value in (a, b))
    value = b if a is NONE else a if b is NONE else join(a, b, guards)
    return Maybe(value) if value is NONE or isinstance(value, _HANDLES) else UNKNOWN


def _shared(*paths: Guards | None) -> Guards:
    steps = zip(*(path for path in paths if path is not None), strict=False)
    return tuple(step[0] for step in takewhile(lambda step: len(set(step)) == 1, steps))


def _texts(a: Text | OneOf, b: Text | OneOf, guards: Guards) -> Value:
    texts: dict[object, Text] = {}
    for value in (a, b):
        for text in value.texts if isinstance(value, OneOf) else (value,):
            texts.setdefault(text.pieces if text.known is None else text.known, text)
        if isinstance(value, OneOf):
            guards = _shared(guards, value.guards)
    found = tuple(texts.values())
    if len(found) == 1:
        return found[0]
    return OneOf(found, guards) if len(found) <= _MOST_CHOICES else strings.common(found)


def _sources(a: Source, b: Source) -> Source:
    if replace(a, options=b.options, has_other_options=b.has_other_options) != b:
        return Source(a.language, (Gap(),))
    if a.options == b.options:
        return replace(a, has_other_options=a.has_other_options or b.has_other_options)
    return replace(a, options=(), has_other_options=True)


def _kernels(a: Kernel, b: Kernel, guards: Guards) -> Kernel:
    names = tuple({name.text: name for name in (*b.names, *a.names)}.values())
    if not a.names or not b.names or len(names) > _MOST_CHOICES:
        names = ()
    is_choice = len(names) > 1 or a.guards is not None or b.guards is not None
    chosen_under = _shared(guards, a.guards, b.guards) if is_choice else None
    merged = Kernel(a.library, _sources(a.source, b.source), names, chosen_under)
    merged.is_merged = True
    declared = join(a.slots["declared"], b.slots["declared"], guards)
    is_open = OPEN in a.slots or OPEN in b.slots
    merged.slots["declared"] = UNKNOWN if is_open and declared is NONE else declared
    return merged
