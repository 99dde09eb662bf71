"""Least squares on a matrix, with no formula: `lm.fit`, `lm.wfit` and `lsfit`."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import numpy as np

from rlike.base.arrays.matrices import Cells, as_matrix
from rlike.caching import cached_property
from rlike.conditions import RError, UnsupportedError, plural, warning
from rlike.models.decomposition import decomposition, named_effects
from rlike.numerics.least_squares import TOLERANCE, DirectSolution
from rlike.numerics.row_blocks import DenseRows
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.make import doubles, matrix, named_list
from rlike.values.record import Record
from rlike.values.vector import NA, Floats, Value, Vector


class MatrixFit(Record):
    r_class = ()

    def __init__(self, x: Vector, y: Vector, weights: Floats | None, tolerance: float) -> None:
        if len(x.attr("dim")) != 2 or not x.is_number:
            raise RError("'x' must be a numeric matrix")
        self.x, self.y, self.weights = x, y, weights
        if len(y) != len(x.array) or (weights is not None and len(weights) != len(y)):
            raise RError("incompatible dimensions")
        if weights is not None and not (weights >= 0).all():
            raise RError("missing or negative weights not allowed")
        try:
            self.solution = DirectSolution(DenseRows(x.array), as_floats(y), weights, tolerance)
        except FloatingPointError:
            raise RError(f"NA/NaN/Inf in '{'y' if np.isfinite(x.data).all() else 'x'}'") from None

    @cached_property
    def column_names(self) -> list[str]:
        return self.x.dimnames[1].data.tolist() or [f"x{k + 1}" for k in range(self.solution.width)]

    @cached_property
    def qr(self) -> Vector:
        return decomposition(self.x, self.weights, self.solution.tolerance)

    def _effects(self) -> Vector:
        kept = [self.column_names[column] for column in self.solution.kept]
        return named_effects(self.qr, as_floats(self.y), self.weights, kept)

    def _df_residual(self) -> int:
        count = len(self.y) if self.weights is None else int((self.weights > 0).sum())
        return count - self.solution.rank

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "coefficients": lambda f: doubles(
            f.solution.spread(f.solution.estimates, NA), f.column_names
        ),
        "residuals": lambda f: doubles(f.solution.residuals, f.y.names_vector),
        "effects": _effects,
        "weights": lambda f: f.weights,
        "rank": lambda f: f.solution.rank,
        "fitted.values": lambda f: doubles(as_floats(f.y) - f.solution.residuals, f.y.names_vector),
        "assign": lambda f: f.x.attr("assign"),
        "qr": lambda f: f.qr,
        "df.residual": _df_residual,
    }

    def presence(self) -> Mapping[str, bool]:
        return {"weights": self.weights is not None}


@builtin("lm.fit", export=True)
def lm_fit(x: Vector, y: Vector, *, tol: float = TOLERANCE) -> MatrixFit:
    """Least squares on a design matrix.

    >>> import numpy as np
    >>> lm_fit(np.array([[1, 1], [1, 2], [1, 3]]), [1, 3, 2]).coefficients
     x1  x2
    1.0 0.5
    """
    return MatrixFit(x, y, None, tol)


@builtin("lm.wfit")
def lm_wfit(x: Vector, y: Vector, w: Floats, *, tol: float = TOLERANCE) -> MatrixFit:
    return MatrixFit(x, y, w, tol)


@builtin("lsfit")
def lsfit(
    x: Cells,
    y: Vector,
    wt: Floats | None = None,
    intercept: bool = True,
    tolerance: float = TOLERANCE,
) -> Value:
    columns = as_matrix(x).array
    names = as_matrix(x).dimnames[1].data.tolist() or (
        ["X"] if columns.shape[1] == 1 else [f"X{k + 1}" for k in range(columns.shape[1])]
    )
    if intercept:
        columns, names = np.column_stack([np.ones(len(columns)), columns]), ["Intercept", *names]
    if y.array.shape[1:] not in ((), (1,)):
        raise UnsupportedError("rlike's lsfit takes one response", "Use lm(cbind(y, z) ~ x).")
    if len(y) != len(columns) or (wt is not None and len(wt) != len(y)):
        raise RError("incompatible dimensions", "'x', 'y' and 'wt' need the same number of rows.")
    kept = ~np.isnan(np.column_stack([columns, as_floats(y), *([] if wt is None else [wt])])).any(1)
    if not kept.all():
        warning(f"{plural(int((~kept).sum()), 'missing value')} deleted")
    design, response = matrix(columns[kept], None, names), doubles(as_floats(y)[kept])
    fit = MatrixFit(design, response, None if wt is None else wt[kept], tolerance)
    weights = {} if wt is None else {"wt": wt}
    residuals = np.full(len(y), NA)
    residuals[kept] = fit.solution.residuals
    parts = {"coefficients": fit.get("coefficients"), "residuals": residuals}
    return named_list({**parts, **weights, "intercept": intercept, "qr": fit.qr})
