"""Reads what one Python file does with kernels."""

import os
from functools import cache

from devcheck.facts.python.files import File, Read, UnreadableError
from devcheck.facts.python.interpreter.entries import Interpreter
from devcheck.facts.python.values import Scope
from devcheck.model.launches import Script


def read_script(path: str, read: Read) -> Script:
    """`read` gives the bytes of a file, or null. Nothing else touches the disk."""
    path, read = os.path.abspath(path), cache(read)
    if (data := read(path)) is None:
        return Script(problem="it cannot be read")
    try:
        file = File(path, data)
    except UnreadableError as error:
        return Script(problem=str(error))
    interpreter = Interpreter(Scope(file), read)
    interpreter.run_file()
    calls, sources = interpreter.recorder.calls, interpreter.recorder.sources
    return Script(tuple(dict.fromkeys(calls)), tuple(dict.fromkeys(sources)), interpreter.problem)
