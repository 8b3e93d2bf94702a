"""Recognises GPU code in the languages that devcheck does not check, to name them."""

import re

from devcheck.text.file_types import is_code, is_script, suffix_of
from devcheck.text.scan import Scan

_BY_SUFFIX = {
    ".cuf": "CUDA Fortran",
    ".metal": "Metal",
    ".hlsl": "HLSL",
    ".comp": "GLSL",
    ".wgsl": "WGSL",
    ".slang": "Slang",
    ".okl": "OCCA",
}
_FORTRAN = frozenset({".f", ".for", ".f77", ".f90", ".f95", ".f03", ".f08", ".fpp"})
_IN_FORTRAN = {
    "CUDA Fortran": rb"(?im)^[^!\n]*(?:attributes\s*\(\s*(?:global|device)|use\s+cudafor)"
    rb"|^\s*!\$cuf",
    "OpenACC": rb"(?im)^\s*[!c*]\$acc\s",
    "OpenMP offload in Fortran": rb"(?im)^\s*[!c*]\$omp\s+(?:declare\s+)?target\b",
}
_IN_PYTHON = {
    "Triton": rb"(?m)^\s*@triton\.jit\b",
    "Numba CUDA": rb"(?m)^\s*@(?:numba\.|nb\.)?cuda\.jit\b",
}
_IN_JULIA = {"Julia GPU code": rb"(?m)^[^#\n]*@(?:cuda|roc|oneapi|metal|kernel)\s"}
PARALLEL_ALGORITHMS = "C++ parallel algorithms"
"""They run on the CPU, unless a compiler's option such as `-stdpar` sends them to a GPU."""
# Each has a word that is searched for first.
_IN_C = {
    "OpenACC": (
        b"acc",
        r'(?:pragma\s|_Pragma\s*\(\s*")\s*acc\s+(?:parallel|kernels|serial|routine)\b',
    ),
    "C++ AMP": (b"parallel_for_each", r"\brestrict\s*\([\s\w,]*\bamp\b|\[\[\s*hc\s*\]\]"),
    PARALLEL_ALGORITHMS: (
        b"std::",
        r"std::(?:for_each|transform|reduce)\w*\s*\(\s*[\w:]*(?:execution::par|policy\b)",
    ),
}


def is_other_source(path: str) -> bool:
    return (suffix := suffix_of(path)) in _BY_SUFFIX or suffix in _FORTRAN or suffix == ".jl"


def other_language(path: str, scan: Scan) -> str | None:
    suffix, data = suffix_of(path), scan.data
    if is_code(path):
        likely = (
            n
            for n, (word, form) in _IN_C.items()
            if word in data and re.search(form.encode(), data)
        )
        return next((name for name in likely if re.search(_IN_C[name][1], scan.code)), None)
    if is_script(path):
        forms = _IN_PYTHON if b".jit" in data else {}
    else:
        forms = _IN_FORTRAN if suffix in _FORTRAN else _IN_JULIA if suffix == ".jl" else {}
    return _BY_SUFFIX.get(suffix) or next((n for n, f in forms.items() if re.search(f, data)), None)
