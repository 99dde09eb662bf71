"""plotnine's geoms, with R's defaults, symbols and placing of text."""

from typing import Any

import numpy as np
import pandas as pd
import plotnine
from matplotlib.collections import PathCollection
from matplotlib.colors import to_rgba_array
from matplotlib.patches import PathPatch
from matplotlib.transforms import Affine2D, IdentityTransform, ScaledTranslation

from rlike.graphics.devices._symbols import symbol
from rlike.graphics.drawing.colors import TRANSPARENT
from rlike.packages.ggplot2 import styles
from rlike.packages.ggplot2.layers import Layer
from rlike.packages.ggplot2.parts import Part, plain, plain_list
from rlike.packages.ggplot2.styles import POINTS_PER_MILLIMETRE
from rlike.packages.ggplot2.tables import GEOMS, plotnine_spelling

_POINTS_PER_STROKE = 96 / 25.4 / 2
_JUSTIFICATIONS = {"left": 0, "bottom": 0, "right": 1, "top": 1}
_POINT_DEFAULTS = {"shape": 19, "color": "#000000", "fill": TRANSPARENT}
_DEFAULTS = {"smooth": {"color": "#3366FF"}, "tile": {"size": 0.2}}
_STAT_DEFAULTS = {name: {"color": "#3366FF"} for name in ("contour", "density_2d")}


def _channels(colours: Any, alpha: Any) -> Any:
    codes, distinct = pd.factorize(np.asarray(colours, object))
    rows = to_rgba_array([*distinct, TRANSPARENT])[codes]
    alpha = np.asarray(alpha, float)
    rows[:, 3] = np.where((rows[:, 3] > 0) & (alpha < 1), alpha.clip(0), rows[:, 3])
    return rows


def _symbol_style(data: pd.DataFrame) -> tuple[list[Any], Any, dict[str, Any]]:
    """Each point's path, radius and paint."""
    codes, distinct = pd.factorize(data["shape"].to_numpy(int))
    numbers = (None if n < 0 else n if n <= 25 else chr(n) for n in distinct.tolist())
    paths, paints, is_stroked = zip(*map(symbol, numbers), strict=True)
    paint = np.array(paints)[codes]
    inside = np.where(
        paint == "solid", data["color"], np.where(paint == "open", None, data["fill"])
    )
    stroke = data["stroke"].to_numpy(float) * _POINTS_PER_STROKE
    radii = 0.375 * (data["size"].to_numpy(float) * POINTS_PER_MILLIMETRE + stroke)
    widths = 0.75 * stroke * np.array(is_stroked)[codes]
    style = {
        "facecolors": _channels(inside, data["alpha"]),
        "edgecolors": _channels(data["color"], data["alpha"]),
        "linewidths": widths,
    }
    # matplotlib stamps one picture many times if it is given only one of everything.
    style = {name: rows[:1] if (rows == rows[0]).all() else rows for name, rows in style.items()}
    shapes = list(paths) if len(paths) == 1 else [paths[code] for code in codes]
    return shapes, radii[:1] if np.ptp(radii) == 0 else radii, style


class RPoints(plotnine.geom_point):
    DEFAULT_AES = plotnine.geom_point.DEFAULT_AES | _POINT_DEFAULTS

    @staticmethod
    def draw_group(data: pd.DataFrame, panel_params: Any, coord: Any, ax: Any, params: Any) -> None:
        data = coord.transform(data, panel_params)
        paths, radii, style = _symbol_style(data)
        points = PathCollection(
            paths, radii**2, offsets=data[["x", "y"]].to_numpy(float), zorder=params["zorder"],
            offset_transform=ax.transData, transform=IdentityTransform(), **style,
        )  # fmt: skip
        ax.add_collection(points, autolim=False)

    @staticmethod
    def draw_legend(data: pd.Series, da: Any, lyr: Any) -> Any:
        paths, radii, style = _symbol_style(data.to_frame().T)
        place = Affine2D().scale(radii[0]).translate(da.width / 2, da.height / 2)
        paint = {name[:-1]: rows[0] for name, rows in style.items()}
        da.add_artist(PathPatch(paths[0].transformed(place), **paint))
        return da


class RPointRanges(plotnine.geom_pointrange):
    DEFAULT_AES = (
        plotnine.geom_pointrange.DEFAULT_AES | _POINT_DEFAULTS | {"linewidth": 0.5, "stroke": 1}
    )

    def handle_na(self, data: pd.DataFrame) -> pd.DataFrame:
        return data.dropna(subset=["x", "y"])

    @staticmethod
    def draw_group(data: pd.DataFrame, panel_params: Any, coord: Any, ax: Any, params: Any) -> None:
        where = (panel_params, coord, ax, params)
        plotnine.geom_linerange.draw_group(data.assign(size=data["linewidth"]), *where)
        RPoints.draw_group(data.assign(size=data["size"] * params["fatten"]), *where)

    @staticmethod
    def draw_legend(data: pd.Series, da: Any, lyr: Any) -> Any:
        line, point = data.copy(), data.copy()
        line["size"], point["size"] = data["linewidth"], data["size"] * lyr.geom.params["fatten"]
        plotnine.geom_path.draw_legend(line, da, lyr)
        return RPoints.draw_legend(point, da, lyr)


def _justification(given: Any, place: float) -> float:
    """`place` is how far across the panel the text is."""
    if given in ("inward", "outward"):
        return float((place > 0.5) == (given == "inward"))
    return _JUSTIFICATIONS.get(given, 0.5) if isinstance(given, str) else given


class _RLettering:
    """Sizes are in millimetres, and `hjust` and `vjust` may be any number."""

    params: dict[str, Any]
    EXTRA_AES = {"size": 3.88, "hjust": 0.5, "vjust": 0.5, "fontface": "plain"}

    def draw_panel(self, data: pd.DataFrame, panel_params: Any, coord: Any, ax: Any) -> None:
        fonts = pd.DataFrame(map(styles.font, data["fontface"]), data.index).add_prefix("font")
        scaling = 1 if self.params.get("size_unit") == "pt" else POINTS_PER_MILLIMETRE
        data = data.assign(size=data["size"] * scaling, **fonts)
        before = len(ax.texts)
        self.draw_group(data.reset_index(drop=True), panel_params, coord, ax, self.params)  # type: ignore[attr-defined]
        ranges = np.array([panel_params.x.range, panel_params.y.range])
        for text, *given in zip(ax.texts[before:], data["hjust"], data["vjust"], strict=True):
            places = (text.get_position() - ranges[:, 0]) / np.ptp(ranges, axis=1)
            _justify(text, *map(_justification, given, places))

    @staticmethod
    def draw_legend(data: pd.Series, da: Any, lyr: Any) -> Any:
        data = data.copy()
        data["size"] *= POINTS_PER_MILLIMETRE
        return plotnine.geom_text.draw_legend(data, da, lyr)


def _justify(text: Any, across: float, up: float) -> None:
    if across == up == 0.5:
        return
    angle, figure = text.get_rotation(), text.get_figure()
    text.set_rotation(0)
    width = text.get_window_extent().width / figure.dpi
    height = text.get_fontsize() / 72 * (0.75 + 1.2 * text.get_text().count("\n"))
    shift = complex((0.5 - across) * width, (0.5 - up) * height) * np.exp(1j * np.radians(angle))
    moved = ScaledTranslation(shift.real, shift.imag, figure.dpi_scale_trans)
    alignment = "left" if across <= 0 else "right" if across >= 1 else "center"
    text.set(rotation=angle, transform=text.get_transform() + moved, multialignment=alignment)


class RTexts(_RLettering, plotnine.geom_text):
    DEFAULT_AES = plotnine.geom_text.DEFAULT_AES | _RLettering.EXTRA_AES


class RLabels(_RLettering, plotnine.geom_label):
    DEFAULT_AES = plotnine.geom_label.DEFAULT_AES | _RLettering.EXTRA_AES


_OWN: dict[str, Any] = {
    "point": RPoints,
    "pointrange": RPointRanges,
    "text": RTexts,
    "label": RLabels,
}


def _arrow(part: Part) -> Any:
    return plotnine.arrow(**part.options | {"length": part.options.get("length", 18) / 72})


def _parameter(name: str, value: Any) -> Any:
    match name:
        case "arrow":
            return _arrow(value)
        case "outlier.colour":
            return styles.colour(plain(value))
        case "outlier.shape":
            return styles.marker(styles.shape(plain(value)))
        case "draw_quantiles":
            return plain_list(value)
        case "length":
            return plain(value) / 432
        case "label.size":
            return (plain(value) or 0) * POINTS_PER_MILLIMETRE
        case "parse":
            return False  # the labels are parsed already, as R
    return plain(value)


def make_geom(spec: Layer, stat: Any, position: Any) -> Any:
    kind = _OWN.get(spec.geom) or getattr(plotnine, f"geom_{spec.geom}")
    geom = kind(stat=stat, position=position)
    geom.DEFAULT_AES = (
        kind.DEFAULT_AES | _DEFAULTS.get(spec.geom, {}) | _STAT_DEFAULTS.get(spec.stat, {})
    )
    if spec.geom in ("errorbar", "crossbar"):
        geom.params["width"] = None
    if spec.geom == "boxplot":
        geom.params["outlier_alpha"] = None
    for name in (*GEOMS[spec.geom].split(), "na.rm"):
        if name in spec.arguments:
            geom.params[plotnine_spelling(name)] = _parameter(name, spec.arguments[name])
    if spec.option("outliers") is False:
        geom.params["outlier_shape"] = ""
    return geom
