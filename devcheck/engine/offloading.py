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
        """Reads what `answer` needs, for many questions at once, and no further than it must."""
        waiting = list(questions)
        while waiting := [q for q in waiting if self._unread(q)]:
            fresh = {q: self.defining(q) for one in waiting for q in self._unread(one) or ()}
            self._summaries.load(unit for units in fresh.values() for unit in units)
            for question, units in fresh.items():
                stored = (self._summaries[unit] for unit in units)
                found = [s.exports.get(question.name, ()) for s in stored if isinstance(s, Stored)]
                calls = tuple(call for one in found for call in one or ())
                self._next[question] = None if None in found else calls

    def answer(self, question: Question) -> tuple[Unit, ...]:
        return self.defining(question) if self._unread(question) is None else ()

    def defining(self, question: Question) -> tuple[Unit, ...]:
        """The units that `answer` gives, if the function proves worth reading."""
        programs = self._programs
        units = programs.answer(question) or ()
        return tuple(u for u in units if not u.is_plain or programs.takes_part(u.path))

    def _unread(self, question: Question) -> list[Question] | None:
        """The nearest callees that are still to be read. Null once one is known to be worth it."""
        level = [question]
        for _ in range(_LONGEST_CHAIN):
            if any(self._next.get(one, ()) is None for one in level):
                return None
            if unread := [one for one in level if one not in self._next]:
                return unread
            level = list(dict.fromkeys(call for one in level for call in self._next[one] or ()))
        return []
