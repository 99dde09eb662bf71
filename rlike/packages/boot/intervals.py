"""`boot.ci`: Davison and Hinkley (1997), chapter 5."""

from collections.abc import Callable
from typing import Any

import numpy as np
from scipy.special import ndtr, ndtri

from rlike.conditions import ArgumentError, RError, warning
from rlike.numerics.rounding import round_decimals
from rlike.numerics.sums import average
from rlike.packages.boot.influence import empinf
from rlike.packages.boot.resampling import statistic_at
from rlike.runtime.builtin import Context
from rlike.runtime.console import show
from rlike.runtime.functions import Arg, Function
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin
from rlike.stats.covariance import variance
from rlike.values.coerce import as_floats, as_strings
from rlike.values.language import Language
from rlike.values.make import doubles, matrix, named_list, strings
from rlike.values.vector import NULL, Floats, Value, Vector

_TYPES = ["norm", "basic", "stud", "perc", "bca"]
USUAL_LEVEL = np.array([0.95])


def _quantiles(draws: Floats, chances: Floats) -> tuple[Floats, Floats]:
    """The ranks that go with some chances, and the draws there, interpolated on a normal scale."""
    ordered = np.sort(draws[np.isfinite(draws)])
    count = len(ordered)
    ranks = (count + 1) * chances
    if not ((ranks > 1) & (ranks < count)).all():
        warning("extreme order statistics used as endpoints")
    below = ranks.astype(int).clip(1, count - 1)
    low, high = ndtri(below / (count + 1)), ndtri((below + 1) / (count + 1))
    share = np.where(ranks == below, 0, ((ndtri(chances) - low) / (high - low)).clip(0, 1))
    limits = ordered[below - 1] + share * (ordered[below] - ordered[below - 1])
    return round_decimals(ranks, 2), limits


def _bca_chances(original: float, draws: Floats, influence: Floats, chances: Floats) -> Floats:
    bias = ndtri(np.mean(draws[np.isfinite(draws)] < original))
    if not np.isfinite(bias):
        raise RError("estimated adjustment 'w' is infinite")
    acceleration = (influence**3).sum() / (6 * (influence @ influence) ** 1.5)
    z = bias + ndtri(chances)
    return ndtr(bias + z / (1 - acceleration * z))


def _wanted_types(given: list[str] | None, has_variances: bool) -> list[str]:
    chosen = [choose(kind, [*_TYPES, "all"], "type") for kind in given or ["all"]]
    wanted = [kind for kind in _TYPES if kind in chosen or "all" in chosen]
    if "stud" in wanted and not has_variances:
        warning("bootstrap variances needed for studentized intervals")
        wanted.remove("stud")
    return wanted


def on_numbers(function: Function | None) -> Callable[[Any], Any]:
    """An R function, or none, as a function of arrays."""
    if function is None:
        return np.asarray
    return lambda x: as_floats(function(doubles(x))).reshape(np.shape(x))


@builtin("boot.ci", package="boot", export=True)
def boot_ci(
    boot_out: Vector,
    conf: Floats = USUAL_LEVEL,
    type: list[str] | None = None,
    index: list[int] | None = None,
    var_t0: Floats | None = None,
    var_t: Floats | None = None,
    t0: Vector | None = None,
    t: Floats | None = None,
    L: Floats | None = None,
    h: Function | None = None,
    hdot: Function | None = None,
    hinv: Function | None = None,
    *dots: Arg,
    context: Context,
) -> Value:
    """Normal, basic, studentized, percentile and BCa intervals from the result of `boot`.

    >>> from rlike.datasets import cars
    >>> set_seed(1)
    >>> means = boot(cars, lambda d, i: d.dist.iloc[i].mean(), R=999)
    >>> boot_ci(means, type="perc").percent.shape
    (1, 5)
    """
    if not boot_out.inherits("boot"):
        raise ArgumentError("'boot.out' must be the result of boot")
    if not ((conf > 0) & (conf < 1)).all():
        raise ArgumentError("'conf' must be between 0 and 1")
    places = index or [1, 2][: len(boot_out.get("t0"))]
    if t0 is None and t is None:
        t0, t = statistic_at(boot_out, places[0])
        if len(places) > 1 and var_t0 is None and var_t is None:
            spread, var_t = statistic_at(boot_out, places[1])
            var_t0 = spread.data
    elif t0 is None or t is None:
        raise ArgumentError("'t' and 't0' must be supplied together")
    finite = t[np.isfinite(t)]
    if (np.abs(finite - (mean := average(finite))) < min(1e-8, mean / 1e6)).all():
        text = f"All values of t are equal to  {as_strings(doubles(mean))[0]} \n"
        show(strings(f"{text} Cannot calculate confidence intervals"))
        return NULL
    scale, unscale = on_numbers(h), on_numbers(hinv)
    if hdot is not None and var_t0 is not None and var_t is not None:
        var_t0, var_t = var_t0 * on_numbers(hdot)(t0.data) ** 2, var_t * on_numbers(hdot)(t) ** 2
    centre, draws = scale(t0.data).item(), scale(t)
    chances = np.column_stack([1 - conf, 1 + conf]) / 2
    tables: dict[str, Vector] = {}

    def add(name: str, limits: Floats, *ranks: Floats, rows: Vector = NULL) -> None:
        cells = np.column_stack([conf, *ranks, unscale(limits)])
        tables[name] = matrix(cells, rows, ["conf", *[""] * (cells.shape[1] - 1)])

    for kind in _wanted_types(type, var_t0 is not None and var_t is not None):
        if kind == "norm":
            usable = draws[np.isfinite(t)]
            margins = np.sqrt(variance(usable)) * ndtri(chances)
            names = t0.names_vector if len(conf) == 1 else NULL
            add("normal", 2 * centre - average(usable) + margins, rows=names)
        elif kind == "basic":
            ranks, limits = _quantiles(draws, chances[:, ::-1])
            add("basic", 2 * centre - limits, ranks)
        elif kind == "stud":
            assert var_t0 is not None and var_t is not None
            ranks, limits = _quantiles((draws - centre) / np.sqrt(var_t), chances[:, ::-1])
            add("student", centre - np.sqrt(var_t0) * limits, ranks)
        else:
            at = chances
            if kind == "bca":
                influence = empinf(boot_out, *dots, index=places[0], t=t).data if L is None else L
                at = _bca_chances(t0.data[0], t, influence, chances)
            ranks, limits = _quantiles(t, at)
            add("percent" if kind == "perc" else kind, scale(limits), ranks)
    estimate = doubles(unscale(np.array([centre])), t0.names_vector)
    parts = {"R": len(finite), "t0": estimate, "call": Language(context.matched_call())}
    return named_list(parts | tables, "bootci")
