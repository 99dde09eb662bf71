"""`rlm`: M-estimation, by iteratively reweighted least squares."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

import numpy as np
from scipy import special

from rlike.caching import cached_property
from rlike.conditions import ArgumentError, RError, warning
from rlike.design.formula import FormulaLike
from rlike.design.frame import NaActionArgument, model_frame
from rlike.design.matrix import Design, read_contrasts
from rlike.models.decomposition import decomposition, named_effects
from rlike.models.linear_model import LinearModel, numeric_response
from rlike.numerics.least_squares import DirectSolution
from rlike.numerics.resistant import Search
from rlike.packages.mass.calls import recorded_call
from rlike.packages.mass.resistant import searched
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Function, known
from rlike.runtime.lookup import package_member
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Call
from rlike.values.coerce import as_floats
from rlike.values.make import doubles, logicals
from rlike.values.vector import NA, Floats, Value, Vector

_NORMAL_MAD = 0.6745
_S_CONSTANT = 1.548


@dataclass(frozen=True)
class Method:
    """`rlm`'s arguments. `tuning` goes to `psi`."""

    psi: Function
    tuning: Sequence[Arg]
    scale_rule: Literal["MAD", "Huber", "proposal 2", "MM"]
    k2: float
    maxit: int
    acc: float

    def weights(self, scaled: Floats, **deriv: int) -> Floats:
        tuning = (known(value, name) for name, value in self.tuning)
        return as_floats(self.psi(doubles(scaled), *tuning, **deriv))

    def next_scale(self, residuals: Floats, scale: float, df: int) -> float:
        if self.scale_rule == "MM":
            return scale
        if self.scale_rule == "MAD":
            return np.median(abs(residuals)) / _NORMAL_MAD
        k, inside = self.k2, 2 * special.ndtr(self.k2) - 1
        expected = inside + k * k * (1 - inside) - k * math.sqrt(2 / math.pi) * math.exp(-k * k / 2)
        return np.sqrt(np.minimum(residuals**2, (k * scale) ** 2).sum() / (df * expected))


def _as_in_lm(*names: str) -> dict[str, Callable[[Any], Any]]:
    return {name: LinearModel.components[name] for name in names}


class RobustModel(LinearModel):
    """`solution` is the last weighted fit. `weights` are those given; `robustness` is R's `w`."""

    description = "a robust linear model"
    r_class: Sequence[str] = ("rlm", "lm")
    requested: tuple[str, ...] = ("model", "x")

    def __init__(self, call: Call, design: Design, y: Floats, method: Method) -> None:
        super().__init__(call, design, y)
        if self.rank < design.shape[1]:
            raise RError("'x' is singular: singular fits are not implemented in 'rlm'")
        self.method, self.least_squares = method, self.solution
        self.roots = np.ones(len(y)) if self.weights is None else np.sqrt(self.weights)
        self.robustness = np.ones(len(y))
        self.changes: list[float] = []
        self.is_converged = self._iterate(*self._start())
        if not self.is_converged:
            warning(f"'rlm' failed to converge in {method.maxit} steps")

    def _start(self) -> tuple[Floats, float]:
        if self.method.scale_rule != "MM":
            residuals = self.solution.residuals * self.roots
            return residuals, 1.4826 * np.median(abs(residuals))
        x, y = self.design.whole() * self.roots[:, None], self.working_response * self.roots
        return searched(Search(x, y, "S", 0, False, _S_CONSTANT)).refined_s()

    def _iterate(self, residuals: Floats, scale: float) -> bool:
        method, self.scale = self.method, scale
        for _ in range(method.maxit):
            self.scale = method.next_scale(residuals, self.scale, len(self.y) - self.rank)
            if self.scale == 0:
                return True
            self.robustness = method.weights(residuals / self.scale)
            weights = self.robustness * self.roots**2
            self.solution = DirectSolution(self.design, self.working_response, weights)
            before, residuals = residuals, self.solution.residuals * self.roots
            self.changes.append(
                np.sqrt(((before - residuals) ** 2).sum() / max(before @ before, 1e-20))
            )
            if self.changes[-1] <= method.acc:
                return True
        return False

    @property
    def deviance(self) -> float:
        return float(self.weighted_residuals @ self.weighted_residuals)

    @cached_property
    def leverages(self) -> Floats:
        lengths = self.design.squared_lengths(self.solution.kept.tolist(), self.solution.r_inverse)
        return lengths * self.robustness * self.roots**2

    @cached_property
    def qr(self) -> Vector:
        return decomposition(
            self.design.as_r_matrix(), self.solution.weights, self.solution.tolerance
        )

    @cached_property
    def error_spread(self) -> float:
        """Huber's estimate, which stands where least squares has the residual standard error."""
        residuals, count = self.weighted_residuals, len(self.y)
        pulls = residuals * self.method.weights(residuals / self.scale)
        slopes = self.method.weights(residuals / self.scale, deriv=1)
        correction = 1 + self.rank * slopes.var(ddof=1) / (count * slopes.mean() ** 2)
        return np.sqrt(pulls @ pulls / (count - self.rank)) * correction / slopes.mean()

    def _robust_effects(self) -> Vector:
        return named_effects(self.qr, self.working_response, self.solution.weights, self.kept_names)

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        **_as_in_lm("coefficients", "residuals"),
        "wresid": lambda fit: fit.by_row(fit.weighted_residuals),
        "effects": _robust_effects,
        **_as_in_lm("rank", "fitted.values", "assign", "qr"),
        "df.residual": lambda _: logicals(NA),
        "w": lambda fit: fit.robustness,
        "s": lambda fit: fit.scale,
        "psi": lambda fit: fit.method.psi,
        "k2": lambda fit: fit.method.k2,
        "weights": lambda fit: fit.roots**2 if fit.weights is None else fit.weights,
        "conv": lambda fit: doubles(fit.changes),
        "converged": lambda fit: fit.is_converged,
        **_as_in_lm("x", "call", "terms", "contrasts", "xlevels", "na.action", "model", "offset"),
    }

    def component_names(self) -> list[str]:
        presence = {**self.presence(), "weights": True}
        return [name for name in self.components if presence.get(name, True)]


@builtin("rlm", package="MASS", export=True)
def rlm(
    formula: FormulaLike,
    data: Value | None = None,
    weights: Quoted | None = None,
    *dots: Arg,
    psi: Function | None = None,
    scale_est: Literal["MAD", "Huber", "proposal 2"] = "MAD",
    k2: float = 1.345,
    maxit: int = 20,
    acc: float = 1e-4,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    method: Literal["M", "MM"] = "M",
    contrasts: Value | None = None,
    context: Context,
) -> RobustModel:
    """Robust regression. `psi` is "psi.huber", "psi.bisquare", "psi.hampel" or your own function.

    Further arguments tune `psi`. The final weights are the fit's `w`, and its scale is `s`.

    >>> from rlike.datasets import cars
    >>> coef(rlm("dist ~ speed", data=cars, psi="psi.bisquare")).round(2).tolist()
    [-15.51, 3.67]
    """
    if method == "MM" or psi is None:
        usual = package_member("MASS", "psi.bisquare" if method == "MM" else "psi.huber")
        assert isinstance(usual, Function)
        psi = usual
    if unknown := [dot.name for dot in dots if dot.name not in psi.parameters[1:]]:
        tuning = ", ".join(name for name in psi.parameters[1:] if name != "deriv")
        raise ArgumentError(f"unused argument ({unknown[0]})", f"This psi is tuned by: {tuning}.")
    frame = model_frame(
        formula, data, subset=subset, extras={"weights": weights}, na_action=na_action
    )
    rule = Method(psi, dots, "MM" if method == "MM" else scale_est, k2, maxit, acc)
    call = recorded_call("rlm", context, "subset", "na.action", "method", "contrasts")
    return RobustModel(
        call, Design(frame, read_contrasts(contrasts, frame)), numeric_response(frame), rule
    )
