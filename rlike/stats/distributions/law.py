"""A distribution with R vectors for parameters: recycling, missing values and attributes."""

import math
from collections.abc import Callable, Iterable
from typing import Annotated

import numpy as np

from rlike.conditions import ArgumentError, warning
from rlike.numerics.arrays import has_nan, recycled_to
from rlike.numerics.distributions.family import DiscreteDistribution, Distribution, is_whole
from rlike.runtime.functions import Promise
from rlike.values.vector import NA, NULL, Floats, Scalar, Vector, is_marked_na


def _numeric(argument: Promise, name: str) -> Vector:
    value = argument.force()
    if type(value) is Scalar and value.type != "character":
        return value
    if not isinstance(value, Vector) or not value.is_number or value.inherits("factor"):
        hint = f"'{name}' is NULL." if value is NULL else f"'{name}' must hold numbers."
        raise ArgumentError("Non-numeric argument to mathematical function", hint)
    return value


Numeric = Annotated[Vector | float, _numeric]


def as_vector(numbers: Vector | float) -> Vector:
    return numbers if isinstance(numbers, Vector) else Scalar("double", float(numbers))


def _single_numbers(inputs: Iterable[Numeric]) -> list[np.float64] | None:
    """Single numbers are quicker to work on than arrays of one. None unless all are, and known."""
    singles = []
    for given in inputs:
        number = given.value if type(given) is Scalar else given
        if isinstance(number, Vector) or math.isnan(number):
            return None
        singles.append(np.float64(number))
    return singles


class Law:
    def __init__(self, family: Callable[..., Distribution], *parameters: Numeric) -> None:
        self.family = family
        self.parameters = parameters

    def density(self, x: Numeric, log: bool) -> Vector:
        def compute(distribution: Distribution, at: Floats) -> Floats:
            if isinstance(distribution, DiscreteDistribution):
                for fraction in at[np.isfinite(at) & ~is_whole(at)][:1]:
                    warning(f"non-integer x = {fraction:f}")
            return distribution.density(at, log)

        return self._evaluate(x, compute)

    def probability(self, q: Numeric, lower_tail: bool, log_p: bool) -> Vector:
        return self._evaluate(q, lambda law, at: law.probability(at, lower_tail, log_p))

    def quantile(self, p: Numeric, lower_tail: bool, log_p: bool) -> Vector:
        return self._evaluate(p, lambda law, at: law.quantile(at, lower_tail, log_p))

    def _evaluate(self, x: Numeric, compute: Callable[[Distribution, Floats], Floats]) -> Vector:
        inputs = (x, *self.parameters)
        if (singles := _single_numbers(inputs)) is not None:
            value = float(compute(self.family(*singles[1:]), np.asarray(singles[0])))
            if not math.isnan(value):
                return Scalar("double", value)
        vectors = list(map(as_vector, inputs))
        if min(map(len, vectors)) == 0:
            return Vector("double", np.empty(0))
        longest = max(vectors, key=len)
        at = recycled_to(vectors[0].data, len(longest))
        parameters = [
            np.float64(v.value) if type(v) is Scalar else recycled_to(v.data, len(longest))
            for v in vectors[1:]
        ]
        values = compute(self.family(*parameters), at)
        if any(has_nan(numbers) for numbers in (values, *(v.data for v in vectors))):
            values = _with_missing(values, np.array(np.broadcast_arrays(at, *parameters)))
        return Vector("double", values, longest.attrs)


def _with_missing(values: Floats, inputs: Floats) -> Floats:
    is_missing = np.isnan(inputs).any(axis=0)
    is_nan = np.isnan(values)
    if (is_nan & ~is_missing).any():
        warning("NaNs produced")
    return np.where(is_marked_na(inputs).any(axis=0), NA, np.where(is_missing, np.nan, values))
