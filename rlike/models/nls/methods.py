"""Taking parts out of a nonlinear fit, predicting from it, and inference about it."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
from scipy import special

from rlike.conditions import RError, message
from rlike.models.accessors import with_excluded_rows
from rlike.models.anova import formula_list
from rlike.models.anova_table import comparison_table, decreases, f_tail
from rlike.models.confint import chosen_coefficients, percent_headers, tail_probabilities
from rlike.models.glm.profile import STEPS_TO_THE_EDGE, profile_limits
from rlike.models.likelihood import (
    log_likelihood_value,
    weighted_log_likelihood,
)
from rlike.models.nls.fitting import NonlinearModel
from rlike.models.nls.gauss_newton import Search
from rlike.models.passed_over import PassedOver
from rlike.runtime.registry import builtin
from rlike.values.make import doubles, integers, matrix, strings
from rlike.values.vector import NA, Floats, Value, Vector

# A profile ends where it has flattened, or has gone this many times its expected length.
_LEAST_RISE, _MOST_LENGTHS = 0.1, 10


def _by_row(fit: NonlinearModel, values: Floats, label: str | None) -> Value:
    padded = with_excluded_rows(doubles(values), fit.frame.omitted)
    return padded.with_attrs({"label": strings(label) if label else None})


@builtin("fitted.nls")
def fitted_nls(object: NonlinearModel) -> Value:
    return _by_row(object, object.search.means, "Fitted values")


@builtin("residuals.nls")
def residuals_nls(
    object: NonlinearModel, type: Literal["response", "pearson"] = "response"
) -> Value:
    if type == "response":
        return _by_row(object, object.y - object.search.means, "Residuals")
    scaled = object.weighted_residuals / np.sqrt(object.variance)
    return _by_row(object, scaled, "Standardized residuals")


@builtin("predict.nls")
def predict_nls(object: NonlinearModel, newdata: Value | None = None, *dots: PassedOver) -> Value:
    if newdata is None:
        return _by_row(object, object.search.means, None)
    return doubles(object.curve.at(object.search.parameters, newdata))


@builtin("weights.nls")
def weights_nls(object: NonlinearModel) -> Value:
    return object.get("weights")


@builtin("nobs.nls")
def nobs_nls(object: NonlinearModel) -> int:
    return object.count


@builtin("sigma.nls")
def sigma_nls(object: NonlinearModel) -> float:
    return float(np.sqrt(object.variance))


@builtin("vcov.nls")
def vcov_nls(object: NonlinearModel) -> Vector:
    return matrix(object.covariance, object.curve.names, object.curve.names)


@builtin("logLik.nls")
def log_lik_nls(object: NonlinearModel) -> Vector:
    value = weighted_log_likelihood(object.search.deviance, object.count, object.weights)
    return log_likelihood_value(value, len(object.search.parameters) + 1, object.count)


@builtin("anova.nls")
def anova_nls(object: NonlinearModel, *dots: NonlinearModel) -> Vector:
    """Each F test is scaled by the larger model of its own pair."""
    fits = [object, *dots]
    if not dots:
        raise RError('anova is only defined for sequences of "nls" objects')
    if not all(np.array_equal(fit.y, object.y) for fit in dots):
        raise RError("the fits must have the same response and rows")
    left, rss = np.array([[fit.df_residual, fit.search.deviance] for fit in fits]).T
    df, sums = decreases(left), decreases(rss)
    larger = np.arange(len(fits)) - (df < 0)
    f = np.where(abs(df) > 0, sums / df / (rss / left)[larger], NA)
    columns = {"Res.Df": integers(left), "Res.Sum Sq": rss, "Df": integers(df), "Sum Sq": sums}
    tests = {"F value": f, "Pr(>F)": f_tail(np.maximum(f, 0), abs(df), left[larger])}
    heading = ["Analysis of Variance Table\n", formula_list([m.curve.formula.node for m in fits])]
    return comparison_table(columns | tests, heading)


def _best_with(fit: NonlinearModel, held: int, guess: Floats) -> tuple[Floats, float]:
    """The parameters and the deviance, with one parameter kept as it is in `guess`."""
    problem = fit.search.problem
    if len(guess) == 1:
        return guess, problem.deviance(problem.checked_means(guess))
    others = problem._replace(means=lambda free: problem.means(np.insert(free, held, guess[held])))
    search = Search(others, np.delete(guess, held))
    return np.insert(search.parameters, held, guess[held]), search.deviance


def _profile(fit: NonlinearModel, at: int, edge: float) -> Iterator[tuple[float, float]]:
    """Values of a parameter with their t statistics, in about equal steps of t."""
    best, error = fit.search.parameters, np.sqrt(fit.covariance[at, at])
    stride = edge / STEPS_TO_THE_EDGE
    yield best[at], 0.0
    for sign in (-1, 1):
        guess, last, t = best + (np.arange(len(best)) == at) * sign * stride * error, best, 0.0
        while t <= edge and abs(guess[at] - best[at]) <= _MOST_LENGTHS * edge * error:
            found, deviance = _best_with(fit, at, guess)
            previous, t = t, np.sqrt((deviance - fit.search.deviance) / fit.variance)
            if not abs(t - previous) >= _LEAST_RISE:
                break
            yield found[at], sign * t
            guess, last = found + (found - last) * stride / abs(t - previous), found


@builtin("confint.nls")
def confint_nls(object: NonlinearModel, parm: Vector | None = None, level: float = 0.95) -> Vector:
    """From the profile of the sum of squares. `confint.default` gives Wald's intervals."""
    probabilities, df = tail_probabilities(level), object.df_residual
    chosen, rows = chosen_coefficients(strings(object.curve.names), parm)
    message("Waiting for profiling to be done...")
    edge, limits = -special.stdtrit(df, (1 - level) / 8), np.full((len(chosen), 2), NA)
    for row in np.flatnonzero(chosen >= 0):
        values, ts = np.array(list(_profile(object, chosen[row], edge))).T
        limits[row] = profile_limits(values, ts, special.stdtrit(df, probabilities))
    headers = [header.replace(" ", "") for header in percent_headers(probabilities)]
    return doubles(limits[0], headers) if len(limits) == 1 else matrix(limits, rows.bare(), headers)
