"""rsample's strata: groups of rows, within each of which a split is drawn."""

import numpy as np

from rlike.conditions import warning
from rlike.numerics.quantiles import quantiles
from rlike.packages.tidymodels.step import with_levels
from rlike.stats.sampling import draw_positions
from rlike.values.collation import collated
from rlike.values.factor import as_factor, codes_of, levels_of
from rlike.values.vector import Positions, Vector

_MOST_CATEGORIES = 5  # a number column with no more distinct values is taken as a factor
_FEWEST_ROWS_IN_BIN = 20


def _pooled_codes(column: Vector, pool: float) -> Positions:
    """The code of each row's category; -1 if that is rare or missing."""
    # rsample orders the strata by their text, whatever the order of the levels.
    own = as_factor(column)
    codes = codes_of(with_levels(own, collated(levels_of(own))))
    shares = np.bincount(codes[codes >= 0]) / len(codes)
    return np.where(np.append((shares >= pool) & (shares > 0), False)[codes], codes, -1)


def _quantile_codes(column: Vector, breaks: int) -> Positions:
    if (count := min(breaks, len(column) // _FEWEST_ROWS_IN_BIN)) < breaks:
        warning(f"There are too few rows in each quantile. Stratification will use {count} breaks.")
    is_missing = np.isnan(column.data)
    if count < 2:
        return np.full(len(column), -1)
    edges = np.unique(quantiles(column.data[~is_missing], np.arange(count + 1) / count))
    return np.where(is_missing, -1, np.searchsorted(edges[1:-1], column.data))


def strata_rows(column: Vector, breaks: int, pool: float) -> list[Positions]:
    """The rows of each stratum. Rare and missing values join the strata at random."""
    is_continuous = (
        column.is_numeric and len(np.unique(column.data[~column.is_na()])) > _MOST_CATEGORIES
    )
    codes = _quantile_codes(column, breaks) if is_continuous else _pooled_codes(column, pool)
    strata, loose = np.unique(codes[codes >= 0]), np.flatnonzero(codes < 0)
    if not len(strata):
        warning("Too little data to stratify. Resampling will be unstratified.")
        return [loose]
    codes[loose] = strata[draw_positions(len(strata), len(loose), replace=True)]
    return [np.flatnonzero(codes == stratum) for stratum in strata]
