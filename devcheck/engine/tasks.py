"""What the workers are asked to do. Only they load libclang, so the parent never pays for it."""

from collections.abc import Mapping
from typing import NamedTuple

from devcheck.model.findings import Table
from devcheck.model.units import Analysis, Unit
from devcheck.parse.invocation import Invocation
from devcheck.parse.precompiled import Preludes


class Task(NamedTuple):
    unit: Unit
    preludes: Preludes
    buffers: Mapping[str, bytes]


def precompile(task: tuple[Invocation, Preludes]) -> None:
    invocation, preludes = task
    preludes.build(invocation)


def check(task: Task) -> tuple[Analysis, dict[str, str | None]]:
    from devcheck.engine.analysis import analyse

    return analyse(*task)


def layout_named(question: tuple[Task, str]) -> Table | None:
    from devcheck.engine.layout_queries import named

    return named(*question[0], question[1])


def layout_at(question: tuple[Task, tuple[str, int, int]]) -> Table | None:
    from devcheck.engine.layout_queries import at

    return at(*question[0], *question[1])
