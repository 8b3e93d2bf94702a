"""Whether the constant conditions around a piece of code let it run."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from devcheck.libclang import api as c
from devcheck.libclang.kinds import K
from devcheck.libclang.tree import Node, condition_index

_CHOICES = (K.IF_STMT, K.CONDITIONAL_OPERATOR)
_LABELS = (K.CASE_STMT, K.DEFAULT_STMT)


class _Guard(NamedTuple):
    condition: Node
    admits: Callable[[float], bool]


def _guards(node: Node) -> Iterator[_Guard]:
    """Each branch around a node, and each earlier one that may leave its block."""
    while parent := node.parent:
        earlier = parent.children[: parent.children.index(node)]
        if parent.kind in _CHOICES and (at := condition_index(parent.children)) is not None:
            if len(earlier) > at:
                yield _Guard(parent.children[at], bool if len(earlier) == at + 1 else _is_zero)
        elif parent.kind == K.BINARY_OPERATOR and earlier:
            operator = c.BINARY_OPERATORS[c.binary_operator(parent.cursor)]
            if operator in ("&&", "||"):
                yield _Guard(earlier[0], bool if operator == "&&" else _is_zero)
        elif parent.kind == K.COMPOUND_STMT:
            for exit in (statement for statement in earlier if statement.kind == K.IF_STMT):
                at = condition_index(exit.children)
                if at is not None and any(map(_leaves, exit.children[at + 1 : at + 2])):
                    yield _Guard(exit.children[at], _is_zero)
            if parent.parent and parent.parent.kind == K.SWITCH_STMT:
                yield _case_guard(parent.parent, [*earlier, node])
        node = parent


def may_run(node: Node) -> bool:
    found = ((guard, c.evaluate(guard.condition.cursor)) for guard in _guards(node))
    return all(value is None or guard.admits(value) for guard, value in found)


def conditions_around(node: Node) -> Iterator[Node]:
    return (guard.condition for guard in _guards(node))


def _is_zero(value: float) -> bool:
    return not value


def _leaves(statement: Node) -> bool:
    while statement.kind in (K.COMPOUND_STMT, *_LABELS) and statement.children:
        statement = statement.children[-1]
    return statement.kind in (K.RETURN_STMT, K.BREAK_STMT, K.CONTINUE_STMT)


def _labels(statements: list[Node]) -> Iterator[float | None]:
    """The value of each `case`, and null for `default`."""
    for statement in statements:
        while statement.kind in _LABELS and statement.children:
            is_case = statement.kind == K.CASE_STMT
            yield c.evaluate(statement.children[0].cursor) if is_case else None
            statement = statement.children[-1]


def _case_guard(switch: Node, statements: list[Node]) -> _Guard:
    """For the last of the statements, which begin the body of a `switch`."""
    start = max((n + 1 for n, one in enumerate(statements[:-1]) if _leaves(one)), default=0)

    def admits(value: float) -> bool:
        taken = value if value in _labels(switch.children[-1].children) else None
        return taken in _labels(statements[start:])

    return _Guard(switch.children[-2], admits)
