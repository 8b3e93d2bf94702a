"""Reads what a set of headers declares, whether they are a vendor's or the built-in ones."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from devcheck.libclang import api as c
from devcheck.libclang.kinds import RECORDS, K, T
from devcheck.libclang.library import native_folder
from devcheck.libclang.translation import Translation
from devcheck.parse.invocation import HEADERS

# nvcc cannot run without a host compiler.
NVCC = shutil.which("gcc") and (shutil.which("nvcc") or shutil.which("/usr/local/cuda/bin/nvcc"))
HIP_FOLDER = Path(os.environ.get("ROCM_PATH", "/usr"), "include")
_TYPES = {*RECORDS, K.ENUM_DECL, K.TYPEDEF_DECL, K.TYPE_ALIAS_DECL}


@cache
def cuda_folder():
    plan = subprocess.run(
        [NVCC, "--dryrun", "-E", "-x", "cu", os.devnull], capture_output=True, text=True, check=True
    )
    return Path(re.search(r'INCLUDES="-I([^"]+)"', plan.stderr)[1]).resolve()


class Layout(NamedTuple):
    size: int
    alignment: int
    members: dict[str, tuple[int, int]]
    """The offset and the size of each member at any depth, in bits."""


class Signature(NamedTuple):
    owner: str
    """The class of a constructor, or nothing."""
    result: str
    parameters: tuple[str, ...]
    required: int
    is_on_device: bool


@dataclass
class Declared:
    functions: dict[str, list[Signature]] = field(default_factory=dict)
    """A template has a name here, and no signature."""
    types: dict[str, Layout | None] = field(default_factory=dict)
    enumerators: dict[str, int] = field(default_factory=dict)
    macros: dict[str, str] = field(default_factory=dict)
    """What follows the name in each definition."""
    values: dict[str, float] = field(default_factory=dict)
    """Of the macros that stand for a number."""
    files: dict[str, str] = field(default_factory=dict)
    """The file that first declares each name."""
    errors: list[str] = field(default_factory=list)


def parse(source, flags):
    """With the bundled standard library, so that only the SDK's headers differ."""
    native = Path(native_folder())
    folders = [native / "libcxx", native / "resource" / "include", Path(HEADERS, "libc")]
    words = ["--target=x86_64-linux-gnu", "-std=gnu++17", "-nostdinc", "-w", "-ferror-limit=0"]
    words += [*flags, *(f"-isystem{folder}" for folder in folders)]
    path = os.path.abspath("declarations.cpp")
    return Translation(path, words, {path: source.encode()})


def read(source, flags, counts=lambda _path: True):
    """What the files for which `counts` is true declare."""
    found = Declared()
    parsed = parse(source, flags)
    found.errors = [message.text for message in parsed.messages if message.is_error]
    for cursor in outermost(parsed.root):
        path = parsed.path(c.position_of(cursor).written()[0])
        if path and counts(path):
            _note(found, cursor, parsed, path)
    parsed.close()
    _probe(found, source, flags)
    return found


def outermost(parent):
    for cursor in c.children(parent):
        if cursor.kind in (K.LINKAGE_SPEC, K.UNEXPOSED_DECL):
            yield from outermost(cursor)
        elif cursor.kind not in (K.MACRO_EXPANSION, K.INCLUSION_DIRECTIVE):
            yield cursor


def _note(found, cursor, parsed, path):
    name = c.name_of(cursor)
    names = [name]
    if cursor.kind == K.MACRO_DEFINITION:
        file, line, _ = c.position_of(cursor).written()
        found.macros[name] = parsed.line(file, line).decode().partition(name)[2]
    elif cursor.kind in (K.FUNCTION_DECL, K.FUNCTION_TEMPLATE):
        signatures = found.functions.setdefault(name, [])
        if cursor.kind == K.FUNCTION_DECL and not c.template_of(cursor):
            signatures.append(_signature(cursor))
    elif cursor.kind in _TYPES:
        if name.isidentifier():
            found.types[name] = _layout(c.type_of(cursor))
        for member in c.children(cursor):
            if member.kind == K.ENUM_CONSTANT_DECL:
                names.append(c.name_of(member))
                found.enumerators[names[-1]] = c.enumerator_value(member)
            elif member.kind == K.CONSTRUCTOR and c.access_of(member) == c.PUBLIC:
                found.functions.setdefault(name, []).append(_signature(member, name))
    else:
        return
    for one in names:
        found.files.setdefault(one, path)


def _signature(function, owner=""):
    parameters = c.arguments_of(function)
    spaces = {child.kind for child in c.children(function)}
    return Signature(
        owner,
        c.spelling_of(c.result_of(function)),
        tuple(c.spelling_of(c.type_of(one)) for one in parameters),
        sum(not c.initializer_of(one) for one in parameters),
        K.CUDA_DEVICE_ATTR in spaces,
    )


def _layout(type):
    if (size := c.size_of(type)) < 0:
        return None
    return Layout(size, c.alignment_of(type), dict(_members(type, "", 0)))


def _members(type, prefix, start):
    type = c.bare(type)
    for member in c.fields_of(type) if type.kind == T.RECORD else ():
        name, own = c.name_of(member), c.type_of(member)
        offset = start + c.field_offset(member)
        if name.isidentifier():
            width = c.bit_width(member)
            yield prefix + name, (offset, width if width >= 0 else 8 * c.size_of(own))
        yield from _members(own, f"{prefix}{name}." if name.isidentifier() else prefix, offset)


def _probe(found, source, flags):
    """Adds the values of macros, and the layouts of instances that nothing has needed yet.

    A macro that is no number, or a type that is opaque, gives an error and no answer.
    """
    names = [name for name, text in found.macros.items() if re.match(r"\s+[^\s{]", text)]
    probes = [
        f"const auto value_{name} = __builtin_choose_expr(__builtin_classify_type({name}) == 8, "
        f"({name}), (long long)({name}));\n"
        for name in names
        if not name.startswith("_")
    ]
    probes += (f"{name} layout_{name};\n" for name, layout in found.types.items() if not layout)
    parsed = parse(source + "".join(probes), flags)
    for cursor in parsed.top_level:
        name = c.name_of(cursor) if cursor.kind == K.VAR_DECL else ""
        if name.startswith("value_") and (value := c.evaluate(cursor)) is not None:
            found.values[name.removeprefix("value_")] = value
        elif name.startswith("layout_") and not c.is_invalid(cursor):
            found.types[name.removeprefix("layout_")] = _layout(c.type_of(cursor))
    parsed.close()
