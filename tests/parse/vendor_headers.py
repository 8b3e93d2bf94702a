"""Lists what a vendor's own headers declare, to hold the built-in declarations against."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import K
from devcheck.libclang.translation import Translation, parse
from devcheck.model.targets import choose_targets
from devcheck.model.units import Unit
from devcheck.parse.invocation import Invocation
from tests.parsing import errors

_SKIP_BODIES = 0x40
_USING, _BASE, _ALIAS_TEMPLATE = 35, 44, 601
_CLASSES = {K.STRUCT_DECL, K.CLASS_DECL, K.CLASS_TEMPLATE}
_NAMED = {K.ENUM_DECL, K.FUNCTION_DECL, K.FUNCTION_TEMPLATE, K.CXX_METHOD, K.VAR_DECL, K.FIELD_DECL}
_NAMED |= {K.TYPEDEF_DECL, K.TYPE_ALIAS_DECL, _ALIAS_TEMPLATE, _USING, *_CLASSES}


class Outline(Translation):
    """A parse of the real headers under some folders, less the bodies of functions."""

    def __init__(self, source, language, folders):
        path = os.path.join(os.getcwd(), "outline.cpp")
        targets = choose_targets(language, ("x86_64-linux",), (), "clang")
        unit = Unit(path=path, language=language, targets=targets)
        invocation = Invocation(unit, targets[0], "host")
        flags = [*(f"-I{folder}" for folder in folders), *invocation.dialect_flags()]
        overlay = {path: f"#include <__devcheck_prelude.h>\n{source}".encode()}
        self._adopt(parse(path, flags, overlay, _SKIP_BODIES), path, flags, overlay)

    def namespace(self, name) -> Iterator[Cursor]:
        scopes = self.top_level
        for part in name.split("::"):
            found = (s for s in scopes if s.kind == K.NAMESPACE and c.name_of(s) == part)
            scopes = [child for scope in found for child in _contents(scope)]
        return filter(_is_public, scopes)


def _contents(scope):
    for child in c.children(scope):
        is_inline = child.kind == K.NAMESPACE and c.is_inline_namespace(child)
        yield from _contents(child) if is_inline else [child]


def _is_public(cursor):
    return cursor.kind in _NAMED and re.fullmatch(r"(?!operator)[A-Za-z]\w*", c.name_of(cursor))


@dataclass
class Claims:
    """A line of C++ for each name, which compiles only if the name is declared as it should be."""

    lines: dict[str, str] = field(default_factory=dict)

    def name(self, scope, cursor):
        name = f"{scope}::{c.name_of(cursor)}"
        if c.parent_of(cursor).kind in _CLASSES:
            return  # a member that is defined outside its class
        self.lines[name] = f"using {name};"
        if cursor.kind == K.ENUM_DECL:
            for child in c.children(cursor):
                if child.kind == K.ENUM_CONSTANT_DECL and c.name_of(child)[0] != "_":
                    constant, value = f"{name}::{c.name_of(child)}", c.enumerator_value(child)
                    self.lines[constant] = f"static_assert((long long){constant} == {value});"

    def members(self, instance, record):
        """`instance` is the class, with template arguments if it needs any."""
        for member in _members(record):
            label = f"{instance.partition('<')[0]}::{member}"
            self.lines[label] = f"using T = {instance}; struct D : T {{ using T::{member}; }};"

    def unmet(self, header, language):
        lines = (f"namespace n{i} {{ {line} }}\n" for i, line in enumerate(self.lines.values()))
        found = errors(f"#include <{header}>\n{''.join(lines)}", language, "host")
        assert [error for error in found if "snippet" not in error] == []
        labels = list(self.lines)
        return sorted({labels[int(re.search(r":(\d+): ", error)[1]) - 2] for error in found})


def _members(record):
    for child in c.children(record):
        if c.access_of(child) != c.PUBLIC:
            continue
        if child.kind == _BASE:
            base = c.declaration_of(c.type_of(child))
            yield from _members(c.definition_of(c.template_of(base) or base) or base)
        elif _is_public(child) and c.name_of(child) != c.name_of(record):
            yield c.name_of(child)


def is_class(cursor):
    return cursor.kind in _CLASSES and c.is_definition(cursor)


def instance_of(scope, record):
    """A class, with `int` or a number for each template parameter that has no default."""
    name = f"{scope}::{c.name_of(record)}"
    if record.kind != K.CLASS_TEMPLATE:
        return name
    parameters = c.heading_of(record).removeprefix("template <").partition("=")
    required = parameters[0].partition(">")[0].split(", ")[: -1 if parameters[1] else None]
    given = {"typename": "int", "class": "int", "bool": "false"}
    return f"{name}<{', '.join(given.get(each.split()[0], '4') for each in required)}>"
