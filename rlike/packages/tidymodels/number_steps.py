"""Steps that transform, expand or bin numeric columns."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from rlike.conditions import ArgumentError, note, warning
from rlike.numerics.quantiles import quantiles
from rlike.packages.tidymodels.recipes import step
from rlike.packages.tidymodels.step import Expansion, Step
from rlike.runtime.functions import Arg
from rlike.runtime.lookup import call_r
from rlike.values.factor import levels_of
from rlike.values.make import doubles, strings
from rlike.values.naming import numbered
from rlike.values.vector import NULL, Floats, Vector

Rows = Iterable[tuple[Any, ...]]


def _present(column: Vector) -> Floats:
    return column.data[~np.isnan(column.data)]


def _spread(column: Vector) -> float:
    """A constant column is left as it is."""
    if (sd := float(_present(column).std(ddof=1))) < np.finfo(float).eps:
        warning("A column has zero variance, so it is not scaled. Consider step_zv() first.")
        return 1.0
    return sd


@step("log", "Log transformation on")
class Log(Step):
    """Take logarithms."""

    base: float = math.e
    offset: float = 0
    signed: bool = False
    reported = ("base",)

    def learn(self, column: Vector) -> float:
        return self.base

    def changed(self, column: Vector, learned: float) -> Any:
        if self.signed:
            return (
                np.sign(column.data) * np.log(np.maximum(abs(column.data), 1)) / math.log(self.base)
            )
        return call_r("log", column.data + self.offset, self.base)


@step("sqrt", "Square root transformation on")
class Sqrt(Step):
    """Take square roots."""

    def changed(self, column: Vector, learned: None) -> Any:
        return call_r("sqrt", column)


@step("center", "Centering for")
class Center(Step):
    """Subtract the training mean."""

    reported = ("value",)

    def learn(self, column: Vector) -> float:
        return _present(column).mean()

    def changed(self, column: Vector, learned: float) -> Any:
        return column.data - learned


@step("scale", "Scaling for")
class Scale(Step):
    """Divide by the training standard deviation, or by a multiple of it."""

    factor: float = 1
    reported = ("value",)

    def learn(self, column: Vector) -> float:
        return _spread(column) * self.factor

    def changed(self, column: Vector, learned: float) -> Any:
        return column.data / learned


@step("normalize", "Centering and scaling for")
class Normalize(Step):
    """Give the training data a mean of 0 and a standard deviation of 1."""

    reported = ("statistic", "value")

    def learn(self, column: Vector) -> dict[str, float]:
        return {"mean": _present(column).mean(), "sd": _spread(column)}

    def changed(self, column: Vector, learned: dict[str, float]) -> Any:
        return (column.data - learned["mean"]) / learned["sd"]

    def rows(self) -> list[tuple[Any, ...]]:
        return [
            (name, key, own[key]) for key in ("mean", "sd") for name, own in self.learned.items()
        ]


@step("range", "Range scaling for")
class Range(Step):
    """Map the training range onto that from min to max."""

    min: float = 0
    max: float = 1
    clipping: bool = True
    reported = ("min", "max")

    def learn(self, column: Vector) -> tuple[float, float]:
        return _present(column).min(), _present(column).max()

    def changed(self, column: Vector, learned: tuple[float, float]) -> Any:
        low, high = learned
        values = (column.data - low) * (self.max - self.min) / (high - low) + self.min
        return values.clip(self.min, self.max) if self.clipping else values

    def report(self, learned: tuple[float, float]) -> Rows:
        return [learned]


@step("impute_mean", "Mean imputation for")
class ImputeMean(Step):
    """Fill missing values with the training mean. Whole numbers stay whole."""

    trim: float = 0
    reported = ("value",)

    def centre(self, values: Floats) -> float:
        return call_r("mean", values, trim=self.trim).data[0]

    def learn(self, column: Vector) -> float:
        centre = self.centre(_present(column))
        return np.round(centre) if column.type == "integer" else centre

    def changed(self, column: Vector, learned: float) -> Any:
        type = "integer" if column.type == "integer" and learned % 1 == 0 else "double"
        return Vector(type, np.where(np.isnan(column.data), learned, column.data))


@step("impute_median", "Median imputation for")
class ImputeMedian(Step):
    """Fill missing values with the training median."""

    reported = ("value",)
    learn, changed = ImputeMean.learn, ImputeMean.changed

    def centre(self, values: Floats) -> float:
        return float(np.median(values))


class _Basis(Expansion):
    """The columns of R's function of the same name, with the constants that training gave it."""

    options: Vector

    def arguments(self) -> dict[str, Any]:
        raise NotImplementedError

    def suffixes(self, count: int) -> list[str]:
        return numbered(f"{self.name}_", count)

    def learn(self, column: Vector) -> Vector:
        options = dict(self.options.items())
        if options.pop("", None) is not None:
            note("R passes over options with no name, and so does rlike. Write knots = c(25, 40).")
        arguments = self.arguments() | options
        if "knots" in options:
            arguments.pop("df")
        return call_r(self.name, column, *(Arg(*item) for item in arguments.items()))

    def replacement(self, column: Vector, learned: Vector) -> Mapping[str, Any]:
        basis = call_r("predict", learned, column).array
        return dict(zip(self.suffixes(basis.shape[1]), basis.T, strict=True))


@step("poly", "Polynomial expansion on")
class Poly(_Basis):
    """Replace a column with its orthogonal polynomials."""

    degree: int = 2
    options: Vector = NULL
    keep_original_cols: bool = False
    reported = ("degree",)

    def arguments(self) -> dict[str, Any]:
        return {"degree": self.degree}

    def suffixes(self, count: int) -> list[str]:
        return [f"poly_{power}" for power in range(1, count + 1)]

    def report(self, learned: Vector) -> Rows:
        return [(self.degree,)]


@step("ns", "Natural splines on")
class NaturalSplines(_Basis):
    """Replace a column with a natural spline basis."""

    deg_free: int = 2
    options: Vector = NULL
    keep_original_cols: bool = False

    def arguments(self) -> dict[str, Any]:
        return {"df": self.deg_free}


@step("bs", "B-splines on")
class BSplines(_Basis):
    """Replace a column with a B-spline basis."""

    deg_free: int | None = None
    degree: int = 3
    options: Vector = NULL
    keep_original_cols: bool = False

    def arguments(self) -> dict[str, Any]:
        return {"df": self.deg_free, "degree": self.degree}


class _Bins(Step):
    reported = ("value",)

    def report(self, learned: Floats | None) -> Rows:
        return [(edge,) for edge in (() if learned is None else learned)]


@step("cut", "Cut numeric for")
class Cut(_Bins):
    """Make a factor of the intervals between breaks and the ends of the training data."""

    breaks: Floats | None = None
    include_outside_range: bool = False

    def learn(self, column: Vector) -> Floats:
        if self.breaks is None:
            raise ArgumentError('argument "breaks" is missing, with no default')
        every = np.append(self.breaks, _present(column))
        return np.unique([every.min(), *self.breaks, every.max()])

    def changed(self, column: Vector, learned: Floats) -> Any:
        if not self.include_outside_range:
            return call_r("cut", column, learned, include_lowest=True)
        bins = call_r("cut", column.data.clip(*learned[[0, -1]]), learned, include_lowest=True)
        levels = levels_of(bins)
        levels[0] = "[min," + levels[0].partition(",")[2]
        levels[-1] = levels[-1].partition(",")[0] + ",max]"
        return bins.with_attrs({"levels": strings(levels)})


@step("discretize", "Discretize numeric variables from")
class Discretize(_Bins):
    """Make a factor of bins that hold equal shares of the training data."""

    num_breaks: int = 4
    min_unique: int = 10

    def learn(self, column: Vector) -> Floats | None:
        values = _present(column)
        if len(np.unique(values)) / (self.num_breaks + 1) < self.min_unique:
            warning(
                "Data not binned; too few unique values per bin. Adjust `min_unique` as needed."
            )
            return None
        edges = np.unique(quantiles(values, np.linspace(0, 1, self.num_breaks + 1)))
        return np.array([-np.inf, *edges[1:-1], np.inf])

    def changed(self, column: Vector, learned: Floats | None) -> Any:
        if learned is None:
            return column
        labels = numbered("bin", len(learned) - 1)
        return call_r("cut", column, doubles(learned), labels, include_lowest=True)
