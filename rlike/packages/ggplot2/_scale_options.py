"""The breaks, limits, labels and transforms of scales, as plotnine takes them."""

from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from mizani.bounds import rescale_max, rescale_mid
from mizani.breaks import breaks_extended

from rlike.conditions import ArgumentError, UnsupportedError
from rlike.packages.ggplot2 import styles
from rlike.packages.ggplot2._columns import MISSING_LEVEL, to_column
from rlike.packages.ggplot2._scale_types import aesthetic_and_kind
from rlike.packages.ggplot2.parts import Part, is_function, plain_list
from rlike.packages.ggplot2.tables import TRANSFORMS, plotnine_spelling
from rlike.packages.rlang.lambdas import as_function
from rlike.runtime.lookup import call_r
from rlike.values.coerce import as_floats, as_strings
from rlike.values.make import strings
from rlike.values.vector import NULL, Floats, Value, Vector


def _formatted(breaks: Floats) -> list[str]:
    is_noise = (abs(breaks) < 1e-14 * np.ptp(breaks)) & (breaks.min() <= 0)
    return plain_list(call_r("format", np.where(is_noise, 0, breaks), trim=True))


def _number_labels(part: Part, breaks: Any) -> list[str]:
    given, values = part.arguments.get("labels"), np.asarray(breaks, float)
    if given is NULL or not len(values):
        return [""] * len(values)
    if given is None:
        return _formatted(values)
    if is_function(given):
        return styles.texts(as_function(given)(values))
    every = part.arguments.get("breaks", NULL)
    places = as_floats(every) if isinstance(every, Vector) and len(every) else values
    if len(texts := styles.texts(given)) != len(places):
        raise ArgumentError("`breaks` and `labels` have different lengths.")
    return [texts[np.nanargmin(abs(places - value))] for value in values]


def _applied(function: Value, *numbers: Any, **named: Any) -> Floats:
    arrays = (np.array(each, float) for each in (*numbers, *named.values()))
    return as_floats(as_function(function)(*arrays)).copy()


def _numbers(value: Value) -> Any:
    if is_function(value):
        return lambda *numbers, **named: _applied(value, *numbers, **named)
    return [number for number in plain_list(value) if number is not None]


def _number_limits(value: Value) -> Any:
    if is_function(value) or value is NULL:
        return _numbers(value) or None
    if len(ends := as_floats(value)) != 2:
        raise ArgumentError("`limits` must be two numbers.")
    if np.isnan(ends).any():
        return lambda seen: np.where(np.isnan(ends), seen, ends)
    return tuple(ends)


def _round_breaks(count: int, limits: Any) -> Floats:
    """mizani's search never ends on numbers whose squares underflow, such as likelihoods."""
    size = np.floor(np.log10(np.abs(limits).max()))
    unit = 10**size if abs(size) > 100 else 1
    return breaks_extended(count)(np.divide(limits, unit)) * unit


def checked_transform(name: Any) -> str:
    if not isinstance(name, str) or name not in TRANSFORMS:
        hint = f"It has {', '.join(sorted(TRANSFORMS))}."
        raise UnsupportedError("rlike does not have this `transform`", hint)
    return name


def continuous_options(part: Part) -> dict[str, Any]:
    given, kind = part.arguments, aesthetic_and_kind(part)[1]
    options: dict[str, Any] = {
        n: _numbers(given[n]) for n in ("breaks", "minor_breaks", "oob") if n in given
    }
    transform = part.options.get("transform", kind if kind in TRANSFORMS else "identity")
    options |= {"trans": checked_transform(transform), "labels": partial(_number_labels, part)}
    if "n.breaks" in given or transform in ("identity", "reverse"):
        options.setdefault("breaks", partial(_round_breaks, part.options.get("n.breaks", 5)))
    if "limits" in given:
        options["limits"] = _number_limits(given["limits"])
    if kind == "gradient2":
        options["rescaler"] = partial(rescale_mid, mid=part.options.get("midpoint", 0))
    if kind == "area":
        options["rescaler"] = rescale_max
    return options


def _level_names(value: Value) -> Any:
    if is_function(value):
        return lambda levels: _level_names(as_function(value)(strings(levels)))
    texts = as_strings(call_r("as.character", value))
    return [MISSING_LEVEL if text is None else text for text in texts]


def discrete_options(part: Part) -> dict[str, Any]:
    given = part.arguments
    options = {name: _level_names(given[name]) for name in ("breaks", "limits") if name in given}
    if given.get("limits") is NULL:
        del options["limits"]
    flags = (name for name in ("drop", "na.translate") if name in given)
    return options | {plotnine_spelling(name): part.options[name] for name in flags}


def _date_labels(breaks: Any) -> list[str]:
    """Only the fields that the breaks need."""
    dates = pd.DatetimeIndex(list(breaks))
    if not dates.is_normalized:
        form = "%H:%M" if dates.normalize().nunique() == 1 else "%b %d %H:%M"
    elif dates.is_year_start.all():
        form = "%Y"
    else:
        form = "%b %Y" if dates.is_month_start.all() else "%b %d"
    return dates.strftime(form).tolist()


def as_dates(name: str, value: Value) -> list[Any]:
    return [None if pd.isna(date) else date for date in pd.DatetimeIndex(to_column(name, value))]


def date_options(part: Part) -> dict[str, Any]:
    given = part.arguments
    if "labels" in given:
        raise UnsupportedError("rlike's date scales have no argument 'labels'", "Use date_labels.")
    options = {name: as_dates(name, given[name]) for name in ("breaks", "limits") if name in given}
    dated = {name: value for name, value in part.options.items() if name.startswith("date_")}
    return options | dated | ({} if "date_labels" in given else {"labels": _date_labels})
