"""Finds host/device misuse of types and memory in CUDA, HIP, OpenMP, SYCL and OpenCL."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict, Unpack

from devcheck.model.errors import UsageError
from devcheck.model.findings import Diagnostic, FileResult, Location, Note, Report, Severity
from devcheck.model.options import CudaCompiler, Language
from devcheck.version import __version__

__all__ = [
    "CheckOptions",
    "Diagnostic",
    "FileResult",
    "Location",
    "Note",
    "Report",
    "UsageError",
    "__version__",
    "check",
]

_Path = str | os.PathLike[str]


class CheckOptions(TypedDict, total=False):
    """The keywords of `check`: the long options, with `_` for `-`."""

    include_dir: Sequence[_Path]
    define: Sequence[str]
    compiler_flags: Sequence[str]
    compile_commands: _Path
    language: Language
    arch: Sequence[str]
    host: Sequence[str]
    port_to: Sequence[str]
    cuda_compiler: CudaCompiler
    system_headers: bool
    unified_memory: bool
    select: Sequence[str]
    ignore: Sequence[str]
    severity: Mapping[str, Severity]
    exclude: Sequence[str]
    baseline: _Path
    jobs: int
    timeout: float
    no_cache: bool
    cache_dir: _Path


def check(paths: _Path | Iterable[_Path] = ".", **options: Unpack[CheckOptions]) -> Report:
    """Check files and folders. The report has the content of `--format json`.

    Bad options or configuration raise `UsageError`. A file that cannot be checked raises
    nothing: its status is `failed`.
    """
    from devcheck.engine import run
    from devcheck.project.config import Settings

    named = [paths] if isinstance(paths, str | os.PathLike) else list(paths)
    settings = Settings([os.fspath(path) for path in named], **options)
    return run.check(settings, {}, None).report if named else Report()
