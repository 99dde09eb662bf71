"""Dates and date-times as text."""

import re
from datetime import datetime

import numpy as np

from rlike.base.dates.calendar import each_moment
from rlike.base.dates.conversion import as_time
from rlike.base.display.format import shaped_like
from rlike.conditions import warning
from rlike.printing.values import value_lines
from rlike.printing.vectors import omission_line
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.runtime.strays import pass_over
from rlike.settings import settings
from rlike.values.make import strings
from rlike.values.vector import Value, Vector

_DAY_FORMAT, _TIME_FORMAT = "%Y-%m-%d", "%Y-%m-%d %H:%M:%S"


def _text(moment: datetime, format: str) -> str:
    def seconds(match: re.Match[str]) -> str:
        return f"%S.{moment.microsecond:06d}"[: 3 + int(match[1])] if match[1] else "%S"

    return moment.strftime(re.sub("%OS([1-6]?)", seconds, format) if "%OS" in format else format)


def _is_midnight(moment: datetime) -> bool:
    return moment.time() == datetime.min.time()


def _moments(x: Vector) -> Vector:
    return as_time(x) if x.is_list else x


@builtin("format.Date", "format.POSIXct", "format.POSIXlt")
def format_times(
    x: Vector, format: str = "", tz: str = "", usetz: bool = False, *dots: Promise
) -> Vector:
    pass_over(dots, harmless=["justify", "na.encode", "digits", "nsmall", "trim"])
    x = _moments(x)
    if not format:
        has_clock = not x.inherits("Date") and False in each_moment(x, _is_midnight, tz)
        format = _TIME_FORMAT if has_clock else _DAY_FORMAT
    texts = each_moment(x, lambda moment: _text(moment, format + " %Z" * usetz), tz)
    texts[np.isposinf(x.data)], texts[np.isneginf(x.data)] = "Inf", "-Inf"
    return shaped_like(texts.tolist(), x)


@builtin("strftime")
def strftime(x: Vector, format: str = "", tz: str = "", usetz: bool = False) -> Vector:
    return format_times(as_time(x), format, tz, usetz)


def _shortest_text(moment: datetime) -> str:
    if _is_midnight(moment):
        return moment.strftime(_DAY_FORMAT)
    return moment.strftime(f"{_TIME_FORMAT}.%f").rstrip("0").rstrip(".")


@builtin("as.character.Date", "as.character.POSIXt")
def as_character(x: Vector, *, format: str = "") -> Vector:
    if format:
        warning("as.character(td, ..) no longer obeys a 'format' argument; use format(td, ..) ?")
    return strings(each_moment(_moments(x), _shortest_text))


@builtin("print.Date", "print.POSIXct", "print.POSIXlt", visible=False)
def print_times(x: Vector, max: int | None = None, *dots: Promise) -> Value:
    pass_over(dots, harmless=["digits"])
    moments, shown = _moments(x), settings.max_print if max is None else max
    lines = [f"{x.classes[0]} of length 0"]
    if len(moments):
        top = moments.take(slice(shown)).replacing_attrs(moments.attrs)
        lines = value_lines(format_times(top, usetz=not x.inherits("Date")))
    omitted = len(moments) - shown
    write_lines([*lines, omission_line(f"{omitted} entries")] if omitted > 0 else lines)
    return x


@builtin("weekdays")
def weekdays(x: Vector, abbreviate: bool = False) -> Vector:
    return format_times(x, "%a" if abbreviate else "%A")


@builtin("months")
def months(x: Vector, abbreviate: bool = False) -> Vector:
    return format_times(x, "%b" if abbreviate else "%B")


@builtin("quarters")
def quarters(x: Vector) -> Vector:
    return strings(f"Q{n or 'NA'}" for n in each_moment(_moments(x), lambda m: (m.month + 2) // 3))
