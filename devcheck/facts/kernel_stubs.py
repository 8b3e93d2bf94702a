"""Blanks the bodies of kernel templates for a parse that needs only their signatures.

Instantiating the bodies, with all that they call, is most of the parse of a heavily templated unit.
"""

from collections.abc import Iterable, Iterator

from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang.kinds import K
from devcheck.parse.inputs import Inputs
from devcheck.text.scan import Scan

Body = tuple[str, int, int]
"""A file, and the lines of two braces."""

# Shorter bodies save little, and may share a line with code whose columns matter.
_FEWEST_LINES = 8


def stubbed(bodies: Iterable[Body], files: Inputs) -> dict[str, bytes]:
    """The files in which some of the bodies can be put under `if constexpr (false)`."""
    found: dict[str, list[bytes]] = {}
    for path, first, last in set(bodies):
        scan = files.scan(path)
        if last - first < _FEWEST_LINES or not _is_balanced(scan, first, last):
            continue
        head, tail = scan.lines[first - 1].rstrip(), scan.lines[last - 1].strip()
        if head.endswith("{") and head.count("{") == 1 and tail == "}":
            lines = found.setdefault(path, scan.data.splitlines(keepends=True))
            if lines[first - 1].count(b"{") == 1 and lines[last - 1].lstrip().startswith(b"}"):
                lines[first - 1] = lines[first - 1].replace(b"{", b"{if constexpr (false) {")
                lines[last - 1] = lines[last - 1].replace(b"}", b"}}", 1)
    return {path: b"".join(lines) for path, lines in found.items()}


def template_bodies(device: Side) -> Iterator[Body]:
    for pattern in device.declarations.patterns:
        if pattern.is_kernel and (body := c.children(pattern.cursor)[-1]).kind == K.COMPOUND_STMT:
            extent, path = c.extent_of(body), pattern.lines.path
            if extent.start.is_outside_macros and path in device.project_files:
                yield path, extent.start.written()[1], extent.end.written()[1]


def _is_balanced(scan: Scan, first: int, last: int) -> bool:
    """Both braces are compiled, or neither is, whichever way each `#if` goes."""
    depth = 0
    for name in (d.name for d in scan.directives if first < d.line < last):
        if depth == 0 and name.startswith(("el", "endif")):
            return False
        depth += name.startswith("if") - (name == "endif")
    return depth == 0
