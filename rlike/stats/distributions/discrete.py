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
from rlike.stats.sampling import normalised
from rlike.values.vector import Floats, Vector


def prob_or_mu(prob: Numeric | None, mu: Numeric | None) -> Numeric:
    """Whichever was given of a negative binomial's two kinds of parameter."""
    if prob is not None and mu is not None:
        raise ArgumentError("'prob' and 'mu' both specified")
    if (given := mu if prob is None else prob) is None:
        raise missing_argument("prob")
    return given


def _nbinom(size: Numeric, prob: Numeric | None, mu: Numeric | None) -> Law:
    family = negative_binomial if mu is None else negative_binomial_with_mean
    return Law(family, size, prob_or_mu(prob, mu))


@builtin("dbinom", export=True)
def dbinom(x: Numeric, size: Numeric, prob: Numeric, log: bool = False) -> Vector:
    """P(X = x) under a binomial distribution.

    >>> round(dbinom(3, 10, 0.5), 4)
    0.1172
    """
    return Law(Binomial, size, prob).density(x, log)


@builtin("pbinom", export=True)
def pbinom(
    q: Numeric, size: Numeric, prob: Numeric, lower_tail: bool = True, log_p: bool = False
) -> Vector:
    """P(X <= q) under a binomial distribution.

    >>> round(pbinom(3, 10, 0.5), 4)
    0.1719
    """
    return Law(Binomial, size, prob).probability(q, lower_tail, log_p)


@builtin("qbinom", export=True)
def qbinom(
    p: Numeric, size: Numeric, prob: Numeric, lower_tail: bool = True, log_p: bool = False
) -> Vector:
    """Quantiles of a binomial distribution.

    >>> round(qbinom(0.9, 10, 0.5), 4)
    7.0
    """
    return Law(Binomial, size, prob).quantile(p, lower_tail, log_p)


@builtin("dpois", export=True)
def dpois(x: Numeric, lambda_: Numeric, log: bool = False) -> Vector:
    """P(X = x) under a Poisson distribution.

    >>> round(dpois(2, 3.5), 4)
    0.185
    """
    return Law(Poisson, lambda_).density(x, log)


@builtin("ppois", export=True)
def ppois(q: Numeric, lambda_: Numeric, lower_tail: bool = True, log_p: bool = False) -> Vector:
    """P(X <= q) under a Poisson distribution.

    >>> round(ppois(2, 3.5), 4)
    0.3208
    """
    return Law(Poisson, lambda_).probability(q, lower_tail, log_p)


@builtin("qpois", export=True)
def qpois(p: Numeric, lambda_: Numeric, lower_tail: bool = True, log_p: bool = False) -> Vector:
    """Quantiles of a Poisson distribution.

    >>> round(qpois(0.9, 3.5), 4)
    6.0
    """
    return Law(Poisson, lambda_).quantile(p, lower_tail, log_p)


@builtin("dgeom", export=True)
def dgeom(x: Numeric, prob: Numeric, log: bool = False) -> Vector:
    """P(X = x) under the distribution of the failures before a success.

    >>> round(dgeom(2, 0.2), 4)
    0.128
    """
    return Law(geometric, prob).density(x, log)


@builtin("pgeom", export=True)
def pgeom(q: Numeric, prob: Numeric, lower_tail: bool = True, log_p: bool = False) -> Vector:
    """P(X <= q) under the distribution of the failures before a success.

    >>> round(pgeom(2, 0.2), 4)
    0.488
    """
    return Law(geometric, prob).probability(q, lower_tail, log_p)


@builtin("qgeom", export=True)
def qgeom(p: Numeric, prob: Numeric, lower_tail: bool = True, log_p: bool = False) -> Vector:
    """Quantiles of the distribution of the failures before a success.

    >>> round(qgeom(0.9, 0.2), 4)
    10.0
    """
    return Law(geometric, prob).quantile(p, lower_tail, log_p)


@builtin("dnbinom", export=True)
def dnbinom(
    x: Numeric,
    size: Numeric,
    prob: Numeric | None = None,
    mu: Numeric | None = None,
    log: bool = False,
) -> Vector:
    """P(X = x) under a negative binomial distribution.

    >>> round(dnbinom(2, size=3, mu=4), 4)
    0.1542
    """
    return _nbinom(size, prob, mu).density(x, log)


@builtin("pnbinom", export=True)
def pnbinom(
    q: Numeric,
    size: Numeric,
    prob: Numeric | None = None,
    mu: Numeric | None = None,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """P(X <= q) under a negative binomial distribution.

    >>> round(pnbinom(2, size=3, mu=4), 4)
    0.3679
    """
    return _nbinom(size, prob, mu).probability(q, lower_tail, log_p)


@builtin("qnbinom", export=True)
def qnbinom(
    p: Numeric,
    size: Numeric,
    prob: Numeric | None = None,
    mu: Numeric | None = None,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """Quantiles of a negative binomial distribution.

    >>> round(qnbinom(0.9, size=3, mu=4), 4)
    8.0
    """
    return _nbinom(size, prob, mu).quantile(p, lower_tail, log_p)


@builtin("dhyper", export=True)
def dhyper(x: Numeric, m: Numeric, n: Numeric, k: Numeric, log: bool = False) -> Vector:
    """P(X = x) under k draws from m white balls and n black ones.

    >>> round(dhyper(3, 10, 7, 8), 4)
    0.1037
    """
    return Law(Hypergeometric, m, n, k).density(x, log)


@builtin("phyper", export=True)
def phyper(
    q: Numeric, m: Numeric, n: Numeric, k: Numeric, lower_tail: bool = True, log_p: bool = False
) -> Vector:
    """P(X <= q) under k draws from m white balls and n black ones.

    >>> round(phyper(3, 10, 7, 8), 4)
    0.117
    """
    return Law(Hypergeometric, m, n, k).probability(q, lower_tail, log_p)


@builtin("qhyper", export=True)
def qhyper(
    p: Numeric, m: Numeric, n: Numeric, k: Numeric, lower_tail: bool = True, log_p: bool = False
) -> Vector:
    """Quantiles of k draws from m white balls and n black ones.

    >>> round(qhyper(0.9, 10, 7, 8), 4)
    6.0
    """
    return Law(Hypergeometric, m, n, k).quantile(p, lower_tail, log_p)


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
