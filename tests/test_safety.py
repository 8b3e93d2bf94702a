"""The command damages no work, hides no finding, and lets one bad thing fail alone."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest

from tests.command import BAD, COMMAND, GOOD, devcheck, findings, write

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these need links and signals")

HALVE = "inline double halve(double x) { double y = x * 0.5L; return y; }\n"
CALLER = '#include "h.h"\n__global__ void run(double *x) { *x = halve(*x); }\n'


def shell(folder, script):
    command = ["bash", "-c", script, "bash", *COMMAND]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert "Traceback" not in run.stderr
    return run


def test_a_fix_keeps_hard_links_together(tmp_path):
    write(tmp_path, {"p/a.cu": BAD})
    os.link(tmp_path / "p/a.cu", tmp_path / "other")
    assert devcheck(tmp_path / "p", "--fix").returncode == 0
    assert (tmp_path / "other").read_text() == GOOD
    assert os.listdir(tmp_path / "p") == ["a.cu"]


@pytest.mark.parametrize(
    ("header", "host", "is_fixed"),
    [
        ("__device__ ", "", True),
        ("#define DEV __device__\nDEV ", "", True),
        ("#ifdef __CUDACC__\n#define DEV __device__\n#else\n#define DEV\n#endif\nDEV ", "", False),
        ("#include <cuda_runtime.h>\n__device__ ", '#include "h.h"\nint main() {}\n', False),
    ],
)
def test_no_fix_changes_what_a_host_compiler_may_run(tmp_path, header, host, is_fixed):
    write(tmp_path, {"h.h": header + HALVE, "k.cu": CALLER, "main.cpp": host})
    assert devcheck(tmp_path, "--fix", "k.cu").returncode == (not is_fixed)
    assert ("0.5L" not in (tmp_path / "h.h").read_text()) == is_fixed


@pytest.mark.parametrize("name", ["a.cu", "a.h", "Makefile", "pyproject.toml", "link.json", "k.py"])
def test_the_output_never_replaces_an_input(tmp_path, name):
    write(tmp_path, dict.fromkeys(["a.cu", "a.h", "Makefile", "pyproject.toml", "k.py"], "\n"))
    (tmp_path / "link.json").symlink_to("a.cu")
    run = devcheck(tmp_path, "-o", name)
    assert (run.returncode, (tmp_path / name).read_text()) == (2, "\n")
    assert "is an input" in run.err


@pytest.mark.parametrize("named", ["link.cu", "linked/a.cu", "."])
def test_a_patch_names_the_file_behind_a_link_once(tmp_path, named):
    write(tmp_path, {"real/a.cu": BAD})
    (tmp_path / "link.cu").symlink_to("real/a.cu")
    (tmp_path / "linked").symlink_to("real")
    lines = devcheck(tmp_path, "--diff", named).out.splitlines()
    assert [line for line in lines if line.startswith("---")] == ["--- a/real/a.cu"]


def test_an_include_climbs_from_where_a_linked_folder_really_is(tmp_path):
    files = {"lib/t.h": "__device__ " + HALVE, "lib/include/h.h": '#include "../t.h"\n'}
    write(tmp_path, files | {"app/a.cu": CALLER, "app/t.h": "#error the wrong one\n", ".git/x": ""})
    (tmp_path / "app/include").symlink_to("../lib/include")
    arguments = ("--strict", "-I", "app/include", "app/a.cu")
    assert findings(tmp_path, *arguments) == [("lib/t.h", 1, "long-double")]
    write(tmp_path, {"lib/t.h": "__device__ " + HALVE.replace("0.5L", "0.5")})
    assert devcheck(tmp_path, *arguments).returncode == 0


@pytest.mark.parametrize(
    ("files", "command", "said"),
    [
        ({"pyproject.toml": "[tool.devcheck]\n".encode("utf-16")}, "", "pyproject.toml"),
        ({"f.rsp": "-DX".encode("utf-16")}, "nvcc @f.rsp -c a.cu", "f.rsp: holds UTF-16"),
        ({"f.rsp": '-D"X'}, "nvcc --options-file f.rsp -c a.cu", "f.rsp: No closing quotation"),
        ({}, "%%% no command ???", "does not compile its file"),
        ({}, "ccache", "does not compile its file"),
    ],
)
def test_flags_that_cannot_be_read_are_refused_with_the_cause(tmp_path, files, command, said):
    entry = {"directory": ".", "file": "a.cu", "command": command or "nvcc -c a.cu"}
    write(tmp_path, files | {"a.cu": GOOD, "compile_commands.json": json.dumps([entry])})
    run = devcheck(tmp_path, "a.cu")
    assert (run.returncode, said in run.err) == (2, True), run.err


@pytest.mark.parametrize("format", ["text", "json"])
def test_a_closed_standard_output_is_an_error(tmp_path, format):
    write(tmp_path, {"a.cu": BAD})
    run = shell(tmp_path, f'"$@" --format {format} >&-')
    assert (run.returncode, run.stderr) == (2, "devcheck: error: standard output is closed\n")
    assert shell(tmp_path, f'"$@" --format {format} -o out >&- 2>&- <&-').returncode == 1
    assert "long-double" in (tmp_path / "out").read_text()


def test_a_report_that_is_cut_short_is_an_error(tmp_path):
    write(tmp_path, {f"file{number}.c": "int x;" for number in range(20)})
    script = 'ulimit -f 1; PYTHONUNBUFFERED=1 "$@" --no-cache --format json >cut'
    assert shell(tmp_path, script).returncode == 2


def test_an_unreadable_folder_fails_alone(tmp_path):
    write(tmp_path, {"a.cu": BAD, "locked/b.cu": GOOD})
    (tmp_path / "locked").chmod(0)
    unprivileged = "setpriv --bounding-set=-dac_override,-dac_read_search" * (os.getuid() == 0)
    if shell(tmp_path, f"{unprivileged} sh -c '! ls locked'").returncode:
        pytest.skip("this user can read every folder")
    run = shell(tmp_path, f'{unprivileged} "$@" --format concise')
    (tmp_path / "locked").chmod(0o700)
    assert (run.returncode, "a.cu:2" in run.stdout, "locked" in run.stderr) == (2, True, True)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_terminated_run_leaves_no_temporary_file(tmp_path, name):
    write(tmp_path, {"p/a.cu": "#include <map>\n" + GOOD})
    (temporary := tmp_path / "tmp").mkdir()
    environment = os.environ | {"TMPDIR": str(temporary)}
    number = getattr(signal, name)
    with subprocess.Popen(
        [*COMMAND, "--no-cache"],
        cwd=tmp_path / "p",
        env=environment,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not any(one.is_dir() for one in temporary.iterdir()):
            time.sleep(0.02)
        time.sleep(0.1)
        process.send_signal(number)
    assert (process.returncode, os.listdir(temporary)) == (128 + number, [])


@pytest.mark.parametrize("name", ["k.def", "f.rsp"])
@pytest.mark.parametrize("is_cached", [False, True])
def test_the_output_never_replaces_a_file_that_the_run_read(tmp_path, name, is_cached):
    write(tmp_path, {"a.cu": '#include "k.def"\n', "k.def": GOOD, "f.rsp": "-DX"})
    before = (tmp_path / name).read_text()
    if is_cached:
        devcheck(tmp_path, "a.cu", "--", "@f.rsp")
    assert devcheck(tmp_path, "a.cu", "-o", name, "--", "@f.rsp").returncode == 2
    assert (tmp_path / name).read_text() == before


@pytest.mark.parametrize("name", ["h.h", "link.h"])
def test_a_host_source_counts_through_a_link_and_when_excluded(tmp_path, name):
    write(tmp_path, {"h.h": "__device__ " + HALVE, "k.cu": CALLER, "m.cpp": f'#include "{name}"'})
    (tmp_path / "link.h").symlink_to("h.h")
    assert devcheck(tmp_path, "--fix", "--exclude", "m.cpp", "k.cu").returncode == 1
    assert "0.5L" in (tmp_path / "h.h").read_text()


def test_fixing_linked_sources_leaves_each_its_own_result(tmp_path):
    write(tmp_path, {"a.cu": BAD + "__global__ void k(long double *x) { *x = 1; }\n"})
    os.link(tmp_path / "a.cu", tmp_path / "b.cu")
    devcheck(tmp_path, "--fix")
    assert {path for path, _, _ in findings(tmp_path, "b.cu")} == {"b.cu"}
