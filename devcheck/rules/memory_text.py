"""What the rules about memory share: the names of each language's calls."""

from devcheck.model.options import Language

UNIFIED = "if the device can use host memory, set `unified-memory`"

_CALLS: dict[Language, tuple[str, str]] = {
    "cuda": ("cudaMalloc", "cudaMemcpy"),
    "hip": ("hipMalloc", "hipMemcpy"),
    "openmp": ("omp_target_alloc", "omp_target_memcpy"),
    "sycl": ("sycl::malloc_device", "queue::memcpy"),
    "opencl": ("clCreateBuffer", "clEnqueueWriteBuffer"),
}
_PREFIXES: dict[str, Language] = {"cu": "cuda", "hip": "hip", "omp": "openmp", "sycl": "sycl"}


def allocator_for(language: Language) -> str:
    return _CALLS[language][0]


def copier_for(language: Language) -> str:
    return _CALLS[language][1]


def language_of(function: str, otherwise: Language) -> Language:
    """A plain host file has no language of its own, but the API that it calls has."""
    return next(
        (one for prefix, one in _PREFIXES.items() if function.startswith(prefix)), otherwise
    )
