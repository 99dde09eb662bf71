"""`stdres` and `studres`: residuals scaled to have variance 1."""

import numpy as np

from rlike.models.influence import Influence
from rlike.models.linear_model import LinearModel
from rlike.packages.mass.robust import RobustModel
from rlike.runtime.registry import builtin
from rlike.values.vector import Floats, Value


def _standardized(fit: LinearModel) -> Floats:
    """For a glm, these are the working residuals, scaled by their own mean square."""
    residuals = fit.residuals if fit.weights is None else fit.residuals * np.sqrt(fit.weights)
    variance = (
        fit.scale**2 if isinstance(fit, RobustModel) else residuals @ residuals / fit.df_residual
    )
    values = np.where(
        fit.leverages < 1, residuals / np.sqrt(variance * (1 - fit.leverages)), np.nan
    )
    return values if fit.has_weight is None else values[fit.has_weight]


@builtin("stdres", package="MASS", export=True)
def stdres(object: LinearModel) -> Value:
    """Standardized residuals, as `rstandard` gives them for a linear model.

    >>> from rlike.datasets import cars
    >>> stdres(lm("dist ~ speed", data=cars)).max().round(3)
    np.float64(2.919)
    """
    return Influence(object).by_row(_standardized(object))


@builtin("studres", package="MASS", export=True)
def studres(object: LinearModel) -> Value:
    """Studentized residuals, as `rstudent` gives them for a linear model.

    >>> from rlike.datasets import cars
    >>> studres(lm("dist ~ speed", data=cars)).max().round(3)
    np.float64(3.185)
    """
    values, df = _standardized(object), object.df_residual
    studentized = values / np.sqrt((df - values**2) / (df - 1))
    return Influence(object).by_row(studentized)
