"""The log odds of a probability, and back."""

from rlike.numerics.distributions.continuous import Logistic
from rlike.runtime.registry import builtin
from rlike.stats.distributions.law import Law, Numeric
from rlike.values.vector import Vector


@builtin("logit", package="boot")
def logit(p: Numeric) -> Vector:
    return Law(Logistic).quantile(p, lower_tail=True, log_p=False)


@builtin("inv.logit", package="boot")
def inv_logit(x: Numeric) -> Vector:
    return Law(Logistic).probability(x, lower_tail=True, log_p=False)
