"""Tells which functions of other units are worth reading for any caller.

Those are the ones that lead to a device, through any number of units, and those that hand out a
pointer from a member. To judge a unit again costs as much as the first time, so others must wait
until the analysis shows a need for them.
"""

from collections.abc import Iterable

from devcheck.engine.stored import Stored
from devcheck.engine.summaries import Summaries
from devcheck.model.links import Question
from devcheck.model.units import Unit
from devcheck.project.programs import Programs

_LONGEST_CHAIN = 4


class Offloading:
    def __init__(self, programs: Programs, summaries: Summaries) -> None:
        self._programs = programs
        self._summaries = summaries
        self._next: dict[Question, tuple[Question, ...] | None] = {}
        """The functions of further units that each calls. Null for one that is worth reading."""

    def load(self, questions: Iterable[Question]) -> None:
        """Reads what `answer` needs, for many questions at once."""
        for _ in range(_LONGEST_CHAIN):
            fresh = {q: self._units(q) for q in questions if q not in self._next}
            self._summaries.load(unit for units in fresh.values() for unit in units)
            for question, units in fresh.items():
                stored = (self._summaries[unit] for unit in units)
                found = [s.exports.get(question.name, ()) for s in stored if isinstance(s, Stored)]
                calls = tuple(call for one in found for call in one or ())
                self._next[question] = None if None in found else calls
            questions = [call for question in fresh for call in self._next[question] or ()]

    def answer(self, question: Question) -> tuple[Unit, ...]:
        level = {question}
        for _ in range(_LONGEST_CHAIN):
            if any(self._next.get(one, ()) is None for one in level):
                return self._units(question)
            level = {call for one in level for call in self._next.get(one) or ()}
        return ()

    def _units(self, question: Question) -> tuple[Unit, ...]:
        programs = self._programs
        units = programs.answer(question) or ()
        return tuple(u for u in units if not u.is_plain or programs.takes_part(u.path))
