"""Finds a global `operator new` that gives memory which the device can use."""

import re

from devcheck.text.outline import definitions
from devcheck.text.scan import Scan

_FOR_DEVICE = re.compile(rb"[aA]llocManaged|MallocHost|Host(?:Alloc|Malloc)|malloc_(?:shared|host)")
_GLOBAL_NEW = re.compile(r"[^{]*(?<!:)\boperator\s+new\s*\([^,()]*\)")


def replaces_new(scan: Scan) -> bool:
    """A class's own operator lies in no definition's heading, or has the class's name before it."""
    if b"operator new" not in scan.data or not _FOR_DEVICE.search(scan.data):
        return False
    return any(_GLOBAL_NEW.match(one.body) for one in definitions(scan))
