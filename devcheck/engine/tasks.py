"""What the workers are asked to do. Only they load libclang, so the parent never pays for it."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple

from devcheck.engine.stored import Stored, restore, store
from devcheck.model.findings import Table
from devcheck.model.launches import Script
from devcheck.model.links import Question, Verdict
from devcheck.model.units import Unit
from devcheck.parse.inputs import Inputs
from devcheck.parse.invocation import Invocation
from devcheck.parse.precompiled import Preludes
from devcheck.rules import all_rules
from devcheck.text.digests import digest


class Task(NamedTuple):
    unit: Unit
    preludes: Preludes
    buffers: Mapping[str, bytes]


class Linked(NamedTuple):
    """A unit, with the summaries of the others that its analysis asked for."""

    path: str
    answers: Mapping[Question, tuple[str, ...] | None]
    summaries: Mapping[str, bytes]
    device_only: bool


def import_analysis() -> None:
    all_rules()
    import_module("devcheck.engine.verdicts")


def precompile(users: Sequence[tuple[Invocation, Task]]) -> None:
    """Makes the prelude that some sides share, unless the host's parse may serve for each."""
    from devcheck.facts import one_parse

    for invocation, task in users:
        if invocation.view == "host" or not one_parse.may_apply(invocation, Inputs(task.buffers)):
            task.preludes.build(invocation)
            return


def summarise(task: Task) -> tuple[Stored, dict[str, str | None]]:
    from devcheck.analysis.exports import exports_of
    from devcheck.engine import summarising

    summary, verdict, inputs = summarising.summarise(*task)
    return store(summary, verdict, exports_of(summary)), inputs


def read_python(task: tuple[str, Mapping[str, bytes]]) -> tuple[Script, dict[str, str | None]]:
    from devcheck.facts.python.script import read_script

    files = Inputs(task[1])
    script = read_script(task[0], files.read)
    return script, {p: data if data is None else digest(data) for p, data in files.seen.items()}


def judge(work: tuple[int, Linked]) -> Verdict:
    from devcheck.engine.verdicts import Judge

    task = work[1]
    load = cache(lambda path: restore(task.summaries[path]))
    return Judge(task.answers, load, device_only=task.device_only).verdict(load(task.path))


def layout_named(question: tuple[Task, str]) -> Table | None:
    from devcheck.engine.layout_queries import named

    return named(*question[0], question[1])


def hover(question: tuple[Task, tuple[str, int, int]]) -> tuple[str | None, Table | None]:
    from devcheck.engine import layout_queries, pointer_queries

    arguments = (*question[0], *question[1])
    return pointer_queries.at(*arguments), layout_queries.at(*arguments)
