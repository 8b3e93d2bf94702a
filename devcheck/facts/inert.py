"""Tells when device code can show nothing to the rules, so that some of it need not be read.

Unless details are asked for, device code is read for wide types, `ilogb`, calls into other units,
and what a chosen target lacks. A unit that spells none of these has none in any instantiation of a
kernel template, nor in a function that nothing calls.
"""

import os
import re
from collections.abc import Iterable
from functools import cache, lru_cache

from devcheck.facts.side import Side
from devcheck.libclang.library import native_folder
from devcheck.model.features import FEATURES
from devcheck.parse.builtin import built_in_scan
from devcheck.parse.inputs import Inputs, scan_of
from devcheck.parse.invocation import HEADERS, Invocation
from devcheck.text.kernel_templates import Span, kernel_bodies, large_templates
from devcheck.text.lexer import IDENTIFIER
from devcheck.text.scan import Scan

_WIDE_WORD = re.compile(
    r"loat128|loat80|loat64x|ibm128|int128|LDBL_|FLT128|max_align_t|ilogb|nexttoward|(?:str|s)told"
    r"|HUGE_VALL|huge_vall|^M_\w+[lq]$|^_*(?:TI|TF|XF|TC|XC)_*$|_BitInt|quadmath|complex128$"
)
_WIDE_NUMBER = re.compile(
    r"(?<![\w.])(?:(?:\d[\d']*\.[\d']*|\.\d[\d']*|\d+(?=[eE]))(?:[eE][-+]?\d+)?+"
    r"|0[xX][\w.']*[pP][-+]?\d+)(?:[^\W\dfF]|[fF](?:64x|128))|##\s*[lLqQwW]\b"
    r"|(?:\.\d*\s*|define\s+\w+\((?:(?!\b[lLqQ]\b)[^()])*\).*),\s*[lLqQ]\s*\)"
    r"|define\s+\w+\([^()]*?\b(\w+)\b[^()]*\).*\blong\s+\1\s*$"
)
_MATH_HEADERS = ("libc/bits/math_functions.h", "libc/math.h", "prelude/__devcheck_device_library.h")
_LAUNCH = re.compile(r"<< ?<|LaunchDevice|LaunchKernel")


def large_kernels(invocation: Invocation, files: Inputs) -> dict[str, list[Span]]:
    paths = (invocation.unit.path, *invocation.unit.files) if invocation.is_gpu_dialect else ()
    found = large_templates(tuple(map(files.scan, paths)))
    return {path: some for path, some in zip(paths, found, strict=True) if some}


def is_quiet(device: Side, files: Inputs) -> bool:
    """Only the kernels themselves may show something."""
    invocation = device.invocation
    return not device.is_whole or (
        invocation.is_gpu_dialect and _spells_nothing(invocation, files) and holds(device, files)
    )


def _spells_nothing(device: Invocation, files: Inputs) -> bool:
    unit, host = device.unit, device.target.host
    if unit.with_details or unit.system_headers or device.view != "device":
        return False
    if host.long_bits == 32 or not device.has_signed_char:
        return False
    every, hazard = texts(device, (unit.path, *unit.files), files), _hazard(device)
    if has_wide_type(every):
        return False
    return not (hazard and any(_lies_outside_kernels(hazard, scan) for scan in every))


def spells_wide_type(side: Side, files: Inputs) -> bool:
    return has_wide_type(texts(side.invocation, side.project_files, files))


def has_wide_type(scans: list[Scan]) -> bool:
    return any(map(_names_wide_type, scans)) or _spells_long_double(scans)


def texts(invocation: Invocation, paths: Iterable[str], files: Inputs) -> list[Scan]:
    """Of some files, and of the macros that flags define."""
    flags = (*(f[2:] for f in invocation.user_flags if f[:2] == "-D"), *invocation.unit.switches)
    given = "".join(f"#define {flag.replace('=', ' ', 1)}\n" for flag in flags)
    return [*map(files.scan, paths), scan_of(given.encode(errors="replace"))]


def inert_kernels(device: Invocation, files: Inputs) -> dict[str, list[Span]]:
    """The large kernel templates that need no instantiating, by the text. `holds` confirms it."""
    large, hazard = large_kernels(device, files), _hazard(device)
    if not large or not _spells_nothing(device, files):
        return {}
    return {
        path: [
            body
            for body in bodies
            if not any(
                word.search(files.scan(path).statements, body.start, body.end)
                for word in filter(None, (hazard, _LAUNCH))
            )
        ]
        for path, bodies in large.items()
    }


def holds(device: Side, files: Inputs) -> bool:
    """By the parse without those bodies, which shows what macros include and declare."""
    unit, declarations = device.invocation.unit, device.declarations
    others = device.translation.files.keys() - {unit.path, *unit.files}
    others -= set(map(os.path.normpath, unit.inferred))
    if device.errors or device.missing:
        return False
    if not all(path.startswith((HEADERS, native_folder())) for path in others):
        return False
    declared = (declarations.function(one.cursor) for one in declarations.prototypes)
    if any("device" in f.marks and not f.is_defined and f.symbol for f in declared):
        return False
    launches = {path: at for path in device.project_files if (at := _launches(files.scan(path)))}
    written = (f for f in declarations.definitions.values() if not f.pattern)
    return not any(
        f.lines.first <= line <= f.lines.last and "device" in f.marks
        for f in ((*declarations.patterns, *written) if launches else ())
        for line in launches.get(f.translation.path(f.position.written()[0]), ())
    )


def _hazard(device: Invocation) -> re.Pattern[str] | None:
    """The words that the porting rules start from."""
    if not device.has_chosen_gpu:
        return None
    words = [r"(?<!extern )__shared__", r"_*asm_*", "TempStorage"]
    if device.target.device.vendor == "nvidia":
        lacking = (one for one in FEATURES if one.since > device.target.device.capability)
        words += (one.functions.rpartition("::")[2] for one in lacking)
    elif device.wave_size == 64:
        words.append(r"\w*(?:ballot|activemask|match_a|lanemask|_sync|popc|ffs)\w*")
    return re.compile(rf"\b(?:{'|'.join(words)})\b")


@lru_cache(maxsize=512)
def _lies_outside_kernels(hazard: re.Pattern[str], scan: Scan) -> bool:
    if any(hazard.search(text) for _, text in scan.macros):
        return True
    places = (found.start() for found in hazard.finditer(scan.statements))
    return not all(any(b.start < at < b.end for b in kernel_bodies(scan)) for at in places)


@lru_cache(maxsize=512)
def _launches(scan: Scan) -> list[int]:
    if b"<<" not in scan.data and b"Launch" not in scan.data:
        return []
    return [number for number, line in enumerate(scan.lines, 1) if _LAUNCH.search(line)]


@cache
def _wide_functions() -> frozenset[str]:
    """The built-in headers declare each by its stem and a suffix."""
    codes = (built_in_scan(name).code for name in _MATH_HEADERS)
    stems = {stem for code in codes for stem in re.findall(r"(\w+)##s\b", code)}
    stems |= {"__isnan", "__isinf", "__finite", "__signbit", "inf", "nan"}
    return frozenset(f"{prefix}{stem}l" for stem in stems for prefix in ("", "__builtin_"))


@lru_cache(maxsize=512)
def _names_wide_type(scan: Scan) -> bool:
    words = scan.identifiers
    if not words.isdisjoint(_wide_functions()) or any(map(_WIDE_WORD.search, words)):
        return True
    return any(_WIDE_NUMBER.search(line) for line in scan.lines)


def _spells_long_double(scans: list[Scan]) -> bool:
    """Either word may come from a macro."""
    macros = [macro for scan in scans for macro in _aliases(scan)]
    longs, doubles = {"long"}, {"double"}
    for words in (longs, doubles):
        while more := {name for name, word in macros if word in words} - words:
            words |= more
    pairs = (pair for scan in scans for pair in _neighbours(scan, frozenset(longs)))
    return not doubles.isdisjoint(pairs)


@lru_cache(maxsize=512)
def _aliases(scan: Scan) -> list[tuple[str, str]]:
    """Each macro that is only words, with each of them."""
    plain = ((name, text) for name, text in scan.macros if re.fullmatch(r"[\w\s]+", text))
    return [(name, word) for name, text in plain for word in IDENTIFIER.findall(text)]


@lru_cache(maxsize=512)
def _neighbours(scan: Scan, words: frozenset[str]) -> frozenset[str]:
    """The words of each run of words that has one of these."""
    if words.isdisjoint(scan.identifiers):
        return frozenset()
    runs = (
        run.replace("\\", " ").split() for run in re.findall(r"\w[\w\s\\]*", "\n".join(scan.lines))
    )
    return frozenset(word for run in runs if not words.isdisjoint(run) for word in run)
