"""Ranks, offsets and single elements of a vector."""

import numpy as np

from rlike.base.vectors.sorting import stable_order
from rlike.conditions import RError
from rlike.numerics.arrays import order_of_codes
from rlike.packages.rlang.mask import current_mask
from rlike.packages.tibble.building import tibble_of
from rlike.packages.vctrs.combining import concat
from rlike.packages.vctrs.keys import Partition, dense_ranks, row_codes
from rlike.packages.vctrs.sizes import is_missing, slice_rows
from rlike.runtime.registry import builtin
from rlike.values.collation import text_ranks
from rlike.values.frame import is_frame, row_count
from rlike.values.make import doubles, integers, logicals
from rlike.values.vector import NA, NA_LOGICAL, NULL, Floats, Positions, Value, Vector


@builtin("desc", package="dplyr")
def desc(x: Vector) -> Vector:
    if not x.is_number and x.type != "character":
        raise RError("`x` must be a vector of numbers, text or levels.", "Give it one column.")
    if x.type == "character":
        return integers(-1 - text_ranks(x.data))
    return Vector("double" if x.type == "double" else "integer", -x.data)


def _unless_missing(x: Vector, ranks: np.ndarray) -> Floats:
    return np.where(is_missing(x), NA, ranks)


def _ties(x: Vector) -> Partition:
    return Partition.by([x], row_count(x))


def _count_present(x: Vector) -> int:
    return int((~is_missing(x)).sum())


@builtin("row_number", package="dplyr")
def row_number(x: Vector | None = None) -> Vector:
    if x is None:
        mask = current_mask("row_number")
        return integers(np.arange(mask.sizes[mask.group]) + 1)
    ranks = np.empty(row_count(x))
    order = stable_order(x.data) if x.is_number and x.dim is None else _ties(x).order
    ranks[order] = np.arange(1, len(ranks) + 1)
    return integers(_unless_missing(x, ranks))


@builtin("min_rank", package="dplyr")
def min_rank(x: Vector) -> Vector:
    ties = _ties(x)
    return integers(_unless_missing(x, ties.bounds[ties.codes] + 1))


@builtin("dense_rank", package="dplyr")
def dense_rank(x: Vector) -> Vector:
    return integers(_unless_missing(x, dense_ranks(x) + 1))


@builtin("percent_rank", package="dplyr")
def percent_rank(x: Vector) -> Vector:
    return doubles((min_rank(x).data - 1) / (_count_present(x) - 1))


@builtin("cume_dist", package="dplyr")
def cume_dist(x: Vector) -> Vector:
    ties = _ties(x)
    return doubles(_unless_missing(x, ties.bounds[ties.codes + 1] / _count_present(x)))


@builtin("ntile", package="dplyr")
def ntile(x: Vector | None = None, n: int = 0) -> Vector:
    """Buckets of near-equal size, with the larger ones first."""
    if n < 1:
        raise RError("`n` must be a positive whole number.")
    places = row_number(x)
    size, extra = divmod(_count_present(places), n)
    ends = np.cumsum(size + (np.arange(min(n, len(places))) < extra))
    return integers(_unless_missing(places, np.searchsorted(ends, places.data) + 1))


def _order(x: Vector, order_by: Vector) -> Positions:
    return np.arange(row_count(x)) if order_by is NULL else order_of_codes(dense_ranks(order_by))


def _taken_or_default(x: Vector, rows: Positions, default: Vector) -> Vector:
    both = concat([x, NA_LOGICAL if default is NULL else default], "default")
    return slice_rows(both, np.where(rows < 0, row_count(x), rows))


def _shifted(x: Vector, offset: int, default: Vector, order_by: Vector) -> Vector:
    if x.inherits("ts"):
        raise RError("`x` must be a vector, not a <ts>.", "Do you want stats::lag()?")
    order = _order(x, order_by)
    sources = np.arange(len(order)) + offset
    is_inside = (sources >= 0) & (sources < len(order))
    rows = np.full(len(order), -1)
    rows[order[is_inside]] = order[sources[is_inside]]
    return _taken_or_default(x, rows, default)


def _checked_offset(n: int) -> int:
    if n < 0:
        raise RError("`n` must be positive.")
    return n


@builtin("lag", package="dplyr")
def lag(x: Vector, n: int = 1, default: Vector = NULL, order_by: Vector = NULL) -> Vector:
    return _shifted(x, -_checked_offset(n), default, order_by)


@builtin("lead", package="dplyr")
def lead(x: Vector, n: int = 1, default: Vector = NULL, order_by: Vector = NULL) -> Vector:
    return _shifted(x, _checked_offset(n), default, order_by)


@builtin("nth", package="dplyr")
def nth(
    x: Vector, n: int, order_by: Vector = NULL, default: Vector = NULL, na_rm: bool = False
) -> Value:
    order = _order(x, order_by)
    order = order[~is_missing(x)[order]] if na_rm else order
    row = order[n - (n > 0)] if 0 < abs(n) <= len(order) else -1
    if x.is_list and not is_frame(x):
        return default if row < 0 else x.data[row]
    found = slice_rows(x, np.array([row])) if row >= 0 or default is NULL else default
    return found if is_frame(found) else found.with_attrs({"names": None})


@builtin("first", package="dplyr")
def first(x: Vector, order_by: Vector = NULL, default: Vector = NULL, na_rm: bool = False) -> Value:
    return nth(x, 1, order_by, default, na_rm)


@builtin("last", package="dplyr")
def last(x: Vector, order_by: Vector = NULL, default: Vector = NULL, na_rm: bool = False) -> Value:
    return nth(x, -1, order_by, default, na_rm)


@builtin("n_distinct", package="dplyr")
def n_distinct(*dots: Vector, na_rm: bool = False) -> int:
    table = tibble_of((("x", column) for column in dots), repair="minimal")
    codes = row_codes(table.data.tolist(), row_count(table))
    if na_rm:
        codes = codes[~np.any([is_missing(column) for column in table.data], axis=0)]
    return int(np.count_nonzero(np.bincount(codes)))


@builtin("cummean", package="dplyr")
def cummean(x: Floats) -> Floats:
    return np.cumsum(x) / np.arange(1, len(x) + 1)


def _until(x: Floats, settling: bool) -> Vector:
    """One `settling` flag settles all that follow, even after an NA."""
    is_settled = np.cumsum(~np.isnan(x) & ((x != 0) == settling)) > 0
    return logicals(
        np.where(is_settled, settling, np.where(np.cumsum(np.isnan(x)), NA, not settling))
    )


@builtin("cumall", package="dplyr")
def cumall(x: Floats) -> Vector:
    return _until(x, settling=False)


@builtin("cumany", package="dplyr")
def cumany(x: Floats) -> Vector:
    return _until(x, settling=True)
