"""Densities, probabilities and quantiles of the other continuous distributions."""

from rlike.conditions import ArgumentError
from rlike.numerics.distributions.continuous import (
    Beta,
    Cauchy,
    Gamma,
    Logistic,
    LogNormal,
    Uniform,
    Weibull,
    exponential,
)
from rlike.numerics.distributions.noncentral import NoncentralBeta
from rlike.runtime.registry import builtin
from rlike.stats.distributions.law import Law, Numeric, as_vector
from rlike.values.vector import Vector


def gamma_scale(rate: Numeric | None, scale: Numeric | None) -> Vector:
    if rate is None:
        return as_vector(1 if scale is None else scale)
    if scale is not None:
        raise ArgumentError("specify 'rate' or 'scale' but not both")
    return Vector("double", 1 / as_vector(rate).data, as_vector(rate).attrs)


def _beta(shape1: Numeric, shape2: Numeric, ncp: Numeric | None) -> Law:
    return Law(Beta, shape1, shape2) if ncp is None else Law(NoncentralBeta, shape1, shape2, ncp)


@builtin("dunif", export=True)
def dunif(x: Numeric, min: Numeric = 0, max: Numeric = 1, log: bool = False) -> Vector:
    """The density of a uniform distribution.

    >>> round(dunif(1, 0, 4), 4)
    0.25
    """
    return Law(Uniform, min, max).density(x, log)


@builtin("punif", export=True)
def punif(
    q: Numeric, min: Numeric = 0, max: Numeric = 1, lower_tail: bool = True, log_p: bool = False
) -> Vector:
    """P(X <= q) under a uniform distribution.

    >>> round(punif(1, 0, 4), 4)
    0.25
    """
    return Law(Uniform, min, max).probability(q, lower_tail, log_p)


@builtin("qunif", export=True)
def qunif(
    p: Numeric, min: Numeric = 0, max: Numeric = 1, lower_tail: bool = True, log_p: bool = False
) -> Vector:
    """Quantiles of a uniform distribution.

    >>> round(qunif(0.25, 0, 4), 4)
    1.0
    """
    return Law(Uniform, min, max).quantile(p, lower_tail, log_p)


@builtin("dexp", export=True)
def dexp(x: Numeric, rate: Numeric = 1, log: bool = False) -> Vector:
    """The density of an exponential distribution.

    >>> round(dexp(1, rate=2), 4)
    0.2707
    """
    return Law(exponential, rate).density(x, log)


@builtin("pexp", export=True)
def pexp(q: Numeric, rate: Numeric = 1, lower_tail: bool = True, log_p: bool = False) -> Vector:
    """P(X <= q) under an exponential distribution.

    >>> round(pexp(1, rate=2), 4)
    0.8647
    """
    return Law(exponential, rate).probability(q, lower_tail, log_p)


@builtin("qexp", export=True)
def qexp(p: Numeric, rate: Numeric = 1, lower_tail: bool = True, log_p: bool = False) -> Vector:
    """Quantiles of an exponential distribution.

    >>> round(qexp(0.5, rate=2), 4)
    0.3466
    """
    return Law(exponential, rate).quantile(p, lower_tail, log_p)


@builtin("dgamma", export=True)
def dgamma(
    x: Numeric,
    shape: Numeric,
    rate: Numeric | None = None,
    scale: Numeric | None = None,
    log: bool = False,
) -> Vector:
    """The density of a gamma distribution.

    >>> round(dgamma(1, shape=3, rate=2), 4)
    0.5413
    """
    return Law(Gamma, shape, gamma_scale(rate, scale)).density(x, log)


@builtin("pgamma", export=True)
def pgamma(
    q: Numeric,
    shape: Numeric,
    rate: Numeric | None = None,
    scale: Numeric | None = None,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """P(X <= q) under a gamma distribution.

    >>> round(pgamma(1, shape=3, rate=2), 4)
    0.3233
    """
    return Law(Gamma, shape, gamma_scale(rate, scale)).probability(q, lower_tail, log_p)


@builtin("qgamma", export=True)
def qgamma(
    p: Numeric,
    shape: Numeric,
    rate: Numeric | None = None,
    scale: Numeric | None = None,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """Quantiles of a gamma distribution.

    >>> round(qgamma(0.5, shape=3, rate=2), 4)
    1.337
    """
    return Law(Gamma, shape, gamma_scale(rate, scale)).quantile(p, lower_tail, log_p)


@builtin("dbeta", export=True)
def dbeta(
    x: Numeric, shape1: Numeric, shape2: Numeric, ncp: Numeric | None = None, log: bool = False
) -> Vector:
    """The density of a beta distribution.

    >>> round(dbeta(0.3, 2, 5), 4)
    2.1609
    """
    return _beta(shape1, shape2, ncp).density(x, log)


@builtin("pbeta", export=True)
def pbeta(
    q: Numeric,
    shape1: Numeric,
    shape2: Numeric,
    ncp: Numeric | None = None,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """P(X <= q) under a beta distribution.

    >>> round(pbeta(0.3, 2, 5), 4)
    0.5798
    """
    return _beta(shape1, shape2, ncp).probability(q, lower_tail, log_p)


@builtin("qbeta", export=True)
def qbeta(
    p: Numeric,
    shape1: Numeric,
    shape2: Numeric,
    ncp: Numeric | None = None,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """Quantiles of a beta distribution.

    >>> round(qbeta(0.5, 2, 5), 4)
    0.2644
    """
    return _beta(shape1, shape2, ncp).quantile(p, lower_tail, log_p)


@builtin("dlogis", export=True)
def dlogis(x: Numeric, location: Numeric = 0, scale: Numeric = 1, log: bool = False) -> Vector:
    """The density of a logistic distribution.

    >>> round(dlogis(0), 4)
    0.25
    """
    return Law(Logistic, location, scale).density(x, log)


@builtin("plogis", export=True)
def plogis(
    q: Numeric,
    location: Numeric = 0,
    scale: Numeric = 1,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """P(X <= q) under a logistic distribution.

    >>> round(plogis(1), 4)
    0.7311
    """
    return Law(Logistic, location, scale).probability(q, lower_tail, log_p)


@builtin("qlogis", export=True)
def qlogis(
    p: Numeric,
    location: Numeric = 0,
    scale: Numeric = 1,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """Quantiles of a logistic distribution.

    >>> round(qlogis(0.75), 4)
    1.0986
    """
    return Law(Logistic, location, scale).quantile(p, lower_tail, log_p)


@builtin("dlnorm", export=True)
def dlnorm(x: Numeric, meanlog: Numeric = 0, sdlog: Numeric = 1, log: bool = False) -> Vector:
    """The density of a log-normal distribution.

    >>> round(dlnorm(2), 4)
    0.1569
    """
    return Law(LogNormal, meanlog, sdlog).density(x, log)


@builtin("plnorm", export=True)
def plnorm(
    q: Numeric,
    meanlog: Numeric = 0,
    sdlog: Numeric = 1,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """P(X <= q) under a log-normal distribution.

    >>> round(plnorm(2), 4)
    0.7559
    """
    return Law(LogNormal, meanlog, sdlog).probability(q, lower_tail, log_p)


@builtin("qlnorm", export=True)
def qlnorm(
    p: Numeric,
    meanlog: Numeric = 0,
    sdlog: Numeric = 1,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """Quantiles of a log-normal distribution.

    >>> round(qlnorm(0.9), 4)
    3.6022
    """
    return Law(LogNormal, meanlog, sdlog).quantile(p, lower_tail, log_p)


@builtin("dcauchy", export=True)
def dcauchy(x: Numeric, location: Numeric = 0, scale: Numeric = 1, log: bool = False) -> Vector:
    """The density of a Cauchy distribution.

    >>> round(dcauchy(0), 4)
    0.3183
    """
    return Law(Cauchy, location, scale).density(x, log)


@builtin("pcauchy", export=True)
def pcauchy(
    q: Numeric,
    location: Numeric = 0,
    scale: Numeric = 1,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """P(X <= q) under a Cauchy distribution.

    >>> round(pcauchy(1), 4)
    0.75
    """
    return Law(Cauchy, location, scale).probability(q, lower_tail, log_p)


@builtin("qcauchy", export=True)
def qcauchy(
    p: Numeric,
    location: Numeric = 0,
    scale: Numeric = 1,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """Quantiles of a Cauchy distribution.

    >>> round(qcauchy(0.9), 4)
    3.0777
    """
    return Law(Cauchy, location, scale).quantile(p, lower_tail, log_p)


@builtin("dweibull", export=True)
def dweibull(x: Numeric, shape: Numeric, scale: Numeric = 1, log: bool = False) -> Vector:
    """The density of a Weibull distribution.

    >>> round(dweibull(1, shape=2), 4)
    0.7358
    """
    return Law(Weibull, shape, scale).density(x, log)


@builtin("pweibull", export=True)
def pweibull(
    q: Numeric, shape: Numeric, scale: Numeric = 1, lower_tail: bool = True, log_p: bool = False
) -> Vector:
    """P(X <= q) under a Weibull distribution.

    >>> round(pweibull(1, shape=2), 4)
    0.6321
    """
    return Law(Weibull, shape, scale).probability(q, lower_tail, log_p)


@builtin("qweibull", export=True)
def qweibull(
    p: Numeric, shape: Numeric, scale: Numeric = 1, lower_tail: bool = True, log_p: bool = False
) -> Vector:
    """Quantiles of a Weibull distribution.

    >>> round(qweibull(0.5, shape=2), 4)
    0.8326
    """
    return Law(Weibull, shape, scale).quantile(p, lower_tail, log_p)
