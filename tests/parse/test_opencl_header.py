"""The built-in `CL/cl.h` is held against Khronos's own."""

import os
import re
import shutil
import subprocess

import pytest

from devcheck.parse.invocation import HEADERS

OURS = os.path.join(HEADERS, "libraries", "CL", "cl.h")
BUILT_IN = ["-idirafter", os.path.join(HEADERS, "libraries"), "-I", os.path.join(HEADERS, "libc")]


@pytest.mark.skipif(
    not shutil.which("clang-19") or not os.path.exists("/usr/include/CL/cl_ext.h"),
    reason="needs clang-19 and Debian's opencl-headers",
)
def test_constants_and_sizes_are_the_real_ones(tmp_path):
    def clang(source, *flags):
        command = ["clang-19", "-w", "-x", "c", "-", *flags]
        return subprocess.run(
            command, input=source, text=True, capture_output=True, check=True
        ).stdout

    def values(include, *flags):
        lines = [f"long long value_{n} = {one};" for n, one in enumerate(measured)]
        assembly = clang("\n".join([f"#include {include}", *lines]), "-S", "-o", "-", *flags)
        found = re.findall(r"^value_\d+:\n\s*\.(\w+)\s+(\S+)", assembly, re.MULTILINE)
        return dict(zip(measured, found, strict=True))

    text = clang(f'#include "{OURS}"', "-E", "-P", *BUILT_IN)
    types = sorted(set(re.findall(r"\bcl_\w+", text)))
    measured = sorted(set(re.findall(r"\bCL_\w+", text)))
    measured += [f"{query}({type})" for type in types for query in ("sizeof", "_Alignof")]

    assert len(measured) > 500
    assert values(f'"{OURS}"', *BUILT_IN) == values("<CL/opencl.h>")
