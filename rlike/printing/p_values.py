"""P-values, and their stars."""

import numpy as np

from rlike.numerics.arrays import EPSILON
from rlike.printing.numbers import format_number, format_numbers
from rlike.printing.text import wrapped
from rlike.settings import settings, single_quoted
from rlike.values.vector import Floats

_STARS = ((0.001, "***"), (0.01, "**"), (0.05, "*"), (0.1, "."), (1, " "))


def _below(eps: float, digits: int, other_texts: list[str]) -> str:
    """The text for a p-value too small to show, about as wide as the others."""
    digits = max(digits - 2, 1)
    width = max(map(len, other_texts), default=0)
    if other_texts and digits > 1 and digits + 6 > width:
        digits = max(width - 7, 1)
    return ("<" if digits == 1 and width <= 6 else "< ") + format_number(eps, digits)


def format_p_values(values: Floats, digits: int, eps: float = EPSILON, na: str = "NA") -> list[str]:
    """R's `format.pval`: large and small values each share a format."""
    least_fixed = 1e-4 if digits > 1 else 1e-3
    groups: tuple[list[int], ...] = ([], [], [])
    for position, p in enumerate(values.tolist()):
        if p == p:
            groups[2 if p < eps else p < least_fixed].append(position)
    *shown, tiny = groups
    text_at: dict[int, str] = {}
    for group in filter(None, shown):
        text_at.update(zip(group, format_numbers(values[group], digits), strict=True))
    if tiny:
        text_at.update(dict.fromkeys(tiny, _below(eps, digits, list(text_at.values()))))
    return [text_at.get(position, na) for position in range(len(values))]


def format_p_value(p: float, digits: int) -> str:
    return format_p_values(np.array([p]), digits)[0]


def stars(p: float) -> str:
    return next((mark for cutoff, mark in _STARS if p <= cutoff), "")


def star_legend() -> list[str]:
    marks = (f"{single_quoted(mark)} {cutoff}" for cutoff, mark in _STARS)
    legend = " ".join(["0", *marks])
    pieces = [legend]
    if settings.width < len(legend):
        pieces = wrapped(legend, settings.width - 2, 2, 2)
    lines = ["---\nSignif. codes:  "]
    for piece in pieces:
        if len(lines[-1]) + len(piece) > settings.width + 4:
            lines.append("")
        lines[-1] += piece
    return "\n".join(lines).split("\n")
