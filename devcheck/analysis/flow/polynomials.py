"""Integers that are not known, and arithmetic on them."""

from __future__ import annotations

from itertools import count
from math import gcd

Monomial = tuple[int, ...]
"""A product of unknowns, each named by a number. The empty one is 1."""

_MOST_TERMS = 16
_HIGHEST_DEGREE = 6
_names = count(1)


def next_name() -> int:
    """Names only grow, so they also tell what was made after what."""
    return next(_names)


class Polynomial:
    """It has at least one unknown. Arithmetic whose result has none gives an `int`."""

    __slots__ = ("_hash", "terms")

    def __init__(self, terms: dict[Monomial, int]) -> None:
        self.terms = terms
        self._hash = 0

    def __hash__(self) -> int:
        self._hash = self._hash or hash(frozenset(self.terms.items()))
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Polynomial) and self.terms == other.terms

    def __repr__(self) -> str:
        return " + ".join(f"{k}{''.join(f'*x{n}' for n in m)}" for m, k in self.terms.items())

    def __add__(self, other: Integer) -> Integer:
        if other == 0:
            return self
        terms = dict(self.terms)
        for monomial, factor in terms_of(other).items():
            terms[monomial] = terms.get(monomial, 0) + factor
        return from_terms(terms)

    def __mul__(self, other: Integer) -> Integer:
        if isinstance(other, int):
            return Polynomial({m: k * other for m, k in self.terms.items()}) if other else 0
        terms: dict[Monomial, int] = {}
        for ours, a in self.terms.items():
            for theirs, b in other.terms.items():
                monomial = tuple(sorted(ours + theirs)) if theirs else ours
                terms[monomial] = terms.get(monomial, 0) + a * b
        return from_terms(terms)

    def __neg__(self) -> Integer:
        return self * -1

    def __sub__(self, other: Integer) -> Integer:
        return self + other * -1

    def __rsub__(self, other: Integer) -> Integer:
        return self * -1 + other

    __radd__ = __add__
    __rmul__ = __mul__


Integer = int | Polynomial


def unknown(name: int | None = None) -> Polynomial:
    return Polynomial({(next_name() if name is None else name,): 1})


def terms_of(value: Integer) -> dict[Monomial, int]:
    return {(): value} if isinstance(value, int) else value.terms


def from_terms(terms: dict[Monomial, int]) -> Integer:
    """One that has grown too large to be of use becomes a plain unknown."""
    terms = {monomial: factor for monomial, factor in terms.items() if factor}
    if not any(terms):
        return terms.get((), 0)
    if len(terms) > _MOST_TERMS or max(map(len, terms)) > _HIGHEST_DEGREE:
        return unknown()
    return Polynomial(terms)


def constant_of(value: Integer) -> int:
    return value if isinstance(value, int) else value.terms.get((), 0)


def step_of(value: Integer) -> int:
    """The value is always its constant plus a multiple of this. Zero for a constant."""
    return gcd(*(factor for monomial, factor in terms_of(value).items() if monomial))


def may_be_zero(value: Integer) -> bool:
    return value == 0 if isinstance(value, int) else constant_of(value) % step_of(value) == 0


def newest_name(value: Integer) -> int:
    return max((name for monomial in terms_of(value) for name in monomial), default=0)


def either(a: Integer, b: Integer) -> Integer:
    """A value that stands for both, and that keeps what they share modulo any number."""
    if a == b:
        return a
    step = gcd(step_of(a), step_of(b), constant_of(a) - constant_of(b))
    return unknown() * step + constant_of(a) % step


def exact_quotient(value: Integer, divisor: int) -> Integer | None:
    terms = terms_of(value)
    if not divisor or any(factor % divisor for factor in terms.values()):
        return None
    return from_terms({monomial: factor // divisor for monomial, factor in terms.items()})
