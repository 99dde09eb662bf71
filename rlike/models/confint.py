"""Confidence intervals for coefficients."""

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError
from rlike.models.linear_model import LinearModel
from rlike.models.passed_over import PassedOver
from rlike.printing.numbers import number_cells
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.values.make import matrix, strings
from rlike.values.subscripts import resolve_reading
from rlike.values.vector import NA, Floats, Positions, Value, Vector


def tail_probabilities(level: float) -> Floats:
    """The probabilities at the two ends of a central interval."""
    if not 0 <= level <= 1:
        raise ArgumentError("'level' must be between 0 and 1", "For 95%, write level = 0.95.")
    return np.array([(1 - level) / 2, 1 - (1 - level) / 2])


def percent_headers(probabilities: Floats) -> list[str]:
    with settings.changed(scipen=100):
        return [f"{text} %" for text in number_cells(100 * probabilities, 3)]


def chosen_coefficients(names: Vector, parm: Vector | None) -> tuple[Positions, Vector]:
    """The positions that `parm` selects (-1 for an unknown one), and their row names."""
    positions = resolve_reading(parm, len(names), names)
    return positions, parm if parm and parm.type == "character" else names.take(positions)


def known_coefficients(names: list[str], parm: Vector | None) -> tuple[Positions, Vector]:
    """As `chosen_coefficients`, for a model that has no row of NA to give for an unknown one."""
    positions, rows = chosen_coefficients(strings(names), parm)
    if (positions < 0).any():
        raise ArgumentError("'parm' must name coefficients of the model")
    return positions, rows


def coefficient_intervals(
    estimates: Value, errors: Floats, parm: Vector | None, level: float, df: float
) -> Vector:
    assert isinstance(estimates, Vector)
    probabilities = tail_probabilities(level)
    positions, rows = chosen_coefficients(estimates.names_vector, parm)
    limits = estimates.data[:, None] + errors[:, None] * special.stdtrit(df, probabilities)
    return matrix(
        np.vstack([limits, [NA, NA]])[positions], rows.bare(), percent_headers(probabilities)
    )


@builtin("confint", generic=True, export=True)
def confint(
    object: Value, parm: Vector | None = None, level: float = 0.95, *, context: Context
) -> Vector:
    """Confidence intervals for a model's coefficients, or for those that `parm` names.

    >>> from rlike.datasets import cars
    >>> confint(lm("dist ~ speed", data=cars), level=0.9)
                       5 %      95 %
    (Intercept) -28.914514 -6.243676
    speed         3.235501  4.629317
    """
    covariance = context.call_for_vector("vcov", object)
    errors = np.sqrt(covariance.array.diagonal())
    return coefficient_intervals(context.call_function("coef", object), errors, parm, level, np.inf)


@builtin("confint.lm")
def confint_lm(
    object: LinearModel, parm: Vector | None = None, level: float = 0.95, *dots: PassedOver
) -> Vector:
    estimates = object.get("coefficients")
    errors = object.solution.spread(object.standard_errors, NA)
    if object.inherits("aov"):
        estimates = Vector(
            "double", object.solution.estimates, {"names": strings(object.kept_names)}
        )
        errors = object.standard_errors
    return coefficient_intervals(estimates, errors, parm, level, object.df_residual)
