"""`nls`, and the fit that it gives."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Literal

import numpy as np

from rlike.conditions import ArgumentError, RError, warning
from rlike.design.algebra import total
from rlike.design.formula import Formula, FormulaLike
from rlike.design.frame import ModelFrame, NaActionArgument, model_frame
from rlike.design.variables import data_scope
from rlike.models.control import checked_control
from rlike.models.linear_model import check_weights
from rlike.models.nls.gauss_newton import Control, Problem, Search
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Function
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Call, Symbol, variable_names
from rlike.values.coerce import as_floats
from rlike.values.frame import row_count
from rlike.values.language import Language
from rlike.values.make import doubles, named_list
from rlike.values.record import Record
from rlike.values.vector import Floats, Value, Vector

_CONTROL_NAMES = ("maxiter", "tol", "minFactor", "warnOnly", "scaleOffset", "nDcentral")


@dataclass
class Curve:
    """The right side of a formula, as a function of its parameters in one array."""

    formula: Formula
    sizes: dict[str, int]  # a parameter may be a vector, as in b[group]
    variables: Environment

    @property
    def names(self) -> list[str]:
        sizes = self.sizes.items()
        return [f"{name}{k + 1 if size > 1 else ''}" for name, size in sizes for k in range(size)]

    def at(self, parameters: Floats, data: Value | None = None) -> Floats:
        parts = np.split(parameters, np.cumsum(list(self.sizes.values()))[:-1])
        bound = dict(zip(self.sizes, map(doubles, parts), strict=True))
        scope = Environment(data_scope(data, self.variables), bound)
        return as_floats(evaluate(self.formula.right, scope))

    def for_rows(self, count: int, parameters: Floats) -> Floats:
        means = self.at(parameters)
        if len(means) not in (1, count):
            raise RError(f"the model gives {len(means)} values for {count} rows")
        return np.resize(means, count)


class NonlinearModel(Record):
    description = "a fit from nls"
    r_class = ("nls",)

    def __init__(self, call: Call, curve: Curve, frame: ModelFrame, search: Search) -> None:
        self.call, self.curve, self.frame, self.search = call, curve, frame, search
        self.y, self.weights = search.problem.y, search.problem.weights
        self.count = len(self.y) if self.weights is None else int(np.count_nonzero(self.weights))
        self.df_residual = self.count - len(search.parameters)

    @property
    def variance(self) -> float:
        return self.search.deviance / self.df_residual if self.df_residual > 0 else math.nan

    @property
    def covariance(self) -> Floats:
        return self.search.solution.unscaled_covariance * self.variance

    @property
    def weighted_residuals(self) -> Floats:
        return (self.y - self.search.means) * np.sqrt(1 if self.weights is None else self.weights)

    def _convergence(self) -> Vector:
        search, (code, reason) = self.search, self.search.stop
        progress = {"isConv": not code, "finIter": search.iterations, "finTol": search.offset}
        return named_list({**progress, "stopCode": code, "stopMessage": reason})

    # R keeps the estimates in closures under `m`. Here they are components, as in other fits.
    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "coefficients": lambda f: doubles(f.search.parameters, f.curve.names),
        "deviance": lambda f: f.search.deviance,
        "df.residual": lambda f: f.df_residual,
        "formula": lambda f: f.curve.formula,
        "convInfo": _convergence,
        "data": lambda f: Language(dict(f.call.args).get("data", Call(Symbol("parent.frame"), ()))),
        "call": lambda f: Language(f.call),
        "na.action": lambda f: f.frame.omitted,
        "weights": lambda f: f.weights,
        "control": lambda f: dict(zip(_CONTROL_NAMES, f.search.problem.control, strict=True)),
    }

    def presence(self) -> Mapping[str, bool]:
        return {"na.action": len(self.frame.omitted) > 0, "weights": self.weights is not None}


@builtin("nls.control")
def nls_control(
    maxiter: float = 50,
    tol: float = 1e-5,
    minFactor: float = 1 / 1024,
    *,
    warnOnly: bool = False,
    scaleOffset: float = 0,
    nDcentral: bool = False,
) -> dict[str, Any]:
    if not (0 <= maxiter < math.inf and minFactor > 0):
        raise ArgumentError("'maxiter' must be a count, and 'minFactor' must be positive")
    values = (float(maxiter), tol, minFactor, warnOnly, float(scaleOffset), nDcentral)
    return dict(zip(_CONTROL_NAMES, values, strict=True))


def _read_start(start: Vector | None, formula: Formula, scope: Environment) -> dict[str, Floats]:
    names = list(variable_names(formula.node))
    found = {name: scope.get(name) if scope.binding(name) is not None else None for name in names}
    unknown = [name for name, v in found.items() if v is None or isinstance(v, Function)]
    if start is None and unknown:
        warning(f"No starting values specified; initializing {', '.join(unknown)} to 1")
        return {name: np.ones(1) for name in unknown}
    if start is None or not all(start.names or [""]):
        raise ArgumentError("'start' must name each parameter", "Write start = list(a = 1, b = 2).")
    given = {name: as_floats(value) for name, value in start.items()}
    if missing := [name for name in unknown if name not in given and found[name] is None]:
        raise RError(f"parameters without starting value in 'data': {', '.join(missing)}")
    if idle := [name for name in given if name not in names]:
        raise RError(f"'start' has {', '.join(idle)}, which the formula does not use")
    return given


def _row_variables(formula: Formula, scope: Environment, parameters: dict[str, Floats]) -> Formula:
    """A formula of the variables that have a value for each row."""
    assert formula.left is not None
    count = row_count(evaluate(formula.left, scope))
    values = {n: scope.get(n) for n in variable_names(formula.node) if n not in parameters}
    is_column = {n: isinstance(v, Vector) and not v.is_list for n, v in values.items()}
    names = [n for n, v in values.items() if is_column[n] and row_count(v) == count]
    return Formula.of(formula.left, total([*map(Symbol, names)] or [formula.left]), formula.env)


@builtin("nls", export=True)
def nls(
    formula: FormulaLike,
    data: Value | None = None,
    start: Vector | None = None,
    control: Vector | None = None,
    algorithm: Literal["default"] = "default",
    trace: bool = False,
    subset: Quoted | None = None,
    weights: Quoted | None = None,
    na_action: NaActionArgument = None,
    *,
    context: Context,
) -> NonlinearModel:
    """Fit a model that is not linear in its parameters, from the values in `start`.

    The right side of the formula is ordinary arithmetic.

    >>> from rlike.datasets import mtcars
    >>> coef(nls("mpg ~ a * wt^b", data=mtcars, start={"a": 40, "b": -1})).round(2).tolist()
    [47.09, -0.79]
    """
    if formula.left is None:
        raise RError("the formula has no response", "Put one left of the ~, as in y ~ a * x^b.")
    scope = data_scope(data, formula.env)
    parameters = _read_start(start, formula, scope)
    frame = model_frame(
        _row_variables(formula, scope, parameters),
        data,
        subset=subset,
        extras={"weights": weights},
        na_action=na_action,
    )
    y = as_floats(frame.response)
    if not len(y) or not np.isfinite(y).all():
        raise RError("the response must have values, and all of them finite")
    check_weights(frame.weights)
    sizes = {name: len(values) for name, values in parameters.items()}
    curve = Curve(formula, sizes, Environment(scope, dict(frame.columns)))
    means = partial(curve.for_rows, len(y))
    limits = Control(*as_floats(checked_control("nls.control", control, (), context)).tolist())
    problem = Problem(means, y, frame.weights, limits)
    search = Search(problem, np.concatenate(list(parameters.values())), trace)
    return NonlinearModel(context.matched_call(), curve, frame, search)
