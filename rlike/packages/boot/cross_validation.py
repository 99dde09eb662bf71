"""boot's `cv.glm`: the cross-validated cost of a generalized linear model's predictions."""

import math

import numpy as np

from rlike.conditions import ArgumentError, RError, note, warning
from rlike.models.glm.model import GeneralizedModel
from rlike.models.linear_model import LinearModel
from rlike.models.update import call_of, with_arguments
from rlike.numerics.random.sampling import without_replacement
from rlike.runtime.builtin import Context
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Function
from rlike.runtime.registry import builtin
from rlike.selection.progress import progress
from rlike.stats.seeds import current_stream, saved_state
from rlike.values.coerce import as_floats
from rlike.values.frame import is_frame, row_count
from rlike.values.frame_extract import take_rows
from rlike.values.language import Language, embed
from rlike.values.make import doubles, named_list
from rlike.values.vector import Floats, Mask, Positions, Vector


def _even_fold_count(rows: int, wanted: float) -> int:
    """The nearest number of folds that makes them about equal in size."""
    if not 1 < wanted <= rows:
        raise ArgumentError("'K' outside allowable range", f"It must be from 2 to {rows}.")
    counts = np.round(rows / np.arange(1, rows // 2 + 1))
    count = int(counts[abs(counts - round(wanted)).argmin()])
    if count != wanted:
        warning(f"'K' has been set to {count:f}")
    return count


def _random_folds(rows: int, count: int) -> Positions:
    """The fold of each row, as R's `sample(rep(1:K, ceiling(n / K)), n)` gives it."""
    return without_replacement(current_stream(), count * math.ceil(rows / count), rows) % count


def _predictions(fit: LinearModel, data: Vector, is_held_out: Mask, context: Context) -> Floats:
    """For every row, from the model's own call on the rows that are not held out."""
    training = take_rows(data, np.flatnonzero(~is_held_out))
    trained = evaluate(with_arguments(call_of(fit), {"data": embed(training)}), context.env)
    return as_floats(context.call_function("predict", trained, data, type="response"))


@builtin("cv.glm", package="boot", export=True)
def cv_glm(
    data: Vector,
    glmfit: LinearModel,
    cost: Function | None = None,
    K: float | None = None,
    *,
    context: Context,
) -> Vector:
    """The cost of predicting each of `K` random folds from the others; by default, each row.

    `cost(y, predicted)` is the mean squared error unless it is given. `delta` holds the estimate,
    and the estimate adjusted for having fitted to fewer rows.

    >>> from rlike.datasets import mtcars
    >>> cv_glm(mtcars, glm("mpg ~ wt", data=mtcars)).delta
    [1] 10.25071 10.22491
    """
    if not is_frame(data):
        raise ArgumentError("'data' must be a data frame", "The order is cv.glm(data, fit).")
    rows, seed = row_count(data), saved_state()
    if len(glmfit.y) != rows:
        raise RError(
            f"the model was fitted to {len(glmfit.y)} rows, but 'data' has {rows}",
            "Take the subset, and drop the rows with NA, before fitting.",
        )
    y = glmfit.y
    if not isinstance(glmfit, GeneralizedModel) and "y" not in glmfit.requested:
        note("cv.glm gives NaN for a fit from lm, as in R; fit the same formula with glm")
        y = np.full(rows, np.nan)

    def cost_of(observed: Floats, predicted: Floats) -> float:
        if cost is None:
            return float(np.mean((observed - predicted) ** 2))
        return as_floats(cost(doubles(observed), doubles(predicted)))[0]

    count = _even_fold_count(rows, rows if K is None else K)
    fold_of = _random_folds(rows, count)
    estimate, adjustment = 0.0, cost_of(y, glmfit.fitted)
    with progress("folds", count) as advance:
        for fold in np.unique(fold_of):
            is_held_out = fold_of == fold
            predicted = _predictions(glmfit, data, is_held_out, context)
            estimate += is_held_out.mean() * cost_of(y[is_held_out], predicted[is_held_out])
            adjustment -= is_held_out.mean() * cost_of(y, predicted)
            advance(1)
    delta = doubles([estimate, estimate + adjustment])
    call = Language(context.matched_call())
    return named_list({"call": call, "K": float(count), "delta": delta, "seed": seed})
