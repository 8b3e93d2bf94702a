"""What can be told of a Python file without parsing it."""

import re
from collections.abc import Iterator

# A file that gets its module from a helper still has to fetch the kernel, or to launch it.
_SIGNS = (
    b"pycuda",
    b"pyopencl",
    b"RawKernel",
    b"RawModule",
    b"get_function(",
    b"prepared_",
    b"enqueue_nd_range_kernel",
    b"set_arg(",
    b"set_args(",
    b"set_scalar_arg_dtypes",
)
# CuPy's `kernel(grid, block, ...)`, PyCUDA's `block=` and PyOpenCL's `kernel(queue, ...)`.
_LAUNCH = re.compile(rb"\(\s*(?:[\w.]*(?:grid|queue|blocks)\w*\s*[,=]|\([^()]{1,80}\),\s*\()")
_GPU_WORDS = (b"cupy", b"cuda", b"opencl", b"kernel")

_LEXEME = re.compile(
    r"""\#[^\r\n]*
      | (?P<long>'{3}|"{3})(?P<lines>(?:\\.|(?!(?P=long))[^\\])*+)(?P=long)?
      | (?P<short>['"])(?P<line>(?:\\\r\n|\\.|(?!(?P=short))[^\\\r\n])*+)(?P=short)?
    """,
    re.VERBOSE | re.DOTALL,
)
# In a literal, the escape `\n` ends a line of the kernel. The slashes of a URL start no comment.
_KERNEL_COMMENT = re.compile(r"(?<!:)//(?:(?!\\n)[^\r\n])*|/\*.*?(?:\*/|\Z)", re.DOTALL)


def may_launch(data: bytes) -> bool:
    """Whether the file may compile, fetch or launch a kernel."""
    if any(sign in data for sign in _SIGNS):
        return True
    return any(word in data for word in _GPU_WORDS) and bool(
        _LAUNCH.search(data) or b"block=(" in data
    )


def comments(text: str) -> Iterator[tuple[int, str]]:
    """The offset and text of each `#` comment, and of each C comment inside a string."""
    for lexeme in _LEXEME.finditer(text):
        if lexeme[0][0] == "#":
            yield lexeme.start(), lexeme[0]
            continue
        start, end = lexeme.span("lines" if lexeme["long"] else "line")
        for comment in _KERNEL_COMMENT.finditer(text, start, end):
            if comment[0].startswith("//") or comment[0].endswith("*/"):
                yield comment.start(), comment[0]


def is_in_string(text: str, offset: int) -> bool:
    spans = (lexeme.span() for lexeme in _LEXEME.finditer(text) if lexeme[0][0] != "#")
    return any(start < offset < end for start, end in spans)
