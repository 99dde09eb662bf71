"""`aov`: a linear model that prints as an analysis of variance, with error strata if asked for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from rlike.conditions import RError, warning
from rlike.design.formula import Formula, FormulaLike
from rlike.design.frame import ModelFrame, NaActionArgument, model_frame
from rlike.design.matrix import Design, read_contrasts
from rlike.design.terms import terms_of
from rlike.models.anova import sequential_sums, variance_columns
from rlike.models.anova_table import anova_table
from rlike.models.coefficient_table import table_parts
from rlike.models.linear_model import LinearModel, data_in, numeric_response
from rlike.models.report import missingness_text, model_digits
from rlike.numerics.least_squares import Solution
from rlike.numerics.triangle import triangle_of
from rlike.numerics.zapping import zap_small
from rlike.printing.coefficients import TableLayout, table_lines
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import format_number, format_numbers
from rlike.printing.text import aligned
from rlike.runtime.builtin import Context
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.deparser import deparse_lines
from rlike.syntax.nodes import Call, call, is_call
from rlike.values.language import Language, spell
from rlike.values.make import classed, doubles, r_list, strings
from rlike.values.record import Record
from rlike.values.vector import NA, NULL, Positions, Value, Vector

# A column with a smaller sum of squares in a stratum does not vary there.
_NEGLIGIBLE = 1e-5


class Stratum(Record):
    """The fit within one level of the error model. A model with no `Error` term has just one."""

    r_class = ("aov",)
    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "coefficients": lambda s: doubles(s.solution.spread(s.solution.estimates, NA), s.columns),
        "rank": lambda s: s.solution.rank,
        "df.residual": lambda s: s.df_residual,
    }

    def __init__(
        self, solution: Solution, design: Design, used: Positions, df_residual: int
    ) -> None:
        self.solution = solution
        self.columns = [design.names[column] for column in used]
        self.assign = design.assign[used]
        self.df_residual = df_residual
        self.rss = solution.rss if df_residual else 0.0
        terms, self.df, self.sums = sequential_sums(solution, self.assign)
        self.labels = [design.structure.labels[term - 1] for term in terms]
        self.omitted = design.frame.omitted


def _stratum_of(model: Value) -> Stratum:
    if isinstance(model, Stratum):
        return model
    if not isinstance(model, LinearModel):
        raise RError("'object' must be a fitted model")
    every = np.arange(model.design.shape[1])
    return Stratum(model.solution, model.design, every, model.df_residual)


def _strata(fixed: Design, error: Design) -> dict[str, Stratum]:
    """Rotate the rows so that each error term has its own, and fit within each set."""
    y = numeric_response(fixed.frame)
    blocks = Solution(triangle_of(np.column_stack([error.whole(), y]))).kept
    rotated = triangle_of(np.column_stack([error.whole()[:, blocks], fixed.whole(), y]))
    names = ["(Intercept)", *error.structure.labels, "Within"]
    stratum_of = np.full(len(rotated), len(names) - 1)
    stratum_of[: len(blocks)] = error.assign[blocks]
    strata = {}
    for number in np.unique(stratum_of):
        rows = rotated[stratum_of == number, len(blocks) :]
        count = len(y) - len(blocks) if names[number] == "Within" else len(rows)
        used = np.flatnonzero((rows[:, :-1] ** 2).sum(axis=0) > _NEGLIGIBLE)
        solution = Solution(triangle_of(rows[:, [*used, -1]]))
        if count:
            strata[names[number]] = Stratum(solution, fixed, used, count - solution.rank)
    if len(blocks) < error.shape[1]:
        warning("Error() model is singular")
    return strata


@dataclass
class _ErrorSplit:
    fixed: Formula
    error: Formula
    combined: Formula


def _split_error_term(formula: Formula, data: Value | None) -> _ErrorSplit | None:
    structure = terms_of(formula, data).structure
    marked = [at for at, node in enumerate(structure.variables) if is_call(node, "Error")]
    if not marked:
        return None
    if len(marked) > 1:
        raise RError(f"there are {len(marked)} Error terms: only 1 is allowed")
    fixed = structure.right_side([term for term in structure.terms if marked[0] not in term])
    error = structure.variables[marked[0]]
    assert isinstance(error, Call)
    sides = (fixed, error.operands[0], call("+", fixed, call("(", error.operands[0])))
    return _ErrorSplit(*(Formula.of(formula.left, side, formula.env) for side in sides))


def _design(frame: ModelFrame, formula: Formula, contrasts: Value | None) -> Design:
    return Design(frame.with_terms(terms_of(formula)), read_contrasts(contrasts, frame))


@builtin("aov", export=True)
def aov(
    formula: FormulaLike,
    data: Value | None = None,
    *,
    contrasts: Value | None = None,
    subset: Quoted | None = None,
    weights: Quoted | None = None,
    na_action: NaActionArgument = None,
    context: Context,
) -> Value:
    """Fit an analysis of variance. A term such as `Error(block)` sets strata.

    >>> from rlike.datasets import PlantGrowth
    >>> summary(aov("weight ~ group", data=PlantGrowth))
                Df Sum Sq Mean Sq F value Pr(>F)
    group        2  3.766  1.8832   4.846 0.0159 *
    Residuals   27 10.492  0.3886
    ---
    Signif. codes:  0 '***' 0.001 '**' 0.01 '*' 0.05 '.' 0.1 ' ' 1
    """
    data = data or data_in(context.argument("formula"))
    split = _split_error_term(formula, data)
    frame = model_frame(
        formula if split is None else split.combined,
        data,
        subset=subset,
        extras={"weights": weights},
        na_action=na_action,
        drop_unused_levels=True,
    )
    if split is None:
        design = Design(frame, read_contrasts(contrasts, frame))
        fit = LinearModel(context.matched_call(), design, numeric_response(frame))
        fit.r_class = ("aov", "lm")
        return fit
    if weights is not None:
        raise RError("weights are not supported in a multistratum aov() fit")
    strata = _strata(_design(frame, split.fixed, contrasts), _design(frame, split.error, None))
    result = r_list(strata.values(), list(strata))
    return classed(
        result.with_attrs({"call": Language(context.matched_call())}), "aovlist", "listof"
    )


def _estimability_lines(stratum: Stratum) -> list[str]:
    solution = stratum.solution
    lost = solution.width - solution.rank
    diagonal = abs(solution.r.diagonal()).sum()
    is_balanced = abs(np.triu(solution.r, 1)).sum() <= 1.5e-8 * diagonal
    return [
        *([f"{lost} out of {solution.width} effects not estimable"] if lost else []),
        f"Estimated effects {'are balanced' if is_balanced else 'may be unbalanced'}",
    ]


def _terms_lines(stratum: Stratum, digits: int) -> list[str]:
    labels, df, sums = stratum.labels, stratum.df, stratum.sums
    if stratum.df_residual:
        labels = [*labels, "Residuals"]
        df, sums = np.append(df, stratum.df_residual), np.append(sums, stratum.rss)
    texts = format_numbers(zap_small(sums, settings.digits), digits), format_numbers(df)
    columns = list(zip(*texts, strict=True))
    lines = ["", "Terms:", *grid_lines(["Sum of Squares", "Deg. of Freedom"], labels, columns), ""]
    if stratum.df_residual:
        sigma = format_number(np.sqrt(stratum.rss / stratum.df_residual), digits)
        lines.append(f"Residual standard error: {sigma}")
    return lines + (_estimability_lines(stratum) if stratum.labels else [])


@builtin("print.aov", visible=False)
def print_aov(x: Vector, digits: int | None = None) -> Value:
    stratum = _stratum_of(x)
    lines = _terms_lines(stratum, settings.digits if digits is None else digits)
    if isinstance(x, LinearModel):
        first, *others = deparse_lines(x.call, cutoff=70)
        lines = ["Call:", f"   {first}", *others, *lines]
        lines += filter(None, [missingness_text(stratum.omitted)] if stratum.labels else [])
    write_lines(lines)
    return x


@builtin("print.aovlist", visible=False)
def print_aov_list(x: Vector) -> Value:
    strata = dict(x.items())
    lines = ["", "Call:", *deparse_lines(spell(x.attrs["call"]), cutoff=70)]
    if (mean := strata.pop("(Intercept)", None)) is not None:
        lines += ["", f"Grand Mean: {format_number(mean.solution.estimates[0])}"]
    for number, (name, stratum) in enumerate(strata.items(), 1):
        lines += ["", f"Stratum {number}: {name}", *printed_lines(stratum)]
    write_lines(lines)
    return x


@builtin("summary.aov")
def summary_aov(object: Value) -> Vector:
    stratum = _stratum_of(object)
    columns = variance_columns(stratum.df, stratum.sums, stratum.df_residual, stratum.rss)
    # R pads the names while the intercept is still among them.
    width = len("(Intercept)") if 0 in stratum.assign else 0
    rows = aligned([*stratum.labels, *["Residuals"] * bool(stratum.df_residual)], width=width)
    if not stratum.df_residual:
        columns = {name: values[:-1] for name, values in list(columns.items())[:3]}
    summary = classed(r_list([anova_table(columns, rows, [])]), "summary.aov", "listof")
    return summary.with_attrs(
        {"na.action": stratum.omitted if isinstance(object, LinearModel) else NULL}
    )


@builtin("summary.aovlist")
def summary_aov_list(object: Vector) -> Vector:
    strata = {name: stratum for name, stratum in object.items() if name != "(Intercept)"}
    names = strings(f"Error: {name}" for name in strata)
    return classed(r_list(map(summary_aov, strata.values()), names), "summary.aovlist")


@builtin("print.summary.aov", visible=False)
def print_summary_aov(
    x: Vector, digits: int | None = None, *, signif_stars: bool | None = None
) -> Value:
    values, rows, headers = table_parts(x.data[0])
    has_tests = len(headers) > 3
    layout = TableLayout(
        model_digits(digits),
        statistics=[3] * has_tests,
        zapped=(0, 1, 2),
        has_p_values=has_tests,
        show_stars=signif_stars,
        na="",
    )
    closing = filter(None, [missingness_text(x.attr("na.action"))])
    write_lines([*table_lines(values, rows, headers, layout), *closing])
    return x


@builtin("print.summary.aovlist", visible=False)
def print_summary_aov_list(x: Vector) -> Value:
    write_lines(line for name, table in x.items() for line in ["", name, *printed_lines(table)])
    return x
