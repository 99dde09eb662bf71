"""Printing a time series: as a calendar if it is monthly or quarterly."""

import numpy as np

from rlike.base.dates.calendar import MONTHS
from rlike.printing.cells import UNQUOTED, UNQUOTED_RIGHT
from rlike.printing.matrices import top_cells
from rlike.printing.numbers import format_number, format_numbers
from rlike.printing.text import aligned
from rlike.printing.values import value_lines
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.stats.series.times import TOLERANCE, Span, cycle, span_of, year_and_period
from rlike.values.make import matrix, shape_attrs
from rlike.values.shape import is_matrix
from rlike.values.vector import Value, Vector


def _heading(span: Span) -> list[str]:
    def spelt(time: float) -> str:
        parts = year_and_period(time, span.frequency)
        if span.frequency > 1 and len(parts) == 2:
            return "c({:.0f}, {:.0f})".format(*parts)
        return format_number(time, 15)

    ends = [f"Start = {spelt(span.start)} ", f"End = {spelt(span.end)} "]
    return ["Time Series:", *ends, f"Frequency = {format_number(span.frequency, 15)} "]


def _period_names(frequency: int, quarter: str, other: str) -> list[str]:
    if frequency == 12:
        return [month[:3] for month in MONTHS]
    prefix = quarter if frequency == 4 else other
    return [f"{prefix}{k + 1}" for k in range(frequency)]


def _calendar(x: Vector, span: Span) -> Vector:
    """A row for each year. A single year shows only the periods that it has."""
    names = _period_names(int(span.frequency), "Qtr", "p")
    texts = top_cells(x.bare(), min(len(x), settings.max_print + len(names)), UNQUOTED, "right")
    texts = aligned(texts, "right")
    texts += texts[-1:] * (len(x) - len(texts))  # these are past `max.print`
    year, period = map(int, year_and_period(span.start, span.frequency))
    if period - 1 + len(x) <= len(names):
        return matrix(np.array([texts], object), [str(year)], names[period - 1 :][: len(x)])
    padded = [""] * (period - 1) + texts + [""] * (-(period - 1 + len(x)) % len(names))
    rows = np.array(padded, object).reshape(-1, len(names))
    return matrix(rows, [str(year + k) for k in range(len(rows))], names)


def _dated_rows(x: Vector, span: Span) -> list[str]:
    names = _period_names(int(span.frequency), "Q", "")
    years = np.floor(span.times() + TOLERANCE).astype(int)
    periods = (names[int(k) - 1] for k in cycle(x).data)
    layout = "{1} {0}" if span.frequency == 12 else "{0} {1}"
    return [layout.format(year, period) for year, period in zip(years, periods, strict=True)]


def _series_lines(x: Vector, calendar: bool | None) -> list[str]:
    span = span_of(x)
    is_dated = span.frequency > 1 and len(year_and_period(span.start, span.frequency)) == 2
    is_calendar = is_dated and (span.frequency in (4, 12) if calendar is None else calendar)
    heading = [] if is_calendar else _heading(span)
    plain = x.with_attrs({"tsp": None, "class": None})
    if is_calendar and len(x) == len(span.times()):
        return heading + value_lines(_calendar(x, span), UNQUOTED_RIGHT)
    if is_matrix(x):
        rows = _dated_rows(x, span) if is_calendar else format_numbers(span.times())
        plain = plain.with_attrs(shape_attrs(x.array.shape, [rows, x.dimnames[1]]))
    return heading + value_lines(plain, UNQUOTED)


@builtin("print.ts", visible=False)
def print_series(x: Vector, digits: int | None = None, calendar: bool | None = None) -> Value:
    with settings.changed(digits=digits):
        write_lines(_series_lines(x, calendar))
    return x
