"""Notes the sizes and the types that calls and clauses are told about their buffers."""

from collections.abc import Iterable

from msgspec.structs import replace

from devcheck.analysis.flow.calls import Call, size_of
from devcheck.analysis.flow.events import Buffer, Deed, Description, Transfer
from devcheck.analysis.flow.machine import Machine
from devcheck.analysis.flow.values import Number, Pointer, Size, Value
from devcheck.analysis.shapes import Shape
from devcheck.model import apis, ir
from devcheck.model.library_apis import TAGS

_TAG_IN_DESCRIPTOR = 8
_LINEAR_RESOURCE = 2


def note_transfer(
    call: Call,
    action: Deed,
    size: Size | None,
    buffers: Iterable[Buffer | None],
    *,
    is_flat: bool = True,
    value: Value = None,
) -> None:
    machine, known = call.machine, tuple(filter(None, buffers))
    if known and machine.side != "device":
        at, assumed = call.node.at, machine.state.assumed
        machine.record(
            Transfer(machine.frame, at, action, call.name, size, known, assumed, is_flat, value)
        )


def note_host_transfer(call: Call, action: Deed, pointers: Iterable[int]) -> None:
    """`memcpy` and `memset` are at the boundary where they get memory that a device shares."""
    buffers = [buffer for index in pointers if (buffer := call.buffer(index))]
    if any(one.pointer.targets[0].space in ("pinned", "managed") for one in buffers):
        value = call.value(1) if action == "fills" else None
        note_transfer(call, action, call.size((2,)), buffers, value=value)


def note_allocation(call: Call, made: Pointer, out: Pointer | None) -> None:
    """The pointer that is set tells what the memory is for."""
    shape = out.element.pointee if out and out.element else None
    buffer = call.machine.buffer(replace(made, shape=shape))
    note_transfer(call, "allocates", made.targets[0].size, [buffer])


def note_mapping(
    machine: Machine, item: ir.Mapped, address: Pointer, length: Value, at: ir.Span
) -> None:
    """An item with no section, or with one of unknown length, has no size."""
    section = item.section
    is_update = item.clause in ("to", "from")
    if item.clause == "listed" or (is_update and not section):
        return
    size = size_of(machine, length, section.length, section.unit) if section else None
    buffer = machine.buffer(address, section.text if section else "")
    action: Deed = "updates" if is_update else "maps"
    event = Transfer(machine.frame, at, action, "", size, (buffer,), machine.state.assumed)
    event.is_element = bool(section and section.is_element)
    machine.record(event)


def describe(call: Call, row: apis.Describes) -> None:
    if (descriptor := call.pointer(0)) and descriptor.targets[0].kind == "handle":
        cell = call.machine.moved(descriptor, _TAG_IN_DESCRIPTOR)
        call.machine.store(cell, call.value(row.tag), "integer")


def note_tags(call: Call, row: apis.Uses) -> None:
    machine = call.machine
    for tagged in row.tagged:
        if isinstance(tag := call.value(tagged.tag), Pointer):
            tag = machine.load(machine.moved(tag, _TAG_IN_DESCRIPTOR), "integer")
        if (buffer := call.buffer(tagged.pointer)) and isinstance(tag, Number) and tag.tag:
            if call.number(tagged.count) == 0:
                continue
            at = call.given[tagged.pointer].at or call.node.at
            machine.record(
                Description(
                    machine.frame,
                    at,
                    call.name,
                    buffer,
                    tag.tag,
                    tagged.is_scale,
                    machine.state.assumed,
                )
            )
            if tagged.count is not None:
                note_transfer(
                    call, "takes", call.size((tagged.count,), TAGS[tag.tag].size), [buffer]
                )


def texture_object(call: Call) -> Value:
    machine, resource = call.machine, call.pointer(1)
    machine.overwrite(call.value(0))
    if not resource or not resource.shape:
        return None
    kind = _member(machine, resource, resource.shape, "resType")
    pointer = _member(machine, resource, resource.shape, "res", "linear", "devPtr")
    size = _member(machine, resource, resource.shape, "res", "linear", "sizeInBytes")
    if isinstance(kind, Number) and kind.value == _LINEAR_RESOURCE and isinstance(pointer, Pointer):
        given = size_of(machine, size, ir.Argument(ir.Const(0), call.node.at))
        note_transfer(call, "binds", given, [machine.buffer(pointer)])
    return None


def _member(machine: Machine, record: Pointer, shape: Shape, *path: str) -> Value:
    for name in path:
        if not (member := next((one for one in shape.members if one.name == name), None)):
            return None
        record, shape = machine.moved(record, member.offset // 8), member.shape
    return machine.load(record, "pointer" if shape.kind == "pointer" else "integer")


def bind_texture(call: Call) -> Value:
    """The size is last, and may be left out."""
    call.machine.overwrite(call.value(0))
    size = call.size((len(call.given) - 1,)) if len(call.given) > 3 else None
    note_transfer(call, "binds", size if size and size.factors else None, [call.buffer(2)])
    return None
