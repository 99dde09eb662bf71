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
from rlike.stats.distributions.law import Law, Numeric, as_vector
from rlike.stats.distributions.registration import distribution
from rlike.values.vector import Vector


def gamma_scale(rate: Numeric | None, scale: Numeric | None) -> Vector:
    if rate is None:
        return as_vector(1 if scale is None else scale)
    if scale is not None:
        raise ArgumentError("specify 'rate' or 'scale' but not both")
    return Vector("double", 1 / as_vector(rate).data, as_vector(rate).attrs)


@distribution("unif")
def _unif(min: Numeric = 0, max: Numeric = 1) -> Law:
    """a uniform distribution.

    >>> round(dunif(1, 0, 4), 4)
    0.25
    >>> round(punif(1, 0, 4), 4)
    0.25
    >>> round(qunif(0.25, 0, 4), 4)
    1.0
    """
    return Law(Uniform, min, max)


@distribution("exp")
def _exp(rate: Numeric = 1) -> Law:
    """an exponential distribution.

    >>> round(dexp(1, rate=2), 4)
    0.2707
    >>> round(pexp(1, rate=2), 4)
    0.8647
    >>> round(qexp(0.5, rate=2), 4)
    0.3466
    """
    return Law(exponential, rate)


@distribution("gamma")
def _gamma(shape: Numeric, rate: Numeric | None = None, scale: Numeric | None = None) -> Law:
    """a gamma distribution.

    >>> round(dgamma(1, shape=3, rate=2), 4)
    0.5413
    >>> round(pgamma(1, shape=3, rate=2), 4)
    0.3233
    >>> round(qgamma(0.5, shape=3, rate=2), 4)
    1.337
    """
    return Law(Gamma, shape, gamma_scale(rate, scale))


@distribution("beta")
def _beta(shape1: Numeric, shape2: Numeric, ncp: Numeric | None = None) -> Law:
    """a beta distribution.

    >>> round(dbeta(0.3, 2, 5), 4)
    2.1609
    >>> round(pbeta(0.3, 2, 5), 4)
    0.5798
    >>> round(qbeta(0.5, 2, 5), 4)
    0.2644
    """
    return Law(Beta, shape1, shape2) if ncp is None else Law(NoncentralBeta, shape1, shape2, ncp)


@distribution("logis")
def _logis(location: Numeric = 0, scale: Numeric = 1) -> Law:
    """a logistic distribution.

    >>> round(dlogis(0), 4)
    0.25
    >>> round(plogis(1), 4)
    0.7311
    >>> round(qlogis(0.75), 4)
    1.0986
    """
    return Law(Logistic, location, scale)


@distribution("lnorm")
def _lnorm(meanlog: Numeric = 0, sdlog: Numeric = 1) -> Law:
    """a log-normal distribution.

    >>> round(dlnorm(2), 4)
    0.1569
    >>> round(plnorm(2), 4)
    0.7559
    >>> round(qlnorm(0.9), 4)
    3.6022
    """
    return Law(LogNormal, meanlog, sdlog)


@distribution("cauchy")
def _cauchy(location: Numeric = 0, scale: Numeric = 1) -> Law:
    """a Cauchy distribution.

    >>> round(dcauchy(0), 4)
    0.3183
    >>> round(pcauchy(1), 4)
    0.75
    >>> round(qcauchy(0.9), 4)
    3.0777
    """
    return Law(Cauchy, location, scale)


@distribution("weibull")
def _weibull(shape: Numeric, scale: Numeric = 1) -> Law:
    """a Weibull distribution.

    >>> round(dweibull(1, shape=2), 4)
    0.7358
    >>> round(pweibull(1, shape=2), 4)
    0.6321
    >>> round(qweibull(0.5, shape=2), 4)
    0.8326
    """
    return Law(Weibull, shape, scale)
