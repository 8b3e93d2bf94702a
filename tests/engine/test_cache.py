import errno
import os
import shutil
import sys
from pathlib import Path

import pytest

from devcheck.engine import cache as cache_module
from devcheck.engine.cache import Cache, fingerprint
from devcheck.engine.pool import Pool
from devcheck.model.findings import FileResult
from devcheck.text.digests import digest

RESULT = FileResult("/a.hip", "hip", "checked", kernels=2, kernels_understood=2)
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs FIFOs, links and byte names")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def cache(folder):
    with Cache(str(folder)) as cache:
        yield cache


@pytest.fixture
def header(tmp_path):
    path = tmp_path / "a.h"
    path.write_bytes(b"int a;")
    return path


def files(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def next_run(cache, buffers=None):
    cache.begin(buffers or {})
    return cache.get("key", FileResult)


def test_a_result_outlives_its_run(cache, folder):
    cache.put({"a": 1, "b": {"x", "y"}}, RESULT, {})
    other = Cache(str(folder))
    assert other.get({"b": {"y", "x"}, "a": 1}, FileResult) == RESULT
    assert other.get({"a": 2, "b": {"x", "y"}}, FileResult) is None
    assert other.get({"a": 1, "b": {"x", "y"}}, int) is None


def test_inputs_are_judged_by_content_and_not_by_time(cache, header):
    cache.put("key", RESULT, {str(header): digest(b"int a;")})
    os.utime(header, (1, 1))
    assert next_run(cache) == RESULT
    header.write_bytes(b"int b;")
    os.utime(header, (1, 1))
    assert next_run(cache) is None
    header.unlink()
    assert next_run(cache) is None


def test_a_file_that_was_sought_in_vain_must_stay_absent(cache, tmp_path):
    path = tmp_path / "vector"
    cache.put("key", RESULT, {str(path): None})
    assert next_run(cache) == RESULT
    assert next_run(cache, {str(path): b""}) is None
    path.mkdir()
    assert next_run(cache) == RESULT
    path.rmdir()
    path.touch()
    assert next_run(cache) is None


def test_a_buffer_stands_in_for_its_file(cache, header):
    cache.put("key", RESULT, {str(header): digest(b"int b;")})
    assert next_run(cache, {str(header): b"int b;"}) == RESULT
    assert next_run(cache) is None


def test_a_file_is_read_once_a_run(cache, header):
    cache.put("key", RESULT, {str(header): digest(b"int a;")})
    assert next_run(cache) == RESULT
    header.unlink()
    assert cache.get("key", FileResult) == RESULT


@posix
@pytest.mark.parametrize(
    "make",
    [lambda p: os.mkfifo(p), lambda p: p.symlink_to("/dev/zero"), lambda p: p.symlink_to(p)],
)
def test_an_input_or_an_entry_that_cannot_be_read_is_a_miss(cache, folder, tmp_path, make):
    cache.put("key", RESULT, {str(tmp_path / "odd.h"): None})
    make(tmp_path / "odd.h")
    assert next_run(cache) is None
    [entry] = files(folder)
    entry.unlink()
    make(entry)
    assert next_run(cache) is None


@posix
def test_names_and_text_that_are_not_utf8(cache, tmp_path):
    cache.put("key", RESULT, {str(tmp_path / "caf\udce9.h"): None})
    assert next_run(cache) == RESULT
    for key, value in [("caf\udce9", "text"), ("other", "caf\udce9")]:
        cache.put(key, value, {})
        assert cache.get(key, str) in (None, value)


def test_any_damage_to_an_entry_is_a_miss(cache, folder):
    cache.put("key", RESULT, {})
    [entry] = files(folder)
    data = entry.read_bytes()
    for at in range(len(data)):
        for damaged in (data[:at], data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]):
            entry.write_bytes(damaged)
            assert next_run(cache) is None
    cache.put("key", RESULT, {})
    assert next_run(cache) == RESULT


def test_a_full_disk_keeps_the_old_entry_and_leaves_no_litter(cache, folder, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "full")

    cache.put("key", RESULT, {})
    monkeypatch.setattr(os, "replace", fail)
    cache.put("key", "newer", {})
    assert next_run(cache) == RESULT
    assert len(files(folder)) == 1


@pytest.mark.parametrize("unwritable", [False, True])
def test_with_no_usable_folder_headers_go_in_a_temporary_one(header, unwritable):
    with Cache(str(header / "below-a-file") if unwritable else None) as cache:
        cache.put("key", RESULT, {})
        assert next_run(cache) is None
        headers = Path(cache.headers_folder)
        (headers / "a.pch").touch()
    assert not headers.exists()


def test_results_are_bounded_and_those_in_use_stay(cache, folder, monkeypatch):
    monkeypatch.setattr(cache_module, "_SHARDS", 2)
    monkeypatch.setattr(cache_module, "RESULTS_LIMIT", 100_000)
    cache.put("key", RESULT, {})
    for number in range(30):
        for path in files(folder):
            a_minute_earlier = path.stat().st_mtime - 60
            os.utime(path, (a_minute_earlier, a_minute_earlier))
        assert next_run(cache) == RESULT
        cache.put(number, "x" * 10_000, {})
    cache.close()
    assert 50_000 < sum(path.stat().st_size for path in files(folder)) <= 100_000


def test_headers_are_bounded_and_other_files_are_left_alone(cache, folder, monkeypatch):
    monkeypatch.setattr(cache_module, "HEADERS_LIMIT", 25_000)
    (folder / "headers").mkdir(parents=True)
    ours = [Path(cache.headers_folder, f"{number}.pch") for number in range(4)]
    theirs = [folder / "notes.txt", folder / "headers" / "theirs.pch"]
    for age, path in enumerate(ours + theirs):
        path.write_bytes(bytes(10_000))
        os.utime(path, (100 - age, 100 - age))
    cache.close()
    assert set(files(folder)) == {*ours[:2], *theirs}


def test_a_change_to_devcheck_or_to_a_parser_is_a_miss(cache, tmp_path, monkeypatch):
    def after_change():
        monkeypatch.setattr(cache_module, "fingerprint", fingerprint.__wrapped__)
        return next_run(cache)

    copy = tmp_path / "devcheck"
    shutil.copytree(Path(cache_module.__file__).parents[1], copy)
    monkeypatch.setattr(cache_module, "__file__", str(copy / "engine" / "cache.py"))
    after_change()
    cache.put("key", RESULT, {})
    os.utime(copy / "version.py", (1, 1))
    assert after_change() == RESULT
    (copy / "version.py").write_text("changed")
    assert after_change() is None
    cache.put("key", RESULT, {})
    (tmp_path / "libclang_ng-99.dist-info").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    assert after_change() is None


def write_and_read(task):
    folder, letter = task
    with Cache(folder) as cache:
        seen = set()
        for _ in range(50):
            cache.put("key", letter * 200_000, {})
            seen.add(cache.get("key", str))
        return seen <= {other * 200_000 for other in "abc"}


@posix
def test_processes_that_share_an_entry_always_find_a_whole_one(folder):
    with Pool(3, 60) as pool:
        tasks = [(str(folder), letter) for letter in "abc"]
        assert [whole for _, whole in pool.map(write_and_read, tasks)] == [True] * 3
