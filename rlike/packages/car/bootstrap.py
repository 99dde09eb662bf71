"""car's `Boot`, and the methods that car gives a bootstrap's result."""

from dataclasses import replace
from typing import Literal, cast

import numpy as np

from rlike.conditions import ArgumentError, RError, UnsupportedError, warning
from rlike.design.matrix import Design
from rlike.models.confint import chosen_coefficients, percent_headers, tail_probabilities
from rlike.models.linear_model import LinearModel
from rlike.numerics.arrays import present
from rlike.packages.boot.intervals import USUAL_LEVEL, boot_ci
from rlike.packages.boot.resampling import boot
from rlike.runtime.builtin import Builtin, Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Function
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.selection.refitting import check_least_squares
from rlike.settings import settings
from rlike.syntax.nodes import Argument, Call, Symbol, call
from rlike.values.coerce import as_floats, as_strings
from rlike.values.components import part
from rlike.values.frame import make_frame
from rlike.values.frame_extract import take_rows
from rlike.values.language import Language
from rlike.values.make import classed, doubles, integers, matrix, named_list, strings
from rlike.values.vector import NA, Floats, Positions, Value, Vector

# Whatever the model, car shows this call.
_SHOWN_ARGUMENTS = {"data": "dd", "statistic": "boot.f", "R": "R", ".fn": "f"}
_SHOWN_ARGUMENTS |= {"parallel": "p_type", "ncpus": "ncores", "cl": "cl2"}
_SHOWN_CALL = Call(
    call("::", Symbol("boot"), Symbol("boot")),
    tuple(Argument(name, Symbol(value)) for name, value in _SHOWN_ARGUMENTS.items()),
)


def _on_rows(fit: LinearModel, rows: Positions) -> LinearModel:
    columns = {name: take_rows(column, rows) for name, column in fit.frame.columns.items()}
    frame = replace(fit.frame, columns=columns)
    return LinearModel(fit.call, Design(frame, fit.design.contrasts), fit.y[rows])


@builtin("Boot", package="car", export=True)
def boot_fit(
    object: LinearModel,
    f: Function | None = None,
    labels: list[str] | None = None,
    R: int = 999,
    method: Literal["case", "residual"] = "case",
    *,
    context: Context,
) -> Vector:
    """Resample a linear model's cases or residuals, for its coefficients or any function of it.

    >>> from rlike.datasets import mtcars
    >>> set_seed(1)
    >>> confint(Boot(lm("mpg ~ wt", data=mtcars), R=99), type="perc").loc["wt"].round(2).tolist()
    [-7.74, -4.07]
    """
    check_least_squares(object, "Boot")
    statistic = f or find_function("coef", context.env)
    original = statistic(object)
    if method == "residual":
        if object.weights is not None:
            raise UnsupportedError("the residual bootstrap of a weighted fit is not supported")
        errors = object.residuals / np.sqrt(1 - object.leverages)
        errors -= errors.mean()

    def resampled(data: Value, indices: Floats) -> Value:
        rows = indices.astype(np.intp) - 1
        if np.array_equal(rows, np.arange(len(rows))):
            return original
        if method == "case":
            again = _on_rows(object, rows)
        else:
            again = LinearModel(object.call, object.design, object.fitted + errors[rows])
        return statistic(again) if again.rank == object.rank else doubles(NA)

    names = labels or original.names or [f"V{k + 1}" for k in range(len(original))]
    if len(names) != len(original):
        raise ArgumentError("'labels' must have a name for each value of 'f'")
    cases = make_frame({".zero": integers(np.zeros(len(object.y)))})
    parts = dict(boot(cases, Builtin("boot.f", resampled), R, context=context).items())
    parts["t"] = matrix(parts["t"].array, colnames=names)
    return named_list(parts | {"call": Language(_SHOWN_CALL)}, "boot")


def _chosen(result: Vector, parm: Vector | None) -> tuple[Positions, Vector]:
    draws = part(result, "t")
    numbered = [str(k + 1) for k in range(draws.array.shape[1])]
    names = draws.attr("dimnames").data[1] if "dimnames" in draws.attrs else strings(numbered)
    positions, chosen = chosen_coefficients(names, parm)
    if (positions < 0).any():
        raise ArgumentError("subscript out of bounds", "'parm' must name a statistic.")
    return positions, chosen


def _described(original: float, draws: Floats) -> dict[str, float]:
    centred = draws - draws.mean()
    spread = centred.std(ddof=1)
    return {
        "R": float(len(draws)),
        "original": original,
        "bootBias": draws.mean() - original,
        "bootSE": spread,
        "bootMed": np.median(draws),
        "bootSkew": (centred**3).mean() / spread**3,
        "bootKurtosis": (centred**4).mean() / spread**4 - 3,
    }


@builtin("summary.boot")
def summary_boot(object: Vector, parm: Vector | None = None, high_moments: bool = False) -> Vector:
    positions, names = _chosen(object, parm)
    original, draws = as_floats(object.get("t0")), part(object, "t").array
    rows = [_described(original[k], present(draws[:, k])) for k in positions]
    columns = {name: doubles([row[name] for row in rows]) for name in rows[0]}
    table = make_frame(list(columns.items())[: None if high_moments else -2], names)
    return classed(table, "summary.boot", "data.frame")


@builtin("print.summary.boot", visible=False)
def print_summary_boot(x: Vector, digits: int | None = None, *, context: Context) -> Vector:
    counts, table = as_floats(x.get("R")), classed(x, "data.frame")
    if len(counts) > 1 and not np.ptp(counts):
        write_lines(["", f"Number of bootstrap replications R = {counts[0]:.0f} "])
        table = make_frame(list(x.items())[1:], x.attr("row.names"))
    context.call_function("print", table, digits=digits or max(settings.digits - 2, 3))
    return x


@builtin("confint.boot")
def confint_boot(
    object: Vector,
    parm: Vector | None = None,
    level: Floats = USUAL_LEVEL,
    type: Literal["bca", "norm", "basic", "perc"] = "bca",
    *,
    context: Context,
) -> Vector:
    positions, names = _chosen(object, parm)
    chances = np.concatenate([tail_probabilities(one) for one in level])

    def tables(kind: str) -> list[tuple[str, Vector]]:
        results = (boot_ci(object, level, [kind], [k + 1], context=context) for k in positions)
        return [list(cast(Vector, result).items())[-1] for result in results]

    try:
        found = tables(type)
    except RError:
        if type != "bca":
            raise
        warning("BCa method fails for this problem.  Using 'perc' instead")
        found = tables("perc")
    order = np.argsort(chances)
    limits = np.array([table.array[:, -2:].ravel()[order] for _, table in found])
    result = matrix(limits, names, percent_headers(chances[order]))
    return classed(
        result.with_attrs({"type": strings(found[0][0])}), "confint.boot", "matrix", "array"
    )


@builtin("print.confint.boot", visible=False)
def print_confint_boot(x: Vector, digits: int | None = None, *, context: Context) -> Vector:
    write_lines([f"Bootstrap {as_strings(x.attr('type'))[0]} confidence intervals", ""])
    plain = x.replacing_attrs({name: x.attrs[name] for name in ("dim", "dimnames")})
    context.call_function("print", plain, digits=digits)
    return x


@builtin("vcov.boot")
def vcov_boot(object: Vector, use: str = "complete.obs", *, context: Context) -> Value:
    return context.call_function("cov", object.get("t"), use=use)
