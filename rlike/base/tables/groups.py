"""Crossing factors into cells."""

import math
from collections.abc import Sequence

import numpy as np

from rlike.conditions import LimitError
from rlike.values.factor import codes_of
from rlike.values.make import Names, shape_attrs
from rlike.values.vector import Attrs, Positions, Vector

MAX_TABLE_CELLS = 100_000_000
"""Combinations of levels in one table."""


def level_counts(factors: Sequence[Vector]) -> list[int]:
    return [len(factor.attr("levels")) for factor in factors]


def cell_count(extents: Sequence[int]) -> int:
    if (count := math.prod(extents)) > MAX_TABLE_CELLS:
        shape = " x ".join(map(str, extents))
        raise LimitError(
            f"attempt to make a table with {shape} cells",
            "Is a variable continuous, or an identifier? Group it with cut().",
        )
    return count


def cell_codes(factors: Sequence[Vector]) -> Positions:
    """Each element's cell, with the first factor varying fastest; -1 where a factor is NA."""
    extents = level_counts(factors)
    cell_count(extents)
    cells, stride = codes_of(factors[0]), extents[0]
    for factor, extent in zip(factors[1:], extents[1:], strict=True):
        codes = codes_of(factor)
        cells = np.where((cells | codes) < 0, -1, cells + codes * stride)
        stride *= extent
    return cells


def crossed_shape(factors: Sequence[Vector], titles: Names) -> Attrs:
    """The `dim` and `dimnames` of an array with a cell for each combination of levels."""
    return shape_attrs(level_counts(factors), [factor.attr("levels") for factor in factors], titles)
