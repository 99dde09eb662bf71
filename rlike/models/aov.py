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
from rlike.models.anova import sequential_sums
from rlike.models.linear_model import LinearModel, data_in, numeric_response
from rlike.models.lm import fit_linear
from rlike.models.multi_response import MultiResponseModel
from rlike.numerics.least_squares import Solution
from rlike.numerics.triangle import triangle_of
from rlike.runtime.builtin import Context
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Call, call, is_call
from rlike.values.language import Language
from rlike.values.make import classed, doubles, r_list
from rlike.values.record import Record
from rlike.values.vector import NA, Positions, Value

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
        self.solution, self.design = solution, design
        self.columns = [design.names[column] for column in used]
        self.assign = design.assign[used]
        self.df_residual = df_residual
        self.rss = solution.rss if df_residual else 0.0
        terms, self.df, self.sums = sequential_sums(solution, self.assign)
        self.labels = [design.structure.labels[term - 1] for term in terms]
        self.omitted = design.frame.omitted


def stratum_of(model: Value) -> Stratum:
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
    place_of = np.full(len(rotated), len(names) - 1)
    place_of[: len(blocks)] = error.assign[blocks]
    strata = {}
    for number in np.unique(place_of):
        rows = rotated[place_of == number, len(blocks) :]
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
        fit = fit_linear(context.matched_call(), Design(frame, read_contrasts(contrasts, frame)))
        fit.r_class = (*["maov"] * isinstance(fit, MultiResponseModel), "aov", *fit.r_class)
        return fit
    if weights is not None:
        raise RError("weights are not supported in a multistratum aov() fit")
    strata = _strata(_design(frame, split.fixed, contrasts), _design(frame, split.error, None))
    result = r_list(strata.values(), list(strata))
    return classed(
        result.with_attrs({"call": Language(context.matched_call())}), "aovlist", "listof"
    )
