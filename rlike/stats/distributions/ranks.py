"""The distributions of Wilcoxon's two statistics."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from rlike.numerics.distributions.family import DiscreteDistribution, Numbers
from rlike.numerics.distributions.ranks import Tabulated, rank_sum, signed_rank
from rlike.runtime.registry import builtin
from rlike.stats.distributions.law import Law, Numeric
from rlike.values.vector import Floats, Vector


class _RankStatistic(DiscreteDistribution):
    """Its fields are sample sizes, and it has a table of chances for each set of them."""

    def table(self, *sizes: int) -> Tabulated:
        raise NotImplementedError

    def is_valid(self) -> Numbers:
        sizes = np.array(np.broadcast_arrays(*vars(self).values()))
        return (np.isfinite(sizes) & (np.rint(sizes) >= 1)).all(axis=0)

    def _looked_up(self, x: Floats, column: Callable[[Floats], Floats]) -> Floats:
        x, valid, *sizes = np.broadcast_arrays(x, self.is_valid(), *vars(self).values())
        sets, found = np.rint(np.stack(sizes, axis=-1)), np.full(x.shape, np.nan)
        for one in np.unique(sets[valid], axis=0):
            rows, entries = (sets == one).all(axis=-1), column(self.table(*map(int, one)).chances)
            found[rows] = entries[np.nan_to_num(x[rows]).clip(0, len(entries) - 1).astype(np.intp)]
        return found

    def _log_density(self, x: Floats) -> Floats:
        return np.log(self._looked_up(x, lambda chances: chances))

    def _tail(self, x: Floats, lower: bool) -> Floats:
        return self._looked_up(x, np.cumsum if lower else lambda p: p[:0:-1].cumsum()[::-1])


@dataclass
class _SignedRank(_RankStatistic):
    n: Numbers

    def support(self) -> tuple[Numbers, Numbers]:
        return 0.0, self.n * (self.n + 1) / 2

    def table(self, *sizes: int) -> Tabulated:
        return signed_rank(*sizes)


@dataclass
class _RankSum(_RankStatistic):
    m: Numbers
    n: Numbers

    def support(self) -> tuple[Numbers, Numbers]:
        return 0.0, self.m * self.n

    def table(self, *sizes: int) -> Tabulated:
        return rank_sum(*sizes)


@builtin("dsignrank")
def dsignrank(x: Numeric, n: Numeric, log: bool = False) -> Vector:
    return Law(_SignedRank, n).density(x, log)


@builtin("psignrank")
def psignrank(q: Numeric, n: Numeric, lower_tail: bool = True, log_p: bool = False) -> Vector:
    return Law(_SignedRank, n).probability(q, lower_tail, log_p)


@builtin("qsignrank")
def qsignrank(p: Numeric, n: Numeric, lower_tail: bool = True, log_p: bool = False) -> Vector:
    return Law(_SignedRank, n).quantile(p, lower_tail, log_p)


@builtin("dwilcox")
def dwilcox(x: Numeric, m: Numeric, n: Numeric, log: bool = False) -> Vector:
    return Law(_RankSum, m, n).density(x, log)


@builtin("pwilcox")
def pwilcox(
    q: Numeric, m: Numeric, n: Numeric, lower_tail: bool = True, log_p: bool = False
) -> Vector:
    return Law(_RankSum, m, n).probability(q, lower_tail, log_p)


@builtin("qwilcox")
def qwilcox(
    p: Numeric, m: Numeric, n: Numeric, lower_tail: bool = True, log_p: bool = False
) -> Vector:
    return Law(_RankSum, m, n).quantile(p, lower_tail, log_p)
