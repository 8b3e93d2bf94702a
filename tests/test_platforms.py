"""What differs between operating systems. `scripts/test_under_wine.sh` runs these as Windows."""

import json
import os
import subprocess

from tests.command import BAD, COMMAND, GOOD, devcheck, findings, write

USES_HEADER = '#include "half.h"\n__global__ void k(double *x) { *x = half_of(*x); }\n'
HEADER = "__device__ inline double half_of(double x) {\n  return x * 0.5L;\n}\n"


def crlf(text):
    return text.replace("\n", "\r\n")


def test_absolute_paths_with_spaces_and_crlf_give_the_same_with_workers_and_the_cache(tmp_path):
    project = tmp_path / "my project"
    sources = {f"src/unit {n}.cu": crlf(USES_HEADER) for n in range(3)}
    write(project, sources | {"my include/half.h": crlf(HEADER)})
    args = (
        "-j2",
        "-I",
        project / "my include",
        "--cache-dir",
        tmp_path / "a cache",
        project / "src",
    )
    header = os.path.join("my include", "half.h")
    assert findings(project, *args) == findings(project, *args) == [(header, 2, "long-double")]
    write(project, {"my include/half.h": crlf(HEADER.replace("0.5L", "0.5"))})
    assert findings(project, *args) == []


def test_a_database_in_this_systems_own_spelling(tmp_path):
    write(tmp_path, {"src/a.cu": USES_HEADER, "b c/half.h": HEADER, "src/x/half.h": GOOD})
    words = ["nvcc", f"-I{tmp_path / 'b c'}", "-c", str(tmp_path / "src" / "a.cu")]
    entry = {"directory": str(tmp_path), "file": words[-1], "arguments": words}
    write(tmp_path, {"compile_commands.json": json.dumps([entry])})
    found = findings(tmp_path, "--host", "x86_64-linux", os.path.join("src", "a.cu"))
    assert found == [(os.path.join("b c", "half.h"), 2, "long-double")]


def test_flags_come_from_cmake_and_make(tmp_path):
    source = "__global__ void k(double *x) { *x *= FACTOR; }\n"
    cmake = "project(p CUDA)\nadd_library(p a.cu)\nadd_compile_definitions(FACTOR=0.1L)\n"
    make = "a.o: a.cu\n\tnvcc -DFACTOR=0.1L -c a.cu\n"
    files = {"c/a.cu": source, "c/CMakeLists.txt": cmake, "m/a.cu": source, "m/Makefile": make}
    write(tmp_path, {name: crlf(text) for name, text in files.items()})
    assert findings(tmp_path) == [(os.path.join(f, "a.cu"), 1, "long-double") for f in "cm"]


def test_a_fix_keeps_crlf_and_a_baseline_has_slashes(tmp_path):
    write(tmp_path, {"src/a.cu": crlf(BAD), "devcheck.toml": crlf('exclude = ["old/"]\n')})
    write(tmp_path, {"old/b.cu": BAD})
    devcheck(tmp_path, "--write-baseline", "known.json")
    (entry,) = json.loads((tmp_path / "known.json").read_text())["findings"]
    assert entry["path"] == "src/a.cu"
    assert devcheck(tmp_path, "--fix").returncode == 0
    assert (tmp_path / "src" / "a.cu").read_bytes() == crlf(GOOD).encode()


def test_a_file_that_times_out_fails_alone(tmp_path):
    doubling = "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(40))
    write(tmp_path, {"a.cu": BAD})
    devcheck(tmp_path)  # The prelude is made within the default limit.
    write(tmp_path, {"slow.cu": f"#define M0 ;\n{doubling}__global__ void k() {{ M40 }}\n"})
    run = devcheck(tmp_path, "--timeout", "2", "--format", "concise")
    assert run.returncode == 2
    assert "slow.cu: timed out" in run.err
    assert run.out.startswith("a.cu:2:")


def test_no_compiler_is_needed(tmp_path):
    write(tmp_path, {"a.cu": BAD})
    environment = os.environ | {"PATH": os.path.dirname(COMMAND[0])}
    run = subprocess.run(COMMAND, cwd=tmp_path, env=environment, capture_output=True)
    assert run.returncode == 1
    assert b"long-double" in run.stdout
