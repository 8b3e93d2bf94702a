"""One run of `make`, as a user or another Makefile's recipe starts it."""

import os
from collections.abc import Callable, Iterator
from typing import NamedTuple

from devcheck.builds.scripts.variables import Piece, Value
from devcheck.model.commands import Invocation, is_known

NAMES = ("GNUmakefile", "makefile", "Makefile")
Bindings = tuple[tuple[str, Value], ...]


class Call(NamedTuple):
    folder: str
    file: str | None = None
    goals: tuple[str, ...] = ()
    overrides: Bindings = ()
    environment: Bindings = ()


def calls_in(
    invocation: Invocation, outer: Call, exported: Callable[[], Bindings]
) -> Iterator[Call]:
    words = iter(invocation.words)
    if os.path.basename(next(words).text) not in ("make", "gmake"):
        return
    folder, file, goals, overrides = invocation.cwd, None, [], dict(outer.overrides)
    for word in words:
        name, equals, value = word.text.partition("=")
        if name[:2] in ("-C", "-f") or name in ("--directory", "--file"):
            operand = value if name[1] == "-" else word.text[2:]
            operand = operand or next(words, word).text
            if name.startswith(("-C", "--d")):
                folder = os.path.normpath(os.path.join(folder, operand))
            else:
                file = operand
        elif equals and not name.startswith("-"):
            overrides[name] = (Piece(value.replace("$", "$$"), word.origin or word.location),)
        elif not name.startswith("-") and not name.isdigit():
            goals.append(name)
    if is_known(folder + (file or "")):
        yield Call(folder, file, tuple(goals), tuple(overrides.items()), exported())
