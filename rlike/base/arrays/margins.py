"""Work along the rows or columns of a matrix, or any margins of an array."""

import math
from collections.abc import Callable, Sequence
from typing import Literal

import numpy as np

from rlike.base.arrays.linear_algebra import numeric_matrix
from rlike.base.arrays.matrices import Cells, as_matrix, axes_named
from rlike.base.vectors.combine import combine
from rlike.base.vectors.factors import factor
from rlike.base.vectors.matching import unique
from rlike.conditions import ArgumentError, RError, warning
from rlike.numerics.sums import totals_along
from rlike.runtime.builtin import Builtin, Context
from rlike.runtime.functions import Arg, Function, Promise
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats, as_strings
from rlike.values.factor import codes_of, is_factor
from rlike.values.frame import is_frame, make_frame, row_count, row_labels
from rlike.values.make import doubles, integers, matrix, r_list, shape_attrs, strings
from rlike.values.vector import NA, NULL, TRUE, Attrs, Floats, Value, Vector


def _titles(x: Vector, axes: Sequence[int]) -> Vector:
    return x.attr("dimnames").names_vector.take(np.array(axes, np.intp))


def _shape_along(x: Vector, axes: Sequence[int]) -> Attrs:
    """The attributes of a value that has these axes of an array: names, if there is only one."""
    if len(axes) > 1:
        return shape_attrs(
            [x.array.shape[k] for k in axes], [x.dimnames[k] for k in axes], _titles(x, axes)
        )
    return {"names": x.dimnames[axes[0]]} if axes and x.dimnames[axes[0]] is not NULL else {}


# What these builtins give for each row of a matrix of doubles with no NA, all at once.
_FOR_EACH_ROW: dict[str, Callable[[Floats], Floats]] = {
    "sum": lambda rows: totals_along(rows, 1),
    "mean": lambda rows: totals_along(rows, 1, rows.shape[1]),
    "min": lambda rows: rows.min(1),
    "max": lambda rows: rows.max(1),
    "median": lambda rows: np.median(rows, 1),
    "var": lambda rows: (rows - rows[:, :1]).var(1, ddof=1),
    "sd": lambda rows: (rows - rows[:, :1]).std(1, ddof=1),
}


def _all_at_once(function: Function, type: str, rows: Floats) -> Floats | None:
    if not isinstance(function, Builtin) or function.package or function.name not in _FOR_EACH_ROW:
        return None
    if type == "double" and rows.shape[1] > 1 and np.isfinite(rows).all():
        return _FOR_EACH_ROW[function.name](rows)
    return None


def _gathered(x: Vector, axes: list[int], results: list[Value], simplify: bool) -> Vector:
    """One result for each cell of the margins. Vectors of one length make a new first axis."""
    shape, first = _shape_along(x, axes), results[0]
    is_atomic = isinstance(first, Vector) and not first.is_list
    if not simplify or not is_atomic or len(set(map(len, results))) > 1:
        return r_list(results).replacing_attrs(shape)
    cells = combine(((None, v) for v in results), recursive=False, use_names=False)
    if all(map(is_factor, results)):
        cells = strings(np.concatenate(list(map(as_strings, results))))
    if len(first) <= 1:
        return cells.replacing_attrs(shape) if len(first) else cells
    names = first.names
    inner = first.names_vector if all(result.names == names for result in results) else NULL
    titles = _titles(x, axes).data.tolist()
    if titles:
        rest = _titles(x, [k for k in range(x.array.ndim) if k not in axes])
        is_same_axis = len(rest) == 1 and inner is not NULL and len(x) == len(cells)
        titles.insert(0, rest.data[0] if is_same_axis else "")
    dim, dimnames = [x.array.shape[k] for k in axes], [x.dimnames[k] for k in axes]
    return cells.replacing_attrs(
        shape_attrs([len(first), *dim], [inner, *dimnames], titles or None)
    )


@builtin("apply")
def apply(X: Cells, MARGIN: Vector, FUN: Function, *dots: Promise, simplify: bool = True) -> Vector:
    if X.dim is None:
        raise RError("dim(X) must have a positive length", "For a vector or list, use sapply().")
    axes = axes_named(X, MARGIN)
    rest = [k for k in range(len(X.dim)) if k not in axes]
    count, size = (math.prod(X.dim[k] for k in group) for group in (axes, rest))
    if not count:
        return X.take(slice(0))
    rows = X.array.transpose(axes + rest).reshape((count, size), order="F")
    if simplify and not dots and (numbers := _all_at_once(FUN, X.type, rows)) is not None:
        return Vector("double", numbers, _shape_along(X, axes))
    inner = _shape_along(X, rest)
    results = [FUN(Vector(X.type, row, inner), *dots) for row in np.ascontiguousarray(rows)]
    return _gathered(X, axes, results, simplify)


def _register_totals(name: str, by_row: bool, is_mean: bool) -> None:
    @builtin(name)
    def totals(x: Vector, na_rm: bool = False, dims: int = 1) -> Vector:
        cells = as_matrix(x) if is_frame(x) else x
        dim = cells.dim or ()
        if len(dim) < 2:
            raise ArgumentError("'x' must be an array of at least two dimensions")
        if not cells.is_number:
            raise ArgumentError("'x' must be numeric")
        if not 0 < dims < len(dim):
            raise ArgumentError("invalid 'dims'")
        table = cells.data.reshape((math.prod(dim[:dims]), math.prod(dim[dims:])), order="F")
        axis = int(by_row)
        count = table.shape[axis]
        if na_rm:
            known = ~np.isnan(table)
            table, count = np.where(known, table, 0), known.sum(axis)
        result = doubles(totals_along(table, axis, count if is_mean else 1))
        if by_row and is_frame(x) and cells.dimnames[0] is not NULL:
            return result.with_attrs({"names": row_labels(x)})
        return result.replacing_attrs(
            _shape_along(cells, range(dims) if by_row else range(dims, len(dim)))
        )


_register_totals("rowSums", by_row=True, is_mean=False)
_register_totals("rowMeans", by_row=True, is_mean=True)
_register_totals("colSums", by_row=False, is_mean=False)
_register_totals("colMeans", by_row=False, is_mean=True)


@builtin("rowsum", generic=True)
def rowsum(x: Vector, group: Vector, reorder: bool = True, na_rm: bool = False) -> Vector:
    if len(group) != row_count(x):
        raise ArgumentError("incorrect length for 'group'")
    if group.is_na().any():
        warning("missing values for 'group'")
    groups = factor(group, None if reorder else unique(group), exclude=NULL)
    cells, labels, codes = numeric_matrix(x), groups.attr("levels"), codes_of(groups)
    columns = np.where(np.isnan(cells.array), 0, cells.array) if na_rm else cells.array
    sums = np.column_stack([np.bincount(codes, column, len(labels)) for column in columns.T])
    if is_frame(x):
        pairs = zip(x.items(), sums.T, strict=True)
        return make_frame(((name, Vector(old.type, new)) for (name, old), new in pairs), labels)
    return matrix(sums, labels, cells.dimnames[1], x.type)


@builtin("sweep")
def sweep(
    x: Vector,
    MARGIN: Vector,
    STATS: Vector,
    FUN: Function | None = None,
    check_margin: bool = True,
    *dots: Arg,
    context: Context,
) -> Value:
    shaped = x.replacing_attrs(shape_attrs([row_count(x), len(x)])) if is_frame(x) else x
    axes, dim = axes_named(shaped, MARGIN), shaped.dim or ()
    order = axes + [k for k in range(len(dim)) if k not in axes]
    if check_margin and math.prod(dim[k] for k in axes) % max(len(STATS), 1):
        warning("STATS does not recycle exactly across MARGIN")
    if is_factor(STATS):
        STATS = strings(as_strings(STATS))
    elif STATS.is_list:
        STATS = doubles(as_floats(STATS))
    spread = np.resize(STATS.data, math.prod(dim)).reshape([dim[k] for k in order], order="F")
    cells = spread.transpose(np.argsort(order)).ravel("F")
    stats = Vector(STATS.type, cells, shape_attrs(dim))
    return (FUN or find_function("-", context.env))(x, stats, *dots)


def _per_column(given: Vector, name: str, x: Vector, computed: Callable[[], Floats]) -> Vector:
    """The `center` or `scale` to use: NULL for FALSE."""
    if given.type == "logical":
        return doubles(computed(), x.dimnames[1]) if given.data[0] else NULL
    if len(given) != x.array.shape[1]:
        raise ArgumentError(f"length of '{name}' must equal the number of columns of 'x'")
    return given if given.is_number else doubles(as_floats(given))


@builtin("scale", generic=True, export=True)
def scale(x: Vector, center: Vector = TRUE, scale: Vector = TRUE) -> Vector:
    """Centre each column on its mean, and divide it by its standard deviation.

    >>> import numpy as np
    >>> np.asarray(scale([2, 4, 6])).ravel().tolist()
    [-1.0, 0.0, 1.0]
    """
    x = as_matrix(x)
    if not x.is_number:
        raise ArgumentError("'x' must be numeric")
    cells, known = x.array, ~np.isnan(x.array)

    def column_means(values: Floats, lost: int = 0) -> Floats:
        counts = np.maximum(known.sum(0) - lost, lost)
        return totals_along(values if known.all() else np.where(known, values, 0), 0, counts)

    center = _per_column(center, "center", x, lambda: column_means(cells))
    centred = cells if center is NULL else cells - center.data
    scale = _per_column(scale, "scale", x, lambda: np.sqrt(column_means(centred**2, lost=1)))
    scaled = Vector(
        "double", (centred if scale is NULL else centred / scale.data).ravel("F"), x.attrs
    )
    return scaled.with_attrs({"scaled:center": center, "scaled:scale": scale})


@builtin("max.col")
def max_col(
    m: Vector, ties_method: Literal["random", "first", "last"] = "random", *, context: Context
) -> Vector:
    cells = numeric_matrix(m, "m").array
    best = (
        cells.shape[1] - 1 - cells[:, ::-1].argmax(1) if ties_method == "last" else cells.argmax(1)
    )
    incomplete = np.isnan(cells).any(1)
    if ties_method == "random":
        slack = 1e-5 * np.abs(cells).max(1, initial=0, where=np.isfinite(cells))
        leading = np.maximum.accumulate(cells, 1)[:, :-1]
        has_ties = (np.abs(cells[:, 1:] - leading) <= slack[:, None]).any(1)
        for row in np.flatnonzero(has_ties & ~incomplete):
            best[row] = _random_largest(cells[row], slack[row], context)
    return integers(np.where(incomplete, NA, best + 1))


def _random_largest(row: Floats, slack: float, context: Context) -> int:
    """Reservoir sampling among the entries that are within `slack` of the largest so far."""
    best, largest, ties = 0, row[0], 1
    for column, entry in enumerate(row[1:], 1):
        if entry > largest + slack:
            best, largest, ties = column, entry, 1
        elif entry >= largest - slack:
            ties += 1
            if ties * as_floats(context.call_function("runif", 1))[0] < 1:
                best = column
    return best
