"""Workflows: a model specification with the formula or the recipe that prepares its data."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from rlike.conditions import ArgumentError, RError, plural
from rlike.design.formula import Formula, FormulaLike, as_formula
from rlike.packages.broom.coefficients import Level
from rlike.packages.dplyr.grouping import Frame
from rlike.packages.tidymodels import fits
from rlike.packages.tidymodels.fits import ModelFit, PredictionType
from rlike.packages.tidymodels.molds import FormulaMold
from rlike.packages.tidymodels.recipe_reports import rule
from rlike.packages.tidymodels.recipes import Recipe, prep, required_columns
from rlike.packages.tidymodels.specs import ModelSpec
from rlike.runtime.builtin import Context
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import deparse_lines
from rlike.values.frame import row_count
from rlike.values.record import Record
from rlike.values.vector import Value, Vector

_MOST_STEPS_SHOWN = 10
_MOST_LINES_SHOWN = 50


@dataclass(eq=False)
class Workflow(Record):
    description = "a workflow"
    r_class = ("workflow",)

    preprocessor: Recipe | Formula | None = None
    spec: ModelSpec | None = None
    model_formula: Formula | None = None
    # Set by `fit`.
    mold: Recipe | FormulaMold | None = None
    fit: ModelFit | None = None

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "fit": lambda flow: {"fit": flow.fit},
        "trained": lambda flow: flow.fit is not None,
    }

    def untrained(self, **changes: Any) -> Workflow:
        return replace(self, mold=None, fit=None, **changes)

    def trained(self) -> tuple[Recipe | FormulaMold, ModelFit]:
        if self.mold is None or self.fit is None:
            raise RError("The workflow has not been trained.", "Call fit() on it first.")
        return self.mold, self.fit


@builtin("workflow", package="workflows")
def workflow(
    preprocessor: Value | None = None, spec: ModelSpec | None = None, *, context: Context
) -> Workflow:
    """A model with its formula or recipe."""
    if preprocessor is None or isinstance(preprocessor, Recipe):
        return Workflow(preprocessor, spec)
    return Workflow(as_formula(preprocessor, context.env), spec)


def _with_preprocessor(x: Workflow, new: Recipe | Formula, may_replace: bool) -> Workflow:
    old = x.preprocessor
    if old is not None and not (may_replace and isinstance(old, Recipe) == isinstance(new, Recipe)):
        kind = "recipe" if isinstance(old, Recipe) else "formula"
        raise RError(f"The workflow already has a {kind}.", f"Use update_{kind} or remove_{kind}.")
    if isinstance(new, Recipe) and new.baked is not None:
        raise RError(
            "Can't add a trained recipe to a workflow.", "Give it the recipe before prep()."
        )
    return x.untrained(preprocessor=new)


@builtin("add_recipe", package="workflows")
def add_recipe(x: Workflow, recipe: Recipe) -> Workflow:
    return _with_preprocessor(x, recipe, may_replace=False)


@builtin("update_recipe", package="workflows")
def update_recipe(x: Workflow, recipe: Recipe) -> Workflow:
    return _with_preprocessor(x, recipe, may_replace=True)


@builtin("add_formula", package="workflows")
def add_formula(x: Workflow, formula: FormulaLike) -> Workflow:
    return _with_preprocessor(x, formula, may_replace=False)


@builtin("update_formula", package="workflows")
def update_formula(x: Workflow, formula: FormulaLike) -> Workflow:
    return _with_preprocessor(x, formula, may_replace=True)


@builtin("remove_recipe", package="workflows")
def remove_recipe(x: Workflow) -> Workflow:
    return x.untrained(preprocessor=None) if isinstance(x.preprocessor, Recipe) else x


@builtin("remove_formula", package="workflows")
def remove_formula(x: Workflow) -> Workflow:
    return x.untrained(preprocessor=None) if isinstance(x.preprocessor, Formula) else x


@builtin("add_model", package="workflows")
def add_model(x: Workflow, spec: ModelSpec, *, formula: FormulaLike | None = None) -> Workflow:
    """`formula` is the model's own, on the columns that the preprocessor makes."""
    if x.spec is not None:
        raise RError("The workflow already has a model.", "Use update_model or remove_model.")
    return update_model(x, spec, formula=formula)


@builtin("update_model", package="workflows")
def update_model(x: Workflow, spec: ModelSpec, *, formula: FormulaLike | None = None) -> Workflow:
    return x.untrained(spec=spec, model_formula=formula)


@builtin("remove_model", package="workflows")
def remove_model(x: Workflow) -> Workflow:
    return x.untrained(spec=None, model_formula=None)


def _molded(
    preprocessor: Recipe | Formula, data: Vector
) -> tuple[Recipe | FormulaMold, Vector, list[str]]:
    """The trained preprocessor, its columns, and their names with the outcome's last."""
    if isinstance(preprocessor, Formula):
        mold = FormulaMold(preprocessor, data)
        return mold, mold.training, mold.training.names or []
    recipe = prep(preprocessor, data, fresh=True)
    if len(outcomes := recipe.with_role("outcome")) != 1:
        raise RError(f"The recipe must have one outcome, not {len(outcomes)}.")
    return recipe, recipe.trained_data(), recipe.with_role("predictor") + outcomes


@builtin("fit.workflow")
def fit_workflow(object: Workflow, data: Frame) -> Workflow:
    if object.preprocessor is None:
        raise RError("The workflow has no preprocessor.", "Use add_formula() or add_recipe().")
    if object.spec is None:
        raise RError("The workflow has no model.", "Use add_model().")
    mold, columns, (*predictors, outcome) = _molded(object.preprocessor, data)
    if object.model_formula is None:
        x = required_columns(columns, predictors)
        fitted = fits.fit_columns(object.spec, x, columns.get(outcome), outcome)
    else:
        modelled = required_columns(columns, [outcome, *predictors])
        fitted = fits.fit_formula(object.spec, object.model_formula, modelled, outcome)
    return replace(object, mold=mold, fit=fitted)


@builtin("predict.workflow")
def predict_workflow(
    object: Workflow, new_data: Frame, type: PredictionType | None = None, *, level: Level = 0.95
) -> Vector:
    mold, fitted = object.trained()
    return fits.predict_fit(fitted, mold.applied(new_data), type, level=level)


@builtin("augment.workflow")
def augment_workflow(x: Workflow, new_data: Frame, *, type: str | None = None) -> Vector:
    fits.pass_over_type(type)
    mold, fitted = x.trained()
    prepared = mold.applied(new_data)
    if row_count(prepared) != row_count(new_data):
        raise RError("The recipe removed rows of `new_data`.", "Give that step skip = TRUE.")
    if fitted.outcome not in (new_data.names or []):
        fitted = replace(fitted, outcome=None)
    rows = new_data.attr("row.names")
    return fitted.augmented(prepared, new_data).with_attrs(
        {"row.names": rows} if rows.type == "character" else {}
    )


def _workflow_in(x: Value) -> Workflow:
    """A workflow itself, or the one that `last_fit` trained."""
    held = x.get(".workflow") if isinstance(x, Vector) and x.inherits("last_fit") else None
    flow = held.data[0] if isinstance(held, Vector) else x
    if not isinstance(flow, Workflow):
        raise ArgumentError("`x` must be a workflow, or the result of last_fit().")
    return flow


builtin("extract_workflow", package="tune")(_workflow_in)


@builtin("extract_fit_parsnip", "pull_workflow_fit", package="workflows")
def extract_fit_parsnip(x: Value) -> ModelFit:
    return _workflow_in(x).trained()[1]


@builtin("extract_fit_engine", package="parsnip")
def extract_fit_engine(x: Value) -> Value:
    """The `lm` or `glm` inside a fit or a trained workflow."""
    return (x if isinstance(x, ModelFit) else extract_fit_parsnip(x)).engine_fit


@builtin("extract_spec_parsnip", package="parsnip")
def extract_spec_parsnip(x: Value) -> ModelSpec:
    if (spec := (x if isinstance(x, ModelFit) else _workflow_in(x)).spec) is None:
        raise RError("The workflow has no model.")
    return spec


@builtin("extract_preprocessor", package="workflows")
def extract_preprocessor(x: Value) -> Value:
    if (preprocessor := _workflow_in(x).preprocessor) is None:
        raise RError("The workflow has no preprocessor.")
    return preprocessor


@builtin("extract_recipe", package="workflows")
def extract_recipe(x: Value, *, estimated: bool = True) -> Recipe:
    recipe = _workflow_in(x).trained()[0] if estimated else extract_preprocessor(x)
    if not isinstance(recipe, Recipe):
        raise RError("The workflow must have a recipe preprocessor.")
    return recipe


@builtin("tidy.model_fit", "tidy.workflow")
def tidy_fit(x: Value, *dots: Promise, context: Context) -> Value:
    return context.call_function("tidy", extract_fit_engine(x), *dots)


@builtin("glance.model_fit", "glance.workflow")
def glance_fit(x: Value, *, context: Context) -> Value:
    return context.call_function("glance", extract_fit_engine(x))


def _preprocessor_lines(preprocessor: Recipe | Formula) -> list[str]:
    if isinstance(preprocessor, Formula):
        return deparse_lines(preprocessor.node)
    steps = [f"• step_{operation.kind.name}()" for operation in preprocessor.operations]
    title = plural(len(steps), "Recipe Step")
    if (hidden := len(steps) - _MOST_STEPS_SHOWN) > 0:
        steps[_MOST_STEPS_SHOWN:] = ["• ...", f"• and {plural(hidden, 'more step')}."]
    return [title, "", *steps] if steps else [title]


def _fit_lines(fitted: ModelFit) -> list[str]:
    lines = printed_lines(fitted.engine_fit)
    if (hidden := len(lines) - _MOST_LINES_SHOWN) > 0:
        lines[_MOST_LINES_SHOWN:] = ["", "...", f"and {hidden} more lines."]
    return lines


@builtin("print.workflow", visible=False)
def print_workflow(x: Workflow) -> Value:
    kind = "Recipe" if isinstance(x.preprocessor, Recipe) else "Formula"
    lines = [
        rule("Workflow [trained]" if x.fit else "Workflow", "═"),
        f"Preprocessor: {kind if x.preprocessor else 'None'}",
        f"Model: {x.spec.kind.name}()" if x.spec else "Model: None",
    ]
    if x.preprocessor:
        lines += ["", rule("Preprocessor"), *_preprocessor_lines(x.preprocessor)]
    if x.spec:
        lines += ["", rule("Model"), *(_fit_lines(x.fit) if x.fit else x.spec.lines())]
    write_lines(lines)
    return x
