"""`gls`: a linear model whose errors are correlated or unequal, by maximum likelihood or REML."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Literal

import numpy as np

from rlike.caching import cached_property
from rlike.conditions import RError
from rlike.design.formula import FormulaLike
from rlike.design.frame import NaActionArgument, model_frame
from rlike.design.matrix import Design
from rlike.models.likelihood import log_likelihood_value
from rlike.models.linear_model import LinearModel, numeric_response
from rlike.numerics.least_squares import Solution
from rlike.numerics.newton import curvature, newton_minimum
from rlike.numerics.row_blocks import DenseRows
from rlike.numerics.triangle import reduce_rows
from rlike.packages.nlme.specifications import Request
from rlike.packages.nlme.structures import ByCovariate, Structure, Variance
from rlike.runtime.builtin import Context
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Call, Symbol
from rlike.values.make import doubles, matrix, named_list, strings
from rlike.values.record import Record
from rlike.values.vector import NULL, Floats, Value, Vector

_MOST_ROUNDS = 100


class GlsModel(Record):
    """`ordinary` is the least squares fit. `free` holds the parameters that were searched for."""

    description = "a gls fit"
    r_class: Sequence[str] = ("gls",)

    def __init__(self, ordinary: LinearModel, structures: list[Structure], method: str) -> None:
        if ordinary.rank < ordinary.design.shape[1]:
            raise RError(f'computed "gls" fit is singular, rank {ordinary.rank}')
        if not ordinary.df_residual or not ordinary.deviance:
            raise RError("the model fits exactly, so its errors cannot be modelled")
        self.ordinary, self.structures, self.method = ordinary, structures, method
        self.count, self.df_residual = len(ordinary.y), ordinary.df_residual
        self.effective_count = self.df_residual if method == "REML" else self.count
        self.columns = ordinary.design.whole(spare=1)
        self.columns[:, -1] = ordinary.working_response
        self.free = np.concatenate([[], *(s.start for s in structures if not s.is_fixed)])
        self._estimate()
        self.sigma = math.sqrt(self.solution.rss / self.effective_count)

    def parameters(self, free: Floats) -> list[tuple[Structure, Floats]]:
        sizes = [0 if s.is_fixed else len(s.start) for s in self.structures]
        shares = zip(self.structures, np.split(free, np.cumsum(sizes, dtype=int)), strict=False)
        return [(s, s.start if s.is_fixed else share) for s, share in shares]

    def whitened(
        self, columns: Floats, free: Floats, kind: type = Structure
    ) -> tuple[Floats, float]:
        """The variances are made equal first, and then the correlation is taken out."""
        total = 0.0
        for structure, own in reversed(self.parameters(free)):
            if isinstance(structure, kind):
                columns, log_determinant = structure.whiten(columns, own)
                total += log_determinant
        return columns, total

    def _solved(self, free: Floats) -> tuple[Solution, float]:
        white, log_determinant = self.whitened(self.columns, free)
        solution = Solution(reduce_rows(DenseRows(white[:, :-1]), white[:, -1]).triangle, 0)
        if self.method == "REML":
            log_determinant -= np.log(abs(solution.r.diagonal())).sum()
        return solution, log_determinant

    def misfit(self, free: Floats, log_sigma: float | None = None) -> float:
        """Minus the log-likelihood, at the best σ if none is given."""
        (solution, log_determinant), count = self._solved(free), self.effective_count
        variance = solution.rss / count if log_sigma is None else np.exp(2 * log_sigma)
        return (
            count * np.log(2 * np.pi * variance) + solution.rss / variance
        ) / 2 - log_determinant

    def _estimate(self) -> None:
        """A variance that depends on the fitted values is found in turn with them."""
        following = [s for s in self.structures if isinstance(s, ByCovariate) and s.follows_fit]
        self.fitted = self.ordinary.fitted
        for _ in range(_MOST_ROUNDS):
            for structure in following:
                structure.use(self.fitted)
            if (free := newton_minimum(self.misfit, self.free)) is None:
                break
            self.free, self.solution, before = free, self._solved(free)[0], self.fitted
            self.residuals = self.columns @ np.append(-self.solution.estimates, 1)
            self.fitted = self.ordinary.y - self.residuals
            if not following or abs(self.fitted - before).max() <= 1e-8 * abs(before).max():
                return
        raise RError("gls did not converge", "Try a simpler structure, or another starting value.")

    @cached_property
    def log_likelihood(self) -> Vector:
        df = self.ordinary.rank + len(self.free) + 1.0
        return log_likelihood_value(-self.misfit(self.free), df, self.effective_count)

    @cached_property
    def covariance(self) -> Floats:
        return self.solution.unscaled_covariance * self.solution.rss / self.df_residual

    @cached_property
    def spreads(self) -> Floats:
        """Each row's standard deviation."""
        return self.sigma / self.whitened(np.ones((self.count, 1)), self.free, Variance)[0][:, 0]

    @cached_property
    def parameter_errors(self) -> Floats:
        """The standard errors of `free` and of log σ."""
        point = np.append(self.free, np.log(self.sigma))
        hessian = curvature(lambda at: self.misfit(at[:-1], at[-1]), point)[1]
        if not (np.linalg.eigvalsh(hessian) > 0).all():
            raise RError(
                "cannot get confidence intervals on var-cov components: "
                "Non-positive definite approximate variance-covariance",
                'Use which = "coef".',
            )
        return np.sqrt(np.linalg.inv(hessian).diagonal())

    def labelled(self, values: Floats, label: str) -> Vector:
        return self.ordinary.by_row(values).with_attrs({"label": strings(label)})

    def _structure_values(self) -> Vector:
        def value(structure: Structure, own: Floats) -> Vector:
            natural, shown = doubles(structure.natural(own), structure.labels), structure.shown(own)
            parts = {"free": own, "natural": natural, "shown": doubles([*shown.values()], [*shown])}
            return named_list(parts, structure.name, structure.kind)

        return named_list({s.component: value(s, own) for s, own in self.parameters(self.free)})

    def by_coefficient(self, square: Floats) -> Vector:
        return matrix(square, self.ordinary.kept_names, self.ordinary.kept_names)

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "modelStruct": _structure_values,
        "dims": lambda fit: {
            "N": fit.count,
            "p": fit.ordinary.rank,
            "REML": int(fit.method == "REML"),
        },
        "coefficients": lambda fit: doubles(fit.solution.estimates, fit.ordinary.kept_names),
        "varBeta": lambda fit: fit.by_coefficient(fit.covariance),
        "sigma": lambda fit: fit.sigma,
        "logLik": lambda fit: fit.log_likelihood.bare(),
        "call": lambda fit: fit.ordinary.get("call"),
        "terms": lambda fit: fit.ordinary.terms,
        "method": lambda fit: fit.method,
        "fitted": lambda fit: fit.labelled(fit.fitted, "Fitted values"),
        "residuals": lambda fit: fit.ordinary.by_row(fit.residuals).with_attrs(
            {"std": doubles(fit.spreads), "label": strings("Residuals")}
        ),
        "na.action": lambda fit: fit.ordinary.frame.omitted,
    }


@builtin("gls", package="nlme", export=True)
def gls(
    model: FormulaLike,
    data: Value | None = None,
    correlation: Value | None = None,
    weights: Quoted | None = None,
    subset: Quoted | None = None,
    method: Literal["REML", "ML"] = "REML",
    na_action: NaActionArgument = "fail",
    *,
    context: Context,
) -> GlsModel:
    """Generalized least squares, with a `correlation` such as `corAR1`, or `weights` such as
    `varPower`.

    >>> from rlike.datasets import longley
    >>> fit = gls("Employed ~ GNP + Population", longley, corAR1(form="~ Year"))
    >>> coef(fit).round(3).tolist()
    [101.858, 0.072, -0.549]
    """
    given = [
        (correlation or NULL, "correlation", "corStruct"),
        (weights.force() if weights else NULL, "weights", "varFunc"),
    ]
    requests = [Request(*request) for request in given if request[0] is not NULL]
    extras = {name: code for request in requests for name, code in request.extras().items()}
    frame = model_frame(
        model, data, subset=subset, extras=extras, na_action=na_action, drop_unused_levels=True
    )
    if frame.offset is not None:
        raise RError("offset() terms are not supported")
    call = Call(Symbol("gls"), context.matched_call().args)
    ordinary = LinearModel(call, Design(frame), numeric_response(frame))
    return GlsModel(ordinary, [request.on(frame) for request in requests], method)
