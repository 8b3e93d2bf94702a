"""Thins out the instantiations of a host function that a tree of switches multiplies.

Six flags of three values each make 729 copies of one launcher. They have the same types, and each
value of each parameter is in one of the few that are read.
"""

from collections.abc import Iterable

from devcheck.facts.functions import Function
from devcheck.libclang import api as c

_MOST_COPIES = 24


def surplus(functions: Iterable[Function]) -> set[Function]:
    groups: dict[object, list[tuple[tuple[object, ...], Function]]] = {}
    for function in (one for one in functions if one.pattern and not one.in_system_header):
        cursor = function.cursor
        arguments = c.template_arguments(cursor)
        if None in arguments or function.marks or function.is_explicit_instantiation:
            continue
        types = (c.type_of(cursor), *(one for one in arguments if isinstance(one, c.Type)))
        key = (function.pattern.id, c.parent_of(cursor).id, *(c.canonical(t).id for t in types))
        values = tuple(one for one in arguments if not isinstance(one, c.Type))
        groups.setdefault(key, []).append((values, function))
    found: set[Function] = set()
    for group in (group for group in groups.values() if len(group) > _MOST_COPIES):
        seen: set[tuple[int, object]] = set()
        for values, function in sorted(group, key=lambda pair: pair[0]):
            if seen.issuperset(enumerate(values)):
                found.add(function)
            seen.update(enumerate(values))
    return found
