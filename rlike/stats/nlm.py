"""`nlm`: minimising by Newton-like steps."""

import math
from functools import lru_cache

import numpy as np

from rlike.conditions import ArgumentError, RError, warning
from rlike.numerics.arrays import EPSILON
from rlike.numerics.quasi_newton import Search
from rlike.runtime.functions import Arg, Function
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.make import matrix, named_list
from rlike.values.vector import Floats, Value, Vector


@builtin("nlm")
def nlm(
    f: Function,
    p: Floats,
    *dots: Arg,
    hessian: bool = False,
    typsize: Floats | None = None,
    fscale: float = 1,
    ndigit: int = 12,
    gradtol: float = 1e-6,
    stepmax: float | None = None,
    steptol: float = 1e-6,
    iterlim: int = 100,
    print_level: int = 0,
) -> Vector:
    """`f` may give its gradient and Hessian as attributes of its value."""
    if print_level:
        raise ArgumentError("rlike's nlm has no 'print.level' but 0")
    if not len(p) or not np.isfinite(p).all():
        raise ArgumentError("missing value in parameter")
    sizes = np.ones(len(p)) if typsize is None else abs(np.resize(typsize, len(p)))
    sizes[sizes == 0] = 1

    @lru_cache(maxsize=2 * len(p) + 1)
    def result_at(*point: float) -> Value:
        return f(np.array(point) * sizes, *dots)

    def objective(point: Floats) -> float:
        result = result_at(*point)
        if len(result) != 1 or result.type not in ("double", "integer"):
            raise RError("invalid function value in 'nlm' optimizer")
        if math.isfinite(value := as_floats(result).item()):
            return value
        warning("NA/Inf replaced by maximum positive value")
        return math.inf

    def derivatives(point: Floats) -> tuple[Floats | None, Floats | None]:
        slopes, bends = (result_at(*point).attr(name).data for name in ("gradient", "hessian"))
        if len(slopes) != len(p):
            return None, None
        scales = np.outer(sizes, sizes)
        has_bends = len(bends) == scales.size
        return slopes * sizes, bends.reshape(scales.shape) * scales if has_bends else None

    start = p / sizes
    if math.isinf(objective(start)):
        raise RError("non-finite value supplied by 'nlm'", "'f' must be finite at 'p'.")
    noise = max(10.0**-ndigit, EPSILON)
    longest = stepmax or 1000 * max(float(np.linalg.norm(start)), 1)
    search = Search(objective, derivatives, noise, abs(fscale) or 1, gradtol, steptol, longest)
    found = search.minimum(start, iterlim)
    parts: dict[str, object] = {
        "minimum": found.value,
        "estimate": found.point * sizes,
        "gradient": found.gradient / sizes,
    }
    if hessian:
        parts["hessian"] = matrix(search.hessian(found.point, found.value) / np.outer(sizes, sizes))
    return named_list({**parts, "code": found.code, "iterations": found.iterations})
