"""Small tools for data: `recode`, `logit` and `some`."""

import re

import numpy as np

from rlike.conditions import ArgumentError, RError, message, warning
from rlike.printing.numbers import format_number
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate
from rlike.runtime.registry import builtin
from rlike.stats.sampling import draw_positions
from rlike.syntax.parser import parse_expression
from rlike.values.coerce import as_floats, as_strings, as_type, common_type, parse_number
from rlike.values.factor import is_factor
from rlike.values.frame import row_count
from rlike.values.frame_extract import take_rows
from rlike.values.make import doubles, strings, wrap
from rlike.values.vector import Mask, Value, Vector


def _split(text: str, separator: str) -> list[str]:
    """Split where the separator is outside quotes."""
    quoted = r"""'[^']*'|"[^"]*\""""
    return re.findall(rf"(?:{quoted}|(?!{re.escape(separator)}).)+", text, re.DOTALL)


def _value(text: str, scope: Environment) -> Vector:
    try:
        value = evaluate(parse_expression(text.strip()), scope)
    except RError as error:
        raise ArgumentError(f"in recode term: {text.strip()}", error.message) from None
    if not isinstance(value, Vector):
        raise ArgumentError(f"in recode term: {text.strip()}", "It must give values.")
    return value


def _matches(old: Vector, text: str, interval: str, context: Context) -> Mask:
    if text.strip() == "else":
        return np.ones(len(old), bool)
    scope = Environment(context.env, {"lo": wrap(-np.inf), "hi": wrap(np.inf)})
    if len(ends := _split(text, interval)) == 2 and "(" not in text:
        low, high = (_value(end, scope) for end in ends)
        above, below = (
            context.call_function(*test) for test in ((">=", old, low), ("<=", old, high))
        )
        return (as_floats(above) == 1) & (as_floats(below) == 1)
    return as_floats(context.call_function("%in%", old, _value(text, scope))) == 1


@builtin("recode", "Recode", package="car")
def recode(
    var: Vector,
    recodes: str,
    as_factor: bool | None = None,
    as_numeric: bool = True,
    levels: Value | None = None,
    to_value: str = "=",
    interval: str = ":",
    separator: str = ";",
    *,
    context: Context,
) -> Value:
    old = new = strings(as_strings(var)) if is_factor(var) else var.bare()
    # Where two rules cover a value, the first one holds.
    for rule in reversed([rule for rule in _split(recodes, separator) if rule.strip()]):
        if len(sides := _split(rule, to_value)) != 2:
            raise ArgumentError(f"in recode term: {rule.strip()}", f"Write old {to_value} new.")
        target = _value(sides[1], context.env)
        type = common_type([new.type, target.type])
        chosen = _matches(old, sides[0], interval, context)
        new = Vector(
            type, np.where(chosen, as_type(target, type).data[:1], as_type(new, type).data)
        )
    if is_factor(var) if as_factor is None else as_factor:
        return context.call_function("factor", new, **({"levels": levels} if levels else {}))
    if as_numeric and new.type == "character":
        numbers = (parse_number(text) for text in set(new.data) - {None})
        new = as_type(new, "double") if None not in numbers else new
    return new if is_factor(var) else new.replacing_attrs(var.attrs)


@builtin("logit", package="car")
def logit(p: Vector, percents: bool | None = None, adjust: float | None = None) -> Vector:
    shares = as_floats(p)
    if percents is None and (percents := bool((shares > 1).any())):
        message("Note: largest value of p > 1 so values of p interpreted as percents")
    shares = shares / 100 if percents else shares
    if ((shares < 0) | (shares > 1)).any():
        raise ArgumentError(f"p must be in the range 0 to {100 if percents else 1}")
    if adjust is None and (adjust := 0.025 if np.isin(shares, (0, 1)).any() else 0.0):
        warning(f"proportions remapped to ({format_number(adjust)}, {format_number(1 - adjust)})")
    shares = 0.5 + (1 - 2 * (adjust or 0)) * (shares - 0.5)
    return doubles(np.log(shares / (1 - shares))).replacing_attrs(p.attrs)


@builtin("some", package="car")
def some(x: Vector, n: int = 10) -> Vector:
    count = row_count(x)
    return take_rows(x, np.sort(draw_positions(count, min(n, count))))
