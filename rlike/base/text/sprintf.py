"""Formatting in C's manner: `sprintf`, `formatC` and `prettyNum`."""

import itertools
import re
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

import numpy as np

from rlike.base.display.format import penalty_for, shaped_like
from rlike.base.text.paste import character_data, spelled
from rlike.conditions import ArgumentError, RError, warning
from rlike.limits import LARGEST_INTEGER
from rlike.printing.marks import NO_MARKS, Marks
from rlike.printing.numbers import checked_digits, format_numbers, number_cells
from rlike.printing.text import checked_width, pad
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.literals import significant_figures
from rlike.values.coerce import as_floats, text_or_na
from rlike.values.make import strings
from rlike.values.vector import Floats, Value, Vector

_FIELD = re.compile(r"%(?:(\d+)\$)?([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?(.?)", re.DOTALL)
_USUAL_DIGITS = 4
_WHOLE_CODES, _REAL_CODES = frozenset("dioxX"), frozenset("feEgGaA")


@dataclass(frozen=True)
class _Field:
    """One conversion, such as `%-8.2f`."""

    flags: str
    width: int
    precision: int | None
    code: str

    def __post_init__(self) -> None:
        checked_width(max(abs(self.width), self.precision or 0))

    def padded(self, text: str) -> str:
        is_left = "-" in self.flags or self.width < 0
        return pad(text, abs(self.width), "left" if is_left else "right")

    @property
    def template(self) -> str:
        precision = "" if self.precision is None else f".{self.precision}"
        return f"%{self.flags}{self.width or ''}{precision}{self.code}"

    def _unusual(self, number: float, text: str) -> str:
        sign = "+" if number > 0 and "+" in self.flags else " " * (" " in self.flags)
        return self.padded(text if number < 0 or self.code in _WHOLE_CODES else sign + text)

    def _hexadecimal(self, number: float) -> str:
        mantissa, exponent = abs(number).hex()[2:].split("p")
        if self.precision is None:
            mantissa = mantissa.rstrip("0")
        else:
            scaled = round(Fraction(float.fromhex(mantissa)) * 16**self.precision)
            digits = f"{scaled:0{self.precision + 1}x}"
            mantissa = f"{digits[0]}.{digits[1:]}"
        sign = "-" if np.signbit(number) else "+" * ("+" in self.flags)
        text = f"{sign}0x{mantissa.rstrip('.')}p{exponent}"
        return self.padded(text.upper() if self.code == "A" else text)

    def numbers(self, numbers: Floats) -> list[str]:
        is_finite = np.isfinite(numbers)
        finite = np.where(is_finite, numbers, 0)
        if self.code in "oxX":
            finite = finite.astype(np.int64) % 2**32
        spell = self._hexadecimal if self.code in "aA" else self.template.__mod__
        texts = list(map(spell, finite.tolist()))
        unusual = numbers[~is_finite]
        for at, number, text in zip(
            np.flatnonzero(~is_finite), unusual, number_cells(unusual), strict=True
        ):
            texts[at] = self._unusual(number, text)
        return texts

    def _cut_and_padded(self, text: str) -> str:
        """As in C, the width and the precision count bytes."""
        template = replace(self, flags="-" * ("-" in self.flags)).template.encode()
        return (template % text.encode()).decode(errors="ignore")

    def texts(self, value: Value) -> list[str]:
        if self.code == "s":
            texts = spelled(value)
            is_plain = self.precision is None and not self.width
            return texts if is_plain else list(map(self._cut_and_padded, texts))
        if self.code not in _WHOLE_CODES | _REAL_CODES:
            raise RError(f"unrecognised format specification '{self.template}'")
        if not isinstance(value, Vector) or not value.is_number:
            raise RError(f"invalid format '{self.template}'; use format %s for character objects")
        known = value.data[~value.is_na()]
        if self.code in _WHOLE_CODES and ((known % 1 != 0) | (abs(known) > LARGEST_INTEGER)).any():
            advice = "use format %f, %e, %g or %a for numeric objects"
            raise RError(f"invalid format '{self.template}'; {advice}")
        return self.numbers(value.data)


def _filled_in(template: str, values: list[Value], count: int) -> list[str]:
    """One template, applied to `count` elements of each value."""
    following, used = itertools.count(), set()

    def argument(place: str | None = None) -> Value:
        position = int(place) - 1 if place else next(following)
        if not 0 <= position < len(values):
            raise RError("too few arguments")
        used.add(position)
        return values[position]

    def size(text: str) -> int:
        return int(as_floats(argument())[0] if text == "*" else text or 0)

    columns, start = [], 0
    for match in _FIELD.finditer(template):
        place, flags, width, precision, code = match.groups()
        columns.append([template[start : match.start()] + "%" * (code == "%")])
        if code != "%":
            field = _Field(flags, size(width), None if precision is None else size(precision), code)
            columns.append(field.texts(argument(place)))
        start = match.end()
    if unused := len(values) - len(used):
        warning(f"{'one argument' if unused == 1 else 'arguments'} not used by format '{template}'")
    rows = zip(*map(itertools.cycle, [*columns, [template[start:]]]), strict=False)
    return list(map("".join, itertools.islice(rows, count)))


def _element(value: Value, position: int) -> Value:
    assert isinstance(value, Vector)
    one = value.take(np.array([position % len(value)]))
    return one.replacing_attrs(value.attrs) if value.classes else one


@builtin("sprintf", "gettextf")
def sprintf(fmt: Vector, *dots: Arg) -> Vector:
    if fmt.type != "character":
        raise ArgumentError("'fmt' is not a character vector")
    values = [value for _, value in dots]
    lengths = list(map(len, [fmt, *values]))
    if 0 in lengths:
        return strings([])
    templates, count = spelled(fmt), max(lengths)
    if len(templates) == 1 and "*" not in templates[0]:
        texts = _filled_in(templates[0], values, count)
    else:
        texts = [
            _filled_in(templates[at % len(templates)], [_element(v, at) for v in values], 1)[0]
            for at in range(count)
        ]
    return strings(texts)


def _in_fixed_figures(number: float, field: _Field) -> str:
    """The format "fg": significant figures, with no exponent."""
    if not number:
        return "0"
    digits = field.precision or 1
    figures, exponent = significant_figures(number, digits)
    decimals = max((digits if "#" in field.flags else figures) - exponent - 1, 0)
    return replace(field, code="f", precision=decimals).template % number


def _c_numbers(numbers: Floats, field: _Field) -> list[str]:
    is_finite = np.isfinite(numbers)
    finite, texts = numbers[is_finite], np.empty(len(numbers), object)
    if field.code == "fg":
        texts[is_finite] = [_in_fixed_figures(number, field) for number in finite.tolist()]
    else:
        whole = replace(field, precision=None)
        texts[is_finite] = (whole if field.code in _WHOLE_CODES else field).numbers(finite)
    texts[~is_finite] = list(map(field.padded, format_numbers(numbers[~is_finite])))
    return texts.tolist()


@builtin("formatC")
def format_c(
    x: Vector,
    digits: int | None = None,
    width: int | None = None,
    format: Literal["d", "o", "x", "X", "f", "e", "E", "g", "G", "fg", "s"] | None = None,
    flag: str = "",
    *,
    big_mark: str = "",
    decimal_mark: str = ".",
    zero_print: str | None = None,
    drop0trailing: bool = False,
) -> Vector:
    if set(flag) - set("0+- #"):
        raise ArgumentError("'flag' should contain only characters [0+- #]")
    code = format or ("g" if x.type == "double" else "d")
    if not width:
        width = 0 if digits is None else digits + (width is None)
    field = _Field(flag, width, _USUAL_DIGITS if digits is None else digits, code)
    if not x.is_number or code == "s" or x.inherits("factor"):
        return shaped_like(list(map(field.padded, spelled(x))), x)
    texts = _c_numbers(x.data, field)
    marks = Marks(
        big_mark, decimal_mark=decimal_mark, zero_print=zero_print, drop0trailing=drop0trailing
    )
    return shaped_like(texts if marks == NO_MARKS else list(map(marks.keeping_width, texts)), x)


@builtin("prettyNum")
def pretty_number(
    x: Vector,
    big_mark: str = "",
    *,
    decimal_mark: str = ".",
    drop0trailing: bool = False,
    digits: int | None = None,
    nsmall: int = 0,
    scientific: Value | None = None,
) -> Vector:
    texts = [text_or_na(text) for text in character_data(x)]
    if x.type == "double":
        with settings.changed(digits=checked_digits(digits), scipen=penalty_for(scientific)):
            texts = [number_cells(one, nsmall=nsmall)[0] for one in x.data[:, None]]
    marks = Marks(big_mark, decimal_mark=decimal_mark, drop0trailing=drop0trailing)
    return shaped_like(list(map(marks.applied_to, texts)), x)
