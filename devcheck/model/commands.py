"""One command of a build, whichever tool it runs and whichever file it was read from."""

import os
import re
import shlex
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from devcheck.model.findings import Location, Note
from devcheck.model.options import Language
from devcheck.model.paths import normal

Tool = Literal["nvcc", "hipcc", "clang", "icpx", "gcc", "llvm-link", "opt", "llc", "linker"]
CLANG_DRIVERS = ("clang", "hipcc", "icpx")

HOST = "host"
DEVICE = "device"

VARIABLE = re.compile(r"\$(?:\w+|[@*]|\{.*\}|\(.*\))", re.DOTALL)
_TRIPLES = {
    "x86_64-windows": r"(x86_64|amd64)-.*msvc.*",
    "x86_64-linux": r"(x86_64|amd64)-.*linux.*",
    "aarch64-linux": r"(aarch64|arm64)-.*linux.*",
    "ppc64le-linux": r"(powerpc64le|ppc64le)-.*linux.*",
}


def is_known(text: str) -> bool:
    return "$" not in text


def is_opaque(text: str) -> bool:
    """Whether a word is nothing but an unknown variable, and so may stand for any flags."""
    return VARIABLE.fullmatch(text) is not None


def file_key(cwd: str, name: str) -> str:
    """A file's path. One that starts with an unknown folder is equal only to its own spelling."""
    return normal(name if name.startswith("$") else os.path.join(cwd, name))


class Word(Struct, frozen=True):
    """A word after expansion. A variable whose value is unknown stays in it, with its `$`."""

    text: str
    location: Location
    origin: Location | None = None
    """Where the text was written, if a variable brought it into the command."""


class Invocation(Struct, frozen=True):
    """Words that a build file runs, whatever the program."""

    words: tuple[Word, ...]
    cwd: str
    branch: tuple[tuple[int, int], ...] = ()
    """Each undecided conditional around it, and which of its arms it lies in."""
    is_compile: bool = False
    """Whether the program is known to be a compiler, however unfamiliar its name."""


class Script(Struct, frozen=True):
    """What a build file runs."""

    invocations: tuple[Invocation, ...]
    is_ordered: bool = True
    """Whether they run from first to last, and not as their dependencies demand."""
    unread: Location | None = None
    """The first text that could not be parsed."""


class Argument(Struct, frozen=True):
    """An option in Clang's spelling, or an input file, whose `name` is empty."""

    name: str
    value: str
    side: str | None
    """`HOST`, `DEVICE` or an architecture, if the option is given to that alone."""
    words: tuple[int, ...]
    """Its places in `Command.words`, with those of a wrapper such as `-Xarch_host`."""

    @property
    def spelling(self) -> str:
        return f"{self.name}={self.value}" if self.name and self.value else self.name or self.value

    def reaches(self, side: str) -> bool:
        """`side` is `HOST`, `DEVICE` or an architecture."""
        return self.side in (None, side) or (self.side == DEVICE and side != HOST)


class Command(Struct, frozen=True):
    tool: Tool
    words: tuple[Word, ...]
    """From the program's name on, with response files spliced in."""
    cwd: str
    arguments: tuple[Argument, ...]
    language: Language | None
    """The offload language, where the command itself settles it."""
    archs: tuple[str, ...]
    triple: str
    """The target that the command names, or empty."""
    last_opaque: int | None
    """The place of the last word that may stand for any flags."""

    @property
    def is_complete(self) -> bool:
        """Whether a flag that is not seen is really absent."""
        return self.last_opaque is None

    @property
    def host(self) -> str | None:
        return next((h for h, form in _TRIPLES.items() if re.fullmatch(form, self.triple)), None)

    @property
    def is_for_gpu(self) -> bool:
        return bool(
            self.language
            or self.archs
            or self.tool in ("nvcc", "hipcc", "llvm-link", "llc")
            or self.triple.startswith(("amdgcn", "nvptx", "spir"))
        )

    @property
    def inputs(self) -> list[Argument]:
        return self.named("")

    def named(self, *names: str, side: str | None = None) -> list[Argument]:
        return [a for a in self.arguments if a.name in names and (not side or a.reaches(side))]

    def last(self, *names: str, side: str | None = None) -> Argument | None:
        return next(reversed(self.named(*names, side=side)), None)

    def is_final(self, argument: Argument) -> bool:
        """Whether no unknown word follows that could override an argument."""
        return self.last_opaque is None or self.last_opaque <= argument.words[-1]

    def path(self, name: str) -> str:
        return file_key(self.cwd, name)

    def location(self, argument: Argument | None = None) -> Location:
        """Where an argument is written, or else the program's name."""
        return self.words[argument.words[-1] if argument else 0].location

    def origin(self, argument: Argument) -> list[Note]:
        """A note that leads to the variable which holds an argument."""
        place = self.words[argument.words[-1]].origin
        return [Note(f"`{argument.spelling}` is set here", place)] if place else []

    def respelled(self, argument: Argument, old: str, new: str) -> str:
        """The command as shell text, with a change inside one argument."""
        return shell_text(
            word.text.replace(old, new) if place in argument.words else word.text
            for place, word in enumerate(self.words)
        )

    def edited(self, drop: Iterable[Argument] = (), add: Sequence[str] = ()) -> str:
        """The command as shell text, without some arguments and with more words at its end."""
        drop = list(drop)
        texts = dict(enumerate(word.text for word in self.words))
        kept = {place for a in self.arguments if a not in drop for place in a.words}
        for argument in drop:
            for place in argument.words:
                if place not in kept:
                    texts.pop(place, None)
                else:  # One item of a list, as in `-Xcompiler -O2,-fshort-enums`.
                    item = re.escape(argument.spelling)
                    texts[place] = re.sub(rf"{item}[, ]+|[, ]+{item}$", "", texts[place])
        return shell_text([*texts.values(), *add])


def shell_text(words: Iterable[str]) -> str:
    return " ".join(shlex.quote(word) if is_known(word) else word for word in words)
