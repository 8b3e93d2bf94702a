"""Makes Clang tell where each OpenMP directive stands, and what it says once expanded.

Under -fopenmp libclang hides the body of every region, so units are parsed without it. Instead,
each directive is rewritten in memory to a `#pragma message`. Clang's preprocessor then drops those
in skipped `#if`s, expands their macros and reports those that `_Pragma` makes. Lines and columns
stay as they are.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from devcheck.model.targets import Device
from devcheck.text.encoding import decode, encode
from devcheck.text.lexer import directives, without_comments, without_literals
from devcheck.text.openmp import parse_directive, split
from devcheck.text.syntax import defined_functions

MARK = "devcheck:"
MACROS = f"""
#define __devcheck_text(...) #__VA_ARGS__
#define __devcheck_say(text) _Pragma(__devcheck_text(message("{MARK}" text)))
#define __dc_o(...) __devcheck_say(__devcheck_text(__VA_ARGS__))
#define __dc_op(text) _Pragma(text) __devcheck_say(text)
#define __dc_ms_(...) __dc_o(__VA_ARGS__)
"""
_OPERATOR = re.compile(r"\b(?:_Pragma|__pragma(?=\s*\(\s*omp\b))\b")
_SAME_LENGTH = {"_Pragma": "__dc_op", "__pragma": "__dc_ms_"}
_ATTRIBUTE = re.compile(
    r"\[\[\s*(?:omp\s*::|using\s+omp\s*:)\s*(directive|sequence|decl)\s*\(([^;]*?)\)\s*\]\]"
)
_Edit = tuple[int, int, str]
_BOM = b"\xef\xbb\xbf"


def variant_name(name: str) -> str:
    """What a function defined in a `begin declare variant` block is renamed to, at one length."""
    at = sum(name.encode(errors="replace")) % len(name)
    return f"{name[:at]}${name[at + 1 :]}"


def _variant_edits(code: str, device: Device | None) -> list[_Edit]:
    """Blanks each variant block that does not apply, and renames the functions in the others."""
    blocks: list[tuple[int, int, bool]] = []
    opened: list[tuple[int, bool]] = []
    for line in directives(code):
        directive = parse_directive(line.text) if line.name == "pragma" else None
        if directive and directive.is_a("begin", "declare", "variant"):
            opened.append((line.end, directive.selects(device)))
        elif directive and directive.is_a("end", "declare", "variant") and opened:
            start, applies = opened.pop()
            blocks.append((start, line.start, applies))
    edits = [(a, b, _blank(code[a:b])) for a, b, applies in blocks if not applies]
    defined = defined_functions(code) if blocks else []
    bases = {name for at, name in defined if not any(a <= at < b for a, b, _ in blocks)}
    for at, name in defined:
        if name in bases and any(a <= at < b and applies for a, b, applies in blocks):
            edits.append((at, at + len(name), variant_name(name)))
    return edits


def _attribute_edits(code: str) -> Iterator[_Edit]:
    """OpenMP 5.1's `[[omp::directive(...)]]`, `sequence` and `decl`."""
    for found in _ATTRIBUTE.finditer(code):
        text = " ".join(found[2].split())
        if found[1] == "sequence":
            texts = [piece.partition("(")[2].rpartition(")")[0] for piece in split(text, ",")]
        else:
            texts = [f"decl {text}" if found[1] == "decl" else text]
        macros = "".join(f"__dc_o(omp {one})" for one in texts)
        blank = _blank(found[0])
        yield *found.span(), macros + blank[min(len(macros), len(blank.partition("\n")[0])) :]


def _blank(text: str) -> str:
    return re.sub(r"[^\r\n]", " ", text)


@lru_cache(maxsize=128)
def rewrite(data: bytes, device: Device | None) -> bytes | None:
    """A file with its directives made visible to one side, or None if it has none."""
    if b"omp" not in data and b"_Pragma" not in data:
        return None
    text = decode(data)
    code = without_comments(text)
    edits = [(*m.span(), _SAME_LENGTH[m[0]]) for m in _OPERATOR.finditer(without_literals(code))]
    edits += _attribute_edits(code)
    if "variant" in code:
        edits += _variant_edits(code, device)
    for directive in directives(code):
        words = directive.text
        is_openmp = directive.name == "pragma" and re.match(r"omp\b", words)
        if is_openmp and words.count("(") == words.count(")"):
            line = code[directive.start : directive.end]
            head = line[: line.index("pragma") + len("pragma")]
            rest = line[len(head) :].rstrip(" \t\r\n\\")
            # The macro takes the place of `#pragma`, and its closing parenthesis goes at the end.
            opening = "__dc_o(" + re.sub(r"[^\r\n]", "", head)
            stop = directive.start + len(head) + len(rest)
            edits.append((directive.start, stop, f"{opening.ljust(len(head))}{rest})"))
    if not edits:
        return None
    pieces, done = [], 0
    for start, stop, replacement in sorted(edits):
        if start >= done:
            pieces += [text[done:start], replacement]
            done = stop
    return (_BOM if data.startswith(_BOM) else b"") + encode("".join([*pieces, text[done:]]))
