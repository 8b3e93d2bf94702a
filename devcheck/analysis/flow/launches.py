"""Launches and OpenMP's directives: how control and pointers pass to the device."""

from collections.abc import Iterator

from msgspec.structs import replace

from devcheck.analysis.flow.calls import size_of
from devcheck.analysis.flow.events import Given, Launch
from devcheck.analysis.flow.machine import Machine, pointers_in
from devcheck.analysis.flow.memory import Place
from devcheck.analysis.flow.values import (
    ANYWHERE,
    NULL,
    UNSET,
    Pointer,
    Record,
    Region,
    Size,
    Step,
    Value,
)
from devcheck.analysis.shapes import Shape
from devcheck.model import apis, ir

_MOST_ARGUMENTS = 256


def launch(
    machine: Machine,
    kernel: Value,
    sizes: list[Given],
    arguments: list[Given],
    at: ir.Span | None,
    packed: Value = None,
    shared: Size | None = None,
) -> None:
    """`kernel` may be any of several."""
    targets = kernel.targets if isinstance(kernel, Pointer) and machine.side != "device" else ()
    for region in targets:
        if region.module and region.function is not None and isinstance(kernel, Pointer):
            function = region.module.ir.functions[region.function]
            if function.is_kernel:
                found = region.module.kernel(region.function)
                module, assumed = region.module, machine.state.assumed
                event = Launch(
                    machine.frame, at, module, function, found, kernel, sizes, arguments, assumed
                )
                if isinstance(packed, Pointer):
                    _unpack(machine, event, packed, is_sure=len(targets) == 1)
                machine.record(event)
                if len(targets) == 1:
                    event.shared = shared or size_of(
                        machine, sizes[2].value if sizes[2:] else None, ir.Argument(ir.Const(0), at)
                    )
                    if found and found[1].entry is not None:
                        event.state = machine.state.copy()
                    _run(machine, event)
                arguments = event.arguments
    _after(machine, [pointer for given in arguments for pointer in pointers_in(given.value)])


def launch_by_api(
    machine: Machine, row: apis.Launches, given: list[Given], at: ir.Span | None
) -> None:
    if len(given) > max(row.kernel, row.packed or 0):
        sizes = [given[index] for index in row.sizes if index < len(given)]
        sizes = [Given(_held(machine, size.value), size.at) for size in sizes]
        spread = [] if row.spread is None else given[row.spread :]
        packed = None if row.packed is None else given[row.packed].value
        launch(machine, given[row.kernel].value, sizes, spread, at, packed)


def launch_by_record(machine: Machine, record: Given, at: ir.Span | None) -> None:
    """The address may be that of any of several records."""
    if isinstance(pointer := record.value, Pointer) and pointer.shape:
        for region in pointer.targets:
            _launch_record(
                machine, replace(pointer, targets=(region,)), pointer.shape, record.at, at
            )


def _launch_record(
    machine: Machine, pointer: Pointer, shape: Shape, given: ir.Span | None, at: ir.Span | None
) -> None:
    members = {
        member.name: machine.load(
            machine.moved(pointer, member.offset // 8), _sort(member.shape), member.shape.size
        )
        for member in shape.members
    }
    sizes = [Given(members.get(name), given) for name in apis.RECORD_SIZES]
    launch(machine, members.get(apis.RECORD_KERNEL), sizes, [], at, members.get(apis.RECORD_PACKED))


def _held(machine: Machine, value: Value) -> Value:
    """A launch's configuration may come by its address."""
    if isinstance(value, Pointer) and value.shape:
        return machine.load(value, "record", value.shape.size)
    return value


def _sort(shape: Shape) -> ir.Sort:
    if shape.kind in ("pointer", "reference"):
        return "pointer"
    return "integer" if shape.kind == "integer" else "record" if shape.members else "other"


def _unpack(machine: Machine, event: Launch, packed: Pointer, *, is_sure: bool) -> None:
    region, elements = packed.targets[0], []
    if len(packed.targets) > 1 or packed.offset != 0:
        return
    held = machine.state[region]
    end = region.size.bytes if region.size else None
    end = end if isinstance(end, int) else 8 * _MOST_ARGUMENTS
    is_known = is_sure and not held.loose and bool(held.cells)
    for offset in range(0, min(end, 8 * _MOST_ARGUMENTS), 8):
        value = held.load(Place(offset), "pointer")
        if offset not in held.cells:
            is_known &= (value is UNSET or value == NULL) and max(held.cells, default=0) < offset
            break
        elements.append(value)
    event.packed = (region, elements) if is_known else None
    shapes = (event.module.unit.shapes[type] for _, type in event.function.parameters)
    event.arguments = [
        Given(machine.load(element, _sort(shape), shape.size), _stored_at(machine, element))
        for element, shape in zip(elements, shapes, strict=False)
    ]


def _stored_at(machine: Machine, element: Value) -> ir.Span | None:
    step = element.trail if isinstance(element, Pointer) else None
    return step.at if step and step.frame is machine.frame else None


def _sent(machine: Machine, index: int, given: Given) -> Value:
    def sent(value: Value, offset: int) -> Value:
        if not isinstance(value, Pointer):
            return value
        return replace(
            value, trail=Step("launched", machine.frame, given.at, value.trail, (index, offset))
        )

    if isinstance(record := given.value, Record):
        return Record({at: sent(cell, at) for at, cell in record.cells.items()}, record.runs)
    return sent(given.value, 0)


def _run(machine: Machine, event: Launch) -> None:
    """Device code is read only if the launch gives it a way to memory that it cannot use."""
    values = [_sent(machine, index, given) for index, given in enumerate(event.arguments)]
    roots = [pointer for value in values for pointer in pointers_in(value)]
    roots += (p for region in machine.device_variables() for p in machine.state[region].pointers())
    reached = machine.reachable(roots)
    for region in (region for pointer in reached for region in pointer.targets):
        region.ask_about()
    if not any(all(map(machine.may_be_host_only, pointer.targets)) for pointer in reached):
        return
    outer = machine.side, machine.within
    machine.side, machine.within = "device", event
    if event.kernel is None:
        # A kernel that is not in view is taken to follow the pointers that it is given.
        for value in values:
            if isinstance(value, Pointer):
                machine.use("pass", value, "device", None)
    elif entry := event.kernel[0].device_entry(event.kernel[1]):
        before = machine.state.copy()
        machine.invoke(*entry, [Given(value, None) for value in values], event.at)
        machine.state = before if machine.state.is_dead else machine.state
        machine.state.assumed, machine.state.share = before.assumed, before.share
    machine.side, machine.within = outer


def _after(machine: Machine, roots: list[Pointer]) -> None:
    """A kernel may write any number, and any pointer that was not set. Those that are set stay."""
    reached = (region for pointer in machine.reachable(roots) for region in pointer.targets)
    for region in dict.fromkeys((*reached, *machine.device_variables())):
        if region is not ANYWHERE and (region.space != "host" or region.is_exposed):
            release_to_device(machine, region)


def release_to_device(machine: Machine, region: Region) -> None:
    held = machine.state[region]
    if not any(held.pointers()):
        if region.kind in ("local", "global") or held.cells:
            machine.forget(region)
        else:
            machine.overwrite_numbers(region)
        return
    cells: dict[int, Value] = {
        at: cell for at, cell in held.cells.items() if isinstance(cell, Pointer)
    }
    machine.state.memory[region] = replace(held, cells=cells, has_numbers=False)


def map_item(machine: Machine, pointer: Value, clause: str) -> Iterator[Region]:
    """Marks what a directive puts on the device, and gives the objects that it copies shallowly."""
    if not isinstance(pointer, Pointer):
        return
    for reached in machine.reachable([pointer]) if clause == "mapper" else [pointer]:
        for region in reached.targets:
            if region is ANYWHERE or (not region.space and not region.is_open):
                machine.expose_lost()
            if region is not ANYWHERE:
                region.is_exposed = True
                region.is_escaped |= clause == "mapper"
    if clause in ("map", "implicit", "firstprivate"):
        yield from pointer.targets
