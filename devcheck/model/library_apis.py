"""The API table's rows for the libraries of mathematics and communication, and their type tags."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from devcheck.model.api_rows import Api, Builtin, Describes, Tagged, Uses


class Number(NamedTuple):
    """What a type is made of. A complex number is two of these."""

    kind: Literal["integer", "float", "bfloat", "bool"]
    size: int


class Tag(NamedTuple):
    number: Number
    lanes: int = 1

    @property
    def size(self) -> int:
        return self.number.size * self.lanes


HALF, FLOAT, DOUBLE, BFLOAT = (
    Number("float", 2),
    Number("float", 4),
    Number("float", 8),
    Number("bfloat", 2),
)
HALVES: dict[str | None, Number] = {
    **dict.fromkeys("__half sycl::half c10::Half".split(), HALF),
    **dict.fromkeys("__nv_bfloat16 __hip_bfloat16 hip_bfloat16".split(), BFLOAT),
    **dict.fromkeys("sycl::ext::oneapi::bfloat16 c10::BFloat16".split(), BFLOAT),
}
"""The libraries' classes that are 16-bit floats."""
_I8, _I16, _I32, _I64 = (Number("integer", size) for size in (1, 2, 4, 8))
_CODES = {
    "16F": HALF, "32F": FLOAT, "64F": DOUBLE, "16BF": BFLOAT, "16B": BFLOAT, "8I": _I8, "8U": _I8,
    "16I": _I16, "16U": _I16, "32I": _I32, "32U": _I32, "64I": _I64, "64U": _I64,
}  # fmt: skip
_NAMES = {
    HALF: "ncclHalf ncclFloat16 CUDNN_DATA_HALF rocblas_datatype_f16_r",
    FLOAT: "ncclFloat ncclFloat32 CUDNN_DATA_FLOAT rocblas_datatype_f32_r MPI_FLOAT",
    DOUBLE: "ncclDouble ncclFloat64 CUDNN_DATA_DOUBLE rocblas_datatype_f64_r MPI_DOUBLE",
    BFLOAT: "ncclBfloat16 CUDNN_DATA_BFLOAT16 rocblas_datatype_bf16_r",
    _I8: "ncclChar ncclInt8 ncclUint8 CUDNN_DATA_INT8 CUDNN_DATA_UINT8 rocblas_datatype_i8_r "
    "MPI_BYTE MPI_CHAR MPI_SIGNED_CHAR MPI_UNSIGNED_CHAR MPI_INT8_T MPI_UINT8_T",
    _I16: "MPI_SHORT MPI_UNSIGNED_SHORT MPI_INT16_T MPI_UINT16_T",
    _I32: "ncclInt ncclInt32 ncclUint32 CUDNN_DATA_INT32 rocblas_datatype_i32_r MPI_INT "
    "MPI_UNSIGNED MPI_INT32_T MPI_UINT32_T",
    _I64: "ncclInt64 ncclUint64 CUDNN_DATA_INT64 MPI_LONG_LONG MPI_LONG_LONG_INT "
    "MPI_UNSIGNED_LONG_LONG MPI_LONG MPI_UNSIGNED_LONG MPI_INT64_T MPI_UINT64_T",
}
_COMPLEX_NAMES = {
    FLOAT: "rocblas_datatype_f32_c MPI_COMPLEX MPI_C_FLOAT_COMPLEX",
    DOUBLE: "rocblas_datatype_f64_c MPI_DOUBLE_COMPLEX MPI_C_DOUBLE_COMPLEX",
}
_REAL_PREFIXES = (
    "CUDA_R_ HIP_R_ HIPBLAS_R_ CUBLAS_COMPUTE_ HIPBLAS_COMPUTE_ CUSPARSE_INDEX_ HIPSPARSE_INDEX_"
)
_MODES = ("", "_PEDANTIC", "_FAST_16F", "_FAST_16BF", "_FAST_TF32")

TAGS: dict[str, Tag] = {
    **{name: Tag(number) for number, names in _NAMES.items() for name in names.split()},
    **{name: Tag(number, 2) for number, names in _COMPLEX_NAMES.items() for name in names.split()},
    **{
        prefix + code + mode: Tag(number)
        for code, number in _CODES.items()
        for prefix in _REAL_PREFIXES.split()
        for mode in (_MODES if "COMPUTE" in prefix else ("",))
    },
    **{
        prefix + code: Tag(number, 2)
        for code, number in _CODES.items()
        for prefix in ("CUDA_C_", "HIP_C_", "HIPBLAS_C_")
    },
}
"""The enumerators by which the libraries name a type."""
LONG_TAGS = frozenset({"MPI_LONG", "MPI_UNSIGNED_LONG"})
"""Their size is the host's `long`'s. `TAGS` has that of Linux."""


def _tags(*pairs: tuple[int, int], count: int | None = None) -> tuple[Tagged, ...]:
    return tuple(Tagged(pointer, tag, count) for pointer, tag in pairs)


def _before_tags(*pointers: int) -> tuple[Tagged, ...]:
    return _tags(*((pointer, pointer + 1) for pointer in pointers))


def _messages(*pointers: int) -> tuple[Tagged, ...]:
    """Each has a count and then a tag after it."""
    return tuple(Tagged(pointer, pointer + 2, pointer + 1) for pointer in pointers)


def _tensors(roles: str) -> Uses:
    """`t` is a descriptor, whose data follows it, and `h` a factor."""
    tensors = [at for at, role in enumerate(roles) if role == "t"]
    scales = (
        Tagged(at, tensors[-1], is_scale=True) for at, role in enumerate(roles) if role == "h"
    )
    return Uses(
        roles.replace("t", "."), tagged=(*_tags(*((at + 1, at) for at in tensors)), *scales)
    )


_ROWS: dict[str, Api] = {
    "gpublasCreate gpusparseCreate rocblas_create_handle cudnnCreateTensorDescriptor "
    "cudnnCreateFilterDescriptor": Builtin("create_handle"),
    "gpublasSetPointerMode gpusparseSetPointerMode rocblas_set_pointer_mode": Builtin("set_mode"),
    "gpufftExecC2C gpufftExecR2C gpufftExecC2R gpufftExecZ2Z gpufftExecD2Z gpufftExecZ2D": Uses(
        ".dd"
    ),
    # BLAS
    "gpublasGemmEx": Uses(
        "......sd..d..sd", tagged=_before_tags(7, 10, 14) + _tags((6, 17), (13, 17))
    ),
    "gpublasSgemmEx": Uses("......sd..d..sd", tagged=_before_tags(7, 10, 14)),
    "gpublasGemmBatchedEx": Uses(
        "......sd..d..sd", tagged=_before_tags(7, 10, 14) + _tags((6, 18), (13, 18))
    ),
    "gpublasGemmStridedBatchedEx": Uses(
        "......sd...d...sd", tagged=_before_tags(7, 11, 16) + _tags((6, 21), (15, 21))
    ),
    "rocblas_gemm_ex": Uses(
        "......sd..d..sd..d", tagged=_before_tags(7, 10, 14, 17) + _tags((6, 20), (13, 20))
    ),
    "gpublasAxpyEx": Uses("..s.d..d", tagged=_before_tags(2, 4, 7)),
    "gpublasDotEx": Uses("..d..d..s", tagged=_before_tags(2, 5, 8)),
    "gpublasNrm2Ex": Uses("..d..s", tagged=_before_tags(2, 5)),
    "gpublasScalEx": Uses("..s.d", tagged=_before_tags(2, 4)),
    # Sparse matrices
    "gpusparseCreateCsr gpusparseCreateCsc": Uses("w...ddd", tagged=_tags((4, 7), (5, 8), (6, 10))),
    "gpusparseCreateCoo": Uses("w...ddd", tagged=_tags((4, 7), (5, 7), (6, 9))),
    "gpusparseCreateSpVec": Uses("w..dd", tagged=_tags((3, 5), (4, 7))),
    "gpusparseCreateDnVec": Uses("w.d", tagged=_tags((2, 3), count=1)),
    "gpusparseCreateDnMat": Uses("w...d", tagged=_before_tags(4)),
    "gpusparseSpMV": Uses("..s..s...d", tagged=_tags((2, 7), (5, 7))),
    "gpusparseSpMM": Uses("...s..s...d", tagged=_tags((3, 8), (6, 8))),
    # cuDNN
    "cudnnSetTensor4dDescriptor cudnnSetTensorNdDescriptorEx": Describes(2),
    "cudnnSetTensor4dDescriptorEx cudnnSetTensorNdDescriptor cudnnSetFilter4dDescriptor "
    "cudnnSetFilterNdDescriptor": Describes(1),
    "cudnnActivationForward cudnnPoolingForward": _tensors("..htdhtd"),
    "cudnnActivationBackward cudnnPoolingBackward": _tensors("..htdtdtdhtd"),
    "cudnnSoftmaxForward cudnnLRNCrossChannelForward": _tensors("...htdhtd"),
    "cudnnSoftmaxBackward": _tensors("...htdtdhtd"),
    "cudnnAddTensor cudnnTransformTensor cudnnConvolutionBackwardBias": _tensors(".htdhtd"),
    "cudnnConvolutionForward cudnnConvolutionBackwardData cudnnConvolutionBackwardFilter": _tensors(
        ".htdtd....htd"
    ),
    "cudnnScaleTensor": _tensors(".tdh"),
    # Communication
    "ncclAllReduce ncclAllGather ncclReduceScatter": Uses(
        "dd", tagged=_tags((0, 3), (1, 3), count=2)
    ),
    "ncclReduce": Uses("dd", tagged=(Tagged(0, 3, 2), Tagged(1, 3))),
    "ncclBroadcast": Uses("dd", tagged=(Tagged(0, 3), Tagged(1, 3, 2))),
    "ncclSend ncclRecv ncclBcast": Uses("d", tagged=_messages(0)),
    "MPI_Send MPI_Ssend MPI_Bsend MPI_Isend MPI_Issend MPI_Recv MPI_Irecv MPI_Bcast MPI_Ibcast "
    "MPI_Sendrecv_replace": Uses("?" * 9, tagged=_messages(0)),
    "MPI_Sendrecv": Uses("?" * 12, tagged=_messages(0, 5)),
    "MPI_Allreduce MPI_Iallreduce MPI_Scan": Uses("?" * 7, tagged=_tags((0, 3), (1, 3), count=2)),
    "MPI_Reduce MPI_Ireduce MPI_Exscan": Uses("?" * 8, tagged=(Tagged(0, 3, 2), Tagged(1, 3))),
    "MPI_Allgather MPI_Alltoall MPI_Ialltoall": Uses("?" * 8, tagged=_messages(0, 3)),
    "MPI_Gather": Uses("????", tagged=(Tagged(0, 2, 1), Tagged(3, 5))),
    "MPI_Scatter": Uses("????", tagged=(Tagged(0, 2), Tagged(3, 5, 4))),
    "MPI_Gatherv MPI_Allgatherv": Uses("????", tagged=(Tagged(0, 2, 1), Tagged(3, 6))),
    "MPI_Alltoallv": Uses("?...?", tagged=_tags((0, 3), (4, 7))),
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


def _by_precision() -> Iterator[tuple[str, Api]]:
    for routines, prefix in ((_BLAS, "gpublas"), (_SOLVERS, "gpusolverDn")):
        for key, roles in routines.items():
            row = Uses(roles)
            for name in (precision + one for precision in _PRECISIONS for one in key.split()):
                yield prefix + name + f" rocblas_{name.lower()}" * (routines is _BLAS), row


LIBRARY_ROWS = _ROWS | dict(_by_precision())
