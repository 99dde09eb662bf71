"""Some of a design's columns, for the smaller models that tests and profiles fit."""

from collections.abc import Sequence

import numpy as np

from rlike.caching import cached_property
from rlike.numerics.row_blocks import Cells, Rows, RowSource
from rlike.values.vector import Floats, Mask


class SomeColumns(RowSource):
    def __init__(self, source: RowSource, is_chosen: Mask) -> None:
        self.source, self.is_chosen = source, is_chosen
        self.chosen = np.flatnonzero(is_chosen).tolist()
        self.shape = (source.shape[0], len(self.chosen))

    def fill(self, out: Floats, rows: Rows, columns: Sequence[int]) -> None:
        self.source.fill(out, rows, [self.chosen[column] for column in columns])

    @cached_property
    def cells(self) -> Cells:
        codes, shared, table = self.source.cells
        places = [self.chosen.index(column) for column in shared if self.is_chosen[column]]
        return Cells(codes, places, table[:, self.is_chosen[shared]])
