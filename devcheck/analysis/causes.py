"""Finds the `#if`, macro, flag or pragma that makes two units read one declaration differently.

It only explains a difference that was measured, so it may go by the text of directives.
"""

import re
from collections.abc import Iterator, Sequence

from devcheck.analysis.pairs import Line, Pair, Peer
from devcheck.model.findings import Location, Note
from devcheck.model.targets import COMPILER_MACROS

_CONDITIONALS = ("if", "ifdef", "ifndef", "elif")
_NAME = re.compile(r"(?!defined\b)[A-Za-z_]\w*")
_LONGEST_CHAIN = 3


def causes(pair: Pair, places: Sequence[Location]) -> list[Note]:
    """`places` are where the difference shows, the most exact first."""
    return list(_Causes(pair).near(places))


class _Causes:
    def __init__(self, pair: Pair) -> None:
        self._pair = pair
        self._peers = pair.user, pair.owner
        self._active = [set(self._lines_of(peer)) for peer in self._peers]
        self._tests = [
            (line, self._peers[_holds(pair.owner, line)])
            for line in sorted(self._active[0] & self._active[1], key=lambda line: line.location)
            if line.name in _CONDITIONALS and _holds(pair.user, line) != _holds(pair.owner, line)
        ]

    def _lines_of(self, peer: Peer) -> Iterator[Line]:
        for path, skipped in peer.interface.skipped.items():
            for line in self._pair.directives_of(path):
                if not any(first <= line.location.line <= last for first, last in skipped):
                    yield line

    def near(self, places: Sequence[Location]) -> Iterator[Note]:
        if test := next(filter(None, map(self._test_before, places)), None):
            yield from self._explained(*test, _LONGEST_CHAIN)
            return
        packs = sorted(
            (line.location, self._peers[line in self._active[1]].path, line.text)
            for line in self._active[0] ^ self._active[1]
            if line.name == "pragma" and line.text.startswith("pack")
        )
        for location, path, text in packs[:1]:
            peer = next(one for one in self._peers if one.path == path)
            yield Note(f"only {self._pair.label(peer)} sees `#pragma {text}`", location)
        if not packs and len({place.path for place in places}) == 1:
            names = {name for peer in self._peers for name in peer.macros}
            flags = [note for name in sorted(names) for note in self._flags(name)]
            tests = (note for test in self._tests[-1:] for note in self._explained(*test, 1))
            yield from flags[:_LONGEST_CHAIN] or tests

    def _test_before(self, place: Location) -> tuple[Line, Peer] | None:
        near = (one for one in reversed(self._tests) if one[0].location.path == place.path)
        return next((one for one in near if one[0].location.line <= place.line), None)

    def _explained(self, test: Line, taker: Peer, depth: int) -> Iterator[Note]:
        label = self._pair.label
        yield Note(
            f"`#{test.name} {test.text.strip()}` holds only in {label(taker)}", test.location
        )
        for name in dict.fromkeys(_NAME.findall(test.text)):
            yield from self._flags(name)
            if name in COMPILER_MACROS and self._peers[0].is_for_gpu != self._peers[1].is_for_gpu:
                gpu = self._peers[self._peers[1].is_for_gpu]
                yield Note(f"only the compiler of {label(gpu)} defines `{name}`")
                return
            for line in sorted(self._active[0] ^ self._active[1], key=lambda line: line.location):
                if line.name in ("define", "undef") and _NAME.findall(line.text)[:1] == [name]:
                    peer = self._peers[line in self._active[1]]
                    yield Note(f"only {label(peer)} sees `#{line.name} {name}`", line.location)
                    if depth > 1 and (outer := self._test_before(line.location)):
                        yield from self._explained(*outer, depth - 1)
                    break

    def _flags(self, name: str) -> Iterator[Note]:
        given = [peer.macros.get(name) for peer in self._peers]
        if len({one and one[0] for one in given}) > 1:
            for peer, one in zip(self._peers, given, strict=True):
                if one:
                    yield Note(f"only {self._pair.label(peer)} is built with `{one[0]}`", one[1])


def _holds(peer: Peer, test: Line) -> bool:
    skipped = peer.interface.skipped[test.location.path]
    return all(first != test.location.line + 1 for first, _ in skipped)
