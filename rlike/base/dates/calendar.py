"""Between R's counts of days or seconds and Python's calendar."""

import math
from collections.abc import Callable
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import numpy as np
import pandas as pd

from rlike.conditions import RError, UnsupportedError
from rlike.values.make import classed, doubles, object_array, wrap
from rlike.values.vector import NA, NULL, Floats, Objects, Value, Vector

DAY = 86_400

MONTHS = [
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
]
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def make_dates(days: Floats, named_as: Value = NULL) -> Vector:
    return classed(doubles(days, named_as.names_vector), "Date")


def make_times(seconds: Floats, zone: str | None, named_as: Value = NULL) -> Vector:
    times = classed(doubles(seconds, named_as.names_vector), "POSIXct", "POSIXt")
    return times.with_attrs({"tzone": wrap(zone)})


def zone_of(x: Value) -> str:
    """The name of a value's time zone; empty for the machine's own."""
    return "UTC" if x.inherits("Date") else next(iter(x.attr("tzone").data), "")


def seconds_of(x: Vector) -> Floats:
    return np.floor(x.data) * DAY if x.inherits("Date") else x.data


def time_zone(name: str) -> tzinfo | None:
    if name in ("UTC", "GMT"):
        return timezone(timedelta(0), name)
    try:
        return ZoneInfo(name) if name else None
    except (ZoneInfoNotFoundError, ValueError) as error:
        raise RError(f"unknown timezone '{name}'", 'Use a name like "Europe/Paris".') from error


def timestamp(clock: datetime, zone: tzinfo | None) -> float:
    """The seconds since 1970 at which a zone's clocks show this time."""
    return clock.replace(tzinfo=zone).timestamp()


def each_moment(x: Vector, read: Callable[[datetime], Any], zone: str | None = None) -> Objects:
    """Something about each date or time, worked out once for equal ones. NA gives None."""
    place = time_zone(zone or zone_of(x))
    codes, distinct = pd.factorize(seconds_of(x))
    try:
        results = [
            read((_EPOCH + timedelta(seconds=seconds)).astimezone(place))
            if math.isfinite(seconds)
            else None
            for seconds in distinct.tolist()
        ]
    except OverflowError as error:
        raise UnsupportedError("rlike has dates only for the years 1 to 9999") from error
    return object_array([*results, None])[codes]


def with_na(numbers: Objects) -> Floats:
    """Numbers among which None stands for NA."""
    return np.where(np.equal(numbers, np.array(None)), NA, numbers).astype(np.float64)


def like(x: Vector, seconds: Floats) -> Vector:
    """Moments of the same kind as `x`."""
    if x.inherits("Date"):
        return make_dates(seconds / DAY)
    return make_times(seconds, zone_of(x))
