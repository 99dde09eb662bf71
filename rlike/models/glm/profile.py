"""Profiles of the likelihood, and the confidence intervals that are read from them.

The steps and the interpolation are those of Venables and Ripley, so the limits have R's digits.
"""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np
from scipy import special

from rlike.conditions import RError, message
from rlike.models.confint import chosen_coefficients, percent_headers, tail_probabilities
from rlike.models.glm.columns import SomeColumns
from rlike.models.glm.model import GeneralizedModel
from rlike.models.glm.scoring import Scoring, Start
from rlike.models.glm.summary import GeneralizedSummary
from rlike.models.passed_over import PassedOver
from rlike.runtime.registry import builtin
from rlike.stats.interpolation import spline
from rlike.values.coerce import as_floats
from rlike.values.frame import make_frame
from rlike.values.make import doubles, matrix, named_list, strings
from rlike.values.vector import NA, NULL, Floats, Vector

Test = Literal["LRT", "Rao"]

STEPS_TO_THE_EDGE = 5
# A deviance this far below the fit's own is more than the iterations' slack.
_BETTER_FIT = 1e-3


class _Point(NamedTuple):
    z: float  # the signed root of the test statistic
    coefficients: Floats


@dataclass
class _Profiler:
    fit: GeneralizedModel
    alpha: float
    test: Test
    most_steps: int = 10
    step: float | None = None  # in standard errors

    @property
    def edge(self) -> float:
        """The size of z at which a profile stops."""
        df = len(self.fit.y) - len(self.fit.design.names) if self.fit.has_dispersion else np.inf
        return -special.stdtrit(df, self.alpha / 2)

    def points(self, column: int) -> list[_Point]:
        below, above = self._side(column, -1), self._side(column, 1)
        return sorted([*below, _Point(0.0, self.fit.coefficients), *above], key=lambda at: at.z)

    def _side(self, column: int, sign: int) -> list[_Point]:
        fit, edge, points = self.fit, self.edge, list[_Point]()
        is_held = np.arange(fit.design.shape[1]) == column
        is_free = ~np.isnan(fit.coefficients) & ~is_held
        free, x = SomeColumns(fit.scoring.columns, is_free), fit.design.times(is_held * 1.0)
        error = fit.solution.spread(fit.standard_errors, NA)[column]
        stride, eta = sign * (self.step or edge / STEPS_TO_THE_EDGE) * error, fit.scoring.eta
        for count in range(1, self.most_steps):
            coefficients = fit.coefficients + is_held * count * stride
            offset = x * coefficients[column] + (0 if fit.offset is None else fit.offset)
            held = replace(fit.problem, offset=offset).fit(free, Start(eta=eta))
            coefficients[is_free], eta = held.coefficients, held.eta
            points.append(_Point(sign * self._root(held), coefficients))
            if abs(points[-1].z) >= edge:
                break
        return points

    def _root(self, held: Scoring) -> float:
        fit = self.fit
        is_rao = self.test == "Rao"
        change = held.score_statistic(fit.design) if is_rao else held.deviance - fit.deviance
        if not change / fit.dispersion > -_BETTER_FIT:
            raise RError("profiling has found a better solution, so original fit had not converged")
        return np.sqrt(max(change / fit.dispersion, 0))


def profile_limits(values: Floats, statistics: Floats, cutoffs: Floats) -> Floats:
    """Where a spline through the profile crosses each cutoff; NA if it does not get there."""
    curve = spline(doubles(values), statistics)
    zs, groups = np.unique(as_floats(curve.get("y")), return_inverse=True)
    places = np.bincount(groups, as_floats(curve.get("x"))) / np.bincount(groups)
    return np.interp(cutoffs, zs, places, NA, NA)


@builtin("confint.glm")
def confint_glm(
    object: GeneralizedModel,
    parm: Vector | None = None,
    level: float = 0.95,
    *dots: PassedOver,
    test: Test = "LRT",
) -> Vector:
    """From the profile likelihood. `confint.default` gives Wald's intervals."""
    probabilities = tail_probabilities(level)
    columns, rows = chosen_coefficients(strings(object.design.names), parm)
    message("Waiting for profiling to be done...")
    profiler, limits = _Profiler(object, (1 - level) / 4, test), np.full((len(columns), 2), NA)
    for row, column in enumerate(columns.tolist()):
        if column in object.solution.kept:
            points = [(at.coefficients[column], at.z) for at in profiler.points(column)]
            values, zs = np.array(points).T
            limits[row] = profile_limits(values, zs, special.ndtri(probabilities))
    headers = percent_headers(probabilities)
    return doubles(limits[0], headers) if len(limits) == 1 else matrix(limits, rows.bare(), headers)


@builtin("profile", generic=True)
def profile(
    fitted: GeneralizedModel,
    which: Vector | None = None,
    alpha: float = 0.01,
    maxsteps: int = 10,
    del_: float | None = None,
    *,
    test: Test = "LRT",
) -> Vector:
    names, profiler = fitted.design.names, _Profiler(fitted, alpha, test, maxsteps, del_)

    def table(column: int) -> Vector:
        if column not in fitted.solution.kept:
            return NULL
        zs, coefficients = zip(*profiler.points(column), strict=True)
        statistic = "tau" if fitted.has_dispersion else "z"
        values = matrix(np.array(coefficients), None, names)
        return make_frame({statistic: doubles(zs), "par.vals": values})

    columns, chosen = chosen_coefficients(strings(names), which)
    tables = dict(zip(chosen.data, map(table, columns.tolist()), strict=True))
    attrs = {"original.fit": fitted, "summary": GeneralizedSummary(fitted), "test": strings(test)}
    return named_list(tables, "profile.glm", "profile").with_attrs(attrs)
