"""What R's generics give for a `gls` fit."""

from typing import Literal

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError, RError, UnsupportedError, warning
from rlike.design.formula import FormulaLike
from rlike.design.functions import updated_formula
from rlike.graphics.charts.scatter import scatter
from rlike.graphics.drawing import draw
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.models.accessors import with_excluded_rows
from rlike.models.anova_table import chisq_tail, f_tail, where_tested
from rlike.models.confint import tail_probabilities
from rlike.models.predict import prediction_design
from rlike.models.update import update
from rlike.packages.nlme.gls import GlsModel
from rlike.packages.nlme.structures import CompoundSymmetry
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Promise, known
from rlike.runtime.registry import builtin
from rlike.values.frame import make_frame
from rlike.values.language import embed
from rlike.values.make import classed, doubles, integers, matrix, named_list, strings, wrap
from rlike.values.naming import make_unique
from rlike.values.vector import NA, Floats, Value, Vector

_LIMITS = ["lower", "est.", "upper"]


@builtin("logLik.gls")
def log_lik_gls(object: GlsModel) -> Vector:
    return object.log_likelihood


def criteria(fit: GlsModel) -> dict[str, float]:
    value, df = fit.log_likelihood.data[0], fit.log_likelihood.attr("df").data[0]
    penalties = {"AIC": 2, "BIC": np.log(fit.effective_count)}
    return {**{name: k * df - 2 * value for name, k in penalties.items()}, "logLik": value}


@builtin("vcov.gls")
def vcov_gls(object: GlsModel) -> Value:
    return object.get("varBeta")


@builtin("sigma.gls")
def sigma_gls(object: GlsModel) -> float:
    return object.sigma


@builtin("update.gls")
def update_gls(
    object: GlsModel, model_: FormulaLike | None = None, *dots: Promise, context: Context
) -> Value:
    changed = {} if model_ is None else {"model": updated_formula(object.ordinary.terms, model_)}
    changes = [known(formula, name, embed(formula)) for name, formula in changed.items()]
    return update(object, None, *dots, *changes, context=context)


@builtin("residuals.gls")
def residuals_gls(
    object: GlsModel, type: Literal["response", "pearson", "normalized"] = "response"
) -> Value:
    values = object.get("residuals")
    if type == "pearson":
        scaled = object.ordinary.by_row(object.residuals / object.spreads)
        values = scaled.with_attrs({**values.attrs, "label": strings("Standardized residuals")})
    elif type == "normalized":
        if any(isinstance(structure, CompoundSymmetry) for structure in object.structures):
            raise UnsupportedError("rlike has no normalized residuals under compound symmetry")
        white = object.whitened(object.residuals[:, None], object.free)[0]
        values = object.labelled(white / object.sigma, "Normalized residuals")
    return with_excluded_rows(values, object.ordinary.frame.omitted)


@builtin("predict.gls")
def predict_gls(object: GlsModel, newdata: Value | None = None) -> Value:
    if newdata is None:
        return with_excluded_rows(object.get("fitted"), object.ordinary.frame.omitted)
    values = prediction_design(object.ordinary, newdata, "fail").times(object.solution.estimates)
    return doubles(values).with_attrs({"label": strings("Predicted values")})


@plot_function("plot.gls")
def plot_gls(x: GlsModel, *dots: Arg) -> None:
    options = Options.of(dots).defaults(xlab="Fitted values", ylab="Standardized residuals")
    scatter(x.fitted, x.residuals / x.spreads, options)
    draw.horizontal_lines(0)


@builtin("coef.corStruct", "coef.varFunc")
def coef_structure(object: Vector, unconstrained: bool = True, allCoef: bool = False) -> Value:
    if "free" not in (object.names or ()):
        raise ArgumentError("this structure has not been fitted", "Take it from fit$modelStruct.")
    return object.get("free" if unconstrained else "shown" if allCoef else "natural")


def _labelled(limits: Vector, label: str) -> Vector:
    return limits.with_attrs({"label": strings(label)})


def _sigma_limits(limits: Floats | list[float]) -> dict[str, Value]:
    return {"sigma": _labelled(doubles(limits, _LIMITS), "Residual standard error:")}


def _parameter_limits(fit: GlsModel, probabilities: Floats) -> dict[str, Value]:
    if not len(fit.free):
        quantiles = special.chdtri(fit.effective_count, probabilities[::2])
        low, high = fit.sigma * np.sqrt(fit.effective_count / quantiles)
        return _sigma_limits([low, fit.sigma, high])
    margins = np.outer(special.ndtri(probabilities), fit.parameter_errors)
    points = np.append(fit.free, np.log(fit.sigma)) + margins
    limits: dict[str, Value] = {}
    for ends in zip(*(fit.parameters(point[:-1]) for point in points), strict=True):
        if (structure := ends[0][0]).labels and not structure.is_fixed:
            table = np.array([structure.natural(own) for _, own in ends]).T
            title = f"{structure.heading}:"
            limits[structure.component] = _labelled(matrix(table, structure.labels, _LIMITS), title)
    return limits | _sigma_limits(np.exp(points[:, -1]))


@builtin("intervals", package="nlme", export=True)
def intervals(
    object: GlsModel, level: float = 0.95, which: Literal["all", "var-cov", "coef"] = "all"
) -> Vector:
    """Intervals for the coefficients of a `gls` fit, and for the parameters of its errors.

    >>> from rlike.datasets import longley
    >>> fit = gls("Employed ~ GNP + Population", longley, corAR1(form="~ Year"))
    >>> intervals(fit).corStruct.loc["Phi"].round(2).tolist()
    [-0.44, 0.64, 0.96]
    """
    probabilities = np.insert(tail_probabilities(level), 1, 0.5)
    parts: dict[str, Value] = {}
    if which != "var-cov":
        t = special.stdtrit(object.df_residual, probabilities)
        errors, names = np.sqrt(object.covariance.diagonal()), object.ordinary.kept_names
        table = object.solution.estimates[:, None] + np.outer(errors, t)
        parts["coef"] = _labelled(matrix(table, names, _LIMITS), "Coefficients:")
    if which != "coef":
        parts |= _parameter_limits(object, probabilities)
    return named_list(parts, "intervals.gls").with_attrs({"level": wrap(level)})


def _term_tests(fit: GlsModel, is_sequential: bool) -> Vector:
    assign, solution = fit.ordinary.design.assign, fit.solution
    terms, df = np.unique(assign, return_counts=True)
    if is_sequential:
        sums = np.asarray(np.bincount(assign, solution.effects**2)[terms], float)
    else:
        groups = [np.flatnonzero(assign == term).tolist() for term in terms]
        sums = solution.without_each(groups)[0] - solution.rss
    f = sums / df / (solution.rss / fit.df_residual)
    columns = {"numDF": integers(df), "F-value": f, "p-value": f_tail(f, df, fit.df_residual)}
    labels = ["(Intercept)", *fit.ordinary.structure.labels]
    table = make_frame(columns, [labels[term] for term in terms])
    return table.with_attrs({"label": strings(f"Denom. DF: {fit.df_residual} ")})


def _comparison(fits: list[GlsModel], names: list[str]) -> Vector:
    if len({fit.method for fit in fits}) > 1:
        raise RError("all fitted objects must have the same estimation method")
    if len({(fit.count, fit.ordinary.terms.left) for fit in fits}) > 1:
        raise RError("all fitted objects must use the same response and number of observations")
    if fits[0].method == "REML" and len({frozenset(f.ordinary.kept_names) for f in fits}) > 1:
        warning("fitted objects with different fixed effects. REML comparisons are not meaningful.")
    sizes = np.array([fit.log_likelihood.attr("df").data[0] for fit in fits])
    scores = {name: np.array([criteria(fit)[name] for fit in fits]) for name in criteria(fits[0])}
    columns = {"Model": integers(np.arange(len(fits)) + 1), "df": sizes, **scores}
    df = np.append(NA, abs(np.diff(sizes)))
    if (df > 0).any():
        ratios = where_tested(np.append(NA, 2 * abs(np.diff(scores["logLik"]))), df)
        tests = strings(f"{at} vs {at + 1}" if df[at] > 0 else "" for at in range(len(fits)))
        columns |= {"Test": tests, "L.Ratio": ratios, "p-value": chisq_tail(ratios, df)}
    return make_frame(columns, make_unique(names))


@builtin("anova.gls")
def anova_gls(
    object: Promise, *dots: Promise, type: Literal["sequential", "marginal"] = "sequential"
) -> Vector:
    fits = [fit for given in (object, *dots) if isinstance(fit := given.force(), GlsModel)]
    if len(fits) <= len(dots):
        raise ArgumentError("a gls fit can be compared only with others", "Fit each with gls.")
    names = [given.text for given in (object, *dots)]
    table = _comparison(fits, names) if dots else _term_tests(fits[0], type == "sequential")
    return classed(table, "anova.lme", "data.frame")
