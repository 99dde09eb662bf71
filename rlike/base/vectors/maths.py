"""R's Math group: functions of each element, and running totals."""

import math
from collections.abc import Callable

import numpy as np
from scipy import special

from rlike.conditions import RError, warning
from rlike.numerics.arrays import has_nan
from rlike.numerics.rounding import round_decimals, round_figures, zap_small
from rlike.numerics.sums import running_total
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.values.arithmetic import checked_integers, recycled, result_attrs
from rlike.values.coerce import as_floats
from rlike.values.make import object_array
from rlike.values.vector import NA, Floats, Scalar, Value, Vector

_PLACES_IN_A_DOUBLE = 400  # on either side of the point, with some to spare
_NO_DECIMALS = Scalar("double", 0.0)
_SIX_FIGURES = Scalar("double", 6.0)


def number_argument(x: Value) -> Vector:
    if not isinstance(x, Vector) or not x.is_number:
        raise RError("non-numeric argument to mathematical function")
    return x


def _warn_of_new_nans(results: Floats, *inputs: Floats) -> None:
    if has_nan(results):
        is_new = np.isnan(results)
        for numbers in inputs:
            is_new &= ~np.isnan(numbers)
        if is_new.any():
            warning("NaNs produced")


def of_each(function: Callable[[Floats], Floats], x: Value) -> Vector:
    numbers = number_argument(x).data
    results = function(numbers)
    _warn_of_new_nans(results, numbers)
    if len(results) == 1 and not x.attrs:
        return Scalar("double", results.item())
    return Vector("double", results, x.attrs)


def of_each_pair(function: Callable[[Floats, Floats], Floats], x: Value, y: Value) -> Vector:
    a, b = np.broadcast_arrays(*recycled(number_argument(x).data, number_argument(y).data))
    results = np.where(np.isnan(a) | np.isnan(b), a + b, function(a, b))
    _warn_of_new_nans(results, a, b)
    return Vector("double", results, result_attrs(x, y, len(results)))


def _has_pole(x: Floats) -> Floats:
    return (x <= 0) & (x == np.floor(x))


def gamma(x: Floats) -> Floats:
    return np.where(np.isnan(x), x, np.where(_has_pole(x), np.nan, special.gamma(x)))


def _sinpi(x: Floats) -> Floats:
    return np.where(x % 1 == 0, 0.0, np.sin(np.pi * (x % 2)))


def _cospi(x: Floats) -> Floats:
    return np.where(x % 1 == 0.5, 0.0, np.cos(np.pi * (x % 2)))


_OF_EACH: dict[str, Callable[[Floats], Floats]] = {
    "sqrt": np.sqrt,
    "exp": np.exp,
    "expm1": np.expm1,
    "log2": np.log2,
    "log10": np.log10,
    "log1p": np.log1p,
    "floor": np.floor,
    "ceiling": np.ceil,
    "trunc": np.trunc,
    "sign": np.sign,
    "sin": np.sin,
    "cos": np.cos,
    "tan": np.tan,
    "asin": np.arcsin,
    "acos": np.arccos,
    "atan": np.arctan,
    "sinh": np.sinh,
    "cosh": np.cosh,
    "tanh": lambda x: np.where(np.isnan(x), x, np.tanh(x)),
    "asinh": np.arcsinh,
    "acosh": np.arccosh,
    "atanh": np.arctanh,
    "sinpi": _sinpi,
    "cospi": _cospi,
    "tanpi": lambda x: np.select(
        [x % 1 == k / 4 for k in (1, 2, 3)], [1, np.nan, -1], _sinpi(x) / _cospi(x)
    ),
    "gamma": gamma,
    "lgamma": special.gammaln,
    "digamma": lambda x: np.where(_has_pole(x), np.nan, special.digamma(x)),
    "trigamma": lambda x: special.polygamma(1, x),
}


def _register_elementwise(name: str, function: Callable[[Floats], Floats]) -> None:
    @builtin(name, group="Math")
    def apply(x: Value) -> Value:
        return of_each(function, x)


for _name, _function in _OF_EACH.items():
    _register_elementwise(_name, _function)


def whole_or_double(*vectors: Value) -> str:
    """The type of a sum or difference: logicals count as integers."""
    return "integer" if all(v.type in ("logical", "integer") for v in vectors) else "double"


@builtin("abs", group="Math")
def abs_(x: Value) -> Value:
    return Vector(whole_or_double(x), np.abs(number_argument(x).data), x.attrs)


def _log_to_base(x: Floats, base: Floats) -> Floats:
    return np.select([base == 10, base == 2], [np.log10(x), np.log2(x)], np.log(x) / np.log(base))


@builtin("log", "logb", group="Math")
def log(x: Value, base: Value | None = None) -> Value:
    return of_each(np.log, x) if base is None else of_each_pair(_log_to_base, x, base)


@builtin("atan2")
def atan2(y: Value, x: Value) -> Value:
    return of_each_pair(np.arctan2, y, x)


def _rounded(rule: Callable[[Floats, float], Floats], x: Value, digits: Value) -> Vector:
    if len(digits) == 1 and not math.isnan(places := number_argument(digits).data.item()):
        return Vector("double", rule(number_argument(x).data, places), x.attrs)

    def by_group(numbers: Floats, places: Floats) -> Floats:
        rounded = numbers.copy()
        places = places.clip(-_PLACES_IN_A_DOUBLE, _PLACES_IN_A_DOUBLE)
        for count in np.unique(places[~np.isnan(places)]):
            rounded[places == count] = rule(numbers[places == count], count)
        return rounded

    return of_each_pair(by_group, x, digits)


@builtin("round", group="Math")
def round_(x: Value, digits: Value = _NO_DECIMALS) -> Vector:
    return _rounded(round_decimals, x, digits)


@builtin("signif", group="Math")
def signif(x: Value, digits: Value = _SIX_FIGURES) -> Vector:
    return _rounded(round_figures, x, digits)


@builtin("zapsmall")
def zapsmall(x: Vector, digits: float | None = None) -> Vector:
    digits = settings.digits if digits is None else digits
    return Vector("double", zap_small(number_argument(x).data, digits), x.attrs)


_RUNNING: dict[str, Callable[[Floats], Floats]] = {
    "cumsum": running_total,
    "cumprod": lambda x: np.cumprod(x, dtype=np.longdouble).astype(np.float64),
    "cummax": np.maximum.accumulate,
    "cummin": np.minimum.accumulate,
}


def _register_running(name: str, function: Callable[[Floats], Floats]) -> None:
    @builtin(name, group="Math")
    def apply(x: Vector) -> Value:
        type = "double" if name == "cumprod" else whole_or_double(x)
        results = function(as_floats(x))
        if type == "integer" and (checked := checked_integers(results)) is not results:
            results = np.where(np.logical_or.accumulate(np.isnan(checked)), NA, checked)
        return Vector(type, results).with_attrs({"names": x.names_vector})


for _name, _function in _RUNNING.items():
    _register_running(_name, _function)


@builtin("Math.factor")
def math_of_factor(x: Value, *dots: Arg, context: Context) -> Value:
    raise RError(
        f"‘{context.generic}’ not meaningful for factors",
        "If its levels are numbers, convert it with as.numeric(as.character(x)).",
    )


@builtin("Math.data.frame")
def math_of_frame(x: Vector, *dots: Arg, context: Context) -> Value:
    columns = x.items()
    refused = [name for name, v in columns if not (v.is_numeric or v.type == "logical")]
    if refused:
        raise RError(f"non-numeric-alike variable(s) in data frame: {', '.join(refused)}")
    results = (context.call_function(context.generic, v, *dots) for _, v in columns)
    return Vector("list", object_array(results), x.attrs)
