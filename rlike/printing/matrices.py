"""Matrices and arrays, in blocks of columns that fit the width."""

import itertools
import math
from collections.abc import Iterator, Sequence

import numpy as np

from rlike.conditions import plural
from rlike.printing.cells import PLAIN, Style, cells, label_cells
from rlike.printing.numbers import representatives
from rlike.printing.text import Justify, aligned, display_width, pad, widest
from rlike.printing.vectors import omission_line, vector_lines
from rlike.settings import settings
from rlike.values.coerce import text_or_na
from rlike.values.make import shape_attrs
from rlike.values.vector import NULL, Vector


def _blocks(widths: list[int], margin: int) -> Iterator[slice]:
    start, used = 0, margin
    for column, width in enumerate(widths):
        if column > start and used + width >= settings.width:
            yield slice(start, column)
            start, used = column, margin
        used += width
    yield slice(start, None)


def grid_lines(
    row_labels: Sequence[str],
    headers: Sequence[str],
    columns: Sequence[Sequence[str]],
    justify: Justify = "right",
    gap: int = 1,
    corner: str = "",
    title: str | None = None,
) -> list[str]:
    """Columns of text beside their row labels. `corner` and `title` name the two dimensions."""
    margin = aligned([corner, *row_labels])
    padded = [
        aligned([head, *column], justify) for head, column in zip(headers, columns, strict=True)
    ]
    margin_width = display_width(margin[0])
    # R pads this one label by its bytes.
    margin[0] = corner.rstrip().encode().ljust(margin_width).decode()
    lines = []
    for block in _blocks([display_width(column[0]) + gap for column in padded], margin_width):
        if title is not None:
            lines.append(f"{' ' * margin_width}{title}")
        lines += map((" " * gap).join, zip(margin, *padded[block], strict=True))
    return lines


def _row_labels(names: Vector, count: int, total: int, corner: str | None) -> list[str]:
    if names is NULL:
        width = len(str(total + 1)) + 3
        labels = [f"[{row},]".rjust(width) for row in range(1, count + 1)] or [" " * width]
    else:
        labels = label_cells(names.take(slice(count)))
    if corner is not None:
        indent = max(display_width(corner) - widest(labels), 2)
        labels = [" " * indent + label for label in labels]
    return labels


def _column_labels(names: Vector, count: int) -> list[str]:
    return label_cells(names.take(slice(count))) or [f"[,{at}]" for at in range(1, count + 1)]


def top_cells(column: Vector, count: int, style: Style, justify: Justify) -> list[str]:
    """The first cells of a column, in the format and width that all of it needs."""
    if count == len(column):
        return cells(column, style)
    rest = column.data[count:]
    if column.is_number:
        rest = representatives(rest, max(settings.digits, 1))
    sample = Vector(column.type, np.concatenate([column.data[:count], rest]))
    return aligned(cells(sample, style), justify)[:count]


def _corner_lines(matrix: Vector, style: Style, rows: int, columns: int) -> list[str]:
    """The first rows of the first columns."""
    rownames, colnames = matrix.dimnames
    corner, title = matrix.attr("dimnames").names or (None, None)
    labels = _row_labels(rownames, rows, len(matrix.array), corner)
    headers = _column_labels(colnames, columns)
    justify: Justify = "right" if matrix.is_number or style.right else "left"
    body = [
        top_cells(Vector(matrix.type, column), rows, style, justify)
        for column in matrix.array.T[:columns]
    ]
    if colnames is NULL and matrix.type == "character":
        headers = [pad(head, widest(column)) for head, column in zip(headers, body, strict=True)]
    corner = pad(corner or "", widest(labels))
    return grid_lines(labels[:rows], headers, body, justify, style.gap, corner, title)


def matrix_lines(matrix: Vector, style: Style = PLAIN) -> list[str]:
    rows, columns = matrix.dim or (0, 0)
    if not rows and not columns:
        return ["<0 x 0 matrix>"]
    shown_columns = min(columns, settings.max_print)
    shown_rows = min(rows, settings.max_print // max(shown_columns, 1))
    lines = _corner_lines(matrix, style, shown_rows, shown_columns)
    left_out = ((rows - shown_rows, "row"), (columns - shown_columns, "column"))
    omitted = " and ".join(plural(count, noun) for count, noun in left_out if count)
    return [*lines, omission_line(omitted)] if omitted else lines


def _slice_heading(array: Vector, place: tuple[int, ...]) -> str:
    titles = array.attr("dimnames").names
    parts = []
    for axis, position in enumerate(place, 2):
        names = array.dimnames[axis]
        label = str(position + 1) if names is NULL else str(text_or_na(names.data[position]))
        parts.append(f"{titles[axis]} = {label}" if titles and names is not NULL else label)
    return ", , " + ", ".join(parts)


def _slice_lines(array: Vector, style: Style) -> list[str]:
    rows, columns, *others = array.dim or ()
    titles = array.attr("dimnames").names_vector
    shape = shape_attrs((rows, columns), array.dimnames[:2], titles.take(slice(2)))
    size, count = rows * columns, math.prod(others)
    if not count:
        heading = f"<{' x '.join(map(str, array.dim or ()))} array of {array.type}>"
        dimnames = array.dimnames[:2]
        blank = Vector(array.type, array.data, shape_attrs((rows, 0), [dimnames[0], NULL]))
        headers = _column_labels(dimnames[1], columns)
        head, *body = _corner_lines(blank, style, rows, 0)
        return [heading, " ".join([head, *headers]), *body, ""]
    lines: list[str] = []
    room = settings.max_print
    for position, reverse in enumerate(itertools.product(*map(range, reversed(others)))):
        if room <= 0:
            return [*lines, omission_line(plural(count - position, "slice")) + " "]
        block = Vector(array.type, array.data[position * size : (position + 1) * size], shape)
        shown_columns = min(columns, settings.max_print)
        shown_rows = min(rows, max(room // max(shown_columns, 1), 1))
        body = _corner_lines(block, style, shown_rows, shown_columns)
        lines += [_slice_heading(array, reverse[::-1]), "", *body, ""]
        room -= size
    return lines


def array_lines(array: Vector, style: Style = PLAIN) -> list[str]:
    rank, titles = len(array.dim or ()), array.attr("dimnames").names_vector
    if rank == 1:
        return [*(titles.data if len(array.names_vector) else ()), *vector_lines(array, style)]
    return matrix_lines(array, style) if rank == 2 else _slice_lines(array, style)


def empty_table_line(dim: tuple[int, ...]) -> str:
    return f"< table of extent {' x '.join(map(str, dim))} >"
