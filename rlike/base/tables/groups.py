"""Crossing factors into cells."""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from rlike.base.vectors.factors import as_factor
from rlike.base.vectors.sorting import stable_order
from rlike.conditions import LimitError
from rlike.limits import MAX_TABLE_CELLS
from rlike.values.factor import codes_of
from rlike.values.make import Names, shape_attrs
from rlike.values.vector import Attrs, Positions, Vector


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


def members(cells: Positions, count: int) -> list[Positions]:
    """For each of `count` cells, the positions that fall in it, in order."""
    # NumPy sorts 16-bit integers by radix, in linear time.
    is_small = count < 2**15
    order = (
        cells.astype(np.int16).argsort(kind="stable")
        if is_small
        else stable_order(cells.astype(np.float64))
    )
    ends = np.cumsum(np.bincount(cells + 1, minlength=count + 1)).tolist()
    return [order[start:end] for start, end in itertools.pairwise(ends)]


def factors_of(index: Vector) -> list[Vector]:
    """One grouping, or a list of them, as factors."""
    return [as_factor(part) for part in (index.data if index.is_list else [index])]
