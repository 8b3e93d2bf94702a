"""The library functions that allocate, free, copy or launch, by what each argument is.

To teach devcheck another one, add a row. In a name, `gpu` stands for both `cuda` and `hip`. A row
applies only to a function that a library declares. Each number is the index of an argument, not
counting the object of a method, which only a `Builtin` gets.
"""

from typing import Literal

from msgspec import Struct

Space = Literal["host", "pinned", "device", "managed"]
End = Literal["host", "device"]


class _Row(Struct, frozen=True, tag=True):
    pass


class Launches(_Row, frozen=True):
    kernel: int
    sizes: tuple[int, ...] = ()
    """The grid, the block and the shared memory."""
    packed: int | None = None
    """An array of `void *`, which point at the kernel's arguments."""
    spread: int | None = None
    """The first of the kernel's arguments, which run to the end of the call."""


class LaunchesRecord(_Row, frozen=True):
    """Takes the address of a record that has the members named below."""

    record: int


RECORD_KERNEL, RECORD_PACKED, RECORD_SIZES = "func", "kernelParams", ("gridDim", "blockDim")
RECORD_ADDRESS = "dptr"
"""The member in which a graph's allocation node gives its address."""


class Copies(_Row, frozen=True):
    to: int | None
    source: int | None
    """Null for an end that is no pointer, such as a texture's array."""
    kind: int | None = None
    """The argument that gives the direction."""
    direction: tuple[End, End] | None = None
    """From where to where, if the function's name says it."""
    size: int | None = 2
    """In bytes."""


class CopiesSymbol(_Row, frozen=True):
    symbol: int
    buffer: int
    is_upload: bool
    size: int = 2
    offset: int = 3
    kind: int = 4


class Allocates(_Row, frozen=True):
    space: Space
    release: str
    """The function that frees it. Empty if the program must not."""
    out: int | None = None
    """The address of the pointer to set. Without one, the pointer is returned."""
    size: tuple[int, ...] = ()
    """The factors of its size in bytes."""
    device: int | None = None
    """OpenMP's device number. The initial device is the host."""


class Releases(_Row, frozen=True):
    family: str
    """The `release` of the allocations that it takes."""
    pointer: int = 0


class Registers(_Row, frozen=True):
    """Makes ordinary host memory reachable from the device."""

    pointer: int = 0


class Queries(_Row, frozen=True):
    """Tells which memory a pointer is in."""

    pointer: int
    is_symbol: bool = False
    """The argument names a device variable, and does not read it."""


class Uses(_Row, frozen=True):
    """Reads or writes through its pointers. `roles` has a letter for each argument.

    `r` and `w`: read or written by the calling code, on whichever side that runs. `d`: used by the
    device. `h`: used by the host. `s`: a scalar, on the side that the handle's pointer mode names.
    """

    roles: str
    returns: int | None = None
    """The argument that the result points into."""
    clears: bool = False
    """It fills memory with its second argument."""


class Builtin(_Row, frozen=True):
    """The flow analysis has code of this name for it."""

    name: str


Api = (
    Launches | LaunchesRecord | Copies | CopiesSymbol | Allocates | Releases | Registers | Queries
    | Uses | Builtin
)  # fmt: skip

DIRECTIONS: dict[int, tuple[End, End]] = {
    0: ("host", "host"),
    1: ("host", "device"),
    2: ("device", "host"),
    3: ("device", "device"),
}
"""The values of `cudaMemcpyKind` and `hipMemcpyKind`. With any other the runtime decides."""
SPACES: tuple[Space, ...] = ("host", "device", "managed", "pinned")
"""As the built-in headers number them."""
HOST_RELEASES = ("free", "delete", "delete[]")
INITIAL_DEVICE = -1
SHARING_QUERIES = frozenset(
    "cudaDevAttrPageableMemoryAccess hipDeviceAttributePageableMemoryAccess pageableMemoryAccess "
    "CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS usm_system_allocations".split()
)
"""The libraries' enumerators and members that tell whether the device can use any host memory."""

_PACKED = Launches(0, (1, 2, 4), packed=3)
_ON_DEVICE = Allocates("device", "gpuFree", 0, (1,))
_PINNED = Allocates("pinned", "gpuFreeHost", 0, (1,))
_MANAGED = Allocates("managed", "gpuFree", 0, (1,))

_ROWS: dict[str, Api] = {
    "gpuLaunchKernel gpuLaunchCooperativeKernel hipExtLaunchKernel": _PACKED,
    "gpuLaunchKernelEx": Launches(1, (0,), spread=2),
    "gpuLaunchKernelExC": Launches(1, (0,), packed=2),
    "hipLaunchKernelGGL": Launches(0, (1, 2, 3), spread=5),
    "hipExtLaunchKernelGGL": Launches(0, (1, 2, 3), spread=8),
    "gpuGraphAddKernelNode": LaunchesRecord(4),
    "gpuGraphKernelNodeSetParams": LaunchesRecord(1),
    "gpuGraphExecKernelNodeSetParams": LaunchesRecord(2),
    # Copies
    "gpuMemcpy gpuMemcpyAsync hipMemcpyWithStream": Copies(0, 1, 3),
    "gpuMemcpy2D gpuMemcpy2DAsync": Copies(0, 2, 6, size=None),
    "gpuMemcpyToArray gpuMemcpyToArrayAsync": Copies(None, 3, 5, size=4),
    "gpuMemcpyFromArray gpuMemcpyFromArrayAsync": Copies(0, None, 5, size=4),
    "gpuMemcpy2DToArray gpuMemcpy2DToArrayAsync": Copies(None, 3, 7, size=None),
    "gpuMemcpy2DFromArray gpuMemcpy2DFromArrayAsync": Copies(0, None, 7, size=None),
    "gpuMemcpyPeer gpuMemcpyPeerAsync": Copies(0, 2, direction=DIRECTIONS[3], size=4),
    **{
        f"{prefix}Memcpy{way} {prefix}Memcpy{way}Async": Copies(0, 1, direction=DIRECTIONS[kind])
        for prefix in ("cu", "hip")
        for kind, way in enumerate(("HtoD", "DtoH", "DtoD"), 1)
    },
    "cuMemcpy cuMemcpyAsync omp_target_memcpy omp_target_memcpy_async": Copies(0, 1),
    "sycl::queue::memcpy sycl::handler::memcpy": Copies(0, 1),
    "sycl::queue::copy sycl::handler::copy": Copies(1, 0, size=None),
    "gpublasSetVector gpublasSetVectorAsync": Copies(4, 2, direction=DIRECTIONS[1], size=None),
    "gpublasGetVector gpublasGetVectorAsync": Copies(4, 2, direction=DIRECTIONS[2], size=None),
    "gpublasSetMatrix gpublasSetMatrixAsync": Copies(5, 3, direction=DIRECTIONS[1], size=None),
    "gpublasGetMatrix gpublasGetMatrixAsync": Copies(5, 3, direction=DIRECTIONS[2], size=None),
    "gpuMemcpyToSymbol gpuMemcpyToSymbolAsync": CopiesSymbol(0, 1, True),
    "gpuMemcpyFromSymbol gpuMemcpyFromSymbolAsync": CopiesSymbol(1, 0, False),
    # Allocation
    "malloc valloc _mm_malloc": Allocates("host", "free", size=(0,)),
    "calloc": Allocates("host", "free", size=(0, 1)),
    "realloc aligned_alloc memalign": Allocates("host", "free", size=(1,)),
    "strdup": Allocates("host", "free"),
    "posix_memalign": Allocates("host", "free", 0, (2,)),
    "alloca __builtin_alloca": Allocates("host", "", size=(0,)),
    "new": Allocates("host", "delete", size=(0,)),
    "new[]": Allocates("host", "delete[]", size=(0,)),
    "gpuMalloc gpuMallocAsync gpuMallocFromPoolAsync cuMemAlloc cuMemAllocAsync": _ON_DEVICE,
    "gpuMallocPitch gpuMalloc3D cuMemAllocPitch": Allocates("device", "gpuFree", 0),
    "gpuMallocHost gpuHostAlloc hipHostMalloc cuMemAllocHost cuMemHostAlloc": _PINNED,
    "gpuMallocManaged cuMemAllocManaged hipExtMallocWithFlags": _MANAGED,
    "gpuGetSymbolAddress gpuModuleGetGlobal cuModuleGetGlobal": Allocates("device", "", 0),
    "gpuGraphicsResourceGetMappedPointer gpuIpcOpenMemHandle": Allocates("device", "", 0),
    "gpuExternalMemoryGetMappedBuffer": Allocates("device", "gpuFree", 0),
    "gpuGraphAddMemAllocNode": Builtin("graph_allocation"),
    "gpuHostGetDevicePointer cuMemHostGetDevicePointer": Builtin("device_alias"),
    "omp_target_alloc": Allocates("device", "omp_target_free", size=(0,), device=1),
    "sycl::malloc_device sycl::aligned_alloc_device": Allocates("device", "sycl::free"),
    "sycl::malloc_host sycl::aligned_alloc_host": Allocates("pinned", "sycl::free"),
    "sycl::malloc_shared sycl::aligned_alloc_shared": Allocates("managed", "sycl::free"),
    "free _mm_free": Releases("free"),
    "delete": Releases("delete"),
    "delete[]": Releases("delete[]"),
    "gpuFree gpuFreeAsync cuMemFree cuMemFreeAsync": Releases("gpuFree"),
    "gpuFreeHost hipHostFree cuMemFreeHost": Releases("gpuFreeHost"),
    "omp_target_free": Releases("omp_target_free"),
    "sycl::free": Releases("sycl::free"),
    "gpuHostRegister cuMemHostRegister omp_target_associate_ptr": Registers(),
    "gpuPointerGetAttributes": Queries(1),
    "gpuGetSymbolSize": Queries(1, is_symbol=True),
    "cuPointerGetAttribute hipPointerGetAttribute": Queries(2),
    "cuPointerGetAttributes": Queries(3),
    "sycl::get_pointer_type omp_target_is_present omp_target_is_accessible": Queries(0),
    "ilogb ilogbf ilogbl __builtin_ilogb __builtin_ilogbf std::ilogb": Builtin("ilogb"),
    "omp_get_initial_device": Builtin("initial_device"),
    "omp_get_num_devices": Builtin("device_count"),
    "omp_is_initial_device": Builtin("is_initial_device"),
    "gpuMemset gpuMemsetAsync": Uses("d", clears=True),
    "gpuMemset2D gpuMemset2DAsync": Uses("d"),
    "cuMemsetD8 cuMemsetD16 cuMemsetD32 cuMemsetD8Async cuMemsetD16Async cuMemsetD32Async": Uses(
        "d"
    ),
    # The C and C++ libraries
    "memcpy memmove __builtin_memcpy __builtin_memmove": Builtin("memcpy"),
    "memset __builtin_memset": Uses("w", 0, clears=True),
    "bzero fread fgets sprintf snprintf": Uses("w"),
    "strcpy strncpy strcat strncat": Uses("wr", 0),
    "fwrite strlen puts fputs atoi atof": Uses("r"),
    "memcmp": Uses("rr"),
    "strcmp strncmp strcasecmp": Builtin("compare_strings"),
    "qsort": Uses("w"),
    "read pread": Uses(".w"),
    "write pwrite": Uses(".r"),
    "std::basic_ostream::write": Uses("r"),
    "std::basic_istream::read": Uses("w"),
    "std::basic_string::basic_string std::basic_string::assign": Uses("r"),
    "std::fill std::fill_n std::iota std::generate std::generate_n std::sort std::stable_sort "
    "std::reverse std::shuffle std::random_shuffle std::nth_element std::partial_sort "
    "std::rotate std::replace std::for_each std::uninitialized_fill": Uses("w"),
    "std::accumulate std::reduce std::count std::count_if std::all_of std::any_of std::none_of "
    "std::is_sorted std::binary_search": Uses("r"),
    "std::find std::find_if std::min_element std::max_element std::minmax_element "
    "std::lower_bound std::upper_bound": Uses("r", 0),
    "std::equal std::inner_product std::mismatch": Uses("r.r"),
    "std::copy std::copy_n std::copy_if std::transform std::partial_sum std::inclusive_scan "
    "std::exclusive_scan std::adjacent_difference std::uninitialized_copy": Uses("r.w", 2),
    # The marks in the built-in libraries, and what lowering makes of standard containers
    **{
        f"__devcheck::{name}": Builtin(name)
        for name in "storage allocate vector vector_storage literal escape overwrite vtable "
        "dispatch device_copy tensor tensor_data is_on_device undecided disown".split()
    },
    "thrust::device_ptr::dereference thrust::device_ptr::operator->": Builtin("proxy"),
    "thrust::min_element thrust::max_element thrust::minmax_element thrust::find thrust::find_if "
    "thrust::lower_bound thrust::upper_bound": Builtin("position"),
    # Libraries that take a handle
    "gpublasCreate gpusparseCreate rocblas_create_handle": Builtin("create_handle"),
    "gpublasSetPointerMode gpusparseSetPointerMode rocblas_set_pointer_mode": Builtin("set_mode"),
    "gpufftExecC2C gpufftExecR2C gpufftExecC2R gpufftExecZ2Z gpufftExecD2Z gpufftExecZ2D": Uses(
        ".dd"
    ),
    "gpublasGemmEx": Uses("......sd..d..sd"),
    "gpublasGemmBatchedEx": Uses("......sd..d..sd"),
    "gpublasGemmStridedBatchedEx": Uses("......sd...d...sd"),
    "gpusparseCreateCsr gpusparseCreateCsc gpusparseCreateCoo": Uses("w...ddd"),
    "gpusparseCreateDnVec": Uses("w.d"),
    "gpusparseCreateDnMat": Uses("w...d"),
    "gpusparseSpMV": Uses("..s..s...d"),
    "gpusparseSpMM": Uses("...s..s...d"),
    "ncclAllReduce ncclReduce ncclBroadcast ncclAllGather ncclReduceScatter": Uses("dd"),
    "ncclSend ncclRecv ncclBcast": Uses("d"),
}

_BLAS = {
    "amax amin asum nrm2": "..d.s",
    "axpy": "..sd.d",
    "copy swap": "..d.d",
    "dot dotu dotc": "..d.d.s",
    "scal": "..sd",
    "rot": "..d.d.ss",
    "gemv": "....sd.d.sd",
    "symv hemv": "...sd.d.sd",
    "trmv trsv": ".....d.d",
    "ger geru gerc": "...sd.d.d",
    "gemm gemm3m gemmBatched": "......sd.d.sd",
    "gemmStridedBatched": "......sd..d..sd",
    "symm hemm syr2k": ".....sd.d.sd",
    "syrk herk": ".....sd.sd",
    "trsm trsmBatched": ".......sd.d",
    "geam": ".....sd.sd.d",
    "dgmm": "....d.d.d",
    "getrfBatched": "..d.dd",
    "getriBatched": "..d.dd.d",
}
_SOLVERS = {
    "potrf": "...d.d.d",
    "potrs": "....d.d.d",
    "getrf": "...d.",
    "getrs": "....d.dd",
    "geqrf": "...d.dd.d",
    "syevd heevd": "....d.dd.d",
}
_PRECISIONS = "S D C Z H Is Id Ic Iz Sc Dz Cs Zd".split()


def _spellings(name: str) -> list[str]:
    if not name.startswith("gpu"):
        return [name, f"{name}_v2"] if name.startswith("cu") else [name]
    # The runtime is `cudaMalloc`, and a library `cublasCreate`.
    nvidia = ("cuda" if name[3].isupper() else "cu") + name[3:]
    return [nvidia, f"{nvidia}_v2", f"hip{name[3:]}"]


def _table() -> dict[str, Api]:
    found = {one: row for key, row in _ROWS.items() for n in key.split() for one in _spellings(n)}
    for prefixes, routines in (("cublas hipblas", _BLAS), ("cusolverDn hipsolverDn", _SOLVERS)):
        for key, roles in routines.items():
            row = Uses(roles)
            for name in (precision + one for precision in _PRECISIONS for one in key.split()):
                found |= {prefix + name: row for prefix in prefixes.split()}
                if routines is _BLAS:
                    found[f"cublas{name}_v2"] = found[f"rocblas_{name.lower()}"] = row
    return found


APIS = _table()
