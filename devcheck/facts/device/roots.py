"""Where device code starts, in each language."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from devcheck.facts.constructs import Construct
from devcheck.facts.device.accesses import Touched, touched_by
from devcheck.facts.device.bodies import Contents, Reference
from devcheck.facts.device.declare_target import DeclareTarget
from devcheck.facts.functions import Function, Lines, Variable, lines_of
from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.model.findings import Location


@dataclass(eq=False)
class Code:
    """A piece of device code: a function, an offload region or a variable's initialiser."""

    cursor: Cursor
    owner: Function | Variable
    construct: Construct | None = None
    contents: Contents = field(default_factory=Contents)
    callees: list[tuple[Code, Reference]] = field(default_factory=list)
    externals: list[tuple[Function, Reference]] = field(default_factory=list)
    """The project's functions that it refers to, and that only another unit can define."""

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
        return lines_of(self.owner.translation, self.cursor)

    @cached_property
    def touched(self) -> Touched:
        return touched_by(self.cursor)


def roots(side: Side, declared: DeclareTarget, *, with_idle: bool) -> Iterator[Code]:
    """An idle one is a device function that is emitted only if something calls it."""
    language = side.invocation.unit.language
    for construct in side.constructs:
        if construct.pragma.directive.is_region and construct.statement:
            yield Code(construct.statement, construct.function, construct)
    has_idle = with_idle and side.invocation.is_gpu_dialect
    for function in side.functions if has_idle else side.defined:
        if language == "openmp":
            is_root = function in declared and not function.is_discardable
        elif language == "sycl":
            is_root = "external" in function.marks and not function.is_discardable
        else:
            is_root = (with_idle and function.is_device_only) or (
                not function.is_discardable and "device" in function.marks
            )
        if function.is_kernel or is_root:
            function = declared.variant_of(function)
            yield Code(function.cursor, function)
    for variable in side.declarations.variables:
        if variable.is_on_device or variable in declared:
            if value := c.initializer_of(variable.cursor):
                yield Code(value, variable)
