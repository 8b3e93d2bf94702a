"""Reads structs' layouts out of what real compilers emit."""

import re
import subprocess

from tests.structs import BITS, PREAMBLE

# A bit-field has no address. Row k of RULER has bit i set where bit k of i is, so the field's
# lowest bit, read from each row, spells its position. The optimiser folds the reads.
_ROWS = [
    [(0xAA, 0xCC, 0xF0)[k] if k < 3 else 255 * (byte >> (k - 3) & 1) for byte in range(4096)]
    for k in range(15)
]
_READS = " | ".join(f"(((const T *)RULER[{k}])->m & 1) << {k}" for k in range(len(_ROWS)))
PROBING = f"""
alignas(64) static DEVICE const unsigned char RULER[15][4096] =
    {str(_ROWS).replace("[", "{").replace("]", "}")};
#define BIT(T, m) ({_READS})
#define DISTANCE(from, to) ((const char *)(to) - (const char *)(from))
template <class T> static DEVICE int format() {{
  T value = 1.5;
  int words[2];
  memcpy(words, &value, 8);
  return words[1];
}}
"""


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[:4000]
    return done.stdout


def probe_source(path, cases, head, tail=""):
    kernels = (
        f"{case.source}KERNEL void probe_{case.name}({case.name} p, volatile int *out) {{\n"
        + "".join(f"  REPORT({probe});\n" for probe in case.probes().values())
        + "}\n"
        for case in cases
    )
    path.write_text("".join([head, PREAMBLE, PROBING, *kernels, tail]))
    return path


def measured(cases, values):
    keys = [(case.name, key) for case in cases for key in case.probes()]
    layouts = {case.name: {} for case in cases}
    for (name, key), value in zip(keys, values, strict=True):
        layouts[name][key] = int(value) % 2**32
    return layouts


def by_gcc(folder, cases):
    head = "#include <stdio.h>\n#include <string.h>\n#define DEVICE\n#define KERNEL\n"
    head += '#define REPORT(x) printf("%d\\n", int(x))\n'
    calls = "".join(f"probe_{case.name}({{}}, 0);" for case in cases)
    source = probe_source(folder / "host.cpp", cases, head, f"int main() {{ {calls} }}")
    run("g++", "-w", "-std=c++17", source, "-o", folder / "host")
    return measured(cases, run(folder / "host").split())


_DEVICE = """\
#define DEVICE __attribute__((device))
#define KERNEL extern "C" __attribute__((global))
#define REPORT(x) *out = (x)
"""


def by_clang(folder, cases):
    source = probe_source(
        folder / "probe.hip", cases, f"{_DEVICE}#define memcpy __builtin_memcpy\n"
    )
    target = "--rocm-path=/usr --offload-arch=gfx90a -nogpulib -nogpuinc --offload-device-only"
    output = "-w -std=c++17 -O1 -fno-strict-aliasing -S -emit-llvm -o -"
    ir = run("clang++-19", *target.split(), *output.split(), source)
    return measured(cases, re.findall(r"store volatile i32 (\S+),", ir))


_LOAD = re.compile(r"ld\.param(?:\.v(\d))?\.\D(\d+)\s.*_param_0\+?(\d*)\]")


def by_nvcc(folder, cases):
    last = {
        case.name: path
        for case in cases
        for path, member in case.offsets.items()
        if member.type in BITS and member.width is None
    }
    loads = "".join(
        f"KERNEL void load_{name}({name} p, char *out) {{ *out = *(const char *)&p.{path}; }}\n"
        for name, path in last.items()
    )
    source = probe_source(folder / "probe.cu", cases, _DEVICE, loads)
    ptx = run("nvcc", "-w", "-std=c++17", "-arch=sm_100", "-ptx", source, "-o", "-")
    entries = dict(re.findall(r"\.entry (\w+)\((.*?)\n}", ptx, re.DOTALL))
    values = []
    for case in cases:
        constants = dict(re.findall(r"mov\.\w+\s+(%\w+), (-?\d+);", entries[f"probe_{case.name}"]))
        stored = re.findall(r"st\.volatile\S+\s+\S+, (\S+);", entries[f"probe_{case.name}"])
        values += (constants.get(operand, operand) for operand in stored)
    layouts = measured(cases, values)
    # The addresses must be those of the parameter that a kernel really loads from.
    for name, layout in layouts.items():
        size = re.search(r"_param_0\[(\d+)\]", entries[f"probe_{name}"])[1]
        assert int(size) == layout["(size)"], name
    for name, path in last.items():
        loads = (
            (8 * int(at or 0), int(lanes or 1) * int(bits))
            for lanes, bits, at in _LOAD.findall(entries[f"load_{name}"])
        )
        assert any(0 <= layouts[name][path] - start < bits for start, bits in loads), name
    return layouts


DEVICES = {"hip": ("clang++-19", "gfx90a", by_clang), "cu": ("nvcc", "sm_100", by_nvcc)}
