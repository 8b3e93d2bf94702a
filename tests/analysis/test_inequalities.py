"""What is proved of sizes with unknowns is held against the numbers that those may stand for."""

import random
from itertools import product

import pytest

from devcheck.analysis.flow.inequalities import (
    exceeds,
    is_never_negative,
    is_positive,
    linear,
    ratio,
    substituted,
)
from devcheck.analysis.flow.polynomials import newest_name, unknown
from tests.analysis.test_polynomials import value_of

N, M = unknown(), unknown()
NAMES = newest_name(N), newest_name(M)
COUNTS = [dict(zip(NAMES, pair, strict=True)) for pair in product((1, 2, 3, 7, 1000), repeat=2)]


def size(rng):
    """As programs write them: a product of counts with small corrections, times a `sizeof`."""
    terms = [N, N, M, N + 1, N - 1, N + M, N - M, 2, 3, 2 * N + 1]
    found = rng.choice([1, 2, 4, 8])
    for _ in range(rng.randint(1, 2)):
        found *= rng.choice(terms)
    return found + rng.choice([0, 0, 0, 4, -4])


@pytest.fixture(scope="module")
def pairs():
    rng = random.Random(1)
    return [(size(rng), size(rng)) for _ in range(3000)]


def test_a_size_that_exceeds_another_does_so_for_all_counts(pairs):
    proved = [pair for pair in pairs if exceeds(*pair)]
    assert len(proved) > 200
    for (need, room), counts in product(proved, COUNTS):
        if value_of(room, counts) > 0:
            assert value_of(need, counts) > value_of(room, counts), (need, room, counts)


def test_a_ratio_holds_for_all_counts(pairs):
    found = [(a, b, times) for a, b in pairs if (times := ratio(a, b)) is not None]
    assert len(found) > 50
    for (a, b, times), counts in product(found, COUNTS):
        assert value_of(a, counts) == times * value_of(b, counts)


def test_a_sign_holds_for_all_counts(pairs):
    differences = [a - b for a, b in pairs]
    for value in filter(is_positive, differences):
        assert all(value_of(value, counts) > 0 for counts in COUNTS), value
    for value in filter(is_never_negative, differences):
        assert value_of(value, dict.fromkeys(NAMES, 0)) >= 0, value
    assert sum(map(is_positive, differences)) > 200


def test_a_substitution_is_the_value_at_that_point(pairs):
    for value, _ in pairs[:300]:
        if linear(value, NAMES[:1]):
            moved = substituted(value, NAMES[0], 2 * M + 1)
            for m in (0, 5):
                point = {NAMES[0]: 2 * m + 1, NAMES[1]: m}
                assert value_of(moved, point) == value_of(value, point)


@pytest.mark.parametrize(
    ("need", "room", "is_proved"),
    [
        (16 * N, 4 * N, True),
        (4 * N * M + 4, 4 * N * M, True),
        (8 * N + 4 * M, 4 * N + 4 * M, True),
        (4 * N, 0, True),
        (4 * N * N, 4 * N, False),
        (4 * N + 4 * M, 4 * N, False),
        (4 * N, 4 * N - 4 * M, False),
        (4 * N, 1024, False),
    ],
)
def test_the_usual_sizes(need, room, is_proved):
    assert exceeds(need, room) == is_proved
