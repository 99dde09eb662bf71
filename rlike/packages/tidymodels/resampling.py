"""tune: a workflow fitted to each split, and judged on the rows held out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.packages.tibble.make import make_tibble
from rlike.packages.tidymodels.metrics import score, score_table
from rlike.packages.tidymodels.scores import SCORES
from rlike.packages.tidymodels.specs import ModelSpec
from rlike.packages.tidymodels.splits import Split, analysis, assessment, splits_of, titled
from rlike.packages.tidymodels.workflows import Workflow, fit_workflow, workflow
from rlike.packages.vctrs.combining import concat
from rlike.packages.vctrs.keys import Partition
from rlike.packages.vctrs.sizes import slice_rows
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.selection.progress import progress
from rlike.values.coerce import as_condition
from rlike.values.components import part
from rlike.values.frame import row_count
from rlike.values.make import integers, named_list, r_list, strings, wrap
from rlike.values.vector import NA, NULL, Value, Vector

_NO_NOTES = make_tibble({"location": [], "type": [], "note": [], "trace": r_list([])})


@dataclass
class Candidate:
    """A workflow, with the values that tuning gave it: each a vector of one element."""

    flow: Workflow
    values: dict[str, Vector] = field(default_factory=dict)
    config: str = "pre0_mod0_post0"

    def labels(self, count: int) -> dict[str, Vector]:
        first = np.zeros(count, np.intp)
        named = {**self.values, ".config": strings(self.config)}
        return {name: slice_rows(value, first) for name, value in named.items()}


def _metric_names(metrics: Value | None, flow: Workflow) -> list[str]:
    is_regression = flow.spec is None or flow.spec.kind.mode == "regression"
    if metrics is None:
        return ["rmse", "rsq"] if is_regression else ["accuracy", "roc_auc", "brier_class"]
    if not metrics.inherits("metric_set"):
        raise ArgumentError("`metrics` must come from metric_set().")
    names = metrics.attr("metrics").data.tolist()
    if (SCORES[names[0]].kind == "numeric") != is_regression:
        raise ArgumentError(f"`{names[0]}()` does not suit the model's mode.")
    return names


def _trial(candidate: Candidate, split: Split, names: list[str]) -> tuple[Workflow, Vector, Vector]:
    """The trained workflow, its metrics and its predictions."""
    trained = fit_workflow(candidate.flow, analysis(split))
    mold, fitted = trained.trained()
    held_out = mold.applied(assessment(split))
    predicted: dict[str, Any] = {n: wrap(v) for n, v in fitted.point_predictions(held_out).items()}
    truth, estimates = part(held_out, fitted.outcome or ""), list(predicted.values())
    scores = [score(n, truth, estimates[SCORES[n].kind == "probability"]) for n in names]
    *values, config = candidate.labels(len(names)).items()
    metrics = make_tibble([*values, *score_table(names, scores).items(), config])
    rows = {".row": integers(split.held_out + 1), **candidate.labels(len(truth))}
    return trained, metrics, make_tibble({str(fitted.outcome): truth, **predicted, **rows})


def _ids(results: Vector) -> dict[str, Vector]:
    return {name: column for name, column in results.items() if name in ("id", "id2")}


def results_of(
    candidates: Sequence[Candidate],
    resamples: Value,
    metrics: Value | None,
    control: Vector,
    kind: str,
) -> Vector:
    if not isinstance(resamples, Vector):
        raise ArgumentError("`resamples` must be a set of splits, such as vfold_cv() makes.")
    splits, names = splits_of(resamples), _metric_names(metrics, candidates[0].flow)
    keeps_predictions = control is not NULL and as_condition(control.get("save_pred"))
    scores, predictions = [], []
    with progress("resampling", len(splits)) as advance:
        for split in splits:
            trials = [_trial(candidate, split, names)[1:] for candidate in candidates]
            scores.append(concat([own for own, _ in trials]))
            if keeps_predictions:
                predictions.append(concat([own for _, own in trials]))
            advance(1)
    columns = {"splits": r_list(splits), **_ids(resamples), ".metrics": r_list(scores)}
    columns[".notes"] = r_list([_NO_NOTES] * len(splits))
    if keeps_predictions:
        columns[".predictions"] = r_list(predictions)
    title = [f"{kind} results", *(line.strip() for line in resamples.attr("title").data)]
    return titled(columns, title, *["resample_results"] * (kind == "Resampling"), "tune_results")


def flow_and_rest(
    object: Value, second: Value | None, third: Value | None, context: Context
) -> tuple[Workflow, Value]:
    """A workflow is followed by its splits; a model by its preprocessor, and then its splits."""
    if isinstance(object, ModelSpec) and second is not None and third is not None:
        return workflow(second, object, context=context), third
    given = [value for value in (second, third) if value is not None]
    if not isinstance(object, Workflow) or len(given) != 1:
        raise ArgumentError(
            "Give a workflow and the splits; or a model, its formula or recipe, and the splits."
        )
    return object, given[0]


@builtin("control_resamples", "control_grid", package="tune")
def control_resamples(*, save_pred: bool = False) -> Vector:
    return named_list({"save_pred": save_pred}, "control_grid", "control_resamples")


@builtin("fit_resamples", package="tune")
def fit_resamples(
    object: Value,
    preprocessor: Value | None = None,
    resamples: Value | None = None,
    *,
    metrics: Value | None = None,
    control: Vector = NULL,
    context: Context,
) -> Vector:
    """Fit a workflow to each split, and judge it on the rows held out."""
    flow, splits = flow_and_rest(object, preprocessor, resamples, context)
    return results_of([Candidate(flow)], splits, metrics, control, "Resampling")


@builtin("last_fit", package="tune")
def last_fit(
    object: Value,
    preprocessor: Value | None = None,
    split: Value | None = None,
    *,
    metrics: Value | None = None,
    context: Context,
) -> Vector:
    """Fit a workflow to the training set, and judge it on the testing set."""
    flow, split = flow_and_rest(object, preprocessor, split, context)
    if not isinstance(split, Split):
        raise ArgumentError("`split` must come from initial_split().")
    trained, scores, predictions = _trial(Candidate(flow), split, _metric_names(metrics, flow))
    parts = {
        ".metrics": scores,
        ".notes": _NO_NOTES,
        ".predictions": predictions,
        ".workflow": trained,
    }
    columns = {"splits": r_list([split]), "id": "train/test split"}
    columns |= {name: r_list([value]) for name, value in parts.items()}
    title = ["Resampling results", "Manual resampling"]
    return titled(columns, title, "last_fit", "resample_results", "tune_results")


def _stacked(results: Vector, name: str) -> Vector:
    """The tibbles of a list column as one, each row after the ids of its split."""
    tables = list(part(results, name).data)
    if not tables:
        cure = (
            "Fit with control = control_resamples(save_pred = TRUE)."
            if name == ".predictions"
            else None
        )
        raise RError(f"`x` has no `{name}` column.", cure)
    owners = np.repeat(np.arange(len(tables)), list(map(row_count, tables)))
    return make_tibble(
        [*((n, ids.take(owners)) for n, ids in _ids(results).items()), *concat(tables).items()]
    )


def _averaged(each: Vector) -> Vector:
    """The apparent sample of a bootstrap is no resample, so it is left out."""
    each = slice_rows(each, np.flatnonzero(part(each, "id").data != "Apparent"))
    groups = Partition.by([part(each, ".config"), part(each, ".metric")], row_count(each))
    samples = [v.data[~np.isnan(v.data)] for v in groups.split(part(each, ".estimate"))]
    firsts = slice_rows(each, groups.first_rows)
    *keys, _, config = [(name, v) for name, v in firsts.items() if name not in _ids(each)]
    summary = {
        "mean": np.array([s.mean() if len(s) else np.nan for s in samples]),
        "n": integers(list(map(len, samples))),
        "std_err": np.array([s.std(ddof=1) / len(s) ** 0.5 if len(s) > 1 else NA for s in samples]),
    }
    return make_tibble([*keys, *summary.items(), config])


@builtin("collect_metrics", package="tune")
def collect_metrics(x: Vector, *, summarize: bool = True) -> Vector:
    """Each metric's mean over the splits, or its value in each."""
    if x.inherits("last_fit"):
        return part(x, ".metrics").data[0]
    each = _stacked(x, ".metrics")
    if summarize:
        return _averaged(each)
    return slice_rows(each, np.argsort(part(each, ".config").data, kind="stable"))


@builtin("collect_predictions", package="tune")
def collect_predictions(x: Vector) -> Vector:
    columns = _stacked(x, ".predictions").items()
    return make_tibble(sorted(columns, key=lambda column: not column[0].startswith(".pred")))
