"""The runtime functions that launch kernels or move data, by what each argument is.

To teach devcheck another one, add a row. In a name, `gpu` stands for both `cuda` and `hip`.
"""

import re
from typing import NamedTuple


class LaunchApi(NamedTuple):
    """Each number is the index of an argument."""

    kernel: int
    sizes: tuple[int, ...] = ()
    """The grid, the block and the shared memory."""
    packed: int | None = None
    """An array of `void *`, which point at the kernel's arguments."""
    spread: int | None = None
    """The first of the kernel's arguments, which run to the end of the call."""


class CopyApi(NamedTuple):
    to: int
    source: int
    kind: int | None = None
    """The direction. Without one, the copy always crosses."""
    is_upload: bool | None = None
    size: int | None = 2
    """In bytes."""


class SymbolApi(NamedTuple):
    symbol: int
    buffer: int
    is_upload: bool
    size: int = 2
    offset: int = 3


_PACKED = LaunchApi(0, (1, 2, 4), packed=3)
LAUNCHES = {
    "gpuLaunchKernel": _PACKED,
    "gpuLaunchCooperativeKernel": _PACKED,
    "gpuExtLaunchKernel": _PACKED,
    "gpuLaunchKernelEx": LaunchApi(1, (0,), spread=2),
    "gpuLaunchKernelExC": LaunchApi(1, (0,), packed=2),
    "gpuLaunchKernelGGL": LaunchApi(0, (1, 2, 3), spread=5),
    "gpuExtLaunchKernelGGL": LaunchApi(0, (1, 2, 3), spread=8),
}
LAUNCH_RECORDS = {
    "gpuGraphAddKernelNode": 4,
    "gpuGraphKernelNodeSetParams": 1,
    "gpuGraphExecKernelNodeSetParams": 2,
}
"""These take a record with the fields below; the number is its index among the arguments."""
RECORD_KERNEL, RECORD_PACKED, RECORD_SIZES = "func", "kernelParams", ("gridDim", "blockDim")

COPIES = {
    "gpuMemcpy": CopyApi(0, 1, 3),
    "gpuMemcpyAsync": CopyApi(0, 1, 3),
    "gpuMemcpyWithStream": CopyApi(0, 1, 3),
    "gpuMemcpy2D": CopyApi(0, 2, 6, size=None),
    "gpuMemcpy2DAsync": CopyApi(0, 2, 6, size=None),
    **{
        f"{prefix}Memcpy{way}{suffix}": CopyApi(0, 1, is_upload=way == "HtoD")
        for prefix in ("cu", "gpu")
        for way in ("HtoD", "DtoH")
        for suffix in ("", "Async", "_v2", "Async_v2")
    },
    "omp_target_memcpy": CopyApi(0, 1),
    "omp_target_memcpy_async": CopyApi(0, 1),
    "sycl::queue::memcpy": CopyApi(0, 1),
    "sycl::queue::copy": CopyApi(1, 0, size=None),
    "sycl::handler::memcpy": CopyApi(0, 1),
    "sycl::handler::copy": CopyApi(1, 0, size=None),
}
HOST_TO_HOST, HOST_TO_DEVICE, DEVICE_TO_HOST, DEVICE_TO_DEVICE = range(4)

SYMBOL_COPIES = {
    "gpuMemcpyToSymbol": SymbolApi(0, 1, True),
    "gpuMemcpyToSymbolAsync": SymbolApi(0, 1, True),
    "gpuMemcpyFromSymbol": SymbolApi(1, 0, False),
    "gpuMemcpyFromSymbolAsync": SymbolApi(1, 0, False),
}
LIBRARY_COPIES = {"__devcheck::upload": True, "__devcheck::download": False}
"""What the built-in libraries call with a pointer to the type that they copy, and if it goes up."""
BUFFERS = frozenset({"sycl::buffer::buffer"})
"""Constructors of a class whose first template argument is the type of the data that it shares."""

HOST_ALLOCATORS = frozenset({"malloc", "calloc", "realloc", "aligned_alloc"})
REGISTRATIONS = frozenset({"gpuHostRegister", "cuMemHostRegister", "omp_target_associate_ptr"})
"""These make ordinary host memory reachable from the device."""
POINTER_QUERIES = frozenset({"gpuPointerGetAttributes", "cuPointerGetAttribute"})
RELEASES = frozenset(
    {"free", "gpuFree", "gpuFreeAsync", "gpuFreeHost", "gpuHostFree", "cuMemFree", "cuMemFree_v2"}
)

_VENDOR = re.compile(r"^(?:cuda|hip)(?=[A-Z])")


def api_name(name: str) -> str:
    return _VENDOR.sub("gpu", name)
