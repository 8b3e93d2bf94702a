"""A progress bar on standard error, for a long run on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

from devcheck.report.terminal import is_terminal

Update = Callable[[int, int], None]

_DELAY = 1.0
"""Seconds. A shorter run neither flashes a bar nor pays for importing rich."""


@contextmanager
def progress_bar() -> Iterator[Update | None]:
    if not is_terminal(sys.stderr):
        yield None
        return
    start = monotonic()
    draw: Update | None = None

    def update(done: int, total: int) -> None:
        nonlocal draw
        if draw is None and done < total and monotonic() - start >= _DELAY:
            draw = stack.enter_context(_bar())
        if draw:
            draw(done, total)

    with ExitStack() as stack:
        yield update


@contextmanager
def _bar() -> Iterator[Update]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = ("Checking", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # No refresh thread: workers may be forked while the bar shows.
    with Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task("")
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)
