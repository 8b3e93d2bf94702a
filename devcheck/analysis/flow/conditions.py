"""Integer operations, and what the branches taken so far say about their results.

A truth value is 0, 1, an unknown `t` that is one of those, or `1 - t`. The same operation on the
same operands gives the same unknown, so two tests of one flag are known to agree.
"""

from collections.abc import Mapping

from devcheck.analysis.flow.inequalities import names_in
from devcheck.analysis.flow.polynomials import (
    Integer,
    Polynomial,
    constant_of,
    exact_quotient,
    newest_name,
    unknown,
)

Assumed = Mapping[Polynomial, int]
"""The values that the conditions on a path give to some unknowns. It is never changed."""

_WIDEST_SHIFT = 62


def contradict(a: Assumed, b: Assumed) -> bool:
    if len(b) < len(a):
        a, b = b, a
    return any(b.get(key, value) != value for key, value in a.items())


def _is_negated(value: Polynomial) -> bool:
    return value.terms[max(value.terms)] < 0


def _known(value: Integer, assumed: Assumed) -> Integer:
    if isinstance(value, int) or not assumed:
        return value
    constant, sign = constant_of(value), -1 if _is_negated(value) else 1
    if constant or sign < 0:
        found = assumed.get(Polynomial({m: k * sign for m, k in value.terms.items() if m}))
    else:
        found = assumed.get(value)
    return value if found is None else found * sign + constant


class Arithmetic:
    def __init__(self) -> None:
        self._results: dict[tuple[str, Integer, Integer], Polynomial] = {}
        self._truths: dict[Polynomial, Polynomial | None] = {}
        """Each truth value, with the number that is zero when it is false."""
        self._positive: dict[Polynomial, Polynomial] = {}
        """The number that is above zero when a comparison is true."""
        self.quotients: dict[int, tuple[Integer, Integer]] = {}
        """The dividend and the divisor, by the name of the result."""
        self._settled: set[int] = set()
        self.undecided: set[Polynomial] = set()
        """The truth values that the source may well settle, by means that are not modelled."""

    def apply(self, operator: str, a: Integer, b: Integer, assumed: Assumed) -> Integer:
        match operator:
            case "+":
                return a + b
            case "-":
                return a - b
            case "*":
                return a * b
            case "!=":
                return self.truth(a - b, assumed)
            case "==":
                return 1 - self.truth(a - b, assumed)
            case "<" | "<=":
                return self._is_positive(b - a + (operator == "<="), assumed)
            case ">" | ">=":
                return self._is_positive(a - b + (operator == ">="), assumed)
            case "<<" if isinstance(b, int) and 0 <= b <= _WIDEST_SHIFT:
                return a * (1 << b)
            case ">>" if isinstance(b, int) and 0 <= b <= _WIDEST_SHIFT:
                operator, b = "/", 1 << b
        if isinstance(a, int) and isinstance(b, int) and a >= 0 and b > 0:
            folded = {"/": a // b, "%": a % b, "&": a & b, "|": a | b, "^": a ^ b}
            if operator in folded:
                return folded[operator]
        if (
            operator == "/"
            and isinstance(b, int)
            and (quotient := exact_quotient(a, b)) is not None
        ):
            return quotient
        result = self._result(operator, a, b)
        if operator == "/":
            self.quotients[newest_name(result)] = a, b
        return result

    def truth(self, value: Integer, assumed: Assumed) -> Integer:
        if isinstance(value := _known(value, assumed), int):
            return int(value != 0)
        if self._is_truth(value) or self._is_truth(1 - value):
            return value
        if self._is_truth(-value) or self._is_truth(1 + value):
            return -value
        tested = -value if _is_negated(value) else value
        assert isinstance(tested, Polynomial)
        self._truths[result := self._result("!=", tested, 0)] = tested
        return _known(result, assumed)

    def new_settled(self) -> Polynomial:
        """A number that the source settles, by means that are not modelled."""
        self._settled.add(newest_name(result := unknown()))
        return result

    def new_truth(self) -> Polynomial:
        self._truths[result := unknown()] = None
        return result

    def new_undecided(self) -> Polynomial:
        self.undecided.add(result := self.new_truth())
        return result

    def assume(self, truth: Polynomial, holds: bool, assumed: Assumed) -> Assumed:
        """`truth` is a result of `truth` that is still open."""
        if truth not in self._truths:
            negated = 1 - truth
            assert isinstance(negated, Polynomial)
            truth, holds = negated, not holds
        found = {**assumed, truth: int(holds)}
        if not holds and (zero := self._truths[truth]):
            part = zero - constant_of(zero)
            assert isinstance(part, Polynomial)
            found[part] = -constant_of(zero)
        return found

    def positives(self, truth: Polynomial, holds: bool) -> list[Integer]:
        """The numbers that are above zero exactly when a condition has some outcome, if any are."""
        if (value := self._positive.get(truth)) is not None:
            return [value if holds else 1 - value]
        return [] if holds or not (zero := self._truths[truth]) else [1 + zero, 1 - zero]

    def added(self, assumed: Assumed, before: Assumed) -> dict[Polynomial, bool]:
        """The conditions of a path since some earlier point of it."""
        new = (key for key in assumed if key not in before and key in self._truths)
        return {truth: bool(assumed[truth]) for truth in new}

    def _is_truth(self, value: Integer) -> bool:
        return value in self._truths

    def _is_positive(self, value: Integer, assumed: Assumed) -> Integer:
        if isinstance(value := _known(value, assumed), int):
            return int(value > 0)
        if _is_negated(value):
            return 1 - self._is_positive(1 - value, assumed)
        self._truths[result := self._result(">", value, 0)] = None
        self._positive[result] = value
        return _known(result, assumed)

    def _result(self, operator: str, a: Integer, b: Integer) -> Polynomial:
        if (key := (operator, a, b)) not in self._results:
            self._results[key] = result = unknown()
            if (
                self._settled
                and operator in ("!=", ">")
                and not self._settled.isdisjoint(names_in(a))
            ):
                self.undecided.add(result)
        return self._results[key]
