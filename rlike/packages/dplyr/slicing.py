"""Keeping rows by their place in each group: `slice` and its relatives."""

import math
from collections.abc import Callable

import numpy as np

from rlike.conditions import RError, message
from rlike.numerics.arrays import order_of_codes
from rlike.packages.dplyr.computing import whole_column
from rlike.packages.dplyr.grouping import Frame, Grouping, grouping_of
from rlike.packages.rlang.injection import captured
from rlike.packages.vctrs.combining import concat
from rlike.packages.vctrs.keys import dense_ranks, merged_ranks, ranges
from rlike.packages.vctrs.sizes import checked_vector, is_missing, slice_rows
from rlike.runtime.builtin import Context
from rlike.runtime.evaluator import promise
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Symbol, call
from rlike.values.coerce import as_floats
from rlike.values.vector import NULL, Floats, Positions, Vector


def _column(grouping: Grouping, arg: Promise) -> Vector:
    return whole_column(grouping.mask(), captured([arg])[0])


def _joined(grouping: Grouping, rows: list[Positions]) -> Vector:
    return slice_rows(grouping.frame, np.concatenate([np.empty(0, np.intp), *rows]))


def _sliced(rows: Positions, places: Floats) -> Positions:
    places = places[(np.abs(places) <= len(rows)) & (places != 0) | (places < 0)]
    if ((places > 0).all() and len(places)) or not (places < 0).any():
        return rows[places.astype(np.intp) - 1]
    if (places > 0).any():
        raise RError("Can't mix positive and negative row numbers.")
    return rows[~np.isin(np.arange(len(rows)), -places - 1)]


@builtin("slice", package="dplyr")
def slice_(_data: Frame, *dots: Promise, _by: Promise | None = None) -> Vector:
    grouping = grouping_of(_data, _by)
    mask = grouping.mask()
    values = [[checked_vector(v, arg.text) for v in mask.evaluate(arg)] for arg in captured(dots)]
    places = [concat(pieces) for pieces in zip(*values, strict=True)]
    if not all(wanted.is_numeric for wanted in places):
        raise RError("slice() takes row numbers.", "Use filter() to keep rows by a condition.")
    pairs = zip(grouping.partition.rows(), places, strict=False)
    return _joined(grouping, [_sliced(rows, wanted.data) for rows, wanted in pairs])


def _counts(
    sizes: Positions, n: float | None, prop: float | None, can_exceed: bool = False
) -> Positions:
    """How many rows each group keeps. A negative amount is the number that it loses."""
    if n is not None and prop is not None:
        raise RError("Must supply `n` or `prop`, but not both.")
    wanted = np.trunc(np.full(len(sizes), 1 if n is None else n) if prop is None else prop * sizes)
    wanted = np.where(math.copysign(1, prop or n or 1) < 0, sizes + wanted, wanted)
    return np.clip(wanted, 0, None if can_exceed else sizes).astype(np.intp)


def _end_slicer(is_tail: bool) -> Callable[..., Vector]:
    def slice_end(
        _data: Frame,
        *,
        n: float | None = None,
        prop: float | None = None,
        by: Promise | None = None,
    ) -> Vector:
        groups = grouping_of(_data, by).partition
        counts = _counts(groups.sizes, n, prop)
        starts = groups.bounds[1:] - counts if is_tail else groups.bounds[:-1]
        return slice_rows(_data, groups.order[ranges(starts, counts)])

    return slice_end


def _extreme_slicer(is_descending: bool) -> Callable[..., Vector]:
    def slice_extreme(
        _data: Frame,
        order_by: Promise,
        *,
        n: float | None = None,
        prop: float | None = None,
        by: Promise | None = None,
        with_ties: bool = True,
        na_rm: bool = False,
    ) -> Vector:
        grouping = grouping_of(_data, by)
        groups, column = grouping.partition, _column(grouping, order_by)
        keys = merged_ranks([groups.codes, dense_ranks(column, is_descending)], len(groups.codes))
        order = order_of_codes(keys)
        places = np.searchsorted(keys[order], keys[order]) if with_ties else np.arange(len(order))
        ends = groups.bounds[:-1] + _counts(groups.sizes, n, prop)
        kept = order[places < ends[groups.codes[order]]]
        return slice_rows(_data, kept[~is_missing(column)[kept]] if na_rm else kept)

    return slice_extreme


builtin("slice_head", package="dplyr")(_end_slicer(is_tail=False))
builtin("slice_tail", package="dplyr")(_end_slicer(is_tail=True))
builtin("slice_min", package="dplyr")(_extreme_slicer(is_descending=False))
builtin("slice_max", package="dplyr")(_extreme_slicer(is_descending=True))


@builtin("top_n", package="dplyr")
def top_n(x: Frame, n: float, wt: Promise | None = None, *, context: Context) -> Vector:
    """The rows stay in their order."""
    if wt is None:
        wt = promise(Symbol((x.names or [""])[-1]), context.env)
        message(f"Selecting by {wt.text}")
    (key,) = captured([wt])
    ranks = _column(
        grouping_of(x),
        promise(call("min_rank", call("desc", key.expr) if n > 0 else key.expr), key.env),
    )
    return slice_rows(x, np.flatnonzero(ranks.data <= abs(n)))


def _sampled(
    grouping: Grouping, counts: Positions, replace: bool, weight: Promise | None, context: Context
) -> Vector:
    weights = NULL if weight is None else _column(grouping, weight)
    drawn = []
    for rows, count in zip(grouping.partition.rows(), counts.tolist(), strict=True):
        if count:
            options = {} if weights is NULL else {"prob": weights.take(rows)}
            places = context.call_function("sample.int", len(rows), count, replace, **options)
            drawn.append(rows[as_floats(places).astype(np.intp) - 1])
    return _joined(grouping, drawn)


@builtin("slice_sample", package="dplyr")
def slice_sample(
    _data: Frame,
    *,
    n: float | None = None,
    prop: float | None = None,
    by: Promise | None = None,
    weight_by: Promise | None = None,
    replace: bool = False,
    context: Context,
) -> Vector:
    grouping = grouping_of(_data, by)
    counts = _counts(grouping.partition.sizes, n, prop, can_exceed=replace)
    return _sampled(grouping, counts, replace, weight_by, context)


@builtin("sample_n", package="dplyr")
def sample_n(
    tbl: Frame,
    size: Promise,
    replace: bool = False,
    weight: Promise | None = None,
    *,
    context: Context,
) -> Vector:
    grouping = grouping_of(tbl)
    sizes = grouping.mask().evaluate(captured([size])[0])
    counts = np.array([as_floats(count)[0] for count in sizes]).astype(np.intp)
    return _sampled(grouping, counts, replace, weight, context)


@builtin("sample_frac", package="dplyr")
def sample_frac(
    tbl: Frame,
    size: float = 1,
    replace: bool = False,
    weight: Promise | None = None,
    *,
    context: Context,
) -> Vector:
    grouping = grouping_of(tbl)
    counts = np.round(grouping.partition.sizes * size).astype(np.intp)
    return _sampled(grouping, counts, replace, weight, context)
