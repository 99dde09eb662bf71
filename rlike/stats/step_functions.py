"""Step functions, and the empirical distribution function."""

from functools import partial

import numpy as np

from rlike.conditions import ArgumentError
from rlike.runtime.builtin import Context
from rlike.runtime.console import show, write, write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.stats.interpolation import Interpolant, joined_points
from rlike.syntax.deparser import deparse
from rlike.values.coerce import as_floats
from rlike.values.language import quote, spell
from rlike.values.make import strings
from rlike.values.vector import Floats, Value, Vector


@builtin("ecdf")
def ecdf(x: Vector, *, context: Context) -> Value:
    sample = as_floats(x)
    distinct, counts = np.unique(sample[~np.isnan(sample)], return_counts=True)
    if not len(distinct):
        raise ArgumentError("'x' must have 1 or more non-missing values")
    steps = Interpolant(
        "v", partial(joined_points, distinct, counts.cumsum() / counts.sum(), 0, 0, 1), distinct
    )
    return steps.with_attrs(
        {"class": strings(["ecdf", "stepfun", "function"]), "call": quote(context.call)}
    )


@builtin("knots", generic=True)
def knots(Fn: Interpolant) -> Floats:
    return Fn.knots


@builtin("stepfun")
def stepfun(
    x: Floats, y: Floats, f: float | None = None, *, right: bool = False, context: Context
) -> Value:
    if not len(x) or not (np.diff(x) >= 0).all():
        raise ArgumentError("stepfun: 'x' must be ordered increasingly")
    if len(y) != len(x) + 1:
        raise ArgumentError("'y' must be one longer than 'x'")
    heights, step = y[:-1] if right else y[1:], float(right) if f is None else f
    steps = Interpolant("v", partial(joined_points, x, heights, step, y[0], y[-1]), x)
    return steps.with_attrs(
        {"class": strings(["stepfun", "function"]), "call": quote(context.call)}
    )


def _ends_of(numbers: Floats, digits: int | None) -> str:
    figures = settings.digits - 2 if digits is None else digits
    shown = numbers if len(numbers) <= 5 else numbers[[0, 1, 2, -2, -1]]
    texts = [f"{number:{figures + 1}.{figures}g}" for number in shown]
    return ", ".join([*texts[:3], *[" ..."] * (len(numbers) > 5), *texts[3:]])


@builtin("print.ecdf", "print.stepfun", visible=False)
def print_steps(x: Interpolant, digits: int | None = None) -> Value:
    call, count = deparse(spell(x.attrs["call"])), len(x.knots)
    lines = [f"Call: {call}", f" x[1:{count}] = {_ends_of(x.knots, digits)}"]
    if x.inherits("ecdf"):
        write_lines(["Empirical CDF ", *lines])
    else:
        levels = _ends_of(x.curve(np.append(-np.inf, x.knots)), digits)
        write_lines(["Step function", *lines, f"{count + 1} plateau levels = {levels}"])
    return x


@builtin("summary.ecdf")
def summary_ecdf(object: Interpolant, *, context: Context) -> Value:
    header = strings(f"Empirical CDF:\t  {len(object.knots)} unique values with summary\n")
    summary = context.call_function("summary", object.knots)
    return summary.with_attrs({"header": header, "class": strings("summary.ecdf")})


@builtin("print.summary.ecdf", visible=False)
def print_summary_ecdf(x: Vector) -> Value:
    write(x.attr("header").data[0])
    show(x.with_attrs({"header": None, "class": strings(["summaryDefault", "table"])}))
    return x
