"""Pairs each kernel's two sides, and gives its arguments as crossings."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from devcheck.analysis.crossings import behind_pointers
from devcheck.analysis.launches import Launch
from devcheck.facts.device.reach import DeviceCode
from devcheck.facts.device.roots import Body
from devcheck.facts.functions import Function
from devcheck.facts.side import Side
from devcheck.facts.sides import Sides
from devcheck.facts.values import Value
from devcheck.model.findings import Location, Note
from devcheck.model.program import Crossing, Kernel
from devcheck.model.shapes import Shape

_SHOWN_LAUNCHES = 3


@dataclass(frozen=True)
class Pair:
    host: Function
    device: Function | None
    launches: list[Launch]

    @property
    def sites(self) -> list[Location]:
        return sorted({launch.location for launch in self.launches})

    @property
    def locations(self) -> list[Location]:
        """Where a finding about the kernel goes. A library's has only its calls to show."""
        return self.sites if self.host.in_system_header else [self.host.location]


def pair_kernels(sides: Sides, launches: list[Launch]) -> list[Pair]:
    by_kernel: dict[Function | None, list[Launch]] = {}
    for launch in launches:
        by_kernel.setdefault(launch.kernel, []).append(launch)
    kernels = [function for function in sides.host.functions if function.is_kernel]
    kernels = [kernel for kernel in kernels if not sides.is_ambiguous(kernel)]
    twins = {kernel: sides.on_device(kernel) for kernel in kernels}
    # One kernel may be written twice, once in each branch of an `#if`.
    taken = set(twins.values())
    spare = [f for f in sides.device.functions if f.is_kernel and f not in taken]
    for kernel in (kernel for kernel, twin in twins.items() if twin is None):
        named = [
            f
            for f in spare
            if (f.qualified_name, f.key[4]) == (kernel.qualified_name, kernel.key[4])
        ]
        alike = [f for f in named if f.signature == kernel.signature]
        # Instantiations whose arguments are a pack have one name, and only the signature tells.
        twins[kernel] = next(iter(alike or ([] if "..." in kernel.key[4] else named)), None)
    return [Pair(kernel, twin, by_kernel.get(kernel, [])) for kernel, twin in twins.items()]


def _shapes(side: Side, kernel: Function) -> tuple[Shape, ...]:
    return tuple(side.shape_of(parameter.cursor) for parameter in kernel.parameters)


def _signatures_differ(host: tuple[Shape, ...], device: tuple[Shape, ...]) -> bool:
    if any(shape.kind == "unknown" for shape in (*host, *device)):
        return False
    return [_plain(shape) for shape in host] != [_plain(shape) for shape in device]


def _plain(shape: Shape) -> str:
    return shape.name.replace("__restrict", "").replace("restrict", "").strip()


def describe_kernels(sides: Sides, pair: Pair) -> Iterator[Kernel]:
    host = _shapes(sides.host, pair.host)
    device = _shapes(sides.device, pair.device) if pair.device else None
    if device is None and _may_be_lost(sides.device, pair):
        return
    differ = device is not None and _signatures_differ(host, device)
    title = "the kernel that this call runs" if pair.host.in_system_header else pair.host.title
    for location in pair.locations:
        yield Kernel(title, location, host, device, tuple(pair.sites), differ)


def _may_be_lost(device: Side, pair: Pair) -> bool:
    """An error in the device's parse, and not the source, may be why the kernel is not there."""
    callers = (call.caller for launch in pair.launches for call in launch.calls)
    is_guess = pair.host.was_dropped or "__devcheck_unknown" in pair.host.signature
    if pair.host.pattern and (device.errors or is_guess):
        return True
    return is_guess or any(device.error_in(f.lines) for f in (pair.host, *callers))


def argument_crossings(sides: Sides, code: DeviceCode, pair: Pair) -> Iterator[Crossing]:
    if pair.device is None:
        return
    host, device = _shapes(sides.host, pair.host), _shapes(sides.device, pair.device)
    if _signatures_differ(host, device):
        return
    root = code.of_function[pair.device]
    is_functor = pair.host.in_system_header and sides.device.invocation.is_gpu_dialect
    parameters = zip(pair.host.parameters, host, device, strict=False)
    for index, (parameter, ours, theirs) in enumerate(parameters):
        if ours.kind == "integer" and (ours.size, ours.name) == (theirs.size, theirs.name):
            continue
        named = f"parameter `{parameter.name}`" if parameter.name else "a parameter"
        crossing = Crossing(
            "argument",
            f"{named} of {pair.host.title}",
            f"{pair.host.qualified_name}.{parameter.name}",
            sides.host.locate_whole(parameter),
            ours,
            theirs,
            tuple(Note("launched here", site) for site in pair.sites[:_SHOWN_LAUNCHES]),
            built_on_host=not _is_launched_by_device(code, pair),
        )
        if is_functor and any(part.shape.is_polymorphic for part in ours.parts()):
            own = {"", *(member.name for member in ours.members if ours.is_closure)}
            crossing = replace(crossing, device_uses=partial(_is_used, code, root, own))
        for placed in _placed(crossing, pair):
            yield placed
            yield from behind_pointers(placed, lambda shape: shape in code.followed(root))
            given = (launch.arguments[index:] for launch in pair.launches)
            for value in filter(None, (rest[0] for rest in given if rest)):
                if (found := _pointed_at(sides, placed, value)) and found.device in code.followed(
                    root
                ):
                    yield found


def _is_used(code: DeviceCode, root: Body, captures: set[str], member: str) -> bool:
    return member in captures or code.uses_member(root, member)


def _pointed_at(sides: Sides, pointer: Crossing, argument: Value) -> Crossing | None:
    """What only a launch shows of a pointer's target: its real type, or that the host built it."""
    if pointer.host.kind != "pointer" or not pointer.host.follow or not pointer.device.follow:
        return None
    host, device = pointer.host.follow(), pointer.device.follow()
    if host.is_polymorphic and argument.is_built_in_place:
        return replace(pointer, host=host, device=device, pointer="")
    if host.name == "void" and (real := argument.pointee_shape) and real.location:
        found = replace(pointer, host=real, pointer="", built_on_host=False)
        found = replace(found, device=sides.device.named_type(real.name) or real)
        return found if found.difference else None
    return None


def _is_launched_by_device(code: DeviceCode, pair: Pair) -> bool:
    root = code.of_function[pair.device] if pair.device else None
    return not pair.launches and root in code.callers


def _placed(crossing: Crossing, pair: Pair) -> Iterator[Crossing]:
    """A lambda is a better place to report than the template parameter that takes every lambda."""
    notes = crossing.notes
    if not pair.host.in_system_header:
        notes = (Note(f"passed as {crossing.description}", crossing.location), *notes)
    if crossing.host.is_closure and crossing.host.location:
        subject = pair.launches[0].site.caller.qualified_name if pair.launches else crossing.subject
        yield replace(
            crossing,
            description="a lambda that is sent to the device",
            subject=subject,
            location=crossing.host.location,
            notes=notes,
        )
    elif not pair.host.in_system_header:
        yield crossing
    else:
        for launch in pair.launches:
            yield replace(
                crossing,
                description="an argument that this call sends to the device",
                subject=launch.site.caller.qualified_name,
                location=launch.location,
                notes=(),
            )
