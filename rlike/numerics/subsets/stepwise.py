"""Forward selection, backward elimination and sequential replacement.

These follow A. J. Miller, *Subset Selection in Regression*. Each keeps the columns in an order,
whose first few are the current subset, and offers every subset that it evaluates on the way.
"""

import numpy as np

from rlike.numerics.arrays import Floats
from rlike.numerics.least_squares import TOLERANCE, Solution
from rlike.numerics.subsets.ranking import Ranking
from rlike.numerics.triangle import triangle_of


def addition_rss(left: Floats, floors: Floats) -> Floats:
    """The RSS on adding each column, given what is left of them and, last, of y.

    A column with no more than its floor left is aliased, and gets infinity.
    """
    squares, products = np.einsum("ij,ij->j", left, left), left[:, -1] @ left[:, :-1]
    gains = products**2 / squares[:-1]
    return np.where(squares[:-1] > floors**2, np.maximum(squares[-1] - gains, 0.0), np.inf)


class Ordering:
    def __init__(self, full: Solution, ranking: Ranking) -> None:
        self.ranking, self.source = ranking, full.triangle
        self.floors = TOLERANCE * np.hypot.reduce(full.triangle[:, :-1], axis=0)
        self.order = list(dict.fromkeys([*full.kept.tolist(), *range(full.width)]))
        self.triangle = triangle_of(self.source[:, [*self.order, -1]])
        self.offer_prefixes(1, full.rank)

    def move(self, start: int, end: int) -> None:
        if start != end:
            self.order.insert(end, self.order.pop(start))
            self.triangle = triangle_of(self.source[:, [*self.order, -1]])

    def offer_prefixes(self, smallest: int, largest: int) -> None:
        rss = np.cumsum(self.triangle[::-1, -1] ** 2)[::-1].tolist()
        for size in range(smallest, min(largest, self.ranking.largest) + 1):
            self.ranking.offer(self.order[:size], rss[size])

    def additions(self, place: int) -> Floats:
        """The RSS of the columns before `place` with each later column."""
        return addition_rss(self.triangle[place:, place:], self.floors[self.order[place:]])

    def offer_additions(self, place: int, rss: Floats) -> None:
        self.ranking.offer_additions(self.order[:place], self.order[place:], rss)


def nested_subsets(order: list[int], full: Solution, largest: int) -> Ranking:
    """Only the subsets on the path that a forward or backward search took."""
    ranking = Ranking(full.width, largest, 1)
    for size in range(1, largest + 1):
        ranking.offer(order[:size], 0.0)
    return ranking


def forward(full: Solution, ranking: Ranking) -> list[int]:
    ordering = Ordering(full, ranking)
    for place in range(ranking.largest):
        rss = ordering.additions(place)
        ordering.offer_additions(place, rss)
        ordering.move(place + int(rss.argmin()), place)
    return ordering.order


def backward(full: Solution, ranking: Ranking) -> list[int]:
    ordering = Ordering(full, ranking)
    for size in range(full.rank, 1, -1):
        inverse = np.linalg.inv(ordering.triangle[:size, :size])
        costs = (inverse @ ordering.triangle[:size, -1]) ** 2 / np.einsum(
            "ij,ij->i", inverse, inverse
        )
        weakest = int(costs.argmin())
        ordering.move(weakest, size - 1)
        ordering.offer_prefixes(weakest + 1, size - 1)
    return ordering.order


def _best_replacement(ordering: Ordering, first: int, last: int) -> tuple[int, int] | None:
    """Rotate each place from `first` into `last`, and find the best outsider to put there."""
    best, largest_gain = None, 0.0
    for turn in range(first, last + 1):
        rss = ordering.additions(last)
        if outsider := int(rss.argmin()):
            ordering.offer_additions(last, rss)
            gain = (ordering.triangle[last:, -1] ** 2).sum() - rss[outsider]
            if gain > largest_gain:
                replaced = last if turn == last else last + first - turn - 1
                best, largest_gain = (replaced, last + outsider), gain
        if turn < last:
            ordering.move(last, first)
    return best


def sequential_replacement(full: Solution, ranking: Ranking) -> None:
    ordering = Ordering(full, ranking)
    for last in range(min(ranking.largest, full.width - 1)):
        first, seen = 0, set()
        while (state := tuple(ordering.order)) not in seen:
            seen.add(state)
            if (swap := _best_replacement(ordering, first, last)) is None:
                continue
            ordering.move(swap[0], last)
            ordering.move(swap[1], 0)
            first = 1
