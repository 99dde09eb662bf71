"""Positions drawn with equal chances, counted from 0.

A position below a bound is the fewest random bits that can hold it, tried again until they are
below the bound. Each uniform gives 16 bits.
"""

from itertools import chain, repeat
from operator import length_hint

import numpy as np
from numpy.typing import NDArray
from scipy.linalg.lapack import dlaswp

from rlike.numerics.arrays import Floats, Positions
from rlike.numerics.random.stream import BATCH, Stream, draw_starts

Tries = NDArray[np.integer]

_SHORT = 512  # up to here, a Python loop is quicker than arrays
_FEWEST_TRIES = 2_048
_MASKED_BOUNDS = [(bound, (1 << (bound - 1).bit_length()) - 1) for bound in range(_SHORT + 1)]


def _tries(stream: Stream, bound: int, count: int, overlapping: bool = False) -> tuple[Tries, int]:
    """The next tries at a position below `bound`, and how many uniforms each one takes."""
    bits = (bound - 1).bit_length()
    width = bits // 16 + 1
    step = 1 if overlapping else width
    pieces: Tries = (stream.peek_words((count - 1) * step + width) >> 16).view(np.int32)
    tries = pieces[::step][:count]
    for piece in range(1, width):
        tries = np.left_shift(tries, 16, dtype=np.int32 if bits < 31 else np.int64)
        tries |= pieces[piece::step][:count]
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
        fits = tries < n
        ends = np.arange(len(tries)) + width + fits
        starts = draw_starts(ends, len(tries))
        accepted = starts[fits[starts]][: size - done]
        used = stream.uniforms(ends.item(accepted[-1] if len(accepted) else starts[-1]))
        found = slice(done, done := done + len(accepted))
        drawn[found], depths[found] = tries[accepted], used[accepted + width]
    return drawn, depths


def _below_each(stream: Stream, n: int, size: int, times: int = 1) -> Positions:
    """Positions below n, n - 1 and so on, several times over. `n` is at most `_SHORT`."""
    bounds = chain.from_iterable(repeat(_MASKED_BOUNDS[n : n - size : -1], times))
    drawn: list[int] = []
    keep = drawn.append
    while missing := size * times - len(drawn):
        tries = (stream.peek_words(3 * missing // 2 + 16) >> 16).tolist()
        unused = iter(tries)
        for bound, mask in bounds:
            for bits in unused:
                if bits & mask < bound:
                    keep(bits & mask)
                    break
            else:
                bounds = chain([(bound, mask)], bounds)
                break
        stream.skip(len(tries) - length_hint(unused))
    return np.fromiter(drawn, np.intp, len(drawn))


def _below_falling_bound(stream: Stream, n: int, size: int) -> Tries:
    """Positions below n, n - 1 and so on, for as long as those need as many bits as n does."""
    size = min(size, n - (1 << (n - 1).bit_length() - 1))
    tries, width = _tries(stream, n, min(2 * size + 16, max(n // 4, _FEWEST_TRIES), BATCH))
    # A try passes if fewer passed before it than it leaves room for. Few tries are in doubt, and
    # each round of guessing settles at least the first of them.
    room = n - tries
    passes = room > len(tries)
    doubtful = ((room > 0) & ~passes).nonzero()[0]
    room = room[doubtful] - passes.cumsum()[doubtful]
    guess = room > 0
    while np.count_nonzero(guess != (better := room > guess.cumsum() - guess)):
        guess = better
    passes[doubtful] = guess
    accepted = passes.nonzero()[0][:size]
    stream.skip(width * (accepted.item(-1) + 1 if len(accepted) else len(tries)))
    return tries[accepted]


def _picks(stream: Stream, n: int, size: int) -> Tries:
    """One position among n, one among n - 1, and so on."""
    if stream.is_rounding:
        return (stream.uniforms(size) * np.arange(n, n - size, -1)).astype(np.intp)
    if n <= _SHORT:
        return _below_each(stream, n, size)
    parts = []
    while size and n > _SHORT:
        parts.append(_below_falling_bound(stream, n, size))
        n, size = n - len(parts[-1]), size - len(parts[-1])
    return np.concatenate([*parts, _below_each(stream, n, size)], dtype=np.int32)


def _swapped(items: Floats, partners: Tries) -> Floats:
    """Swap the first item with its partner, then the second, and so on: LAPACK's row pivoting."""
    return dlaswp(items[:, None], partners, overwrite_a=True)[: len(partners), 0]


def _deal_few(picks: Tries, n: int) -> Positions:
    """Take each picked item out of 0 ... n - 1, moving the last item into its place."""
    moved: dict[int, int] = {}
    dealt = []
    for last, pick in zip(range(n - 1, -1, -1), picks.tolist(), strict=False):
        dealt.append(moved.get(pick, pick))
        moved[pick] = moved.get(last, last)
    return np.array(dealt, np.intp)


def without_replacement(stream: Stream, n: int, size: int) -> Positions:
    picks = _picks(stream, n, size)
    if size <= n // 200:
        return _deal_few(picks, n)
    # With the items in reverse, moving the last one into a picked place is a swap with the first.
    return _swapped(np.arange(n - 1.0, -1, -1), n - 1 - picks).astype(np.intp)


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
    picks = _below_each(stream, n, n, count).reshape(count, n)
    partners = n * np.arange(1, count + 1)[:, None] - 1 - picks
    items = np.tile(np.arange(n - 1.0, -1, -1), count)
    return _swapped(items, partners.ravel()).astype(np.intp).reshape(count, n)
