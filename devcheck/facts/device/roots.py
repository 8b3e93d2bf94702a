"""Where device code starts, in each language."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from devcheck.facts.constructs import Construct
from devcheck.facts.device.bodies import Facts, Reference
from devcheck.facts.device.declare_target import DeclareTarget
from devcheck.facts.functions import Function, Lines, Variable
from devcheck.facts.side import Code, Side
from devcheck.model.findings import Location


@dataclass(eq=False)
class Body:
    """A piece of device code: a function, an offload region or a variable's initialiser."""

    side: Side
    code: Code
    owner: Function | Variable
    construct: Construct | None = None
    reached_by: tuple[Body, Reference] | None = None
    callees: list[tuple[Body, Reference]] = field(default_factory=list)

    @property
    def function(self) -> Function | None:
        return self.owner if isinstance(self.owner, Function) and not self.construct else None

    @property
    def is_kernel(self) -> bool:
        return bool(self.construct or (self.function and self.function.is_kernel))

    @property
    def title(self) -> str:
        if isinstance(self.owner, Variable):
            return f"the initialiser of `{self.owner.name}`"
        return f"the target region in {self.owner.title}" if self.construct else self.owner.title

    @property
    def location(self) -> Location:
        return self.construct.pragma.location if self.construct else self.owner.location

    @cached_property
    def lines(self) -> Lines:
        return self.side.lines(self.code)

    @cached_property
    def facts(self) -> Facts:
        if self.function:
            return self.side.facts(self.function)
        facts = self.side.facts_of_code(self.code)
        # CUDA and HIP allow a device variable a constant initialiser only.
        if isinstance(self.owner, Variable) and self.side.invocation.is_gpu_dialect:
            shape = self.side.shape_of(self.owner.cursor)
            is_plain = not any(
                part.shape.scalar or part.shape.is_polymorphic for part in shape.parts()
            )
            return facts.folded() if is_plain else facts
        return facts


def roots(side: Side, declared: DeclareTarget) -> Iterator[Body]:
    language = side.invocation.unit.language
    for construct in side.constructs:
        if construct.pragma.directive.is_region and construct.statement:
            yield Body(side, construct.statement, construct.function, construct)
    for function in side.functions:
        if language == "openmp":
            is_root = function in declared and not function.is_discardable
        elif language == "sycl":
            is_root = "external" in function.marks and not function.is_discardable
        else:
            is_root = function.is_device_only or (
                function.is_host_device and not function.is_discardable
            )
        if function.is_kernel or is_root:
            function = declared.variant_of(function)
            yield Body(side, function.cursor, function)
    for variable in side.declarations.variables:
        if variable.is_on_device or variable in declared:
            if value := side.initializer(variable):
                yield Body(side, value, variable)
