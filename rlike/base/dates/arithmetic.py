"""Operators, summaries and joining for dates, date-times and differences."""

import numpy as np

from rlike.base.dates.conversion import as_date, as_time
from rlike.base.dates.differences import difftime, in_units, make_difference, plain, units_of
from rlike.base.vectors.combine import combine
from rlike.conditions import RError
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.registry import builtin
from rlike.values.arithmetic import COMPARISONS, operate
from rlike.values.extract import element_attrs, select
from rlike.values.vector import V, Value, Vector

TIME_CLASSES = ("Date", "POSIXct", "difftime")


def _is_moment(x: Value) -> bool:
    return x.inherits("Date") or x.inherits("POSIXt")


def _numbers_for(model: Vector, x: Vector) -> Vector:
    """A value as numbers on the scale of `model`."""
    if model.inherits("difftime"):
        return in_units(x, units_of(model))
    return plain(as_date(x) if model.inherits("Date") else as_time(x))


def _dressed_as(model: Vector, numbers: V) -> V:
    return numbers.with_attrs(element_attrs(as_time(model) if model.is_list else model))


def _not_defined(operator: str, x: Value) -> RError:
    kind = "POSIXt" if x.inherits("POSIXt") else x.classes[0]
    return RError(f'{operator} not defined for "{kind}" objects')


def _on_moments(operator: str, left: Vector, right: Vector) -> Value:
    moment, other = (left, right) if _is_moment(left) else (right, left)
    is_date = moment.inherits("Date")
    if operator in COMPARISONS:
        return operate(operator, _numbers_for(moment, left), _numbers_for(moment, right))
    if operator == "-" and _is_moment(other):
        return difftime(left, right, units="days" if is_date else "auto")
    if operator not in ("+", "-") or _is_moment(other) or (operator == "-" and moment is right):
        raise _not_defined(operator, moment)
    step = in_units(other, "days" if is_date else "secs")
    if is_date and other.inherits("difftime"):
        step = Vector("double", np.rint(step.data), step.attrs)
    return _dressed_as(moment, operate(operator, _numbers_for(moment, moment), step))


def _on_differences(operator: str, left: Vector, right: Vector) -> Value:
    units = [units_of(x) for x in (left, right) if x.inherits("difftime")]
    common = units[0] if units[0] == units[-1] else "secs"
    result = operate(operator, in_units(left, common), in_units(right, common))
    if operator in COMPARISONS or (operator == "/" and len(units) == 2):
        return result
    scales = len(units) == 1 and (
        operator == "*" or (operator == "/" and left.inherits("difftime"))
    )
    if operator not in ("+", "-") and not scales:
        raise _not_defined(operator, left if left.inherits("difftime") else right)
    return make_difference(result, common)


@builtin("Ops.Date", "Ops.POSIXt", "Ops.difftime")
def operate_on_times(e1: Vector, e2: Vector | None = None, *, context: Context) -> Value:
    operator = context.generic
    if e2 is not None:
        rule = _on_moments if _is_moment(e1) or _is_moment(e2) else _on_differences
        return rule(operator, e1, e2)
    if _is_moment(e1):
        raise _not_defined(f"unary {operator}", e1)
    return operate(operator, e1)


@builtin(*(f"c.{kind}" for kind in TIME_CLASSES))
def join_times(*dots: Arg) -> Vector:
    model = dots[0].value
    return _dressed_as(model, combine((name, _numbers_for(model, x)) for name, x in dots))


@builtin(*(f"{brackets}<-.{kind}" for kind in TIME_CLASSES for brackets in ("[", "[[")))
def replace_times(x: Vector, *subscripts: Promise, value: Vector, context: Context) -> Value:
    numbers = _numbers_for(x, value)
    return _dressed_as(
        x, context.call_function(context.generic, plain(x), *subscripts, value=numbers)
    )


@builtin(*(f"Summary.{kind}" for kind in TIME_CLASSES))
def summarise_times(
    *dots: Arg, na_rm: bool = False, finite: bool = False, context: Context
) -> Value:
    name, model = context.generic, dots[0].value
    if name not in ("min", "max", "range") and not (name == "sum" and model.inherits("difftime")):
        raise _not_defined(name, model)
    numbers = combine((None, _numbers_for(model, x)) for _, x in dots)
    if finite:
        numbers = numbers.take(np.flatnonzero(np.isfinite(numbers.data)))
    return _dressed_as(model, context.call_function(name, numbers, na_rm=na_rm))


@builtin(*(f"mean.{kind}" for kind in TIME_CLASSES))
def mean_of_times(x: Vector, *dots: Arg, context: Context) -> Value:
    return _dressed_as(x, context.call_function("mean", plain(x), *dots))


@builtin("diff.Date", "diff.POSIXt", "diff.difftime")
def successive_differences(x: Vector, lag: int = 1, differences: int = 1) -> Value:
    if lag < 1 or differences < 1:
        raise RError("'lag' and 'differences' must be integers >= 1")
    later, earlier = select(x, np.arange(lag, len(x))), select(x, np.arange(len(x) - lag))
    result = (_on_moments if _is_moment(x) else _on_differences)("-", later, earlier)
    assert isinstance(result, Vector)
    return result if differences == 1 else successive_differences(result, lag, differences - 1)
