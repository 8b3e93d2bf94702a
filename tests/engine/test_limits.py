"""Input that could hang or crash a checker ends in time, and fails no file but its own."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs `ulimit -v` and /proc")

KERNEL = "__global__ void k(double *x) { *x = *x * 2.0L; }\n"


def in_kernel(body):
    return f"__global__ void k(double *x) {{ {body} }}\n"


def doubling_macros(last):
    steps = "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(60))
    return f"#define M0 {last}\n{steps}" + in_kernel("M60")


def call_chain(depth):
    link = "__host__ __device__ inline double f{}(double x) {{ return {}; }}\n"
    links = "".join(link.format(n + 1, f"f{n}(x)") for n in range(depth))
    return link.format(0, "x * 2.0L") + links + in_kernel(f"*x = f{depth}(*x);")


TEMPLATE_EXPLOSION = """\
template <typename, int> struct Step {};
template <typename T, int N> struct Tree {
  static constexpr long size = Tree<Step<T, 0>, N - 1>::size + Tree<Step<T, 1>, N - 1>::size;
};
template <typename T> struct Tree<T, 0> { static constexpr long size = 1; };
""" + in_kernel("*x = Tree<int, 60>::size * 2.0L;")

# Each holds a finding, so a file that is neither reported nor marked has been wrongly called clean.
BAD_FILES = {
    "include cycle": '#include "bad.hip"\n' + KERNEL,
    "branching include cycle": '#include "bad.hip"\n#include "bad.hip"\n' + KERNEL,
    "included device": '#include "/dev/zero"\n' + KERNEL,
    "included FIFO": '#include "fifo.h"\n' + KERNEL,
    "FIFO behind a macro": '#define NAME "fifo.h"\n#include NAME\n' + KERNEL,
    "included symlink loop": '#include "loop.h"\n' + KERNEL,
    "binary": bytes(range(256)) * 64 + b"\n" + KERNEL.encode(),
    "UTF-16": KERNEL.encode("utf-16"),
    "long sum": in_kernel("*x = 2.0L * *x" + " + *x" * 100_000 + ";"),
    "nested braces": in_kernel("{" * 50_000 + "*x = *x * 2.0L;" + "}" * 50_000),
    "macro explosion": doubling_macros("*x *= 2.0L;"),
    "template explosion": TEMPLATE_EXPLOSION,
    "deep call chain": call_chain(5000),
    "crash in libclang": "#pragma clang __debug crash\n" + KERNEL,
}


def start(folder, *words, limit="-v 2097152", **streams):
    command = ["sh", "-c", f'ulimit {limit}; exec "$@"', "-", sys.executable, "-m", "devcheck"]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.Popen(
        [*command, *words], cwd=folder, text=True, start_new_session=True, **streams
    )


def finish(process):
    """Its standard output. The deadline only keeps a hang from hanging the suite."""
    try:
        printed, said = process.communicate(timeout=90)
    except subprocess.TimeoutExpired:
        os.killpg(process.pid, signal.SIGKILL)
        raise
    assert not any(sign in said for sign in ("Traceback", "Exception ignored", "Fatal Python"))
    return printed


def check(folder, *words):
    process = start(folder, "--format=json", *words)
    report = json.loads(finish(process))
    files = {file["path"]: file for file in report["files"]}
    reported = {found["location"]["path"] for found in report["diagnostics"]}
    failed = any(file["status"] == "failed" for file in files.values())
    assert ("good.hip" in reported, process.returncode) == (True, 2 if failed else 1)
    return files, reported


@pytest.fixture
def tree(tmp_path):
    (tmp_path / "good.hip").write_text(KERNEL)
    check(tmp_path)  # So that a short time-out is not spent on precompiling headers.
    (tmp_path / "good.hip").write_text("\n" + KERNEL)
    os.mkfifo(tmp_path / "fifo.h")
    (tmp_path / "loop.h").symlink_to("loop.h")
    (tmp_path / "again").symlink_to(".")
    return tmp_path


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_understood_or_says_why_not(tree, kind):
    content = BAD_FILES[kind]
    (tree / "bad.hip").write_bytes(content if isinstance(content, bytes) else content.encode())
    files, reported = check(tree, "--timeout=5")
    bad = files["bad.hip"]
    assert "bad.hip" in reported or (bad["status"] in ("failed", "partial") and bad["reason"])
    assert "internal error" not in (bad["reason"] or "")


@pytest.mark.parametrize("path", ["fifo.h", "loop.h", "/dev/zero"])
def test_a_named_path_that_is_no_ordinary_file_fails(tree, path):
    files, _ = check(tree, "good.hip", path)
    assert files[path]["status"] == "failed"


def test_a_cache_with_no_room_costs_only_time(tmp_path):
    (tmp_path / "good.hip").write_text(KERNEL)
    process = start(tmp_path, "--cache-dir=cache", "good.hip", limit="-f 1000")
    assert ("long-double" in finish(process), process.returncode) == (True, 1)


def group_of(leader):
    """The living processes of its group."""
    members = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, group, *_ = path.read_text().rpartition(")")[2].split()
        except OSError:
            continue
        if int(group) == leader.pid and state != "Z":
            members.append(path.parent.name)
    return members


def test_ctrl_c_ends_the_workers_and_leaves_the_cache_whole(tree):
    (tree / "bad.hip").write_text(doubling_macros(""))
    process = start(tree, "-j2")
    while len(group_of(process)) < 3 and process.poll() is None:
        time.sleep(0.01)
    os.killpg(process.pid, signal.SIGINT)
    finish(process)
    assert process.returncode in (130, -signal.SIGINT)
    assert group_of(process) == []
    assert check(tree, "good.hip") == check(tree, "good.hip", "--no-cache")


def test_a_closed_pipe_is_quiet(tree):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(tree, "good.hip", stdout=writer)
    os.close(writer)
    finish(process)
    assert process.returncode in (1, 141, -signal.SIGPIPE)
