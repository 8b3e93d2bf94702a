"""Changes to cells. Each arm of a branch runs in place and is undone; then they are joined."""

from collections.abc import Callable, Hashable, Iterable
from functools import reduce
from typing import TypeVar

from devcheck.facts.python.joins import Guards, join
from devcheck.facts.python.values import (
    OPEN,
    UNKNOWN,
    Cell,
    Dict,
    Instance,
    Items,
    Kernel,
    List,
    Maybe,
    Method,
    Value,
    serials,
)

Changes = dict[tuple[Cell, Hashable], Value]
_T = TypeVar("_T")


class Store:
    def __init__(self) -> None:
        self.guards: Guards = ()
        """The undecided conditions under which the current code runs."""
        self._undo: dict[tuple[Cell, Hashable], Value | None] = {}
        self._branched_at = -1

    def write(self, cell: Cell, key: Hashable, value: Value) -> None:
        # A cell that was made inside the arm does not exist on any other path.
        if cell.serial < self._branched_at:
            self._undo.setdefault((cell, key), cell.slots.get(key))
        cell.slots[key] = value

    def branch(self, run: Callable[[], _T]) -> tuple[_T, Changes]:
        """Runs something, and takes back what it changed."""
        outer = self._undo, self._branched_at, self.guards
        self._undo, self._branched_at = {}, next(serials)
        try:
            return run(), {(cell, key): cell.slots[key] for cell, key in self._undo}
        finally:
            for (cell, key), old in self._undo.items():
                if old is None:
                    del cell.slots[key]
                else:
                    cell.slots[key] = old
            self._undo, self._branched_at, self.guards = outer

    def merge(self, arms: list[Changes]) -> bool:
        """One of the arms was taken. Returns whether a slot that had a value now has another.

        A slot that only some arms define takes their value: on the others, reading it would fail.
        """
        has_changed = False
        for cell, key in dict.fromkeys(slot for arm in arms for slot in arm):
            old = cell.slots.get(key)
            values = (arm.get((cell, key), old) for arm in arms)
            new = self.join(value for value in values if value is not None)
            has_changed |= old is not None and old != new
            self.write(cell, key, new)
        return has_changed

    def perhaps(self, run: Callable[[], object]) -> bool:
        """Runs something that may not happen. Returns what `merge` does."""
        return self.merge([{}, self.branch(run)[1]])

    def join(self, values: Iterable[Value]) -> Value:
        found = list(values)
        return reduce(lambda a, b: join(a, b, self.guards), found) if found else UNKNOWN

    def escape(self, values: Iterable[Value]) -> None:
        """Code out of sight has these, and may change the containers and kernels among them."""
        pending, seen = list(values), set[Cell]()
        while pending:
            match value := pending.pop():
                case Items():
                    pending += (item.value for item in value.items)
                case Maybe():
                    pending.append(value.value)
                case Method():
                    pending.append(value.receiver)
                case List() | Dict() | Instance() | Kernel() if value not in seen:
                    seen.add(value)
                    pending += value.slots.values()
                    if isinstance(value, List):
                        self.write(value, "items", UNKNOWN)
                    elif not isinstance(value, Instance):
                        self.write(value, OPEN, UNKNOWN)
