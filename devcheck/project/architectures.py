"""Chooses among the many architectures that a build names, since each one costs a parse."""

import re
from collections.abc import Iterable

from devcheck.model.targets import find_device
from devcheck.text.scan import Scan

_MACRO = re.compile(rb"__CUDA_ARCH|__gfx|__GFX|__amdgcn_|NV_IF_|NV_DISPATCH")
_PLAIN_TEST = re.compile(
    rb"(?:ifn?def|defined)[\s(]*__CUDA_ARCH__|__CUDA_ARCH__\)?\s*[<>=!]=?\s*(\d{1,4})\b"
)


def distinguishable(archs: tuple[str, ...], scans: Iterable[Scan]) -> tuple[str, ...]:
    """Of each group that the source cannot tell apart, the oldest, whose limits are tightest."""
    if len(archs) < 2:
        return archs
    bounds: set[int] = set()
    for scan in (scan for scan in scans if _MACRO.search(scan.data)):
        code = scan.code.encode(errors="replace")
        if _MACRO.search(_PLAIN_TEST.sub(b"", code)):
            return archs
        bounds.update(map(int, filter(None, _PLAIN_TEST.findall(code))))
    groups: dict[object, str] = {}
    for arch in sorted(archs, key=lambda name: (len(name), name)):
        if not (device := find_device(arch)):
            groups[arch] = arch
            continue
        value = device.capability
        sides = [(value > bound) - (value < bound) for bound in sorted(bounds)]
        groups.setdefault((device.vendor, device.wave_size, *sides), arch)
    return tuple(groups.values())
