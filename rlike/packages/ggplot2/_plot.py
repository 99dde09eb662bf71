"""A plot of R's, as a plotnine object."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy, deepcopy
from typing import Any

import pandas as pd
import plotnine
from plotnine.exceptions import PlotnineError, PlotnineWarning
from plotnine.iapi import labels_view
from plotnine.layer import Layers

from rlike.bridge.to_python import to_python
from rlike.bridge.to_r import FromR
from rlike.conditions import RError, warning
from rlike.graphics.drawing.plotmath import for_matplotlib
from rlike.packages.ggplot2 import styles
from rlike.packages.ggplot2._columns import to_column
from rlike.packages.ggplot2._facets import Facets
from rlike.packages.ggplot2._layer import RLayer
from rlike.packages.ggplot2._scale_options import as_dates, checked_transform
from rlike.packages.ggplot2._scales import RScales, make_guide, make_scale
from rlike.packages.ggplot2._themes import make_theme
from rlike.packages.ggplot2.layers import Layer
from rlike.packages.ggplot2.mappings import as_mapping, evaluate_in, is_computed, without_nulls
from rlike.packages.ggplot2.parts import Part
from rlike.packages.ggplot2.plots import layers_of, parts_of, theme_get, with_part
from rlike.packages.ggplot2.tables import plotnine_spelling
from rlike.runtime.lookup import call_r
from rlike.runtime.session import session
from rlike.values.frame import is_frame
from rlike.values.vector import FALSE, NULL, Value, Vector

_LABELS = frozenset(vars(labels_view()))


@contextmanager
def in_r_terms() -> Iterator[None]:
    """plotnine's errors and warnings become R's. Those of the libraries under it are dropped."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("ignore")
        warnings.simplefilter("always", PlotnineWarning)
        try:
            yield
        except PlotnineError as error:
            raise RError(error.message) from error
    for text in dict.fromkeys(str(item.message) for item in caught):
        warning(text.rpartition(" : ")[2])


def _make_coordinates(part: Part) -> Any:
    options = part.options
    for name, value in part.arguments.items():
        if name in ("x", "y"):
            checked_transform(options[name])
        elif name.endswith("lim") and value is not NULL:
            is_dated = value.inherits("Date") or value.inherits("POSIXct")
            ends = as_dates(name, value) if is_dated else options[name]
            options[name] = (ends[0], ends[-1])
    return getattr(plotnine, part.name.removesuffix("form"))(**options)


class _Held:
    """Keeps R's values out of plotnine's deep copies."""

    def __init__(self, value: Vector) -> None:
        self.value = value

    def __deepcopy__(self, memo: Any) -> "_Held":
        return self


class RPlot(FromR, plotnine.ggplot):
    """It takes plotnine's own parts too, and R code can go on adding to the result."""

    mapping: Any

    def __init__(self, value: Vector, inches: tuple[float, float] = (6.4, 4.8)) -> None:
        plotnine.ggplot.__init__(self)
        self._held = _Held(value)
        self.scales = RScales()
        self.theme = make_theme([theme_get(), *parts_of(value.get("theme"))], inches)
        blank = Layer("geom_blank", "blank", "identity", Part("position_identity"))
        self.layers = Layers(map(RLayer, layers_of(value) or [blank]))
        for part in parts_of(value.get("scales")):
            self.scales.append(make_scale(part))
        for part in parts_of(value.get("guides")):
            for name, guide in part.arguments.items():
                setattr(self.guides, plotnine_spelling(name), make_guide(guide) or "none")
        if isinstance(coordinates := value.get("coordinates"), Part):
            self.coordinates = _make_coordinates(coordinates)
        facet = value.get("facet")
        self.facets = (
            Facets(facet) if isinstance(facet, Part) and facet.name != "facet_null" else None
        )
        if self.facets is not None:
            self.facets.for_plotnine().__radd__(self)
            if all(layer.spec.data is not None for layer in self.layers):
                blank.arguments["inherit.aes"] = FALSE
                self.layers.append(RLayer(blank))  # the plot's own data has a say in the panels
        for part in parts_of(value.get("python")):
            plotnine.ggplot.__iadd__(self, copy(part.arguments["added"]))

    def _r_value_(self) -> Value:
        return self._held.value

    def __iadd__(self, other: Any) -> Any:
        if isinstance(other, FromR):
            with session.running():
                return to_python(call_r("+", self._held.value, other._r_value_()))
        self._held = _Held(with_part(self._held.value, Part("python", {"added": other})))
        return super().__iadd__(other)

    @property
    def r_data(self) -> Value:
        return self._held.value.get("data")

    @property
    def r_mapping(self) -> Any:
        return as_mapping(self._held.value.get("mapping"))

    @property
    def _has_python_parts(self) -> bool:
        return self._held.value.get("python") is not NULL

    def with_shared_columns(self, layer: Any, data: pd.DataFrame, frame: Vector) -> pd.DataFrame:
        """Add what the facets need, and what parts that were added from Python may name."""
        if self.facets is not None and len(data):
            data = data.assign(**self.facets.columns(frame))
        if self._has_python_parts and len(frame):
            own = pd.DataFrame(to_python(frame)).reset_index(drop=True)
            data = data.join(own.drop(columns=data.columns, errors="ignore"))
            if isinstance(layer, RLayer) and layer.spec.option("inherit.aes", True):
                layer.mapping.update(self._python_mapping)
        return data

    def _share_with_python_layers(self) -> None:
        """Give plotnine's own layers the data, with R's mapping as columns."""
        self._python_mapping = dict(self.mapping)
        frame = self.r_data
        if isinstance(frame, Vector) and is_frame(frame) and self._has_python_parts:
            columns = {
                f"_{plotnine_spelling(name)}": to_column(name, evaluate_in(frame, code))
                for name, code in without_nulls(self.r_mapping).items()
                if not is_computed(code)
            }
            inherited = {key[1:]: key for key in columns}
            self.mapping = plotnine.aes(**inherited | self._python_mapping)
            data = pd.DataFrame(index=range(len(frame.attr("row.names"))))
            for key, column in columns.items():
                data[key] = column[0] if len(column) == 1 else column
            self.data = self.with_shared_columns(None, data, frame)

    def _titles(self) -> dict[str, str]:
        """A scale's name comes first, then `labs`, then the earliest layer's mapping."""
        found = [layer.labels(self) for layer in self.layers if isinstance(layer, RLayer)]
        titles: dict[str, str] = {}
        for source in [*(named for named, _ in found), *(spare for _, spare in found)]:
            titles = {name: for_matplotlib(text) for name, text in source.items()} | titles
        labels: Any = self._held.value.get("labels")
        titles |= {plotnine_spelling(name): styles.title(text) for name, text in labels.items()}
        for scale in self.scales:
            if "name" in (given := scale.part.arguments if hasattr(scale, "part") else {}):
                titles[scale.aesthetics[0]] = styles.title(given["name"])
        return {name: text for name, text in titles.items() if name in _LABELS}

    def _build(self) -> None:
        from_python = copy(self.labels)
        with session.running():
            self._share_with_python_layers()
            try:
                super()._build()
            except PlotnineError:
                if self.facets is not None:
                    self.facets.check_found()
                raise
            self.labels.update(labels_view(**self._titles()))
            self.labels.update(from_python)
        if levels := parts_of(self._held.value.get("axis_levels")):
            self._name_levels([styles.texts(names) for names in levels])

    def _name_levels(self, levels: list[list[str]]) -> None:
        """`ggpairs` draws factors as numbers, so that they can share facets with numbers."""
        places = self.layout.layout[["COL", "ROW"]].to_numpy() - 1
        for panel, place in zip(self.layout.panel_params, places, strict=True):
            for view, names in (panel.x, levels[place[0]]), (panel.y, levels[place[1]]):
                if names:
                    view.breaks, view.labels = list(range(1, len(names) + 1)), names
                    view.minor_breaks = []

    def draw(self, *, show: bool = False) -> Any:
        """plotnine builds in place, so a plot without a figure of its own is drawn from a copy."""
        with session.running():
            plot = self if hasattr(self, "figure") else deepcopy(self)
            return plotnine.ggplot.draw(plot, show=show)
