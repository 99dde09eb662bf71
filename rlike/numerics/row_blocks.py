"""A tall matrix that is read a block of rows at a time, and so is never whole in memory."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from rlike.caching import cached_property
from rlike.numerics.arrays import Floats, Positions

Rows = slice | Positions

# About what fits in a core's cache, yet long enough that Python's share of the time is small.
_BLOCK_CELLS = 200_000
_FEWEST_BLOCK_ROWS = 2_048


class Cells(NamedTuple):
    """Groups of rows, and the columns that are constant within each group.

    Work on those columns is done once for a group, not once for a row.
    """

    codes: Positions | None  # the group of each row; None if there is just one
    columns: list[int]
    table: Floats  # their values, with a row for each group


class RowSource:
    shape: tuple[int, int]

    def fill(self, out: Floats, rows: Rows, columns: Sequence[int]) -> None:
        """Write the chosen rows and columns into the first columns of `out`."""
        raise NotImplementedError

    @property
    def cells(self) -> Cells:
        return Cells(None, [], np.empty((1, 0)))

    @property
    def varying_columns(self) -> list[int]:
        return sorted(set(range(self.shape[1])).difference(self.cells.columns))

    @property
    def is_small(self) -> bool:
        return self.shape[0] <= _block_rows(self.shape[1])

    def whole(self, spare: int = 0) -> Floats:
        """Every row, with `spare` further columns for the caller to fill."""
        out = np.empty((self.shape[0], self.shape[1] + spare), order="F")
        self.fill(out, slice(None), range(self.shape[1]))
        return out

    def blocks(self, columns: Sequence[int], spare: int = 0) -> Iterator[tuple[slice, Floats]]:
        """Runs of rows with their values. The array is reused, so the caller may overwrite it."""
        count, width = self.shape[0], len(columns) + spare
        block = np.empty((min(count, _block_rows(width)), width), order="F")
        for start in range(0, count, _block_rows(width)):
            rows = slice(start, min(start + len(block), count))
            if rows.stop - start < len(block):
                block = np.empty((rows.stop - start, width), order="F")
            self.fill(block, rows, columns)
            yield rows, block

    def times(self, coefficients: Floats) -> Floats:
        """The product with a vector."""
        if self.is_small:
            return self.whole() @ coefficients
        codes, shared, table = self.cells
        by_cell, varying = table @ coefficients[shared], self.varying_columns
        product = np.full(self.shape[0], by_cell[0]) if codes is None else by_cell[codes]
        for rows, block in self.blocks(varying):
            product[rows] += block @ coefficients[varying]
        return product

    def squared_lengths(self, columns: Sequence[int], transform: Floats) -> Floats:
        """The squared length of each row of some columns, once multiplied by a matrix."""
        lengths = np.empty(self.shape[0])
        for rows, block in self.blocks(columns):
            image = transform.T @ block.T
            lengths[rows] = np.einsum("ij,ij->j", image, image)
        return lengths


def _block_rows(width: int) -> int:
    return max(_BLOCK_CELLS // (width + 1), _FEWEST_BLOCK_ROWS)


class DenseRows(RowSource):
    """A matrix that is in memory already."""

    def __init__(self, values: Floats) -> None:
        self.values = values
        self.shape = (len(values), values.shape[1])

    @cached_property
    def cells(self) -> Cells:
        """One group, which shares the intercept and any other constant column."""
        top = self.values[:_FEWEST_BLOCK_ROWS]
        likely = np.flatnonzero((top == top[:1]).all(axis=0)).tolist()
        constant = [at for at in likely if (self.values[:, at] == top[:1, at]).all()]
        return Cells(None, constant, top[:1, constant])

    def fill(self, out: Floats, rows: Rows, columns: Sequence[int]) -> None:
        is_all = columns == range(self.shape[1])
        out[:, : len(columns)] = self.values[rows] if is_all else self.values[rows][:, columns]
