"""Arithmetic on unknowns is held against arithmetic on the numbers that they may stand for."""

import operator
import random
from math import prod

import pytest

from devcheck.analysis.flow.polynomials import (
    constant_of,
    either,
    exact_quotient,
    may_be_zero,
    newest_name,
    step_of,
    terms_of,
    unknown,
)

X, Y = unknown(), unknown()


def value_of(polynomial, numbers):
    terms = terms_of(polynomial).items()
    return sum(factor * prod(numbers[name] for name in monomial) for monomial, factor in terms)


def expression(rng, numbers, depth=2):
    """A polynomial, and its value as Python computes it."""
    if not depth:
        constant = rng.randint(-6, 6)
        return rng.choice([(constant, constant), *((unknown(n), v) for n, v in numbers.items())])
    (a, x), (b, y) = (expression(rng, numbers, depth - 1) for _ in range(2))
    operation = rng.choice([operator.add, operator.sub, operator.mul])
    return operation(a, b), operation(x, y)


@pytest.fixture
def samples():
    rng = random.Random(1)
    points = [{newest_name(one): rng.randint(-4, 4) for one in (X, Y)} for _ in range(500)]
    return [(*expression(rng, numbers), numbers) for numbers in points]


def test_arithmetic_agrees_with_integers(samples):
    for polynomial, value, numbers in samples:
        assert value_of(polynomial, numbers) == value


def test_equal_expressions_have_one_form():
    assert {(X + Y) * (X - Y)} == {X * X - Y * Y}
    assert type((X + 3) - X) is int
    assert X + Y != X + X


def test_a_value_is_its_constant_plus_a_multiple_of_its_step(samples):
    for polynomial, value, _ in samples:
        rest, step = value - constant_of(polynomial), step_of(polynomial)
        assert (rest % step if step else rest) == 0
        assert value or may_be_zero(polynomial)
    assert step_of(8 * X + 12 * Y + 1) == 4
    assert not may_be_zero(8 * X + 4)


def test_either_stands_for_both_values(samples):
    for (a, x, _), (b, y, _) in zip(samples[::2], samples[1::2], strict=True):
        both = either(a, b)
        for value in (x, y):
            rest, step = value - constant_of(both), step_of(both)
            assert (rest % step if step else rest) == 0
    both = either(8, 24 * X + 32)
    assert (step_of(both), constant_of(both)) == (24, 8)


def test_a_quotient_is_exact_or_absent(samples):
    for polynomial, _, _ in samples:
        assert exact_quotient(polynomial * 6, 3) == polynomial * 2
        assert exact_quotient(polynomial * 6 + 1, 3) is None
    assert exact_quotient(X, 0) is None


def test_one_that_grows_too_large_becomes_a_new_unknown():
    total, power = sum(unknown() for _ in range(100)), prod([X] * 100)
    assert len(terms_of(total)) <= 16
    assert newest_name(power) > newest_name(Y)
