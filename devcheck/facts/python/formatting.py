"""Fills in `%`, `str.format` and `string.Template`. A field that is not known becomes a gap."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence

from devcheck.facts.python.files import Site
from devcheck.facts.python.strings import GAP, HOLE, Cutter, computed, shown
from devcheck.facts.python.values import UNKNOWN, Number, Text, Value, string_of

_PERCENT = re.compile(r"%(?:\(([^()]*)\))?([-#0 +]*[\d*]*(?:\.[\d*]*)?)[hlL]?(.)", re.DOTALL)
_BRACES = re.compile(r"\{\{|\}\}|\{([^{}!:]*)(![rsa])?(?::((?:[^{}]|\{[^{}]*\})*))?\}")
_DOLLAR = re.compile(r"\$(?:(\$)|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})")
_HUGE_WIDTH = re.compile(r"\d{4}")

Named = Mapping[Hashable, Value]
_Edits = Iterator[tuple[int, int, Text]]


def _constant(value: Value) -> object:
    return value.value if isinstance(value, Number) else string_of(value)


def field(value: Value, spec: str, site: Site) -> Text:
    """What `format(value, spec)` gives."""
    if spec in ("", "s"):
        return shown(value, site)
    if (constant := _constant(value)) is None or _HUGE_WIDTH.search(spec):
        return GAP
    try:
        return computed(format(constant, spec), site)
    except (ValueError, TypeError, OverflowError):
        return GAP


def _percent_field(value: Value, spec: str, site: Site) -> Text:
    if spec == "s":
        return shown(value, site)
    if (constant := _constant(value)) is None or _HUGE_WIDTH.search(spec):
        return GAP
    try:
        return computed(f"%{spec}" % constant, site)
    except (ValueError, TypeError, OverflowError):
        return GAP


def percent(text: Text, values: Sequence[Value], named: Named, site: Site) -> Text:
    cutter = Cutter(text)

    def edits() -> _Edits:
        # A gap may hold fields of its own, and `*` takes a value too.
        rest = iter(() if HOLE in cutter.flat else values)
        for match in _PERCENT.finditer(cutter.flat):
            if match[3] == "%":
                yield match.start() + 1, match.end(), Text(())
                continue
            if "*" in match[2]:
                rest = iter(())
            value = next(rest, UNKNOWN) if match[1] is None else named.get(match[1], UNKNOWN)
            yield *match.span(), _percent_field(value, match[2] + match[3], site)

    return cutter.substituted(edits())


def braces(text: Text, values: Sequence[Value], named: Named, site: Site) -> Text:
    cutter = Cutter(text)

    def edits() -> _Edits:
        rest = iter(() if HOLE in cutter.flat else values)
        numbered: Named = {str(index): value for index, value in enumerate(values)}
        for match in _BRACES.finditer(cutter.flat):
            name, spec = match[1], match[3] or ""
            if name is None:
                yield match.start() + 1, match.end(), Text(())
                continue
            if "{" in spec or name.startswith((".", "[")):
                rest = iter(())
            value = named.get(name, numbered.get(name, UNKNOWN)) if name else next(rest, UNKNOWN)
            yield *match.span(), field(value, spec, site) if match[2] in (None, "!s") else GAP

    return cutter.substituted(edits())


def dollars(text: Text, named: Named, site: Site) -> Text:
    cutter = Cutter(text)

    def edits() -> _Edits:
        for match in _DOLLAR.finditer(cutter.flat):
            if match[1]:
                yield match.start() + 1, match.end(), Text(())
            else:
                yield *match.span(), shown(named.get(match[2] or match[3], UNKNOWN), site)

    return cutter.substituted(edits())
