"""`linearHypothesis`: Wald tests of linear restrictions on the coefficients."""

from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.design.formula import Formula
from rlike.models.anova_table import anova_table, chisq_tail, f_tail
from rlike.models.linear_model import LinearModel
from rlike.packages.car.covariance import WhiteAdjust
from rlike.packages.car.equations import equation_text, read_equation
from rlike.packages.car.fits import Estimates, aliased_error, estimates_of, is_least_squares
from rlike.runtime.builtin import Context
from rlike.runtime.console import show, write
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import deparse_lines
from rlike.values.coerce import as_floats, as_strings
from rlike.values.frame import is_frame
from rlike.values.make import doubles, matrix
from rlike.values.vector import NA, NULL, Floats, Value, Vector


class _Restrictions:
    """`rows` times the coefficients is `rhs`, by hypothesis."""

    def __init__(self, given: Vector, rhs: Floats | None, estimates: Estimates) -> None:
        self.names, self.is_text = estimates.names, given.type == "character"
        if not len(given):
            raise ArgumentError("the hypothesis is empty")
        if self.is_text:
            read = np.array([read_equation(text or "NA", self.names) for text in given.data])
            self.rows, self.labels = read[:, :-1], given.bare()
            rhs = read[:, -1] if rhs is None else rhs
        else:
            # From Python, a list of lists is a list of rows.
            rows = [as_floats(row) for row in given.data] if given.is_list else given.array
            self.rows = np.atleast_2d(np.transpose(rows) if is_frame(given) else rows)
            self.labels = given.dimnames[0] if given.dim else NULL
        self.rhs = np.zeros(len(self.rows)) if rhs is None else rhs
        self._check()
        self.value = self.rows @ estimates.values - self.rhs
        self.covariance = self.rows @ estimates.covariance @ self.rows.T

    def _check(self) -> None:
        if self.rows.shape[1] != len(self.names) or len(self.rhs) not in (1, len(self.rows)):
            hint = f"It needs {len(self.names)} columns, and a value of 'rhs' for each row."
            raise ArgumentError("non-conformable arguments", hint)
        self.rhs = np.resize(self.rhs, len(self.rows))
        if not np.isfinite(self.rows.sum() + self.rhs.sum()):
            raise ArgumentError("the hypothesis has values that are not finite")
        if np.linalg.matrix_rank(self.rows) < len(self.rows):
            hint = "One restriction is empty or follows from the others. Leave it out."
            raise RError("system is computationally singular", hint)

    @property
    def chisq(self) -> float:
        return float(self.value @ np.linalg.solve(self.covariance, self.value))

    def describe(self) -> None:
        write("\nHypothesis matrix:\n")
        show(matrix(self.rows, self.labels, self.names if self.is_text else None))
        write("\nRight-hand-side vector:\n")
        is_one = len(self.rhs) == 1
        show(doubles(self.rhs, ["*rhs*"] if is_one and self.is_text else None))
        write("\nEstimated linear function (hypothesis.matrix %*% coef - rhs)\n")
        show(doubles(self.value, self.labels))
        if is_one:
            write("\n\nEstimated variance of linear function\n")
            show(doubles(self.covariance))
        else:
            write("\n\nEstimated variance/covariance matrix for linear function\n")
            show(matrix(self.covariance, self.labels, self.labels))
        write("\n")

    def texts(self) -> list[str]:
        labels = as_strings(self.labels).tolist() or [""] * len(self.rows)
        each = zip(self.rows, self.rhs, labels, strict=True)
        return [equation_text(row, rhs, self.names, label) for row, rhs, label in each]


def _model_text(model: Value, context: Context) -> str:
    try:
        formula = context.call_function("formula", model)
    except RError:
        formula = NULL
    if isinstance(formula, Formula):
        return "\n".join(deparse_lines(formula.node))
    argument = context.argument("model")
    return argument.text if argument else "model"


def _residual_df(model: Value, context: Context) -> float:
    if isinstance(model, LinearModel):
        return model.df_residual
    is_fit = isinstance(model, Vector) and model.is_list
    df = as_floats(context.call_function("df.residual", model)) if is_fit else np.empty(0)
    return df[0] if len(df) else NA


def _test_columns(chisq: float, count: int, df: float, is_f: bool) -> dict[str, Floats]:
    statistic = np.array([NA, chisq])
    if is_f:
        return {"F": statistic / count, "Pr(>F)": f_tail(statistic / count, count, df)}
    return {"Chisq": statistic, "Pr(>Chisq)": chisq_tail(statistic, count)}


@builtin("linearHypothesis", "lht", package="car", export=True)
def linear_hypothesis(
    model: Value,
    hypothesis_matrix: Vector,
    rhs: Floats | None = None,
    test: Literal["F", "Chisq"] | None = None,
    vcov_: Value | None = None,
    white_adjust: WhiteAdjust = None,
    singular_ok: bool = False,
    verbose: bool = False,
    coef_: Value | None = None,
    error_df: float | None = None,
    *,
    context: Context,
) -> Vector:
    """Test restrictions on the coefficients, given as equations or as a matrix and `rhs`.

    >>> from rlike.datasets import mtcars
    >>> fit = lm("mpg ~ wt + hp + qsec", data=mtcars)
    >>> linearHypothesis(fit, ["hp = 0", "wt + 2*qsec = -3"])["F"].round(3).tolist()
    [nan, 0.738]
    """
    if white_adjust:
        vcov_ = context.call_function("hccm", model, white_adjust)
    estimates = estimates_of(model, context, vcov_, coef_)
    if estimates.has_aliased and not singular_ok:
        raise aliased_error(model, ".")
    df = _residual_df(model, context) if error_df is None else error_df
    if df == 0:
        raise RError("residual df = 0")
    tested = _Restrictions(hypothesis_matrix, rhs, estimates)
    if verbose:
        tested.describe()
    count, is_linear = len(tested.rows), is_least_squares(model)
    columns = {"Res.Df": np.array([df + count, df]), "Df": np.array([NA, count])}
    if isinstance(model, LinearModel) and is_linear and vcov_ is None:
        extra = tested.chisq * model.dispersion
        rss = np.array([model.deviance + extra, model.deviance])
        columns = {"Res.Df": columns["Res.Df"], "RSS": rss, **columns}
        columns["Sum of Sq"] = np.array([NA, extra])
    if not np.isfinite(df):
        del columns["Res.Df"]
    is_f = (test == "F" if test else is_linear or model.inherits("rlm")) and np.isfinite(df)
    heading = [
        "\nLinear hypothesis test:",
        *tested.texts(),
        "",
        f"Model 1: restricted model\nModel 2: {_model_text(model, context)}",
        "" if vcov_ is None else "\nNote: Coefficient covariance matrix supplied.\n",
    ]
    table = anova_table(columns | _test_columns(tested.chisq, count, df, is_f), ["1", "2"], heading)
    value = matrix(tested.value[:, None], tested.labels)
    covariance = matrix(tested.covariance, tested.labels, tested.labels)
    return table.with_attrs({"value": value, "vcov": covariance})


@builtin("matchCoefs", package="car")
def match_coefs(model: Value, pattern: str, *, context: Context) -> list[str]:
    names = context.call_function("coef", model).names_vector
    return as_strings(context.call_function("grep", pattern, names, value=True)).tolist()
