"""`drop1` and `add1` for a generalized linear model. Each candidate is fitted in full."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

import numpy as np

from rlike.conditions import warning
from rlike.models.anova_table import anova_table, chisq_tail, f_tail, where_tested
from rlike.models.glm.model import GeneralizedModel, problem_of
from rlike.models.likelihood import selection_criterion
from rlike.models.single_terms import additions, single_term_heading, terms_to_drop
from rlike.runtime.functions import Promise
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.vector import NA, Floats, Vector

Test = Literal["none", "Rao", "LRT", "Chisq", "F"]


class _Candidate(NamedTuple):
    deviance: float
    rank: int
    score: float = NA  # Rao's statistic, between this model and the current one


def _columns(
    fit: GeneralizedModel, candidates: Iterable[_Candidate], scale: float, test: Test, k: float
) -> dict[str, Floats]:
    """The first candidate is the current model."""
    deviances, ranks, scores = np.array(list(candidates)).T
    df, dispersion = np.append(NA, abs(ranks[1:] - ranks[0])), scale or fit.dispersion
    misfits = deviances / dispersion
    if fit.family.name == "gaussian":
        misfits = np.asarray(selection_criterion(deviances, 0, len(fit.y), scale))
    columns = {"Df": df, "Deviance": deviances}
    if not fit.family.is_quasi:
        changes = misfits - misfits[0] + k * (ranks - ranks[0])
        columns["AIC"] = (
            as_floats(find_function("extractAIC", fit.terms.env)(fit, k=k))[1] + changes
        )
    direction = np.where(ranks > ranks[0], -1, 1)
    if test == "F":
        if not fit.family.has_dispersion:
            warning(f"F test assumes 'quasi{fit.family.name}' family")
        larger_df = fit.df_residual - np.maximum(ranks - ranks[0], 0)
        gains = np.maximum(direction * (deviances - deviances[0]), 0)
        f = where_tested(gains / df / (np.minimum(deviances, deviances[0]) / larger_df), df)
        return columns | {"F value": f, "Pr(>F)": f_tail(f, df, larger_df)}
    if test == "none":
        return columns
    if test == "Rao":
        name, statistic = "Rao score" if dispersion == 1 else "scaled Rao sc.", scores / dispersion
    else:
        name = "LRT" if dispersion == 1 else "scaled dev."
        statistic = np.append(NA, np.maximum(direction * (misfits - misfits[0]), 0)[1:])
    return columns | {name: statistic, "Pr(>Chi)": chisq_tail(where_tested(statistic, df), df)}


@builtin("drop1.glm")
def drop1_glm(
    object: GeneralizedModel,
    scope: Promise | None = None,
    scale: float = 0,
    test: Test = "none",
    k: float = 2,
) -> Vector:
    def without(term: int) -> _Candidate:
        smaller = object.refitted(object.design.assign != term + 1)
        score = smaller.score_statistic(object.design) if test == "Rao" else NA
        return _Candidate(smaller.deviance, smaller.rank, score)

    terms = terms_to_drop(object, scope)
    candidates = [_Candidate(object.deviance, object.rank), *map(without, terms)]
    rows = ["<none>", *(object.structure.labels[term] for term in terms)]
    heading = single_term_heading("deletions", object, scale)
    return anova_table(_columns(object, candidates, scale, test, k), rows, heading)


@builtin("add1.glm")
def add1_glm(
    object: GeneralizedModel, scope: Promise, scale: float = 0, test: Test = "none", k: float = 2
) -> Vector:
    tried = additions(object, scope)
    problem = problem_of(tried.frame, object.family, object.problem.control)
    has_same_rows = tried.frame.row_count == len(object.y)
    current = object.scoring if has_same_rows else problem.fit(tried.design([]))

    def adding(label: str) -> _Candidate:
        design = tried.design([label])
        larger = problem.fit(design)
        score = current.score_statistic(design) if test == "Rao" else NA
        return _Candidate(larger.deviance, larger.rank, score)

    candidates = [_Candidate(current.deviance, current.rank), *map(adding, tried.labels)]
    heading = single_term_heading("additions", object, scale)
    columns = _columns(object, candidates, scale, test, k)
    return anova_table(columns, ["<none>", *tried.labels], heading)
