"""Cutting data into groups, and calling a function on each: `split`, `tapply`, `by`, `ave`."""

from collections.abc import Sequence

import numpy as np

from rlike.base.frames.binding import stacked
from rlike.base.frames.construct import as_frame
from rlike.base.tables.groups import (
    cell_codes,
    cell_count,
    crossed_shape,
    factors_of,
    level_counts,
    members,
    pieces_of,
    results_for,
)
from rlike.base.vectors.combine import combine
from rlike.base.vectors.factors import crossed
from rlike.conditions import ArgumentError, RError, warning
from rlike.design.formula import Formula
from rlike.design.frame import model_frame
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Function, Promise
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.values.extract import select
from rlike.values.factor import codes_of, drop_unused_levels
from rlike.values.frame import is_frame, make_frame, row_count
from rlike.values.frame_extract import take_rows
from rlike.values.language import Language
from rlike.values.make import classed, integers, object_array, r_list
from rlike.values.replace import store
from rlike.values.vector import NA_LOGICAL, Positions, Value, Vector


def _grouping(index: Value, x: Vector) -> Vector:
    """A grouping as it was given, or the variables that a formula names among a frame's."""
    if isinstance(index, Formula):
        return make_frame(model_frame(index, x, na_action="pass").columns)
    if not isinstance(index, Vector):
        raise ArgumentError("the groups must be a factor, a vector or a list of them")
    return index


def _length(x: Vector) -> int:
    return row_count(x) if is_frame(x) else len(x)


def _one_factor(index: Vector, drop: bool, sep: str = ".", lex_order: bool = False) -> Vector:
    factor = crossed(factors_of(index), sep, lex_order)
    return drop_unused_levels(factor) if drop else factor


def _groups(factor: Vector, length: int) -> list[Positions]:
    if length and not len(factor):
        raise RError("group length is 0 but data length > 0")
    if len(factor) and length % len(factor):
        warning("data length is not a multiple of split variable")
    codes = codes_of(factor)
    codes = codes if len(codes) == length else np.resize(codes, length)
    return members(codes, len(factor.attr("levels")))


@builtin("split", generic=True)
def split(
    x: Vector, f: Value, drop: bool = False, sep: str = ".", lex_order: bool = False
) -> Vector:
    factor = _one_factor(_grouping(f, x), drop, sep, lex_order)
    return r_list(pieces_of(x, _groups(factor, _length(x))), factor.attr("levels"))


def _put_back(x: Vector, groups: Sequence[Positions], values: Sequence[Vector]) -> Vector:
    """The vector with each group's elements replaced by its value, recycled."""
    filled = [(group, value) for group, value in zip(groups, values, strict=True) if len(group)]
    if not filled:
        return x
    if not all(len(value) for _, value in filled):
        raise RError("replacement has length zero")
    starts = np.cumsum([0, *(len(value) for _, value in filled)])
    sizes = [len(group) for group, _ in filled]
    within = np.arange(sum(sizes)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    sources = np.repeat(starts[:-1], sizes) + within % np.repeat(np.diff(starts), sizes)
    cells = select(stacked([value for _, value in filled]), sources)
    return store(x, np.concatenate([group for group, _ in filled]), cells)


@builtin("split<-")
def set_split(x: Vector, f: Vector, drop: bool = False, *, value: Vector) -> Vector:
    groups = _groups(_one_factor(f, drop), _length(x))
    parts = np.resize(value.data if value.is_list else object_array(value.elements()), len(groups))
    if not is_frame(x):
        return _put_back(x, groups, parts.tolist())
    columns = (
        _put_back(c, groups, [part.data[at] for part in parts]) for at, c in enumerate(x.data)
    )
    return Vector("list", object_array(columns), x.attrs)


@builtin("unsplit")
def unsplit(value: Vector, f: Vector, drop: bool = False) -> Vector:
    first, blank = value.data[0], np.full(len(f.data[0] if f.is_list else f), -1)
    if not is_frame(first):
        return set_split(select(first, blank).with_attrs({"names": None}), f, drop, value=value)
    empty = make_frame((name, take_rows(column, blank)) for name, column in first.items())
    labels = r_list(part.attr("row.names") for part in value.data)
    return set_split(empty, f, drop, value=value).with_attrs(
        {"row.names": unsplit(labels, f, drop)}
    )


@builtin("ave")
def ave(x: Vector, *dots: Vector, FUN: Function | None = None, context: Context) -> Vector:
    function = FUN or find_function("mean", context.env)
    groups = _groups(_one_factor(r_list(dots), True), len(x)) if dots else [np.arange(len(x))]
    values = r_list(results_for(function, pieces_of(x, groups), ()))
    return _put_back(x, groups, values.data.tolist())


def _cell_results(results: list[Value], is_filled: list[bool], default: Vector | None) -> Vector:
    """A result for each cell: a list, or with a `default` for empty cells perhaps a vector."""
    places = np.where(is_filled, np.cumsum(is_filled, dtype=np.intp) - 1, -1)
    if default is None or any(len(result) != 1 for result in results):
        return r_list(results).take(places)
    cells = combine([(None, value) for value in (*results, default)], use_names=False)
    return cells.take(places % len(cells))


@builtin("tapply", export=True)
def tapply(
    X: Vector,
    INDEX: Value,
    FUN: Function | None = None,
    *dots: Promise,
    default: Vector = NA_LOGICAL,
    simplify: bool = True,
) -> Vector:
    """A function of the values in each group, as an array with a dimension for each grouping.

    >>> tapply([1, 2, 6], ["a", "a", "b"], "mean")
      a   b
    1.5 6.0
    """
    index = _grouping(INDEX, X)
    factors = factors_of(index)
    if not factors:
        raise ArgumentError("'INDEX' is of length zero")
    if any(len(factor) != _length(X) for factor in factors):
        raise ArgumentError("arguments must have same length")
    cells = cell_codes(factors)
    if FUN is None:
        return integers(np.where(cells < 0, np.nan, cells + 1))
    groups = members(cells, cell_count(level_counts(factors)))
    results = results_for(FUN, pieces_of(X, list(filter(len, groups))), dots)
    values = _cell_results(results, [len(g) > 0 for g in groups], default if simplify else None)
    return values.replacing_attrs(crossed_shape(factors, index.names if index.is_list else None))


@builtin("by", generic=True)
def by(
    data: Vector,
    INDICES: Promise,
    FUN: Function,
    *dots: Promise,
    simplify: bool = True,
    context: Context,
) -> Vector:
    is_matrix = len(data.attr("dim")) > 1
    data = as_frame(data) if is_matrix else data
    index = _grouping(INDICES.force(), data)
    if not index.is_list:
        index = r_list([index], ["INDICES" if is_matrix else INDICES.text])
    results = tapply(data, index, FUN, *dots, simplify=simplify)
    return classed(results.with_attrs({"call": Language(context.matched_call())}), "by")


@builtin("print.by", visible=False)
def print_by(x: Vector, *dots: Promise, context: Context) -> Vector:
    titles = x.attr("dimnames").names or [""] * len(x.dimnames)
    for at, value in enumerate(x.elements()):
        cell = zip(titles, x.dimnames, np.unravel_index(at, x.dim or (), "F"), strict=True)
        rule = ["-" * int(0.75 * settings.width) + " "] * (at > 0)
        write_lines([*rule, *(f"{title}: {labels.data[place]}" for title, labels, place in cell)])
        context.call_function("print", value, *dots)
    return x
