"""Blanks the bodies of kernel templates before the host parse, which needs only their signatures.

Instantiating the bodies, with all that they call, is most of the parse of a heavily templated unit.
"""

from collections.abc import Iterator, Mapping

from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang.kinds import K
from devcheck.text.scan import Scan

# Shorter bodies save little, and may share a line with code whose columns matter.
_FEWEST_LINES = 8


def stub_kernels(device: Side, scans: Mapping[str, Scan]) -> dict[str, bytes]:
    """The files in which a kernel template's body can be put under `if constexpr (false)`."""
    found: dict[str, list[bytes]] = {}
    for path, (first, opening), (last, closing) in set(_bodies(device)):
        scan = scans.get(path)
        if scan and last - first >= _FEWEST_LINES and _is_balanced(scan, first, last):
            lines = found.setdefault(path, scan.data.splitlines(keepends=True))
            head, tail = lines[first - 1], lines[last - 1]
            if head[opening - 1 :].strip() == b"{" and tail[: closing - 1].strip() == b"}":
                lines[first - 1] = head[:opening] + b"if constexpr (false) {" + head[opening:]
                lines[last - 1] = tail[: closing - 1] + b"}" + tail[closing - 1 :]
    return {path: b"".join(lines) for path, lines in found.items()}


def _bodies(device: Side) -> Iterator[tuple[str, tuple[int, int], tuple[int, int]]]:
    for pattern in device.declarations.patterns:
        if pattern.is_kernel and (body := c.children(pattern.cursor)[-1]).kind == K.COMPOUND_STMT:
            extent = c.extent_of(body)
            if extent.start.is_outside_macros:
                yield pattern.lines.path, extent.start.written()[1:], extent.end.written()[1:]


def _is_balanced(scan: Scan, first: int, last: int) -> bool:
    """Both braces are compiled, or neither is, whichever way each `#if` goes."""
    depth = 0
    for name in (d.name for d in scan.directives if first < d.line < last):
        if depth == 0 and name.startswith(("el", "endif")):
            return False
        depth += name.startswith("if") - (name == "endif")
    return depth == 0
