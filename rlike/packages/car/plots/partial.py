"""Plots of one term given the others: added-variable, leverage and component-plus-residual."""

from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError, RError, UnsupportedError, did_you_mean
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.models.glm.model import GeneralizedModel
from rlike.models.linear_model import LinearModel
from rlike.numerics.least_squares import DirectSolution, Solution
from rlike.numerics.row_blocks import DenseRows
from rlike.packages.car.fits import LeastSquares
from rlike.packages.car.plots.curves import draw_smooth, fitted_line, smooth_settings
from rlike.packages.car.plots.ellipses import draw_data_ellipses, ellipse_settings
from rlike.packages.car.plots.flags import Flags
from rlike.packages.car.plots.panels import (
    box_plot,
    car_options,
    chosen_terms,
    line_style,
    page,
    point_plot,
    reporting_plot,
    term_named,
    term_values,
)
from rlike.runtime.functions import Arg
from rlike.values.frame import make_frame
from rlike.values.make import matrix, named_list
from rlike.values.vector import Floats, Value, Vector

GlmMethod = Literal["Wang", "Weisberg"]
_AV_SETTINGS = ("pt.wts", "marginal.scale", "ellipse")


def _flags(fit: LinearModel, id: Value | None, is_default: bool = True) -> Flags:
    return Flags(id, fit.frame.labels, abs(fit.pearson_residuals), "x", is_default=is_default)


def _beyond_others(fit: LinearModel, solution: Solution, columns: list[int], by: Floats) -> Floats:
    """Some columns times `by`, less what the other columns explain of that. It needs no new fit."""
    at = np.searchsorted(solution.kept, columns)
    inverse = solution.unscaled_covariance
    mixture = inverse[:, at] @ np.linalg.solve(inverse[np.ix_(at, at)], by)
    return fit.design.times(solution.spread(mixture, 0.0))


def _added_variable(fit: LinearModel, column: int, type: GlmMethod) -> tuple[Floats, Floats]:
    if not isinstance(fit, GeneralizedModel):
        x = _beyond_others(fit, fit.solution, [column], np.ones(1))
        return x, fit.residuals + fit.coefficients[column] * x
    solution = fit.solution
    if type == "Weisberg":
        solution = DirectSolution(fit.design, fit.y, fit.prior_weights)
    means = fit.refitted(np.arange(fit.design.shape[1]) != column).mu
    y = (fit.y - means) * np.sqrt(fit.prior_weights / fit.family.distribution.variance(means))
    return _beyond_others(fit, solution, [column], np.ones(1)), y


def _av_panel(
    fit: LinearModel, column: int, id: Value | None, type: GlmMethod, options: Options
) -> Vector:
    name, response = fit.design.names[column], fit.structure.variable_labels[0]
    x, y = _added_variable(fit, column, type)
    if options.flag("marginal.scale"):
        whole = fit.design.times(np.eye(fit.design.shape[1])[column])
        xlim, ylim = frame.finite_range(x, whole - whole.mean()), fit.y - fit.y.mean()
        options = options.defaults(xlim=xlim, ylim=frame.finite_range(y, ylim))
    if options.flag("pt.wts") and fit.weights is not None:
        sizes = np.sqrt(fit.weights)
        options = options.replace(cex=options.defaults(cex=1).number("cex") * sizes / sizes.mean())
    point_plot(x, y, options.defaults(xlab=f"{name} | others", ylab=f"{response} | others"))
    draw.straight_line(*fitted_line(x, y, fit.weights), line_style(options))
    draw_data_ellipses(x, y, ellipse_settings(options.given.get("ellipse")), line_style(options))
    _flags(fit, id).mark(x, y)
    return matrix(np.column_stack([x, y]), fit.frame.labels, [name, response])


@plot_function("avPlot", package="car", export=True)
def av_plot(
    model: LinearModel, variable: str, id: Value | None = None, *dots: Arg, type: GlmMethod = "Wang"
) -> Vector:
    """Plot the response against one column of the design, each less what the others explain.

    >>> from rlike.datasets import mtcars
    >>> list(avPlot(lm("mpg ~ wt + hp", data=mtcars), "wt").columns)
    ['wt', 'mpg']
    """
    if variable not in model.kept_names:
        problem = "is aliased" if variable in model.design.names else "is not a column"
        hint = did_you_mean(variable, model.kept_names)
        raise ArgumentError(f"{variable} {problem} of the model matrix.", hint)
    options = car_options(dots, *_AV_SETTINGS).defaults(main=f"Added-Variable Plot: {variable}")
    return _av_panel(model, model.design.names.index(variable), id, type, options)


@plot_function("avPlots", "avp", package="car", export=True)
def av_plots(
    model: LinearModel,
    terms: Value | None = None,
    intercept: bool = False,
    *dots: Arg,
    id: Value | None = None,
    type: GlmMethod = "Wang",
) -> Vector:
    """An added-variable plot for each column of the `terms`. Each line's slope is a coefficient.

    >>> from rlike.datasets import mtcars
    >>> list(avPlots(lm("mpg ~ wt + hp", data=mtcars)).keys())
    ['wt', 'hp']
    """
    wanted, design = [*[-1] * intercept, *chosen_terms(model, terms)], model.design
    columns = [at for at in model.solution.kept.tolist() if design.assign[at] - 1 in wanted]
    with page(len(columns), car_options(dots, *_AV_SETTINGS), "Added-Variable Plot") as options:
        drawn = {design.names[at]: _av_panel(model, at, id, type, options) for at in columns}
    return named_list(drawn)


def _leverage_panel(
    fit: LinearModel, term: int, id: Value | None, options: Options
) -> Vector | None:
    columns = [at for at in fit.solution.kept.tolist() if fit.design.assign[at] == term + 1]
    name, response = fit.structure.labels[term], fit.structure.variable_labels[0]
    if not columns:
        raise RError(f"{name} is aliased")
    part = _beyond_others(fit, fit.solution, columns, fit.coefficients[columns])
    x, y = part, part + fit.residuals
    point_plot(x, y, options.defaults(xlab=f"{name} | others", ylab=f"{response} | others"))
    draw.straight_line(*fitted_line(x, y, fit.weights), line_style(options))
    flags = _flags(fit, id)
    return flags.report(flags.mark(x, y))


@reporting_plot("leveragePlot")
def leverage_plot(
    model: LeastSquares, term_name: str, id: Value | None = None, *dots: Arg
) -> Vector | None:
    """Sall's added-variable plot for a whole term. It gives the rows that it labels.

    >>> from rlike.datasets import mtcars
    >>> leveragePlot(lm("mpg ~ wt + hp + disp", data=mtcars), "wt").tolist()
    [20, 18, 29, 5]
    """
    options = car_options(dots).defaults(main="Leverage Plot")
    return _leverage_panel(model, term_named(model, term_name), id, options)


@plot_function("leveragePlots", package="car", export=True)
def leverage_plots(
    model: LeastSquares, terms: Value | None = None, *dots: Arg, id: Value | None = None
) -> None:
    """A leverage plot for each of the `terms`.

    >>> from rlike.datasets import mtcars
    >>> len(leveragePlots(lm("mpg ~ wt + factor(cyl)", data=mtcars)).axes)
    2
    """
    chosen = chosen_terms(model, terms)
    with page(len(chosen), car_options(dots), "Leverage Plot") as options:
        for term in chosen:
            _leverage_panel(model, term, id, options)


def _polynomial_partial(fit: LinearModel, term: int, x: Floats, order: int) -> Floats:
    """The partial residuals of a fit in which the term is a polynomial."""
    if isinstance(fit, GeneralizedModel):
        raise UnsupportedError("rlike takes 'order' only for a linear model")
    powers = np.vander((x - x.mean()) / x.std(), order + 1)[:, :-1]
    others = fit.design.whole()[:, fit.design.assign != term + 1]
    wider = DirectSolution(
        DenseRows(np.hstack([others, powers])), fit.working_response, fit.weights
    )
    component = powers @ wider.spread(wider.estimates, 0.0)[-order:]
    return wider.residuals + component - component.mean()


def _cr_panel(fit: LinearModel, term: int, options: Options) -> Vector | None:
    name, response = fit.structure.labels[term], fit.structure.variable_labels[0]
    if any(len(each) > 1 for each in fit.structure.terms):
        raise RError("C+R plots not available for models with interactions.")
    variable, component = fit.frame.variable(fit.structure.terms[term][0]), term_values(fit, term)
    options = options.defaults(xlab=name, ylab=f"Component+Residual({response})")
    y = component + fit.residuals
    if not fit.design.is_numeric(fit.structure.terms[term]):
        box_plot(y, variable, options)
        return None
    x = variable.data if len(variable) == len(y) else component
    if (order := int(options.number("order", 1))) > 1:
        y = _polynomial_partial(fit, term, x, order)
    point_plot(x, y, options)
    if options.flag("line", True):
        draw.straight_line(*fitted_line(x, y), line_style(options, lty=2))
    draw_smooth(x, y, smooth_settings(options.given.get("smooth"), True), line_style(options, 1))
    _flags(fit, options.given.get("id"), is_default=False).mark(x, y)
    return make_frame([(name, x), (response, y)], fit.frame.rows.attr("row.names"))


def _cr_options(dots: tuple[Arg, ...]) -> Options:
    return car_options(dots, "id", "order", "line", "smooth")


@plot_function("crPlot", package="car", export=True)
def cr_plot(model: LinearModel, variable: str, *dots: Arg) -> Vector | None:
    """Plot a term's partial residuals, with their line and smooth.

    It also takes `id`, `order`, `line` and `smooth`.

    >>> from rlike.datasets import mtcars
    >>> crPlot(lm("mpg ~ wt + hp", data=mtcars), "hp").shape
    (32, 2)
    """
    return _cr_panel(model, term_named(model, variable), _cr_options(dots))


@plot_function("crPlots", "crp", package="car", export=True)
def cr_plots(model: LinearModel, terms: Value | None = None, *dots: Arg) -> Vector:
    """A component-plus-residual plot for each of the `terms`, to show where a fit bends.

    >>> from rlike.datasets import mtcars
    >>> list(crPlots(lm("mpg ~ wt + hp", data=mtcars)).keys())
    ['wt', 'hp']
    """
    chosen = chosen_terms(model, terms)
    with page(len(chosen), _cr_options(dots), "Component + Residual Plot") as options:
        drawn = {model.structure.labels[at]: _cr_panel(model, at, options) for at in chosen}
    return named_list({name: points for name, points in drawn.items() if points})
