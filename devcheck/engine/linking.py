"""Answers what each unit's analysis asks about its program, until it asks nothing new."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import msgspec
from msgspec.structs import replace

from devcheck.engine import tasks
from devcheck.engine.cache import Cache
from devcheck.engine.offloading import Offloading
from devcheck.engine.pool import Failure, Pool
from devcheck.engine.stored import Stored
from devcheck.engine.summaries import Summaries
from devcheck.model.links import Question, Verdict
from devcheck.model.units import Unit
from devcheck.project.programs import Programs
from devcheck.text.digests import digest

_MOST_ROUNDS = 16


class _Linked(msgspec.Struct, frozen=True):
    verdict: Verdict
    questions: tuple[Question, ...]
    """All that were answered on the way to it."""
    signature: str
    """Of their answers, and of the summaries that those named."""


@dataclass(eq=False)
class _Job:
    unit: Unit
    key: object
    verdict: Verdict | Failure
    answers: dict[Question, tuple[Unit, ...] | None] = field(default_factory=dict)
    remembered: _Linked | None = None
    is_judged: bool = True

    @property
    def open(self) -> list[Question]:
        if isinstance(self.verdict, Failure):
            return []
        asked = self.remembered.questions if self.remembered else self.verdict.questions
        return [question for question in asked if question not in self.answers]

    @property
    def units(self) -> dict[str, Unit]:
        """By path. A unit whose details were asked for has them wherever it is named."""
        found = {u.path: u for units in self.answers.values() for u in units or ()}
        found[self.unit.path] = self.unit
        detailed = {question.unit for question in self.answers if question.kind == "details"}
        return {p: replace(u, with_details=True) if p in detailed else u for p, u in found.items()}


class Linking:
    def __init__(self, programs: Programs, summaries: Summaries, pool: Pool, cache: Cache) -> None:
        self._programs = programs
        self._summaries = summaries
        self.offloading = Offloading(programs, summaries)
        self._pool = pool
        self._cache = cache
        self.sought: set[str] = set()
        """The functions, members and variables that were looked for in other files."""

    def verdicts(
        self, units: Iterable[Unit], *, device_only: bool = False
    ) -> list[Verdict | Failure]:
        jobs = [self._start(unit, device_only) for unit in units]
        for _ in range(_MOST_ROUNDS):
            if not (waiting := [job for job in jobs if job.open or not job.is_judged]):
                break
            self.offloading.load(q for job in waiting for q in job.open if q.kind == "offloading")
            informed = [job for job in waiting if self._answer(job)]
            self._summaries.load(unit for job in waiting for unit in job.units.values())
            due: dict[int, _Job] = {}
            for job in waiting:
                remembered, job.remembered = job.remembered, None
                if remembered and remembered.signature == self._signature(job):
                    job.verdict, job.key = remembered.verdict, None
                elif job in informed or not job.is_judged:
                    due[len(due)] = job
                job.is_judged = True
            work = [(number, self._task(job, device_only)) for number, job in due.items()]
            for (number, _), verdict in self._pool.map(tasks.judge, work):
                due[number].verdict = verdict
        for job in jobs:
            if job.key and job.answers and isinstance(job.verdict, Verdict):
                self._cache.put(
                    job.key, _Linked(job.verdict, tuple(job.answers), self._signature(job)), {}
                )
        return [job.verdict for job in jobs]

    def _start(self, unit: Unit, device_only: bool) -> _Job:
        stored = self._summaries[unit]
        if isinstance(stored, Failure):
            return _Job(unit, None, stored)
        job = _Job(unit, ("linked", stored.digest, device_only), stored.alone)
        if stored.alone.questions:
            job.remembered = self._cache.get(job.key, _Linked)
            if device_only:
                job.verdict, job.is_judged = Verdict(), False
        return job

    def _answer(self, job: _Job) -> bool:
        """Says whether any answer tells more than that nothing is known."""
        is_news = False
        for question in job.open:
            units: tuple[Unit, ...] | None = ()
            if question.kind == "offloading":
                units = self.offloading.answer(question)
            elif question.kind != "details":
                units = self._programs.answer(question)
            job.answers[question] = self._programs.beside(units, job.unit)
            self.sought.update(filter(None, question.name.split("::")))
            is_news |= bool(units) or (
                units is not None and question.kind in ("mentions", "details")
            )
        return is_news

    def _stored(self, job: _Job) -> dict[str, Stored]:
        found = {path: self._summaries[unit] for path, unit in job.units.items()}
        if isinstance(found[job.unit.path], Failure):
            found[job.unit.path] = self._summaries[job.unit]
        return {path: one for path, one in found.items() if isinstance(one, Stored)}

    def _paths(self, job: _Job) -> dict[Question, tuple[str, ...] | None]:
        stored = self._stored(job)
        return {
            question: None
            if units is None or any(u.path not in stored for u in units)
            else tuple(u.path for u in units)
            for question, units in job.answers.items()
        }

    def _signature(self, job: _Job) -> str:
        digests = sorted((path, stored.digest) for path, stored in self._stored(job).items())
        return digest(
            ascii((sorted(self._paths(job).items(), key=lambda pair: pair[0]), digests)).encode()
        )

    def _task(self, job: _Job, device_only: bool) -> tasks.Linked:
        data = {path: stored.data for path, stored in self._stored(job).items()}
        return tasks.Linked(job.unit.path, self._paths(job), data, device_only)
