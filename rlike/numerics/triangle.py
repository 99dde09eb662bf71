"""Reducing `[X y]` to an upper triangle with the same cross-products.

This is the one pass over the rows. Every least squares question is then answered from the triangle.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.linalg import lapack

from rlike.numerics.arrays import Floats, Mask, Positions
from rlike.numerics.reflections import Reflections
from rlike.numerics.row_blocks import RowSource

# Cross-products square the condition number. Below this, they still keep about eleven digits.
_MOST_CONDITION = 300.0
_PANEL_WIDTH = 16
# Past this, a BLAS call for each pair of columns takes longer than the rest of a fit.
_MOST_COLUMNS_ONE_BY_ONE = 30


class Reduction(NamedTuple):
    triangle: Floats
    is_well_conditioned: bool = False  # False only means that it is not known to be
    reflections: Reflections | None = None


@lru_cache(maxsize=64)
def _below_diagonal(size: int) -> Mask:
    return np.tri(size, k=-1, dtype=bool)


def _upper_part(square: Floats) -> Floats:
    upper = square.copy()
    upper[_below_diagonal(len(square))] = 0.0
    return upper


def triangle_of(values: Floats, overwrite: bool = False) -> Floats:
    """The R of a QR decomposition, square even if there are fewer rows than columns."""
    rows, columns = values.shape
    if rows < columns:
        values = np.vstack([values, np.zeros((columns - rows, columns))])
    if not columns:
        return values[:0]
    return _upper_part(
        lapack.dgeqrf(values, lwork=32 * columns, overwrite_a=overwrite)[0][:columns]
    )


def _by_blocks(source: RowSource, y: Floats, weights: Floats | None) -> Floats:
    width = source.shape[1] + 1
    triangle = np.zeros((width, width), order="F")
    for rows, block in source.blocks(range(width - 1), spare=1):
        block[:, -1] = y[rows]
        if weights is not None:
            block *= np.sqrt(weights[rows, None])
        panel = min(_PANEL_WIDTH, width)
        triangle = lapack.dtpqrt(0, panel, triangle, block, overwrite_a=True, overwrite_b=True)[0]
    return triangle


def _cell_sums(block: Floats, codes: Positions | None, count: int) -> Floats:
    if codes is None:
        return (np.ones(len(block)) @ block)[None]
    return np.column_stack([np.bincount(codes, column, count) for column in block.T])


def _by_cross_products(source: RowSource, y: Floats, weights: Floats | None) -> Floats | None:
    """The triangle from each cell's means and the scatter about them; None if that loses digits."""
    codes, shared, table = source.cells
    varying = source.varying_columns
    products, sums = np.zeros((len(varying) + 1,) * 2), np.zeros((len(table), len(varying) + 1))
    shift = None
    for rows, block in source.blocks(varying, spare=1):
        block[:, -1] = y[rows]
        shift = block.mean(axis=0) if shift is None else shift
        block -= shift
        weighted = block if weights is None else block * weights[rows, None]
        products += block.T @ weighted
        sums += _cell_sums(weighted, None if codes is None else codes[rows], len(table))
    if codes is None:
        totals = np.array([len(y) if weights is None else weights.sum()], np.float64)
    else:
        totals = np.bincount(codes, weights, len(table)).astype(np.float64)
    is_used = totals > 0
    roots = np.sqrt(totals[is_used, None])
    between = sums[is_used] / roots
    within, failed = lapack.dpotrf(products - between.T @ between)
    scaled = within / np.sqrt(products.diagonal())
    if failed or not np.isfinite(scaled).all() or not _is_well_conditioned(scaled):
        return None
    stacked = np.zeros((len(roots) + len(within), source.shape[1] + 1))
    stacked[: len(roots), shared] = roots * table[is_used]
    stacked[:, [*varying, -1]] = np.vstack([between + roots * shift, within])
    return triangle_of(stacked)


def _is_well_conditioned(scaled: Floats) -> bool:
    """Whether no combination of these columns, each at most of unit length, nearly vanishes."""
    return bool(np.linalg.svd(scaled, compute_uv=False)[-1] * _MOST_CONDITION > 1)


def _reduce_at_once(source: RowSource, y: Floats, weights: Floats | None) -> Reduction:
    values = source.whole(spare=1)
    values[:, -1] = y
    if weights is not None:
        values *= np.sqrt(weights[:, None])
    rows, columns = values.shape
    if columns > min(rows, _MOST_COLUMNS_ONE_BY_ONE):
        return Reduction(triangle_of(values, overwrite=True))
    reflections = Reflections(values)
    triangle = _upper_part(reflections.upper)
    triangle.reshape(-1)[:: columns + 1] = reflections.diagonal
    return Reduction(triangle, reflections=reflections if all(reflections.diagonal[:-1]) else None)


def reduce_rows(source: RowSource, y: Floats, weights: Floats | None = None) -> Reduction:
    """The triangle of `[X y]`, with each row scaled by the root of its weight."""
    if source.is_small:
        return _reduce_at_once(source, y, weights)
    # Cross-products run several times faster than reflections, where they are safe.
    triangle = _by_cross_products(source, y, weights)
    if triangle is not None:
        return Reduction(triangle, is_well_conditioned=True)
    return Reduction(_by_blocks(source, y, weights))
