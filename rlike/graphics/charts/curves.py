"""Graphs of functions."""

import numpy as np

from rlike.conditions import RError
from rlike.graphics.charts.scatter import scatter
from rlike.graphics.drawing import draw
from rlike.graphics.drawing.coordinates import argument_text
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Arg, Function
from rlike.runtime.parameters import Quoted
from rlike.syntax.deparser import label
from rlike.syntax.nodes import Argument, Call, Embedded, Node, Symbol, call, variable_names
from rlike.values.coerce import as_floats
from rlike.values.make import doubles, named_list
from rlike.values.vector import Floats, Value, Vector, check_length


def _curve_range(start: float | None, end: float | None, add: bool, options: Options) -> Floats:
    if "xlim" in options:
        usual = options.numbers("xlim", 2)
    elif add:
        usual = draw.current_panel().x.at(np.array([0.04, 1.04]) / 1.08)
    else:
        usual = np.array([0.0, 1.0])
    return np.array([usual[0] if start is None else start, usual[1] if end is None else end])


@plot_function("curve", export=True)
def curve(
    expr: Quoted,
    from_: float | None = None,
    to: float | None = None,
    n: int = 101,
    add: bool = False,
    type: str = "l",
    xname: str = "x",
    *dots: Arg,
) -> Vector:
    """Draw a function, or R code in `x`.

    >>> len(curve("dnorm(x)", -3, 3).x)
    101
    """
    code: Node = expr.expr
    if isinstance(code, Symbol) and code.name != xname:
        code = call(code.name, Symbol(xname))
    elif isinstance(code, Embedded) and isinstance(code.value, Function):
        code = Call(code, (Argument(None, Symbol(xname)),))
    elif xname not in variable_names(code):
        raise RError(f"'expr' must be a function, or a call or an expression containing '{xname}'")
    options = Options.of(dots).defaults(type=type, xlab=xname, ylab=label(code))
    x = _curve_grid(from_, to, n, add, options)
    return _draw_curve(x, evaluate(code, Environment(expr.env, {xname: doubles(x)})), add, options)


def _curve_grid(
    start: float | None, end: float | None, count: int, add: bool, options: Options
) -> Floats:
    ends = _curve_range(start, end, add, options)
    is_log = draw.current_panel().x.is_log if add else "x" in options.text("log")
    if is_log and ends.min() <= 0:
        raise RError("'from' and 'to' must be > 0 with log=\"x\"")
    return (np.geomspace if is_log else np.linspace)(ends[0], ends[1], check_length(count))


def _draw_curve(x: Floats, heights: Value, add: bool, options: Options) -> Vector:
    if len(heights) != len(x):
        raise RError("'expr' did not evaluate to an object of length 'n'")
    (draw.series if add else scatter)(x, as_floats(heights), options)
    return named_list({"x": x, "y": heights})


@plot_function("plot.function")
def plot_of_function(
    x: Function,
    y: float | None = None,
    to: float | None = None,
    *dots: Arg,
    from_: float | None = None,
    n: int = 101,
    add: bool = False,
    context: Context,
) -> Vector:
    options = Options.of(dots).defaults(type="l", xlab="x", ylab=argument_text(context, "x"))
    grid = _curve_grid(y if from_ is None else from_, to, n, add, options)
    return _draw_curve(grid, x(grid), add, options)
