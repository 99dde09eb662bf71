"""Tables of coefficients and of sums of squares, as R's `printCoefmat` lays them out."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rlike.numerics.arrays import EPSILON, has_nan
from rlike.numerics.rounding import round_few, zap_few
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import format_numbers
from rlike.printing.p_values import format_p_values, star_legend, stars
from rlike.printing.text import aligned
from rlike.settings import settings
from rlike.values.vector import Floats, is_marked_na


class TableLayout(NamedTuple):
    """The role of each column, by position from 0. Columns with no role are formatted alone."""

    digits: int
    estimates: Sequence[int] = ()  # with their standard errors, all in one format
    statistics: Sequence[int] = ()
    zapped: Sequence[int] = ()  # values tiny beside the column's largest are shown as 0
    has_p_values: bool = False  # in the last column
    show_stars: bool | None = None  # None follows the option
    show_legend: bool = True
    test_digits: int | None = None
    eps: float = EPSILON
    na: str = "NA"

    @property
    def statistic_digits(self) -> int:
        return max(1, min(5, self.digits - 1)) if self.test_digits is None else self.test_digits


def _estimate_cells(values: list[float], digits: int) -> list[str]:
    """Enough decimals for the smallest to have `digits` figures, or the largest if tiny."""
    smallest = min(map(abs, filter(math.isfinite, filter(None, values))), default=1)
    decimals = max(1, digits - 1 - math.floor(math.log10(smallest)))
    return format_numbers(round_few(values, decimals), digits)


def _number_columns(columns: list[list[float]], layout: TableLayout) -> list[list[str]]:
    digits, count = layout.digits, len(columns[0]) if columns else 0
    if layout.zapped:
        columns = [zap_few(c, digits) if at in layout.zapped else c for at, c in enumerate(columns)]
    cells: dict[int, list[str]] = {}
    for group in filter(None, (layout.estimates, layout.statistics)):
        joined: list[float] = []
        for at in group:
            joined += columns[at]
        if group is layout.estimates:
            texts = _estimate_cells(joined, digits)
        else:
            texts = format_numbers(round_few(joined, layout.statistic_digits), digits)
        for place, at in enumerate(group):
            cells[at] = texts[place * count : (place + 1) * count]
    table = [cells.get(at) or format_numbers(column, digits) for at, column in enumerate(columns)]
    # A value that rounding has turned into zero is shown in its own figures.
    lost = [
        (at, row)
        for at, column in enumerate(columns)
        if at not in layout.statistics
        for row, text in enumerate(table[at])
        if not text.strip(" -0.e+") and column[row]
    ]
    if lost:
        texts = format_numbers([columns[at][row] for at, row in lost], max(1, digits - 1))
        for (at, row), text in zip(lost, texts, strict=True):
            table[at][row] = text
    return table


def table_lines(
    values: Floats, row_names: Sequence[str], headers: Sequence[str], layout: TableLayout
) -> list[str]:
    numbers = values.T.tolist()
    p_values = numbers.pop() if layout.has_p_values else []
    columns = _number_columns(numbers, layout)
    if layout.has_p_values:
        columns.append(format_p_values(p_values, layout.statistic_digits, layout.eps, na="NaN"))
    if has_nan(values):
        for row, at in np.argwhere(is_marked_na(np.ascontiguousarray(values))).tolist():
            columns[at][row] = layout.na
    show_stars = settings.show_signif_stars if layout.show_stars is None else layout.show_stars
    if not (show_stars and any(p < 0.1 for p in p_values)):
        return grid_lines(row_names, headers, columns)
    lines = grid_lines(row_names, [*headers, ""], [*columns, aligned(map(stars, p_values))])
    return lines + star_legend() if layout.show_legend else lines
