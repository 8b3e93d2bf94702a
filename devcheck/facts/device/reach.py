"""Everything that the roots refer to, which is the code that is emitted for the device."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import cached_property

from devcheck.facts.device.bodies import Reference
from devcheck.facts.device.declare_target import DeclareTarget
from devcheck.facts.device.roots import Body, roots
from devcheck.facts.functions import Function
from devcheck.facts.side import Side
from devcheck.model.findings import Note
from devcheck.model.shapes import Shape

_LONGEST_CHAIN = 16


class DeviceCode:
    def __init__(self, side: Side, lost: Iterable[Function]) -> None:
        """`lost` has the kernel templates whose instantiation an error prevented."""
        self.side = side
        self.declared = DeclareTarget(side)
        self.bodies: list[Body] = []
        self.of_function: dict[Function, Body] = {}
        self._variables: set[int] = set()
        self._followed: dict[Body, frozenset[Shape]] = {}
        self.roots = [*roots(side, self.declared), *(Body(side, f.cursor, f) for f in lost)]
        # Kernels go first, so that a chain starts at one wherever it can.
        self._spread(root for root in self.roots if root.is_kernel)
        self._spread(root for root in self.roots if not root.is_kernel)
        self.roots = [self.of_function[r.function] if r.function else r for r in self.roots]

    def _spread(self, starts: Iterable[Body]) -> None:
        queue = deque(body for body in starts if self._add(body))
        while queue:
            body = queue.popleft()
            for named, reference in body.facts.references.items():
                function = self.declared.variant_of(named)
                if function not in self.of_function and self._runs_on_device(function):
                    queue.append(
                        Body(self.side, function.cursor, function, None, (body, reference))
                    )
                    self._add(queue[-1])
                if callee := self.of_function.get(function):
                    body.callees.append((callee, reference))
            queue += filter(self._add, self._initialisers(body))

    def _add(self, body: Body) -> bool:
        if function := body.function:
            if function in self.of_function:
                return False
            self.of_function[function] = body
        self.bodies.append(body)
        return True

    def _runs_on_device(self, function: Function) -> bool:
        if not (function.is_defined or function.is_generated or function.was_dropped):
            return False
        if self.side.invocation.is_gpu_dialect:
            return function.is_generated or bool(function.marks & {"device", "kernel"})
        return not self.declared.is_host_only(function)

    def _initialisers(self, body: Body) -> Iterator[Body]:
        """A table of function pointers that device code reads brings those functions along."""
        for identity, cursor in body.facts.variables.items():
            if identity not in self._variables:
                self._variables.add(identity)
                variable = self.side.variable(cursor)
                is_copied = self.side.invocation.is_gpu_dialect and not variable.in_system_header
                if is_copied and variable.holds_functions:
                    if value := self.side.initializer(variable):
                        reference = Reference(cursor, "used by")
                        yield Body(self.side, value, variable, None, (body, reference))

    def chain(self, body: Body) -> list[Note]:
        """How a body is reached, from its caller to a root. A library's steps are left out."""
        notes = []
        while body.reached_by:
            body, reference = body.reached_by
            if not body.owner.in_system_header:
                message = f"{reference.verb} {body.title}"
                notes.append(Note(message, self.side.locate(reference.at)))
        if len(notes) > _LONGEST_CHAIN:
            half = _LONGEST_CHAIN // 2
            notes[half:-half] = [Note(f"through {len(notes) - 2 * half} more calls")]
        if body.construct:
            notes.append(Note("offloaded here", body.location))
        return notes

    @staticmethod
    def root_of(body: Body) -> Body:
        while body.reached_by:
            body = body.reached_by[0]
        return body

    @staticmethod
    def below(root: Body) -> list[Body]:
        """A body and all that it reaches."""
        found, seen = [root], {root}
        for body in found:
            fresh = [callee for callee, _ in body.callees if callee not in seen]
            seen.update(fresh)
            found += fresh
        return found

    @cached_property
    def callers(self) -> dict[Body, list[Body]]:
        found: dict[Body, list[Body]] = {}
        for body in self.bodies:
            for callee, _ in body.callees:
                found.setdefault(callee, []).append(body)
        return found

    def uses_member(self, root: Body, name: str) -> bool:
        """What an error has touched may use any."""
        bodies = self.below(root)
        return any(b.facts.is_damaged or name in self.side.accesses(b.code).members for b in bodies)

    def followed(self, root: Body) -> frozenset[Shape]:
        """The types that a root, or anything it reaches, gets at through a pointer."""
        if root not in self._followed:
            accesses = (self.side.accesses(body.code) for body in self.below(root))
            types = (type for found in accesses for type in found.pointees)
            self._followed[root] = frozenset(self.side.shape(type).innermost for type in types)
        return self._followed[root]
