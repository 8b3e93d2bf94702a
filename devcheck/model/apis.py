"""The library functions that allocate, free, copy or launch, by what each argument is.

To teach devcheck another one, add a row. In a name, `gpu` stands for both `cuda` and `hip`. A row
applies only to a function that a library declares.
"""

from devcheck.model.api_rows import (
    Allocates,
    Api,
    Builtin,
    ByName,
    Copies,
    CopiesSymbol,
    Describes,
    End,
    Fills,
    Launches,
    LaunchesRecord,
    Queries,
    Registers,
    Releases,
    Space,
    Tagged,
    Uses,
)
from devcheck.model.library_apis import LIBRARY_ROWS

__all__ = [
    "APIS", "Allocates", "Api", "Builtin", "ByName", "Copies", "CopiesSymbol", "Describes", "End",
    "Fills", "Launches", "LaunchesRecord", "Queries", "Registers", "Releases", "Space", "Tagged",
    "Uses",
]  # fmt: skip

RECORD_KERNEL, RECORD_PACKED, RECORD_SIZES = (
    "func",
    "kernelParams",
    ("gridDim", "blockDim", "sharedMemBytes"),
)
"""The members of the record that a `LaunchesRecord` takes."""
RECORD_ADDRESS = "dptr"
"""The member in which a graph's allocation node gives its address."""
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
VA_ARG = "__devcheck::va_arg"
INITIAL_DEVICE = -1
COORDINATES = ("gridDim", "blockDim", "blockIdx", "threadIdx")
"""The variables that tell a thread where it is in its launch."""
SHARING_QUERIES = frozenset(
    "cudaDevAttrPageableMemoryAccess hipDeviceAttributePageableMemoryAccess pageableMemoryAccess "
    "CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS usm_system_allocations".split()
)
"""The libraries' enumerators and members that tell whether the device can use any host memory."""

_PACKED = Launches(0, (1, 2, 4), packed=3)
_ON_DEVICE = Allocates("device", "gpuFree", 0, (1,))
_PINNED = Allocates("pinned", "gpuFreeHost", 0, (1,))
_MANAGED = Allocates("managed", "gpuFree", 0, (1,))
_USM: dict[str, Space] = {"device": "device", "host": "pinned", "shared": "managed"}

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
    "gpuMemcpy2D gpuMemcpy2DAsync": Copies(0, 2, 6, size=(4, 5), is_flat=False),
    "gpuMemcpyToArray gpuMemcpyToArrayAsync": Copies(None, 3, 5, size=(4,)),
    "gpuMemcpyFromArray gpuMemcpyFromArrayAsync": Copies(0, None, 5, size=(4,)),
    "gpuMemcpy2DToArray gpuMemcpy2DToArrayAsync": Copies(None, 3, 7, size=(5, 6), is_flat=False),
    "gpuMemcpy2DFromArray gpuMemcpy2DFromArrayAsync": Copies(
        0, None, 7, size=(5, 6), is_flat=False
    ),
    "gpuMemcpyPeer gpuMemcpyPeerAsync": Copies(0, 2, direction=DIRECTIONS[3], size=(4,)),
    **{
        f"{prefix}Memcpy{way} {prefix}Memcpy{way}Async": Copies(0, 1, direction=DIRECTIONS[kind])
        for prefix in ("cu", "hip")
        for kind, way in enumerate(("HtoD", "DtoH", "DtoD"), 1)
    },
    "cuMemcpy cuMemcpyAsync": Copies(0, 1),
    "cuMemcpyPeer cuMemcpyPeerAsync": Copies(0, 2, direction=DIRECTIONS[3], size=(4,)),
    "omp_target_memcpy omp_target_memcpy_async": Copies(0, 1, is_flat=False),
    "sycl::queue::memcpy sycl::handler::memcpy": Copies(0, 1),
    "sycl::queue::copy sycl::handler::copy": Copies(1, 0),
    "gpublasSetVector gpublasSetVectorAsync": Copies(4, 2, None, DIRECTIONS[1], (0, 1), False),
    "gpublasGetVector gpublasGetVectorAsync": Copies(4, 2, None, DIRECTIONS[2], (0, 1), False),
    "gpublasSetMatrix gpublasSetMatrixAsync": Copies(5, 3, None, DIRECTIONS[1], (0, 1, 2), False),
    "gpublasGetMatrix gpublasGetMatrixAsync": Copies(5, 3, None, DIRECTIONS[2], (0, 1, 2), False),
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
    "cuMemAllocFromPoolAsync": _ON_DEVICE,
    "gpuMallocPitch gpuMalloc3D cuMemAllocPitch hipMemAllocPitch": Allocates(
        "device", "gpuFree", 0
    ),
    "gpuMallocHost gpuHostAlloc hipHostMalloc cuMemAllocHost cuMemHostAlloc": _PINNED,
    "hipMemAllocHost hipExtHostAlloc": _PINNED,
    "gpuMallocManaged cuMemAllocManaged hipExtMallocWithFlags": _MANAGED,
    "gpuGetSymbolAddress gpuModuleGetGlobal cuModuleGetGlobal": Allocates("device", "", 0),
    "gpuGraphicsResourceGetMappedPointer gpuIpcOpenMemHandle": Allocates("device", "", 0),
    "cuGraphicsResourceGetMappedPointer cuIpcOpenMemHandle": Allocates("device", "", 0),
    "cuMemAddressReserve hipMemAddressReserve": Allocates("device", "", 0),
    "gpuExternalMemoryGetMappedBuffer": Allocates("device", "gpuFree", 0),
    "cuExternalMemoryGetMappedBuffer": Allocates("device", "gpuFree", 0),
    "gpuGraphAddMemAllocNode": Builtin("graph_allocation"),
    "gpuHostGetDevicePointer cuMemHostGetDevicePointer": Builtin("device_alias"),
    "omp_target_alloc": Allocates("device", "omp_target_free", size=(0,), device=1),
    **{
        f"sycl::{name}_{kind}": Allocates(space, "sycl::free", size=(size,))
        for name, size in (("malloc", 0), ("aligned_alloc", 1))
        for kind, space in _USM.items()
    },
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
    "cuPointerGetAttributes hipDrvPointerGetAttributes": Queries(3),
    "sycl::get_pointer_type omp_target_is_present omp_target_is_accessible": Queries(0),
    "ilogb ilogbf ilogbl __builtin_ilogb __builtin_ilogbf std::ilogb": Builtin("ilogb"),
    "omp_get_initial_device": Builtin("initial_device"),
    "omp_get_num_devices": Builtin("device_count"),
    "omp_is_initial_device": Builtin("is_initial_device"),
    "gpuMemset gpuMemsetAsync": Fills(),
    "gpuMemset2D gpuMemset2DAsync": Uses("d"),
    **{
        f"{prefix}MemsetD{bits} {prefix}MemsetD{bits}Async": Fills(bits // 8)
        for prefix in ("cu", "hip")
        for bits in (8, 16, 32)
    },
    "sycl::queue::memset sycl::handler::memset": Fills(is_on_device=False),
    "sycl::queue::fill sycl::handler::fill": Fills(None, is_on_device=False),
    "gpuCreateTextureObject": Builtin("texture_object"),
    "gpuBindTexture": Builtin("bind_texture"),
    # Kernels that are fetched by name
    "clCreateProgramWithSource": ByName("create_program"),
    "clBuildProgram": ByName("build_program"),
    "clCreateKernel": ByName("create_kernel"),
    "clSetKernelArg": ByName("set_argument"),
    "clSetKernelArgSVMPointer": ByName("set_address"),
    "clEnqueueNDRangeKernel clEnqueueTask": ByName("enqueue"),
    "clCreateBuffer": ByName("create_buffer"),
    "clEnqueueReadBuffer": ByName("read_buffer"),
    "clEnqueueWriteBuffer": ByName("write_buffer"),
    "clEnqueueCopyBuffer": ByName("copy_buffer"),
    "nvrtcCreateProgram hiprtcCreateProgram": ByName("create_source"),
    "nvrtcCompileProgram hiprtcCompileProgram": ByName("compile_source"),
    "nvrtcGetLoweredName hiprtcGetLoweredName": ByName("lowered_name"),
    "cuLinkComplete": ByName("link"),
    "cuModuleLoad hipModuleLoad cuLibraryLoadFromFile cuModuleLoadData hipModuleLoadData "
    "cuModuleLoadDataEx hipModuleLoadDataEx cuModuleLoadFatBinary cuLibraryLoadData": ByName(
        "load_module"
    ),
    "cuModuleGetFunction hipModuleGetFunction cuLibraryGetKernel": ByName("get_function"),
    "cuKernelGetFunction": ByName("same_function"),
    "cuLaunchKernel cuLaunchCooperativeKernel hipModuleLaunchKernel "
    "hipExtModuleLaunchKernel": ByName("launch_function"),
    # The C and C++ libraries
    "__builtin_va_start": Builtin("va_start"),
    "std::basic_string::basic_string": Builtin("string"),
    "std::basic_string::c_str std::basic_string::data": Builtin("characters"),
    "std::operator+": Builtin("concatenate"),
    "std::operator== std::operator!=": Builtin("equals"),
    "memcpy memmove __builtin_memcpy __builtin_memmove": Builtin("memcpy"),
    "memset __builtin_memset": Uses("w", 0, clears=True),
    "bzero fread fgets sprintf snprintf": Uses("w"),
    "strcpy strncpy strcat strncat": Uses("wr", 0),
    "fwrite strlen puts fputs atoi atof": Uses("r"),
    "memcmp": Uses("rr"),
    "strcmp strncmp strcasecmp": Builtin("compare_strings"),
    "std::type_info::operator== std::type_info::operator!=": Builtin("undecided"),
    "qsort": Uses("w"),
    "read pread": Uses(".w"),
    "write pwrite": Uses(".r"),
    "std::basic_ostream::write": Uses("r"),
    "std::basic_istream::read": Uses("w"),
    "std::basic_string::assign": Uses("r"),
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
        "dispatch device_copy tensor tensor_data is_on_device undecided disown reserve "
        "va_arg".split()
    },
    "thrust::device_ptr::dereference thrust::device_ptr::operator->": Builtin("proxy"),
    "thrust::min_element thrust::max_element thrust::minmax_element thrust::find thrust::find_if "
    "thrust::lower_bound thrust::upper_bound": Builtin("position"),
}


def _spellings(name: str) -> list[str]:
    if not name.startswith("gpu"):
        return [name, f"{name}_v2"] if name.startswith("cu") else [name]
    # The runtime is `cudaMalloc`, and a library `cublasCreate`.
    nvidia = ("cuda" if name[3].isupper() else "cu") + name[3:]
    return [nvidia, f"{nvidia}_v2", f"hip{name[3:]}"]


APIS: dict[str, Api] = {
    spelling: row
    for names, row in (_ROWS | LIBRARY_ROWS).items()
    for name in names.split()
    for spelling in _spellings(name)
}


def takes_object(row: Api, index: int) -> bool:
    """The argument stands for a variable itself, and its value is not read."""
    match row:
        case CopiesSymbol():
            return index == row.symbol
        case Allocates():
            return not row.release and index > 0
        case Queries():
            return row.is_symbol and index == row.pointer
    return row == Builtin("storage") and not index


def is_measured(row: Api) -> bool:
    """Messages quote its arguments."""
    if isinstance(row, ByName):
        return True
    is_tagged = isinstance(row, Uses) and (row.clears or bool(row.tagged))
    return (
        is_tagged
        or isinstance(row, Copies | CopiesSymbol | Fills | Allocates)
        or row in (Builtin("bind_texture"), Builtin("memcpy"))
    )
