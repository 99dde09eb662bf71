"""Lines, steps and splines through given points."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import numpy as np
from scipy.linalg import solve_banded

from rlike.base.arrays.matrices import as_matrix
from rlike.conditions import ArgumentError, RError, warning
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Function, Promise, missing_argument
from rlike.runtime.registry import builtin
from rlike.runtime.session import Dispatch, session
from rlike.stats.series.times import span_of
from rlike.syntax.nodes import Call, Node, Verbatim
from rlike.values.coerce import as_floats
from rlike.values.make import doubles, named_list
from rlike.values.shape import is_matrix
from rlike.values.vector import NA, Floats, Value, Vector, check_length

Curve = Callable[[Floats], Floats]
Join = Literal["linear", "constant"]
Ends = Literal["fmm", "natural"]

_NO_EXTRAPOLATION = np.ones(1)


class Interpolant(Function):
    """A curve through points, as an R function of one vector."""

    def __init__(self, parameter: str, curve: Curve, knots: Floats) -> None:
        self.parameters, self.curve, self.knots = (parameter,), curve, knots

    def as_code(self) -> Node:
        return Verbatim(f"function ({self.parameters[0]}) <interpolation>")

    def apply(
        self, args: list[Promise], call: Call, env: Environment, dispatch: Dispatch | None = None
    ) -> Value:
        if (position := self.match(args).positions[0]) is None:
            raise missing_argument(self.parameters[0])
        heights = self.curve(as_floats(args[position].force()))
        session.is_visible = True
        return doubles(heights)


def coordinates(x: Vector, y: Floats | None) -> tuple[Floats, Floats]:
    if y is not None:
        return as_floats(x), y
    if x.is_list and {"x", "y"} <= set(x.names or ()):
        return as_floats(x.get("x")), as_floats(x.get("y"))
    if (x.is_list or is_matrix(x)) and (columns := as_matrix(x).array).shape[1] > 1:
        return columns[:, 0], columns[:, 1]
    return span_of(x).times(), as_floats(x)


def _points(x: Vector, y: Floats | None, ties: Value | None) -> tuple[Floats, Floats]:
    """The complete points from left to right, with one height for each place."""
    places, heights = coordinates(x, y)
    if len(places) != len(heights):
        raise ArgumentError("'x' and 'y' lengths differ")
    known = ~(np.isnan(places) | np.isnan(heights))
    places, heights = places[known], heights[known]
    if ties is not None and not isinstance(ties, Function):
        return places, heights
    distinct, group, sizes = np.unique(places, return_inverse=True, return_counts=True)
    if ties is not None and len(distinct) < len(places):
        groups = np.split(heights[group.argsort(kind="stable")], sizes.cumsum()[:-1])
        return distinct, np.array([as_floats(ties(values))[0] for values in groups])
    if len(distinct) < len(places):
        warning("collapsing to unique 'x' values")
    return distinct, np.bincount(group, heights) / sizes


def joined_points(
    x: Floats, y: Floats, step: float | None, left: float, right: float, at: Floats
) -> Floats:
    """Straight lines between the points, or with `step` a level that far from one to the next."""
    if step is None:
        heights = np.interp(at, x, y)
    else:
        before = (x.searchsorted(at, "right") - 1).clip(0)
        between = (1 - step) * y[before] + step * y.take(before + 1, mode="clip")
        heights = np.where(at == x[before], y[before], between)
    return np.select([np.isnan(at), at < x[0], at > x[-1]], [at, left, right], heights)


@builtin("approxfun")
def approxfun(
    x: Vector,
    y: Floats | None = None,
    method: Join = "linear",
    yleft: float | None = None,
    yright: float | None = None,
    rule: Floats = _NO_EXTRAPOLATION,
    f: float = 0,
    ties: Value | None = None,
) -> Interpolant:
    places, heights = _points(x, y, ties)
    if len(places) < 1 + (method == "linear"):
        raise RError("need at least two non-NA values to interpolate")
    left, right = np.where(np.resize(rule, 2) == 1, NA, heights[[0, -1]])
    outside = left if yleft is None else yleft, right if yright is None else yright
    return Interpolant(
        "v",
        partial(joined_points, places, heights, f if method == "constant" else None, *outside),
        places,
    )


def _sampled(curve: Interpolant, xout: Vector | None, n: int) -> Vector:
    at = xout or doubles(np.linspace(curve.knots[0], curve.knots[-1], check_length(n)))
    return named_list({"x": at, "y": curve.curve(as_floats(at))})


@builtin("approx")
def approx(
    x: Vector,
    y: Floats | None = None,
    xout: Vector | None = None,
    method: Join = "linear",
    n: int = 50,
    yleft: float | None = None,
    yright: float | None = None,
    rule: Floats = _NO_EXTRAPOLATION,
    f: float = 0,
    ties: Value | None = None,
) -> Vector:
    return _sampled(approxfun(x, y, method, yleft, yright, rule, f, ties), xout, n)


def _curvatures(x: Floats, y: Floats, method: Ends) -> Floats:
    """The second derivatives. At each end, `fmm` follows the cubic through the last four points."""
    if len(x) < 3:
        return np.zeros(len(x))
    gaps = np.diff(x)
    bends = np.diff(np.diff(y) / gaps)
    bands = np.array(
        [np.append(0, gaps), np.pad(2 * (gaps[:-1] + gaps[1:]), 1), np.append(gaps, 0)]
    )
    sides = np.pad(6 * bends, 1)
    bands[1, [0, -1]] = -gaps[[0, -1]]
    if method == "natural":
        bands[0, 1] = bands[2, -2] = 0
    elif len(x) > 3:
        thirds = np.diff(bends / (x[2:] - x[:-2])) / (x[3:] - x[:-3])
        sides[[0, -1]] = 6 * gaps[[0, -1]] ** 2 * thirds[[0, -1]] * [1, -1]
    return solve_banded((1, 1), bands, sides)


def _cubic(x: Floats, y: Floats, curvatures: Floats, method: Ends, at: Floats) -> Floats:
    k = (x.searchsorted(at, "right") - 1).clip(0, len(x) - 2)
    # A natural spline goes straight on past its ends.
    inside = at.clip(x[0], x[-1]) if method == "natural" else at
    gap, t = x[k + 1] - x[k], inside - x[k]
    slope = (y[k + 1] - y[k]) / gap - gap * (2 * curvatures[k] + curvatures[k + 1]) / 6
    square, cube = curvatures[k] / 2, (curvatures[k + 1] - curvatures[k]) / (6 * gap)
    height = y[k] + t * (slope + t * (square + t * cube))
    return height + (at - inside) * (slope + t * (2 * square + 3 * t * cube))


@builtin("splinefun")
def splinefun(
    x: Vector, y: Floats | None = None, method: Ends = "fmm", ties: Value | None = None
) -> Interpolant:
    places, heights = _points(x, y, ties)
    if len(places) < 2:
        raise RError("need at least two non-NA values to interpolate")
    return Interpolant(
        "x", partial(_cubic, places, heights, _curvatures(places, heights, method), method), places
    )


@builtin("spline")
def spline(
    x: Vector,
    y: Floats | None = None,
    n: int | None = None,
    method: Ends = "fmm",
    xmin: float | None = None,
    xmax: float | None = None,
    xout: Vector | None = None,
    ties: Value | None = None,
) -> Vector:
    curve = splinefun(x, y, method, ties)
    curve.knots = np.array(
        [curve.knots[0] if xmin is None else xmin, curve.knots[-1] if xmax is None else xmax]
    )
    return _sampled(curve, xout, 3 * len(coordinates(x, y)[0]) if n is None else n)
