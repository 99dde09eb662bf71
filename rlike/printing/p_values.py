"""P-values, and their stars."""

from functools import cache

from rlike.numerics.arrays import EPSILON
from rlike.printing.numbers import Numbers, format_number, format_numbers
from rlike.printing.text import wrapped
from rlike.settings import settings, single_quoted

_STARS = ((0.001, "***"), (0.01, "**"), (0.05, "*"), (0.1, "."), (1, " "))


def _below(eps: float, digits: int, width: int) -> str:
    """The text for a p-value too small to show, about as wide as the others, if any."""
    digits = max(digits - 2, 1)
    if width and digits > 1 and digits + 6 > width:
        digits = max(width - 7, 1)
    return ("<" if digits == 1 and width <= 6 else "< ") + format_number(eps, digits)


def format_p_values(
    values: Numbers, digits: int, eps: float = EPSILON, na: str = "NA"
) -> list[str]:
    """R's `format.pval`: large and small values each share a format."""
    values = values if isinstance(values, list) else values.tolist()
    least_fixed = 1e-4 if digits > 1 else 1e-3
    groups: tuple[list[int], ...] = ([], [], [])
    for position, p in enumerate(values):
        if p == p:
            groups[2 if p < eps else p < least_fixed].append(position)
    *shown, tiny = groups
    texts, widest = [na] * len(values), 0
    for group in filter(None, shown):
        cells = format_numbers([values[position] for position in group], digits)
        widest = max(widest, len(cells[0]))
        for position, cell in zip(group, cells, strict=True):
            texts[position] = cell
    below = _below(eps, digits, widest) if tiny else ""
    for position in tiny:
        texts[position] = below
    return texts


def format_p_value(p: float, digits: int) -> str:
    return format_number(p, digits) if p >= EPSILON else format_p_values([float(p)], digits)[0]


def stars(p: float) -> str:
    for cutoff, mark in _STARS:
        if p <= cutoff:
            return mark
    return ""


@cache
def _legend(width: int, quotes: str) -> tuple[str, ...]:
    legend = " ".join(["0", *(f"{mark.join(quotes)} {cutoff}" for cutoff, mark in _STARS)])
    pieces = wrapped(legend, width - 2, 2, 2) if width < len(legend) else [legend]
    lines = ["---\nSignif. codes:  "]
    for piece in pieces:
        if len(lines[-1]) + len(piece) > width + 4:
            lines.append("")
        lines[-1] += piece
    return tuple("\n".join(lines).split("\n"))


def star_legend() -> list[str]:
    return list(_legend(settings.width, single_quoted("")))
