"""Response files: `@file`, and nvcc's `--options-file`."""

import os
import shlex
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from devcheck.builds.commands.windows import is_windows_command, split_command, with_slashes
from devcheck.model.commands import Word
from devcheck.model.errors import UnreadableError
from devcheck.text import disk
from devcheck.text.build_text import BuildText
from devcheck.text.files import read_input

# For one command. The tree is untrusted, and a response file may name itself.
_MOST_FILES = 32
_MOST_BYTES = 1 << 20


def splice_responses(words: Sequence[Word], cwd: str, program: str) -> Iterator[Word]:
    """The words with each response file's in its place. One that cannot be read stays `@file`."""
    pending = deque(words)
    files = 0
    while pending:
        word = pending.popleft()
        option, equals, value = word.text.partition("=")
        if option in ("--options-file", "-optf") and (equals or pending):
            word = word if equals else pending.popleft()
            names = (value if equals else word.text).split(",")
            pending.extendleft(replace(word, text=f"@{name}") for name in reversed(names))
            continue
        if word.text.startswith("@") and files < _MOST_FILES:
            files += 1
            with suppress(ValueError, UnreadableError):
                texts = _read(os.path.join(cwd, word.text[1:]), program)
                pending.extendleft(replace(word, text=text) for text in reversed(texts))
                continue
        yield word


def refuse_unread(words: Sequence[Word], cwd: str) -> None:
    """Raises for a response file that was not spliced though it exists."""
    for name in (word.text[1:] for word in words if word.text.startswith("@")):
        if disk.is_file(path := os.path.join(cwd, name)):
            try:
                _read(path, words[0].text)
            except (ValueError, UnreadableError) as error:
                raise UnreadableError(f"response file {name}: {error}") from None


def _read(path: str, program: str) -> list[str]:
    text = BuildText(path, read_input(path, limit=_MOST_BYTES)).text
    if is_windows_command(f'"{program}"' if " " in program else program):
        return list(map(with_slashes, split_command(text)))
    return shlex.split(text)
