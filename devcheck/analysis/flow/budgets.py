"""How much of its callees a run may follow, counted in nodes of the IR.

A unit's first runs get a large allowance each, and every later one a small one. So the time for a
unit is a constant plus a multiple of its code.
"""

from collections import Counter
from typing import Literal

from devcheck.model import ir

Account = Literal["own", "offloading", "other", "device", "sizes"]
"""What nodes are spent on: the function that is run, callees that lead to a device, other callees,
device code that may reach the host's memory, and kernels that are held against their sizes."""

DEEPEST_CALL = 24
_LARGE: dict[Account, int] = {
    "own": 50_000,
    "offloading": 80_000,
    "other": 8_000,
    "device": 40_000,
    "sizes": 6_000,
}
_SMALL: dict[Account, int] = {
    "own": 1_500,
    "offloading": 4_000,
    "other": 300,
    "device": 4_000,
    "sizes": 300,
}
_TO_DEVICE = ("offloading", "device", "sizes")
_LARGE_RUNS = 2
"""How many large allowances a unit has."""
_LOOP_OVERDRAFT = 2
"""A function that has begun may spend this many times the limit before its loops are given up."""


class Budget:
    """Of one run."""

    def __init__(self, limits: dict[Account, int], shared: Counter[Account]) -> None:
        self._limits = limits
        self._spent: Counter[Account] = Counter()
        self._shared = shared

    def spend(self, account: Account, nodes: int) -> None:
        self._spent[account] += nodes
        self._shared[account] += nodes

    def allows_call(self, account: Account) -> bool:
        return self._spent[account] <= self._limits[account]

    def allows_loop(self, account: Account) -> bool:
        return self._spent[account] <= self._limits[account] * _LOOP_OVERDRAFT


class Budgets:
    """Of all the runs for one unit."""

    def __init__(self) -> None:
        self._spent: Counter[Account] = Counter()

    def for_run(self, function: ir.Function) -> Budget:
        is_leading = function.offloads or function.name == "main"
        limits = {
            account: large
            if self._spent[account] < large * _LARGE_RUNS and (is_leading or account in _TO_DEVICE)
            else _SMALL[account]
            for account, large in _LARGE.items()
        }
        return Budget(limits, self._spent)


def small() -> Budget:
    """For a run that asks what one function does, and needs only the wrappers that it calls."""
    return Budget(_SMALL, Counter())
