"""The values that thread numbers and loop counters take, and so how far an access reaches.

An index runs from zero. A thread's number stays below the launch's size, and a loop's counter is
its first value plus so many steps. The comparisons on the path cut those ranges short.
"""

from dataclasses import dataclass, field
from math import gcd
from typing import NamedTuple

from devcheck.analysis.flow.conditions import Arithmetic, Assumed
from devcheck.analysis.flow.inequalities import (
    is_never_negative,
    linear,
    names_in,
    ratio,
    substituted,
)
from devcheck.analysis.flow.polynomials import (
    Integer,
    Polynomial,
    constant_of,
    exact_quotient,
    newest_name,
    step_of,
    terms_of,
    unknown,
)


class Point(NamedTuple):
    """A place on a path."""

    name: int
    """The unknowns from this one on were made later."""
    assumed: Assumed
    share: float


class Counter(NamedTuple):
    """A variable of a loop that adds the same in each round, and that only its test can end."""

    start: Integer
    step: Integer
    test: tuple[Polynomial, bool]
    head: Point


@dataclass
class Indices:
    """Each by the name of the unknown that stands for it."""

    threads: dict[int, Integer] = field(default_factory=dict)
    """How many values each takes."""
    counters: dict[int, Counter] = field(default_factory=dict)


def conditions_between(
    arithmetic: Arithmetic, a: Point, b: Point
) -> tuple[dict[Polynomial, bool], bool]:
    """Those that lead from one point to the other, and whether every path that meets them does."""
    added = arithmetic.added(b.assumed, a.assumed)
    return added, 0 < b.share == a.share / 2 ** len(added)


class Reach:
    """The offsets of one access, over all the threads and rounds since some `start`."""

    def __init__(
        self, arithmetic: Arithmetic, indices: Indices, offset: Integer, start: Point, end: Point
    ) -> None:
        self._arithmetic, self._indices, self._start = arithmetic, indices, start
        self._counts: dict[int, Integer | None] = {}
        self._conditions, self.is_certain = conditions_between(arithmetic, start, end)
        """Nothing but the comparisons of indices decides which of them get there."""
        self.offset = self._expanded(offset)
        self._guards: list[Integer] = []
        for truth, holds in self._conditions.items():
            guards = [self._expanded(one) for one in arithmetic.positives(truth, holds)]
            if guards and not names_in(guards[0]).isdisjoint(self._counts):
                self._guards += guards
            else:
                self.is_certain = False
        self.is_guarded = False
        """After `farthest`: a comparison, and not just the launch, limits the offset."""

    def _expanded(self, value: Integer) -> Integer:
        """A counter's name comes to stand for the number of its steps."""
        done: set[int] = set()
        while name := max(names_in(value) - done, default=0):
            done.add(name)
            counter = self._indices.counters.get(name)
            if name in self._indices.threads:
                self._counts[name] = self._indices.threads[name]
            elif counter and self._conditions.get(counter.test[0]) == counter.test[1]:
                self._counts[name] = None
                value = substituted(value, name, counter.start + counter.step * unknown(name))
        return value

    def farthest(self) -> Integer | None:
        """The greatest offset, or a little less where a step may skip that."""
        limits: dict[Integer, Integer] = {}
        values = [self.offset]
        for guard in self._guards:
            if (parts := linear(guard, self._counts)) is None:
                return None
            if all(map(is_never_negative, parts[0].values())):
                values.append(guard)
                continue
            bounded, limit = parts[1] - guard, parts[1] - 1
            if (least := self._least(limit, limits.get(bounded, limit))) is None:
                return None
            limits[bounded] = least
        taken = [name for bounded in limits for name in names_in(bounded) if name in self._counts]
        if len(set(taken)) < len(taken):
            return None
        free = {unknown(name): None for name in self._counts if name not in taken}
        for bounded, bound in (*limits.items(), *free.items()):
            if not self._maximise(values, bounded, bound):
                return None
        return values[0] if all(map(_may_hold, values[1:])) else None

    def _maximise(self, values: list[Integer], bounded: Integer, limit: Integer | None) -> bool:
        """Puts in the value of one sum of indices at which the offset, the first, is greatest."""
        parts = linear(bounded, self._counts)
        if not parts or not (found := self._greatest(parts[0], limit)):
            return False
        (first, step, top), multiples = found, []
        for value in values:
            slopes = linear(value, parts[0])
            times = exact_quotient(slopes[0].get(first, 0), step) if slopes else None
            if not slopes or times is None or value - slopes[1] != times * bounded:
                return False
            multiples.append((slopes[1], times))
        # A limit that is made on the way may differ with each thread or round, and may be zero.
        if multiples[0][1] == 0 and limit is not None and newest_name(limit) >= self._start.name:
            self.is_certain = False
        self.is_guarded |= multiples[0][1] != 0 and top == limit
        top = top if is_never_negative(multiples[0][1]) else 0
        values[:] = (rest + times * top for rest, times in multiples)
        return True

    def _greatest(
        self, slopes: dict[int, Integer], limit: Integer | None
    ) -> tuple[int, int, Integer] | None:
        """The finest index of a sum that leaves no gaps, its step, and the sum's greatest value."""
        steps = [(slope, name) for name, slope in slopes.items() if isinstance(slope, int)]
        if not steps or min(steps)[0] <= 0:
            return None
        (step, first), left = min(steps), dict(slopes)
        span: Integer | None = step
        while left:
            name = next((name for name, slope in left.items() if slope == span), None)
            if name is None or span is None:
                return None
            del left[name]
            span = None if (count := self._counts[name]) is None else span * count
        if limit is not None:
            limit -= step - 1 if step_of(limit) % step else constant_of(limit) % step
        top = None if span is None else span - step
        top = limit if top is None else top if limit is None else self._least(limit, top)
        return (first, step, top) if top is not None and _may_hold(top + 1) else None

    def _least(self, a: Integer, b: Integer) -> Integer | None:
        return a if self._is_at_least(b, a) else b if self._is_at_least(a, b) else None

    def _is_at_least(self, a: Integer, b: Integer) -> bool:
        """A grid that is rounded up covers its data, as `(n / d) * d` is at least `n - d + 1`."""
        over = a - b
        for name in names_in(over) & self._arithmetic.quotients.keys():
            dividend, divisor = self._arithmetic.quotients[name]
            parts = linear(over, (name,))
            times = ratio(parts[0].get(name, 0), divisor) if parts else None
            if parts and times and times > 0 and times.denominator == 1:
                over = parts[1] + (dividend - divisor + 1) * times.numerator
        return is_never_negative(over)

    def remainder(self, alignment: int) -> int:
        """By how much every offset misses a multiple of `alignment`, at least."""
        if not self._may_be_at(0, 0) and self.farthest() is None:
            return 0
        return constant_of(self.offset) % gcd(step_of(self.offset), alignment)

    def odd_stride(self, alignment: int) -> int:
        """A distance between two of the offsets that is no multiple of `alignment`, or zero."""
        if not self.is_certain or (parts := linear(self.offset, self._counts)) is None:
            return 0
        # What is computed on the way may make up for it, as in `i - i % 4`.
        for monomial, factor in terms_of(parts[1]).items():
            if factor % alignment and max(monomial, default=0) >= self._start.name:
                return 0
        for name, slope in parts[0].items():
            if isinstance(slope, int) and slope % alignment:
                if self._may_be_at(name, 0) and self._may_be_at(name, 1):
                    return abs(slope)
        return 0

    def _may_be_at(self, name: int, value: int) -> bool:
        """With every other index at zero."""
        for guard in self._guards:
            if (parts := linear(guard, self._counts)) is None:
                return False
            if not _may_hold(parts[1] + parts[0].get(name, 0) * value):
                return False
        return True


def _may_hold(guard: Integer) -> bool:
    """It is above zero, or will be for counts that are large enough."""
    if isinstance(guard, int):
        return guard > 0
    return is_never_negative(guard - constant_of(guard))
