"""Vectors whose elements are made only when something reads them."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from rlike.caching import cached_property
from rlike.limits import LARGEST_INTEGER
from rlike.syntax.literals import number_text
from rlike.values.make import object_array
from rlike.values.naming import make_unique
from rlike.values.vector import Positions, Scalar, Value, Vector, least


class IntegerRange(Vector):
    """Evenly spaced integers, such as `1:n`."""

    def __init__(self, numbers: range) -> None:
        self.type = "integer"
        self.numbers = numbers

    def __len__(self) -> int:
        return len(self.numbers)

    def element(self, position: int) -> Value:
        return Scalar("integer", float(self.numbers[position]))

    @cached_property
    def data(self) -> NDArray[Any]:  # type: ignore[override]
        return np.arange(self.numbers.start, self.numbers.stop, self.numbers.step, dtype=float)


def counts_rows(index: pd.Index) -> bool:
    """Whether an index holds row positions, which count from 0 where R's count from 1."""
    if index.name is not None or index.dtype.kind not in "iu":
        return False
    if isinstance(index, pd.RangeIndex) or not len(index):
        return True
    # A row's number is an integer of R's. A larger label is an id or a time stamp.
    return not index.hasnans and max(-int(index.min()), int(index.max())) < LARGEST_INTEGER


def _key_text(key: Any) -> str:
    if isinstance(key, tuple):
        return ".".join(map(_key_text, key))
    return number_text(key) if isinstance(key, float) else str(key)


class Labels(Vector):
    """Row labels, held as a pandas index.

    A million residuals then need no million strings, and return to Python on the data's index.
    """

    def __init__(self, index: pd.Index) -> None:
        self.type = "character"
        self.index = index

    def __len__(self) -> int:
        return len(self.index)

    @cached_property
    def data(self) -> NDArray[Any]:  # type: ignore[override]
        if counts_rows(self.index):
            return object_array(map(str, (self.index.to_numpy() + 1).tolist()))
        keys = self.index.astype(str) if isinstance(self.index, pd.DatetimeIndex) else self.index
        return object_array(map(_key_text, keys.tolist()))

    def take(self, positions: Positions | slice) -> Vector:
        if isinstance(positions, slice) or least(positions) >= 0:
            return Labels(self.index[positions])
        return super().take(positions)


class RepeatedLabels(Vector):
    """The labels of rows that were taken with repeats, as in a bootstrap: "3", "3.1", "NA"."""

    def __init__(self, labels: Vector, positions: Positions) -> None:
        self.type = "character"
        self.labels = labels
        self.positions = positions

    def __len__(self) -> int:
        return len(self.positions)

    @cached_property
    def data(self) -> NDArray[Any]:  # type: ignore[override]
        taken = self.labels.take(self.positions).data.tolist()
        return object_array(make_unique("NA" if label is None else label for label in taken))


def row_numbers(count: int) -> Labels:
    """The labels "1", "2", and so on."""
    return Labels(pd.RangeIndex(count))
