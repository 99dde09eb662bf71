"""Cochran, Mantel and Haenszel's test of independence within strata."""

from typing import Any

import numpy as np

from rlike.conditions import ArgumentError
from rlike.numerics.distributions.continuous import Normal, chi_squared
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.stats.hypotheses.fisher import odds_ratio_test
from rlike.stats.hypotheses.htest import (
    Alternative,
    Level,
    data_name,
    htest,
    interval,
    margins,
    p_value,
)
from rlike.values.coerce import as_floats
from rlike.values.vector import Floats, Value, Vector

_RATIO = "common odds ratio"


def _excess(tables: Floats) -> tuple[Floats, Floats]:
    """Observed less expected counts, summed over the strata, and their covariance."""

    def spread(totals: Floats) -> Floats:
        return totals.sum() * np.diag(totals[:-1]) - np.outer(totals[:-1], totals[:-1])

    excess, covariance = [], []
    for table in tables:
        rows, columns, n = table.sum(1), table.sum(0), table.sum()
        excess.append((table - np.outer(rows, columns) / n)[:-1, :-1].ravel())
        covariance.append(np.kron(spread(rows), spread(columns)) / (n * n * (n - 1)))
    return np.sum(excess, axis=0), np.sum(covariance, axis=0)


def _common_ratio(tables: Floats, alternative: Alternative, level: float) -> dict[str, Any]:
    """Mantel and Haenszel's estimate, with the variance of Robins, Breslow and Greenland."""
    (a, b), (c, d) = tables.transpose(1, 2, 0)
    n = a + b + c + d
    along, across = a * d / n, b * c / n
    pull = along / along.sum() + across / across.sum()
    variance = pull @ (((a + d) / along.sum() + (b + c) / across.sum()) / n) / 2
    estimate = along.sum() / across.sum()
    limits = estimate * np.exp(-margins(Normal(), level, alternative) * np.sqrt(variance))
    return {
        "conf_int": interval(limits, level),
        "estimate": {_RATIO: estimate},
        "null_value": {_RATIO: 1.0},
    }


def _of_two_by_two(
    tables: Floats, alternative: Alternative, correct: bool, level: float
) -> dict[str, Any]:
    excess, variance = (part.item() for part in _excess(tables))
    yates = 0.5 if correct and abs(excess) >= 0.5 else 0.0
    z = np.copysign(abs(excess) - yates, excess) / np.sqrt(variance)
    return {
        "statistic": {"Mantel-Haenszel X-squared": z * z},
        "parameter": {"df": 1.0},
        "p_value": p_value(Normal(), z, alternative),
        **_common_ratio(tables, alternative, level),
        "alternative": alternative,
        "method": "Mantel-Haenszel chi-squared test "
        f"{'with' if yates else 'without'} continuity correction",
    }


@builtin("mantelhaen.test", export=True)
def mantelhaen_test(
    x: Value,
    y: Vector | None = None,
    z: Vector | None = None,
    alternative: Alternative = "two.sided",
    correct: bool = True,
    exact: bool = False,
    conf_level: Level = 0.95,
    *,
    context: Context,
) -> Vector:
    """Test that x and y are independent at each level of z. `x` may be their three-way table.

    >>> from rlike.datasets import mtcars
    >>> round(mantelhaen_test(mtcars.am, mtcars.vs, mtcars.cyl).p_value, 4)
    0.073
    """
    if x.dim is None and y is not None and z is not None:
        x = context.call_function("table", *(context.call_function("factor", v) for v in (x, y, z)))
    if x.dim is None or len(x.dim) != 3 or min(x.dim) < 2:
        raise ArgumentError("'x' must be a 3-dimensional array, with each dimension >= 2")
    tables = as_floats(x).reshape(x.dim, order="F").transpose(2, 0, 1)
    if not (tables.sum((1, 2)) > 1).all():
        raise ArgumentError("sample size in each stratum must be > 1, and NAs are not allowed")
    name = data_name(context, "x", "y", "z")
    if x.dim[:2] != (2, 2):
        excess, covariance = _excess(tables)
        statistic = float(excess @ np.linalg.solve(covariance, excess))
        return htest(
            statistic={"Cochran-Mantel-Haenszel M^2": statistic},
            parameter={"df": float(len(excess))},
            p_value=p_value(chi_squared(len(excess)), statistic),
            method="Cochran-Mantel-Haenszel test",
            data_name=name,
        )
    if not exact:
        return htest(**_of_two_by_two(tables, alternative, correct, conf_level), data_name=name)
    return htest(
        statistic={"S": tables[:, 0, 0].sum()},
        **odds_ratio_test(tables, 1, alternative, conf_level, _RATIO),
        alternative=alternative,
        method="Exact conditional test of independence in 2 x 2 x k tables",
        data_name=name,
    )
