"""All that is known at one point of a program, and how two such states meet."""

from __future__ import annotations

from dataclasses import dataclass

from devcheck.analysis.flow.conditions import Assumed
from devcheck.analysis.flow.memory import Contents, Place, join_contents
from devcheck.analysis.flow.polynomials import constant_of, newest_name, step_of
from devcheck.analysis.flow.values import (
    ANYWHERE,
    LOST,
    UNSET,
    Fill,
    Number,
    Pointer,
    Region,
    Value,
)
from devcheck.model.ir import Sort

_MADE = ("local", "heap", "handle")


@dataclass(slots=True)
class State:
    memory: dict[Region, Contents]
    """A global or unknown region that is not here has its first contents."""
    assumed: Assumed
    first: dict[Region, Contents]
    """Those first contents. Every state of a run shares this table."""
    is_dead: bool = False
    share: float = 1.0
    """Of all paths, where each open branch halves it. It shows that some have left."""

    def copy(self) -> State:
        return State(self.memory.copy(), self.assumed, self.first, self.is_dead, self.share)

    def dead(self) -> State:
        return State({}, self.assumed, self.first, True)

    def __getitem__(self, region: Region) -> Contents:
        if (found := self.memory.get(region) or self.first.get(region)) is None:
            found = Contents(LOST if region is ANYWHERE else Fill(is_open=region.is_open))
            self.first[region] = found
        return found

    def earlier(self, region: Region) -> Contents | None:
        """Null for a region that had not been made yet."""
        return self.memory.get(region) if region.kind in _MADE else self[region]


def merge(a: State, b: State) -> State:
    """It may change `a`, and give either."""
    if a.is_dead or b.is_dead:
        return b if a.is_dead else a
    ours, theirs = a.memory, b.memory
    changed = [region for region, held in theirs.items() if ours.get(region) is not held]
    for region in [*changed, *(ours.keys() - theirs.keys())]:
        x, y = ours.get(region), theirs.get(region)
        if (x is None or y is None) and region.kind not in _MADE:
            x, y = a[region], b[region]
        ours[region] = join_contents(x, y) if x and y and x is not y else x or b[region]
    a.share += b.share
    if a.assumed is not b.assumed:
        a.assumed = {key: value for key, value in a.assumed.items() if b.assumed.get(key) == value}
    return a


def uncovered(head: State, back: State, since: int) -> list[Region]:
    """The regions in which one more round of a loop gives what its head does not stand for.

    An unknown that the head has gained `since` the loop began stands for any value.
    """
    changed = (
        region for region, held in back.memory.items() if head.memory.get(region) is not held
    )
    pairs = ((region, head.earlier(region), back.memory[region]) for region in changed)
    return [region for region, old, new in pairs if old and not _covers(old, new, since)]


def _covers(old: Contents, new: Contents, since: int) -> bool:
    if old.has_numbers and not new.has_numbers and old.base is not LOST and old.base is not UNSET:
        return False
    if old.base is not new.base and not _is_wide(old.base, since):
        return False
    for start, end, fill, _ in (run for run in new.runs if run not in old.runs):
        under = next((run[2] for run in old.runs if run[0] <= start and end <= run[1]), old.base)
        if under is not fill and not _is_wide(under, since):
            return False
    for at, value in (old.cells | new.cells).items():
        sort: Sort = "integer" if isinstance(value, Number) else "pointer"
        if not _stands_for(old.load(Place(at), sort), new.load(Place(at), sort), since):
            return False
    loose = ((Place(at, bounds), value) for at, (value, bounds) in new.loose.items())
    return all(_stands_for(old.load(place, "pointer"), value, since) for place, value in loose)


def _is_wide(fill: Fill, since: int) -> bool:
    return fill is LOST or fill.born >= since


def _stands_for(old: Value, new: Value, since: int) -> bool:
    if old is new or old is None or new is UNSET:
        return True
    if isinstance(old, Number):
        is_wide = newest_name(old.value) >= since and not isinstance(new, Pointer)
        return is_wide or (isinstance(new, Number) and old.value == new.value)
    if not isinstance(old, Pointer):
        return not isinstance(new, Pointer) and new == Number(0)
    is_wide = any(one is ANYWHERE or (not one.space and one.born >= since) for one in old.targets)
    if not isinstance(new, Pointer):
        return old.nullness is not None and (is_wide or new == Number(0))
    if any(one not in old.targets and (one.kind == "local" or not is_wide) for one in new.targets):
        return False
    if new.nullness is not None and old.nullness is None:
        return False
    if old.offset == new.offset or (is_wide and not any(one.space for one in old.targets)):
        return True
    step = step_of(old.offset) if newest_name(old.offset) >= since else 0
    distance = constant_of(old.offset) - constant_of(new.offset)
    return bool(step) and step_of(new.offset) % step == distance % step == 0
