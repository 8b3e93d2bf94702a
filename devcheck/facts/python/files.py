"""A parsed Python file, and the places in it."""

import ast
import io
import tokenize
import warnings
from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from devcheck.model.findings import Location
from devcheck.text.python import may_launch

Read = Callable[[str], bytes | None]
_LONGEST_QUOTE = 40


class UnreadableError(Exception):
    """The file is not Python that this interpreter's `ast` accepts."""


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def encodable(text: str) -> str:
    """Without the lone surrogates that an escape can make, which cannot be stored."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def _decode(data: bytes) -> str:
    try:
        encoding, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
        return data.decode(encoding)
    except (SyntaxError, LookupError, ValueError):
        return data.decode("utf-8-sig", "replace")


class File:
    def __init__(self, path: str, data: bytes) -> None:
        self.path = path
        self.has_kernels = may_launch(data)
        self.text = encodable(with_line_feeds(_decode(data)))
        self.lines = self.text.split("\n")
        self.starts = list(accumulate((len(line) + 1 for line in self.lines), initial=0))
        try:
            with warnings.catch_warnings(action="ignore"):  # Such as for the escape in "\d".
                self.tree = ast.parse(self.text)
        except SyntaxError as error:
            place = f" at line {error.lineno}" if error.lineno else ""
            raise UnreadableError(f"Python syntax error{place}: {error.msg}") from None
        except ValueError:
            raise UnreadableError("it is not Python source") from None
        except (RecursionError, MemoryError):
            raise UnreadableError("it is nested too deeply for Python's parser") from None

    def column(self, line: int, byte: int) -> int:
        """`ast` counts bytes of UTF-8 from 0."""
        text = self.lines[min(line, len(self.lines)) - 1]
        return 1 + (byte if text.isascii() else len(text.encode()[:byte].decode(errors="ignore")))

    def span(self, at: Location) -> tuple[int, int]:
        last = len(self.lines)
        start, end = self.starts[min(at.line, last) - 1], self.starts[min(at.end_line, last) - 1]
        return start + at.column - 1, end + at.end_column - 1


class Site(NamedTuple):
    file: File
    node: ast.expr | ast.stmt

    @property
    def location(self) -> Location:
        file, node = self
        last = node.end_lineno or node.lineno
        start = file.column(node.lineno, node.col_offset)
        return Location(
            file.path, node.lineno, start, last, file.column(last, node.end_col_offset or 0)
        )

    @property
    def quoted(self) -> str:
        """The code in backticks, or nothing if it is too long for a message."""
        text = self.file.text[slice(*self.file.span(self.location))]
        return f"`{text}`" if len(text) <= _LONGEST_QUOTE and "\n" not in text else ""
