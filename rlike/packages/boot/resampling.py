"""`boot`, and how its result prints."""

from collections.abc import Iterable
from typing import Any, Literal, cast

import numpy as np

from rlike.bridge.to_r import PythonFunction
from rlike.conditions import ArgumentError, RError, UnsupportedError, note
from rlike.numerics.arrays import present
from rlike.numerics.random.stream import Stream
from rlike.numerics.sums import average
from rlike.packages.boot.plans import (
    Simulation,
    frequencies,
    resample_plan,
    strata_members,
    stratum_sizes,
)
from rlike.printing.matrices import matrix_lines
from rlike.printing.numbers import checked_digits
from rlike.runtime.builtin import Context
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.functions import Function, Promise, known
from rlike.runtime.registry import builtin
from rlike.selection.progress import progress
from rlike.settings import settings
from rlike.stats.covariance import variance
from rlike.stats.seeds import current_stream, restore_state, saved_state
from rlike.syntax.nodes import Call, Symbol
from rlike.values.coerce import as_floats
from rlike.values.components import part, text_in
from rlike.values.extract import select
from rlike.values.frame import row_count
from rlike.values.language import Language
from rlike.values.make import doubles, integers, matrix, named_list, strings
from rlike.values.vector import NULL, Floats, Positions, Value, Vector, check_length

_TITLES = {
    "ordinary": "BOOTSTRAP",
    "parametric": "PARAMETRIC BOOTSTRAP",
    "balanced": "BALANCED BOOTSTRAP",
    "permutation": "DATA PERMUTATION",
}


def _stacked(results: Iterable[Value], count: int, width: int) -> Vector:
    table = np.empty((count, width))
    with progress("resamples", count) as advance:
        for row, result in zip(table, results, strict=True):
            if len(values := as_floats(result)) not in (1, width):
                raise RError(
                    "number of items to replace is not a multiple of replacement length",
                    f"The statistic has {width} values on the data, {len(values)} on a resample.",
                )
            row[:] = values
            advance(1)
    return matrix(table)


def describe(rows: Positions, stype: str, sizes: Floats, statistic: Function) -> Vector:
    """A resample as the statistic takes it: as indices, frequencies or weights."""
    if stype == "i":
        first = 0.0 if isinstance(statistic, PythonFunction) else 1.0
        return Vector("integer", rows + first)
    counts = np.bincount(rows, minlength=len(sizes))
    return integers(counts) if stype == "f" else doubles(counts / sizes)


@builtin("boot", package="boot", export=True)
def boot(
    data: Value,
    statistic: Function,
    R: int,
    sim: Simulation = "ordinary",
    stype: Literal["i", "f", "w"] = "i",
    strata: Vector | None = None,
    L: Value | None = None,
    m: float = 0,
    weights: Value | None = None,
    ran_gen: Function | None = None,
    mle: Value = NULL,
    simple: bool = False,
    *dots: Promise,
    parallel: Literal["no", "multicore", "snow"] = "no",
    ncpus: int = 1,
    context: Context,
) -> Vector:
    """Compute `statistic(data, indices)` on R resamples.

    A Python function gets positions that count from 0, ready for `iloc`. A Series reaches it as an
    array.

    >>> from rlike.datasets import cars
    >>> set_seed(1)
    >>> boot(cars, lambda d, i: d.dist.iloc[i].mean(), R=200).t.shape
    (200, 1)
    """
    # These have a place so that they are not passed on to the statistic.
    if L is not None or m or weights is not None:
        raise UnsupportedError("boot's 'L', 'm' and 'weights' are not supported")
    if parallel != "no" and ncpus > 1:
        note("rlike computes the resamples in one process.")
    if (n := row_count(data)) == 0:
        raise RError("no data in call to 'boot'")
    if R < 1:
        raise ArgumentError("'R' must be a positive number of resamples")
    check_length(R * (1 if simple or sim == "parametric" else n))
    seed, given = saved_state(), known(data, expr=Symbol("data"))
    plan_parts: dict[str, Any]
    if sim == "parametric":
        original = statistic(given, *dots)
        simulated = (ran_gen(given, mle) if ran_gen else given for _ in range(R))
        results = (statistic(drawn, *dots) for drawn in simulated)
        plan_parts = {"ran.gen": ran_gen, "mle": mle}
    else:
        strata = strata or doubles(np.ones(n))
        if len(strata) != n:
            raise ArgumentError("'strata' must have an element for each row of the data")
        members = strata_members(strata)
        sizes = stratum_sizes(members)
        plan: Iterable[Positions]
        if simple and (sim, stype) == ("ordinary", "i"):
            plan = (resample_plan(current_stream(), sim, members, 1)[0] for _ in range(R))
        else:
            plan = resample_plan(current_stream(), sim, members, R)
        original = statistic(given, describe(np.arange(n), stype, sizes, statistic), *dots)
        results = (statistic(given, describe(r, stype, sizes, statistic), *dots) for r in plan)
        plan_parts = {"stype": stype, "strata": strata}
        if sim != "permutation":
            plan_parts["weights"] = 1 / sizes
    parts = {
        "t0": original,
        "t": _stacked(results, R, len(original)),
        "R": float(R),
        "data": data,
        "seed": seed,
        "statistic": statistic,
        "sim": sim,
        "call": Language(context.matched_call()),
    }
    return named_list(parts | plan_parts, "boot").with_attrs({"boot_type": strings("boot")})


def statistic_at(result: Vector, index: int) -> tuple[Vector, Floats]:
    original, draws = part(result, "t0"), part(result, "t")
    if not 1 <= index <= len(original):
        raise ArgumentError("subscript out of bounds", f"'index' can be 1 to {len(original)}.")
    return select(original, np.array([index - 1])), draws.array[:, index - 1]


def members_of(result: Vector) -> list[Positions]:
    return strata_members(part(result, "strata"))


@builtin("boot.array", package="boot")
def boot_array(boot_out: Vector, indices: bool = False) -> Vector:
    """Draw the resamples again, from the state that the stream had."""
    sim = cast(Simulation, text_in(boot_out, "sim"))
    if sim == "parametric":
        raise RError("array cannot be found for parametric bootstrap")
    stream, count = Stream(), row_count(boot_out.get("t"))
    restore_state(boot_out.get("seed"), stream)
    plan = resample_plan(stream, sim, members_of(boot_out), count)
    return matrix(plan + 1 if indices else frequencies(plan), type="integer")


def was_given(result: Vector, parameter: str) -> bool:
    call = cast(Language, result.get("call")).node
    return isinstance(call, Call) and any(argument.name == parameter for argument in call.args)


def _title(x: Vector) -> str:
    sim = text_in(x, "sim")
    if sim != "parametric" and was_given(x, "strata"):
        return f"STRATIFIED {_TITLES[sim]}"
    return "ORDINARY NONPARAMETRIC " * (sim == "ordinary") + _TITLES[sim]


@builtin("print.boot", visible=False)
def print_boot(x: Vector, digits: int | None = None, index: list[int] | None = None) -> Vector:
    original, draws = as_floats(x.get("t0")), part(x, "t").array
    columns = {k: present(draws[:, k - 1]) for k in index or range(1, len(original) + 1)}
    rows = {
        f"t{k}*": [original[k - 1], average(t) - original[k - 1], np.sqrt(variance(t))]
        for k, t in columns.items()
        if len(t)
    }
    lines = ["", _title(x), "", "", "Call:", *printed_lines(x.get("call")), "", ""]
    lines.append("Bootstrap Statistics :")
    if rows:
        headings = ["original", " bias  ", " std. error"]
        with settings.changed(digits=checked_digits(digits)):
            lines += matrix_lines(matrix(np.array(list(rows.values())), list(rows), headings))
    lines += [f"WARNING: All values of t{k}* are NA" for k, t in columns.items() if not len(t)]
    write_lines(lines)
    return x
