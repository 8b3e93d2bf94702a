"""The uses of wide types, and of the host library's constants, in device code."""

from collections.abc import Callable, Iterator

from devcheck.facts.device.reach import DeviceCode
from devcheck.facts.device.rewrites import narrowing
from devcheck.facts.device.roots import Body
from devcheck.facts.device.wide_uses import WideUse, wide_uses
from devcheck.facts.sides import Sides
from devcheck.model.findings import Fix, Location, Note
from devcheck.model.program import LibraryConstant, Use

LaunchSites = Callable[[Body], list[Location]]


def type_uses(code: DeviceCode, launch_sites: LaunchSites) -> Iterator[Use]:
    side = code.side
    wide = [body for body in code.bodies if body.facts.wide]
    for body in wide:
        if not body.owner.in_system_header:
            notes = _chain(code, body, launch_sites)
            for use in wide_uses(side, body.facts):
                macro = [Note("the type comes from this macro", use.macro)] if use.macro else []
                fix = _fix(body, use)
                whole, chain = use.statement, (*notes, *macro)
                yield Use(use.scalar, use.action, use.location, body.title, chain, fix, whole)
    for body, scalar in _library_uses(code, [b for b in wide if b.owner.in_system_header]):
        if body.is_kernel:
            for site in launch_sites(body):
                yield Use(scalar, "computes with", site, "the kernel that this call runs", (), None)
        for caller in code.callers.get(body, ()):
            if not caller.owner.in_system_header:
                at = next(reference.at for callee, reference in caller.callees if callee is body)
                action = f"calls {body.title}, which uses"
                notes = _chain(code, caller, launch_sites)
                yield Use(scalar, action, side.locate(at), caller.title, notes, None)


def _chain(code: DeviceCode, body: Body, launch_sites: LaunchSites) -> tuple[Note, ...]:
    root = code.root_of(body)
    sites = launch_sites(root)[:1] if root.owner.in_system_header else []
    return (*code.chain(body), *(Note("sent to the device here", site) for site in sites))


def _library_uses(code: DeviceCode, bodies: list[Body]) -> Iterator[tuple[Body, str]]:
    """Each function of a system header that leads to a wide type without leaving such headers."""
    pending = [
        (body, use.scalar)
        for body in bodies
        for use in wide_uses(code.side, body.facts)
        # What the bundled C++ library does by its own choice, the user's may not do.
        if not body.function
        or not body.function.is_bundled
        or use.scalar in body.function.signature
    ]
    seen = set()
    while pending:
        if (found := pending.pop()) not in seen:
            seen.add(found)
            yield found
            callers = code.callers.get(found[0], ())
            pending += [(caller, found[1]) for caller in callers if caller.owner.in_system_header]


def _fix(body: Body, use: WideUse) -> Fix | None:
    function = body.function
    if use.scalar == "long double" and function and function.is_device_only:
        # An instantiation shows the types of only one use of its template.
        return None if function.pattern or function.is_pattern else narrowing(body.side, use.top)
    return None


def library_constants(code: DeviceCode, sides: Sides) -> Iterator[LibraryConstant]:
    side = code.side
    own = [body for body in code.bodies if not body.owner.in_system_header]
    for body in own:
        if any("ilogb" in function.name for function in body.facts.references):
            for name, location in side.constants.compared_with_ilogb(body.code):
                yield LibraryConstant(name, location, body.title, None, tuple(code.chain(body)))
    if not sides.mention(b"LDBL_") and not sides.mention(b"numeric_limits"):
        return
    macros = frozenset(
        name for scan in sides.scans(b"LDBL_") for name, text in scan.macros if "LDBL_" in text
    )
    for body in own:
        function = body.function
        if not function or function.is_device_only or (function.is_lambda and not function.marks):
            continue
        if here := list(side.constants.of_long_double(body.code, macros)):
            twin = sides.on_host(function)
            there = sides.host.constants.of_long_double(twin.cursor, macros) if twin else ()
            values = {(mention.name, mention.location): mention.value for mention in there}
            for name, value, location, _ in here:
                if (on_host := values.get((name, location), value)) != value:
                    notes = tuple(code.chain(body))
                    yield LibraryConstant(name, location, body.title, (on_host, value), notes)
