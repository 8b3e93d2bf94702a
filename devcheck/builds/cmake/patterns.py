"""CMake's regular expressions. Those that could take long are not run."""

import math
import re
import warnings
from functools import lru_cache

from devcheck.builds.cmake.state import State
from devcheck.builds.cmake.values import is_known

_MOST_TRIES = 10**9
_TRIES_A_STEP = 100_000


def pattern_for(state: State, pattern: str, subject: str) -> re.Pattern[str] | None:
    """Null if the result of matching cannot be known."""
    if not is_known(pattern, subject) or not (found := _compiled(pattern)):
        return None
    compiled, repeats, branches = found
    tries = math.comb(len(subject) + repeats + 1, repeats + 1) * branches
    if tries > _MOST_TRIES:
        return None
    state.reading.step(tries // _TRIES_A_STEP)
    return compiled


def remember(state: State, found: re.Match[str] | None) -> None:
    groups = [found[0], *found.groups("")] if found else []
    for number in range(10):
        name = f"CMAKE_MATCH_{number}"
        if number < len(groups) or state.is_set(name):
            state.set(name, "".join(groups[number : number + 1]))


def forget_matches(state: State) -> None:
    for number in range(10):
        state.forget(f"CMAKE_MATCH_{number}")


@lru_cache(maxsize=256)
def _compiled(pattern: str) -> tuple[re.Pattern[str], int, int] | None:
    """With the number of its repetitions, and a bound on the ways through its alternatives."""
    tokens = re.findall(r"\\.|\[\^?\]?[^]]*\]|.", pattern[:1000], re.DOTALL)
    shape = "".join(token if token in "()*+?|" else "x" for token in tokens)
    if len(pattern) > 1000 or "(?" in shape or re.search(r"(?<!\(x)\)[*+]", shape):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            compiled = re.compile("".join(map(_translated, tokens)), re.DOTALL)
    except (re.error, RecursionError):
        return None
    bars = shape.count("|")
    branches = 2 ** shape.count("?") * min(2**bars, (bars + 1) ** max(shape.count("("), 1))
    return compiled, shape.count("*") + shape.count("+"), branches


def _translated(token: str) -> str:
    """CMake has no classes such as `\\d`, no counts, and no escapes between brackets."""
    if token.startswith("["):
        return token.replace("\\", "\\\\")
    return re.escape(token[-1]) if token[0] in "\\{}" else token
