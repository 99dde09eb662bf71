"""The fitted surface, on arrays. This is the only module that calls scikit-misc."""

from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from rlike.caching import cached_property
from rlike.conditions import LimitError, RError, UnsupportedError, import_extra, warning
from rlike.limits import MAX_LOESS_CELLS
from rlike.values.vector import NA, Floats

MOST_PREDICTORS = 4
_TRIMMED_SHARE = 0.1
_MOST_ROWS_FOR_FREE_TRACE = 500
_WARNINGS = ("singularities", "reciprocal condition", "pseudoinverse", "Chernobyl")
_CURE = "Try a larger span, or degree = 1."


class Smoothing(NamedTuple):
    """R's arguments of these names. `parametric` and `drop_square` list predictors, from 0."""

    span: float = 0.75
    degree: int = 2
    family: str = "gaussian"
    normalize: bool = True
    parametric: tuple[int, ...] = ()
    drop_square: tuple[int, ...] = ()
    surface: str = "interpolate"
    statistics: str = "approximate"
    trace_hat: str = "exact"
    cell: float = 0.2
    iterations: int = 4


_USUAL = Smoothing()


def _trimmed_deviations(x: Floats) -> Floats:
    cut = math.ceil(_TRIMMED_SHARE * len(x))
    return np.sort(x, axis=0)[cut : len(x) - cut].std(axis=0, ddof=1)


def _check(x: Floats, y: Floats, weights: Floats, how: Smoothing) -> None:
    """The compiled code trusts what it is given."""
    width = x.shape[1]
    if not 1 <= width <= MOST_PREDICTORS:
        raise RError(f"only 1-{MOST_PREDICTORS} predictors are allowed")
    if not all(np.isfinite(values).all() for values in (x, y, weights)):
        raise RError("NA/NaN/Inf in the data of loess")
    if not len(y) or weights.min() < 0 or not weights.any():
        raise RError("loess needs rows, with weights that are not negative and not all 0")
    if how.family == "symmetric" and (weights != 1).any():
        raise UnsupportedError("'weights' are not supported with family = \"symmetric\"")
    if how.degree not in (0, 1, 2):
        raise RError("'degree' must be 0, 1 or 2")
    if how.span > 1:
        raise UnsupportedError("a 'span' above 1 is not supported", "Use span = 1 or less.")
    if not len(y) * how.span + 1e-5 >= 1:
        raise RError("span is too small", "It is the share of the rows in each local fit.")
    if not how.cell > 0 or how.iterations < 1:
        raise RError("'cell' and 'iterations' must be positive")
    if how.drop_square and (how.degree == 1 or width == 1):
        why = "degree = 1" if how.degree == 1 else "there is only one numeric predictor"
        raise RError(f"specified the square of a predictor to be dropped when {why}")
    if len(how.parametric) == width:
        raise RError("specified parametric for all predictors")


class Surface:
    """`x` has a column for each predictor."""

    def __init__(
        self, x: Floats, y: Floats, weights: Floats | None = None, how: Smoothing = _USUAL
    ) -> None:
        how = how if how.iterations != 1 else how._replace(family="gaussian")
        self.x, self.y, self.how = x if x.ndim == 2 else x[:, None], y, how
        self.weights = np.ones(len(y)) if weights is None else weights
        _check(self.x, y, self.weights, how)
        is_scaled = how.normalize and self.x.shape[1] > 1
        self.divisor = _trimmed_deviations(self.x) if is_scaled else np.ones(self.x.shape[1])
        if not (self.divisor > 0).all():
            raise RError("a predictor of loess is nearly constant", "Try normalize = FALSE.")
        # The compiled code wants the parametric predictors last.
        self._order = sorted(range(self.x.shape[1]), key=how.parametric.__contains__)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.endswith("engine")}

    def _scaled(self, x: Floats) -> Floats:
        return (x / self.divisor)[:, self._order]

    def _run(self, y: Floats, weights: Floats, how: Smoothing) -> tuple[Any, str | None]:
        """A fitted scikit-misc object, and any complaint about singular local fits."""
        options: dict[str, Any] = how._asdict() | {"normalize": False}
        # R counts the first, plain fit among the iterations.
        options["iterations"] = max(how.iterations - 1, 1)
        for name in ("parametric", "drop_square"):
            options[name] = [column in options[name] for column in self._order]
        loess = import_extra("skmisc.loess", "loess").loess
        engine = loess(_laid_out(self._scaled(self.x)), y.copy(), weights.copy(), **options)
        try:
            engine.fit()
        except ValueError as error:
            return engine, _complaint(error)
        return engine, None

    @cached_property
    def _quick_engine(self) -> Any:
        """The same surface, without the exact trace, whose cost grows as the rows squared."""
        is_costly = len(self.y) > _MOST_ROWS_FOR_FREE_TRACE
        how = self.how._replace(trace_hat="approximate") if is_costly else self.how
        engine, complaint = self._run(self.y, self.weights, how)
        if complaint:
            warning(f"{complaint}; a larger span or degree = 1 would give a sounder fit")
        return engine

    @cached_property
    def _engine(self) -> Any:
        if self._quick_engine.control.trace_hat == self.how.trace_hat:
            return self._quick_engine
        return self._run(self.y, self.weights, self.how)[0]

    def statistic(self, name: str) -> float:
        """One of scikit-misc's `outputs`, such as "enp" or "residual_scale"."""
        return np.float64(getattr(self._engine.outputs, name))

    @cached_property
    def fitted(self) -> Floats:
        return np.array(self._quick_engine.outputs.fitted_values)

    @cached_property
    def robustness(self) -> Floats:
        """The weights that a symmetric fit gives the rows for the size of their residuals."""
        is_robust = self.how.family == "symmetric"
        return np.array(self._quick_engine.outputs.robust) if is_robust else np.ones(len(self.y))

    @property
    def scale(self) -> float:
        return self.statistic("residual_scale")

    @property
    def df(self) -> float:
        """Those of the t distribution for a fitted value."""
        return self.statistic("one_delta") ** 2 / self.statistic("two_delta")

    def _where_known(self, x: Floats, function: Callable[[Floats], Floats]) -> Floats:
        """An interpolated surface is NA outside the data."""
        x = x.reshape(-1, self.x.shape[1])
        is_known, values = np.isfinite(x).all(axis=1), np.full(len(x), NA)
        if self.how.surface == "interpolate":
            is_known &= ((x >= self.x.min(axis=0)) & (x <= self.x.max(axis=0))).all(axis=1)
        if is_known.any():
            values[is_known] = function(self._scaled(x[is_known]))
        return values

    def values(self, x: Floats) -> Floats:
        return self._where_known(x, partial(_values, self._quick_engine))

    def standard_errors(self, x: Floats) -> Floats:
        return self._where_known(x, self._errors)

    def _errors(self, scaled: Floats) -> Floats:
        points, places = np.unique(scaled, axis=0, return_inverse=True)
        if len(points) * len(self.y) > MAX_LOESS_CELLS:
            most = MAX_LOESS_CELLS // len(self.y)
            raise LimitError("too many standard errors for loess", f"Ask for at most {most:,}.")
        if (self.weights == 1).all():
            with suppress(ValueError):
                result = self._engine.predict(_laid_out(points), stderror=True)
                return np.array(result.stderr)[places.ravel()]
        return self._errors_by_linearity(points)[places.ravel()]

    def _errors_by_linearity(self, points: Floats) -> Floats:
        """Smooth each row's indicator, where scikit-misc fails: with weights or singular fits."""
        how = self.how._replace(family="gaussian", trace_hat="approximate")
        _, firsts, groups = np.unique(self.x, axis=0, return_index=True, return_inverse=True)
        weights, variances = self.weights * self.robustness, np.zeros(len(points))
        # Rows at the same place pull in proportion to their weights, so one fit serves them all.
        for group, total in enumerate(np.bincount(groups.ravel(), weights, len(firsts))):
            if total > 0:
                engine, _ = self._run((groups.ravel() == group) * 1.0, weights, how)
                variances += _values(engine, points) ** 2 / total
        return self.scale * np.sqrt(variances)


@cache
def _reads_by_column() -> bool:
    """Whether scikit-misc takes a matrix's rows for its columns, as version 0.5 does."""
    x = np.sin(np.arange(40.0) ** 2).reshape(20, 2)
    plane = import_extra("skmisc.loess", "loess").loess(x, x[:, 0].copy(), span=1, degree=1)
    plane.fit()
    return not np.allclose(plane.outputs.fitted_values, x[:, 0])


def _laid_out(x: Floats) -> Floats:
    is_by_column = x.shape[1] > 1 and _reads_by_column()
    return x.flatten("F" if is_by_column else "C").reshape(x.shape)


def _values(engine: Any, scaled: Floats) -> Floats:
    try:
        result = engine.predict(_laid_out(scaled))
    except ValueError as error:
        raise RError(f"loess cannot predict: {_complaint(error)}", _CURE) from None
    return np.array(result.values)


def _complaint(error: ValueError) -> str:
    """scikit-misc raises the same error for R's warnings as for its failures."""
    text = error.args[0].decode() if isinstance(error.args[0], bytes) else str(error)
    if not any(sign in text for sign in _WARNINGS):
        raise RError(f"loess failed: {' '.join(text.split())}", _CURE) from None
    return " ".join(text.split())
