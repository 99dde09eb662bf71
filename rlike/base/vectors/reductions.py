"""R's Summary group and its kin: many elements to one."""

import math
from collections.abc import Sequence

import numpy as np

from rlike.base.vectors.combine import combine
from rlike.base.vectors.maths import whole_or_double
from rlike.conditions import RError, warning
from rlike.limits import LARGEST_INTEGER
from rlike.numerics.arrays import recycled_to
from rlike.numerics.sums import average, total
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_type, as_vector, common_type
from rlike.values.collation import collated, text_ranks
from rlike.values.extract import element_attrs
from rlike.values.frame import is_frame
from rlike.values.vector import (
    FALSE,
    NA,
    NA_LOGICAL,
    NULL,
    TRUE,
    Scalar,
    Value,
    Vector,
    is_marked_na,
)


def without_na(x: Vector) -> Vector:
    """The bare elements that are not NA."""
    missing = x.is_na()
    return Vector(x.type, x.data[~missing]) if missing.any() else x.bare()


def _pooled(dots: Sequence[Arg], na_rm: bool, takes_text: bool = False) -> Vector:
    """The elements of all the arguments."""
    for _, value in dots:
        is_atomic = isinstance(value, Vector) and not value.is_list
        if not is_atomic or (value.type == "character" and not takes_text):
            raise RError(f"invalid 'type' ({value.type}) of argument")
    pool = dots[0].value if len(dots) == 1 else combine((None, v.bare()) for _, v in dots)
    if pool is NULL:
        return as_type(NULL, "integer")
    return without_na(pool) if na_rm else pool


@builtin("sum", group="Summary")
def sum_(*dots: Arg, na_rm: bool = False) -> Value:
    pool = _pooled(dots, na_rm)
    if pool.type == "double":
        return Scalar("double", total(pool.data))
    result = float(pool.data.sum())
    return Scalar("double" if abs(result) > LARGEST_INTEGER else "integer", result)


@builtin("prod", group="Summary")
def prod(*dots: Arg, na_rm: bool = False) -> float:
    return float(_pooled(dots, na_rm).data.prod(dtype=np.longdouble))


def _extreme(pool: Vector, name: str) -> Scalar:
    is_max = name == "max"
    if not len(pool):
        if pool.type == "character":
            warning("no non-missing arguments, returning NA")
            return Scalar("character", None)
        warning(f"no non-missing arguments to {name}; returning {'-Inf' if is_max else 'Inf'}")
        return Scalar("double", -math.inf if is_max else math.inf)
    if pool.type == "character":
        texts = set(pool.data.tolist())
        return Scalar("character", None if None in texts else collated(texts)[-is_max])
    result = float(pool.data.max() if is_max else pool.data.min())
    if result != result:
        result = NA if is_marked_na(pool.data).any() else math.nan
    return Scalar(whole_or_double(pool), result)


@builtin("max", group="Summary")
def max_(*dots: Arg, na_rm: bool = False) -> Value:
    return _extreme(_pooled(dots, na_rm, takes_text=True), "max")


@builtin("min", group="Summary")
def min_(*dots: Arg, na_rm: bool = False) -> Value:
    return _extreme(_pooled(dots, na_rm, takes_text=True), "min")


@builtin("range", group="Summary")
def range_(*dots: Arg, na_rm: bool = False, finite: bool = False) -> Value:
    flat = [
        Arg(None, combine([(None, v)], recursive=True) if v.type == "list" else v) for _, v in dots
    ]
    pool = _pooled(flat, na_rm or finite, takes_text=True)
    if finite and pool.is_number:
        pool = Vector(pool.type, pool.data[np.isfinite(pool.data)])
    return combine((None, _extreme(pool, name)) for name in ("min", "max"))


def _settled_by(settling: Scalar, otherwise: Scalar, pool: Vector) -> Value:
    flags = as_type(pool, "logical").data
    if np.count_nonzero(flags == settling.value):
        return settling
    return NA_LOGICAL if np.count_nonzero(np.isnan(flags)) else otherwise


@builtin("any", group="Summary")
def any_(*dots: Arg, na_rm: bool = False) -> Value:
    return _settled_by(TRUE, FALSE, _pooled([arg for arg in dots if len(arg.value)], na_rm))


@builtin("all", group="Summary")
def all_(*dots: Arg, na_rm: bool = False) -> Value:
    return _settled_by(FALSE, TRUE, _pooled([arg for arg in dots if len(arg.value)], na_rm))


@builtin("Summary.factor")
def summary_of_factor(*dots: Arg, context: Context) -> Value:
    raise RError(f"‘{context.generic}’ not meaningful for factors")


@builtin("Summary.ordered")
def summary_of_ordered(*dots: Vector, na_rm: bool = False, context: Context) -> Value:
    name, levels = context.generic, dots[0].attr("levels")
    if name not in ("min", "max", "range"):
        raise RError(f"'{name}' not defined for ordered factors")
    if any(not np.array_equal(x.attr("levels").data, levels.data) for x in dots):
        raise RError(f"'{name}' is only meaningful for ordered factors with the same level sets")
    codes = context.call_function(name, *(x.bare() for x in dots), na_rm=na_rm)
    return codes.with_attrs({"levels": levels, "class": dots[0].attr("class")})


@builtin("Summary.data.frame")
def summary_of_frame(*dots: Vector, na_rm: bool = False, context: Context) -> Value:
    columns = [column for x in dots for column in (x.data if is_frame(x) else [x])]
    if not all(column.is_numeric_or_logical for column in columns):
        raise RError("only defined on a data frame with all numeric-alike variables")
    return context.call_function(context.generic, *(v.bare() for v in columns), na_rm=na_rm)


@builtin("mean", generic=True, export=True)
def mean(x: Value, trim: float = 0, na_rm: bool = False) -> float:
    """The arithmetic mean, without the fraction `trim` of the values at each end.

    >>> float(mean([1, 2, 3, 100], trim=0.25))
    2.5
    """
    if not isinstance(x, Vector) or not x.is_number or x.inherits("factor"):
        warning("argument is not numeric or logical: returning NA")
        return NA
    numbers = without_na(x).data if na_rm else x.data
    if trim > 0 and len(numbers):
        if np.isnan(numbers).any():
            return NA
        cut = min(int(len(numbers) * trim), (len(numbers) - 1) // 2)
        numbers = np.sort(numbers)[cut : len(numbers) - cut]
    return average(numbers)


def _parallel_extreme(dots: Sequence[Arg], na_rm: bool, is_max: bool) -> Vector:
    if not dots:
        raise RError("no arguments")
    vectors = [_pooled([arg], na_rm=False, takes_text=True) for arg in dots]
    type = common_type(["integer", *(vector.type for vector in vectors)])
    length = max(map(len, vectors)) if all(map(len, vectors)) else 0
    if length and any(length % len(vector) for vector in vectors):
        warning("an argument will be fractionally recycled")
    columns = [recycled_to(as_vector(vector, type).data, length) for vector in vectors]
    pick = ((np.minimum, np.maximum), (np.fmin, np.fmax))[na_rm][is_max]
    if type == "character":
        texts = np.stack(np.broadcast_arrays(*columns))
        ranks = text_ranks(texts.ravel()).reshape(texts.shape)
        best = pick.reduce(ranks)
        result = texts[(ranks == best).argmax(0), range(length)]
        result[np.isnan(best)] = None
    else:
        result = columns[0]
        for column in columns[1:]:
            result = pick(result, column)
    first = vectors[0]
    return Vector(type, result, first.attrs if len(first) == length else element_attrs(first))


@builtin("pmax", "pmax.int")
def pmax(*dots: Arg, na_rm: bool = False) -> Vector:
    return _parallel_extreme(dots, na_rm, is_max=True)


@builtin("pmin", "pmin.int")
def pmin(*dots: Arg, na_rm: bool = False) -> Vector:
    return _parallel_extreme(dots, na_rm, is_max=False)
