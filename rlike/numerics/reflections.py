"""Householder reflections one BLAS call at a time, in the order of the LINPACK Users' Guide.

Textbook data often give a result that is an exact tie at the printed digits, such as a sum of
squares of 343.295. Its last bit then decides the text, so small fits round just as R's do.
"""

import math

import numpy as np
from scipy.linalg.blas import daxpy, ddot, dnrm2, dscal

from rlike.numerics.arrays import Floats


class Reflections:
    """The QR decomposition, in place, of a column-major `[X y]` with no more columns than rows."""

    def __init__(self, values: Floats) -> None:
        self.rows, self.width = rows, width = values.shape[0], values.shape[1] - 1
        self.cells = cells = values.reshape(-1, order="F")
        diagonal = []
        for column in range(width):
            count, start = rows - column, column * (rows + 1)
            length = math.copysign(dnrm2(cells, count, start), cells.item(start) or 1.0)
            diagonal.append(-length)
            if length:
                dscal(1 / length, cells, count, start)
                cells[start] = lead = cells.item(start) + 1
                for later in range(start + rows, len(cells), rows):
                    step = -ddot(cells, cells, count, start, 1, later) / lead
                    daxpy(cells, cells, count, step, start, 1, later)
        diagonal.append(dnrm2(cells, rows - width, width * (rows + 1)))
        self.diagonal = diagonal
        self.upper = values[: width + 1]

    def coefficients(self) -> Floats:
        estimates = self.upper[:-1, -1].copy()
        for column in range(self.width - 1, -1, -1):
            estimates[column] = estimate = estimates.item(column) / self.diagonal[column]
            daxpy(self.cells, estimates, column, -estimate, column * self.rows)
        return estimates

    def residuals(self) -> Floats:
        residuals = np.zeros(self.rows)
        residuals[self.width :] = self.cells[self.width * (self.rows + 1) :]
        for column in range(self.width - 1, -1, -1):
            count, start = self.rows - column, column * (self.rows + 1)
            step = -ddot(self.cells, residuals, count, start, 1, column) / self.cells.item(start)
            daxpy(self.cells, residuals, count, step, start, 1, column)
        return residuals
