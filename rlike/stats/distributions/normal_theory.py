"""The normal distribution, and those of the statistics that come from it."""

from rlike.numerics.distributions.continuous import FisherF, Normal, StudentT, chi_squared
from rlike.numerics.distributions.noncentral import NoncentralChiSquared, NoncentralF, NoncentralT
from rlike.numerics.distributions.tukey import StudentizedRange
from rlike.runtime.registry import builtin
from rlike.stats.distributions.law import Law, Numeric
from rlike.values.vector import Vector


def _t(df: Numeric, ncp: Numeric | None) -> Law:
    return Law(StudentT, df) if ncp is None else Law(NoncentralT, df, ncp)


def _f(df1: Numeric, df2: Numeric, ncp: Numeric | None) -> Law:
    return Law(FisherF, df1, df2) if ncp is None else Law(NoncentralF, df1, df2, ncp)


def _chisq(df: Numeric, ncp: Numeric | None) -> Law:
    return Law(chi_squared, df) if ncp is None else Law(NoncentralChiSquared, df, ncp)


@builtin("dnorm", export=True)
def dnorm(x: Numeric, mean: Numeric = 0, sd: Numeric = 1, log: bool = False) -> Vector:
    """The density of a normal distribution.

    >>> round(dnorm(0), 4)
    0.3989
    """
    return Law(Normal, mean, sd).density(x, log)


@builtin("pnorm", export=True)
def pnorm(
    q: Numeric, mean: Numeric = 0, sd: Numeric = 1, lower_tail: bool = True, log_p: bool = False
) -> Vector:
    """P(X <= q) under a normal distribution.

    >>> round(pnorm(1.96), 4)
    0.975
    """
    return Law(Normal, mean, sd).probability(q, lower_tail, log_p)


@builtin("qnorm", export=True)
def qnorm(
    p: Numeric, mean: Numeric = 0, sd: Numeric = 1, lower_tail: bool = True, log_p: bool = False
) -> Vector:
    """Quantiles of a normal distribution.

    >>> round(qnorm(0.975), 4)
    1.96
    """
    return Law(Normal, mean, sd).quantile(p, lower_tail, log_p)


@builtin("dt")
def dt(x: Numeric, df: Numeric, ncp: Numeric | None = None, log: bool = False) -> Vector:
    return _t(df, ncp).density(x, log)


@builtin("pt", export=True)
def pt(
    q: Numeric,
    df: Numeric,
    ncp: Numeric | None = None,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """P(X <= q) under Student's t distribution.

    >>> round(pt(2.1, df=18, lower_tail=False), 4)
    0.025
    """
    return _t(df, ncp).probability(q, lower_tail, log_p)


@builtin("qt", export=True)
def qt(
    p: Numeric,
    df: Numeric,
    ncp: Numeric | None = None,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """Quantiles of Student's t distribution.

    >>> round(qt(0.975, df=18), 4)
    2.1009
    """
    return _t(df, ncp).quantile(p, lower_tail, log_p)


@builtin("df")
def df(
    x: Numeric, df1: Numeric, df2: Numeric, ncp: Numeric | None = None, log: bool = False
) -> Vector:
    return _f(df1, df2, ncp).density(x, log)


@builtin("pf", export=True)
def pf(
    q: Numeric,
    df1: Numeric,
    df2: Numeric,
    ncp: Numeric | None = None,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """P(X <= q) under an F distribution.

    >>> round(pf(3.2, 2, 27, lower_tail=False), 4)
    0.0566
    """
    return _f(df1, df2, ncp).probability(q, lower_tail, log_p)


@builtin("qf", export=True)
def qf(
    p: Numeric,
    df1: Numeric,
    df2: Numeric,
    ncp: Numeric | None = None,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """Quantiles of an F distribution.

    >>> round(qf(0.95, 2, 27), 4)
    3.3541
    """
    return _f(df1, df2, ncp).quantile(p, lower_tail, log_p)


@builtin("dchisq", export=True)
def dchisq(x: Numeric, df: Numeric, ncp: Numeric | None = None, log: bool = False) -> Vector:
    """The density of a chi-squared distribution.

    >>> round(dchisq(2, df=3), 4)
    0.2076
    """
    return _chisq(df, ncp).density(x, log)


@builtin("pchisq", export=True)
def pchisq(
    q: Numeric,
    df: Numeric,
    ncp: Numeric | None = None,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """P(X <= q) under a chi-squared distribution.

    >>> round(pchisq(3.84, df=1), 4)
    0.95
    """
    return _chisq(df, ncp).probability(q, lower_tail, log_p)


@builtin("qchisq", export=True)
def qchisq(
    p: Numeric,
    df: Numeric,
    ncp: Numeric | None = None,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """Quantiles of a chi-squared distribution.

    >>> round(qchisq(0.95, df=1), 4)
    3.8415
    """
    return _chisq(df, ncp).quantile(p, lower_tail, log_p)


@builtin("ptukey", export=True)
def ptukey(
    q: Numeric,
    nmeans: Numeric,
    df: Numeric,
    nranges: Numeric = 1,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """P(X <= q) under the studentized range distribution.

    >>> round(ptukey(3.5, nmeans=3, df=20), 4)
    0.9441
    """
    return Law(StudentizedRange, nmeans, df, nranges).probability(q, lower_tail, log_p)


@builtin("qtukey", export=True)
def qtukey(
    p: Numeric,
    nmeans: Numeric,
    df: Numeric,
    nranges: Numeric = 1,
    lower_tail: bool = True,
    log_p: bool = False,
) -> Vector:
    """Quantiles of the studentized range distribution.

    >>> round(qtukey(0.95, nmeans=3, df=20), 4)
    3.5779
    """
    return Law(StudentizedRange, nmeans, df, nranges).quantile(p, lower_tail, log_p)
