"""Lengths, regular sequences and repetition."""

import math

import numpy as np

from rlike.conditions import ArgumentError, RError, warning
from rlike.limits import LARGEST_INTEGER
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.extract import select
from rlike.values.language import Language
from rlike.values.lazy import IntegerRange
from rlike.values.make import doubles, integers, strings
from rlike.values.shape import shape_of
from rlike.values.vector import NULL, Floats, Positions, Value, Vector, check_length

_FUZZ = 1e-10


@builtin("length", group="primitive")
def length(x: Value) -> int:
    if isinstance(x, Environment):
        return len(x.bindings)
    return len(x.parts()) if isinstance(x, Language) and x.type == "language" else len(x)


@builtin("lengths")
def lengths(x: Vector, use_names: bool = True) -> Vector:
    counts = integers(list(map(length, x.data)) if x.is_list else np.ones(len(x)))
    return counts.replacing_attrs(shape_of(x)) if use_names else counts


def _count(number: float, name: str) -> int:
    if not number >= 0:
        raise ArgumentError(f"invalid '{name}' argument", "It must be a number that is 0 or more.")
    return check_length(number)


@builtin("length<-", group="primitive")
def set_length(x: Vector, value: float) -> Vector:
    positions = np.arange(_count(value, "value"))
    positions[len(x) :] = -1
    resized = select(x, positions) if x.inherits("factor") else x.take(positions)
    if x.names is None:
        return resized
    return resized.with_attrs({"names": strings((x.names + [""] * len(positions))[: int(value)])})


@builtin("seq_len")
def seq_len(length_out: float) -> Vector:
    if not length_out >= 0:
        raise RError(
            "argument of length 0"
            if length_out != length_out
            else "argument must be coercible to non-negative integer"
        )
    return IntegerRange(range(1, check_length(length_out) + 1))


@builtin("seq_along")
def seq_along(along_with: Value) -> Vector:
    return seq_len(length(along_with))


def _end(value: Value | None, name: str) -> float | None:
    if value is None:
        return None
    if len(value) != 1:
        raise ArgumentError(f"'{name}' must be of length 1")
    number = as_floats(value).item()
    if not math.isfinite(number):
        raise ArgumentError(f"'{name}' must be a finite number")
    return number


def _is_whole(*numbers: float) -> bool:
    return all(float(n).is_integer() and abs(n) <= LARGEST_INTEGER for n in numbers)


def _stepped(first: float, step: float, count: int, is_integer: bool) -> Vector:
    if is_integer and step and _is_whole(first, step, first + step * count):
        return IntegerRange(range(int(first), int(first + step * count), int(step)))
    return doubles(first + step * np.arange(count))


def _up_to(first: float, last: float, step: float, is_integer: bool) -> Vector:
    if first == last:
        return _stepped(first, 1, 1, is_integer)
    if step == 0:
        raise ArgumentError("invalid '(to - from)/by' in seq(.)")
    if (last - first) / step < 0:
        raise ArgumentError("wrong sign in 'by' argument")
    steps = _stepped(first, step, check_length((last - first) / step + _FUZZ) + 1, is_integer)
    if steps.type == "integer":
        return steps
    return doubles((np.minimum if step > 0 else np.maximum)(steps.data, last))


@builtin("seq", "seq.int", generic=True)
def seq(
    from_: Value | None = None,
    to: Value | None = None,
    by: Value | None = None,
    length_out: Floats | None = None,
    along_with: Value | None = None,
    *,
    context: Context,
) -> Vector:
    if len(context.args) == 1 and length_out is None and along_with is None:
        only = context.args[0].force()
        if from_ is None is to or not (len(only) == 1 and only.type in ("integer", "double")):
            return seq_along(only)
        from_, to = None, only
    first, last, step = _end(from_, "from"), _end(to, "to"), _end(by, "by")
    types = [value.type for value in (from_, to, by) if value is not None]
    is_integer = not types or (by is not None and len(types) > 1 and set(types) == {"integer"})
    if context.argument("along.with"):
        count = length(along_with or NULL)
    elif length_out is not None:
        if len(length_out) > 1:
            warning("first element used of 'length.out' argument")
        count = _count(np.ceil(length_out[0]), "length.out")
    else:
        first, last = 1 if first is None else first, 1 if last is None else last
        if step is None:
            step = 1 if last >= first else -1
            return _stepped(first, step, check_length(abs(last - first) + _FUZZ) + 1, True)
        return _up_to(first, last, step, is_integer)
    if first is not None and last is not None:
        if step is not None:
            raise ArgumentError("too many arguments")
        return doubles(np.linspace(first, last, count)) if count else seq_len(0)
    step = 1 if step is None else step
    if first is None:
        first = 1 if last is None else last - step * (count - 1)
    return _stepped(first, step, count, is_integer)


@builtin("sequence")
def sequence(nvec: Floats, from_: Floats | None = None, by: Floats | None = None) -> Vector:
    counts = _repeat_counts(nvec)
    first, step = (np.resize(1 if v is None else v, len(counts)) for v in (from_, by))
    within = np.arange(check_length(counts.sum())) - np.repeat(np.cumsum(counts) - counts, counts)
    return integers(np.repeat(first, counts) + np.repeat(step, counts) * within)


def _repeat_counts(times: Floats) -> Positions:
    if not (times >= 0).all():
        raise ArgumentError("invalid 'times' argument")
    check_length(times.sum())
    return times.astype(np.intp)


def _cycled(items: np.ndarray, count: int) -> np.ndarray:
    return np.tile(items, -(-count // len(items)))[:count]


@builtin("rep", group="primitive")
def rep(
    x: Vector, times: Floats | None = None, length_out: float = math.nan, each: Floats | None = None
) -> Vector:
    is_plain = not x.attrs
    items = x.data if is_plain else np.arange(len(x))
    if each is not None:
        if len(each) > 1:
            warning("first element used of 'each' argument")
        check_length(len(x) * each[0])
        items = np.repeat(items, _count(each[0], "each"))
    if length_out == length_out:
        if not len(items):
            return x.take(np.full(_count(length_out, "length.out"), -1))
        items = _cycled(items, _count(length_out, "length.out"))
    elif times is not None and len(times) == 1:
        check_length(len(items) * times[0])
        items = np.tile(items, _count(times[0], "times"))
    elif times is not None:
        if len(times) != len(items):
            raise ArgumentError("invalid 'times' argument", "Give one count, or one per element.")
        items = np.repeat(items, _repeat_counts(times))
    if is_plain:
        return NULL if x is NULL else Vector(x.type, items)
    return select(x, items).with_attrs({"contrasts": None})


def _unnamed(x: Vector) -> Vector:
    return x.with_attrs({"names": None}) if x.classes else x.bare()


@builtin("rep_len")
def rep_len(x: Vector, length_out: float) -> Vector:
    return rep(_unnamed(x), length_out=length_out)


@builtin("rep.int")
def rep_int(x: Vector, times: Floats) -> Vector:
    return rep(_unnamed(x), times)


def subset_at(x: Value, positions: Positions, context: Context) -> Value:
    """`x[positions + 1]`, by the method of its class if it has one."""
    if isinstance(x, Vector) and "class" not in x.attrs and "dim" not in x.attrs:
        return select(x, positions) if x is not NULL else x
    return context.call_function("[", x, positions + 1)


@builtin("rev", generic=True)
def rev(x: Vector, *, context: Context) -> Value:
    if not x.attrs:
        return x.take(slice(None, None, -1))
    return subset_at(x, np.arange(len(x))[::-1], context)


@builtin("append")
def append(x: Value, values: Value, after: int | None = None, *, context: Context) -> Value:
    if after is None or after >= len(x):
        return context.call_function("c", x, values)
    head, tail = np.split(np.arange(len(x)), [_count(after, "after")])
    return context.call_function(
        "c", subset_at(x, head, context), values, subset_at(x, tail, context)
    )


@builtin("replace")
def replace(x: Value, list: Value, values: Value, *, context: Context) -> Value:
    return context.call_function("[<-", x, list, value=values)
