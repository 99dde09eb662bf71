"""Residuals against each predictor and the fit, with tests of curvature."""

from typing import NamedTuple

import numpy as np
from scipy import special

from rlike.caching import cached_property
from rlike.conditions import RError, warning
from rlike.design.formula import Formula, as_formula
from rlike.graphics.drawing import draw
from rlike.graphics.drawing.legend import draw_legend
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.models.fitted_rows import frame_on_fitted_rows, on_fitted_rows
from rlike.models.glm.model import GeneralizedModel
from rlike.models.linear_model import LinearModel
from rlike.numerics.least_squares import TOLERANCE
from rlike.numerics.row_blocks import DenseRows
from rlike.packages.car.fits import Projection
from rlike.packages.car.plots.curves import draw_smooth, fitted_line, smooth_settings
from rlike.packages.car.plots.flags import Flags
from rlike.packages.car.plots.panels import (
    PALETTE,
    box_plot,
    car_options,
    chosen_terms,
    linear_predictor,
    linear_predictor_label,
    page,
    point_plot,
    term_named,
    term_values,
)
from rlike.runtime.functions import Arg
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import choose
from rlike.syntax.nodes import Symbol, is_call
from rlike.values.coerce import as_floats, as_strings
from rlike.values.factor import as_factor, codes_of, levels_of
from rlike.values.make import doubles, matrix, strings
from rlike.values.vector import NA, Floats, Value, Vector

_TYPES = ["pearson", "working", "response", "deviance", "rstudent", "rstandard"]
_SETTINGS = ("linear", "quadratic", "smooth", "id", "col.quad", "key", "plot")


class _Curvature:
    """Tests of adding one square to a fit."""

    def __init__(self, fit: LinearModel) -> None:
        self.fit = fit

    @cached_property
    def _projection(self) -> Projection:
        return Projection(self.fit.design, self.fit.solution, self.fit.weights)

    def _t(self, square: Floats) -> float:
        fit, new = self.fit, self._projection.residuals(square[:, None])[:, 0]
        whole = square**2 if fit.weights is None else square**2 * fit.weights
        if new @ new <= TOLERANCE**2 * whole.sum():
            return NA
        effect = float(new @ fit.weighted_residuals / np.sqrt(new @ new))
        return effect / np.sqrt((fit.deviance - effect**2) / (fit.df_residual - 1))

    def test(self, x: Floats, is_fitted: bool) -> tuple[float, float]:
        fit, has_intercept = self.fit, self.fit.structure.has_intercept
        # Centring saves digits, and changes nothing where x and the intercept are in the fit.
        is_spanned = has_intercept and not (is_fitted and fit.offset is not None)
        square = (x - x.mean() * is_spanned) ** 2
        if not isinstance(fit, GeneralizedModel):
            if np.isnan(t := self._t(square)):
                return NA, NA
            return t, 2 * special.stdtr(np.inf if is_fitted else fit.df_residual - 1, -abs(t))
        if is_fitted:
            return NA, NA
        wider = fit.problem.fit(DenseRows(np.column_stack([fit.design.whole(), square])))
        saved = max(fit.deviance - wider.deviance, 0)
        return saved, special.chdtrc(1, saved)


class _Across(NamedTuple):
    """What the residuals are plotted against."""

    label: str
    values: Vector
    is_tested: bool = False
    is_fitted: bool = False


def _across(fit: LinearModel, term: int | None) -> _Across:
    if term is None:
        return _Across(linear_predictor_label(fit), doubles(linear_predictor(fit)), True, True)
    label, (place, *others) = fit.structure.labels[term], fit.structure.terms[term]
    if others:
        raise RError(f"{label} is an interaction, and cannot be plotted")
    variable = fit.frame.variable(place)
    if not fit.design.is_numeric((place,)):
        return _Across(label, as_factor(variable))
    if len(variable) == len(fit.y):
        return _Across(label, variable.bare(), is_tested=True)
    if variable.inherits("poly"):
        return _Across(f"Linear part of {label}", doubles(variable.array[:, 0]))
    warning("Splines replaced by a fitted linear combination")
    return _Across(label, doubles(term_values(fit, term)))


def groups_of(fit: LinearModel, groups: Value | None) -> Vector | None:
    """A factor on the fit's rows, from a variable's name, a formula or values."""
    if groups is None:
        return None
    if groups.type == "character" and len(groups) == 1:
        groups = Formula.of(None, Symbol(as_strings(groups)[0]), fit.terms.env)
    if isinstance(groups, Formula):
        return as_factor(frame_on_fitted_rows(fit, groups).variable(0))
    assert isinstance(groups, Vector)
    factor = as_factor(groups).with_attrs({"names": None})
    return Vector("integer", on_fitted_rows(fit, factor.data, "groups"), factor.attrs)


class _ResidualPlots:
    def __init__(self, fit: LinearModel, groups: Value | None, options: Options) -> None:
        self.fit, self.groups, self.curvature = fit, groups_of(fit, groups), _Curvature(fit)
        type = choose(options.text("type", "pearson"), _TYPES, "type")
        values = call_r(type, fit) if type[:2] == "rs" else call_r("residuals", fit, type=type)
        if type[:2] == "rs" and fit.has_weight is not None:
            raise RError(f"{type} leaves out the rows of weight 0", 'Use type = "pearson".')
        self.y = on_fitted_rows(fit, as_floats(values))
        self.ylab = f"{type.capitalize()} residuals"

    def test(self, across: _Across) -> tuple[float, float]:
        if not across.is_tested:
            return NA, NA
        return self.curvature.test(across.values.data, across.is_fitted)

    def _curves(self, x: Floats, y: Floats, options: Options, style: Options) -> None:
        is_glm = self.fit.inherits("glm")
        if options.flag("quadratic", self.groups is None and not is_glm) and np.ptp(x) > 0:
            grid = np.linspace(x.min(), x.max(), 200)
            known = np.isfinite(y)
            curve, _ = np.polynomial.Polynomial.fit(x[known], y[known], 2, full=True)
            draw.lines(grid, curve(grid), style.defaults(col=options["col.quad"]))
        smooth = smooth_settings(options.given.get("smooth"), is_glm)
        draw_smooth(x, y, smooth, style.defaults(col=PALETTE[2]).replace(lwd=2))

    def _by_group(self, x: Floats, groups: Vector, options: Options) -> None:
        codes, levels = codes_of(groups), levels_of(groups)
        if len(options["col"]) < len(levels):
            options = options.replace(col=PALETTE)
        if len(options["pch"]) < len(levels):
            options = options.replace(pch=np.arange(len(levels)) % 25 + 1)
        point_plot(x, np.where(codes < 0, NA, self.y), options.pick(codes, "col", "pch"))
        for level in np.unique(codes[codes >= 0]):
            style, rows = options.pick(level, "col").only("col", "lwd"), codes == level
            if options.flag("linear", True):
                draw.straight_line(*fitted_line(x[rows], self.y[rows]), style.replace(lty=2))
            self._curves(x[rows], self.y[rows], options, style)
        if options.flag("key", True):
            key = Options(horiz=True, bty="n", cex=0.8, inset=-0.09, xpd=True)
            styles = options.pick(np.arange(len(levels)), "col", "pch").only("col", "pch")
            draw_legend("top", levels, Options(key.given | styles.given))

    def draw(self, across: _Across, options: Options) -> None:
        options = options.without("type").defaults(
            xlab=across.label, ylab=self.ylab, col_quad=PALETTE[1]
        )
        if not across.values.is_numeric:
            box_plot(self.y, across.values, options)
            draw.horizontal_lines(0, Options(lty=2))
            return
        x = across.values.data
        if self.groups is not None:
            self._by_group(x, self.groups, options)
        else:
            point_plot(x, self.y, options)
            if options.flag("linear", True):
                draw.horizontal_lines(0, Options(lty=2))
            self._curves(x, self.y, options, options.only("lwd"))
        Flags(options.given.get("id"), self.fit.frame.labels, "r", is_default=False).mark(x, self.y)


@plot_function("residualPlot", package="car", export=True)
def residual_plot(
    model: LinearModel, variable: str = "fitted", *dots: Arg, groups: Value | None = None
) -> Vector:
    """Plot the residuals against the fit or a term, and give the test of curvature.

    It also takes `type`, `linear`, `quadratic`, `smooth`, `id` and `plot`.

    >>> from rlike.datasets import cars
    >>> residualPlot(lm("dist ~ speed", data=cars)).round(3).tolist()
    [1.515, 0.13]
    """
    options = car_options(dots, *_SETTINGS)
    plots = _ResidualPlots(model, groups, options)
    across = _across(model, None if variable == "fitted" else term_named(model, variable))
    if options.flag("plot", True):
        plots.draw(across, options)
    return doubles(plots.test(across), ["Test", "Pvalue"])


def split_groups(fit: LinearModel, terms: Value | None) -> tuple[Value | None, Value | None]:
    """The two sides of `~ terms | groups`."""
    if terms is None or (terms.type == "character" and "|" not in "".join(as_strings(terms))):
        return terms, None
    formula = as_formula(terms, fit.terms.env)
    if not is_call(formula.right, "|"):
        return formula, None
    left, right = (Formula.of(None, side.value, formula.env) for side in formula.right.args)
    return left, right


@plot_function("residualPlots", package="car", export=True)
def residual_plots(
    model: LinearModel,
    terms: Value | None = None,
    *dots: Arg,
    fitted: bool = True,
    AsIs: bool = True,
    tests: bool = True,
    groups: Value | None = None,
) -> Vector | None:
    """A `residualPlot` for each term and for the fit. It prints a test of curvature for each.

    >>> from rlike.datasets import cars
    >>> residualPlots(lm("dist ~ speed", data=cars), plot=False)
               Test stat Pr(>|Test stat|)
    speed         1.5153           0.1364
    Tukey test    1.5153           0.1297
    """
    terms, written_groups = split_groups(model, terms)
    options, labels = car_options(dots, *_SETTINGS), model.structure.labels
    plots = _ResidualPlots(model, written_groups or groups, options)
    chosen = [at for at in chosen_terms(model, terms) if len(model.structure.terms[at]) == 1]
    panels = {labels[at]: _across(model, at) for at in chosen if AsIs or labels[at][:2] != "I("}
    panels |= {"Tukey test": _across(model, None)} if fitted else {}
    if not panels:
        raise RError("No plots specified")
    if options.flag("plot", True):
        with page(len(panels), options) as each:
            for across in panels.values():
                plots.draw(across, each)
    if plots.groups is not None:
        return None
    if model.inherits("glm"):
        panels.pop("Tukey test", None)
    results = np.array([plots.test(across) for across in panels.values()])
    if np.isnan(results).all():
        warning("No possible lack-of-fit tests")
        return None
    table = matrix(results, strings(panels), ["Test stat", "Pr(>|Test stat|)"])
    if tests:
        call_r("printCoefmat", table, has_Pvalue=True, na_print="")
    return table
