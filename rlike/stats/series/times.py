"""Making a time series, and reading its times. They are kept in the `tsp` attribute."""

import math
from typing import NamedTuple

import numpy as np

from rlike.base.arrays.matrices import Cells
from rlike.conditions import ArgumentError, RError
from rlike.runtime.registry import builtin
from rlike.values.frame import row_count
from rlike.values.frame_extract import take_rows
from rlike.values.make import doubles, shape_attrs, strings
from rlike.values.shape import is_matrix
from rlike.values.vector import NULL, Floats, Value, Vector, check_length

TOLERANCE = 1e-5
"""Times that are closer than this are the same."""


class Span(NamedTuple):
    start: float
    end: float
    frequency: float

    def times(self) -> Floats:
        return np.linspace(
            self.start, self.end, round((self.end - self.start) * self.frequency) + 1
        )


def span_of(x: Value) -> Span:
    """A plain vector counts from 1."""
    return Span(*x.attr("tsp").data.tolist()) if "tsp" in x.attrs else Span(1, row_count(x), 1)


def as_series(x: Vector, start: float, frequency: float) -> Vector:
    """These rows, as observations from the given time on."""
    span = Span(start, start + (row_count(x) - 1) / frequency, frequency)
    is_multiple = len(x) > row_count(x)
    classes = ["mts", "ts", "matrix", "array"] if is_multiple else ["ts"]
    untimed = x.with_attrs({"tsp": None, "class": None})
    return untimed.with_attrs({"tsp": doubles(span), "class": strings(classes)})


def time_from(given: Floats, frequency: float) -> float:
    """A time given as one number, or as a year and a period within it."""
    return given[0] + (given[1] - 1) / frequency if len(given) > 1 else given[0]


@builtin("ts")
def ts(
    data: Cells,
    start: Floats | None = None,
    end: Floats | None = None,
    frequency: float | None = None,
    deltat: float = 1,
    names: Vector | None = None,
) -> Vector:
    frequency, count = 1 / deltat if frequency is None else frequency, row_count(data)
    if not count:
        raise ArgumentError("'ts' object must have one or more observations")
    if not 0 < frequency < math.inf:
        raise ArgumentError("'frequency' must be a positive number")
    if frequency > 1 and abs(frequency - round(frequency)) < TOLERANCE:
        frequency = round(frequency)
    first = 1 if start is None else time_from(start, frequency)
    if end is not None and start is None:
        first = time_from(end, frequency) - (count - 1) / frequency
    elif end is not None:
        if (last := time_from(end, frequency)) < first:
            raise ArgumentError("'start' cannot be after 'end'")
        data = take_rows(data, np.arange(check_length((last - first) * frequency + 1.01)) % count)
    if is_matrix(data):
        numbered = strings(f"Series {k + 1}" for k in range(data.array.shape[1]))
        labels = next(v for v in (names or NULL, data.dimnames[1], numbered) if v is not NULL)
        data = data.replacing_attrs(shape_attrs(data.array.shape, [NULL, labels]))
    return as_series(data, first, frequency)


@builtin("as.ts", generic=True)
def as_ts(x: Cells) -> Vector:
    return (
        x if x.inherits("ts") else ts(x, np.array([span_of(x).start]), None, span_of(x).frequency)
    )


@builtin("is.ts")
def is_ts(x: Value) -> bool:
    return x.inherits("ts")


@builtin("tsp")
def tsp(x: Value) -> Vector:
    return x.attr("tsp")


@builtin("tsp<-")
def set_tsp(x: Vector, value: Floats) -> Vector:
    if not len(value):
        return x.with_attrs({"tsp": None, "class": None if is_ts(x) else x.attr("class")})
    if len(value) != 3 or abs((value[1] - value[0]) * value[2] + 1 - row_count(x)) > TOLERANCE:
        raise RError("invalid time series parameters specified")
    return x.with_attrs({"tsp": doubles(value)})


@builtin("frequency", generic=True)
def frequency(x: Value) -> float:
    return float(span_of(x).frequency)


@builtin("deltat", generic=True)
def deltat(x: Value) -> float:
    return 1 / span_of(x).frequency


def year_and_period(time: float, frequency: float) -> Floats:
    """The time alone, if it is not at a whole period."""
    if frequency % 1 or abs(time * frequency - round(time * frequency)) > TOLERANCE * frequency:
        return np.array([time], np.float64)
    year, period = divmod(round(time * frequency), frequency)
    return np.array([year, period + 1], np.float64)


@builtin("start", generic=True)
def start(x: Value) -> Floats:
    return year_and_period(span_of(x).start, frequency(x))


@builtin("end", generic=True)
def end(x: Value) -> Floats:
    return year_and_period(span_of(x).end, frequency(x))


def _timed_like(x: Value, numbers: Floats) -> Vector:
    return doubles(numbers).with_attrs(
        {"tsp": doubles(span_of(x)), "class": strings("ts") if is_ts(x) else None}
    )


@builtin("time", generic=True)
def time(x: Value, offset: float = 0) -> Vector:
    return _timed_like(x, span_of(x).times() + offset / frequency(x))


@builtin("cycle", generic=True)
def cycle(x: Value) -> Vector:
    span = span_of(x)
    first = round(span.start % 1 * span.frequency)
    return _timed_like(x, (first + np.arange(row_count(x))) % span.frequency + 1)
