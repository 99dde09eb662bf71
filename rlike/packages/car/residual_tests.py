"""Tests on a fit's residuals: of constant variance, of outliers and of autocorrelation."""

from typing import Literal

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError, LimitError, RError
from rlike.design.formula import Formula, FormulaLike
from rlike.design.matrix import Design
from rlike.limits import MAX_RESAMPLED_ROWS
from rlike.models.coefficient_table import two_sided_tail
from rlike.models.fitted_rows import frame_on_fitted_rows
from rlike.models.influence import Influence
from rlike.models.linear_model import LinearModel
from rlike.models.passed_over import PassedOver
from rlike.numerics.least_squares import DirectSolution
from rlike.numerics.random.sampling import resamples
from rlike.numerics.rounding import round_figures
from rlike.numerics.row_blocks import DenseRows
from rlike.packages.car.fits import LeastSquares, unweighted_projection
from rlike.printing.numbers import format_number
from rlike.printing.p_values import format_p_value
from rlike.runtime.builtin import Context
from rlike.runtime.console import show, write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.stats.seeds import current_stream
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import Symbol
from rlike.values.coerce import as_floats, as_strings
from rlike.values.components import number_in, text_in
from rlike.values.frame import make_frame
from rlike.values.make import doubles, matrix, named_list, wrap
from rlike.values.vector import NA, NULL, Floats, Value, Vector

_BATCH_CELLS = 250_000


@builtin("ncvTest", package="car", export=True)
def ncv_test(
    model: LeastSquares, var_formula: FormulaLike | None = None, *dots: PassedOver
) -> Vector:
    """The score test of constant variance, against a change with the fit or with `var_formula`.

    >>> from rlike.datasets import cars
    >>> round(ncvTest(lm("dist ~ speed", data=cars)).p, 4)
    0.031
    """
    squares = model.weighted_residuals**2
    scaled = squares / squares.mean()
    columns: DenseRows | Design
    if var_formula is None:
        var_formula = Formula.of(None, Symbol("fitted.values"), model.terms.env)
        columns = DenseRows(np.column_stack([np.ones(len(scaled)), model.fitted]))
    else:
        columns = Design(frame_on_fitted_rows(model, var_formula))
    try:
        fit = DirectSolution(columns, scaled, None)
    except FloatingPointError:
        raise RError("the variance formula has missing values in rows that the fit used") from None
    explained = fit.effects[int(not isinstance(columns, Design) or 0 in columns.assign) :]
    chisq, df = float(explained @ explained) / 2, float(len(explained))
    parts = {"formula": var_formula, "formula.name": "Variance", "ChiSquare": chisq, "Df": df}
    parts |= {"p": special.chdtrc(df, chisq), "test": "Non-constant Variance Score Test"}
    return named_list(parts, "chisqTest")


@builtin("print.chisqTest", visible=False)
def print_chisq_test(x: Vector, digits: int | None = None) -> Value:
    formula = x.get("formula")
    assert isinstance(formula, Formula)
    sides = " ".join(deparse(side.value) for side in formula.node.args)
    chisq, df = (format_number(number_in(x, name), digits) for name in ("ChiSquare", "Df"))
    p = format_p_value(number_in(x, "p"), max(1, (digits or settings.digits) - 2))
    title = f"{text_in(x, 'test')} "
    write_lines(
        [title, f"Variance formula: ~ {sides} ", f"Chisquare = {chisq}, Df = {df}, p = {p}"]
    )
    return x


def outlier_p_values(fit: LinearModel, studentized: Floats) -> Floats:
    return two_sided_tail(studentized, np.inf if fit.inherits("glm") else fit.df_residual - 1)


@builtin("outlierTest", package="car", export=True)
def outlier_test(
    model: LinearModel,
    cutoff: float = 0.05,
    n_max: float = 10,
    order: bool = True,
    labels: Vector | None = None,
) -> Vector:
    """Bonferroni tests of the largest studentized residuals.

    >>> from rlike.datasets import cars
    >>> outlierTest(lm("dist ~ speed", data=cars))
    No Studentized residuals with Bonferroni p < 0.05
    Largest |rstudent|:
       rstudent unadjusted p-value Bonferroni p
    49 3.184993          0.0025707      0.12853
    """
    influence = Influence(model)
    t = influence.studentized
    if labels is not None and len(labels) != len(t):
        raise ArgumentError("Number of labels does not correspond to number of residuals.")
    count = int(np.isfinite(t).sum())
    if not count:
        raise RError("no row has a studentized residual", "The fit needs 2 residual df or more.")
    # No row can pass unless it would against the normal distribution, which is far quicker.
    least = -special.ndtri(min(cutoff / count / 2, 0.5))
    rows = np.flatnonzero(abs(t) >= least)
    rows = rows[count * outlier_p_values(model, t[rows]) <= cutoff]
    if order:
        rows = rows[np.argsort(-abs(t[rows]), kind="stable")]
    is_significant = bool(len(rows))
    rows = rows[: int(min(n_max, count))] if is_significant else np.array([np.nanargmax(abs(t))])
    names = as_strings((labels or influence.labels).take(rows))
    p = outlier_p_values(model, t[rows])
    parts = {"rstudent": t[rows], "p": p, "bonf.p": np.where(count * p > 1, NA, count * p)}
    columns = {name: doubles(values, names) for name, values in parts.items()}
    return named_list({**columns, "signif": is_significant, "cutoff": cutoff}, "outlierTest")


@builtin("print.outlierTest", visible=False)
def print_outlier_test(x: Vector, digits: int = 5) -> Value:
    if not number_in(x, "signif"):
        cutoff = format_number(number_in(x, "cutoff"))
        write_lines(
            [f"No Studentized residuals with Bonferroni p < {cutoff}", "Largest |rstudent|:"]
        )
    columns = {
        "rstudent": as_floats(x.get("rstudent")),
        "unadjusted p-value": round_figures(as_floats(x.get("p")), digits),
        "Bonferroni p": round_figures(as_floats(x.get("bonf.p")), digits),
    }
    show(make_frame(columns, x.get("rstudent").names_vector))
    return x


def _durbin_watson(residuals: Floats, lags: range) -> Floats:
    """A row for each lag, and a column for each column of residuals."""
    steps = (residuals[lag:] - residuals[:-lag] for lag in lags)
    sums = np.array([np.einsum("ij,ij->j", step, step) for step in steps])
    return sums / np.einsum("ij,ij->j", residuals, residuals)


def batch_sizes(reps: int, count: int) -> list[int]:
    """Simulated samples of `count` rows, split into batches that stay in the cache."""
    if reps < 1:
        raise ArgumentError("'reps' must be at least 1")
    if reps * count > MAX_RESAMPLED_ROWS:
        raise LimitError(f"{reps:,} samples of {count:,} rows are too many", "Lower 'reps'.")
    return np.diff(np.arange(0, reps, max(_BATCH_CELLS // count, 1)), append=reps).tolist()


def _simulated_statistics(fit: LinearModel, lags: range, reps: int, method: str) -> Floats:
    projection, stream, count = unweighted_projection(fit), current_stream(), len(fit.y)

    def batch(size: int) -> Floats:
        if method == "resample":
            errors = fit.residuals[resamples(stream, count, size)]
        else:
            errors = stream.normals(size * count).reshape(size, count) * np.sqrt(fit.dispersion)
        responses = errors if fit.offset is None else errors + fit.offset
        return _durbin_watson(projection.residuals(responses.T), lags)

    return np.hstack([batch(size) for size in batch_sizes(reps, count)])


@builtin("durbinWatsonTest", "dwt", package="car", export=True)
def durbin_watson_test(
    model: Vector,
    max_lag: int = 1,
    simulate: bool = True,
    reps: int = 1000,
    method: Literal["resample", "normal"] = "resample",
    alternative: Literal["two.sided", "positive", "negative"] = "two.sided",
    *,
    context: Context,
) -> Vector:
    """The residuals' autocorrelations and Durbin-Watson statistics, with bootstrap p-values.

    >>> from rlike.datasets import cars
    >>> set_seed(1)
    >>> durbinWatsonTest(lm("dist ~ speed", data=cars))
     lag Autocorrelation D-W Statistic p-value
       1       0.1604322      1.676225   0.192
     Alternative hypothesis: rho != 0
    """
    is_fit = isinstance(model, LinearModel)
    if not is_fit and not model.is_numeric:
        raise ArgumentError("requires vector of residuals")
    e = as_floats(context.call_function("residuals", model) if is_fit else model)
    if np.isnan(e).any():
        raise RError("residuals include missing values")
    if not 0 < max_lag < len(e):
        raise ArgumentError(f"'max.lag' must be from 1 to {len(e) - 1}")
    lags = range(1, max_lag + 1)
    dw = _durbin_watson(e[:, None], lags)
    if not isinstance(model, LinearModel):
        return doubles(dw)
    parts: dict[str, object] = {"r": doubles([e[k:] @ e[:-k] / (e @ e) for k in lags])}
    parts["dw"] = doubles(dw)
    if simulate:
        alternative = alternative if max_lag == 1 else "two.sided"
        above = (_simulated_statistics(model, lags, reps, method) > dw).sum(axis=1) / reps
        tails = {"negative": above, "positive": 1 - above}
        parts["p"] = tails.get(alternative, 2 * np.minimum(above, 1 - above))
        parts["alternative"] = alternative
    return named_list(parts, "durbinWatsonTest")


@builtin("print.durbinWatsonTest", visible=False)
def print_durbin_watson(x: Vector) -> Value:
    count = len(x.get("dw"))
    columns = {"lag": np.arange(1.0, count + 1), "Autocorrelation": x.get("r")}
    columns |= {"D-W Statistic": x.get("dw"), "p-value": x.get("p")}
    shown = [as_floats(wrap(column)) for column in columns.values() if column is not NULL]
    show(matrix(np.column_stack(shown), [""] * count, list(columns)[: len(shown)]))
    signs = {"two.sided": " != ", "positive": " > ", "negative": " < "}
    sign = "".join(signs[name] for name in as_strings(x.get("alternative")))
    write_lines([f" Alternative hypothesis: rho{'[lag]' * (count > 1)}{sign}0"])
    return x
