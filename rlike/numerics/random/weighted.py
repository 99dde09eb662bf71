"""Positions drawn with unequal chances, counted from 0. The chances add up to 1."""

from itertools import islice

import numpy as np

from rlike.numerics.arrays import Floats, Positions
from rlike.numerics.random.sampling import slots_and_depths
from rlike.numerics.random.stream import Stream

_MANY_LIKELY = 200  # with more likely items than this, R turns to the alias method


def _falling_order(chances: Floats) -> Positions:
    """R sorts with a heap, and the order in which that leaves ties decides what is drawn."""
    order = np.argsort(-chances)
    if np.diff(chances[order]).all():
        return order
    keys, heap = chances.tolist(), list(range(len(chances)))

    def sink(item: int, place: int, end: int) -> None:
        while (child := 2 * place + 1) < end:
            if child + 1 < end and keys[heap[child + 1]] < keys[heap[child]]:
                child += 1
            if keys[item] <= keys[heap[child]]:
                break
            heap[place], place = heap[child], child
        heap[place] = item

    for place in reversed(range(len(heap) // 2)):
        sink(heap[place], place, len(heap))
    for end in reversed(range(1, len(heap))):
        item, heap[end] = heap[end], heap[0]
        sink(item, 0, end)
    return np.array(heap)


def _alias_table(chances: Floats) -> tuple[Floats, Positions]:
    """Walker's table (Ripley 1987): the share of a slot its item keeps, and who has the rest."""
    kept = chances * len(chances)
    poor, rich = np.flatnonzero(kept < 1), np.flatnonzero(kept >= 1)
    queue = np.append(poor, rich[::-1])
    shares, donors, donor = kept[queue].tolist(), [], len(poor)
    # A donor that falls below 1 is poor when its own turn comes.
    for share in islice(shares, len(queue) - 1 if len(poor) and len(rich) else 0):
        donors.append(donor)
        shares[donor] = left = shares[donor] + (share - 1)
        if left < 1 and (donor := donor + 1) == len(queue):
            break
    aliases = np.arange(len(chances))
    aliases[queue[: len(donors)]] = queue[donors]
    kept[queue] = shares
    return kept, aliases


def with_replacement(stream: Stream, chances: Floats, size: int) -> Positions:
    n = len(chances)
    if np.count_nonzero(chances * n > 0.1) > _MANY_LIKELY:
        kept, aliases = _alias_table(chances)
        slots, depths = slots_and_depths(stream, n, size)
        return np.where(depths < kept[slots], slots, aliases[slots])
    order = _falling_order(chances)
    return order[np.searchsorted(np.cumsum(chances[order])[:-1], stream.uniforms(size))]


def without_replacement(stream: Stream, chances: Floats, size: int) -> Positions:
    """The chances left are the leaves of a tree of sums: node k has the children 2k and 2k + 1."""
    order = _falling_order(chances)
    leaves = 1 << (len(chances) - 1).bit_length()
    levels = [np.append(chances[order], np.zeros(leaves - len(chances)))]
    while len(levels[0]) > 1:
        levels.insert(0, levels[0][::2] + levels[0][1::2])
    sums, total, drawn = [0.0, *np.concatenate(levels).tolist()], 1.0, []
    for u in stream.uniforms(size).tolist():
        node, target = 1, total * u
        while node < leaves:
            left = sums[node := 2 * node]
            if (target > left or not left) and sums[node + 1]:
                node, target = node + 1, target - left
        drawn.append(node - leaves)
        total, below = total - sums[node], 0.0
        while node:
            sums[node] = below
            below += sums[node ^ 1]
            node >>= 1
    return order[drawn]
