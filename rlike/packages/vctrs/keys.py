"""Ordering and grouping rows by the values of some columns. Text is in C order, and NA is last."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from rlike.caching import cached_property
from rlike.numerics.arrays import order_of_codes
from rlike.packages.vctrs.combining import concat
from rlike.packages.vctrs.sizes import chop, slice_rows
from rlike.syntax.deparser import deparse
from rlike.values.frame import is_frame, row_count
from rlike.values.language import spell
from rlike.values.make import object_array
from rlike.values.vector import Positions, Vector, greatest, least


def _sorted_codes(keys: np.ndarray) -> tuple[Positions, int]:
    """Each key's place among the distinct ones, or -1 for NA, and how many there are."""
    low, high = (least(keys), greatest(keys)) if keys.dtype != object else (0, np.inf)
    # Whole numbers in a narrow range, such as a factor's codes, can be counted without hashing.
    if 0 <= low <= high <= 4 * len(keys) and ((whole := keys.astype(np.intp)) == keys).all():
        is_present = np.zeros(int(high) + 1, bool)
        is_present[whole] = True
        counts = is_present.cumsum()
        return (counts - 1)[whole], counts.item(-1)
    codes, distinct = pd.factorize(keys, sort=True)
    return codes, len(distinct)


def dense_ranks(column: Vector, is_descending: bool = False) -> Positions:
    """Whole numbers from 0 that are equal and ordered as the rows are."""
    if is_frame(column):
        ranks = row_codes(column.data.tolist(), row_count(column))
        return ranks.max(initial=0) - ranks if is_descending else ranks
    if len(column.attr("dim")) == 2:
        parts = [Vector(column.type, part) for part in column.array.T]
        return row_codes(parts, row_count(column))
    if column.is_list:
        ranks, distinct = pd.factorize(object_array(deparse(spell(v)) for v in column.data))
        count = len(distinct)
    else:
        ranks, count = _sorted_codes(column.data)
    return np.where(ranks < 0, count, count - 1 - ranks if is_descending else ranks)


def merged_ranks(ranks: Sequence[Positions], size: int) -> Positions:
    """Dense ranks by the first key, with ties broken by the later ones."""
    merged = ranks[0] if ranks else np.zeros(size, np.intp)
    for later in ranks[1:]:
        merged = _sorted_codes(merged * (later.max(initial=0) + 1) + later)[0]
    return merged


def row_codes(columns: Sequence[Vector], size: int, is_sorted: bool = True) -> Positions:
    """A code for each distinct row: in sorted order, or else in order of first appearance."""
    codes = merged_ranks([dense_ranks(column) for column in columns], size)
    return codes if is_sorted else pd.factorize(codes)[0]


@dataclass
class Partition:
    """Rows split into groups. `codes` gives each row's group."""

    codes: Positions
    count: int

    @classmethod
    def by(cls, columns: Sequence[Vector], size: int, is_sorted: bool = True) -> "Partition":
        codes = row_codes(columns, size, is_sorted)
        return cls(codes, int(codes.max(initial=-1)) + 1 if columns else 1)

    @cached_property
    def sizes(self) -> Positions:
        return np.bincount(self.codes, minlength=self.count)

    @cached_property
    def bounds(self) -> Positions:
        """Where each group starts in `order`, and where the last ends."""
        return np.append(0, np.cumsum(self.sizes))

    @cached_property
    def order(self) -> Positions:
        return order_of_codes(self.codes)

    @cached_property
    def first_rows(self) -> Positions:
        """Each group's first row; -1 if it has none."""
        first = np.full(self.count, len(self.codes))
        np.minimum.at(first, self.codes, np.arange(len(self.codes)))
        return np.where(self.sizes > 0, first, -1)

    def rows(self) -> list[Positions]:
        return np.split(self.order, self.bounds[1:-1]) if self.count else []

    def split(self, value: Vector) -> list[Vector]:
        return chop(slice_rows(value, self.order), self.bounds.tolist())

    def unsplit(self, in_group_order: Vector) -> Vector:
        """Put rows that are in group order back where they came from."""
        places = np.empty_like(self.order)
        places[self.order] = np.arange(len(places))
        return slice_rows(in_group_order, places)


def ranges(starts: Positions, lengths: Positions) -> Positions:
    """`start, start + 1, ...` for each start and length, end to end."""
    return np.repeat(starts - (np.cumsum(lengths) - lengths), lengths) + np.arange(lengths.sum())


def shared_codes(left: Sequence[Vector], right: Sequence[Vector]) -> tuple[Positions, Positions]:
    """Codes for the rows of two tables of keys, which are equal where the rows are."""
    stacked = [concat(pair, "keys") for pair in zip(left, right, strict=True)]
    codes, size = row_codes(stacked, row_count(stacked[0])), row_count(left[0])
    return codes[:size], codes[size:]


def match_rows(wanted: Sequence[Vector], table: Sequence[Vector]) -> Positions:
    """The first row of the table that equals each wanted row, or -1."""
    wanted_codes, table_codes = shared_codes(wanted, table)
    count = max(wanted_codes.max(initial=0), table_codes.max(initial=0)) + 1
    return Partition(table_codes, count).first_rows[wanted_codes]
