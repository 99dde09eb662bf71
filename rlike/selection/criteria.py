"""`criteria`: the usual measures of fit, side by side for several models."""

import math

import numpy as np

from rlike.models.likelihood import log_lik
from rlike.models.linear_model import LinearModel
from rlike.models.summary import LinearSummary
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.selection.candidates import read_candidates
from rlike.values.frame import make_frame
from rlike.values.make import classed
from rlike.values.vector import Vector


def _measures(fit: LinearModel, variance: float) -> dict[str, float]:
    summary, count, rss, k = LinearSummary(fit), fit.observation_count, fit.deviance, fit.rank
    left_out = np.where(fit.leverages < 1, fit.weighted_residuals / (1 - fit.leverages), np.nan)
    misfit = -2 * log_lik(fit).data[0]
    return {
        "R2": summary.r_squared,
        "R2adj": summary.adj_r_squared,
        "RSS/n": rss / count,
        "LOOCV": left_out @ left_out / count,
        "Cp": (rss + 2 * k * variance) / count,
        "CpAlt": np.divide(rss, variance) - count + 2 * k,
        "AIC": misfit + 2 * (k + 1),
        "BIC": misfit + math.log(count) * (k + 1),
    }


@builtin("criteria", export=True)
def criteria(*dots: Promise, full: LinearModel | None = None) -> Vector:
    """R², adjusted R², RSS/n, the leave-one-out error, two forms of Cp, AIC and BIC.

    Give fits, or a result of `regsubsets`. With k coefficients, and s² the residual variance of
    `full` (by default the largest model), Cp is (RSS + 2ks²)/n and CpAlt is RSS/s² - n + 2k.

    >>> from rlike.datasets import mtcars
    >>> small, large = lm("mpg ~ wt", data=mtcars), lm("mpg ~ wt + hp", data=mtcars)
    >>> criteria(small, large)["LOOCV"].idxmin()
    'large'
    """
    candidates = read_candidates(dots, "criteria")
    rows = [_measures(fit, (full or candidates.largest).dispersion) for fit in candidates.fits]
    table = make_frame(
        {name: np.array([row[name] for row in rows]) for name in rows[0]}, candidates.labels
    )
    return classed(table.with_attrs({"size": candidates.sizes}), "criteria", "data.frame")
