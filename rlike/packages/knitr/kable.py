"""`kable`: any table, matrix or frame as Markdown, LaTeX or HTML."""

import re
from dataclasses import dataclass
from itertools import cycle, islice

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.packages.knitr import layouts
from rlike.packages.knitr.layouts import Cells, LatexStyle
from rlike.packages.knitr.marked_up import MarkedUp
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, known
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.settings import settings
from rlike.syntax.nodes import Symbol
from rlike.values.coerce import as_condition, as_floats, as_strings
from rlike.values.frame import has_automatic_row_names, is_frame, row_count, row_labels
from rlike.values.lazy import row_numbers
from rlike.values.make import from_array
from rlike.values.vector import NA_LOGICAL, NULL, Value, Vector

_OTHER_NAMES = {"markdown": "pipe", "pandoc": "simple"}
_FORMATS = ["pipe", "simple", "latex", "html", *_OTHER_NAMES]


def _is_unset(argument: Vector) -> bool:
    return len(argument) == 1 and bool(argument.is_na()[0])


def _texts(value: Value, na: str = "NA") -> list[str]:
    return [na if text is None else text for text in as_strings(value)]


def _parts(x: Vector) -> tuple[list[Vector], Vector, Vector]:
    """The columns of a frame or a matrix, their names, and the names of its rows."""
    if not is_frame(x):
        columns = [from_array(column, x.type) for column in x.array.T]
        return columns, x.dimnames[1], x.dimnames[0]
    if nested := [name for name, column in x.items() if len(column) != row_count(x)]:
        raise RError(f"the column '{nested[0]}' is itself a table", "Make each part a column.")
    return list(x.data), x.names_vector, NULL if has_automatic_row_names(x) else row_labels(x)


@dataclass
class _Formatter:
    """Turns a table into cells, as `kable`'s arguments ask."""

    digits: list[float]
    row_names: Vector
    col_names: Vector
    align: list[str]
    caption: str | None
    format_args: Vector
    context: Context

    def _column(self, column: Vector, digits: float) -> list[str]:
        call = self.context.call_function
        if column.is_numeric:
            options = {"trim": True} | dict(self.format_args.items())
            rounded = call("round", column.bare(), digits)
            texts = _texts(call("format", rounded, *(Arg(*item) for item in options.items())))
        else:
            texts = _texts(call("format" if column.is_list else "as.character", column))
        if (na := session.options.get("knitr.kable.NA", NULL)) is not NULL:
            texts = np.where(column.is_na(), _texts(na)[0], texts).tolist()
        return [text.strip() for text in texts]

    def _shown_row_names(self, labels: Vector, count: int) -> list[str] | None:
        numbers = _texts(row_numbers(count))
        if _is_unset(self.row_names):
            return None if labels is NULL or _texts(labels) == numbers else _texts(labels)
        if not as_condition(self.row_names):
            return None
        return numbers if labels is NULL else _texts(labels)

    def cells(self, x: Value) -> Cells:
        if not is_frame(x) and len(x.dim or ()) != 2:
            x = self.context.call_function("as.data.frame", known(x, expr=Symbol("x")))
        assert isinstance(x, Vector)
        columns, titles, labels = _parts(x)
        texts = list(map(self._column, columns, cycle(self.digits)))
        own_sides = ["r" if column.is_numeric else "l" for column in columns]
        align = list(islice(cycle(self.align), len(columns))) or own_sides
        titles = titles if _is_unset(self.col_names) else self.col_names
        header = None if titles is NULL else _texts(titles)
        if (names := self._shown_row_names(labels, row_count(x))) is not None:
            texts, align = [[name.strip() for name in names], *texts], ["l", *align]
            header = [" ", *header] if header and len(header) == len(columns) else header
        if header is not None and len(header) != len(texts):
            raise ArgumentError(f"'col.names' has {len(header)} names for {len(columns)} columns")
        return Cells(texts, header, align, self.caption)


def _alignments(align: list[str], format: str) -> list[str]:
    if len(align) == 1 and re.fullmatch("[lcr]+", align[0]):
        return list(align[0])
    if format != "latex" and not set(align) <= set("lcr"):
        raise ArgumentError(
            "'align' must be a character vector of possible values 'l', 'r', and 'c'"
        )
    return align


@builtin("kable", package="knitr", export=True)
def kable(
    x: Value,
    format: str | None = None,
    digits: Vector | None = None,
    row_names: Vector = NA_LOGICAL,
    col_names: Vector = NA_LOGICAL,
    align: list[str] | None = None,
    caption: str | None = None,
    label: str | None = None,
    format_args: Vector = NULL,
    escape: bool = True,
    *,
    padding: int = 1,
    booktabs: bool = False,
    longtable: bool = False,
    position: str = "",
    centering: bool = True,
    vline: str | None = None,
    linesep: list[str] | None = None,
    valign: str | None = None,
    caption_short: str = "",
    toprule: str | None = None,
    midrule: str | None = None,
    bottomrule: str | None = None,
    table_attr: str = "",
    context: Context,
) -> Vector:
    """A table as "pipe" or "simple" Markdown, "latex" or "html". A notebook shows it as a table.

    >>> from rlike.datasets import cars
    >>> print(kable(confint(lm("dist ~ speed", data=cars)), digits=2))
    |            |  2.5 %| 97.5 %|
    |:-----------|------:|------:|
    |(Intercept) | -31.17|  -3.99|
    |speed       |   3.10|   4.77|
    """
    default = "".join(_texts(session.options.get("knitr.table.format", NULL))) or "pipe"
    format = choose(format or default, _FORMATS, "format")
    format = _OTHER_NAMES.get(format, format)
    places = (as_floats(digits).tolist() if digits else []) or [float(settings.digits)]
    sides = _alignments(align or [], format)
    formatter = _Formatter(places, row_names, col_names, sides, caption, format_args, context)
    is_several = isinstance(x, Vector) and x.is_list and not x.classes and x.dim is None
    if is_several and (format in ("latex", "html") or caption):
        raise RError("rlike writes a list of tables only as Markdown with no caption")
    tables = list(map(formatter.cells, x.data if isinstance(x, Vector) and is_several else [x]))
    if format == "latex":
        rules = toprule, midrule, bottomrule
        style = LatexStyle(
            booktabs,
            longtable,
            position,
            centering,
            vline,
            linesep,
            label,
            valign,
            caption_short,
            rules,
        )
        lines = [
            layouts.latex_table(tables[0].escaped(layouts.latex_text if escape else str), style)
        ]
    elif format == "html":
        lines = [
            layouts.html_table(tables[0].escaped(layouts.html_text if escape else str), table_attr)
        ]
    else:
        write = layouts.pipe_lines if format == "pipe" else layouts.simple_lines
        lines = [line for cells in tables for line in ("", *write(cells, padding))][1:]
    return MarkedUp(lines, format, tables, is_markup=not escape)
