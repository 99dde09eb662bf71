"""pandas frames and series, as R values that later edits in Python cannot change."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from rlike.bridge.columns import column_vector, once_per_index
from rlike.caching import cached_property
from rlike.values.frame import automatic_row_names, frame_attrs
from rlike.values.lazy import Labels, counts_rows
from rlike.values.make import object_array, strings
from rlike.values.vector import NULL, Attrs, Vector

_COPIES_ON_WRITE = int(pd.__version__.partition(".")[0]) >= 3


class LazyFrame(Vector):
    """A data frame that converts a column when it is first read."""

    type = "list"

    def __init__(self, attrs: Attrs, read_column: Callable[[int], Vector]) -> None:
        self.attrs = attrs
        self._names: list[str] = self.attr("names").data.tolist()
        self._read_column = read_column
        self._columns: dict[int, Vector] = {}

    def __len__(self) -> int:
        return len(self._names)

    def __reduce__(self) -> tuple[Any, ...]:
        return Vector, ("list", self.data, self.attrs)

    @property
    def names(self) -> list[str]:
        return self._names

    @cached_property
    def data(self) -> NDArray[Any]:  # type: ignore[override]
        return object_array(map(self.element, range(len(self))))

    def element(self, position: int) -> Vector:
        if position not in self._columns:
            self._columns[position] = self._read_column(position)
        return self._columns[position]


def is_default_index(index: pd.Index) -> bool:
    if isinstance(index, pd.RangeIndex):
        return index.name is None and index.start == 0 and index.step == 1
    return counts_rows(index) and np.array_equal(index, np.arange(len(index)))


def index_names(index: pd.Index) -> Vector:
    """The `names` of a series, or the row names of a matrix. The default index gives none."""
    return NULL if is_default_index(index) else Labels(index.view())


def row_names(index: pd.Index) -> Vector:
    if is_default_index(index):
        return automatic_row_names(len(index))
    if counts_rows(index) and index.is_unique:
        return Vector("integer", index.to_numpy(np.float64) + 1)
    return Labels(index.view())


@once_per_index
def column_names(columns: pd.Index) -> Vector:
    """Unlike rows, columns that are numbered keep Python's numbers."""
    return strings(Labels(columns.to_flat_index().rename("column")).data)


def from_frame(frame: pd.DataFrame) -> LazyFrame:
    # pandas' public ways to copy a frame and to take a column each cost as much as a small fit.
    manager = frame._mgr
    columns, index = manager.axes
    blocks = [block.copy(deep=not _COPIES_ON_WRITE) for block in manager.blocks]
    block_numbers, places = manager.blknos.tolist(), manager.blklocs.tolist()

    def read_column(position: int) -> Vector:
        block = blocks[block_numbers[position]]
        return column_vector(block.iget(places[position]), block)

    return LazyFrame(frame_attrs(column_names(columns), row_names(index)), read_column)


def series_values(series: pd.Series) -> Vector:
    return column_vector(series._values, series._mgr.copy(deep=False) if _COPIES_ON_WRITE else None)


def is_column(item: Any) -> bool:
    """Whether a series looks like `frame["x"]`, which in R, as `frame$x`, has no names."""
    if type(item) is not pd.Series:
        return False
    return item.name is not None and item.index.nlevels == 1 and item.index.name is None


def from_series(series: pd.Series) -> Vector:
    return series_values(series).with_attrs({"names": index_names(series.index)})
