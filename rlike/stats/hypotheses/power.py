"""The power of a t test, and the sample size that gives some power."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError
from rlike.numerics.distributions.continuous import StudentT
from rlike.numerics.distributions.family import Numbers
from rlike.numerics.distributions.noncentral import NoncentralT
from rlike.numerics.roots import DEFAULT_TOLERANCE, find_root
from rlike.printing.numbers import checked_digits, number_cells
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.make import named_list
from rlike.values.vector import Floats, Vector

_USUAL_SD, _USUAL_LEVEL = np.array([1.0]), np.array([0.05])
_DESIGNS = {
    "two.sample": ("Two-sample", "n is number in *each* group"),
    "one.sample": ("One-sample", None),
    "paired": ("Paired", "n is number of *pairs*, sd is std.dev. of *differences* within pairs"),
}


def _power(given: dict[str, Numbers], samples: int, sides: int, strict: bool) -> Floats:
    df = np.maximum(given["n"] - 1, 1e-7) * samples
    critical = StudentT(df).quantile(given["sig.level"] / sides, lower_tail=False)
    actual = NoncentralT(df, np.sqrt(given["n"] / samples) * given["delta"] / given["sd"])
    power = actual.probability(critical, lower_tail=False)
    return power + actual.probability(-critical) if strict and sides == 2 else power


def _search_range(
    unknown: str, given: dict[str, Numbers], miss: Callable[[float], float]
) -> tuple[float, float]:
    if unknown == "n":
        return (2 if miss(2) <= 0 else 1), 1e7
    if unknown == "sig.level":
        return 1e-10, 1 - 1e-10
    scale = given["sd" if unknown == "delta" else "delta"].item()
    return scale * 1e-7, scale * 1e7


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
    given: dict[str, Numbers] = {
        "n": n,
        "delta": size,
        "sd": sd,
        "sig.level": sig_level,
        "power": power,
    }
    unknowns = [name for name, value in given.items() if value is None]
    if len(unknowns) != 1:
        raise ArgumentError(
            "exactly one of 'n', 'delta', 'sd', 'power', and 'sig.level' must be NULL"
        )
    for name in ("sig.level", "power"):
        if given[name] is not None and not ((given[name] >= 0) & (given[name] <= 1)).all():
            raise ArgumentError(f"'{name}' must be numeric in [0, 1]")
    if power is None:
        given["power"] = _power(given, samples, sides, strict)
    else:
        (unknown,) = unknowns
        if any(value is not None and len(value) != 1 for value in given.values()):
            raise ArgumentError(f"to find '{unknown}', give one number for each of the others")

        def miss(value: float) -> float:
            return (_power(given | {unknown: value}, samples, sides, strict) - power).item()

        given[unknown] = find_root(miss, *_search_range(unknown, given, miss), tol).x
    design, note = _DESIGNS[type]
    described = {
        "alternative": alternative,
        "note": note,
        "method": f"{design} t test power calculation",
    }
    return named_list(given | described, "power.htest")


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
