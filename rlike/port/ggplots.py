"""Checking ggplots by what they draw: each layer's marks, the panels and the titles."""

import copy
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from rlike.bridge.to_r import FromR
from rlike.graphics.devices.device import devices
from rlike.graphics.devices.page import WHOLE, Box
from rlike.packages.ggplot2 import arranging
from rlike.packages.ggplot2.plots import drawing_module, printers
from rlike.packages.ggplot2.styles import title
from rlike.packages.ggplot2.tables import X_AESTHETICS, Y_AESTHETICS
from rlike.port.effects import note_plot
from rlike.port.spellings import Spellings
from rlike.runtime.session import session
from rlike.values.vector import NULL, Value, Vector

_PLACES = (*X_AESTHETICS, *Y_AESTHETICS, "lower", "middle", "upper", "slope", "intercept")
_STYLES = ("color", "fill", "shape", "linetype", "size", "alpha")
# plotnine's geoms descend from these, as a line does from a path and a bar from a rectangle.
_GEOMS = ("point", "step", "path", "rect", "ribbon", "polygon", "segment", "text", "rug", "boxplot")
_TITLES = ("title", "subtitle", "caption", "x", "y")
_MOST_DISCRETE = 12
_SLACK = 0.1  # of an axis's length: the two libraries leave different room around the data


@dataclass
class Picture:
    layers: list[pd.DataFrame]  # each with the kind of its geom in `attrs`
    chosen_colours: list[set[str]]  # for each layer, the aesthetics that no default palette fills
    ranges: list[Any]
    titles: list[str]
    goes_to_file: bool = False
    box: Box = WHOLE  # its place on the page


def is_one_plot(value: Value) -> bool:
    return value.inherits("ggplot") and not arranging.is_arrangement(value)


def is_plotnine(item: Any) -> bool:
    return "plotnine" in sys.modules and isinstance(item, sys.modules["plotnine"].ggplot)


def is_all_rlike(item: Any) -> bool:
    """Whether R code can go on with it."""
    return isinstance(item, FromR) and item._r_value_().get("python") is NULL  # type: ignore[attr-defined]


def _marks_of(layer: Any) -> pd.DataFrame:
    marks = layer.data.reset_index(drop=True)
    ancestors = {kind.__name__ for kind in type(layer.geom).__mro__}
    marks.attrs = {"geom": next((name for name in _GEOMS if f"geom_{name}" in ancestors), None)}
    return marks


def _of_built(plot: Any) -> Picture:
    manual = {s.aesthetics[0] for s in plot.scales if "manual" in getattr(s, "part", s).__repr__()}
    layers = [layer for layer in plot.layers if "blank" not in type(layer.geom).__name__]
    return Picture(
        [_marks_of(layer) for layer in layers],
        [manual | layer.geom.aes_params.keys() for layer in layers],
        [side.range for panel in plot.layout.panel_params for side in (panel.x, panel.y)],
        [getattr(plot.labels, name) or "" for name in _TITLES],
    )


def picture_of_value(value: Vector) -> Picture:
    with session.running():
        return _of_built(drawing_module("_inspection").Built(value).plot)


def picture_of_item(plot: Any) -> Picture:
    """plotnine finds some mistakes only as it draws."""
    if is_all_rlike(plot):
        return picture_of_value(plot._r_value_())
    built = copy.deepcopy(plot)
    with session.running():
        sys.modules["plotnine"].ggplot.draw(built)
    return _of_built(built)


def _groups(column: pd.Series) -> np.ndarray:
    return pd.factorize(column.map(str), use_na_sentinel=False)[0]


def _are_same_styles(a: pd.Series, b: pd.Series, is_chosen_colour: bool) -> bool:
    from matplotlib.colors import to_rgba_array

    if is_chosen_colour:
        own, other = (to_rgba_array(side.fillna("none").tolist())[:, :3] for side in (a, b))
        return np.allclose(own, other, atol=0.01)
    groups = _groups(a), _groups(b)
    return min(map(max, groups)) >= _MOST_DISCRETE or np.array_equal(*groups)


def _are_same_marks(a: pd.DataFrame, b: pd.DataFrame, chosen: set[str]) -> bool:
    if len(a) != len(b) or a.attrs != b.attrs:
        return False
    if a.empty:
        return True
    for name in (each for each in (*_PLACES, "PANEL") if each in a or each in b):
        if name not in a or name not in b:
            return False
        if not np.allclose(
            a[name].astype(float), b[name].astype(float), 1e-6, 1e-9, equal_nan=True
        ):
            return False
    if "label" in a and a["label"].astype(str).tolist() != b["label"].astype(str).tolist():
        return False
    return all(
        _are_same_styles(a[name], b[name], name in chosen and name in ("color", "fill"))
        for name in _STYLES
        if name in a and name in b
    )


def are_same_pictures(a: Picture, b: Picture, spellings: Spellings) -> bool:
    counts = [(len(each.layers), len(each.ranges), each.goes_to_file, each.box) for each in (a, b)]
    return (
        counts[0] == counts[1]
        and all(map(spellings.is_same_text, a.titles, b.titles))
        and all(
            np.allclose(own, other, 0, _SLACK * abs(own[1] - own[0]))
            for own, other in zip(a.ranges, b.ranges, strict=True)
        )
        and all(map(_are_same_marks, a.layers, b.layers, a.chosen_colours))
    )


def _note_ggplot(x: Vector) -> None:
    device = devices.open.get(devices.number)
    for part in arranging.placed(x):
        picture = (
            Picture([], [], [], [title(part.item)]) if part.side else picture_of_value(part.item)
        )
        picture.goes_to_file = device is not None and device.fixed_size is not None
        picture.box = part.box
        note_plot(picture)


@contextmanager
def noting_ggplots() -> Iterator[None]:
    """A ggplot that R code prints meanwhile is noted in place of being drawn."""
    printers.append(_note_ggplot)
    try:
        yield
    finally:
        printers.pop()


@contextmanager
def noting_plotnine() -> Iterator[None]:
    """The same for Python's plots. If the R showed any, it has imported plotnine by now."""
    with ExitStack() as stack:
        if (plotnine := sys.modules.get("plotnine")) is not None:
            stack.callback(plotnine.theme_set, plotnine.theme_get())
            stack.callback(setattr, plotnine.ggplot, "show", plotnine.ggplot.show)
            plotnine.ggplot.show = lambda plot: note_plot(picture_of_item(plot))
        yield
