"""Making dates and date-times."""

import time
from datetime import UTC, datetime

import numpy as np
import pandas as pd

from rlike.base.dates.calendar import (
    DAY,
    each_moment,
    like,
    make_dates,
    make_times,
    seconds_of,
    timestamp,
    with_na,
    zone_of,
)
from rlike.base.dates.parsing import fitting_format, read_times
from rlike.base.text.paste import paste
from rlike.conditions import RError
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats, as_strings
from rlike.values.extract import extract
from rlike.values.make import doubles, integers, named_list, wrap
from rlike.values.vector import Floats, Objects, Value, Vector

_DATE_FORMATS = ["%Y-%m-%d", "%Y/%m/%d"]
_TIME_FORMATS = [day + clock for clock in (" %H:%M:%OS", " %H:%M", "") for day in _DATE_FORMATS]
_NOON, _ZERO = doubles(12), doubles(0)


def _is_text(x: Vector) -> bool:
    return x.type == "character" or x.inherits("factor")


def _filled(texts: Objects) -> Objects:
    return texts[texts.astype(bool)]


def _numbers(x: Vector, kind: str) -> Floats:
    if not x.is_number:
        raise RError(f"do not know how to convert 'x' to class “{kind}”")
    return x.data


@builtin("as.Date", generic=True)
def as_date(
    x: Vector,
    format: str | None = None,
    tryFormats: list[str] | None = None,
    *,
    origin: Vector | None = None,
    tz: str | None = None,
) -> Vector:
    if x.inherits("POSIXt"):
        days = each_moment(
            as_time(x), lambda moment: timestamp(moment, UTC) // DAY, tz or zone_of(x) or "UTC"
        )
        return make_dates(with_na(days), x)
    if _is_text(x):
        texts = as_strings(x)
        format = format or fitting_format(_filled(texts)[:1], tryFormats or _DATE_FORMATS)
        return make_dates(np.floor(read_times(texts, format, "UTC") / DAY), x)
    start = 0 if origin is None or x.inherits("Date") else as_date(origin).data
    return make_dates(_numbers(x, "Date") + start if len(x) else np.empty(0), x)


@builtin("as.POSIXct", generic=True)
def as_time(
    x: Vector, tz: str = "", format: str | None = None, *, origin: Vector | None = None
) -> Vector:
    if x.inherits("POSIXlt"):
        return _from_parts(x, tz or zone_of(x))
    if x.inherits("Date") or x.inherits("POSIXct"):
        return make_times(seconds_of(x), tz or zone_of(x), x)
    if _is_text(x):
        texts = as_strings(x)
        format = format or fitting_format(_filled(texts), _TIME_FORMATS)
        return make_times(read_times(texts, format, tz), tz, x)
    start = 0 if origin is None else as_time(origin, "UTC").data
    return make_times(_numbers(x, "POSIXct") + start, tz, x)


@builtin("julian", generic=True)
def julian(x: Vector, origin: Vector | None = None) -> Vector:
    origin = make_dates(np.zeros(1)) if origin is None else origin
    return doubles(as_date(x).data - as_date(origin).data).with_attrs({"origin": origin})


@builtin("strptime")
def strptime(x: Vector, format: str, tz: str = "") -> Vector:
    return make_times(read_times(as_strings(x), format, tz), tz, x)


def _parts(moment: datetime) -> dict[str, float]:
    return {
        "sec": moment.second + moment.microsecond / 1e6,
        "min": moment.minute,
        "hour": moment.hour,
        "mday": moment.day,
        "mon": moment.month - 1,
        "year": moment.year - 1900,
        "wday": moment.isoweekday() % 7,
        "yday": moment.timetuple().tm_yday - 1,
    }


@builtin("as.POSIXlt")
def as_parts(x: Vector, tz: str = "", format: str | None = None) -> Value:
    times = as_time(x, tz, format)
    codes, distinct = pd.factorize(times.data)
    moments = [*each_moment(like(times, distinct), _parts), None]
    parts = {
        name: (doubles if name == "sec" else integers)(
            with_na(np.array([m and m[name] for m in moments], object))[codes]
        )
        for name in _parts(datetime.min)
    }
    return named_list(parts, "POSIXlt", "POSIXt").with_attrs({"tzone": wrap(zone_of(times))})


@builtin("length.POSIXlt")
def time_count(x: Vector) -> int:
    return len(x.get("sec"))


@builtin("[.POSIXlt", "[[.POSIXlt")
def some_times(x: Vector, i: Vector) -> Value:
    return x.get(i.data[0]) if i.type == "character" else as_parts(extract(as_time(x), [i]))


def _from_parts(parts: Vector, zone: str) -> Vector:
    year, month = (as_floats(parts.get(name)) for name in ("year", "mon"))
    day, hour, minute, second = map(parts.get, ("mday", "hour", "min", "sec"))
    return iso_datetime(doubles(year + 1900), doubles(month + 1), day, hour, minute, second, zone)


@builtin("ISOdatetime")
def iso_datetime(
    year: Value, month: Value, day: Value, hour: Value, min: Value, sec: Value, tz: str = ""
) -> Vector:
    texts = paste(*(Arg(None, part) for part in (year, month, day, hour, min, sec)))
    return strptime(texts, "%Y %m %d %H %M %OS", tz)


@builtin("ISOdate")
def iso_date(
    year: Value,
    month: Value,
    day: Value,
    hour: Value = _NOON,
    min: Value = _ZERO,
    sec: Value = _ZERO,
    tz: str = "GMT",
) -> Vector:
    return iso_datetime(year, month, day, hour, min, sec, tz)


@builtin("Sys.time")
def now() -> Vector:
    return make_times(np.array([time.time()]), None)


@builtin("Sys.Date")
def today() -> Vector:
    return make_dates(np.array([timestamp(datetime.now(), UTC) // DAY]))


@builtin("date")
def now_as_text() -> str:
    return time.ctime()
