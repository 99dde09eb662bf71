"""Crossing factors into cells."""

import itertools
import math
from collections.abc import Callable, Sequence

import numpy as np

from rlike.base.vectors.factors import as_factor
from rlike.base.vectors.runs import summarised_pieces
from rlike.base.vectors.sorting import stable_order
from rlike.conditions import LimitError
from rlike.limits import MAX_TABLE_CELLS
from rlike.numerics.arrays import order_of_codes
from rlike.runtime.functions import Function, Promise
from rlike.values.extract import select
from rlike.values.factor import codes_of
from rlike.values.frame import is_frame
from rlike.values.frame_extract import take_rows
from rlike.values.make import Names, shape_attrs
from rlike.values.vector import Attrs, Positions, Value, Vector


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
    codes = cells + 1
    # Radix sorting stops at 16 bits.
    order = order_of_codes(codes) if count < 2**16 else stable_order(codes.astype(np.float64))
    ends = np.cumsum(np.bincount(codes, minlength=count + 1)).tolist()
    return [order[start:end] for start, end in itertools.pairwise(ends)]


def _part(x: Vector, positions: Positions) -> Vector:
    return take_rows(x, positions) if is_frame(x) else select(x, positions)


def pieces_of(
    x: Vector, groups: Sequence[Positions], take: Callable[[Vector, Positions], Vector] = _part
) -> list[Vector]:
    """The elements, or a frame's rows, of each group."""
    if x.attrs or not len(x):
        return [take(x, group) for group in groups]
    type, data = x.type, x.data
    return [Vector(type, data[group]) for group in groups]


def results_for(
    function: Function, pieces: Sequence[Value], dots: Sequence[Promise]
) -> list[Value]:
    return summarised_pieces(function, pieces, dots) or [function(x, *dots) for x in pieces]


def factors_of(index: Vector) -> list[Vector]:
    """One grouping, or a list of them, as factors."""
    return [as_factor(part) for part in (index.data if index.is_list else [index])]
