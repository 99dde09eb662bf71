"""Columns on their way between R and plotnine."""

import re
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.dates.calendar import DAY
from rlike.bridge.columns import column_vector
from rlike.conditions import ArgumentError
from rlike.runtime.lookup import call_r
from rlike.values.factor import as_factor, codes_of, levels_of
from rlike.values.frame import make_frame
from rlike.values.vector import Value, Vector

MISSING_LEVEL = "NA\u200b"  # shows as NA, and is not the level "NA"


def is_discrete(value: Value) -> bool:
    return value.type in ("character", "logical") or value.inherits("factor")


def categories(value: Vector) -> pd.Categorical:
    """A factor's levels in their order, or other values in R's. NA is a level, and comes last."""
    factor = as_factor(value) if is_discrete(value) else call_r("factor", value)
    levels = [MISSING_LEVEL if level is None else level for level in levels_of(factor)]
    codes = codes_of(factor)
    if (codes < 0).any():
        levels = list(dict.fromkeys([*levels, MISSING_LEVEL]))
        codes = np.where(codes < 0, levels.index(MISSING_LEVEL), codes)
    return pd.Categorical.from_codes(codes, levels, ordered=value.inherits("ordered"))


def to_column(name: str, value: Value) -> Any:
    if not isinstance(value, Vector) or value.is_list:
        hint = "Is it the name of a column of the data?"
        raise ArgumentError(f"The aesthetic `{name}` must be a vector, not a {value.type}.", hint)
    if value.type == "logical" and value.is_na().all():
        return value.data.copy()
    if is_discrete(value):
        return categories(value)
    if value.inherits("Date") or value.inherits("POSIXct"):
        seconds = value.data * (DAY if value.inherits("Date") else 1)
        return pd.to_datetime(seconds, unit="s").to_numpy()
    return value.data.copy()


def to_frame(data: pd.DataFrame) -> Vector:
    """Colour is spelt R's way, and plotnine's private columns are left out."""
    return make_frame(
        (
            name.replace("color", "colour"),
            column_vector(column.array if column.dtype == "category" else column.to_numpy()),
        )
        for name, column in data.items()
        if name != "outliers" and not name.startswith("_")
    )


def _other_axis(name: str) -> str:
    if name in ("lower", "middle", "upper", "xlower", "xmiddle", "xupper"):
        return name[1:] if name[0] == "x" else f"x{name}"
    is_position = re.fullmatch("[xy](min|max|end|min_final|max_final)?", name)
    return {"x": "y", "y": "x"}[name[0]] + name[1:] if is_position else name


def transposed(data: Any) -> Any:
    """A frame or a mapping, with its x and y aesthetics exchanged."""
    if isinstance(data, pd.DataFrame):
        return data.rename(columns=_other_axis)
    return {_other_axis(name): item for name, item in data.items()}
