"""Response files: `@file`, and nvcc's `--options-file`."""

import os
import shlex
from collections import deque
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from devcheck.model.commands import Word
from devcheck.text.encoding import decode
from devcheck.text.files import read_file

# For one command. The tree is untrusted, and a response file may name itself.
_MOST_FILES = 32
_MOST_BYTES = 1 << 20


def splice_responses(words: Sequence[Word], cwd: str) -> Iterator[Word]:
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
            if (texts := _read(os.path.join(cwd, word.text[1:]))) is not None:
                pending.extendleft(replace(word, text=text) for text in reversed(texts))
                continue
        yield word


def _read(path: str) -> list[str] | None:
    try:
        return shlex.split(decode(read_file(path, _MOST_BYTES)))
    except (OSError, ValueError):
        return None
