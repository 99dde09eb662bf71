"""Solving, inverting and factorising matrices, with the LAPACK routines that R calls."""

from typing import Literal

import numpy as np
from scipy import linalg
from scipy.linalg import lapack

from rlike.base.arrays.matrices import as_matrix
from rlike.conditions import ArgumentError, RError, UnsupportedError
from rlike.numerics.arrays import EPSILON
from rlike.runtime.console import show, write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.values.coerce import as_type
from rlike.values.make import doubles, logicals, matrix, named_list
from rlike.values.shape import is_matrix
from rlike.values.vector import NULL, Floats, Value, Vector


def numeric_matrix(x: Vector, name: str = "x") -> Vector:
    x = as_matrix(x)
    if not x.is_number:
        raise ArgumentError(f"'{name}' must be a numeric matrix")
    return as_type(x, "double")


def _square(x: Vector, problem: str) -> Floats:
    cells = numeric_matrix(x, "a").array
    if cells.shape[0] != cells.shape[1]:
        raise ArgumentError(problem.format(*cells.shape))
    if not cells.size:
        raise ArgumentError("'a' is 0-diml")
    return cells


def _finite(cells: Floats) -> Floats:
    if not np.isfinite(cells).all():
        raise ArgumentError("infinite or missing values in 'x'")
    return cells


def solved(a: Floats, b: Floats, tolerance: float = EPSILON) -> Floats:
    """The solution of `a x = b`, refused as R refuses it if `a` is singular or nearly so."""
    factors, _, solution, zero_at = lapack.dgesv(a, b)
    if zero_at > 0:
        raise RError(
            f"Lapack routine dgesv: system is exactly singular: U[{zero_at},{zero_at}] = 0"
        )
    size = lapack.dlange("1", a)
    if np.isfinite(size) and (reciprocal := lapack.dgecon(factors, size)[0]) < tolerance:
        raise RError(
            f"system is computationally singular: reciprocal condition number = {reciprocal:g}"
        )
    return solution


@builtin("solve", generic=True)
def solve(a: Vector, b: Vector | None = None, tol: float = EPSILON) -> Vector:
    a = as_matrix(a)
    cells, (rownames, colnames) = _square(a, "'a' ({} x {}) must be square"), a.dimnames
    if b is None:
        return matrix(solved(cells, np.eye(len(cells)), tol), colnames, rownames)
    sides = numeric_matrix(b, "b")
    if len(sides.array) != len(cells):
        shapes = (*sides.array.shape, *cells.shape)
        raise ArgumentError("'b' ({} x {}) must be compatible with 'a' ({} x {})".format(*shapes))
    solution = solved(cells, sides.array, tol)
    return matrix(solution, colnames, sides.dimnames[1]) if b.dim else doubles(solution, colnames)


@builtin("chol", generic=True)
def chol(x: Vector) -> Vector:
    factor, failed_at = lapack.dpotrf(_square(x, "'a' must be a square matrix"))
    if failed_at:
        raise RError(f"the leading minor of order {failed_at} is not positive")
    return Vector("double", factor.ravel("F"), as_matrix(x).attrs)


@builtin("chol2inv")
def chol2inv(x: Vector, size: int | None = None) -> Vector:
    cells = numeric_matrix(x).array
    size = cells.shape[1] if size is None else size
    if not 0 < size <= min(cells.shape):
        raise ArgumentError(f"'size' cannot exceed nrow(x) = {len(cells)}")
    upper, zero_at = lapack.dpotri(cells[:size, :size])
    if zero_at:
        raise RError(f"element ({zero_at}, {zero_at}) is zero, so the inverse cannot be computed")
    return matrix(np.triu(upper) + np.triu(upper, 1).T)


@builtin("backsolve")
def backsolve(
    r: Vector, x: Vector, k: int | None = None, upper_tri: bool = True, transpose: bool = False
) -> Vector:
    triangle, sides = numeric_matrix(r, "r").array, numeric_matrix(x).array
    k = triangle.shape[1] if k is None else k
    if not 0 < k <= min(*triangle.shape, len(sides)):
        raise ArgumentError("invalid 'k' argument")
    solution, zero_at = lapack.dtrtrs(triangle[:k, :k], sides[:k], not upper_tri, transpose)
    if zero_at:
        raise RError(f"singular matrix in 'backsolve'. First zero in diagonal [{zero_at}]")
    return matrix(solution) if is_matrix(x) else doubles(solution)


@builtin("forwardsolve")
def forwardsolve(
    l: Vector,  # noqa: E741
    x: Vector,
    k: int | None = None,
    upper_tri: bool = False,
    transpose: bool = False,
) -> Vector:
    return backsolve(l, x, k, upper_tri, transpose)


def _sign_and_log_modulus(x: Vector) -> tuple[float, float]:
    if not is_matrix(x):
        raise ArgumentError("'x' must be a square matrix", "Convert a data frame with as.matrix().")
    sign, log_modulus = np.linalg.slogdet(_square(x, "'x' must be a square matrix"))
    return -1 if sign < 0 else 1, log_modulus


@builtin("det")
def det(x: Vector) -> float:
    sign, log_modulus = _sign_and_log_modulus(x)
    return sign * np.exp(log_modulus)


@builtin("determinant", generic=True)
def determinant(x: Vector, logarithm: bool = True) -> Vector:
    sign, log_modulus = _sign_and_log_modulus(x)
    modulus = doubles(log_modulus if logarithm else np.exp(log_modulus))
    return named_list(
        {"modulus": modulus.with_attrs({"logarithm": logicals(logarithm)}), "sign": sign}, "det"
    )


def _is_symmetric(cells: Floats, tolerance: float = 100 * EPSILON) -> bool:
    """Whether the cells equal their transpose, as `all.equal` judges it."""
    if cells.shape[0] != cells.shape[1] or (np.isnan(cells) != np.isnan(cells.T)).any():
        return False
    differs = (cells != cells.T) & ~np.isnan(cells)
    if not differs.any():
        return True
    gap, size = np.abs(cells - cells.T)[differs].mean(), np.abs(cells[differs]).mean()
    return bool(gap <= tolerance * (size if size > tolerance else 1))


@builtin("isSymmetric", generic=True)
def is_symmetric(object: Vector, tol: float = 100 * EPSILON, check_attributes: bool = True) -> bool:
    if not is_matrix(object) or not object.is_number:
        return False
    rownames, colnames = object.dimnames
    has_same_labels = not check_attributes or np.array_equal(rownames.data, colnames.data)
    return has_same_labels and _is_symmetric(object.array, tol)


@builtin("eigen")
def eigen(x: Vector, symmetric: bool | None = None, only_values: bool = False) -> Vector:
    cells = _finite(_square(x, "non-square matrix in 'eigen'"))
    if _is_symmetric(cells) if symmetric is None else symmetric:
        values, vectors = linalg.eigh(cells, driver="evr", check_finite=False)
        order = np.arange(len(values))[::-1]
    else:
        values, vectors = linalg.eig(cells, check_finite=False)
        if (np.abs(values.imag) > 10 * EPSILON * np.abs(values.real)).any():
            raise UnsupportedError("the eigenvalues are complex, and rlike has no complex numbers")
        order = np.argsort(-np.abs(values), kind="stable")
    if only_values:
        return named_list({"values": values.real[order], "vectors": NULL})
    return named_list({"values": values.real[order], "vectors": vectors.real[:, order]}, "eigen")


@builtin("print.eigen", visible=False)
def print_eigen(x: Value, digits: int | None = None) -> Value:
    write_lines(["eigen() decomposition"])
    with settings.changed(digits=digits):
        show(x.with_attrs({"class": None}))
    return x


@builtin("svd")
def svd(x: Vector, nu: int | None = None, nv: int | None = None) -> Vector:
    cells = _finite(numeric_matrix(x).array)
    if not cells.size:
        raise ArgumentError("a dimension is zero")
    nu, nv = (min(cells.shape) if count is None else count for count in (nu, nv))
    u, d, vt = linalg.svd(cells, full_matrices=max(nu, nv) > min(cells.shape), check_finite=False)
    parts = {"d": d, "u": u[:, :nu], "v": vt[:nv].T}
    return named_list({name: part for name, part in parts.items() if part.size})


@builtin("norm")
def norm(x: Vector, type: str = "O") -> float:
    kind = type[:1].upper()
    if kind == "2":
        return linalg.svdvals(_finite(numeric_matrix(x).array))[0]
    if not is_matrix(x) or not x.is_number:
        raise ArgumentError("'A' must be a numeric matrix")
    if not kind or kind not in "O1IFEM":
        raise ArgumentError(
            f"argument type[1]='{type}' must be one of 'M','1','O','I', 'F', 'E' or '2'"
        )
    return lapack.dlange(kind, x.array)


@builtin("rcond")
def rcond(x: Vector, norm: Literal["O", "I", "1"] = "O") -> float:
    cells = _finite(_square(x, "'x' must be a square matrix"))
    factors, _, zero_at = lapack.dgetrf(cells)
    return 0.0 if zero_at else lapack.dgecon(factors, lapack.dlange(norm, cells), norm)[0]
