"""Keeps the text of the string literals that may name a kernel or its file, or be its source."""

import codecs
import re

from devcheck.facts.lowering.module import ModuleBuilder
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.model.launches import KERNEL_FILE, Written
from devcheck.text.encoding import decode, encode
from devcheck.text.literals import anchors_of

_NAME = re.compile(r"\w{1,80}")
_KERNEL = re.compile(r"\bkernel\s|__kernel\b|__global__")


def value_of(literal: Cursor) -> str | None:
    """libclang spells the joined value again, with escapes."""
    spelled = c.name_of(literal)
    if not spelled.startswith('"'):
        return None
    return decode(codecs.decode(encode(spelled[1:-1]), "unicode_escape").encode("latin-1"))


def is_telling(text: str | None) -> bool:
    """It counts even where it only goes to a library that devcheck does not follow."""
    return bool(text and (KERNEL_FILE.fullmatch(text) or (_KERNEL.search(text) and "{" in text)))


def text_index(module: ModuleBuilder, literal: Cursor) -> int | None:
    """Other units' wrappers may be handed a name, so a unit that fetches no kernel keeps those."""
    if (text := value_of(literal)) is None or c.position_of(literal).in_system_header:
        return None
    if not (module.names_kernels or _NAME.fullmatch(text) or is_telling(text)):
        return None
    at = module.side.translation.locate(c.extent_of(literal))
    anchors: tuple[tuple[int, int, int], ...] = ((0, at.line, at.column),)
    if ";" in text or "{" in text:
        anchors = anchors_of(text, module.lines_of(at), at.line, at.column)
    module.texts.append(Written(text, at.path, anchors))
    return len(module.texts) - 1
