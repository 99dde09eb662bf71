"""`subset`, `transform` and `within`: code that is run among a frame's columns."""

import numpy as np

from rlike.base.frames.construct import as_frame, build_frame
from rlike.base.language.evaluation import scope_of
from rlike.conditions import ArgumentError
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Promise, known
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.runtime.strays import pass_over
from rlike.values.extract import extract
from rlike.values.frame import is_frame, row_count
from rlike.values.frame_extract import extract_from_frame
from rlike.values.frame_replace import replace_element_in_frame
from rlike.values.make import logicals, strings, wrap
from rlike.values.replace import replace_element
from rlike.values.vector import NULL, Value, Vector


def _among(columns: Vector, argument: Promise) -> Value:
    return evaluate(argument.expr, scope_of(columns, argument.env))


def _true_ones(flags: Value) -> Vector:
    if not isinstance(flags, Vector) or flags.type != "logical":
        raise ArgumentError("'subset' must be logical")
    return logicals(flags.data == 1)


def selected_columns(names: list[str], select: Promise | None) -> Value | None:
    """In `select`, each column's name stands for its number."""
    if select is None:
        return None
    numbers = {name: wrap(at) for at, name in enumerate(names, 1)}
    return evaluate(select.expr, Environment(select.env, numbers))


@builtin("subset", generic=True, export=True)
def subset(
    x: Vector,
    subset: Quoted | None = None,
    select: Quoted | None = None,
    drop: bool = False,
    *dots: Promise,
) -> Value:
    """The rows for which a condition is true, and the chosen columns. Both are R code.

    >>> subset(data_frame(x=[5, 3, 8], y=[1, 2, 3]), "x > 4", select="y")
      y
    1 1
    3 3
    """
    pass_over(dots, "To compare, write == and join conditions with &.")
    if is_frame(x):
        rows = logicals(np.ones(row_count(x))) if subset is None else _true_ones(_among(x, subset))
        # Choosing columns, even all of them, drops attributes such as a table's heading.
        columns = selected_columns(x.names or [], select) or logicals(np.ones(len(x)))
        return extract_from_frame(x, [rows, columns], drop)
    flags = None if subset is None else _true_ones(subset.force())
    if len(x.attr("dim")) == 2:
        return extract(x, [flags, selected_columns(x.dimnames[1].data.tolist(), select)], drop)
    return extract(x, [flags])


@builtin("transform", generic=True, export=True)
def transform(_data: Vector, *dots: Quoted) -> Vector:
    """A frame with columns added or replaced. Each is R code, which sees the old columns.

    >>> transform(data_frame(x=[1, 2]), y="x^2")
      x y
    1 1 1
    2 2 4
    """
    frame = as_frame(_data, "_data")
    old_names, added = frame.names or [], []
    for argument, value in [(argument, _among(frame, argument)) for argument in dots]:
        if argument.name in old_names:
            frame = replace_element_in_frame(frame, [strings(argument.name)], value)
        elif argument.name is None:
            pass_over([argument], "Each new column needs a name.")
        else:
            added.append(known(value, argument.name))
    return build_frame([known(frame), *added], check_names=False) if added else frame


@builtin("within", generic=True)
def within(data: Vector, expr: Quoted) -> Vector:
    scope = scope_of(data, expr.env)
    old = dict(scope.bindings)
    evaluate(expr.expr, scope)
    assign = replace_element_in_frame if is_frame(data) else replace_element
    # R adds new variables latest first.
    for name in [*reversed(scope.bindings), *(old.keys() - scope.bindings.keys())]:
        value = scope.get(name) if name in scope.bindings else NULL
        if value is not old.get(name):
            data = assign(data, [strings(name)], value)
    return data
