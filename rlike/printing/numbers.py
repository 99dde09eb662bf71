"""Numbers that are shown together share one format."""

import math
import operator
from typing import NamedTuple

import numpy as np

from rlike.conditions import ArgumentError
from rlike.settings import settings
from rlike.syntax.literals import number_text
from rlike.values.vector import Floats, is_marked_na

MOST_DIGITS = 22
_EXACT_DIGITS = 15
# Below this many numbers, a Python loop is quicker than starting NumPy.
_MANY = 100


def checked_digits(digits: int | None) -> int | None:
    if digits is not None and not 0 <= digits <= MOST_DIGITS:
        raise ArgumentError(f"invalid digits {digits}", f"It must be 0 to {MOST_DIGITS}.")
    return digits


def model_digits(digits: int | None = None) -> int:
    """Models and summaries print three figures fewer than other things."""
    return max(3, settings.digits - 3) if digits is None else digits


class NumberFormat(NamedTuple):
    decimals: int
    is_scientific: bool
    width: int = 0

    @property
    def template(self) -> str:
        return f"%.{self.decimals}{'e' if self.is_scientific else 'f'}"


def representatives(numbers: Floats, digits: int) -> Floats:
    """A few of the numbers that need the same format and width as all of them.

    There is one for each combination of sign, exponent and count of figures.
    """
    if len(numbers) < _MANY or digits > _EXACT_DIGITS:
        return numbers
    is_ordinary = (np.abs(numbers) > 1e-290) & np.isfinite(numbers)
    ordinary = numbers[is_ordinary]
    sizes = np.abs(ordinary)
    exponents = np.floor(np.log10(sizes)).astype(np.intp)
    lowest = exponents.min(initial=0)
    units = np.longdouble(10) ** (np.arange(lowest, exponents.max(initial=0) + 1) - digits + 1)
    figures = np.rint(sizes / units[exponents - lowest]).astype(np.float64)
    kinds = ((exponents - lowest) * 2 + (ordinary < 0)) * 16
    for step in (8, 4, 2, 1):
        shorter = figures / 10**step
        ends_in_zeros = shorter == np.floor(shorter)
        figures = np.where(ends_in_zeros, shorter, figures)
        kinds += step * ends_in_zeros
    one_of_each = np.zeros(kinds.max(initial=0) + 1)
    one_of_each[kinds] = ordinary
    others = np.unique(numbers[~is_ordinary].view(np.uint64)).view(np.float64)
    extremes = [ordinary.min(), ordinary.max()] if len(ordinary) else []
    return np.concatenate([one_of_each[one_of_each != 0], extremes, others])


def _whole_width(number: float, exponent: int, digits: int) -> int:
    # 99999.7 rounds to 1e+05 in three figures, but takes five places when fixed.
    half_a_unit = 0.5 / 10 ** max(digits - exponent, 0) if exponent > 0 else 0
    rounds_up = 0 < exponent <= 22 and abs(number) < 10.0**exponent - half_a_unit
    return (number < 0) + max(exponent + 1 - rounds_up, 1)


def shared_format(numbers: Floats, digits: int | None = None, nsmall: int = 0) -> NumberFormat:
    """The fewest decimals that show every number to `digits` figures: fixed, unless wider."""
    digits = max(settings.digits if digits is None else digits, 1)
    finite = sorted(filter(math.isfinite, representatives(numbers, digits).tolist()))
    if not finite:
        return NumberFormat(nsmall, False)
    # Each number, once rounded, as its figures around a point and then its exponent.
    parts = (f"%#.{digits - 1}ee" * len(finite) % (*map(abs, finite),)).split("e")
    figures = [len(mantissa.rstrip("0")) - 1 for mantissa in parts[:-1:2]]
    exponents = [*map(int, parts[1::2])]
    most_figures, decimals = max(figures), max(max(map(operator.sub, figures, exponents)) - 1, 0)
    whole_width = max(
        _whole_width(finite[0], exponents[0], digits),
        _whole_width(finite[-1], exponents[-1], digits),
    )
    exponent_width = 4 + (max(map(abs, exponents)) >= 100)
    scientific_width = (finite[0] < 0) + most_figures + (most_figures > 1) + exponent_width
    if whole_width + decimals + (decimals > 0) > scientific_width + settings.scipen:
        return NumberFormat(most_figures - 1, True, scientific_width)
    decimals = max(decimals, nsmall)
    return NumberFormat(decimals, False, whole_width + decimals + (decimals > 0))


def _spelled(numbers: Floats, template: str, na: str) -> list[str]:
    cells = [template % (number + 0.0) for number in numbers.tolist()]
    # Only Python's "nan" and "inf" have this letter.
    if "n" in "".join(cells):
        positions = np.flatnonzero(~np.isfinite(numbers))
        unusual = numbers[positions]
        for position, number, is_na in zip(positions, unusual, is_marked_na(unusual), strict=True):
            cells[position] = na if is_na else number_text(number)
    return cells


def number_cells(
    numbers: Floats, digits: int | None = None, nsmall: int = 0, na: str = "NA"
) -> list[str]:
    """Each number in the shared format, not yet padded."""
    return _spelled(numbers, shared_format(numbers, digits, nsmall).template, na)


def format_numbers(
    numbers: Floats, digits: int | None = None, nsmall: int = 0, na: str = "NA"
) -> list[str]:
    """R's `format`: one format and one width."""
    shared = shared_format(numbers, digits, nsmall)
    cells = _spelled(numbers, shared.template, na)
    width = max(shared.width, max(map(len, cells), default=0))
    return [cell.rjust(width) for cell in cells]


def format_number(number: float, digits: int | None = None) -> str:
    """R's `format` of one number."""
    return number_cells(np.array([number], np.float64), digits)[0]
