"""Strings, as far as they lead to a kernel's name or source, and variable arguments."""

from devcheck.analysis.flow.calls import Call
from devcheck.analysis.flow.machine import Machine
from devcheck.analysis.flow.memory import OPAQUE
from devcheck.analysis.flow.values import NULL, Fill, Number, Pointer, Record, Space, Value
from devcheck.model.launches import KERNEL_FILE, Gap, Piece

_STRING_SIZE = 24
_MOST_PIECES = 64


def text_of(machine: Machine, value: Value) -> tuple[Piece, ...]:
    """Of a C string or a `std::string`. Empty if it is not known."""
    value = value.cells.get(0) if isinstance(value, Record) else value
    if not isinstance(value, Pointer) or value.offset != 0:
        return ()
    found = {region.text for region in machine.origins_of(value)}
    return found.pop() if len(found) == 1 else ()


def new_text(call: Call, text: tuple[Piece, ...], space: Space | None = None) -> Pointer:
    made = call.machine.allocate(
        space, "a string literal", call.node.at, "literal", contents=OPAQUE
    )
    made.targets[0].text = text
    return made


def literal(call: Call) -> Value:
    """Device code has its own literals."""
    machine, index = call.machine, call.number(0)
    text = (machine.frame.module.ir.texts[index],) if isinstance(index, int) else ()
    machine.files += (one.text for one in text if KERNEL_FILE.fullmatch(one.text))
    return new_text(call, text, "host" if machine.side == "host" else None)


def string(call: Call) -> Value:
    """A `std::string` is taken to begin with a pointer to its text."""
    machine, source = call.machine, call.pointer(1)
    if source:
        machine.access("read", source, call.given[1].at, call.name)
    is_whole = not any(isinstance(one.value, Number | Pointer) for one in call.given[2:])
    if is_whole and (text := text_of(machine, source)):
        machine.store(call.value(0), new_text(call, text), "pointer")
    return None


def characters(call: Call) -> Value:
    this = call.pointer(0)
    cell = (
        call.machine.state[this.targets[0]].cells.get(this.offset)
        if this and isinstance(this.offset, int)
        else None
    )
    return cell if this and len(this.targets) == 1 and text_of(call.machine, cell) else None


def concatenate(call: Call) -> Value:
    parts = [text_of(call.machine, one.value) for one in call.given]
    if call.node.sort != "record" or not any(parts) or sum(map(len, parts)) > _MOST_PIECES:
        return None
    text = tuple(piece for part in parts for piece in part or (Gap(),))
    return Record({0: new_text(call, text)}, ((0, _STRING_SIZE, Fill(), 0),))


def equals(call: Call) -> Value:
    """A string that a caller wrote out settles the result."""
    is_settled = any(
        isinstance(one.value, Record) and text_of(call.machine, one.value) for one in call.given
    )
    return Number(call.machine.arithmetic.new_undecided()) if is_settled else None


def va_start(call: Call) -> Value:
    """A list of variable arguments is taken to begin with the number of those that were read."""
    call.machine.overwrite(call.value(0))
    if call.machine.frame.rest:
        call.machine.store(call.value(0), NULL, "integer")
    return None


def va_arg(call: Call) -> Value:
    machine = call.machine
    taken, rest = machine.load(call.value(0), "integer"), machine.frame.rest
    if isinstance(taken, Number) and isinstance(taken.value, int) and 0 <= taken.value < len(rest):
        machine.store(call.value(0), Number(taken.value + 1), "integer")
        return rest[taken.value]
    machine.overwrite(call.value(0))
    machine.escape(rest)
    return None
