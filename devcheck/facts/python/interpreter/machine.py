"""The state that every part of the interpreter shares, and its budgets."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum

from devcheck.facts.python.files import Read, Site
from devcheck.facts.python.records import Recorder
from devcheck.facts.python.store import Changes, Store
from devcheck.facts.python.values import Call, Class, Function, Scope, Value

STEPS = 400_000
"""For one file, counted in expressions and statements."""


class OutOfStepsError(Exception):
    pass


class Flow(IntEnum):
    """Where a statement sends control. Of the arms of a branch, the lowest counts."""

    NEXT = 0
    LOOP = 1
    RETURN = 2
    RAISE = 3


@dataclass
class Frame:
    scope: Scope
    function: Function | None = None
    receiver: Value | None = None
    results: list[Value] = field(default_factory=list)
    left: dict[Flow, list[Changes]] = field(default_factory=dict)
    """What the arms that left early had changed. It is joined in where they would arrive."""
    yields: bool = False
    defined: Class | None = None
    """The class whose body is being run."""


class Machine(ABC):
    def __init__(self, scope: Scope, read: Read) -> None:
        self.main = scope
        self.read = read
        self.store = Store()
        self.recorder = Recorder(scope.file.path, read, self.store)
        self.frames = [Frame(scope)]
        self.steps = 0
        self.limit = STEPS
        self.functions: dict[ast.AST, Function] = {}
        """Those that the main file defines."""
        self.entered: set[ast.AST] = set()

    @property
    def frame(self) -> Frame:
        return self.frames[-1]

    def site(self, node: ast.expr | ast.stmt) -> Site:
        return Site(self.frame.scope.file, node)

    def step(self) -> None:
        self.steps += 1
        if self.steps > self.limit:
            raise OutOfStepsError

    @contextmanager
    def allowance(self, steps: int) -> Iterator[None]:
        outer = self.limit
        self.limit = min(outer, self.steps + steps)
        try:
            yield
        finally:
            self.limit = outer

    @contextmanager
    def inside(self, frame: Frame) -> Iterator[None]:
        guards = self.store.guards
        self.frames.append(frame)
        try:
            yield
        finally:
            self.frames.pop()
            self.store.guards = guards

    @contextmanager
    def recording(self, *, muted: bool = False, probing: bool = False) -> Iterator[None]:
        recorder = self.recorder
        outer = recorder.is_muted, recorder.is_probing
        recorder.is_muted |= muted
        recorder.is_probing |= probing
        try:
            yield
        finally:
            recorder.is_muted, recorder.is_probing = outer

    def arrive(self, flow: Flow) -> None:
        if left := self.frame.left.pop(flow, None):
            self.store.merge([{}, *left])

    @abstractmethod
    def evaluate(self, node: ast.expr) -> Value: ...

    @abstractmethod
    def run(self, block: list[ast.stmt]) -> Flow: ...

    @abstractmethod
    def call(self, callee: Value, call: Call) -> Value: ...
