"""Generator expressions, such as `$<$<COMPILE_LANGUAGE:CUDA>:-DON_GPU>`."""

import re
from collections.abc import Iterator

from devcheck.builds.cmake.conditions import COMPILERS, Truth, all_of, any_of, compare, negated
from devcheck.builds.cmake.state import State, Target
from devcheck.builds.cmake.values import is_known, items, truth_of, unknown

_CONSTANTS = {"COMMA": ",", "SEMICOLON": ";", "ANGLE-R": ">", "QUOTE": '"'}
_KEPT = ("1", "BUILD_INTERFACE", "BUILD_LOCAL_INTERFACE", "COMPILE_ONLY", "TARGET_NAME")
_IDS = {"CUDA": ("NVIDIA",), "HIP": ("Clang",)}


def split_outside(text: str, separator: str = ";") -> list[str]:
    """Splits at the separators that lie outside every expression."""
    parts, depth, at = [], 0, 0
    for found in re.finditer(rf"\$<|>|(?<!\\){separator}", text):
        if found[0] == separator and not depth:
            parts.append(text[at : found.start()])
            at = found.end()
        depth = max(depth + (found[0] == "$<") - (found[0] == ">"), 0)
    return [*parts, text[at:]]


class Expressions:
    """Evaluates for one language of one target. No language means the link."""

    def __init__(self, state: State, target: Target, language: str = "") -> None:
        self._state = state
        self._target = target
        self._language = language

    def evaluate(self, text: str) -> str:
        return "".join(self._parts(text)) if "$<" in text else text

    def _parts(self, text: str) -> Iterator[str]:
        depth, at = 0, 0
        for found in re.finditer(r"\$<|>", self._state.reading.made(text)):
            if found[0] == "$<":
                if not depth:
                    yield text[at : found.start()]
                    at = found.end()
                depth += 1
            elif depth and not (depth := depth - 1):
                yield self._state.reading.made(self._expression(text[at : found.start()]))
                at = found.end()
        yield unknown() if depth else text[at:]

    def _expression(self, text: str) -> str:
        head, *rest = split_outside(text, ":")
        name, body = self.evaluate(head), ":".join(rest)
        if name in ("0", "INSTALL_INTERFACE") or (name == "LINK_ONLY" and self._language):
            return ""
        if name in (*_KEPT, "LINK_ONLY"):
            return self.evaluate(body)
        if not is_known(name):
            return self._state.choices.between(head, self.evaluate(body), "")
        arguments = [self.evaluate(part) for part in split_outside(body, ",")] if rest else []
        if (value := self._value(name, arguments)) is not None:
            return value
        truth = self._test(name, arguments)
        return unknown() if truth is None else str(int(truth))

    def _value(self, name: str, arguments: list[str]) -> str | None:
        state = self._state
        match name, arguments:
            case _, [] if name in _CONSTANTS:
                return _CONSTANTS[name]
            case "IF", ["0" | "1" as truth, first, second]:
                return first if truth == "1" else second
            case "CONFIG", []:
                return self._build_type
            case "COMPILE_LANGUAGE", []:
                return self._language
            case "LOWER_CASE" | "UPPER_CASE", [text] if is_known(text):
                return text.lower() if name == "LOWER_CASE" else text.upper()
            case "JOIN", [text, glue]:
                state.reading.make_room(text.count(";") * len(glue))
                return glue.join(items(text))
            case "TARGET_PROPERTY", [*named, key]:
                if target := state.target(named[0]) if named else self._target:
                    value = target.properties.get(key) or ""
                    # It may name itself, which CMake refuses.
                    return unknown() if "$<TARGET_PROPERTY" in value else self.evaluate(value)
        return None

    def _test(self, name: str, arguments: list[str]) -> Truth:
        match name, arguments:
            case "BOOL", _:
                return truth_of(",".join(arguments))
            case "NOT", [text]:
                return negated(truth_of(text))
            case "AND" | "OR", _:
                return (all_of if name == "AND" else any_of)(map(truth_of, arguments))
            case "IN_LIST", [item, text]:
                return any_of(compare("STREQUAL", item, one) for one in items(text))
            case "TARGET_EXISTS", [target]:
                return target in self._state.targets or None
            case "CONFIG", _ if is_known(self._build_type):
                return self._build_type.upper() in map(str.upper, arguments)
            case "PLATFORM_ID", [_, *_]:
                return "Linux" in arguments
            case "COMPILE_LANGUAGE", _:
                return self._language in arguments
            case "COMPILE_LANG_AND_ID", [language, *ids]:
                return language == self._language and _is_compiler(language, ids)
            case _, [_, *_] if name.endswith("_COMPILER_ID"):
                return _is_compiler(name.removesuffix("_COMPILER_ID"), arguments)
            case _, [left, right]:
                return compare(name, left, right)
        return None

    @property
    def _build_type(self) -> str:
        return build_type(self._state, self._target)


def build_type(state: State, target: Target) -> str:
    return state.lookup("CMAKE_BUILD_TYPE", target.folder.variables) or ""


def _is_compiler(language: str, ids: list[str]) -> Truth:
    truths = {compiler in ids for compiler in _IDS.get(language, COMPILERS)}
    return truths.pop() if len(truths) == 1 else None
