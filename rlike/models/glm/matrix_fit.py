"""`glm.fit`: a generalized linear model on a matrix, with no formula."""

from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np

from rlike.base.arrays.matrices import Cells, as_matrix
from rlike.caching import cached_property
from rlike.conditions import RError
from rlike.models.decomposition import decomposition, named_effects
from rlike.models.glm.family import GAUSSIAN, FamilyLike
from rlike.models.glm.fitting import read_control, read_start
from rlike.models.glm.model import triangle_in
from rlike.models.glm.scoring import Problem, Scoring
from rlike.numerics.row_blocks import DenseRows
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.values.frame import row_count
from rlike.values.make import doubles
from rlike.values.record import Record
from rlike.values.vector import NA, Floats, Vector


class GeneralizedMatrixFit(Record):
    r_class = ()

    def __init__(self, x: Vector, y: Vector, scoring: Scoring, has_intercept: bool) -> None:
        self.x, self.scoring, self.has_intercept = x, scoring, has_intercept
        self.labels = y.dimnames[0] if y.dim else y.names_vector
        self.problem, self.solution = scoring.problem, scoring.solution
        self.count = int(np.count_nonzero(self.problem.response.weights))

    def _by_row(self, values: Floats) -> Vector:
        return doubles(values, self.labels)

    @cached_property
    def qr(self) -> Vector:
        return decomposition(self.x, self.scoring.weights, self.solution.tolerance)

    def _effects(self) -> Vector:
        names = self.x.dimnames[1].data.tolist()
        kept = [names[column] for column in self.solution.kept] if names else []
        return named_effects(self.qr, self.scoring.working_response, self.scoring.weights, kept)

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "coefficients": lambda f: doubles(
            f.solution.spread(f.solution.estimates, NA), f.x.dimnames[1]
        ),
        "residuals": lambda f: f._by_row(f.scoring.residuals),
        "fitted.values": lambda f: f._by_row(f.scoring.mu),
        "effects": _effects,
        "R": lambda f: triangle_in(f.qr),
        "rank": lambda f: f.solution.rank,
        "qr": lambda f: f.qr,
        "family": lambda f: f.problem.family,
        "linear.predictors": lambda f: f._by_row(f.scoring.eta),
        "deviance": lambda f: f.scoring.deviance,
        "aic": lambda f: f.scoring.aic,
        "null.deviance": lambda f: f.problem.constant_deviance(f.has_intercept),
        "iter": lambda f: f.scoring.iterations,
        "weights": lambda f: f._by_row(f.scoring.weights),
        "prior.weights": lambda f: f._by_row(f.problem.response.weights),
        "df.residual": lambda f: f.count - f.solution.rank,
        "df.null": lambda f: f.count - f.has_intercept,
        "y": lambda f: f._by_row(f.problem.response.y),
        "converged": lambda f: f.scoring.has_converged,
        "boundary": lambda f: f.scoring.is_on_boundary,
    }


@builtin("glm.fit", export=True)
def glm_fit(
    x: Cells,
    y: Vector,
    weights: Floats | None = None,
    start: Floats | None = None,
    etastart: Floats | None = None,
    mustart: Floats | None = None,
    offset: Floats | None = None,
    family: FamilyLike | None = None,
    control: Vector | None = None,
    intercept: bool = True,
    singular_ok: bool = True,
    *,
    context: Context,
) -> GeneralizedMatrixFit:
    """A generalized linear model on a design matrix. `intercept` only sets the null model.

    >>> import numpy as np
    >>> glm_fit(np.array([[1, 0], [1, 1]]), [1, 4], family=poisson()).fitted_values.round(6)
    array([1., 4.])
    """
    x, family = as_matrix(x), family or GAUSSIAN
    if not x.is_number:
        raise RError("'x' must be a numeric matrix")
    count, width = x.array.shape
    by_row = (weights, etastart, mustart, offset)
    if row_count(y) != count or any(v is not None and len(v) != count for v in by_row):
        raise RError("incompatible dimensions", f"'x' has {count} rows.")
    problem = Problem.of(family, y, weights, offset, read_control(control, (), context))
    names = x.dimnames[1].data.tolist() or [f"x{k + 1}" for k in range(width)]
    try:
        scoring = problem.fit(
            DenseRows(x.array), read_start(family, names, start, etastart, mustart)
        )
    except FloatingPointError:
        raise RError(f"NA/NaN/Inf in '{'y' if np.isfinite(x.data).all() else 'x'}'") from None
    if not singular_ok and scoring.rank < width:
        raise RError("singular fit encountered")
    return GeneralizedMatrixFit(x, y, scoring, intercept)
