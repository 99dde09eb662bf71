"""Powers of the predictors, by the method of Box and Tidwell (Technometrics 4, 1962)."""

import numpy as np

from rlike.conditions import RError, warning
from rlike.design.algebra import total
from rlike.design.formula import Formula, FormulaLike
from rlike.design.frame import NaActionArgument, model_frame
from rlike.design.matrix import Design
from rlike.design.terms import terms_of
from rlike.models.anova_table import anova_table, f_tail
from rlike.models.coefficient_table import table_digits, two_sided_tail
from rlike.models.linear_model import numeric_response
from rlike.numerics.least_squares import DirectSolution
from rlike.numerics.row_blocks import DenseRows
from rlike.printing.numbers import format_number
from rlike.printing.p_values import format_p_value
from rlike.runtime.builtin import Context
from rlike.runtime.console import write
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.values.components import number_in
from rlike.values.make import matrix, named_list
from rlike.values.vector import NA, Floats, Value, Vector

_HEADERS = ["MLE of lambda", "Score Statistic (t)", "Pr(>|t|)"]


class _Step:
    """The fits without and with x log(x), whose coefficients' ratio tells the next power."""

    def __init__(self, y: Floats, x: Floats, others: Floats) -> None:
        width, count = others.shape[1] + x.shape[1], x.shape[1]
        try:
            self.fit = DirectSolution(DenseRows(np.hstack([others, x, x * np.log(x)])), y, None)
        except FloatingPointError:
            raise RError("NA/NaN/Inf in 'x'", "The powers diverge.") from None
        self.plain = self.fit.restricted_to(range(width))
        self.added = self.fit.spread(self.fit.estimates, NA)[-count:]
        self.factors = 1 + self.added / self.plain.spread(self.plain.estimates, NA)[-count:]


def _score_tests(first: _Step, count: int) -> tuple[Floats, Vector]:
    fit, added = first.fit, len(first.added)
    df = count - fit.rank
    variances = fit.spread(fit.unscaled_covariance.diagonal(), NA)[-added:] * fit.rss / df
    t, saved = first.added / np.sqrt(variances), first.plain.rss - fit.rss
    f = np.array([NA, saved / added / (fit.rss / df)])
    columns = {
        "Res.Df": np.array([df + added, df], float),
        "RSS": np.array([first.plain.rss, fit.rss]),
        "Df": np.array([NA, added]),
        "Sum of Sq": np.array([NA, saved]),
        "F": f,
        "Pr(>F)": f_tail(f, added, df),
    }
    return np.column_stack([t, two_sided_tail(t, df)]), anova_table(columns, "12", [])


@builtin("boxTidwell", package="car", export=True)
def box_tidwell(
    formula: FormulaLike,
    other_x: FormulaLike | None = None,
    data: Value | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    verbose: bool = False,
    tol: float = 0.001,
    max_iter: int = 25,
) -> Vector:
    """Estimate a power for each predictor in `formula`. Those in `other_x` stay as they are.

    >>> from rlike.datasets import mtcars
    >>> boxTidwell("mpg ~ wt", data=mtcars).result["MLE of lambda"].round(3).tolist()
    [-0.273]
    """
    terms = terms_of(formula, data)
    right = total([terms.right, other_x.right]) if other_x else terms.right
    whole = Formula.of(terms.left, right, terms.env)
    frame = model_frame(whole, data, subset=subset, na_action=na_action)
    y, design = numeric_response(frame), Design(frame)
    is_raised = np.isin(design.names, Design(frame.with_terms(terms)).names) & (design.assign > 0)
    x, others = (design.whole()[:, chosen] for chosen in (is_raised, ~is_raised))
    if not x.size or (x <= 0).any():
        raise RError("the variables to be transformed must have only positive values")
    first = _Step(y, x, others)
    powers, iterations = first.factors, 0
    while True:
        iterations += 1
        before, powers = powers, powers * _Step(y, x**powers, others).factors
        if verbose:
            write(f" iter = {iterations}     powers = {' '.join(map(format_number, powers))} \n")
        if (abs(before - powers) / (abs(powers) + tol)).max() <= tol or iterations > max_iter:
            break
    if iterations > max_iter:
        warning("maximum iterations exceeded")
    scores, joint = _score_tests(first, len(y))
    names = np.array(design.names)[is_raised].tolist() if len(powers) > 1 else [""]
    result = matrix(np.column_stack([powers, scores]), names, _HEADERS)
    parts = {"result": result, "iterations": float(iterations)}
    return named_list(parts | ({"F": joint} if len(powers) > 1 else {}), "boxTidwell")


@builtin("print.boxTidwell", visible=False)
def print_box_tidwell(x: Vector, digits: int | None = None, *, context: Context) -> Value:
    digits, joint = table_digits(digits), x.get("F")
    context.call_function("printCoefmat", x.get("result"), digits=digits, has_Pvalue=True)
    write(f"\niterations =  {format_number(number_in(x, 'iterations'))} \n")
    if isinstance(joint, Vector) and len(joint):
        error_df, _, df, _, f, p = (column.data[1] for column in joint.data)
        write("\nScore test for null hypothesis that all lambdas = 1:\n")
        write(f"F = {format_number(f, digits)}, df = {df:.0f} and {error_df:.0f}, ")
        write(f"Pr(>F) = {format_p_value(p, digits - 1)}\n\n")
    return x
