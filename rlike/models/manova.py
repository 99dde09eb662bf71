"""The multivariate analysis of variance: `manova`, and `anova` of several responses."""

import math
from itertools import pairwise
from typing import Literal

import numpy as np
from scipy.linalg import eigh

from rlike.conditions import RError
from rlike.models.anova import comparable, model_list
from rlike.models.anova_table import anova_table, comparison_table, f_tail, variance_table_lines
from rlike.models.coefficient_table import table_parts
from rlike.models.multi_response import MultiResponseModel
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.values.language import Language
from rlike.values.make import matrix, named_list, strings
from rlike.values.vector import NA, Floats, Value, Vector

Test = Literal["Pillai", "Wilks", "Hotelling-Lawley", "Roy"]

_TEST_HEADERS = ("approx F", "num Df", "den Df", "Pr(>F)")


def _approximate_f(test: Test, roots: Floats, q: float, df: int) -> tuple[float, ...]:
    """The statistic, its F and F's degrees of freedom, for a hypothesis on `q` degrees."""
    p = len(roots)
    s, m, n = min(p, q), (abs(p - q) - 1) / 2, (df - p - 1) / 2
    if test == "Pillai":
        value, df1, df2 = (roots / (1 + roots)).sum(), s * (2 * m + s + 1), s * (2 * n + s + 1)
        ratio = value / (s - value)
    elif test == "Wilks":  # Rao's approximation
        power = math.sqrt(((p * q) ** 2 - 4) / (p * p + q * q - 5)) if p * p + q * q > 5 else 1
        value, df1 = 1 / (1 + roots).prod(), p * q
        df2 = (df - (p - q + 1) / 2) * power - (p * q - 2) / 2
        ratio = value ** (-1 / power) - 1
    elif test == "Roy":
        value, df1, df2 = roots.max(), max(p, q), df - max(p, q) + q
        ratio = value
    else:
        value, df1, df2 = roots.sum(), s * (2 * m + s + 1), 2 * (s * n + 1)
        ratio = value / s
    return value, ratio * df2 / df1, df1, df2


def _error_products(model: MultiResponseModel) -> Floats:
    residuals = np.array([fit.weighted_residuals for fit in model.fits])
    return residuals @ residuals.T


def _roots(hypothesis: Floats, model: MultiResponseModel) -> Floats:
    try:
        return eigh(hypothesis, _error_products(model), eigvals_only=True)[::-1]
    except np.linalg.LinAlgError:
        raise RError("residuals are rank deficient", "Leave out a redundant response.") from None


def _test_columns(test: Test, rows: list[tuple[float, ...]]) -> dict[str, Floats]:
    value, f, df1, df2 = np.array(rows).T
    return dict(zip((test, *_TEST_HEADERS), (value, f, df1, df2, f_tail(f, df1, df2)), strict=True))


def _by_term(model: MultiResponseModel, intercept: bool) -> dict[str, tuple[int, Floats]]:
    """Each term's degrees of freedom, and its sums of squares and products."""
    first = model.fits[0]
    effects = np.array([fit.solution.effects for fit in model.fits])
    term_of, labels = first.design.assign[first.solution.kept], first.structure.labels
    parts = {term: effects[:, term_of == term] for term in np.unique(term_of) if term or intercept}
    return {["(Intercept)", *labels][term]: (e.shape[1], e @ e.T) for term, e in parts.items()}


def _sequential(model: MultiResponseModel, test: Test, intercept: bool) -> Vector:
    terms, df = _by_term(model, intercept), model.fits[0].df_residual
    rows = [_approximate_f(test, _roots(sums, model), q, df) for q, sums in terms.values()]
    columns = {"Df": np.array([*(q for q, _ in terms.values()), df], np.float64)}
    columns |= _test_columns(test, [*rows, (NA,) * 4])
    return anova_table(columns, [*terms, "Residuals"], ["Analysis of Variance Table\n"])


def _comparison(models: list[MultiResponseModel], test: Test) -> Vector:
    firsts = comparable([model.fits[0] for model in models])
    df = np.array([fit.df_residual for fit in firsts], np.float64)
    largest, products = models[df.argmin()], [*map(_error_products, models)]
    rows = [(NA,) * 4] + [
        _approximate_f(test, _roots((b - a) * np.sign(q), largest), abs(q), int(df.min()))
        if q
        else (NA,) * 4
        for (a, b), q in zip(pairwise(products), np.diff(df), strict=True)
    ]
    variances = np.linalg.det(products) ** (1 / len(largest.fits)) / df
    columns = {"Res.Df": df, "Df": np.append(NA, np.diff(df)), "Gen.var.": variances}
    heading = ["Analysis of Variance Table\n", model_list(firsts)]
    return comparison_table(columns | _test_columns(test, rows), heading)


@builtin("anova.mlm")
def anova_mlm(
    object: MultiResponseModel, *dots: MultiResponseModel, test: Test = "Pillai"
) -> Vector:
    return _comparison([object, *dots], test) if dots else _sequential(object, test, True)


@builtin("manova", export=True)
def manova(*dots: Promise, context: Context) -> Value:
    """Fit a multivariate analysis of variance. It takes the arguments of `aov`.

    >>> from rlike.datasets import mtcars
    >>> summary(manova("cbind(mpg, hp) ~ wt", data=mtcars))
              Df  Pillai approx F num Df den Df    Pr(>F)
    wt         1 0.75338   44.294      2     29 1.529e-09 ***
    Residuals 30
    ---
    Signif. codes:  0 '***' 0.001 '**' 0.01 '*' 0.05 '.' 0.1 ' ' 1
    """
    model = context.call_function("aov", *dots)
    if not isinstance(model, MultiResponseModel):
        raise RError("need multiple responses", "Write them as cbind(y, z) ~ x.")
    model.r_class = ("manova", *model.r_class)
    return model.with_component("call", Language(context.matched_call()))


@builtin("summary.manova")
def summary_manova(
    object: MultiResponseModel, test: Test = "Pillai", intercept: bool = False
) -> Vector:
    values, rows, headers = table_parts(_sequential(object, test, intercept))
    sums = {name: products for name, (_, products) in _by_term(object, intercept).items()}
    roots = np.array([_roots(products, object) for products in sums.values()])
    sums["Residuals"], names = _error_products(object), object.response_names
    parts = {
        "row.names": strings(rows),
        "SS": named_list({term: matrix(s, names, names) for term, s in sums.items()}),
        "Eigenvalues": matrix(roots, rows[:-1], None),
        "stats": matrix(values, rows, headers),
    }
    return named_list(parts, "summary.manova")


@builtin("print.summary.manova", visible=False)
def print_summary_manova(x: Vector, digits: int | None = None) -> Value:
    shown = max(3, (digits or settings.digits) - 2)
    write_lines(variance_table_lines(*table_parts(x.get("stats")), shown))
    return x
