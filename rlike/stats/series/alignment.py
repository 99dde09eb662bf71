"""Shifting and cutting time series, and lining several up by time."""

from collections.abc import Sequence

import numpy as np

from rlike.base.arrays.binding import bind
from rlike.base.arrays.matrices import as_matrix
from rlike.base.language.indexing import subscripts_of
from rlike.base.vectors.neighbours import diff
from rlike.conditions import ArgumentError, RError, warning
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Function, Promise
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.stats.series.times import TOLERANCE, Span, as_series, is_ts, span_of, time_from
from rlike.values.arithmetic import operate
from rlike.values.coerce import as_floats
from rlike.values.extract import extract
from rlike.values.frame import make_frame, row_count
from rlike.values.frame_extract import take_rows
from rlike.values.make import doubles, matrix
from rlike.values.naming import make_name
from rlike.values.shape import is_matrix
from rlike.values.vector import NULL, Floats, Value, Vector, check_length


@builtin("lag", generic=True)
def lag(x: Vector, k: float = 1) -> Vector:
    start, end, frequency = span_of(x)
    shift = round(k) / frequency
    return x.with_attrs({"tsp": doubles([start - shift, end - shift, frequency])})


@builtin("diff.ts")
def diff_of_series(x: Vector, lag: int = 1, differences: int = 1) -> Vector:
    start, _, frequency = span_of(x)
    changes = diff(x, lag, differences)
    return (
        as_series(changes, start + lag * differences / frequency, frequency)
        if len(changes)
        else changes
    )


def _between(x: Vector, first: float, last: float) -> Vector:
    """The observations in a stretch of time, with NA where the series has none."""
    start, _, frequency = span_of(x)
    low = np.ceil((first - start) * frequency - TOLERANCE)
    high = np.floor((last - start) * frequency + TOLERANCE)
    rows = int(low) + np.arange(check_length(high - low + 1))
    rows[(rows < 0) | (rows >= row_count(x))] = -1
    return as_series(take_rows(x, rows), start + low / frequency, frequency)


@builtin("window", generic=True)
def window(
    x: Vector, start: Floats | None = None, end: Floats | None = None, *, extend: bool = False
) -> Vector:
    span = span_of(x)
    first = span.start if start is None else time_from(start, span.frequency)
    last = span.end if end is None else time_from(end, span.frequency)
    if first < span.start - TOLERANCE and not extend:
        warning("'start' value not changed")
        first = span.start
    if last > span.end + TOLERANCE and not extend:
        warning("'end' value not changed")
        last = span.end
    if first > last + TOLERANCE:
        raise ArgumentError("'start' cannot be after 'end'")
    part = _between(x, first, last)
    return part if is_ts(x) else part.with_attrs({"class": None})


def _shared_span(values: Sequence[Value], is_union: bool) -> Span:
    spans = [span_of(value) for value in values if "tsp" in value.attrs]
    if not spans:
        raise ArgumentError("no time series supplied")
    starts, ends, frequencies = zip(*spans, strict=True)
    if np.ptp(frequencies) > TOLERANCE:
        raise RError("not all series have the same frequency")
    span = (
        Span(min(starts), max(ends), frequencies[0])
        if is_union
        else Span(max(starts), min(ends), frequencies[0])
    )
    if span.start > span.end + TOLERANCE:
        raise RError("non-intersecting series")
    return span


def _within(x: Value, span: Span) -> Value:
    return _between(x, span.start, span.end) if isinstance(x, Vector) and "tsp" in x.attrs else x


@builtin("Ops.ts")
def operate_on_series(e1: Value, *e2: Value, context: Context) -> Value:
    operands = [e1, *e2]
    if all(map(is_ts, operands)) and span_of(e1) != span_of(operands[-1]):
        span = _shared_span(operands, is_union=False)
        operands = [_within(operand, span) for operand in operands]
    result = operate(context.generic, *operands)
    start, _, frequency = span_of(next(filter(is_ts, operands)))
    return as_series(result, start, frequency) if "tsp" in result.attrs else result


def _side_by_side(dots: Sequence[Promise], is_union: bool, as_frame: bool = False) -> Value:
    given = [(arg.name or arg.text, arg.force()) for arg in dots if arg.force() is not NULL]
    if len(given) == 1 and not as_frame:
        return given[0][1]
    span = _shared_span([value for _, value in given], is_union)
    columns = []
    for label, value in given:
        part = _within(value, span)
        if not isinstance(part, Vector) or row_count(part) not in (1, len(span.times())):
            raise RError("non-time series not of the correct length")
        if is_matrix(part) and part.array.shape[1] > 1:
            names = part.dimnames[1].data.tolist() or range(1, part.array.shape[1] + 1)
            pairs = zip(names, part.array.T, strict=True)
            columns += [(f"{label}.{name}", Vector(part.type, cells)) for name, cells in pairs]
        else:
            columns.append((label, part.bare()))
    if as_frame:
        return make_frame(
            (make_name(name), as_series(v, span.start, span.frequency)) for name, v in columns
        )
    return as_series(bind(columns, along=1), span.start, span.frequency)


@builtin("ts.union", "cbind.ts")
def ts_union(*dots: Promise, dframe: bool = False) -> Value:
    return _side_by_side(dots, is_union=True, as_frame=dframe)


@builtin("ts.intersect")
def ts_intersect(*dots: Promise, dframe: bool = False) -> Value:
    return _side_by_side(dots, is_union=False, as_frame=dframe)


@builtin("[.ts")
def subset_of_series(x: Vector, *subscripts: Promise, drop: bool = True) -> Value:
    """Whole columns are still a series."""
    part = extract(x.with_attrs({"tsp": None, "class": None}), subscripts_of(subscripts), drop)
    if subscripts and not subscripts[0].is_empty:
        return part
    start, _, frequency = span_of(x)
    return as_series(part, start, frequency)


def _end_of_series(x: Vector, n: int, from_end: bool) -> Vector:
    times = span_of(x).times()
    kept = (times[::-1] if from_end else times)[:n]
    return _between(x, kept.min(), kept.max()) if len(kept) else x.take(slice(0))


@builtin("head.ts")
def head_of_series(x: Vector, n: int = 6) -> Vector:
    return _end_of_series(x, n, from_end=False)


@builtin("tail.ts")
def tail_of_series(x: Vector, n: int = 6) -> Vector:
    return _end_of_series(x, n, from_end=True)


@builtin("aggregate.ts")
def aggregate_series(
    x: Vector, nfrequency: float = 1, FUN: Function | None = None, *dots: Arg, context: Context
) -> Vector:
    start, _, frequency = span_of(x)
    if (size := frequency / nfrequency) % 1:
        raise ArgumentError(f"cannot change frequency from {frequency:g} to {nfrequency:g}")
    rows, summarise = as_matrix(x).array, FUN or find_function("sum", context.env)
    blocks = rows[: len(rows) - len(rows) % int(size)].reshape(-1, int(size), rows.shape[1])
    cells = np.array([[as_floats(summarise(v, *dots))[0] for v in block.T] for block in blocks])
    return as_series(
        matrix(cells, None, x.dimnames[1]) if is_matrix(x) else doubles(cells), start, nfrequency
    )
