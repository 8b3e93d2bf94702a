"""Finds the option that makes a CMake project build for a GPU, where its defaults do not."""

import re
from collections.abc import Mapping, Sequence

from devcheck.model.options import Language

_NAMES: dict[Language, tuple[str, ...]] = {
    "cuda": ("CUDA",),
    "hip": ("HIP", "ROCM"),
    "sycl": ("SYCL",),
}
_FILLERS = frozenset({"USE", "WITH", "ENABLE", "ENABLED", "BUILD", "SUPPORT", "BACKEND"})


def option_for(language: Language, offered: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """As `USE_CUDA=ON` or `BACKEND=CUDA`. `offered` has the other values of each cache entry."""
    names = _NAMES.get(language, ())
    for name in sorted(offered, key=len):
        words = [word for word in re.split(r"[\W_]", name.upper()) if word not in _FILLERS]
        for value in offered[name]:
            if value.upper() in names or (value == "ON" and words and words[-1] in names):
                return {name: value}
    return {}
