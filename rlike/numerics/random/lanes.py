"""One sampler, run for a single draw or for many at once.

Where a rejection sampler's next draw starts depends on the draws before it. So a draw is begun at
every place in a stretch of the stream, each in its own lane, and those that follow on from one
another are kept. A sampler that branches with `replaced` and `until_accepted` works either way.
"""

import math
from collections.abc import Callable
from itertools import accumulate
from types import ModuleType
from typing import Any

import numpy as np

from rlike.caching import cached_property
from rlike.numerics.arrays import Floats, Positions
from rlike.numerics.distributions.family import Numbers
from rlike.numerics.normal_quantile import normal_quantile
from rlike.numerics.random.stream import BATCH, FIRST_PART, Stream, draw_starts

LOG_TWO = math.log(2)
LOG_TWO_SERIES = list(accumulate(LOG_TWO**k / math.factorial(k) for k in range(1, 16)))
_WHOLES = np.append(0, np.full(33, LOG_TWO).cumsum())

_MOST_LANES = 2 * BATCH  # the last few lanes take many rounds, however many there were

Source = Callable[[], Numbers]
"""Gives the next uniform: a float, or from `Lanes` an array."""


class _Stretch:
    def __init__(self, uniforms: Floats) -> None:
        self.uniforms = uniforms

    @cached_property
    def normals(self) -> Floats:
        u = self.uniforms
        return normal_quantile((np.floor(u[:-1] * FIRST_PART) + u[1:]) / FIRST_PART)


class Lanes:
    """Each lane's place in a stretch. One that runs past the end gives numbers of no use."""

    def __init__(self, stretch: _Stretch, at: Positions) -> None:
        self.stretch, self.at = stretch, at

    def _read(self, table: Floats, width: int) -> Floats:
        numbers = table.take(self.at, mode="clip")
        self.at = self.at + width
        return numbers

    def __call__(self) -> Floats:
        return self._read(self.stretch.uniforms, 1)

    def normal(self) -> Floats:
        return self._read(self.stretch.normals, 2)

    def exponential(self) -> Floats:
        """A draw's first uniform says how many more it takes the least of."""
        fraction, power = np.frexp(self())
        is_half = fraction == 0.5  # such a uniform is doubled once more, to pass 1
        rest = 2 * fraction - 1 + is_half
        longer = (rest > LOG_TWO).nonzero()[0]
        at, level, read = self.at[longer], rest[longer], self.stretch.uniforms.take
        smallest = read(at, mode="clip")
        for count, reach in enumerate(LOG_TWO_SERIES[1:], 2):
            smallest = np.minimum(smallest, read(at + (count - 1), mode="clip"))
            rest[longer], self.at[longer] = smallest * LOG_TWO, at + count
            if not len(going_on := (level > reach).nonzero()[0]):
                break
            longer, at, level, smallest = (v[going_on] for v in (longer, at, level, smallest))
        return _WHOLES[is_half - power] + rest


def maths_for(numbers: Numbers) -> ModuleType:
    return np if type(numbers) is np.ndarray else math


def chosen(condition: Any, yes: Numbers, no: Numbers) -> Numbers:
    if type(condition) is np.ndarray:
        return np.where(condition, yes, no)
    return yes if condition else no


def clipped(numbers: Numbers, low: float, high: float) -> Numbers:
    if type(numbers) is np.ndarray:
        return numbers.clip(low, high)
    return low if numbers < low else high if numbers > high else numbers


def of_counts(function: Callable[[Any], float], counts: Numbers) -> Numbers:
    """A function of one whole number, for each lane's count."""
    if type(counts) is not np.ndarray:
        return function(counts)
    distinct, places = np.unique(counts, return_inverse=True)
    return np.array([function(int(count)) for count in distinct.tolist()])[places]


def replaced(
    uniform: Source, values: Numbers, is_due: Any, sampler: Callable[..., Numbers], *args: Numbers
) -> Numbers:
    """The values, but `sampler(uniform, *args)` where that is due."""
    if type(uniform) is not Lanes:
        return sampler(uniform, *args) if is_due else values
    due = is_due.nonzero()[0]
    due = due[uniform.at[due] <= len(uniform.stretch.uniforms)]
    if len(due):
        part = Lanes(uniform.stretch, uniform.at[due])
        values[due] = sampler(part, *(a[due] if type(a) is np.ndarray else a for a in args))
        uniform.at[due] = part.at
    return values


def until_accepted(
    uniform: Source, attempt: Callable[..., tuple[Numbers, Any]], *args: Numbers
) -> Numbers:
    """`attempt` gives a value, and whether it is accepted."""
    values, is_accepted = attempt(uniform, *args)
    if is_accepted is True:
        return values
    return replaced(uniform, values, is_accepted ^ True, until_accepted, attempt, *args)


def in_lanes(sampler: Callable[..., Numbers], stream: Stream, n: int, *parameters: float) -> Floats:
    """`n` draws with the same parameters."""
    parts, size = [], min(3 * n, _MOST_LANES)
    while n:
        lanes = Lanes(_Stretch(stream.peek(size)), np.arange(size))
        with np.errstate(all="ignore"):
            values = sampler(lanes, *parameters)
        if type(values) is not np.ndarray:
            return np.full(n, values, float)
        starts = draw_starts(lanes.at, n)
        starts = starts[lanes.at[starts] <= size]
        parts.append(values[starts])
        if len(starts):
            used, n = lanes.at.item(starts[-1]), n - len(starts)
            stream.skip(used)
            size = min(n * used // len(starts) * 9 // 8 + 64, _MOST_LANES)
        else:
            size *= 2
    return np.concatenate(parts)
