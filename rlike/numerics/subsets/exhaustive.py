"""The best subsets of each size, exactly, by branch and bound on stacks of nodes.

A node is a model, some of whose columns are still free to be dropped. It holds the inverse
cross-products of those, so that dropping one is a rank-one update. Dropping d of them costs at
least the d-th smallest single cost, which rules out most nodes for every size.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rlike.limits import MAX_ENUMERATED_SUBSETS, MAX_SEARCH_COLUMNS
from rlike.numerics.arrays import Floats, Positions
from rlike.numerics.least_squares import TOLERANCE, Solution
from rlike.numerics.subsets.ranking import Ranking
from rlike.numerics.subsets.stepwise import addition_rss, backward, forward

Advance = Callable[[int], None]

_MOST_DEPENDENCIES = 3
_STACK_CELLS = 400_000
# Below this many columns, the search is over sooner than a good start could be found.
_FEW_COLUMNS = 22
_CONDITION_FOR_DOUBLES = 1e4


class _Nodes(NamedTuple):
    inverse: NDArray[Any]  # node, free column, free column
    estimates: NDArray[Any]
    free: NDArray[np.uint64]  # the bit of each free column
    members: NDArray[np.uint64]  # the bits of all of the model's columns
    sizes: Positions
    rss: NDArray[Any]


def _inverse_triangle(r: NDArray[Any]) -> NDArray[Any]:
    """By back substitution, as LAPACK has no extended precision."""
    inverse = np.eye(len(r), dtype=r.dtype)
    for row in range(len(r) - 1, -1, -1):
        inverse[row] = (inverse[row] - r[row, row + 1 :] @ inverse[row + 1 :]) / r[row, row]
    return inverse


def _is_promising(costs: NDArray[Any], sizes: Positions, rss: NDArray[Any], bounds: Floats) -> Any:
    smaller = sizes[:, None] - np.arange(1, costs.shape[1] + 1)
    return np.flatnonzero((np.sort(costs, axis=1) + rss[:, None] < bounds[smaller]).any(axis=1))


def _children(nodes: _Nodes, ranking: Ranking) -> _Nodes:
    """Settle each node's most costly free column both ways: kept for good, and dropped."""
    inverse, estimates, free, members, sizes, rss = nodes
    every, diagonal = np.arange(len(rss)), np.einsum("nii->ni", inverse).copy()
    chosen = (estimates**2 / diagonal).argmax(axis=1)
    pivot, estimate, bit = diagonal[every, chosen], estimates[every, chosen], free[every, chosen]
    row = inverse[every, chosen]
    # The last free column takes the chosen one's place.
    inverse[every, chosen] = inverse[:, -1]
    inverse[every, :, chosen] = inverse[:, :, -1]
    for values in (row, diagonal, estimates, free):
        values[every, chosen] = values[:, -1]
    inverse, row, diagonal = inverse[:, :-1, :-1], row[:, :-1], diagonal[:, :-1]
    estimates, free, shares = estimates[:, :-1], free[:, :-1], row / pivot[:, None]

    without, rss_without = members ^ bit, rss + estimate**2 / pivot
    for at in np.flatnonzero(rss_without < ranking.bounds[sizes - 1]).tolist():
        bits = without.item(at)
        ranking.offer(
            (k for k in range(bits.bit_length()) if bits >> k & 1), float(rss_without[at])
        )
    shifted = estimates - shares * estimate[:, None]
    kept = _is_promising(estimates**2 / diagonal, sizes, rss, ranking.bounds)
    dropped = _is_promising(
        shifted**2 / (diagonal - shares * row), sizes - 1, rss_without, ranking.bounds
    )
    both = np.concatenate([kept, dropped])
    inverse = inverse[both]
    inverse[len(kept) :] -= shares[dropped, :, None] * row[dropped, None, :]
    return _Nodes(
        inverse,
        np.concatenate([estimates[kept], shifted[dropped]]),
        free[both],
        np.concatenate([members[kept], without[dropped]]),
        np.concatenate([sizes[kept], sizes[dropped] - 1]),
        np.concatenate([rss[kept], rss_without[dropped]]),
    )


def _branch_and_bound(
    fit: Solution, columns: list[int], ranking: Ranking, advance: Advance
) -> None:
    """Search the subsets of some independent columns. `fit` is that of them all."""
    lengths = np.hypot.reduce(fit.r, axis=0)
    condition = np.linalg.cond(fit.r / lengths)
    precision = np.float64 if condition < _CONDITION_FOR_DOUBLES else np.longdouble
    total = fit.rss + fit.effects @ fit.effects
    ranking.slack = max(ranking.slack, float(np.finfo(precision).eps * condition**2 * total * 16))
    ranking.bounds += ranking.slack
    ranking.offer(columns, fit.rss)
    root = _inverse_triangle(fit.r.astype(precision))
    bits = np.uint64(1) << np.array([columns], np.uint64)
    first = (root @ root.T)[None], (root @ fit.effects)[None], bits, bits.sum(axis=1)
    pending = [_Nodes(*first, np.array([len(columns)]), np.array([fit.rss], precision))]
    while pending:
        nodes = pending.pop()
        if nodes.inverse.size > _STACK_CELLS:
            half = len(nodes.rss) // 2
            halves = (slice(half), slice(half, None))
            pending += (_Nodes._make(values[part] for values in nodes) for part in halves)
        elif nodes.inverse.size:
            advance(len(nodes.rss))
            pending.append(_children(nodes, ranking))


def _swap_until_stable(full: Solution, ranking: Ranking) -> None:
    """Improve the best subset of each size by exchanging one column for an outsider."""
    products = full.triangle.T @ full.triangle
    for size in range(1, min(ranking.largest + 1, full.width)):
        inside = list(min(ranking.found[size], key=ranking.found[size].__getitem__))
        for _ in range(full.width):
            outside = [*(column for column in range(full.width) if column not in inside), -1]
            rows = products[inside]
            inverse, across = np.linalg.inv(rows[:, inside]), rows[:, outside]
            slopes, pivots = inverse @ across, inverse.diagonal()[:, None]
            left = products[outside][:, outside] - across.T @ slopes
            # The cross-products that are left once each inside column in turn is put back.
            with_y = left[-1] + slopes * slopes[:, -1:] / pivots
            rss = (
                with_y[:, -1:]
                - with_y[:, :-1] ** 2 / (left.diagonal() + slopes**2 / pivots)[:, :-1]
            )
            leaving, entering = np.unravel_index(rss.argmin(), rss.shape)
            if not rss[leaving, entering] < left[-1, -1] * (1 - 1e-9):
                break
            inside[leaving] = outside[entering]
        ranking.offer(inside, full.restricted_to(inside).rss)


def _search_independent_sets(
    full: Solution, columns: list[int], ranking: Ranking, advance: Advance
) -> None:
    """No subset of interest has all the columns of a dependency, so leave out each in turn."""
    fit = full.restricted_to(columns)
    if fit.rank == len(columns):
        _branch_and_bound(fit, columns, ranking, advance)
        return
    aliased = int(np.setdiff1d(range(len(columns)), fit.kept)[0])
    for candidate in range(aliased + 1):
        others = [at for at in range(aliased + 1) if at != candidate]
        if fit.restricted_to(others).rank == aliased:
            remaining = columns[:candidate] + columns[candidate + 1 :]
            _search_independent_sets(full, remaining, ranking, advance)


def _enumerate(
    left: Floats,
    floors: Floats,
    base: list[int],
    rest: list[int],
    ranking: Ranking,
    advance: Advance,
) -> None:
    """Offer `base` with every choice from `rest`, given what `base` leaves of those and of y."""
    rss = addition_rss(left, floors)
    ranking.offer_additions(base, rest, rss)
    advance(len(rest))
    if len(base) + 1 < ranking.largest:
        for at in np.flatnonzero(np.isfinite(rss[:-1])).tolist():
            unit, later = left[:, at] / np.linalg.norm(left[:, at]), left[:, at + 1 :]
            later = later - np.outer(unit, unit @ later)
            _enumerate(later, floors[at + 1 :], [*base, rest[at]], rest[at + 1 :], ranking, advance)


def _can_be_bounded(full: Solution) -> bool:
    return full.width <= MAX_SEARCH_COLUMNS and full.width - full.rank <= _MOST_DEPENDENCIES


def _prefix_count(full: Solution, largest: int) -> int:
    return sum(math.comb(full.width, size) for size in range(largest))


def is_feasible(full: Solution, largest: int) -> bool:
    return _can_be_bounded(full) or _prefix_count(full, largest) <= MAX_ENUMERATED_SUBSETS


def exhaustive(full: Solution, ranking: Ranking, advance: Advance) -> None:
    columns = list(range(full.width))
    if not _can_be_bounded(full) or _prefix_count(full, ranking.largest) <= full.width**2:
        floors = TOLERANCE * np.hypot.reduce(full.triangle[:, :-1], axis=0)
        _enumerate(full.triangle, floors, [], columns, ranking, advance)
        return
    forward(full, ranking)
    if full.width > _FEW_COLUMNS:
        backward(full, ranking)
        if full.rank == full.width and full.least_new_share > 1 / _CONDITION_FOR_DOUBLES:
            _swap_until_stable(full, ranking)
    _search_independent_sets(full, columns, ranking, advance)
