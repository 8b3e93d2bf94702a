"""Finds the units of a run that start with the same includes, so that those are parsed once."""

import itertools
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from devcheck.model.errors import UnreadableError
from devcheck.model.units import Unit
from devcheck.parse.builtin import may_be_in_prelude, uses_standard_library
from devcheck.parse.invocation import Invocation
from devcheck.text.file_types import is_source
from devcheck.text.files import read_input
from devcheck.text.leading_includes import Head, LeadingInclude, head_of

# Each worker makes its own preamble, which takes about as long as four uses of it save.
_FEWEST_UNITS_A_WORKER = 6
_DEEPEST = 4
_groups = itertools.count(1)


class SharedIncludes(NamedTuple):
    """A unit's first includes, or those of a header that it includes before any other."""

    headers: tuple[str, ...] = ()
    """Each as an `#include` in any folder would name it. The units of a group have the same."""
    written: tuple[LeadingInclude, ...] = ()
    """The directive behind each of `headers`, in the last of the `opened` files."""
    opened: tuple[str, ...] = ()
    """The unit, and each header on the way to that one."""
    passed: tuple[str, ...] = ()
    """Includes among them that should do nothing, since the prelude has their headers."""
    group: int = 0


def group_units(
    units: Sequence[Unit], buffers: Mapping[str, bytes], jobs: int
) -> list[tuple[Unit, SharedIncludes | None]]:
    """Each unit with what it shares, one group after another."""
    fewest = _FEWEST_UNITS_A_WORKER * jobs
    if len(units) < fewest:
        return [(unit, None) for unit in units]
    finder = _Finder(buffers)
    offers = [finder.offers(unit) for unit in units]
    counts = Counter(key for offered in offers for key in offered)
    groups: dict[object, list[tuple[Unit, SharedIncludes | None]]] = {}
    for unit, offered in zip(units, offers, strict=True):
        longest = next((key for key in reversed(offered) if counts[key] >= fewest), None)
        groups.setdefault(longest, []).append((unit, offered.get(longest)))
    return [
        (unit, shared._replace(group=group) if shared and len(members) >= fewest else None)
        for members, group in zip(groups.values(), _groups, strict=False)
        for unit, shared in members
    ]


def lasting_includes(unit: Unit, buffers: Mapping[str, bytes], epoch: int) -> SharedIncludes | None:
    """For a unit that is parsed after each edit, and so shares its includes with itself."""
    if not (offers := _Finder(buffers).offers(unit)):
        return None
    shared = list(offers.values())[-1]
    return shared._replace(group=hash((unit.path, shared.headers, epoch)))


class _Finder:
    def __init__(self, buffers: Mapping[str, bytes]) -> None:
        self._buffers = buffers
        self._head = cache(self._read_head)

    def offers(self, unit: Unit) -> dict[object, SharedIncludes]:
        """What a unit could share, from the least to the most, by what another must match."""
        # With Microsoft's extensions, Clang looks for a header beside each of its includers.
        on_windows = any("windows" in target.host.triple for target in unit.targets)
        if unit.system_headers or on_windows or unit.context or not is_source(unit.path):
            return {}
        invocation = Invocation(unit, unit.targets[0], "host")
        # C has no `extern "C++"`, which a preamble needs. A SYCL kernel has no mark to list it by.
        if invocation.is_c or unit.language == "sycl":
            return {}
        kind = (
            repr((unit.language, unit.targets, unit.flags, unit.is_plain)),
            uses_standard_library(invocation),
        )
        found = self._within(unit, unit.path, SharedIncludes())
        return {(kind, shared.headers): shared for shared in found}

    def _within(self, unit: Unit, path: str, before: SharedIncludes) -> Iterator[SharedIncludes]:
        if '"' in path or not path.isprintable():
            return
        shared = before._replace(opened=(*before.opened, path))
        for include in self._head(path).includes:
            name = include.name
            spelled = os.path.join(os.path.dirname(path), name)
            beside = os.path.normpath(spelled)
            if include.quoted and (beside in unit.inferred or beside in unit.generated):
                return
            if include.quoted and (beside in self._buffers or os.path.exists(spelled)):
                # A `..` after a symbolic link leads elsewhere.
                if os.path.realpath(spelled) != os.path.realpath(beside):
                    return
                header = f'"{beside}"'
                if header in shared.headers and self._head(beside).is_once:
                    continue
                if not shared.headers and len(shared.opened) < _DEEPEST:
                    yield from self._within(unit, beside, shared)
            elif may_be_in_prelude(name) and name not in unit.inferred:
                shared = shared._replace(passed=(*shared.passed, _spelled(include)))
                continue
            elif name.startswith("."):
                return
            else:
                header = _spelled(include)
            shared = shared._replace(
                headers=(*shared.headers, header), written=(*shared.written, include)
            )
            yield shared

    def _read_head(self, path: str) -> Head:
        try:
            return head_of(read_input(path, self._buffers))
        except UnreadableError:
            return Head([], is_once=False)


def _spelled(include: LeadingInclude) -> str:
    return f'"{include.name}"' if include.quoted else f"<{include.name}>"
