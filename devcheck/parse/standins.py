"""Declarations for names that a missing header would have given.

One unknown name makes Clang drop a whole record, template body or launch. Parsing again with the
name declared, as something that accepts any use, brings its neighbours back.
"""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from typing import Literal

from devcheck.parse.invocation import VIRTUAL
from devcheck.text.openmp import split

PATH = os.path.join(VIRTUAL, "standins.h")
Kind = Literal[
    "type", "template", "function", "value", "scope", "qualifier", "nothing", "statement",
    "heading", "loop",
]  # fmt: skip
Name = tuple[str, ...]
STAND_IN = "__devcheck_unknown"
_MEMBERS: Name = (STAND_IN,)

_UNKNOWN = re.compile(
    r"(?P<says>unknown type name|use of undeclared identifier|no (?:type|member|template) named"
    r"|call to undeclared function) '(?P<name>\w+)'"
    r"(?: in (?:(?P<namespace>namespace )?'(?P<owner>[^']+)'|the global namespace))?"
)
_CLASS_ATTRIBUTE = re.compile(r"variable has incomplete type '(?:class|struct) (\w+)'")
_QUALIFIED = re.compile(r"\w+(?:\s*::\s*(?:template\s+)?[A-Za-z_]\w*)*")
_DECLARATION_FOLLOWS = re.compile(
    r"\s*(?:(?:void|bool|char|short|int|long|float|double|unsigned|signed|auto|static|inline"
    r"|extern|constexpr|virtual|explicit|__\w+__(?<!__restrict__))\b"
    r"|(?:const\s+)?(?!const\b|operator\b|__restrict)[\w:]+(?:<[^;()]*>)?[\s*&]+[A-Za-z_])"
)
_SCOPE_FOLLOWS = re.compile(r"\s*(?:namespace|template|typedef|using|struct|class|#|\}|$)")
_TYPE_FOLLOWS = re.compile(
    r"\s*(?:[A-Za-z_{]|[*&\s]*(?:const\s*)?[*&]\s*[),>]|\)\s*[\w(]|[*&]+\s*\w+\s*[=;](?!=))"
)
_VALUE = re.compile(r"\s*(?:[-\d(]|true\b|false\b|sizeof\b|(?:\w+::)*k?[A-Z][A-Z\d_]{2,}\s*$)")
_COUNT = re.compile(r"(?:^|_)(?:N|NUM|SIZE|DIMS?|COUNT|MAX|LEN|WIDTH|THREADS|BLOCKS?)(?:_|$)")
_CPP = """
#if defined(__CUDA__) || defined(__HIP__) || defined(__NVCC__)
#define __devcheck_both __attribute__((host, device))
#pragma clang force_cuda_host_device begin
#else
#define __devcheck_both
#endif
struct __devcheck_unknown;
template <bool> struct __devcheck_if {};
template <> struct __devcheck_if<true> { typedef int type; };
#define __devcheck_is_unknown(T) __is_base_of(__devcheck_unknown, T)
struct __devcheck_unknown {
  void *opaque;
  __devcheck_unknown() = default;
  template <class... A> constexpr __devcheck_unknown(const A &...) : opaque() {}
  template <class T, typename __devcheck_if<__is_arithmetic(T)>::type = 0>
  constexpr operator T() const { return T(1); }
  template <class T,
            typename __devcheck_if<!__is_arithmetic(T) && !__devcheck_is_unknown(T)>::type = 0>
  operator T() const {}
  template <class... A> __devcheck_unknown &operator()(A &&...) const {}
  template <class A> __devcheck_unknown &operator[](A &&) const {}
  __devcheck_unknown *operator->() const, *begin() const, *end() const;
  __devcheck_unknown &operator*() const, &operator-() const, &operator++(), &operator++(int);
  @members
};
#define __devcheck_operator(op) template <class A, class B, \\
  typename __devcheck_if<__devcheck_is_unknown(A) || __devcheck_is_unknown(B)>::type = 0> \\
  constexpr __devcheck_unknown operator op(const A &, const B &) { return {}; }
@operators
@names
#if defined(__CUDA__) || defined(__HIP__) || defined(__NVCC__)
#pragma clang force_cuda_host_device end
#endif
"""
_OPERATORS = "+ - * / % & | ^ << >> < > <= >= == != += -= *= /= |= &="
_MACROS: dict[Kind, str] = {
    "qualifier": ' __devcheck_both __attribute__((annotate("devcheck.guess")))',
    "nothing": "",
    "statement": "(...)",
    "loop": "(...) for (;;)",
    "heading": "(...) __attribute__((overloadable)) void __devcheck_block(int (*)[__COUNTER__])",
}


def unknown_name(message: str) -> str | None:
    match = _UNKNOWN.match(message)
    return match["name"] if match else None


def unknown_name_owner(message: str) -> str:
    """The namespace or class that an unknown name was sought in, less template arguments."""
    match = _UNKNOWN.match(message)
    return re.sub(r"<.*|^const ", "", match["owner"] or "") if match else ""


def _after_brackets(text: str, opening: str, closing: str) -> str | None:
    """What follows a bracketed group at the start of a text, if one is there."""
    text = text.lstrip()
    depth = 0
    for index, character in enumerate(text if text.startswith(opening) else ""):
        depth += (character == opening) - (character == closing)
        if not depth:
            return text[index + 1 :].lstrip()
        if character == ";" and opening == "<":
            break
    return None


def _opens_block(rest: str) -> bool:
    return (_after_brackets(rest, "(", ")") or "").startswith("{")


def _kind_from_use(name: str, rest: str, says_type: bool) -> Kind:
    """What a name must be, going by the source after it."""
    if not re.match(r"\s*<[<=]", rest) and (after := _after_brackets(rest, "<", ">")) is not None:
        return "function" if after.startswith("(") and not says_type else "template"
    if says_type:
        return "type"
    if rest.lstrip().startswith("("):
        return "function"
    in_arguments = re.match(r"\s*>", rest) and not name.isupper()
    return "type" if in_arguments or _TYPE_FOLLOWS.match(rest) or name.endswith("_t") else "value"


def _template_head(rest: str) -> str | None:
    """Parameters to suit the arguments at the start of a text, unless all of them are types."""
    inside = rest.removesuffix(_after_brackets(rest, "<", ">") or "").strip()[1:-1]
    while (flat := re.sub(r"<[^<>]*>", "", inside)) != inside:
        inside = flat
    values = [bool(_VALUE.match(argument)) for argument in split(inside, ",")]
    if not any(values):
        return None
    return ", ".join("int = 0" if is_value else "class = void" for is_value in values)


@dataclass
class StandIns:
    kinds: dict[Name, Kind] = field(default_factory=dict)
    heads: dict[Name, str] = field(default_factory=dict)
    """The parameters of each class template that is given a value."""
    refused: set[str] = field(default_factory=set)
    """Names that the unit turned out to declare itself."""

    def copy(self) -> StandIns:
        return StandIns(dict(self.kinds), dict(self.heads), set(self.refused))

    def refuse(self, name: str) -> None:
        self.refused.add(name)
        self.kinds = {path: kind for path, kind in self.kinds.items() if name not in path}

    def learn(self, message: str, source: str) -> None:
        """Declares the name that an error is about. `source` starts where the error does."""
        if found := _CLASS_ATTRIBUTE.match(message):
            self._add((found[1],), "nothing")
        elif message.startswith("a type specifier is required"):
            self._learn_macro(source)
        elif message == "expected namespace name" and (written := _QUALIFIED.match(source)):
            self._add((written[0],), "scope")
        elif found := _UNKNOWN.match(message):
            self._learn_name(found, source)

    def _learn_macro(self, source: str) -> None:
        """A macro that stands where a declaration should: `TEST(a, b) {` or `REGISTER(a);`."""
        if written := re.match(r"[A-Z_][A-Z0-9_]+\b", source):
            rest = source[written.end() :]
            kind: Kind = "heading" if _opens_block(rest) else "statement"
            self._add((written[0],), kind if rest.lstrip().startswith("(") else "nothing")

    def _learn_name(self, found: re.Match[str], source: str) -> None:
        name, says_type = found["name"], "type" in found["says"]
        written = _QUALIFIED.match(source)
        if written and re.match(rf"{name}\b", source):
            path = tuple(re.findall(r"\w+", written[0].replace("template ", "")))
            rest = source[written.end() :]
        else:
            path, rest = (name,), source.partition(name)[2]
        if found["namespace"]:
            path = (*found["owner"].split("::"), *path)
        elif found["owner"]:
            owner = tuple(re.sub(r"<.*|^const ", "", found["owner"]).split("::"))
            if owner != _MEMBERS and self.kinds.get(owner) not in ("type", "template"):
                return
            path = (*_MEMBERS, name)
        kind = _kind_from_use(path[-1], rest, says_type)
        if len(path) == 1 and says_type and _SCOPE_FOLLOWS.match(rest):
            kind = "nothing"
        elif len(path) == 1 and says_type and _DECLARATION_FOLLOWS.match(rest):
            kind = "nothing" if re.match(r"[^(;]*__(?:global|device)__", rest) else "qualifier"
        elif kind == "function" and path[0].isupper() and _opens_block(rest):
            kind = "loop"
        elif kind == "template" and (head := _template_head(rest)):
            self.heads.setdefault(path, head)
        self._add(path, kind)

    def _add(self, path: Name, kind: Kind) -> None:
        if any(self.kinds.get(path[:n]) in ("type", "template") for n in range(1, len(path))):
            path = (*_MEMBERS, path[-1])
        is_valid = all(part.isidentifier() and part not in self.refused for part in path)
        # A type can be called too, so it replaces a function of its name.
        if is_valid and (
            path not in self.kinds or (self.kinds[path], kind) == ("function", "type")
        ):
            self.kinds[path] = kind

    def text(self, *, is_c: bool) -> str:
        if not self.kinds:
            return ""
        macros = [f"#define {p[0]}{_MACROS[k]}\n" for p, k in self.kinds.items() if k in _MACROS]
        if is_c:
            forms = {"type": "typedef long {};\n", "value": "enum {{ {} = 1 }};\n"}
            named = (forms[k].format(p[0]) for p, k in self.kinds.items() if k in forms)
            return "".join(["#define __devcheck_both\n", *named, *macros])
        operators = "\n".join(f"__devcheck_operator({op})" for op in _OPERATORS.split())
        text = _CPP.replace("@operators", operators).replace("@members", self._inside(_MEMBERS))
        return text.replace("@names", self._inside(())) + "".join(macros)

    def _inside(self, scope: Name, *, in_class: bool = False) -> str:
        """The declarations in one scope."""
        inner = (p for p in self.kinds if p[: len(scope)] == scope and len(p) > len(scope))
        names = dict.fromkeys(path[len(scope)] for path in inner if (*scope, path[0]) != _MEMBERS)
        in_class = in_class or scope == _MEMBERS
        return "\n".join(self._declaration((*scope, name), in_class) for name in names)

    def _declaration(self, path: Name, in_class: bool) -> str:
        name, kind = path[-1], self.kinds.get(path, "scope")
        static = "static " * in_class
        if kind == "function":
            return "\n".join(
                f"template <{head}, class... A> {static}__devcheck_unknown {name}(A &&...) {{}}"
                for head in ("class = void, class = void, class = void", "auto, auto = 0")
            )
        if kind == "value":
            if in_class:
                return f"static __devcheck_unknown {name};"
            # A plain number also suits a `case` label, a deduced type and a template's argument.
            if _COUNT.search(name):
                return f"constexpr int {name} = 32;"
            return f"constexpr __devcheck_unknown {name}{{}};"
        head = f"template <{self.heads.get(path, 'class...')}> " * (kind == "template")
        if kind in _MACROS:
            return ""
        if in_class:
            return f"{head}using {name} = __devcheck_unknown;"
        if kind == "scope":
            return f"namespace {name} {{\n{self._inside(path)}\n}}"
        body = f"using __devcheck_unknown::__devcheck_unknown; {self._inside(path, in_class=True)}"
        return f"{head}struct {name} : __devcheck_unknown {{ {body} }};"
