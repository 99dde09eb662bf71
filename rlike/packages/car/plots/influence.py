"""Plots of each row's influence on a fit."""

import numpy as np
import pandas as pd

from rlike.graphics.devices.device import own_page
from rlike.graphics.devices.layout import Layout
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.colors import as_colors, channels, hex_codes
from rlike.graphics.drawing.options import PLAIN, Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.models.fitted_rows import positions_in_data
from rlike.models.influence import Influence
from rlike.models.linear_model import LinearModel
from rlike.packages.car.plots.flags import Flags
from rlike.packages.car.plots.panels import (
    PALETTE,
    car_options,
    chosen_terms,
    empty_plot,
    page,
    point_plot,
    reporting_plot,
)
from rlike.packages.car.residual_tests import outlier_p_values
from rlike.printing.numbers import format_number
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.runtime.parameters import choose
from rlike.values.frame import make_frame
from rlike.values.make import named_list
from rlike.values.vector import Floats, Objects, Value, Vector

_SHADES = 32
_INDEX_LABELS = {
    "cook": "Cook's distance",
    "studentized": "Studentized residuals",
    "bonf": "Bonferroni p-value",
    "hat": "hat-values",
}


def _shades(shares: Floats, options: Options) -> Objects:
    table = np.repeat(channels(as_colors(options["fill.col"]))[:1], _SHADES + 1, axis=0)
    table[:, 3] = np.linspace(0, options.number("fill.alpha", 0.5), _SHADES + 1)
    return np.array(hex_codes(table), object)[(shares * _SHADES).round().astype(int)]


@reporting_plot("influencePlot")
def influence_plot(
    model: LinearModel, scale: float = 10, *dots: Arg, id: Value | None = None
) -> Vector | None:
    """Plot studentized residuals against leverage, in bubbles whose area is Cook's distance.

    >>> from rlike.datasets import cars
    >>> list(influencePlot(lm("dist ~ speed", data=cars)).index)
    ['1', '2', '23', '49']
    """
    rows, options = Influence(model), Options.of(dots, "fill", "fill.col", "fill.alpha")
    hat, t, cook = rows.hat, rows.studentized, rows.cooks_distance
    options = options.defaults(xlab="Hat-Values", ylab="Studentized Residuals", fill_col=PALETTE[1])
    frame.new_plot(hat, t, options)
    draw.vertical_lines(np.array([2, 3]) * model.rank / len(hat), Options(lty=2))
    draw.horizontal_lines([-2, 0, 2], Options(lty=2))
    shares = np.nan_to_num(cook / np.nanmax(cook))
    bubbles = options.replace(cex=scale * np.sqrt(shares) * 0.75)
    if options.flag("fill", True):
        bubbles = bubbles.defaults(pch=21, bg=_shades(shares, options))
    draw.points(hat, t, bubbles)
    key = f"Area shows Cook's D, from 0 to {format_number(np.nanmax(cook), 3)}"
    frame.margin_text(key, 3, 0.3, PLAIN.font("axis"))
    flags = Flags(id, rows.labels, abs(t), hat, cook)
    chosen = flags.mark(hat, t)
    chosen = np.unique(chosen) if flags.has_own_rules else pd.unique(chosen)
    columns = {"StudRes": t[chosen], "Hat": hat[chosen], "CookD": cook[chosen]}
    return make_frame(columns, flags.names(chosen)) if len(chosen) else None


def _index_values(rows: Influence, name: str) -> Floats:
    if name == "bonf":
        return np.minimum(len(rows.hat) * outlier_p_values(rows.fit, rows.studentized), 1)
    return {"cook": rows.cooks_distance, "studentized": rows.studentized, "hat": rows.hat}[name]


@plot_function("influenceIndexPlot", "infIndexPlot", package="car", export=True)
def influence_index_plot(
    model: LinearModel, vars: list[str] | None = None, id: Value | None = None, *dots: Arg
) -> None:
    """Plot "Cook", "Studentized", "Bonf" and "hat", or the `vars` named, against the row number.

    >>> from rlike.datasets import cars
    >>> len(influenceIndexPlot(lm("dist ~ speed", data=cars), vars=["Cook", "hat"]).axes)
    2
    """
    names = [choose(name.lower(), list(_INDEX_LABELS), "vars") for name in vars or _INDEX_LABELS]
    rows, options = Influence(model), car_options(dots).defaults(main="Diagnostic Plots")
    index = positions_in_data(model)[rows.rows].astype(np.float64) + 1
    margins = Options(mar=(0.5, 4.5, 0.5, 1), oma=(4, 0, 3, 0)).given
    with own_page(Layout.grid(len(names), 1), **margins):
        for name in names:
            y, is_last = _index_values(rows, name), name == names[-1]
            own = options.replace(main="", xlab="", xaxt="s" if is_last else "n")
            empty_plot(index, y, own.defaults(ylab=_INDEX_LABELS[name]))
            draw.segments(index, float(name == "bonf"), index, y, options.only("col"))
            draw.points(index, y, options)
            if name == "studentized":
                draw.horizontal_lines(0, Options(lty=2))
            Flags(id, rows.labels, "y").mark(index, y)
        frame.margin_text("Index", 1, 2.5, PLAIN.font("lab"), Options(outer=True))
        frame.titles(options.only("main").replace(outer=True))


@plot_function("dfbetasPlots", "dfbetaPlots", package="car", export=True)
def dfbetas_plots(
    model: LinearModel,
    terms: Value | None = None,
    intercept: bool = False,
    labels: Vector | None = None,
    *dots: Arg,
    id_method: Value | None = None,
    id_n: float = 0,
    context: Context,
) -> None:
    """Plot the change in each coefficient as each row is left out, labelling `id_n` rows.

    `dfbetasPlots` measures it in standard errors, and `dfbetaPlots` in the coefficient's units.

    >>> from rlike.datasets import mtcars
    >>> len(dfbetasPlots(lm("mpg ~ wt + hp", data=mtcars), id_n=2).axes)
    2
    """
    kind, rows = context.function.name.removesuffix("Plots"), Influence(model)
    changes = rows.dfbetas if kind == "dfbetas" else rows.dfbeta
    wanted = [*[-1] * intercept, *chosen_terms(model, terms)]
    columns = np.flatnonzero(np.isin(model.design.assign[model.solution.kept] - 1, wanted))
    given = car_options(dots, "id.cex", "id.col", "id.location")
    id = {name: given[f"id.{name}"] for name in ("cex", "col", "location") if f"id.{name}" in given}
    if labels is not None and len(labels) > len(model.y):
        labels = labels.take(positions_in_data(model)[rows.rows])
    flags = Flags(named_list({**id, "method": id_method or "y", "n": id_n}), labels or rows.labels)
    index = np.arange(1.0, len(changes) + 1)
    with page(len(columns), given, f"{kind} Plot") as options:
        for at in columns:
            y, unit = changes[:, at], 1 if kind == "dfbetas" else model.standard_errors[at]
            point_plot(index, y, options.defaults(xlab="Index", ylab=model.kept_names[at]))
            draw.horizontal_lines([-unit, 0, unit], Options(lty=2))
            flags.mark(index, y)
