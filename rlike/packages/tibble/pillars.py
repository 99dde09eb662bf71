"""One printed column of a tibble, which can shrink to fit the screen."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from rlike.packages.tibble.numbers import aligned_numbers
from rlike.packages.vctrs.type_names import base_type_name, type_and_size, type_name
from rlike.printing.text import Justify, display_width, pad, widest
from rlike.runtime.lookup import find_function
from rlike.runtime.session import session
from rlike.syntax.literals import backticked, escaped, quoted
from rlike.values.coerce import as_floats, as_strings, text_or_na
from rlike.values.factor import is_factor
from rlike.values.frame import is_frame
from rlike.values.make import strings
from rlike.values.vector import NA, NULL, Vector

_DEFAULT_OPTIONS = {
    "sigfig": 3,
    "print_max": 20,
    "print_min": 10,
    "max_dec_width": 13,
    "min_chars": 3,
    "min_title_chars": 20,
    "max_footer_lines": 7,
    "max_extra_cols": 100,
    "width": 0,
}
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
UNLIMITED = 2**31


def option(name: str) -> int:
    """`pillar.name`, or its older spellings."""
    for package in ("pillar", "tibble", "dplyr"):
        if len(given := session.options.get(f"{package}.{name}", NULL)):
            return int(min(as_floats(given)[0], UNLIMITED))
    return _DEFAULT_OPTIONS[name]


def superscript(number: int) -> str:
    return str(number).translate(_SUPERSCRIPTS)


def truncated(text: str, width: int) -> str:
    if display_width(text) <= width:
        return text
    text = text[: max(width - 1, 0)]
    while text and display_width(text) >= width:
        text = text[:-1]
    return text + "…"


@dataclass
class Shaft:
    """A column's cells. One that does not fit gives way to its `short` form, or else is cut."""

    cells: list[str]
    justify: Justify = "left"
    short: list[str] | None = None
    can_cut: bool = False

    @property
    def min_width(self) -> int:
        full = widest(self.cells)
        return min(full, option("min_chars") if self.can_cut else widest(self.short or self.cells))

    def fitted(self, width: int) -> list[str]:
        pairs = zip(self.cells, self.short or self.cells, strict=True)
        return [c if display_width(c) <= width else truncated(short, width) for c, short in pairs]


def _number_shaft(column: Vector) -> Shaft:
    numbers = np.where(column.is_na(), NA, column.data) if column.type == "integer" else column.data
    figures = option("sigfig")
    decimal, scientific = (aligned_numbers(numbers, figures, flag) for flag in (False, True))
    is_too_wide = widest(decimal) > option("max_dec_width")
    return Shaft(scientific if is_too_wide else decimal, "right", scientific)


def _text_shaft(column: Vector) -> Shaft:
    texts = as_strings(column).tolist()
    given = [text for text in texts if text is not None]
    needs_quotes = any(not t or t != t.strip(" ") or quoted(t)[1:-1] != t for t in given)
    cells = [
        text if text is None else (quoted if needs_quotes else escaped)(text) for text in texts
    ]
    is_indented = needs_quotes and widest(filter(None, cells)) > len("<NA>")
    return Shaft([" " * is_indented + "<NA>" if c is None else c for c in cells], can_cut=True)


def formatted(column: Vector, *arguments: Vector) -> list[str]:
    """The cells that R's `format` gives."""
    cells = as_strings(find_function("format", session.global_env)(column, *arguments))
    return list(map(text_or_na, cells))


def _shaft(column: Vector) -> Shaft:
    if column.is_list:
        short = [f"<{base_type_name(item)}>" for item in column.data]
        return Shaft([f"<{type_and_size(item)}>" for item in column.data], short=short)
    if column.type == "character" or is_factor(column):
        return _text_shaft(column)
    if column.inherits("POSIXct"):
        return Shaft(formatted(column, strings("%Y-%m-%d %H:%M:%S")))
    if column.type == "logical":
        return Shaft(list(map(text_or_na, as_strings(column))))
    return Shaft(formatted(column)) if set(column.classes) - {"AsIs"} else _number_shaft(column)


@dataclass
class Pillar:
    title: str
    type: str
    shaft: Shaft

    @property
    def max_width(self) -> int:
        return widest([self.title, self.type, *self.shaft.cells])

    @property
    def min_width(self) -> int:
        # A cut title ends in an ellipsis and a footnote's mark.
        title = min(display_width(self.title), option("min_title_chars") + 2)
        return max(title, min(len(self.type), len("<dbl>")), self.shaft.min_width)

    def lines(self, width: int, footnotes: list[str]) -> list[str]:
        """The title, the type and the cells. A title that has to be cut joins the footnotes."""
        title = self.title
        if display_width(title) > width:
            footnotes.append(title)
            mark = superscript(len(footnotes))
            title = truncated(title.strip("`") + "  ", width - len(mark)) + mark
        type = self.type if display_width(self.type) <= width else self.type[: width - 1] + ">"
        lines = [title, type, *self.shaft.fitted(width)]
        width = width if self.shaft.justify == "right" else widest(lines)
        return [pad(line, width, self.shaft.justify) for line in lines]


def _inner_columns(column: Vector) -> Iterator[tuple[str, Vector]]:
    if is_frame(column):
        yield from ((f"${backticked(name)}", inner) for name, inner in column.items())
        return
    names = column.dimnames[1].data.tolist()
    for at, data in enumerate(column.array.T):
        yield f"[,{quoted(names[at]) if names else at + 1}]", Vector(column.type, data)


def pillars_of(title: str, column: Vector) -> Iterator[Pillar]:
    """A matrix or a frame in a column has a pillar for each of its own columns."""
    if is_frame(column) or len(column.attr("dim")) == 2:
        for at, (suffix, inner) in enumerate(_inner_columns(column)):
            yield from pillars_of(("" if at else title) + suffix, inner)
    else:
        yield Pillar(title, f"<{type_name(column)}>", _shaft(column))
