"""Principal components."""

import numpy as np
from scipy.linalg import svd

from rlike.base.arrays.dimensions import colnames
from rlike.base.arrays.linear_algebra import eigen
from rlike.base.arrays.margins import scale
from rlike.base.arrays.matrices import Cells, as_matrix
from rlike.conditions import ArgumentError, RError
from rlike.design.formula import FormulaLike
from rlike.design.frame import model_frame
from rlike.numerics.rounding import round_decimals
from rlike.printing.cells import UNQUOTED
from rlike.printing.numbers import format_numbers
from rlike.printing.values import value_lines
from rlike.runtime.builtin import Context
from rlike.runtime.console import printed_lines, show, write_lines
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.stats.covariance import cov_wt
from rlike.values.components import part
from rlike.values.extract import extract
from rlike.values.frame import is_frame, make_frame
from rlike.values.frame_extract import take_columns
from rlike.values.language import quote
from rlike.values.make import classed, doubles, matrix, named_list, strings
from rlike.values.shape import shape_of
from rlike.values.vector import FALSE, NULL, TRUE, Floats, Value, Vector

_IMPORTANCE = ("Standard deviation", "Proportion of Variance", "Cumulative Proportion")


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
    fit = context.call_for_vector("prcomp", _variables_of(formula, data), *dots)
    return named_list({**dict(fit.items()), "call": quote(context.matched_call())}, "prcomp")


@builtin("print.prcomp", visible=False)
def print_prcomp(x: Vector, digits: int | None = None) -> Value:
    with settings.changed(digits=digits):
        write_lines([f"Standard deviations (1, .., p={len(x.get('sdev'))}):"])
        show(x.get("sdev"))
        write_lines(["", "Rotation (n x k) = ({} x {}):".format(*part(x, "rotation").array.shape)])
        show(x.get("rotation"))
    return x


def _importance(sdev: Floats) -> Floats:
    shares = sdev**2 / (sdev**2).sum()
    return np.array([sdev, shares, shares.cumsum()])


@builtin("summary.prcomp")
def summary_prcomp(object: Vector) -> Vector:
    rows, labels = _importance(part(object, "sdev").data), object.get("rotation").dimnames[1]
    rows[1:] = round_decimals(rows[1:], 5)
    importance = matrix(rows[:, : len(labels)], _IMPORTANCE, labels)
    return named_list({**dict(object.items()), "importance": importance}, "summary.prcomp")


@builtin("print.summary.prcomp", visible=False)
def print_summary_prcomp(x: Vector, digits: int | None = None) -> Value:
    kept, count = part(x, "rotation").array.shape[1], len(x.get("sdev"))
    which = f"first k={kept} (out of {count}) " if kept < count else ""
    write_lines([f"Importance of {which}components:"])
    with settings.changed(digits=digits or max(3, settings.digits - 3)):
        show(x.get("importance"))
    return x


def _scores(fit: Vector, axes: Vector, newdata: Vector) -> Vector:
    wanted, labels = axes.dimnames
    if wanted is not NULL:
        if not set(wanted.data) <= set(colnames(newdata).data):
            raise ArgumentError("'newdata' does not have named columns matching the original ones")
        newdata = (
            take_columns(newdata, wanted)
            if is_frame(newdata)
            else extract(newdata, [None, wanted], drop=False)
        )
    standard = scale(newdata, part(fit, "center"), part(fit, "scale"))
    return matrix(standard.array @ axes.array, standard.dimnames[0], labels)


@builtin("predict.prcomp", "predict.princomp")
def predict_components(object: Vector, newdata: Vector | None = None) -> Value:
    axes, scores = (
        ("rotation", "x") if "rotation" in (object.names or ()) else ("loadings", "scores")
    )
    if newdata is not None:
        return _scores(object, part(object, axes), newdata)
    if object.get(scores) is NULL:
        raise RError("no scores are available: refit with 'retx=TRUE'")
    return object.get(scores)


@builtin("princomp")
def princomp(x: Cells, cor: bool = False, *, context: Context) -> Vector:
    """Components by the eigenvectors of the covariance with divisor n, each starting positive."""
    moments = cov_wt(x, cor=cor, method="ML")
    rows, names = x.array, x.dimnames[1]
    if len(rows) < rows.shape[1]:
        raise RError("'princomp' can only be used with more units than variables")
    parts = eigen(part(moments, "cor" if cor else "cov"), symmetric=True)
    vectors, labels = part(parts, "vectors").array, [f"Comp.{k + 1}" for k in range(rows.shape[1])]
    axes = matrix(vectors * np.where(vectors[0] < 0, -1, 1), names, labels)
    fit = {
        "sdev": doubles(np.sqrt(part(parts, "values").data.clip(0)), labels),
        "loadings": classed(axes, "loadings"),
        "center": moments.get("center"),
        "scale": doubles(rows.std(axis=0) if cor else np.ones(rows.shape[1]), names),
        "n.obs": len(rows),
    }
    scores = _scores(named_list(fit), axes, x)
    return named_list({**fit, "scores": scores, "call": quote(context.matched_call())}, "princomp")


@builtin("print.princomp", visible=False)
def print_princomp(x: Vector) -> Value:
    write_lines(["Call:", *printed_lines(x.get("call")), "", "Standard deviations:"])
    show(x.get("sdev"))
    write_lines(
        [
            "",
            f" {len(x.get('scale'))}  variables and  {part(x, 'n.obs').data[0]:.0f} observations.",
        ]
    )
    return x


@builtin("summary.princomp")
def summary_princomp(object: Vector) -> Vector:
    return classed(object, "summary.princomp")


@builtin("print.summary.princomp", visible=False)
def print_summary_princomp(x: Vector) -> Value:
    write_lines(["Importance of components:"])
    show(matrix(_importance(part(x, "sdev").data), _IMPORTANCE, x.get("sdev").names_vector))
    return x


@builtin("loadings")
def loadings(x: Vector) -> Value:
    return x.get("loadings")


@builtin("print.loadings", visible=False)
def print_loadings(x: Vector, digits: int = 3, cutoff: float = 0.1) -> Value:
    texts = format_numbers(round_decimals(x.data, digits))
    shown = strings(
        " " * len(t) if abs(v) < cutoff else t for t, v in zip(texts, x.data, strict=True)
    )
    write_lines(["", "Loadings:", *value_lines(shown.replacing_attrs(shape_of(x)), UNQUOTED), ""])
    squares = (x.array**2).sum(axis=0)
    rows = np.array([squares, squares / len(x.array), squares.cumsum() / len(x.array)])
    names = ["SS loadings", "Proportion Var", "Cumulative Var"]
    show(matrix(round_decimals(rows, digits), names, x.dimnames[1]))
    return x
