"""Reads the signatures of a unit's kernels, for the code that fetches them by name."""

import re

from devcheck.facts.functions import Function, Variable
from devcheck.facts.sides import Sides
from devcheck.facts.types.table import Measurer
from devcheck.libclang import api as c
from devcheck.libclang.kinds import K, T
from devcheck.model.findings import Location
from devcheck.model.launches import Parameter, Signature, Signatures
from devcheck.text.kernel_sources import GAP, Conditions, kernels_in
from devcheck.text.lexer import IDENTIFIER

_NOISE = re.compile(r"\b(?:__private|__restrict|restrict)\b ?")
_LOCAL = 2
"""Clang's number for OpenCL's local address space."""
_OBJECTS = range(120, 161)
"""libclang's kinds for OpenCL's pipes, images, samplers and queues."""


def read_signatures(sides: Sides) -> Signatures:
    side, declarations = sides.device, sides.device.declarations
    written = (one for one in declarations.definitions.values() if not one.pattern)
    every = (*written, *declarations.patterns)
    kernels = [one for one in every if not one.in_system_header and one.is_kernel]
    if not kernels:
        return Signatures(has_errors=bool(side.errors or side.missing))
    reader = _Reader(sides)
    found = tuple(map(reader.signature, kernels))
    return Signatures(found, tuple(reader.types.table), bool(side.errors or side.missing))


class _Reader:
    def __init__(self, sides: Sides) -> None:
        self._side = sides.device
        self.types = Measurer(sides.device, [])
        self._scans = {path: sides.files.scan(path) for path in self._side.project_files}
        self._conditions = Conditions(self._scans)

    def signature(self, kernel: Function) -> Signature:
        translation = self._side.translation
        cursors = [one for one in c.children(kernel.cursor) if one.kind == K.PARM_DECL]
        places = [translation.locate(c.extent_of(one)) for one in cursors] or [kernel.location]
        first, last = places[0], max(places)
        whole = Location(first.path, first.line, first.column, last.end_line, last.end_column)
        start = kernel.lines.first
        body = next((n for n in c.children(kernel.cursor) if n.kind == K.COMPOUND_STMT), None)
        end = c.position_of(body).written()[1] if body else last.end_line
        head = "\n".join(self._lines(first.path)[start - 1 : end]).partition("{")[0]
        varies = self._conditions.around(first.path, start, end)
        if self._is_sole(kernel):
            varies -= self._conditions.around(first.path, start, start)
        errors = (e for e in self._side.errors if e.path == first.path and start <= e.line <= end)
        has_pack = any("..." in c.spelling_of(c.type_of(one)) for one in cursors)
        return Signature(
            kernel.qualified_name,
            whole,
            tuple(
                self._parameter(Variable(translation, one), at)
                for one, at in zip(cursors, places, strict=False)
            ),
            self._side.invocation.is_opencl or "#" not in c.usr_of(kernel.cursor),
            has_pack or GAP in head or any(e in self._side.unresolved for e in errors),
            tuple(sorted(varies)),
        )

    def _lines(self, path: str) -> list[str]:
        return self._scans[path].lines if path in self._scans else []

    def _is_sole(self, kernel: Function) -> bool:
        """No other arm of an `#if` has a kernel of its name."""
        scan = self._scans.get(kernel.lines.path)
        language = self._side.invocation.unit.language
        return not scan or [name for name, _ in kernels_in(scan, language)].count(kernel.name) < 2

    def _parameter(self, parameter: Variable, at: Location) -> Parameter:
        type = c.canonical(c.type_of(parameter.cursor))
        lines = self._lines(at.path)[at.line - 1 : at.end_line]
        text = lines[0][at.column - 1 : at.end_column - 1] if len(lines) == 1 else " ".join(lines)
        is_local = type.kind == T.POINTER and c.address_space_of(c.pointee_of(type)) == _LOCAL
        return Parameter(
            parameter.name,
            self.types.of_declaration(parameter.cursor),
            _NOISE.sub("", c.spelling_of(c.type_of(parameter.cursor))).strip(),
            "local" if is_local else "object" if type.kind in _OBJECTS else None,
            tuple(sorted(self._conditions.behind(IDENTIFIER.findall(text)))),
        )
