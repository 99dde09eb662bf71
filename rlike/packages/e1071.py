"""e1071's skewness and kurtosis, in the three types of Joanes and Gill (1998)."""

from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError
from rlike.runtime.registry import builtin
from rlike.values.vector import Floats

Type = Literal["1", "2", "3"]


def _standard_moment(x: Floats, order: int, na_rm: bool, type: Type) -> tuple[float, int]:
    x = x[~np.isnan(x)] if na_rm else x
    if type == "2" and len(x) < order:
        raise ArgumentError(f"Need at least {order} complete observations.")
    centred = x - x.sum() / np.float64(len(x))
    spread = (centred @ centred) ** (order / 2)
    return len(x) ** (order / 2 - 1) * np.sum(centred**order) / spread, len(x)


@builtin("skewness", package="e1071")
def skewness(x: Floats, na_rm: bool = False, type: Type = "3") -> float:
    moment, n = _standard_moment(x, 3, na_rm, type)
    if type == "2":
        return moment * np.sqrt(n * (n - 1)) / (n - 2)
    return moment * (1 - 1 / np.float64(n)) ** 1.5 if type == "3" else moment


@builtin("kurtosis", package="e1071")
def kurtosis(x: Floats, na_rm: bool = False, type: Type = "3") -> float:
    """In excess of the normal distribution's."""
    moment, n = _standard_moment(x, 4, na_rm, type)
    if type == "2":
        return ((n + 1) * (moment - 3) + 6) * (n - 1) / ((n - 2) * (n - 3))
    return (moment * (1 - 1 / np.float64(n)) ** 2 if type == "3" else moment) - 3
