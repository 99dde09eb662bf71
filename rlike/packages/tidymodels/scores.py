"""The arithmetic of yardstick's metrics. The event is the first level."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np

from rlike.numerics.classification import area_under_curve, cohens_kappa
from rlike.values.vector import NA, Floats

Kind = Literal["numeric", "class", "probability"]
_EPSILON = np.finfo(float).eps


class Score(NamedTuple):
    """`compute` takes the truth and the estimate; for a class metric, just the confusion matrix."""

    kind: Kind
    direction: Literal["minimize", "maximize"]
    compute: Callable[..., float]
    is_averaged: bool = False  # over each class against the rest, when there are more than two


def _squared_correlation(truth: Floats, estimate: Floats) -> float:
    return np.corrcoef(truth, estimate)[0, 1] ** 2 if np.ptp(truth) and np.ptp(estimate) else NA


def _mean_square(truth: Floats, estimate: Floats) -> float:
    return float(np.mean((truth - estimate) ** 2))


def _share(part: float, whole: float) -> float:
    return part / whole if whole else NA


def _matthews(counts: Floats) -> float:
    predicted, true, total = counts.sum(axis=1), counts.sum(axis=0), counts.sum()
    spread = (total**2 - predicted @ predicted) * (total**2 - true @ true)
    return _share(total * counts.trace() - predicted @ true, np.sqrt(spread))


def _sensitivity(counts: Floats) -> float:
    return _share(counts[0, 0], counts[:, 0].sum())


def _specificity(counts: Floats) -> float:
    return _sensitivity(counts[::-1, ::-1])


def _precision(counts: Floats) -> float:
    return _sensitivity(counts.T)


def _f_measure(counts: Floats) -> float:
    precision, recall = _precision(counts), _sensitivity(counts)
    return 0.0 if precision + recall == 0 else 2 * precision * recall / (precision + recall)


def _area_under_curve(is_event: Floats, chance: Floats) -> float:
    others, events = chance[is_event == 0], chance[is_event == 1]
    return area_under_curve(others, events) if len(others) and len(events) else NA


def _log_loss(is_event: Floats, chance: Floats) -> float:
    return -np.log(np.where(is_event, chance, 1 - chance).clip(_EPSILON, 1 - _EPSILON)).mean()


def _rate(compute: Callable[[Floats], float]) -> Score:
    return Score("class", "maximize", compute, is_averaged=True)


# The class metrics are in the order of a confusion matrix's summary.
SCORES = {
    "rmse": Score("numeric", "minimize", lambda y, fit: np.sqrt(_mean_square(y, fit))),
    "rsq": Score("numeric", "maximize", _squared_correlation),
    "rsq_trad": Score("numeric", "maximize", lambda y, fit: 1 - _mean_square(y, fit) / y.var()),
    "mae": Score("numeric", "minimize", lambda y, fit: abs(y - fit).mean()),
    "mape": Score("numeric", "minimize", lambda y, fit: 100 * abs((y - fit) / y).mean()),
    "accuracy": Score("class", "maximize", lambda counts: counts.trace() / counts.sum()),
    "kap": Score("class", "maximize", cohens_kappa),
    "sens": _rate(_sensitivity),
    "spec": _rate(_specificity),
    "ppv": _rate(_precision),
    "npv": _rate(lambda counts: _specificity(counts.T)),
    "mcc": Score("class", "maximize", _matthews),
    "j_index": _rate(lambda counts: _sensitivity(counts) + _specificity(counts) - 1),
    "bal_accuracy": _rate(lambda counts: (_sensitivity(counts) + _specificity(counts)) / 2),
    "detection_prevalence": _rate(lambda counts: counts[0].sum() / counts.sum()),
    "precision": _rate(_precision),
    "recall": _rate(_sensitivity),
    "f_meas": _rate(_f_measure),
    "roc_auc": Score("probability", "maximize", _area_under_curve),
    "brier_class": Score("probability", "minimize", _mean_square),
    "mn_log_loss": Score("probability", "minimize", _log_loss),
}
CONFUSION_SUMMARY = [name for name, score in SCORES.items() if score.kind == "class"]
SCORES |= {"sensitivity": SCORES["sens"], "specificity": SCORES["spec"]}


def _against_rest(counts: Floats, event: int) -> Floats:
    sides = np.array([np.arange(len(counts)) == event, np.arange(len(counts)) != event], float)
    return sides @ counts @ sides.T


def class_score(score: Score, counts: Floats, event: int) -> tuple[str, float]:
    """The kind of estimator, and the score of a confusion matrix with the truth in its columns."""
    if len(counts) == 2:
        return "binary", score.compute(_against_rest(counts, event))
    if not score.is_averaged:
        return "multiclass", score.compute(counts)
    each = np.array([score.compute(_against_rest(counts, at)) for at in range(len(counts))])
    return "macro", each[~np.isnan(each)].mean()
