"""Making plotnine's scales and guides from R's, and choosing R's defaults."""

from typing import Any

import numpy as np
import pandas as pd
import plotnine
from plotnine.mapping.aes import aes_to_scale
from plotnine.scales.scale_continuous import scale_continuous
from plotnine.scales.scales import Scales

from rlike.conditions import ArgumentError, message
from rlike.graphics.drawing.options import warn_not_drawn
from rlike.packages.ggplot2 import _scale_types as types
from rlike.packages.ggplot2 import styles, tables
from rlike.packages.ggplot2._palettes import continuous_palette
from rlike.packages.ggplot2._scale_options import continuous_options, date_options, discrete_options
from rlike.packages.ggplot2.parts import Part, plain, plain_list
from rlike.packages.ggplot2.tables import plotnine_spelling, r_spelling
from rlike.values.coerce import as_floats
from rlike.values.make import strings
from rlike.values.vector import Value, Vector

_BOX = ["lower", "middle", "upper"]
_AXES = {
    "x": [*tables.X_AESTHETICS, "xmin_final", "xmax_final", *(f"x{name}" for name in _BOX)],
    "y": [*tables.Y_AESTHETICS, "ymin_final", "ymax_final", *_BOX],
}
_MISSING = {
    "color": "#7F7F7F", "fill": "#7F7F7F", "shape": styles.NO_SHAPE,
    "linetype": styles.linetype(0), "size": np.nan, "alpha": np.nan,
}  # fmt: skip
_DISCRETE_TYPES = {"manual": types.RManualScale, "identity": types.RIdentityScale}
_BAR_KEY_POINTS = 12  # plotnine enlarges it, to about the size of R's colour bar
_MOST_KEYS = 200


def _overrides(given: Vector) -> dict[str, Any]:
    """A Series fits a legend of any length, and keeps a dash pattern whole."""
    named = {plotnine_spelling(r_spelling(name)): value for name, value in given.items()}
    return {name: pd.Series(styles.styled(name, v) * _MOST_KEYS) for name, v in named.items()}


def make_guide(value: Value) -> Any:
    """None for no guide."""
    if not isinstance(value, Part):
        name = "none" if plain(value) in (False, None) else r_spelling(str(plain(value)))
        if f"guide_{name}" not in tables.PARTS:
            raise ArgumentError(f"Unknown guide: {name}", 'Use "legend", "colourbar" or "none".')
        value = Part(f"guide_{name}")
    if value.name == "guide_none":
        return None
    options = {plotnine_spelling(name): option for name, option in value.options.items()}
    if "title" in options:
        options["title"] = styles.title(value.arguments["title"])
    if "override_aes" in options:
        options["override_aes"] = _overrides(options["override_aes"])
    if value.name == "guide_colourbar":
        options["theme"] = plotnine.theme(legend_key_size=_BAR_KEY_POINTS)
    return getattr(plotnine, value.name)(**options)


def _axis_scale(part: Part, shared: dict[str, Any]) -> Any:
    axis, kind = types.aesthetic_and_kind(part)
    shared["aesthetics"] = _AXES[axis]
    if "guide" in part.arguments:
        warn_not_drawn("guide")
    if kind == "discrete":
        return types.RDiscreteAxis(**shared, **discrete_options(part))
    if kind in ("date", "datetime"):
        return getattr(plotnine, f"scale_{axis}_datetime")(**shared, **date_options(part))
    return types.RContinuousAxis(**shared, **continuous_options(part))


def _legend_scale(part: Part, shared: dict[str, Any]) -> Any:
    (aesthetic, kind), given = types.aesthetic_and_kind(part), part.arguments
    names = list(map(plotnine_spelling, plain_list(given.get("aesthetics", strings(aesthetic)))))
    is_bar = aesthetic in ("colour", "fill") and kind in tables.CONTINUOUS_COLOURS
    is_amount = aesthetic in ("size", "alpha", "linewidth") and kind in ("", "continuous", "area")
    guide = "none" if kind == "identity" else "colourbar" if is_bar else "legend"
    shared |= {"aesthetics": names, "guide": make_guide(given.get("guide", strings(guide)))}
    shared["na_value"] = _MISSING[names[0]]
    if "na.value" in given:
        shared["na_value"] = styles.styled(names[0], given["na.value"])[0]
    if not (is_bar or is_amount):
        return _DISCRETE_TYPES.get(kind, types.RDiscreteScale)(**shared, **discrete_options(part))
    scale = types.RContinuousScale(**shared, **continuous_options(part))
    scale.palette = continuous_palette(aesthetic, kind, part.options)
    return scale


def make_scale(part: Part) -> Any:
    shared: dict[str, Any] = {}
    if "expand" in part.arguments:
        shared["expand"] = tuple(as_floats(part.arguments["expand"]).tolist())
    is_axis = types.aesthetic_and_kind(part)[0] in _AXES
    scale = (_axis_scale if is_axis else _legend_scale)(part, shared)
    scale.part = part
    return scale


def _default_scale(aesthetic: str, column: pd.Series) -> Any:
    if column.dtype.kind == "M" and aesthetic not in _AXES:
        return getattr(plotnine, f"scale_{plotnine_spelling(aesthetic)}_datetime")()
    if column.dtype.kind == "M":
        kind = "datetime"
    elif not types.is_continuous(column):
        is_ordered = column.dtype == "category" and column.cat.ordered
        kind = "ordinal" if is_ordered and aesthetic in ("colour", "fill") else "discrete"
    elif aesthetic in ("shape", "linetype"):
        problem = f"A continuous variable cannot be mapped to the {aesthetic} aesthetic."
        raise ArgumentError(problem, types.USE_FACTOR)
    else:
        kind = "continuous"
    return make_scale(Part(f"scale_{aesthetic}_{kind}"))


class RScales(Scales):
    """Gives an aesthetic that has no scale R's default one."""

    def __init__(self) -> None:
        self.of_factors: set[str] = set()
        self.has_linewidth = False

    def append(self, scale: Any) -> None:
        if (earlier := self.get_scales(scale.aesthetics[0])) is not None:
            message(f"Scale for {scale.aesthetics[0]} is already present, and will be replaced.")
            self[:] = [other for other in self if other is not earlier]
        list.append(self, scale)

    def add_defaults(self, data: pd.DataFrame, aesthetics: Any) -> None:
        for name in aesthetics:
            aesthetic, column = aes_to_scale(name), data[name]
            is_empty = column.dtype.kind == "f" and not np.isfinite(column).any()
            if is_empty or aesthetic not in (*_AXES, *_MISSING):
                continue
            if (scale := self.get_scales(aesthetic)) is None:
                is_width = aesthetic == "size" and self.has_linewidth
                scale = _default_scale("linewidth" if is_width else r_spelling(aesthetic), column)
                self.append(scale)
            if isinstance(scale, scale_continuous) and column.dtype == "category":
                raise ArgumentError(f"Discrete value supplied to the continuous scale of `{name}`.")
            scale.keeps_order = aesthetic in self.of_factors

    def add_missing(self, aesthetics: Any) -> None:
        for axis in aesthetics:
            if self.get_scales(axis) is None:
                self.append(make_scale(Part(f"scale_{axis}_continuous")))
