"""Drawing one plot, or several, on a matplotlib figure."""

from typing import Any

import pandas as pd
from matplotlib import rc_context
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from plotnine._mpl.gridspec import p9GridSpec

from rlike.bridge.proxy import RObject
from rlike.bridge.to_python import to_python
from rlike.graphics.devices.page import Box
from rlike.packages.ggplot2 import styles
from rlike.packages.ggplot2._plot import RPlot, in_r_terms
from rlike.packages.ggplot2.arranging import Placed, is_arrangement, placed
from rlike.runtime.session import session
from rlike.values.vector import NULL, Vector

_CAPTIONS: dict[str, tuple[tuple[float, float], dict[str, Any]]] = {
    "top": ((0.5, 0.99), {"ha": "center", "va": "top"}),
    "bottom": ((0.5, 0.01), {"ha": "center", "va": "bottom"}),
    "left": ((0.01, 0.5), {"ha": "left", "va": "center", "rotation": 90}),
}
# matplotlib's own layout engines fail on plotnine's grids.
_NO_LAYOUT: Any = {"figure.autolayout": False, "figure.constrained_layout.use": False}


def _draw_plot(figure: Figure, value: Vector, box: Box) -> None:
    plot = RPlot(value, (figure.get_figwidth(), figure.get_figheight()))
    plot.figure, plot._gridspec = figure, p9GridSpec(1, 1, figure)
    left, right, bottom, top = box.edges
    plot._gridspec.update(left=left, right=right, bottom=bottom, top=top)
    plot.draw()
    # Laid out once, here: a figure has one engine, and would run it twice for each save.
    engine: Any = figure.get_layout_engine()
    figure.set_layout_engine("none")
    engine.execute(figure)


def _draw_caption(figure: Figure, caption: Placed) -> None:
    place, style = _CAPTIONS[caption.side]
    x, y, *_ = caption.box.part(Box(*place, 0, 0))
    figure.text(x, y, styles.title(caption.item), fontsize=12, **style)


@rc_context(_NO_LAYOUT)
def draw_page(value: Vector, inches: tuple[float, float]) -> Figure:
    figure = Figure(inches)
    FigureCanvasAgg(figure)
    with in_r_terms():
        for item in placed(value):
            if item.side:
                _draw_caption(figure, item)
            else:
                _draw_plot(figure, item.item, item.box)
    figure.set_layout_engine(None)
    return figure


@rc_context({"savefig.bbox": "standard"})
def save_whole(figure: Figure, target: Any, **arguments: Any) -> None:
    figure.savefig(target, **arguments)


def for_python(value: Vector) -> Any:
    if is_arrangement(value):
        return RObject(value)
    with session.running(), in_r_terms():
        plot = RPlot(value)
    if plot.r_data is not NULL:
        plot.data = pd.DataFrame(to_python(plot.r_data))
    return plot
