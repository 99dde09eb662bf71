"""Variance inflation factors, generalized as by Fox and Monette (JASA 87, 1992)."""

from typing import Literal

import numpy as np

from rlike.conditions import RError, message, warning
from rlike.models.linear_model import LinearModel
from rlike.packages.car.fits import aliased_error, estimates_of, is_aliased, is_least_squares
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import variable_names
from rlike.values.frame import make_frame
from rlike.values.make import doubles, matrix
from rlike.values.vector import Floats, Mask, Positions, Vector

_HEADERS = ["GVIF", "Df", "GVIF^(1/(2*Df))"]


def _table(covariance: Floats, groups: list[Mask]) -> Floats:
    """det(R11) det(R22) / det(R) is det(R11) times that of the same block of R's inverse."""
    scales = np.sqrt(covariance.diagonal())
    correlation = covariance / np.outer(scales, scales)
    if not np.isfinite(correlation).all():
        return np.array([[np.nan, group.sum(), np.nan] for group in groups])
    both = np.array([correlation, np.linalg.inv(correlation)])
    logs = [0 if g.all() else np.linalg.slogdet(both[:, g][:, :, g])[1].sum() for g in groups]
    df = np.sum(groups, axis=1)
    return np.column_stack([np.exp(logs), df, np.exp(np.divide(logs, 2 * df))])


def _by_predictor(fit: LinearModel, covariance: Floats, assign: Positions) -> Vector:
    """Each predictor is taken with those that it interacts with, and all their joint terms."""
    variables = [list(variable_names(node)) for node in fit.structure.variables]
    terms = [{name for at in term for name in variables[at]} for term in fit.structure.terms]
    names = list(dict.fromkeys(n for at in fit.structure.predictors for n in variables[at]))
    circles = [set().union(*(term for term in terms if name in term)) for name in names]
    within = [[at for at, term in enumerate(terms, 1) if term <= circle] for circle in circles]
    table = _table(covariance, [np.isin(assign, each) for each in within])
    if (table[:, 1] == 1).all():
        message("VIFs computed for predictors")
        return doubles(table[:, 0])
    message("GVIFs computed for predictors")

    def listed(chosen: set[str]) -> str:
        return ", ".join(name for name in names if name in chosen) or "--  "

    partners = [listed(circle - {name}) for name, circle in zip(names, circles, strict=True)]
    others = [listed(set(names) - circle) for circle in circles]
    columns = [("Interacts With", partners), ("Other Predictors", others)]
    return make_frame([*zip(_HEADERS, table.T, strict=True), *columns], names)


@builtin("vif", package="car", export=True)
def vif(
    mod: LinearModel, type: Literal["terms", "predictor"] = "terms", *, context: Context
) -> Vector:
    """Variance inflation factors; generalized ones if a term has several columns.

    >>> from rlike.datasets import mtcars
    >>> vif(lm("mpg ~ wt + disp + hp", data=mtcars))
          wt     disp       hp
    4.844618 7.324517 2.736633
    """
    structure, assign = mod.structure, mod.design.assign
    if is_aliased(mod):
        raise aliased_error(mod)
    is_plain = is_least_squares(mod) and mod.weights is None
    if type == "predictor" and not is_plain:
        warning("type = 'predictor' is available only for unweighted linear models")
    if not structure.has_intercept:
        warning("No intercept: vifs may not be sensible.")
    slopes = np.flatnonzero(assign)
    covariance = estimates_of(mod, context).covariance[np.ix_(slopes, slopes)]
    if type == "predictor" and is_plain and structure.has_intercept:
        return _by_predictor(mod, covariance, assign[slopes])
    if len(structure.terms) < 2:
        raise RError("model contains fewer than 2 terms")
    if any(len(term) > 1 for term in structure.terms):
        message("there are higher-order terms (interactions) in this model")
        message("consider setting type = 'predictor'; see ?vif")
    table = _table(covariance, [assign[slopes] == at + 1 for at in range(len(structure.terms))])
    if (table[:, 1] == 1).all():
        return doubles(table[:, 0], structure.labels)
    return matrix(table, structure.labels, _HEADERS)
