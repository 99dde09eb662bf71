"""The QR decomposition as R stores it, computed by LAPACK.

R keeps LINPACK's layout: R on and above the diagonal; below it each Householder vector, whose
leading element is kept apart in `qraux`. LAPACK's vectors are the same, divided by that element.
"""

from typing import NamedTuple

import numpy as np
from scipy.linalg import lapack

from rlike.numerics.arrays import Floats, Positions

_BLOCK = 64


class CompactQR(NamedTuple):
    cells: Floats
    rank: int
    qraux: Floats
    pivot: Positions

    def rotate(self, y: Floats, transposed: bool) -> Floats:
        """Q or its transpose, times the columns of `y`."""
        count = min(self.rank, len(self.cells) - 1)
        if count < 1 or not y.size:
            return y.copy()
        leading = self.qraux[:count]
        vectors = self.cells[:, :count] / np.where(leading == 0, 1, leading)
        side = "T" if transposed else "N"
        return lapack.dormqr("L", side, vectors, leading, y, _BLOCK * (y.shape[1] + _BLOCK + 1))[0]


def _factored(x: Floats) -> tuple[Floats, Floats]:
    return lapack.dgeqrf(x, lwork=_BLOCK * x.shape[1])[:2]


def _column_order(triangle: Floats, tolerance: float) -> tuple[Positions, int]:
    """Move to the end each column of which those before it leave only a negligible part."""
    norms = np.linalg.norm(triangle, axis=0)
    floors = tolerance * np.where(norms == 0, 1, norms)
    order, rank, current = np.arange(len(norms)), len(norms), triangle
    while True:
        left = np.abs(current.diagonal()[:rank])
        negligible = np.flatnonzero(left < floors[order[: len(left)]])
        if not len(negligible):
            return order, min(rank, len(triangle))
        order, rank = np.append(np.delete(order, negligible[0]), order[negligible[0]]), rank - 1
        current = _factored(triangle[:, order])[0]


def decompose(x: Floats, tolerance: float = 1e-7) -> CompactQR:
    rows, columns = x.shape
    if not x.size:
        return CompactQR(x, 0, np.zeros(columns), np.arange(columns))
    cells, leading = _factored(x)
    pivot, rank = _column_order(np.triu(cells[:columns]), tolerance)
    if (np.diff(pivot) < 0).any():
        cells, leading = _factored(x[:, pivot])
    qraux = np.abs(cells[-1])
    for k in range(min(rows - 1, columns)):
        qraux[k] = leading[k]
        cells[k + 1 :, k] *= leading[k]
        if leading[k] == 0 and cells[k, k] != 0:
            # LINPACK reflects even a column that is already zero below the diagonal.
            qraux[k] = 2
            cells[k, k:] *= -1
    return CompactQR(cells, rank, qraux, pivot)


def estimated_condition(triangle: Floats) -> float:
    """The 1-norm condition of an upper triangle, after Cline, Moler, Stewart and Wilkinson (1979).

    The transposed system is solved for a side of ones, with signs that make the solution large.
    """
    if not len(triangle) or not triangle.diagonal().all():
        return np.inf
    solution, sign = np.zeros(len(triangle)), 1.0
    for k, row in enumerate(triangle):
        sign = -np.sign(solution[k]) or sign
        sides = np.array([sign, -sign]) - solution[k]
        rests = solution[k + 1 :] + np.outer(sides / row[k], row[k + 1 :])
        larger = (np.abs(sides) + np.abs(rests).sum(axis=1)).argmax()
        solution[k], solution[k + 1 :] = sides[larger] / row[k], rests[larger]
    grown = lapack.dtrtrs(triangle, solution)[0]
    return np.linalg.norm(triangle, 1) * np.abs(grown).sum() / np.abs(solution).sum()
