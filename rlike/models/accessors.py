"""Taking parts out of a fitted model."""

from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError
from rlike.models.linear_model import LinearModel
from rlike.models.passed_over import PassedOver
from rlike.numerics.arrays import Floats
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.extract import extract_member, select
from rlike.values.frame import row_count
from rlike.values.frame_extract import take_rows
from rlike.values.lazy import Labels
from rlike.values.make import doubles, matrix, strings
from rlike.values.record import Record
from rlike.values.vector import NA, NULL, Value, Vector


def _part(model: Value, name: str) -> Value:
    if not isinstance(model, Vector):
        raise ArgumentError(f"object of type '{model.type}' is not a fitted model")
    is_certain = isinstance(model, Record) and name in model.certain
    return model.get(name) if is_certain else extract_member(model, name)


def with_excluded_rows(values: Value, omitted: Value, filler: float = NA) -> Value:
    """Put back the rows that `na.exclude` took out."""
    if not (
        isinstance(omitted, Vector) and omitted.inherits("exclude") and isinstance(values, Vector)
    ):
        return values
    is_kept = np.ones(row_count(values) + len(omitted), bool)
    is_kept[omitted.data.astype(np.intp) - 1] = False
    positions = np.where(is_kept, is_kept.cumsum() - 1, -1)
    padded = take_rows(values, positions).array.copy()
    padded[~is_kept] = filler
    kept = values.names_vector if values.dim is None else values.dimnames[0]
    order = np.argsort(~is_kept, kind="stable").argsort()
    labels = _joined_labels(kept, omitted.names_vector).take(order)
    if values.dim is None:
        return doubles(padded, labels)
    return matrix(padded, labels, values.dimnames[1]).with_attrs(
        {"constant": values.attr("constant")}
    )


def _joined_labels(first: Vector, second: Vector) -> Vector:
    if isinstance(first, Labels) and isinstance(second, Labels):
        return Labels(first.index.append(second.index))
    return NULL if first is NULL else strings(np.concatenate([first.data, second.data]))


def _by_row(model: Value, name: str) -> Value:
    return with_excluded_rows(_part(model, name), _part(model, "na.action"))


@builtin("coef", generic=True, export=True)
def coef(object: Value, complete: bool | None = None, *dots: PassedOver) -> Value:
    """A model's coefficients, or the table of them in its summary.

    >>> from rlike.datasets import cars
    >>> coef(lm("dist ~ speed", data=cars))["speed"].round(3)
    np.float64(3.932)
    """
    values = _part(object, "coefficients")
    is_complete = not object.inherits("aov") if complete is None else complete
    if is_complete or not isinstance(values, Vector) or values.dim is not None:
        return values
    return select(values, np.flatnonzero(~values.is_na()))


@builtin("fitted", generic=True, export=True)
def fitted(object: Value) -> Value:
    """A model's fitted values, on the rows of its data.

    >>> from rlike.datasets import cars
    >>> head(fitted(lm("dist ~ speed", data=cars)), 3)
            1         2         3
    -1.849460 -1.849460  9.947766
    """
    return _by_row(object, "fitted")


@builtin("residuals", generic=True, export=True)
def residuals(object: Value) -> Value:
    """A model's residuals. `resid` is the same.

    >>> from rlike.datasets import cars
    >>> head(residuals(lm("dist ~ speed", data=cars)), 3)
            1         2         3
     3.849460 11.849460 -5.947766
    """
    return _by_row(object, "residuals")


@builtin("residuals.lm")
def residuals_lm(
    object: LinearModel,
    type: Literal["working", "response", "deviance", "pearson", "partial"] = "working",
    *,
    context: Context,
) -> Value:
    if type in ("deviance", "pearson"):
        return with_excluded_rows(object.by_row(object.weighted_residuals), object.frame.omitted)
    plain = _by_row(object, "residuals")
    if type != "partial":
        return plain
    return context.call_function("+", plain, context.call_function("predict", object, type="terms"))


def _alias(alias: str, name: str) -> None:
    def forward(object: Promise, *dots: Promise, context: Context) -> Value:
        return context.call_function(name, object, *dots)

    forward.__doc__ = f"""Another name for `{name}`.

    >>> from rlike.datasets import cars
    >>> fit = lm("dist ~ speed", data=cars)
    >>> {alias.replace(".", "_")}(fit).equals({name}(fit))
    True
    """
    builtin(alias, export=True)(forward)


_alias("coefficients", "coef")
_alias("fitted.values", "fitted")
_alias("resid", "residuals")


@builtin("weights", generic=True)
def weights(object: Value) -> Value:
    return _by_row(object, "weights")


@builtin("weighted.residuals")
def weighted_residuals(obj: LinearModel, drop0: bool = True) -> Value:
    values = obj.by_row(obj.weighted_residuals)
    if drop0 and obj.has_weight is not None:
        return select(values, np.flatnonzero(obj.has_weight))
    return with_excluded_rows(values, obj.frame.omitted)


@builtin("df.residual", generic=True, export=True)
def df_residual(object: Value) -> Value:
    """The residual degrees of freedom.

    >>> from rlike.datasets import cars
    >>> df_residual(lm("dist ~ speed", data=cars))
    48
    """
    return _part(object, "df.residual")


@builtin("deviance", generic=True, export=True)
def deviance(object: Value) -> Value | float:
    """A model's deviance: for a linear model, the residual sum of squares.

    >>> from rlike.datasets import cars
    >>> round(deviance(lm("dist ~ speed", data=cars)), 2)
    11353.52
    """
    return object.deviance if isinstance(object, LinearModel) else _part(object, "deviance")


@builtin("nobs", generic=True, export=True)
def nobs(object: Value) -> int:
    """The number of rows that a model was fitted to.

    >>> from rlike.datasets import airquality
    >>> nobs(lm("Ozone ~ Wind", data=airquality))
    116
    """
    if isinstance(object, LinearModel):
        return object.observation_count
    if (values := _part(object, "residuals")) is NULL:
        raise ArgumentError("no 'nobs' method is available")
    return row_count(values)


@builtin("sigma", generic=True, export=True)
def sigma(object: LinearModel) -> float:
    """The residual standard error.

    >>> from rlike.datasets import cars
    >>> round(sigma(lm("dist ~ speed", data=cars)), 2)
    15.38
    """
    return np.sqrt(np.float64(object.deviance) / object.df_residual)


def with_aliased(fit: LinearModel, square: Floats) -> Floats:
    """A matrix for the kept coefficients, with a row and a column of NA for each other one."""
    whole = np.full((fit.solution.width,) * 2, NA)
    whole[np.ix_(fit.solution.kept, fit.solution.kept)] = square
    return whole


@builtin("vcov", generic=True, export=True)
def vcov(object: LinearModel, complete: bool | None = None) -> Vector:
    """The covariance matrix of a model's coefficients.

    >>> from rlike.datasets import cars
    >>> vcov(lm("dist ~ speed", data=cars))
                (Intercept)      speed
    (Intercept)   45.676514 -2.6588234
    speed         -2.658823  0.1726509
    """
    covariance = object.solution.unscaled_covariance * object.dispersion
    if object.inherits("aov") if complete is None else not complete:
        return matrix(covariance, object.kept_names, object.kept_names)
    return matrix(with_aliased(object, covariance), object.design.names, object.design.names)


@builtin("vcov.summary.lm")
def vcov_of_summary(object: Vector) -> Value:
    unscaled = object.get("cov.unscaled")
    scaled = as_floats(unscaled) * as_floats(object.get("sigma")) ** 2
    return doubles(scaled).replacing_attrs(unscaled.attrs)


@builtin("model.frame.lm")
def model_frame_lm(formula: LinearModel) -> Vector:
    return formula.frame.as_data_frame()


@builtin("model.matrix.lm")
def model_matrix_lm(object: LinearModel, data: Value | None = None) -> Vector:
    return (object.design if data is None else object.design_for(data, "omit")).as_r_matrix()


@builtin("effects", generic=True)
def effects(object: LinearModel) -> Value:
    return object.get("effects").with_attrs(
        {"assign": object.get("assign"), "class": strings("coef")}
    )


@builtin("variable.names", generic=True)
def variable_names(object: LinearModel, full: bool = False) -> list[str]:
    return object.design.names if full else object.kept_names


@builtin("case.names", generic=True)
def case_names(object: LinearModel) -> Vector:
    labels = object.frame.labels
    return labels if object.has_weight is None else labels.take(np.flatnonzero(object.has_weight))


@builtin("labels.lm")
def labels_lm(object: LinearModel) -> list[str]:
    present = set(object.design.assign[object.solution.kept].tolist())
    return [name for term, name in enumerate(object.structure.labels, 1) if term in present]
