import os
import shutil
import subprocess
import sys

import pytest

from devcheck.engine.fixes import Change, apply_fixes, may_fix, save
from devcheck.model.findings import Edit, Fix, Location
from devcheck.report.diff import render_diff
from tests.command import BAD, GOOD, devcheck, write

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs modes and links")


def edit(line, column, original, replacement):
    at = Location("a.hip", line, column, line, column + len(original))
    return Edit(at, original, replacement)


def fix(*edits):
    return Fix("message", edits)


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize("letter", [b"\xe9", "界".encode(), "😀".encode(), b"\t", b"\f"])
def test_every_other_byte_stays(mark, end, letter):
    data = mark + b"2.0L" + end + letter + b" 2.0L"
    fixes = [fix(edit(2, 3, "2.0L", "2.0")), fix(edit(1, 1, "2.0L", "2.0"))]
    assert apply_fixes(data, fixes) == (data, data.replace(b"L", b""), 2)


def test_a_fix_applies_whole_or_not_at_all():
    stale = fix(edit(1, 1, "a", "x"), edit(1, 3, "z", "y"))
    assert apply_fixes(b"a b", [stale, fix(edit(9, 1, "b", "y"))]) == (b"a b", b"a b", 0)


def test_overlaps_wait_and_equal_edits_apply_once():
    shared = edit(1, 1, "abc", "X")
    fixes = [fix(shared), fix(edit(1, 3, "cd", "Y")), fix(shared, edit(1, 4, "d", "Z"))]
    assert apply_fixes(b"abcde", fixes)[1:] == (b"XZe", 2)


@posix
def test_saving_keeps_the_mode_and_the_symlink(tmp_path):
    write(tmp_path, {"real.hip": "old"})
    (tmp_path / "real.hip").chmod(0o751)
    (tmp_path / "link.hip").symlink_to("real.hip")
    assert save(str(tmp_path / "link.hip"), Change(b"old", b"new", 1)) is None
    assert (tmp_path / "link.hip").is_symlink()
    assert (tmp_path / "real.hip").read_text() == "new"
    assert (tmp_path / "real.hip").stat().st_mode & 0o777 == 0o751
    assert len(os.listdir(tmp_path)) == 2


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid(), reason="only root can give files away")
def test_saving_as_root_keeps_the_owner(tmp_path):
    write(tmp_path, {"a.hip": "old"})
    os.chown(tmp_path / "a.hip", 1234, 1234)
    assert save(str(tmp_path / "a.hip"), Change(b"old", b"new", 1)) is None
    assert (tmp_path / "a.hip").stat().st_uid == 1234


def test_a_file_edited_meanwhile_is_left(tmp_path):
    write(tmp_path, {"a.hip": "edited"})
    assert "changed" in save(str(tmp_path / "a.hip"), Change(b"old", b"new", 1))
    assert (tmp_path / "a.hip").read_text() == "edited"


def test_a_failed_write_loses_nothing(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    write(tmp_path, {"a.hip": "old"})
    monkeypatch.setattr(os, "fsync", full)
    assert save(str(tmp_path / "a.hip"), Change(b"old", b"new", 1)) == "No space left on device"
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@posix
def test_files_outside_the_project_are_not_fixed(tmp_path, monkeypatch):
    write(tmp_path, {"project/a.h": "", "outside/b.h": ""})
    (tmp_path / "project/link.h").symlink_to("../outside/b.h")
    monkeypatch.chdir(tmp_path / "project")
    assert may_fix("a.h", ["."])
    assert not may_fix("link.h", ["."])
    assert not may_fix("../outside/b.h", ["a.h"])
    assert may_fix("../outside/b.h", ["../outside"])


@pytest.mark.parametrize("name", ["a.hip", "my dir/é.hip", 'odd"\tname.hip'])
@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_git_applies_the_patch(tmp_path, monkeypatch, name):
    before = b"\xef\xbb\xbf// caf\xe9\r\nx = 2.0L;\r\ny = 2.0L;"
    after = before.replace(b"L", b"")
    write(tmp_path, {name: before})
    monkeypatch.chdir(tmp_path)
    patch = render_diff({str(tmp_path / name): Change(before, after, 2)})
    subprocess.run(["git", "apply", "--whitespace=nowarn"], input=patch, check=True)
    assert (tmp_path / name).read_bytes() == after


def test_diff_then_fix_then_nothing(tmp_path):
    source = b"\xef\xbb\xbf" + BAD.replace("\n", "\r\n").encode().replace(b"  x", b"/*\xe9*/\tx")
    write(tmp_path, {"a.hip": source})
    preview = devcheck(tmp_path, "--diff")
    assert (preview.returncode, (tmp_path / "a.hip").read_bytes()) == (1, source)
    assert b"+/*\xe9*/\tx[0] = x[1] * 2.0;\r\n" in preview.stdout
    for said in ("Applied 1 fix to 1 file. No findings.", "Applied 0 fixes."):
        run = devcheck(tmp_path, "--fix")
        assert (run.returncode, run.out) == (0, "")
        assert run.err.startswith(said)
        assert (tmp_path / "a.hip").read_bytes() == source.replace(b"2.0L", b"2.0")


def test_what_is_silenced_or_unsafe_is_not_fixed(tmp_path):
    files = {
        "silenced.hip": "// devcheck: ignore-file[long-double]\n" + BAD,
        "shared.hip": "__host__ __device__ double f(double x) { return x * 2.0L; }\n",
    }
    write(tmp_path, files)
    run = devcheck(tmp_path, "--fix", "--format", "concise")
    assert (run.returncode, run.out.split(":")[0]) == (1, "shared.hip")
    assert {name: (tmp_path / name).read_text() for name in files} == files


def test_a_read_only_file_is_reported(tmp_path):
    write(tmp_path, {"a.hip": BAD})
    (tmp_path / "a.hip").chmod(0o444)
    run = devcheck(tmp_path, "--fix")
    assert (run.returncode, (tmp_path / "a.hip").read_text()) == (2, BAD)
    assert "a.hip: cannot write the fixes: Permission denied" in run.err
    assert "error[long-double]" in run.out


def test_standard_input_comes_back_fixed(tmp_path):
    write(tmp_path, {"a.hip": "// saved\n"})
    run = devcheck(tmp_path, "--fix", "--stdin-filename", "a.hip", stdin=BAD.encode())
    assert (run.returncode, run.out, (tmp_path / "a.hip").read_text()) == (0, GOOD, "// saved\n")
