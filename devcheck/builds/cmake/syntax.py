"""CMake text as nested statements. A file that CMake would refuse is refused."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from devcheck.model.errors import UnreadableError
from devcheck.model.findings import Location
from devcheck.text.build_text import BuildText

_TOKEN = re.compile(
    r"""\s+|\#\[(=*)\[.*?\]\1\]|\#(?!\[=*\[)[^\n]*
    |\[(=*)\[\n?(?P<bracket>.*?)\]\2\]
    |"(?P<quoted>(?:[^"\\]++|\\.)*+)"
    |(?P<bare>[()]|(?!\[=*\[|")(?:\$\(\w*\)|[^\s()\#"\\]|\\.|"(?:[^"\\\n()\#]++|\\.)*+")++)""",
    re.DOTALL | re.VERBOSE,
)
_BLOCKS = ("if", "foreach", "while", "function", "macro", "block")


class Argument(NamedTuple):
    text: str
    kind: Literal["bare", "quoted", "bracket"]


@dataclass
class Statement:
    name: str
    arguments: list[Argument]
    location: Location
    body: list["Statement"] = field(default_factory=list)
    otherwise: list["Statement"] = field(default_factory=list)
    """Of an `if`. An `elseif` is an `if` in here."""
    spans: list[tuple[int, int]] = field(default_factory=list)
    """Where each argument lies in the text."""


class MalformedError(UnreadableError):
    def __init__(self, location: Location, what: str) -> None:
        super().__init__(f"{os.path.basename(location.path)}:{location.line}: {what}")
        self.location = location


def parse(source: BuildText) -> list[Statement]:
    top: list[Statement] = []
    _nest(source, top)
    return top


def parse_start(source: BuildText) -> tuple[list[Statement], Location | None]:
    """What comes before the first error, and the place of that."""
    top: list[Statement] = []
    try:
        _nest(source, top)
    except MalformedError as error:
        return top, error.location
    return top, None


def _nest(source: BuildText, top: list[Statement]) -> None:
    # Each open block, the statement whose arm is being read, and that arm.
    blocks: list[tuple[Statement, Statement, list[Statement]]] = []
    for command in _commands(source):
        name, arm = command.name, blocks[-1][2] if blocks else top
        inside = blocks[-1][0].name if blocks else ""
        if name in ("else", "elseif") and inside == "if":
            opening, last, _ = blocks.pop()
            if name == "elseif":
                command.name = "if"
                last.otherwise.append(command)
                blocks.append((opening, command, command.body))
            else:
                blocks.append((opening, last, last.otherwise))
        elif blocks and name == f"end{inside}":
            blocks.pop()
        elif name in ("else", "elseif") or (name.startswith("end") and name[3:] in _BLOCKS):
            raise MalformedError(command.location, f"`{name}` closes nothing")
        else:
            arm.append(command)
            if name in _BLOCKS:
                blocks.append((command, command, command.body))
    if blocks:
        raise MalformedError(blocks[-1][0].location, f"`{blocks[-1][0].name}` is never closed")


def _commands(source: BuildText) -> Iterator[Statement]:
    tokens = _tokens(source)
    for name, start, end in tokens:
        location = source.location(start, end)
        if not name.text.isidentifier() or next(tokens, [None])[0] != ("(", "bare"):
            raise MalformedError(location, "a command was expected")
        arguments, spans, depth = [], [], 1
        for token, first, last in tokens:
            depth += (token == ("(", "bare")) - (token == (")", "bare"))
            if not depth:
                break
            arguments.append(token)
            spans.append((first, last))
        if depth:
            raise MalformedError(location, "a `)` is missing")
        yield Statement(name.text.lower(), arguments, location, spans=spans)


def _tokens(source: BuildText) -> Iterator[tuple[Argument, int, int]]:
    at = int(source.text.startswith("\ufeff"))
    while at < len(source.text):
        if not (found := _TOKEN.match(source.text, at)):
            raise MalformedError(source.location(at, at + 1), "a quote or bracket is never closed")
        for kind in ("bare", "quoted", "bracket"):
            if found[kind] is not None:
                yield Argument(found[kind], kind), at, found.end()
        at = found.end()
