"""The `#if` conditions that each directive of a file lies under."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from devcheck.project import conditions
from devcheck.text.lexer import IDENTIFIER, Directive
from devcheck.text.scan import Scan


class Guard(NamedTuple):
    """A condition that must have some truth for a line to be compiled."""

    expression: str
    truth: bool


@lru_cache(maxsize=1024)
def guarded(scan: Scan) -> list[tuple[Directive, list[Guard]]]:
    """Each directive, with the guards that hold just after it."""
    return list(_guarded(scan))


def _guarded(scan: Scan) -> Iterator[tuple[Directive, list[Guard]]]:
    groups: list[list[Guard]] = []
    for directive in scan.directives:
        name, text = directive.name, directive.text
        if name in ("elif", "elifdef", "elifndef", "else") and groups:
            groups[-1][-1] = groups[-1][-1]._replace(truth=False)
        elif name in ("if", "ifdef", "ifndef"):
            groups.append([])
        elif name == "endif" and groups:
            groups.pop()
        if groups and re.fullmatch(r"(?:el)?if(?:n?def)?", name):
            prefix = "!defined " if name.endswith("ndef") else "defined " * name.endswith("def")
            groups[-1].append(Guard(prefix + text, True))
        yield directive, [guard for group in groups for guard in group]


def unconditional(scan: Scan) -> list[Directive]:
    """The directives under no condition, other than the file's include guard."""
    found, own = guarded(scan), list[Guard]()
    if [one.name for one in scan.directives[:2]] == ["ifndef", "define"]:
        (test, guards), (definition, _) = found[:2]
        own = guards if definition.text.split()[:1] == [test.text] else []
    return [directive for directive, guards in found if guards in ([], own)]


def may_hold(guards: Iterable[Guard], lookup: conditions.Lookup) -> bool:
    values = ((conditions.evaluate(guard.expression, lookup), guard.truth) for guard in guards)
    return all(value is None or bool(value) == truth for value, truth in values)


def names_in(guards: Iterable[Guard]) -> set[str]:
    return {name for guard in guards for name in IDENTIFIER.findall(guard.expression)}
