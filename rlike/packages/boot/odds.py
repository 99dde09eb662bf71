"""The log odds of a probability, and back."""

from rlike.runtime.registry import builtin
from rlike.stats.distributions.continuous import plogis, qlogis
from rlike.stats.distributions.law import Numeric
from rlike.values.vector import Vector


@builtin("logit", package="boot")
def logit(p: Numeric) -> Vector:
    return qlogis(p)


@builtin("inv.logit", package="boot")
def inv_logit(x: Numeric) -> Vector:
    return plogis(x)
