"""Says why some code was not understood, and what would help."""

import os
import re

from devcheck.facts.functions import Lines
from devcheck.facts.side import Side
from devcheck.parse.builtin import is_built_in_namespace
from devcheck.parse.inputs import Inputs
from devcheck.parse.invocation import BUILT_IN_FOLDERS, HEADERS
from devcheck.parse.parser import Error
from devcheck.parse.standins import STAND_IN, unknown_name, unknown_name_owner
from devcheck.text.lexer import IDENTIFIER

_SDK_NAME = re.compile(
    r"_*(?:make_)?(?:cuda|hip|cu(?:blas|dnn|fft|rand|solver|sparse)|roc[a-z]+|nvrtc|nccl|omp_|MPI_)\w"
    r"|(?:cu|cl|CU)(?:[A-Z][a-z]|_)|CU[a-z]|(?:CUDA|HIP|CL|CUB|KOKKOS|RAJA|__NV|__HIP)_|__[a-z]"
)
_OURS = "{} is missing from devcheck's built-in declarations; --system-headers uses the SDK's"
_MACROS = "give the macros that the build sets with -D, or use -p"


class Hints:
    def __init__(self, side: Side, files: Inputs) -> None:
        self._side = side
        self._files = files

    def explain(self, error: Error) -> str:
        error = self._cause(error)
        return f"{os.path.basename(error.path)}:{error.line}: {error.text} ({self._remedy(error)})"

    def unknown_type(self, what: str, path: str, lines: Lines | None = None) -> str:
        """For something that an error elsewhere has spoiled."""
        start = f"{what} involves a type that could not be parsed"
        error = self._nearest(path, lines)
        return f"{start}; {self.explain(error)}" if error else f"{start} ({self._not_found()})"

    def _cause(self, error: Error) -> Error:
        """An error about a stand-in follows from the unknown name that this stands for."""
        if STAND_IN not in error.text:
            return error
        return self._nearest(error.path, Lines(error.path, error.line - 3, error.line)) or error

    def _nearest(self, path: str, lines: Lines | None) -> Error | None:
        """Best an unknown name that the lines use, or else one that their file does."""
        scan = self._files.scan(path)
        text = " ".join(scan.lines[max(lines.first - 1, 0) : lines.last]) if lines else ""
        words = set(IDENTIFIER.findall(text))

        def rank(error: Error) -> tuple[bool, ...]:
            name = unknown_name(error.text)
            is_named = (name in words, name in scan.identifiers)
            return STAND_IN not in error.text, *is_named, error.path == path, bool(name)

        return max(self._side.errors, key=rank, default=None)

    def _remedy(self, error: Error) -> str:
        if not (name := unknown_name(error.text)):
            if error.is_about_built_ins:
                return _OURS.format("this use")
            if any(unknown_name(other.text) for other in self._side.errors) and self._side.missing:
                return self._not_found()
            return "Clang, whose parser devcheck uses, rejects this; check the -std and -D flags"
        unit, owner = self._side.invocation.unit, unknown_name_owner(error.text)
        if unit.is_hipified and name.startswith("__") and not owner:
            return f"HIP is not known to have `{name}`, so the port must replace it"
        has_built_ins = not unit.system_headers
        if has_built_ins and (error.is_about_built_ins or self._is_library(owner)):
            return _OURS.format(f"`{owner}::{name}`" if owner else f"`{name}`")
        scans = [self._files.scan(path) for path in (unit.path, *unit.files)]
        if not owner and any(name == macro for scan in scans for macro, _ in scan.macros):
            return f"an `#if` leaves its definition out; {_MACROS}"
        if self._side.missing:
            return self._not_found()
        if has_built_ins and _SDK_NAME.match(name):
            return _OURS.format(f"`{name}`")
        if name.isupper() or self._is_in_skipped_code(name):
            return _MACROS
        return "nothing that the file includes declares it"

    def _is_library(self, namespace: str) -> bool:
        """A built-in library has it, and the project is not that library itself."""
        unit, top = self._side.invocation.unit, namespace.partition("::")[0]
        if not is_built_in_namespace(namespace):
            return False
        opening = re.compile(rf"namespace\s+{top}\s*\{{")
        is_own = any(opening.search(self._files.scan(path).code) for path in unit.files)
        ours = (p for p in self._side.translation.files if p.startswith(BUILT_IN_FOLDERS))
        return not is_own or any(top.lower() in p.removeprefix(HEADERS).lower() for p in ours)

    def _is_in_skipped_code(self, name: str) -> bool:
        side = self._side
        read = side.project_files
        unread = (path for path in side.invocation.unit.files if path not in read)
        if any(name in self._files.scan(path).identifiers for path in unread):
            return True
        return any(
            name in IDENTIFIER.findall(line)
            for path, parts in side.translation.skipped.items()
            if path in read
            for part in parts
            for line in self._files.scan(path).lines[part.start - 1 : part.stop - 1]
            if name in line
        )

    def _not_found(self) -> str:
        if not (missing := self._side.missing):
            return _MACROS
        more = f" and {count} more" if (count := len(set(missing)) - 1) else ""
        return f"`{missing[0]}`{more} not found; give the folder with -I, or use -p"
