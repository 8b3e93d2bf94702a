import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import msgspec
import pytest

import devcheck as api
from devcheck.cli import build_parser, main
from devcheck.report import progress
from devcheck.rules import all_rules
from tests.command import BAD, COMMAND, GOOD, ROOT, devcheck, findings, write

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs terminals and signals")

PARTIAL = '#include "absent.h"\n__global__ void k(double *x) { x[0] = @; }\n'


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--formt json", "unknown option `--formt`; did you mean `--format`?"),
        ("-std=c++17", "compiler flags go after `--`"),
        ("--format jsn", "did you mean `json`?"),
        ("--select long-dobule", "did you mean `long-double`?"),
        ("--explain long_double", "did you mean `long-double`?"),
        ("--severity long-double", "unknown severity"),
        ("--arch gfx9000", "unknown architecture `gfx9000`"),
        ("--arch", "expected one argument"),
        ("-j 0", "bad `jobs`"),
        ("--timeout soon", "invalid float value"),
        ("--output=", "an argument is empty"),
        ("--fix --write-baseline b", "--fix cannot be combined with --write-baseline"),
        ("--stdin-filename a.cu b.cu", "cannot be combined with other paths"),
        ("-", "use --stdin-filename"),
        ("missing.cu", "missing.cu: "),
        ("--layout T missing.cu", "missing.cu: "),
        ("--layout Absent", "no type `Absent`"),
        ("--baseline absent.json", "absent.json: no such baseline"),
        ("-o a.hip/report", "cannot write a.hip/report"),
    ],
)
def test_bad_usage_is_one_line_and_exit_2(tmp_path, monkeypatch, capsys, args, message):
    write(tmp_path, {"a.hip": GOOD})
    monkeypatch.chdir(tmp_path)
    assert main(args.split()) == 2
    out, err = capsys.readouterr()
    (line,) = err.splitlines()
    assert (out, line.startswith("devcheck: error: "), message in line) == ("", True, True), line


def test_exit_codes_and_streams(tmp_path):
    write(tmp_path, {"bad.hip": BAD, "good.hip": GOOD})
    good = devcheck(tmp_path, "good.hip")
    assert (good.returncode, good.out) == (0, "")
    assert good.err == "No findings. 1 file checked; 1 of 1 kernel understood.\n"
    bad = devcheck(tmp_path)
    assert (bad.returncode, bad.out[:19], bad.err[:7]) == (1, "error[long-double]:", "1 error")
    trouble = devcheck(tmp_path, "missing.cu", "bad.hip")
    assert (trouble.returncode, trouble.out) == (2, bad.out)
    assert trouble.err.startswith("devcheck: error: missing.cu: ")
    assert devcheck(tmp_path, "--severity", "long-double=warning").returncode == 1
    assert devcheck(tmp_path, "--severity", "long-double=info").returncode == 0


def test_selection(tmp_path):
    write(tmp_path, {"a.hip": BAD, "vendor/b.hip": BAD})
    assert findings(tmp_path, "--exclude", "vendor") == [("a.hip", 2, "long-double")]
    assert findings(tmp_path, "--select", "float128,kernel-arg-layout") == []
    assert findings(tmp_path, "--ignore", "long-double") == []


def test_compiler_options_mix_with_paths(tmp_path):
    source = "#include <real.h>\n__global__ void k(double *x) { *x *= real(x[1]); }\n"
    header = "#if A && B\nusing real = long double;\n#else\nusing real = double;\n#endif\n"
    write(tmp_path, {"src/a.hip": source, "src/b.hip": GOOD, "my inc/real.h": header})
    args = ("src/b.hip", "-I", "my inc", "-DA", "src/a.hip", "--")
    assert findings(tmp_path, *args, "-DB=1") == [(os.path.join("src", "a.hip"), 2, "long-double")]
    assert findings(tmp_path, *args, "-DB=0") == []


def test_partial_files(tmp_path):
    write(tmp_path, {"a.hip": PARTIAL})
    quiet, verbose, strict = (devcheck(tmp_path, *args) for args in ([], ["-v"], ["--strict"]))
    assert (quiet.returncode, verbose.returncode, strict.returncode) == (0, 0, 2)
    assert "1 partly (-v says why)" in quiet.err
    assert verbose.err.startswith("a.hip: partly understood: ")
    assert strict.err.startswith("devcheck: error: a.hip: partly understood: ")


def test_standard_input_stands_in_for_the_file(tmp_path):
    write(tmp_path, {"saved.hip": GOOD})
    for name in ("saved.hip", "new.hip"):
        run = devcheck(tmp_path, "--stdin-filename", name, stdin=BAD.encode())
        assert run.returncode == 1
        assert f"--> {name}:2:" in run.out
        assert "x[1] * 2.0L;" in run.out


def test_an_output_file_has_no_colour(tmp_path):
    write(tmp_path, {"a.hip": BAD})
    run = devcheck(tmp_path, "-o", "out/report.txt", FORCE_COLOR="1")
    assert (run.returncode, run.out) == (1, "")
    assert (tmp_path / "out/report.txt").read_text().startswith("error[long-double]")


def test_any_locale(tmp_path):
    write(tmp_path, {"界.hip": BAD})
    assert devcheck(tmp_path, PYTHONIOENCODING="ascii").returncode == 1
    run = devcheck(tmp_path, "--format", "json", PYTHONIOENCODING="ascii")
    assert json.loads(run.stdout)["files"][0]["path"] == "界.hip"


def test_layout(tmp_path):
    write(tmp_path, {"a.hip": "struct P { char tag; long double x; int count; };\n" + GOOD})
    run = devcheck(tmp_path, "--layout", "P")
    assert run.returncode == 0
    assert re.search(r"count +32  int +16  int", run.out)


def test_the_rules_are_listed_and_explained(capsys):
    assert main(["--list-rules"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == sorted(all_rules())
    assert main(["--explain", "long-double"]) == 0
    assert all_rules()["long-double"].explanation.strip() in capsys.readouterr().out


def test_the_manual_names_every_option():
    page = (ROOT / "docs/usage.md").read_text()
    options = set(re.findall(r"--[a-z][a-z-]+[a-z]\b", build_parser().format_help()))
    assert [option for option in options if f"`{option}" not in page] == []


def on_a_terminal(folder, command, **environment):
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | environment
    shown = b""
    with subprocess.Popen(command, cwd=folder, stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        with open(ours, "rb", buffering=0) as screen, suppress(OSError):
            while chunk := screen.read(4096):
                shown += chunk
    return shown.decode()


@posix
def test_colour_on_a_terminal(tmp_path):
    write(tmp_path, {"a.hip": BAD})
    assert "\x1b[1;31merror" in on_a_terminal(tmp_path, COMMAND)
    assert "error[long-double]: " in on_a_terminal(tmp_path, COMMAND, NO_COLOR="1")


@pytest.mark.parametrize(("seconds", "shown"), [(0.1, False), (5, True)])
def test_a_progress_bar_for_a_long_run(monkeypatch, capsys, seconds, shown):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(progress, "monotonic", iter([0, seconds]).__next__)
    with progress.progress_bar() as update:
        update(3, 7)
    assert ("3/7" in capsys.readouterr().err) == shown


@posix
def test_a_closed_pipe_is_quiet(tmp_path):
    write(tmp_path, {"a.hip": BAD})
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run(COMMAND, cwd=tmp_path, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, b"")


@posix
def test_ctrl_c_is_quiet(tmp_path):
    command = [*COMMAND, "--stdin-filename", "a.hip"]
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process:
        process.stdin.write(b" " * 2**20)  # More than a pipe holds: it returns once devcheck reads.
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


def test_the_api_gives_what_the_json_holds(tmp_path, monkeypatch):
    write(tmp_path, {"a.hip": BAD})
    monkeypatch.chdir(tmp_path)
    printed = devcheck(tmp_path, "--format", "json", "--arch", "gfx942", "a.hip", "b.hip").stdout
    report = api.check([tmp_path / "a.hip", "b.hip"], arch=["gfx942"])
    assert report == msgspec.json.decode(printed, type=api.Report)
    assert [found.targets for found in report.diagnostics] == [("x86_64-linux/gfx942",)]
    assert [file.status for file in report.files] == ["checked", "failed"]
    assert api.check("a.hip", ignore=["long-double"]).diagnostics == ()
    assert api.check([]) == api.Report()
    with pytest.raises(api.UsageError, match="did you mean `arch`"):
        api.check(".", archs=["sm_80"])


def test_importing_loads_nothing_heavy():
    code = "import sys, devcheck.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"rich", "pygls", "llvmlite", "pathspec", "tree_sitter", "clang"} & set(loaded)
