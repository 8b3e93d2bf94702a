"""The report's structures, field for field."""

import json
import re

from msgspec import to_builtins

from devcheck.model.findings import Report
from devcheck.report.terminal import Paint
from devcheck.text.lines import Sources

# What `json` leaves raw: bytes that were not UTF-8, and characters that act on a terminal.
_UNDECODED = re.compile("[\ud800-\udfff]")
_CONTROL = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def render(report: Report, sources: Sources, paint: Paint) -> str:
    return dumps(to_builtins(report))


def dumps(value: object) -> str:
    """JSON that strict parsers accept: they refuse lone surrogates even when escaped."""
    text = _UNDECODED.sub("\ufffd", json.dumps(value, indent=2, ensure_ascii=False))
    return _CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text) + "\n"
