"""Calls: which functions one may reach, and the run of a callee's body in its caller's context."""

from abc import ABC
from collections.abc import Callable, Sequence
from functools import reduce

from devcheck.analysis.flow.budgets import DEEPEST_CALL, Account, Budget
from devcheck.analysis.flow.calls import Call
from devcheck.analysis.flow.core import HOST_ONLY, pointers_in
from devcheck.analysis.flow.events import Given
from devcheck.analysis.flow.expressions import Expressions
from devcheck.analysis.flow.libraries import call_library
from devcheck.analysis.flow.memory import EMPTY
from devcheck.analysis.flow.polynomials import unknown
from devcheck.analysis.flow.state import State, merge
from devcheck.analysis.flow.values import (
    ANYWHERE,
    RESULTS,
    Frame,
    Number,
    Pointer,
    Record,
    Region,
    Value,
    fresh,
    join,
)
from devcheck.analysis.link import LinkedModule
from devcheck.model import apis, ir

OriginsOf = Callable[[Region], list[Region]]
"""For memory that was read from a member: all that the program stores there, if all is known."""
Callee = tuple[LinkedModule, int]

REGIONS_PER_NODE = 8
"""To copy and join this many costs as much as to run one node."""


class Invocations(Expressions, ABC):
    device_account: Account = "device"

    def __init__(self, frame: Frame, budget: Budget, origins_of: OriginsOf | None) -> None:
        super().__init__(frame)
        self.root = frame
        self.budget = budget
        self.account: Account = "own"
        self.jumps: dict[int, State] = {}
        """The states that wait at later labels of the running function."""
        self.has_pruned = False
        """A branch of the running function was left out, as this context rules it out."""
        self.entered: set[int] = set()
        self._origins_of = origins_of
        self._contexts: dict[tuple[int, int, int], int] = {}

    def may_be_host_only(self, region: Region) -> bool:
        if region.is_exposed or self._origins_of is None:
            return False
        if region.source:
            found = self._origins_of(region)
            return bool(found) and all(one.space in HOST_ONLY for one in found)
        return region.space in HOST_ONLY

    def origins_of(self, value: Value) -> list[Region]:
        found: list[Region] = []
        for region in value.targets if isinstance(value, Pointer) else ():
            stored = self._origins_of(region) if region.source and self._origins_of else [region]
            if not stored:
                return []
            found += stored
        return found

    def settle(self) -> None:
        self.budget.spend(self.account, self.cost)
        self.cost = 0

    def given(self, arguments: Sequence[ir.Argument]) -> list[Given]:
        return [Given(self.evaluate(argument.value), argument.at) for argument in arguments]

    def on_call(self, node: ir.Call) -> Value:
        callees: list[Callee] = []
        if type(node.callee) is ir.FunctionAddress:
            callees = [(self.frame.module, node.callee.index)]
        elif isinstance(pointer := self.evaluate(node.callee), Pointer):
            if self.side == "device":
                self.use("call", pointer, "device", node.at)
            callees = self._pointed_at(pointer)
        given = self.given(node.arguments)
        if self.state.is_dead:
            return None
        if len(callees) == 1:
            return self._call_one(*callees[0], node, given)
        if callees:
            return self._call_any(callees, node, given)
        self.call_unseen(one.value for one in given)
        return fresh(node.sort)

    def _pointed_at(self, pointer: Pointer) -> list[Callee]:
        """The functions that a call through a pointer may reach, if all of them are known."""
        found: dict[Callee, None] = {}
        for target in pointer.targets:
            is_stored = target.source and self.side == "host"
            stored = self._origins_of(target) if is_stored and self._origins_of else []
            for region in stored or [target]:
                is_out_of_reach = self.side == "device" and region.space == "code"
                if not region.module or region.function is None or is_out_of_reach:
                    return []
                found[region.module, region.function] = None
        return list(found)

    def _call_any(self, callees: list[Callee], node: ir.Call, given: list[Given]) -> Value:
        """Whatever chose the callee may have chosen the memory to suit it."""
        before, after, values = self.state, self.state.dead(), []
        chosen = self.arithmetic.assume(self.arithmetic.new_undecided(), True, before.assumed)
        for module, index in callees:
            self.state = before.copy()
            self.state.assumed = chosen
            self.cost += len(before.memory) // REGIONS_PER_NODE
            values.append(self._call_one(module, index, node, given))
            after = merge(after, self.state)
        self.state, after.assumed, after.share = after, before.assumed, before.share
        return reduce(join, values)

    def _call_one(
        self, module: LinkedModule, index: int, node: ir.Call, given: list[Given]
    ) -> Value:
        self.site = node
        function = module.ir.functions[index]
        if function.is_library and (function.body is None or function.name in apis.APIS):
            value = call_library(Call(self, index, function, node, given))
        elif function.body is None and function.symbol:
            value = self.call_elsewhere(module, index, node, given)
        else:
            value = self._call((module, index), function, node, given)[1]
        if value is None and node.sort == "integer":
            numbers = (one.value for one in given if isinstance(one.value, Number))
            return Number(unknown(), frozenset().union(*(n.marks - RESULTS for n in numbers)))
        return fresh(node.sort) if value is None else value

    def _call(
        self, callee: Callee | None, declared: ir.Function, node: ir.Call, given: list[Given]
    ) -> tuple[bool, Value]:
        was_run, value = self.invoke(*callee, given, node.at) if callee else (False, None)
        if not was_run and declared.is_library:
            self.escape((one.value for one in given), declared.writes)
        elif not was_run:
            self.call_unseen((one.value for one in given), declared.writes)
            is_given = (
                isinstance(one.value, Number) and isinstance(one.value.value, int) for one in given
            )
            if given and node.sort == "integer" and all(is_given):
                value = Number(self.arithmetic.new_settled())
        return was_run, value

    def call_elsewhere(
        self, module: LinkedModule, index: int, node: ir.Call, given: list[Given]
    ) -> Value:
        """Another unit's function is read if it gets a device's memory, or leads to a device.

        Any other is read only once memory that it had, or gave, turns out to reach one.
        """
        function = module.ir.functions[index]
        own = [pointer for one in given for pointer in pointers_in(one.value)]
        regions = [r for p in self.reachable(own) for r in p.targets if r.kind != "literal"]
        if not regions and node.sort not in ("pointer", "record"):
            return self._call(None, function, node, given)[1]
        is_needed = self.side == "device" or any(map(self._is_devices, regions))
        callee = module.definition(index, if_offloading=not is_needed)
        was_run, value = self._call(callee, function, node, given)
        if not was_run and not callee:
            value = fresh(node.sort)
            pairs = zip(given, function.writes, strict=False)
            read = [p for one, writes in pairs if not writes for p in pointers_in(one.value)]
            unchanged = [region for p in read for region in p.targets if not region.is_exposed]
            for region in (*regions, *(value.targets if isinstance(value, Pointer) else ())):
                if region is not ANYWHERE and region not in unchanged:
                    region.unread_callees[module, index] = None
        return value

    def _is_devices(self, region: Region) -> bool:
        stored = self._origins_of(region) if region.source and self._origins_of else [region]
        return any(one.space in ("device", "managed", "pinned", "shadow") for one in stored)

    def _is_to_device(self, given: Given) -> bool:
        """It points at device memory, or at a variable that does."""
        if not isinstance(pointer := given.value, Pointer):
            return False
        held = self.state.memory.get(pointer.targets[0])
        inner = held.cells.get(pointer.offset) if held and isinstance(pointer.offset, int) else None
        return any(
            isinstance(one, Pointer) and one.targets[0].space == "device"
            for one in (pointer, inner)
        )

    def invoke(
        self, module: LinkedModule, index: int, given: Sequence[Given], at: ir.Span | None
    ) -> tuple[bool, Value]:
        function, caller = module.ir.functions[index], self.frame
        matters = function.offloads or function.is_library or any(map(self._is_to_device, given))
        account: Account = "offloading" if matters else "other"
        account = self.device_account if self.side == "device" else account
        self.settle()
        is_allowed = self.budget.allows_call(account) and caller.depth < DEEPEST_CALL
        if function.body is None or not is_allowed:
            return False, None
        if any(around.function is function for around in caller.chain()):
            return False, None
        context = self._contexts.setdefault(
            (caller.context, id(self.site), id(function)), len(self._contexts) + 1
        )
        outer = self.jumps, self.account, self.has_pruned
        self.frame = frame = Frame(module, function, caller, at, context, caller.depth + 1)
        self.jumps, self.account, self.has_pruned = {}, account, False
        for number, variable in enumerate(function.variables[: len(function.writes)]):
            value, passed = given[number] if number < len(given) else (None, None)
            value = value.stepped("passed", caller, passed) if isinstance(value, Pointer) else value
            self.state.memory[region := self.local(number)] = EMPTY
            if isinstance(value, float):
                frame.reals[number] = value
            self.store(Pointer((region,)), value, variable.sort, variable.size or 0)
        rest = [one.value for one in given[len(function.writes) :]]
        if rest and any(module.ir.functions[n].name == apis.VA_ARG for n in function.calls):
            frame.rest = rest
        else:
            self.escape(rest)
        self.evaluate(function.body)
        result: Value = None
        if function.result is not None and (returned := frame.locals.get(function.result)):
            variable = function.variables[function.result]
            result = self.load(Pointer((returned,)), variable.sort, variable.size or 0)
        for region in frame.locals.values():
            self.state.memory.pop(region, None)
        if module is self.root.module and not self.has_pruned and not self.state.is_dead:
            self.entered.add(index)
        self.settle()
        self.frame = caller
        self.jumps, self.account, self.has_pruned = outer
        return True, result if not isinstance(result, Record) or result.runs else None
