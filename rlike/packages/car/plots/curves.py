"""The lines, smooths and envelopes that car draws through points."""

import numpy as np

from rlike.conditions import RError, warning
from rlike.design.formula import as_formula
from rlike.graphics.drawing import draw
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.palettes import adjustcolor
from rlike.graphics.estimates.smoothers import loess_or_lowess
from rlike.models.loess.surface import Smoothing
from rlike.packages.car.plots.panels import settings_of
from rlike.runtime.functions import Function
from rlike.runtime.lookup import call_r, package_member
from rlike.runtime.session import session
from rlike.values.coerce import as_floats
from rlike.values.frame import make_frame
from rlike.values.make import strings
from rlike.values.vector import Floats, Value

_SMOOTH = (
    "span degree family iterations evaluation var spread style alpha border vertical col "
    "lty lwd col.smooth lty.smooth lwd.smooth col.spread lty.spread lwd.spread "
    "col.var lty.var lwd.var"
)


def fitted_line(x: Floats, y: Floats, weights: Floats | None = None) -> tuple[float, float]:
    """The intercept and slope of least squares."""
    across, up = np.average(x, weights=weights), np.average(y, weights=weights)
    pulls = (x - across) * (1 if weights is None else weights)
    slope = pulls @ (y - up) / (pulls @ (x - across))
    return float(up - slope * across), float(slope)


def line_by(method: Value, x: Floats, y: Floats) -> tuple[float, float]:
    """The intercept and slope from an R function that fits a formula."""
    if not isinstance(method, Function):
        raise RError("'method' must be a function such as lm")
    fit = method(as_formula(strings("y ~ x"), session.base), data=make_frame({"x": x, "y": y}))
    intercept, slope = as_floats(call_r("coef", fit))
    return intercept, slope


def robust_line(x: Floats, y: Floats) -> tuple[float, float]:
    return line_by(package_member("MASS", "rlm"), x, y)


def envelope(x: Floats, lower: Floats, upper: Floats, settings: Options) -> None:
    style, color = settings.text("style", "filled"), settings["col"]
    known = np.isfinite(lower + upper)
    if style == "filled":
        fill = adjustcolor(color, settings.number("alpha", 0.15))
        border = color if settings.flag("border", True) else False
        draw.band(x[known], lower[known], upper[known], Options(col=fill, border=border, lwd=0.75))
    for limit in (lower, upper) if style == "lines" else ():
        draw.lines(x, limit, settings.only("col", "lty", "lwd").defaults(lty=2, lwd=2))


def smooth_settings(smooth: Value | None, is_default: bool) -> Options | None:
    return settings_of(smooth, is_default, "smooth", _SMOOTH)


def loess_values(x: Floats, y: Floats, at: Floats, settings: Options) -> Floats:
    how = Smoothing(
        settings.number("span", 2 / 3),
        int(settings.number("degree", 1)),
        settings.text("family") if "family" in settings else "symmetric",
        trace_hat="approximate",
        iterations=int(settings.number("iterations", 4)),
    )
    return loess_or_lowess(x, y, at, how)


def _part(settings: Options, *names: str) -> Options:
    """The settings, with such as `col.smooth` as `col`."""
    for name in names:
        styles = {style: settings[f"{style}.{name}"] for style in ("col", "lty", "lwd")}
        settings = settings.replace(**styles)
    return settings


def draw_smooth(x: Floats, y: Floats, settings: Options | None, style: Options) -> None:
    """A loess curve; with `spread`, also the smoothed size of the residuals above and below it."""
    if settings is None:
        return
    settings, panel = Options(style.given | settings.given), draw.current_panel()
    x, y = panel.x.linear(x), panel.y.linear(y)
    x, y = x[np.isfinite(x + y)], y[np.isfinite(x + y)]
    try:
        grid = np.linspace(x.min(), x.max(), int(settings.number("evaluation", 50)))
        has_spread = settings.flag("var", settings.flag("spread"))
        values = loess_values(x, y, np.append(grid, x if has_spread else []), settings)
        curve, across = values[: len(grid)], panel.x.unlinear(grid)
        draw.lines(across, panel.y.unlinear(curve), _part(settings, "smooth"))
        if has_spread:
            below, above = _spreads(x, y - values[len(grid) :], grid, settings)
            limits = panel.y.unlinear(curve - below), panel.y.unlinear(curve + above)
            envelope(across, *limits, _part(settings.replace(lty=4), "spread", "var"))
    except (RError, ValueError):
        warning("could not fit smooth")


def _spreads(x: Floats, residuals: Floats, grid: Floats, settings: Options) -> list[Floats]:
    plain = settings.replace(family="gaussian", degree=0)
    sides = (residuals <= 0, residuals > 0)
    return [np.sqrt(loess_values(x[s], residuals[s] ** 2, grid, plain).clip(0)) for s in sides]
