"""`optim`: minimising a function of several variables."""

import math
from collections.abc import Sequence
from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError, RError, UnsupportedError, warning
from rlike.numerics.arrays import ROOT_EPSILON
from rlike.numerics.optimisers import CONVERGED, OUT_OF_STEPS, Minimum, Stopping, bfgs, nelder_mead
from rlike.runtime.functions import Arg, Function
from rlike.runtime.registry import builtin
from rlike.stats.univariate import bounded_minimum
from rlike.values.coerce import as_floats
from rlike.values.make import doubles, integers, matrix, named_list
from rlike.values.vector import NULL, Floats, Vector

_CONTROLS = {
    "fnscale": 1.0,
    "parscale": 1.0,
    "ndeps": 1e-3,
    "maxit": 100,
    "abstol": -math.inf,
    "reltol": ROOT_EPSILON,
    "factr": 1e7,
    "pgtol": 0.0,
    "lmm": 5,
}
_NELDER_MEAD_EVALUATIONS = 500
_LINE_SEARCH_FAILED = 52


class _Problem:
    """The user's function, of parameters divided by `parscale` and itself divided by `fnscale`."""

    def __init__(
        self, par: Vector, fn: Function, gr: Function | None, dots: Sequence[Arg], control: Vector
    ) -> None:
        self.fn, self.gr, self.dots, self.names = fn, gr, dots, par.names_vector
        self.given = {name: as_floats(value) for name, value in control.items()}
        for name, setting in self.given.items():
            if name not in _CONTROLS and (name != "trace" or setting.any()):
                raise UnsupportedError(
                    f"rlike's optim has no control '{name}'", f"It has {', '.join(_CONTROLS)}."
                )
        self.scales, self.steps = (
            np.resize(self.given.get(k, _CONTROLS[k]), len(par)) for k in ("parscale", "ndeps")
        )
        self.start = as_floats(par) / self.scales
        self.lower, self.upper = np.full(len(par), -np.inf), np.full(len(par), np.inf)

    def setting(self, name: str) -> float:
        return self.given[name][0] if name in self.given else _CONTROLS[name]

    def _call(self, function: Function, point: Floats, length: int, role: str) -> Floats:
        result = as_floats(function(doubles(point * self.scales, self.names), *self.dots))
        if len(result) != length:
            raise RError(f"{role} in optim evaluates to length {len(result)} not {length}")
        return result / self.setting("fnscale")

    def value(self, point: Floats) -> float:
        return self._call(self.fn, point, 1, "objective function").item()

    def gradient(self, point: Floats) -> Floats:
        if self.gr is not None:
            return self._call(self.gr, point, len(point), "gradient") * self.scales
        slopes = np.empty(len(point))
        for k, nudge in enumerate(np.diag(self.steps)):
            ahead = np.minimum(point + nudge, self.upper)
            behind = np.maximum(point - nudge, self.lower)
            is_cut_short = ahead[k] == self.upper[k] or behind[k] == self.lower[k]
            width = ahead[k] - behind[k] if is_cut_short else 2 * nudge[k]
            slopes[k] = (self.value(ahead) - self.value(behind)) / width
            if not math.isfinite(slopes[k]):
                raise RError(f"non-finite finite-difference value [{k + 1}]")
        return slopes

    def hessian(self, point: Floats) -> Vector:
        self.lower, self.upper = np.full(len(point), -np.inf), np.full(len(point), np.inf)
        nudges = self.steps / self.scales
        changes = [self.gradient(point + v) - self.gradient(point - v) for v in np.diag(nudges)]
        rows = self.setting("fnscale") * np.array(changes) / np.outer(2 * self.steps, self.scales)
        return matrix((rows + rows.T) / 2, self.names, self.names)


def _within_bounds(problem: _Problem) -> Minimum:
    from scipy.optimize import fmin_l_bfgs_b

    def finite_value(point: Floats) -> float:
        if not math.isfinite(value := problem.value(point)):
            raise RError("L-BFGS-B needs finite values of 'fn'")
        return value

    point, value, report = fmin_l_bfgs_b(
        finite_value,
        problem.start,
        problem.gradient,
        bounds=list(zip(problem.lower, problem.upper, strict=True)),
        m=int(problem.setting("lmm")),
        factr=problem.setting("factr"),
        pgtol=problem.setting("pgtol"),
        maxiter=int(problem.setting("maxit")) + 1,
    )
    test = (
        "NORM OF PROJECTED GRADIENT <= PGTOL"
        if "PGTOL" in report["task"]
        else "REL_REDUCTION_OF_F <= FACTR*EPSMCH"
    )
    code, message = (
        (CONVERGED, f"CONVERGENCE: {test}"),
        (OUT_OF_STEPS, "NEW_X"),
        (_LINE_SEARCH_FAILED, "ERROR: ABNORMAL_TERMINATION_IN_LNSRCH"),
    )[report["warnflag"]]
    return Minimum(point, value, code, report["funcalls"], report["funcalls"], message)


def _along_one_axis(problem: _Problem) -> Minimum:
    if len(problem.start) != 1 or not np.isfinite([problem.lower, problem.upper]).all():
        raise ArgumentError(
            "method = \"Brent\" needs one parameter, and finite 'lower' and 'upper'"
        )
    ends = problem.lower[0], problem.upper[0]
    point = np.array(
        [bounded_minimum(lambda x: problem.value(np.array([x])), ends, problem.setting("reltol"))]
    )
    return Minimum(point, problem.value(point), CONVERGED)


def _unbounded(problem: _Problem, is_simplex: bool) -> Minimum:
    stop = Stopping(
        int(problem.setting("maxit")), problem.setting("reltol"), problem.setting("abstol")
    )
    if not math.isfinite(problem.value(problem.start)):
        at_start = "function cannot be evaluated at initial parameters"
        raise RError(at_start if is_simplex else "initial value in 'vmmin' is not finite")
    if not is_simplex:
        return bfgs(problem.value, problem.gradient, problem.start, stop)
    if len(problem.start) == 1:
        warning(
            "one-dimensional optimization by Nelder-Mead is unreliable:\n"
            'use "Brent" or optimize() directly'
        )
    if "maxit" not in problem.given:
        stop = stop._replace(maxit=_NELDER_MEAD_EVALUATIONS)
    return nelder_mead(problem.value, problem.start, stop)


@builtin("optim")
def optim(
    par: Vector,
    fn: Function,
    gr: Function | None = None,
    *dots: Arg,
    method: Literal["Nelder-Mead", "BFGS", "L-BFGS-B", "Brent"] = "Nelder-Mead",
    lower: Floats | None = None,
    upper: Floats | None = None,
    control: Vector = NULL,
    hessian: bool = False,
) -> Vector:
    problem = _Problem(par, fn, gr, dots, control)
    if lower is not None:
        problem.lower = np.resize(lower, len(par)) / problem.scales
    if upper is not None:
        problem.upper = np.resize(upper, len(par)) / problem.scales
    if method in ("Nelder-Mead", "BFGS") and np.isfinite([problem.lower, problem.upper]).any():
        warning("bounds can only be used with method L-BFGS-B (or Brent)")
        method = "L-BFGS-B"
    if method in ("L-BFGS-B", "Brent"):
        found = _along_one_axis(problem) if method == "Brent" else _within_bounds(problem)
    else:
        found = _unbounded(problem, is_simplex=method == "Nelder-Mead")
    parts = {
        "par": doubles(found.point * problem.scales, par.names_vector),
        "value": float(found.value * problem.setting("fnscale")),
        "counts": integers([found.evaluations, found.gradients], ["function", "gradient"]),
        "convergence": found.code,
        "message": found.message,
    }
    return named_list({**parts, "hessian": problem.hessian(found.point)} if hessian else parts)


@builtin("optimHess")
def optim_hess(
    par: Vector, fn: Function, gr: Function | None = None, *dots: Arg, control: Vector = NULL
) -> Vector:
    problem = _Problem(par, fn, gr, dots, control)
    return problem.hessian(problem.start)
