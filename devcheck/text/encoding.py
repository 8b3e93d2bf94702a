"""Source as text. Every column that devcheck reports counts the characters made here."""

import re

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def decode(data: bytes) -> str:
    """A byte that is not UTF-8 becomes one character, so Latin-1 keeps its columns."""
    return data.decode("utf-8-sig", "surrogateescape")


def encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def split_lines(text: str) -> list[str]:
    """Lines as a compiler counts them, with their ends. A form feed does not end one."""
    return _LINE.findall(text)
