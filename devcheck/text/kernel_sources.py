"""What the text of a file says about kernels that are fetched by name.

It chooses the files to parse, and tells which parts of a parse rest on the options of a build.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from devcheck.text.lexer import IDENTIFIER
from devcheck.text.scan import Scan

_QUALIFIERS = {"opencl": r"\b(?:__)?kernel\b", "cuda": r"\b__global__\b"}
_ATTRIBUTE = r"(?:__attribute__|__launch_bounds__)\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
_NAME = r"\b(?!__attribute__|__launch_bounds__)(\w+)"
_HEAD = rf"(?:\s*(?:{_ATTRIBUTE}|\w+\b)){{1,8}}?\s*{_NAME}\s*\([^;{{}}]*\)\s*\{{"
_TOP_LEVEL = re.compile(r"[{};]")
_TYPE_NAME = re.compile(r"\b(?:struct|union|enum|class|using)\s+(\w+)\s*[{=:]")
_ALIAS = re.compile(r"(\w+)\s*(?:\[[^]]*\]\s*)*[,;]")


@lru_cache(maxsize=4096)
def kernels_in(scan: Scan, language: str) -> list[tuple[str, int]]:
    """The name and the line of each kernel that seems to be defined."""
    if (b"kernel" if language == "opencl" else b"__global__") not in scan.data:
        return []
    code = scan.statements
    heads = re.finditer(_QUALIFIERS.get(language, _QUALIFIERS["cuda"]) + r"(?=\s+\w)" + _HEAD, code)
    return [(head[1], code.count("\n", 0, head.start()) + 1) for head in heads]


class Conditions:
    """Which macros decide, through `#if`s, what each macro and type of some files stands for."""

    def __init__(self, scans: dict[str, Scan]) -> None:
        self._tested = {path: _tested_by_line(scan) for path, scan in scans.items()}
        self._scans = scans
        self._uses: dict[str, set[str]] = {}
        self._direct: dict[str, set[str]] = {}
        for path, scan in scans.items():
            for names, used, first, last in _declarations(scan):
                for name in names:
                    self._uses.setdefault(name, set()).update(used)
                    self._direct.setdefault(name, set()).update(self.around(path, first, last))

    def around(self, path: str, first: int, last: int) -> set[str]:
        """Those that are tested around any of some lines."""
        return set().union(*self._tested.get(path, [])[first - 1 : last])

    def behind(self, names: Iterable[str]) -> set[str]:
        """Some names, all that their definitions use, and all that are tested on the way."""
        found = set(pending := list(names))
        tested: set[str] = set()
        for name in pending:
            tested |= self._direct.get(name, set())
            fresh = (self._uses.get(name, set()) | self._direct.get(name, set())) - found
            found |= fresh
            pending += fresh
        return tested | {name for name in found if name.startswith(GAP)}


GAP = "devcheck_gap"
"""It stands in a source for text that is made at run time."""


def _tested_by_line(scan: Scan) -> list[frozenset[str]]:
    found: list[frozenset[str]] = []
    stack: list[frozenset[str]] = [frozenset()]
    directives = scan.directives
    for number, one in enumerate(directives):
        found += [stack[-1]] * (one.line - 1 - len(found))
        names = frozenset(IDENTIFIER.findall(one.text)) - {"defined"}
        if one.name in ("if", "ifdef", "ifndef"):
            after = directives[number + 1 : number + 2]
            is_guard = one.name == "ifndef" and any(
                d.name == "define" and d.text.split() == one.text.split() for d in after
            )
            stack.append(stack[-1] if is_guard else stack[-1] | names)
        elif one.name == "elif" and stack[1:]:
            stack[-1] |= names
        elif one.name == "endif" and stack[1:]:
            stack.pop()
    return found + [stack[-1]] * (len(scan.lines) - len(found))


def _declarations(scan: Scan) -> Iterator[tuple[list[str], list[str], int, int]]:
    """The names that each macro or type declares, those that it uses, and its lines."""
    for one in (one for one in scan.directives if one.name == "define"):
        names = IDENTIFIER.findall(one.text)
        yield names[:1], names[1:], one.line, one.line
    code, start, depth, line = scan.statements, 0, 0, 1
    for mark in _TOP_LEVEL.finditer(code):
        text = code[start : mark.end()]
        if (
            not depth
            and mark[0] == "{"
            and re.search(r"\b(?:extern|namespace[\s\w:]*)\s*\{$", text)
        ):
            depth = -1
        depth = max(depth + (mark[0] == "{") - (mark[0] == "}"), 0)
        is_type = (
            re.match(
                r"\s*(?:template\s*<[^>]*>\s*)?(?:typedef|struct|union|enum|class|using)\b", text
            )
            if not depth
            else None
        )
        if depth or (is_type and mark[0] == "}"):
            continue
        last = line + text.count("\n")
        if is_type:
            names = _TYPE_NAME.findall(text) + _ALIAS.findall(text.rpartition("}")[2])
            yield names, IDENTIFIER.findall(text), last - text.lstrip().count("\n"), last
        start, line = mark.end(), last
