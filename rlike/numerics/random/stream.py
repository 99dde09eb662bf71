"""R's Mersenne Twister: NumPy's generator with R's seeding, behind a buffer to look ahead in."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from operator import length_hint

import numpy as np
from numpy.typing import NDArray

from rlike.numerics.arrays import Floats, Positions
from rlike.numerics.normal_quantile import normal_quantile

Words = NDArray[np.uint32]
Uniform = Callable[[], float]

STATE_WORDS = 624
BATCH = 1 << 15  # numbers to work on at one time: few enough to stay in the processor's cache
FIRST_PART = 2.0**27  # a normal's probability has 27 bits of one uniform, then a second uniform
_INSTEAD_OF_ZERO = 0.5 / (2**32 - 1)

# A seed is scrambled by 51 steps of x -> 69069 x + 1, and further steps fill the state.
_POWERS = np.cumprod(np.full(51 + STATE_WORDS, 69069, np.uint32), dtype=np.uint32)
_SEED_FACTORS = _POWERS[51:]
_SEED_OFFSETS = 1 + np.cumsum(_POWERS, dtype=np.uint32)[50:-1]


def _untempered(output: Words) -> Words:
    """The state words that the twister turned into these outputs."""
    words = output ^ (output >> 18)
    words ^= (words << 15) & 0xEFC60000
    target = words
    for _ in range(4):
        words = target ^ ((words << 7) & 0x9D2C5680)
    return (words ^ (words >> 11) ^ (words >> 22)).astype(np.uint32)


def draw_starts(ends: Positions, most: int) -> Positions:
    """Where successive draws start, from 0 and within `ends`, if one begun at i ends at `ends[i]`.

    Only every sixteenth start is found by walking, with leaps that are made by doubling.
    """
    size = len(ends)
    leaps = [np.append(np.minimum(ends, size), size)]
    for _ in range(4):
        leaps.append(leaps[-1][leaps[-1]])
    walked, at, longest = [], 0, leaps.pop().item
    while at < size:
        walked.append(at)
        at = longest(at)
    starts = np.array(walked)
    for leap in reversed(leaps):
        starts = np.column_stack([starts, leap[starts]]).ravel()
    return starts[: min(starts.searchsorted(size), most)]


class Stream:
    """Uniform numbers between 0 and 1, each made of one 32-bit word.

    A rejection sampler does not know how many it will need. It can `peek` at plenty, work on them
    as an array, and `skip` as many as it used.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._twister = np.random.MT19937(0)
        self._generate = np.random.RandomState(self._twister).randint
        self._uniforms: Floats | None = None  # the buffer, once it has been converted
        self.is_rounding = False  # whether indices are drawn as they were before R 3.6
        self.seed(seed)

    def seed(self, seed: int | None) -> None:
        start = np.uint32(secrets.randbits(32) if seed is None else seed % 2**32)
        self.restore(STATE_WORDS, _SEED_FACTORS * start + _SEED_OFFSETS)

    def save(self) -> tuple[int, Words]:
        """The twister's state as R keeps it: how many of its words are used up, and the words."""
        start = self._block_start()
        return self._position - start, _untempered(self._buffer[start : start + STATE_WORDS])

    def restore(self, used: int, words: Words) -> None:
        self._twister.state = {"bit_generator": "MT19937", "state": {"key": words, "pos": 0}}
        self._buffer: Words = np.empty(0, np.uint32)
        self._position = used
        self._read_ahead = STATE_WORDS
        self._refill(0)

    def peek_words(self, count: int) -> Words:
        """The words of the next uniforms, left in the stream. They must not be written to."""
        if self._position + count > len(self._buffer):
            self._refill(count)
        return self._buffer[self._position : self._position + count]

    def peek(self, count: int) -> Floats:
        """The next uniforms, left in the stream. The array must not be written to."""
        if self._position + count > len(self._buffer):
            self._refill(count)
        if self._uniforms is None:
            self._uniforms = np.multiply(self._buffer, 2.0**-32, dtype=np.float64)
            self._uniforms[self._buffer == 0] = _INSTEAD_OF_ZERO
        return self._uniforms[self._position : self._position + count]

    def skip(self, count: int) -> None:
        """Use up uniforms that `peek` has shown."""
        self._position += count

    def uniforms(self, count: int) -> Floats:
        """The next uniforms. The array must not be written to."""
        drawn = self.peek(count)
        self._position += count
        return drawn

    def normals(self, count: int) -> Floats:
        """The next standard normals, each from two uniforms. The array must not be written to."""
        if 2 * count > BATCH:
            sizes = np.diff(np.arange(0, count, BATCH // 2), append=count).tolist()
            return np.concatenate([self.normals(size) for size in sizes])
        self.peek(2 * count)
        # Converting all that the buffer holds makes the next short call a mere slice.
        parity = self._position % 2
        if parity not in self._normals_ahead:
            pairs = self.peek((len(self._buffer) - self._position) // 2 * 2)
            precise = (np.floor(pairs[::2] * FIRST_PART) + pairs[1::2]) / FIRST_PART
            self._normals_ahead[parity] = self._position, normal_quantile(precise)
        origin, normals = self._normals_ahead[parity]
        first = (self._position - origin) // 2
        self._position += 2 * count
        return normals[first : first + count]

    @contextmanager
    def one_by_one(self) -> Iterator[Uniform]:
        """A quick function that gives the next uniform. Draw in no other way until the end."""
        unread: Iterator[float] = iter([])

        def batches() -> Iterator[Iterator[float]]:
            nonlocal unread
            size = 32
            while True:
                yield (unread := iter(self.uniforms(size).tolist()))
                size = min(2 * size, BATCH)

        try:
            yield chain.from_iterable(batches()).__next__
        finally:
            self._position -= length_hint(unread)

    def _block_start(self) -> int:
        return max(self._position - 1, 0) // STATE_WORDS * STATE_WORDS

    def _refill(self, wanted: int) -> None:
        """The buffer always holds whole blocks of output, so that `save` can read the state."""
        wanted = max(wanted, self._read_ahead)
        self._read_ahead = min(2 * self._read_ahead, BATCH)
        self._normals_ahead: dict[int, tuple[int, Floats]] = {}
        start = self._block_start()
        kept = self._buffer[start:]
        self._position -= start
        blocks = -((len(kept) - self._position - wanted) // STATE_WORDS)
        fresh = self._generate(0, 2**32, blocks * STATE_WORDS, np.uint32)
        self._buffer = np.concatenate([kept, fresh])
        self._uniforms = None
