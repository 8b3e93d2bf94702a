"""Data that crosses in copy calls and buffers."""

from collections.abc import Iterator
from dataclasses import replace

from devcheck.analysis.crossings import Crossing, Receiver
from devcheck.analysis.flow.events import Copy
from devcheck.analysis.flow.values import Number, Pointer
from devcheck.analysis.link import LinkedUnit
from devcheck.analysis.program import SymbolCopy
from devcheck.analysis.shapes import Shape
from devcheck.analysis.traces import Traces
from devcheck.model import apis


def _own_copies(traces: Traces) -> Iterator[Copy]:
    return (
        copy for copy in traces.events(Copy) if copy.at and copy.frame.module is traces.unit.host
    )


def _pointer(copy: Copy, index: int | None) -> Pointer | None:
    value = (
        copy.arguments[index].value if index is not None and index < len(copy.arguments) else None
    )
    return value if isinstance(value, Pointer) else None


def _number(copy: Copy, index: int | None) -> int | None:
    value = (
        copy.arguments[index].value if index is not None and index < len(copy.arguments) else None
    )
    return value.value if isinstance(value, Number) and isinstance(value.value, int) else None


def _bytes(copy: Copy) -> int | None:
    return copy.size.bytes if copy.size and isinstance(copy.size.bytes, int) else None


def _name(copy: Copy) -> str:
    return copy.api.name.rpartition("::")[2]


def copy_crossings(traces: Traces) -> Iterator[Crossing]:
    unit, seen = traces.unit, set()
    for copy in _own_copies(traces):
        if copy.direction and copy.direction[0] == copy.direction[1]:
            continue
        row = copy.row
        ends = (row.buffer,) if isinstance(row, apis.CopiesSymbol) else (row.source, row.to)
        typed = ((at, p.element) for at in ends if at is not None and (p := _pointer(copy, at)))
        index, host = next(((at, one) for at, one in typed if _is_typed(one)), (0, None))
        if host is None or not copy.at or host.table is not unit.shapes:
            continue
        host, size = host.innermost, _bytes(copy)
        if (key := (copy.at, host, size, is_upload := _is_upload(copy))) in seen:
            continue
        seen.add(key)
        twin = copy.device_types[index] if index < len(copy.device_types) else None
        twin = unit.facts.device_twins.get(host.index, host.index) if twin is None else twin
        crossing = Crossing(
            "copy",
            f"the data that `{_name(copy)}` copies",
            copy.frame.function.name,
            unit.host.locate(copy.at),
            host,
            unit.shapes[twin].innermost,
            is_upload=is_upload,
            anywhere=Receiver.anywhere_in(unit),
        )
        yield _cut_to(size, crossing)


def _is_upload(copy: Copy) -> bool:
    if isinstance(copy.row, apis.CopiesSymbol):
        return copy.row.is_upload
    source = _pointer(copy, copy.row.source)
    is_hosts = source is not None and all(region.space == "host" for region in source.targets)
    return is_hosts or copy.direction == ("host", "device")


def _is_typed(shape: Shape | None) -> bool:
    return shape is not None and (shape.size > 1 or shape.kind != "integer")


def _cut_to(size: int | None, copy: Crossing) -> Crossing:
    """A copy of less than an object sends a base, or else some part that cannot be named."""
    if not size or size >= copy.host.size:
        return copy
    for ours, theirs in zip(copy.host.members, copy.device.members, strict=False):
        if ours.is_base and ours.shape.size == size and ours.shape.name == theirs.shape.name:
            return replace(copy, host=ours.shape, device=theirs.shape)
    return replace(copy, sent="part")


def library_crossings(unit: LinkedUnit, known: list[Crossing]) -> Iterator[Crossing]:
    """Buffers, and what Thrust copies between its vectors unless that crosses some other way."""
    copies = unit.facts.library_copies
    differing = {one.host.innermost for one in known if copies and one.difference}
    for copy in copies:
        is_buffer, host = copy.way == "buffer", unit.shapes[copy.host]
        if is_buffer or host not in differing:
            yield Crossing(
                "buffer" if is_buffer else "copy",
                "the data of this buffer"
                if is_buffer
                else f"the data that `{copy.function}` copies",
                copy.site.caller,
                copy.site.location,
                host,
                unit.shapes[copy.device],
                is_upload=copy.way != "download",
            )


def symbol_copies(traces: Traces) -> Iterator[SymbolCopy]:
    unit = traces.unit
    for copy in _own_copies(traces):
        row, symbol = copy.row, copy.symbol
        if (
            isinstance(row, apis.CopiesSymbol)
            and symbol
            and symbol.shape
            and symbol.shared
            and copy.at
        ):
            buffer = _pointer(copy, row.buffer)
            at = copy.arguments[row.buffer].at or copy.at
            is_read = (
                bool(copy.functions)
                and symbol.shared.symbol in Receiver(unit, None).accesses.globals
            )
            yield SymbolCopy(
                _name(copy),
                copy.frame.function.name,
                unit.host.locate(copy.at),
                symbol,
                symbol.shape,
                copy.by_address,
                buffer.element if buffer else None,
                unit.host.locate(at),
                _bytes(copy),
                _number(copy, row.offset),
                tuple(copy.functions),
                is_read,
            )
