"""Text that is safe to show: colour is ours alone, and the user's text stays text."""

import os
from collections.abc import Callable
from typing import TextIO
from unicodedata import category, east_asian_width

from devcheck.model.findings import Location

Paint = Callable[[str, str], str]
"""Takes a style and the text to show in it."""

_STYLES = {"error": "1;31", "warning": "1;33", "info": "1;36", "frame": "1;34", "strong": "1"}
_JOINERS = "\u200c\u200d"


def plain(style: str, text: str) -> str:
    return text


def coloured(style: str, text: str) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m"


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def paint_for(stream: TextIO) -> Paint:
    wanted = is_terminal(stream) or os.environ.get("FORCE_COLOR", "0") not in ("", "0")
    return coloured if wanted and not os.environ.get("NO_COLOR") else plain


def visible(text: str) -> str:
    """One line, with escapes for control characters and for those that reorder text."""
    return text if text.isprintable() else "".join(map(_visible, text))


def _visible(character: str) -> str:
    kind = category(character)
    if kind == "Cs":  # A byte that was not UTF-8.
        return "\ufffd"
    if kind in ("Cc", "Cf", "Zl", "Zp") and character not in _JOINERS:
        return character.encode("unicode_escape").decode()
    return character


def width(text: str) -> int:
    """The terminal cells that visible text takes."""
    return sum(
        0 if category(c) in ("Mn", "Me", "Cf") else 2 if east_asian_width(c) in "WF" else 1
        for c in text
    )


def place(location: Location) -> str:
    return f"{visible(location.path)}:{location.line}:{location.column}"
