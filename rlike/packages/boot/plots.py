"""The histogram and the quantile plot of a bootstrap's draws."""

import math
from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError, RError, UnsupportedError
from rlike.graphics.devices.device import panels_together
from rlike.graphics.drawing import draw
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.numerics.distributions.continuous import Normal, chi_squared
from rlike.packages.boot.resampling import statistic_at
from rlike.runtime.builtin import Context
from rlike.values.vector import Floats, Vector

_DASHED = Options(lty=2)


def _breaks_through(point: float, draws: Floats, count: int) -> Floats:
    low, high = min(point, draws.min()), max(point, draws.max())
    width = 1.05 * (high - low) / count
    steps = np.arange(math.floor((low - point) / width), math.ceil((high - point) / width) + 1)
    return point + width * steps


@plot_function("plot.boot")
def plot_boot(
    x: Vector,
    index: int = 1,
    t0: float | None = None,
    t: Floats | None = None,
    jack: bool = False,
    qdist: Literal["norm", "chisq"] = "norm",
    nclass: int | None = None,
    df: float | None = None,
    *,
    context: Context,
) -> Vector:
    if jack:
        raise UnsupportedError("the jackknife-after-bootstrap plot is not supported")
    if qdist == "chisq" and df is None:
        raise ArgumentError('argument "df" is missing, with no default')
    if t is None:
        original, t = statistic_at(x, index)
        t0 = original.data.item() if t0 is None else t0
    draws = np.sort(t[np.isfinite(t)])
    if not len(draws) or draws[0] == draws[-1]:
        raise RError("all values of t* are equal")
    count = nclass or min(max(math.ceil(len(draws) / 25), 10), 100)
    chances = np.arange(1, len(draws) + 1) / (len(draws) + 1)
    if qdist == "norm":
        scores, label = Normal().quantile(chances), "Standard Normal"
        line = draws.mean(), draws.std(ddof=1)
    else:
        scores, label, line = chi_squared(df).quantile(chances), f"Chi-squared({df:g})", (0, 1)
    with panels_together(2):
        breaks = count if t0 is None else _breaks_through(t0, draws, count)
        context.call_function("hist", draws, breaks, freq=False, main="Histogram of t", xlab="t*")
        if t0 is not None:
            draw.vertical_lines(t0, _DASHED)
        context.call_function("plot", scores, draws, xlab=f"Quantiles of {label}", ylab="t*")
        draw.straight_line(*line, _DASHED)
    return x
