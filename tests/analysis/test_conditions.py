"""What a path's conditions imply is held against the numbers that take that path."""

import operator
import random

import pytest

from devcheck.analysis.flow.conditions import Arithmetic, contradict
from devcheck.analysis.flow.polynomials import Polynomial, unknown

X, Y = unknown(), unknown()
COMPARISONS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def follow(arithmetic, rng, x, y):
    """Takes the branches that two numbers take. Gives what is assumed, and how many were known."""
    operands = [(X, x), (Y, y), (X + 1, x + 1), (Y - X, y - x), (2 * X, 2 * x), (0, 0), (1, 1)]
    assumed, known = {}, 0
    for _ in range(12):
        (a, i), (b, j) = rng.sample(operands, 2)
        sign = rng.choice(list(COMPARISONS))
        truth, holds = arithmetic.apply(sign, a, b, assumed), COMPARISONS[sign](i, j)
        if isinstance(truth, int):
            assert truth == holds, (a, sign, b, x, y, assumed)
            known += bool(assumed) and isinstance(a - b, Polynomial)
        else:
            assumed = arithmetic.assume(truth, holds, assumed)
        operands.append((truth, int(holds)))
    return assumed, known


def test_a_condition_is_decided_only_as_the_numbers_decide_it():
    rng, decided = random.Random(1), 0
    for _ in range(300):
        arithmetic, x, y = Arithmetic(), rng.randint(-2, 2), rng.randint(-2, 2)
        (first, known), (second, _) = (follow(arithmetic, rng, x, y) for _ in range(2))
        assert not contradict(first, second)
        decided += known
    assert decided > 100


def test_two_tests_of_one_flag_agree():
    arithmetic = Arithmetic()
    is_set = arithmetic.truth(X, {})
    yes, no = (arithmetic.assume(is_set, holds, {}) for holds in (True, False))
    assert [arithmetic.apply("==", X, 0, path) for path in (yes, no)] == [0, 1]
    assert arithmetic.truth(Y, yes) not in (0, 1)
    assert contradict(yes, no)
    assert not contradict(yes, {})


def test_an_equality_gives_the_value():
    arithmetic = Arithmetic()
    assumed = arithmetic.assume(arithmetic.apply("==", X, 2, {}), True, {})
    assert [arithmetic.apply("<", X, bound, assumed) for bound in (2, 3)] == [0, 1]


@pytest.mark.parametrize(
    ("sign", "a", "b", "result"),
    [("/", 7, 2, 3), ("%", 7, 2, 1), ("&", 6, 3, 2), ("<<", X, 3, 8 * X), (">>", 8 * X, 2, 2 * X)],
)
def test_an_exact_result_is_folded(sign, a, b, result):
    assert Arithmetic().apply(sign, a, b, {}) == result


@pytest.mark.parametrize(("sign", "a", "b"), [("/", X, 2), ("/", 1, 0), ("<<", 1, 1000)])
def test_any_other_result_is_the_same_unknown_each_time(sign, a, b):
    arithmetic = Arithmetic()
    assert isinstance(result := arithmetic.apply(sign, a, b, {}), Polynomial)
    assert arithmetic.apply(sign, a, b, {}) == result
