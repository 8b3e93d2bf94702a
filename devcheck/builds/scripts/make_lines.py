"""A Makefile's logical lines, and the arms of its conditionals."""

import re
from collections import deque
from typing import NamedTuple

_LINE = re.compile(r"(?:\\\n|.)+")
_RULE = re.compile(r"(?!\s*\$\((?:info|warning|error|shell) )[^:=#]*:(?!:*=)")
ASSIGNMENT = re.compile(
    r"\s*(?:(?:export|override|private)\s+)*([^\s:=#]+?)\s*(:{0,3}=|[?+!]=)\s*(.*)", re.DOTALL
)
CONDITION = re.compile(r"\s*(?:else\s+)?if(n?)(eq|def)\b\s*(.*)", re.DOTALL)


class Line(NamedTuple):
    text: str
    start: int

    @property
    def keyword(self) -> str:
        return (
            "" if self.text[0] == "\t" else next(iter(re.findall(r"[^\s(#]+", self.text[:200])), "")
        )


def lines_of(text: str) -> list[Line]:
    return [Line(found[0], found.start()) for found in _LINE.finditer(text)]


def take_arms(
    head: Line, pending: deque[Line], in_rule: bool = True
) -> list[tuple[Line, list[Line]]]:
    """Take a conditional off the lines: each arm's head and body.

    Outside a rule, a tab may indent a directive too.
    """
    arms: list[tuple[Line, list[Line]]] = [(head, [])]
    depth = 0
    while pending:
        line = pending.popleft()
        bare = Line(line.text.lstrip() or " ", line.start)
        keyword = (line if in_rule else bare).keyword
        if keyword == "endif" and not depth:
            break
        if keyword == "else" and not depth:
            arms.append((line, []))
            continue
        depth += (keyword in ("ifeq", "ifneq", "ifdef", "ifndef")) - (keyword == "endif")
        in_rule |= line.text[0] != "\t" and bool(_RULE.match(line.text))
        arms[-1][1].append(line)
    return arms
