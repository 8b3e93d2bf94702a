"""The handles of programs, modules and kernels, in OpenCL and the drivers of CUDA and HIP."""

import shlex
from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from devcheck.analysis.flow.calls import Call
from devcheck.analysis.flow.events import Buffer, Named, Slot
from devcheck.analysis.flow.launches import elements_of
from devcheck.analysis.flow.machine import Machine
from devcheck.analysis.flow.memory import OPAQUE
from devcheck.analysis.flow.texts import new_text, text_of
from devcheck.analysis.flow.transfers import note_transfer
from devcheck.analysis.flow.values import NULL, Fetched, Number, Pointer, Region, Value
from devcheck.model.launches import Gap, Piece, Source, Written

_MOST_STRINGS = 400
_WORD = 8
_BUFFER_POINTER, _BUFFER_SIZE = Number(1), Number(2)
"""The keys before a packed buffer and its size, among a launch's extra options."""


def _language(call: Call) -> Literal["cuda", "hip", "opencl"]:
    return (
        "opencl" if call.name.startswith("cl") else "hip" if call.name.startswith("hip") else "cuda"
    )


def _handle(call: Call) -> Pointer:
    """Both sides may have it, so no rule about memory minds where it goes."""
    return call.machine.allocate("managed", "a handle", call.node.at, "handle", contents=OPAQUE)


def _strings(call: Call, array: int, count: int) -> list[tuple[Piece, ...]] | None:
    machine, first, length = call.machine, call.pointer(array), call.number(count)
    if length == 0:
        return []
    if not first or not isinstance(length, int) or length > _MOST_STRINGS:
        return None
    places = (machine.moved(first, _WORD * n) if n else first for n in range(length))
    return [text_of(machine, machine.load(place, "pointer")) for place in places]


def _program(call: Call, pieces: tuple[Piece, ...]) -> Pointer:
    """Text that is not known was most likely read from a file that the code has just named."""
    machine, made = call.machine, _handle(call)
    is_known = any(isinstance(piece, Written) for piece in pieces)
    files = () if is_known else tuple(dict.fromkeys(machine.files))
    made.targets[0].program = Source(
        _language(call), pieces * is_known, files, has_other_options=True
    )
    machine.files = []
    return made


def _with_options(call: Call, program: int, options: list[tuple[Piece, ...]] | None) -> None:
    words: list[str] = []
    is_whole = options is not None
    for pieces in options or ():
        is_known = bool(pieces) and all(isinstance(piece, Written) for piece in pieces)
        text = "".join(piece.text for piece in pieces if isinstance(piece, Written))
        is_whole &= (is_known := is_known and text.count('"') % 2 == 0 and "'" not in text)
        words += shlex.split(text.replace("\\", "/")) if is_known else ()
    for region in pointer.targets if (pointer := call.pointer(program)) else ():
        if region.program:
            region.program = replace(
                region.program, options=tuple(words), has_other_options=not is_whole
            )


def _create_program(call: Call) -> Value:
    call.machine.overwrite(call.value(4))
    parts = _strings(call, 2, 1) or ()
    return _program(call, tuple(piece for part in parts for piece in part or (Gap(),)))


def _build_program(call: Call) -> Value:
    options = call.value(3)
    _with_options(call, 0, [] if options == NULL else [text_of(call.machine, options)])
    return None


def _create_source(call: Call) -> Value:
    made = _program(call, text_of(call.machine, call.value(1)))
    call.machine.store(call.value(0), made, "pointer")
    call.machine.compiled.append(made.targets[0])
    return None


def _compile_source(call: Call) -> Value:
    _with_options(call, 0, _strings(call, 2, 1))
    return None


def _lowered_name(call: Call) -> Value:
    name = new_text(call, text_of(call.machine, call.value(1)))
    name.targets[0].is_expression = True
    call.machine.store(call.value(2), name, "pointer")
    return None


def _link(call: Call) -> Value:
    """What comes of it has the kernels of several programs."""
    call.machine.compiled += (None, None)
    call.machine.overwrite(call.value(1))
    call.machine.overwrite(call.value(2))
    return None


def _load_module(call: Call) -> Value:
    """If just one program was compiled since the last load, the image is that one's."""
    machine = call.machine
    compiled, machine.compiled = list(dict.fromkeys(machine.compiled)), []
    made = _program(call, ())
    if len(compiled) == 1 and compiled[0]:
        made.targets[0].program = compiled[0].program
    machine.store(call.value(0), made, "pointer", at=call.node.at)
    return None


def _note(
    call: Call,
    action: Literal["finds", "sets", "launches"],
    kernel: Value,
    *slots: Slot,
    is_complete: bool = False,
    packed_size: int | None = None,
) -> None:
    machine = call.machine
    machine.record(
        Named(
            machine.frame,
            call.node.at,
            action,
            _language(call),
            kernel,
            machine.state.assumed,
            slots,
            is_complete,
            packed_size,
        )
    )


def _fetch(call: Call, program: int, name: int) -> Pointer:
    made = _handle(call)
    handle = call.pointer(program)
    source = handle.targets[0].program if handle and len(handle.targets) == 1 else None
    made.targets[0].kernel = Fetched(_language(call), handle, call.value(name), source)
    _note(call, "finds", made)
    return made


def _create_kernel(call: Call) -> Value:
    call.machine.overwrite(call.value(2))
    return _fetch(call, 0, 1)


def _get_function(call: Call) -> Value:
    call.machine.store(call.value(0), _fetch(call, 1, 2), "pointer", at=call.node.at)
    return None


def _same_function(call: Call) -> Value:
    call.machine.store(call.value(0), call.value(1), "pointer")
    return None


def _slot(machine: Machine, number: int | None, address: Value) -> Slot:
    is_word = isinstance(address, Pointer) and (not address.shape or address.shape.size == _WORD)
    return Slot(number, address, machine.load(address, "pointer") if is_word else None)


def _index(call: Call) -> int | None:
    return index if isinstance(index := call.number(1), int) else None


def _set_argument(call: Call) -> Value:
    slot = _slot(call.machine, _index(call), call.value(3))
    text = call.node.arguments[3].text if len(call.given) > 3 else ""
    _note(call, "sets", call.value(0), slot._replace(size=call.value(2), text=text))
    return None


def _set_address(call: Call) -> Value:
    _note(call, "sets", call.value(0), Slot(_index(call), None, None))
    return None


def _enqueue(call: Call) -> Value:
    _note(call, "launches", call.value(1))
    call.machine.overwrite(call.value(len(call.given) - 1))
    return None


def _launch_function(call: Call) -> Value:
    machine, array, extra = call.machine, call.pointer(9), call.pointer(10)
    slots: list[Slot] = []
    size: Value = None
    is_complete = call.value(9) == NULL and call.value(10) in (NULL, None)
    if array:
        elements, is_complete = elements_of(machine, array)
        slots = [_slot(machine, number, one) for number, one in enumerate(elements)]
    elif extra and call.value(9) == NULL:
        options, _ = elements_of(machine, extra)
        slots = _packed(machine, _option(options, _BUFFER_POINTER))
        size = machine.load(_option(options, _BUFFER_SIZE), "integer")
        is_complete = bool(slots)
    total = size.value if isinstance(size, Number) and isinstance(size.value, int) else None
    _note(call, "launches", call.value(0), *slots, is_complete=is_complete, packed_size=total)
    for slot in slots:
        for region in slot.held.targets if isinstance(slot.held, Pointer) else ():
            if region.space not in (None, "host"):
                machine.forget(region)
    return None


def _option(options: list[Value], key: Number) -> Value:
    pairs = zip(options[::2], options[1::2], strict=False)
    return next((value for found, value in pairs if found == key), None)


def _packed(machine: Machine, record: Value) -> list[Slot]:
    """The members of a struct that holds all the arguments."""
    if not isinstance(record, Pointer) or not record.shape or record.shape.is_guess:
        return []
    found = []
    for number, member in enumerate(record.shape.members):
        address = replace(machine.moved(record, member.offset // 8), shape=member.shape)
        slot = _slot(machine, number, address)
        found.append(slot._replace(text=member.name, offset=member.offset // 8))
    return found


def _create_buffer(call: Call) -> Value:
    machine, size = call.machine, call.size((2,))
    machine.overwrite(call.value(4))
    made = machine.allocate("managed", "the buffer", call.node.at, size=size, contents=OPAQUE)
    made.targets[0].allocator = call.name
    if host := call.buffer(3):
        note_transfer(call, "copies", size, [machine.buffer(made), host])
    return made


def _in_buffer(call: Call, index: int, offset: int) -> Buffer | None:
    """A handle's own type tells nothing of the elements."""
    if not (buffer := call.buffer(index)) or (start := call.number(offset)) is None:
        return None
    return buffer._replace(pointer=replace(buffer.pointer, offset=start, shape=None, view=None))


def _read_buffer(call: Call) -> Value:
    note_transfer(call, "copies", call.size((4,)), [call.buffer(5), _in_buffer(call, 1, 3)])
    call.machine.overwrite(call.value(5))
    call.machine.overwrite(call.value(8))
    return None


def _write_buffer(call: Call) -> Value:
    note_transfer(call, "copies", call.size((4,)), [_in_buffer(call, 1, 3), call.buffer(5)])
    call.machine.overwrite(call.value(8))
    return None


def _copy_buffer(call: Call) -> Value:
    note_transfer(call, "copies", call.size((5,)), [_in_buffer(call, 2, 4), _in_buffer(call, 1, 3)])
    call.machine.overwrite(call.value(8))
    return None


def is_buffer(region: Region) -> bool:
    return region.allocator == "clCreateBuffer"


BY_NAME: dict[str, Callable[[Call], Value]] = {
    "create_program": _create_program,
    "build_program": _build_program,
    "create_kernel": _create_kernel,
    "set_argument": _set_argument,
    "set_address": _set_address,
    "enqueue": _enqueue,
    "create_buffer": _create_buffer,
    "read_buffer": _read_buffer,
    "write_buffer": _write_buffer,
    "copy_buffer": _copy_buffer,
    "create_source": _create_source,
    "compile_source": _compile_source,
    "lowered_name": _lowered_name,
    "link": _link,
    "load_module": _load_module,
    "get_function": _get_function,
    "same_function": _same_function,
    "launch_function": _launch_function,
}
