"""caret's random splits of the rows, drawn from R's stream in caret's order."""

from collections.abc import Sequence

import numpy as np

from rlike.base.tables.groups import members
from rlike.base.vectors.intervals import cut
from rlike.conditions import ArgumentError, warning
from rlike.numerics.quantiles import quantiles
from rlike.runtime.registry import builtin
from rlike.stats.sampling import draw_positions
from rlike.values.coerce import as_vector
from rlike.values.factor import as_factor, codes_of, levels_of
from rlike.values.make import integers, matrix, r_list
from rlike.values.naming import numbered
from rlike.values.vector import Positions, Vector

_MOST_CUTS = 5


def _binned(y: Vector, cuts: int) -> Vector:
    """Numbers as a factor of the intervals between their quantiles."""
    if y.is_list or len(y) < 2:
        raise ArgumentError("y must be a vector with at least 2 data points")
    if y.is_na().any():
        raise ArgumentError("y has missing values", "Drop those rows first.")
    if not y.is_numeric:
        return y
    edges = np.unique(quantiles(y.data, np.linspace(0, 1, cuts)))
    return cut(y, edges, include_lowest=True) if len(edges) > 1 else y


def _groups(factor: Vector) -> list[Positions]:
    return [rows for rows in members(codes_of(factor), len(levels_of(factor))) if len(rows)]


def _listed(samples: Sequence[Positions], names: list[str]) -> Vector:
    return r_list([integers(rows + 1) for rows in samples], names)


def _resamples(samples: Sequence[Positions], as_list: bool) -> Vector:
    if not samples:
        raise ArgumentError("'times' must be at least 1")
    names = numbered("Resample", len(samples))
    return _listed(samples, names) if as_list else matrix(np.column_stack(samples) + 1, None, names)


@builtin("createDataPartition", package="caret")
def create_data_partition(
    y: Vector, times: int = 1, p: float = 0.5, list: bool = True, groups: int = _MOST_CUTS
) -> Vector:
    """Rows to train on: a share `p` of each class of y, or of each of its quantile bins."""
    if not 0 < p <= 1:
        raise ArgumentError("'p' must be between 0 and 1")
    strata = _groups(as_factor(_binned(y, max(2, min(groups, len(y))))))
    if any(len(rows) == 1 for rows in strata):
        warning("Some classes have a single record and these will be selected for the sample")

    def share(rows: Positions) -> Positions:
        size = int(np.ceil(len(rows) * p))
        return rows if len(rows) == 1 else rows[draw_positions(len(rows), size)]

    samples = [np.sort(np.concatenate([share(rows) for rows in strata])) for _ in range(times)]
    return _resamples(samples, list)


@builtin("createResample", package="caret")
def create_resample(y: Vector, times: int = 10, list: bool = True) -> Vector:
    """Bootstrap samples of the rows."""
    return _resamples([np.sort(draw_positions(len(y), len(y), True)) for _ in range(times)], list)


def _fold_of_each_row(y: Vector, k: int) -> Positions:
    if k < 1:
        raise ArgumentError("'k' must be at least 1")
    classes = _binned(y, min(max(len(y) // k, 2), _MOST_CUTS))
    folds = np.arange(len(y))
    if k >= len(y):
        return folds
    # caret takes the classes in the order of their text, intervals too.
    for rows in _groups(as_factor(as_vector(classes, "character"))):
        rounds, spares = divmod(len(rows), k)
        dealt = np.append(np.tile(np.arange(k), rounds), draw_positions(k, spares))
        folds[rows] = dealt[draw_positions(len(rows), len(rows))] if rounds else dealt
    return folds


@builtin("createFolds", package="caret")
def create_folds(y: Vector, k: int = 10, list: bool = True, returnTrain: bool = False) -> Vector:
    """The rows of `k` folds, each with a like share of every class or quantile bin of y."""
    folds = _fold_of_each_row(y, k)
    if not list:
        return integers(folds + 1)
    samples = [np.flatnonzero((folds == fold) != returnTrain) for fold in np.unique(folds)]
    return _listed(samples, numbered("Fold", len(samples)))


@builtin("createMultiFolds", package="caret")
def create_multi_folds(y: Vector, k: int = 10, times: int = 5) -> Vector:
    """The training rows of repeated cross-validation."""
    samples = {
        f"{fold}.{repeat}": rows
        for repeat in numbered("Rep", times)
        for fold, rows in create_folds(y, k, returnTrain=True).items()
    }
    return r_list(samples.values(), list(samples))
