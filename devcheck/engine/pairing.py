"""Finds the pairs of units that a call or a device variable joins, and has the rules compare them.

Pairs are always found from the side that declares. A run on the defining file looks for those
units first, so both files get the same findings alone as in a run on the tree.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from devcheck.analysis.pairs import Line, Pair, Peer
from devcheck.engine.offloading import Offloading
from devcheck.engine.stored import Stored, decoded
from devcheck.engine.summaries import Key, Summaries, key_of
from devcheck.model.findings import Diagnostic, Location
from devcheck.model.interfaces import Interface
from devcheck.model.links import Question
from devcheck.model.units import Unit
from devcheck.project.compilers import Built, Compilers
from devcheck.project.plan import Plan
from devcheck.project.programs import Programs
from devcheck.rules import all_rules
from devcheck.text.file_types import is_source
from devcheck.text.outline import definitions

_Link = tuple[Unit, list[str]]
"""A unit that another one needs, and for which functions."""


class Pairing:
    def __init__(
        self, plan: Plan, programs: Programs, summaries: Summaries, offloading: Offloading
    ) -> None:
        self._plan, self._programs = plan, programs
        self._summaries, self._offloading = summaries, offloading
        self._compilers = Compilers(plan)
        self._peers: dict[Key, Peer | None] = {}
        self._directives_of = cache(self._directives)
        self.sought: set[str] = set()
        """The names that were looked for in other files."""

    def findings(self, units: Sequence[Unit]) -> list[Diagnostic]:
        own = {*self._plan.files, *(unit.path for unit in units)}
        outside = [user for user in self._users(units) if user.path not in own]
        self._summaries.load(outside)
        users = list({key_of(unit): unit for unit in (*units, *outside)}.values())
        calls = [list(self._calls(user, own)) for user in users]
        self._offloading.load(q for some in calls for q, crosses in some if not crosses)
        links = [
            (built, names)
            for user, some in zip(users, calls, strict=True)
            for owner, names in self._links(user, some)
            if own & {user.path, owner.path} and (built := self._compilers.as_built(user, owner))
        ]
        self._summaries.load(one.unit for built, _ in links for one in built)
        checks = [rule.pair for rule in all_rules().values() if rule.pair] if links else []
        found: list[Diagnostic] = []
        for built, names in links:
            user, owner = map(self._peer, built)
            if user and owner:
                shown = [peer for peer in (user, owner) if peer.path in own]
                pair = Pair(user, owner, names, self._directives_of, shown)
                found += (finding for check in checks for finding in check(pair))
        return found

    def _users(self, units: Sequence[Unit]) -> Iterator[Unit]:
        """The units that may need what the files of the run define."""
        plan, names = self._plan, {}
        for path in filter(is_source, (*plan.files, *(unit.path for unit in units))):
            if not plan.has_whole_project(path):
                names[path] = {one.word for one in definitions(plan.scan(path)) if one.is_exported}
        for unit in units:
            if unit.path in names and isinstance(stored := self._summaries[unit], Stored):
                names[unit.path].update(stored.needs.gives)
        checked = {unit.path for unit in units}
        for path, defined in names.items():
            self.sought |= defined - {"main"}
            found = self._programs.naming(path, defined - {"main"})
            # What a plain file defines matters only to code that sends its types to a device.
            yield from (unit for unit in found if path in checked or not unit.is_plain)

    def _calls(self, user: Unit, own: set[str]) -> Iterator[tuple[Question, bool]]:
        """Of a unit outside the run, only those that may lead into it."""
        stored = self._summaries[user]
        for name, header, crosses in stored.needs.calls if isinstance(stored, Stored) else ():
            question = Question("offloading", user.path, name, header)
            if user.path in own or any(
                u.path in own for u in self._programs.answer(question) or ()
            ):
                yield question, crosses

    def _links(self, user: Unit, calls: list[tuple[Question, bool]]) -> Iterable[_Link]:
        programs, found = self._programs, dict[str, _Link]()
        for question, crosses in calls:
            self.sought.add(question.name.rpartition("::")[2])
            if crosses or self._offloading.answer(question):
                # Of two back ends, neither is known to be the one.
                owners = programs.chosen(programs.answer(question) or (), user)
                for owner in owners if len(owners) == 1 else ():
                    found.setdefault(owner.path, (owner, []))[1].append(question.name)
        stored = self._summaries[user]
        for name in stored.needs.variables if isinstance(stored, Stored) else ():
            self.sought.add(name)
            naming = [unit for unit in programs.naming(user.path, [name]) if not unit.is_plain]
            self._summaries.load(naming)
            giving = {unit.path: unit for unit in naming if self._gives(unit, name)}
            if len(owners := programs.chosen(giving.values(), user)) == 1:
                found.setdefault(owners[0].path, (owners[0], []))
        return [(self._plan.beside(owner, user), names) for owner, names in found.values()]

    def _gives(self, unit: Unit, name: str) -> bool:
        return isinstance(stored := self._summaries[unit], Stored) and name in stored.needs.gives

    def _peer(self, built: Built) -> Peer | None:
        if (key := key_of(built.unit)) not in self._peers:
            self._peers[key] = None
            if isinstance(stored := self._summaries[built.unit], Stored):
                interface = decoded(stored.interface, Interface)
                self._peers[key] = Peer(built.unit.path, interface, built.macros, built.is_for_gpu)
        return self._peers[key]

    def _directives(self, path: str) -> list[Line]:
        return [
            Line(one.name, one.text.strip(), Location(path, one.line, 1, one.line, 2))
            for one in self._plan.scan(path).directives
        ]
