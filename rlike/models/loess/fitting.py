"""`loess`, and the fit that it gives."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Literal

import numpy as np

from rlike.conditions import ArgumentError, RError, warning
from rlike.design.formula import FormulaLike
from rlike.design.frame import ModelFrame, NaActionArgument, model_frame
from rlike.models.control import checked_control
from rlike.models.linear_model import numeric_response
from rlike.models.loess.surface import Smoothing, Surface
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Call
from rlike.values.coerce import as_floats, as_strings
from rlike.values.components import number_in
from rlike.values.language import Language
from rlike.values.make import doubles, logicals, matrix, named_list, strings
from rlike.values.record import Record
from rlike.values.subscripts import resolve_axis
from rlike.values.vector import NULL, Floats, Value, Vector

ErrorFamily = Literal["gaussian", "symmetric"]


def predictor_names(frame: ModelFrame) -> list[str]:
    structure = frame.terms.structure
    return list(structure.column_names[structure.has_response :])


def predictor_matrix(frame: ModelFrame) -> Floats:
    columns = {name: frame.columns[name] for name in predictor_names(frame)}
    for name, column in columns.items():
        if not column.is_number or column.inherits("factor") or len(column) != frame.row_count:
            raise RError("predictors must all be numeric", f"'{name}' is not a column of numbers.")
    return np.array(list(map(as_floats, columns.values()))).reshape(len(columns), frame.row_count).T


class LocalModel(Record):
    description = "a loess fit"
    r_class: tuple[str, ...] = ("loess",)

    def __init__(self, call: Call, frame: ModelFrame, surface: Surface, has_model: bool) -> None:
        self.call, self.frame, self.surface, self.has_model = call, frame, surface, has_model
        self.predictors = predictor_names(frame)
        self.fitted = surface.fitted

    def _flags(self, columns: tuple[int, ...]) -> Vector:
        return logicals([column in columns for column in range(len(self.predictors))])

    def _settings(self) -> Vector:
        how = self.surface.how
        return named_list(
            {
                "span": how.span,
                "degree": how.degree,
                "normalize": how.normalize,
                "parametric": self._flags(how.parametric),
                "drop.square": self._flags(how.drop_square),
                "surface": how.surface,
                "cell": how.cell,
                "family": how.family,
                "trace.hat": how.trace_hat,
                "iterations": how.iterations if how.family == "symmetric" else 1,
            }
        )

    def _divisor(self) -> Vector:
        is_scaled = self.surface.how.normalize and len(self.predictors) > 1
        return doubles(self.surface.divisor, self.predictors) if is_scaled else doubles(1.0)

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "n": lambda f: len(f.fitted),
        "fitted": lambda f: f.fitted,
        "residuals": lambda f: doubles(f.surface.y - f.fitted, f.frame.labels),
        "enp": lambda f: f.surface.statistic("enp"),
        "s": lambda f: f.surface.scale,
        "one.delta": lambda f: f.surface.statistic("one_delta"),
        "two.delta": lambda f: f.surface.statistic("two_delta"),
        "trace.hat": lambda f: f.surface.statistic("trace_hat"),
        "divisor": _divisor,
        "robust": lambda f: f.surface.robustness,
        "pars": _settings,
        "call": lambda f: Language(f.call),
        "terms": lambda f: f.frame.terms,
        "xnames": lambda f: strings(f.predictors, f.predictors),
        "x": lambda f: matrix(f.surface.x, f.frame.labels, f.predictors),
        "y": lambda f: doubles(f.surface.y, f.frame.labels),
        "weights": lambda f: f.surface.weights,
        "model": lambda f: f.frame.as_data_frame(),
        "na.action": lambda f: f.frame.omitted,
    }

    def presence(self) -> Mapping[str, bool]:
        return {"model": self.has_model, "na.action": self.frame.omitted is not NULL}


@builtin("loess.control")
def loess_control(
    surface: Literal["interpolate", "direct"] = "interpolate",
    statistics: Literal["approximate", "exact"] = "approximate",
    trace_hat: Literal["exact", "approximate"] = "exact",
    cell: float = 0.2,
    iterations: int = 4,
) -> dict[str, Any]:
    return {
        "surface": surface,
        "statistics": statistics,
        "trace.hat": trace_hat,
        "cell": cell,
        "iterations": iterations,
    }


def _controlled(control: Vector | None, loose: tuple[Arg, ...], context: Context) -> Smoothing:
    checked = checked_control("loess.control", control, loose, context)
    assert isinstance(checked, Vector)
    surface, statistics, trace_hat = as_strings(checked)[:3]
    cell, iterations = (number_in(checked, name) for name in ("cell", "iterations"))
    return Smoothing()._replace(
        surface=surface,
        statistics=statistics,
        trace_hat=trace_hat,
        cell=cell,
        iterations=int(iterations),
    )


def _chosen(given: Vector | None, names: list[str]) -> tuple[int, ...]:
    if given is None:
        return ()
    return tuple(sorted(set(resolve_axis(given, len(names), strings(names)).tolist())))


def _span_for(parameters: float, how: Smoothing, width: int) -> float:
    """The span that gives about this equivalent number of parameters."""
    if not parameters > 0:
        raise ArgumentError("'enp.target' must be positive")
    return 1.2 * (math.comb(width + max(how.degree, 0), width) - len(how.drop_square)) / parameters


@builtin("loess", export=True)
def loess(
    formula: FormulaLike,
    data: Value | None = None,
    weights: Quoted | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    model: bool = False,
    span: float | None = None,
    enp_target: float | None = None,
    degree: int = 2,
    parametric: Vector | None = None,
    drop_square: Vector | None = None,
    normalize: bool = True,
    family: ErrorFamily = "gaussian",
    method: Literal["loess", "model.frame"] = "loess",
    control: Vector | None = None,
    *dots: Arg,
    context: Context,
) -> Value:
    """Fit a smooth surface by local polynomials, each on a share `span` of the rows (0.75).

    It takes one to four numeric predictors, and needs the `loess` extra.

    >>> from rlike.datasets import cars
    >>> round(loess("dist ~ speed", data=cars).enp, 2)
    4.78
    """
    frame = model_frame(
        formula, data, subset=subset, extras={"weights": weights}, na_action=na_action
    )
    if method == "model.frame":
        return frame.as_data_frame()
    if frame.offset is not None:
        raise ArgumentError("loess takes no offset", "Subtract it from the response.")
    names, y = predictor_names(frame), numeric_response(frame)
    if len(y) != frame.row_count:
        raise RError("the response of loess must be a single column")
    how = _controlled(control, dots, context)._replace(
        degree=degree,
        family=family,
        normalize=normalize,
        parametric=_chosen(parametric, names),
        drop_square=_chosen(drop_square, names),
    )
    if span is not None and enp_target is not None:
        warning("both 'span' and 'enp.target' specified: 'span' will be used")
    if span is None:
        span = how.span if enp_target is None else _span_for(enp_target, how, len(names))
    surface = Surface(predictor_matrix(frame), y, frame.weights, how._replace(span=span))
    return LocalModel(context.matched_call(), frame, surface, model)
