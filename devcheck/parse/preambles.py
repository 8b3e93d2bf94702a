"""A worker's preambles for the group of units that it is on, and when one may be used.

A preamble is used only where the whole unit would read the same. Otherwise that is parsed.
"""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import K
from devcheck.libclang.library import native_folder
from devcheck.libclang.preamble import Headers, Preamble, Resumed
from devcheck.libclang.translation import Translation
from devcheck.model.errors import UnreadableError
from devcheck.model.paths import normal
from devcheck.parse.early_instantiation import EarlyInstantiations
from devcheck.parse.inputs import Inputs, probed_places, scan_of
from devcheck.parse.invocation import HEADERS, INFERRED, VIRTUAL, Invocation
from devcheck.parse.shared_includes import SharedIncludes
from devcheck.text.leading_includes import head_of
from devcheck.text.scan import Include

_SOURCE = os.path.join(VIRTUAL, "shared", "includes.h")
_MOST_PREAMBLES = 4  # Each holds two parses in memory.
_FEWEST_CURSORS = 200  # With fewer, loading them takes as long as parsing them.
# These tell the main file from one that it includes.
_MAIN_FILE_WORDS = (b"__INCLUDE_LEVEL__", b"__BASE_FILE__")
_HEADER_WORDS = (b"system_header", b"include_next")
# A preamble loses the errors that Clang puts off. Only those about these types matter.
_QUADRUPLE = re.compile(r"loat128|ibm128|(?<![\w.])(?:\d*\.\d*|\d+(?=[eE]))(?:[eE][-+]?\d+)?[qQ]\b")

Overlay = Mapping[str, bytes]


class _Entry:
    """The includes of a group, with one set of flags."""

    def __init__(
        self,
        shared: SharedIncludes,
        invocation: Invocation,
        flags: Sequence[str],
        overlay: Overlay,
        files: Inputs,
    ) -> None:
        self._invocation = invocation
        self._watched: dict[str, bytes | None] = {}
        self._is_inert: dict[str, bool] = {}
        self.preamble: Preamble | None = None
        self._headers = headers = Headers(_SOURCE, shared.headers, flags, overlay)
        try:
            self._scans = [scan_of(headers.contents(file)) for file in headers.user_files.values()]
            if len(headers.top_level) >= _FEWEST_CURSORS and self._is_self_contained():
                self._watch(headers, overlay, files)
                self._real = set(map(os.path.realpath, headers.files))
                self._early = EarlyInstantiations(headers)
                if not self._early.are_named_in(self._scans):
                    self.preamble = Preamble(headers, _matters, _is_bundled)
        except UnreadableError:
            pass
        if not self.preamble:
            headers.close()

    def close(self) -> None:
        if self.preamble:
            self.preamble.close()
            self._headers.close()

    def resume(
        self, shared: SharedIncludes, path: str, overlay: Overlay, files: Inputs
    ) -> Resumed | None:
        if not self.preamble or not (edited := _without_includes(shared, overlay, files)):
            return None
        if not self._real.isdisjoint(map(os.path.realpath, edited)):
            return None
        if any(_content(p, overlay, files) != seen for p, seen in self._watched.items()):
            return None
        if not all(self._does_nothing(name, overlay, files) for name in shared.passed):
            return None
        resumed = self.preamble.resume(path, overlay, edited)
        if resumed and not self._reads_as_whole(resumed, edited):
            resumed.close()
            return None
        return resumed

    def _is_self_contained(self) -> bool:
        """The headers leave nothing behind that a preamble does not keep."""
        headers, scans = self._headers, self._scans
        if headers.messages:
            return False
        # Clang applies the flags' macros once more after a preamble.
        flagged = {
            flag[2:].partition("=")[0].partition("(")[0]
            for flag in headers.flags
            if flag[:2] in ("-D", "-U")
        }
        for scan in scans:
            changed = (d.text for d in scan.directives if d.name in ("define", "undef"))
            if not flagged.isdisjoint(re.split(r"\W", text, maxsplit=1)[0] for text in changed):
                return False
            if scan.code.count("push_macro") != scan.code.count("pop_macro"):
                return False
            if _QUADRUPLE.search(scan.code) or any(w in scan.data for w in _MAIN_FILE_WORDS):
                return False
        return True

    def _reads_as_whole(self, resumed: Resumed, edited: Overlay) -> bool:
        # A second inclusion of an opened file would lack the includes that were taken out.
        counts = Counter(os.path.realpath(path) for path, _ in resumed.included)
        for path, data in edited.items():
            is_once = head_of(data).is_once and path != resumed.main_file
            if counts[os.path.realpath(path)] != 1 and not is_once:
                return False
        own = (file for path, file in resumed.user_files.items() if path not in self._headers.files)
        scans = [scan_of(resumed.contents(file)) for file in own]
        if any(word in scan.data for scan in scans for word in _MAIN_FILE_WORDS):
            return False
        return not (
            self._early.are_named_in(scans) or self._early.may_call(resumed.own_declarations)
        )

    def _does_nothing(self, name: str, overlay: Overlay, files: Inputs) -> bool:
        """An include adds nothing to the prelude, so it may as well follow the preamble."""
        if name not in self._is_inert:
            probe = Headers(_SOURCE, [name], self._headers.flags, overlay)
            self._watch(probe, overlay, files)
            entered = {probe.files[path] for path in probe.entered}
            added = {
                c.name_of(cursor)
                for cursor in probe.top_level
                if cursor.kind != K.INCLUSION_DIRECTIVE
                and c.position_of(cursor).written()[0] in entered
            }
            # `assert.h` defines its macro anew each time, but only `NDEBUG` changes how.
            if self._invocation.is_gpu_dialect and not self._has_ndebug():
                added.discard("assert")
            is_own = not all(map(_is_bundled, probe.entered))
            self._is_inert[name] = not (added or is_own or probe.messages)
            probe.close()
        return self._is_inert[name]

    def _has_ndebug(self) -> bool:
        pattern = re.compile(r"(?:define|undef)\s+(?:NDEBUG|assert)\b")
        in_flags = any("NDEBUG" in flag for flag in self._headers.flags)
        return in_flags or any(pattern.search(scan.code) for scan in self._scans)

    def _watch(self, parsed: Translation, overlay: Overlay, files: Inputs) -> None:
        folders = [*self._invocation.include_folders, INFERRED, VIRTUAL]
        for path in _places(parsed, folders):
            if path not in self._watched and path != _SOURCE and not _is_bundled(path):
                self._watched[path] = _content(path, overlay, files)


def _places(parsed: Translation, folders: list[str]) -> Iterator[str]:
    """The files that a parse read, and each place where a new file would change an include."""
    yield from parsed.files
    yield from probed_places(parsed, folders)
    included = [(path, Include(name, quoted=False)) for path, name in parsed.computed_includes()]
    scans = {path: scan_of(parsed.contents(file)) for path, file in parsed.files.items()}
    included += ((path, include) for path, scan in scans.items() for include in scan.includes)
    for path, (name, quoted) in included:
        yield (beside := normal(os.path.join(os.path.dirname(path), name)))
        if not quoted or not os.path.isfile(beside) or b"include_next" in scans[path].data:
            yield from (normal(os.path.join(folder, name)) for folder in folders)


def _matters(declaration: Cursor) -> bool:
    """Of what system headers declare, the facts start only from kernels."""
    if not c.position_of(declaration).in_system_header:
        return True
    if declaration.kind != K.FUNCTION_DECL or not c.has_attributes(declaration):
        return False
    return any(
        child.kind == K.CUDA_GLOBAL_ATTR or child.kind == K.ANNOTATE_ATTR
        for child in c.children(declaration)
    )


def _is_bundled(path: str) -> bool:
    return path.startswith((HEADERS, native_folder())) and not path.startswith(VIRTUAL)


def _content(path: str, overlay: Overlay, files: Inputs) -> bytes | None:
    return overlay.get(path) if path in overlay or path.startswith(VIRTUAL) else files.read(path)


def _without_includes(shared: SharedIncludes, overlay: Overlay, files: Inputs) -> Overlay | None:
    """The opened files, with blanks for what the preamble has."""
    edited = {path: _content(path, overlay, files) or b"" for path in shared.opened}
    if any(word in data for data in edited.values() for word in _HEADER_WORDS):
        return None
    path = shared.opened[-1]
    for _, _, offset, text in shared.written:
        if not edited[path].startswith(text, offset):
            return None
        edited[path] = edited[path][:offset] + b" " * len(text) + edited[path][offset + len(text) :]
    return edited


_entries: dict[tuple[int, tuple[str, ...]], _Entry] = {}


def keep_only(shared: SharedIncludes | None) -> None:
    """Frees the preambles of other groups. None of their parses may be open."""
    for key in [key for key in _entries if not shared or key[0] != shared.group]:
        _entries.pop(key).close()


def resume(
    shared: SharedIncludes,
    invocation: Invocation,
    flags: Sequence[str],
    overlay: Overlay,
    files: Inputs,
) -> Translation | None:
    """The unit's parse, unless it has to be parsed whole."""
    if any(flag.startswith(("-include", "-imacros")) for flag in invocation.user_flags):
        return None
    if (key := (shared.group, tuple(flags))) not in _entries:
        if sum(bool(entry.preamble) for entry in _entries.values()) >= _MOST_PREAMBLES:
            return None
        _entries[key] = _Entry(shared, invocation, flags, overlay, files)
    try:
        return _entries[key].resume(shared, invocation.unit.path, overlay, files)
    except UnreadableError:
        return None
