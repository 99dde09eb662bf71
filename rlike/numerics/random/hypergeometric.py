"""Draws of the white balls in a sample from an urn: Kachitvichyanukul and Schmeiser (1985)."""

import math
from functools import lru_cache

from rlike.numerics.distributions.family import Numbers
from rlike.numerics.random.continuous import Attempt
from rlike.numerics.random.lanes import Source, chosen, maths_for, of_counts, until_accepted

_INVERTED_BELOW = 10


class _Hat:
    """Algorithm H2PE: a box and two exponential tails."""

    def __init__(self, few: int, many: int, drawn: int, mode: int) -> None:
        self.few, self.many, self.drawn, total = few, many, drawn, few + many
        sd = math.sqrt((total - drawn) * drawn * few * many / (total - 1) / total / total)
        radius, spare = int(1.5 * sd) + 0.5, many - drawn
        self.left, self.right = left, right = mode + 0.5 - radius, mode + 0.5 + radius
        self.left_rate = -math.log(left * (spare + left) / (few - left + 1) / (drawn - left + 1))
        self.right_rate = -math.log(
            (few - right + 1) * (drawn - right + 1) / right / (spare + right)
        )
        self.box, self.peak = 2 * radius, self._log_chance(mode)
        at_left, at_right = (self._log_chance(int(end)) - self.peak for end in (left, right - 1))
        self.to_right = self.box + math.exp(at_left) / self.left_rate
        self.area = self.to_right + math.exp(at_right) / self.right_rate

    def _log_chance(self, count: int) -> float:
        """Up to a constant."""
        cells = count, self.few - count, self.drawn - count, self.many - self.drawn + count
        return -sum(math.lgamma(cell + 1) for cell in cells) if min(cells) >= 0 else -math.inf

    def attempt(self, uniform: Source) -> Attempt:
        u, v = uniform() * self.area, uniform()
        maths, is_box, is_left = maths_for(u), u < self.box, u <= self.to_right
        rate = chosen(is_left, self.left_rate, -self.right_rate)
        in_tail = chosen(is_left, self.left, self.right) + maths.log(v) / rate
        count = maths.trunc(chosen(is_box, self.left + u, in_tail))
        height = chosen(is_box, v, v * (u - chosen(is_left, self.box, self.to_right)) * abs(rate))
        ceiling = maths.exp(of_counts(self._log_chance, count) - self.peak)
        return count, (height <= ceiling) & (ceiling > 0)


_hat = lru_cache(maxsize=64)(_Hat)


def _inverted(u: Numbers, few: int, many: int, drawn: int) -> Numbers:
    log_ways = math.lgamma(many + 1) + math.lgamma(few + many - drawn + 1)
    chance = math.exp(log_ways - math.lgamma(many - drawn + 1) - math.lgamma(few + many + 1))
    found, greatest = 0.0 * u, u if type(u) is float else u.max()
    for count in range(min(few, drawn)):
        if not greatest > chance > 0:
            break
        found, u, greatest = found + (u > chance), u - chance, greatest - chance
        chance *= (few - count) * (drawn - count) / ((count + 1) * (many - drawn + count + 1))
    return found


def hypergeometric(uniform: Source, white: float, black: float, size: float) -> Numbers:
    """Counts the rarer colour in the smaller of the sample and the rest."""
    if not (min(white, black) >= 0 and 0 <= size <= white + black < math.inf):
        return math.nan
    white, black, size = round(white), round(black), round(size)
    (few, many), drawn = sorted((white, black)), min(size, white + black - size)
    mode = int((drawn + 1) * (few + 1) / (few + many + 2))
    if not min(few, drawn):
        count = 0
    elif mode < _INVERTED_BELOW:
        count = _inverted(uniform(), few, many, drawn)
    else:
        count = until_accepted(uniform, _hat(few, many, drawn, mode).attempt)
    in_sample = count if 2 * size < white + black else few - count
    return in_sample if white <= black else size - in_sample
