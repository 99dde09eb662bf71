"""`bootstrap` and `permutation_test`, on the random stream of the loops that courses write."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError, LimitError, plural
from rlike.limits import MAX_DRAWS, MAX_RESAMPLED_ROWS
from rlike.models.confint import tail_probabilities
from rlike.models.linear_model import LinearModel
from rlike.models.report import call_lines
from rlike.models.summary import LinearSummary
from rlike.numerics.random.sampling import permutations, resamples
from rlike.numerics.random.stream import Stream
from rlike.numerics.reweighting import Reweighting
from rlike.printing.matrices import matrix_lines
from rlike.printing.numbers import format_number
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.selection.progress import progress
from rlike.selection.refitting import Refitter, check_least_squares, has_fixed_columns
from rlike.settings import settings
from rlike.stats.seeds import current_stream
from rlike.values.coerce import as_floats
from rlike.values.frame import make_frame, row_count
from rlike.values.make import doubles, matrix, named_list
from rlike.values.vector import NA, Floats, Positions, Value, Vector

_ROWS_AT_A_TIME = 150_000


def _over_samples(
    draw: Callable[[Stream, int, int], Positions],
    statistic: Callable[[Positions], Floats],
    fit: LinearModel,
    total: int,
) -> Floats:
    """A statistic of each of `total` samples of the rows, a batch of samples at a time."""
    count, width = fit.design.shape
    if total < 1:
        raise ArgumentError("'B' must be at least 1")
    if total * count > MAX_RESAMPLED_ROWS or total * width > MAX_DRAWS:
        most = min(MAX_RESAMPLED_ROWS // count, MAX_DRAWS // max(width, 1))
        raise LimitError(
            f"B = {total:,} would not finish", f"For this model, B can be up to {most:,}."
        )
    batch, results = max(_ROWS_AT_A_TIME // max(count, width**2), 1), []
    with progress("samples", total) as advance:
        for start in range(0, total, batch):
            results.append(statistic(draw(current_stream(), count, min(batch, total - start))))
            advance(len(results[-1]))
    return np.concatenate(results)


def _resampled_coefficients(fit: LinearModel) -> Callable[[Positions], Floats]:
    if has_fixed_columns(fit):
        reweighting, count = Reweighting(fit.solution), len(fit.y)

        def by_counts(samples: Positions) -> Floats:
            cells = samples + count * np.arange(len(samples))[:, None]
            counts = np.bincount(cells.ravel(), minlength=cells.size).reshape(cells.shape)
            return reweighting.coefficients(counts.astype(np.float64))

        return by_counts
    refitter = Refitter(fit)

    def by_refitting(rows: Positions) -> Floats:
        again = refitter.fit_to(rows)
        if again.design.names != fit.design.names or again.rank < fit.rank:
            return np.full(fit.rank, np.nan)
        return again.coefficients[fit.solution.kept]

    return lambda samples: np.array([by_refitting(rows) for rows in samples])


@builtin("bootstrap", export=True)
def bootstrap(fit: LinearModel, B: int = 1000, level: float = 0.95) -> Vector:
    """Percentile intervals for the coefficients, from `B` resamples of the rows.

    After the same `set_seed`, `draws` equals what R's loop over `sample(n, replace = TRUE)` gives.
    A coefficient that a resample cannot estimate, as when it lacks a level, is NA there.

    >>> from rlike.datasets import cars
    >>> set_seed(1)
    >>> bootstrap(lm("dist ~ speed", data=cars), B=200).intervals
                    lower   estimate     upper
    (Intercept) -26.94992 -17.579095 -5.401615
    speed         3.05608   3.932409  4.599401
    """
    check_least_squares(fit, "bootstrap")
    probabilities, names = tail_probabilities(level), fit.design.names
    drawn = _over_samples(resamples, _resampled_coefficients(fit), fit, B)
    is_lost = np.isnan(drawn)
    draws, limits = np.full((B, len(names)), NA, order="F"), np.full((len(names), 2), NA)
    for column, values, lost in zip(fit.solution.kept, drawn.T, is_lost.T, strict=True):
        draws[~lost, column] = values[~lost]
        limits[column] = NA if lost.all() else np.quantile(values[~lost], probabilities)
    table = np.column_stack([limits[:, 0], fit.coefficients, limits[:, 1]])
    parts = {
        "intervals": matrix(table, names, ["lower", "estimate", "upper"]),
        "draws": make_frame(zip(names, draws.T, strict=True)),
        "level": level,
        "incomplete": int(is_lost.any(axis=1).sum()),
        "call": fit.get("call"),
    }
    return named_list(parts, "bootstrap")


@builtin("print.bootstrap", visible=False)
def print_bootstrap(x: Vector, digits: int | None = None) -> Value:
    intervals, draws, level, incomplete, _ = x.data
    percent, lost = format_number(100 * level.data[0]), incomplete.data[0]
    title = f"{percent}% percentile intervals, from {row_count(draws)} resamples of the rows:"
    with settings.changed(digits=digits):
        table = matrix_lines(intervals)
    caveat = f"  ({plural(lost, 'resample')} lost a level or a rank, and gave NA there)"
    write_lines([*call_lines(x), "", title, *table, *[caveat] * bool(lost), ""])
    return x


@builtin("permutation_test", export=True)
def permutation_test(
    fit: LinearModel, B: int = 1000, statistic: Literal["R2", "F"] = "R2"
) -> Vector:
    """Test that no predictor matters, by shuffling the response `B` times.

    The p-value is the share of shuffles whose statistic is at least the observed one. After the
    same `set_seed`, `null` equals what R's loop over `sample(n)` gives.

    >>> from rlike.datasets import mtcars
    >>> set_seed(1)
    >>> permutation_test(lm("qsec ~ wt", data=mtcars), B=500).p_value
    0.318
    """
    check_least_squares(fit, "permutation_test")
    summary, reweighting = LinearSummary(fit), Reweighting(fit.solution)
    if not summary.df_model:
        raise ArgumentError("the model has no predictor to test")
    first, y = int(summary.has_intercept), fit.y - fit.y.mean() * summary.has_intercept

    def explained_share(orders: Positions) -> Floats:
        shuffled = (y[orders] - (0 if fit.offset is None else fit.offset)) * reweighting.roots
        squares = (shuffled @ reweighting.basis) ** 2
        total = np.einsum("ij,ij->i", shuffled, shuffled) - squares[:, :first].sum(axis=1)
        return squares[:, first:].sum(axis=1) / total

    shares = np.append(summary.r_squared, _over_samples(permutations, explained_share, fit, B))
    # A shuffle that gives the observed fit again must not be lost to rounding.
    p_value = (shares[1:] >= shares[0] * (1 - 1e-12)).mean()
    values = (
        shares if statistic == "R2" else shares / (1 - shares) * fit.df_residual / summary.df_model
    )
    parts = {
        "p.value": p_value,
        "observed": values[0],
        "null": doubles(values[1:]),
        "statistic": statistic,
        "call": fit.get("call"),
    }
    return named_list(parts, "permutation_test")


@builtin("print.permutation_test", visible=False)
def print_permutation_test(x: Vector) -> Value:
    p_value, observed, null, statistic, _ = x.data
    p, count = as_floats(p_value)[0], len(null)
    result = f"= {format_number(p, 4)}" if p else f"< {format_number(1 / count, 4)}"
    write_lines(
        [
            "",
            "\tPermutation test that no predictor matters",
            *call_lines(x),
            "",
            f"{statistic.data[0]} = {format_number(observed.data[0], 5)}, p-value {result}",
            f"{round(p * count)} of {count} shuffles of the response fit at least as well",
            "",
        ]
    )
    return x
