"""Levene's test that groups have equal variances."""

import numpy as np

from rlike.base.tables.groups import cell_codes, members
from rlike.conditions import ArgumentError, RError, warning
from rlike.design.formula import as_formula, is_formula_like
from rlike.design.frame import ModelFrame, model_frame
from rlike.models.anova_table import anova_table, f_tail
from rlike.models.linear_model import LinearModel
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Function, Promise
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.factor import as_factor, codes_of, is_factor
from rlike.values.make import doubles
from rlike.values.vector import NA, Positions, Value, Vector


def _crossed(frame: ModelFrame) -> Positions:
    factors, terms = list(frame.predictors.values()), frame.terms.structure.terms
    if any(factor.is_numeric for factor in factors):
        raise RError(
            "Levene's test is not appropriate with quantitative explanatory variables.",
            "If the numbers stand for groups, put factor() around the variable.",
        )
    if not factors or (len(terms) > 1 and len(terms[-1]) < len(factors)):
        raise RError("Model must be completely crossed formula only.", "Write y ~ a * b.")
    return cell_codes([as_factor(factor) for factor in factors])


def _response_and_groups(y: Promise, other: Promise | None) -> tuple[Vector, Positions]:
    value = y.force()
    if isinstance(value, LinearModel):
        return value.frame.response, _crossed(value.frame)
    if is_formula_like(value):
        frame = model_frame(as_formula(value, y.env), other.force() if other else None)
        return frame.response, _crossed(frame)
    group = other.force() if other else None
    if not (isinstance(value, Vector) and other and isinstance(group, Vector)):
        raise ArgumentError('argument "group" is missing, with no default')
    if len(group) != len(value):
        raise ArgumentError("arguments must have same length")
    if not is_factor(group):
        warning(f"{other.text} coerced to factor.")
    return value, codes_of(as_factor(group))


@builtin("leveneTest", package="car", export=True)
def levene_test(
    y: Promise,
    group: Promise | None = None,
    center: Function | None = None,
    *dots: Promise,
    data: Promise | None = None,
    context: Context,
) -> Value:
    """Test for equal variances: of `y` in each `group`, or in the cells of a formula or fit.

    `center` is the median unless it is given; further arguments go to it.

    >>> from rlike.datasets import PlantGrowth
    >>> leveneTest("weight ~ group", data=PlantGrowth)["F value"].round(4).tolist()
    [1.1192, nan]
    """
    response, codes = _response_and_groups(y, data or group)
    if not response.is_numeric:
        raise ArgumentError(f"{y.text} is not a numeric variable")
    is_known = (codes >= 0) & ~response.is_na()
    _, codes, sizes = np.unique(codes[is_known], return_inverse=True, return_counts=True)
    if len(sizes) < 2:
        raise RError("contrasts can be applied only to factors with 2 or more levels")
    values, center = response.data[is_known], center or find_function("median", context.env)
    groups = (doubles(values[rows]) for rows in members(codes, len(sizes)))
    centers = np.array([as_floats(center(each, *dots)).item() for each in groups])
    spreads = abs(values - centers[codes])
    means = np.bincount(codes, spreads) / sizes
    df = np.array([len(sizes) - 1, len(values) - len(sizes)])
    between, within = sizes @ (means - spreads.mean()) ** 2, ((spreads - means[codes]) ** 2).sum()
    f = np.array([between / df[0] / (within / df[1]), NA])
    name = given.text if (given := context.argument("center")) else "median"
    details = ": " + ", ".join(dot.text for dot in dots) if dots else ""
    title = f"Levene's Test for Homogeneity of Variance (center = {name}{details})"
    columns = {"Df": df, "F value": f, "Pr(>F)": f_tail(f, df[0], df[1])}
    return anova_table(columns, ["group", " "], [title])
