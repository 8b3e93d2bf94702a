"""A call of a library, with the values of its arguments."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from devcheck.analysis.flow.events import Buffer, Given
from devcheck.analysis.flow.machine import Machine
from devcheck.analysis.flow.polynomials import Integer, unknown
from devcheck.analysis.flow.values import (
    Fill,
    Number,
    Pointer,
    Record,
    Size,
    Value,
)
from devcheck.model import ir


class Call(NamedTuple):
    machine: Machine
    callee: int
    function: ir.Function
    node: ir.Call
    given: list[Given]

    def value(self, index: int | None) -> Value:
        return self.given[index].value if index is not None and index < len(self.given) else None

    def pointer(self, index: int | None) -> Pointer | None:
        return value if isinstance(value := self.value(index), Pointer) else None

    def number(self, index: int | None) -> Integer | None:
        return value.value if isinstance(value := self.value(index), Number) else None

    def buffer(self, index: int | None) -> Buffer | None:
        if index is None or not (pointer := self.pointer(index)):
            return None
        argument, frame = self.node.arguments[index], self.machine.frame
        buffer = self.machine.buffer(pointer, argument.text)
        if type(argument.value) is ir.Typed:
            return buffer
        if pointer.typed_in is not frame and pointer.typed_in in set(frame.chain()):
            return buffer._replace(is_handed=True)
        # What is kept or given back as a `void *` is storage, whatever type it was made with.
        return buffer._replace(pointer=replace(pointer, shape=None))

    def size(self, indices: Sequence[int], unit: int = 1) -> Size | None:
        """The product of some arguments."""
        unit *= self.node.unit
        if not indices or not unit or max(indices) >= len(self.given):
            return None
        found = [size_of(self.machine, self.value(n), self.node.arguments[n]) for n in indices]
        if len(sizes := [size for size in found if size]) < len(found):
            return None
        return sizes[0]._replace(
            number=prod(size.number for size in sizes),
            unit=unit,
            factors=sum((size.factors for size in sizes), ()),
            text=" * ".join(size.text for size in sizes) * all(size.text for size in sizes),
        )

    @property
    def name(self) -> str:
        return self.function.name.removesuffix("_v2")


def size_of(machine: Machine, value: Value, argument: ir.Argument, unit: int = 1) -> Size | None:
    if not isinstance(value, Number):
        return None
    return Size(value.value, unit, value.factors, argument.text, machine.frame, argument.at)


def inside(call: Call, start: Pointer | None) -> Value:
    """Somewhere in the range that a pointer begins. A pair has two such pointers."""
    if start is None:
        return None
    step = start.element.size if start.element and start.element.size else 1
    first, second = (call.machine.moved(start, unknown() * step) for _ in range(2))
    if call.node.sort == "record" and call.name.endswith("minmax_element"):
        return Record({0: first, 8: second}, ((0, 16, Fill(), 0),))
    return first if call.node.sort == "pointer" else None
