"""Distances between rows, and principal components."""

from typing import Literal, cast

import numpy as np
from scipy.linalg import svd

from rlike.base.dimensions import colnames
from rlike.base.linear_algebra import numeric_matrix
from rlike.base.margins import scale
from rlike.base.matrices import as_matrix
from rlike.conditions import ArgumentError, RError
from rlike.numerics.rounding import round_decimals
from rlike.printing.cells import UNQUOTED_RIGHT
from rlike.printing.numbers import format_numbers
from rlike.printing.values import value_lines
from rlike.runtime.builtin import Context
from rlike.runtime.console import show, write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.values.coerce import as_floats, as_type
from rlike.values.extract import extract
from rlike.values.frame import is_frame
from rlike.values.frame_extract import take_columns
from rlike.values.language import quote
from rlike.values.lazy import row_numbers
from rlike.values.make import doubles, matrix, named_list, strings, wrap
from rlike.values.vector import FALSE, NA, NULL, TRUE, Floats, Value, Vector, check_length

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


def _part(fit: Vector, name: str) -> Vector:
    return cast(Vector, fit.get(name))


@builtin("prcomp", generic=True)
def prcomp(
    x: Vector,
    retx: bool = True,
    center: Vector = TRUE,
    scale__: Vector = FALSE,
    tol: float | None = None,
    rank__: int | None = None,
) -> Vector:
    standard = scale(x, center, scale__)
    centres, spreads = standard.attr("scaled:center"), standard.attr("scaled:scale")
    if (spreads.data == 0).any():
        raise RError("cannot rescale a constant/zero column to unit variance")
    if not np.isfinite(standard.data).all():
        raise ArgumentError("infinite or missing values in 'x'")
    _, singular, directions = svd(standard.array, full_matrices=False, check_finite=False)
    count = len(singular) if tol is None else np.count_nonzero(singular > tol * singular[0])
    rotation = directions[: count if rank__ is None else min(count, rank__)].T
    labels = [f"PC{k + 1}" for k in range(rotation.shape[1])]
    parts = {
        "sdev": singular / np.sqrt(max(len(standard.array) - 1, 1)),
        "rotation": matrix(rotation, standard.dimnames[1], labels),
        "center": FALSE if centres is NULL else centres,
        "scale": FALSE if spreads is NULL else spreads,
    }
    if retx:
        parts["x"] = matrix(standard.array @ rotation, standard.dimnames[0], labels)
    return named_list(parts, "prcomp")


@builtin("print.prcomp", visible=False)
def print_prcomp(x: Vector, digits: int | None = None) -> Value:
    with settings.changed(digits=digits):
        write_lines([f"Standard deviations (1, .., p={len(x.get('sdev'))}):"])
        show(x.get("sdev"))
        write_lines(["", "Rotation (n x k) = ({} x {}):".format(*_part(x, "rotation").array.shape)])
        show(x.get("rotation"))
    return x


@builtin("summary.prcomp")
def summary_prcomp(object: Vector) -> Vector:
    sdev, labels = as_floats(object.get("sdev")), object.get("rotation").dimnames[1]
    shares = sdev**2 / (sdev**2).sum()
    rows = np.array([sdev, round_decimals(shares, 5), round_decimals(shares.cumsum(), 5)])
    names = ["Standard deviation", "Proportion of Variance", "Cumulative Proportion"]
    importance = matrix(rows[:, : len(labels)], names, labels)
    return named_list({**dict(object.items()), "importance": importance}, "summary.prcomp")


@builtin("print.summary.prcomp", visible=False)
def print_summary_prcomp(x: Vector, digits: int | None = None) -> Value:
    kept, count = _part(x, "rotation").array.shape[1], len(x.get("sdev"))
    which = f"first k={kept} (out of {count}) " if kept < count else ""
    write_lines([f"Importance of {which}components:"])
    with settings.changed(digits=digits or max(3, settings.digits - 3)):
        show(x.get("importance"))
    return x


@builtin("predict.prcomp")
def predict_prcomp(object: Vector, newdata: Vector | None = None) -> Value:
    if newdata is None:
        if object.get("x") is NULL:
            raise RError("no scores are available: refit with 'retx=TRUE'")
        return object.get("x")
    rotation = _part(object, "rotation")
    wanted, labels = rotation.dimnames
    if wanted is not NULL:
        if not set(wanted.data) <= set(colnames(newdata).data):
            raise ArgumentError(
                "'newdata' does not have named columns matching one or more of the original columns"
            )
        newdata = (
            take_columns(newdata, wanted)
            if is_frame(newdata)
            else extract(newdata, [None, wanted], drop=False)
        )
    standard = scale(newdata, _part(object, "center"), _part(object, "scale"))
    return matrix(standard.array @ rotation.array, standard.dimnames[0], labels)
