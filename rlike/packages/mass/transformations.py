"""`boxcox` and `logtrans`: the profile likelihood of a transformation of the response."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError, RError
from rlike.graphics.charts.scatter import scatter
from rlike.graphics.drawing import draw
from rlike.graphics.drawing.coordinates import evaluated
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotmath import expression
from rlike.graphics.drawing.plotting import plot_function
from rlike.models.linear_model import LinearModel
from rlike.runtime.functions import Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import Quoted
from rlike.stats.interpolation import spline
from rlike.values.coerce import as_floats
from rlike.values.make import doubles, named_list
from rlike.values.vector import Floats, Vector

_FIT_ARGUMENTS = (None, "data", "subset", "weights", "na.action")
_INTERPOLATED_POINTS = 100
_DOTTED = Options(lty=3)


class Profile(NamedTuple):
    x: Floats
    y: Floats


def _fit_and_options(model: Promise, dots: Sequence[Promise]) -> tuple[LinearModel, Options]:
    """A formula is fitted, with those of `dots` that are meant for `lm`."""
    for_fit = [dot for dot in dots if dot.name in _FIT_ARGUMENTS]
    fit = model.force()
    if not isinstance(fit, LinearModel):
        fit = call_r("lm", model.renamed(None), *for_fit)
    if not isinstance(fit, LinearModel) or fit.inherits("glm"):
        raise ArgumentError("the model must be a formula, or an lm fit with one response")
    return fit, Options.of(evaluated(dot for dot in dots if dot.name not in _FIT_ARGUMENTS))


def log_likelihoods(fit: LinearModel, response: Callable[[float], Floats], grid: Floats) -> Floats:
    """Those of the model for each response, which must be scaled to have a Jacobian of 1."""
    if not len(grid) or not np.isfinite(grid).all():
        raise ArgumentError("the values to try must be finite numbers")
    roots = 1 if fit.weights is None else np.sqrt(fit.weights)
    columns = fit.design.whole().T[fit.solution.kept]
    basis = fit.solution.r_inverse.T @ columns * roots
    rss = []
    for values in np.array_split(grid, -(-len(grid) // 8)):
        left = np.array([response(value) * roots for value in values])
        left -= left @ basis.T @ basis
        rss.append(np.einsum("ij,ij->i", left, left))
    return -fit.observation_count / 2 * np.log(np.concatenate(rss))


def _crossing(profile: Profile, level: float, at: int) -> float:
    """Where the line from one point to the next reaches a level."""
    (x0, x1), (y0, y1) = profile.x[at : at + 2], profile.y[at : at + 2]
    return x0 + (level - y0) * (x1 - x0) / (y1 - y0)


def _draw(profile: Profile, options: Options, marks_peak: bool) -> None:
    """The curve, with its best value and the ends of the 95% interval."""
    best, last = int(np.nanargmax(profile.y)), len(profile.x) - 1
    level = profile.y[best] - special.chdtri(1, 0.05) / 2
    scatter(
        *profile,
        options.defaults(type="l", ylim=(min(np.nanmin(profile.y), level), profile.y[best])),
    )
    floor = draw.current_panel().y.at(0)
    draw.horizontal_lines(level, _DOTTED)
    draw.text(profile.x[0], level, [" 95%"], Options(adj=(0.25, -0.4), xpd=True))
    if 0 < best < last:
        top = profile.y[best] if marks_peak else level
        draw.segments(profile.x[best], floor, profile.x[best], top, _DOTTED)
    inside = np.flatnonzero(profile.y > level)
    ends = [_crossing(profile, level, at) for at in (inside[0] - 1, inside[-1]) if 0 <= at < last]
    draw.segments(ends, floor, ends, level, _DOTTED)


def profile_result(
    profile: Profile, interp: bool | None, options: Options | None, marks_peak: bool
) -> Vector:
    """With no `options`, nothing is drawn."""
    if options is not None and len(profile.x) < _INTERPOLATED_POINTS if interp is None else interp:
        curve = spline(doubles(profile.x), profile.y, _INTERPOLATED_POINTS)
        profile = Profile(*map(as_floats, curve.data))
    if options is not None:
        _draw(profile, options, marks_peak)
    return named_list(profile._asdict())


@plot_function("boxcox", package="MASS", export=True, prints_if_undrawn=True)
def boxcox(
    object: Quoted,
    lambda_: Floats | None = None,
    plotit: bool = True,
    interp: bool | None = None,
    eps: float = 0.02,
    *dots: Promise,
) -> Vector:
    """The log-likelihood `y` of each power `x` of the response, from -2 to 2 by default.

    The model is a fit, or a formula with `data`. A curve that is drawn is interpolated.

    >>> from rlike.datasets import cars
    >>> profile = boxcox(lm("dist ~ speed", data=cars))
    >>> profile.x[profile.y.argmax()].round(3)
    np.float64(0.424)
    """
    fit, options = _fit_and_options(object, dots)
    if not (fit.y > 0).all():
        raise RError("response variable must be positive")
    logs = np.log(fit.y)
    logs -= logs.mean(where=True if fit.has_weight is None else fit.has_weight)

    def response(power: float) -> Floats:
        t = power * logs
        if abs(power) > eps:
            return np.expm1(t) / power
        return logs * (1 + t / 2 * (1 + t / 3 * (1 + t / 4)))

    grid = -2 + np.arange(41) * 0.1 if lambda_ is None else lambda_
    options = options.defaults(xlab=expression("lambda"), ylab="log-Likelihood")
    profile = Profile(grid, log_likelihoods(fit, response, grid))
    return profile_result(profile, interp, options if plotit else None, marks_peak=True)


@plot_function("logtrans", package="MASS", export=True)
def logtrans(
    object: Quoted,
    *dots: Promise,
    alpha: Floats | None = None,
    plotit: bool = True,
    interp: bool | None = None,
) -> Vector:
    """The log-likelihood `y` of the response log(response + `x`), for each `x` in `alpha`.

    >>> from rlike.datasets import cars
    >>> logtrans(lm("dist ~ speed", data=cars), alpha=[1, 20], plotit=False).y.round(1).tolist()
    [-230.8, -224.7]
    """
    fit, options = _fit_and_options(object, dots)
    grid = np.arange(0.5, 6.1, 0.25) - fit.y.min() if alpha is None else alpha
    if not (fit.y.min() + grid > 0).all():
        raise RError("response variable must be positive after additions")

    def response(shift: float) -> Floats:
        logs = np.log(fit.y + shift)
        return logs * np.exp(logs.mean())

    options = options.defaults(xlab="alpha", ylab="log Likelihood")
    profile = Profile(grid, log_likelihoods(fit, response, grid))
    return profile_result(profile, interp, options if plotit else None, marks_peak=False)
