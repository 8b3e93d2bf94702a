"""The inside of a worker: it puts limits on itself, then runs the tasks that it is sent.

Tasks run on a thread with a large stack, since Clang recurses as deeply as the source nests. The
main thread only listens, so it sees the parent go even while a task is stuck.
"""

import contextlib
import faulthandler
import gc
import os
import pickle
import signal
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import Literal, NoReturn

from devcheck.model.errors import UnreadableError, UsageError
from devcheck.parse.installed import INCLUDE_VARIABLES

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Channel
else:
    import resource
    from multiprocessing.connection import Connection as Channel

__all__ = ["Channel", "describe_memory_limit", "serve"]

Answer = tuple[Literal["result", "usage", "unreadable", "fault"], object]

_STACK = 255 << 20  # Python allows less than 256 MB on Windows.
_STACK_FOR_A_CALL = 2048
_ALLOCATIONS_PER_COLLECTION = 200_000  # At the default, a third of the time goes on collecting.


def serve(connection: Channel, memory: int) -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    faulthandler.disable()  # A forked worker would report its crash on the parent's terminal.
    sys.stdout = sys.stderr = open(2, "w", buffering=1, errors="replace", closefd=False)  # noqa: SIM115
    for name in INCLUDE_VARIABLES:
        os.environ.pop(name, None)
    gc.freeze()  # Collecting the parent's objects would copy their pages.
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    _limit_resources(memory)
    requests: SimpleQueue[bytes] = SimpleQueue()
    _start_runner(connection, requests)
    with contextlib.suppress(EOFError, OSError):
        while True:
            if sys.platform == "darwin":
                _watch_memory(connection, memory)
            requests.put(connection.recv_bytes())
    os._exit(0)


def describe_memory_limit(memory: int) -> str:
    if (users := _users_limit()) is not None and users <= memory:
        return f"ran out of memory (`ulimit -v` allows {users >> 20} MB)"
    return f"ran out of memory (the limit is {memory >> 20} MB for each file)"


def _users_limit() -> int | None:
    if sys.platform != "win32":
        soft, _ = resource.getrlimit(resource.RLIMIT_AS)
        if soft != resource.RLIM_INFINITY:
            return soft
    return None


def _limit_resources(memory: int) -> None:
    if sys.platform != "win32":
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # No core file in the user's tree.
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
    if sys.platform == "linux":
        # A fork holds all of the calling program, which is not the task's doing.
        with contextlib.suppress(OSError), open("/proc/self/statm", "rb") as pages:
            memory += int(pages.read().split()[0]) * resource.getpagesize()
        limit = min(memory, _users_limit() or memory)
        resource.setrlimit(resource.RLIMIT_AS, (limit, limit))


if sys.platform == "darwin":

    def _watch_memory(connection: Channel, memory: int) -> None:
        """macOS does not hold a process to RLIMIT_AS. Returns as soon as a request arrives."""
        while not connection.poll(0.25):
            if resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > memory:
                print("out of memory")
                os._exit(1)


def _start_runner(connection: Channel, requests: SimpleQueue[bytes]) -> None:
    # A stack counts towards the address space in full, used or not.
    stack = min(_STACK, (_users_limit() or sys.maxsize) // 8 >> 20 << 20)
    while True:
        try:
            threading.stack_size(stack)
            sys.setrecursionlimit(max(1000, stack // _STACK_FOR_A_CALL))
            threading.Thread(target=_run_tasks, args=(connection, requests), daemon=True).start()
            return
        except RuntimeError:
            if stack <= 1 << 20:
                raise
            stack = stack >> 21 << 20


def _run_tasks(connection: Channel, requests: SimpleQueue[bytes]) -> NoReturn:
    try:
        while True:
            connection.send_bytes(_answer(requests.get()))
    except BaseException:
        traceback.print_exc()  # For the parent, which looks there for the cause.
    finally:
        os._exit(1)


def _answer(request: bytes) -> bytes:
    answer: Answer
    try:
        function, task, timeout = pickle.loads(request)
        # An orphan whose task never lets go of the interpreter's lock has only this to end it.
        _set_alarm(int(min(2 * timeout + 5, 10**8)))
        return pickle.dumps(("result", function(task)))
    except UsageError as error:
        answer = "usage", str(error)
    except UnreadableError as error:
        answer = "unreadable", str(error)
    except RecursionError:
        answer = "fault", "the code is nested too deeply"
    except MemoryError:
        answer = "fault", "out of memory"
    except Exception as error:
        answer = "fault", _describe_bug(error)
    finally:
        _set_alarm(0)
    return pickle.dumps(answer)


def _set_alarm(seconds: int) -> None:
    if sys.platform != "win32":
        signal.alarm(seconds)


def _describe_bug(error: Exception) -> str:
    *_, (frame, line) = traceback.walk_tb(error.__traceback__)
    place = f"{os.path.basename(frame.f_code.co_filename)}:{line}"
    return " ".join(f"internal error at {place}: {type(error).__name__}: {error}".split())
