"""Runs a loop until its head stands for every round, and learns how its counters move."""

from __future__ import annotations

from abc import ABC

from devcheck.analysis.flow.events import Named
from devcheck.analysis.flow.indices import Counter, Point, conditions_between
from devcheck.analysis.flow.invocations import REGIONS_PER_NODE, Invocations
from devcheck.analysis.flow.memory import EMPTY, OPAQUE, Contents
from devcheck.analysis.flow.polynomials import Integer, newest_name
from devcheck.analysis.flow.state import State, merge, uncovered
from devcheck.analysis.flow.values import (
    Number,
    Pointer,
    Region,
    Value,
    fresh,
)
from devcheck.model import ir

_MOST_ROUNDS = 6


class Loops(Invocations, ABC):
    def on_loop(self, node: ir.Loop) -> Value:
        if self._is_never_entered(node):
            self.has_pruned = True
            return None
        # Each round may take another of the function's variable arguments.
        for _ in range(len(self.frame.rest) + 1 if self.frame.rest else 0):
            self.evaluate(node.body)
            if self.state.is_dead:
                return None
        entry, head, jumps, seen = self.here(), self.state, self.jumps, len(self.events)
        since, starts = entry.name, self._widen_counters(node)
        self.loops += 1
        for rounds in range(_MOST_ROUNDS, -1, -1):
            self.settle()
            if not self.budget.allows_loop(self.account):
                self.state, rounds = head, 0
                self.forget_all()
            # A later round may have no budget for the calls that give a kernel its arguments.
            self.events[seen:] = (one for one in self.events[seen:] if isinstance(one, Named))
            seen = len(self.events)
            self.state, self.jumps = head.copy(), {}
            self.evaluate(node.body)
            back = self.state
            if back.is_dead or not rounds:
                break
            for region, contents in list(back.memory.items()):
                if region.kind == "local" and region not in head.memory:
                    del back.memory[region]
                elif contents.loose:
                    back.memory[region] = contents.generalised(since)
            changed = uncovered(head, back, since)
            if not changed and all(
                r in head.memory or not any(c.pointers()) for r, c in back.memory.items()
            ):
                break
            head = merge(head, back)
            head.share = entry.share
            head.memory |= dict.fromkeys(changed if rounds == 1 else (), OPAQUE)
        self.loops -= 1
        if not back.is_dead and rounds:
            self._learn_counters(starts, entry, head, back)
        if len(self.jumps) == 1 and not back.is_dead:
            next(iter(self.jumps.values())).share += back.share
        for label, state in self.jumps.items():
            # What ended the loop says nothing about the code after it.
            state.assumed = head.assumed
            jumps[label] = merge(jumps[label], state) if label in jumps else state
        self.state, self.jumps = head.dead(), jumps
        return None

    def _widen_counters(self, node: ir.Loop) -> dict[Region, Integer]:
        """Lets the loop's variables be anything, and gives the values that they start from."""
        starts: dict[Region, Integer] = {}
        for index in node.counters:
            if (region := self.frame.locals.get(index)) in self.state.memory and region:
                held, moved = self.state[region].cells.get(0), fresh("integer")
                if isinstance(held, Pointer):
                    moved = self.operate("+", held, moved)
                elif (
                    isinstance(held, Number)
                    and (self.frame.function.variables[index].size or 0) >= 4
                ):
                    starts[region] = held.value
                self.state.memory[region] = Contents(EMPTY.base, {0: moved})
        return starts

    def _learn_counters(
        self, starts: dict[Region, Integer], entry: Point, head: State, back: State
    ) -> None:
        end = Point(0, back.assumed, back.share)
        tests, is_whole = conditions_between(self.arithmetic, entry, end)
        for region, start in starts.items() if is_whole and len(tests) == 1 else ():
            old, new = head[region].cells.get(0), back[region].cells.get(0)
            if isinstance(old, Number) and isinstance(new, Number):
                name, step = newest_name(old.value), new.value - old.value
                if step != 0 and newest_name(step) < entry.name <= name:
                    self.indices.counters[name] = Counter(
                        start, step, next(iter(tests.items())), entry
                    )

    def _is_never_entered(self, node: ir.Loop) -> bool:
        """Its first test compares plain variables, and fails."""
        first = node.body.steps[0] if type(node.body) is ir.Block else node.body
        if type(first) is not ir.If or type(first.otherwise) is not ir.Goto:
            return False
        if type(test := first.condition) is not ir.Binary or first.then != ir.Block(()):
            return False
        is_plain = (
            type(one) is ir.Const or (type(one) is ir.Load and type(one.address) is ir.Local)
            for one in (test.left, test.right)
        )
        return all(is_plain) and self.truth(self.evaluate(test)) == 0

    def forget_all(self) -> None:
        """Of all that the running function can reach, which leaves out its callers' variables."""
        # What has never been read is as good as forgotten.
        read = (region for region, held in self.state.first.items() if held.base.read)
        shared = (region for region in self.state.memory if region.kind in ("global", "unknown"))
        roots = [Pointer((one,)) for one in (*self.frame.locals.values(), *read, *shared)]
        self.cost += len(roots) // REGIONS_PER_NODE
        for region in dict.fromkeys(r for p in self.reachable(roots) for r in p.targets):
            self.forget(region)
        self.call_unseen(())
