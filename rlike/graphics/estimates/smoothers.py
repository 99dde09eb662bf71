"""Smooth curves through points."""

import math
from functools import cache
from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError, UnsupportedError, import_extra, note
from rlike.graphics.charts.scatter import scatter
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.coordinates import argument_text, coordinates
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.limits import MAX_LOWESS_ITERATIONS
from rlike.models.loess.surface import Smoothing, Surface
from rlike.numerics.kernel_means import kernel_means
from rlike.numerics.lowess import lowess
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.values.coerce import as_floats
from rlike.values.make import named_list
from rlike.values.vector import NA, Floats, Value, Vector, check_length


@builtin("lowess", export=True)
def lowess_(
    x: Value, y: Value | None = None, f: float = 2 / 3, iter: int = 3, delta: float | None = None
) -> Vector:
    """Cleveland's robust smoother. `lines` draws the result.

    >>> lowess([1, 2, 3, 4], [2, 4, 6, 8]).y.round(6).tolist()
    [2.0, 4.0, 6.0, 8.0]
    """
    across, up, _, _ = coordinates(x, y)
    if not (len(across) and np.isfinite(across + up).all()):
        raise ArgumentError("lowess needs finite values", "Drop the rows that have NA first.")
    if not 0 < f < math.inf or (delta is not None and not delta >= 0):
        raise ArgumentError("'f' must be > 0, and 'delta' >= 0")
    if not 0 <= iter <= MAX_LOWESS_ITERATIONS:
        raise ArgumentError(f"'iter' must be from 0 to {MAX_LOWESS_ITERATIONS}")
    return named_list(dict(zip("xy", lowess(across, up, f, iter, delta), strict=True)))


@builtin("ksmooth", export=True)
def ksmooth(
    x: Floats,
    y: Floats,
    kernel: Literal["box", "normal"] = "box",
    bandwidth: float = 0.5,
    range_x: Floats | None = None,
    n_points: int | None = None,
    x_points: Floats | None = None,
) -> Vector:
    """Nadaraya and Watson's local average. The kernel's quartiles are `bandwidth` / 2 apart.

    >>> ksmooth([1, 2, 3], [2, 4, 9], bandwidth=2, n_points=3).y.tolist()
    [3.0, 5.0, 6.5]
    """
    if len(x) != len(y) or not len(x) or not np.isfinite(x).all() or not bandwidth > 0:
        raise ArgumentError("ksmooth needs finite 'x', a 'y' for each, and a positive 'bandwidth'")
    if x_points is None:
        ends = x if range_x is None else range_x
        count = max(100, len(x)) if n_points is None else check_length(n_points)
        x_points = ends.min() + np.arange(count) * (np.ptp(ends) / max(count - 1, 1))
    at, order = np.sort(x_points), x.argsort()
    means = kernel_means(x[order], y[order], at, bandwidth, kernel)
    return named_list({"x": at, "y": np.where(np.isnan(means), NA, means)})


@plot_function("panel.smooth", export=True)
def panel_smooth(x: Floats, y: Floats, *dots: Arg, span: float = 2 / 3, iter: int = 3) -> None:
    """Add points and their lowess smooth: a `panel` for `pairs` and `coplot`.

    >>> from rlike.datasets import trees
    >>> pairs(trees, panel=panel_smooth)
    """
    options = Options.of(dots, "col.smooth").defaults(col_smooth=2)
    draw.points(x, y, options.without("lwd"))
    draw.smooth_line(x, y, options.replace(col=options["col.smooth"]), span, iter)


@cache
def _has_loess() -> bool:
    """If not, say so once: a page may hold many smooths."""
    try:
        import_extra("skmisc.loess", "loess")
    except UnsupportedError as error:
        note(f"smooths are drawn by lowess, as loess needs scikit-misc. {error.hint}")
        return False
    return True


session.on_reset(_has_loess.cache_clear)


def loess_or_lowess(x: Floats, y: Floats, at: Floats, how: Smoothing) -> Floats:
    """For a plot: by lowess, which is nearly the same, where the loess extra is not installed."""
    if _has_loess():
        try:
            return Surface(x, y, how=how).values(at)
        except UnsupportedError as error:
            note(f"a smooth is drawn by lowess, not loess: {error.message}")
    steps = how.iterations - 1 if how.family == "symmetric" else 0
    return np.interp(at, *lowess(x, y, how.span, steps), left=np.nan, right=np.nan)


@builtin("loess.smooth")
def loess_smooth(
    x: Floats,
    y: Floats,
    span: float = 2 / 3,
    degree: int = 1,
    family: Literal["symmetric", "gaussian"] = "symmetric",
    evaluation: int = 50,
) -> Vector:
    finite = np.isfinite(x + y)
    surface = Surface(x[finite], y[finite], how=Smoothing(span, degree, family))
    grid = np.linspace(x[finite].min(), x[finite].max(), check_length(evaluation))
    return named_list({"x": grid, "y": surface.values(grid)})


@plot_function("scatter.smooth")
def scatter_smooth(
    x: Value,
    y: Value | None = None,
    span: float = 2 / 3,
    degree: int = 1,
    family: Literal["symmetric", "gaussian"] = "symmetric",
    *dots: Arg,
    evaluation: int = 50,
    lpars: Vector | None = None,
    context: Context,
) -> None:
    """Plot points with their loess curve."""
    found = coordinates(x, y, (argument_text(context, "x"), argument_text(context, "y")))
    curve = loess_smooth(found.x, found.y, span, degree, family, evaluation)
    grid, smooth = as_floats(curve.get("x")), as_floats(curve.get("y"))
    limits = frame.finite_range(found.y[np.isfinite(found.x)], smooth)
    scatter(
        found.x, found.y, Options.of(dots).defaults(xlab=found.xlab, ylab=found.ylab, ylim=limits)
    )
    draw.lines(grid, smooth, Options.of(Arg(*item) for item in (lpars.items() if lpars else [])))
