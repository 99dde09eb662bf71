"""Principal components."""

from typing import cast

import numpy as np
from scipy.linalg import svd

from rlike.base.dimensions import colnames
from rlike.base.margins import scale
from rlike.base.matrices import as_matrix
from rlike.conditions import ArgumentError, RError
from rlike.design.formula import FormulaLike
from rlike.design.frame import model_frame
from rlike.numerics.rounding import round_decimals
from rlike.runtime.builtin import Context
from rlike.runtime.console import show, write_lines
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.values.coerce import as_floats
from rlike.values.extract import extract
from rlike.values.frame import is_frame, make_frame
from rlike.values.frame_extract import take_columns
from rlike.values.language import quote
from rlike.values.make import matrix, named_list
from rlike.values.vector import FALSE, NULL, TRUE, Value, Vector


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


def _variables_of(formula: FormulaLike, data: Value | None) -> Vector:
    frame = model_frame(formula, data)
    if frame.terms.structure.has_response:
        raise ArgumentError("response not allowed in formula")
    if not all(column.is_numeric for column in frame.columns.values()):
        raise ArgumentError("PCA applies only to numerical variables")
    return as_matrix(make_frame(frame.columns, frame.labels))


@builtin("prcomp.formula")
def prcomp_of_formula(
    formula: FormulaLike, data: Value | None = None, *dots: Arg, context: Context
) -> Value:
    fit = cast(Vector, context.call_function("prcomp", _variables_of(formula, data), *dots))
    return named_list({**dict(fit.items()), "call": quote(context.matched_call())}, "prcomp")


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
