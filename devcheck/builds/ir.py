"""LLVM IR and bitcode.

LLVM parses the file and prints it again, and the facts are read from that regular text: llvmlite
shows neither calling conventions nor metadata, and walking its instructions is slow.
"""

import re
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from itertools import pairwise

from devcheck.model.builds import Module, Symbol
from devcheck.model.errors import UnreadableError
from devcheck.model.findings import Location
from devcheck.text.build_text import BuildText

_GPU_TRIPLES = ("amdgcn", "nvptx", "spir")
_NAME = r'@("[^"]*"|[-\w$.]+)'
_ENTITY = re.compile(
    rf"^[ \t]*(?:(?:define|declare)\b[^@]*{_NAME}|{_NAME}[ \t]*=|attributes #|![\w.]+ = )", re.M
)
_REFERENCE = re.compile(rf'{_NAME}|"[^"]*"|;.*')
_ARITHMETIC = re.compile(
    r"^[^;\n]*?\b(f(?:add|sub|mul|div|rem|neg|cmp|pext|ptrunc|pto[su]i)|[su]itofp|call)\s"
    r'[^;\n]*?(?<![\w%@.$"])(x86_fp80|fp128)(?=[\s,>]|$)',
    re.M,
)
_ATTRIBUTES = re.compile(r"^attributes (#\d+) = (.*)", re.M)
_CODE_OBJECT = re.compile(r'!"amd(?:hsa|gpu)_code_object_version", i32 (\d)00')
_LOOKS_LIKE_IR = re.compile(rb"(?m)^\s*(target (triple|datalayout)|(define|declare)\b[^@\n]*@)")


def is_installed() -> bool:
    return find_spec("llvmlite") is not None


def looks_like_ir(data: bytes) -> bool:
    """`.ll` is also the suffix of lex files for C++."""
    return _LOOKS_LIKE_IR.search(data.removeprefix(b"\xef\xbb\xbf")) is not None


def read_module(path: str, data: bytes) -> Module | None:
    """None for the host's IR. LLVM may crash on a damaged file, so call this in a worker."""
    if b"__CLANG_OFFLOAD_BUNDLE__" in data[:256]:
        raise UnreadableError("is an offload bundle; compile with `--no-gpu-bundle-output`")
    source = BuildText(path, data) if path.endswith(".ll") else None
    triple, text = _parse(source.text if source else data)
    if not triple.startswith(_GPU_TRIPLES):
        return None
    groups = dict(_ATTRIBUTES.findall(text))
    spans = dict(_entities(text))
    written = dict(_entities(source.text)) if source else {}

    def locator(name: str) -> Callable[[str], Location]:
        """Finds a name or a wide type within a symbol, as the user's file has it."""
        if not source or name not in written:
            return lambda _: Location(path, 1, 1, 1, 1)
        places = _mentions(source.text, *written[name])
        return lambda key: source.location(*places.get(key, places[f"@{name}"]))

    symbols = {}
    for name, span in spans.items():
        mentions, locate = _mentions(text, *span), locator(name)
        uses = {key[1:]: locate(key) for key in mentions if key[0] == "@" and key[1:] in spans}
        wide = {key: locate(key) for key in mentions if key[0] != "@"}
        head = text[slice(*span)].lstrip().partition("\n")[0]
        symbols[name] = _symbol(name, uses.pop(name), head, groups, uses, wide)
    version = _CODE_OBJECT.search(text)
    return Module(path, symbols, int(version[1]) if version else None)


def _parse(content: str | bytes) -> tuple[str, str]:
    from llvmlite import binding

    if isinstance(content, bytes) and not content.startswith((b"BC\xc0\xde", b"\xde\xc0\x17\x0b")):
        raise UnreadableError("is not LLVM bitcode")
    try:
        if isinstance(content, bytes):
            module = binding.parse_bitcode(content, binding.create_context())
        else:
            text = content.encode("utf-8", "replace").decode()
            module = binding.parse_assembly(text, binding.create_context())
    except RuntimeError as error:
        cause = str(error).partition("\n")[2].partition("\n")[0]
        cause = re.sub(r"<string>:(\d+):\d+: error", r"line \1", cause)
        reader = f"LLVM {binding.llvm_version_info[0]}"
        raise UnreadableError(f"is damaged, cut short or newer than {reader}: {cause}") from None
    with module:
        return module.triple, str(module)


def _entities(text: str) -> Iterator[tuple[str, tuple[int, int]]]:
    """Each function and variable, and the span of text up to whatever comes next."""
    for found, following in pairwise([*_ENTITY.finditer(text), None]):
        if found and (name := found[1] or found[2]):
            yield name.strip('"'), (found.start(), following.start() if following else len(text))


def _mentions(text: str, start: int, end: int) -> dict[str, tuple[int, int]]:
    """The first mention of each `@name`, and the first arithmetic in each wide type."""
    places: dict[str, tuple[int, int]] = {}
    for found in _REFERENCE.finditer(text, start, end):
        if found[1]:
            places.setdefault("@" + found[1].strip('"'), found.span())
    if "fp80" in (body := text[start:end]) or "fp128" in body:
        for found in _ARITHMETIC.finditer(text, start, end):
            places.setdefault(found[2], (found.start(1), found.end()))
    return places


def _symbol(
    name: str,
    location: Location,
    head: str,
    groups: dict[str, str],
    uses: dict[str, Location],
    wide: dict[str, Location],
) -> Symbol:
    if head.startswith("@"):
        value = re.search(r" (?:constant|global) i\d+ (-?\d+)", head)
        is_defined = not re.search(r" = (external|extern_weak) ", head)
        return Symbol(name, location, is_defined, value=int(value[1]) if value else None, uses=uses)
    keywords = set(head.partition("@")[0].split())
    attributes = " ".join(groups.get(group, "") for group in re.findall(r"#\d+", head))
    target = dict(re.findall(r'"target-(cpu|features)"="([^"]*)"', attributes))
    is_defined = "define" in keywords
    discardable = {"internal", "private", "linkonce", "linkonce_odr", "available_externally"}
    return Symbol(
        name,
        location,
        is_defined,
        is_function=True,
        is_kernel=is_defined and bool(keywords & {"amdgpu_kernel", "ptx_kernel", "spir_kernel"}),
        is_exported=is_defined and not keywords & discardable,
        cpu=target.get("cpu") or None,
        features=tuple(target.get("features", "").split(",")),
        uses=uses,
        wide=wide,
    )
