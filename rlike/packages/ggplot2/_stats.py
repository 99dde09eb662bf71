"""plotnine's stats. Where its numbers differ from R's, rlike's functions supply them."""

from typing import Any

import numpy as np
import pandas as pd
import plotnine
from plotnine import after_stat
from plotnine.stats.stat import stat

from rlike.conditions import ArgumentError, message, warning
from rlike.packages.ggplot2._bins import RBins, RSquareBins
from rlike.packages.ggplot2._palettes import evenly
from rlike.packages.ggplot2._smoothing import RSmooth
from rlike.packages.ggplot2.layers import Layer, listed
from rlike.packages.ggplot2.parts import plain
from rlike.packages.ggplot2.tables import STATS, plotnine_spelling
from rlike.packages.rlang.lambdas import as_function
from rlike.runtime.lookup import call_r, package_member
from rlike.values.coerce import as_floats
from rlike.values.vector import Floats, Value


def _density(spec: Layer, data: pd.DataFrame, axis: str, ends: Any) -> pd.DataFrame:
    if len(data) < 2:
        warning("Groups with fewer than two data points have been dropped.")
        return pd.DataFrame()
    options = {n: v for n, v in spec.arguments.items() if n in ("bw", "adjust", "kernel", "n")}
    values, count = data[axis].to_numpy(float), len(data)
    if "weight" in data:
        options["weights"] = (data["weight"] / data["weight"].sum()).to_numpy()
    limits: dict[str, Any] = {} if ends is None else {"from": float(ends[0]), "to": float(ends[1])}
    found = call_r("density", values, **options, **limits)
    y = found.get("y").data
    total = data["weight"].sum() if "weight" in data else count
    shares = {"density": y, "scaled": y / y.max(), "ndensity": y / y.max(), "count": y * count}
    return pd.DataFrame({axis: found.get("x").data, **shares, "wdensity": y * total, "n": count})


class RDensity(plotnine.stat_density):
    spec: Layer

    def setup_params(self, data: pd.DataFrame) -> None:
        pass

    def compute_group(self, data: pd.DataFrame, scales: Any) -> pd.DataFrame:
        ends = (
            data["x"].agg(["min", "max"]).tolist() if self.params["trim"] else scales.x.dimension()
        )
        return _density(self.spec, data, "x", ends)


class RViolins(plotnine.stat_ydensity):
    spec: Layer

    def compute_group(self, data: pd.DataFrame, scales: Any) -> pd.DataFrame:
        ends = data["y"].agg(["min", "max"]).tolist() if self.params["trim"] else None
        spread = np.ptp(data["x"])
        found = _density(self.spec, data, "y", ends).assign(x=data["x"].min() + spread / 2)
        return found.assign(width=0.9 * spread) if spread else found


class RSummary(plotnine.stat_summary):
    spec: Layer

    def setup_params(self, data: pd.DataFrame) -> None:
        if not self.spec.arguments.keys() & {"fun", "fun.min", "fun.max", "fun.data"}:
            message("No summary function supplied, defaulting to `mean_se()`")

    def _summary(self, y: Floats) -> dict[str, float]:
        given, args = self.spec.arguments, listed(self.spec.arguments.get("fun.args"))
        names = {"y": "fun", "ymin": "fun.min", "ymax": "fun.max"}
        if "fun.data" in given or not given.keys() & names.values():
            function = as_function(given.get("fun.data") or package_member("ggplot2", "mean_se"))
            return {str(name): plain(value) for name, value in listed(function(y, *args))}
        return {
            name: as_floats(as_function(given[key])(y, *args)).item(0) if key in given else np.nan
            for name, key in names.items()
        }

    def compute_panel(self, data: pd.DataFrame, scales: Any) -> pd.DataFrame:
        groups = data.groupby(["group", "x"])
        found = pd.DataFrame(self._summary(y.to_numpy(float)) for _, y in groups["y"])
        constant = groups.nunique().max() <= 1
        kept = groups.first()[constant.index[constant].difference(found.columns)].reset_index()
        return pd.concat([kept, found.infer_objects().fillna(np.nan)], axis=1)


class RFunction(stat):
    DEFAULT_AES = {"y": after_stat("y")}
    DEFAULT_PARAMS = {"n": 101, "xlim": None, "na_rm": False}
    spec: Layer

    def compute_group(self, data: pd.DataFrame, scales: Any) -> pd.DataFrame:
        if "fun" not in self.spec.arguments:
            raise ArgumentError(f"`{self.spec.function}()` needs a function, `fun`.")
        x = evenly((self.params["xlim"] or scales.x.dimension()), self.params["n"])
        function = as_function(self.spec.arguments["fun"], "fun")
        y = function(np.asarray(scales.x.inverse(x)), *listed(self.spec.arguments.get("args")))
        return pd.DataFrame({"x": x, "y": scales.y.transform(np.resize(as_floats(y), len(x)))})


class RQuantiles(stat):
    REQUIRED_AES = {"sample"}
    DEFAULT_AES = {"x": after_stat("theoretical"), "y": after_stat("sample")}
    DEFAULT_PARAMS = {"line_p": [0.25, 0.75], "na_rm": False}
    spec: Layer

    def theoretical(self, shares: Any) -> Floats:
        law = as_function(
            self.spec.arguments.get("distribution") or package_member("stats", "qnorm")
        )
        return as_floats(law(shares, *listed(self.spec.arguments.get("dparams"))))

    def compute_group(self, data: pd.DataFrame, scales: Any) -> pd.DataFrame:
        expected = self.theoretical(call_r("ppoints", len(data)))
        return pd.DataFrame({"sample": np.sort(data["sample"]), "theoretical": expected})


class RQuantileLine(RQuantiles):
    DEFAULT_AES = {"x": after_stat("x"), "y": after_stat("y")}

    def compute_group(self, data: pd.DataFrame, scales: Any) -> pd.DataFrame:
        shares = np.array(self.params["line_p"], float)
        slope, intercept = np.polyfit(
            self.theoretical(shares), np.quantile(data["sample"], shares), 1
        )
        x = self.theoretical(call_r("ppoints", len(data)))[[0, -1]]
        return pd.DataFrame(
            {"x": x, "y": intercept + slope * x, "slope": slope, "intercept": intercept}
        )


class RContours(stat):
    REQUIRED_AES = {"x", "y", "z"}
    DEFAULT_PARAMS = {"bins": None, "binwidth": None, "breaks": None, "na_rm": False}
    spec: Layer

    def surface(self, data: pd.DataFrame, scales: Any) -> tuple[Any, Any, Any]:
        heights = data.pivot_table("z", "y", "x")
        return heights.columns, heights.index, heights.to_numpy()

    def levels(self, low: float, high: float) -> Floats:
        bins, width, breaks = (self.params[name] for name in ("bins", "binwidth", "breaks"))
        if breaks is not None:
            return np.atleast_1d(breaks)
        if bins is None and width is None:
            return call_r("pretty", np.array([low, high]), 10).data
        if bins is not None:
            step = float(f"{high - low:.0e}") / 10
            low, high = np.floor(low / step) * step, np.ceil(high / step) * step
            width = (high - low) / max(bins - 1, 1)
            if np.ceil(high / width) - np.floor(low / width) < bins:
                width = (high - low) / bins
        return np.arange(np.floor(low / width), np.ceil(high / width) + 1) * width

    def compute_group(self, data: pd.DataFrame, scales: Any) -> pd.DataFrame:
        from contourpy import contour_generator

        x, y, z = self.surface(data, scales)
        tracer = contour_generator(x, y, np.ma.masked_invalid(z))
        levels = self.levels(np.nanmin(z), np.nanmax(z))
        lines = [(level, line) for level in levels for line in tracer.lines(level)]
        pieces = [
            pd.DataFrame(line, columns=["x", "y"]).assign(level=level, piece=piece)
            for piece, (level, line) in enumerate(lines, 1)
        ]
        return pd.concat(pieces) if pieces else pd.DataFrame()

    def compute_panel(self, data: pd.DataFrame, scales: Any) -> pd.DataFrame:
        found = super().compute_panel(data, scales)
        return (
            found.assign(group=found.groupby(["group", "piece"]).ngroup() + 1)
            if len(found)
            else found
        )


class RDensityContours(RContours):
    """The normal kernel estimate of MASS's `kde2d`."""

    REQUIRED_AES = {"x", "y"}

    def surface(self, data: pd.DataFrame, scales: Any) -> tuple[Any, Any, Any]:
        values = [data[axis].to_numpy(float) for axis in "xy"]
        usual = np.multiply(
            [4 * plain(call_r("bw.nrd", v)) for v in values], self.spec.option("adjust", 1)
        )
        widths = np.resize(self.spec.option("h", usual), 2) / 4
        grids = [evenly(s.dimension(), self.spec.option("n", 100)) for s in (scales.x, scales.y)]
        across, up = (
            np.exp(-0.5 * ((grid[:, None] - v) / width) ** 2) / width
            for grid, v, width in zip(grids, values, widths, strict=True)
        )
        return grids[0], grids[1], up @ across.T / (2 * np.pi * len(data))


_OWN: dict[str, Any] = {
    "bin": RBins, "bin_2d": RSquareBins, "contour": RContours, "density": RDensity,
    "density_2d": RDensityContours, "function": RFunction, "qq": RQuantiles,
    "qq_line": RQuantileLine, "smooth": RSmooth, "summary": RSummary, "ydensity": RViolins,
}  # fmt: skip


def make_stat(spec: Layer) -> Any:
    made = (_OWN.get(spec.stat) or getattr(plotnine, f"stat_{spec.stat}"))()
    made.spec = spec
    if spec.stat == "bindot":
        made.params["bins"] = 30
    for name in (*STATS[spec.stat].split(), "na.rm"):
        if name in spec.arguments and not isinstance(option := spec.option(name), Value):
            made.params[plotnine_spelling(name)] = option
    if spec.stat == "ellipse":
        made.params["segments"] += 1  # plotnine counts the corners, and the first twice
    return made
