"""How a page is divided among figures."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rlike.conditions import ArgumentError, LimitError
from rlike.graphics.devices.page import WHOLE, Box
from rlike.limits import MAX_PANELS


class Layout(NamedTuple):
    cells: tuple[Box, ...] = (WHOLE,)  # fractions of the page, in the order that they fill
    numbers: NDArray[np.intp] = np.ones((1, 1), np.intp)  # R's layout matrix
    aspect: float | None = None  # the width over the height, if that is fixed

    @classmethod
    def of(
        cls,
        numbers: NDArray[np.intp],
        widths: ArrayLike = 1,
        heights: ArrayLike = 1,
        respect: bool = False,
    ) -> "Layout":
        _check_size(numbers.size)
        across, down = (
            np.append(0, np.resize(sizes, count).cumsum())
            for sizes, count in zip((widths, heights), numbers.shape[::-1], strict=True)
        )
        x, y = across / across[-1], 1 - down / down[-1]
        cells = []
        for number in range(1, max(1, numbers.max()) + 1):
            rows, columns = np.nonzero(numbers == number)
            if not len(rows):
                raise ArgumentError(
                    "layout matrix must contain at least one reference\n"
                    f"to each of the values {{1 ... {numbers.max()}}}"
                )
            left, bottom = x[columns.min()], y[rows.max() + 1]
            cells.append(Box(left, bottom, x[columns.max() + 1] - left, y[rows.min()] - bottom))
        return cls(tuple(cells), numbers, across[-1] / down[-1] if respect else None)

    @classmethod
    def grid(cls, rows: int, columns: int, by_row: bool = True) -> "Layout":
        numbers = np.arange(1, _check_size(rows * columns) + 1)
        return cls.of(numbers.reshape((rows, columns), order="C" if by_row else "F"))

    @property
    def text_scale(self) -> float:
        """The `cex` that R sets with a layout."""
        return 0.66 if max(self.numbers.shape) > 2 else 0.83 if self.numbers.size == 4 else 1.0

    def figure(self, position: int, inner: Box) -> Box:
        return (inner if self.aspect is None else fitted(inner, self.aspect)).part(
            self.cells[position]
        )


def _check_size(count: int) -> int:
    if count > MAX_PANELS:
        raise LimitError(f"a page holds at most {MAX_PANELS} panels, not {count}")
    return count


def fitted(box: Box, aspect: float) -> Box:
    """The largest centred box with this ratio of width to height."""
    width = min(box.width, box.height * aspect)
    height = width / aspect
    return Box(
        box.left + (box.width - width) / 2, box.bottom + (box.height - height) / 2, width, height
    )


def grid_shape(count: int) -> tuple[int, int]:
    """The rows and columns of a grid that suits this many panels."""
    columns = count if count < 3 else int(np.ceil(np.sqrt(count)))
    return -(-count // max(columns, 1)), columns
