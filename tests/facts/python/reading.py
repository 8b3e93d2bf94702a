"""Reads scripts that exist only in memory, and shows their records as short strings."""

from textwrap import dedent

from devcheck.facts.python.script import read_script
from devcheck.model.launches import FileText, Written

MAIN = "/project/main.py"
CUPY = "import cupy as cp, numpy as np\nk = cp.RawKernel('void k();', 'k')\n"
PYCUDA = """\
import numpy as np, pycuda.driver as drv
from pycuda import gpuarray
from pycuda.compiler import SourceModule
k = SourceModule('void k();').get_function('k')
"""
PYOPENCL = """\
import numpy as np, pyopencl as cl, pyopencl.array
program = cl.Program(context, 'void k();').build()
k = program.k
"""


def read(code, prelude="", files=None):
    data = code if isinstance(code, bytes) else (prelude + dedent(code)).encode()
    others = {f"/project/{name}": dedent(text).encode() for name, text in (files or {}).items()}
    return read_script(MAIN, {MAIN: data, **others}.get)


def calls(code, prelude="", files=None, action="launches"):
    script = read(code, prelude, files)
    assert script.problem is None
    return [call for call in script.calls if call.action == action]


def shown(call):
    """As in `k(buffer float32, value int64, ...)`, with dots if there may be more."""
    words = [
        one.kind if one.type is None else f"{one.kind} {call.types[one.type].name}"
        for one in call.arguments
    ]
    return f"{call.name}({', '.join(words + ['...'] * (not call.is_complete))})"


def launches(code, prelude="", files=None):
    return [shown(call) for call in calls(code, prelude, files)]


def text_of(source):
    def spelt(piece):
        if isinstance(piece, Written):
            return piece.text
        return f"<{piece.path}>" if isinstance(piece, FileText) else "<?>"

    return "".join(map(spelt, source.pieces))
