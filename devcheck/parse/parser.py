"""Parses one side of a unit, and again with a remedy for as long as Clang's errors suggest one."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from devcheck.libclang.api import Position
from devcheck.libclang.library import native_folder
from devcheck.libclang.translation import Message, RejectedError, Translation
from devcheck.model.errors import UnreadableError
from devcheck.parse import pragmas, preambles, standins
from devcheck.parse.builtin import forwarder, uses_standard_library
from devcheck.parse.inputs import Inputs
from devcheck.parse.invocation import BUILT_IN_FOLDERS, INFERRED, VIRTUAL, Invocation
from devcheck.parse.precompiled import Preludes
from devcheck.parse.predefined import predefined
from devcheck.parse.standins import StandIns
from devcheck.text.encoding import encode
from devcheck.text.launch_brackets import close_up

SENTINEL = "__devcheck_end"
"""Declared after the unit's last line. Only instantiations that Clang put off come after it."""

_MOST_PARSES = 8
_SUPPORT = os.path.join(VIRTUAL, "support.h")
_NOT_FOUND = re.compile(r"'(.+)' file not found")
_INCLUDED = re.compile(r"in file included from")
_OWN_BYTE = re.compile(rb"typedef\s[\w\s]+\sbyte\s*;")
_LACKS_TYPE = re.compile(r"type support, but target|is not supported on this target")
_SAME_NAME = re.compile(
    r"(?:.*redefinition of|reference to|conflicting types for|declaration of) '(\w+)'"
    r"(?! shadows| in)"
)
_NEEDS_CPP20 = re.compile(
    r"'(?:concept|consteval|constinit|requires|char8_t)'|'auto' not allowed in function prototype"
    r"|non-type template parameter cannot have type|named '(?:span|ranges|views|numbers|bit_cast"
    r"|integral|floating_point|same_as|convertible_to|derived_from|invocable|remove_cvref(?:_t)?"
    r"|type_identity(?:_t)?|is_constant_evaluated|popcount|count[lr]_\w+|bit_(?:ceil|floor|width)"
    r"|has_single_bit|format|source_location|midpoint|lerp|ssize|to_array|atomic_ref|\w+_ordering"
    r"|jthread|erase_if|endian)' in namespace 'std'"
    r"|named '(?:contains|starts_with|ends_with)' in 'std"
)
_DEVICE_ADDRESS = re.compile(r"reference to __device__ function .* in __host__ function")
_LACKS_KEYWORD = re.compile(
    r"reference to (?:overloaded|non-static member) function"
    r"|(?:missing|use) 'template' keyword.* '(\w+)'"
)
_DEPENDENT_TEMPLATE = re.compile(rb"(?<=>::)(?=\w+<[^;()]*>\s*\()")
_EXPOSED = b"__dc_dev__"
_MACROS = f"""#pragma clang system_header
#define {_EXPOSED.decode()} __attribute__((host, device, annotate("devcheck.exposed")))
{pragmas.MACROS}"""
_LIMITS = re.compile(
    r"#include nested too deeply|bracket nesting level exceeded|ran out of source locations"
    r"|recursive template instantiation exceeded|byte order mark detected"
)
# The tree is whole after these, or has lost only inline assembly.
_HARMLESS = re.compile(
    r".*(?: in __host__ __device__ function| in asm\b|inline assembly string|file not found)"
)


class Error(NamedTuple):
    """One of Clang's errors, at the place in user code that it concerns."""

    text: str
    path: str
    line: int
    is_about_built_ins: bool = False
    """It lies in a built-in header, or names only declarations that do."""
    notes: tuple[str, ...] = ()


@dataclass
class Parse:
    invocation: Invocation
    translation: Translation
    standins: StandIns
    errors: list[Error]
    papered: list[Error]
    """The errors that a stand-in only papered over."""
    missing: list[str]
    """The headers that were not found."""


class Parser:
    """Parses the sides of one unit. What one side's errors taught is applied to the next."""

    def __init__(self, files: Inputs, preludes: Preludes) -> None:
        self._files = files
        self._preludes = preludes
        self._overlay: dict[str, bytes] = dict(files.buffers)
        self._prepared: dict[str, bytes] = {}
        self._standins = StandIns()
        self._last: Invocation | None = None
        self._shared = preludes.shared
        preambles.keep_only(self._shared)

    def parse_if_sound(self, invocation: Invocation, edited: Mapping[str, bytes]) -> Parse | None:
        """One attempt, from which nothing is learnt. Null if it has an error."""
        invocation = self._begin(invocation)
        translation = self._translate(invocation, edited)
        has_errors = any(message.is_error for message in translation.messages)
        if (
            has_errors
            or self._standins.kinds
            or self._complete_overlay(translation, invocation, [])
        ):
            translation.close()
            return None
        self._files.record(translation, invocation.include_folders)
        return Parse(invocation, translation, self._standins.copy(), [], [], [])

    def _begin(self, invocation: Invocation) -> Invocation:
        unit = invocation.unit
        for name in () if unit.system_headers else unit.outside_includes:
            self._overlay |= forwarder(name)
        # A forwarding file, unlike an include folder, resolves one name and shadows no other.
        for name, real in unit.inferred.items():
            self._overlay[os.path.join(INFERRED, name)] = b'#include "%b"\n' % os.fsencode(real)
        for path in (unit.path, *unit.files):
            self._prepare(path, invocation)
        if last := self._last:
            return replace(last, target=invocation.target, view=invocation.view, wide_types=False)
        texts = [self._files.read(path) or b"" for path in (unit.path, *unit.files)]
        # Code from before C++17 has a `byte` of its own. To learn that by an error costs a parse.
        if uses_standard_library(invocation) and not any(b"std::byte" in text for text in texts):
            if any(b"byte" in text and _OWN_BYTE.search(text) for text in texts):
                return replace(invocation, hidden=("byte",))
        return invocation

    def parse(self, invocation: Invocation, edited: Mapping[str, bytes] | None = None) -> Parse:
        """`edited` stands in for some files, in this parse alone."""
        invocation = self._begin(invocation)
        papered: list[Error] = []
        for attempt in range(_MOST_PARSES):
            translation = self._translate(invocation, edited or {})
            errors = [message for message in translation.messages if message.is_error]
            located = [_in_user_code(translation, message) for message in errors]
            if past_limit := next((e for e in located if _LIMITS.search(e.text)), None):
                raise UnreadableError(f"{os.path.basename(past_limit.path)}: {past_limit.text}")
            if attempt == _MOST_PARSES - 1:
                break
            if self._complete_overlay(translation, invocation, errors):
                pass
            elif (better := self._better(translation, invocation, errors)) != invocation:
                invocation = better
            elif self._declare_unknowns(translation, errors):
                papered += [error for error in located if standins.unknown_name(error.text)]
            else:
                break
            translation.close()
        self._last = invocation
        self._files.record(translation, invocation.include_folders)
        missing = [match[1] for error in errors if (match := _NOT_FOUND.match(error.text))]
        remaining = [error for error in located if not _HARMLESS.match(error.text)]
        return Parse(invocation, translation, self._standins.copy(), remaining, papered, missing)

    def _prepare(self, path: str, invocation: Invocation) -> bool:
        """Puts a project file in the form that the parse needs. Says whether that changed it."""
        data = self._files.read(path)
        rewritten = None
        if data and invocation.is_gpu_dialect:
            rewritten = close_up(data)
        elif data and invocation.unit.language == "openmp":
            device = None if invocation.view == "host" else invocation.target.device
            rewritten = pragmas.rewrite(data, device)
        if rewritten is None or self._prepared.get(path) == rewritten:
            return False
        self._overlay[path] = self._prepared[path] = rewritten
        return True

    def _translate(self, invocation: Invocation, edited: Mapping[str, bytes]) -> Translation:
        path = invocation.unit.path
        # An edit that an error called for comes before one that only saves time.
        mended = {
            p: data for p, data in self._overlay.items() if data is not self._files.buffers.get(p)
        }
        files = {**self._overlay, **edited, **mended}
        for name in edited.keys() & mended.keys():
            if mended[name] is self._prepared.get(name):
                files[name] = close_up(edited[name]) or edited[name]
        source = files.get(path) or self._files.read(path) or b""
        overlay = {
            **files,
            _SUPPORT: _MACROS.encode() + predefined(invocation),
            standins.PATH: (
                "#pragma clang system_header\n" + self._standins.text(is_c=invocation.is_c)
            ).encode(),
            path: source + f"\n\nextern int {SENTINEL};\n".encode(),
        }

        def translate(preludes: Preludes) -> Translation:
            flags, prelude = preludes.load(invocation)
            # These go first, as Clang swaps the first `-include` for any `.pch` beside it.
            flags += ["-include", _SUPPORT, "-include", standins.PATH]
            flags = [*invocation.dialect_flags(), *flags, *invocation.source_flags()]
            whole = overlay | prelude
            resumed = self._resume(invocation, flags, whole) if "-include-pch" in flags else None
            return resumed or Translation(path, flags, whole)

        try:
            return translate(self._preludes)
        except RejectedError:
            # Another process may have just evicted the precompiled header.
            return translate(Preludes(None))

    def _resume(
        self, invocation: Invocation, flags: list[str], overlay: Mapping[str, bytes]
    ) -> Translation | None:
        """A parse that starts after the includes which the unit shares with others."""
        if not self._shared or self._standins.kinds:
            return None
        resumed = preambles.resume(self._shared, invocation, flags, overlay, self._files)
        if resumed and any(message.is_error for message in resumed.messages):
            # Errors and their order decide the remedies, so they come from a whole parse.
            resumed.close()
            self._shared = resumed = None
        return resumed

    def _complete_overlay(
        self, translation: Translation, invocation: Invocation, errors: list[Message]
    ) -> bool:
        """Covers the includes that only a parse reveals, such as those named by a macro."""
        added: dict[str, bytes] = {}
        for error in () if invocation.unit.system_headers else errors:
            if found := _NOT_FOUND.match(error.text):
                added |= forwarder(found[1])
        changed = [self._prepare(path, invocation) for path in translation.user_files]
        changed += (self._expose(translation, e) for e in errors if _DEVICE_ADDRESS.match(e.text))
        changed += (
            self._disambiguate(translation, e) for e in errors if _LACKS_KEYWORD.match(e.text)
        )
        is_new = not added.keys() <= self._overlay.keys()
        self._overlay |= added
        return is_new or any(changed)

    def _expose(self, translation: Translation, error: Message) -> bool:
        """nvcc lets host code take a device function's address, and Clang drops the statement."""
        for _, declared in error.notes:
            file, line, column = declared.written()
            lines = self._overlay.get(path := translation.path(file)) or translation.contents(file)
            at = sum(map(len, lines.splitlines(keepends=True)[: line - 1])) + column
            start = lines.rfind(b"__device__", 0, at)
            if (
                start >= 0
                and not declared.in_system_header
                and not re.search(rb"[;{}]", lines[start:at])
            ):
                self._overlay[path] = lines[:start] + _EXPOSED + lines[start + len(_EXPOSED) :]
                return True
        return False

    def _disambiguate(self, translation: Translation, error: Message) -> bool:
        """nvcc takes `A<T>::f<N>(x)` without the keyword `template`."""
        file, line, _ = error.position.spelled()
        if error.position.in_system_header or not translation.line(file, line):
            return False
        path, place = translation.path(file), _DEPENDENT_TEMPLATE
        if (found := _LACKS_KEYWORD.match(error.text)) and found[1]:
            place = re.compile(rb"(?:(?<=::|->)|(?<=\.))(?=\s*%b\s*<)" % encode(found[1]))
        lines = (self._overlay.get(path) or self._files.read(path) or b"").splitlines(True)
        if line > len(lines) or not place.search(lines[line - 1]):
            return False
        lines[line - 1] = place.sub(b"template ", lines[line - 1])
        self._overlay[path] = b"".join(lines)
        return True

    def _better(
        self, translation: Translation, invocation: Invocation, errors: list[Message]
    ) -> Invocation:
        """Another way to invoke Clang, if an error shows that this one does not suit the unit."""
        may_choose = not invocation.standard and not invocation.is_c
        may_choose &= not any(flag.startswith("-std=") for flag in invocation.user_flags)
        on_nvptx = invocation.unit.language == "cuda" and invocation.view == "device"
        for error in errors:
            if on_nvptx and _LACKS_TYPE.search(error.text):
                invocation = replace(invocation, wide_types=True)
            elif may_choose and _NEEDS_CPP20.search(error.text):
                invocation = replace(invocation, standard="gnu++20")
            elif not invocation.unit.system_headers and (
                name := _library_clash(translation, error)
            ):
                invocation = replace(invocation, hidden=tuple(sorted({*invocation.hidden, name})))
        if uses_standard_library(invocation) and _configures_library(self._files, translation):
            invocation = replace(invocation, standard_library=False)
        return invocation

    def _declare_unknowns(self, translation: Translation, errors: list[Message]) -> bool:
        before = self._standins.copy()
        for error in errors:
            if found := _SAME_NAME.match(error.text):
                places = (position.written()[0] for _, position in error.notes)
                if standins.PATH in map(translation.path, places):
                    self._standins.refuse(found[1])
            elif not error.position.in_system_header or "__devcheck_unknown" in error.text:
                self._standins.learn(error.text, translation.text_from(error.position))
        return self._standins != before


def _library_clash(translation: Translation, error: Message) -> str | None:
    """A name of the unit's own that a standard header, which it need not include, has too."""
    if found := _SAME_NAME.match(error.text):
        paths = (translation.path(position.written()[0]) for _, position in error.notes)
        if any(path.startswith((native_folder(), BUILT_IN_FOLDERS[0])) for path in paths):
            return found[1]
    return None


def _configures_library(files: Inputs, translation: Translation) -> bool:
    """The unit sets one of libc++'s options, which a header read before it would not see."""
    texts = (files.read(path) or b"" for path in translation.user_files)
    return any(b"_LIBCPP_" in text and re.search(rb"define\s+_LIBCPP_", text) for text in texts)


def _in_user_code(translation: Translation, message: Message) -> Error:
    message = message._replace(notes=[n for n in message.notes if not _INCLUDED.match(n[0])])
    places: list[Position] = [message.position, *(position for _, position in message.notes)]
    place = next((p for p in places if p.raw and not p.in_system_header), message.position)
    file, line, _ = place.written()
    paths = [translation.path(position.written()[0]) for position in places]
    candidates = [
        path
        for path, (text, _) in zip(paths[1:], message.notes, strict=True)
        if "candidate" in text
    ]
    is_ours = all(path.startswith(BUILT_IN_FOLDERS) for path in candidates or paths[:1])
    notes = tuple(text for text, _ in message.notes)
    return Error(message.text, translation.path(file), line, is_ours, notes)
