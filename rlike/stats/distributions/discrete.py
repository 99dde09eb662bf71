"""Probabilities and quantiles of the distributions of counts."""

import numpy as np
from scipy.special import gammaln, xlogy

from rlike.conditions import ArgumentError
from rlike.numerics.distributions.discrete import (
    Binomial,
    Hypergeometric,
    Poisson,
    geometric,
    negative_binomial,
    negative_binomial_with_mean,
)
from rlike.runtime.functions import missing_argument
from rlike.runtime.registry import builtin
from rlike.stats.distributions.law import Law, Numeric
from rlike.stats.distributions.registration import distribution
from rlike.stats.sampling import normalised
from rlike.values.vector import Floats


def prob_or_mu(prob: Numeric | None, mu: Numeric | None) -> Numeric:
    """Whichever was given of a negative binomial's two kinds of parameter."""
    if prob is not None and mu is not None:
        raise ArgumentError("'prob' and 'mu' both specified")
    if (given := mu if prob is None else prob) is None:
        raise missing_argument("prob")
    return given


@distribution("binom")
def _binom(size: Numeric, prob: Numeric) -> Law:
    """a binomial distribution.

    >>> round(dbinom(3, 10, 0.5), 4)
    0.1172
    >>> round(pbinom(3, 10, 0.5), 4)
    0.1719
    >>> round(qbinom(0.9, 10, 0.5), 4)
    7.0
    """
    return Law(Binomial, size, prob)


@distribution("pois")
def _pois(lambda_: Numeric) -> Law:
    """a Poisson distribution.

    >>> round(dpois(2, 3.5), 4)
    0.185
    >>> round(ppois(2, 3.5), 4)
    0.3208
    >>> round(qpois(0.9, 3.5), 4)
    6.0
    """
    return Law(Poisson, lambda_)


@distribution("geom")
def _geom(prob: Numeric) -> Law:
    """the distribution of the failures before a success.

    >>> round(dgeom(2, 0.2), 4)
    0.128
    >>> round(pgeom(2, 0.2), 4)
    0.488
    >>> round(qgeom(0.9, 0.2), 4)
    10.0
    """
    return Law(geometric, prob)


@distribution("nbinom")
def _nbinom(size: Numeric, prob: Numeric | None = None, mu: Numeric | None = None) -> Law:
    """a negative binomial distribution.

    >>> round(dnbinom(2, size=3, mu=4), 4)
    0.1542
    >>> round(pnbinom(2, size=3, mu=4), 4)
    0.3679
    >>> round(qnbinom(0.9, size=3, mu=4), 4)
    8.0
    """
    family = negative_binomial if mu is None else negative_binomial_with_mean
    return Law(family, size, prob_or_mu(prob, mu))


@distribution("hyper")
def _hyper(m: Numeric, n: Numeric, k: Numeric) -> Law:
    """the distribution of the white balls in k draws from m white balls and n black ones.

    >>> round(dhyper(3, 10, 7, 8), 4)
    0.1037
    >>> round(phyper(3, 10, 7, 8), 4)
    0.117
    >>> round(qhyper(0.9, 10, 7, 8), 4)
    6.0
    """
    return Law(Hypergeometric, m, n, k)


@builtin("dmultinom", export=True)
def dmultinom(
    x: Floats, size: float | None = None, prob: Floats | None = None, log: bool = False
) -> float:
    """The chance of the counts x under a multinomial distribution.

    >>> round(dmultinom([1, 2, 1], prob=[0.2, 0.6, 0.2]), 4)
    0.1728
    """
    if prob is None:
        raise missing_argument("prob")
    counts = np.floor(x + 0.5)
    if len(counts) != len(prob) or not (counts >= 0).all():
        raise ArgumentError("'x' must hold a count for each element of 'prob'")
    if size not in (None, counts.sum()):
        raise ArgumentError("size != sum(x), i.e. one is wrong")
    terms = xlogy(counts, normalised(prob)) - gammaln(counts + 1)
    log_chance = gammaln(counts.sum() + 1) + terms.sum()
    return log_chance if log else np.exp(log_chance)
