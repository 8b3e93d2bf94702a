"""What a call of a library does, by its row in the API table."""

from devcheck.analysis.flow import launches, transfers
from devcheck.analysis.flow.builtins import BUILTINS
from devcheck.analysis.flow.calls import Call, inside
from devcheck.analysis.flow.events import Copy
from devcheck.analysis.flow.machine import Machine, pointers_in
from devcheck.analysis.flow.memory import EMPTY, OPAQUE, Contents
from devcheck.analysis.flow.values import (
    ANYWHERE,
    ZEROED,
    Number,
    Pointer,
    Space,
    Value,
)
from devcheck.model import apis

_ALLOCATOR_ALIGNMENT = 16
"""Every allocator gives at least this, and no access needs more."""
_POINTER_SIZE = 8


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
        case apis.Fills():
            _fill(call, row)
        case apis.Describes():
            transfers.describe(call, row)
        case apis.Uses():
            return _use(call, row)
        case apis.Builtin():
            return BUILTINS[row.name](call)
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
    space: Space | None = row.space
    if isinstance(device := call.value(row.device), Number) and "host" in device.marks:
        space = "host" if device.value == apis.INITIAL_DEVICE else None
    if row.release in apis.HOST_RELEASES and machine.side != "host":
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
        space, f"memory from `{call.name}`", at, "heap", row.release, call.size(row.size), contents
    )
    made.targets[0].allocator, made.targets[0].alignment = call.name, _ALLOCATOR_ALIGNMENT
    if row.space != "host" and row.size:
        transfers.note_allocation(call, made, call.pointer(row.out))
    if row.out is None:
        return made
    for index in range(len(call.given)):
        if (out := call.pointer(index)) and index == row.out:
            machine.access("write", out, call.given[index].at, call.name)
            if machine.side == "host" and not isinstance(out.offset, int):
                machine.note_access("write", out, _POINTER_SIZE, call.given[index].at)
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
    size, types = call.size(row.size), call.node.device_types
    machine.record(Copy(machine.frame, at, call.function, row, call.given, types, direction, size))
    _ends(call, row.source, row.to, direction)
    buffers = call.buffer(row.to), call.buffer(row.source)
    is_flat = row.is_flat or (
        call.name.startswith("omp_") and call.number(3) == call.number(4) == 0
    )
    transfers.note_transfer(call, "copies", size, buffers, is_flat=is_flat)
    count = Number(size.bytes) if size and is_flat else None
    is_shifted = call.name.startswith("omp_") and not is_flat
    machine.copy(call.value(row.to), None if is_shifted else call.value(row.source), count, at)


def _fill(call: Call, row: apis.Fills) -> None:
    machine = call.machine
    if not (pointer := call.pointer(0)):
        return
    value = call.value(1) if row.unit else None
    transfers.note_transfer(
        call, "fills", call.size((2,), row.unit or 1), [call.buffer(0)], value=value
    )
    if row.is_on_device and machine.side != "device":
        machine.use("pass", pointer, "device", call.given[0].at, call.name)
    if call.number(1) == 0 and len(pointer.targets) == 1:
        _clear(machine, pointer)
    else:
        machine.overwrite(pointer)


def _copy_symbol(call: Call, row: apis.CopiesSymbol) -> None:
    machine, at, direction = call.machine, call.node.at, _direction(call, row)
    size, types = call.size((row.size,)), call.node.device_types
    event = Copy(machine.frame, at, call.function, row, call.given, types, direction, size)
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
    if not (event.symbol and event.symbol.shape and event.symbol.shape.pointee):
        transfers.note_transfer(call, "copies", size, [call.buffer(row.buffer)])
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
    transfers.note_tags(call, row)
    if row.clears:
        transfers.note_host_transfer(call, "fills", (0,))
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
        elif role in ("h", "d") and machine.side != "device":
            machine.use("pass", pointer, "host" if role == "h" else "device", at, call.name)
        is_written = role != "r" and all(call.function.writes[index : index + 1])
        is_written &= pointer.targets[0].kind != "handle"
        if row.clears and call.number(1) == 0 and len(pointer.targets) == 1:
            _clear(machine, pointer)
        elif is_written:
            machine.overwrite(pointer)
    if call.function.takes_code:
        machine.call_unseen(given.value for given in call.given[len(row.roles) :])
    return inside(call, call.pointer(row.returns))


def _clear(machine: Machine, pointer: Pointer) -> None:
    """Zeroes add no pointer. One that they replace may stay, as a null one adds no target."""
    if (region := pointer.targets[0]) is not ANYWHERE:
        machine.state.memory[region] = machine.state[region].without_numbers()
