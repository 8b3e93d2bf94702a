"""The values of the IR's nodes that neither branch nor call."""

from abc import abstractmethod
from math import gcd

from msgspec.structs import replace

from devcheck.analysis.flow.events import Comparison, Offload
from devcheck.analysis.flow.machine import Machine
from devcheck.analysis.flow.memory import EMPTY
from devcheck.analysis.flow.polynomials import Integer, unknown
from devcheck.analysis.flow.values import (
    ANYWHERE,
    NULL,
    RESULTS,
    Frame,
    Mark,
    Number,
    Pointer,
    Region,
    Size,
    Step,
    Value,
    View,
    fresh,
)
from devcheck.model import ir

_NO_MARKS: frozenset[Mark] = frozenset()
_LARGEST_REMAINDER = 1 << 16


class Expressions(Machine):
    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._functions: dict[tuple[int, int], Region] = {}

    @abstractmethod
    def evaluate(self, node: ir.Node) -> Value: ...

    def local(self, index: int) -> Region:
        frame = self.frame
        if (region := frame.locals.get(index)) is None:
            variable = frame.function.variables[index]
            name = f"`{variable.name}`" if variable.name else "a temporary"
            size = Size(variable.size, frame=frame) if variable.size else None
            region = Region("host", "local", name, frame.module, variable.at, "", size)
            frame.locals[index] = region
            region.space = (
                "private" if self.side == "device" else "host" if self.side == "host" else None
            )
            region.is_exposed = self.side == "either"
        return region

    def on_const(self, node: ir.Const) -> Value:
        return Number(node.value, _NO_MARKS, node.factors, node.tag)

    def on_real(self, node: ir.Real) -> Value:
        return node.value

    def on_named(self, node: ir.Named) -> Value:
        value = self.evaluate(node.value)
        marks: frozenset[Mark] = frozenset({(self.frame.module, node.constant)})
        return Number(value.value if isinstance(value, Number) else unknown(), marks)

    def on_unknown(self, node: ir.Unknown) -> Value:
        marks = _NO_MARKS
        for part in node.parts:
            if isinstance(value := self.evaluate(part), Number) and value.marks:
                marks |= value.marks - RESULTS
        return Number(unknown(), marks) if marks and node.sort != "pointer" else fresh(node.sort)

    def on_local(self, node: ir.Local) -> Value:
        region = self.local(node.index)
        if self.frame.reals:
            self.frame.reals.pop(node.index, None)
        # A region maps every variable that it names.
        region.is_exposed |= self.side == "device"
        return Pointer((region,))

    def on_global(self, node: ir.Global) -> Value:
        region = self.global_region(self.frame.module, node.index, on_device=self.side == "device")
        # Device code that names a host variable has it mapped, or else does not compile.
        region.is_exposed |= self.side == "device" and region.space == "host"
        is_whole = region.shared and self.frame.module.ir.globals[node.index].holds_pointers
        return Pointer((region,), members=(region.shared,) if is_whole and region.shared else ())

    def on_function(self, node: ir.FunctionAddress) -> Value:
        module = self.frame.module
        if (region := self._functions.get(key := (id(module), node.index))) is None:
            function = module.ir.functions[node.index]
            is_hosts = self.side == "host" and not function.is_kernel and not module.unit.is_openmp
            name = f"`{function.name.rpartition('::')[2]}`"
            region = Region("code" if is_hosts else "managed", "literal", name, module, function.at)
            region.function, self._functions[key] = node.index, region
        return Pointer((region,))

    def on_member(self, node: ir.Member) -> Value:
        if not isinstance(base := self.evaluate(node.base), Pointer):
            base = self.anywhere
        offset = base.offset + node.offset
        bounds = (
            (offset, offset + node.size) if isinstance(offset, int) and node.size else base.bounds
        )
        members = () if node.field is None else (self.frame.module.shared_field(node.field),)
        # The compiler knows of a member that is less aligned than its size suggests.
        view = base.view
        view = None if view and node.offset % gcd(view.alignment, node.size) else view
        width = 0 if isinstance(offset, int) else node.size
        return Pointer(
            base.targets, offset, None, bounds, members, None, False, base.trail, view, None, width
        )

    def on_offset(self, node: ir.Offset) -> Value:
        base, index = self.evaluate(node.base), self.evaluate(node.index)
        if not isinstance(base, Pointer):
            return None
        moved = self.moved(
            base, (index.value if isinstance(index, Number) else unknown()) * node.scale
        )
        return (
            replace(moved, shape=None)
            if moved.shape and moved.shape.size != abs(node.scale)
            else moved
        )

    def on_typed(self, node: ir.Typed) -> Value:
        if isinstance(value := self.evaluate(node.pointer), Pointer) or value is None:
            shape = self.frame.module.unit.shapes[node.type]
            return replace(
                value or self.anywhere, shape=shape, is_array=node.is_array, typed_in=self.frame
            )
        return value

    def on_cast(self, node: ir.Cast) -> Value:
        if not isinstance(value := self.evaluate(node.pointer), Pointer):
            return value
        module = self.frame.module
        if node.type is None or not node.at:
            return replace(value, view=None)
        view = View(module.unit.shapes[node.type], node.alignment, module.locate(node.at))
        return replace(value, view=view)

    def on_load(self, node: ir.Load) -> Value:
        address = node.address
        if node.sort == "other" and type(address) is ir.Local and address.index in self.frame.reals:
            return self.frame.reals[address.index]
        if type(address) is ir.Local and node.sort != "record" and self.within is None:
            held = self.state.memory.get(self.local(address.index))
            if held and isinstance(
                value := held.cells.get(0), Pointer if node.sort == "pointer" else Number
            ):
                return value
        pointer = self.evaluate(address)
        if node.at and isinstance(pointer, Pointer):
            self.touch("read", pointer, node.size, node.at)
        if isinstance(pointer, Pointer) and self.access("read", pointer, node.at):
            if node.sort == "integer" and pointer.targets[0].kind == "literal":
                return Number(self.arithmetic.new_settled())
            value = self.load(pointer, node.sort, node.size)
            if isinstance(self.within, Offload) and isinstance(value, Pointer):
                return self._named_in_region(value, pointer)
            if (
                isinstance(value, Pointer)
                and not value.trail
                and pointer.targets[0].kind == "local"
            ):
                # Handing on a variable by reference hands on the pointer in it.
                return replace(value, trail=pointer.trail) if pointer.trail else value
            return value
        return fresh(node.sort)

    def _named_in_region(self, value: Pointer, address: Pointer) -> Pointer:
        """What must be mapped is the first variable or member that held the pointer."""
        holder, outer = address.targets[0], address.trail
        if holder.space == "private":
            return value
        names = [
            outer.name
            if outer and outer.kind == "read"
            else holder.name.strip("`") * holder.name.startswith("`")
        ]
        if address.members and not holder.shared:
            names.append(address.members[0].name)
        elif holder.kind not in ("local", "global"):
            names[0] += "[i]" * bool(names[0])
        name = ".".join(one for one in names if one and one != "this")
        return replace(value, trail=Step("read", self.frame, None, value.trail, name=name))

    def on_store(self, node: ir.Store) -> Value:
        value, pointer = self.evaluate(node.value), self.evaluate(node.address)
        if isinstance(value, Pointer):
            value = value.stepped("stored", self.frame, node.value_at)
        if isinstance(pointer, Pointer):
            self.access("write", pointer, node.at)
            self.touch("write", pointer, node.size, node.at)
        self.store(pointer, value, node.sort, node.size, node.value_at)
        return value

    def on_update(self, node: ir.Update) -> Value:
        operand, pointer = self.evaluate(node.operand), self.evaluate(node.address)
        if not isinstance(pointer, Pointer):
            return fresh(node.sort)
        self.access("write", pointer, node.at)
        self.touch("write", pointer, node.size, node.at)
        if node.sort == "other":
            return None
        old = self.load(pointer, node.sort)
        new = self.operate(node.operator, old, operand)
        self.store(pointer, new, node.sort)
        return old if node.gives_old else new

    def on_binary(self, node: ir.Binary) -> Value:
        a, b = self.evaluate(node.left), self.evaluate(node.right)
        if node.at and isinstance(a, Number) and isinstance(b, Number):
            for result, constant, at in ((a, b, node.at[1]), (b, a, node.at[0])):
                for mark in constant.marks if "ilogb" in result.marks else ():
                    if isinstance(mark, tuple):
                        self.record(Comparison(self.frame, at, mark[0].ir.constants[mark[1]].name))
        return self.operate(node.operator, a, b)

    def on_declare(self, node: ir.Declare) -> Value:
        region = self.local(node.index)
        if self.side == "device":
            region.space = "private"
        self.state.memory[region] = EMPTY
        return None

    def operate(self, operator: str, a: Value, b: Value) -> Value:
        if isinstance(a, Number) and isinstance(b, Number):
            result = self.arithmetic.apply(operator, a.value, b.value, self.state.assumed)
            marks = (a.marks | b.marks) - RESULTS if a.marks or b.marks else _NO_MARKS
            if (a.factors or b.factors) and result != 0:
                return Number(result, marks, ir.factors_of(operator, a.factors, b.factors))
            return Number(result, marks)
        if (
            isinstance(b, Pointer)
            and not isinstance(a, Pointer)
            and operator in ("+", "==", "!=", "&")
        ):
            a, b = b, a
        if not isinstance(a, Pointer):
            return Number(unknown())
        if operator in ("==", "!="):
            differs = self.truth(a) if b == NULL else self._differ(a, b)
            return Number(differs if operator == "!=" else 1 - differs)
        if isinstance(b, Pointer):
            # The distance between two allocations can move a pointer from one to the other.
            if operator == "-" and set(a.targets).isdisjoint(b.targets):
                for region in (one for one in (*a.targets, *b.targets) if one.space):
                    region.is_queried = True
            return Number(unknown())
        distance = b.value if isinstance(b, Number) else unknown()
        if operator in ("+", "-"):
            return self.moved(a, distance if operator == "+" else -distance)
        for region in a.targets:
            region.is_alignment_tested = region is not ANYWHERE
        # A mask either aligns an address, or takes its remainder.
        if operator == "&" and not (
            isinstance(distance, int) and 0 <= distance < _LARGEST_REMAINDER
        ):
            return replace(
                a,
                offset=unknown(),
                targets=a.targets
                if isinstance(distance, int)
                else (*a.targets, *self.anywhere.targets),
            )
        return Number(unknown())

    def truth(self, value: Value) -> Integer:
        if isinstance(value, Pointer):
            return (
                1
                if value.nullness is None
                else self.arithmetic.truth(value.nullness, self.state.assumed)
            )
        return self.arithmetic.truth(
            value.value if isinstance(value, Number) else unknown(), self.state.assumed
        )

    def _differ(self, a: Pointer, b: Value) -> Integer:
        if (
            isinstance(b, Pointer)
            and a.nullness is None is b.nullness
            and all(r.space and not r.is_many for r in (*a.targets, *b.targets))
        ):
            if len(a.targets) == 1 and a.targets == b.targets:
                return self.arithmetic.truth(a.offset - b.offset, self.state.assumed)
            if all(r.kind != "storage" for r in (*a.targets, *b.targets)) and set(
                a.targets
            ).isdisjoint(b.targets):
                return 1
        return self.arithmetic.new_truth()
