"""Hosts and devices as data. Each row names where its facts come from."""

import re
from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from devcheck.model.errors import UsageError
from devcheck.model.options import CudaCompiler, Language

Vendor = Literal["nvidia", "amd", "spirv"]

MACROS_BY_LANGUAGE: dict[Language, list[str]] = {
    "cuda": ["__CUDACC__", "__CUDACC_VER_MAJOR__", "__NVCC__", "__CUDA__"],
    "hip": ["__HIPCC__", "__HIP__", "__HIP_PLATFORM_AMD__", "__HIP_PLATFORM_HCC__"],
    "sycl": ["SYCL_LANGUAGE_VERSION", "__SYCL_COMPILER_VERSION"],
    "openmp": ["_OPENMP"],
    "opencl": [],
}
COMPILER_MACROS = frozenset(name for names in MACROS_BY_LANGUAGE.values() for name in names)
"""What a compiler for GPUs defines in its host pass too, and a host's compiler does not."""

INT_MAX = 2**31 - 1
INT_MIN = -(2**31)

BFLOAT16 = "16-bit bfloat"
DOUBLE = "64-bit double"
X87 = "80-bit x87"
QUAD = "128-bit IEEE"


class Host(Struct, frozen=True):
    name: str
    triple: str
    long_double: str
    """The floating-point format of `long double`."""
    signed_char: bool
    ilogb_zero: int
    ilogb_nan: int
    source: str
    nvcc_triple: str | None = None
    """The triple whose layout nvcc's device code has, where it is not the host's own."""
    long_bits: int = 64


class Device(Struct, frozen=True):
    name: str
    vendor: Vendor
    wave_size: int | None
    """The default; AMD architectures that default to 32 also run 64."""
    parameter_limit: int
    limit_is_official: bool
    lacks: tuple[str, ...]
    """The scalar types that device code cannot use."""
    ilogb_zero: int
    ilogb_nan: int
    source: str
    shared_limit: int | None = None
    """The bytes of statically sized shared memory that one kernel may have."""

    @property
    def base(self) -> str:
        """The name less the suffix that asks for the features of one chip or family."""
        return self.name.rstrip("af") if self.vendor == "nvidia" else self.name

    @property
    def capability(self) -> int:
        """The value of `__CUDA_ARCH__`, or 0 for another vendor's device."""
        return int(self.base[3:]) * 10 if self.vendor == "nvidia" else 0

    @property
    def generation(self) -> int:
        """9 for `gfx90a`, or 0 for another vendor's device."""
        return _generation(self.name[3:]) if self.name.startswith("gfx") else 0


class Target(Struct, frozen=True):
    """One host and one device, and the compiler that pairs them."""

    language: Language
    host: Host
    device: Device
    cuda_compiler: CudaCompiler = "nvcc"

    @property
    def name(self) -> str:
        return f"{self.host.name}/{self.device.name}"

    @property
    def is_nvcc(self) -> bool:
        return self.language == "cuda" and self.cuda_compiler == "nvcc"

    def lacks(self, scalar: str) -> bool:
        if scalar == "long double" and self.host.long_double == DOUBLE:
            return False
        return scalar in self.device.lacks


_GLIBC = "clang 19 and 22; glibc's bits/fp-logb.h"
_HOSTS = (
    Host("x86_64-linux", "x86_64-linux-gnu", X87, True, INT_MIN, INT_MIN, _GLIBC),
    Host("aarch64-linux", "aarch64-linux-gnu", QUAD, False, -INT_MAX, INT_MAX, _GLIBC),
    Host(
        "ppc64le-linux",
        "powerpc64le-linux-gnu",
        "128-bit double-double",
        False,
        -INT_MAX,
        INT_MAX,
        _GLIBC,
    ),
    Host(
        "x86_64-windows",
        "x86_64-pc-windows-msvc",
        DOUBLE,
        True,
        INT_MIN,
        INT_MAX,
        "clang 19 and 22; the Universal CRT's math.h; CUDA Programming Guide, Windows-Specific",
        nvcc_triple="x86_64-pc-windows-gnu",
        long_bits=32,
    ),
)

_WIDE_FLOATS = ("long double", "__float128", "__float80", "__ibm128")


def _generation(version: str) -> int:
    return int(version.partition("-")[0] if "-" in version else version[:-2])


def _nvidia(version: str) -> Device:
    number = int(version.rstrip("af"))
    return Device(
        f"sm_{version}",
        "nvidia",
        32,
        32764 if number >= 70 else 4096,
        True,
        _WIDE_FLOATS if number < 100 else tuple(t for t in _WIDE_FLOATS if t != "__float128"),
        INT_MIN,
        INT_MIN,
        "nvcc 13, its ptxas, and clang 22; libdevice; CUDA Programming Guide (as of CUDA 12.1)",
        (48 if version[-1] != "a" else 227 if number < 120 else 99) << 10,
    )


def _amd(version: str) -> Device:
    return Device(
        f"gfx{version}",
        "amd",
        64 if _generation(version) < 10 else 32,
        4096,
        False,
        _WIDE_FLOATS,
        INT_MIN,
        INT_MAX,
        "clang 19 and 22; LLVM's AMDGPU.td; ocml; the parameter limit that AMReX and Kokkos assume",
        {"950": 160, "1250": 320, "1251": 320}.get(version, 64) << 10,
    )


_NVIDIA = (
    "20 21 30 32 35 37 50 52 53 60 61 62 70 72 75 80 86 87 88 89 90 90a 100 100a 100f 101 101a "
    "101f 103 103a 103f 110 110a 110f 120 120a 120f 121 121a 121f"
)
_AMD = (
    "600 601 602 700 701 702 703 704 705 801 802 803 805 810 900 902 904 906 908 909 90a 90c 940 "
    "941 942 950 9-generic 9-4-generic 1010 1011 1012 1013 1030 1031 1032 1033 1034 1035 1036 1100 "
    "1101 1102 1103 1150 1151 1152 1153 1200 1201 1250 1251 10-1-generic 10-3-generic 11-generic "
    "12-generic"
)
_DEVICES = (
    *map(_nvidia, _NVIDIA.split()),
    *map(_amd, _AMD.split()),
    replace(_amd("90a"), name="amdgcnspirv", wave_size=None, shared_limit=None),
    Device(
        "spirv64",
        "spirv",
        None,
        2048,
        False,
        (*_WIDE_FLOATS, "__int128"),
        INT_MIN,
        INT_MAX,
        "IR from clang 22; Clang's OpenCL header; the limit that Intel GPUs report",
    ),
)

HOSTS = {host.name: host for host in _HOSTS}
DEVICES = {device.name: device for device in _DEVICES}
DEFAULT_HOST = "x86_64-linux"
DEFAULT_DEVICES: dict[Language, tuple[str, ...]] = {
    "cuda": ("sm_80",),
    "hip": ("gfx90a",),
    "openmp": ("sm_80", "gfx90a"),
    "sycl": ("spirv64",),
    "opencl": ("spirv64",),
}
VENDORS: dict[Language, tuple[Vendor, ...]] = {
    "cuda": ("nvidia",),
    "hip": ("amd",),
    "openmp": ("nvidia", "amd", "spirv"),
    "sycl": ("spirv",),
    "opencl": ("spirv",),
}
_GROUPS = {
    "all": tuple(f"sm_{n}" for n in (75, 80, 86, 87, 88, 89, 90, 100, 103, 110, 120, 121)),
    "all-major": tuple(f"sm_{n}" for n in (75, 80, 90, 100, 110, 120)),
    "spir64": ("spirv64",),
    "native": (),
}
"""Names for several devices, as nvcc 13 has them; and for whichever the building machine has."""
LANGUAGE_NAMES: dict[Language, str] = {
    "cuda": "CUDA",
    "hip": "HIP",
    "openmp": "OpenMP",
    "sycl": "SYCL",
    "opencl": "OpenCL",
}


def spell_int(value: int) -> str:
    return {INT_MIN: "INT_MIN", INT_MAX: "INT_MAX", -INT_MAX: "-INT_MAX"}.get(value, str(value))


def host_named(name: str) -> Host:
    if name not in HOSTS:
        raise UsageError(f"unknown host `{name}`; known: {', '.join(HOSTS)}")
    return HOSTS[name]


def find_device(name: str) -> Device | None:
    """The row for a name, which may have features or be virtual: `gfx90a:xnack+`, `lto_86`."""
    return DEVICES.get(re.sub(r"^(?:compute|lto)_", "sm_", name.partition(":")[0]))


def find_devices(name: str) -> list[Device]:
    """None for a name that is unknown, or whose meaning depends on the machine."""
    return list(filter(None, map(find_device, _GROUPS.get(name, (name,)))))


def pages_on_demand(archs: tuple[str, ...]) -> bool:
    """With `xnack+`, an AMD device faults the host's pages in as it needs them."""
    return bool(archs) and all("xnack+" in name.split(":") for name in archs)


def devices_named(name: str) -> list[Device]:
    if not (devices := find_devices(name)) and name not in _GROUPS:
        raise UsageError(f"unknown architecture `{name}`; known: {', '.join(DEVICES)}")
    return devices


def split_target(name: str) -> tuple[str | None, str | None]:
    """The host and the device in `HOST`, `ARCH` or `HOST/ARCH`."""
    host, slash, arch = name.rpartition("/")
    if name in HOSTS:
        return name, None
    if not find_devices(arch):
        raise UsageError(f"unknown target `{name}`; known: {', '.join((*HOSTS, *DEVICES))}")
    return host_named(host).name if slash else None, arch


@cache
def choose_targets(
    language: Language, hosts: tuple[str, ...], archs: tuple[str, ...], compiler: CudaCompiler
) -> tuple[Target, ...]:
    """Every chosen pair that suits the language. One with no suitable `archs` gets its default."""
    devices = [d for name in archs for d in find_devices(name) if d.vendor in VENDORS[language]]
    return tuple(
        Target(language, host_named(host), device, compiler)
        for host in dict.fromkeys(hosts or (DEFAULT_HOST,))
        for device in dict.fromkeys(devices or (DEVICES[n] for n in DEFAULT_DEVICES[language]))
    )
