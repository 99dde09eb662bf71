"""`format`: values as text of a common width."""

from dataclasses import dataclass
from typing import Literal

from rlike.base.vectors.combine import combine
from rlike.conditions import ArgumentError
from rlike.printing.cells import cells
from rlike.printing.marks import NO_MARKS, Marks
from rlike.printing.numbers import checked_digits, format_numbers, number_cells
from rlike.printing.text import Justify, aligned, checked_width
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.runtime.strays import pass_over
from rlike.settings import settings
from rlike.syntax.deparser import deparse_lines
from rlike.values.coerce import as_floats, as_strings, as_vector, text_or_na
from rlike.values.language import spell
from rlike.values.make import strings
from rlike.values.shape import shape_of
from rlike.values.vector import NULL, Value, Vector

_ALWAYS_FIXED, _ALWAYS_SCIENTIFIC = 310, -100
_MOST_DECIMALS = 20


def shaped_like(texts: list[str] | list[str | None], original: Value) -> Vector:
    """Text with the names or dimensions of the value that it spells."""
    return strings(texts).with_attrs(shape_of(original))


def penalty_for(scientific: Value | None) -> int | None:
    """The `scipen` that a `scientific` argument stands for."""
    if scientific is None or (given := as_floats(scientific)[0]) != given:
        return None
    if scientific.type == "logical":
        return _ALWAYS_SCIENTIFIC if given else _ALWAYS_FIXED
    return int(given)


@dataclass(frozen=True)
class Layout:
    """The arguments of `format` that are not settings."""

    trim: bool = False
    nsmall: int = 0
    justify: Justify | Literal["none"] = "left"
    width: int = 0
    na_encode: bool = True
    marks: Marks = NO_MARKS

    def numbers(self, vector: Vector) -> list[str]:
        texts_of = number_cells if self.trim else format_numbers
        texts = (
            texts_of(vector.data, nsmall=self.nsmall) if vector.type == "double" else cells(vector)
        )
        if not self.trim or self.width:
            texts = aligned(texts, "right", self.width)
        if self.marks != NO_MARKS:
            texts = list(map(self.marks.applied_to, texts))
        return aligned(texts, "right") if self.marks.big_mark and not self.trim else texts

    def texts(self, texts: list[str | None]) -> list[str | None]:
        if self.na_encode:
            texts = [text_or_na(text) for text in texts]
        if self.justify == "none":
            return texts
        padded = iter(aligned((t for t in texts if t is not None), self.justify, self.width))
        return [None if text is None else next(padded) for text in texts]


def _item_text(item: Value, layout: Layout, context: Context) -> str:
    if item is NULL:
        return "NULL"
    if isinstance(item, Vector) and item.is_list:
        item = combine(item.items(), recursive=True)
    if not isinstance(item, Vector):
        return ", ".join(
            text_or_na(text) for text in as_strings(context.call_function("format", item))
        )
    if item.is_number:
        return ", ".join(Layout(True, layout.nsmall, marks=layout.marks).numbers(item))
    return ", ".join(text or "" for text in layout.texts(item.data.tolist()))


@builtin("format", generic=True)
def format_(
    x: Value,
    trim: bool = False,
    digits: int | None = None,
    nsmall: int = 0,
    justify: Literal["left", "right", "centre", "none"] = "left",
    width: int | None = None,
    na_encode: bool = True,
    scientific: Value | None = None,
    big_mark: str = "",
    big_interval: int = 3,
    small_mark: str = "",
    small_interval: int = 5,
    decimal_mark: str = ".",
    zero_print: str | None = None,
    drop0trailing: bool = False,
    *dots: Promise,
    context: Context,
) -> Vector:
    pass_over(dots)
    if x is NULL or not isinstance(x, Vector):
        return strings("<environment>" if x.type == "environment" else deparse_lines(spell(x)))
    if not 0 <= nsmall <= _MOST_DECIMALS:
        raise ArgumentError("invalid 'nsmall' argument", f"It must be 0 to {_MOST_DECIMALS}.")
    marks = Marks(
        big_mark, big_interval, small_mark, small_interval, decimal_mark, zero_print, drop0trailing
    )
    layout = Layout(trim, nsmall, justify, checked_width(width or 0), na_encode, marks)
    with settings.changed(digits=checked_digits(digits), scipen=penalty_for(scientific)):
        if x.is_number:
            return shaped_like(layout.numbers(x), x)
        if x.is_list:
            return shaped_like([_item_text(item, layout, context) for item in x.data], x)
    return shaped_like(layout.texts(x.data.tolist()), x)


@builtin("format.factor")
def format_factor(x: Vector, *dots: Promise, context: Context) -> Value:
    labels = shaped_like(as_vector(x, "character").data.tolist(), x)
    return context.call_function("format.default", labels, *dots)
