"""The exact test of one or two Poisson rates."""

import numpy as np

from rlike.conditions import ArgumentError
from rlike.numerics.distributions.continuous import Gamma
from rlike.numerics.distributions.discrete import Poisson
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.stats.hypotheses.htest import (
    Alternative,
    Level,
    data_name,
    htest,
    interval,
    outside,
)
from rlike.stats.hypotheses.proportions import binomial_test, count_p_value
from rlike.values.vector import Floats, Vector

_UNIT_TIME = np.ones(1)


@builtin("poisson.test", export=True)
def poisson_test(
    x: Floats,
    T: Floats = _UNIT_TIME,
    r: float = 1,
    alternative: Alternative = "two.sided",
    conf_level: Level = 0.95,
    *,
    context: Context,
) -> Vector:
    """Test that x events in time T have rate r, or that two rates have the ratio r.

    >>> round(poisson_test(10, 2, 3).p_value, 4)
    0.1013
    """
    if len(x) not in (1, 2) or len(T) not in (1, len(x)):
        raise ArgumentError("'x' must be one or two counts, and 'T' their times")
    if not (np.isfinite(x) & (x >= 0) & (abs(x - np.rint(x)) <= 1e-7)).all():
        raise ArgumentError("'x' must be finite, nonnegative, and integer")
    if not (r >= 0 and (T >= 0).all()):
        raise ArgumentError("'T' and 'r' must be nonnegative")
    x, times = np.rint(x), np.resize(T, len(x))
    name = f"{data_name(context, 'x')} time base: {data_name(context, 'T') or 1}"
    if len(x) == 2:
        share = r * times[0] / (r * times[0] + times[1])
        chance, limits = binomial_test(x[0], x.sum(), share, alternative, conf_level)
        statistic, parameter = {"count1": x[0]}, {"expected count1": x.sum() * share}
        limits = limits / (1 - limits) * times[1] / times[0]
        what, estimate = "rate ratio", (x[0] / times[0]) / (x[1] / times[1])
    else:
        below, above = outside(conf_level, alternative)
        counts = [Gamma(x[0], 1).quantile(below), Gamma(x[0] + 1, 1).quantile(above, False)]
        mean, limits = r * times[0], counts / times
        chance = count_p_value(Poisson(mean), x[0], mean, alternative)
        statistic, parameter = {"number of events": x[0]}, {"time base": times[0]}
        what, estimate = "event rate", x[0] / times[0]
    return htest(
        statistic=statistic,
        parameter=parameter,
        p_value=chance,
        conf_int=interval(limits, conf_level),
        estimate={what: estimate},
        null_value={what: float(r)},
        alternative=alternative,
        method="Comparison of Poisson rates" if len(x) == 2 else "Exact Poisson test",
        data_name=name,
    )
