"""Kernels and their launches: the arguments as crossings, packed arguments, and launch sizes."""

from collections.abc import Iterator
from dataclasses import replace

from devcheck.analysis.crossings import Crossing, Receiver, behind_pointers
from devcheck.analysis.flow.events import Launch
from devcheck.analysis.flow.values import Frame, Number, Pointer, Record, Value
from devcheck.analysis.program import KernelPair, LaunchValue, PackedLaunch
from devcheck.analysis.shapes import Shape
from devcheck.analysis.traces import Traces
from devcheck.model.findings import Location, Note
from devcheck.model.summary import Kernel, Site

_SHOWN_LAUNCHES = 3


class Kernels:
    def __init__(self, traces: Traces) -> None:
        self._unit = traces.unit
        self._launches = list(traces.events(Launch))
        self._by_kernel: dict[int, list[Launch]] = {}
        for launch in self._launches:
            if launch.kernel and launch.kernel[0] is self._unit:
                self._by_kernel.setdefault(launch.kernel[1].function, []).append(launch)

    def pairs(self) -> Iterator[KernelPair]:
        for kernel in self._unit.facts.kernels:
            host, device = self._shapes(kernel)
            sites = tuple(site.location for site in self._sites(kernel))
            title = "the kernel that this call runs" if kernel.is_library else kernel.title
            # A library's kernel has only its calls to show.
            for location in sites if kernel.is_library else [kernel.location]:
                yield KernelPair(title, location, host, device, sites, kernel.has_errors)

    def crossings(self) -> Iterator[Crossing]:
        for kernel in self._unit.facts.kernels:
            host, device = self._shapes(kernel)
            if (
                device is not None
                and not KernelPair("", kernel.location, host, device).signatures_differ
            ):
                sites = self._sites(kernel)
                for index, (ours, theirs) in enumerate(zip(host, device, strict=False)):
                    if ours.kind != "integer" or (ours.size, ours.name) != (
                        theirs.size,
                        theirs.name,
                    ):
                        yield from self._argument(kernel, sites, index, ours, theirs)

    def packed_launches(self) -> Iterator[PackedLaunch]:
        for launch in self._launches:
            if not launch.packed or not (array := launch.packed[0].location):
                continue
            if not launch.packed[0].module or launch.packed[0].module.unit is not self._unit:
                continue
            function, module = launch.function, launch.module
            notes = (
                [Note(f"{function.title} is declared here", module.locate(function.at))]
                if function.at
                else []
            )
            places = (*(place[1] for place in [launch.place()] if place), *_named_at(launch))
            notes += (Note("launched here", place) for place in dict.fromkeys(places))
            yield PackedLaunch(
                function.title,
                array,
                tuple((name, module.unit.shapes[type]) for name, type in function.parameters),
                tuple(_element(value, array) for value in launch.packed[1]),
                tuple(notes),
            )

    def launch_values(self) -> Iterator[LaunchValue]:
        for launch in self._launches:
            if (
                not launch.kernel
                or launch.kernel[1].body is None
                or launch.frame.module.unit is not self._unit
            ):
                continue
            for size in launch.sizes:
                given = (mark for number in _numbers(size.value) for mark in number.marks)
                marks = [mark for mark in given if isinstance(mark, tuple)]
                for module, index in (
                    sorted(set(marks), key=lambda mark: mark[1]) if size.at else ()
                ):
                    ours, used = (
                        module.ir.constants[index],
                        Receiver(launch.kernel[0], launch.kernel[1].body),
                    )
                    for name, value, location, definition in used.accesses.constants:
                        if name == ours.name and ours.definition and size.at:
                            yield LaunchValue(
                                name,
                                launch.kernel[1].title,
                                launch.frame.module.locate(size.at),
                                (
                                    ours.value,
                                    module.locate(ours.at),
                                    module.locate(ours.definition),
                                ),
                                (value, location, definition),
                            )

    def _shapes(self, kernel: Kernel) -> tuple[tuple[Shape, ...], tuple[Shape, ...] | None]:
        shapes, theirs = self._unit.shapes, kernel.device_parameters
        host = tuple(shapes[parameter.type] for parameter in kernel.parameters)
        return host, None if theirs is None else tuple(shapes[type] for type in theirs)

    def _sites(self, kernel: Kernel) -> list[Site]:
        """Its launches by name, and the calls that hand it to a launching function."""
        found = {site.location: site for site in kernel.sites}
        for launch in () if kernel.is_library else self._by_kernel.get(kernel.function, ()):
            if (place := launch.place()) and place[0].module.unit is self._unit:
                location = next(_named_at(launch), place[1])
                found.setdefault(location, Site(location, _outermost(launch).function.name))
        return sorted(found.values())

    def _argument(
        self, kernel: Kernel, sites: list[Site], index: int, ours: Shape, theirs: Shape
    ) -> Iterator[Crossing]:
        parameter = kernel.parameters[index]
        named = f"parameter `{parameter.name}`" if parameter.name else "a parameter"
        crossing = Crossing(
            "argument",
            f"{named} of {kernel.title}",
            f"{kernel.name}.{parameter.name}",
            parameter.declaration,
            ours,
            theirs,
            tuple(Note("launched here", site.location) for site in sites[:_SHOWN_LAUNCHES]),
            is_upload=bool(sites) or not kernel.is_launched_by_device,
            receiver=Receiver(self._unit, kernel.body),
            is_functor=kernel.is_library and self._unit.facts.targets[0].language != "sycl",
            release=parameter.release,
        )
        for placed in _placed(crossing, kernel, sites):
            yield from (placed, *behind_pointers(placed))
            if ours.pointee and ours.pointee.name == "void":
                yield from self._behind_void(placed, kernel, index)

    def _behind_void(self, crossing: Crossing, kernel: Kernel, index: int) -> Iterator[Crossing]:
        """Only a launch shows the real type of what a `void *` points at."""
        launches = self._by_kernel.get(kernel.function, ())
        values = (one.arguments[index].value for one in launches if index < len(one.arguments))
        shapes = (value.element for value in values if isinstance(value, Pointer))
        for real in dict.fromkeys(one for one in shapes if one and one.table is self._unit.shapes):
            if (twin := self._unit.facts.device_twins.get(real.index)) is not None:
                found = replace(
                    crossing, host=real, device=self._unit.shapes[twin], pointer="", is_upload=False
                )
                if (
                    found.difference
                    and crossing.receiver
                    and crossing.receiver.follows(found.device)
                ):
                    yield found


def _placed(crossing: Crossing, kernel: Kernel, sites: list[Site]) -> Iterator[Crossing]:
    """A lambda is a better place to report than the template parameter that takes every lambda."""
    notes = crossing.notes
    if not kernel.is_library:
        notes = (Note(f"passed as {crossing.description}", crossing.location), *notes)
    if crossing.host.is_closure and crossing.host.location:
        yield replace(
            crossing,
            description="a lambda that is sent to the device",
            subject=sites[0].caller if sites else crossing.subject,
            location=crossing.host.location,
            notes=notes,
        )
    elif not kernel.is_library:
        yield crossing
    else:
        for site in sites:
            description = "an argument that this call sends to the device"
            yield replace(
                crossing,
                description=description,
                subject=site.caller,
                location=site.location,
                notes=(),
            )


def _named_at(launch: Launch) -> Iterator[Location]:
    """The calls through which the kernel itself was handed to its launch, the outermost first."""
    frames, step = set(), launch.named.trail
    while step:
        frames.add(step.frame)
        step = step.previous
    found, frame = [], launch.frame
    while frame.caller:
        if frame.caller in frames and frame.site:
            found.append(frame.caller.module.locate(frame.site))
        frame = frame.caller
    return reversed(found)


def _outermost(launch: Launch) -> Frame:
    frame, step = launch.frame, launch.named.trail
    while step:
        frame, step = step.frame, step.previous
    return frame


def _element(value: Value, array: Location) -> tuple[Location, Shape | None]:
    if not isinstance(value, Pointer):
        return array, None
    step = value.trail
    return step.frame.module.locate(step.at) if step and step.at else array, value.shape


def _numbers(value: Value) -> list[Number]:
    held = value.cells.values() if isinstance(value, Record) else [value]
    return [one for one in held if isinstance(one, Number)]
