"""Tables of coefficients and of sums of squares, as R's `printCoefmat` lays them out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rlike.numerics.arrays import EPSILON
from rlike.numerics.rounding import round_decimals, zap_small
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import format_numbers
from rlike.printing.p_values import format_p_values, star_legend, stars
from rlike.printing.text import aligned
from rlike.settings import settings
from rlike.values.vector import Floats, is_marked_na


@dataclass(frozen=True)
class TableLayout:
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


def _estimate_cells(values: Floats, digits: int) -> list[str]:
    """Enough decimals for the smallest to have `digits` figures, or the largest if tiny."""
    sizes = [abs(value) for value in values.tolist() if value and math.isfinite(value)]
    whole_digits = 1 + math.floor(math.log10(min(sizes))) if sizes else 1
    return format_numbers(round_decimals(values, max(1, digits - whole_digits)), digits)


def _number_columns(values: Floats, layout: TableLayout) -> list[list[str]]:
    digits, count = layout.digits, len(values)
    columns = [zap_small(c, digits) if at in layout.zapped else c for at, c in enumerate(values.T)]
    cells: dict[int, list[str]] = {}
    for group in filter(None, (layout.estimates, layout.statistics)):
        joined = np.concatenate([columns[at] for at in group])
        if group is layout.estimates:
            texts = _estimate_cells(joined, digits)
        else:
            texts = format_numbers(round_decimals(joined, layout.statistic_digits), digits)
        cells.update({at: texts[k * count : (k + 1) * count] for k, at in enumerate(group)})
    table = [cells.get(at) or format_numbers(column, digits) for at, column in enumerate(columns)]
    # A value that rounding has turned into zero is shown in its own figures.
    lost = [
        (at, row)
        for at, column in enumerate(columns)
        if at not in layout.statistics
        for row, (value, text) in enumerate(zip(column.tolist(), table[at], strict=True))
        if value and not text.partition("e")[0].strip(" -0.")
    ]
    if lost:
        texts = format_numbers(np.array([columns[at][row] for at, row in lost]), max(1, digits - 1))
        for (at, row), text in zip(lost, texts, strict=True):
            table[at][row] = text
    return table


def table_lines(
    values: Floats, row_names: Sequence[str], headers: Sequence[str], layout: TableLayout
) -> list[str]:
    columns = _number_columns(values[:, : values.shape[1] - layout.has_p_values], layout)
    p_values = values[:, -1] if layout.has_p_values else np.empty(0)
    if layout.has_p_values:
        columns.append(format_p_values(p_values, layout.statistic_digits, layout.eps, na="NaN"))
    if np.isnan(values).any():
        for row, at in np.argwhere(is_marked_na(np.ascontiguousarray(values))).tolist():
            columns[at][row] = layout.na
    show_stars = settings.show_signif_stars if layout.show_stars is None else layout.show_stars
    if not (show_stars and (p_values < 0.1).any()):
        return grid_lines(row_names, headers, columns)
    marks = aligned(map(stars, p_values.tolist()))
    lines = grid_lines(row_names, [*headers, ""], [*columns, marks])
    return lines + star_legend() if layout.show_legend else lines
