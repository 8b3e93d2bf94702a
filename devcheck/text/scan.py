"""Triage: what a file includes, and whether it holds any offload construct.

This runs on every file of a tree before libclang is loaded, so it looks at tokens alone. It only
chooses what to parse and as which language; no finding rests on it.
"""

import re
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from devcheck.text.encoding import decode, encode
from devcheck.text.lexer import (
    IDENTIFIER,
    Directive,
    directives,
    without_comments,
    without_literals,
)

_INCLUDE = re.compile(
    rb"//[ \t]*#[^\r\n]*|"
    rb'(?:#[ \t]*include(?:_next)?|__has_include[ \t]*\()[ \t]*([<"])([^>"\r\n\0]+)[>"]'
)
_EMBED = re.compile(rb'(?:#[ \t]*embed|__has_embed[ \t]*\()[ \t]*[<"]([^>"\r\n\0]+)')
_BY_MACRO = re.compile(rb"(?:#[ \t]*embed[ \t]|__has_(?:include(?:_next)?|embed)[ \t]*\()[ \t]*\w")
_FILE_NAME = re.compile(r'[<"]([\w./+-]+)[>"]|(?<![\w./+-])([\w./+-]+\.[A-Za-z]\w{0,3})\b')
_HEADER_FAMILIES = {
    "hip": r"hip/.*|hip(blas|cub|fft|rand|solver|sparse).*|roc(blas|prim|rand|sparse|wmma|fft).*",
    "cuda": r"cuda(_.*)?\.h|cuda/.*|cub/.*|cooperative_groups.*|mma\.h|device_launch_parameters\.h"
    r"|cu(blas|fft|rand|solver|sparse|Complex)\w*\.h|(ATen|c10)/cuda/.*"
    r"|cudnn\w*\.h|nv/target|nvfunctional",
    "sycl": r"(CL|sycl)/sycl\.hpp|sycl\.hpp|dpct/.*|oneapi/(dpl|mkl).*",
    "portable": r"thrust/.*|Kokkos_\w+\.hpp|RAJA/.*|AMReX\w*\.H",
}
_HEADER = re.compile("|".join(f"(?P<{name}>{p})" for name, p in _HEADER_FAMILIES.items()))
# Each starts with a fixed word, which is searched for first: most files have none of them.
_CONSTRUCTS = {
    "kernel": (b"__global__", r"__global__\b"),
    "launch": (b"<<", r"<<(?<!operator<<) ?<(?!<)[^;]{1,999}?>> ?>"),
    "qualifier": (b"__", r"__(?:device|constant|managed|shared)__\b"),
    "sycl": (b"sycl", r"sycl::\w|sycl_kernel"),
    "portable": (b"_LAMBDA", r"KOKKOS_(?:CLASS_)?LAMBDA\b"),
    "hip": (
        b"hip",
        r"hip(?<!\whip)(?:Launch|Malloc|Memcpy|Memset|Free|Stream|Error_t|Device|\w+Idx_)",
    ),
    "tensor": (b"kCUDA", r"kCUDA\b"),
    "cuda": (b"cuda", r"cuda(?<!\wcuda)(?:Launch|Malloc|Memcpy|Memset|Free|Stream|Error_t|Device)"),
}
_PATTERNS = {name: (word, re.compile(pattern)) for name, (word, pattern) in _CONSTRUCTS.items()}
_OPENMP = re.compile(r"omp(?<!\womp)[\s\\]+(?:(?:begin[\s\\]+)?declare[\s\\]+)?target\b")
_OPENMP_INSIDE = re.compile(
    r"omp(?:\s+metadirective|\s*:)(?:\\\s|[^;\n]){0,999}?[(:]\s*(?:declare\s+)?target\b"
)
_OPENMP_BY_MACRO = re.compile(r"omp(?<!\womp)[ \t]+(?:[A-Z_]{2}|\w+[ \t]*\)|__VA_ARGS__)")
_TARGET_ARGUMENT = re.compile(
    r"(?:\(|define[ \t]+\w+(?:\([^)\n]*\))?[ \t])\s*target\b(?!\s*[-.,=\[])"
)
_BY_NAME = re.compile(
    rb"cl(?:CreateKernel|SetKernelArg|CreateBuffer|Enqueue(?:NDRangeKernel|Task|\w+Buffer))\b"
    rb"|cl::(?:Kernel|Program|Buffer|(?:compatibility::)?make_kernel)|\.(?:setArg|enqueueNDRangeKernel)\b"
    rb"|Module(?:GetFunction|LaunchKernel)|cuLaunchKernel|cuLibraryGetKernel|rtcCreateProgram"
)


class Include(NamedTuple):
    name: str
    quoted: bool


def header_family(name: str) -> str | None:
    """`cuda`, `hip`, `sycl` or `portable`, for the name of an SDK's or a library's header."""
    match = _HEADER.fullmatch(name)
    return match.lastgroup if match else None


def file_names_in(text: str) -> list[str]:
    return [quoted or bare for quoted, bare in _FILE_NAME.findall(text)]


class Scan:
    def __init__(self, data: bytes) -> None:
        self.data = data

    @cached_property
    def includes(self) -> list[Include]:
        """Every name that the file may look for, whatever `#if` or comment it stands in."""
        found = (one for one in _INCLUDE.findall(self.data) if one[1])
        return [Include(decode(name).replace("\\", "/"), mark == b'"') for mark, name in found]

    @cached_property
    def embeds(self) -> list[str]:
        return list(map(decode, _EMBED.findall(self.data))) if b"embed" in self.data else []

    @cached_property
    def probes_by_macro(self) -> bool:
        """A macro names the file of some `__has_include` or `#embed`."""
        return (b"__has_" in self.data or b"embed" in self.data) and bool(
            _BY_MACRO.search(self.data)
        )

    @cached_property
    def file_names(self) -> list[str]:
        """Whatever in its macros and conditions may be the name of a file."""
        texts = (d.text for d in self.directives if d.name in ("define", "if", "elif", "embed"))
        return list(dict.fromkeys(name for text in texts for name in file_names_in(text)))

    @cached_property
    def code(self) -> str:
        return without_comments(decode(self.data))

    @cached_property
    def directives(self) -> list[Directive]:
        return directives(self.code)

    @cached_property
    def _tokens(self) -> str:
        return without_literals(self.code)

    @cached_property
    def constructs(self) -> Counter[str]:
        """How often each kind of offload construct appears. Headers count under their family."""
        found: Counter[str] = Counter()
        for name, (word, pattern) in _PATTERNS.items():
            if word in self.data and pattern.search(self.data.decode("latin-1")):
                found[name] = len(pattern.findall(self._tokens))
        if b"target" in self.data and b"omp" in self.data:
            # The directive may be in a string, for `_Pragma`.
            code = self.code if b"_Pragma" in self.data else self._tokens
            found["openmp"] = len(_OPENMP.findall(code) + _OPENMP_INSIDE.findall(code))
        found["cuda"] += found.pop("tensor", 0)
        for include in self.includes:
            if (family := header_family(include.name)) and include.name in self.code:
                found[family] += 1
        return +found

    @cached_property
    def names_kernels(self) -> bool:
        """It may call OpenCL, or fetch a kernel from a module of CUDA or HIP."""
        is_likely = any(
            word in self.data
            for word in (b"Kernel", b"cl::", b"Buffer", b"setArg", b"Module", b"rtc", b"clEnq")
        )
        return (
            is_likely
            and bool(_BY_NAME.search(self.data))
            and bool(_BY_NAME.search(encode(self._tokens)))
        )

    @cached_property
    def names_modules(self) -> bool:
        """It may fetch a kernel of CUDA or HIP."""
        return self.names_kernels and any(
            b"cl" not in n[:2] and n[:1] != b"." for n in _BY_NAME.findall(self.data)
        )

    @cached_property
    def makes_directives(self) -> bool:
        """It has an `omp` whose directive a macro supplies."""
        return b"omp" in self.data and bool(_OPENMP_BY_MACRO.search(self.code))

    @cached_property
    def names_target(self) -> bool:
        """It has a `target` that such a macro could be given."""
        return b"target" in self.data and bool(_TARGET_ARGUMENT.search(self._tokens))

    @cached_property
    def lines(self) -> list[str]:
        """With no comments or literals."""
        return self._tokens.split("\n")

    @cached_property
    def identifiers(self) -> frozenset[str]:
        return frozenset(IDENTIFIER.findall(self._tokens))

    @cached_property
    def words(self) -> frozenset[str]:
        """A quick superset of `identifiers`."""
        return frozenset(IDENTIFIER.findall(self.data.decode("latin-1")))

    @cached_property
    def statements(self) -> str:
        """The code with blanks for its literals and directives."""
        pieces, done = [], 0
        for directive in directives(plain := self._tokens):
            pieces += [
                plain[done : directive.start],
                re.sub(r"[^\n]", " ", plain[directive.start : directive.end]),
            ]
            done = directive.end
        return "".join([*pieces, plain[done:]])

    def defines(self, name: str) -> bool:
        """It may define a class or an alias of this name."""
        word = re.escape(name)
        pattern = rf"\b{word}\s*(?:final\s*)?(?:[{{;=]|:(?!:))"
        return name in self.identifiers and bool(re.search(pattern, self._tokens))

    @cached_property
    def macros(self) -> list[tuple[str, str]]:
        """The name and the rest of each `#define`."""
        found = (d.text for d in self.directives if d.name == "define")
        return [(m[0], text[m.end() :]) for text in found if (m := IDENTIFIER.match(text))]

    @cached_property
    def macros_by_word(self) -> dict[str, list[str]]:
        """The macros whose text has each word."""
        found: dict[str, list[str]] = {}
        for name, text in self.macros:
            for word in set(IDENTIFIER.findall(text)):
                found.setdefault(word, []).append(name)
        return found
