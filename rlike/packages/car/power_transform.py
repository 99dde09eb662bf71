"""`powerTransform`: the powers that make one or several responses most nearly normal."""

from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np
from scipy import special

from rlike.caching import cached_property
from rlike.conditions import ArgumentError, note, warning
from rlike.design.formula import as_formula, is_formula_like
from rlike.design.frame import ModelFrame, NaActionArgument, model_frame
from rlike.design.matrix import Design
from rlike.models.linear_model import LinearModel
from rlike.models.multi_response import MultiResponseModel
from rlike.numerics.brent import ROOT_EPSILON, brent_minimum
from rlike.numerics.least_squares import DirectSolution
from rlike.numerics.rounding import round_decimals
from rlike.packages.car.fits import Projection, is_least_squares
from rlike.packages.car.powers import FamilyName, Powers, column_names, numeric_columns
from rlike.printing.p_values import format_p_value
from rlike.runtime.builtin import Builtin
from rlike.runtime.console import show, write
from rlike.runtime.functions import Promise, known
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import Quoted, converter_for
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.values.coerce import as_floats, as_strings
from rlike.values.components import number_in, part, text_in
from rlike.values.frame import is_frame, make_frame
from rlike.values.frame_extract import take_rows
from rlike.values.make import doubles, matrix, named_list
from rlike.values.record import Record
from rlike.values.vector import Floats, Value, Vector

# In order of preference: an estimate is rounded to the first that its interval holds.
_ROUND_POWERS = np.array([1, 0, -1, 0.5, 0.33, -0.5, -0.33, 2, -2])
_HEADERS = ["Est Power", "Rounded Pwr", "Wald Lwr Bnd", "Wald Upr Bnd"]


def _projection_of(frame: ModelFrame) -> Projection:
    design = Design(frame)
    solution = DirectSolution(design, np.zeros(frame.row_count), frame.weights)
    return Projection(design, solution, frame.weights)


class PowerTransform(Record):
    """The estimates of Box and Cox (JRSS B 26, 1964), as Velilla (1993) extends them."""

    description = "a result of powerTransform"
    r_class = ("powerTransform",)

    def __init__(self, y: Vector, projection: Projection | None, family: FamilyName) -> None:
        self.y, self.projection, self.family = y, projection, family
        self.labels = column_names(y) or []
        self.variables = [Powers(column, family) for column in numeric_columns(y)]
        self.start = np.array([self._best_alone(variable) for variable in self.variables])

        def objective(powers: Floats) -> float:
            return self.misfit(powers, self.variables)

        search = Builtin("f", objective)
        found = call_r("optim", self.start, search, method="L-BFGS-B", hessian=True)
        self.found, self.powers = found, as_floats(found.get("par"))
        if code := number_in(found, "convergence"):
            warning(f"Convergence failure: return code = {code:.0f}")

    def misfit(self, powers: Floats, variables: list[Powers]) -> float:
        """Minus the profile log-likelihood, but for a constant."""
        z = np.array([v.adjusted(power) for v, power in zip(variables, powers, strict=True)]).T
        residuals = z if self.projection is None else self.projection.residuals(z)
        residuals -= residuals.mean(axis=0)
        return len(z) / 2 * np.linalg.slogdet(residuals.T @ residuals / len(z))[1]

    def _best_alone(self, variable: Powers) -> float:
        return brent_minimum(
            lambda power: self.misfit(np.array([power]), [variable]), (-3, 3), ROOT_EPSILON**0.5
        )

    @cached_property
    def covariance(self) -> Floats:
        hessian = as_floats(self.found.get("hessian")).reshape(len(self.powers), -1)
        return np.linalg.inv(hessian).astype(float)

    @property
    def margins(self) -> Floats:
        return 1.96 * np.sqrt(self.covariance.diagonal())

    @property
    def rounded(self) -> Floats:
        is_near = abs(self.powers[:, None] - _ROUND_POWERS) <= self.margins[:, None]
        return np.where(is_near.any(axis=1), _ROUND_POWERS[is_near.argmax(axis=1)], self.powers)

    def tests(self, hypotheses: list[Floats]) -> Vector:
        best, df = number_in(self.found, "value"), len(self.powers)
        ratios = np.array([2 * (self.misfit(each, self.variables) - best) for each in hypotheses])
        digits = max(1, settings.digits - 2)
        p = [format_p_value(p, digits) for p in 1 - special.chdtr(df, ratios.clip(0))]
        texts = (" ".join(as_strings(doubles(each.round(2)))) for each in hypotheses)
        rows = [f"LR test, lambda = ({text})" for text in texts]
        return make_frame({"LRT": ratios, "df": np.full(len(p), df), "pval": p}, rows)

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        **{
            name: lambda x, name=name: x.found.get(name)
            for name in ("value", "counts", "convergence", "message", "hessian")
        },
        "start": lambda x: x.start,
        "lambda": lambda x: doubles(x.powers, x.labels),
        "roundlam": lambda x: doubles(x.rounded, x.labels),
        "invHess": lambda x: x.covariance,
        "llik": lambda x: x.found.get("value"),
        "family": lambda x: x.family,
        "y": lambda x: x.y,
    }


def _named_columns(y: Vector, lone_name: str = "Y1") -> Vector:
    columns = numeric_columns(y)
    numbered = [f"Y{at + 1}" for at in range(len(columns))]
    names = column_names(y) or (numbered if y.dim else [lone_name])
    values = np.array(columns).T
    return matrix(values[~np.isnan(values).any(axis=1)], None, names)


@builtin("powerTransform", package="car", export=True)
def power_transform(
    object: Promise,
    data: Value | None = None,
    subset: Quoted | None = None,
    weights: Quoted | None = None,
    na_action: NaActionArgument = None,
    family: FamilyName = "bcPower",
) -> Value:
    """Estimate the power of a fit's or a formula's response, or of each of some variables.

    >>> from rlike.datasets import trees
    >>> coef(powerTransform(lm("Volume ~ log(Girth) + log(Height)", data=trees))).round(3).tolist()
    [-0.067]
    """
    value = object.force()
    if is_formula_like(value):
        formula, extras = as_formula(value, object.env), {"weights": weights}
        frame = model_frame(formula, data, subset=subset, extras=extras, na_action=na_action)
        return PowerTransform(_named_columns(frame.response), _projection_of(frame), family)
    if subset or weights or (data and is_frame(data)):
        note("R passes over 'data', 'subset' and 'weights' here: they go with a formula.")
    elif data is not None:
        family = converter_for(FamilyName)(known(data), "family")
    fit = value.fits[0] if isinstance(value, MultiResponseModel) else value
    if isinstance(fit, LinearModel) and is_least_squares(fit):
        projection = Projection(fit.design, fit.solution, fit.weights)
        return PowerTransform(_named_columns(fit.frame.response), projection, family)
    if not isinstance(value, Vector) or not (value.is_numeric or is_frame(value)):
        raise ArgumentError("'object' must be a linear model, a formula, or numbers")
    return PowerTransform(_named_columns(value, object.text), None, family)


@builtin("print.powerTransform", visible=False)
def print_power_transform(x: PowerTransform) -> Value:
    write(f"Estimated transformation parameter{'s' * (len(x.powers) > 1)} \n")
    show(x.get("lambda"))
    return x


@builtin("coef.powerTransform")
def coef_power_transform(object: PowerTransform, round: bool = False) -> Value:
    return object.get("roundlam" if round else "lambda")


@builtin("vcov.powerTransform")
def vcov_power_transform(object: PowerTransform) -> Vector:
    return matrix(object.covariance, object.labels, object.labels)


@builtin("testTransform", package="car", export=True)
def test_transform(object: PowerTransform, lambda_: Floats | None = None) -> Vector:
    """The likelihood ratio test that the powers are `lambda_`; by default, all 1.

    >>> from rlike.datasets import cars
    >>> testTransform(powerTransform("dist ~ speed", data=cars), 0.5)["LRT"].round(3).tolist()
    [0.36]
    """
    count = len(object.powers)
    if lambda_ is not None and len(lambda_) not in (1, count):
        raise ArgumentError(f"'lambda' must have one power for each variable: {count}")
    return object.tests([np.resize(1.0 if lambda_ is None else lambda_, count)])


@builtin("summary.powerTransform")
def summary_power_transform(object: PowerTransform) -> Vector:
    powers, margins, count = object.powers, object.margins, len(object.powers)
    goal = "Transformation to Normality" if count == 1 else "Transformations to Multinormality"
    table = np.column_stack([powers, object.rounded.round(2), powers - margins, powers + margins])
    hypotheses = [np.zeros(count), np.ones(count)][: 1 + (object.family == "bcPower")]
    parts = {
        "label": f"{object.family} {goal} \n",
        "result": matrix(table, object.labels, _HEADERS),
        "tests": object.tests(hypotheses),
        "family": object.family,
    }
    return named_list(parts, "summary.powerTransform")


def _test_titles(family: str, is_single: bool) -> list[str]:
    start = "Likelihood ratio test that"
    powers = "transformation parameter is" if is_single else "transformation parameters are"
    if family != "bcPower":
        return [f" {start} {'' if is_single else 'all '}{powers} equal to 0"]
    logs = "log transformation" if is_single else "all log transformations"
    none = "transformation is" if is_single else "transformations are"
    return [f"{start} {powers} equal to 0\n ({logs})", f"{start} no {none} needed"]


@builtin("print.summary.powerTransform", visible=False)
def print_power_summary(x: Vector, digits: int = 4) -> None:
    result, tests = x.get("result"), part(x, "tests")
    write(text_in(x, "label"))
    show(doubles(round_decimals(as_floats(result), digits)).replacing_attrs(result.attrs))
    titles = _test_titles(text_in(x, "family"), len(result) == len(_HEADERS))
    for row, title in enumerate(titles):
        write(f"\n{title}\n")
        show(take_rows(tests, np.array([row])))
