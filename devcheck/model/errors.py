"""The errors that reach a user as one line, with no traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class UsageError(Exception):
    """Bad options or configuration, or a broken installation: no file can be checked."""


class ConfigurationError(UsageError):
    """The fault lies in a configuration file."""


class UnreadableError(Exception):
    """One file cannot be checked. The others still are."""


def unknown_name(kind: str, name: str, known: Iterable[str]) -> UsageError:
    """The error for a misspelt name: it offers the nearest one, or else all of them."""
    known = list(known)
    if near := get_close_matches(name, known, n=1):
        return UsageError(f"unknown {kind} `{name}`; did you mean `{near[0]}`?")
    return UsageError(f"unknown {kind} `{name}`; known: {', '.join(known)}")


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
