"""`head` and `tail`."""

import math

import numpy as np

from rlike.conditions import ArgumentError
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Function, Promise
from rlike.runtime.registry import builtin
from rlike.runtime.strays import pass_over
from rlike.syntax.deparser import deparse_lines
from rlike.values.extract import select, select_cells
from rlike.values.frame import is_frame, row_count
from rlike.values.frame_extract import take_columns, take_rows
from rlike.values.make import classed, integers, matrix, object_array, shape_attrs, strings
from rlike.values.vector import NULL, Floats, Positions, Vector

_SIX = np.array([6.0])


def _kept(extent: int, wanted: float, from_end: bool) -> Positions | None:
    if math.isnan(wanted):
        return None
    count = int(min(wanted, extent) if wanted >= 0 else max(extent + wanted, 0))
    return np.arange(extent - count, extent) if from_end else np.arange(count)


def _axes(x: Vector, n: Floats, from_end: bool) -> list[Positions | None]:
    extents = (row_count(x), len(x)) if is_frame(x) else x.dim or (len(x),)
    if not 0 < len(n) <= len(extents) or np.isnan(n).all():
        raise ArgumentError("invalid 'n'", "Give a count, or one for each dimension.")
    counts = [*n.tolist(), *[math.nan] * (len(extents) - len(n))]
    return [_kept(extent, count, from_end) for extent, count in zip(extents, counts, strict=True)]


def _part(x: Vector, axes: list[Positions | None]) -> Vector:
    if is_frame(x):
        rows, columns = axes
        x = x if columns is None else take_columns(x, integers(columns + 1))
        return x if rows is None else take_rows(x, rows)
    if x.dim is None:
        return x if axes[0] is None else select(x, axes[0])
    block = select_cells(x, axes)
    return block.with_attrs({"class": x.attr("class")}) if x.inherits("table") else block


def _numbered(block: Vector, axes: list[Positions | None]) -> Vector:
    """Label the rows, columns and slices of an array's end with the numbers that they had."""
    dimnames = block.dimnames
    patterns = ["[{},]", "[,{}]", *["{}"] * (len(axes) - 2)]
    for axis, (positions, pattern) in enumerate(zip(axes, patterns, strict=True)):
        if positions is not None and len(positions) and dimnames[axis] is NULL:
            labels = [pattern.format(position + 1) for position in positions]
            width = len(labels[-1]) if axis < 2 else 0
            dimnames[axis] = strings([label.rjust(width) for label in labels])
    titles = block.attr("dimnames").names_vector
    return block.with_attrs(shape_attrs(block.dim or (), dimnames, titles))


@builtin("head", generic=True, export=True)
def head(x: Vector, n: Floats = _SIX, *dots: Promise) -> Vector:
    """The first `n` rows or elements. A negative `n` gives all but the last `-n`.

    >>> head(data_frame(x=[5, 3, 8]), 2)
      x
    1 5
    2 3
    """
    pass_over(dots)
    return _part(x, _axes(x, n, from_end=False))


@builtin("tail", generic=True, export=True)
def tail(x: Vector, n: Floats = _SIX, keepnums: bool = True, *dots: Promise) -> Vector:
    """The last `n` rows or elements. A negative `n` gives all but the first `-n`.

    >>> tail(data_frame(x=[5, 3, 8]), 2)
      x
    2 3
    3 8
    """
    pass_over(dots)
    axes = _axes(x, n, from_end=True)
    part = _part(x, axes)
    return _numbered(part, axes) if keepnums and len(x.attr("dim")) > 1 else part


@builtin("head.function", "tail.function")
def end_of_function(x: Function, n: Floats = _SIX, *, context: Context) -> Vector:
    lines = deparse_lines(x.as_code())
    rows = _axes(strings(lines), n, from_end=context.function.name == "tail.function")[0]
    numbers = [str(row + 1) for row in range(len(lines))]
    shown = matrix(object_array(lines)[rows][:, None], object_array(numbers)[rows], [""])
    return classed(shown, "noquote")
