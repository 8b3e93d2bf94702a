"""The atomics and the arithmetic that NVIDIA's older architectures lack."""

import re
from functools import cache
from typing import NamedTuple


class Feature(NamedTuple):
    title: str
    since: int
    """The first value of `__CUDA_ARCH__` that has it."""
    functions: str
    """A pattern for their qualified names."""
    operands: tuple[str, ...] = ()
    """The types of their last parameter, if only some overloads are meant."""
    source: str = "the guards in CUDA 13's headers"


_FMA = r"__hfma2?(_sat|_relu)?|__hcmadd"
FEATURES = (
    Feature("fused multiply-add in `__half`", 530, _FMA, ("__half", "__half2")),
    Feature("`atomicAdd` of `double`", 600, "atomicAdd", ("double",)),
    Feature("atomics for a block or the system", 600, r"atomic[A-Za-z]+_(block|system)"),
    Feature("dot products of packed integers", 610, r"__dp4a|__dp2a_(lo|hi)"),
    Feature("`atomicAdd` of a 16-bit float", 700, "atomicAdd", ("__half", "__nv_bfloat16")),
    Feature("`atomicCAS` of 16 bits", 700, "atomicCAS", ("unsigned short",)),
    Feature("matching across a warp", 700, r"__match_(any|all)_sync"),
    Feature("`__nanosleep`", 700, "__nanosleep"),
    Feature("tensor cores", 700, r"nvcuda::wmma::mma_sync"),
    Feature(
        "fused multiply-add in `__nv_bfloat16`",
        800,
        r"__hfma2?(_sat|_relu)?",
        ("__nv_bfloat16", "__nv_bfloat162"),
    ),
    Feature("reductions across a warp", 800, r"__reduce_[a-z]+_sync"),
    Feature("`atomicAdd` of a vector", 900, r"atomicAdd(_block|_system)?", ("float2", "float4")),
)
BY_TITLE = {feature.title: feature for feature in FEATURES}


@cache
def feature_of(function: str, operand: str) -> Feature | None:
    """The latest that a library's function needs."""
    fitting = (f for f in reversed(FEATURES) if not f.operands or operand in f.operands)
    return next((f for f in fitting if re.fullmatch(f.functions, function)), None)
