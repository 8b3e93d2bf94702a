"""Runs a function over abstract values, into its callees and on to the device.

Both arms of an open branch are run and their states joined. A loop is run until its head stands
for every round, and only that last run's events count. A callee's body is run in the caller's
context for as long as a budget lasts; after that a call is one that may do anything.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from devcheck.analysis.flow import launches
from devcheck.analysis.flow.budgets import Budget
from devcheck.analysis.flow.calls import size_of
from devcheck.analysis.flow.core import Side
from devcheck.analysis.flow.events import Event, Offload, Trace
from devcheck.analysis.flow.indices import Point
from devcheck.analysis.flow.invocations import REGIONS_PER_NODE, OriginsOf
from devcheck.analysis.flow.loops import Loops
from devcheck.analysis.flow.memory import Contents
from devcheck.analysis.flow.state import State, merge
from devcheck.analysis.flow.transfers import note_mapping
from devcheck.analysis.flow.values import (
    ANYWHERE,
    Fill,
    Frame,
    Number,
    Pointer,
    Region,
    Value,
    fresh,
    join,
)
from devcheck.analysis.link import LinkedModule
from devcheck.model import ir


def solve(module: LinkedModule, index: int, budget: Budget, origins_of: OriginsOf | None) -> Trace:
    """With no `origins_of`, only the stores are wanted, and no device code is run."""
    return Solver(Frame(module, module.ir.functions[index], None, None), budget, origins_of).run()


class Solver(Loops):
    _mapping: Event | None = None
    _jumped = 0

    def run(self) -> Trace:
        function = self.frame.function
        for index, variable in enumerate(function.variables[: len(function.writes)]):
            region = self.local(index)
            region.is_open = True
            self.state.memory[region] = Contents(Fill(is_open=True))
            if variable.sort == "pointer":
                self.store(Pointer((region,)), fresh("pointer", is_open=True), "pointer")
        assert function.body is not None
        self.evaluate(function.body)
        if function.result is not None and not self.state.is_dead:
            # Whoever gets a member's address may store anything there.
            result = self.load(Pointer((self.local(function.result),)), "pointer")
            if isinstance(result, Pointer) and result.members:
                self.overwrite(result)
        named = list(self.named)
        return Trace(self.events, named, self.entered, self.arithmetic, self.indices, self.globals)

    def evaluate(self, node: ir.Node) -> Value:
        self.cost += 1
        return _HANDLERS[type(node)](self, node)

    def on_block(self, node: ir.Block) -> Value:
        value: Value = None
        for step in node.steps:
            if not self.state.is_dead or type(step) is ir.Label:
                value = self.evaluate(step)
        return value

    def on_goto(self, node: ir.Goto) -> Value:
        if node.label is not None:
            self._jumped += 1
            waiting = self.jumps.get(node.label)
            self.jumps[node.label] = merge(waiting, self.state) if waiting else self.state
        self.state = self.state.dead()
        return None

    def on_label(self, node: ir.Label) -> Value:
        if waiting := self.jumps.pop(node.label, None):
            self.state = merge(self.state, waiting)
        if node.is_reentered:
            self.state.is_dead, self.state.share = False, 0
            self.forget_all()
        return None

    def _split(self, condition: ir.Node) -> tuple[State, State]:
        """The states in which a condition holds, and in which it does not."""
        if type(condition) is ir.Logical:
            holds, fails = self._split(condition.left)
            self.state = holds if condition.is_and else fails
            if self.state.is_dead:
                return holds, fails
            yes, no = self._split(condition.right)
            return (yes, merge(fails, no)) if condition.is_and else (merge(holds, yes), no)
        truth, state = self.truth(self.evaluate(condition)), self.state
        if isinstance(truth, int):
            return (state, state.dead()) if truth else (state.dead(), state)
        state.share /= 2
        other = state.copy()
        self.cost += len(state.memory) // REGIONS_PER_NODE
        state.assumed = self.arithmetic.assume(truth, True, other.assumed)
        other.assumed = self.arithmetic.assume(truth, False, other.assumed)
        return state, other

    def on_if(self, node: ir.If) -> Value:
        before, jumped = self.state.assumed, self._jumped
        holds, fails = self._split(node.condition)
        if holds.is_dead or fails.is_dead:
            self.state, arm, left = (
                (fails, node.otherwise, node.then)
                if holds.is_dead
                else (holds, node.then, node.otherwise)
            )
            self.has_pruned |= type(left) is not ir.Goto and left != ir.Block(())
            return None if self.state.is_dead else self.evaluate(arm)
        self.state = holds
        first, holds = self.evaluate(node.then), self.state
        self.state = fails
        second = self.evaluate(node.otherwise)
        value = second if holds.is_dead else first if self.state.is_dead else join(first, second)
        is_assertion = holds.is_dead != self.state.is_dead and jumped == self._jumped
        self.state = merge(holds, self.state)
        if is_assertion and (undecided := self.arithmetic.undecided):
            # The other arm ends the program, so this is the one that a working program takes.
            known = self.state.assumed.items()
            self.state.assumed = {k: v for k, v in known if k in before or k not in undecided}
        return value

    def on_logical(self, node: ir.Logical) -> Value:
        holds, fails = self._split(node)
        is_open = not holds.is_dead and not fails.is_dead
        value = self.arithmetic.new_truth() if is_open else int(fails.is_dead)
        self.state = merge(holds, fails)
        return Number(value)

    def on_later(self, node: ir.Later) -> Value:
        state, self.state = self.state, self.state.copy()
        outer, self.is_later = self.is_later, True
        self.evaluate(node.body)
        self.state, self.is_later = state, outer
        return None

    def on_directive(self, node: ir.Directive) -> Value:
        outer: tuple[Side, Any, Point | None] = self.side, self.within, self.start
        self.side = "either"
        shallow: list[Region] = []
        for item in node.items:
            address = self.evaluate(item.address)
            shallow += launches.map_item(self, address, item.clause)
            if isinstance(address, Pointer):
                length = self.evaluate(item.section.length.value) if item.section else None
                note_mapping(self, item, address, length, node.at)
        pointers = [(name, self.evaluate(value)) for name, value in node.pointers]
        for pointer in (value for _, value in pointers if isinstance(value, Pointer)):
            for region in pointer.targets:
                region.ask_about()
        self.side = outer[0]
        if node.side == "host":
            self._moved_by(shallow)
            self._mapping = Event(self.frame, node.at) if shallow else self._mapping
            return None
        if node.side == "device" and outer[0] != "device":
            self.within = Offload(self.frame, node.at, pointers, shallow, self._mapping)
            self.side, self.start = "device", self.here()
            self.record(self.within)
        else:
            self.side, self.start = "either", None
        before, share = self.state.copy(), self.state.share
        self.evaluate(node.body)
        # The region works on copies, of which only some come back.
        self.state = merge(before, self.state)
        self.state.share = share
        self.side, self.within, self.start = outer
        return None

    def _moved_by(self, regions: list[Region]) -> None:
        for region in regions:
            if region is not ANYWHERE:
                launches.release_to_device(self, region)

    def on_launch(self, node: ir.Launch) -> Value:
        kernel = self.evaluate(node.kernel)
        sizes, arguments = self.given(node.sizes), self.given(node.arguments)
        if not self.state.is_dead:
            shared = size_of(self, sizes[2].value, node.sizes[2]) if len(sizes) > 2 else None
            launches.launch(self, kernel, sizes, arguments, node.at, shared=shared)
        return None


_HANDLERS: dict[type, Callable[[Solver, Any], Value]] = {
    ir.Const: Solver.on_const,
    ir.Real: Solver.on_real,
    ir.Cast: Solver.on_cast,
    ir.Named: Solver.on_named,
    ir.Unknown: Solver.on_unknown,
    ir.Local: Solver.on_local,
    ir.Global: Solver.on_global,
    ir.FunctionAddress: Solver.on_function,
    ir.Member: Solver.on_member,
    ir.Offset: Solver.on_offset,
    ir.Typed: Solver.on_typed,
    ir.Load: Solver.on_load,
    ir.Store: Solver.on_store,
    ir.Update: Solver.on_update,
    ir.Binary: Solver.on_binary,
    ir.Logical: Solver.on_logical,
    ir.Call: Solver.on_call,
    ir.Launch: Solver.on_launch,
    ir.Declare: Solver.on_declare,
    ir.Block: Solver.on_block,
    ir.If: Solver.on_if,
    ir.Loop: Solver.on_loop,
    ir.Later: Solver.on_later,
    ir.Goto: Solver.on_goto,
    ir.Label: Solver.on_label,
    ir.Directive: Solver.on_directive,
}
