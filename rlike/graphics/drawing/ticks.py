"""Where an axis has ticks, and what they say."""

import math

import numpy as np

from rlike.graphics.devices.page import Scale
from rlike.numerics.pretty import pretty_steps
from rlike.printing.numbers import format_number, number_cells
from rlike.values.vector import Floats

# NumPy's unit of time, how many of them lie between ticks, and the label.
_DATE_STEPS = (
    *(("D", days, "%b %d") for days in (1, 2, 7, 14)),
    *(("M", months, "%b") for months in (1, 2)),
    *(("M", months, "%b %Y") for months in (3, 6)),
)
_MOST_DATE_TICKS = 7
_DAYS_PER_YEAR = 365.2425


def linear_ticks(low: float, high: float, intervals: int = 5) -> Floats:
    """The round numbers between two limits, in steps of 1, 2 or 5 times a power of ten."""
    step = pretty_steps(low, high, intervals, min_n=1, bias=0.8)[2]
    first, last = math.ceil(low / step - 1e-10), math.floor(high / step + 1e-10)
    return np.arange(first, last + 1, dtype=np.float64) * step


def _log_ticks(low: float, high: float, intervals: int) -> Floats:
    first, last = math.ceil(low), math.floor(high)
    if last <= first and high - low > 1:
        first, last = first - 1, last + 1
    if last <= first:
        return linear_ticks(10**low, 10**high, intervals)
    if last - first > 3:
        return np.float_power(10, np.arange(first, last + 1, max(1, (last - first) // intervals)))
    multiples = (1, 2, 5) if last - first <= 2 else (1, 5)
    ticks = np.outer(10.0 ** np.arange(first - 1, last + 1), multiples).ravel()
    return ticks[(ticks >= 10**low) & (ticks <= 10**high)]


def _date_ticks(low: float, high: float) -> tuple[Floats, str]:
    ends = np.array([math.floor(low), math.ceil(high)], "datetime64[D]")
    for unit, step, pattern in _DATE_STEPS:
        first, last = ends.astype(f"datetime64[{unit}]").astype(int).tolist()
        if (last - first) / step <= _MOST_DATE_TICKS:
            dates = np.arange(first - first % step, last + 1, step).astype(f"datetime64[{unit}]")
            return dates.astype("datetime64[D]").astype(float), pattern
    years = linear_ticks(1970 + low / _DAYS_PER_YEAR, 1970 + high / _DAYS_PER_YEAR)
    starts = (years[years % 1 == 0] - 1970).astype(int).astype("datetime64[Y]")
    return starts.astype("datetime64[D]").astype(float), "%Y"


def tick_positions(scale: Scale, intervals: int = 5) -> Floats:
    low, high = sorted((scale.start, scale.end))
    if scale.day_length:
        return _date_ticks(low / scale.day_length, high / scale.day_length)[0] * scale.day_length
    return (_log_ticks if scale.is_log else linear_ticks)(low, high, intervals)


def tick_labels(scale: Scale, at: Floats) -> list[str]:
    if scale.day_length:
        pattern = _date_ticks(*np.sort(scale.limits) / scale.day_length)[1]
        days = (at // scale.day_length).astype(int).astype("datetime64[D]")
        return [f"{day:{pattern}}" for day in days.tolist()]
    labels = number_cells(at, 7)
    return labels if len(set(labels)) == len(set(at)) else [format_number(v, 15) for v in at]
