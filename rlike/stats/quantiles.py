"""Medians, quantiles, and measures of spread made from them."""

import numpy as np

from rlike.base.vectors.sorting import sort_key
from rlike.conditions import ArgumentError, RError, warning
from rlike.numerics.arrays import EPSILON
from rlike.numerics.quantiles import QUARTILES, five_numbers, middle, quantiles
from rlike.printing.numbers import format_numbers
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.extract import element_attrs
from rlike.values.factor import is_factor
from rlike.values.frame import is_frame
from rlike.values.make import doubles, strings
from rlike.values.vector import NA, NULL, Floats, Value, Vector, check_length

_PROBABILITY_SLACK = 100 * EPSILON


def _sample(x: Vector, na_rm: bool) -> Floats | None:
    """The numbers to describe; None if an NA makes the answer NA."""
    numbers = as_floats(x)
    missing = np.isnan(numbers)
    if not missing.any():
        return numbers
    return numbers[~missing] if na_rm else None


def _in_class_of(x: Vector, result: Vector) -> Vector:
    """Dates give dates."""
    return result if x.is_numeric or x.type != "double" else result.with_attrs(element_attrs(x))


@builtin("median", generic=True, export=True)
def median(x: Vector, na_rm: bool = False) -> Value:
    """The middle value, or the mean of the two middle values.

    >>> float(median([1, 2, 10, 20]))
    6.0
    """
    if is_factor(x) or x.is_list:
        raise RError("need numeric data", "Give one column." if is_frame(x) else None)
    sample = _sample(doubles(key := sort_key(x)), na_rm) if x is not NULL else None
    if sample is None or not len(sample):
        return x.take(np.array([-1]))
    if x.type != "character":
        return _in_class_of(
            x, Vector(x.type if len(sample) % 2 else "double", np.array([middle(sample)]))
        )
    if len(sample) % 2:
        return x.take(np.flatnonzero(key == middle(sample))[:1])
    warning("argument is not numeric or logical: returning NA")
    return doubles(NA)


def percent_labels(probs: Floats, digits: int = 7) -> Vector:
    percents = 100 * probs
    if len(probs) < 100:
        texts = [
            np.format_float_positional(p, digits, fractional=False, trim="-") for p in percents
        ]
    else:
        texts = [text.strip() for text in format_numbers(percents, digits)]
    return strings("" if np.isnan(p) else f"{text}%" for p, text in zip(probs, texts, strict=True))


@builtin("quantile", generic=True, export=True)
def quantile(
    x: Vector,
    probs: Floats = QUARTILES,
    na_rm: bool = False,
    names: bool = True,
    type: int = 7,
    digits: int = 7,
) -> Vector:
    """Sample quantiles. `type` picks one of R's nine definitions.

    >>> quantile([1, 2, 4, 8, 16], [0.1, 0.5]).tolist()
    [1.4, 4.0]
    """
    if is_factor(x) and not (x.inherits("ordered") and type in (1, 3)):
        problem = "'type' must be 1 or 3 for ordered factors"
        raise RError(problem if x.inherits("ordered") else "(unordered) factors are not allowed")
    if x.type == "character" or x.is_list:
        raise ArgumentError("'x' must be numeric", "Give one column." if is_frame(x) else None)
    if type not in range(1, 10):
        raise ArgumentError("'type' must be one of 1 to 9")
    if (sample := _sample(x, na_rm)) is None:
        raise RError("missing values and NaN's not allowed if 'na.rm' is FALSE")
    if (np.abs(probs - 0.5) > 0.5 + _PROBABILITY_SLACK).any():
        raise ArgumentError("'probs' outside [0,1]")
    probs, values = probs.clip(0, 1), np.full(len(probs), NA)
    if len(sample):
        known = ~np.isnan(probs)
        values[known] = quantiles(sample, probs[known], type)
    result = Vector("integer" if is_factor(x) else "double", values)
    result = result.with_attrs(
        {"names": percent_labels(probs, digits) if names and len(probs) else None}
    )
    return result.with_attrs(element_attrs(x)) if is_factor(x) else _in_class_of(x, result)


@builtin("IQR", export=True)
def iqr(x: Floats, na_rm: bool = False, type: int = 7) -> float:
    """The distance between the upper and lower quartiles.

    >>> float(IQR([1, 2, 4, 8, 16]))
    6.0
    """
    lower, upper = quantile(doubles(x), np.array([0.25, 0.75]), na_rm, names=False, type=type).data
    return upper - lower


@builtin("fivenum", export=True)
def fivenum(x: Vector, na_rm: bool = True) -> Vector:
    """Tukey's minimum, lower hinge, median, upper hinge and maximum.

    >>> fivenum([1, 2, 4, 8]).tolist()
    [1.0, 1.5, 3.0, 6.0, 8.0]
    """
    sample = _sample(x, na_rm)
    if sample is None or not len(sample):
        return doubles(np.full(5, NA))
    if x.names_vector is NULL:
        return doubles(five_numbers(sample))
    # Each number is named after the value at or just below it.
    places = five_numbers(np.arange(float(len(sample)))).astype(np.intp)
    return doubles(five_numbers(sample), x.names_vector.take(x.data.argsort(kind="stable")[places]))


@builtin("mad", export=True)
def mad(
    x: Vector,
    center: float | None = None,
    constant: float = 1.4826,
    na_rm: bool = False,
    low: bool = False,
    high: bool = False,
) -> float:
    """The median absolute deviation, scaled to estimate a normal's standard deviation.

    >>> float(mad([1, 2, 4, 8, 16], constant=1))
    3.0
    """
    if low and high:
        raise ArgumentError("'low' and 'high' cannot be both TRUE")
    sample = _sample(x, na_rm)
    if sample is None or not len(sample):
        return NA
    deviations = np.abs(sample - (middle(sample) if center is None else center))
    if low or high:
        return constant * np.sort(deviations)[(len(sample) - low) // 2]
    return constant * middle(deviations)


@builtin("ppoints")
def ppoints(n: Vector, a: float | None = None) -> Floats:
    count = len(n) if len(n) != 1 else as_floats(n)[0]
    a = (3 / 8 if count <= 10 else 1 / 2) if a is None else a
    return (np.arange(1, check_length(count) + 1) - a) / (count + 1 - 2 * a)
