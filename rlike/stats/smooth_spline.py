"""`smooth.spline`, and its methods."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import TYPE_CHECKING

import numpy as np

from rlike.conditions import ArgumentError, LimitError, RError, warning
from rlike.limits import MAX_SMOOTHING_KNOTS
from rlike.numerics.brent import brent_minimum
from rlike.numerics.quantiles import interquartile_range
from rlike.printing.numbers import format_number
from rlike.runtime.builtin import Context
from rlike.runtime.console import show, write_lines
from rlike.runtime.registry import builtin
from rlike.stats.interpolation import coordinates
from rlike.values.coerce import as_floats
from rlike.values.components import part
from rlike.values.language import quote
from rlike.values.make import integers, named_list
from rlike.values.vector import NA, Floats, Value, Vector

if TYPE_CHECKING:
    from rlike.numerics._smoothing_spline import Smooth, SmoothingSpline


_SPAR_RANGE = (-1.5, 1.5)
_SPAR_TOLERANCE = 1e-4
_SPAR_RELATIVE_TOLERANCE = 2e-8


class _Sample:
    """The data, with the points at each distinct `x` merged into their weighted mean."""

    def __init__(self, x: Floats, y: Floats, w: Floats | None) -> None:
        if len(x) != len(y) or (w is not None and len(w) != len(x)):
            raise ArgumentError("lengths of 'x', 'y' and 'w' must match")
        if not np.isfinite([x, y]).all():
            raise ArgumentError("missing or infinite values in inputs are not allowed")
        if w is not None and not ((w >= 0).all() and w.any()):
            raise ArgumentError("all weights should be non-negative, and some positive")
        self.y, self.w = y, np.ones(len(x)) if w is None else w * np.count_nonzero(w) / w.sum()
        self.tolerance = 1e-6 * interquartile_range(x)
        if not self.tolerance:
            raise ArgumentError("'tol' must be strictly positive and finite", "Most 'x' are equal.")
        steps = np.rint((x - x.mean()) / self.tolerance)
        _, firsts, self.group = np.unique(steps, return_index=True, return_inverse=True)
        if len(firsts) < 4:
            raise RError("need at least four unique 'x' values")
        self.places, self.weights = x[firsts], np.bincount(self.group, self.w).astype(float)
        self.divisors = np.where(self.weights > 0, self.weights, 1)
        self.means = np.bincount(self.group, self.w * y) / self.divisors

    def gcv(self, smooth: Smooth) -> float:
        error = np.average((self.y - smooth.fitted[self.group]) ** 2, weights=self.w)
        return error / (1 - smooth.df / len(self.y)) ** 2

    def press(self, smooth: Smooth) -> float:
        leverage = (smooth.leverage / self.divisors)[self.group] * self.w
        return np.average(
            ((self.y - smooth.fitted[self.group]) / (1 - leverage)) ** 2, weights=self.w
        )

    def merged_press(self, smooth: Smooth) -> float:
        """Leaves out all the points at one `x` together."""
        return float(self.weights @ ((self.means - smooth.fitted) / (1 - smooth.leverage)) ** 2)


def _search(
    spline: SmoothingSpline, criterion: Callable[[Smooth], float]
) -> tuple[float, Smooth, int]:
    """The best `spar`, the fit that was tried last (which is the one R keeps), and the tries."""
    tried: list[Smooth] = []

    def score(spar: float) -> float:
        tried.append(spline.with_spar(spar))
        return criterion(tried[-1])

    best = brent_minimum(score, _SPAR_RANGE, _SPAR_TOLERANCE, _SPAR_RELATIVE_TOLERANCE)
    return best, tried[-1], len(tried)


def _knots_for(count: int, wanted: int | None) -> int:
    from rlike.numerics._smoothing_spline import knot_count

    knots = wanted or knot_count(count)
    if not 1 < knots <= count:
        raise ArgumentError("cannot use more inner knots than unique 'x' values, nor fewer than 2")
    if knots > MAX_SMOOTHING_KNOTS:
        raise LimitError(f"rlike's smooth.spline takes at most {MAX_SMOOTHING_KNOTS} knots")
    return knots


@builtin("smooth.spline")
def smooth_spline(
    x: Vector,
    y: Floats | None = None,
    w: Floats | None = None,
    df: float | None = None,
    spar: float | None = None,
    lambda_: float | None = None,
    cv: bool = False,
    all_knots: bool = False,
    nknots: int | None = None,
    *,
    context: Context,
) -> Vector:
    from rlike.numerics._smoothing_spline import SmoothingSpline

    x_values, y = coordinates(x, y)
    sample = _Sample(x_values, y, w)
    count, low, width = len(sample.places), sample.places[0], np.ptp(sample.places)
    knots = _knots_for(count, count if all_knots else nknots)
    if df is not None and not 1 < df <= count:
        warning(f"not using invalid df; must have 1 < df <= n := #{{unique x}} = {count}")
        df = None
    spline = SmoothingSpline((sample.places - low) / width, sample.means, sample.weights, knots)
    if lambda_ is not None:
        spar, smooth, tries = NA, spline.with_penalty(lambda_), 0
    elif spar is not None:
        smooth, tries = spline.with_spar(spar), 0
    elif df is not None:
        spar, smooth, tries = _search(spline, lambda fit: 3 + (df - fit.df) ** 2)
    else:
        spar, smooth, tries = _search(spline, sample.merged_press if cv else sample.gcv)
    curve = {
        "knot": spline.knots,
        "nk": knots + 2,
        "min": low,
        "range": width,
        "coef": smooth.coefficients,
    }
    parts = {
        "x": sample.places,
        "y": smooth.fitted,
        "w": sample.weights,
        "yin": sample.means,
        "tol": sample.tolerance,
        "data": {"x": x_values, "y": y, "w": 1.0 if w is None else sample.w},
        "no.weights": w is None,
        "n": len(y),
        "lev": smooth.leverage,
        "cv": cv,
        "cv.crit": sample.press(smooth) if cv else sample.gcv(smooth),
        "pen.crit": sample.weights @ (sample.means - smooth.fitted) ** 2,
        "df": smooth.df,
        "spar": spar,
        "ratio": spline.ratio,
        "lambda": smooth.penalty,
        "iparms": integers([tries], ["iter"]),
        "fit": named_list(curve, "smooth.spline.fit"),
        "call": quote(context.matched_call()),
    }
    return named_list(parts, "smooth.spline")


def _numbers(fit: Vector, *path: str) -> Floats:
    return as_floats(reduce(part, path, fit))


@builtin("print.smooth.spline", visible=False)
def print_smooth_spline(x: Vector, digits: int | None = None) -> Value:
    def shown(name: str) -> str:
        return format_number(_numbers(x, name)[0], digits)

    write_lines(["Call:"])
    show(x.get("call"))
    tries = f" ({shown('iparms')} iterations)" if _numbers(x, "iparms")[0] else ""
    kind = "RSS" if _numbers(x, "no.weights")[0] else "weighted RSS"
    write_lines(
        [
            "",
            f"Smoothing Parameter  spar= {shown('spar')}  lambda= {shown('lambda')}{tries}",
            f"Equivalent Degrees of Freedom (Df): {shown('df')}",
            f"Penalized Criterion ({kind}): {shown('pen.crit')}",
            f"{'PRESS(l.o.o. CV)' if _numbers(x, 'cv')[0] else 'GCV'}: {shown('cv.crit')}",
        ]
    )
    return x


@builtin("predict.smooth.spline")
def predict_smooth_spline(
    object: Vector, x: Floats | None = None, deriv: int = 0
) -> dict[str, Floats]:
    from rlike.numerics._smoothing_spline import spline_at

    x = _numbers(object, "x") if x is None else x
    knots, coefficients, low, width = (
        _numbers(object, "fit", k) for k in ("knot", "coef", "min", "range")
    )
    return {"x": x, "y": spline_at(knots, coefficients, (x - low) / width, deriv) / width**deriv}


@builtin("fitted.smooth.spline")
def fitted_smooth_spline(object: Vector) -> Floats:
    return predict_smooth_spline(object, _numbers(object, "data", "x"))["y"]


@builtin("residuals.smooth.spline")
def residuals_smooth_spline(object: Vector) -> Floats:
    return _numbers(object, "data", "y") - fitted_smooth_spline(object)
