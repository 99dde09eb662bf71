"""`ftable`: a table of many dimensions laid out in two."""

import math

import numpy as np

from rlike.base.arrays.matrices import axes_named
from rlike.base.frames.grids import filled_dimnames, table_as_frame
from rlike.conditions import ArgumentError
from rlike.design.formula import Formula, FormulaLike
from rlike.design.frame import model_frame
from rlike.printing.text import aligned
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings, text_or_na
from rlike.values.extract import select
from rlike.values.frame import make_frame
from rlike.values.make import classed, matrix, r_list, shape_attrs
from rlike.values.vector import NULL, Value, Vector


@builtin("ftable", generic=True)
def ftable(
    *dots: Promise, row_vars: Vector = NULL, col_vars: Vector = NULL, context: Context
) -> Vector:
    first = dots[0].force()
    table = (
        first
        if isinstance(first, Vector) and first.dim
        else context.call_for_vector("table", *dots)
    )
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


@builtin("ftable.formula")
def ftable_formula(formula: FormulaLike, data: Value | None = None, *, context: Context) -> Value:
    """The left side names the column variables, and the right side the row variables."""
    if formula.left is None:
        raise ArgumentError("'formula' must have both left and right hand sides")
    source = table_as_frame(data) if isinstance(data, Vector) and data.dim else data
    sides = (Formula.of(None, side, formula.env) for side in (formula.right, formula.left))
    rows, columns = (model_frame(side, source, na_action="pass").columns for side in sides)
    counted = data if source is not data else make_frame(rows | columns)
    return context.call_function("ftable", counted, row_vars=list(rows), col_vars=list(columns))


@builtin("as.table.ftable")
def unflattened(x: Vector) -> Vector:
    titles, labels = zip(*x.attr("row.vars").items(), *x.attr("col.vars").items(), strict=True)
    cells = x.array.reshape(list(map(len, labels)))
    return classed(
        Vector(x.type, cells.ravel("F"), shape_attrs(cells.shape, labels, titles)), "table"
    )


@builtin("as.data.frame.ftable")
def flat_table_as_frame(x: Vector) -> Vector:
    return table_as_frame(unflattened(x))


def _nested_labels(variables: Vector) -> list[list[str]]:
    """For each variable, its label at each place where it changes, and blanks between."""
    lines, repeats, span = [], 1, math.prod(map(len, variables.data))
    for levels in variables.data:
        span //= len(levels)
        cycle = [text for level in levels.data for text in [text_or_na(level), *[""] * (span - 1)]]
        lines.append(cycle * repeats)
        repeats *= len(levels)
    return lines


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
    laid_out = [*map(aligned, left), *(aligned(texts, "right") for texts in right)]
    write_lines(map(" ".join, zip(*laid_out, strict=True)))
    return x
