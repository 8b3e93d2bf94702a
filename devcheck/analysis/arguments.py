"""What a launch hands its kernel: addresses, packed arguments, and sizes."""

from collections.abc import Iterator

from devcheck.analysis.kernels import Pair
from devcheck.analysis.launches import Launch, with_callers
from devcheck.analysis.registered import Registered
from devcheck.facts.constants import Mention
from devcheck.facts.device.reach import DeviceCode
from devcheck.facts.functions import Function, Variable
from devcheck.facts.sides import Sides
from devcheck.facts.values import Value
from devcheck.model.findings import Location, Note
from devcheck.model.program import HostAddress, LaunchValue, PackedLaunch, Place
from devcheck.model.shapes import Shape


class Arguments:
    def __init__(self, sides: Sides, code: DeviceCode, pairs: list[Pair]) -> None:
        self._sides = sides
        self._code = code
        self._twins = {pair.host: pair.device for pair in pairs}
        self._sized: set[object] = set()
        self._constants: dict[Function, dict[str, Mention]] = {}
        self._registered = Registered(sides)

    def host_addresses(self, launch: Launch, *, outward: bool = True) -> Iterator[HostAddress]:
        kernel = launch.kernel
        if kernel is None or len(launch.arguments) != len(kernel.parameters):
            return
        is_passed_on = False
        seen: set[Location | None] = set()
        for index, value in enumerate(launch.arguments):
            shape = self._sides.host.shape_of(kernel.parameters[index].cursor)
            if value and shape.kind in ("reference", "pointer", "record"):
                is_passed_on |= shape.kind != "record" and value.comes_from_caller
                for path, given, place in _addresses(shape, value):
                    if place.location in seen or not self._is_unreachable(place):
                        continue
                    if self._is_used(kernel, index, path, place) and _is_sent(launch, value):
                        # The two ends of a range are one mistake.
                        seen |= {place.location} if kernel.in_system_header else set()
                        yield _describe(launch, kernel.parameters[index], shape, path, given, place)
        if is_passed_on and outward:
            for outer in with_callers(self._sides.host, launch):
                yield from self.host_addresses(outer, outward=False)

    def _is_unreachable(self, place: Place) -> bool:
        if place.storage == "managed" or place.shape.kind == "unknown":
            return False
        return place.storage in ("function", "device") or place not in self._registered

    def _is_used(self, kernel: Function, index: int, path: str, place: Place) -> bool:
        """A pointer that the kernel only carries or compares is harmless."""
        if (twin := self._twins.get(kernel)) is None or len(twin.parameters) <= index:
            return not kernel.is_defined and not path
        device, root = self._sides.device, self._code.of_function[twin]
        parameter = twin.parameters[index].cursor
        if parameter.id not in device.accesses(root.code).variables:
            return False
        shape = device.shape_of(parameter)
        if path and not shape.is_closure and not self._code.uses_member(root, path):
            return False
        shape = next((m.shape for m in shape.members if m.name == path), shape) if path else shape
        if shape.kind != "pointer" or not shape.follow:
            return shape.kind == "reference" and device.usage.is_touched(parameter)
        target, followed = shape.follow().innermost, self._code.followed(root)
        if target.name == "void":
            return any(other.name == place.shape.innermost.name for other in followed)
        return target in followed

    def packed(self, launch: Launch) -> Iterator[PackedLaunch]:
        found = launch.packed.elements if launch.packed else None
        if launch.kernel and found and not launch.is_ruled_out:
            array, items = found
            shape_of = self._sides.host.shape_of
            notes = [Note(f"{launch.kernel.title} is declared here", launch.kernel.location)]
            notes += [Note("launched here", call.location) for call in launch.calls]
            yield PackedLaunch(
                launch.kernel.title,
                array.location,
                tuple((p.name, shape_of(p.cursor)) for p in launch.kernel.parameters),
                tuple((item.location, _packed_shape(item)) for item in items),
                tuple(notes),
            )

    def launch_values(self, launch: Launch) -> Iterator[LaunchValue]:
        host, device = self._sides.host, self._sides.device
        if not launch.kernel or not (twin := self._twins.get(launch.kernel)):
            return
        # Every instantiation of a launch names the same constants.
        if (written := (launch.location, twin.key[:3])) in self._sized:
            return
        self._sized.add(written)
        for size in launch.sizes:
            for ours in filter(device.constants.may_differ, host.constants.behind(size)):
                theirs = self._constants_of(twin).get(ours.name)
                if theirs and theirs.value != ours.value:
                    notes = (
                        Note(f"the kernel uses it as {theirs.value}", theirs.location),
                        Note("the host's definition", ours.definition),
                        Note("the device's definition", theirs.definition),
                        Note("the host uses it here", ours.location),
                    )
                    location = size.location
                    yield LaunchValue(
                        ours.name,
                        twin.title,
                        location,
                        int(ours.value),
                        int(theirs.value),
                        notes[: 3 if ours.location.line == location.line else 4],
                    )

    def _constants_of(self, kernel: Function) -> dict[str, Mention]:
        if kernel not in self._constants:
            found = self._constants[kernel] = {}
            for body in self._code.below(self._code.of_function[kernel]):
                if not body.owner.in_system_header:
                    for mention in self._sides.device.constants.within(body.code):
                        found.setdefault(mention.name, mention)
        return self._constants[kernel]


def _packed_shape(item: Value) -> Shape | None:
    return item.shape if item.shape.kind == "array" else item.pointee_shape


def _is_sent(launch: Launch, value: Value) -> bool:
    """A wrapper that serves both kinds of memory launches only for one of them."""
    chooses = any(call.runs(launch.bindings) is None for call in launch.calls[:-1])
    return not launch.is_ruled_out and not (chooses and value.is_used_by_a_wrapper)


def _addresses(shape: Shape, value: Value) -> Iterator[tuple[str, Value, Place]]:
    """The known targets of an argument's reference or pointers, each with its member's name."""
    if shape.kind != "record":
        if place := value.place if shape.kind == "reference" else value.target:
            yield "", value, place
        return
    pointers = {member.name for member in shape.members if member.shape.kind == "pointer"}
    for name, member in value.members().items() if pointers else ():
        if name in pointers and (place := member.target):
            yield name, value if shape.is_closure else member, place


def _describe(
    launch: Launch, parameter: Variable, shape: Shape, path: str, given: Value, place: Place
) -> HostAddress:
    kernel = launch.kernel
    assert kernel
    notes = []
    receiver = "an argument of this call"
    if not kernel.in_system_header:
        receiver = f"parameter `{parameter.name}` of {kernel.title}"
        notes.append(Note(f"received as `{parameter.name}`", parameter.location))
    location = launch.location if given.in_system_header else given.location
    if shape.kind == "reference" and not kernel.in_system_header:
        # The parameter is what has to change.
        notes, location = [Note("bound here", location)], parameter.location
    if place.location and place.location.line != location.line:
        notes.append(Note(f"{place.name} is here", place.location))
    if launch.location.line not in (location.line, given.location.line):
        notes.append(Note("launched here", launch.location))
    return HostAddress(
        "reference" if shape.kind == "reference" else "pointer",
        f"`{path}` in {receiver}" if path else receiver,
        launch.site.caller.qualified_name,
        place,
        location,
        place.storage != "heap",
        tuple(notes),
    )
