"""The maximum likelihood estimate of a Gamma model's shape, which is 1 over its dispersion."""

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError, warning
from rlike.models.glm.model import GeneralizedModel
from rlike.numerics.arrays import EPSILON


def gamma_shape(
    fit: GeneralizedModel, most_steps: int = 10, tolerance: float = EPSILON**0.25
) -> tuple[float, float]:
    """The shape and its standard error, by Newton's method from an approximation."""
    if fit.family.name != "Gamma":
        raise ArgumentError("a shape is estimated only for a fit with family = Gamma")
    weights, mean_deviance = fit.prior_weights, fit.deviance / fit.df_residual
    shape = (6 + 2 * mean_deviance) / (mean_deviance * (6 + mean_deviance))
    ratios = fit.y / fit.fitted
    fixed = 1 + np.log(ratios * weights) - ratios
    information = np.nan
    for _ in range(most_steps):
        score = weights @ (fixed + np.log(shape) - special.digamma(weights * shape))
        information = weights @ (weights * special.polygamma(1, weights * shape) - 1 / shape)
        shape += score / information
        if abs(score / information) <= tolerance:
            break
    else:
        warning("iteration limit reached")
    return shape, information**-0.5
