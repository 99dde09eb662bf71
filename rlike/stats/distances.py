"""Distances between the rows of a matrix."""

from typing import Literal

import numpy as np

from rlike.base.arrays.linear_algebra import numeric_matrix
from rlike.base.arrays.matrices import as_matrix
from rlike.printing.cells import UNQUOTED_RIGHT
from rlike.printing.numbers import format_numbers
from rlike.printing.values import value_lines
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_type
from rlike.values.language import quote
from rlike.values.lazy import row_numbers
from rlike.values.make import doubles, matrix, strings, wrap
from rlike.values.vector import NA, NULL, Floats, Value, Vector, check_length

Metric = Literal["euclidean", "maximum", "manhattan", "canberra", "binary", "minkowski"]


def _distances_from(row: Floats, others: Floats, metric: Metric, power: float) -> Floats:
    """Columns with an NA are left out, and the sum over the rest is scaled up to make up for it."""
    gaps = np.abs(others - row)
    if metric == "maximum":
        return np.fmax.reduce(gaps, axis=1)
    if metric == "binary":
        known, here, there = ~np.isnan(gaps), row != 0, others != 0
        return (known & (here != there)).sum(1) / (known & (here | there)).sum(1).clip(1)
    power = {"euclidean": 2, "minkowski": power}.get(metric, 1)
    terms = gaps / (np.abs(others) + np.abs(row)) if metric == "canberra" else gaps**power
    sums = terms.sum(axis=1)
    if np.isnan(sums).any():
        sums = np.nansum(terms, axis=1) / (~np.isnan(terms)).mean(axis=1)
    return sums ** (1 / power)


def _as_dist(distances: Floats, size: int, labels: Vector, diag: bool, upper: bool) -> Vector:
    layout = {"Size": wrap(size), "Labels": labels, "Diag": wrap(diag), "Upper": wrap(upper)}
    return doubles(np.where(np.isnan(distances), NA, distances)).with_attrs(layout)


@builtin("dist")
def dist(
    x: Vector,
    method: Metric = "euclidean",
    diag: bool = False,
    upper: bool = False,
    p: float = 2,
    *,
    context: Context,
) -> Vector:
    x = as_type(as_matrix(x), "double")
    rows = x.array
    check_length(len(rows) ** 2 / 2)
    below = [_distances_from(row, rows[k + 1 :], method, p) for k, row in enumerate(rows)]
    made = _as_dist(np.concatenate([[], *below]), len(rows), x.dimnames[0], diag, upper)
    power = wrap(p) if method == "minkowski" else None
    call = quote(context.matched_call())
    return made.with_attrs(
        {"method": strings(method), "p": power, "call": call, "class": strings("dist")}
    )


@builtin("as.dist", generic=True)
def as_dist(m: Vector, diag: bool = False, upper: bool = False) -> Vector:
    m = numeric_matrix(m, "m")
    labels = m.dimnames[0] if m.dimnames[0] is not NULL else m.dimnames[1]
    below = m.array.T[np.triu_indices(len(m.array), 1)]
    return _as_dist(below, len(m.array), labels, diag, upper).with_attrs({"class": strings("dist")})


@builtin("as.matrix.dist")
def dist_as_matrix(x: Vector) -> Vector:
    size = int(x.attr("Size").data[0])
    cells = np.zeros((size, size))
    cells[np.triu_indices(size, 1)] = x.data
    labels = x.attr("Labels") if "Labels" in x.attrs else row_numbers(size)
    return matrix(cells + cells.T, labels, labels)


@builtin("print.dist", visible=False)
def print_dist(
    x: Vector, diag: bool | None = None, upper: bool | None = None, digits: int | None = None
) -> Value:
    if not len(x):
        write_lines(["dist(0)"])
        return x
    diag = bool(x.attr("Diag").data[0]) if diag is None else diag
    upper = bool(x.attr("Upper").data[0]) if upper is None else upper
    full = dist_as_matrix(x)
    texts = strings(format_numbers(full.data, digits)).replacing_attrs(full.attrs)
    rows, columns = np.indices(full.array.shape)
    shown = (rows > columns) | (diag & (rows == columns)) | (upper & (rows < columns))
    cells, labels = np.where(shown, texts.array, ""), full.dimnames[0]
    down, across = (slice(None),) * 2 if diag or upper else (slice(1, None), slice(-1))
    write_lines(
        value_lines(
            matrix(cells[down, across], labels.take(down), labels.take(across)), UNQUOTED_RIGHT
        )
    )
    return x
