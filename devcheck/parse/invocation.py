"""The arguments that make libclang see a unit as one side of one target does."""

import os
import re
from dataclasses import dataclass
from typing import Literal

from devcheck.libclang.library import native_folder
from devcheck.model.targets import DEFAULT_HOST, DOUBLE, X87, Target
from devcheck.model.units import Unit
from devcheck.parse.installed import installed_flags

HEADERS = os.path.join(os.path.dirname(os.path.abspath(__file__)), "headers")
BUILT_IN_FOLDERS = tuple(os.path.join(HEADERS, part) for part in ("libc", "sdk", "libraries"))
VIRTUAL = os.path.join(HEADERS, "virtual")
"""No such folder exists: its files are made in memory."""
INFERRED = os.path.join(VIRTUAL, "inferred")

View = Literal["host", "device", "nominal"]
"""`nominal` is the device side with the host's `long double` and ABI, as nvcc's `sizeof` has it."""

# Flags that change only the preprocessing of user code, so one precompiled prelude serves them all.
_PREPROCESSOR = re.compile(r"-[DU](?!_LIBCPP_)|-(?:I|isystem|iquote|idirafter|include|imacros)")
_PATH_FLAG = re.compile(r"(-isystem|-iquote|-idirafter|-include|-imacros)(.+)", re.DOTALL)
_CPU = re.compile(r"-m(?!long-double|s-bitfields|(?:no-)?wavefrontsize)")
_SIGNED_CHAR = (["-fsigned-char"], ["-fno-unsigned-char"])
_PARSED_AS = dict.fromkeys(("gfx940", "gfx941"), "gfx942")  # Clang 22 has dropped them.
_AMDGCN = "-Xclang -triple -Xclang amdgcn-amd-amdhsa -Xclang -target-cpu -Xclang gfx90a"
# OpenCL C 3.0 for this target has every optional feature, and takes the code of 1.2 and 2.0.
_OPENCL = (
    "-x cl -cl-std=CL3.0 --target=spirv64 -Xclang -finclude-default-header "
    "-Xclang -fdeclare-opencl-builtins"
)
_COMMON = (
    "-ferror-limit=0",
    "-fno-spell-checking",
    "-fno-delayed-template-parsing",
    "-fbracket-depth=1024",
    "-fdeclspec",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
    "-D_LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS",
    "-Wno-everything",
    "-W#pragma-messages",
    "--no-default-config",
)


@dataclass(frozen=True)
class Invocation:
    unit: Unit
    target: Target
    view: View
    standard: str | None = None
    """In place of the default, when the source turns out to need another."""
    standard_library: bool = True
    """Start from the everyday standard headers, if the unit may need them."""
    hidden: tuple[str, ...] = ()
    """Names that the unit declares itself, and that the prelude must therefore not."""
    wide_types: bool = False
    """Use a back end that has every scalar type, as Clang drops a statement with one it lacks."""

    @property
    def is_c(self) -> bool:
        return self.is_opencl or (self.unit.language == "openmp" and self.unit.path.endswith(".c"))

    @property
    def is_opencl(self) -> bool:
        return self.unit.language == "opencl"

    @property
    def is_gpu_dialect(self) -> bool:
        return self.unit.language in ("cuda", "hip")

    @property
    def has_chosen_gpu(self) -> bool:
        return self.is_gpu_dialect and self.target.device.name in self.unit.chosen

    @property
    def has_signed_char(self) -> bool:
        said = [flag for flag in self.user_flags if flag.endswith("signed-char")]
        return self.target.host.signed_char or said[-1:] in _SIGNED_CHAR

    @property
    def wave_size(self) -> int | None:
        said = [flag for flag in self.user_flags if flag.endswith("wavefrontsize64")]
        is_doubled = self.target.device.vendor == "amd" and said[-1:] == ["-mwavefrontsize64"]
        return 64 if is_doubled else self.target.device.wave_size

    @property
    def user_flags(self) -> tuple[str, ...]:
        flags = self.unit.flags
        if self.view == "host":
            chosen = flags.host_flags
        else:
            chosen = flags.arch_flags.get(self.target.device.name, flags.device_flags)
        # Only the CUDA and HIP device passes inherit the host's CPU features.
        has_cpu = self.view == "host" or self.is_gpu_dialect
        has_cpu &= self.target.host.name == (flags.host or DEFAULT_HOST)
        return tuple(
            flag
            for flag in chosen
            if (has_cpu or not _CPU.match(flag))
            and not (flag.startswith("-std=") and ("++" in flag) == self.is_c)
        )

    @property
    def include_folders(self) -> list[str]:
        """The project's folders in which an include is looked for."""
        found = (re.match(r"-(?:I|isystem|iquote|idirafter)(.+)", f) for f in self.user_flags)
        return [match[1] for match in found if match]

    def dialect_flags(self) -> list[str]:
        """Everything that a precompiled header must share with the unit that uses it."""
        if self.is_opencl:
            resource = os.path.join(native_folder(), "resource")
            folders = ["-nostdinc", "-isystem", os.path.join(resource, "include")]
            return [*_COMMON, *_OPENCL.split(), *folders]
        standard = self.standard or ("gnu17" if self.is_c else "gnu++17")
        return [
            *_COMMON,
            *self._language_flags(),
            f"-std={standard}",
            *(flag for flag in self.user_flags if not _PREPROCESSOR.match(flag)),
            *self._system_flags(),
        ]

    def source_flags(self) -> list[str]:
        """The rest: macros and include folders."""
        words = [f"-D{name}" for name in self.unit.switches]
        for flag in filter(_PREPROCESSOR.match, self.user_flags):
            words += match.groups() if (match := _PATH_FLAG.match(flag)) else [flag]
        context = (word for path in self.unit.context for word in ("-include", path))
        return [*words, *context, f"-I{INFERRED}"]

    def _language_flags(self) -> list[str]:
        host, on_host = self.target.host, self.view == "host"
        if self.unit.language == "openmp":
            # Without -fopenmp, which would hide the body of every region from libclang.
            language = "c" if self.is_c else "c++"
            version = [] if self.unit.is_plain else ["-D_OPENMP=202011"]
            return ["-x", language, f"--target={host.triple}", *version]
        if self.unit.language == "sycl":
            as_host = ["-x", "c++", f"--target={host.triple}", "-Xclang", "-fsycl-is-host"]
            if on_host:
                return as_host
            # DPC++ gives the device a Windows host's `long` and ABI. Upstream's SPIR-V does not.
            if "windows" in host.triple:
                return [*as_host, "-D__SYCL_DEVICE_ONLY__"]
            flags = ["-x", "c++", "--target=spirv64-unknown-unknown", "-Xclang", "-fsycl-is-device"]
            return [*flags, "-Xclang", "-aux-triple", "-Xclang", host.triple]
        return self._gpu_flags()

    def _gpu_flags(self) -> list[str]:
        target, on_host = self.target, self.view == "host"
        arch = _PARSED_AS.get(target.device.name, target.device.base)
        if on_host:
            # The host pass is the same for every architecture, so they share it.
            arch = "sm_80" if target.language == "cuda" else "gfx90a"
        flags = ["-x", target.language, "-nogpulib", "-fgpu-rdc", f"--offload-arch={arch}"]
        flags.append("--cuda-host-only" if on_host else "--cuda-device-only")
        if not on_host and self.wave_size != target.device.wave_size:
            flags.append(f"-D__AMDGCN_WAVEFRONT_SIZE={self.wave_size}")
        triple = target.host.triple
        if target.is_nvcc:
            # The toolkit's own headers would take this as leave to use nvcc's extensions.
            flags += [] if self.unit.system_headers else ["-D__NVCC__"]
            if target.host.nvcc_triple and self.view == "device":
                triple = target.host.nvcc_triple
                flags += ["-fms-extensions", "-D_MSC_VER=1933", "-U__MINGW32__", "-U__MINGW64__"]
                flags += ["-U__GNUC__"]
        if self.view == "nominal" and target.host.long_double != DOUBLE:
            flags += ["-Xclang", f"-mlong-double-{80 if target.host.long_double == X87 else 128}"]
        if target.language == "cuda" and not on_host and (self.wide_types or self.view != "device"):
            flags += [
                *_AMDGCN.split(),
                "-U__AMDGCN__",
                "-U__AMDGPU__",
                "-U__AMD__",
                "-U__gfx90a__",
                "-U__GFX9__",
            ]
            flags += ["-D__NVPTX__", f"-D__CUDA_ARCH__={target.device.capability}"]
        return [*flags, f"--target={triple}"]

    def _system_flags(self) -> list[str]:
        resource = os.path.join(native_folder(), "resource")
        if self.unit.system_headers:
            return ["-resource-dir", resource, *installed_flags(self.unit.language)]
        folders = [os.path.join(HEADERS, "prelude")]
        if self.is_gpu_dialect:
            folders.append(os.path.join(resource, "include", "cuda_wrappers"))
        if not self.is_c:
            folders.append(os.path.join(native_folder(), "libcxx"))
        folders += [os.path.join(resource, "include"), *BUILT_IN_FOLDERS, VIRTUAL]
        # Clang behaves differently wherever it finds a toolkit, so it must find none.
        flags = ["-nostdinc", "-nogpuinc", f"--cuda-path={VIRTUAL}", f"--rocm-path={VIRTUAL}"]
        flags += [f"--sysroot={VIRTUAL}", "-resource-dir", resource]
        return [*flags, *(word for folder in folders for word in ("-isystem", folder))]
