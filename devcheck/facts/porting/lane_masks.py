"""Where code keeps a mask of a 64-lane wavefront in 32 bits."""

from devcheck.facts.device.branches import conditions_around
from devcheck.facts.functions import Function
from devcheck.facts.porting.expressions import (
    WRAPPERS,
    Found,
    bits_of,
    constant,
    converted,
    copies_of,
    operator_of,
    partner_of,
    stores,
    variable_of,
    written,
)
from devcheck.facts.side import Side
from devcheck.libclang import api as c
from devcheck.libclang.kinds import FUNCTIONS, K
from devcheck.libclang.tree import Node, grow

_GIVE_MASKS = frozenset(
    "__ballot __ballot64 __ballot_sync __activemask __match_any_sync __match_all_sync "
    "__lanemask_lt __lanemask_gt __lanemask_eq __builtin_amdgcn_ballot_w64 "
    "__builtin_amdgcn_read_exec".split()
)
_WAVE_SIZE = "__builtin_amdgcn_wavefrontsize"
_TAKE_MASKS = frozenset(
    "__syncwarp __all_sync __any_sync __uni_sync __ballot_sync __shfl_sync __shfl_up_sync "
    "__shfl_down_sync __shfl_xor_sync __match_any_sync __match_all_sync __reduce_add_sync "
    "__reduce_min_sync __reduce_max_sync __reduce_and_sync __reduce_or_sync "
    "__reduce_xor_sync".split()
)


class LaneMasks:
    def __init__(self, side: Side) -> None:
        self._side = side
        self._gives: dict[Function, bool] = {}

    def __call__(self, nodes: list[Node]) -> Found:
        return (one for one in self._narrow_uses(nodes) if not self._is_for_32_lanes(one[1]))

    def _is_for_32_lanes(self, node: Node) -> bool:
        """A template has a copy for each wave size, or the code asks for that size at run time."""
        own, copies = copies_of(self._side, node)
        places = [n for n, one in enumerate(_numbers(own) if copies else ()) if one == 32]
        if any(_numbers(copy)[n : n + 1] == [64] for copy in copies for n in places):
            return True
        parts = (part for condition in conditions_around(node) for part in condition.walk())
        return any((callee := self._callee(part)) and callee.name == _WAVE_SIZE for part in parts)

    def _narrow_uses(self, nodes: list[Node]) -> Found:
        holders = self._holders(nodes)
        masks = [n for n in nodes if n.kind not in WRAPPERS and self._is_mask(n, holders)]
        is_aware = any(map(self._takes_half, masks))
        narrowed = [] if is_aware else list(filter(self._is_narrowed, masks))
        yield from (("mask-narrowed", mask, "") for mask in narrowed)
        values = dict(stores(nodes))
        for mask in () if is_aware else masks:
            if operator_of(mask.user) == "&" and (other := partner_of(mask)):
                if self._is_narrow_shift(values.get(variable_of(other), other)):
                    yield "mask-shifted", other, ""
        reported = {variable for variable, value in values.items() if value in narrowed}
        for node in nodes:
            if (callee := self._callee(node)) and callee.library_name in _TAKE_MASKS:
                for given in map(written, node.children[1:2]):
                    if 0 < bits_of(given) <= 32 and variable_of(given) not in reported:
                        yield "mask-argument", given, callee.name

    def _takes_half(self, mask: Node) -> bool:
        """Code that shifts a mask down deals with its halves, unless it only picks one lane."""
        if not (shift := mask.user) or operator_of(shift) not in (">>", ">>="):
            return False
        other = partner_of(shift) if operator_of(shift.user) == "&" else None
        return not other or constant(self._side, other) != 1

    def _is_narrowed(self, mask: Node) -> bool:
        operator, other = operator_of(mask.user), partner_of(mask)
        if other and operator in ("==", "!="):
            return constant(self._side, other) == 0xFFFFFFFF
        if other and operator in ("|=", "^="):
            return 0 < bits_of(other) <= 32
        return 0 < bits_of(converted(mask)) <= 32

    def _callee(self, node: Node) -> Function | None:
        if node.kind == K.CALL_EXPR and (target := c.referenced(node.cursor)).kind in FUNCTIONS:
            return self._side.declarations.function(target)
        return None

    def _holders(self, nodes: list[Node]) -> set[int]:
        found: set[int] = set()
        for variable, value in stores(nodes):
            if bits_of(converted(value)) == 64 and self._is_mask(value, found):
                found.add(variable)
        return found

    def _is_mask(self, node: Node, holders: set[int]) -> bool:
        node = written(node)
        if callee := self._callee(node):
            return bits_of(node) == 64 and self._gives_mask(callee)
        if (operator := operator_of(node)) in ("u~", "&", "|", "^"):
            # What is left of a mask after `&` with a 32-bit value is no longer all of it.
            if operator == "&" and any(map(self._is_low_half, node.children)):
                return False
            return any(self._is_mask(operand, holders) for operand in node.children)
        if operator == "<<" or node.kind == K.CONDITIONAL_OPERATOR:
            given = node.children[:1] if operator else node.children[1:]
            return bits_of(node) == 64 and any(self._is_mask(one, holders) for one in given)
        return bool(holders) and variable_of(node) in holders

    def _is_low_half(self, operand: Node) -> bool:
        value = constant(self._side, operand)
        return bits_of(written(operand)) <= 32 if value is None else 0 <= value < 1 << 32

    def _is_narrow_shift(self, value: Node) -> bool:
        """As `(1u << lane) - 1`."""
        shifts = (node for node in value.walk() if operator_of(node) in ("<<", ">>"))
        return bits_of(value) == 32 and any(constant(self._side, one) is None for one in shifts)

    def _gives_mask(self, function: Function) -> bool:
        if function.is_library or not function.is_defined:
            return function.library_name in _GIVE_MASKS
        if function not in self._gives:
            self._gives[function] = False
            nodes = list(grow(function.cursor).walk())
            results = [n.children[0] for n in nodes if n.kind == K.RETURN_STMT and n.children]
            holders = self._holders(nodes)
            self._gives[function] = bool(results) and all(
                self._is_mask(result, holders) for result in results
            )
        return self._gives[function]


def _numbers(function: c.Cursor) -> list[int | None]:
    return [one if isinstance(one, int) else None for one in c.template_arguments(function)]
