"""`tidy` of a fitted model: a row for each coefficient."""

from typing import Annotated, Any

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError
from rlike.models.linear_model import LinearModel
from rlike.models.multi_response import MultiResponseModel
from rlike.models.summary import LinearSummary
from rlike.packages.broom.verbs import tibble_of
from rlike.packages.vctrs.combining import concat
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.parameters import converter_for
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.components import part
from rlike.values.make import strings
from rlike.values.vector import NA, Floats, Value, Vector

_HEADERS = ("estimate", "std.error", "statistic", "p.value")


def _level(argument: Promise, name: str) -> float:
    level = converter_for(float)(argument, name)
    if not 0 < level < 1:
        raise ArgumentError(f"'{name}' must lie between 0 and 1", "For 95%, give 0.95.")
    return level


Level = Annotated[float, _level]


def _columns(terms: Vector, table: Floats) -> dict[str, Any]:
    return {"term": terms.bare(), **dict(zip(_HEADERS, table.T, strict=False))}


def _of_matrix(table: Vector) -> dict[str, Any]:
    return _columns(table.dimnames[0], table.array)


def _limits(interval: Value) -> dict[str, Floats]:
    low, high = as_floats(interval).reshape(2, -1)
    return {"conf.low": low, "conf.high": high}


def _wald_limits(columns: dict[str, Any], level: float, df: float) -> dict[str, Floats]:
    margin = special.stdtrit(df, (1 + level) / 2) * columns["std.error"]
    return {"conf.low": columns["estimate"] - margin, "conf.high": columns["estimate"] + margin}


@builtin("tidy.lm")
def tidy_lm(
    x: LinearModel,
    conf_int: bool = False,
    conf_level: Level = 0.95,
    exponentiate: bool = False,
    *,
    context: Context,
) -> Vector:
    """An aliased coefficient keeps its row. The intervals of a glm are profiled."""
    table = np.full((x.design.shape[1], len(_HEADERS)), NA)
    table[x.solution.kept] = part(context.call_function("summary", x), "coefficients").array
    columns = _columns(strings(x.design.names), table)
    if conf_int:
        columns |= _limits(context.call_function("confint", x, level=conf_level))
    for name in columns.keys() & {"estimate", "conf.low", "conf.high"} if exponentiate else ():
        columns[name] = np.exp(columns[name])
    return tibble_of(columns)


@builtin("tidy.mlm")
def tidy_mlm(
    x: MultiResponseModel, conf_int: bool = False, conf_level: Level = 0.95, *, context: Context
) -> Vector:
    coefficients = part(x, "coefficients")
    names = coefficients.dimnames[1].data.tolist() or [""] * len(x.fits)
    responses = [name or f"Y{at}" for at, name in enumerate(names, 1)]
    table = concat([tidy_lm(fit, conf_int, conf_level, context=context) for fit in x.fits])
    response = strings(np.repeat(responses, len(coefficients.array)))
    return tibble_of({"response": response, **dict(table.items())})


@builtin("tidy.summary.lm")
def tidy_summary(x: LinearSummary, conf_int: bool = False, conf_level: Level = 0.95) -> Vector:
    columns = _of_matrix(part(x, "coefficients"))
    limits = _wald_limits(columns, conf_level, x.fit.df_residual) if conf_int else {}
    return tibble_of(columns | limits)


@builtin("tidy.coeftest")
def tidy_coeftest(x: Vector, conf_int: bool = False, conf_level: Level = 0.95) -> Vector:
    """lmtest marks normal tests with 0 or infinite degrees of freedom."""
    columns, df = _of_matrix(x), x.attr("df").data.sum() or np.inf
    return tibble_of(columns | (_wald_limits(columns, conf_level, df) if conf_int else {}))


@builtin("tidy.rlm")
def tidy_robust(
    x: Vector, conf_int: bool = False, conf_level: Level = 0.95, *, context: Context
) -> Vector:
    columns = _of_matrix(part(context.call_function("summary", x), "coefficients"))
    return tibble_of(columns | (_wald_limits(columns, conf_level, np.inf) if conf_int else {}))


@builtin("tidy.nls")
def tidy_nonlinear(
    x: Vector, conf_int: bool = False, conf_level: Level = 0.95, *, context: Context
) -> Vector:
    columns = _of_matrix(part(context.call_function("summary", x), "coefficients"))
    if conf_int:
        columns |= _limits(context.call_function("confint", x, level=conf_level))
    return tibble_of(columns)


@builtin("tidy.regsubsets")
def tidy_subsets(x: Vector, *, context: Context) -> Vector:
    summary = context.call_function("summary", x)
    which = part(summary, "which")
    scores = {"r.squared": "rsq", "adj.r.squared": "adjr2", "BIC": "bic", "mallows_cp": "cp"}
    members = dict(zip(which.dimnames[1].data, which.array.T == 1, strict=True))
    return tibble_of(members | {name: part(summary, own).bare() for name, own in scores.items()})


@builtin("tidy.boot")
def tidy_bootstrap(x: Vector) -> Vector:
    original, replicates = part(x, "t0"), part(x, "t").array
    return tibble_of(
        {
            "term": original.names_vector,
            "statistic": original.bare(),
            "bias": np.nanmean(replicates, axis=0) - original.data,
            "std.error": np.nanstd(replicates, axis=0, ddof=1),
        }
    )
