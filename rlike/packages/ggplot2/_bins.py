"""Counts in R's bins, along one axis or two."""

from typing import Any

import numpy as np
import pandas as pd
import plotnine
from plotnine.scales.scale_discrete import scale_discrete
from plotnine.stats.binning import result_dataframe

from rlike.conditions import ArgumentError, LimitError, message
from rlike.packages.ggplot2.layers import Layer, listed
from rlike.packages.ggplot2.parts import plain
from rlike.packages.rlang.lambdas import as_function
from rlike.values.vector import Floats, Value

_MOST_BINS = 1_000_000


def _bin_edges(values: Floats, scale: Any, params: dict[str, Any]) -> Floats:
    if params["breaks"] is not None:
        return np.sort(scale.transform(np.array(params["breaks"], float)))
    low, high = scale.dimension()
    width, boundary, bins = params["binwidth"], params["boundary"], params["bins"] or 30
    if isinstance(width, Value):
        width = plain(as_function(width, "binwidth")(values))
    if width is None:
        if low == high:
            width = 0.1
        elif bins == 1:
            width, boundary = high - low, low
        else:
            width = (high - low) / (bins - 1)
            if boundary is None and params["center"] is None:
                boundary = low - width / 2
            if boundary is not None and (low - boundary) % width == 0:
                width = (high - low) / bins
    if not width > 0:
        raise ArgumentError("`binwidth` and `bins` must be positive.")
    if boundary is None:
        boundary = width / 2 if params["center"] is None else params["center"] - width / 2
    origin = boundary + np.floor((low - boundary) / width) * width
    if (count := (high - origin) / width + 1 - 1e-8) > _MOST_BINS:
        raise LimitError("The number of histogram bins must be less than 1,000,000.")
    return origin + width * np.arange(max(int(count), 1) + 1)


def _fuzzed(edges: Floats, closed: str) -> Floats:
    """A value that rounding has put just past an edge is still on it."""
    fuzz = np.full(len(edges), 1 if closed == "right" else -1)
    fuzz[[0, -1]] = -1, 1
    return edges + fuzz * 1e-8 * np.median(np.diff(edges))


class RBins(plotnine.stat_bin):
    spec: Layer

    def setup_params(self, data: pd.DataFrame) -> None:
        if not self.spec.arguments.keys() & {"breaks", "binwidth", "bins"}:
            message("`stat_bin()` using `bins = 30`. Pick better value `binwidth`.")

    def compute_group(self, data: pd.DataFrame, scales: Any) -> pd.DataFrame:
        if isinstance(scales.x, scale_discrete):
            hint = "For counts of a discrete variable, use geom_bar()."
            raise ArgumentError("`stat_bin()` requires a continuous x aesthetic.", hint)
        x, params = (
            data["x"].to_numpy(float),
            self.params | {"binwidth": self.spec.option("binwidth")},
        )
        edges = _bin_edges(x, scales.x, params)
        counts = np.histogram(x, _fuzzed(edges, params["closed"]), weights=data.get("weight"))[0]
        if params["pad"]:
            counts, edges = np.pad(counts, 1), np.pad(edges, 1, "reflect", reflect_type="odd")
        middles = (edges[1:] + edges[:-1]) / 2
        return result_dataframe(counts.astype(float), middles, np.diff(edges)).drop(
            columns="ngroup:", errors="ignore"
        )


class RSquareBins(plotnine.stat_bin_2d):
    spec: Layer

    def setup_params(self, data: pd.DataFrame) -> None:
        pass

    def _for_axis(self, name: str, axis: str) -> Any:
        """An option is one for both axes, or a pair."""
        value, at = self.spec.arguments.get(name), "xy".index(axis)
        if value is None:
            return None
        if value.type == "list":
            pair = listed(value)
            if len(pair) != 2:
                raise ArgumentError(f"A list for `{name}` needs two elements, x and y.")
            return plain(dict(pair).get(axis, pair[at].value))
        given = plain(value)
        return given[at] if name != "breaks" and isinstance(given, list) else given

    def _edges(self, data: pd.DataFrame, scales: Any, axis: str) -> Floats:
        params = {name: self._for_axis(name, axis) for name in ("bins", "binwidth", "breaks")}
        params |= {"boundary": 0, "center": None}
        return _bin_edges(data[axis].to_numpy(float), getattr(scales, axis), params)

    def compute_group(self, data: pd.DataFrame, scales: Any) -> pd.DataFrame:
        across, up = (self._edges(data, scales, axis) for axis in "xy")
        if len(across) * len(up) > _MOST_BINS:
            raise LimitError("The number of bins must be less than 1,000,000.")
        points = data[["y", "x"]].to_numpy(float)
        edges = [_fuzzed(up, "right"), _fuzzed(across, "right")]
        counts = np.histogramdd(points, edges, weights=data.get("weight"))[0]
        row, column = np.nonzero((counts != 0) | (not self.params["drop"]))
        sides = {"xmin": across[column], "xmax": across[column + 1]}
        sides |= {"ymin": up[row], "ymax": up[row + 1]}
        count = counts[row, column]
        return pd.DataFrame({**sides, "count": count, "density": count / count.sum()})
