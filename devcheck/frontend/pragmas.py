"""Makes Clang tell where each OpenMP directive stands, and what it says once expanded.

Under -fopenmp libclang hides the body of every region, so units are parsed without it. Instead,
each directive is rewritten in memory to a `#pragma message`. Clang's preprocessor then drops those
in skipped `#if`s, expands their macros and reports those that `_Pragma` makes. Lines and columns
stay as they are.
"""

import re

from devcheck.frontend.lexer import directives, without_comments, without_literals
from devcheck.frontend.syntax import defined_functions
from devcheck.model.directives import parse_directive
from devcheck.model.source import decode, encode
from devcheck.model.targets import Device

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
_BOM = b"\xef\xbb\xbf"


def variant_name(name: str) -> str:
    """What a function defined in a `begin declare variant` block is renamed to, at one length."""
    at = sum(name.encode(errors="replace")) % len(name)
    return f"{name[:at]}${name[at + 1 :]}"


def _variant_edits(code: str, device: Device | None) -> list[tuple[int, int, str]]:
    """Blanks each variant block that does not apply, and renames the functions in the others."""
    edits: list[tuple[int, int, str]] = []
    opened: list[tuple[int, bool]] = []
    for line in directives(code):
        directive = parse_directive(line.text) if line.name == "pragma" else None
        if directive and directive.is_a("begin", "declare", "variant"):
            opened.append((line.end, device is not None and directive.selects(device)))
        elif directive and directive.is_a("end", "declare", "variant") and opened:
            start, applies = opened.pop()
            block = code[start : line.start]
            if applies:
                edits += [
                    (start + at, start + at + len(name), variant_name(name))
                    for at, name in defined_functions(block)
                ]
            else:
                edits.append((start, line.start, re.sub(r"[^\r\n]", " ", block)))
    return edits


def rewrite(data: bytes, device: Device | None) -> bytes | None:
    """A file with its directives made visible to one side, or None if it has none."""
    if b"omp" not in data and b"_Pragma" not in data:
        return None
    text = decode(data)
    code = without_comments(text)
    edits = [(*m.span(), _SAME_LENGTH[m[0]]) for m in _OPERATOR.finditer(without_literals(code))]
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
