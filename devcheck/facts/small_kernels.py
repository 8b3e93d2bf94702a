"""Lowers the kernels that every launch's sizes are held against.

Lowering and running all device code would cost more than the parse does, so there is an allowance.
"""

from collections import Counter
from collections.abc import Sequence

from devcheck.facts.device.reach import DeviceCode
from devcheck.facts.inert import large_kernels
from devcheck.facts.kernels import Pair
from devcheck.facts.lowering.module import ModuleBuilder
from devcheck.facts.lowering.statements import lower_function
from devcheck.model import ir
from devcheck.parse.inputs import Inputs
from devcheck.text.kernel_templates import SMALL

_LINES_OF_UNIT = 600
_INSTANCES = 3


def lower_small_kernels(
    code: DeviceCode, files: Inputs, pairs: Sequence[Pair]
) -> tuple[ir.Module, list[int | None]]:
    """The module, and each kernel's function in it. The lines count all that a kernel reaches."""
    module = ModuleBuilder(code.types, files, "device", lower_function)
    entries: list[int | None] = [None] * len(pairs)
    instances, left = Counter[str](), _LINES_OF_UNIT
    large = large_kernels(code.side.invocation, files)
    for index, (_, kernel, _) in enumerate(pairs):
        if not kernel or kernel.in_system_header or instances[kernel.qualified_name] >= _INSTANCES:
            continue
        instances[kernel.qualified_name] += 1
        if any(kernel.lines.last == body.last for body in large.get(kernel.lines.path, ())):
            continue
        pieces = [p for p in code.below(code.of_function[kernel]) if not p.owner.in_system_header]
        lines = sum(piece.lines.last - piece.lines.first + 1 for piece in pieces)
        if lines <= min(left, SMALL) and not any(p.contents.is_damaged for p in pieces):
            entries[index], left = module.function_index(kernel), left - lines
    return module.build(), entries
