"""One worker process as its parent sees it: how it starts, and why it failed."""

from __future__ import annotations

import contextlib
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from multiprocessing.connection import Pipe
from typing import IO, Any
from weakref import WeakSet

from devcheck.engine import sandbox
from devcheck.engine.sandbox import Channel
from devcheck.model.errors import UsageError

# What LLVM, the C++ runtime, the loader, tree-sitter and Python say when an allocation fails.
_OUT_OF_MEMORY = re.compile(
    r"out of memory|bad_alloc|cannot allocate memory|failed to (re)?allocate"
    r"|failed to map segment|MemoryError",
    re.IGNORECASE,
)
_BOOT = (
    "import sys; sys.path[:] = sys.argv[3:]; from devcheck.engine import sandbox; "
    "sandbox.serve(sandbox.Channel(int(sys.argv[1])), int(sys.argv[2]))"
)
_parent_ends: WeakSet[Channel] = WeakSet()


class Worker:
    def __init__(self, memory: int) -> None:
        self.deadline: float | None = None
        """When its task runs out of time, on the monotonic clock. None while it is idle."""
        self._memory = memory
        self._is_tainted = False
        with contextlib.ExitStack() as undo:
            self._log = undo.enter_context(tempfile.TemporaryFile(buffering=0))
            self.connection, far_end = Pipe()
            _parent_ends.add(undo.enter_context(self.connection))
            with far_end:
                start = _Fork if _can_fork() else _spawn
                self._process = start(far_end, self._log, memory)
            undo.pop_all()

    @property
    def is_spent(self) -> bool:
        """Idle, but dead or left in an unknown state by a failure."""
        return self.deadline is None and (self._is_tainted or self._process.poll() is not None)

    def submit(self, function: Callable[[Any], object], task: object, timeout: float) -> None:
        self.deadline = time.monotonic() + timeout
        self._log.seek(0)
        self._log.truncate()
        with contextlib.suppress(OSError):  # It has died, and `receive` will say how.
            self.connection.send_bytes(pickle.dumps((function, task, timeout)))

    def receive(self) -> tuple[bool, Any]:
        """True and the task's result, or False and the reason that there is none."""
        self.deadline = None
        try:
            kind, value = pickle.loads(self.connection.recv_bytes())
        except (EOFError, OSError):
            kind, value = "fault", _describe_exit(self._process.wait())
        if kind == "result":
            return True, value
        if kind == "usage":
            raise UsageError(value)
        self._log.seek(0)
        printed = self._log.read(1 << 20).decode(errors="replace")
        # libclang may survive its own crash and print a banner, but it leaks what it held.
        self._is_tainted = kind == "fault" or bool(printed)
        if _OUT_OF_MEMORY.search(printed + value if kind == "fault" else printed):
            return False, sandbox.describe_memory_limit(self._memory)
        return False, value

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self._process.wait()
        self.connection.close()
        self._log.close()


def _can_fork() -> bool:
    """A fork costs a twentieth of a new interpreter, but is safe only with no other thread."""
    try:
        return sys.platform == "linux" and len(os.listdir("/proc/self/task")) == 1
    except OSError:
        return False


class _Fork:
    """A forked worker, with the methods of `Popen`."""

    def __init__(self, far_end: Channel, log: IO[bytes], memory: int) -> None:
        self._code: int | None = None
        self._pid = os.fork()
        if self._pid:
            return
        try:
            # A worker learns of its parent's death when the last copy of that end closes.
            for end in _parent_ends:
                end.close()
            os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
            os.dup2(log.fileno(), 1)
            os.dup2(log.fileno(), 2)
            sandbox.serve(far_end, memory)
        finally:
            os._exit(1)

    def poll(self) -> int | None:
        self._reap(os.WNOHANG)
        return self._code

    def wait(self) -> int:
        self._reap(0)
        return self._code or 0

    def kill(self) -> None:
        if self.poll() is None:
            os.kill(self._pid, signal.SIGKILL)

    def _reap(self, flags: int) -> None:
        if self._code is not None:
            return
        try:
            pid, status = os.waitpid(self._pid, flags)
        except ChildProcessError:  # The calling program ignores SIGCHLD, so the status is lost.
            pid, status = self._pid, 0
        if pid:
            self._code = os.waitstatus_to_exitcode(status)


def _spawn(far_end: Channel, log: IO[bytes], memory: int) -> subprocess.Popen[bytes]:
    handle = far_end.fileno()
    inherit: dict[str, Any]
    if sys.platform == "win32":
        os.set_handle_inheritable(handle, True)
        inherit = {"startupinfo": subprocess.STARTUPINFO(lpAttributeList={"handle_list": [handle]})}
    else:
        inherit = {"pass_fds": [handle]}
    # -P: the working folder may be the checked tree, and nothing may be imported from that.
    command = [sys.executable, "-P", "-c", _BOOT, str(handle), str(memory), *sys.path]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **inherit)


def _describe_exit(code: int) -> str:
    if code >= 0:
        return f"crashed with exit status {code if code < 256 else hex(code)}"
    if code == -signal.SIGKILL:
        return "killed by SIGKILL, which a system short of memory sends (a lower -j needs less)"
    names = {member.value: member.name for member in signal.Signals}
    return f"crashed with {names.get(-code, f'signal {-code}')}"
