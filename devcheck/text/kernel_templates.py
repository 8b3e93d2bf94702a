"""Finds the kernel templates that reach much code, before any parse.

A template that it misses, or measures wrongly, costs time and nothing else.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from devcheck.text import outline
from devcheck.text.scan import Scan

SMALL = 150
"""The lines of a small kernel, with all that it calls."""

_TEMPLATE = re.compile(r"template\s*<(?!\s*>)[^;{}]*?\b__global__\b[^;{}]*\{")
_KERNEL = re.compile(r"__global__\b[^;{}]*\{")
_BRACE = re.compile(r"[{}]")
_CALLED = re.compile(r"\b(\w+)\s*[(<]")


class Span(NamedTuple):
    """The lines of a body's two braces, and their offsets in `Scan.statements`."""

    first: int
    last: int
    start: int
    end: int


@lru_cache(maxsize=512)
def kernel_bodies(scan: Scan) -> list[Span]:
    return list(_bodies(scan, _KERNEL))


@lru_cache(maxsize=8)
def large_templates(scans: tuple[Scan, ...]) -> list[list[Span]]:
    """For each of a unit's files."""
    found = list(map(_templates, scans))
    callees: dict[str, tuple[int, frozenset[str]]] = {}
    for scan in scans if any(found) else ():
        for name, lines, called in _device_functions(scan):
            if name not in callees or lines < callees[name][0]:
                callees[name] = lines, called

    def is_large(scan: Scan, body: Span) -> bool:
        names = list(_names(scan.statements[body.start : body.end]).intersection(callees))
        for name in names:
            names += callees[name][1].intersection(callees).difference(names)
        # Some of the calls may lie in arms that no instantiation takes, so they count half.
        return body.last - body.first + sum(callees[name][0] for name in names) // 2 > SMALL

    return [[b for b in some if is_large(s, b)] for s, some in zip(scans, found, strict=True)]


@lru_cache(maxsize=512)
def _templates(scan: Scan) -> list[Span]:
    return list(_bodies(scan, _TEMPLATE))


def _bodies(scan: Scan, heading: re.Pattern[str]) -> Iterator[Span]:
    code = scan.statements if b"__global__" in scan.data else ""
    line, counted = 1, 0
    while head := heading.search(code, counted):
        depth, start = 0, head.end() - 1
        first = line + code.count("\n", counted, start)
        for brace in _braces(scan, start):
            if not (depth := depth + (1 if brace[0] == "{" else -1)):
                break
        else:
            return
        line, counted = first + code.count("\n", start, brace.start()), brace.start()
        yield Span(first, line, start, counted)


def _braces(scan: Scan, start: int) -> Iterator[re.Match[str]]:
    """From an offset on. Each arm of an `#if` may open the same block, so only the first counts."""
    taken: list[bool] = []
    for directive in (one for one in scan.directives if one.start > start):
        if all(taken):
            yield from _BRACE.finditer(scan.statements, start, directive.start)
        start = directive.end
        if directive.name.startswith("if"):
            taken.append(True)
        elif directive.name.startswith(("el", "endif")) and taken:
            taken[-1:] = [False] * (directive.name != "endif")
    yield from _BRACE.finditer(scan.statements, start)


@lru_cache(maxsize=512)
def _device_functions(scan: Scan) -> list[tuple[str, int, frozenset[str]]]:
    found = outline.definitions(scan) if b"__device__" in scan.data else []
    marked = (one for one in found if "__device__" in one.body.partition(f"{one.name}(")[0][-200:])
    return [(one.name, one.body.strip().count("\n"), _names(one.body)) for one in marked]


def _names(code: str) -> frozenset[str]:
    return frozenset(_CALLED.findall(code))
