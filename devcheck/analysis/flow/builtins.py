"""The calls that no row can describe: containers, tensors, handles and devcheck's own hooks."""

from collections.abc import Callable

from msgspec.structs import replace

from devcheck.analysis.flow import launches, texts, transfers
from devcheck.analysis.flow.calls import Call, inside
from devcheck.analysis.flow.memory import OPAQUE, Contents
from devcheck.analysis.flow.polynomials import Integer, unknown
from devcheck.analysis.flow.values import (
    ANYWHERE,
    NULL,
    Fill,
    Number,
    Pointer,
    Size,
    Space,
    Value,
    fresh,
)
from devcheck.model import apis

_VECTOR = "the storage of a `std::vector`"
_LENGTH_IN_VECTOR = 8
_TENSOR_SPACES: dict[Integer, Space] = {0: "host", 1: "device", 2: "device"}
"""By the value of `c10::DeviceType`."""


def _memcpy(call: Call) -> Value:
    if call.number(2) == 0:
        return call.value(0)
    if to := call.pointer(0):
        call.machine.access("write", to, call.given[0].at, call.name)
    if source := call.pointer(1):
        call.machine.access("read", source, call.given[1].at, call.name)
    transfers.note_host_transfer(call, "copies", (0, 1))
    call.machine.copy(call.value(0), call.value(1), call.value(2), call.node.at)
    return call.value(0)


def _position(call: Call) -> Value:
    """Thrust's searches, whose built-in bodies show which side reads the range."""
    call.machine.invoke(call.machine.frame.module, call.callee, call.given, call.node.at)
    return inside(call, next(filter(None, map(call.pointer, range(2))), None))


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
    if (machine := call.machine).side == "device":
        return None
    storage, vector, unit = _storage(call, _VECTOR), call.pointer(0), call.number(2)
    if isinstance(storage, Pointer) and vector and isinstance(unit, int):
        length = machine.load(machine.moved(vector, _LENGTH_IN_VECTOR), "integer")
        is_known = unit and len(storage.targets) == 1 and isinstance(length, Number)
        for region in (one for one in storage.targets if one is not ANYWHERE):
            frame, region.size = region.size and region.size.frame, None
            if (
                is_known
                and isinstance(length, Number)
                and length.value != 0
                and not region.is_elastic
            ):
                region.size = Size(length.value, unit, length.factors, frame=frame)
    return storage


def _reserve(call: Call) -> Value:
    for region in pointer.targets if (pointer := call.pointer(0)) else ():
        region.is_elastic, region.size = region is not ANYWHERE, None
    return None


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
    name = "a CPU tensor's data" if space == "host" else "a GPU tensor's data"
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
        name = "a GPU tensor's data" if known.value else "a CPU tensor's data"
        return call.machine.allocate(
            "device" if known.value else "pinned", name, call.node.at, "storage", contents=OPAQUE
        )
    return tensor


def _graph_allocation(call: Call) -> Value:
    """The node's parameters get the address of the memory that the graph will allocate."""
    machine = call.machine
    machine.overwrite(call.value(0))
    if (record := call.pointer(4)) and record.shape:
        for member in (one for one in record.shape.members if one.name == apis.RECORD_ADDRESS):
            made = machine.allocate(
                "device", f"memory from `{call.name}`", call.node.at, release="gpuFree"
            )
            made.targets[0].allocator = call.name
            machine.store(machine.moved(record, member.offset // 8), made, "pointer")
    return None


def _create_handle(call: Call) -> Value:
    handle = call.machine.allocate(
        "managed", "a handle", call.node.at, "handle", contents=Contents(Fill(), {0: NULL})
    )
    call.machine.store(call.value(0), handle, "pointer")
    return None


def _undecided(call: Call) -> Value:
    return Number(call.machine.arithmetic.new_undecided())


def _compare_strings(call: Call) -> Value:
    pointers = [pointer for index in range(2) if (pointer := call.pointer(index))]
    for pointer in pointers:
        call.machine.access("read", pointer, call.node.at, call.name)
    # A caller's literal may settle the result.
    is_evident = any(pointer.targets[0].kind == "literal" for pointer in pointers)
    return _undecided(call) if is_evident else None


def _disown(call: Call) -> Value:
    for region in pointer.targets if (pointer := call.pointer(0)) else ():
        region.is_disowned = region is not ANYWHERE
    return pointer


def _is_initial_device(call: Call) -> Value:
    side = call.machine.side
    return _undecided(call) if side == "either" else Number(int(side == "host"))


def _set_mode(call: Call) -> Value:
    call.machine.store(call.value(0), call.value(1), "integer")
    return None


BUILTINS: dict[str, Callable[[Call], Value]] = {
    "memcpy": _memcpy,
    "position": _position,
    "storage": _storage,
    "vector_storage": _vector_storage,
    "reserve": _reserve,
    "texture_object": transfers.texture_object,
    "bind_texture": transfers.bind_texture,
    "allocate": _container,
    "vector": lambda call: call.machine.allocate("host", _VECTOR, call.node.at),
    "literal": texts.literal,
    "string": texts.string,
    "characters": texts.characters,
    "concatenate": texts.concatenate,
    "equals": texts.equals,
    "va_start": texts.va_start,
    "va_arg": texts.va_arg,
    "undecided": _undecided,
    "compare_strings": _compare_strings,
    "disown": _disown,
    "is_initial_device": _is_initial_device,
    "device_copy": lambda call: call.machine.allocate(
        "device", "the target of a device address", call.node.at, "storage", contents=OPAQUE
    ),
    "escape": _escape,
    "overwrite": _overwrite,
    "vtable": _vtable,
    "dispatch": _dispatch,
    "device_alias": _device_alias,
    "tensor": _tensor,
    "tensor_data": _tensor_data,
    "is_on_device": _is_on_device,
    "graph_allocation": _graph_allocation,
    "create_handle": _create_handle,
    "set_mode": _set_mode,
    "initial_device": lambda _: Number(apis.INITIAL_DEVICE, frozenset({"host"})),
    "device_count": lambda _: Number(unknown(), frozenset({"host"})),
    "ilogb": lambda _: Number(unknown(), frozenset({"ilogb"})),
    # Thrust gives a proxy, which copies to and from the device by itself.
    "proxy": lambda call: (
        call.machine.load(call.value(0), "pointer") if call.machine.side == "device" else None
    ),
}
