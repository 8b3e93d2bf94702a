"""What is written in a file, whether or not Clang gets to see it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from devcheck.model.options import Language
from devcheck.text.encoding import encode
from devcheck.text.kernel_sources import kernels_in
from devcheck.text.openmp import parse_directive
from devcheck.text.scan import Scan

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

_SYCL_LAUNCH = re.compile(
    rb"(?:\.|->)\s*(?:template\s+)?(parallel_for(?:_work_group)?|single_task)\s*[<(]"
)
_LIBRARY_LAUNCH = re.compile(
    r"(?<![\w.>])(?:Kokkos::)?parallel_(?:for|reduce|scan)\s*\((?!\s*(?:Kokkos::)?T\w+Range)"
    r"|\bRAJA::(?:expt::)?(?:forall|kernel|launch)\s*<"
    r"|\bamrex::(?:ParallelFor\w*|For|launch)\s*\("
)
_PARENTHESIS = re.compile(r"[()]")


@cache
def _parser() -> Parser:
    import tree_sitter
    import tree_sitter_cuda

    return tree_sitter.Parser(tree_sitter.Language(tree_sitter_cuda.language()))


def _plain(scan: Scan) -> bytes:
    """Code with no literals or directives, which derail the grammar, at one byte a character."""
    return scan.statements.encode("ascii", "replace")


def _tokens_from(node: Node) -> Iterator[Node]:
    """The leaves from a node on. They are right even where the tree above them has errors."""
    current: Node | None = node
    while current:
        if current.child_count:
            current = current.child(0)
            continue
        if not current.is_missing:
            yield current
        while current and not current.next_sibling:
            current = current.parent
        current = current.next_sibling if current else None


def _is_definition(qualifier: Node) -> bool:
    depth = 0
    for token in _tokens_from(qualifier):
        depth += (token.type == "(") - (token.type == ")")
        if depth <= 0 and token.type in ("{", ";", "}"):
            return token.type == "{"
    return False


@lru_cache(maxsize=512)
def written_kernels(scan: Scan, language: Language) -> list[int]:
    """The line of each kernel definition or offload region that is not made by a macro."""
    if language == "openmp":
        pragmas = (d for d in scan.directives if d.name == "pragma")
        return [p.line for p in pragmas if (d := parse_directive(p.text)) and d.is_region]
    if language == "opencl":
        return [line for _, line in kernels_in(scan, language)]
    if language == "sycl":
        if b"parallel_for" not in scan.data and b"single_task" not in scan.data:
            return []
        source = _plain(scan)
        return [source.count(b"\n", 0, m.start(1)) + 1 for m in _SYCL_LAUNCH.finditer(source)]
    if not scan.constructs["kernel"]:
        return []
    source = _plain(scan)
    root = _parser().parse(source).root_node
    spans = (match.span() for match in re.finditer(rb"\b__global__\b", source))
    qualifiers = filter(None, (root.descendant_for_byte_range(*span) for span in spans))
    return [node.start_point[0] + 1 for node in qualifiers if _is_definition(node)]


@lru_cache(maxsize=512)
def library_launches(scan: Scan) -> dict[int, int]:
    """The first and last line of each call that seems to launch with Kokkos, RAJA or AMReX."""
    if not any(word in scan.data for word in (b"Kokkos", b"RAJA::", b"amrex::")):
        return {}
    code = scan.statements
    spans = ((m.start(), _call_end(code, m.start())) for m in _LIBRARY_LAUNCH.finditer(code))
    return {code.count("\n", 0, a) + 1: code.count("\n", 0, b) + 1 for a, b in spans}


def _call_end(code: str, start: int) -> int:
    depth = 0
    for found in _PARENTHESIS.finditer(code, start):
        depth += 1 if found[0] == "(" else -1
        if depth <= 0:
            return found.start()
    return start


def defined_functions(code: str) -> list[tuple[int, str]]:
    """The offset and name of each function that is defined in some code."""
    found = []
    pending = [_parser().parse(_plain(Scan(encode(code)))).root_node]
    while pending:
        node = pending.pop()
        if node.type != "function_definition":
            pending += node.children
            continue
        while inner := node.child_by_field_name("declarator"):
            node = inner
        if node.type == "identifier":
            found.append((node.start_byte, code[node.start_byte : node.end_byte]))
    return found
