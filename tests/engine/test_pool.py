import ctypes
import os
import re
import signal
import subprocess
import sys
import textwrap
import threading
import time
from pathlib import Path

import pytest

from devcheck.engine import worker
from devcheck.engine.pool import Failure, Pool
from devcheck.model.errors import UnreadableError, UsageError

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and signals")


@pytest.fixture(autouse=True, params=["fork", "spawn"])
def start_method(request, monkeypatch):
    if request.param == "fork" and sys.platform != "linux":
        pytest.skip("workers are forked on Linux alone")
    monkeypatch.setattr(worker, "_can_fork", lambda: request.param == "fork")
    return request.param


def call(task):
    function, *arguments = task
    return function(*arguments)


def throw(error):
    raise error


def descend(depth):
    return depth and descend(depth - 1) + 1


def die_saying(words):
    os.write(2, words)
    os.abort()


def chatter():
    print("from Python")
    return os.write(1, b"out") + os.write(2, b"err")


def meet(mine, other):
    mine.touch()
    while not other.exists():
        time.sleep(0.01)
    return os.getpid()


def one(pool, *task):
    [(_, result)] = pool.map(call, [task])
    return result


def script(tmp_path, start_method, body, prefix=""):
    """Starts a program with no `__main__` guard, in a process group of its own."""
    path = tmp_path / "script.py"
    path.write_text(
        "import os, time\nfrom devcheck.engine import worker\n"
        "from devcheck.engine.pool import Pool\n"
        f"worker._can_fork = lambda: {start_method == 'fork'}\n{textwrap.dedent(body)}"
    )
    return subprocess.Popen(
        ["sh", "-c", f'{prefix} exec "$0" "$1"', sys.executable, path],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def has_ended(pid):
    for _ in range(3000):
        try:
            if Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z":
                return True
        except OSError:
            return True
        time.sleep(0.01)
    return False


def test_every_task_gets_its_own_result():
    with Pool(3, float("inf")) as pool:
        assert dict(pool.map(abs, range(-40, 0))) == {n: -n for n in range(-40, 0)}
        assert list(pool.map(abs, [])) == []
        assert one(pool, bytes.upper, b"x" * 5_000_000) == b"X" * 5_000_000


def test_tasks_run_side_by_side_and_workers_are_kept(tmp_path):
    a, b = tmp_path / "a", tmp_path / "b"
    with Pool(2, 60) as pool:
        pids = {pid for _, pid in pool.map(call, [(meet, a, b), (meet, b, a)])}
        assert len(pids) == 2
        assert one(pool, os.getpid) in pids


@linux
@pytest.mark.parametrize(
    ("task", "reason"),
    [
        ((ctypes.string_at, 0), "crashed with SIGSEGV"),
        ((os.abort,), "crashed with SIGABRT"),
        ((os._exit, 3), "crashed with exit status 3"),
        ((bytearray, 2 << 30), r"ran out of memory \(the limit is 1024 MB for each file\)"),
        ((die_saying, b"LLVM ERROR: out of memory\n"), "ran out of memory .*"),
        ((descend, -1), "the code is nested too deeply"),
        ((throw, UnreadableError("a binary file")), "a binary file"),
        ((throw, ValueError("a\nb")), r"internal error at test_pool.py:\d+: ValueError: a b"),
        ((threading.Lock,), "internal error .* cannot pickle .*"),
    ],
)
def test_a_bad_task_fails_alone(task, reason):
    with Pool(1, 60, memory=1 << 30) as pool:
        before, failure, after = (r for _, r in pool.map(call, [(abs, -1), task, (abs, -2)]))
    assert (before, after) == (1, 2)
    assert re.fullmatch(reason, failure.reason)


def test_the_time_limit_is_for_each_task():
    with Pool(1, 2) as pool:
        results = [result for _, result in pool.map(time.sleep, [600, 0])]
    assert results == [Failure("timed out after 2 s (--timeout raises the limit)"), None]


def test_a_usage_error_ends_the_run_but_not_the_pool():
    with Pool(2, 60) as pool:
        with pytest.raises(UsageError, match="no such host"):
            list(pool.map(call, [(time.sleep, 600), (throw, UsageError("no such host"))]))
        assert dict(pool.map(abs, [-1, -2])) == {-1: 1, -2: 2}


def test_an_abandoned_run_leaves_no_answer_for_the_next():
    with Pool(2, 60) as pool:
        next(pool.map(abs, range(10)))
        assert dict(pool.map(str, [20, 21])) == {20: "20", 21: "21"}


def test_deep_recursion_has_room():
    with Pool(1, 60) as pool:
        assert one(pool, descend, 50_000) == 50_000
        assert one(pool, threading.stack_size) > 200 << 20


def test_workers_are_silent(capfd):
    with Pool(1, 60) as pool:
        assert one(pool, chatter) == 6
    assert capfd.readouterr() == ("", "")


@linux
def test_a_worker_that_died_while_idle_costs_no_task():
    with Pool(1, 60) as pool:
        pid = one(pool, os.getpid)
        os.kill(pid, signal.SIGKILL)
        os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
        assert one(pool, abs, -1) == 1


def test_no_worker_can_start(monkeypatch):
    monkeypatch.setattr(worker, "Pipe", lambda: throw(OSError("too many files")))
    with Pool(2, 60) as pool:
        assert one(pool, abs, -1) == Failure("no worker can start: too many files")


@linux
def test_an_unguarded_script_under_a_low_ulimit(tmp_path, start_method):
    body = """
        with Pool(1, 60) as pool:
            print([result for _, result in pool.map(bytes, [1 << 30, 1])])
    """
    assert script(tmp_path, start_method, body, "ulimit -v 204800;").communicate() == (
        "[Failure(reason='ran out of memory (`ulimit -v` allows 200 MB)'), b'\\x00']\n",
        "",
    )


@linux
@pytest.mark.parametrize(("send", "number"), [("killpg", "SIGINT"), ("kill", "SIGKILL")])
def test_busy_workers_end_with_their_parent(tmp_path, start_method, send, number):
    body = """
        try:
            with Pool(3, 600) as pool:
                pids = [pid for _, pid in pool.map(os.readlink, ["/proc/self"] * 3)]
                for _ in pool.map(time.sleep, [600, 600, 0]):
                    print(*pids, flush=True)
        except KeyboardInterrupt:
            pass
    """
    with script(tmp_path, start_method, body) as parent:
        pids = parent.stdout.readline().split()
        getattr(os, send)(parent.pid, getattr(signal, number))
        assert parent.communicate() == ("", "")
    assert [has_ended(pid) for pid in pids] == [True] * 3
