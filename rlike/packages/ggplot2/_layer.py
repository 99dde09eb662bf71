"""A plotnine layer whose aesthetics rlike evaluates, and which may lie on its side."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

import numpy as np
import pandas as pd
from plotnine import aes, coord_cartesian, coord_flip
from plotnine.layer import layer
from plotnine.mapping.aes import aes_to_scale

from rlike.conditions import ArgumentError, RError
from rlike.packages.ggplot2 import styles
from rlike.packages.ggplot2._columns import categories, to_column, to_frame, transposed
from rlike.packages.ggplot2._geoms import make_geom
from rlike.packages.ggplot2._positions import make_position
from rlike.packages.ggplot2._stats import make_stat
from rlike.packages.ggplot2.layers import Layer, as_data
from rlike.packages.ggplot2.mappings import (
    Mapping,
    evaluate_in,
    is_computed,
    is_constant,
    label_of,
    without_nulls,
)
from rlike.packages.ggplot2.tables import AESTHETICS, X_AESTHETICS, Y_AESTHETICS, plotnine_spelling
from rlike.runtime.functions import Function
from rlike.values.coerce import as_strings
from rlike.values.frame import make_frame, row_count
from rlike.values.make import object_array
from rlike.values.vector import NULL, Value, Vector

_AS_IS = "_as_is_"  # starts the name of a column that no scale is to map
_UNSCALED = ("label", "family", "fontface", "hjust", "vjust", "stroke")
_PLACES = (*X_AESTHETICS, *Y_AESTHETICS)
_OF_ONE_VARIABLE = ("bin", "count", "density", "ecdf")
_OF_GROUPS = ("boxplot", "ydensity", "summary")
_RANGES = ("errorbar", "linerange", "pointrange", "crossbar", "ribbon")
_THICKENING = 1.2  # R draws a line of the same `linewidth` this much thicker
_WITHOUT_LINES = ("point", "text", "label")


def _recycled(name: str, column: Any, count: int) -> Any:
    if len(column) not in (1, count):
        raise ArgumentError(
            f"Aesthetics must be either length 1 or the same as the data ({count}).",
            f"`{name.removeprefix(_AS_IS)}` has length {len(column)}.",
        )
    return column if len(column) == count else column[np.zeros(count, int)]


def _lies_on_side(spec: Layer, data: pd.DataFrame) -> bool:
    """Whether x and y have each other's usual roles, which ggplot2 infers from the data."""
    if (orientation := spec.option("orientation")) is not None:
        return orientation == "y"
    if spec.stat in _OF_ONE_VARIABLE:
        return "y" in data and "x" not in data
    if spec.geom in _RANGES and spec.stat == "identity":
        return "xmin" in data and "ymin" not in data
    if spec.stat not in _OF_GROUPS and spec.geom not in ("bar", "col"):
        return False
    if "x" not in data or "y" not in data:
        return spec.stat in _OF_GROUPS and "x" in data
    return data["y"].dtype == "category" and data["x"].dtype != "category"


class _TurnedLayout:
    def __init__(self, layout: Any) -> None:
        self.layout = layout

    def get_scales(self, panel: int) -> Any:
        scales = self.layout.get_scales(panel)
        return SimpleNamespace(x=scales.y, y=scales.x)


class RLayer(layer):
    """No text is handed to plotnine to evaluate: each aesthetic is a column of its own name."""

    def __init__(self, spec: Layer) -> None:
        self.spec = spec
        self.is_turned = False
        self.for_results: dict[str, Any] = {}  # set for each row that the stat gives
        stat, position = make_stat(spec), make_position(spec.position)
        super().__init__(
            make_geom(spec, stat, position), stat, mapping=aes(), data=None, position=position,
            inherit_aes=False, show_legend=spec.option("show.legend"),
        )  # fmt: skip

    def _name(self, aesthetic: str) -> str | None:
        """plotnine's name for an aesthetic; None if this layer has no use for it."""
        if aesthetic in self.geom.DEFAULT_AES:
            return aesthetic
        is_idle = aesthetic == "linewidth" and self.spec.geom in _WITHOUT_LINES
        return None if is_idle or aesthetic not in AESTHETICS else plotnine_spelling(aesthetic)

    def r_mapping(self, plot: Any) -> Mapping:
        inherited = plot.r_mapping if self.spec.option("inherit.aes", True) else {}
        every = without_nulls(inherited | self.spec.mapping)
        fixed = set(map(self._name, self.spec.fixed))
        return {name: code for name, code in every.items() if self._name(name) not in fixed}

    def _frame(self, plot: Any) -> Vector:
        own = self.spec.data
        frame = as_data(own(plot.r_data)) if isinstance(own, Function) else own or plot.r_data
        return frame if isinstance(frame, Vector) and frame is not NULL else make_frame({})

    def _column(self, name: str, value: Value, is_as_is: bool) -> tuple[str, Any]:
        if name == "group" and isinstance(value, Vector) and not value.is_list:
            return name, categories(value)
        if name in _UNSCALED or (
            is_as_is and name in self.geom.DEFAULT_AES and name not in _PLACES
        ):
            if name == "label" and self.spec.option("parse") and value.type == "character":
                return name, object_array(styles.parsed(text or "") for text in as_strings(value))
            items = pd.Series(styles.styled(name, value)).to_numpy()
            return name if name in _UNSCALED else _AS_IS + name, items
        return name, to_column(name, value)

    def _evaluated(self, mapping: Mapping, frame: Vector, plot: Any) -> dict[str, Any]:
        columns = {}
        for aesthetic, code in mapping.items():
            if (name := self._name(aesthetic)) and (value := evaluate_in(frame, code)) is not NULL:
                key, columns[key] = self._column(name, value, value.inherits("AsIs"))
                if value.inherits("factor"):
                    plot.scales.of_factors.add(aes_to_scale(name))
                if aesthetic == "linewidth":
                    plot.scales.has_linewidth = True
        return columns

    def _fixed_columns(self) -> dict[str, Any]:
        """Those with a value for each row. A single value is a parameter of the geom."""
        columns = {}
        for aesthetic, value in self.spec.fixed.items():
            if (name := self._name(aesthetic)) is None:
                continue
            key, column = self._column(name, value, is_as_is=True)
            if len(column) == 1 and key.startswith(_AS_IS):
                if column[0] is not None:
                    self.geom.aes_params[name] = column.tolist()[0]
            elif self.spec.stat != "identity" and key.startswith(_AS_IS):
                self.for_results[name] = column
            else:
                columns[key] = column
        return columns

    def setup(self, plot: Any) -> None:
        frame, mapping = self._frame(plot), self.r_mapping(plot)
        self.computed = {name: code for name, code in mapping.items() if is_computed(code)}
        starting = {name: code for name, code in mapping.items() if name not in self.computed}
        columns = self._evaluated(starting, frame, plot) | self._fixed_columns()
        count = row_count(frame) if len(frame) else max(map(len, columns.values()), default=0)
        count = count or int(self.spec.stat == "function")
        data = pd.DataFrame({n: _recycled(n, c, count) for n, c in columns.items()}, range(count))
        self.is_turned = _lies_on_side(self.spec, data)
        self.mapping = aes(**{name: name for name in data})
        self.data = plot.with_shared_columns(self, data, frame)
        self.geom.environment = self.stat.environment = plot.environment
        self._share_layer_params()
        self.geom.params["inherit_aes"] = True  # or plotnine repeats a dash pattern for each panel

    def update_labels(self, plot: Any) -> None:
        """The plot does this once it knows which way each layer lies."""

    def _stat_defaults(self) -> dict[str, str]:
        defaults = dict(aes(**self.stat.DEFAULT_AES)._calculated)
        return transposed(defaults) if self.is_turned else defaults

    def labels(self, plot: Any) -> tuple[dict[str, str], dict[str, str]]:
        """The titles that the mapping gives, and those that stand in for want of any."""
        mapping = {plotnine_spelling(name): code for name, code in self.r_mapping(plot).items()}
        named = {name: label_of(code) for name, code in mapping.items() if not is_constant(code)}
        return named, {
            name: name.replace("color", "colour") for name in mapping
        } | self._stat_defaults()

    def compute_aesthetics(self, plot: Any) -> None:
        super().compute_aesthetics(plot)
        for name in filter(None, map(self._name, self.computed)):
            self.mapping[name] = name  # for the legend

    @contextmanager
    def _upright(self, layout: Any = None) -> Iterator[Any]:
        if self.is_turned:
            self.data = transposed(self.data)
        yield _TurnedLayout(layout) if self.is_turned else layout
        if self.is_turned:
            self.data = transposed(self.data)

    def compute_statistic(self, layout: Any) -> None:
        if self.spec.stat in _OF_ONE_VARIABLE and "x" in self.data and "y" in self.data:
            hint = "To draw bars of given heights, use geom_col()." * (self.spec.stat == "count")
            raise RError(
                f"`stat_{self.spec.stat}()` must only have an x or y aesthetic.", hint or None
            )
        with self._upright(layout) as seen:
            super().compute_statistic(seen)

    def map_statistic(self, plot: Any) -> None:
        defaults = self._stat_defaults()
        if not len(self.data) or not (defaults or self.computed):
            return
        data = plot.scales.inverse_df(self.data.reset_index(drop=True))
        replaces_places = self.spec.stat in ("function", "qq", "qq_line")
        taken = set() if replaces_places else {*self.mapping, *self.geom.aes_params}
        new = {name: data[source] for name, source in defaults.items() if name not in taken}
        if self.computed:
            found = self._evaluated(self.computed, to_frame(data), plot)
            new |= {name: _recycled(name, column, len(data)) for name, column in found.items()}
        data = data.assign(**new)
        plot.scales.add_defaults(data, new)
        self.data = plot.scales.transform_df(data)

    def setup_data(self) -> None:
        with self._upright():
            super().setup_data()

    def compute_position(self, layout: Any) -> None:
        if self.spec.position.name in ("position_jitter", "position_nudge"):
            super().compute_position(layout)
        else:
            with self._upright(layout) as seen:
                super().compute_position(seen)

    def use_defaults(self, data: pd.DataFrame, aes_modifiers: Any, scales: Any = None) -> Any:
        data = data.rename(columns=lambda name: name.removeprefix(_AS_IS))
        if scales is None:
            return self._with_markers(self.geom.use_defaults(data, {}))
        given = {name: _recycled(name, c, len(data)) for name, c in self.for_results.items()}
        return self.geom.use_defaults(data.assign(**given), {})

    def _with_markers(self, data: pd.DataFrame) -> pd.DataFrame:
        if self.spec.geom == "boxplot":
            data["shape"] = "o"
        return data

    def draw(self, layout: Any, coord: Any) -> None:
        self.data = self._with_markers(self.data)
        if "size" in self.data and self.spec.geom not in (*_WITHOUT_LINES, "pointrange"):
            self.data["size"] = self.data["size"] * _THICKENING
        if self.is_turned:
            coord = coord_cartesian() if isinstance(coord, coord_flip) else coord_flip()
        with self._upright():
            if len(self.data):
                super().draw(layout, coord)
