"""The includes that a file starts with, before any other directive or code."""

import re
from typing import NamedTuple

from devcheck.text.encoding import decode

_GAP = re.compile(
    rb"(?:\A\xef\xbb\xbf|\s+|//[^\r\n]*(?<![\\ \t])[ \t]*(?=[\r\n])|/\*.*?\*/)*+", re.S
)
_DIRECTIVE = re.compile(
    rb'#[ \t]*(?:pragma[ \t]+once|include[ \t]*(?:<([\w./+-]+)>|"([\w./+-]+)"))'
    rb"(?=[ \t]*(?:/\*[^*\r\n]*\*/[ \t]*)?(?://|[\r\n]|\Z))"
)


class LeadingInclude(NamedTuple):
    name: str
    quoted: bool
    offset: int
    text: bytes


class Head(NamedTuple):
    includes: list[LeadingInclude]
    is_once: bool
    """It has a `#pragma once`."""


def head_of(data: bytes) -> Head:
    includes, is_once, at = [], False, 0
    while (gap := _GAP.match(data, at)) and (found := _DIRECTIVE.match(data, gap.end())):
        if name := found[1] or found[2]:
            includes.append(LeadingInclude(decode(name), not found[1], found.start(), found[0]))
        else:
            is_once = True
        at = found.end()
    return Head(includes, is_once)
