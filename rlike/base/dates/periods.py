"""Stepping through the calendar: `seq`, `cut` and `trunc` of dates and date-times."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

import numpy as np

from rlike.base.dates.calendar import (
    DAY,
    each_moment,
    like,
    seconds_of,
    time_zone,
    timestamp,
    with_na,
    zone_of,
)
from rlike.base.dates.conversion import as_date, as_time
from rlike.base.dates.differences import SECONDS_IN, in_units
from rlike.base.dates.formatting import as_character
from rlike.conditions import ArgumentError
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin
from rlike.values.factor import make_factor
from rlike.values.vector import Floats, Vector, check_length

_MONTHS_IN = {"months": 1, "quarters": 3, "years": 12}
_SHORTEST_MONTH = 28 * DAY
_CLOCK_FIELDS = {"secs": 1, "mins": 2, "hours": 3}


class _Period(NamedTuple):
    times: float
    unit: str

    @classmethod
    def of(cls, by: Vector, moments: Vector) -> "_Period":
        """From a number, a difference, or text such as "2 weeks"."""
        if len(by) != 1:
            raise ArgumentError("'by' must be of length 1")
        if by.inherits("difftime"):
            return cls(in_units(by, "secs").data[0], "secs")
        if by.is_number:
            return cls(by.data[0], "days" if moments.inherits("Date") else "secs")
        if (parts := re.fullmatch(r"(?:(-?\d+) )?(\w+)", by.data[0])) is None:
            raise ArgumentError("invalid string for 'by'", 'Write it like "month" or "2 weeks".')
        return cls(int(parts[1] or 1), choose(parts[2], [*SECONDS_IN, *_MONTHS_IN], "by"))

    @property
    def least_seconds(self) -> float:
        return self.times * (SECONDS_IN.get(self.unit) or _MONTHS_IN[self.unit] * _SHORTEST_MONTH)

    def steps(self, start: Vector, count: int) -> Floats:
        """The seconds of `count` moments. A day that a month lacks runs on into the next."""
        if self.unit in SECONDS_IN:
            return seconds_of(start)[0] + self.least_seconds * np.arange(count)
        first, zone = each_moment(start, lambda moment: moment)[0], time_zone(zone_of(start))
        months = first.month - 1 + np.arange(count) * int(self.times) * _MONTHS_IN[self.unit]
        starts = (first.replace(first.year + m // 12, m % 12 + 1, 1) for m in months.tolist())
        return np.array([timestamp(clock + timedelta(first.day - 1), zone) for clock in starts])

    def up_to(self, start: Vector, end: float) -> Floats:
        span = (end - seconds_of(start)[0]) / self.least_seconds
        if not 0 <= span < np.inf:
            raise ArgumentError("wrong sign in 'by' argument")
        seconds = self.steps(start, check_length(span) + 1)
        return seconds[(end - seconds) * self.times >= 0]

    def start_of(self, moment: datetime) -> datetime:
        cleared = ("microsecond", "second", "minute", "hour")[: _CLOCK_FIELDS.get(self.unit)]
        moment = moment.replace(**dict.fromkeys(cleared, 0))  # type: ignore[arg-type]
        if self.unit in _MONTHS_IN:
            return moment.replace(
                month=moment.month - (moment.month - 1) % _MONTHS_IN[self.unit], day=1
            )
        return moment - timedelta(moment.weekday() if self.unit == "weeks" else 0)

    def starts(self, x: Vector) -> Vector:
        zone = time_zone(zone_of(x))
        return like(x, with_na(each_moment(x, lambda m: timestamp(self.start_of(m), zone))))


def _same_kind(model: Vector, x: Vector) -> Floats:
    return seconds_of(as_date(x) if model.inherits("Date") else as_time(x))


@builtin("seq.Date", "seq.POSIXt")
def seq_of_times(
    from_: Vector,
    to: Vector | None = None,
    by: Vector | None = None,
    length_out: int | None = None,
    along_with: Vector | None = None,
) -> Vector:
    if len(from_) != 1 or from_.is_na()[0]:
        raise ArgumentError("'from' must be one date that is not NA")
    count = length_out if along_with is None else len(along_with)
    period = _Period(1, "days") if by is None else _Period.of(by, from_)
    if to is None and count is not None:
        return like(from_, period.steps(from_, check_length(count)))
    if to is None or (count is not None and by is not None):
        raise ArgumentError(
            "exactly two of 'to', 'by' and 'length.out' / 'along.with' must be specified"
        )
    end = _same_kind(from_, to)[0]
    if count is None:
        return like(from_, period.up_to(from_, end))
    return like(from_, np.linspace(seconds_of(from_)[0], end, check_length(count)))


@builtin("trunc.Date", "trunc.POSIXt")
def truncate(x: Vector, units: Vector | None = None) -> Vector:
    return (_Period(1, "secs") if units is None else _Period.of(units, x)).starts(x)


@builtin("cut.Date", "cut.POSIXt")
def cut_times(x: Vector, breaks: Vector, labels: list[str] | None = None) -> Vector:
    seconds = seconds_of(x)
    if breaks.type == "character":
        period = _Period.of(breaks, x)
        first = period.starts(like(x, np.array([np.nanmin(seconds)])))
        edges = np.append(period.up_to(first, np.nanmax(seconds)), np.inf)
    elif breaks.classes:
        edges = np.sort(_same_kind(x, breaks))
    else:
        raise ArgumentError(
            "invalid specification of 'breaks'", 'Give dates, or a unit like "month".'
        )
    if labels is not None and len(labels) != len(edges) - 1:
        raise ArgumentError("number of intervals and length of 'labels' differ")
    codes = np.searchsorted(edges, seconds, side="right") - 1
    codes[codes == len(edges) - 1] = -1
    return make_factor(codes, labels or as_character(like(x, edges[:-1])))
