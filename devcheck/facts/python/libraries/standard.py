"""The built-in functions, paths and files, and the methods of strings, lists and dictionaries."""

import os
from collections.abc import Hashable

from devcheck.facts.python import formatting, operators, strings
from devcheck.facts.python.files import Site
from devcheck.facts.python.records import Recorder
from devcheck.facts.python.store import Store
from devcheck.facts.python.values import (
    BOOLEAN,
    INTEGER,
    INTEGERS,
    MOCK,
    NONE,
    OPEN,
    UNKNOWN,
    Argument,
    Call,
    Dict,
    DType,
    Instance,
    List,
    Method,
    Number,
    OneOf,
    Partial,
    Text,
    Value,
    Wrapped,
    entries_of,
    integer_of,
    items_of,
    key_of,
    number,
    string_of,
    tuple_of,
)
from devcheck.model.launches import FileText

_MOCKS = frozenset(f"{m}.{c}" for m in ("mock", "unittest.mock") for c in ("Mock", "MagicMock"))
_SAME_PATH = frozenset(
    {"os.fspath", *(f"os.path.{name}" for name in ("abspath", "realpath", "normpath"))}
)
_HARMLESS = frozenset(
    "print repr isinstance issubclass hasattr callable id hash type any all sum min max abs".split()
)
_LONGEST_RANGE = 16


def call_function(name: str, call: Call) -> Value | None:
    first, site = call.get(0), call.site
    module, _, function = name.rpartition(".")
    if module == "builtins":
        return _builtin(function, call)
    if name in _MOCKS:
        return MOCK
    if name in _SAME_PATH:
        return strings.text_of(first)
    if name in ("os.path.join", "pathlib.Path", "pathlib.PurePath"):
        path = operators.path_join(call.values + [UNKNOWN] * call.has_more, site)
        return Wrapped("path", path) if module == "pathlib" else path
    match name:
        case "os.path.dirname":
            return _parent(strings.text_of(first), site)
        case "io.open" | "codecs.open":
            return _builtin("open", call)
        case "textwrap.dedent":
            return strings.dedented(first) if isinstance(first, Text) else UNKNOWN
        case "string.Template":
            return Wrapped("template", strings.text_of(first))
        case "functools.partial":
            rest = Call(site, call.arguments[1:], call.keywords)
            return None if call.has_more or call.has_more_keywords else Partial(first, rest)
        case "types.SimpleNamespace":
            instance = Instance(None)
            instance.slots.update((key, one.value) for key, one in call.keywords.items())
            return instance
        case "typing.cast":
            return call.get(1)
        case "math.ceil" | "math.floor":
            return INTEGER if isinstance(first, Number) else UNKNOWN
        case "math.sqrt" | "math.exp" | "math.log" | "math.sin" | "math.cos" | "time.time":
            return Number("float")
    return None


def _builtin(name: str, call: Call) -> Value | None:
    first, site = call.get(0), call.site
    items = items_of(first) if call.arguments or call.has_more else ()
    match name:
        case "int":
            return first if isinstance(first, Number) and first.type == "int" else INTEGER
        case "float":
            known = integer_of(first)
            return Number("float") if known is None else number(float(known))
        case "complex":
            return Number("complex")
        case "bool":
            return Number("bool", operators.truth(first))
        case "len":
            return INTEGER if items is None else number(len(items))
        case "str":
            if isinstance(first, DType):  # A class and a dtype print differently.
                return strings.GAP
            return first if isinstance(first, OneOf) else strings.shown(first, site)
        case "open":
            return _opened(call.get(0, "file"), call.get(1, "mode"))
        case "tuple" | "list":
            found = UNKNOWN if items is None else tuple_of(items)
            return List(found) if name == "list" else found
        case "dict":
            entries = entries_of(first) if call.arguments else {}
            made = Dict({**(entries or {}), **named(call)})
            if entries is None or call.has_more_keywords:
                made.slots[OPEN] = UNKNOWN
            return made
        case "range":
            return _range(call)
        case "enumerate" if items is not None and len(call.values) == 1:
            counted = [(Argument(number(n), site), one) for n, one in enumerate(items)]
            return tuple_of(Argument(tuple_of(pair), site) for pair in counted)
        case "zip":
            columns = [items_of(one.value) for one in call.arguments]
            if call.has_more or None in columns:
                return UNKNOWN
            rows = zip(*(column or () for column in columns), strict=False)
            return tuple_of(Argument(tuple_of(row), site) for row in rows)
        case "isinstance" | "hasattr":
            return BOOLEAN
    return UNKNOWN if name in _HARMLESS else None


def _range(call: Call) -> Value:
    bounds = [n for value in call.values if (n := integer_of(value)) is not None]
    if call.has_more or len(bounds) != len(call.values) or len(bounds) not in (1, 2):
        return INTEGERS
    numbers = range(*bounds)
    if numbers[_LONGEST_RANGE:]:
        return INTEGERS
    return tuple_of(Argument(number(n), call.site) for n in numbers)


def named(call: Call) -> dict[Hashable, Value]:
    return {name: one.value for name, one in call.keywords.items()}


def _parent(path: Text, site: Site) -> Text:
    folder, name = os.path.split(strings.flat(path))
    return strings.GAP if strings.HOLE in name else strings.computed(folder, site)


def _opened(path: Value, mode: Value) -> Value:
    is_read = mode is NONE or string_of(mode) in ("r", "rt", "rb")
    return Wrapped("file", strings.text_of(path)) if is_read else UNKNOWN


def _contents(path: Text) -> Text:
    """Under a folder that is not known, the rest of the path is looked for near the script."""
    name = strings.flat(path).rpartition(strings.HOLE + "/")[2]
    if not name or strings.HOLE in name or "\0" in name:
        return strings.GAP
    return Text((FileText(os.path.normpath(name)),))


def attribute(value: Value, name: str, site: Site) -> Value:
    if isinstance(value, Wrapped) and value.kind == "path":
        if name == "parent":
            return Wrapped("path", _parent(value.text, site))
        if name == "parents":
            found, path = [], value.text
            for _ in range(6):
                path = _parent(path, site)
                found.append(Argument(Wrapped("path", path), site))
            return tuple_of(found)
    return Method(value, name)


def call_method(recorder: Recorder, value: Value, name: str, call: Call) -> Value | None:
    def with_characters(text: Text) -> Text:
        return strings.with_files_read(text, recorder.read, recorder.folder)

    match value:
        case List():
            return _list_method(recorder.store, value, name, call)
        case Dict():
            return _dict_method(recorder.store, value, name, call)
        case Text() | OneOf() if name in ("encode", "decode"):
            return value
        case Text() | OneOf() if name == "join":
            items = items_of(call.get(0))
            if items is None:
                return strings.GAP
            parts = [p for one in items for p in map(strings.text_of, (value, one.value))]
            return strings.joined(parts[1:])
        case Text() | OneOf():
            return _string_method(with_characters(strings.text_of(value)), name, call)
        case Wrapped("template") if name in ("substitute", "safe_substitute"):
            entries = {**(entries_of(call.get(0)) or {}), **named(call)}
            return formatting.dollars(with_characters(value.text), entries, call.site)
        case Wrapped("file"):
            return _contents(value.text) if name == "read" and not call.values else UNKNOWN
        case Wrapped("path"):
            return _path_method(value, name, call)
    return None


def _path_method(path: Wrapped, name: str, call: Call) -> Value:
    site = call.site
    match name:
        case "read_text" | "read_bytes":
            return _contents(path.text)
        case "open":
            return _opened(path, call.get(0, "mode"))
        case "resolve" | "absolute":
            return path
        case "as_posix":
            return path.text
        case "joinpath":
            return Wrapped("path", operators.path_join([path, *call.values], site))
        case "with_name":
            return Wrapped(
                "path", operators.path_join([_parent(path.text, site), call.get(0)], site)
            )
        case "with_suffix":
            stem = strings.computed(os.path.splitext(strings.flat(path.text))[0], site)
            return Wrapped("path", strings.joined([stem, strings.text_of(call.get(0))]))
    return UNKNOWN


def _string_method(text: Text, name: str, call: Call) -> Value:
    first, site = call.get(0), call.site
    word = string_of(first)
    match name:
        case "format":
            given, entries = [one.value for one in call.arguments], named(call)
            return strings.over_choices(given, lambda v: formatting.braces(text, v, entries, site))
        case "format_map":
            return formatting.braces(text, [], entries_of(first) or {}, site)
        case "replace" if word and len(call.values) == 2:
            return strings.replaced(text, word, strings.text_of(call.get(1)))
        case "strip" | "lstrip" | "rstrip" if word or first is NONE:
            return strings.stripped(text, name, word)
        case "lower" | "upper":
            whole = strings.flat(text)
            return strings.computed(whole.lower() if name == "lower" else whole.upper(), site)
        case "split" if text.known is not None and not call.values:
            words = text.known.split(maxsplit=1000)
            return List(tuple_of(Argument(strings.computed(one, site), site) for one in words))
    return UNKNOWN


def _list_method(store: Store, value: List, name: str, call: Call) -> Value:
    if name in ("copy", "index", "count"):
        return List(value.slots["items"]) if name == "copy" else INTEGER
    items = items_of(value)
    added = None
    if name in ("append", "extend") and len(call.arguments) == 1:
        added = call.arguments if name == "append" else items_of(call.get(0))
    if items is None or added is None:
        store.escape([value, *call.values])
    else:
        store.write(value, "items", tuple_of(items + added))
    return UNKNOWN


def _dict_method(store: Store, value: Dict, name: str, call: Call) -> Value:
    entries, key, site = entries_of(value), key_of(call.get(0)), call.site
    if name == "get":
        return (entries or {}).get(key, UNKNOWN)
    if name == "copy":
        return Dict(value.slots)
    if name == "values" and entries is not None:
        return tuple_of(Argument(one, site) for one in entries.values())
    if name == "items" and entries is not None:
        keys = (strings.computed(k, site) if isinstance(k, str) else UNKNOWN for k in entries)
        pairs = zip(keys, entries.values(), strict=True)
        return tuple_of(Argument(tuple_of(Argument(v, site) for v in two), site) for two in pairs)
    if name == "update" and not call.has_more_keywords:
        if (more := entries_of(call.get(0)) if call.arguments else {}) is not None:
            for key, new in {**more, **named(call)}.items():
                store.write(value, key, new)
            return NONE
    if name != "keys":
        store.escape([value, *call.values])
    return UNKNOWN
