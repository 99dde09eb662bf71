"""Tables of counts with given row and column totals, when rows and columns are independent."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from rlike.conditions import LimitError
from rlike.numerics.random.stream import Stream, Uniform

Floats = NDArray[np.float64]

MAX_PARTIAL_TABLES = 2_000_000
"""Partly filled tables that Fisher's exact test works through."""


def _log_choose(n: int, k: int) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)


def _random_cell(uniform: Uniform, row: int, column: int, total: int) -> int:
    """A hypergeometric count, found by going outward from its mean in both directions."""
    rest = total - row - column
    up = down = int(row * (column / total) + 0.5)
    above = below = reached = math.exp(
        _log_choose(column, up) + _log_choose(total - column, row - up) - _log_choose(total, row)
    )
    u = uniform()
    if reached >= u:
        return up
    while above or below:
        above *= (column - up) * (row - up) / ((up + 1) * (rest + up + 1))
        if above:
            up += 1
            if (reached := reached + above) >= u:
                return up
        below *= down * (rest + down) / ((column - down + 1) * (row - down + 1))
        if below:
            down -= 1
            if (reached := reached + below) >= u:
                return down
    return down


def _random_table(uniform: Uniform, rows: list[int], columns: list[int]) -> list[int]:
    cells = []
    for row in rows[:-1]:
        total, left = sum(columns), []
        for column in columns[:-1]:
            cell = _random_cell(uniform, row, column, total) if total else 0
            cells.append(cell)
            left.append(column - cell)
            row, total = row - cell, total - column
        cells.append(row)
        columns = [*left, columns[-1] - row]
    return cells + columns


def random_tables(stream: Stream, like: Floats, count: int) -> Floats:
    """A stack of tables with the totals of a given one: Patefield (1981), algorithm AS 159."""
    rows, columns = (like.sum(axis).astype(int).tolist() for axis in (1, 0))
    with stream.one_by_one() as uniform:
        tables = [_random_table(uniform, rows, columns) for _ in range(count)]
    return np.array(tables, float).reshape(count, *like.shape)


def _splits(count: int, room: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each way to take a count from the rows: what is left in them, and in how many ways."""
    if not room:
        yield (), 1
        return
    for taken in range(max(count - sum(room[1:]), 0), min(count, room[0]) + 1):
        for left, ways in _splits(count - taken, room[1:]):
            yield (room[0] - taken, *left), ways * math.comb(count, taken)


def no_likelier_tables(table: Floats) -> float:
    """The chance of a table no likelier than this one.

    A table's chance is in proportion to the ways to deal each column's cases to the rows. Partial
    tables that leave the same room in the rows, and are as likely so far, are counted together.
    """
    columns = (table if table.shape[0] >= table.shape[1] else table.T).astype(int).tolist()
    observed = math.prod(map(_orderings, columns))
    rows = tuple(sorted(map(sum, zip(*columns, strict=True))))
    partial: dict[tuple[int, ...], dict[int, int]] = {rows: {1: 1}}
    work = 0
    for count in sorted(map(sum, columns)):
        extended: dict[tuple[int, ...], dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for room, tallies in partial.items():
            for left, ways in _splits(count, room):
                work += len(tallies) + 4 + count // 10
                if work > MAX_PARTIAL_TABLES:
                    raise LimitError(
                        "the table is too large for an exact p-value",
                        "Use simulate.p.value = TRUE.",
                    )
                merged = extended[tuple(sorted(left))]
                for so_far, tables in tallies.items():
                    merged[so_far * ways] += tables
        partial = extended
    (tallies,) = partial.values()
    bound = observed + observed // 10**7
    return sum(ways * n for ways, n in tallies.items() if ways <= bound) / _orderings(list(rows))


def _orderings(counts: list[int]) -> int:
    return math.factorial(sum(counts)) // math.prod(map(math.factorial, counts))
