"""Everything that the roots refer to, which is the code that is emitted for the device."""

from collections import deque
from collections.abc import Iterable, Iterator

from devcheck.facts.device.bodies import BodyReader, Contents, Reference
from devcheck.facts.device.declare_target import DeclareTarget
from devcheck.facts.device.roots import Code, roots
from devcheck.facts.functions import Function, Variable
from devcheck.facts.types.table import Measurer, held_types
from devcheck.libclang import api as c


class DeviceCode:
    def __init__(
        self, types: Measurer, reader: BodyReader, dropped: Iterable[Function], *, is_quiet: bool
    ) -> None:
        """`dropped` has the kernel templates whose instantiation an error prevented.

        If the unit `is_quiet`, the device functions that nothing calls wait for `add_idle`.
        """
        self.side = side = types.side
        self.types = types
        self.declared = DeclareTarget(side)
        self.pieces: list[Code] = []
        self.of_function: dict[Function, Code] = {}
        self.callers: dict[Code, list[Code]] = {}
        self._reader = reader
        self._variables: set[int] = set()
        self._is_quiet = is_quiet
        found = list(roots(side, self.declared, with_idle=not is_quiet))
        found += (Code(f.cursor, f) for f in dropped)
        self._spread(root for root in found if root.is_kernel)
        self._spread(root for root in found if not root.is_kernel)
        self.roots = [self.of_function[r.function] if r.function else r for r in found]
        self.emitted = list(self.pieces)
        """What the unit's own roots reach."""

    def add_idle(self) -> None:
        if self._is_quiet:
            every = roots(self.side, self.declared, with_idle=True)
            idle = [root for root in every if root.function]
            self._spread(idle)
            found = (self.of_function[root.function] for root in idle if root.function)
            self.roots, self._is_quiet = list(dict.fromkeys((*self.roots, *found))), False

    def add_exported(self) -> None:
        """Also reads the functions that only another unit could make device code."""
        exported = (f for f in self.side.functions if f.symbol and self._runs_on_device(f))
        self._spread(Code(function.cursor, function) for function in exported)

    @property
    def variables(self) -> list[Variable]:
        every = self.side.declarations.variables
        return [v for v in every if v.is_on_device or v in self.declared]

    @staticmethod
    def below(root: Code) -> list[Code]:
        """A piece of code and all that it reaches."""
        found, seen = [root], {root}
        for code in found:
            fresh = [callee for callee, _ in code.callees if callee not in seen]
            seen.update(fresh)
            found += fresh
        return found

    def _spread(self, starts: Iterable[Code]) -> None:
        queue = deque(filter(self._add, starts))
        while queue:
            code = queue.popleft()
            code.contents = self._read(code)
            for named, reference in code.contents.references.items():
                function = self.declared.variant_of(named)
                if function not in self.of_function and self._runs_on_device(function):
                    queue.append(Code(function.cursor, function))
                    self._add(queue[-1])
                if callee := self.of_function.get(function):
                    self._connect(code, callee, reference)
                elif not function.is_defined and function.symbol:
                    code.externals.append((function, reference))
            for table, reference in self._initialisers(code):
                self._add(table)
                self._connect(code, table, reference)
                queue.append(table)

    def _add(self, code: Code) -> bool:
        if function := code.function:
            if function in self.of_function:
                return False
            self.of_function[function] = code
        self.pieces.append(code)
        return True

    def _connect(self, caller: Code, callee: Code, reference: Reference) -> None:
        caller.callees.append((callee, reference))
        self.callers.setdefault(callee, []).append(caller)

    def _read(self, code: Code) -> Contents:
        if code.function:
            return self._reader.of_function(code.function)
        contents = self._reader.of_code(code.cursor)
        # CUDA and HIP allow a device variable a constant initialiser only.
        if isinstance(code.owner, Variable) and self.side.invocation.is_gpu_dialect:
            held = held_types(self.types.table, self.types.of_declaration(code.owner.cursor))
            if not any(type.scalar or type.is_polymorphic for type in held):
                return contents.folded()
        return contents

    def _runs_on_device(self, function: Function) -> bool:
        if not (function.is_defined or function.is_generated or function.was_dropped):
            return False
        if self.side.invocation.is_gpu_dialect:
            return function.is_generated or bool(function.marks & {"device", "kernel"})
        return not self.declared.is_host_only(function)

    def _initialisers(self, code: Code) -> Iterator[tuple[Code, Reference]]:
        """A table of function pointers that device code reads brings those functions along."""
        for identity, cursor in code.contents.variables.items():
            if identity not in self._variables:
                self._variables.add(identity)
                variable = self.side.variable(cursor)
                is_copied = self.side.invocation.is_gpu_dialect and not variable.in_system_header
                if is_copied and variable.holds_functions:
                    if value := c.initializer_of(variable.cursor):
                        yield Code(value, variable), Reference(cursor, "used by")
