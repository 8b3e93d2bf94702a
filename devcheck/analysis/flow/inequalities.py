"""What can be said of two sizes without knowing the numbers in them."""

from collections import Counter
from collections.abc import Container
from fractions import Fraction
from itertools import combinations

from devcheck.analysis.flow.polynomials import (
    Integer,
    Monomial,
    from_terms,
    terms_of,
    unknown,
)


def names_in(value: Integer) -> set[int]:
    return {name for monomial in terms_of(value) for name in monomial}


def ratio(a: Integer, b: Integer) -> Fraction | None:
    """`a / b`, if that is the same for all values."""
    ours, theirs = terms_of(a), terms_of(b)
    if b == 0 or ours.keys() != theirs.keys():
        return None
    found = {Fraction(factor, theirs[monomial]) for monomial, factor in ours.items()}
    return found.pop() if len(found) == 1 else None


def is_never_negative(value: Integer) -> bool:
    """For unknowns that are not."""
    return all(factor >= 0 for factor in terms_of(value).values())


def is_positive(value: Integer) -> bool:
    """For unknowns of at least 1. Each is written as `1 + y`, where `y` is not negative."""
    shifted = Counter[Monomial]()
    for monomial, factor in terms_of(value).items():
        for degree in range(len(monomial) + 1):
            for part in combinations(monomial, degree):
                shifted[part] += factor
    return shifted[()] > 0 and all(factor >= 0 for factor in shifted.values())


def exceeds(need: Integer, room: Integer) -> bool:
    """Whenever the room is not negative, and the counts that it is made of are at least 1.

    Any other unknown may be an offset or a correction, of which not even the sign is known.
    """
    if isinstance(over := need - room, int):
        return over > 0
    if room == 0:
        return is_positive(need)
    if (times := ratio(need, room)) is not None:
        return times > 1
    is_sum = all(factor > 0 for monomial, factor in terms_of(room).items() if monomial)
    return is_sum and names_in(over) <= names_in(room) and is_positive(over)


def linear(value: Integer, names: Container[int]) -> tuple[dict[int, Integer], Integer] | None:
    """What multiplies each of some unknowns, and the rest. Null if they multiply one another."""
    parts: dict[int | None, dict[Monomial, int]] = {None: {}}
    for monomial, factor in terms_of(value).items():
        if len(found := [name for name in monomial if name in names]) > 1:
            return None
        others = tuple(name for name in monomial if name not in names)
        parts.setdefault(found[0] if found else None, {})[others] = factor
    slopes = {name: from_terms(terms) for name, terms in parts.items() if name is not None}
    return slopes, from_terms(parts[None])


def substituted(value: Integer, name: int, by: Integer) -> Integer:
    if (parts := linear(value, (name,))) is None:
        return unknown()
    return parts[1] + parts[0].get(name, 0) * by
