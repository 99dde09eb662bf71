"""The power of a test, and the sample size that gives some power."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError
from rlike.numerics.brent import DEFAULT_TOLERANCE, find_root
from rlike.numerics.distributions.continuous import FisherF, Normal, StudentT
from rlike.numerics.distributions.family import Distribution, Numbers
from rlike.numerics.distributions.noncentral import NoncentralF, NoncentralT
from rlike.printing.numbers import checked_digits, number_cells
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.make import named_list
from rlike.values.vector import Floats, Vector

_USUAL_SD, _USUAL_LEVEL = np.array([1.0]), np.array([0.05])
_SURE_TO_BE_SEEN = 1e5  # a noncentrality
_DESIGNS = {
    "two.sample": ("Two-sample", "n is number in *each* group"),
    "one.sample": ("One-sample", None),
    "paired": ("Paired", "n is number of *pairs*, sd is std.dev. of *differences* within pairs"),
}


def _beyond(actual: Distribution, critical: Floats, both_sides: bool) -> Floats:
    above = actual.probability(critical, lower_tail=False)
    return above + actual.probability(-critical) if both_sides else above


def _t_power(given: dict[str, Numbers], samples: int, sides: int, strict: bool) -> Floats:
    df = np.maximum(given["n"] - 1, 1e-7) * samples
    critical = StudentT(df).quantile(given["sig.level"] / sides, lower_tail=False)
    actual = NoncentralT(df, np.sqrt(given["n"] / samples) * given["delta"] / given["sd"])
    return _beyond(actual, critical, strict and sides == 2)


def _completed(
    given: dict[str, Numbers],
    power_of: Callable[[dict[str, Numbers]], Floats],
    search_range: Callable[[str], tuple[float, float]],
    tol: float = DEFAULT_TOLERANCE,
) -> dict[str, Numbers]:
    """The quantities of a design, with the one that is None worked out from the others."""
    unknowns = [name for name, value in given.items() if value is None]
    if len(unknowns) != 1:
        raise ArgumentError(f"exactly one of {', '.join(map(repr, given))} must be NULL")
    for name in ("sig.level", "power"):
        if given[name] is not None and not ((given[name] >= 0) & (given[name] <= 1)).all():
            raise ArgumentError(f"'{name}' must be numeric in [0, 1]")
    if (unknown := unknowns[0]) == "power":
        return given | {"power": power_of(given)}
    if any(value is not None and len(value) != 1 for value in given.values()):
        raise ArgumentError(f"to find '{unknown}', give one number for each of the others")

    def miss(value: float) -> float:
        return (power_of(given | {unknown: value}) - given["power"]).item()

    low, high = (1e-10, 1 - 1e-10) if unknown == "sig.level" else search_range(unknown)
    step = low / 100
    while unknown == "n" and step < low and miss(low) > 0:
        low, step = low - step, 2 * step
    return given | {unknown: find_root(miss, low, high, tol).x}


@builtin("power.t.test", export=True)
def power_t_test(
    n: Floats | None = None,
    delta: Floats | None = None,
    sd: Floats | None = _USUAL_SD,
    sig_level: Floats | None = _USUAL_LEVEL,
    power: Floats | None = None,
    type: Literal["two.sample", "one.sample", "paired"] = "two.sample",
    alternative: Literal["two.sided", "one.sided"] = "two.sided",
    strict: bool = False,
    tol: float = DEFAULT_TOLERANCE,
) -> Vector:
    """Find whichever of `n`, `delta`, `sd`, `sig_level` and `power` is None.

    >>> round(power_t_test(delta=1, power=0.9).n, 2)
    22.02
    """
    sides, samples = 1 + (alternative == "two.sided"), 1 + (type == "two.sample")
    size = np.abs(delta) if delta is not None and sides == 2 else delta

    def search_range(unknown: str) -> tuple[float, float]:
        if unknown == "n":
            return 2, 1e7
        scale = given["sd" if unknown == "delta" else "delta"].item()
        return scale * 1e-7, scale * 1e7

    given: dict[str, Numbers] = {"n": n, "delta": size, "sd": sd}
    given |= {"sig.level": sig_level, "power": power}
    found = _completed(given, lambda q: _t_power(q, samples, sides, strict), search_range, tol)
    design, note = _DESIGNS[type]
    described = {
        "alternative": alternative,
        "note": note,
        "method": f"{design} t test power calculation",
    }
    return named_list(found | described, "power.htest")


def _proportions_power(given: dict[str, Numbers], sides: int, strict: bool) -> Floats:
    p1, p2 = given["p1"], given["p2"]
    critical = Normal().quantile(given["sig.level"] / sides, lower_tail=False)
    critical = critical * np.sqrt((p1 + p2) * (1 - (p1 + p2) / 2))
    actual = Normal(np.sqrt(given["n"]) * abs(p1 - p2), np.sqrt(p1 * (1 - p1) + p2 * (1 - p2)))
    return _beyond(actual, critical, strict and sides == 2)


@builtin("power.prop.test", export=True)
def power_prop_test(
    n: Floats | None = None,
    p1: Floats | None = None,
    p2: Floats | None = None,
    sig_level: Floats | None = _USUAL_LEVEL,
    power: Floats | None = None,
    alternative: Literal["two.sided", "one.sided"] = "two.sided",
    strict: bool = False,
    tol: float = DEFAULT_TOLERANCE,
) -> Vector:
    """For two proportions, find whichever of `n`, `p1`, `p2`, `sig_level` and `power` is None.

    >>> round(power_prop_test(p1=0.5, p2=0.75, power=0.9).n, 1)
    76.7
    """

    def search_range(unknown: str) -> tuple[float, float]:
        if unknown == "n":
            return 1, 1e7
        return (0, given["p2"].item()) if unknown == "p1" else (given["p1"].item(), 1)

    sides = 1 + (alternative == "two.sided")
    given: dict[str, Numbers] = {"n": n, "p1": p1, "p2": p2, "sig.level": sig_level, "power": power}
    found = _completed(given, lambda q: _proportions_power(q, sides, strict), search_range, tol)
    described = {
        "alternative": alternative,
        "note": "n is number in *each* group",
        "method": "Two-sample comparison of proportions power calculation",
    }
    return named_list(found | described, "power.htest")


def _anova_power(given: dict[str, Numbers]) -> Floats:
    between, within = given["groups"] - 1, (given["n"] - 1) * given["groups"]
    critical = FisherF(between, within).quantile(given["sig.level"], lower_tail=False)
    ncp = between * given["n"] * given["between.var"] / given["within.var"]
    return NoncentralF(between, within, np.minimum(ncp, _SURE_TO_BE_SEEN)).probability(
        critical, lower_tail=False
    )


@builtin("power.anova.test", export=True)
def power_anova_test(
    groups: Floats | None = None,
    n: Floats | None = None,
    between_var: Floats | None = None,
    within_var: Floats | None = None,
    sig_level: Floats | None = _USUAL_LEVEL,
    power: Floats | None = None,
) -> Vector:
    """For a balanced one-way analysis of variance, find whichever argument is None.

    >>> round(power_anova_test(groups=4, n=5, between_var=1, within_var=3).power, 4)
    0.3536
    """

    def search_range(unknown: str) -> tuple[float, float]:
        if unknown in ("groups", "n"):
            return 2, 100 if unknown == "groups" else 1e5
        scale = given["within.var" if unknown == "between.var" else "between.var"].item()
        return scale * 1e-7, scale * 1e7

    if any(count is not None and (count < 2).any() for count in (groups, n)):
        raise ArgumentError("there must be at least 2 groups, with 2 observations in each")
    given: dict[str, Numbers] = {"groups": groups, "n": n, "between.var": between_var}
    given |= {"within.var": within_var, "sig.level": sig_level, "power": power}
    described = {
        "note": "n is number in each group",
        "method": "Balanced one-way analysis of variance power calculation",
    }
    return named_list(_completed(given, _anova_power, search_range) | described, "power.htest")


@builtin("print.power.htest", visible=False)
def print_power(x: Vector, digits: int | None = None) -> Vector:
    lines = ["", f"     {as_strings(x.get('method'))[0]} ", ""]
    for name, value in x.items():
        if name not in ("method", "note"):
            texts = (
                number_cells(value.data, checked_digits(digits)) if value.is_number else value.data
            )
            lines.append(f"{name:>15} = {', '.join(texts)}")
    notes = [line for note in as_strings(x.get("note")) for line in (f"NOTE: {note}", "")]
    write_lines([*lines, "", *notes])
    return x
