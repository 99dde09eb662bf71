"""What is drawn inside one panel of a lattice plot."""

import numpy as np

from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.graphics.estimates.smoothers import loess_or_lowess
from rlike.models.loess.surface import Smoothing
from rlike.runtime.functions import Arg
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import choose
from rlike.values.vector import Floats

COLORS = ["#0072B2", "#E69F00", "#009E73", "#D55E00", "#56B4E9", "#F0E442", "#CC79A7"]
_LOESS_POINTS = 50
_PLAIN_TYPES = ("p", "l", "b", "o", "h", "s", "S")


def _looks(dots: tuple[Arg, ...], color: str = COLORS[0]) -> Options:
    return Options.of(dots).defaults(col=color)


@plot_function("panel.grid", package="lattice")
def panel_grid(h: int = 3, v: int = 3, *dots: Arg) -> None:
    """Lines at the ticks, in each direction that is not set to 0."""
    if h:
        draw.horizontal_lines(frame.default_ticks(2), _looks(dots, "gray90"))
    if v:
        draw.vertical_lines(frame.default_ticks(1), _looks(dots, "gray90"))


@plot_function("panel.lmline", package="lattice")
def panel_lmline(x: Floats, y: Floats, *dots: Arg) -> None:
    known = np.isfinite(x + y)
    if len(np.unique(x[known])) > 1:
        slope, intercept = np.polyfit(x[known], y[known], 1)
        draw.straight_line(intercept, slope, _looks(dots, "black"))


@plot_function("panel.loess", package="lattice")
def panel_loess(x: Floats, y: Floats, span: float = 2 / 3, *dots: Arg) -> None:
    known = np.isfinite(x + y)
    if len(np.unique(x[known])) > 1:
        grid = np.linspace(x[known].min(), x[known].max(), _LOESS_POINTS)
        curve = loess_or_lowess(x[known], y[known], grid, Smoothing(span, 1, "symmetric"))
        draw.lines(grid, curve, _looks(dots))


@plot_function("panel.xyplot", package="lattice")
def panel_xyplot(x: Floats, y: Floats, type: list[str] | None = None, *dots: Arg) -> None:
    """Besides base graphics' types: a grid "g", a regression "r", "smooth", and averages "a"."""
    looks = _looks(dots)
    for kind in sorted(type or ["p"], key=lambda kind: kind != "g"):
        match choose(kind, [*_PLAIN_TYPES, "g", "r", "smooth", "a"], "type"):
            case "g":
                panel_grid()
            case "r":
                panel_lmline(x, y, *looks.as_arguments())
            case "smooth":
                panel_loess(x, y, 2 / 3, *looks.as_arguments())
            case "a":
                known = np.isfinite(x + y)
                places, place_of = np.unique(x[known], return_inverse=True)
                draw.lines(places, np.bincount(place_of, y[known]) / np.bincount(place_of), looks)
            case plain:
                draw.series(x, y, looks.replace(type=plain))


def _define_as_base(name: str) -> None:
    def panel(*dots: Arg) -> None:
        call_r(name, *dots)

    plot_function(f"panel.{name}", package="lattice")(panel)


for _name in ("abline", "points", "lines", "text", "segments", "rug"):
    _define_as_base(_name)
