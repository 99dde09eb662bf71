"""`ftable`: a table of many dimensions laid out in two."""

import math

import numpy as np

from rlike.base.frames.grids import filled_dimnames
from rlike.base.matrices import axes_named
from rlike.printing.text import display_width
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.extract import select
from rlike.values.make import classed, matrix, r_list
from rlike.values.vector import NULL, Vector


@builtin("ftable", generic=True)
def ftable(
    *dots: Promise, row_vars: Vector = NULL, col_vars: Vector = NULL, context: Context
) -> Vector:
    first = dots[0].force()
    table = first if first.dim else context.call_function("table", *dots)
    assert isinstance(table, Vector)
    every = list(range(table.array.ndim))
    rows, columns = (
        axes_named(table, chosen) if len(chosen) else None for chosen in (row_vars, col_vars)
    )
    if columns is None:
        columns = every[-1:] if rows is None else [axis for axis in every if axis not in rows]
    if rows is None:
        rows = [axis for axis in every if axis not in columns]
    unused = [axis for axis in every if axis not in rows + columns]
    cells = table.array.transpose(rows + columns + unused)
    height, width = (math.prod(table.array.shape[a] for a in axes) for axes in (rows, columns))
    labels = r_list(filled_dimnames(table), table.attr("dimnames").names or [""] * len(every))
    flat = matrix(cells.reshape(height, width, -1).sum(axis=2), type=table.type)
    sides = {"row.vars": rows, "col.vars": columns}
    attrs = {name: select(labels, np.array(axes, np.intp)) for name, axes in sides.items()}
    return classed(flat.with_attrs(attrs), "ftable")


def _nested_labels(variables: Vector) -> list[list[str]]:
    """For each variable, its label at each place where it changes, and blanks between."""
    lines, repeats, span = [], 1, math.prod(map(len, variables.data))
    for levels in variables.data:
        span //= len(levels)
        cycle = [text for level in levels.data for text in [level or "NA", *[""] * (span - 1)]]
        lines.append(cycle * repeats)
        repeats *= len(levels)
    return lines


def _padded(texts: list[str], is_right: bool) -> list[str]:
    width = max(map(display_width, texts))
    gaps = (" " * (width - display_width(text)) for text in texts)
    return [gap + text if is_right else text + gap for gap, text in zip(gaps, texts, strict=True)]


@builtin("print.ftable", visible=False)
def print_ftable(x: Vector, digits: int | None = None, *, context: Context) -> Vector:
    rows, columns = x.attr("row.vars"), x.attr("col.vars")
    height, width = x.array.shape
    cells = as_strings(context.call_function("format", x.bare(), digits=digits)).reshape(width, -1)
    above = [""] * len(columns)
    pairs = zip(rows.names or (), _nested_labels(rows), strict=True)
    left = [[*above, name, *labels] for name, labels in pairs]
    left.append([*(columns.names or ()), *[""] * (height + 1)])
    headings = _nested_labels(columns)
    right = [[*(line[at] for line in headings), "", *cells[at]] for at in range(width)]
    laid_out = [*(_padded(texts, False) for texts in left), *(_padded(t, True) for t in right)]
    write_lines(map(" ".join, zip(*laid_out, strict=True)))
    return x
