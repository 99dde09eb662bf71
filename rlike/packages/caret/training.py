"""caret's `train`: fit on resamples, score on the rows left out, then fit to all the rows."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

import numpy as np

from rlike.caching import cached_property
from rlike.conditions import ArgumentError, UnsupportedError, warning
from rlike.design.formula import FormulaLike
from rlike.design.frame import ModelFrame, NaActionArgument, model_frame
from rlike.design.matrix import Design
from rlike.packages.caret.control import Control, leave_stream_as_caret_does, train_control
from rlike.packages.caret.learners import LEARNERS, Learner
from rlike.packages.dplyr.binding import stacked_rows
from rlike.printing.text import aligned
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Promise
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.selection.progress import progress
from rlike.syntax.nodes import Call, Symbol
from rlike.values.coerce import as_floats, as_strings
from rlike.values.extract import select
from rlike.values.factor import as_factor, is_factor, levels_of, make_factor
from rlike.values.frame import make_frame, row_count
from rlike.values.frame_extract import take_rows
from rlike.values.language import Language
from rlike.values.make import doubles, strings
from rlike.values.naming import valid_names
from rlike.values.record import Record
from rlike.values.vector import NA, NULL, Floats, Positions, Value, Vector

_LOSSES = ("RMSE", "MAE", "logLoss")


@dataclass(eq=False)
class Problem:
    """The columns and the outcome, with the way in which a model is to be fitted to them."""

    x: Floats
    names: list[str]
    labels: Vector
    y: Vector
    learner: Learner
    preparation: list[str]
    extras: list[Promise]

    def prepared(self, x: Floats, rows: Positions | slice, labels: Vector = NULL) -> Vector:
        """`x` as a frame, centred and scaled as these rows of the data are."""
        if "center" in self.preparation:
            x = x - self.x[rows].mean(axis=0)
        if "scale" in self.preparation:
            spread = self.x[rows].std(axis=0, ddof=1)
            x = x / np.where(spread > 0, spread, 1)
        return make_frame(zip(self.names, x.T, strict=True), labels)

    def fit(self, rows: Positions, setting: Value, labels: Vector = NULL) -> Value:
        columns = self.prepared(self.x[rows], rows).items()
        data = make_frame([*columns, (".outcome", select(self.y, rows))], labels)
        return self.learner.fit(data, setting, self.extras)

    def predictions(self, fit: Value, data: Vector, setting: Value) -> dict[str, Vector]:
        """`pred`, and then the chance of each class, if there are classes."""
        values = self.learner.predict(fit, data, setting)
        if not is_factor(self.y):
            return {"pred": values}
        first, second = levels_of(self.y)
        classes = make_factor((values.data >= 0.5).astype(int), [first, second])
        return {"pred": classes, first: doubles(1 - values.data), second: values.bare()}


@dataclass(eq=False)
class Trained(Record):
    """`held_out` has, for each tuning value, a frame of predictions for each resample."""

    method: str
    problem: Problem
    frame: ModelFrame
    control: Control
    grid: Vector
    metric: str
    maximize: bool
    call: Language
    held_out: list[list[Vector]]

    r_class = ("train", "train.formula")
    components: ClassVar[dict[str, Any]] = {
        "method": lambda t: t.method,
        "modelType": lambda t: "Classification" if is_factor(t.problem.y) else "Regression",
        "results": lambda t: t.results,
        "pred": lambda t: t.saved_predictions(),
        "bestTune": lambda t: take_rows(make_frame({t.parameter: t.grid}), np.array([t.best])),
        "call": lambda t: t.call,
        "metric": lambda t: t.metric,
        "control": lambda t: t.control,
        "finalModel": lambda t: t.final_model,
        "resample": lambda t: t.resample(),
        "perfNames": lambda t: t.score_names,
        "maximize": lambda t: t.maximize,
        "terms": lambda t: t.frame.terms,
        "coefnames": lambda t: t.problem.names,
    }

    @property
    def parameter(self) -> str:
        return self.problem.learner.parameter

    def _summary(self, predictions: Vector) -> Value:
        levels = self.problem.y.attr("levels")
        return self.control.summarise(predictions, lev=levels, model=self.method)

    @cached_property
    def _summaries(self) -> list[list[Value]]:
        """Leaving one out gives a single score, of all the predictions together."""
        if self.control.kind == "loocv":
            return [
                [self._summary(stacked_rows(("", frame) for frame in frames))]
                for frames in self.held_out
            ]
        return [list(map(self._summary, frames)) for frames in self.held_out]

    @cached_property
    def scores(self) -> Floats:
        """By tuning value, resample and measure."""
        return np.array([list(map(as_floats, summaries)) for summaries in self._summaries])

    @cached_property
    def score_names(self) -> list[str]:
        return self._summaries[0][0].names or [] if self.held_out else []

    @cached_property
    def results(self) -> Vector:
        if not self.held_out:
            return make_frame({self.parameter: self.grid.take(slice(0))})
        scores = np.ma.masked_invalid(self.scores)
        columns = dict(zip(self.score_names, scores.mean(1).filled(np.nan).T, strict=True))
        if self.control.kind != "loocv":
            spreads = zip(self.score_names, scores.std(1, ddof=1).filled(NA).T, strict=True)
            columns |= {f"{name}SD": spread for name, spread in spreads}
        return make_frame({self.parameter: self.grid, **columns})

    @cached_property
    def best(self) -> int:
        if len(self.grid) == 1:
            return 0
        means = as_floats(self.results.get(self.metric))
        return int(np.nanargmax(means) if self.maximize else np.nanargmin(means))

    @cached_property
    def final_model(self) -> Value:
        labels = strings(valid_names(tuple(as_strings(self.problem.labels))))
        return self.problem.fit(np.arange(len(labels)), self.grid.element(self.best), labels)

    def resample(self) -> Value:
        if self.control.kind in ("loocv", "none"):
            return NULL
        columns = dict(zip(self.score_names, self.scores[self.best].T, strict=True))
        return make_frame({**columns, "Resample": self.control.index.names_vector})

    def saved_predictions(self) -> Value:
        wanted, is_loo = self.control.saved_predictions, self.control.kind == "loocv"
        if not self.held_out or (wanted == "none" and not is_loo):
            return NULL
        frames = []
        for place in [self.best] if wanted == "final" else range(len(self.grid)):
            for name, held in zip(
                self.control.index.names or (), self.held_out[place], strict=True
            ):
                every = np.zeros(row_count(held), np.intp)
                columns = [*held.items(), (self.parameter, self.grid.take(every + place))]
                if is_loo:
                    rows = as_floats(held.get("rowIndex")).astype(np.intp) - 1
                    frames.append(make_frame(columns, self.problem.labels.take(rows)))
                else:
                    frames.append(make_frame([*columns, ("Resample", strings(name).take(every))]))
        return stacked_rows(("", frame) for frame in frames)


def _resample_lines(name: str, parameter: str, grid: Vector) -> list[str]:
    """caret finds the subsets of every size from one search, and so reports only the largest."""
    values = aligned(as_strings(grid), "right")
    values = values[-1:] if parameter == "nvmax" else values
    return [f"{sign} {name}: {parameter}={value} " for value in values for sign in "+-"]


def _closing_lines(trained: Trained) -> list[str]:
    chosen = f"{trained.parameter} = {as_strings(trained.grid)[trained.best]}"
    if not trained.held_out:
        return [f"Fitting {chosen} on full training set"]
    if len(trained.grid) == 1:
        return ["Aggregating results", "Fitting final model on full training set"]
    selection = ["Aggregating results", "Selecting tuning parameters"]
    return [*selection, f"Fitting {chosen} on full training set"]


def _held_out_predictions(problem: Problem, control: Control, grid: Vector) -> list[list[Vector]]:
    held_out: list[list[Vector]] = [[] for _ in range(len(grid))]
    with progress("resamples", len(control.index)) as advance:
        for name, rows in zip(control.index.names or (), control.samples(), strict=True):
            left_out = np.flatnonzero(np.bincount(rows, minlength=len(problem.y)) == 0)
            data = problem.prepared(problem.x[left_out], rows)
            for frames, setting in zip(held_out, grid.elements(), strict=True):
                chances = problem.predictions(problem.fit(rows, setting), data, setting)
                pred = chances.pop("pred").with_attrs({"names": None})
                columns = {"pred": pred, "obs": select(problem.y, left_out)}
                columns |= chances if control.has_chances else {}
                frames.append(make_frame({**columns, "rowIndex": left_out + 1}))
            if control.is_verbose:
                write_lines(_resample_lines(name, problem.learner.parameter, grid))
            advance(1)
    return held_out


def predictor_columns(frame: ModelFrame) -> tuple[Floats, list[str]]:
    design = Design(frame)
    first = int(frame.terms.structure.has_intercept)
    return design.whole()[:, first:], design.names[first:]


def _outcome(frame: ModelFrame, learner: Learner) -> Vector:
    y = frame.response.with_attrs({"names": None})
    if y.is_numeric and y.dim is None:
        return y
    if y.type != "character" and not is_factor(y):
        raise ArgumentError("the outcome must be a numeric vector or a factor")
    if not learner.classifies or len(levels_of(y := as_factor(y))) != 2:
        raise ArgumentError("wrong model type for classification", "glm takes two classes.")
    return y


def _tuning_values(learner: Learner, given: Vector | None, length: int) -> Vector:
    if given is None:
        return learner.grid(length)
    if [name.lstrip(".") for name in given.names or ()] != [learner.parameter]:
        raise ArgumentError(f"The tuning parameter grid should have columns {learner.parameter}")
    values: Vector = given.data[0]
    return Vector(values.type, np.unique(values.data))


@builtin("train", package="caret")
def train(
    form: FormulaLike,
    data: Value | None = None,
    *dots: Promise,
    method: str = "rf",
    preProcess: list[str] | None = None,
    metric: str | None = None,
    maximize: bool | None = None,
    trControl: Control | None = None,
    tuneGrid: Vector | None = None,
    tuneLength: int = 3,
    subset: Quoted | None = None,
    na_action: NaActionArgument = "fail",
    context: Context,
) -> Trained:
    """Estimate a model's error by resampling, choose its tuning value, and fit it."""
    if method not in LEARNERS:
        hint = f"rlike has {', '.join(LEARNERS)}."
        raise UnsupportedError(f"train has no method '{method}'", hint)
    if other := set(preProcess or ()) - {"center", "scale"}:
        raise UnsupportedError(f"preProcess = '{min(other)}' is not supported")
    if any(extra.name == "weights" for extra in dots):
        raise UnsupportedError("the 'weights' of train are not supported")
    learner, control = LEARNERS[method], trControl or train_control()
    frame = model_frame(form, data, subset=subset, na_action=na_action)
    y, grid = _outcome(frame, learner), _tuning_values(learner, tuneGrid, tuneLength)
    problem = Problem(
        *predictor_columns(frame), frame.labels, y, learner, preProcess or [], [*dots]
    )
    control = replace(control, index=control.training_rows(y))
    leave_stream_as_caret_does(control, len(y))
    if control.kind == "none" and len(grid) > 1:
        raise ArgumentError("Only one model should be specified in tuneGrid with no resampling")
    held_out = [] if control.kind == "none" else _held_out_predictions(problem, control, grid)
    metric = metric or ("Accuracy" if is_factor(y) else "RMSE")
    call = Language(Call(Symbol("train.formula"), context.matched_call().args))
    trained = Trained(method, problem, frame, control, grid, metric, True, call, held_out)
    if held_out and metric not in (names := trained.score_names):
        warning(
            f'The metric "{metric}" was not in the result set. {names[0]} will be used instead.'
        )
        trained.metric = names[0]
    trained.maximize = trained.metric not in _LOSSES if maximize is None else maximize
    if control.is_verbose:
        write_lines(_closing_lines(trained))
    trained.get("finalModel")  # so that what the fit prints or warns of comes now
    return trained
