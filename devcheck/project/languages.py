"""Decides from content, and then from the suffix, which offload languages a file is in."""

from collections import Counter
from collections.abc import Callable

from devcheck.model.options import Language
from devcheck.project.guards import unconditional
from devcheck.project.includes import Closure
from devcheck.text.file_types import suffix_of
from devcheck.text.scan import Scan, file_names_in, header_family

_QUALIFIERS = frozenset({"__global__", "__device__", "__constant__", "__managed__"})


def detect(path: str, closure: Closure, scan_of: Callable[[str], Scan]) -> list[Language]:
    """None if triage finds no offload construct. A file can mix OpenMP with one other."""
    scans = [scan_of(file) for file in closure.depths]
    own, every = scans[0].constructs, Counter[str]()
    for scan in scans:
        every.update(scan.constructs)
    suffix = suffix_of(path)
    has_directives = every["openmp"] or (
        any(s.makes_directives for s in scans) and any(s.names_target for s in scans)
    )
    has_kernels = every["kernel"] or every["launch"]
    is_gpu_file = suffix in (".cu", ".cuh", ".hip")
    found: list[Language] = []
    if suffix == ".c" and not (own["kernel"] or own["launch"] or own["qualifier"]):
        if not has_directives and (own["cuda"] or own["hip"]):
            found.append(_vendor(path, closure, scan_of))
    elif every["sycl"] and not is_gpu_file and _prefers_sycl(own, every):
        found.append("sycl")
    elif has_kernels or every["portable"] or own["qualifier"] or _uses_qualifier(scans):
        # A header that can offload in either way does not make an OpenMP file CUDA.
        if own.keys() - {"openmp", "cuda", "hip"} or is_gpu_file or not own["openmp"]:
            found.append(_vendor(path, closure, scan_of))
    elif not has_directives and (own["cuda"] or own["hip"] or (is_gpu_file and every)):
        found.append(_vendor(path, closure, scan_of))
    if has_directives and (own["openmp"] or not found):
        found.append("openmp")
    return found


def as_stated(found: list[Language], stated: Language, offloads_openmp: bool) -> list[Language]:
    """One command can build a file's target regions as well as its kernels."""
    if stated == "openmp" or not offloads_openmp or "openmp" not in found:
        return [stated]
    return [stated, "openmp"] if found[1:] else ["openmp"]


def as_built(
    found: list[Language], built: Language | None, closure: Closure, scan_of: Callable[[str], Scan]
) -> list[Language]:
    """The build's compiler settles code that serves several languages, and no other code."""
    if not built or not found or built in found or found[0] == "openmp":
        return found
    seen = Counter[str]()
    for file in closure.depths:
        seen.update(scan_of(file).constructs)
    is_either = found[0] in ("cuda", "hip") and built in ("cuda", "hip") and not seen[found[0]]
    return [built, *found[1:]] if seen[built] or is_either else found


def is_hip(path: str, scan: Scan) -> bool:
    """By the file alone."""
    seen = scan.constructs
    return suffix_of(path) == ".hip" or seen["hip"] > 2 * seen["cuda"]


def _prefers_sycl(own: Counter[str], every: Counter[str]) -> bool:
    """Portable code names both. What the file itself says comes first."""
    for seen in (own, every):
        theirs = seen["kernel"] + seen["launch"] + seen["portable"]
        if seen["sycl"] or theirs:
            return not theirs or (seen is own and seen["sycl"] > 4 * theirs)
    return False


def _uses_qualifier(scans: list[Scan]) -> bool:
    """The file uses a macro, from any that it includes, that stands for a device qualifier."""
    if not any(scan.constructs["qualifier"] for scan in scans):
        return False
    users = [scan.macros_by_word for scan in scans if scan.macros]
    names = list(_QUALIFIERS)
    for name in names:
        names += {macro for one in users for macro in one.get(name, ())}.difference(names)
    return not scans[0].identifiers.isdisjoint(names)


def _vendor(path: str, closure: Closure, scan_of: Callable[[str], Scan]) -> Language:
    """The nearest files that favour one vendor decide. Code that serves both is taken as CUDA."""
    if suffix_of(path) == ".hip" or path.endswith(".hip.cpp") or _needs_hip(scan_of(path), closure):
        return "hip"
    votes: dict[int, Counter[str]] = {}
    for file, depth in closure.depths.items():
        votes.setdefault(depth, Counter()).update(scan_of(file).constructs)
    for _, seen in sorted(votes.items()):
        if seen["hip"] or seen["cuda"]:
            return "hip" if seen["hip"] > 2 * seen["cuda"] else "cuda"
    return "cuda"


def _needs_hip(scan: Scan, closure: Closure) -> bool:
    """A file that maps CUDA's names onto HIP's has as many of each, but includes only HIP."""
    if not (scan.constructs["hip"] and scan.constructs["cuda"]):
        return False
    if any(header_family(name) == "cuda" for name in closure.outside):
        return False
    includes = (one.text for one in unconditional(scan) if one.name == "include")
    names = closure.outside.intersection(name for text in includes for name in file_names_in(text))
    return any(header_family(name) == "hip" for name in names)
