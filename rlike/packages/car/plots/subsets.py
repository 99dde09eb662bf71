"""`subsets`: the models of a `regsubsets` search, by size and criterion."""

from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.legend import draw_legend, emptiest_corner
from rlike.graphics.drawing.options import Options
from rlike.packages.car.plots.panels import reporting_plot
from rlike.runtime.functions import Arg
from rlike.runtime.lookup import call_r
from rlike.selection.subsets import Subsets
from rlike.values.coerce import as_floats, as_strings
from rlike.values.frame import make_frame
from rlike.values.vector import NULL, Floats, Value, Vector


def _legend_place(legend: Value, x: Floats, y: Floats) -> str | tuple[float, float]:
    if len(legend) == 2:
        return tuple(as_floats(legend))
    place = as_strings(legend)[0] if legend.type == "character" else "interactive"
    return emptiest_corner(x, y) if place == "interactive" else place


@reporting_plot("subsets")
def subsets(
    object: Subsets,
    names: list[str] | None = None,
    abbrev: int = 1,
    min_size: int = 1,
    max_size: float = np.inf,
    legend: Value | None = None,
    statistic: Literal["bic", "cp", "adjr2", "rsq", "rss"] = "bic",
    *dots: Arg,
) -> Vector | None:
    """Plot a `statistic` of each subset. With `legend=False` it gives the abbreviations.

    >>> from rlike.datasets import mtcars
    >>> found = regsubsets("mpg ~ wt + hp + qsec", data=mtcars)
    >>> subsets(found, legend=False)["Abbreviation"].tolist()
    ['w', 'h', 'q']
    """
    first, options = int(object.has_intercept), Options.of(dots, "cex.subsets")
    full = object.column_names[first:]
    short = names or as_strings(call_r("abbreviate", object.column_names, abbrev)).tolist()
    short = short[first:] if len(short) > len(full) else short
    if len(short) != len(full):
        raise ArgumentError(f"'names' must have one name for each of the {len(full)} variables")
    sizes = np.array(object.sizes, float)
    shown = (sizes >= min_size) & (sizes <= max_size)
    x, y = sizes[shown], object.statistics[statistic][shown]
    labels = ["-".join(np.array(short)[row]) for row in object.membership[shown, first:]]
    frame.new_plot(x, y, options.defaults(xlab="Subset Size", ylab=f"Statistic: {statistic}"))
    style = Options(cex=options.number("cex.subsets", 1), xpd=True)
    for across, up, label in zip(x, y, labels, strict=True):
        draw.text(across, up, [label], style.replace(adj=(across - x.min()) / (np.ptp(x) or 1)))
    if legend is not None and legend.type == "logical" and not as_floats(legend)[0]:
        return make_frame({"Abbreviation": short}, full)
    key = [f"{abbreviation}: {name}" for abbreviation, name in zip(short, full, strict=True)]
    draw_legend(_legend_place(legend or NULL, x, y), key, Options(cex=0.85))
    return None
