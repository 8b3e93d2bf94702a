"""Finds the pairs of units that a call or a device variable joins, and has the rules compare them.

Pairs are always found from the side that declares. A run on the defining file looks for those
units first, so both files get the same findings alone as in a run on the tree.
"""

from collections.abc import Iterator, Sequence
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

_Link = tuple[tuple[Built, Built], list[str]]
"""A unit, another one that it needs, and for which functions."""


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
        return list(self._compare(users, own))

    def _compare(self, users: list[Unit], own: set[str]) -> Iterator[Diagnostic]:
        """To learn if a call leads to a device takes more units, so that waits for a finding."""
        offloading = self._offloading
        calls = [list(self._calls(user, own)) for user in users]
        asked = [[q for q, crosses in some if crosses or offloading.defining(q)] for some in calls]
        links = [self._links(user, some, own) for user, some in zip(users, asked, strict=True)]
        self._summaries.load(one.unit for some in links for built, _ in some for one in built)
        for user, some, joined in zip(users, calls, links, strict=True):
            if self._check(joined, own):
                offloading.load(q for q, crosses in some if not crosses)
                needed = [q for q, crosses in some if crosses or offloading.answer(q)]
                yield from self._check(self._links(user, needed, own), own)

    def _check(self, links: list[_Link], own: set[str]) -> list[Diagnostic]:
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
                self.sought.add(name.rpartition("::")[2])
                yield question, crosses

    def _links(self, user: Unit, calls: list[Question], own: set[str]) -> list[_Link]:
        programs, found = self._programs, dict[str, tuple[Unit, list[str]]]()
        for question in calls:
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
        return [
            (built, names)
            for owner, names in found.values()
            if own & {user.path, owner.path}
            and (built := self._compilers.as_built(user, self._plan.beside(owner, user)))
        ]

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
