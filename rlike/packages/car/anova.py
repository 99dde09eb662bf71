"""`Anova`: tests of type II and III.

Type III tests a term after all the others. Type II first leaves out the terms that contain it.
"""

from typing import Annotated, Literal, NamedTuple

import numpy as np
from scipy.linalg import solve_triangular

from rlike.conditions import ArgumentError, RError, message, note, warning
from rlike.models.anova_table import anova_table, chisq_tail, f_tail
from rlike.models.glm.model import GeneralizedModel
from rlike.models.linear_model import LinearModel
from rlike.packages.car.covariance import WhiteAdjust, hccm
from rlike.packages.car.fits import (
    Estimates,
    LeastSquares,
    aliased_error,
    estimates_of,
    is_aliased,
    is_least_squares,
)
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.vector import NA, Floats, Mask, Value, Vector

_TYPES = {"II": "II", "III": "III", "2": "II", "3": "III"}
ErrorEstimate = Literal["pearson", "dispersion", "deviance"]


def _type(argument: Promise, name: str) -> str:
    return _TYPES[choose(as_strings(argument.force())[0], list(_TYPES), name)]


class _Term(NamedTuple):
    label: str
    columns: Mask
    left_out: Mask  # the columns that are in neither of the two models compared


class _Tests:
    """The terms of a fit, and their statistics by each method."""

    def __init__(self, fit: LinearModel, type: str, tests_intercept: bool) -> None:
        structure, assign = fit.structure, fit.design.assign
        self.fit, self.type, self.terms = fit, type, []
        if type == "III" and structure.has_intercept and (tests_intercept or not structure.terms):
            self.terms.append(_Term("(Intercept)", assign == 0, assign < 0))
        sets = structure.variable_sets
        for at, label in enumerate(structure.labels):
            higher = [k for k, other in enumerate(sets, 1) if type == "II" and sets[at] < other]
            self.terms.append(_Term(label, assign == at + 1, np.isin(assign, higher)))

    def wald(self, estimates: Floats, covariance: Floats) -> tuple[Floats, Floats]:
        """Chi-squares and df: what each term adds to the statistic of the terms left out."""

        def test(term: _Term) -> tuple[float, int]:
            own, higher = np.flatnonzero(term.columns), np.flatnonzero(term.left_out)
            if not len(own) or not np.isfinite(covariance).all():
                return NA, len(own)
            order = np.append(higher, own)
            root = np.linalg.cholesky(covariance[np.ix_(order, order)])
            scores = solve_triangular(root, estimates[order], lower=True)[len(higher) :]
            return scores @ scores, len(own)

        statistics, df = np.array([test(term) for term in self.terms], float).reshape(-1, 2).T
        return statistics, df

    def _deviance_and_rank(self, columns: Mask) -> tuple[float, int]:
        if columns.all():
            return self.fit.deviance, self.fit.rank
        if isinstance(self.fit, GeneralizedModel):
            scoring = self.fit.refitted(columns)
            return scoring.deviance, scoring.rank
        solution = self.fit.solution.restricted_to(np.flatnonzero(columns))
        return solution.rss, solution.rank

    def comparisons(self) -> tuple[Floats, Floats]:
        """The deviance that each term saves, and its df."""
        larger = [self._deviance_and_rank(~term.left_out) for term in self.terms]
        smaller = [self._deviance_and_rank(~(t.left_out | t.columns)) for t in self.terms]
        saved, lost = (np.array(smaller) - larger).T
        if self.type == "II":
            return np.where(lost == 0, NA, saved), abs(lost)
        return np.where(lost == 0, 0, np.maximum(saved, 0)), abs(lost)

    def table(self, title: str, columns: dict[str, Floats], *notes: str) -> Vector:
        rows = [term.label for term in self.terms]
        rows += ["Residuals"] * (len(columns["Df"]) - len(rows))
        response = f"Response: {self.fit.structure.variable_labels[0]}"
        return anova_table(
            columns, rows, [f"{title} Table (Type {self.type} tests)\n", response, *notes]
        )


def _f_columns(
    sums: Floats, df: Floats, error: float, error_df: int, header: str
) -> dict[str, Floats]:
    f = np.where(df > 0, sums / df / (error / error_df), NA)
    return {
        "Sum Sq": np.append(sums, error),
        "Df": np.append(df, error_df),
        header: np.append(f, NA),
        "Pr(>F)": np.append(f_tail(f, df, error_df), NA),
    }


def _compared_f_header(type: str) -> str:
    return "F value" if type == "II" else "F values"


def _linear_table(fit: LinearModel, type: str, error: LinearModel) -> Vector:
    if not fit.df_residual:
        raise RError("residual df = 0")
    if fit.deviance <= 1e-26 * (fit.y @ fit.y):
        raise RError("residual sum of squares is 0 (within rounding error)")
    tests, header = _Tests(fit, type, not is_aliased(fit)), "F value"
    if is_aliased(fit):
        message("Note: model has aliased coefficients")
        message("      sums of squares computed by model comparison")
        (sums, df), header = tests.comparisons(), _compared_f_header(type)
    else:
        sums, df = tests.wald(fit.solution.estimates, fit.solution.unscaled_covariance)
    return tests.table("Anova", _f_columns(sums, df, error.deviance, error.df_residual, header))


def _wald_table(fit: LinearModel, type: str, estimates: Estimates, statistic: str) -> Vector:
    if is_aliased(fit):
        raise aliased_error(fit)
    tests = _Tests(fit, type, tests_intercept=True)
    chisq, df = tests.wald(estimates.values, estimates.covariance)
    columns = {"Df": df, "Chisq": chisq, "Pr(>Chisq)": chisq_tail(chisq, df)}
    if statistic == "F":
        columns = _f_columns(chisq, df, fit.df_residual, fit.df_residual, "F")
        del columns["Sum Sq"]
    return tests.table("Analysis of Deviance", columns)


def _likelihood_table(fit: GeneralizedModel, type: str) -> Vector:
    tests = _Tests(fit, type, tests_intercept=False)
    saved, df = tests.comparisons()
    chisq = saved / fit.dispersion
    p = chisq_tail(np.where(df > 0, chisq, NA), df)
    return tests.table("Analysis of Deviance", {"LR Chisq": chisq, "Df": df, "Pr(>Chisq)": p})


def _deviance_f_table(
    fit: GeneralizedModel, type: str, error: LinearModel, estimate: ErrorEstimate
) -> Vector:
    if not isinstance(error, GeneralizedModel):
        raise ArgumentError("'error' must be a generalized linear model")
    if estimate == "dispersion" and not fit.family.has_dispersion:
        warning("dispersion parameter estimated from the Pearson residuals, not taken as 1")
        estimate = "pearson"
    source, total = {
        "pearson": ("Pearson residuals", float(np.sum(error.pearson_residuals**2))),
        "dispersion": ("estimated dispersion", error.dispersion * error.df_residual),
        "deviance": ("deviance", error.deviance),
    }[estimate]
    tests = _Tests(fit, type, tests_intercept=False)
    columns = _f_columns(*tests.comparisons(), total, error.df_residual, _compared_f_header(type))
    return tests.table("Analysis of Deviance", columns, f"Error estimate based on {source} \n")


def _checked_type(fit: LinearModel, type: str, singular_ok: bool | None) -> str:
    if not fit.structure.terms and type == "II":
        warning("the model contains only an intercept: Type III test substituted")
        type = "III"
    if is_aliased(fit) and not (type == "II" if singular_ok is None else singular_ok):
        raise aliased_error(fit)
    return type


Type = Annotated[str, _type]


@builtin("Anova", package="car", generic=True, export=True)
def anova(
    mod: LinearModel,
    error: LeastSquares | None = None,
    type: Type = "II",
    white_adjust: WhiteAdjust = None,
    vcov_: Value | None = None,
    singular_ok: bool | None = None,
    *,
    test_statistic: Literal["F", "Chisq"] = "F",
    context: Context,
) -> Vector:
    """Tests of `type` II or III for each term of a linear or generalized linear model.

    For a glm, `test_statistic` is "LR", "Wald" or "F".

    >>> from rlike.datasets import mtcars
    >>> Anova(lm("mpg ~ wt * hp", data=mtcars))["F value"].round(2).tolist()[:3]
    [54.51, 17.97, 14.09]
    """
    type = _checked_type(mod, type, singular_ok)
    if white_adjust:
        message("Coefficient covariances computed by hccm()")
        vcov_ = hccm(mod, white_adjust)
    elif vcov_ and (given := context.argument("vcov")):
        message(f"Coefficient covariances computed by {given.text}")
    if vcov_ is None and is_least_squares(mod):
        if test_statistic != "F":
            note(f'R passes over test.statistic = "{test_statistic}" for a linear model.')
        return _linear_table(mod, type, error or mod)
    return _wald_table(mod, type, estimates_of(mod, context, vcov_), test_statistic)


@builtin("Anova.glm")
def anova_glm(
    mod: GeneralizedModel,
    type: Type = "II",
    test_statistic: Literal["LR", "Wald", "F"] = "LR",
    error: LinearModel | None = None,
    error_estimate: ErrorEstimate = "pearson",
    vcov_: Value | None = None,
    singular_ok: bool | None = None,
    *,
    context: Context,
) -> Vector:
    type = _checked_type(mod, type, singular_ok)
    if vcov_ and test_statistic != "Wald":
        note('R passes over vcov. unless test.statistic = "Wald", and so does rlike.')
    if test_statistic == "Wald":
        return _wald_table(mod, type, estimates_of(mod, context, vcov_), "Chisq")
    if test_statistic == "LR":
        return _likelihood_table(mod, type)
    return _deviance_f_table(mod, type, error or mod, error_estimate)
