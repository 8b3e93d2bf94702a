"""Whatever changes between two runs, the second reports what a run with no cache would."""

import json
import os
import re
from pathlib import Path

import pytest

from devcheck.engine.pool import Pool
from devcheck.project.plan import Plan
from tests.command import BAD, GOOD, ROOT, write
from tests.project.trees import check, places

pytestmark = pytest.mark.usefixtures("repository")

KERNEL = "__global__ void run(double *x) { real r = *x; }\n"
WIDE, NARROW = "typedef long double real;\n", "typedef double real;\n"


def chosen_by(condition, before=""):
    return f"{before}\n#if {condition}\n{WIDE}#else\n{NARROW}#endif\n{KERNEL}"


def listed(*flags):
    entry = {"directory": ".", "file": "../a.cu", "arguments": ["nvcc", *flags, "-c", "../a.cu"]}
    return json.dumps([entry])


EMBEDDED = "constexpr char b[] = {\n#embed %s\n};\n"
EMBEDDED += "__global__ void run(double *x) { if constexpr (sizeof b > 2) *x *= 2.0L; }\n"
MAKE = "all:\n\tnvcc $(F) -c a.cu\n-include flags.mk\n"
BY_MACRO = {"a.cu": chosen_by("W == 2")}
CHANGES = {
    "an edit": ({"a.cu": GOOD}, {"a.cu": BAD}),
    "a new file": ({"a.cu": GOOD}, {"sub/b.cu": BAD}),
    "an ignore rule": ({"a.cu": BAD, ".gitignore": "a.cu"}, {".gitignore": ""}),
    "a configuration": (BY_MACRO, {"devcheck.toml": 'define = ["W=2"]'}),
    "an ignored database": (
        BY_MACRO | {".gitignore": "build", "build/x": ""},
        {"build/compile_commands.json": listed("-DW=2")},
    ),
    "a response file": (
        BY_MACRO | {"build/compile_commands.json": listed("@f.rsp"), "build/f.rsp": ""},
        {"build/f.rsp": "-DW=2"},
    ),
    "an included makefile": (BY_MACRO | {"Makefile": MAKE}, {"flags.mk": "F = -DW=2\n"}),
    "a probe by macro": ({"a.cu": chosen_by("__has_include(H)", '#define H "w.h"')}, {"w.h": ""}),
    "a probe by a wrapper": (
        {"a.cu": chosen_by("HAS(w.h)", "#define S(x) #x\n#define HAS(x) __has_include(S(x))")},
        {"w.h": ""},
    ),
    "a probe for data": ({"a.cu": chosen_by('__has_embed("w.bin")')}, {"w.bin": b"\0"}),
    "embedded data": ({"a.cu": EMBEDDED % '"t.bin"', "t.bin": b"\0"}, {"t.bin": b"\0\0\0"}),
    "embedded by macro": (
        {"a.cu": '#define T "t.bin"\n' + EMBEDDED % "T", "t.bin": b"\0"},
        {"t.bin": b"\0\0\0"},
    ),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_shows_in_the_next_run(change):
    before, after = CHANGES[change]
    assert places(check(before)) == []
    assert [rule for _, _, rule in places(check(after))] == ["long-double"]


@pytest.mark.parametrize("variable", ["CPATH", "CPLUS_INCLUDE_PATH"])
def test_the_environments_include_folders_count(variable, tmp_path_factory, monkeypatch):
    write(top := tmp_path_factory.mktemp("outside"), {"n/real.h": NARROW, "w/real.h": WIDE})
    for folder, count in (("n", 0), ("w", 1), ("n", 0)):
        monkeypatch.setenv(variable, str(top / folder))
        report = check({"a.cu": "#include <real.h>\n" + KERNEL})
        assert (len(report.diagnostics), report.files[0].status) == (count, "checked")


def test_an_edit_that_keeps_the_size_and_the_time_shows():
    assert places(check({"a.cu": BAD.replace("2.0L", "2.00")})) == []
    status = os.stat("a.cu")
    Path("a.cu").write_text(BAD)
    os.utime("a.cu", ns=(status.st_atime_ns, status.st_mtime_ns))
    assert len(places(check({}))) == 1


def test_with_nothing_changed_nothing_is_planned_or_run(monkeypatch):
    first = check({"a.cu": BAD, "Makefile": MAKE})
    monkeypatch.delattr(Plan, "select")
    monkeypatch.delattr(Pool, "map")
    assert check({}) == first


def test_a_run_in_which_a_file_timed_out_is_made_again(monkeypatch):
    assert check({"a.cu": BAD}, timeout=1e-6).files[0].status == "failed"
    monkeypatch.delattr(Plan, "select")
    with pytest.raises(AttributeError):
        check({}, timeout=1e-6)


def test_planning_asks_the_disk_only_through_the_journal():
    direct = re.compile(
        r"os\.path\.(isfile|isdir|exists|islink|realpath)|os\.(scandir|listdir|walk|stat)\b"
        r"|glob\.glob|\.(is_dir|read_text|read_bytes|iterdir)\(|[ (]open\("
    )
    files = [p for name in ("project", "builds") for p in (ROOT / "devcheck" / name).rglob("*.py")]
    assert len(files) > 40
    assert [path.name for path in files if direct.search(path.read_text("utf-8"))] == []
