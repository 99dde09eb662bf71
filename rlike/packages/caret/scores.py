"""caret's measures of how near predictions are to what was observed."""

from typing import Literal

import numpy as np

from rlike.base.tables.counting import count_cells
from rlike.conditions import ArgumentError
from rlike.numerics.classification import area_under_curve, cohens_kappa
from rlike.runtime.lookup import call_r
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.components import part
from rlike.values.factor import codes_of, is_factor, levels_of
from rlike.values.make import doubles
from rlike.values.vector import NA, Floats, Value, Vector


def _paired(pred: Floats, obs: Floats, na_rm: bool) -> tuple[Floats, Floats]:
    if len(pred) != len(obs) and 1 not in (len(pred), len(obs)):
        raise ArgumentError(f"there are {len(pred)} predictions for {len(obs)} observations")
    pred, obs = np.broadcast_arrays(pred, obs)
    kept = ~np.isnan(pred + obs) if na_rm else slice(None)
    return pred[kept], obs[kept]


@builtin("RMSE", package="caret")
def rmse(pred: Floats, obs: Floats, na_rm: bool = False) -> float:
    return float(np.sqrt(np.mean(np.subtract(*_paired(pred, obs, na_rm)) ** 2)))


@builtin("MAE", package="caret")
def mae(pred: Floats, obs: Floats, na_rm: bool = False) -> float:
    return float(np.mean(abs(np.subtract(*_paired(pred, obs, na_rm)))))


@builtin("R2", package="caret")
def r2(
    pred: Floats, obs: Floats, formula: Literal["corr", "traditional"] = "corr", na_rm: bool = False
) -> float:
    """By default the squared correlation, which is not the share of variance explained."""
    pred, obs = _paired(pred, obs, na_rm)
    if formula == "traditional":
        return float(1 - np.mean((obs - pred) ** 2) / np.var(obs))
    is_varied = len(obs) > 1 and np.ptp(pred) > 0 and np.ptp(obs) > 0
    return float(np.corrcoef(pred, obs)[0, 1] ** 2) if is_varied else NA


def accuracy_and_kappa(counts: Floats) -> tuple[float, float]:
    is_one_class = counts.diagonal().max() == counts.sum() > 0
    return counts.trace() / counts.sum(), NA if is_one_class else cohens_kappa(counts)


@builtin("postResample", package="caret")
def post_resample(pred: Vector, obs: Vector) -> Vector:
    """RMSE, R² and MAE for numbers; accuracy and Cohen's kappa for classes."""
    if len(pred) != len(obs):
        raise ArgumentError(f"there are {len(pred)} predictions for {len(obs)} observations")
    if is_factor(obs):
        classes = call_r("factor", pred, levels=obs.attr("levels"))
        counts = count_cells([classes, obs], None).array
        return doubles(accuracy_and_kappa(counts), ["Accuracy", "Kappa"])
    known = ~pred.is_na()
    pair = as_floats(pred)[known], as_floats(obs)[known]
    return doubles([rmse(*pair), r2(*pair), mae(*pair)], ["RMSE", "Rsquared", "MAE"])


def _column(data: Vector, name: str) -> Vector:
    if name not in (data.names or ()):
        raise ArgumentError(f"'data' has no column '{name}'")
    return part(data, name)


@builtin("defaultSummary", package="caret")
def default_summary(data: Vector, lev: Value | None = None, model: Value | None = None) -> Vector:
    """`lev` and `model` are what `train` gives every summary function; this one needs neither."""
    return post_resample(_column(data, "pred"), _column(data, "obs"))


@builtin("twoClassSummary", package="caret")
def two_class_summary(data: Vector, lev: list[str], model: Value | None = None) -> Vector:
    """The area under the ROC curve, sensitivity and specificity. The first class is the event."""
    if len(lev) != 2 or lev != levels_of(_column(data, "obs")):
        raise ArgumentError("twoClassSummary needs an outcome with the two levels in 'lev'")
    if lev[0] not in (data.names or ()):
        raise ArgumentError("class probabilities are needed", "Set classProbs = TRUE.")
    is_event, is_called = (codes_of(_column(data, name)) == 0 for name in ("obs", "pred"))
    chances = _column(data, lev[0]).data
    area = area_under_curve(chances[~is_event], chances[is_event])
    rates = np.mean(is_called[is_event]), np.mean(~is_called[~is_event])
    return doubles([area, *rates], ["ROC", "Sens", "Spec"])
