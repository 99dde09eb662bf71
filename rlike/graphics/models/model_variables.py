"""A fit's predictors as they were before the formula transformed them."""

from rlike.conditions import RError
from rlike.design.variables import evaluate_variables
from rlike.models.linear_model import LinearModel
from rlike.models.update import data_of
from rlike.syntax.nodes import Node, Symbol, is_call, variable_names
from rlike.values.frame import is_frame, row_count, row_labels
from rlike.values.frame_extract import take_rows
from rlike.values.lazy import row_numbers
from rlike.values.subscripts import match_names
from rlike.values.vector import Vector


def _input(fit: LinearModel, name: str) -> Vector | None:
    """None for a constant, such as the `k` of `poly(x, k)`."""
    if name in fit.frame.columns:
        return fit.frame.columns[name]
    data = data_of(fit)
    column = evaluate_variables({name: Symbol(name)}, {}, data, fit.terms.env)[name]
    if len(column) < fit.frame.row_count:
        return None
    labels = row_labels(data) if data and is_frame(data) else row_numbers(row_count(column))
    if len(column) == fit.frame.row_count:
        return column
    rows = match_names(fit.frame.labels.data, labels)
    if (rows < 0).any():
        raise RError(f"'{name}' no longer has the rows that the model was fitted to")
    return take_rows(column, rows)


def inputs_of(fit: LinearModel, place: int) -> dict[str, Vector]:
    """What goes into one of the formula's variables: `x` for `log(x)`. Empty for `d$x`."""
    code: Node = fit.structure.variables[place]
    if any(is_call(node, "$", "[", "[[") for node in _nodes(code)):
        return {}
    found = {name: _input(fit, name) for name in variable_names(code)}
    return {name: column for name, column in found.items() if column is not None}


def _nodes(code: Node) -> list[Node]:
    return [code, *(n for part in getattr(code, "operands", ()) for n in _nodes(part))]


def predictors_of(fit: LinearModel) -> tuple[dict[str, Vector], set[str]]:
    """Every input of the right side by name, and the names of those that act as factors."""
    inputs: dict[str, Vector] = {}
    factors: set[str] = set()
    for place in [*fit.structure.predictors, *fit.structure.offsets]:
        own = inputs_of(fit, place)
        if not own or any(column.dim for column in own.values()):
            name = fit.structure.variable_labels[place]
            hint = "Name plain columns in the formula, and give the frame as data."
            raise RError(f"cannot vary the predictor '{name}'", hint)
        inputs |= own
        is_grouping = not fit.frame.variable(place).is_numeric
        if is_grouping and is_call(
            fit.structure.variables[place], "factor", "as.factor", "ordered"
        ):
            factors |= own.keys()
    return inputs, factors | {name for name, column in inputs.items() if not column.is_numeric}
