"""Positions drawn with equal chances, counted from 0.

A position below a bound is the fewest random bits that can hold it, tried again until they are
below the bound. Each uniform gives 16 bits.
"""

from operator import length_hint

import numpy as np
from numpy.typing import NDArray

from rlike.numerics.random.stream import BATCH, Floats, Stream

Positions = NDArray[np.intp]

_SHORT = 512  # up to here, a Python loop is quicker than arrays
_MASKS = [(1 << (bound - 1).bit_length()) - 1 for bound in range(_SHORT + 1)]


def _tries(
    stream: Stream, bound: int, count: int, overlapping: bool = False
) -> tuple[Positions, int]:
    """The next tries at a position below `bound`, and how many uniforms each one takes."""
    bits = (bound - 1).bit_length()
    width = bits // 16 + 1
    step = 1 if overlapping else width
    pieces = (stream.peek((count - 1) * step + width) * 65536).astype(np.intp)
    tries = pieces[::step][:count]
    for piece in range(1, width):
        tries = (tries << 16) | pieces[piece::step][:count]
    return tries & ((1 << bits) - 1), width


def with_replacement(stream: Stream, n: int, size: int) -> Positions:
    if stream.is_rounding:
        return (stream.uniforms(size) * n).astype(np.intp)
    drawn = np.empty(size, np.intp)
    done = 0
    while done < size:
        tries, width = _tries(stream, n, min(2 * (size - done) + 16, BATCH))
        accepted = (tries < n).nonzero()[0][: size - done]
        stream.skip(width * (accepted.item(-1) + 1 if len(accepted) else len(tries)))
        drawn[done : done + len(accepted)] = tries[accepted]
        done += len(accepted)
    return drawn


def slots_and_depths(stream: Stream, n: int, size: int) -> tuple[Positions, Floats]:
    """Positions with replacement, each followed by a uniform."""
    if stream.is_rounding:
        depths, slots = np.modf(stream.uniforms(size) * n)
        return slots.astype(np.intp), depths
    drawn, depths = np.empty(size, np.intp), np.empty(size)
    done = 0
    while done < size:
        tries, width = _tries(stream, n, min(4 * (size - done) + 16, BATCH), overlapping=True)
        fits, accepted, at = (tries < n).tolist(), [], 0
        for _ in range(size - done):
            while at < len(fits) and not fits[at]:
                at += width
            if at >= len(fits):
                break
            accepted.append(at)
            at += width + 1
        found = slice(done, done := done + len(accepted))
        drawn[found], depths[found] = tries[accepted], stream.uniforms(at)[width:][accepted]
    return drawn, depths


def _below_each(stream: Stream, bounds: list[int]) -> list[int]:
    """A position below each bound in turn. The bounds are at most `_SHORT`."""
    drawn: list[int] = []
    while len(drawn) < len(bounds):
        pending = iter(bounds[len(drawn) :])
        bound = next(pending)
        mask = _MASKS[bound]
        tries = (stream.peek(2 * (len(bounds) - len(drawn)) + 16) * 65536).astype(np.intp).tolist()
        unused = iter(tries)
        for bits in unused:
            if bits & mask < bound:
                drawn.append(bits & mask)
                if not (bound := next(pending, 0)):
                    break
                mask = _MASKS[bound]
        stream.skip(len(tries) - length_hint(unused))
    return drawn


def _below_falling_bound(stream: Stream, n: int, size: int) -> Positions:
    """Positions below n, n - 1 and so on, for as long as those need as many bits as n does."""
    size = min(size, n - (1 << (n - 1).bit_length() - 1))
    tries, width = _tries(stream, n, min(2 * size + 16, n // 4, BATCH))
    # A try passes if fewer passed before it than it leaves room for. Few tries are in doubt, and
    # each round of guessing settles at least the first of them.
    room = n - tries
    passes = room > len(tries)
    doubtful = ((room > 0) & ~passes).nonzero()[0]
    room = room[doubtful] - passes.cumsum()[doubtful]
    guess = room > 0
    while not np.array_equal(guess, better := room > guess.cumsum() - guess):
        guess = better
    passes[doubtful] = guess
    accepted = passes.nonzero()[0][:size]
    stream.skip(width * (accepted.item(-1) + 1 if len(accepted) else len(tries)))
    return tries[accepted]


def _picks(stream: Stream, n: int, size: int) -> Positions:
    """One position among n, one among n - 1, and so on."""
    if stream.is_rounding:
        return (stream.uniforms(size) * np.arange(n, n - size, -1)).astype(np.intp)
    parts = []
    while size and n > _SHORT:
        parts.append(_below_falling_bound(stream, n, size))
        n, size = n - len(parts[-1]), size - len(parts[-1])
    parts.append(np.array(_below_each(stream, list(range(n, n - size, -1))), np.intp))
    return np.concatenate(parts)


def _deal_few(picks: Positions, n: int) -> Positions:
    """Take each picked item out of 0 ... n - 1, moving the last item into its place."""
    moved: dict[int, int] = {}
    dealt = []
    for last, pick in zip(range(n - 1, -1, -1), picks.tolist(), strict=False):
        dealt.append(moved.get(pick, pick))
        moved[pick] = moved.get(last, last)
    return np.array(dealt, np.intp)


def _deal_many(picks: Positions, n: int) -> Positions:
    """What `_deal_few` gives, found by following each item's moves back to where it started."""
    size = len(picks)
    shift = size.bit_length()
    keys = np.sort(picks << shift | np.arange(size))
    places, steps = keys >> shift, keys & ((1 << shift) - 1)
    is_repeat = places[1:] == places[:-1]

    # Step i moves the item in place n - 1 - i, which the last step to pick that place put there.
    refills = (np.append(~is_repeat, True) & (places >= n - size)).nonzero()[0]
    moving = n - 1 - places[refills]
    first_mover = np.arange(size)
    first_mover[moving] = steps[refills]
    while len(moving):
        earlier = first_mover[moving]
        first_mover[moving] = earliest = first_mover[earlier]
        moving = moving[earliest != earlier]

    dealt = picks.copy()
    repeats = is_repeat.nonzero()[0]
    dealt[steps[repeats + 1]] = n - 1 - first_mover[steps[repeats]]
    return dealt


def without_replacement(stream: Stream, n: int, size: int) -> Positions:
    deal = _deal_few if size <= _SHORT else _deal_many
    return deal(_picks(stream, n, size), n)


def distinct(stream: Stream, n: int, size: int) -> Positions:
    """Draws with replacement, passing over repeats: for a small share of a huge population."""
    drawn = np.empty(0, np.intp)
    while len(drawn) < size:
        drawn = np.append(drawn, with_replacement(stream, n, size - len(drawn)))
        drawn = drawn[np.sort(np.unique(drawn, return_index=True)[1])]
    return drawn


def resamples(stream: Stream, n: int, count: int) -> Positions:
    """A row for each of `count` successive calls of `sample(n, replace = TRUE)`."""
    return with_replacement(stream, n, n * count).reshape(count, n)


def permutations(stream: Stream, n: int, count: int) -> Positions:
    """A row for each of `count` successive calls of `sample(n)`."""
    if stream.is_rounding or n > _SHORT:
        shuffles = [without_replacement(stream, n, n) for _ in range(count)]
        return np.array(shuffles, np.intp).reshape(count, n)
    picks = np.array(_below_each(stream, list(range(n, 0, -1)) * count), np.intp).reshape(count, n)
    pools = np.tile(np.arange(n), (count, 1))
    dealt = np.empty_like(pools)
    rows = np.arange(count)
    for step, pick in enumerate(picks.T):
        dealt[:, step] = pools[rows, pick]
        pools[rows, pick] = pools[:, n - 1 - step]
    return dealt
