"""How much of a unit's device code was understood, kernel by kernel and file by file."""

import os
from collections.abc import Iterable, Iterator
from functools import cached_property

from devcheck.facts.calls import Call
from devcheck.facts.device.reach import DeviceCode
from devcheck.facts.device.roots import Code
from devcheck.facts.dropped import DroppedUses
from devcheck.facts.functions import Function
from devcheck.facts.hints import Hints
from devcheck.facts.sides import Sides
from devcheck.model.summary import Compilation
from devcheck.model.units import KernelStatus, State
from devcheck.parse.parser import Error
from devcheck.text.scan import Scan
from devcheck.text.syntax import library_launches, written_kernels


class CoverageReader:
    def __init__(
        self,
        sides: Sides,
        code: DeviceCode,
        dropped: DroppedUses,
        launches: dict[Function, list[Call]],
        facts: Compilation,
        copied: Iterable[tuple[str, str, int]],
    ) -> None:
        """`launches` is by the device side's kernel."""
        self._sides = sides
        self._side = code.side
        self._code = code
        self._dropped = dropped
        self._launches = launches
        self._hints = Hints(self._side, sides.files)
        self._damage = self._find_damage()
        self.gaps = {path: self._hints.explain(error) for path, error in dropped.files.items()}
        for body, reason in self._damage.items():
            self._add_gap(body.lines.path, reason)
        for path, what, types in _crossing_types(facts, copied):
            if any(facts.types[index].is_guess for index in types):
                self._add_gap(path, self._hints.unknown_type(what, path))
        for error in self._side.errors:
            if error.path in self._side.project_files:
                line = sides.files.scan(error.path).lines[error.line - 1 : error.line]
                if Scan("".join(line).encode(errors="replace")).names_kernels:
                    self._add_gap(error.path, self._hints.explain(error))
                    self._add_gap(self._side.invocation.unit.path, self._hints.explain(error))
        self.kernels = list(self._kernels())
        for kernel in self.kernels:
            if kernel.reason:
                self._add_gap(kernel.path, kernel.reason)
                self._add_gap(self._side.invocation.unit.path, kernel.reason)

    def _add_gap(self, path: str, reason: str) -> None:
        if path in self._side.project_files:
            self.gaps.setdefault(path, reason)

    def _own_damage(self, body: Code) -> str | None:
        side = self._side
        if side.errors and not body.owner.in_system_header:
            if error := side.error_in(body.lines):
                return self._hints.explain(error)
        function, types = body.function, self._code.types
        if function and (error := self._dropped.templates.get(function)):
            return f"a use of {body.title} was lost to {self._hints.explain(error)}"
        parameters = function.parameters if function and body.is_kernel and side.errors else ()
        if body.contents.is_damaged or any(
            types.table[types.of_declaration(p.cursor)].is_guess for p in parameters
        ):
            if side.errors:
                return self._hints.unknown_type(body.title, body.lines.path, body.lines)
            return f"Clang dropped part of {body.title}"
        return None

    def _find_damage(self) -> dict[Code, str]:
        """Each body that an error touched, or that reaches one which it did."""
        found = {body: why for body in self._code.emitted if (why := self._own_damage(body))}
        pending = list(found)
        for body in pending:
            for caller in self._code.callers.get(body, ()):
                if caller not in found:
                    found[caller] = found[body]
                    pending.append(caller)
        return found

    def _kernels(self) -> Iterator[KernelStatus]:
        language = self._side.invocation.unit.language
        written = {
            path: written_kernels(self._sides.files.scan(path), language)
            for path in self._side.project_files
        }
        seen: dict[tuple[str, int, str], str | None] = {}
        for key, reason in self._analysed(written):
            seen[key] = seen.get(key) or reason
        used = set(seen)
        for pattern in self._side.declarations.patterns:
            if pattern.is_kernel and pattern.is_defined:
                key, error = _key_of(pattern, written), self._side.error_in(pattern.lines)
                seen[key] = seen.get(key) or (self._hints.explain(error) if error else None)
        for key, reason in seen.items():
            read: State = "understood" if key in used else "unused"
            yield KernelStatus(*key, "damaged" if reason else read, reason)
        for path, lines in written.items():
            yield from (self._unreached(path, n) for n in lines if (path, n, "") not in seen)
        for path in written if self._side.invocation.is_gpu_dialect else ():
            calls = library_launches(self._sides.files.scan(path))
            yield from (self._other_launch(path, n) for n in calls if (path, n, "") not in seen)

    def _analysed(
        self, written: dict[str, list[int]]
    ) -> Iterator[tuple[tuple[str, int, str], str | None]]:
        for root in (root for root in self._code.roots if root.is_kernel):
            reason = self._damage.get(root)
            if root.construct:
                yield (root.location.path, root.location.line, ""), reason
            elif root.function and not root.function.in_system_header:
                yield _key_of(root.function, written), reason
            elif root.function:
                for launch in self._launches.get(root.function, ()):
                    path, line = launch.location.path, launch.name_line
                    if line in written.get(path, ()) or (
                        path in written and self._has_callable(root)
                    ):
                        yield (path, line, ""), reason
                    elif reason:
                        self._add_gap(path, reason)

    def _has_callable(self, root: Code) -> bool:
        """A library's kernel runs some code of the user's."""
        return any(not piece.owner.in_system_header for piece in self._code.below(root))

    def _other_launch(self, path: str, line: int) -> KernelStatus:
        """A library's launch that no built-in kernel stands for. The tree may have the library."""
        side = self._side
        if any(line in part for part in side.translation.skipped.get(path, ())):
            return KernelStatus(path, line, "", "hidden")
        last = library_launches(self._sides.files.scan(path))[line]
        if bodies := [b for b in self._lambdas.get(path, ()) if line <= b.lines.first <= last]:
            reason = next(filter(None, map(self._damage.get, bodies)), None)
            return KernelStatus(path, line, "", "damaged" if reason else "understood", reason)
        around = self._around(path, line) if side.errors else None
        if around and not (around.is_device_only or around.is_host_device):
            if error := side.error_in(around.lines) or self._dropped.templates.get(around):
                return self._lost(path, line, error)
        # It runs on the host, or lies in a template that nothing instantiates.
        return KernelStatus(path, line, "", "ruled-out")

    @cached_property
    def _lambdas(self) -> dict[str, list[Code]]:
        """By file, those that the project's own kernels run."""
        pending = [r for r in self._code.roots if r.is_kernel and not r.owner.in_system_header]
        seen, found = set(pending), dict[str, list[Code]]()
        for body in pending:
            pending += (fresh := {callee for callee, _ in body.callees} - seen)
            seen |= fresh
        for body in self._code.emitted:
            if body in seen and body.function and body.function.is_lambda:
                found.setdefault(body.lines.path, []).append(body)
        return found

    def _around(self, path: str, line: int) -> Function | None:
        declarations = self._side.declarations
        functions = (*declarations.patterns, *declarations.definitions.values())
        return next((f for f in functions if f.lines.holds(path, line)), None)

    def _lost(self, path: str, line: int, error: Error) -> KernelStatus:
        place = f"{os.path.basename(path)}:{line}"
        reason = f"the kernel at {place} was lost to {self._hints.explain(error)}"
        return KernelStatus(path, line, "", "damaged", reason)

    def _unreached(self, path: str, line: int) -> KernelStatus:
        """A kernel that is written but that no root stands for."""
        side = self._side
        is_active = any((p.location.path, p.location.line) == (path, line) for p in side.pragmas)
        if not is_active and any(line in part for part in side.translation.skipped.get(path, ())):
            return KernelStatus(path, line, "", "hidden")
        around = self._around(path, line)
        error = (
            side.error_in(around.lines) or self._dropped.templates.get(around) if around else None
        )
        if (
            around
            and not error
            and not (side.invocation.is_gpu_dialect or side.invocation.is_opencl)
        ):
            # Nothing instantiates it, or else it is some other library's `parallel_for`.
            if around.is_pattern:
                return KernelStatus(path, line, "", "unused")
            return KernelStatus(path, line, "", "understood" if is_active else "ruled-out")
        earlier = [e for e in side.errors if e.path == path and e.line <= line]
        error = error or next(iter(earlier[-1:] or side.errors), None)
        if error is None:
            # It stands in an argument that a macro discards.
            return KernelStatus(path, line, "", "ruled-out")
        return self._lost(path, line, error)


def _key_of(function: Function, written: dict[str, list[int]]) -> tuple[str, int, str]:
    lines = function.lines
    line = next((n for n in written.get(lines.path, ()) if lines.first <= n <= lines.last), None)
    return (lines.path, line, "") if line else (lines.path, lines.first, function.name)


def _crossing_types(
    facts: Compilation, copied: Iterable[tuple[str, str, int]]
) -> Iterator[tuple[str, str, tuple[int, ...]]]:
    """The file, the description and the types of each thing that is known to cross."""
    for kernel in facts.kernels:
        paths = [site.location.path for site in kernel.sites] if kernel.is_library else []
        for parameter, twin in zip(kernel.parameters, kernel.device_parameters or (), strict=False):
            for path in paths or [kernel.location.path]:
                what = "an argument that this call sends to the device"
                yield (
                    path,
                    what if paths else f"a parameter of {kernel.title}",
                    (parameter.type, twin),
                )
    for variable in facts.variables:
        yield (
            variable.location.path,
            f"device variable `{variable.name}`",
            (variable.host, variable.device),
        )
    for item in facts.map_items:
        yield item.location.path, f"mapped `{item.name}`", (item.host, item.device)
    for copy in facts.library_copies:
        yield copy.site.location.path, f"the data of `{copy.function}`", (copy.host, copy.device)
    for path, name, index in copied:
        yield path, f"the data that `{name}` copies", (index,)
