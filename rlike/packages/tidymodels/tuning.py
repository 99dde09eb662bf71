"""tune: trying a grid of values for the arguments of a recipe's steps."""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from rlike.conditions import ArgumentError, warning
from rlike.packages.dplyr.grouping import Frame
from rlike.packages.dplyr.rows import arrange
from rlike.packages.ggplot2.helpers import run_r
from rlike.packages.tibble.make import make_tibble
from rlike.packages.tidymodels.recipes import Recipe, tuning_name
from rlike.packages.tidymodels.resampling import (
    Candidate,
    collect_metrics,
    flow_and_rest,
    results_of,
)
from rlike.packages.tidymodels.scores import SCORES
from rlike.packages.tidymodels.workflows import Workflow
from rlike.packages.vctrs.keys import Partition
from rlike.packages.vctrs.sizes import slice_rows
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Constant, call
from rlike.values.components import part
from rlike.values.frame import is_frame, row_count
from rlike.values.language import Language
from rlike.values.make import named_list
from rlike.values.naming import numbered
from rlike.values.vector import NULL, Floats, Value, Vector, check_length


@builtin("tune", package="tune")
def tune(id: str = "") -> Value:
    """Mark an argument of a step as one to be tuned."""
    return Language(call("tune", Constant("character", id)) if id else call("tune"))


def _marked(flow: Workflow) -> list[str]:
    operations = flow.preprocessor.operations if isinstance(flow.preprocessor, Recipe) else ()
    names = [tuning_name(*setting) for step in operations for setting in step.settings.items()]
    return list(filter(None, names))


def _with_values(recipe: Recipe, values: Mapping[str, Value]) -> Recipe:
    def settled(settings: dict[str, Value]) -> dict[str, Value]:
        return {n: values.get(tuning_name(n, v) or "", v) for n, v in settings.items()}

    operations = (replace(step, settings=settled(step.settings)) for step in recipe.operations)
    return replace(recipe, operations=tuple(operations))


@builtin("finalize_recipe", package="tune")
def finalize_recipe(x: Recipe, parameters: Vector) -> Recipe:
    if is_frame(parameters) and row_count(parameters) != 1:
        raise ArgumentError("`parameters` should have a single row.")
    return _with_values(x, dict(parameters.items()))


@builtin("finalize_workflow", package="tune")
def finalize_workflow(x: Workflow, parameters: Vector) -> Workflow:
    """Put values in the place of the workflow's `tune()` marks."""
    if not isinstance(x.preprocessor, Recipe):
        return x
    return x.untrained(preprocessor=finalize_recipe(x.preprocessor, parameters))


@builtin("tune_grid", package="tune")
def tune_grid(
    object: Value,
    preprocessor: Value | None = None,
    resamples: Value | None = None,
    *,
    grid: Frame,
    metrics: Value | None = None,
    control: Vector = NULL,
    context: Context,
) -> Vector:
    """Resample a workflow with each row of a grid, which has a column for each `tune()`."""
    flow, splits = flow_and_rest(object, preprocessor, resamples, context)
    if flow.spec is not None:
        flow.spec.check_can_fit()
    if sorted(names := _marked(flow)) != sorted(grid.names or []) or not row_count(grid):
        raise ArgumentError(
            f"`grid` must have rows, and one column for each tune(): {', '.join(names) or 'none'}.",
            'Tell arguments of one name apart with tune("a") and tune("b").',
        )
    rows = Partition.by([part(grid, name) for name in names], row_count(grid)).first_rows
    candidates = []
    for at, prefix in enumerate(numbered("pre", len(rows))):
        values = {name: slice_rows(part(grid, name), rows[at : at + 1]) for name in names}
        settled = finalize_workflow(flow, named_list(values))
        candidates.append(Candidate(settled, values, f"{prefix}_mod0_post0"))
    return results_of(candidates, splits, metrics, control, "Tuning")


@builtin("autoplot.tune_results")
def plot_tuning(object: Vector, *, metric: list[str] | None = None) -> Value:
    """Each metric against the one parameter that was tuned."""
    table = collect_metrics(object)
    parameters = (names := table.names or [])[: names.index(".metric")]
    if len(parameters) != 1:
        raise ArgumentError("rlike plots the tuning of one parameter", "Use collect_metrics().")
    if metric is not None:
        table = slice_rows(table, np.flatnonzero(np.isin(part(table, ".metric").data, metric)))
    columns = {"x": parameters[0], "mean": "mean", "metric": ".metric"}
    return run_r(
        """ggplot(data, aes(x, mean)) + geom_point() + geom_line() +
        facet_wrap(~metric, scales = "free_y", ncol = 1) + labs(x = name, y = "")""",
        data=make_tibble({new: table.get(old) for new, old in columns.items()}),
        name=parameters[0],
    )


def _losses(table: Vector) -> Floats:
    is_gain = SCORES[part(table, ".metric").data[0]].direction == "maximize"
    return -part(table, "mean").data if is_gain else part(table, "mean").data


def _ranked(x: Vector, metric: str | None) -> Vector:
    table = collect_metrics(x)
    if metric is None:
        metric = part(part(x, ".metrics").data[0], ".metric").data[0]
        warning(f'No value of `metric` was given; "{metric}" will be used.')
    table = slice_rows(table, np.flatnonzero(part(table, ".metric").data == metric))
    if not row_count(table):
        raise ArgumentError(f'"{metric}" was not among the metrics.')
    return slice_rows(table, np.argsort(_losses(table), kind="stable"))


def _first_choice(table: Vector) -> Vector:
    names = table.names or []
    kept = [*names[: names.index(".metric")], ".config"]
    return slice_rows(make_tibble({name: table.get(name) for name in kept}), np.arange(1))


@builtin("show_best", package="tune")
def show_best(x: Vector, *, metric: str | None = None, n: int = 5) -> Vector:
    table = _ranked(x, metric)
    return slice_rows(table, np.arange(min(n, row_count(table))))


@builtin("select_best", package="tune")
def select_best(x: Vector, *, metric: str | None = None) -> Vector:
    return _first_choice(_ranked(x, metric))


@builtin("select_by_one_std_err", package="tune")
def select_by_one_std_err(x: Vector, *dots: Promise, metric: str | None = None) -> Vector:
    """The simplest choice within a standard error of the best. `dots` sort from the simplest."""
    if not dots:
        raise ArgumentError("Name at least one tuning parameter to sort by.")
    table = _ranked(x, metric)
    losses = _losses(table)
    near = np.flatnonzero(losses <= losses[0] + np.nan_to_num(part(table, "std_err").data[0]))
    return _first_choice(arrange(slice_rows(table, near), *dots))


def _define_parameter(name: str, type: str, default: tuple[float, float]) -> None:
    def parameter(range: Floats | None = None) -> Vector:
        if range is not None and len(range) != 2:
            raise ArgumentError("`range` must have two values.")
        ends = Vector(type, np.array(default, float) if range is None else range)
        return named_list({"name": name, "range": ends}, "quant_param", "param")

    builtin(name, package="dials")(parameter)


_define_parameter("degree", "double", (1, 3))
_define_parameter("deg_free", "integer", (1, 5))


@builtin("grid_regular", package="dials")
def grid_regular(*dots: Arg, levels: list[int] | None = None) -> Vector:
    """Every combination of evenly spaced values of some parameters."""
    if not dots or not all(parameter.inherits("param") for _, parameter in dots):
        raise ArgumentError("grid_regular takes parameters, such as degree(range = c(1, 5)).")
    axes = {}
    for (name, parameter), count in zip(dots, np.resize(levels or [3], len(dots)), strict=True):
        ends = part(parameter, "range")
        values = np.linspace(ends.data[0], ends.data[1], check_length(count))
        values = np.unique(np.floor(values)) if ends.type == "integer" else values
        axes[name or part(parameter, "name").data[0]] = Vector(ends.type, values)
    check_length(math.prod(map(len, axes.values())))
    places = np.indices([len(axis) for axis in axes.values()]).reshape(len(axes), -1, order="F")
    return make_tibble(
        (n, axis.take(at)) for (n, axis), at in zip(axes.items(), places, strict=True)
    )
