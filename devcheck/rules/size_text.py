"""What the rules about sizes share: the words for an amount, and the notes that explain it."""

from collections.abc import Iterable, Iterator

from devcheck.analysis.accesses import AccessUse
from devcheck.analysis.buffers import Operand, SizedUse
from devcheck.analysis.flow.inequalities import ratio
from devcheck.analysis.flow.polynomials import Integer
from devcheck.analysis.flow.values import Size
from devcheck.model.findings import Location, Note


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def amount(size: Size) -> str:
    """As it is written, and in bytes where that is known. Empty if neither is."""
    total = counted(size.bytes, "byte") if isinstance(size.bytes, int) else ""
    if not size.text or size.text.isdigit():
        return total
    if size.unit == 1:
        return f"`{size.text}` ({total})" if total else f"`{size.text}` bytes"
    elements = f"`{size.text}` element{'s' * (size.number != 1)}"
    return f"{elements} ({total})" if total else f"{elements} of {size.unit} bytes"


def deed(use: SizedUse) -> str:
    """ "`cudaMemcpy` copies `n` bytes"."""
    if not use.api:
        return f"{use.operands[0].name} {use.action} {amount(use.size) or 'elements'}"
    return f"`{use.api}` {use.action} {amount(use.size) or 'a range'}"


def doer(use: AccessUse) -> str:
    if use.launch:
        return use.launch.function.title
    return "the region" if use.is_in_region else "the host"


def shortfall(use: SizedUse, operand: Operand) -> str:
    """ "`d` has only `n` bytes"."""
    region, size = operand.rooms[0]
    name = operand.name if use.api and operand.offset == 0 else region.name
    start = ""
    if isinstance(operand.offset, int) and operand.offset:
        start = f"it starts at byte {operand.offset}, and "
    return (
        f"{start}{name} has only {room}" if (room := amount(size)) else f"{start}{name} is shorter"
    )


def excess(end: Integer, room: Integer) -> str | None:
    if (times := ratio(end, room)) and times.denominator == 1 and times > 1:
        return f"{times} times as much as there is room for"
    if isinstance(over := end - room, int) and over > 0:
        return f"{counted(over, 'byte')} past the end"
    return None


def size_notes(size: Size) -> Iterator[Note]:
    for factor in size.factors:
        if factor.location:
            yield Note(f"`{factor.text}` is {factor.size}", factor.location)


def room_notes(operand: Operand) -> Iterator[Note]:
    yield from operand.notes()
    for region, size in operand.rooms[:1]:
        if not region.location and size.location:
            yield Note(f"{region.name} is sized here", size.location)
        yield from size_notes(size)
        frame = size.frame
        if frame and size.at and frame.caller and frame.site:
            name = frame.function.name.rpartition("::")[2]
            yield Note(f"`{name}` is called here", frame.caller.module.locate(frame.site))


def use_notes(use: SizedUse) -> Iterator[Note]:
    yield Note(deed(use), use.location)
    yield from size_notes(use.size)
    yield from use.calls()


def access_notes(use: AccessUse) -> Iterator[Note]:
    yield Note(
        f"the {'device' if use.is_on_device else 'host'} {use.action}s it here", use.location
    )
    if use.launch and (place := use.launch.place()):
        yield Note("launched here", place[1])


def elsewhere(notes: Iterable[Note], shown: Location) -> list[Note]:
    """One for each line, and none for the finding's own."""
    kept: dict[tuple[str, int], Note] = {}
    for note in notes:
        if note.location:
            kept.setdefault((note.location.path, note.location.line), note)
    return [note for line, note in kept.items() if line != (shown.path, shown.line)]
