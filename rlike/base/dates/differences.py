"""Time differences: numbers with units."""

from typing import Literal

import numpy as np

from rlike.base.dates.calendar import DAY, make_times
from rlike.base.dates.conversion import as_time
from rlike.base.display.format import shaped_like
from rlike.printing.numbers import checked_digits, format_numbers
from rlike.printing.values import value_lines
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.values.arithmetic import arithmetic
from rlike.values.coerce import as_strings, as_type
from rlike.values.make import doubles, wrap
from rlike.values.vector import Value, Vector

Units = Literal["secs", "mins", "hours", "days", "weeks"]
SECONDS_IN = {"secs": 1, "mins": 60, "hours": 3600, "days": DAY, "weeks": 7 * DAY}


def plain(x: Vector) -> Vector:
    """The numbers of a date, time or difference, with their names."""
    return x.with_attrs({"class": None, "units": None, "tzone": None})


def make_difference(numbers: Vector, units: str) -> Vector:
    return as_type(numbers, "double").with_attrs({"class": wrap("difftime"), "units": wrap(units)})


@builtin("units")
def units_of(x: Vector) -> str:
    return x.attr("units").data[0]


def in_units(x: Vector, units: str) -> Vector:
    """A difference as plain numbers of the given unit. Other numbers are left as they are."""
    if not x.inherits("difftime") or units_of(x) == units:
        return plain(x)
    return arithmetic("*", plain(x), doubles(SECONDS_IN[units_of(x)] / SECONDS_IN[units]))


@builtin("units<-")
def set_units(x: Vector, value: Units) -> Vector:
    return make_difference(in_units(x, value), value)


@builtin("as.difftime")
def as_difftime(tim: Vector, *, units: Units) -> Vector:
    return make_difference(plain(tim), units)


@builtin("as.double.difftime", "as.numeric.difftime")
def as_number(x: Vector, units: Units | None = None) -> Vector:
    return in_units(x, units or units_of(x)).bare()


@builtin("difftime")
def difftime(
    time1: Vector,
    time2: Vector,
    tz: str = "",
    units: Literal["auto", "secs", "mins", "hours", "days", "weeks"] = "auto",
) -> Vector:
    seconds = arithmetic("-", plain(as_time(time1, tz)), plain(as_time(time2, tz)))
    unit: str = units
    if unit == "auto":
        sizes = np.abs(seconds.data[np.isfinite(seconds.data)])
        least = sizes.min() if len(sizes) else 0
        unit = next((u for u in ("days", "hours", "mins") if least >= SECONDS_IN[u]), "secs")
    return make_difference(arithmetic("/", seconds, doubles(SECONDS_IN[unit])), unit)


@builtin("julian.POSIXt")
def days_since(x: Vector, origin: Vector | None = None) -> Vector:
    origin = origin or make_times(np.zeros(1), "GMT")
    return difftime(x, origin, units="days").with_attrs({"origin": origin})


@builtin("format.difftime")
def format_difference(x: Vector, *dots: Arg, context: Context) -> Vector:
    texts = as_strings(context.call_function("format", plain(x), *dots))
    return shaped_like([f"{text} {units_of(x)}" for text in texts], x)


@builtin("print.difftime", visible=False)
def print_difference(x: Vector, digits: int | None = None) -> Value:
    with settings.changed(digits=checked_digits(digits)):
        if not len(x):
            write_lines(["difftime of length 0"])
        elif len(x) == 1 and x.dim is None:
            write_lines([f"Time difference of {format_numbers(x.data)[0]} {units_of(x)}"])
        else:
            write_lines([f"Time differences in {units_of(x)}", *value_lines(plain(x))])
    return x
