"""Tells from its bytes whether a Python file may have to do with kernels."""


def may_launch(data: bytes) -> bool:
    return any(word in data for word in (b"cupy", b"pycuda", b"pyopencl", b"get_function"))
