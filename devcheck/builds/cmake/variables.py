"""The commands that compute variables: `set`, `list`, `string`, `math`, `file` and the like."""

import ast
import operator
import os
import re
import shlex
from collections.abc import Callable
from contextlib import suppress

from devcheck.builds.cmake.conditions import compare
from devcheck.builds.cmake.patterns import forget_matches, pattern_for, remember
from devcheck.builds.cmake.state import State
from devcheck.builds.cmake.values import is_known, items, unknown
from devcheck.text import disk

_CHANGES: dict[str, Callable[[str], str]] = {
    "TOUPPER": str.upper,
    "TOLOWER": str.lower,
    "STRIP": str.strip,
    "LENGTH": lambda text: str(len(text)),
    "MAKE_C_IDENTIFIER": lambda text: re.sub(r"\W|^(?=\d)", "_", text),
}
_COMPONENTS: dict[str, Callable[[str], str]] = {
    "DIRECTORY": os.path.dirname,
    "PATH": os.path.dirname,
    "NAME": os.path.basename,
    "NAME_WE": lambda path: os.path.basename(path).partition(".")[0],
    "NAME_WLE": lambda path: os.path.splitext(os.path.basename(path))[0],
    "EXT": lambda path: "".join(os.path.basename(path).partition(".")[1:]),
    "LAST_EXT": lambda path: os.path.splitext(path)[1],
}
_ARITHMETIC: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda a, b: abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1),
    ast.Mod: lambda a, b: abs(a) % abs(b) * (-1 if a < 0 else 1),
    ast.LShift: lambda a, b: a << min(b, 64),
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
}


def shell_words(text: str) -> list[str]:
    if set(text).isdisjoint("\"'\\"):
        return text.split()
    try:
        return shlex.split(text)
    except ValueError:
        return [unknown()]


def forget_named(state: State, words: list[str]) -> None:
    """A command that is not understood may set any variable that it names."""
    for word in filter(str.isidentifier, words):
        state.forget(word)


def _set(state: State, words: list[str]) -> None:
    name, *values = words
    if "CACHE" in values[-4:]:
        value = ";".join(values[: values.index("CACHE")])
        if values[-1] == "FORCE" or values[-2:-1] == ["INTERNAL"]:
            state.set(name, value, state.cache)
        else:
            _set_default(state, name, value)
    elif values[-1:] != ["PARENT_SCOPE"]:
        state.set(name, ";".join(values) if values else None)
    elif len(state.scopes) > 1:
        state.set(name, ";".join(values[:-1]) if values[:-1] else None, state.scopes[-2])


def _unset(state: State, words: list[str]) -> None:
    if words[1:] == ["CACHE"]:
        state.set(words[0], None, state.cache)
    else:
        _set(state, words)


def _option(state: State, words: list[str]) -> None:
    if state.scopes[-1].get(words[0]) is None:
        _set_default(state, words[0], words[2] if len(words) > 2 else "OFF")


def _set_default(state: State, name: str, value: str) -> None:
    """An undecided condition may have left the cache's entry set in one arm only."""
    if value.upper() in ("OFF", "FALSE", "NO"):
        state.offered.setdefault(name, ["ON"])
    old = state.cache.get(name)
    state.set(name, value if old is None else state.choices.filled(old, value), state.cache)


def _list(state: State, words: list[str]) -> None:
    action, name, *rest = words
    old = state.get(name) if state.is_set(name) or state.is_open else ""
    if action in ("APPEND", "PREPEND"):
        parts = (old, *rest) if action == "APPEND" else (*rest, old)
        state.set(name, ";".join(filter(None, parts)))
        return
    old = state.get(name)
    elements = old.split(";") if old else []
    if (changed := _changed_list(state, action, elements, rest)) is not None:
        state.set(name, ";".join(changed))
    elif action in ("LENGTH", "GET", "FIND", "JOIN", "SUBLIST"):
        answer = _about_list(state, action, elements, rest[:-1]) if is_known(old, *rest) else None
        state.set(rest[-1], unknown(rest[-1]) if answer is None else answer)
    else:
        forget_named(state, [name, *rest] if action.startswith("POP") else [name, *rest[-1:]])


def _changed_list(state: State, action: str, old: list[str], rest: list[str]) -> list[str] | None:
    if not is_known(*rest):
        return None
    match action, rest:
        case "REMOVE_DUPLICATES", _:
            return list(dict.fromkeys(old))
        case "REMOVE_ITEM", _:
            removed = set(rest)
            return [item if is_known(item) else unknown() for item in old if item not in removed]
        case "FILTER", [mode, "REGEX", text]:
            if pattern := pattern_for(state, text, max(old, key=len, default="")):
                kept = (i for i in old if bool(pattern.search(i)) == (mode == "INCLUDE"))
                return list(kept) if is_known(*old) else None
        case "INSERT", [place, *added]:
            return [*old[: int(place)], *added, *old[int(place) :]]
        case "SORT", []:
            return sorted(old)
        case "REVERSE", []:
            return old[::-1]
        case "REMOVE_AT", _ if is_known(*old):
            places = {int(place) % len(old) for place in rest}
            return [item for place, item in enumerate(old) if place not in places]
        case "TRANSFORM", ["PREPEND" | "APPEND" as where, text]:
            state.reading.make_room(len(old) * len(text))
            return [text + item if where == "PREPEND" else item + text for item in old]
    return None


def _about_list(state: State, action: str, elements: list[str], rest: list[str]) -> str | None:
    match action, rest:
        case "LENGTH", []:
            return str(len(elements))
        case "GET", _:
            return ";".join(state.reading.made(elements[int(place)]) for place in rest)
        case "FIND", [item]:
            return str(elements.index(item) if item in elements else -1)
        case "JOIN", [glue]:
            state.reading.make_room(len(elements) * len(glue))
            return glue.join(elements)
    return None


def _string(state: State, words: list[str]) -> None:
    match words:
        case ["APPEND", name, *texts]:
            state.set(name, state.get(name) + "".join(texts))
        case ["PREPEND", name, *texts]:
            state.set(name, "".join(texts) + state.get(name))
        case ["CONCAT", name, *texts]:
            state.set(name, "".join(texts))
        case ["JOIN", glue, name, *texts]:
            state.reading.make_room(len(texts) * len(glue))
            state.set(name, glue.join(texts))
        case ["REPLACE", old, _, name, *texts] | ["REGEX", "REPLACE", old, _, name, *texts] if (
            _leaves_list(state, old, "".join(texts))
        ):
            state.set(name, "".join(texts))
        case ["GENEX_STRIP", text, name] if not state.choices.may_show(text, "$<"):
            state.set(name, text)
        case ["REPLACE", old, new, name, *texts]:
            text = "".join(texts)
            state.reading.make_room(text.count(old) * len(new))
            known = is_known(old, new, text) and old
            state.set(name, text.replace(old, new) if known else unknown(name))
        case ["REGEX", "REPLACE", pattern, new, name, *texts]:
            state.set(name, _replaced(state, pattern, new, "".join(texts)))
        case ["REGEX", "MATCH" | "MATCHALL" as action, pattern, name, *texts]:
            state.set(name, _matched(state, action, pattern, "".join(texts)))
        case [action, text, name] if action in _CHANGES:
            state.set(name, _CHANGES[action](text) if is_known(text) else unknown(name))
        case ["FIND", text, part, name] if is_known(text, part):
            state.set(name, str(text.find(part)))
        case ["SUBSTRING", text, start, length, name] if is_known(text):
            state.set(name, text[int(start) :][: None if length == "-1" else int(length)])
        case ["COMPARE", "EQUAL" | "NOTEQUAL" as test, left, right, name] if is_known(left, right):
            state.set(name, str(int(compare("STREQUAL", left, right) == (test == "EQUAL"))))
        case _:
            forget_named(state, words[1:])


def _leaves_list(state: State, word: str, text: str) -> bool:
    """The known items of a list stay known, if a plain word that is replaced is in none of them."""
    is_plain = bool(re.fullmatch(r"[\w:=-]+", word))
    return (
        is_plain and ";" in text and not is_known(text) and not state.choices.may_show(text, word)
    )


def _matched(state: State, action: str, text: str, subject: str) -> str:
    if not (pattern := pattern_for(state, text, subject)):
        forget_matches(state)
        return unknown()
    found = list(pattern.finditer(subject))[: 1 if action == "MATCH" else None]
    remember(state, found[-1] if found else None)
    return ";".join(one[0] for one in found)


def _replaced(state: State, text: str, new: str, subject: str) -> str:
    def replacement(found: re.Match[str]) -> str:
        groups = {str(number): found[number] or "" for number in range(found.re.groups + 1)}
        state.reading.make_room(len(new) + new.count("\\") * len(found[0]))
        return re.sub(r"\\(.)", lambda escape: groups.get(escape[1], escape[1]), new)

    pattern = pattern_for(state, text, subject)
    return pattern.sub(replacement, subject) if pattern else unknown()


def _math(state: State, words: list[str]) -> None:
    state.forget(words[1])
    if len(words) == 3 and re.fullmatch(r"[\s\dxXa-fA-F()+*/%<>&|^-]{1,200}", words[2]):
        with suppress(SyntaxError):
            state.set(words[1], str(_number(ast.parse(words[2].strip(), mode="eval").body)))


def _number(node: ast.expr) -> int:
    match node:
        case ast.Constant(int(value)):
            return value
        case ast.UnaryOp(ast.USub(), operand):
            return -_number(operand)
        case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
            return _ARITHMETIC[type(sign)](_number(left), _number(right))
    raise ValueError(node)


def _file(state: State, words: list[str]) -> None:
    match words:
        case ["GLOB" | "GLOB_RECURSE" as action, name, *rest]:
            state.set(name, ";".join(_globbed(state, rest, recurse=action == "GLOB_RECURSE")))
        case ["TO_CMAKE_PATH" | "TO_NATIVE_PATH", path, name]:
            state.set(name, path)
        case ["RELATIVE_PATH", name, folder, path] if is_known(folder, path):
            state.set(name, os.path.relpath(path, folder))
        case _:
            forget_named(state, words[1:])


def _globbed(state: State, words: list[str], *, recurse: bool) -> list[str]:
    found: list[str] = []
    base, has_folders, pending = "", not recurse, iter(words)
    for word in pending:
        if word == "RELATIVE":
            base = next(pending, "")
        elif word == "LIST_DIRECTORIES":
            has_folders = next(pending, "").upper() in ("TRUE", "ON", "1")
        elif word not in ("CONFIGURE_DEPENDS", "FOLLOW_SYMLINKS"):
            is_plain = is_known(word, base)
            paths = state.reading.glob(state.path(word), recurse=recurse) if is_plain else None
            kept = (path for path in paths or () if has_folders or not disk.is_folder(path))
            found += (os.path.relpath(path, base) if base else path for path in kept)
            found += [unknown()] * (paths is None)
    return found


def _sources_in(state: State, words: list[str]) -> None:
    folder, name = words
    paths = _globbed(state, [f"{folder}/*"], recurse=False)
    sources = (p for p in paths if not is_known(p) or re.search(r"\.(c|cc|cpp|cxx|cu|hip)$", p))
    _list(state, ["APPEND", name, *sources])


def _filename_component(state: State, words: list[str]) -> None:
    name, path, part, *rest = words
    if not is_known(path, *rest):
        state.forget(name)
    elif part in ("ABSOLUTE", "REALPATH"):
        base = rest[1] if rest[:1] == ["BASE_DIR"] else state.folder.source
        state.set(name, os.path.normpath(os.path.join(base, path)))
    else:
        state.set(name, _COMPONENTS[part](path))


def _separate_arguments(state: State, words: list[str]) -> None:
    text = words[-1] if len(words) > 2 else state.get(words[0])
    state.set(words[0], ";".join(shell_words(text)))


def _parse_arguments(state: State, words: list[str]) -> None:
    if words[0] == "PARSE_ARGV":
        words = [*words[2:], *items(state.get("ARGV"))[int(words[1]) :]]
    prefix, (flags, singles, lists) = words[0], map(items, words[1:4])
    found: dict[str, list[str]] = {"UNPARSED_ARGUMENTS": []}
    current = "UNPARSED_ARGUMENTS"
    for word in (item for text in words[4:] for item in items(text)):
        if word in flags or word in singles or word in lists:
            found[word] = found.get(word, []) if word in lists else []
            current = "UNPARSED_ARGUMENTS" if word in flags else word
        else:
            found[current].append(word)
            current = "UNPARSED_ARGUMENTS" if current in singles else current
    for name in flags:
        state.set(f"{prefix}_{name}", "TRUE" if name in found else "FALSE")
    for name in (*singles, *lists, "UNPARSED_ARGUMENTS"):
        state.set(f"{prefix}_{name}", ";".join(found.get(name, ())) or None)


COMMANDS: dict[str, Callable[[State, list[str]], None]] = {
    "set": _set,
    "unset": _unset,
    "option": _option,
    "list": _list,
    "string": _string,
    "math": _math,
    "file": _file,
    "aux_source_directory": _sources_in,
    "get_filename_component": _filename_component,
    "separate_arguments": _separate_arguments,
    "cmake_parse_arguments": _parse_arguments,
}
