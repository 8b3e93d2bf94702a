"""docs/targets.md, from the table of targets."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from devcheck.model.features import FEATURES
from devcheck.model.targets import DEVICES, HOSTS, Device, spell_int

_PAGE = """\
# Targets

<!-- Made from devcheck/model/targets.py: python -m devcheck.report.targets_page > docs/targets.md -->

A target is one host and one device. `--host` and `--arch` can be repeated, and every pair that suits
a file's language is checked from any machine. A finding lists the targets that it holds on.

```sh
devcheck --host x86_64-linux --host aarch64-linux --arch gfx90a --arch gfx1100 examples
devcheck --layout Params --host x86_64-linux --host x86_64-windows examples
```

A language for which no `--arch` suits keeps its default, and the run says so: `sm_80` for CUDA, `gfx90a`
for HIP, both for OpenMP, and `spirv64` for SYCL. An AMD device [suits CUDA source](porting.md#cuda-on-amd).
Every name that nvcc 13 or Clang accepts is known, such as `compute_90`, `all-major` and `gfx90a:xnack+`.

## Hosts

{hosts}
## Devices

{devices}
A limit that is not the vendor's own word makes `kernel-arg-size` a warning.

## Features

[`missing-feature`](rules.md#missing-feature) reports these on an older NVIDIA device.

{features}
## Compilers

Each side sees the macros of its real compiler: nvcc 13 with GCC 13, or Clang. So CUDA source sees
`__NVCC__` and not `__clang__`, unless `--cuda-compiler` or the build says that Clang compiles it.

| Compiler | What differs on the device |
|---|---|
| Clang, for CUDA, HIP and SYCL | `long double` is an 8-byte `double`. On AMD GPUs `__float128` keeps its 16 bytes but holds a `double`. |
| nvcc, the default for CUDA | `sizeof`, `alignof` and padding are the host's, but the code holds each `long double` in 8 bytes, so later members move. It also honours a member's `alignas` inside `#pragma pack`, which GCC does not. No `static_assert` can see either. |
| nvcc on Windows | A class with virtual functions or bases, member pointers, two or more empty bases, or an empty base shared with its first field may have the Itanium layout. |
| OpenMP | The host's layout, so an untouched `long double` is harmless. The device pass sees no `__AVX__` or other CPU feature. |
| SYCL on Windows | The host's `long`, `wchar_t` and layout. |

Linux x86-64 figures are [held against real compilers](accuracy.md). Those for other hosts come from
Clang's model of them. What nvcc and SYCL compilers do on Windows has not been measured.
"""


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def _code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def targets_page() -> str:
    hosts = [
        (
            _code([host.name]),
            host.long_double,
            host.long_bits,
            "signed" if host.signed_char else "unsigned",
            _code(map(spell_int, (host.ilogb_zero, host.ilogb_nan))),
            host.source,
        )
        for host in HOSTS.values()
    ]
    alike: dict[Device, list[str]] = {}
    for device in DEVICES.values():
        alike.setdefault(replace(device, name=""), []).append(device.name)
    devices = [
        (
            _code(names),
            _code(device.lacks),
            device.wave_size or "",
            f"{device.shared_limit >> 10} KiB" if device.shared_limit else "",
            f"{device.parameter_limit:,}{'' if device.limit_is_official else ' (unofficial)'}",
            _code(map(spell_int, (device.ilogb_zero, device.ilogb_nan))),
            device.source,
        )
        for device, names in alike.items()
    ]
    host_headings = (
        "Host",
        "`long double`",
        "Bits in `long`",
        "`char`",
        "`FP_ILOGB0`, `FP_ILOGBNAN`",
        "Source",
    )
    headings = (
        "Device",
        "Lacks",
        "Wave",
        "Static shared",
        "Parameter bytes",
        "`ilogb` of 0, NaN",
        "Source",
    )
    features = [(one.title, _code([f"sm_{one.since // 10}"]), one.source) for one in FEATURES]
    return _PAGE.format(
        hosts=_table(host_headings, hosts),
        devices=_table(headings, devices),
        features=_table(("Feature", "Since", "Source"), features),
    )


if __name__ == "__main__":
    print(targets_page(), end="")
