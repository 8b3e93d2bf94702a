"""The questions that a run asks of the file system. A journal keeps them, with their answers.

What was worked out under a journal stays true for as long as every answer does. So the packages
that plan a run ask through this module alone, which a test checks.
"""

import glob
import os
from collections.abc import Callable, Container
from contextvars import ContextVar
from typing import NamedTuple, Self, TypeVar

T = TypeVar("T", bound=str | bool | None)

Answers = dict[tuple[str, str], str | bool | None]
CONTENT = "content"
"""Its answer is a digest, or null where there is no file."""
_ASKERS: dict[str, Callable[[str], str | bool | None]] = {}


class Journal:
    def __init__(self, answers: Answers | None = None) -> None:
        self.answers = answers or {}
        self.is_torn = False
        """One question has had two answers, since something changed during the run."""

    def __enter__(self) -> Self:
        self._outer = _open.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        _open.reset(self._outer)
        self.hand_on()

    def hand_on(self) -> None:
        """To the journal that is open, if any."""
        for asked, answer in self.answers.items() if is_recording() else ():
            note(*asked, answer)

    def holds(self, ignored: Container[str] = ()) -> bool:
        """The contents of the `ignored` files need not."""
        return not self.is_torn and all(
            (kind == CONTENT and path in ignored) or _ASKERS[kind](path) == answer
            for (kind, path), answer in self.answers.items()
        )


_open: ContextVar[Journal | None] = ContextVar("journal", default=None)


def is_recording() -> bool:
    return _open.get() is not None


def note(kind: str, path: str, answer: str | bool | None) -> None:
    if (journal := _open.get()) and journal.answers.setdefault((kind, path), answer) != answer:
        journal.is_torn = True


def question(kind: str, ask: Callable[[str], T]) -> Callable[[str], T]:
    def noted(path: str) -> T:
        note(kind, path, answer := ask(path))
        return answer

    _ASKERS[kind] = ask
    return noted


class Entry(NamedTuple):
    name: str
    path: str
    is_folder: bool
    """And no link to one."""
    is_link: bool


def _listed(folder: str) -> str:
    try:
        with os.scandir(folder) as found:
            marked = {e.name: "l" if e.is_symlink() else "d" if e.is_dir() else "f" for e in found}
    except OSError as error:
        return f"!{error.strerror or 'cannot be listed'}"
    return "".join(f"/{marked[name]}{name}" for name in sorted(marked))


exists = question("exists", os.path.exists)
is_file = question("file", os.path.isfile)
is_folder = question("folder", os.path.isdir)
real_path = question("real", os.path.realpath)
_listing = question("listing", _listed)
_globbing = question("glob", lambda pattern: "\0".join(sorted(glob.glob(pattern))))


def entries(folder: str) -> list[Entry]:
    """In order of name, or an `OSError`."""
    problem, *names = _listing(folder).split("/")
    if problem:
        raise OSError(0, problem[1:], folder)
    return [Entry(n[1:], os.path.join(folder, n[1:]), n[0] == "d", n[0] == "l") for n in names]


def matching(folder: str, pattern: str) -> list[str]:
    return list(filter(None, _globbing(os.path.join(glob.escape(folder), pattern)).split("\0")))
