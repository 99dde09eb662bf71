"""What all distributions share: tails, the log scale, edge cases and inversion."""

from collections.abc import Callable
from functools import partial
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rlike.numerics.arrays import EPSILON, Floats, Mask

Numbers = Any  # a float or an array of them, which NumPy's types cannot follow through arithmetic

_UNDERFLOW = 1e-290
_FAR = 1e-100  # SciPy's inverses are not to be trusted in smaller tails
_WORTH_A_TABLE = 200
_MAGNITUDE_BITS = np.int64(2**63 - 1)


def _rank(bits: NDArray[np.int64]) -> NDArray[np.int64]:
    """Turn the bits of doubles into integers in the same order, or turn those back."""
    return np.where(bits < 0, bits ^ _MAGNITUDE_BITS, bits)


def _least_reaching(
    is_reached: Callable[[NDArray[np.int64]], Mask], below: NDArray[np.int64], at: NDArray[np.int64]
) -> NDArray[np.int64]:
    """Bisect for the least integer that passes a test, which `below` fails and `at` passes."""
    while (below + 1 < at).any():
        middle = (below >> 1) + (at >> 1) + ((below | at) & 1)
        passes = is_reached(middle)
        below, at = np.where(passes, below, middle), np.where(passes, middle, at)
    return at


def is_whole(x: Numbers) -> Mask:
    return np.abs(x - np.rint(x)) <= 1e-9 * np.maximum(1, np.abs(x))


class Distribution:
    """A family with its parameters, which are numbers or arrays that broadcast with the argument.

    Invalid parameters give NaN. A family is a dataclass that supplies the methods whose names
    start with `_`, and those need be right only inside the support.
    """

    def support(self) -> tuple[Numbers, Numbers]:
        return 0.0, np.inf

    def is_valid(self) -> Numbers:
        raise NotImplementedError

    def point_mass(self) -> tuple[Numbers, Numbers]:
        """Whether the parameters leave only one possible value, and that value."""
        return False, 0.0

    def _log_density(self, x: Floats) -> Floats:
        raise NotImplementedError

    def _density(self, x: Floats) -> Floats:
        return np.exp(self._log_density(x))

    def _tail(self, x: Floats, lower: bool) -> Floats:
        raise NotImplementedError

    def _log_far_tail(self, x: Floats, lower: bool) -> Floats:
        """The log of a tail that is too small for a double."""
        return np.log(self._tail(x, lower))

    def _inverse(self, p: Floats, lower: bool) -> Floats:
        return self._search(p, lower, log_p=False)

    @np.errstate(all="ignore")
    def density(self, x: ArrayLike, log: bool = False) -> Floats:
        x = np.asarray(x, float)
        nothing = -np.inf if log else 0.0
        values = self._log_density(x) if log else self._density(x)
        (low, high), x = self.support(), _plain(x)
        values = _patched(values, (x < low) | (x > high) | (abs(x) == np.inf), nothing)
        is_point, point = self.point_mass()
        if _any(is_point):
            values = np.where(is_point, np.where(x == point, np.inf, nothing), values)
        return self._checked(values)

    @np.errstate(all="ignore")
    def probability(self, q: ArrayLike, lower_tail: bool = True, log_p: bool = False) -> Floats:
        """P(X <= q), or P(X > q)."""
        q = np.asarray(q, float)
        values = self._log_tail(q, lower_tail) if log_p else self._tail(q, lower_tail)
        q = _plain(q)
        none, whole = (-np.inf, 0.0) if log_p else (0.0, 1.0)
        before, after = (none, whole) if lower_tail else (whole, none)
        low, high = self.support()
        values = _patched(values, (q < low) | (q == -np.inf), before)
        values = _patched(values, q >= high, after)
        is_point, point = self.point_mass()
        if _any(is_point):
            values = np.where(is_point, np.where(q < point, before, after), values)
        return self._checked(values)

    @np.errstate(all="ignore")
    def quantile(self, p: ArrayLike, lower_tail: bool = True, log_p: bool = False) -> Floats:
        p = np.asarray(p, float)
        values = self._log_inverse(p, lower_tail) if log_p else self._safe_inverse(p, lower_tail)
        values, p = _patched(values, *self.point_mass()), _plain(p)
        none, whole = (-np.inf, 0.0) if log_p else (0.0, 1.0)
        first, last = self.support()[:: 1 if lower_tail else -1]
        values = _patched(_patched(values, p == none, first), p == whole, last)
        return self._checked(_patched(values, (p < none) | (p > whole) | (p != p), np.nan))

    def _checked(self, values: Floats) -> Floats:
        return _patched(values, np.logical_not(self.is_valid()), np.nan)

    def _part(self, chosen: Mask) -> Self:
        return type(self)(*(np.broadcast_to(v, chosen.shape)[chosen] for v in vars(self).values()))

    def _log_tail(self, x: Floats, lower: bool) -> Floats:
        tail = self._tail(x, lower)
        logs = np.array(np.log(tail))
        x = np.broadcast_to(x, logs.shape)
        if (near_one := tail > 0.9).any():
            logs[near_one] = np.log1p(-self._part(near_one)._tail(x[near_one], not lower))
        if (far := tail < _UNDERFLOW).any():
            logs[far] = self._part(far)._log_far_tail(x[far], lower)
        return logs

    def _safe_inverse(self, p: Floats, lower: bool) -> Floats:
        values = np.asarray(self._inverse(p, lower))
        if _any(far := (p > 0) & (p < _FAR)):
            far, p = np.broadcast_arrays(far, p, values)[:2]
            values[far] = self._part(far)._search(p[far], lower, log_p=False)
        return values

    def _log_inverse(self, log_p: Floats, lower: bool) -> Floats:
        values = np.where(
            log_p < -np.log(2),
            self._inverse(np.exp(log_p), lower),
            self._inverse(-np.expm1(log_p), not lower),
        )
        log_p = np.broadcast_to(log_p, values.shape)
        if (far := log_p < np.log(_FAR)).any():
            values[far] = self._part(far)._search(log_p[far], lower, log_p=True)
        return values

    def _reaches(self, x: Floats, p: Floats, lower: bool, log_p: bool) -> Mask:
        tail = self.probability(x, lower, log_p)
        return tail >= p if lower else tail <= p

    def _search(self, p: Floats, lower: bool, log_p: bool) -> Floats:
        """Invert by bisection among all doubles, which takes 64 steps whatever the scale."""
        low, high = (_rank(np.asarray(end, float).view(np.int64)) for end in self.support())
        found = _least_reaching(
            lambda rank: self._reaches(_rank(rank).view(float), p, lower, log_p), low - 1, high
        )
        return _rank(found).view(float)


class DiscreteDistribution(Distribution):
    """A distribution on whole numbers from 0. Its own methods are given whole numbers."""

    def density(self, x: ArrayLike, log: bool = False) -> Floats:
        density = partial(super().density, log=log)
        return self._tabulated(density, np.where(is_whole(x), np.rint(x), -1))

    def probability(self, q: ArrayLike, lower_tail: bool = True, log_p: bool = False) -> Floats:
        probability = partial(super().probability, lower_tail=lower_tail, log_p=log_p)
        return self._tabulated(probability, np.floor(np.add(q, 1e-7)))

    def _is_worth_a_table(self, at: Floats) -> bool:
        is_long = at.ndim == 1 and len(at) > _WORTH_A_TABLE
        return is_long and all(np.size(parameter) == 1 for parameter in vars(self).values())

    def _tabulated(self, function: Callable[[Floats], Floats], counts: Floats) -> Floats:
        """Many counts have few distinct values, and each is worked out once."""
        if self._is_worth_a_table(counts) and counts.max() - (low := counts.min()) < len(counts):
            places = (counts - low).astype(np.intp)
            return function(low + np.arange(places.max() + 1))[places]
        return function(counts)

    def _log_inverse(self, log_p: Floats, lower: bool) -> Floats:
        return self._search(log_p, lower, log_p=True)

    def _search(self, p: Floats, lower: bool, log_p: bool) -> Floats:
        # A little slack, so that the quantile of a rounded probability of x is x again.
        slack = 8 * EPSILON * np.abs(p)
        target = p - slack if lower else np.where(p + slack < 1, p + slack, p)
        if (
            self._is_worth_a_table(target)
            and (counts := self._span(target, lower, log_p)) is not None
        ):
            sign = 1 if lower else -1
            tails = np.maximum.accumulate(sign * self.probability(counts, lower, log_p))
            return counts.take(tails.searchsorted(sign * target), mode="clip")
        return self._bisect(target, lower, log_p)

    def _span(self, target: Floats, lower: bool, log_p: bool) -> Floats | None:
        """The counts from the least quantile to the greatest, unless they are too many."""
        low, high = np.sort(self._bisect(np.array([target.min(), target.max()]), lower, log_p))
        is_few = high - low < len(target) and not np.isnan(target).any()
        return low + np.arange(high - low + 1) if is_few else None

    def _bisect(self, target: Floats, lower: bool, log_p: bool) -> Floats:
        is_hopeless = np.isnan(target + self.probability(0.0))

        def is_reached(x: NDArray[np.int64]) -> Mask:
            return self._reaches(x.astype(float), target, lower, log_p) | is_hopeless

        below, at = np.array(-1), np.array(7)
        while not (passes := is_reached(at) | (at > 2**58)).all():
            below, at = np.where(passes, below, at), np.where(passes, at, 8 * at)
        return _least_reaching(is_reached, below, at).astype(float)


def _plain(x: Floats) -> Numbers:
    """A single number as Python's own, which is quicker to compare."""
    return x if x.ndim else x.item()


def _any(flags: Numbers) -> bool:
    """NumPy's own is slow to start on a single flag."""
    return bool(np.count_nonzero(flags) if type(flags) is np.ndarray else flags)


def _patched(values: Floats, chosen: Numbers, replacement: Numbers) -> Floats:
    return np.where(chosen, replacement, values) if _any(chosen) else values
