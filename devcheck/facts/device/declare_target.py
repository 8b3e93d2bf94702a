"""What OpenMP's declarative directives say about a unit's functions and variables."""

import re
from collections.abc import Iterator

from devcheck.facts.constructs import Pragma
from devcheck.facts.functions import Declared, Function
from devcheck.facts.side import Side
from devcheck.libclang.scopes import look_up
from devcheck.parse.pragmas import variant_name
from devcheck.text.openmp import Directive, split

_LISTS = ("target", "to", "enter", "link")


class DeclareTarget:
    """Holds the declarations that are explicitly compiled for the device."""

    def __init__(self, side: Side) -> None:
        self._side = side
        self._declared: set[int] = set()
        self._host_only: set[int] = set()
        self._variants: dict[int, str] = {}
        self.directives: dict[int, Pragma] = {}
        directives = [pragma.directive for pragma in side.pragmas]
        self.has_unified_memory = any(
            d.is_a("requires") and "unified_shared_memory" in d.names for d in directives
        )
        mappers = (text for d in directives if d.is_a("declare") for text in d.arguments("mapper"))
        self._mapped_types = set(re.findall(r"[\w:]+", " ".join(mappers)))
        if side.pragmas:
            self._read()

    def __contains__(self, declared: Declared) -> bool:
        return bool(self._declared) and declared.identity in self._declared - self._host_only

    def has_mapper(self, type_name: str) -> bool:
        """A `declare mapper` says how to send the type."""
        return type_name in self._mapped_types

    def is_host_only(self, function: Function) -> bool:
        return bool(self._host_only) and function.identity in self._host_only

    def variant_of(self, function: Function) -> Function:
        """The function that the device runs where the source names this one."""
        if not self._side.pragmas or not function.name:
            return function
        declarations = self._side.declarations
        name = self._variants.get(function.identity) or variant_name(function.name)
        if not (named := declarations.functions_named(name.rpartition("::")[2])):
            return function
        found = [declarations.function(one) for one in look_up(name, function.cursor, named)]
        alike = (other for other in found if other.signature == function.signature)
        return next(alike, found[0] if len(found) == 1 else function)

    def _read(self) -> None:
        index = self._side.declarations
        everything = [*index.definitions.values(), *index.prototypes, *index.variables]
        for pragma, members in self._groups(everything):
            for declared in members:
                chosen = self._host_only if pragma.directive.is_host_only else self._declared
                chosen.add(declared.identity)
                self.directives.setdefault(declared.identity, pragma)
        for pragma in self._side.pragmas:
            directive = pragma.directive
            is_variant = directive.is_a("declare", "variant") and directive.arguments("variant")
            if is_variant and directive.selects(self._side.invocation.target.device):
                if base := _next_after(pragma, everything):
                    name = split(directive.arguments("variant")[0], ":")[-1]
                    self._variants[base.identity] = name.strip()

    def _named(self, pragma: Pragma, names: set[str], everything: list[Declared]) -> list[Declared]:
        """Names are looked up from the scope that the directive stands in."""
        scope = self._side.declarations.scope_at(pragma.position)
        found: list[Declared] = []
        for name in sorted(names):
            alike = {d.cursor.id: d for d in everything if d.name == name.rpartition("::")[2]}
            cursors = look_up(name, scope, [declared.cursor for declared in alike.values()])
            found += (alike[cursor.id] for cursor in cursors)
        return found

    def _groups(self, everything: list[Declared]) -> Iterator[tuple[Pragma, list[Declared]]]:
        opened: list[Pragma] = []
        for pragma in self._side.pragmas:
            directive = pragma.directive
            if directive.is_a("end", "declare", "target") and opened:
                begin = opened.pop()
                yield begin, [d for d in everything if begin.precedes(d) and not pragma.precedes(d)]
            elif directive.is_a("decl", "declare", "target"):
                yield pragma, list(filter(None, [_next_after(pragma, everything)]))
            elif directive.is_a("declare", "target") and (names := _listed(directive)):
                yield pragma, self._named(pragma, names, everything)
            elif directive.is_a("declare", "target") or directive.is_a(
                "begin", "declare", "target"
            ):
                opened.append(pragma)


def _next_after(pragma: Pragma, everything: list[Declared]) -> Declared | None:
    first = None
    for declared in filter(pragma.precedes, everything):
        if first is None or declared.position.precedes(first.position):
            first = declared
    return first


def _listed(directive: Directive) -> set[str]:
    return {item.variable for item in directive.items(*_LISTS)}
