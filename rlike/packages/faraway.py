"""faraway: the helpers of "Linear Models with R" and "Extending the Linear Model with R"."""

import numpy as np
from scipy import special

from rlike.base.arrays.linear_algebra import numeric_matrix
from rlike.conditions import ArgumentError, RError, note, warning
from rlike.graphics.charts.scatter import scatter
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotmath import as_labels
from rlike.graphics.drawing.plotting import plot_function
from rlike.models.coefficient_table import table_digits
from rlike.models.glm.model import GeneralizedModel
from rlike.models.linear_model import LinearModel
from rlike.numerics.least_squares import DirectSolution
from rlike.numerics.row_blocks import DenseRows
from rlike.printing.numbers import format_number
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.components import number_in
from rlike.values.frame_extract import take_rows
from rlike.values.make import doubles
from rlike.values.vector import NA, NULL, Floats, Positions, Value, Vector


def _fixed(number: float) -> str:
    return f"{number:.{table_digits(None)}f}" if np.isfinite(number) else format_number(number)


def _glm_lines(fit: GeneralizedModel, dispersion: float) -> list[str]:
    own, null = fit.deviance, fit.null_deviance
    return [
        *([f"Dispersion parameter = {_fixed(dispersion)}"] if dispersion != 1 else []),
        f"n = {fit.observation_count} p = {fit.rank}",
        f"Deviance = {_fixed(own)} Null Deviance = {_fixed(null)} "
        f"(Difference = {_fixed(null - own)}) ",
    ]


@builtin("sumary", package="faraway", visible=False, export=True)
def sumary(object: LinearModel, *dots: Promise, context: Context) -> Value:
    """Print a short summary of a fit, and give the whole one.

    >>> from rlike.datasets import cars
    >>> whole = sumary(lm("dist ~ speed", data=cars))
                 Estimate Std. Error t value Pr(>|t|)
    (Intercept) -17.57909    6.75844 -2.6011  0.01232
    speed         3.93241    0.41551  9.4640 1.49e-12
    <BLANKLINE>
    n = 50, p = 2, Residual SE = 15.37959, R-Squared = 0.65
    """
    if object.inherits("rlm"):
        raise ArgumentError("sumary takes an lm or a glm", "Use summary.")
    summary = context.call_function("summary", object, *dots)
    assert isinstance(summary, Vector)
    if isinstance(object, GeneralizedModel):
        closing = _glm_lines(object, number_in(summary, "dispersion"))
    else:
        if aliased := object.design.shape[1] - object.rank:
            write_lines(["", f"Coefficients: ({aliased} not defined because of singularities)"])
        sigma, r_squared = (number_in(summary, name) for name in ("sigma", "r.squared"))
        sizes = f"n = {object.observation_count}, p = {object.rank}"
        closing = [f"{sizes}, Residual SE = {_fixed(sigma)}, R-Squared = {round(r_squared, 2):g}"]
    context.call_function("printCoefmat", summary.get("coefficients"), signif_stars=False)
    write_lines(["", *closing])
    return summary


def _inflation(fit: DirectSolution, plain: DirectSolution, has_intercept: bool) -> Floats:
    """Each variance, times its column's sum of squares about the mean in the `plain` fit."""
    start = int(has_intercept)
    squares = (plain.triangle[start:, start:-1] ** 2).sum(axis=0)
    return fit.spread(fit.unscaled_covariance.diagonal(), np.inf)[start:] * squares


@builtin("vif", package="faraway")
def vif(object: Value) -> Vector:
    """The variance inflation factor of each column of a fit's design, or of a matrix."""
    if not isinstance(object, LinearModel):
        x = numeric_matrix(object, "object") if isinstance(object, Vector) else NULL
        columns = np.column_stack([np.ones(len(x.array)), x.array])
        columns = columns[~np.isnan(columns).any(axis=1)]
        fit = DirectSolution(DenseRows(columns), np.zeros(len(columns)), None)
        return doubles(_inflation(fit, fit, True), x.dimnames[1])
    fit, has_intercept = object.solution, object.structure.has_intercept
    if fit.rank < fit.width:
        raise RError("Model has non-identifable parameters", "alias() shows which they are.")
    if not has_intercept:
        warning("No intercept term detected.  Results may surprise.")
    if object.weights is not None:
        note("faraway's vif is not valid for a weighted fit or a glm; use car::vif")
    plain = fit if object.weights is None else DirectSolution(object.design, object.y, None)
    return doubles(_inflation(fit, plain, has_intercept), object.design.names[has_intercept:])


@builtin("logit", package="faraway")
def logit(x: Vector) -> Vector:
    """The log odds. It is NA outside (0, 1)."""
    p = as_floats(x)
    return Vector("double", np.where((p > 0) & (p < 1), np.log(p / (1 - p)), NA), x.attrs)


@builtin("ilogit", package="faraway", export=True)
def ilogit(x: Vector) -> Vector:
    """The probability that has these log odds.

    >>> ilogit(0)
    0.5
    """
    odds = as_floats(x)
    return Vector("double", np.where(np.isnan(odds), odds, special.expit(odds)), x.attrs)


def _labels_at(labels: Value | None, rows: Positions) -> list[str]:
    if not isinstance(labels, Vector):
        return [str(row + 1) for row in rows.tolist()]
    return as_labels(take_rows(labels, rows))


def _ranked(values: Floats) -> Positions:
    """The rows that are not NA, from the smallest value up."""
    return values.argsort(kind="stable")[: np.count_nonzero(~np.isnan(values))]


@plot_function("halfnorm", package="faraway", export=True)
def halfnorm(x: Floats, nlab: int = 2, labs: Vector | None = None, *dots: Arg) -> None:
    """Absolute values against half-normal quantiles, with the `nlab` largest shown by `labs`.

    >>> from rlike.datasets import cars
    >>> halfnorm(hatvalues(lm("dist ~ speed", data=cars))).ax.get_xlabel()
    'Half-normal quantiles'
    """
    order = _ranked(abs(x))
    count, sizes = len(order), abs(x)[order]
    quantiles = special.ndtri((count + 1 + np.arange(count)) / (2 * count + 1))
    options = Options.of(dots).defaults(xlab="Half-normal quantiles", ylab="Sorted Data")
    frame.new_plot(quantiles, np.append(sizes, 0), options)
    plain = max(count - max(nlab, 0), 0)
    draw.points(quantiles[:plain], sizes[:plain], options)
    draw.text(quantiles[plain:], sizes[plain:], _labels_at(labs, order[plain:]))


@plot_function("qqnorml", package="faraway", export=True)
def qqnorml(y: Floats, *dots: Arg) -> None:
    """A normal Q-Q plot that shows each value by its row number.

    >>> qqnorml([2.1, 0.4, 1.2]).ax.get_ylabel()
    'Sample Quantiles'
    """
    order = _ranked(y)
    quantiles = special.ndtri(np.arange(1, len(order) + 1) / (len(order) + 1))
    options = Options.of(dots).defaults(
        main="Normal Q-Q Plot", xlab="Theoretical Quantiles", ylab="Sample Quantiles"
    )
    frame.new_plot(quantiles, y[order], options)
    draw.text(quantiles, y[order], _labels_at(None, order))


@plot_function("prplot", package="faraway", export=True)
def prplot(g: LinearModel, i: int) -> None:
    """The partial residuals of the `i`th predictor, counted from 1.

    >>> from rlike.datasets import mtcars
    >>> prplot(lm("mpg ~ wt + hp", data=mtcars), 2).ax.get_ylabel()
    'beta*hp+res'
    """
    column = i - 1 + g.structure.has_intercept
    if i < 1 or column >= g.design.shape[1]:
        raise ArgumentError("'i' must be the number of one of the model's predictors")
    x, slope, name = g.design.whole()[:, column], g.coefficients[column], g.design.names[column]
    scatter(x, slope * x + g.residuals, Options(xlab=name, ylab=f"beta*{name}+res"))
    draw.straight_line(0, slope)


def _models_of(found: Vector, criterion: str, joint: str) -> tuple[Floats, list[str]]:
    """The criterion of each model that `leaps` found, and its predictors' numbers."""
    which = found.get("which")
    if found.get(criterion) is NULL or not isinstance(which, Vector):
        raise ArgumentError(f'this needs the result of leaps(x, y, method = "{criterion}")')
    labels = [joint.join(map(str, np.flatnonzero(row) + 1)) for row in which.array]
    return as_floats(found.get(criterion)), labels


@plot_function("Cpplot", package="faraway", export=True)
def cp_plot(cp: Vector) -> None:
    """Mallows' Cp against size, for the better models that `leaps` found.

    >>> from rlike.datasets import mtcars
    >>> Cpplot(leaps(mtcars[["cyl", "hp", "wt"]], mtcars["mpg"])).ax.get_ylabel()
    'Cp'
    """
    (values, labels), sizes = _models_of(cp, "Cp", ""), as_floats(cp.get("size"))
    shown = np.flatnonzero(values < sizes.max() + 1.5)
    frame.new_plot(sizes[shown], values[shown], Options(xlab="p", ylab="Cp"))
    draw.text(sizes[shown], values[shown], [labels[at] for at in shown])
    draw.straight_line(0, 1)


@builtin("maxadjr", package="faraway", export=True)
def maxadjr(l: Vector, best: int = 3) -> Vector:  # noqa: E741  (R's name)
    """The `best` largest adjusted R² that `leaps` found, named by their predictors' numbers.

    >>> from rlike.datasets import mtcars
    >>> maxadjr(leaps(mtcars[["cyl", "hp", "wt"]], mtcars["mpg"], method="adjr2"), 1).index[0]
    '1,2,3'
    """
    values, labels = _models_of(l, "adjr2", ",")
    top = values.argsort(kind="stable")[::-1][:best]
    return doubles(values[top].round(3), [labels[at] for at in top])
