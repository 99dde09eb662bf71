"""Numbers that are shown together share one format."""

import math
from typing import NamedTuple

import numpy as np

from rlike.conditions import ArgumentError
from rlike.settings import settings
from rlike.syntax.literals import number_text, significant_figures
from rlike.values.vector import Floats, is_marked_na

Numbers = Floats | list[float]
"""A list is the quicker for the few numbers in a model's report."""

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


def _whole_width(number: float, digits: int) -> int:
    if -9.5 < number < 9.5:
        return (number < 0) + 1
    exponent = significant_figures(number, digits)[1]
    # 99999.7 rounds to 1e+05 in three figures, but takes five places when fixed.
    half_a_unit = 0.5 / 10 ** max(digits - exponent, 0)
    rounds_up = 0 < exponent <= 22 and abs(number) < 10.0**exponent - half_a_unit
    return (number < 0) + exponent + 1 - rounds_up


def _has_long_exponent(size: float, digits: int) -> bool:
    return not 1e-98 < size < 1e98 and abs(significant_figures(size, digits)[1]) >= 100


def shared_format(numbers: Numbers, digits: int | None = None, nsmall: int = 0) -> NumberFormat:
    """The fewest decimals that show every number to `digits` figures: fixed, unless wider."""
    digits = max(settings.digits if digits is None else digits, 1)
    few = numbers if isinstance(numbers, list) else representatives(numbers, digits).tolist()
    finite = sorted({*filter(math.isfinite, few)})
    if not finite:
        return NumberFormat(nsmall, False)
    sizes = sorted(map(abs, filter(None, finite))) or [0.0]
    most_figures, decimals = 1, 0
    for size in sizes:
        figures, exponent = significant_figures(size, digits)
        if figures > most_figures:
            most_figures = figures
        if figures - exponent - 1 > decimals:
            decimals = figures - exponent - 1
        if figures == digits:
            break  # no larger number can need more of either
    whole_width = max(_whole_width(finite[0], digits), _whole_width(finite[-1], digits))
    is_long = _has_long_exponent(sizes[0], digits) or _has_long_exponent(sizes[-1], digits)
    scientific_width = (finite[0] < 0) + most_figures + (most_figures > 1) + 4 + is_long
    if whole_width + decimals + (decimals > 0) > scientific_width + settings.scipen:
        return NumberFormat(most_figures - 1, True, scientific_width)
    decimals = max(decimals, nsmall)
    return NumberFormat(decimals, False, whole_width + decimals + (decimals > 0))


def _spelled(numbers: Numbers, shared: NumberFormat, width: int, na: str) -> list[str]:
    """Each number in a format. Those that are finite are padded to `width`."""
    values = numbers if isinstance(numbers, list) else numbers.tolist()
    if 0 in values:
        values = [value + 0.0 for value in values]  # no minus sign on a zero
    template = f"%{width or ''}.{shared.decimals}{'e' if shared.is_scientific else 'f'},"
    text = template * len(values) % (*values,)
    cells = text.split(",")[:-1]
    # Only Python's "nan" and "inf" have this letter.
    if "n" in text:
        array = np.asarray(numbers)
        positions = np.flatnonzero(~np.isfinite(array))
        unusual = array[positions]
        for position, number, is_na in zip(positions, unusual, is_marked_na(unusual), strict=True):
            cells[position] = na if is_na else number_text(number)
    return cells


def number_cells(
    numbers: Numbers, digits: int | None = None, nsmall: int = 0, na: str = "NA"
) -> list[str]:
    """Each number in the shared format, not yet padded."""
    return _spelled(numbers, shared_format(numbers, digits, nsmall), 0, na)


def format_numbers(
    numbers: Numbers, digits: int | None = None, nsmall: int = 0, na: str = "NA"
) -> list[str]:
    """R's `format`: one format and one width."""
    shared = shared_format(numbers, digits, nsmall)
    cells = _spelled(numbers, shared, shared.width, na)
    widths = set(map(len, cells))
    if widths == {shared.width}:
        return cells
    width = max([shared.width, *widths])
    return [cell.rjust(width) for cell in cells]


def format_number(number: float, digits: int | None = None) -> str:
    """R's `format` of one number."""
    digits = max(settings.digits if digits is None else digits, 1)
    # Only a larger number can gain a figure on rounding that it does not have when fixed.
    if abs(number) < 9.5:
        return number_text(number, digits)
    return number_cells([float(number)], digits)[0]
