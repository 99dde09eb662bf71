"""Evaluating a formula's variables, for a fit and again for new data."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from rlike.conditions import ArgumentError, RError, did_you_mean, warning
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import compiled
from rlike.syntax.nodes import Argument, Call, Node, is_call
from rlike.values.coerce import as_strings
from rlike.values.factor import as_factor, codes_of, drop_unused_levels, is_factor, make_factor
from rlike.values.language import embed
from rlike.values.subscripts import match_names
from rlike.values.vector import FALSE, NULL, NUMBER_TYPES, Value, Vector

_COLUMN_TYPES = NUMBER_TYPES | {"character"}


def _advice_on_data(data: Value) -> str:
    if data.type == "closure":
        return "The name holds a function here: is the data frame read in?"
    if data.type == "character" and len(data) == 1:
        return "Give the data frame itself, not its name or its file's."
    if "names" in data.attrs:
        return "For one row, give a data frame with one row: d[1, ] in R, d.iloc[[0]] in Python."
    return 'Name the column: data.frame(x = values) in R, {"x": values} in Python.'


class _Columns(dict[str, Any]):
    """A frame's columns as bindings. One that is never used is never read."""

    def __init__(self, data: Vector) -> None:
        self.data = data
        self.names = data.names or []

    def get(self, name: str, default: Any = None) -> Any:
        if name in self:
            return self[name]
        return self.data.element(self.names.index(name)) if name in self.names else default


class _DataScope(Environment):
    bindings: _Columns

    def own_names(self) -> list[str]:
        return self.bindings.names

    def function_binding(self, name: str) -> Any:
        return dict.get(self.bindings, name)


def data_scope(data: Value | None, env: Environment) -> Environment:
    if data is None or data is NULL:
        return env
    if isinstance(data, Environment):
        return data
    if isinstance(data, Vector) and data.is_list:
        return _DataScope(env, _Columns(data))
    if data.dim is not None:
        raise ArgumentError("'data' must be a data.frame, not a matrix or an array")
    raise ArgumentError("'data' must be a data.frame, environment, or list", _advice_on_data(data))


def evaluate_variables(
    required: Mapping[str, Node], optional: Mapping[str, Node], data: Value | None, env: Environment
) -> dict[str, Vector]:
    """The value of each piece of code. An optional one that is NULL is left out."""
    scope = data_scope(data, env)
    columns = {}
    for name, node in {**required, **optional}.items():
        value = compiled(node)(scope)
        if value is NULL and name in optional:
            continue
        if value.type not in _COLUMN_TYPES or not isinstance(value, Vector):
            hint = None
            if value.type == "closure":
                hint = f"The data have no column '{name}', so this is the function of that name."
                hint = f"{hint} {did_you_mean(name, scope.own_names()) or ''}".rstrip()
            raise RError(f"invalid type ({value.type}) for variable '{name}'", hint)
        columns[name] = value
    return columns


def data_class(column: Vector) -> str:
    """A variable's kind, as R's `dataClasses` names it."""
    if column.type in ("logical", "character"):
        return column.type
    if not column.attrs:
        return "numeric"
    if is_factor(column):
        return "ordered" if column.inherits("ordered") else "factor"
    if not column.is_numeric:
        return "other"
    return f"nmatrix.{column.array.shape[1]}" if len(column.attr("dim")) == 2 else "numeric"


# For each basis: the arguments that fix it, with the attribute of its result that holds each.
_SPLINE_STATE = {name: name for name in ("knots", "Boundary.knots", "intercept")}
_STATE = {
    "bs": {"degree": "degree", **_SPLINE_STATE},
    "ns": _SPLINE_STATE,
    "scale": {"center": "scaled:center", "scale": "scaled:scale"},
}


def predictor_code(node: Node, value: Vector) -> Node:
    """The code that gives a variable on new data, on the basis that this value was made with."""
    if not isinstance(node, Call) or "dim" not in value.attrs:
        return node
    function = node.function.operands[1] if is_call(node.function, "::") else node.function
    name = getattr(function, "name", None)
    if name in ("poly", "polym"):
        if "coefs" not in value.attrs:
            return node
        return Call(node.function, (*node.args, Argument("coefs", embed(value.attrs["coefs"]))))
    if name not in _STATE:
        return node
    x = next((arg for arg in node.args if arg.name == "x"), None) or next(
        a for a in node.args if not a.name
    )
    state = (
        Argument(arg, embed(value.attrs.get(attr, FALSE))) for arg, attr in _STATE[name].items()
    )
    return Call(node.function, (x, *state))


def with_levels(column: Vector, name: str, levels: Vector) -> Vector:
    """A variable of new data, as a factor with the levels that it had in the fit."""
    if not is_factor(column) and column.type != "character":
        warning(f"variable '{name}' is not a factor")
        return column
    given = drop_unused_levels(as_factor(column))
    texts = as_strings(given.attr("levels"))
    places = match_names(texts, levels)
    places[texts == ""] = np.flatnonzero(levels.data == "").max(initial=-1)
    if len(unseen := texts[places < 0]):
        noun = "level" if len(unseen) == 1 else "levels"
        raise RError(
            f"factor {name} has new {noun} {', '.join(map(str, unseen))}",
            f"The model knows only: {', '.join(map(str, levels.data[:12]))}.",
        )
    return make_factor(np.append(places, -1)[codes_of(given)], levels, column.inherits("ordered"))


def check_data_classes(fitted: Mapping[str, str], columns: Mapping[str, Vector]) -> None:
    """Refuse new data in which a variable is of another kind than in the fit."""
    categories = {"factor", "ordered", "character"}
    for name, column in columns.items():
        before, now = fitted.get(name), data_class(column)
        if before is not None and before != now and not {before, now} <= categories:
            raise RError(
                f'variable \'{name}\' was fitted with type "{before}" but type "{now}" was supplied'
            )
