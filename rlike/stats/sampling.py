"""`sample` and `sample.int`."""

import math

import numpy as np

from rlike.conditions import ArgumentError, UnsupportedError
from rlike.limits import LARGEST_INTEGER
from rlike.numerics.random import sampling, weighted
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.stats.seeds import current_stream
from rlike.values.vector import Floats, Positions, Value, Vector, check_length

_HUGE_POPULATION = 1e7  # past this, R draws a small sample by rejecting repeats


def normalised(prob: Floats, needed: int = 1) -> Floats:
    """Weights as chances. At least `needed` of them must be positive."""
    if not np.isfinite(prob).all():
        raise ArgumentError("NA in probability vector")
    if (prob < 0).any():
        raise ArgumentError("negative probability")
    if np.count_nonzero(prob) < max(needed, 1):
        raise ArgumentError("too few positive probabilities")
    return prob / prob.cumsum()[-1]


def draw_positions(
    n: int, size: int, replace: bool = False, prob: Floats | None = None
) -> Positions:
    """R's `sample.int`, counted from 0."""
    if size < 0:
        raise ArgumentError("invalid 'size' argument")
    if not 0 <= n <= 4.5e15 or (n == 0 and size > 0):
        raise ArgumentError("invalid first argument")
    if size > n and not replace:
        raise ArgumentError(
            "cannot take a sample larger than the population when 'replace = FALSE'"
        )
    check_length(size)
    stream = current_stream()
    if prob is not None:
        if len(prob) != n:
            raise ArgumentError("incorrect number of probabilities")
        if replace:
            return weighted.with_replacement(stream, normalised(prob), size)
        return weighted.without_replacement(stream, normalised(prob, size), size)
    if stream.is_rounding and n > LARGEST_INTEGER:
        raise UnsupportedError("the 'Rounding' sampler cannot draw from so large a population")
    if replace:
        return sampling.with_replacement(stream, n, size)
    if n > _HUGE_POPULATION and size <= n / 2:
        return sampling.distinct(stream, n, size)
    return sampling.without_replacement(stream, n, size)


@builtin("sample.int", export=True)
def sample_int(
    n: float, size: int | None = None, replace: bool = False, prob: Floats | None = None
) -> Vector:
    """Draw from 1 to n, as R does.

    >>> set_seed(1)
    >>> sample_int(10, 3).tolist()
    [9, 4, 7]
    """
    if not math.isfinite(n):
        raise ArgumentError("invalid first argument")
    positions = draw_positions(int(n), int(n) if size is None else size, replace, prob)
    return Vector("integer" if n <= LARGEST_INTEGER else "double", positions + 1.0)


@builtin("sample", export=True)
def sample(
    x: Value,
    size: int | None = None,
    replace: bool = False,
    prob: Floats | None = None,
    *,
    context: Context,
) -> Value:
    """Draw from the elements of x. A single number stands for 1 to that number.

    >>> set_seed(1)
    >>> sample([10, 20, 30], 4, replace=True).tolist()
    [10, 30, 10, 20]
    """
    if len(x) == 1 and isinstance(x, Vector) and x.is_numeric and 1 <= x.data[0] < math.inf:
        return sample_int(x.data.item(), size, replace, prob)
    if isinstance(x, Vector) and not x.attrs:
        return x.take(draw_positions(len(x), len(x) if size is None else size, replace, prob))
    return context.call_function("[", x, sample_int(len(x), size, replace, prob))
