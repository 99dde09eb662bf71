"""White's covariance matrix, for errors whose variance is not constant."""

from typing import Annotated, Literal, get_args

import numpy as np

from rlike.conditions import RError
from rlike.packages.car.fits import LeastSquares, aliased_error, is_aliased
from rlike.runtime.functions import Promise
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.make import matrix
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
    hat, count = model.leverages, len(model.y)
    if len(exact := np.flatnonzero(hat > 1 - 1.5e-8)):
        rows = ", ".join(as_strings(model.frame.labels.take(exact[:10])))
        raise RError("hccm estimation is singular", f"These rows have a hat value of 1: {rows}.")
    powers = {"hc2": 1, "hc3": 2, "hc4": np.minimum(4, count * hat / model.rank)}
    pulls = model.residuals / (1 - hat) ** (powers.get(type, 0) / 2)
    if model.weights is not None:
        pulls = pulls * model.weights
    root, meat = model.solution.r_inverse, np.zeros((model.rank, model.rank))
    for span, block in model.design.blocks(model.solution.kept.tolist()):
        scores = (block @ root) * pulls[span, None]
        meat += scores.T @ scores
    scale = count / model.df_residual if type == "hc1" else 1
    return matrix(scale * root @ meat @ root.T, model.kept_names, model.kept_names)
