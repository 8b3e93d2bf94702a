"""Times whole processes, and prints tables."""

import os
import subprocess
import sys
import time
from collections.abc import Container, Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

import msgspec

from devcheck.model.findings import Report

DEVCHECK = (sys.executable, "-m", "devcheck")


class Run(NamedTuple):
    seconds: float
    megabytes: int
    """The peak resident memory of the largest process: the command's own, or a worker's."""
    output: bytes = b""
    cpu_seconds: float = 0

    @property
    def report(self) -> Report:
        return msgspec.json.decode(self.output, type=Report)


def run(command: Sequence[str | Path], folder: Path, allowed: Container[int] = (0,)) -> Run:
    """Stops the benchmark if the command fails: the time of a failure means nothing."""
    with TemporaryFile() as output, TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=errors)
        status, megabytes, cpu_seconds = wait(process)
        seconds = time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        if status not in allowed:
            said = (errors.read() or output.read()).decode(errors="replace")
            sys.exit(f"`{' '.join(map(str, command))}` exited with {status}:\n{said[-2000:]}")
        return Run(seconds, megabytes, output.read(), cpu_seconds)


def wait(process: subprocess.Popen[bytes]) -> tuple[int, int, float]:
    """The exit status, the peak memory in megabytes, and the CPU time with that of its workers."""
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode, usage.ru_maxrss >> 10, usage.ru_utime + usage.ru_stime


def devcheck(folder: Path, cache: Path, *words: str, allowed: Container[int] = (0, 1)) -> Run:
    return run([*DEVCHECK, "--format=json", f"--cache-dir={cache}", *words], folder, allowed)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """In Markdown, each row as soon as it is measured."""
    print(f"| {' | '.join(headings)} |\n|{'---|' * len(headings)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
