"""`qr`, and the functions that use its result."""

from typing import Literal

import numpy as np
from scipy.linalg import solve_triangular, svdvals

from rlike.base.arrays.linear_algebra import numeric_matrix, rcond
from rlike.base.arrays.matrices import as_matrix
from rlike.conditions import ArgumentError, RError
from rlike.numerics.compact_qr import CompactQR, decompose, estimated_condition
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats, as_type
from rlike.values.components import part
from rlike.values.frame import is_frame
from rlike.values.make import doubles, integers, matrix, named_list, r_list
from rlike.values.shape import is_matrix
from rlike.values.vector import NA, Floats, Value, Vector


@builtin("qr", generic=True)
def qr(x: Vector, tol: float = 1e-7) -> Vector:
    """R's list of `qr`, `rank`, `qraux` and `pivot`. `qr` keeps the attributes of `x`."""
    x = as_type(as_matrix(x), "double")
    if not np.isfinite(x.data).all():
        raise RError("NA/NaN/Inf in foreign function call (arg 1)")
    cells, rank, qraux, pivot = decompose(x.array, tol)
    compact = Vector("double", cells.ravel("F"), x.attrs)
    if len(x.dimnames[1]):
        labels = r_list([x.dimnames[0], x.dimnames[1].take(pivot)], x.attr("dimnames").names)
        compact = compact.with_attrs({"dimnames": labels})
    parts = {"qr": compact, "rank": rank, "qraux": qraux, "pivot": integers(pivot + 1)}
    return named_list(parts, "qr")


@builtin("qr.lm")
def qr_of_fit(x: Vector) -> Vector:
    return part(x, "qr")


@builtin("is.qr")
def is_qr(x: Value) -> bool:
    return x.inherits("qr")


def _compact(qr: Vector) -> Vector:
    cells = qr.get("qr") if is_qr(qr) else None
    if not isinstance(cells, Vector):
        raise ArgumentError("argument is not a QR decomposition", "Make one with qr().")
    return cells


def _unpacked(qr: Vector) -> CompactQR:
    cells = _compact(qr).array
    rank, qraux, pivot = (as_floats(qr.get(name)) for name in ("rank", "qraux", "pivot"))
    return CompactQR(cells, int(rank[0]), qraux, pivot.astype(np.intp) - 1)


def _columns(y: Vector, parts: CompactQR) -> Floats:
    columns = as_type(as_matrix(y), "double").array
    if len(columns) != len(parts.cells):
        raise ArgumentError("'qr' and 'y' must have the same number of rows")
    return columns


def _shaped_like(y: Vector, columns: Floats) -> Vector:
    return Vector("double", columns.ravel("F"), (as_matrix(y) if is_frame(y) else y).attrs)


@builtin("qr.qy")
def qr_qy(qr: Vector, y: Vector) -> Vector:
    parts = _unpacked(qr)
    return _shaped_like(y, parts.rotate(_columns(y, parts), transposed=False))


@builtin("qr.qty")
def qr_qty(qr: Vector, y: Vector) -> Vector:
    parts = _unpacked(qr)
    return _shaped_like(y, parts.rotate(_columns(y, parts), transposed=True))


def _projection(qr: Vector, y: Vector, onto_columns: bool) -> Vector:
    parts = _unpacked(qr)
    effects = parts.rotate(_columns(y, parts), transposed=True)
    effects[slice(parts.rank, None) if onto_columns else slice(parts.rank)] = 0
    return _shaped_like(y, parts.rotate(effects, transposed=False))


@builtin("qr.fitted")
def qr_fitted(qr: Vector, y: Vector) -> Vector:
    return _projection(qr, y, onto_columns=True)


@builtin("qr.resid")
def qr_resid(qr: Vector, y: Vector) -> Vector:
    return _projection(qr, y, onto_columns=False)


@builtin("qr.coef")
def qr_coef(qr: Vector, y: Vector) -> Vector:
    parts = _unpacked(qr)
    rank, effects = parts.rank, parts.rotate(_columns(y, parts), transposed=True)
    solution = np.full((len(parts.pivot), effects.shape[1]), NA)
    triangle = parts.cells[:rank, :rank]
    solution[parts.pivot[:rank]] = solve_triangular(triangle, effects[:rank], check_finite=False)
    names = _compact(qr).dimnames[1].take(parts.pivot.argsort())
    return matrix(solution, names, y.dimnames[1]) if is_matrix(y) else doubles(solution, names)


@builtin("qr.solve", "solve.qr")
def qr_solve(a: Vector, b: Vector | None = None, tol: float = 1e-7) -> Vector:
    decomposition = a if is_qr(a) else qr(a, tol)
    cells, rank = _compact(decomposition), _unpacked(decomposition).rank
    rows, columns = cells.array.shape
    if rank < min(rows, columns):
        raise RError("singular matrix 'a' in solve")
    if b is None and rows != columns:
        raise RError("only square matrices can be inverted")
    solution = qr_coef(decomposition, b or matrix(np.eye(rows)))
    return Vector("double", np.nan_to_num(solution.data), solution.attrs)


@builtin("qr.Q")
def qr_q(qr: Vector, complete: bool = False) -> Vector:
    parts = _unpacked(qr)
    rows = len(parts.cells)
    identity = np.eye(rows, rows if complete else min(parts.cells.shape), order="F")
    return matrix(parts.rotate(identity, transposed=False))


@builtin("qr.R")
def qr_r(qr: Vector, complete: bool = False) -> Vector:
    cells = _compact(qr)
    rows = slice(None if complete else min(cells.array.shape))
    return matrix(np.triu(cells.array[rows]), cells.dimnames[0].take(rows), cells.dimnames[1])


@builtin("qr.X")
def qr_x(qr: Vector) -> Vector:
    parts, (rownames, colnames) = _unpacked(qr), _compact(qr).dimnames
    restored = parts.pivot.argsort()
    columns = parts.rotate(np.triu(parts.cells), transposed=False)
    return matrix(columns[:, restored], rownames, colnames.take(restored))


@builtin("kappa", generic=True)
def kappa(z: Vector, exact: bool = False, method: Literal["qr", "direct"] = "qr") -> float:
    """The condition number: estimated from the QR decomposition, unless `exact`."""
    if z.inherits("lm"):
        z = qr_of_fit(z)
    if exact:
        singular = svdvals(qr_r(z).array if is_qr(z) else numeric_matrix(z, "z").array)
        return singular[0] / singular[-1]
    if not is_qr(z):
        if method == "direct":
            return np.divide(1, rcond(z))
        cells = numeric_matrix(z, "z").array
        z = qr(matrix(cells.T if cells.shape[0] < cells.shape[1] else cells))
    triangle = qr_r(z).array
    return estimated_condition(triangle[:, : len(triangle)])
