"""Histograms."""

import math

import numpy as np

from rlike.base.vectors.intervals import pretty
from rlike.conditions import ArgumentError, RError, warning
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.coordinates import argument_text
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotmath import as_labels
from rlike.graphics.drawing.plotting import plot_function
from rlike.numerics.quantiles import interquartile_range
from rlike.printing.numbers import format_number
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Function
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats, as_strings
from rlike.values.components import number_in, text_in
from rlike.values.make import doubles, integers, named_list
from rlike.values.vector import Floats, Value, Vector

_MOST_BINS = 1_000_000  # as in R


@builtin("nclass.Sturges")
def sturges_bins(x: Floats) -> float:
    return float(math.ceil(math.log2(len(x)) + 1))


def _bins_of_width(x: Floats, width: float) -> float:
    return float(max(1, math.ceil(np.ptp(x) / width))) if width > 0 else 1.0


@builtin("nclass.scott")
def scott_bins(x: Floats) -> float:
    return _bins_of_width(x, 3.5 * x.std(ddof=1) * len(x) ** (-1 / 3) if len(x) > 1 else 0)


@builtin("nclass.FD")
def freedman_diaconis_bins(x: Floats) -> float:
    width, tail = 2 * interquartile_range(x), 1 / 4
    # If the middle half of the data are equal, look ever farther out.
    while width == 0 and (tail := tail / 2) >= 1 / 512:
        width = np.ptp(np.quantile(x, [tail, 1 - tail])) / (1 - 2 * tail)
    return _bins_of_width(x, width * len(x) ** (-1 / 3)) if width else scott_bins(x)


BIN_RULES = {
    "sturges": sturges_bins,
    "freedman-diaconis": freedman_diaconis_bins,
    "fd": freedman_diaconis_bins,
    "scott": scott_bins,
}


def _breaks(x: Floats, asked: Value | None) -> Vector:
    if asked is None or asked.type == "character":
        rule = "sturges" if asked is None else choose(as_strings(asked)[0].lower(), list(BIN_RULES))
        asked = doubles(BIN_RULES[rule](x))
    elif isinstance(asked, Function):
        asked = asked(x)
    numbers = as_floats(asked)
    if len(numbers) > 1:
        return Vector("integer" if asked.type == "integer" else "double", np.sort(numbers))
    if not (len(numbers) and 1 <= numbers[0] < math.inf):
        raise ArgumentError("invalid number of 'breaks'")
    if numbers[0] > _MOST_BINS:
        warning(f"'breaks = {numbers[0]:g}' is too large and set to 1e6")
    return pretty(np.array([x.min(), x.max()]), int(min(numbers[0], _MOST_BINS)), min_n=1)


def _counts(x: Floats, breaks: Floats, right: bool, include_lowest: bool) -> Floats:
    widths = np.diff(breaks)
    # A value within rounding error of a break counts as lying on it.
    if len(breaks) > 5:
        size = np.median(widths)
    else:
        size = np.ptp(x) if len(breaks) < 4 else widths[widths > 0].min()
    shifts = np.full(len(breaks), 1e-7 * size * (1 if right else -1))
    shifts[0 if right else -1] *= -1 if include_lowest else 1
    reached = np.searchsorted(np.sort(x), breaks + shifts, "right" if right else "left")
    if include_lowest:
        reached[0] = (x < breaks[0] + shifts[0]).sum()
        reached[-1] = (x <= breaks[-1] + shifts[-1]).sum()
    if reached[-1] - reached[0] < len(x):
        raise RError("some 'x' not counted; maybe 'breaks' do not span range of 'x'")
    return np.diff(reached).astype(float)


def histogram(
    x: Floats, name: str, breaks: Value | None = None, right: bool = True, lowest: bool = True
) -> Vector:
    """R's object of class "histogram"."""
    x = x[np.isfinite(x)]
    if not len(x):
        raise ArgumentError("invalid number of 'breaks'", "There are no finite values to count.")
    edges = _breaks(x, breaks)
    counts, widths = _counts(x, edges.data, right, lowest), np.diff(edges.data)
    parts = {
        "breaks": edges,
        "counts": integers(counts),
        "density": counts / (len(x) * widths),
        "mids": 0.5 * (edges.data[1:] + edges.data[:-1]),
        "xname": name,
        "equidist": bool(np.ptp(widths) < 1e-7 * np.ptp(edges.data)),
    }
    return named_list(parts, "histogram")


@plot_function("plot.histogram")
def plot_histogram(
    x: Vector, freq: bool | None = None, *dots: Arg, labels: Value | None = None, add: bool = False
) -> None:
    is_even, name = bool(number_in(x, "equidist")), text_in(x, "xname")
    freq = is_even if freq is None else freq
    if freq and not is_even:
        warning("the AREAS in the plot are wrong -- rather use 'freq = FALSE'")
    breaks, heights = as_floats(x.get("breaks")), as_floats(x.get("counts" if freq else "density"))
    options = Options.of(dots, "border").defaults(
        col="lightgray", main=f"Histogram of {name}", xlab=name, frame_plot=False,
        ylab="Frequency" if freq else "Density",
    )  # fmt: skip
    if not add:
        frame.new_plot(breaks, np.append(heights, 0), options)
    draw.rectangles(breaks[:-1], 0, breaks[1:], heights, options)
    if labels is not None and (labels.type != "logical" or as_floats(labels)[0]):
        numbers = [format_number(height) for height in heights.round(3)]
        texts = numbers if labels.type == "logical" else as_labels(labels)
        draw.text(as_floats(x.get("mids")), heights, texts, Options(adj=(0.5, -0.5), xpd=True))


@plot_function("hist", generic=True, export=True, prints_if_undrawn=True)
def hist(
    x: Vector,
    breaks: Value | None = None,
    freq: bool | None = None,
    probability: bool | None = None,
    include_lowest: bool = True,
    right: bool = True,
    *dots: Arg,
    plot: bool = True,
    labels: Value | None = None,
    nclass: Value | None = None,
    add: bool = False,
    context: Context,
) -> Vector:
    """Draw a histogram with R's breaks, and give them with the counts.

    >>> hist([1, 2, 2, 3, 7]).counts.tolist()
    [3, 1, 0, 1]
    """
    if not x.is_numeric:
        raise ArgumentError("'x' must be numeric")
    if freq is not None and freq == probability:
        raise ArgumentError("'probability' is an alias for '!freq', however they differ.")
    result = histogram(x.data, argument_text(context, "x"), breaks or nclass, right, include_lowest)
    if plot:
        counted = freq if probability is None else not probability
        plot_histogram(result, counted, *dots, labels=labels, add=add)
    return result
