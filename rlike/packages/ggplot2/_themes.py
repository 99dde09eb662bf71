"""Themes and their elements."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import plotnine
from plotnine.themes.themeable import themeable

from rlike.graphics.drawing.options import warn_not_drawn
from rlike.packages.ggplot2 import styles
from rlike.packages.ggplot2.parts import Part, in_points, plain
from rlike.packages.ggplot2.tables import plotnine_spelling
from rlike.values.coerce import as_floats
from rlike.values.vector import NULL, Value

_POINTS_PER_LINEWIDTH = 0.75 * styles.POINTS_PER_MILLIMETRE
_SHARES_OF_PAGE = ("panel_spacing", "plot_margin", "legend_box_spacing")
_SMALL_TEXT = ("axis_text_", "strip_text_")
_SIDES = ("top", "right", "bottom", "left")
_OLD_NAMES = {"panel_margin": "panel_spacing"}


def _margin(value: Value) -> list[float]:
    if not isinstance(value, Part):
        return np.resize(as_floats(value), 4).tolist()
    given = value.options
    return in_points(
        np.array([given.get(side, 0) for side in "trbl"], float), given.get("unit", "pt")
    ).tolist()


def _text_property(key: str, value: Value, inherited_size: float) -> dict[str, Any]:
    match key:
        case "size":
            return {"size": plain(value) * (inherited_size if value.inherits("rel") else 1)}
        case "face":
            return styles.font(plain(value))
        case "family":
            return {"family": styles.family(plain(value))}
        case "hjust" | "vjust":
            return {key: round(2 * min(max(plain(value), 0), 1)) / 2}
        case "margin":
            return {"margin": dict(zip("trbl", _margin(value), strict=True))}
    return {key: plain(value)}


def _element(name: str, part: Part, base_size: float) -> Any:
    properties: dict[str, Any] = {}
    for key, value in part.arguments.items():
        if value is NULL:
            continue
        if key in ("colour", "fill", "linetype"):
            spelt = plotnine_spelling(key)
            properties[spelt] = styles.styled(spelt, value)[0]
        elif part.name == "element_text":
            properties |= _text_property(
                key, value, base_size * (0.8 if name.startswith(_SMALL_TEXT) else 1)
            )
        elif key in ("size", "linewidth"):
            properties["size"] = (
                plain(value) * _POINTS_PER_LINEWIDTH * (0.5 if value.inherits("rel") else 1)
            )
        else:
            properties[key] = plain(value)
    # R aligns tick labels within a common box, and plotnine would put them across the axis.
    properties.pop({"axis_text_x": "vjust", "axis_text_y": "hjust"}.get(name, ""), None)
    if name == "axis_text_x" and abs(properties.get("angle", 0)) == 90:
        properties.pop("hjust", None)
    return getattr(plotnine, part.name)(**properties)


def _settings(name: str, value: Value, base_size: float, page: float) -> dict[str, Any]:
    """`page` is its width in points; plotnine measures some spaces as shares of that."""
    if name == "plot_margin":
        return {
            f"{name}_{side}": points / page
            for side, points in zip(_SIDES, _margin(value), strict=True)
        }
    if isinstance(value, Part):
        return {
            name: _element(name, value, base_size)
            if value.kind == "element"
            else max(_margin(value))
        }
    setting = plain(value)
    if name.startswith(_SHARES_OF_PAGE):
        return {name: setting / page}
    if (
        name == "legend_position"
        and setting not in ("left", "right", "top", "bottom", "inside")
        and not isinstance(setting, list)
    ):
        return {name: "none"}
    return {name: tuple(setting) if isinstance(setting, list) else setting}


def _flattened(parts: Iterable[Any]) -> Iterator[Part]:
    for part in parts:
        yield from _flattened(part.arguments["themes"]) if part.name == "theme_joined" else [part]


def _spacing(name: str, size: float, page: float) -> Any:
    """R's spaces, which follow the size of the text and not that of the page."""
    text, gap = plotnine.element_text, size / 2
    spaces = plotnine.theme(
        plot_margin=gap / page, panel_spacing=gap / page, legend_box_spacing=2 * gap / page,
        plot_title=text(ha="left", margin={"b": gap}), legend_justification="center",
        plot_subtitle=text(ha="left", margin={"b": gap}),
    )  # fmt: skip
    if name == "theme_void":
        return spaces
    across, up = text(margin={"t": gap / 2}), text(margin={"r": gap / 2})
    return spaces + plotnine.theme(axis_title_x=across, axis_title_y=up)


def make_theme(parts: Iterable[Value], inches: tuple[float, float]) -> Any:
    """The sum of themes, where a complete one replaces all before it."""
    every = [Part("theme_grey"), *_flattened(parts)]
    last = max(at for at, part in enumerate(every) if part.name != "theme")
    base = every[last].options
    size = base.get("base_size", 11)
    theme = getattr(plotnine, every[last].name)(size, styles.family(base.get("base_family")))
    theme += _spacing(every[last].name, size, page := 72 * inches[0])
    theme += plotnine.theme(figure_size=inches)
    for part in every[last + 1 :]:
        for r_name, value in part.arguments.items():
            name = plotnine_spelling(r_name).removesuffix("_bottom").removesuffix("_left")
            if (name := _OLD_NAMES.get(name, name)) not in themeable.registry():
                warn_not_drawn(r_name)
            elif value is not NULL:
                theme += plotnine.theme(**_settings(name, value, size, page))
    return theme
