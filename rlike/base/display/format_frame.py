"""Formatting and printing data frames, one column at a time."""

import numpy as np

from rlike.base.display.format import shaped_like
from rlike.base.vectors.combine import combine
from rlike.conditions import plural
from rlike.printing.cells import Style, cells, label_cells
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import checked_digits
from rlike.printing.text import aligned, checked_width
from rlike.printing.vectors import omission_line, vector_lines
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.runtime.strays import pass_over
from rlike.settings import settings
from rlike.values.coerce import as_strings, as_vector, text_or_na
from rlike.values.frame import is_frame, make_frame, row_count, row_labels
from rlike.values.frame_extract import take_rows
from rlike.values.make import classed, strings
from rlike.values.vector import Value, Vector

_NESTED_WIDTH = 12


def _flattened(name: str, texts: Vector) -> list[tuple[str, Vector]]:
    """A matrix or a frame inside a frame spreads into columns such as `x.1` and `x.2`."""
    if is_frame(texts):
        parts = [part for inner in texts.items() for part in _flattened(*inner)]
    elif len(texts.dim or ()) >= 2:
        block = texts.data.reshape((row_count(texts), -1), order="F").T
        numbers = [str(at) for at in range(1, len(block) + 1)] if len(block) > 1 else [name]
        labels = label_cells(texts.dimnames[1]) or numbers
        parts = list(zip(labels, map(strings, block), strict=False))
    else:
        parts = [(name, texts)]
    return parts if len(parts) == 1 else [(f"{name}.{label}", part) for label, part in parts]


@builtin("format.data.frame")
def format_frame(x: Vector, *dots: Promise, context: Context) -> Vector:
    dots = tuple(dot for dot in dots if dot.name != "justify")
    columns = []
    for name, column in x.items():
        texts = context.call_for_vector("format", column, *dots, justify="none")
        columns.append((name, texts if texts.dim or texts.is_list else classed(texts, "AsIs")))
    return make_frame(columns, x.attr("row.names"))


@builtin("format.AsIs")
def format_as_is(x: Vector, width: int = _NESTED_WIDTH, *dots: Promise, context: Context) -> Value:
    plain = without_class(x, "AsIs")
    if x.type == "character" or x.dim or plain.classes:
        return context.call_function("format", plain, *dots)
    items = (combine([(None, item)], recursive=True) for item in x.elements())
    texts = [", ".join(text_or_na(text) for text in as_strings(item)) for item in items]
    cut = [text if len(text) <= width else text[: width - 4] + "...." for text in texts]
    return context.call_function("format.default", shaped_like(cut, x), justify="right")


def without_class(x: Vector, name: str) -> Vector:
    others = [other for other in x.classes if other != name]
    return x.with_attrs({"class": strings(others) if others else None})


def _empty_lines(frame: Vector) -> list[str]:
    if not len(frame):
        return [f"data frame with 0 columns and {plural(row_count(frame), 'row')}"]
    names = vector_lines(frame.names_vector, Style(quote=False))
    return [*names, "<0 rows> (or 0-length row.names)"]


def _shown_labels(frame: Vector, row_names: Value | None) -> list[str]:
    if row_names is not None and row_names.type != "logical":
        return label_cells(as_vector(row_names, "character"))[: row_count(frame)]
    if row_names is None or as_vector(row_names, "logical").data[0]:
        return label_cells(row_labels(frame))
    return [""] * row_count(frame)


@builtin("print.data.frame", visible=False)
def print_frame(
    x: Vector,
    *dots: Promise,
    digits: int | None = None,
    quote: bool = False,
    right: bool = True,
    row_names: Value | None = None,
    max: int | None = None,
    na_print: str | None = None,
    print_gap: int = 1,
    width: int | None = None,
    context: Context,
) -> Value:
    pass_over(dots)
    rows = row_count(x)
    if not rows or not len(x):
        write_lines(_empty_lines(x))
        return x
    shown = min(rows, (settings.max_print if max is None else max) // len(x))
    top = take_rows(x, np.arange(shown)) if shown < rows else x
    style = Style(quote, right, na_print, checked_width(print_gap))
    with settings.changed(digits=checked_digits(digits), width=width):
        columns = [
            part
            for name, column in top.items()
            for part in _flattened(name, _column_texts(column, context))
        ]
        lines = grid_lines(
            _shown_labels(top, row_names),
            label_cells(strings([name for name, _ in columns])),
            [cells(texts, style) for _, texts in columns],
            "right" if right else "left",
            print_gap,
        )
    write_lines([*lines, omission_line(f"{rows - shown} rows")] if shown < rows else lines)
    return x


def _column_texts(column: Vector, context: Context) -> Vector:
    if column.inherits("factor") or (column.type == "character" and not column.classes):
        return shaped_like(as_strings(column).tolist(), column)
    if column.is_number and not column.classes:
        return shaped_like(aligned(cells(column), "right"), column)
    return context.call_for_vector("format", column, justify="none", **{"na.encode": False})
