"""White's covariance matrix, for errors whose variance is not constant."""

from typing import Annotated, Literal, get_args

import numpy as np

from rlike.conditions import RError
from rlike.packages.car.fits import LeastSquares, aliased_error, is_aliased
from rlike.packages.sandwich import vcov_hc
from rlike.runtime.functions import Promise
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.vector import Vector

Correction = Literal["hc3", "hc0", "hc1", "hc2", "hc4"]


def _white_adjust(argument: Promise, name: str) -> str | None:
    given = choose(as_strings(argument.force())[0], ["FALSE", "TRUE", *get_args(Correction)], name)
    return {"FALSE": None, "TRUE": "hc3"}.get(given, given)


WhiteAdjust = Annotated[Correction | None, _white_adjust]


@builtin("hccm", package="car", export=True)
def hccm(model: LeastSquares, type: Correction = "hc3", singular_ok: bool = True) -> Vector:
    """The coefficients' covariance matrix, corrected for heteroscedasticity.

    >>> from rlike.datasets import cars
    >>> hccm(lm("dist ~ speed", data=cars)).loc["speed", "speed"].round(4)
    np.float64(0.1828)
    """
    if is_aliased(model) and not singular_ok:
        raise aliased_error(model)
    if len(exact := np.flatnonzero(model.leverages > 1 - 1.5e-8)):
        rows = ", ".join(as_strings(model.frame.labels.take(exact[:10])))
        raise RError("hccm estimation is singular", f"These rows have a hat value of 1: {rows}.")
    return vcov_hc(model, type.upper())  # type: ignore[arg-type]
