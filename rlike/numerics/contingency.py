"""Tables of counts with given row and column totals, when rows and columns are independent."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import gammaln

from rlike.conditions import LimitError
from rlike.limits import MAX_PARTIAL_TABLES
from rlike.numerics.arrays import Floats
from rlike.numerics.random.stream import Stream, Uniform

Counts = NDArray[np.intp]

_AS_LIKELY = 1e-7  # tables whose log chances are this close count as equally likely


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


def _check_size(count: int) -> None:
    if count > MAX_PARTIAL_TABLES:
        raise LimitError(
            "the table is too large for an exact p-value", "Use simulate.p.value = TRUE."
        )


def _ranges(starts: Counts, stops: Counts) -> tuple[Counts, Counts]:
    """The numbers of several ranges, end to end, and which range each is from."""
    lengths = stops - starts
    _check_size(lengths.sum())
    owners = np.repeat(np.arange(len(starts)), lengths)
    return np.arange(len(owners)) + (stops - lengths.cumsum())[owners], owners


def _log_orderings(counts: Counts) -> Floats:
    return gammaln(counts.sum(-1) + 1) - gammaln(counts + 1).sum(-1)


class _Column(NamedTuple):
    """The ways to fill a column. Each leads from one state of the room in the rows to another."""

    starts: Counts  # where the fillings of each state start
    log_ways: Floats
    targets: Counts
    rooms: Counts  # the states that they lead to


def _fillings(rooms: Counts, total: int) -> _Column:
    sources, missing = np.arange(len(rooms)), np.full(len(rooms), total)
    log_factorials = gammaln(np.arange(total + 1) + 1)
    log_ways = np.full(len(rooms), log_factorials[total])
    left: list[NDArray[np.integer]] = []
    for row, room in enumerate(rooms.T):
        least = np.maximum(missing - rooms[:, row + 1 :].sum(1)[sources], 0)
        taken, owners = _ranges(least, np.minimum(missing, room[sources]) + 1)
        _check_size(len(taken) * (row + 1) // 3)
        sources, missing = sources[owners], missing[owners] - taken
        log_ways = log_ways[owners] - log_factorials[taken]
        left = [*(cells[owners] for cells in left), (room[sources] - taken).astype(np.int32)]
    after = np.sort(np.column_stack(left))
    targets = np.zeros(len(after), np.intp)
    for room in after.T:
        keys = targets * (int(room.max()) + 1) + room
        _, firsts, targets = np.unique(keys, return_index=True, return_inverse=True)
    starts = sources.searchsorted(np.arange(len(rooms)))
    return _Column(starts, log_ways, targets, after[firsts].astype(np.intp))


def _extremes(columns: list[_Column]) -> list[tuple[Floats, Floats]]:
    """For the states after each column, the least and the most log ways to finish the table."""
    extremes = [(np.zeros(1), np.zeros(1))]
    for starts, log_ways, targets, _ in columns[:0:-1]:
        least, most = (log_ways + rest[targets] for rest in extremes[0])
        extremes.insert(0, (np.minimum.reduceat(least, starts), np.maximum.reduceat(most, starts)))
    return extremes


def no_likelier_tables(table: Floats) -> float:
    """The chance of a table no likelier than this one: the network of Mehta and Patel (1983).

    A table's chance is in proportion to the ways to deal each column's cases to the rows. A partial
    table is carried on only while some ways to finish it are likelier than this one, and some not.
    """
    cells = (table if table.shape[0] >= table.shape[1] else table.T).astype(np.intp)
    bound, log_all = _log_orderings(cells).sum() + _AS_LIKELY, _log_orderings(cells.sum(0))
    columns, rooms = [], cells.sum(0)[None]
    for total in np.sort(cells.sum(1))[::-1]:
        columns.append(_fillings(rooms, total))
        rooms = columns[-1].rooms
        _check_size(sum(len(column.targets) for column in columns))
    # Partial tables, in order of their state and then of their log ways so far.
    states, so_far, counts, chance = np.zeros(1, np.intp), np.zeros(1), np.ones(1), 0.0
    for column, (least, most) in zip(columns, _extremes(columns), strict=True):
        log_rest, carried, size = _log_orderings(column.rooms) - log_all, [], 0
        stops = np.append(column.starts[1:], len(column.targets))
        live, firsts = np.unique(states, return_index=True)
        groups = zip(live, np.split(so_far, firsts[1:]), np.split(counts, firsts[1:]), strict=True)
        for state, past, tables in groups:
            own = slice(column.starts[state], stops[state])
            ways, targets = column.log_ways[own], column.targets[own]
            sure, doubtful = (past.searchsorted(bound - ways - e[targets]) for e in (most, least))
            log_masses = np.logaddexp.accumulate(np.append(-np.inf, past + np.log(tables)))
            chance += np.exp(log_masses[sure] + ways + log_rest[targets]).sum()
            chosen, fillings = _ranges(sure, doubtful)
            _check_size(size := size + len(chosen))
            carried.append((targets[fillings], past[chosen] + ways[fillings], tables[chosen]))
        if not size:
            break
        states, so_far, counts = _merged(*map(np.concatenate, zip(*carried, strict=True)))
    return min(chance, 1.0)


def _merged(states: Counts, so_far: Floats, counts: Floats) -> tuple[Counts, Floats, Floats]:
    """Count together the partial tables that are in one state and as likely so far."""
    order = np.lexsort((so_far, states))
    states, so_far = states[order], so_far[order]
    is_new = (np.diff(states) > 0) | (np.diff(so_far) > _AS_LIKELY / 100)
    firsts = np.flatnonzero(np.append(True, is_new))
    return states[firsts], so_far[firsts], np.add.reduceat(counts[order], firsts)
