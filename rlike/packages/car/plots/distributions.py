"""`Boxplot`, which names its outliers, and `densityPlot`."""

from typing import Literal

import numpy as np

from rlike.base.tables.groups import members
from rlike.conditions import ArgumentError
from rlike.design.formula import as_formula, is_formula_like
from rlike.design.frame import model_frame
from rlike.graphics.charts.boxplot import box_options, draw_groups, summarise
from rlike.graphics.drawing import draw
from rlike.graphics.drawing.coordinates import columns
from rlike.graphics.drawing.legend import draw_legend
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.numerics.kernel_density import silverman_bandwidth
from rlike.packages.car.plots.flags import Flags
from rlike.packages.car.plots.panels import (
    PALETTE,
    car_options,
    empty_plot,
    reporting_plot,
    settings_of,
)
from rlike.runtime.functions import Arg, Function, Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import Quoted
from rlike.syntax.parser import parse_expression
from rlike.values.coerce import as_floats
from rlike.values.factor import as_factor, codes_of, levels_of, make_factor
from rlike.values.frame import is_frame, row_labels
from rlike.values.language import Language
from rlike.values.lazy import row_numbers
from rlike.values.make import doubles, integers, named_list, strings
from rlike.values.vector import NULL, Floats, Positions, Value, Vector

_GRID_POINTS = 500
_MOST_KERNELS = 1_000


class Grouped:
    """A variable and its groups: from `y, g`, or from a formula and its data."""

    def __init__(
        self, y: Promise, g: Promise | None, data: Value | None, subset: Promise | None
    ) -> None:
        value, self.labels = y.force(), NULL
        named = [(given.text, given.force()) for given in (y, g) if given]
        if is_formula_like(value):
            source = data or (g.force() if g else None)
            found = model_frame(as_formula(value, y.env), source, subset=subset, na_action="pass")
            named, self.labels = list(found.columns.items()), found.labels
        (self.name, values), *factors = named
        if not isinstance(values, Vector) or not values.is_numeric:
            raise ArgumentError(f"'{self.name}' must be numeric")
        if any(len(factor) != len(values) for _, factor in factors):
            raise ArgumentError("the groups must have a value for each value of the variable")
        self.values, self.by = values, ":".join(name for name, _ in factors)
        crossed = (factor for _, factor in factors)
        self.groups: Vector | None = call_r("interaction", *crossed, sep=":") if factors else None


def rows_by_group(groups: Vector | None, count: int) -> dict[str, Positions]:
    if groups is None:
        return {"": np.arange(count)}
    factor = as_factor(groups)
    levels = levels_of(factor)
    return dict(zip(levels, members(codes_of(factor), len(levels)), strict=True))


def _outliers(values: Floats, most: float) -> Positions:
    """Those below the box and then those above; of too many, the furthest."""
    low, *_, high = summarise(doubles(values), 1.5).stats.data
    below, above = np.flatnonzero(values < low), np.flatnonzero(values > high)
    if len(below) > most:
        below = below[np.argsort(values[below], kind="stable")[: int(most)]]
    if len(above) > most:
        above = above[np.argsort(-values[above], kind="stable")[: int(most)]]
    return np.append(below, above)


def labelled_boxes(
    y: Vector, groups: Vector | None, labels: Vector, id: Value | None, options: Options
) -> Vector | None:
    rows, values = rows_by_group(groups, len(y)), as_floats(y)
    draw_groups([(name, doubles(values[own])) for name, own in rows.items()], options)
    flags, places, chosen = Flags(id, labels, n=10), np.zeros(len(y)), []
    most = 0 if flags.settings.text("method") in ("none", "identify") else flags.count
    for place, own in enumerate(rows.values(), 1):
        places[own] = options.numbers("at")[place - 1] if "at" in options else place
        chosen += own[_outliers(values[own], most)].tolist()
    if not chosen:
        return None
    across, up = (values, places) if options.flag("horizontal") else (places, values)
    flags.draw(across, up, np.array(chosen))
    is_numbered = groups is None and not len(flags.labels)
    return integers(np.add(chosen, 1)) if is_numbered else strings(flags.names(np.array(chosen)))


@reporting_plot("Boxplot")
def labelled_boxplot(
    y: Promise,
    g: Promise | None = None,
    *dots: Arg,
    data: Value | None = None,
    subset: Quoted | None = None,
    id: Value | None = None,
) -> Vector | None:
    """Draw box plots, and name the outliers in the plot and in the result.

    >>> from rlike.datasets import mtcars
    >>> list(Boxplot("mpg ~ cyl", data=mtcars))
    ['Cadillac Fleetwood', 'Lincoln Continental']
    """
    value, options = y.force(), box_options(dots)
    if isinstance(value, Vector) and (value.is_list or value.dim):
        named = columns(value)
        sizes = [len(column) for _, column in named]
        names = [name or str(at) for at, (name, _) in enumerate(named, 1)]
        groups = make_factor(np.repeat(range(len(named)), sizes), names)
        rows = np.concatenate([np.arange(size) for size in sizes])
        labels = (row_labels(value) if is_frame(value) else row_numbers(max(sizes))).take(rows)
        stacked = doubles(np.concatenate([as_floats(column) for _, column in named]))
        return labelled_boxes(stacked, groups, labels, id, options)
    found = Grouped(y, g, data, subset)
    options = options.defaults(xlab=found.by, ylab=found.name)
    return labelled_boxes(found.values, found.groups, found.labels, id, options)


def _mixture(at: Floats, centers: Floats, widths: Floats, shares: Floats) -> Floats:
    return (
        np.exp(-0.5 * ((at[:, None] - centers) / widths) ** 2)
        @ (shares / widths)
        / np.sqrt(2 * np.pi)
    )


def adaptive_density(
    sample: Floats, bandwidth: float | None = None, adjust: float = 1
) -> tuple[Floats, Floats, float]:
    """Silverman's estimate (1986, 5.3), whose kernels widen where the data are sparse."""
    bandwidth = adjust * (bandwidth or silverman_bandwidth(sample))
    grid = np.linspace(sample.min() - 3 * bandwidth, sample.max() + 3 * bandwidth, _GRID_POINTS)
    centers, shares = sample, np.full(len(sample), 1 / len(sample))
    if len(sample) > _MOST_KERNELS:
        counts, edges = np.histogram(sample, _MOST_KERNELS)
        centers, shares = (edges[1:] + edges[:-1])[counts > 0] / 2, counts[counts > 0] / len(sample)
    nearest = grid[np.rint((centers - grid[0]) / (grid[1] - grid[0])).astype(int)]
    logs = np.log(_mixture(nearest, centers, np.full(len(centers), bandwidth), shares) + 1e-300)
    widths = bandwidth * np.exp((shares @ logs - logs) / 2)
    return grid, _mixture(grid, centers, widths, shares), bandwidth


def _density(sample: Floats, method: str, bw: Value | None, adjust: float) -> Vector:
    if method == "kernel":
        return call_r("density", sample, bw=bw or "SJ", adjust=adjust)
    if len(sample) < 2:
        raise ArgumentError("need at least 2 points to select a bandwidth automatically")
    width = bw(sample) if isinstance(bw, Function) else bw
    x, y, bandwidth = adaptive_density(sample, as_floats(width).item() if width else None, adjust)
    call = Language(parse_expression("adaptiveKernel(x = x, bw = bw, adjust = adjust)"))
    parts = {"x": x, "y": y, "bw": bandwidth, "n": len(x), "call": call, "data.name": "x"}
    return named_list(parts, "density")


@plot_function("densityPlot", package="car", export=True)
def density_plot(
    x: Promise,
    g: Promise | None = None,
    method: Literal["adaptive", "kernel"] = "adaptive",
    bw: Value | None = None,
    adjust: float = 1,
    *dots: Arg,
    data: Value | None = None,
    subset: Quoted | None = None,
) -> Vector:
    """Plot a density estimate, or one for each group, and give it.

    >>> from rlike.datasets import mtcars
    >>> round(densityPlot(mtcars["mpg"]).bw, 3)
    2.477
    """
    options = car_options(dots, "legend", "rug", refused=("kernel", "normalize"))
    found = Grouped(x, g, data, subset)
    rows, values = rows_by_group(found.groups, len(found.values)), found.values.data
    samples = {name: values[own][np.isfinite(values[own])] for name, own in rows.items()}
    estimates = {name: _density(sample, method, bw, adjust) for name, sample in samples.items()}
    xs, ys = ([as_floats(each.get(axis)) for each in estimates.values()] for axis in "xy")
    colors = PALETTE[1:] if found.groups else PALETTE[0]
    options = options.defaults(xlab=found.name, ylab="Density", col=colors, lty=[1, 2, 3, 4, 5, 6])
    empty_plot(np.concatenate(xs), np.concatenate([*ys, [0]]), options)
    bottom, top = draw.current_panel().y.at(np.array([0, 0.025]))
    for position, sample in enumerate(samples.values()):
        style = options.pick(position, "col", "lty").defaults(lwd=2)
        draw.lines(xs[position], ys[position], style)
        if options.flag("rug", True):
            draw.segments(sample, bottom, sample, top, style.only("col"))
    if found.groups is None:
        return estimates[""]
    if key := settings_of(options.given.get("legend"), True, "legend", "location title"):
        style = options.pick(np.arange(len(rows)), "col", "lty").only("col", "lty")
        style = style.replace(lwd=2, title=key.text("title", found.by), inset=0.02)
        draw_legend(key.text("location", "topright"), list(rows), style)
    return named_list(estimates)
