"""Positions drawn with unequal chances, counted from 0. The chances add up to 1."""

import numpy as np

from rlike.numerics.random.sampling import Positions, slots_and_depths
from rlike.numerics.random.stream import Floats, Stream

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
    queue, shares = [*poor.tolist(), *rich[::-1].tolist()], kept.tolist()
    aliases = list(range(len(chances)))
    donor = len(poor)
    for item in queue[:-1] if len(poor) else []:
        if donor == len(queue):
            break
        aliases[item] = queue[donor]
        shares[queue[donor]] += shares[item] - 1
        donor += shares[queue[donor]] < 1
    return np.array(shares), np.array(aliases)


def with_replacement(stream: Stream, chances: Floats, size: int) -> Positions:
    n = len(chances)
    if np.count_nonzero(chances * n > 0.1) > _MANY_LIKELY:
        kept, aliases = _alias_table(chances)
        slots, depths = slots_and_depths(stream, n, size)
        return np.where(depths < kept[slots], slots, aliases[slots])
    order = _falling_order(chances)
    return order[np.searchsorted(np.cumsum(chances[order])[:-1], stream.uniforms(size))]


def without_replacement(stream: Stream, chances: Floats, size: int) -> Positions:
    order = _falling_order(chances)
    left, total = chances[order], 1.0
    drawn = np.empty(size, np.intp)
    for step, u in enumerate(stream.uniforms(size).tolist()):
        last = len(chances) - step - 1
        at = left[:last].cumsum().searchsorted(total * u)
        drawn[step], total = order[at], total - left[at]
        left[at:last], order[at:last] = left[at + 1 : last + 1], order[at + 1 : last + 1]
    return drawn
