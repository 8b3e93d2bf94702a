"""What a call of a library does, by its row in the API table."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from devcheck.analysis.flow import launches
from devcheck.analysis.flow.events import Copy, Given
from devcheck.analysis.flow.machine import Machine, pointers_in
from devcheck.analysis.flow.memory import EMPTY, OPAQUE, Contents
from devcheck.analysis.flow.polynomials import Integer, unknown
from devcheck.analysis.flow.values import (
    ANYWHERE,
    NULL,
    ZEROED,
    Fill,
    Number,
    Pointer,
    Record,
    Space,
    Value,
    fresh,
)
from devcheck.model import apis, ir

_TENSOR_SPACES: dict[Integer, Space] = {0: "host", 1: "device", 2: "device"}
"""By the value of `c10::DeviceType`."""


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

    @property
    def name(self) -> str:
        return self.function.name.removesuffix("_v2")


def call_library(call: Call) -> Value:
    machine, at = call.machine, call.node.at
    match row := apis.APIS.get(call.function.name):
        case apis.Launches():
            launches.launch_by_api(machine, row, call.given, at)
        case apis.LaunchesRecord() if row.record < len(call.given):
            launches.launch_by_record(machine, call.given[row.record], at)
        case apis.Copies():
            _copy(call, row)
        case apis.CopiesSymbol():
            _copy_symbol(call, row)
        case apis.Allocates():
            return _allocate(call, row)
        case apis.Releases() if machine.side != "device" and (pointer := call.pointer(row.pointer)):
            machine.use("release", pointer, None, at, call.name)
        case apis.Registers():
            list(launches.map_item(machine, call.value(row.pointer), "register"))
        case apis.Queries():
            _query(call, row)
        case apis.Uses():
            return _use(call, row)
        case apis.Builtin():
            return _BUILTINS[row.name](call)
        case None:
            _unknown(call)
    return None


def _unknown(call: Call) -> None:
    """A library keeps no pointer and follows none further, unless it is given code to call."""
    machine, writes = call.machine, call.function.writes
    values = [given.value for given in call.given]
    if machine.side == "device" and not call.name.endswith(("printf", "__assert_fail")):
        for given in call.given:
            if isinstance(given.value, Pointer) and given.at:
                machine.access("pass", given.value, given.at, call.name)
    reached = machine.reachable(pointer for value in values for pointer in pointers_in(value))
    is_callback = any(region.space == "code" for pointer in reached for region in pointer.targets)
    if is_callback or call.function.takes_code:
        machine.call_unseen(values, writes)
        return
    for index, value in enumerate(values):
        is_written = index >= len(writes) or writes[index]
        if isinstance(value, Pointer) and is_written and value.targets[0].kind != "handle":
            machine.overwrite(value)


def _allocate(call: Call, row: apis.Allocates) -> Value:
    machine, at = call.machine, call.node.at
    extent: Integer | None = 1 if row.size else None
    for factor in map(call.number, row.size):
        extent = None if extent is None or factor is None else extent * factor
    space: Space | None = row.space
    if row.device is not None and call.number(row.device) == apis.INITIAL_DEVICE:
        space = "host"
    if row.release in ("free", "delete", "delete[]") and machine.side != "host":
        space = None if machine.side == "either" else "private"
    contents = Contents(ZEROED) if call.name == "calloc" else EMPTY
    if call.name == "realloc":
        contents = (
            machine.state[old.targets[0]]
            if (old := call.pointer(0)) and len(old.targets) == 1
            else OPAQUE
        )
    elif not row.release:
        contents = OPAQUE
    made = machine.allocate(
        space, f"memory from `{call.name}`", at, "heap", row.release, extent, contents
    )
    made.targets[0].allocator = call.name
    if row.out is None:
        return made
    for index in range(len(call.given)):
        if (out := call.pointer(index)) and index == row.out:
            machine.access("write", out, call.given[index].at, call.name)
            if out.shape and out.shape.kind == "record":
                machine.store(out, None, "record", out.shape.size)
            machine.store(out, made, "pointer", at=at)
        elif (
            out
            and out.shape
            and out.shape.kind == "integer"
            and index < len(call.function.writes)
            and call.function.writes[index]
        ):
            machine.overwrite(out)
    return None


def _direction(
    call: Call, row: apis.Copies | apis.CopiesSymbol
) -> tuple[apis.End, apis.End] | None:
    if isinstance(row, apis.Copies) and row.kind is None:
        return row.direction
    return apis.DIRECTIONS.get(kind) if isinstance(kind := call.number(row.kind), int) else None


def _ends(
    call: Call, source: int | None, to: int | None, direction: tuple[apis.End, apis.End] | None
) -> None:
    sides = direction or (None, None)
    if call.machine.side != "device":
        if pointer := call.pointer(source):
            call.machine.use("copy from", pointer, sides[0], call.node.at, call.name, direction)
        if pointer := call.pointer(to):
            call.machine.use("copy to", pointer, sides[1], call.node.at, call.name, direction)


def _copy(call: Call, row: apis.Copies) -> None:
    machine, at, direction = call.machine, call.node.at, _direction(call, row)
    machine.record(
        Copy(machine.frame, at, call.function, row, call.given, call.node.device_types, direction)
    )
    _ends(call, row.source, row.to, direction)
    is_shifted = call.name.startswith("omp_") and (call.number(3), call.number(4)) != (0, 0)
    machine.copy(
        call.value(row.to),
        None if is_shifted else call.value(row.source),
        None if is_shifted else call.value(row.size),
        at,
    )


def _copy_symbol(call: Call, row: apis.CopiesSymbol) -> None:
    machine, at, direction = call.machine, call.node.at, _direction(call, row)
    event = Copy(
        machine.frame, at, call.function, row, call.given, call.node.device_types, direction
    )
    named = call.pointer(row.symbol)
    if (
        named
        and call.function.is_template
        and named.targets[0].kind == "local"
        and named.targets[0].name == "a temporary"
    ):
        named, event.by_address = (
            value if isinstance(value := machine.load(named, "pointer"), Pointer) else None,
            True,
        )
    region = named.targets[0] if named and len(named.targets) == 1 and named.offset == 0 else None
    event.symbol = region if region and region.shape else None
    machine.record(event)
    source, to = (row.buffer, None) if row.is_upload else (None, row.buffer)
    _ends(call, source, to, direction)
    buffer, on_device = call.pointer(row.buffer), None
    if (
        event.symbol
        and (shared := event.symbol.shared)
        and event.symbol.module
        and (offset := call.number(row.offset)) is not None
    ):
        region = machine.global_region(event.symbol.module, shared.number, on_device=True)
        on_device = Pointer((region,), offset, members=(shared,))
    if not row.is_upload:
        machine.copy(buffer, on_device, call.value(row.size), at)
    elif buffer:
        held = (
            pointer for region in buffer.targets for pointer in machine.state[region].pointers()
        )
        if buffer.element and buffer.element.kind == "pointer":
            event.functions = [
                p.targets[0] for p in held if all(r.space == "code" for r in p.targets)
            ]
        machine.copy(on_device, None if event.functions else buffer, call.value(row.size), at)


def _query(call: Call, row: apis.Queries) -> None:
    for index in range(len(call.given)):
        if (pointer := call.pointer(index)) and index != row.pointer:
            call.machine.overwrite(pointer)
        elif pointer:
            for region in (region for region in pointer.targets if region is not ANYWHERE):
                region.is_queried = True


def _use(call: Call, row: apis.Uses) -> Value:
    machine = call.machine
    for index, role in enumerate(row.roles):
        if not (pointer := call.pointer(index)) or role == ".":
            continue
        at = call.given[index].at
        if role == "s":
            mode = machine.load(call.value(0), "integer")
            role = (
                {0: "h", 1: "d"}.get(mode.value, "")
                if isinstance(mode, Number) and isinstance(mode.value, int)
                else ""
            )
        if role in ("r", "w"):
            machine.access("read" if role == "r" else "write", pointer, at, call.name)
        elif role and machine.side != "device":
            machine.use("pass", pointer, "host" if role == "h" else "device", at, call.name)
        is_written = role != "r" and all(call.function.writes[index : index + 1])
        if row.clears and call.number(1) == 0 and len(pointer.targets) == 1:
            _clear(machine, pointer)
        elif is_written:
            machine.overwrite(pointer)
    if call.function.takes_code:
        machine.call_unseen(given.value for given in call.given[len(row.roles) :])
    return _inside(call, call.pointer(row.returns))


def _clear(machine: Machine, pointer: Pointer) -> None:
    """Zeroes add no pointer. One that they replace may stay, as a null one adds no target."""
    if (region := pointer.targets[0]) is not ANYWHERE:
        machine.state.memory[region] = machine.state[region].without_numbers()


def _inside(call: Call, start: Pointer | None) -> Value:
    """Somewhere in the range that a pointer begins. A pair has two such pointers."""
    if start is None:
        return None
    step = start.element.size if start.element and start.element.size else 1
    first, second = (call.machine.moved(start, unknown() * step) for _ in range(2))
    if call.node.sort == "record" and call.name.endswith("minmax_element"):
        return Record({0: first, 8: second}, ((0, 16, Fill(), 0),))
    return first if call.node.sort == "pointer" else None


def _memcpy(call: Call) -> Value:
    if to := call.pointer(0):
        call.machine.access("write", to, call.given[0].at, call.name)
    if source := call.pointer(1):
        call.machine.access("read", source, call.given[1].at, call.name)
    call.machine.copy(call.value(0), call.value(1), call.value(2), call.node.at)
    return call.value(0)


def _position(call: Call) -> Value:
    """Thrust's searches, whose built-in bodies show which side reads the range."""
    call.machine.invoke(call.machine.frame.module, call.callee, call.given, call.node.at)
    return _inside(call, next(filter(None, map(call.pointer, range(2))), None))


def _storage(call: Call, name: str = "") -> Value:
    """The memory that a container points at. Its type tells the space, if nothing else does."""
    machine, held = call.machine, call.machine.load(call.value(0), "pointer")
    space = apis.SPACES[code] if isinstance(code := call.number(1), int) and code >= 0 else None
    if space is None or (isinstance(held, Pointer) and all(r.space for r in held.targets)):
        return held
    if machine.side == "device" and space != "host":
        return None
    made = machine.allocate(
        space, name or "a view's storage", call.node.at, "storage", contents=OPAQUE
    )
    if (
        machine.side != "device"
        and (cell := call.pointer(0))
        and len(cell.targets) == 1
        and not machine.loops
    ):
        machine.store(replace(cell, members=()), made, "pointer")
    return made


def _vector_storage(call: Call) -> Value:
    # On the device, the mistake is the vector itself.
    return None if call.machine.side == "device" else _storage(call, _VECTOR)


_VECTOR = "the storage of a `std::vector`"


def _container(call: Call) -> Value:
    """A built-in container allocates in the space that its argument numbers."""
    space = apis.SPACES[code] if isinstance(code := call.number(0), int) and code >= 0 else None
    if call.machine.side == "device" or space is None:
        return None
    return call.machine.allocate(space, "a container's storage", call.node.at, contents=OPAQUE)


def _escape(call: Call) -> Value:
    call.machine.escape((given.value for given in call.given), is_kept=True)
    return None


def _overwrite(call: Call) -> Value:
    call.machine.overwrite(call.value(0))
    return None


def _vtable(call: Call) -> Value:
    machine, pointer = call.machine, call.pointer(0)
    if pointer and pointer.shape:
        table: Value = None
        if machine.side == "host":
            table = machine.allocate("vtable", f"`{pointer.shape.name}`", call.node.at, "literal")
            table.targets[0].shape = pointer.shape
        machine.store(pointer, table, "pointer")
    return None


def _dispatch(call: Call) -> Value:
    if call.machine.side == "device" and (table := call.pointer(0)):
        call.machine.use("call", table, "device", call.node.at)
    return None


def _device_alias(call: Call) -> Value:
    """Host memory that the device can reach has the same contents under either address."""
    if pointer := call.pointer(1):
        list(launches.map_item(call.machine, pointer, "register"))
    call.machine.store(
        call.value(0),
        call.machine.allocate(
            "managed", f"memory from `{call.name}`", call.node.at, "storage", contents=OPAQUE
        ),
        "pointer",
    )
    return None


def _tensor(call: Call) -> Value:
    space = _TENSOR_SPACES.get(kind) if (kind := call.number(0)) is not None else None
    name = "a tensor on the CPU" if space == "host" else "a tensor on the GPU"
    return (
        call.machine.allocate(space, name, call.node.at, "storage", contents=OPAQUE)
        if space
        else None
    )


def _is_on_device(call: Call) -> Value:
    if not (tensor := call.pointer(0)) or len(tensor.targets) > 1 or tensor.targets[0] is ANYWHERE:
        return fresh("integer")
    if space := tensor.targets[0].space:
        return Number(int(space == "device"))
    truth = call.machine.arithmetic.apply("on device", tensor.targets[0].born, 0, {})
    return Number(call.machine.arithmetic.truth(truth, call.machine.state.assumed))


def _tensor_data(call: Call) -> Value:
    """A tensor that the code has checked is where the check says. A CPU's tensor may be pinned."""
    known, tensor = _is_on_device(call), call.pointer(0)
    if (
        tensor
        and not tensor.targets[0].space
        and isinstance(known, Number)
        and known.value in (0, 1)
    ):
        name = "a tensor on the GPU" if known.value else "a tensor on the CPU"
        return call.machine.allocate(
            "device" if known.value else "pinned", name, call.node.at, "storage", contents=OPAQUE
        )
    return tensor


def _create_handle(call: Call) -> Value:
    handle = call.machine.allocate(
        "managed", "a handle", call.node.at, "handle", contents=Contents(Fill(), {0: NULL})
    )
    call.machine.store(call.value(0), handle, "pointer")
    return None


def _set_mode(call: Call) -> Value:
    call.machine.store(call.value(0), call.value(1), "integer")
    return None


_BUILTINS: dict[str, Callable[[Call], Value]] = {
    "memcpy": _memcpy,
    "position": _position,
    "storage": _storage,
    "vector_storage": _vector_storage,
    "allocate": _container,
    "vector": lambda call: call.machine.allocate("host", _VECTOR, call.node.at),
    "literal": lambda call: call.machine.allocate(
        "host", "a string literal", call.node.at, "literal", contents=OPAQUE
    ),
    "device_copy": lambda call: call.machine.allocate(
        "device", "a device address", call.node.at, "storage", contents=OPAQUE
    ),
    "escape": _escape,
    "overwrite": _overwrite,
    "vtable": _vtable,
    "dispatch": _dispatch,
    "device_alias": _device_alias,
    "tensor": _tensor,
    "tensor_data": _tensor_data,
    "is_on_device": _is_on_device,
    "create_handle": _create_handle,
    "set_mode": _set_mode,
    "initial_device": lambda _: Number(apis.INITIAL_DEVICE),
    "ilogb": lambda _: Number(unknown(), frozenset({"ilogb"})),
    # Thrust gives a proxy, which copies to and from the device by itself.
    "proxy": lambda call: (
        call.machine.load(call.value(0), "pointer") if call.machine.side == "device" else None
    ),
}
