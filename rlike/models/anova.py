"""`anova`: the sequential table of one linear model, or the comparison of several."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError, RError, note, warning
from rlike.models.anova_table import (
    anova_table,
    chisq_tail,
    comparison_table,
    decreases,
    f_tail,
    where_tested,
)
from rlike.models.linear_model import LinearModel
from rlike.numerics.least_squares import Solution
from rlike.numerics.sums import total
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import deparse_lines
from rlike.syntax.nodes import Node
from rlike.values.make import integers
from rlike.values.vector import NA, Floats, Positions, Value, Vector

Test = Literal["F", "Chisq", "LRT", "Cp"]

# The rows on which one model's columns are checked to lie in another's span.
_ROWS_CHECKED = 2_000


@builtin("anova", generic=True, export=True)
def anova(object: Value, *dots: Value) -> Value:
    """The analysis of variance of one model, term by term, or the comparison of nested models.

    >>> from rlike.datasets import mtcars
    >>> table = anova(lm("mpg ~ wt", data=mtcars), lm("mpg ~ wt + hp", data=mtcars))
    >>> table["F"].iloc[1].round(3)
    np.float64(12.381)
    """
    raise ArgumentError("anova needs a fitted model", "Fit one first: anova(lm(y ~ x, data = d)).")


def sequential_sums(solution: Solution, assign: Positions) -> tuple[Positions, Floats, Floats]:
    """Each term that has a column left, the intercept apart, with its df and sum of squares."""
    term_of = assign[solution.kept]
    df = np.bincount(term_of, minlength=1).astype(np.float64)
    terms = np.flatnonzero(df[1:]) + 1
    squares = solution.effects**2
    return terms, df[terms], np.array([total(squares[term_of == term]) for term in terms])


def variance_columns(df: Floats, sums: Floats, df_residual: int, rss: float) -> dict[str, Floats]:
    """The columns of a table of terms, with a last row for the residuals."""
    df, sums = np.append(df, df_residual), np.append(sums, rss)
    means = sums / df
    f = np.append(means[:-1] / means[-1], NA)
    return {
        "Df": df,
        "Sum Sq": sums,
        "Mean Sq": means,
        "F value": f,
        "Pr(>F)": f_tail(f, df, df[-1]),
    }


def _sequential(fit: LinearModel) -> Vector:
    terms, df, sums = sequential_sums(fit.solution, fit.design.assign)
    if fit.deviance < 1e-10 * (fit.solution.effects**2).sum():
        warning("ANOVA F-tests on an essentially perfect fit are unreliable")
    columns = variance_columns(df, sums, fit.df_residual, fit.deviance)
    rows = [*(fit.structure.labels[term - 1] for term in terms), "Residuals"]
    heading = ["Analysis of Variance Table\n", f"Response: {fit.structure.column_names[0]}"]
    return anova_table({**columns, "Df": integers(columns["Df"])}, rows, heading)


def comparable(fits: Sequence[LinearModel]) -> list[LinearModel]:
    """The models that have the first one's response. They must have its rows too."""
    responses = [fit.structure.variable_labels[0] for fit in fits]
    if others := [response for response in responses if response != responses[0]]:
        shown = ", ".join(f'"{response}"' for response in others)
        warning(f"models with response {shown} removed because response differs from model 1")
    fits = [fit for fit, response in zip(fits, responses, strict=True) if response == responses[0]]
    sizes = [len(fit.y) for fit in fits]
    if len(set(sizes)) > 1:
        raise RError(
            "models were not all fitted to the same size of dataset",
            f"They use {', '.join(map(str, sizes))} rows. Drop the rows with NA before fitting.",
        )
    for number, (first, second) in enumerate(pairwise(fits), 1):
        if not np.array_equal(first.y, second.y):
            note(f"models {number} and {number + 1} use different rows, so the test is not valid")
        elif not _are_nested(*sorted((first, second), key=lambda fit: fit.rank)):
            note(f"models {number} and {number + 1} are not nested; compare them by AIC instead")
    return fits


def _are_nested(smaller: LinearModel, larger: LinearModel) -> bool:
    if set(smaller.design.names) <= set(larger.design.names):
        return True
    rows = np.unique(np.linspace(0, len(larger.y) - 1, _ROWS_CHECKED).astype(np.intp))
    inner, outer = (np.empty((len(rows), fit.rank)) for fit in (smaller, larger))
    smaller.design.fill(inner, rows, smaller.solution.kept.tolist())
    larger.design.fill(outer, rows, larger.solution.kept.tolist())
    basis = np.linalg.qr(outer).Q
    outside = inner - basis @ (basis.T @ inner)
    return bool((np.linalg.norm(outside, axis=0) <= 1e-6 * np.linalg.norm(inner, axis=0)).all())


def model_list(fits: Sequence[LinearModel]) -> str:
    """The heading that numbers the models of a comparison."""
    return formula_list([fit.terms.node for fit in fits])


def formula_list(nodes: Sequence[Node]) -> str:
    width = len(str(len(nodes)))
    formulas = ("\n".join(deparse_lines(node)) for node in nodes)
    return "\n".join(f"Model {n:{width}}: {formula}" for n, formula in enumerate(formulas, 1))


def _comparison(fits: list[LinearModel], scale: float, test: Test | None) -> Vector:
    df_residual = np.array([fit.df_residual for fit in fits], np.float64)
    rss = np.array([fit.deviance for fit in fits])
    df, sums = decreases(df_residual), decreases(rss)
    sums[abs(sums) < 1e-13 * rss] = 0.0
    columns = {"Res.Df": df_residual, "RSS": rss, "Df": df, "Sum of Sq": sums}
    largest = fits[int(df_residual.argmin())]
    scale = scale or largest.dispersion
    if test == "F":
        f = where_tested(sums / df / scale, df)
        columns |= {"F": f, "Pr(>F)": f_tail(f, abs(df), largest.df_residual)}
    elif test == "Cp":
        columns["Cp"] = rss + 2 * scale * (len(largest.y) - df_residual)
    elif test is not None:
        columns["Pr(>Chi)"] = chisq_tail(where_tested(sums / scale * np.sign(df), df), abs(df))
    return comparison_table(columns, ["Analysis of Variance Table\n", model_list(fits)])


@builtin("anova.lm")
def anova_lm(
    object: LinearModel, *dots: LinearModel, scale: float = 0, test: Test | None = "F"
) -> Vector:
    fits = comparable([object, *dots])
    if len(fits) > 1:
        return _comparison(fits, scale, test)
    if scale or test != "F":
        note("'scale' and 'test' apply only when models are compared; this is the usual F table")
    return _sequential(object)
