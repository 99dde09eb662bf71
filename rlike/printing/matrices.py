"""Matrices and arrays, in blocks of columns that fit the width."""

import itertools
from collections.abc import Iterator, Sequence

import numpy as np

from rlike.printing.cells import PLAIN, Style, cells, label_cells
from rlike.printing.text import Justify, aligned, display_width, pad, plural, widest
from rlike.printing.vectors import omission_line, vector_lines
from rlike.settings import settings
from rlike.values.extract import select_cells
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
    lines = []
    for block in _blocks([display_width(column[0]) + gap for column in padded], margin_width):
        if title is not None:
            lines.append(f"{' ' * margin_width} {title}")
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


def matrix_lines(matrix: Vector, style: Style = PLAIN) -> list[str]:
    rows, width = matrix.dim or (0, 0)
    if not rows and not width:
        return ["<0 x 0 matrix>"]
    shown = min(rows, settings.max_print // max(width, 1))
    rownames, colnames = matrix.dimnames
    corner, title = matrix.attr("dimnames").names or (None, None)
    labels = _row_labels(rownames, shown, rows, corner)
    headers = label_cells(colnames) or [f"[,{column}]" for column in range(1, width + 1)]
    columns = [cells(Vector(matrix.type, column[:shown]), style) for column in matrix.array.T]
    is_left = not matrix.is_number and not style.right
    lines = grid_lines(
        labels[:shown],
        headers,
        columns,
        "left" if is_left else "right",
        style.gap,
        pad(corner or "", widest(labels)),
        title,
    )
    return [*lines, omission_line(plural(rows - shown, "row"))] if shown < rows else lines


def _slice_heading(array: Vector, place: tuple[int, ...]) -> str:
    titles = array.attr("dimnames").names
    parts = []
    for axis, position in enumerate(place, 2):
        names = array.dimnames[axis]
        label = str(position + 1) if names is NULL else str(names.data[position] or "NA")
        parts.append(f"{titles[axis]} = {label}" if titles and names is not NULL else label)
    return ", , " + ", ".join(parts)


def array_lines(array: Vector, style: Style = PLAIN) -> list[str]:
    dim, titles = array.dim or (), array.attr("dimnames").names_vector
    if len(dim) == 1:
        return [*(titles.data if len(array) else ()), *vector_lines(array, style)]
    if len(dim) == 2:
        return matrix_lines(array, style)
    if not len(array):
        return [f"<{' x '.join(map(str, dim))} array of {array.type}>"]
    shape = shape_attrs(dim[:2], array.dimnames[:2], titles.take(slice(2)))
    lines = []
    for reverse in itertools.product(*map(range, reversed(dim[2:]))):
        place = reverse[::-1]
        block = select_cells(array, [None, None, *(np.array([position]) for position in place)])
        body = matrix_lines(block.replacing_attrs(shape), style)
        lines += [_slice_heading(array, place), "", *body, ""]
    return lines


def empty_table_line(dim: tuple[int, ...]) -> str:
    return f"< table of extent {' x '.join(map(str, dim))} >"
