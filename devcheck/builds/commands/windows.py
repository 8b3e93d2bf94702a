"""Command lines as Windows writes them: its quoting, its paths and the options of `cl`."""

import re

_IS_WINDOWS = re.compile(
    r"""\s*(?:"(?:[A-Za-z]:[\\/][^"]*|[^"]*\.(?:exe|bat))"|[A-Za-z]:[\\/]|\S*\.(?:exe|bat)(?!\S)"""
    r"|(?:(?:clang|icx)-)?cl(?!\S))",
    re.IGNORECASE,
)
_PIECE = re.compile(r'(\\*)"|\s+|\\+|[^\s"\\]+')
_DEFINE = re.compile(r"[-/]D|--define-macro")
_RENAMED = {
    "D": "-D",
    "U": "-U",
    "I": "-I",
    "FI": "-include",
    "external:I": "-isystem",
    "imsvc": "-isystem",
    "clang:": "",
}
_WITH_OPERAND = re.compile(f"[-/]({'|'.join(_RENAMED)})(.*)", re.DOTALL)
_PLAIN = {
    "c": "-c",
    "J": "-funsigned-char",
    "Zp": "-fpack-struct=1",
    "openmp": "-fopenmp",
    "std:c++latest": "-std=c++23",
}


def is_windows_command(line: str) -> bool:
    """By the way in which it names its program."""
    return bool(_IS_WINDOWS.match(line))


def split_command(line: str) -> list[str]:
    """As the C runtime does: a backslash is itself, unless a quotation mark follows."""
    words, word, is_quoted = [], None, False
    for piece in _PIECE.finditer(line):
        if piece[1] is not None:
            pairs, is_escaped = divmod(len(piece[1]), 2)
            word = (word or "") + "\\" * pairs + '"' * is_escaped
            is_quoted ^= not is_escaped
        elif is_quoted or not piece[0].isspace():
            word = (word or "") + piece[0]
        elif word is not None:
            words.append(word)
            word = None
    return words if word is None else [*words, word]


def with_slashes(word: str) -> str:
    """The separators of a path. A macro's value keeps its backslashes."""
    return word if _DEFINE.match(word) else word.replace("\\", "/")


def from_cl(word: str) -> str:
    """An option of `cl` in Clang's spelling. One that does not matter only gets a dash."""
    if found := _WITH_OPERAND.fullmatch(word):
        return _RENAMED[found[1]] + found[2]
    if word[:1] not in ("-", "/"):
        return word
    if plain := _PLAIN.get(word[1:]):
        return plain
    if found := re.fullmatch(r"(std:|Zp)(.+)", word[1:]):
        return ("-std=" if found[1] == "std:" else "-fpack-struct=") + found[2]
    # Elsewhere than on Windows, a source's path starts with a slash too.
    return word if "/" in word[1:] and not re.match(r"/F[odpaeR]", word) else f"-{word[1:]}"
