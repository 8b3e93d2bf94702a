"""What the two layout rules share: the account of a difference."""

from devcheck.analysis.comparison import Difference, Slot, side_by_side
from devcheck.analysis.crossings import Crossing
from devcheck.analysis.shapes import Shape
from devcheck.model.findings import Diagnostic, Note
from devcheck.model.targets import Target
from devcheck.rules.rule import Rule


def layout_finding(rule: Rule, target: Target, crossing: Crossing, found: Difference) -> Diagnostic:
    host, device = crossing.host, crossing.device
    name = "the lambda" if host.is_closure else f"`{host.name}`"
    if host.size != device.size and not host.is_guess:
        message = f"{name} is {host.size} bytes on the host but {device.size} on the device"
    else:
        message = f"{name} is laid out differently on the host and on the device"
    cause = found.cause
    notes = [Note(_cause(found), cause.location if cause else host.innermost.location)]
    if crossing.pointer is not None:
        notes.append(Note(f"the device reads it through {crossing.description}"))
    elif crossing.way != "argument":
        notes.append(Note(f"it crosses as {crossing.description}"))
    if host.is_guess:
        notes.append(Note("a member's type is unknown, so the offsets shown are estimates"))
    columns = ((target.host.name, host), (target.device.name, device))
    return rule.finding(
        crossing.location,
        message,
        label=_effect(found, target),
        help=_help(found, host.is_closure),
        subject=crossing.subject,
        parts=found.culprits,
        cause=_declaration(host, found),
        notes=(*notes, *crossing.notes),
        layout=side_by_side(columns)
        if host.innermost.members or device.innermost.members
        else None,
    )


def _declaration(host: Shape, found: Difference) -> Note | None:
    """No one member stands for several, or a comment on it would silence the others."""
    if not (slot := found.cause) or slot.shape.innermost.type.cause:
        return slot.shape.innermost.type.cause if slot else None
    if found.culprits[1:]:
        return Note(f"`{host.name}` has members that differ", host.innermost.location)
    return Note(_cause(found), slot.location)


def _named(slot: Slot) -> str:
    return f"`{slot.path}`" if slot.path else "the value"


def _effect(found: Difference, target: Target) -> str:
    if found.moved:
        ours, theirs = found.moved
        reads = f"{target.device.name} reads it at {theirs.place}"
        return f"the host writes {_named(ours)} at byte {ours.place}; {reads}"
    return _cause(found)


def _cause(found: Difference) -> str:
    ours, theirs = found.host, found.device
    if ours and theirs:
        if found.aspect == "offset":
            values = (f"at byte {ours.place}", f"at byte {theirs.place}")
        elif found.aspect == "size" and ours.stride:
            values = (f"{ours.stride} bytes an element", f"{theirs.stride}")
        elif ours.content == theirs.content:
            values = (f"{ours.shape.size} bytes", f"{theirs.shape.size}")
        else:
            values = (ours.content, theirs.content)
        return f"{_named(ours)} is {values[0]} on the host and {values[1]} on the device"
    if slot := ours or theirs:
        return f"{_named(slot)} exists on the {'host' if ours else 'device'} only"
    return f"the members agree, but the {found.aspect} of the whole does not"


def _help(found: Difference, is_closure: bool) -> str:
    cause = found.cause
    if cause and cause.shape.innermost.scalar and found.aspect == "format":
        return f"declare {_named(cause)} as `double`, or keep it out of the data that crosses"
    if is_closure and found.aspect in ("presence", "offset"):
        return "name the captures, as in `[a, b]`, so that both sides capture the same variables"
    if found.aspect in ("offset", "size", "alignment"):
        return "give both sides the same members, order, packing and fixed alignment"
    return "declare it alike on both sides; `#if` may change a method's body, but not the data"
