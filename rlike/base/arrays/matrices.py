"""Making matrices and arrays, and rearranging them."""

import math
from typing import Annotated

import numpy as np

from rlike.base.arrays.dimensions import extents, set_dimnames
from rlike.conditions import ArgumentError, RError, warning
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.values.coerce import as_floats, as_strings
from rlike.values.factor import is_factor
from rlike.values.frame import is_frame
from rlike.values.make import doubles, integers, matrix, shape_attrs, strings
from rlike.values.shape import is_matrix
from rlike.values.vector import NA_LOGICAL, NULL, Floats, Value, Vector, check_length


def _filling(data: Vector, count: float) -> Vector:
    """The bare elements, recycled to this count."""
    if data is NULL:
        raise ArgumentError("'data' must be of a vector type, was 'NULL'")
    items = strings(as_strings(data)) if is_factor(data) else data.bare()
    if len(items) == (count := check_length(count)):
        return items
    if not len(items):
        return items.take(np.full(count, -1))
    return Vector(items.type, np.tile(items.data, -(-count // len(items)))[:count])


def _warn_of_misfit(count: int, rows: int, columns: int) -> None:
    if count <= 1 or rows * columns == count:
        return
    if rows * columns % count or count > rows * columns:
        for extent, name in ((rows, "rows"), (columns, "columns")):
            if extent and max(count, extent) % min(count, extent):
                warning(
                    f"data length [{count}] is not a sub-multiple or multiple "
                    f"of the number of {name} [{extent}]"
                )
                return
        warning(f"data length differs from size of matrix: [{count} != {rows} x {columns}]")


def _extent(given: Floats, name: str) -> int:
    if not len(given) or not given[0] >= 0:
        raise ArgumentError(f"invalid '{name}' value", "It must be a number that is 0 or more.")
    return check_length(given[0])


@builtin("matrix")
def matrix_(
    data: Vector = NA_LOGICAL,
    nrow: Floats | None = None,
    ncol: Floats | None = None,
    byrow: bool = False,
    dimnames: Vector = NULL,
) -> Vector:
    columns = 1 if ncol is None else _extent(ncol, "ncol")
    rows = math.ceil(len(data) / max(columns, 1)) if nrow is None else _extent(nrow, "nrow")
    if ncol is None and nrow is not None:
        columns = math.ceil(len(data) / max(rows, 1))
    _warn_of_misfit(len(data), rows, columns)
    items = _filling(data, rows * columns)
    cells = items.data.reshape(rows, columns).ravel("F") if byrow else items.data
    made = Vector(items.type, cells, {"dim": integers([rows, columns])})
    return made if dimnames is NULL else set_dimnames(made, dimnames)


@builtin("array")
def array(
    data: Vector = NA_LOGICAL, dim: list[int] | None = None, dimnames: Vector = NULL
) -> Vector:
    dim = [len(data)] if dim is None else dim
    if not dim or min(dim) < 0:
        raise ArgumentError(
            "negative length vectors are not allowed" if dim else "'dim' cannot be of length 0"
        )
    return set_dimnames(_filling(data, math.prod(dim)).replacing_attrs(shape_attrs(dim)), dimnames)


@builtin("as.matrix", generic=True)
def as_matrix(x: Vector) -> Vector:
    """A matrix stays as it is, and a vector becomes one column."""
    if is_frame(x):
        return find_function("as.matrix.data.frame", session.global_env).vector(x)
    if is_matrix(x):
        return x
    return _filling(x, len(x)).replacing_attrs(shape_attrs((len(x), 1), [x.names_vector, NULL]))


def _frame_as_matrix(argument: Promise, name: str) -> Vector:
    value = argument.force()
    if not isinstance(value, Vector):
        raise ArgumentError(f"'{name}' must be a matrix, not a {value.type}")
    return as_matrix(value) if is_frame(value) else value


Cells = Annotated[Vector, _frame_as_matrix]
"""A vector or array. A data frame is taken as a matrix."""


@builtin("as.array", generic=True)
def as_array(x: Vector) -> Vector:
    if x.dim is not None:
        return x
    return x.with_attrs({"names": None, **shape_attrs([len(x)], [x.names_vector])})


builtin("is.matrix")(is_matrix)


@builtin("is.array")
def is_array(x: Value) -> bool:
    return "dim" in x.attrs


def permuted(x: Vector, axes: list[int]) -> Vector:
    """The array with its axes in this order, and no other attributes."""
    cells = x.array.transpose(axes)
    titles = x.attr("dimnames").names_vector.take(np.array(axes))
    shape = shape_attrs(cells.shape, [x.dimnames[axis] for axis in axes], titles)
    return Vector(x.type, cells.ravel("F"), shape)


@builtin("t", generic=True)
def transpose(x: Cells) -> Vector:
    rank = len(x.attr("dim"))
    if rank > 2 or x is NULL:
        raise RError("argument is not a matrix")
    others = {k: v for k, v in x.attrs.items() if k not in ("names", "dim", "dimnames")}
    if "tsp" in others:
        others = {}
    if rank == 2:
        flipped = permuted(x, [1, 0])
        return Vector(x.type, flipped.data, {**flipped.attrs, **others})
    titles = x.attr("dimnames").names
    shape = shape_attrs((1, len(x)), [NULL, x.names_vector], titles and ["", *titles])
    return Vector(x.type, x.data, {**shape, **others})


def axes_named(x: Vector, margins: Vector) -> list[int]:
    """Axes from 0, given by number or by the names of `dimnames`."""
    titles, rank = x.attr("dimnames").names or [], len(x.attr("dim"))
    if margins.type == "character":
        if not set(margins.data) <= set(titles):
            raise ArgumentError("not all elements of 'MARGIN' are names of dimensions")
        return list(map(titles.index, margins.data))
    axes = [int(number) - 1 for number in as_floats(margins)]
    if not all(0 <= axis < rank for axis in axes):
        raise ArgumentError("'MARGIN' does not match dim(X)")
    return axes


@builtin("aperm", generic=True)
def aperm(a: Vector, perm: Vector | None = None) -> Vector:
    if a.dim is None:
        raise ArgumentError("invalid first argument, must be an array")
    axes = list(range(len(a.dim)))[::-1] if perm is None else axes_named(a, perm)
    if sorted(axes) != list(range(len(a.dim))):
        raise ArgumentError("invalid 'perm' argument")
    return permuted(a, axes).with_attrs({"class": a.attr("class") if a.inherits("table") else None})


@builtin("diag")
def diag(
    x: Cells | None = None, nrow: int | None = None, ncol: int | None = None, names: bool = True
) -> Vector:
    if x is not None and is_matrix(x):
        if nrow is not None or ncol is not None:
            raise ArgumentError("'nrow' or 'ncol' cannot be specified when 'x' is a matrix")
        entries = Vector(x.type, x.array.diagonal().copy())
        rows, columns = (labels.take(slice(len(entries))) for labels in x.dimnames)
        is_named = (
            names
            and rows is not NULL
            and (rows is columns or np.array_equal(rows.data, columns.data))
        )
        return entries.with_attrs({"names": rows}) if is_named else entries
    if x is None or (len(x) == 1 and nrow is None and ncol is None):
        rows_wanted = _extent(as_floats(x), "nrow") if x is not None else nrow or 0
        x, nrow = Vector("double", np.ones(1)), rows_wanted
    height = len(x) if nrow is None else nrow
    width = height if ncol is None else ncol
    check_length(height * width)
    cells = np.zeros((height, width), order="F")
    np.fill_diagonal(cells, as_floats(x))
    return matrix(cells, type=x.type if x.is_number else "double")


@builtin("diag<-")
def set_diag(x: Vector, value: Vector, *, context: Context) -> Value:
    sizes = extents(x) or ()
    if len(sizes) != 2:
        raise RError("only matrix diagonals can be replaced")
    if len(value) not in (1, min(sizes)):
        raise RError("replacement diagonal has wrong length")
    places = np.arange(1, min(sizes) + 1)
    return context.call_function("[<-", x, np.column_stack([places, places]), value=value)


def _grid(x: Value) -> np.ndarray:
    """The row number and the column number of each cell."""
    sizes = extents(x) or ()
    if len(sizes) != 2:
        raise RError("a matrix-like object is required as argument to 'row'/'col'")
    return np.indices(sizes) + 1


@builtin("row")
def row(x: Value) -> Vector:
    return matrix(_grid(x)[0])


@builtin("col")
def col(x: Value) -> Vector:
    return matrix(_grid(x)[1])


@builtin("upper.tri")
def upper_tri(x: Vector, diag: bool = False) -> Vector:
    rows, columns = _grid(x if is_frame(x) else as_matrix(x))
    return matrix(rows < columns + diag)


@builtin("lower.tri")
def lower_tri(x: Vector, diag: bool = False) -> Vector:
    rows, columns = _grid(x if is_frame(x) else as_matrix(x))
    return matrix(rows + diag > columns)


@builtin("toeplitz")
def toeplitz(x: Vector) -> Vector:
    check_length(len(x) ** 2)
    places = np.arange(len(x))
    return matrix(x.data[np.abs(places[:, None] - places)], type=x.type)


@builtin("mat.or.vec")
def mat_or_vec(nr: int, nc: int) -> Vector:
    check_length(nr * nc)
    return doubles(np.zeros(nr)) if nc == 1 else matrix(np.zeros((nr, nc)), None, None)
