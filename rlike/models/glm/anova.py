"""The analysis of deviance: of one model's terms in turn, or of several models."""

import math
from itertools import pairwise
from typing import Annotated, cast

import numpy as np

from rlike.conditions import ArgumentError, note, warning
from rlike.models.anova import comparable, model_list
from rlike.models.anova_table import (
    anova_table,
    chisq_tail,
    comparison_table,
    decreases,
    f_tail,
    where_tested,
)
from rlike.models.glm.columns import SomeColumns
from rlike.models.glm.model import GeneralizedModel
from rlike.models.linear_model import LinearModel
from rlike.runtime.functions import Promise
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.make import integers
from rlike.values.vector import NA, Floats, Vector

Columns = dict[str, Floats]


def _test_argument(argument: Promise, name: str) -> str:
    given = as_strings(argument.force()).tolist()
    if len(given) != 1:
        raise ArgumentError(f"invalid '{name}' argument")
    tests = ["Rao", "LRT", "Chisq", "F", "Cp"]
    return "none" if given == ["FALSE"] else choose(given[0], tests, name)


TestArgument = Annotated[str, _test_argument]


def _changes(df_residual: Floats, deviances: Floats) -> Columns:
    df, drops = decreases(df_residual), decreases(deviances)
    return {"Df": df, "Deviance": drops}


def _tests(
    table: Columns, largest: GeneralizedModel, dispersion: float | None, test: str | None
) -> Columns:
    is_estimated = dispersion is None and largest.family.has_dispersion
    scale = largest.dispersion if dispersion is None else dispersion
    test, df = test or (largest.family.usual_test if dispersion is None else "Chisq"), table["Df"]
    if test == "none":
        return {}
    if test == "Cp":
        return {"Cp": table["Resid. Dev"] + 2 * scale * (len(largest.y) - table["Resid. Df"])}
    scaled = table["Rao" if test == "Rao" else "Deviance"] / scale
    if test != "F":
        return {"Pr(>Chi)": chisq_tail(where_tested(scaled * np.sign(df), df), abs(df))}
    f = where_tested(scaled / df, df)
    if is_estimated:
        return {"F": f, "Pr(>F)": f_tail(f, abs(df), largest.df_residual)}
    if largest.family.has_dispersion:
        warning("using F test with a fixed dispersion is inappropriate")
    else:
        warning(f"using F test with a '{largest.family.name}' family is inappropriate")
    return {"F": f, "Pr(>F)": chisq_tail(f * abs(df), abs(df))}


def _sequential(fit: GeneralizedModel, dispersion: float | None, test: str | None) -> Vector:
    labels, assign = fit.structure.labels, fit.design.assign
    deviances, df_residual, scores = [fit.null_deviance], [fit.df_null], [NA]
    smaller = fit.refitted(assign == 0) if test == "Rao" else None
    for term in range(1, len(labels) + 1):
        larger = fit.refitted(assign <= term) if term < len(labels) else fit.scoring
        deviances.append(larger.deviance)
        df_residual.append(fit.observation_count - larger.rank)
        if smaller is not None:
            scores.append(smaller.score_statistic(SomeColumns(fit.design, assign <= term)))
            smaller = larger
    left = {"Resid. Df": np.array(df_residual, np.float64), "Resid. Dev": np.array(deviances)}
    table = _changes(*left.values()) | left
    table["Deviance"] = np.maximum(table["Deviance"], 0)
    if test == "Rao":
        table["Rao"] = np.array(scores)
    table |= _tests(table, fit, dispersion, test)
    heading = (
        f"Analysis of Deviance Table\n\nModel: {fit.family.name}, link: {fit.family.link.name}\n\n"
        f"Response: {fit.structure.column_names[0]}\n\n"
        "Terms added sequentially (first to last)\n\n"
    )
    counts = {name: integers(table[name]) for name in ("Df", "Resid. Df")}
    return anova_table({**table, **counts}, ["NULL", *labels], [heading])


def _score_between(first: GeneralizedModel, second: GeneralizedModel) -> float:
    smaller, larger = sorted((first, second), key=lambda fit: fit.rank)
    return math.copysign(smaller.scoring.score_statistic(larger.design), second.rank - first.rank)


def _comparison(fits: list[GeneralizedModel], dispersion: float | None, test: str | None) -> Vector:
    table = {
        "Resid. Df": np.array([fit.df_residual for fit in fits], np.float64),
        "Resid. Dev": np.array([fit.deviance for fit in fits]),
    }
    table |= _changes(*table.values())
    if test == "Rao":
        table["Rao"] = np.array([NA, *(_score_between(*pair) for pair in pairwise(fits))])
    table |= _tests(table, min(fits, key=lambda fit: fit.df_residual), dispersion, test)
    return comparison_table(table, ["Analysis of Deviance Table\n", model_list(fits)])


@builtin("anova.glm")
def anova_glm(
    object: GeneralizedModel,
    *dots: LinearModel,
    dispersion: float | None = None,
    test: TestArgument | None = None,
) -> Vector:
    """The test is "F" where the dispersion is estimated and "Chisq" elsewhere; False omits it."""
    others = [fit for fit in dots if isinstance(fit, GeneralizedModel)]
    if len(others) < len(dots):
        note("fits from lm are left out of a glm's anova, as in R; fit them with glm")
    fits = cast(list[GeneralizedModel], comparable([object, *others]))
    if len(fits) > 1:
        return _comparison(fits, dispersion, test)
    return _sequential(object, dispersion, test)
