"""The minimum, root and integral of a function of one variable."""

import math
import sys
from collections.abc import Callable, Sequence

from rlike.conditions import ArgumentError, RError, warning
from rlike.numerics.brent import DEFAULT_TOLERANCE, brent_minimum, find_root
from rlike.printing.numbers import format_number
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Arg, Function, missing_argument
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.components import number_in, text_in
from rlike.values.language import quote
from rlike.values.make import integers, named_list
from rlike.values.vector import NA, Floats, Value, Vector

# R's words for each of QUADPACK's failures, by a phrase of SciPy's.
_INTEGRATION_FAILURES = {
    "maximum number": "maximum number of subdivisions reached",
    "occurrence of roundoff": "roundoff error was detected",
    "Extremely bad": "extremely bad integrand behaviour",
    "does not converge": "roundoff error is detected in the extrapolation table",
    "probably divergent": "the integral is probably divergent",
}


def _ends(interval: Floats | None, lower: float | None, upper: float | None) -> tuple[float, float]:
    if interval is not None:
        lower = float(interval.min()) if lower is None else lower
        upper = float(interval.max()) if upper is None else upper
    if lower is None or upper is None:
        raise missing_argument("interval")
    if not -math.inf < lower < upper < math.inf:
        raise ArgumentError("lower < upper  is not fulfilled", "Both ends must be finite.")
    return lower, upper


def _number_at(x: float, f: Function, dots: Sequence[Arg], caller: str) -> float:
    result = as_floats(f(float(x), *dots))
    if len(result) != 1:
        raise RError(f"invalid function value in '{caller}'", "The function must give one number.")
    return result.item()


def _finite(value: float) -> float:
    if math.isfinite(value):
        return value
    warning("NA/Inf replaced by maximum positive value")
    return -sys.float_info.max if value < 0 else sys.float_info.max


def bounded_minimum(
    f: Callable[[float], float], ends: tuple[float, float], tolerance: float
) -> float:
    if not 0 < tolerance < math.inf:
        raise ArgumentError("invalid 'tol' value")
    return brent_minimum(lambda x: _finite(f(x)), ends, tolerance)


@builtin("optimize", "optimise")
def optimize(
    f: Function,
    interval: Floats | None = None,
    *dots: Arg,
    lower: float | None = None,
    upper: float | None = None,
    maximum: bool = False,
    tol: float = DEFAULT_TOLERANCE,
) -> Vector:
    sign, ends = -1 if maximum else 1, _ends(interval, lower, upper)
    best = bounded_minimum(lambda x: sign * _number_at(x, f, dots, "optimize"), ends, tol)
    return named_list({"maximum" if maximum else "minimum": best, "objective": f(best, *dots)})


@builtin("uniroot")
def uniroot(
    f: Function,
    interval: Floats | None = None,
    *dots: Arg,
    lower: float | None = None,
    upper: float | None = None,
    tol: float = DEFAULT_TOLERANCE,
    maxiter: int = 1000,
) -> Vector:
    ends = _ends(interval, lower, upper)

    def height(x: float) -> float:
        value = _number_at(x, f, dots, "zeroin")
        if math.isnan(value) and x in ends:
            name = "lower" if x == ends[0] else "upper"
            raise RError(f"f.{name} = f({name}) is NA")
        return _finite(value)

    root = find_root(height, *ends, tol, maxiter)
    if root.steps == maxiter:
        warning(f"_NOT_ converged in {maxiter} iterations")
    found = {"root": root.x, "f.root": f(root.x, *dots), "iter": root.steps}
    precision = NA if root.steps == maxiter else root.precision
    return named_list({**found, "init.it": integers(NA), "estim.prec": precision})


@builtin("integrate")
def integrate(
    f: Function,
    lower: float,
    upper: float,
    *dots: Arg,
    subdivisions: int = 100,
    rel_tol: float = DEFAULT_TOLERANCE,
    abs_tol: float | None = None,
    stop_on_error: bool = True,
    context: Context,
) -> Vector:
    from scipy.integrate import quad

    def integrand(x: float) -> float:
        if not math.isfinite(height := _number_at(x, f, dots, "integrate")):
            raise RError("non-finite function value")
        return height

    if math.isnan(lower) or math.isnan(upper):
        raise ArgumentError("a limit is NA or NaN")
    abs_tol = rel_tol if abs_tol is None else abs_tol
    value, error, report, *failure = quad(
        integrand, lower, upper, full_output=1, epsabs=abs_tol, epsrel=rel_tol, limit=subdivisions
    )
    found = (words for phrase, words in _INTEGRATION_FAILURES.items() if phrase in failure[0])
    message = next(found, "the input is invalid") if failure else "OK"
    if failure and stop_on_error:
        raise RError(message)
    parts = {
        "value": value,
        "abs.error": error,
        "subdivisions": max(report["last"], 1),
        "message": message,
    }
    return named_list({**parts, "call": quote(context.matched_call())}, "integrate")


@builtin("print.integrate", visible=False)
def print_integrate(x: Vector, digits: int | None = None) -> Value:
    value, error = (number_in(x, name) for name in ("value", "abs.error"))
    if (message := text_in(x, "message")) != "OK":
        write_lines([f"failed with message '{message}'"])
    else:
        write_lines(
            [f"{format_number(value, digits)} with absolute error < {format_number(error, 2)}"]
        )
    return x
