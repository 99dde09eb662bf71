"""The normal distribution, and those of the statistics that come from it."""

from rlike.numerics.distributions.continuous import FisherF, Normal, StudentT, chi_squared
from rlike.numerics.distributions.noncentral import NoncentralChiSquared, NoncentralF, NoncentralT
from rlike.numerics.distributions.tukey import StudentizedRange
from rlike.stats.distributions.law import Law, Numeric
from rlike.stats.distributions.registration import distribution


@distribution("norm")
def _norm(mean: Numeric = 0, sd: Numeric = 1) -> Law:
    """a normal distribution.

    >>> round(dnorm(0), 4)
    0.3989
    >>> round(pnorm(1.96), 4)
    0.975
    >>> round(qnorm(0.975), 4)
    1.96
    """
    return Law(Normal, mean, sd)


@distribution("t", exported="pq")
def _t(df: Numeric, ncp: Numeric | None = None) -> Law:
    """Student's t distribution.

    >>> round(pt(2.1, df=18, lower_tail=False), 4)
    0.025
    >>> round(qt(0.975, df=18), 4)
    2.1009
    """
    return Law(StudentT, df) if ncp is None else Law(NoncentralT, df, ncp)


@distribution("f", exported="pq")
def _f(df1: Numeric, df2: Numeric, ncp: Numeric | None = None) -> Law:
    """an F distribution.

    >>> round(pf(3.2, 2, 27, lower_tail=False), 4)
    0.0566
    >>> round(qf(0.95, 2, 27), 4)
    3.3541
    """
    return Law(FisherF, df1, df2) if ncp is None else Law(NoncentralF, df1, df2, ncp)


@distribution("chisq")
def _chisq(df: Numeric, ncp: Numeric | None = None) -> Law:
    """a chi-squared distribution.

    >>> round(dchisq(2, df=3), 4)
    0.2076
    >>> round(pchisq(3.84, df=1), 4)
    0.95
    >>> round(qchisq(0.95, df=1), 4)
    3.8415
    """
    return Law(chi_squared, df) if ncp is None else Law(NoncentralChiSquared, df, ncp)


@distribution("tukey", prefixes="pq")
def _tukey(nmeans: Numeric, df: Numeric, nranges: Numeric = 1) -> Law:
    """the studentized range distribution.

    >>> round(ptukey(3.5, nmeans=3, df=20), 4)
    0.9441
    >>> round(qtukey(0.95, nmeans=3, df=20), 4)
    3.5779
    """
    return Law(StudentizedRange, nmeans, df, nranges)
