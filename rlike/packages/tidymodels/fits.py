"""parsnip's fits: a specification handed to `lm` or `glm`, with predictions as tibbles."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError, RError, note
from rlike.design.formula import Formula, FormulaLike
from rlike.models.glm.model import GeneralizedModel
from rlike.models.linear_model import LinearModel
from rlike.packages.broom.coefficients import Level
from rlike.packages.broom.verbs import no_method
from rlike.packages.dplyr.grouping import Frame
from rlike.packages.tibble.make import make_tibble
from rlike.packages.tidymodels.specs import ModelSpec, translate
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.nodes import Symbol, variable_names
from rlike.values.coerce import as_floats
from rlike.values.components import part
from rlike.values.factor import is_factor, levels_of, make_factor
from rlike.values.frame import is_frame, make_frame, row_count
from rlike.values.language import embed
from rlike.values.record import Record
from rlike.values.vector import NULL, Floats, Value, Vector

PredictionType = Literal["numeric", "class", "prob", "conf_int", "pred_int", "raw"]

_OUTCOME = "..y"


@dataclass(eq=False)
class ModelFit(Record):
    description = "a parsnip fit"

    spec: ModelSpec
    engine_fit: LinearModel
    outcome: str | None  # the column of new data that residuals are taken from

    def __post_init__(self) -> None:
        self.r_class = (f"_{self.spec.engine}", "model_fit")

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "lvl": lambda fit: fit.engine_fit.frame.response.attr("levels"),
        "spec": lambda fit: fit.spec,
        "fit": lambda fit: fit.engine_fit,
    }

    @property
    def levels(self) -> list[str]:
        """The classes of the outcome; none in a regression."""
        return levels_of(self.engine_fit.frame.response)

    def _means(self, data: Vector) -> Floats:
        return call_r("predict", self.engine_fit, data, type="response").data

    def _limits(self, data: Vector, type: PredictionType, level: float) -> Floats:
        fit = self.engine_fit
        if not isinstance(fit, GeneralizedModel):
            interval = "confidence" if type == "conf_int" else "prediction"
            return call_r("predict", fit, data, interval=interval, level=level).array.T[1:]
        if type == "pred_int":
            raise RError('No "pred_int" prediction method available for this model.')
        link = call_r("predict", fit, data, se_fit=True)
        margin = special.stdtrit(fit.df_residual, (1 + level) / 2) * part(link, "se.fit").data
        ends = [fit.family.link.mu(part(link, "fit").data + side) for side in (-margin, margin)]
        return np.sort(ends, axis=0)

    def predicted(self, data: Vector, type: PredictionType, level: float = 0.95) -> dict[str, Any]:
        if type in ("conf_int", "pred_int"):
            low, high = self._limits(data, type, level)
            if not self.levels:
                return {".pred_lower": low, ".pred_upper": high}
            first, second = self.levels
            return {
                f".pred_lower_{first}": 1 - high,
                f".pred_upper_{first}": 1 - low,
                f".pred_lower_{second}": low,
                f".pred_upper_{second}": high,
            }
        if (type == "numeric") == bool(self.levels):
            other = '"class" or "prob"' if self.levels else '"numeric"'
            raise ArgumentError(
                f'type = "{type}" does not suit a {self.spec.kind.mode}', f"Use {other}."
            )
        means = self._means(data)
        if type == "class":
            codes = np.where(np.isnan(means), -1, means >= 0.5)
            is_ordered = self.engine_fit.frame.response.inherits("ordered")
            return {".pred_class": make_factor(codes, self.levels, is_ordered)}
        if type == "prob":
            return {f".pred_{self.levels[0]}": 1 - means, f".pred_{self.levels[1]}": means}
        return {".pred": means}

    def point_predictions(self, data: Vector) -> dict[str, Any]:
        if self.levels:
            return self.predicted(data, "class") | self.predicted(data, "prob")
        return self.predicted(data, "numeric")

    def augmented(self, data: Vector, shown: Vector) -> Vector:
        """The columns of `shown`, after the predictions for `data`."""
        added = self.point_predictions(data)
        if not self.levels and (observed := data.get(self.outcome or "")) is not NULL:
            added[".resid"] = as_floats(observed) - added[".pred"]
        return make_tibble(added | {n: v for n, v in shown.items() if n not in added})


def _check_outcome(spec: ModelSpec, outcome: Value) -> None:
    if spec.kind.mode == "regression":
        if not isinstance(outcome, Vector) or not outcome.is_numeric:
            raise RError("For a regression model, the outcome should be numeric.")
    elif not is_factor(outcome):
        raise RError("For a classification model, the outcome should be a factor.", "Use factor().")
    elif len(levels_of(outcome)) != 2:
        raise RError(f"Logistic regression needs 2 classes, not {len(levels_of(outcome))}.")


def fit_formula(spec: ModelSpec, formula: Formula, data: Vector, outcome: str | None) -> ModelFit:
    spec.check_can_fit()
    if formula.left is None:
        raise RError("the formula has no outcome", "Put one left of the ~, as in y ~ x.")
    _check_outcome(spec, evaluate(formula.left, Environment(formula.env, dict(data.items()))))
    engine_call = spec.engine_call(formula=embed(formula), data=Symbol("data"))
    fitted = evaluate(engine_call, Environment(session.base, {"data": data}))
    if not isinstance(fitted, LinearModel):
        raise RError("rlike's tidymodels fits one outcome at a time")
    return ModelFit(translate(spec), fitted, outcome)


def fit_columns(spec: ModelSpec, x: Vector, y: Value, outcome: str | None) -> ModelFit:
    if row_count(x) != row_count(y):
        raise RError(f"`x` has {row_count(x)} rows, but `y` has {row_count(y)}.")
    data = make_frame([*x.items(), (_OUTCOME, y)], x.attr("row.names"))
    formula = Formula.of(Symbol(_OUTCOME), Symbol("."), session.base)
    return fit_formula(spec, formula, data, outcome)


@builtin("fit", package="parsnip", generic=True)
def fit(object: Value, *dots: Promise) -> Value:
    """Fit a model specification to a formula and data, or a workflow to data."""
    raise no_method("fit", object)


@builtin("fit.model_spec")
def fit_spec(object: ModelSpec, formula: FormulaLike, data: Frame) -> ModelFit:
    """As in R, the residuals of log(y) ~ x are those of y itself."""
    names = set(variable_names(formula.left)) if formula.left else set()
    return fit_formula(object, formula, data, names.pop() if len(names) == 1 else None)


@builtin("fit_xy", package="parsnip")
def fit_xy(object: ModelSpec, x: Vector, y: Vector) -> ModelFit:
    if x.dim is not None and x.dimnames[1] is NULL:
        raise RError("`x` should have column names.")
    if is_frame(y) and len(y) != 1:
        raise RError("rlike's tidymodels fits one outcome at a time")
    name, outcome = y.items()[0] if is_frame(y) else (None, y)
    return fit_columns(object, x if is_frame(x) else call_r("as.data.frame", x), outcome, name)


@builtin("predict.model_fit")
def predict_fit(
    object: ModelFit, new_data: Frame, type: PredictionType | None = None, *, level: Level = 0.95
) -> Vector:
    if type == "raw":
        return call_r("predict", object.engine_fit, new_data)
    default: PredictionType = "class" if object.levels else "numeric"
    return make_tibble(object.predicted(new_data, type or default, level))


def pass_over_type(type: str | None) -> None:
    if type is not None:
        note("R passes over the argument 'type' here, and so does rlike: augment adds every type.")


@builtin("augment.model_fit")
def augment_fit(x: ModelFit, new_data: Frame, *, type: str | None = None) -> Vector:
    pass_over_type(type)
    if (
        not x.levels
        and x.outcome in (new_data.names or [])
        and not isinstance(x.engine_fit.terms.left, Symbol)
    ):
        note(f"As in R, `.resid` is '{x.outcome}' less `.pred`, which is on the transformed scale.")
    return x.augmented(new_data, new_data)


@builtin("print.model_fit", visible=False)
def print_fit(x: ModelFit) -> Value:
    write_lines(["parsnip model object", "", *printed_lines(x.engine_fit)])
    return x
