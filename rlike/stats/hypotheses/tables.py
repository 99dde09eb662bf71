"""Chi-squared tests on tables of counts."""

from typing import Any, NamedTuple

import numpy as np

from rlike.conditions import ArgumentError, LimitError, RError, warning
from rlike.limits import MAX_SIMULATED_CELLS
from rlike.numerics.contingency import random_tables
from rlike.numerics.distributions.continuous import chi_squared
from rlike.printing.numbers import format_number
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.stats.hypotheses.htest import data_name, htest, p_value
from rlike.stats.hypotheses.samples import count_table
from rlike.stats.sampling import draw_positions
from rlike.stats.seeds import current_stream
from rlike.values.make import doubles, logicals
from rlike.values.shape import is_matrix, shape_of
from rlike.values.vector import NA, Attrs, Floats, Vector


def check_replicates(count: int, cells: int) -> None:
    if count < 1:
        raise ArgumentError("'B' must be a positive number of replicates")
    if count * cells > MAX_SIMULATED_CELLS:
        raise LimitError("too many tables to simulate", "Use a smaller 'B'.")


def simulated_p_value(simulated: Floats, observed: float) -> float:
    """The share of statistics at least as large as the observed one, counting that one too."""
    return (1 + np.count_nonzero(simulated >= observed * (1 - 2.0**-46))) / (len(simulated) + 1)


def simulation_note(count: int) -> str:
    return f" with simulated p-value\n\t (based on {format_number(count)} replicates)"


def warn_if_sparse(expected: Floats) -> None:
    if (expected < 5).any():
        warning("Chi-squared approximation may be incorrect")


def _given_chances(p: Floats | None, count: int, rescale: bool) -> Floats:
    if count == 1:
        raise RError("'x' must at least have 2 elements")
    if p is None:
        return np.full(count, 1 / count)
    if len(p) != count:
        raise ArgumentError("'x' and 'p' must have the same number of elements")
    if not (p >= 0).all():
        raise ArgumentError("probabilities must be non-negative.")
    if abs(p.sum() - 1) <= 2.0**-26:
        return p
    if not rescale:
        raise ArgumentError("probabilities must sum to 1.")
    return p / p.sum()


def _simulated_counts(observed: Floats, chances: Floats, count: int) -> Floats:
    """A stack of tables like the observed one, drawn as the null hypothesis has it."""
    check_replicates(count, observed.size)
    if observed.ndim == 2:
        return random_tables(current_stream(), observed, count)
    k, n = len(observed), int(observed.sum())
    draws = draw_positions(k, count * n, replace=True, prob=chances).reshape(count, n)
    cells = draws + k * np.arange(count)[:, None]
    return np.bincount(cells.ravel(), minlength=count * k).reshape(count, k).astype(float)


def _observed(x: Vector, y: Vector | None, context: Context) -> Vector:
    table = count_table(x, y, context)
    if len(table.dim or ()) > 2:
        raise ArgumentError("invalid 'x'", "The table must have one dimension or two.")
    if not table.data.any():
        raise RError("at least one entry of 'x' must be positive")
    return table.bare() if is_matrix(table) and 1 in table.array.shape else table


class _Null(NamedTuple):
    expected: Floats
    chances: Floats
    free: Floats  # each cell's variance over its expected count
    df: float
    method: str
    labels: Attrs


def _null_hypothesis(table: Vector, p: Floats | None, rescale_p: bool) -> _Null:
    """Independence in a table of two dimensions, and otherwise the chances `p`."""
    observed, n = table.array, table.data.sum()
    if observed.ndim == 2:
        rows, columns = observed.sum(1), observed.sum(0)
        expected, free = np.outer(rows, columns) / n, np.outer(1 - rows / n, 1 - columns / n)
        df = (len(rows) - 1) * (len(columns) - 1)
        return _Null(
            expected, expected / n, free, df, "Pearson's Chi-squared test", shape_of(table)
        )
    chances = _given_chances(p, len(observed), rescale_p)
    method, labels = (
        "Chi-squared test for given probabilities",
        doubles(chances, table.names_vector).attrs,
    )
    return _Null(n * chances, chances, 1 - chances, len(observed) - 1.0, method, labels)


@builtin("chisq.test", export=True)
def chisq_test(
    x: Vector,
    y: Vector | None = None,
    correct: bool = True,
    p: Floats | None = None,
    rescale_p: bool = False,
    simulate_p_value: bool = False,
    B: int = 2000,
    *,
    context: Context,
) -> Vector:
    """Pearson's test of independence in a table, or of counts against the chances `p`.

    >>> round(chisq_test([28, 47, 15], p=[0.25, 0.5, 0.25]).p_value, 4)
    0.1399
    """
    table = _observed(x, y, context)
    observed = table.array
    expected, chances, free, df, method, labels = _null_hypothesis(table, p, rescale_p)
    parameter: Any
    gaps = np.abs(observed - expected)
    if correct and observed.shape == (2, 2) and not simulate_p_value and gaps.min() > 0:
        gaps -= min(0.5, gaps.min())
        method += " with Yates' continuity correction"
    statistic = (gaps**2 / expected).sum()
    if simulate_p_value and not np.isnan(statistic):
        terms = (_simulated_counts(observed, chances, B) - expected) ** 2 / expected
        chance = simulated_p_value(terms.reshape(B, -1).sum(1), statistic)
        parameter, method = logicals(NA, ["df"]), method + simulation_note(B)
    else:
        warn_if_sparse(expected)
        parameter, chance = {"df": df}, p_value(chi_squared(df), statistic)
    residuals = (observed - expected) / np.sqrt(expected)
    return htest(
        statistic={"X-squared": statistic},
        parameter=parameter,
        p_value=chance,
        method=method,
        data_name=table_name(x, context),
        observed=table,
        expected=Vector("double", expected.ravel("F"), labels),
        residuals=Vector("double", residuals.ravel("F"), table.attrs),
        stdres=Vector("double", (residuals / np.sqrt(free)).ravel("F"), table.attrs),
    )


def table_name(x: Vector, context: Context) -> str:
    return data_name(context, "x") if is_matrix(x) else data_name(context, "x", "y")


@builtin("mcnemar.test", export=True)
def mcnemar_test(
    x: Vector, y: Vector | None = None, correct: bool = True, *, context: Context
) -> Vector:
    """McNemar's test that a square table of paired answers is symmetric.

    >>> import numpy as np
    >>> round(mcnemar_test(np.array([[794, 150], [86, 570]])).statistic, 3)
    16.818
    """
    counts = count_table(x, y, context).array
    if counts.shape != (len(counts),) * 2 or len(counts) < 2:
        raise ArgumentError("'x' must be square with at least two rows and columns")
    upper = np.triu_indices(len(counts), 1)
    gaps = np.abs(counts - counts.T)[upper]
    is_corrected = bool(correct and len(gaps) == 1 and gaps.any())
    statistic = ((gaps - is_corrected) ** 2 / (counts + counts.T)[upper]).sum()
    return htest(
        statistic={"McNemar's chi-squared": statistic},
        parameter={"df": float(len(gaps))},
        p_value=p_value(chi_squared(len(gaps)), statistic),
        method="McNemar's Chi-squared test" + " with continuity correction" * is_corrected,
        data_name=table_name(x, context),
    )
