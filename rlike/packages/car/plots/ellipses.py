"""Ellipses: of a matrix, of data, and of confidence for two coefficients."""

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError
from rlike.graphics.drawing import draw
from rlike.graphics.drawing.coordinates import argument_text, coordinates
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.palettes import adjustcolor
from rlike.graphics.drawing.plotting import plot_function
from rlike.models.linear_model import LinearModel
from rlike.packages.car.equations import read_equation
from rlike.packages.car.fits import estimates_of
from rlike.packages.car.plots.flags import Flags
from rlike.packages.car.plots.panels import PALETTE, car_options, empty_plot, settings_of
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.values.coerce import as_strings
from rlike.values.make import doubles, matrix, r_list, strings
from rlike.values.subscripts import resolve_reading
from rlike.values.vector import NULL, Floats, Value, Vector

_SETTINGS = ("center.pch", "center.cex", "segments", "draw", "add", "fill", "fill.alpha")
_T_DF, _T_STEPS, _T_TOLERANCE = 5, 25, 0.01


def _outline(center: Floats, shape: Floats, radius: float, options: Options) -> Floats:
    """From the Cholesky root with the larger variance first, so that it starts where car's does."""
    angles = np.linspace(0, 2 * np.pi, int(options.number("segments", 51)) + 1)
    order = [1, 0] if shape[1, 1] > shape[0, 0] else [0, 1]
    (a, b), (_, d) = shape[np.ix_(order, order)]
    root = np.array([[a, b], [0, np.sqrt(max(a * d - b * b, 0))]]) / np.sqrt(a)
    return center + radius * np.column_stack([np.cos(angles), np.sin(angles)]) @ root[:, order]


def _draw_outlines(center: Floats, outlines: list[Floats], options: Options) -> None:
    style = options.only("col", "lwd", "lty").defaults(col=PALETTE[1], lwd=2)
    for outline in outlines:
        if options.flag("fill"):
            fill = adjustcolor(style["col"], options.number("fill.alpha", 0.3))
            draw.polygons([outline], Options(col=fill, border=False))
        draw.lines(outline[:, 0], outline[:, 1], style)
    if symbol := options.number("center.pch", 19):
        size = options.number("center.cex", 1.5)
        draw.points(center[0], center[1], style.only("col").replace(pch=symbol, cex=size))


def _result(outlines: list[Floats], levels: Floats) -> Vector:
    tables = [matrix(outline, None, ["x", "y"]) for outline in outlines]
    return tables[0] if len(tables) == 1 else r_list(tables, as_strings(doubles(levels)))


def _checked(levels: Floats) -> Floats:
    if not (len(levels) and ((levels > 0) & (levels < 1)).all()):
        raise ArgumentError("'levels' must be between 0 and 1")
    return levels


@plot_function("ellipse", package="car")
def ellipse(center: Floats, shape: Floats, radius: float, *dots: Arg) -> Vector:
    if len(center) != 2 or len(shape) != 4:
        raise ArgumentError("center must be a vector of length 2, and shape a 2 by 2 matrix")
    options = car_options(dots, *_SETTINGS)
    outline = _outline(center, shape.reshape(2, 2), radius, options)
    if options.flag("draw", True):
        if not options.flag("add", True):
            empty_plot(outline[:, 0], outline[:, 1], options)
        _draw_outlines(center, [outline], options)
    return matrix(outline, None, ["x", "y"])


def _moments(points: Floats, is_robust: bool) -> tuple[Floats, Floats]:
    """The robust ones are those of a t distribution (Kent, Tyler and Vardi, 1994)."""
    if not is_robust:
        return points.mean(axis=0), np.cov(points.T)
    weights = np.full(len(points), 1 + 2 / _T_DF)
    for _ in range(_T_STEPS):
        center = np.average(points, axis=0, weights=weights)
        centred = points - center
        scatter = (centred.T * weights) @ centred / weights.sum()
        distances = ((centred @ np.linalg.pinv(scatter)) * centred).sum(axis=1)
        before, weights = weights, (_T_DF + 2) / (_T_DF + distances)
        if abs(weights - before).max() < _T_TOLERANCE:
            break
    shape = (centred.T * weights) @ centred / len(points)
    return np.average(points, axis=0, weights=weights), shape


def _data_outlines(x: Floats, y: Floats, settings: Options) -> tuple[Floats, list[Floats], Floats]:
    points = np.column_stack([x, y])[np.isfinite(x + y)]
    levels = _checked(settings.defaults(levels=[0.5, 0.95]).numbers("levels"))
    center, shape = _moments(points, settings.flag("robust"))
    radii = np.sqrt(2 * special.fdtri(2, len(points) - 1, levels))
    return center, [_outline(center, shape, radius, settings) for radius in radii], levels


def ellipse_settings(given: Value | None) -> Options | None:
    return settings_of(given, False, "ellipse", "levels robust fill fill.alpha")


def draw_data_ellipses(x: Floats, y: Floats, settings: Options | None, style: Options) -> None:
    if settings is not None:
        settings = Options(style.given | settings.given).defaults(robust=True)
        _draw_outlines(*_data_outlines(x, y, settings)[:2], settings)


@plot_function("dataEllipse", package="car", export=True)
def data_ellipse(x: Value, y: Value | None = None, *dots: Arg, context: Context) -> Vector:
    """Plot points with the normal-theory contours that hold the shares `levels` of them.

    >>> from rlike.datasets import cars
    >>> dataEllipse(cars["speed"], cars["dist"], levels=0.9).shape
    (52, 2)
    """
    own = ("levels", "robust", "plot.points", "id")
    options = car_options(dots, *_SETTINGS, *own, refused=("groups", "weights"))
    found = coordinates(x, y, (argument_text(context, "x"), argument_text(context, "y")))
    center, outlines, levels = _data_outlines(found.x, found.y, options)
    if options.flag("draw", True):
        options = options.defaults(xlab=found.xlab, ylab=found.ylab, col=PALETTE[:2])
        has_points = options.flag("plot.points", True)
        if not options.flag("add", not has_points):
            empty_plot(found.x, found.y, options)
        if has_points:
            draw.points(found.x, found.y, options.pick(0, "col").without("lwd"))
        _draw_outlines(center, outlines, options.pick(1, "col"))
        Flags(options.given.get("id"), NULL, "mahal", is_default=False).mark(found.x, found.y)
    return _result(outlines, levels)


def _two_rows(
    fit: LinearModel, which: Vector | None, combinations: Vector | None
) -> tuple[Floats, list[str]]:
    """The two linear combinations of the coefficients, and their labels."""
    names = fit.kept_names
    if combinations is not None and combinations.type == "character":
        texts = combinations.data.tolist()
        return np.array([read_equation(text, names)[:-1] for text in texts]), texts
    if combinations is not None:
        texts = combinations.dimnames[0].data.tolist() if combinations.dim else []
        return np.atleast_2d(combinations.array), texts or ["first", "second"]
    if which is None:
        which = strings(names[int(fit.structure.has_intercept and len(names) > 2) :][:2])
    chosen = resolve_reading(which, len(fit.design.names), strings(fit.design.names))
    if not np.isin(chosen, fit.solution.kept).all():
        raise ArgumentError("'which.coef' must choose coefficients that the model estimates")
    labels = [f"{fit.design.names[at]} coefficient" for at in chosen]
    return np.eye(len(fit.design.names))[np.ix_(chosen, fit.solution.kept)], labels


@plot_function("confidenceEllipse", package="car", export=True)
def confidence_ellipse(
    model: LinearModel,
    which_coef: Vector | None = None,
    vcov_: Value | None = None,
    L: Vector | None = None,
    levels: Floats | None = None,
    Scheffe: bool = False,
    dfn: float | None = None,
    *dots: Arg,
    chisq: bool = False,
    context: Context,
) -> Vector:
    """Plot the joint confidence region of two coefficients, and give its outline.

    >>> from rlike.datasets import mtcars
    >>> confidenceEllipse(lm("mpg ~ wt + hp", data=mtcars)).shape
    (52, 2)
    """
    options, estimates = car_options(dots, *_SETTINGS), estimates_of(model, context, vcov_)
    rows, labels = _two_rows(model, which_coef, L)
    if rows.shape != (2, model.rank):
        raise ArgumentError("an ellipse needs two coefficients, or two combinations of them")
    levels = np.sort(_checked(np.array([0.95]) if levels is None else levels))[::-1]
    df = dfn or (model.rank - model.structure.has_intercept if Scheffe else 2)
    squares = df * special.fdtri(df, model.df_residual, levels)
    radii = np.sqrt(special.chdtri(df, 1 - levels) if chisq else squares)
    center, shape = rows @ estimates.values, rows @ estimates.covariance @ rows.T
    outlines = [_outline(center, shape, radius, options) for radius in radii]
    if options.flag("draw", True):
        if not options.flag("add"):
            empty_plot(
                outlines[0][:, 0],
                outlines[0][:, 1],
                options.defaults(xlab=labels[0], ylab=labels[1]),
            )
        _draw_outlines(center, outlines, options)
    return _result(outlines, levels)
