"""Plots of the results that compare and check models."""

import math
from typing import Literal

import numpy as np

from rlike.graphics.charts.grids import cell_colors
from rlike.graphics.charts.histogram import histogram, plot_histogram
from rlike.graphics.charts.scatter import scatter
from rlike.graphics.devices.device import panels_together
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.palettes import gray
from rlike.graphics.drawing.plotmath import as_labels, expression
from rlike.graphics.drawing.plotting import plot_function
from rlike.graphics.models.effects import interval_plot
from rlike.printing.numbers import format_number
from rlike.runtime.functions import Arg
from rlike.runtime.parameters import choose
from rlike.selection.subsets import Subsets
from rlike.values.coerce import as_floats
from rlike.values.components import number_in, text_in
from rlike.values.frame import row_count, row_labels
from rlike.values.make import doubles
from rlike.values.vector import Floats, Value, Vector

_STATISTICS = {"bic": "bic", "Cp": "cp", "adjr2": "adjr2", "r2": "rsq"}
_USUAL_CRITERIA = ["R2adj", "LOOCV", "Cp", "AIC", "BIC", "RSS/n"]


def _two_digits(value: float) -> str:
    return format_number(float(f"{value:.2g}"))


@plot_function("plot.regsubsets")
def plot_subsets(
    x: Subsets,
    labels: Value | None = None,
    main: Value | None = None,
    scale: Literal["bic", "Cp", "adjr2", "r2"] = "bic",
    *dots: Arg,
) -> None:
    """A row of tiles for each model, with the best at the top and darkest."""
    values = x.statistics[_STATISTICS[scale]]
    is_share = scale in ("adjr2", "r2")
    order = np.argsort(values if is_share else -values, kind="stable")
    badness = -np.log(np.maximum(values, 1e-4)) if is_share else values
    names = x.column_names if labels is None else as_labels(labels)
    options = Options.of(dots).defaults(
        main=main, ylab=scale, col=gray(np.linspace(0, 0.9, 10)), las=2, xaxs="i", yaxs="i"
    )
    across, up = (np.linspace(0.5, n + 0.5, n + 1) for n in (len(x.order), len(order)))
    with frame.room_for(1, names, options):
        frame.new_panel(across, up, options)
    tiles = np.where(x.membership, badness[:, None], np.nan)[order].T
    draw.image(across, up, cell_colors(tiles, options))
    frame.category_axis(1, across[1:] - 0.5, (names * len(across))[: len(x.order)], options)
    frame.category_axis(2, up[1:] - 0.5, [*map(_two_digits, values[order])], options)
    frame.decorate(options.defaults(mgp=(3.2, 1, 0)), sides=())


@plot_function("plot.bootstrap")
def plot_bootstrap(x: Vector, *dots: Arg, intercept: bool = False) -> None:
    """The intercept is left out unless asked for: its scale would dwarf the slopes."""
    table, level = x.get("intervals"), format_number(100 * number_in(x, "level"))
    names = np.array(as_labels(table.dimnames[0]))
    shown = (names != "(Intercept)") | intercept | (len(names) == 1)
    lower, estimates, upper = as_floats(table).reshape(3, -1)[:, shown]
    options = Options.of(dots).defaults(
        main=f"{level}% bootstrap intervals",
        xlab=f"Coefficient, from {row_count(x.get('draws'))} resamples",
        xlim=frame.finite_range(lower, estimates, upper, 0),
    )
    interval_plot(names[shown].tolist(), estimates, lower, upper, options)
    draw.points(estimates, np.arange(len(estimates), 0, -1), options.defaults(pch=19))


@plot_function("plot.permutation_test")
def plot_permutation_test(x: Vector, breaks: Value | None = None, *dots: Arg) -> None:
    null, observed, p = (as_floats(x.get(part)) for part in ("null", "observed", "p.value"))
    counts = histogram(null, "", breaks or doubles(math.ceil(2 * len(null) ** (1 / 3))))
    result = f"= {format_number(p[0], 4)}" if p[0] else f"< {format_number(1 / len(null), 4)}"
    name = "R^2" if text_in(x, "statistic") == "R2" else "F"
    options = Options.of(dots, "border").defaults(
        main=f"Permutation test: p-value {result}",
        xlab=expression(f'{name} ~ "with the response shuffled"'),
        xlim=frame.finite_range(as_floats(counts.get("breaks")), observed),
    )
    plot_histogram(counts, None, *options.as_arguments())
    draw.vertical_lines(observed, Options(col=2, lwd=2))
    place, label = Options(at=observed), f"observed {format_number(observed[0], 3)}"
    frame.margin_text(label, 3, 0.2, Options(col=2, cex=0.85).font(), place)


def _against_size(
    sizes: Floats, names: list[str], scores: Floats, options: Options, is_high_good: bool = False
) -> Floats:
    """Join the best model of each size, and mark the best of all. Gives each model's place.

    Models that are all of one size are set side by side, by name.
    """
    is_by_name = np.ptp(sizes) == 0
    x = np.arange(1.0, len(sizes) + 1) if is_by_name else sizes
    options = options.defaults(xlab="Model" if is_by_name else "Number of predictors")
    limits = (x.min() - 0.25, x.max() + 0.25)
    scatter(x, scores, options.defaults(xlim=limits).replace(xaxt="n"))
    if is_by_name:
        frame.category_axis(1, x, names, options)
    else:
        ticks = frame.default_ticks(1)
        frame.axis(1, ticks[ticks % 1 == 0], options=frame.frame_options(options))
    ranked = np.argsort(-scores if is_high_good else scores, kind="stable")
    leaders = ranked[np.unique(x[ranked], return_index=True)[1]]
    if not is_by_name:
        draw.lines(x[leaders], scores[leaders], options)
    draw.points(x[ranked[0]], scores[ranked[0]], Options(pch=19, col=2, cex=1.4))
    return x


@plot_function("plot.cross_validation")
def plot_cross_validation(x: Vector, *dots: Arg, se: bool = True) -> None:
    """With `se`, a bar spans one standard error of the mean over the folds, either way."""
    mean, folds = x.get("mean"), row_count(x.get("errors"))
    means, errors = as_floats(mean), as_floats(x.get("errors")).reshape(-1, folds)
    spread = errors.std(axis=1, ddof=1) / math.sqrt(folds) if se and folds > 1 else 0 * means
    options = Options.of(dots).defaults(
        main="Cross-validation" if folds > 1 else "Test error",
        ylab="Mean squared error",
        ylim=frame.finite_range(means - spread, means + spread),
    )
    at = _against_size(as_floats(x.get("size")), as_labels(mean.names_vector), means, options)
    draw.segments(at, means - spread, at, means + spread, Options(col="gray50"))


@plot_function("plot.criteria")
def plot_criteria(x: Vector, which: Vector | None = None, *dots: Arg) -> None:
    """A panel for each of the columns that `which` names."""
    columns = dict(x.items())
    asked = [n for n in _USUAL_CRITERIA if n in columns] if which is None else as_labels(which)
    chosen = [choose(name, list(columns), "which") for name in asked or columns]
    names, sizes = as_labels(row_labels(x)), as_floats(x.attr("size"))
    sizes = sizes if len(sizes) == len(names) else np.zeros(len(names))
    with panels_together(len(chosen), mar=np.array([4.1, 4.1, 2.6, 1.1])):
        for name in chosen:
            options = Options.of(dots).defaults(ylab=name)
            _against_size(sizes, names, as_floats(columns[name]), options, name.startswith("R2"))
