"""Random numbers from named distributions, on R's stream."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

import numpy as np

from rlike.conditions import ArgumentError, warning
from rlike.limits import LARGEST_INTEGER
from rlike.numerics.arrays import has_nan
from rlike.numerics.distributions.family import Numbers
from rlike.numerics.random import continuous, counts, variates
from rlike.numerics.random.hypergeometric import hypergeometric
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.stats.distributions.continuous import gamma_scale
from rlike.stats.distributions.discrete import prob_or_mu
from rlike.stats.distributions.law import Numeric
from rlike.stats.sampling import normalised
from rlike.stats.seeds import current_stream
from rlike.values.coerce import as_floats
from rlike.values.make import matrix
from rlike.values.vector import NA, NULL, Floats, Scalar, Vector, check_length, greatest


def _count(argument: Promise, name: str) -> int:
    """A number of draws, or a vector with an element for each."""
    value = argument.force()
    if len(value) != 1 and value is not NULL:
        return len(value)
    count = value.value if type(value) is Scalar and value.is_number else as_floats(value).sum()
    if value is NULL or not 0 <= count < np.inf:
        raise ArgumentError("invalid arguments", f"'{name}' must be a number of draws.")
    return check_length(count)


Count = Annotated[int, _count]


def _for_each(parameter: Numeric, n: int) -> Numbers:
    if not isinstance(parameter, Vector):
        return parameter
    if type(parameter) is Scalar:
        return parameter.value
    if len(parameter) < 2:
        return parameter.data.item() if len(parameter) else NA
    return parameter.data if len(parameter) == n else np.resize(parameter.data, n)


def _draw(family: Callable[..., Floats], n: int, *parameters: Numeric) -> Vector:
    draws = family(current_stream(), n, *[_for_each(parameter, n) for parameter in parameters])
    if has_nan(draws):
        warning("NAs produced")
        is_empty = any(isinstance(p, Vector) and not len(p) for p in parameters)
        draws = np.where(np.isnan(draws), NA if is_empty else np.nan, draws)
    return Vector("double", draws)


def _each(sampler: Callable[..., float], n: int, *parameters: Numeric) -> Vector:
    return _draw(partial(variates.each, sampler), n, *parameters)


def _together(sampler: Callable[..., Numbers], n: int, *parameters: Numeric) -> Vector:
    return _draw(partial(variates.together, sampler), n, *parameters)


def _as_counts(draws: Vector) -> Vector:
    if greatest(draws.data) <= LARGEST_INTEGER:
        return Vector("integer", draws.data)
    type = "double" if (draws.data > LARGEST_INTEGER).any() else "integer"
    return Vector(type, np.where(np.isnan(draws.data), NA, draws.data))


@builtin("runif", export=True)
def runif(n: Count, min: Numeric = 0, max: Numeric = 1) -> Vector:
    """Draws from a uniform distribution.

    >>> set_seed(1)
    >>> runif(2, 0, 10).round(3).tolist()
    [2.655, 3.721]
    """
    return _draw(variates.uniform, n, min, max)


@builtin("rnorm", export=True)
def rnorm(n: Count, mean: Numeric = 0, sd: Numeric = 1) -> Vector:
    """Draws from a normal distribution.

    >>> set_seed(1)
    >>> rnorm(2, mean=100, sd=15).round(3).tolist()
    [90.603, 102.755]
    """
    return _draw(variates.normal, n, mean, sd)


@builtin("rlnorm", export=True)
def rlnorm(n: Count, meanlog: Numeric = 0, sdlog: Numeric = 1) -> Vector:
    """Draws from a log-normal distribution.

    >>> set_seed(1)
    >>> rlnorm(2).round(3).tolist()
    [0.534, 1.202]
    """
    return _draw(variates.log_normal, n, meanlog, sdlog)


@builtin("rcauchy", export=True)
def rcauchy(n: Count, location: Numeric = 0, scale: Numeric = 1) -> Vector:
    """Draws from a Cauchy distribution.

    >>> set_seed(1)
    >>> rcauchy(2).round(3).tolist()
    [1.103, 2.354]
    """
    return _draw(variates.cauchy, n, location, scale)


@builtin("rlogis", export=True)
def rlogis(n: Count, location: Numeric = 0, scale: Numeric = 1) -> Vector:
    """Draws from a logistic distribution.

    >>> set_seed(1)
    >>> rlogis(2).round(3).tolist()
    [-1.018, -0.523]
    """
    return _draw(variates.logistic, n, location, scale)


@builtin("rweibull", export=True)
def rweibull(n: Count, shape: Numeric, scale: Numeric = 1) -> Vector:
    """Draws from a Weibull distribution.

    >>> set_seed(1)
    >>> rweibull(2, shape=2).round(3).tolist()
    [1.152, 0.994]
    """
    return _draw(variates.weibull, n, shape, scale)


@builtin("rexp", export=True)
def rexp(n: Count, rate: Numeric = 1) -> Vector:
    """Draws from an exponential distribution.

    >>> set_seed(1)
    >>> rexp(2, rate=2).round(3).tolist()
    [0.378, 0.591]
    """
    return _draw(variates.exponential, n, rate)


@builtin("rgamma", export=True)
def rgamma(
    n: Count, shape: Numeric, rate: Numeric | None = None, scale: Numeric | None = None
) -> Vector:
    """Draws from a gamma distribution.

    >>> set_seed(1)
    >>> rgamma(2, shape=3).round(3).tolist()
    [1.608, 5.045]
    """
    return _together(continuous.gamma, n, shape, gamma_scale(rate, scale))


@builtin("rchisq", export=True)
def rchisq(n: Count, df: Numeric, ncp: Numeric | None = None) -> Vector:
    """Draws from a chi-squared distribution.

    >>> set_seed(1)
    >>> rchisq(2, df=3).round(3).tolist()
    [0.943, 5.544]
    """
    if ncp is None:
        return _together(continuous.chi_squared, n, df)
    return _each(counts.noncentral_chi_squared, n, df, ncp)


def _mean_squares(n: int, df: Numeric, ncp: Numeric | None = None) -> Floats:
    return rchisq(n, df, ncp).data / _for_each(df, n)


@builtin("rt", export=True)
def rt(n: Count, df: Numeric, ncp: Numeric | None = None) -> Vector:
    """Draws from Student's t distribution.

    >>> set_seed(1)
    >>> rt(2, df=5).round(3).tolist()
    [-0.658, -0.597]
    """
    if ncp is None:
        return _together(continuous.student_t, n, df)
    return Vector("double", rnorm(n, ncp).data / np.sqrt(_mean_squares(n, df)))


@builtin("rf", export=True)
def rf(n: Count, df1: Numeric, df2: Numeric, ncp: Numeric | None = None) -> Vector:
    """Draws from an F distribution.

    >>> set_seed(1)
    >>> rf(2, 3, 20).round(3).tolist()
    [0.224, 1.649]
    """
    if ncp is None:
        return _together(continuous.fisher_f, n, df1, df2)
    return Vector("double", _mean_squares(n, df1, ncp) / _mean_squares(n, df2))


@builtin("rbeta", export=True)
def rbeta(n: Count, shape1: Numeric, shape2: Numeric, ncp: Numeric | None = None) -> Vector:
    """Draws from a beta distribution.

    >>> set_seed(1)
    >>> rbeta(2, 2, 5).round(3).tolist()
    [0.175, 0.324]
    """
    if ncp is None:
        return _together(continuous.beta, n, shape1, shape2)
    part = rchisq(n, 2 * _for_each(shape1, n), ncp).data
    return Vector("double", part / (part + rchisq(n, 2 * _for_each(shape2, n)).data))


@builtin("rbinom", export=True)
def rbinom(n: Count, size: Numeric, prob: Numeric) -> Vector:
    """Draws from a binomial distribution.

    >>> set_seed(1)
    >>> rbinom(2, 10, 0.5).tolist()
    [4, 4]
    """
    return _as_counts(_draw(variates.binomial, n, size, prob))


@builtin("rpois", export=True)
def rpois(n: Count, lambda_: Numeric) -> Vector:
    """Draws from a Poisson distribution.

    >>> set_seed(1)
    >>> rpois(2, 4).tolist()
    [3, 3]
    """
    return _as_counts(_draw(variates.poisson, n, lambda_))


@builtin("rgeom", export=True)
def rgeom(n: Count, prob: Numeric) -> Vector:
    """Draws from the distribution of the failures before a success.

    >>> set_seed(1)
    >>> rgeom(2, 0.2).tolist()
    [2, 2]
    """
    return _as_counts(_together(counts.geometric, n, prob))


@builtin("rhyper", export=True)
def rhyper(nn: Count, m: Numeric, n: Numeric, k: Numeric) -> Vector:
    """The white balls in k draws from m white balls and n black ones.

    >>> set_seed(1)
    >>> rhyper(2, 10, 7, 8).tolist()
    [5, 5]
    """
    return _as_counts(_together(hypergeometric, nn, m, n, k))


@builtin("rnbinom", export=True)
def rnbinom(
    n: Count, size: Numeric, prob: Numeric | None = None, mu: Numeric | None = None
) -> Vector:
    """Draws from a negative binomial distribution.

    >>> set_seed(1)
    >>> rnbinom(2, size=3, prob=0.4).tolist()
    [5, 2]
    """
    if mu is None:
        return _as_counts(_together(counts.negative_binomial, n, size, prob_or_mu(prob, mu)))
    return _together(counts.negative_binomial_with_mean, n, size, prob_or_mu(prob, mu))


@builtin("rmultinom", export=True)
def rmultinom(n: int, size: int, prob: Vector) -> Vector:
    """A column of counts for each of n draws from a multinomial distribution.

    >>> set_seed(1)
    >>> rmultinom(4, 10, [0.2, 0.3, 0.5]).shape
    (3, 4)
    """
    if n < 0 or size < 0:
        raise ArgumentError("'n' and 'size' must not be negative")
    check_length(n * len(prob))
    chances = normalised(as_floats(prob)).tolist()
    with current_stream().one_by_one() as uniform:
        draws = [counts.multinomial(uniform, size, chances) for _ in range(n)]
    return matrix(np.reshape(draws, (n, len(prob))).T, prob.names_vector, type="integer")
