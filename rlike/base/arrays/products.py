"""Matrix products, and outer products of any function."""

from collections.abc import Sequence

import numpy as np

from rlike.base.arrays.matrices import Cells, as_array, as_matrix
from rlike.base.vectors.sequences import rep
from rlike.conditions import RError
from rlike.runtime.functions import Arg, Function
from rlike.runtime.registry import builtin
from rlike.values.frame import is_frame
from rlike.values.make import shape_attrs
from rlike.values.shape import is_matrix
from rlike.values.vector import NULL, Floats, Value, Vector, check_length


class _Operand:
    """One side of a product. A plain vector stands as a column until it is made to fit."""

    def __init__(self, x: Value) -> None:
        if not isinstance(x, Vector) or not x.is_number:
            hint = "Convert a data frame with as.matrix()." if is_frame(x) else None
            raise RError("requires numeric/complex matrix/vector arguments", hint)
        self.is_vector = not is_matrix(x)
        self.cells: Floats = x.data[:, None] if self.is_vector else x.array
        self.labels = [NULL, NULL] if self.is_vector else x.dimnames
        titles = None if self.is_vector else x.attr("dimnames").names
        self.titles: Sequence[str | None] = titles or [None, None]

    def flipped(self) -> "_Operand":
        self.cells, self.labels, self.titles = self.cells.T, self.labels[::-1], self.titles[::-1]
        return self


def _product(left: _Operand, right: _Operand) -> Vector:
    if left.cells.shape[1] != len(right.cells) and (left.is_vector or right.is_vector):
        (right if right.is_vector else left).flipped()
    (rows, inner), (other_inner, columns) = left.cells.shape, right.cells.shape
    if inner != other_inner:
        hint = f"The left has {inner} columns, and the right has {other_inner} rows."
        raise RError(
            "non-conformable arguments", None if left.is_vector or right.is_vector else hint
        )
    check_length(rows * columns)
    titles = [left.titles[0], right.titles[1]]
    shape = shape_attrs(
        (rows, columns),
        [left.labels[0], right.labels[1]],
        None if titles == [None, None] else [title or "" for title in titles],
    )
    # The transposed product in C's order is the product in R's.
    return Vector("double", (right.cells.T @ left.cells.T).reshape(-1), shape)


@builtin("%*%", group="primitive")
def matrix_product(x: Value, y: Value) -> Vector:
    left, right = _Operand(x), _Operand(y)
    return _product(left.flipped() if left.is_vector else left, right)


@builtin("crossprod")
def crossprod(x: Value, y: Value | None = None) -> Vector:
    return _product(_Operand(x).flipped(), _Operand(y or x))


@builtin("tcrossprod")
def tcrossprod(x: Value, y: Value | None = None) -> Vector:
    return _product(_Operand(x), _Operand(y or x).flipped())


@builtin("outer")
def outer(X: Cells, Y: Cells, FUN: Function | None = None, *dots: Arg) -> Vector:
    count = check_length(len(X) * len(Y))
    if FUN is None:
        cells = tcrossprod(X.bare(), Y.bare())
    else:
        result = FUN(rep(X, np.array([len(Y)])), rep(Y, each=np.array([len(X)])), *dots)
        if not isinstance(result, Vector) or len(result) != count:
            raise RError(
                f"dims [product {count}] do not match the length of object [{len(result)}]",
                "The function must work on whole vectors; Vectorize() makes one that does.",
            )
        cells = result
    arrays = as_array(X), as_array(Y)
    titles = [t for a in arrays for t in a.attr("dimnames").names or [""] * len(a.attr("dim"))]
    dim = [extent for a in arrays for extent in a.dim or ()]
    shape = shape_attrs(
        dim, arrays[0].dimnames + arrays[1].dimnames, titles if any(titles) else None
    )
    return cells.with_attrs({"names": None, **shape})


@builtin("%o%")
def outer_product(X: Cells, Y: Cells) -> Vector:
    return outer(X, Y)


@builtin("kronecker", "%x%")
def kronecker(X: Vector, Y: Vector, FUN: Function | None = None) -> Vector:
    if max(len(X.attr("dim")), len(Y.attr("dim"))) > 2:
        raise RError("kronecker takes only vectors and matrices in rlike")
    pairs = outer(as_matrix(X), as_matrix(Y), FUN)
    a, b, c, d = pairs.array.shape
    shape = shape_attrs([a * c, b * d] if X.dim or Y.dim else [a * c])
    return Vector(pairs.type, pairs.array.transpose(2, 0, 3, 1).ravel("F"), shape)
