"""Factors: their labels, then as many levels as fit on a line."""

import itertools

from rlike.printing.cells import UNQUOTED, Style, cells
from rlike.printing.text import display_width
from rlike.printing.values import value_lines
from rlike.settings import settings
from rlike.values.coerce import as_vector
from rlike.values.vector import Vector

# What R keeps clear on the line for the count, the word "Levels" and the dots.
_RESERVED_WIDTH = 15


def _levels_that_fit(levels: list[str], separator: str) -> int:
    room = settings.width - _RESERVED_WIDTH
    used = itertools.accumulate(display_width(level) + len(separator) for level in levels)
    fitting = sum(1 for _ in itertools.takewhile(lambda width: width <= room, used))
    return max(fitting, 1)


def levels_line(factor: Vector, style: Style = UNQUOTED, max_levels: int | None = None) -> str:
    levels = cells(factor.attr("levels"), style)
    separator = " < " if factor.inherits("ordered") else " "
    shown = _levels_that_fit(levels, separator) if max_levels is None else max_levels
    if len(levels) <= shown:
        return "Levels: " + separator.join(levels)
    kept = [*levels[: max(shown - 1, 1)], "...", *(levels[-1:] if shown > 1 else ())]
    return f"{len(levels)} Levels: " + separator.join(kept)


def factor_lines(
    factor: Vector, style: Style = UNQUOTED, max_levels: int | None = None
) -> list[str]:
    others = {**factor.attrs, "class": None, "levels": None}
    labels = as_vector(factor, "character").with_attrs(others)
    if not len(factor):
        lines = ["ordered()" if factor.inherits("ordered") else "factor()"]
    else:
        lines = value_lines(labels, style)
    return lines if max_levels == 0 else [*lines, levels_line(factor, style, max_levels)]
