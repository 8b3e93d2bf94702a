"""What runs on the device: all that the roots reach, in their own unit and in others."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from devcheck.analysis.flow import budgets
from devcheck.analysis.flow.events import Comparison
from devcheck.analysis.flow.solver import solve
from devcheck.analysis.link import LinkedUnit
from devcheck.analysis.program import IlogbTest, Limit, Reliance, SharedMemory, Use
from devcheck.model.assumptions import SharedVariable
from devcheck.model.findings import Location, Note
from devcheck.model.summary import Body, Reference

_LONGEST_CHAIN = 16


@dataclass(eq=False)
class _Reached:
    unit: LinkedUnit
    index: int
    by: tuple[_Reached, Reference] | None = None
    callers: list[tuple[_Reached, Reference]] = field(default_factory=list)
    root: _Reached | None = None
    depth: int = 0
    """How many steps its chain has."""
    early: _Reached | None = None
    """The body on its chain that is half the longest chain from the root."""

    def __post_init__(self) -> None:
        if self.by:
            caller = self.by[0]
            self.root = caller.root or caller
            self.depth = caller.depth + (not caller.body.is_library)
            self.early = self if self.depth == _LONGEST_CHAIN // 2 else caller.early

    @cached_property
    def body(self) -> Body:
        return self.unit.facts.bodies[self.index]

    @property
    def is_kernel(self) -> bool:
        return self.body.kind in ("kernel", "region")

    @property
    def sites(self) -> list[Location]:
        kernels = (kernel for kernel in self.unit.facts.kernels if kernel.body == self.index)
        return [site.location for kernel in kernels for site in kernel.sites]


class DeviceCode:
    def __init__(self, unit: LinkedUnit) -> None:
        self._reached: dict[tuple[str, int], _Reached] = {}
        roots = [_Reached(unit, n) for n, body in enumerate(unit.facts.bodies) if body.is_root]
        # Kernels go first, so that a chain starts at one wherever it can.
        self._spread([root for root in roots if root.is_kernel])
        self._spread([root for root in roots if not root.is_kernel])

    def uses(self) -> Iterator[Use]:
        wide = [one for one in self._reached.values() if one.body.wide_uses]
        for one in (one for one in wide if not one.body.is_library):
            notes = self._chain(one)
            for use in one.body.wide_uses:
                macro = [Note("the type comes from this macro", use.macro)] if use.macro else []
                chain = (*notes, *macro)
                yield Use(
                    use.scalar,
                    use.action,
                    use.location,
                    one.body.title,
                    chain,
                    use.narrowing,
                    use.statement,
                    use.cause,
                )
        for one, scalar, cause in _library_uses([one for one in wide if one.body.is_library]):
            for site in one.sites:
                title = "the kernel that this call runs"
                yield Use(scalar, "computes with", site, title, (), None, None, cause)
            for caller, reference in one.callers:
                if not caller.body.is_library:
                    action = f"calls {one.body.title}, which uses"
                    yield Use(
                        scalar,
                        action,
                        reference.location,
                        caller.body.title,
                        self._chain(caller),
                        None,
                        None,
                        cause,
                    )

    def limits(self) -> Iterator[Limit]:
        for one in self._reached.values():
            for constant in one.body.constants:
                yield Limit(constant, one.body.title, self._chain(one))

    def reliances(self) -> Iterator[Reliance]:
        for one in (one for one in self._reached.values() if one.body.assumptions):
            notes = self._chain(one)
            yield from (Reliance(made, one.body.title, notes) for made in one.body.assumptions)

    def shared_memory(self) -> Iterator[SharedMemory]:
        variables: dict[_Reached, dict[str, SharedVariable]] = {}
        for user in (one for one in self._reached.values() if one.body.shared):
            pending, seen = [user], {user}
            for one in pending:
                if one.body.kind == "kernel":  # One that it launches has memory of its own.
                    variables.setdefault(one, {}).update({v.symbol: v for v in user.body.shared})
                    continue
                pending += (fresh := [c for c in dict(one.callers) if c not in seen])
                seen.update(fresh)
        for kernel, found in variables.items():
            body = kernel.body
            for at in kernel.sites if body.is_library else [body.location]:
                title = "the kernel that this call runs" if body.is_library else body.title
                yield SharedMemory(title, at, tuple(found.values()))

    def ilogb_tests(self) -> Iterator[IlogbTest]:
        for one in (one for one in self._reached.values() if one.body.calls_ilogb):
            if (details := one.unit.details) and (module := one.unit.device):
                for event in solve(module, details.bodies[one.index], budgets.small(), None).events:
                    if isinstance(event, Comparison) and (place := event.place()):
                        yield IlogbTest(event.constant, place[1], one.body.title, self._chain(one))

    def _spread(self, starts: list[_Reached]) -> None:
        queue = deque(one for one in starts if self._add(one) is one)
        while queue:
            caller = queue.popleft()
            for reference in caller.body.references:
                if found := _defined(caller.unit, reference.body):
                    callee = self._add(new := _Reached(*found, (caller, reference)))
                    callee.callers.append((caller, reference))
                    if callee is new:
                        queue.append(callee)

    def _add(self, one: _Reached) -> _Reached:
        return self._reached.setdefault((one.unit.path, one.index), one)

    def _chain(self, one: _Reached) -> tuple[Note, ...]:
        """How a body is reached, from its caller to a root. A library's steps are left out."""
        notes, half = list(islice(_steps(one), _LONGEST_CHAIN)), _LONGEST_CHAIN // 2
        if one.depth > _LONGEST_CHAIN and one.early:
            notes[half:] = Note(f"through {one.depth - 2 * half} more calls"), *_steps(one.early)
        one = one.root or one
        if one.body.kind == "region":
            notes.append(Note("offloaded here", one.body.location))
        sites = one.sites[:1] if one.body.is_library else []
        return (*notes, *(Note("sent to the device here", site) for site in sites))


def _steps(one: _Reached) -> Iterator[Note]:
    while one.by:
        one, reference = one.by
        if not one.body.is_library:
            yield Note(f"{reference.verb} {one.body.title}", reference.location)


def _defined(unit: LinkedUnit, index: int) -> tuple[LinkedUnit, int] | None:
    declared = unit.facts.bodies[index]
    if declared.kind != "declaration":
        return unit, index
    found = []
    for other in unit.defining(declared.name, declared.location.path):
        bodies = enumerate(other.facts.bodies)
        own = [
            (other, n) for n, b in bodies if b.symbol == declared.symbol and b.kind != "declaration"
        ]
        # Only a unit's details have the functions that it does not itself send to the device.
        if not own and any(
            f.symbol == declared.symbol and f.body for f in other.facts.host.functions
        ):
            if other.facts.targets[0].language in ("openmp", "sycl") and unit.facts.targets[
                0
            ].language in ("openmp", "sycl"):
                other.want_details()
        found += own[:1]
    return found[0] if len(found) == 1 else None


def _library_uses(wide: list[_Reached]) -> Iterator[tuple[_Reached, str, Note | None]]:
    """Each function of a system header that leads to a wide type without leaving such headers."""
    pending = [(one, use.scalar, use.cause) for one in wide for use in one.body.wide_uses]
    seen = set()
    while pending:
        if (found := pending.pop()) not in seen:
            seen.add(found)
            yield found
            pending += [
                (caller, found[1], found[2])
                for caller, _ in found[0].callers
                if caller.body.is_library
            ]
