"""The options that decide how one file is checked."""

from typing import Literal

from msgspec import Struct

from devcheck.model.findings import Severity

Language = Literal["cuda", "hip", "openmp", "sycl", "opencl"]
CudaCompiler = Literal["nvcc", "clang"]


class Options(Struct, frozen=True, kw_only=True):
    """The command line merged with the configuration that governs a file. Paths are absolute."""

    include_dirs: tuple[str, ...] = ()
    defines: tuple[str, ...] = ()
    compiler_flags: tuple[str, ...] = ()
    compile_commands: str | None = None
    language: Language | None = None
    arch: tuple[str, ...] = ()
    host: tuple[str, ...] = ()
    cuda_compiler: CudaCompiler | None = None
    system_headers: bool = False
    unified_memory: bool | None = None
    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    severity: dict[str, Severity] = {}

    def reports(self, rule: str) -> bool:
        return rule not in self.ignore and (not self.select or rule in self.select)


class CompileFlags(Struct, frozen=True, kw_only=True):
    """What a compiler's command line means for the parse.

    Flags are in Clang's spelling, one word each (`-I/abs`, `-isystem/abs`, `-include/abs`,
    `-DX=1`, `-std=c++20`), and only those known to affect the parse and nothing else.
    """

    language: Language | None = None
    arch: tuple[str, ...] = ()
    host: str | None = None
    cuda_compiler: CudaCompiler | None = None
    has_clang_host: bool = False
    """Clang compiles the host's code, and not GCC or MSVC."""
    offloads_openmp: bool = False
    """The command builds OpenMP's regions for a device, whatever else its language is."""
    forces_unified_memory: bool = False
    pages_on_demand: bool = False
    """Every architecture has `xnack+`."""
    host_flags: tuple[str, ...] = ()
    device_flags: tuple[str, ...] = ()
    arch_flags: dict[str, tuple[str, ...]] = {}
    """In place of `device_flags`, for an architecture that has flags of its own."""
