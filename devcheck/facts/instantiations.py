"""Picks the instantiations to read of a host function that a tree of switches multiplies.

Six flags of three values each make 729 copies of one launcher, all with the same types. Those that
are read have each value that a condition tests or that picks a class, in every combination if there
are few, and the least and the greatest of every other.
"""

import re
from collections.abc import Iterable

from devcheck.facts.functions import Function
from devcheck.libclang import api as c
from devcheck.libclang.api import Cursor
from devcheck.libclang.kinds import EXPRESSIONS, K
from devcheck.libclang.tree import Node, condition_index, descendants, grow

_MOST_COPIES = 3
_MOST_COMBINATIONS = 16
_CHOICES = (K.IF_STMT, K.SWITCH_STMT, K.CONDITIONAL_OPERATOR)
_PARAMETERS = (K.TEMPLATE_TYPE_PARAMETER, K.TEMPLATE_NON_TYPE_PARAMETER)
_ALIASES = frozenset({K.TYPEDEF_DECL, K.TYPE_ALIAS_DECL})
_NAMES = frozenset({K.DECL_REF_EXPR})


def surplus(functions: Iterable[Function]) -> set[Function]:
    groups: dict[object, dict[tuple[int, ...], Function]] = {}
    for function in (one for one in functions if one.pattern and not one.in_system_header):
        cursor = function.cursor
        arguments = c.template_arguments(cursor) or _numbers_of_method(cursor)
        if None in arguments or function.marks or function.is_explicit_instantiation:
            continue
        types = (c.type_of(cursor), *(one for one in arguments if isinstance(one, c.Type)))
        key = (function.pattern.id, c.parent_of(cursor).id, *(c.canonical(t).id for t in types))
        values = tuple(one if isinstance(one, int) else 0 for one in arguments)
        groups.setdefault(key, {})[values] = function
    large = (group for group in groups.values() if len(group) > _MOST_COPIES)
    return {group[values] for group in large for values in _covered(group)}


def _numbers_of_method(method: Cursor) -> list[c.Type | int | None]:
    """libclang lists no template arguments for a method, but its USR spells them."""
    found = re.search(rf"@F@{re.escape(c.name_of(method))}<((?:#V[^#<>]*\d)+)>", c.usr_of(method))
    return [int(n) for n in re.findall(r"-?\d+(?=#|$)", found[1])] if found else [None]


def _covered(group: dict[tuple[int, ...], Function]) -> Iterable[tuple[int, ...]]:
    tested = _tested(next(iter(group.values())).pattern)
    wanted: set[tuple[object, ...]] = {
        (place, value)
        for place, values in enumerate(zip(*group, strict=True))
        for value in (values if place in tested else (min(values), max(values)))
    }

    def has(values: tuple[int, ...]) -> set[tuple[object, ...]]:
        return {*enumerate(values), ("all", *(values[place] for place in sorted(tested)))}

    combinations = {one for values in group for one in has(values) if one[0] == "all"}
    wanted |= combinations if len(combinations) <= _MOST_COMBINATIONS else set()
    left = sorted(group)
    while wanted:
        best = max(left, key=lambda values: len(wanted & has(values)))
        wanted -= has(best)
        left.remove(best)
    return left


def _tested(pattern: Cursor) -> set[int]:
    """The places of the parameters that steer the code, themselves or through constants."""
    pattern = c.definition_of(pattern) or pattern
    root = grow(pattern, whole=True)
    choices = (node.children for node in root.walk() if node.kind in _CHOICES)
    pending = [parts[condition_index(parts) or 0].cursor for parts in choices if parts]
    # A class may be specialised for one value.
    classes = (node.parent for node in root.walk() if node.kind == K.TEMPLATE_REF and node.parent)
    pending += (part.cursor for user in classes for part in _arguments_after_class(user))
    pending += descendants(pattern, _ALIASES, into_lambdas=True)
    root.release()
    named: set[int] = set()
    for code in pending:
        for declared in map(c.referenced, descendants(code, _NAMES, into_lambdas=True)):
            if declared.id not in named:
                named.add(declared.id)
                if declared.kind == K.VAR_DECL and c.is_const(c.canonical(c.type_of(declared))):
                    pending.append(declared)
    parameters = (child for child in c.children(pattern) if child.kind in _PARAMETERS)
    return {place for place, parameter in enumerate(parameters) if parameter.id in named}


def _arguments_after_class(user: Node) -> Iterable[Node]:
    """libclang lists them beside the template's name, before a variable's initial value."""
    value = c.initializer_of(user.cursor) if user.kind == K.VAR_DECL else None
    parts = (part for part in user.children if part.kind in EXPRESSIONS)
    return (part for part in parts if not value or part.cursor.id != value.id)
