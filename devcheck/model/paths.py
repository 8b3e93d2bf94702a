"""The one spelling of a path."""

import os


def normal(path: str) -> str:
    """Without `.` and `..`. A `..` after a linked folder leads to the parent of its target."""
    plain = os.path.normpath(path)
    if ".." in path and os.path.isabs(path) and "\0" not in path:
        if (real := os.path.realpath(path)) != os.path.realpath(plain):
            return real
    return plain


def absolute(path: str) -> str:
    return os.path.abspath(normal(os.path.join(os.getcwd(), path)))
