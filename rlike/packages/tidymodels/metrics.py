"""yardstick: metrics of predictions, as tibbles, for each group of a frame."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.packages.dplyr.grouping import Frame, grouping_of
from rlike.packages.tibble.make import make_tibble
from rlike.packages.tidymodels.scores import CONFUSION_SUMMARY, SCORES, class_score
from rlike.packages.tidyselect import select_one
from rlike.packages.vctrs.sizes import slice_rows
from rlike.printing.text import widest
from rlike.runtime.builtin import Builtin
from rlike.runtime.console import show, write_lines
from rlike.runtime.functions import Function, Promise
from rlike.runtime.registry import builtin
from rlike.values.components import part
from rlike.values.factor import codes_of, is_factor, levels_of
from rlike.values.make import classed, named_list, shape_attrs, strings
from rlike.values.vector import NA, Floats, Value, Vector

EventLevel = Literal["first", "second"]


def _confusion(truth: Vector, estimate: Vector) -> Floats:
    if not is_factor(truth) or not is_factor(estimate):
        raise RError("`truth` and `estimate` should be factors.")
    if levels_of(truth) != levels_of(estimate):
        raise RError("`truth` and `estimate` must have the same levels, in the same order.")
    size, is_known = len(levels_of(truth)), ~(truth.is_na() | estimate.is_na())
    cells = (codes_of(estimate) * size + codes_of(truth))[is_known]
    return np.bincount(cells, minlength=size**2).reshape(size, size).astype(float)


def score(
    name: str,
    truth: Vector,
    estimate: Vector,
    na_rm: bool = True,
    event_level: EventLevel = "first",
) -> tuple[str, float]:
    """The kind of estimator, and the metric's value."""
    metric, event = SCORES[name], int(event_level == "second")
    if len(truth) != len(estimate):
        raise RError(f"`truth` has {len(truth)} values, but `estimate` has {len(estimate)}.")
    is_known = ~(truth.is_na() | estimate.is_na())
    is_defined = is_known.any() and (na_rm or is_known.all())
    if metric.kind == "class":
        estimator, value = class_score(metric, _confusion(truth, estimate), event)
        return estimator, value if is_defined else NA
    if not estimate.is_numeric:
        raise RError(f"The estimate for `{name}()` should be a numeric column.")
    if metric.kind == "numeric":
        if not truth.is_numeric:
            raise RError(f"`truth` should be numeric for `{name}()`.")
        estimator, observed = "standard", truth.data
    elif len(levels_of(truth)) == 2:
        estimator, observed = "binary", 1.0 * (codes_of(truth) == event)
    else:
        raise RError(f"In rlike, `truth` should be a factor with two levels for `{name}()`.")
    value = metric.compute(observed[is_known], estimate.data[is_known]) if is_defined else NA
    return estimator, value


def score_table(names: Sequence[str], scores: Sequence[tuple[str, float]]) -> dict[str, Value]:
    return {
        ".metric": strings(names),
        ".estimator": strings(estimator for estimator, _ in scores),
        ".estimate": Vector("double", np.array([value for _, value in scores], float)),
    }


def _column(data: Vector, argument: Promise) -> Vector:
    return part(data, select_one(data, argument))


def _by_group(
    data: Vector,
    truth: Promise,
    estimates: dict[str, Promise],
    na_rm: bool,
    event_level: EventLevel,
) -> Vector:
    """`estimates` has the column that each metric judges."""
    grouping = grouping_of(data)
    truths = grouping.partition.split(_column(data, truth))
    scores = [
        score(name, observed, predicted, na_rm, event_level)
        for name, estimate in estimates.items()
        for observed, predicted in zip(
            truths, grouping.partition.split(_column(data, estimate)), strict=True
        )
    ]
    keys = slice_rows(grouping.keys, np.tile(np.arange(len(truths)), len(estimates)))
    names = [name for name in estimates for _ in truths]
    return make_tibble(dict(keys.items()) | score_table(names, scores))


def _define(name: str) -> None:
    def metric(
        data: Frame,
        truth: Promise,
        estimate: Promise,
        na_rm: bool = True,
        *,
        event_level: EventLevel = "first",
    ) -> Vector:
        return _by_group(data, truth, {name: estimate}, na_rm, event_level)

    def of_vectors(
        truth: Vector, estimate: Vector, na_rm: bool = True, *, event_level: EventLevel = "first"
    ) -> float:
        return float(score(name, truth, estimate, na_rm, event_level)[1])

    builtin(name, package="yardstick")(metric)
    builtin(f"{name}_vec", package="yardstick")(of_vectors)


for _name in SCORES:
    _define(_name)


@builtin("metrics", package="yardstick")
def metrics(
    data: Frame,
    truth: Promise,
    estimate: Promise,
    probability: Promise | None = None,
    *,
    na_rm: bool = True,
) -> Vector:
    """The usual metrics for numbers, or for classes."""
    names = ("accuracy", "kap") if is_factor(_column(data, truth)) else ("rmse", "rsq", "mae")
    estimates = dict.fromkeys(names, estimate)
    if probability is not None:
        estimates |= dict.fromkeys(("mn_log_loss", "roc_auc"), probability)
    return _by_group(data, truth, estimates, na_rm, "first")


@dataclass(frozen=True)
class _Several:
    names: list[str]

    def of_numbers(
        self, data: Frame, truth: Promise, estimate: Promise, na_rm: bool = True
    ) -> Vector:
        return _by_group(data, truth, dict.fromkeys(self.names, estimate), na_rm, "first")

    def of_classes(
        self,
        data: Frame,
        truth: Promise,
        probability: Promise | None = None,
        *,
        estimate: Promise | None = None,
        na_rm: bool = True,
        event_level: EventLevel = "first",
    ) -> Vector:
        estimates = {}
        for name in self.names:
            if (column := estimate if SCORES[name].kind == "class" else probability) is None:
                raise ArgumentError(
                    f"`{name}()` has no column to judge.",
                    "Give the classes as `estimate =`, and the event's probability with no name.",
                )
            estimates[name] = column
        return _by_group(data, truth, estimates, na_rm, event_level)


@builtin("metric_set", package="yardstick")
def metric_set(*dots: Value) -> Function:
    """One function that gives several metrics."""
    names = [
        f.name
        for f in dots
        if isinstance(f, Builtin) and f.package == "yardstick" and f.name in SCORES
    ]
    are_numeric = {SCORES[name].kind == "numeric" for name in names}
    if len(names) != len(dots) or len(are_numeric) != 1:
        raise ArgumentError(
            "A metric set takes yardstick's metrics: all for numbers, or all for classes."
        )
    several = _Several(sorted(names, key=lambda name: SCORES[name].kind))
    function = Builtin(
        "metric_set", several.of_numbers if True in are_numeric else several.of_classes
    )
    return function.with_attrs(
        {"class": strings(["metric_set", "function"]), "metrics": strings(names)}
    )


@builtin("print.metric_set", visible=False)
def print_metric_set(x: Value) -> Value:
    names = x.attr("metrics").data
    leads = [f"- `{name}()`, a {SCORES[name].kind} metric" for name in names]
    lines = (
        f"{lead:{widest(leads)}} | direction: {SCORES[n].direction}"
        for lead, n in zip(leads, names, strict=True)
    )
    write_lines(["A metric set, consisting of:", *lines])
    return x


@builtin("conf_mat", package="yardstick")
def conf_mat(
    data: Frame, truth: Promise, estimate: Promise, dnn: list[str] | None = None
) -> Vector:
    """The counts of each predicted class within each true one."""
    if not grouping_of(data).is_whole:
        raise RError("rlike's conf_mat takes no grouped frame", "Use ungroup() first.")
    observed = _column(data, truth)
    counts, levels = _confusion(observed, _column(data, estimate)), levels_of(observed)
    shape = shape_attrs(counts.shape, [levels, levels], dnn or ["Prediction", "Truth"])
    table = classed(Vector("double", counts.ravel(order="F"), shape), "table")
    return named_list({"table": table}, "conf_mat")


@builtin("print.conf_mat", visible=False)
def print_confusion(x: Vector) -> Value:
    show(x.get("table"))
    return x


@builtin("summary.conf_mat")
def summary_confusion(object: Vector, *, event_level: EventLevel = "first") -> Vector:
    counts, event = part(object, "table").array, int(event_level == "second")
    scores = [class_score(SCORES[name], counts, event) for name in CONFUSION_SUMMARY]
    return make_tibble(score_table(CONFUSION_SUMMARY, scores))
