"""Empirical influence values: Davison and Hinkley (1997), section 2.7."""

from typing import Literal, cast

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.packages.boot.plans import stratum_sizes
from rlike.packages.boot.resampling import boot_array, describe, members_of, statistic_at
from rlike.runtime.functions import Arg, Function
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.components import part, text_in
from rlike.values.factor import as_factor, codes_of
from rlike.values.make import doubles
from rlike.values.vector import NULL, Floats, Vector


def _by_regression(result: Vector, draws: Floats) -> Floats:
    strata, is_finite = members_of(result), np.isfinite(draws)
    shares = boot_array(result).array[is_finite] / stratum_sizes(strata)
    # Each stratum's shares add up to 1, so its first row is left to the intercept.
    free = np.concatenate([members[1:] for members in strata])
    design = np.column_stack([np.ones(len(shares)), shares[:, free]])
    slopes, _, rank, _ = np.linalg.lstsq(design, draws[is_finite])
    if rank < design.shape[1]:
        raise RError(
            "estimated adjustment 'a' is NA", "A BCa interval needs more resamples than rows."
        )
    influence = np.zeros(shares.shape[1])
    influence[free] = slopes[1:]
    for members in strata:
        influence[members] -= influence[members].mean()
    return influence


def _by_derivative(result: Vector, index: int, dots: tuple[Arg, ...]) -> Floats:
    """The infinitesimal jackknife, for a statistic that takes weights."""
    strata, statistic = members_of(result), cast(Function, result.get("statistic"))
    weights = 1 / stratum_sizes(strata)
    step, influence = 0.001 / len(weights), np.empty(len(weights))

    def at(weights: Floats) -> float:
        return as_floats(statistic(result.get("data"), doubles(weights), *dots))[index]

    original = at(weights)
    for members in strata:
        for row in members:
            tilted = weights.copy()
            tilted[members] *= 1 - step
            tilted[row] += step
            influence[row] = (at(tilted) - original) / step
    return influence


def _by_jackknife(result: Vector, index: int, dots: tuple[Arg, ...]) -> Floats:
    strata, statistic = members_of(result), cast(Function, result.get("statistic"))
    sizes, stype = stratum_sizes(strata), text_in(result, "stype")
    rows, left_out = np.arange(len(sizes)), np.empty(len(sizes))
    for members in strata:
        fewer = sizes - np.isin(rows, members)
        for row in members:
            rest = describe(np.delete(rows, row), stype, fewer, statistic)
            left_out[row] = as_floats(statistic(result.get("data"), rest, *dots))[index]
    return (sizes - 1) * (as_floats(result.get("t0"))[index] - left_out)


@builtin("empinf", package="boot")
def empinf(
    boot_out: Vector,
    *dots: Arg,
    type: Literal["reg", "inf", "jack"] | None = None,
    index: int = 1,
    t: Floats | None = None,
) -> Vector:
    if not boot_out.inherits("boot"):
        raise ArgumentError("'boot.out' must be the result of boot")
    if boot_out.get("stype") is NULL:
        raise RError("influence values cannot be found from a parametric bootstrap")
    draws = statistic_at(boot_out, index)[1] if t is None else t
    takes_weights = text_in(boot_out, "stype") == "w"
    match type or ("inf" if takes_weights else "reg"):
        case "reg":
            codes = codes_of(as_factor(part(boot_out, "strata")))
            return doubles(_by_regression(boot_out, draws), (codes + 1).astype(str).tolist())
        case "jack":
            return doubles(_by_jackknife(boot_out, index - 1, dots))
    if not takes_weights:
        raise ArgumentError('\'stype\' must be "w" for type="inf"')
    return doubles(_by_derivative(boot_out, index - 1, dots))
