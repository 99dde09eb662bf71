"""The density, probability and quantile functions of a distribution, from one definition."""

import inspect
from collections.abc import Callable
from typing import Any

from rlike.runtime.registry import builtin
from rlike.stats.distributions.law import Law, Numeric
from rlike.values.vector import Vector

Family = Callable[..., Law]

# For each prefix: the method of `Law`, its argument, its flags, and how the docstring starts.
_KINDS: dict[str, tuple[Callable[..., Vector], str, dict[str, bool], str]] = {
    "d": (Law.density, "x", {"log": False}, "The density or point probability of"),
    "p": (Law.probability, "q", {"lower_tail": True, "log_p": False}, "P(X <= q) under"),
    "q": (Law.quantile, "p", {"lower_tail": True, "log_p": False}, "Quantiles of"),
}


def _function(prefix: str, family: Family) -> Callable[..., Vector]:
    """It takes the method's argument, then the family's parameters, then the flags."""
    method, argument, flags, opening = _KINDS[prefix]
    count = len(flags)

    def function(at: Numeric, *rest: Any) -> Vector:
        return method(family(*rest[:-count]), at, *rest[-count:])

    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    parameters = [
        inspect.Parameter(argument, kind, annotation=Numeric),
        *inspect.signature(family).parameters.values(),
        *(inspect.Parameter(name, kind, default=v, annotation=bool) for name, v in flags.items()),
    ]
    vars(function)["__signature__"] = inspect.Signature(parameters, return_annotation=Vector)
    function.__annotations__ = {p.name: p.annotation for p in parameters} | {"return": Vector}
    function.__doc__ = f"{opening} {family.__doc__}"
    return function


def distribution(
    stem: str, prefixes: str = "dpq", exported: str = "dpq"
) -> Callable[[Family], Family]:
    """Register `dnorm`, `pnorm` and `qnorm` for the stem "norm".

    The decorated function takes the parameters, and its docstring ends those of all three.
    """

    def register(family: Family) -> Family:
        for prefix in prefixes:
            builtin(prefix + stem, export=prefix in exported)(_function(prefix, family))
        return family

    return register
