"""What can be told of a Python file without parsing it."""

import re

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


def may_launch(data: bytes) -> bool:
    """Whether the file may compile, fetch or launch a kernel."""
    if any(sign in data for sign in _SIGNS):
        return True
    return any(word in data for word in _GPU_WORDS) and bool(
        _LAUNCH.search(data) or b"block=(" in data
    )
