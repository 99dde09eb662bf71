"""Fisher's exact test."""

import math
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError, warning
from rlike.numerics.arrays import EPSILON
from rlike.numerics.brent import find_root
from rlike.numerics.contingency import no_likelier_tables, random_tables
from rlike.numerics.distributions.discrete import Hypergeometric
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.stats.hypotheses.htest import Alternative, Level, htest, interval, outside, sided
from rlike.stats.hypotheses.samples import count_table
from rlike.stats.hypotheses.tables import (
    check_replicates,
    simulated_p_value,
    simulation_note,
    table_name,
)
from rlike.stats.seeds import current_stream
from rlike.values.vector import Floats, Vector, check_length

_LOG_OF_NOTHING = -746


def exact_p_value(chances: Floats, observed: int, alternative: Alternative) -> float:
    """With two sides, the chance of an outcome that is no likelier than the observed one."""
    if alternative == "two.sided":
        return min(chances[chances <= chances[observed] * (1 + 1e-7)].sum(), 1.0)
    return sided(chances[: observed + 1].sum(), chances[observed:].sum(), alternative)


def _log_convolution(a: Floats, b: Floats) -> Floats:
    total = np.full(len(a) + len(b) - 1, -np.inf)
    for at, term in enumerate(b):
        total[at : at + len(a)] = np.logaddexp(total[at : at + len(a)], a + term)
    return total


class _FirstCell:
    """The distribution of 2 by 2 tables' summed first counts, given totals and an odds ratio."""

    def __init__(self, tables: Floats) -> None:
        self.observed, each = 0, []
        for table in tables:
            null = Hypergeometric(table[:, 0].sum(), table[:, 1].sum(), table[0].sum())
            low, high = null.support()
            self.observed += int(table[0, 0] - low)
            each.append(null.density(low + np.arange(check_length(high - low + 1)), log=True))
        self._log_chances = reduce(_log_convolution, each)
        self.excess = np.arange(len(self._log_chances), dtype=float)

    def chances(self, odds_ratio: float) -> Floats:
        if not odds_ratio:
            return 1.0 * (self.excess == 0)
        logs = self._log_chances + self.excess * math.log(odds_ratio)
        # In a large table, nearly all the chances are too small for a double.
        logs -= logs.max()
        chances = np.exp(logs, out=np.zeros(len(logs)), where=logs > _LOG_OF_NOTHING)
        return chances / chances.sum()

    def solve(self, rising: Callable[[Floats], float], target: float) -> float:
        """The odds ratio at which a summary of the chances meets a target."""

        def miss(odds_ratio: float) -> float:
            return rising(self.chances(odds_ratio)) - target

        if miss(1) >= 0:
            return find_root(miss, 0, 1).x
        return 1 / find_root(lambda inverse: miss(1 / inverse), EPSILON, 1).x


def odds_ratio_test(
    tables: Floats, odds_ratio: float, alternative: Alternative, level: float | None, name: str
) -> dict[str, Any]:
    """The exact test of the odds ratio that a stack of 2 by 2 tables have in common."""
    cell = _FirstCell(tables)
    at = cell.observed
    is_least, is_most = at == 0, at == cell.excess[-1]
    p = exact_p_value(cell.chances(odds_ratio), at, alternative)
    components: dict[str, Any] = {"p_value": p, "conf_int": None}
    if level is not None:
        below, above = outside(level, alternative)
        low = 0 if is_least or not below else cell.solve(lambda p: p[at:].sum(), below)
        high = np.inf if is_most or not above else cell.solve(lambda p: -p[: at + 1].sum(), -above)
        components["conf_int"] = interval([low, high], level)
    estimate = 0.0 if is_least else np.inf if is_most else cell.solve(cell.excess.dot, at)
    return components | {
        "estimate": {name: float(estimate)},
        "null_value": {name: float(odds_ratio)},
    }


def _simulated(table: Floats, count: int) -> float:
    check_replicates(count, table.size)
    table = table[table.any(1)][:, table.any(0)]
    rarity = special.gammaln(random_tables(current_stream(), table, count) + 1).sum((1, 2))
    return simulated_p_value(rarity, special.gammaln(table + 1).sum())


@builtin("fisher.test", export=True)
def fisher_test(
    x: Vector,
    y: Vector | None = None,
    workspace: float | None = None,
    *,
    or_: float = 1,
    alternative: Alternative = "two.sided",
    conf_int: bool = True,
    conf_level: Level = 0.95,
    simulate_p_value: bool = False,
    B: int = 2000,
    context: Context,
) -> Vector:
    """Fisher's exact test of independence in a table.

    `workspace` need not be given: memory is taken as it is needed.

    >>> from rlike.datasets import mtcars
    >>> round(fisher_test(mtcars.am, mtcars.vs).p_value, 4)
    0.4727
    """
    counts = count_table(x, y, context).array
    if counts.ndim != 2 or min(counts.shape) < 2:
        raise ArgumentError("'x' must have at least 2 rows and columns")
    if not 0 <= or_ < np.inf:
        raise ArgumentError("'or' must be a single number between 0 and Inf")
    table, method = np.rint(counts), "Fisher's Exact Test for Count Data"
    if not np.allclose(table, counts, rtol=1e-8):
        warning("'x' has been rounded to integer")
    if table.shape == (2, 2):
        level = conf_level if conf_int else None
        components = odds_ratio_test(table[None], or_, alternative, level, "odds ratio")
    elif simulate_p_value:
        components, method = {"p_value": _simulated(table, B)}, method + simulation_note(B)
    else:
        components = {"p_value": no_likelier_tables(table)}
    return htest(
        **components, alternative=alternative, method=method, data_name=table_name(x, context)
    )
