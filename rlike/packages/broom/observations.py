"""`augment` of a fitted model: a row for each observation."""

from typing import Any, Literal

import numpy as np

from rlike.conditions import RError
from rlike.design.algebra import total
from rlike.design.formula import Formula, as_formula
from rlike.design.frame import model_frame
from rlike.models.fitted_rows import positions_in_data
from rlike.models.influence import Influence
from rlike.models.linear_model import LinearModel
from rlike.packages.broom.coefficients import Level
from rlike.packages.broom.verbs import tibble_of
from rlike.packages.dplyr.grouping import Frame
from rlike.packages.tibble.make import is_tibble
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate, promise
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Call, Symbol, variable_names
from rlike.values.coerce import as_floats
from rlike.values.components import part
from rlike.values.frame import has_automatic_row_names, row_count, row_labels
from rlike.values.language import Language
from rlike.values.lazy import row_numbers
from rlike.values.make import doubles
from rlike.values.vector import NA, NULL, Floats, Value, Vector

Columns = dict[str, Any]


def _has_row_names(data: Vector) -> bool:
    if is_tibble(data) or has_automatic_row_names(data):
        return False
    return not np.array_equal(row_labels(data).data, row_numbers(row_count(data)).data)


def _joined(data: Vector, added: Columns) -> Vector:
    if (count := len(added[".fitted"])) != row_count(data):
        raise RError(
            f"The data have {row_count(data)} rows, but the model has {count} fitted values.",
            "If rows with NA were dropped, fit with na.action = na.exclude and give `data`, "
            "or give the rows as `newdata`.",
        )
    names = {".rownames": row_labels(data)} if _has_row_names(data) else {}
    return tibble_of(names | dict(data.items()) | added)


def _predictions(prediction: Value, has_errors: bool, keeps_names: bool = False) -> Columns:
    """The columns for what `predict` gave. As in broom, some may keep the rows' names."""
    fit = part(prediction, "fit") if has_errors else prediction
    errors = part(prediction, "se.fit") if has_errors else NULL
    names = (fit.dimnames[0] if fit.dim else fit.names_vector) if keeps_names else NULL
    values = as_floats(fit).reshape(3 if fit.dim else 1, -1)
    columns = zip((".fitted", ".lower", ".upper"), values, strict=False)
    named = {title: doubles(column, names if fit.dim else None) for title, column in columns}
    return named | ({".se.fit": doubles(errors.data, names)} if has_errors else {})


def _diagnostics(fit: LinearModel, standardized: Value) -> Columns:
    """A row of weight 0 has no influence."""
    influence = Influence(fit)

    def by_row(values: Floats, filler: float) -> Floats:
        if fit.has_weight is None:
            return values
        is_used = np.ones(len(values) + (~fit.has_weight).sum(), bool)
        places = positions_in_data(fit) if len(is_used) > len(fit.y) else np.arange(len(fit.y))
        is_used[places[~fit.has_weight]] = False
        spread = np.full(len(is_used), filler)
        spread[is_used] = values
        return spread

    def padded(values: Floats, excluded: float = NA) -> Floats:
        return by_row(as_floats(influence.by_row(values, excluded)), 0.0)

    return {
        ".hat": padded(influence.hat, 0.0),
        ".sigma": padded(influence.sigma, np.sqrt(fit.deviance / np.float64(fit.df_residual))),
        ".cooksd": padded(influence.cooks_distance),
        ".std.resid": by_row(as_floats(standardized), NA),
    }


def _new_residuals(fit: LinearModel, newdata: Vector, fitted: Vector) -> Floats | None:
    response = fit.terms.left
    if response is None or not set(variable_names(response)) & set(newdata.names or []):
        return None
    observed = evaluate(response, Environment(fit.terms.env, dict(newdata.items())))
    return as_floats(observed) - fitted.data


@builtin("augment.lm")
def augment_lm(
    x: LinearModel,
    data: Frame | None = None,
    newdata: Frame | None = None,
    se_fit: bool = False,
    interval: Literal["none", "confidence", "prediction"] = "none",
    conf_level: Level = 0.95,
    *,
    context: Context,
) -> Vector:
    options = {"se.fit": se_fit, "interval": interval, "level": conf_level}
    prediction = context.call_function("predict", x, newdata, **options)
    added = _predictions(prediction, se_fit, keeps_names=True)
    if newdata is not None:
        return _joined(newdata, added | {".resid": _new_residuals(x, newdata, added[".fitted"])})
    added[".resid"] = as_floats(context.call_function("residuals", x))
    added |= _diagnostics(x, context.call_function("rstandard", x))
    return _joined(data or x.frame.as_data_frame(), added)


@builtin("augment.glm")
def augment_glm(
    x: LinearModel,
    data: Frame | None = None,
    newdata: Frame | None = None,
    type_predict: Literal["link", "response"] = "link",
    type_residuals: Literal["deviance", "pearson"] = "deviance",
    se_fit: bool = False,
    *,
    context: Context,
) -> Vector:
    prediction = context.call_function("predict", x, newdata, type=type_predict, se_fit=se_fit)
    added = _predictions(prediction, se_fit)
    if newdata is None:
        added[".resid"] = as_floats(context.call_function("residuals", x, type=type_residuals))
        added |= _diagnostics(x, context.call_function("rstandard", x, type=type_residuals))
    return _joined(newdata or data or x.frame.as_data_frame(), added)


def _variables(fit: Vector, context: Context) -> Vector:
    """The model frame of a fit that keeps none. The formula of `nls` also names parameters."""
    formula = as_formula(context.call_function("formula", fit), context.env)
    if fit.inherits("nls"):
        parameters = context.call_function("coef", fit).names or []
        names = [Symbol(name) for name in variable_names(formula.node) if name not in parameters]
        formula = Formula.of(None, total([*names]), formula.env)
    written = fit.get("call")
    assert isinstance(written, Language) and isinstance(written.node, Call)
    args = {name: promise(code, formula.env) for name, code in written.node.args}
    data = args["data"].force() if "data" in args else None
    frame = model_frame(formula, data, subset=args.get("subset")).as_data_frame()
    return tibble_of(dict(frame.items())) if fit.inherits("nls") else frame


@builtin("augment.loess", "augment.nls")
def augment_curve(
    x: Vector, data: Frame | None = None, newdata: Frame | None = None, *, context: Context
) -> Vector:
    if newdata is not None:
        return _joined(newdata, _predictions(context.call_function("predict", x, newdata), False))
    data = data or _variables(x, context)
    added = {".fitted": "fitted", ".resid": "residuals"}
    return _joined(data, {k: as_floats(context.call_function(f, x)) for k, f in added.items()})
