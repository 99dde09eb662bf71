"""`simulate`: new responses, drawn from a fitted model."""

import numpy as np

from rlike.conditions import ArgumentError, RError, warning
from rlike.models.accessors import fitted
from rlike.models.glm.distributions import NegativeBinomial
from rlike.models.glm.gamma_shape import gamma_shape
from rlike.models.glm.model import GeneralizedModel
from rlike.models.linear_model import LinearModel
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.stats.seeds import restore_state, saved_state
from rlike.values.coerce import as_floats
from rlike.values.frame import make_frame
from rlike.values.make import doubles, matrix, r_list
from rlike.values.vector import Floats, Vector

_GENERATORS = ("Mersenne-Twister", "Inversion", "Rejection")


def _as_binomial_response(fit: GeneralizedModel, successes: Floats) -> Vector:
    """In the form that the response was given in."""
    given, trials = fit.frame.response, fit.problem.response.trials
    if given.inherits("factor"):
        return Vector("integer", successes + 1, given.attrs)
    if trials is None:
        return doubles(successes / fit.prior_weights)
    return matrix(np.column_stack([successes, trials - successes]), None, given.dimnames[1])


def _responses(fit: LinearModel, means: Floats, count: int, context: Context) -> list[Vector]:
    def drawn(function: str, *parameters: Floats | float, **named: Floats | float) -> Floats:
        values = context.call_function(function, count * len(means), *parameters, **named)
        return as_floats(values).reshape(count, -1)

    if not isinstance(fit, GeneralizedModel) or fit.family.name == "gaussian":
        weights = fit.prior_weights if isinstance(fit, GeneralizedModel) else fit.weights
        variances = fit.deviance / fit.df_residual / (1.0 if weights is None else weights)
        return list(map(doubles, means + drawn("rnorm", sd=np.sqrt(variances))))
    if len(means) > len(fit.y):
        raise RError("cannot simulate the rows that na.exclude took out", "Fit with na.omit.")
    if fit.family.name == "binomial":
        given = fit.problem.response.trials
        trials = fit.prior_weights if given is None else given
        if (trials % 1).any():
            raise RError("cannot simulate from non-integer prior.weights")
        return [_as_binomial_response(fit, row) for row in drawn("rbinom", trials, fit.fitted)]
    if fit.family.name == "poisson":
        if (fit.prior_weights != 1).any():
            warning("ignoring prior weights")
        return [Vector("integer", row) for row in drawn("rpois", fit.fitted)]
    if isinstance(counts := fit.family.distribution, NegativeBinomial):
        rates = drawn("rgamma", counts.theta).ravel() * np.tile(means, count) / counts.theta
        return [Vector("integer", row) for row in drawn("rpois", rates)]
    if fit.family.name == "Gamma":
        shapes = gamma_shape(fit)[0] * fit.prior_weights
        return list(map(doubles, drawn("rgamma", shapes, shapes / fit.fitted)))
    raise RError(f"family '{fit.family.name}' not implemented")


@builtin("simulate", generic=True, export=True)
def simulate(
    object: LinearModel, nsim: int = 1, seed: Vector | None = None, *, context: Context
) -> Vector:
    """Draw `nsim` new responses from a fit. A `seed` leaves the random stream as it was.

    >>> from rlike.datasets import cars
    >>> simulate(lm("dist ~ speed", data=cars), 2, seed=1).iloc[0].round(2).tolist()
    [-11.48, 4.27]
    """
    if nsim < 1:
        raise ArgumentError("'nsim' must be at least 1")
    before, means = saved_state(), fitted(object)
    if seed is not None:
        context.call_function("set.seed", seed)
    try:
        responses = _responses(object, as_floats(means), nsim, context)
    finally:
        if seed is not None:
            restore_state(before)
    columns = {f"sim_{number}": column for number, column in enumerate(responses, 1)}
    source = before if seed is None else seed.with_attrs({"kind": r_list(_GENERATORS)})
    return make_frame(columns, means.names_vector).with_attrs({"seed": source})
