"""Numbers as a tibble shows them: three significant digits, lined up on the point."""

import math
import sys
from typing import NamedTuple

from rlike.printing.numbers import number_cells
from rlike.values.vector import Floats

_TOLERANCE = 2 * sys.float_info.epsilon


class _Parts(NamedTuple):
    whole: str
    fraction: str = ""  # with its point
    exponent: int | None = None


def _is_whole(number: float) -> bool:
    nearest = round(number)
    return nearest > 0 and abs(number - nearest) <= _TOLERANCE * 2 ** round(math.log2(nearest))


def _decimal(number: float, figures: int) -> _Parts:
    """Trailing zeros go only where they are exact, and a bare point marks a hidden fraction."""
    size = abs(number)
    if size == 0:
        return _Parts("0")
    decimals = min(max(figures - 1 - math.floor(math.log10(size)), 0), sys.float_info.max_10_exp)
    while decimals and _is_whole(size * 10.0 ** (decimals - 1)):
        decimals -= 1
    scale = 10.0**decimals
    whole, _, fraction = f"{round(size * scale) / scale:.{decimals}f}".partition(".")
    point = "." if fraction or not _is_whole(size) else ""
    return _Parts("-" * (number < 0) + whole, point + fraction)


def _scientific(number: float, figures: int) -> _Parts:
    if number == 0:
        return _Parts("0")
    magnitude = math.log10(abs(number))
    # A mantissa that would round up to 10 takes the next exponent.
    exponent = math.floor(magnitude - math.log10(1 - 5 / 10 ** (figures + 1)))
    # Logarithms add the rounding error that makes R show 6.9e17 as 6.90e17, and 9e-6 as 9  e-6.
    whole, fraction, _ = _decimal(math.copysign(10 ** (magnitude - exponent), number), figures)
    if _is_whole(abs(number) / float(f"1e{max(exponent, -323)}")):
        fraction = " " * len(fraction[1:])
    return _Parts(whole, fraction, exponent)


def _exponent_cells(exponents: list[int | None]) -> list[str]:
    given = [exponent for exponent in exponents if exponent is not None]
    has_signs = min(given, default=0) < 0
    width = max((len(str(abs(exponent))) for exponent in given), default=0)
    return [
        "" if e is None else f"e{('-' if e < 0 else '+') * has_signs}{abs(e):{width}}"
        for e in exponents
    ]


def aligned_numbers(numbers: Floats, figures: int, is_scientific: bool) -> list[str]:
    """Cells of one width."""
    split = _scientific if is_scientific else _decimal
    parts = [
        split(number, figures) if math.isfinite(number) else _Parts(number_cells(numbers[[at]])[0])
        for at, number in enumerate(numbers.tolist())
    ]
    exponents = _exponent_cells([part.exponent for part in parts])
    before = max((len(part.whole) for part in parts), default=0)
    after = max((len(part.fraction.lstrip(".")) for part in parts), default=0)
    after += any(part.fraction.startswith(".") for part in parts)
    last = max(map(len, exponents), default=0)
    return [
        part.whole.rjust(before) + part.fraction.ljust(after) + exponent.ljust(last)
        for part, exponent in zip(parts, exponents, strict=True)
    ]
