"""Marks inside numbers that are already text: `1,234.5`."""

import re
from dataclasses import dataclass

_NUMBER = re.compile(r"(\s*[-+]?)(\d+)(?:(\.)(\d*))?(e[-+]?\d+)?(\s*)")


@dataclass(frozen=True)
class Marks:
    """The arguments of R's `prettyNum`."""

    big_mark: str = ""
    big_interval: int = 3
    small_mark: str = ""
    small_interval: int = 5
    decimal_mark: str = "."
    zero_print: str | None = None
    drop0trailing: bool = False

    def applied_to(self, text: str) -> str:
        if (parts := _NUMBER.fullmatch(text)) is None:
            return text
        lead, whole, point, fraction, exponent, trail = parts.groups("")
        if self.zero_print is not None and not float(text):
            return self.zero_print.rjust(len(lead + whole)).ljust(len(text))
        if self.drop0trailing and point and exponent:
            exponent = exponent if int(exponent[1:]) else ""
        elif self.drop0trailing:
            fraction = fraction.rstrip("0")
            point = point if fraction else ""
        whole = _grouped(whole[::-1], self.big_mark[::-1], self.big_interval)[::-1]
        fraction = _grouped(fraction, self.small_mark, self.small_interval)
        return lead + whole + (point and self.decimal_mark) + fraction + exponent + trail

    def keeping_width(self, text: str) -> str:
        """The marks take the place of padding, as far as there is any."""
        return self.applied_to(text).lstrip(" ").rjust(len(text))


NO_MARKS = Marks()


def _grouped(figures: str, mark: str, size: int) -> str:
    return mark.join(figures[start : start + size] for start in range(0, len(figures), size))
