"""Rows with missing values."""

from collections.abc import Iterable

import numpy as np

from rlike.conditions import RError
from rlike.values.frame import is_frame, row_count
from rlike.values.make import classed, integers
from rlike.values.vector import Mask, Vector


def _has_missing(column: Vector) -> Mask:
    if is_frame(column):
        return missing_rows(column.data, row_count(column))
    flags = column.is_na()
    return (
        flags if column.dim is None else np.logical_or.reduce(flags.reshape(-1, row_count(column)))
    )


def missing_rows(columns: Iterable[Vector], count: int) -> Mask:
    """Which of `count` rows have an NA in any of these vectors, matrices or frames."""
    missing = np.zeros(count, bool)
    for column in columns:
        if row_count(column) != count:
            raise RError("not all arguments have the same length")
        if count:
            missing |= _has_missing(column)
    return missing


def omitted_rows(missing: Mask, labels: Vector, kind: str) -> Vector:
    """The `na.action` attribute, whose `kind` is "omit" or "exclude". `labels` name every row."""
    positions = np.flatnonzero(missing)
    return classed(integers(positions + 1, labels.take(positions)), kind)
