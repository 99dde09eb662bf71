"""pROC: the ROC curve of a score for two classes, and the area under it."""

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

import numpy as np
from scipy.special import ndtri

from rlike.caching import cached_property
from rlike.conditions import ArgumentError, message
from rlike.design.formula import Formula
from rlike.design.frame import model_frame
from rlike.numerics.classification import area_under_curve, shares_below
from rlike.printing.numbers import format_number
from rlike.runtime.builtin import Context
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.functions import Promise, unused_arguments
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin, define
from rlike.runtime.session import session
from rlike.syntax.nodes import Call, Symbol
from rlike.values.coerce import as_floats, as_strings
from rlike.values.factor import as_factor, levels_of
from rlike.values.frame import make_frame
from rlike.values.language import Language
from rlike.values.make import classed, doubles
from rlike.values.record import Record
from rlike.values.vector import Floats, Value, Vector

Direction = Literal["auto", "<", ">"]


@dataclass(eq=False)
class Curve(Record):
    controls: Floats
    cases: Floats
    direction: str
    levels: list[str]
    call: Call
    variables: list[str]
    has_interval: bool

    description: ClassVar[str] = "a curve from roc"
    r_class = ("roc",)
    components: ClassVar[dict[str, Any]] = {
        "sensitivities": lambda c: 1 - c.shares_cleared(c.cases),
        "specificities": lambda c: c.shares_cleared(c.controls),
        "thresholds": lambda c: c.thresholds,
        "direction": lambda c: c.direction,
        "cases": lambda c: c.cases,
        "controls": lambda c: c.controls,
        "auc": lambda c: classed(doubles(c.area), "auc", "numeric"),
        "call": lambda c: Language(c.call),
        "levels": lambda c: c.levels,
        "ci": lambda c: _delong_interval(c) if c.has_interval else None,
    }

    @property
    def sign(self) -> int:
        """What makes a high score a sign of a case."""
        return 1 if self.direction == "<" else -1

    @property
    def area(self) -> float:
        return area_under_curve(self.sign * self.controls, self.sign * self.cases)

    @cached_property
    def thresholds(self) -> Floats:
        scores = np.unique(np.append(self.controls, self.cases))
        return np.r_[-np.inf, (scores[1:] + scores[:-1]) / 2, np.inf][:: self.sign]

    def shares_cleared(self, scores: Floats, thresholds: Floats | None = None) -> Floats:
        """At each threshold, the share of these scores that are taken for controls."""
        thresholds = self.thresholds if thresholds is None else thresholds
        return np.searchsorted(np.sort(self.sign * scores), self.sign * thresholds) / len(scores)


def _two_levels(response: Vector, quiet: bool) -> list[str]:
    if len(levels := levels_of(as_factor(response))) != 2:
        raise ArgumentError("'response' must have two levels", "Choose two with 'levels'.")
    if not quiet:
        message(f"Setting levels: control = {levels[0]}, case = {levels[1]}")
    return levels


def _variables(first: Promise, second: Promise | None) -> list[tuple[str, Any]]:
    """The classes and the scores, each with its name."""
    variables: list[tuple[str, Any]] = [(arg.text, arg.force()) for arg in (first, second) if arg]
    if isinstance(formula := first.force(), Formula):
        frame = model_frame(formula, second.force() if second else None, na_action="pass")
        variables = list(frame.columns.items())
    if len(variables) != 2 or len(variables[0][1]) != len(variables[1][1]):
        raise ArgumentError("roc needs a response and one predictor, of the same length")
    return variables


def _shown_call(context: Context, has_formula: bool) -> Call:
    """R records the call of the method, whose parameters are not the generic's."""
    matched = context.matched_call().args
    args = sorted(matched, key=lambda arg: arg.name not in context.function.parameters)
    if not has_formula:
        return Call(Symbol("roc.default"), tuple(args))
    renamed = {"response": "formula", "predictor": "data"}
    args = [arg._replace(name=renamed.get(arg.name or "", arg.name)) for arg in args]
    order = ["formula", "data", *(arg.name for arg in context.args)]
    args.sort(key=lambda arg: [*order, arg.name].index(arg.name))
    return Call(Symbol("roc.formula"), tuple(args))


@builtin("roc", package="pROC")
def roc(
    response: Promise | None = None,
    predictor: Promise | None = None,
    *dots: Promise,
    formula: Promise | None = None,
    data: Promise | None = None,
    levels: list[str] | None = None,
    direction: Direction = "auto",
    quiet: bool = False,
    ci: bool = False,
    plot: bool = False,
    context: Context,
) -> Curve:
    """From the classes and the scores, or from `class ~ score` and the data."""
    first, second = formula or response, data or predictor
    if first is None or (dots and not plot):
        raise unused_arguments(dots, ()) if dots else ArgumentError("No valid data provided.")
    variables = _variables(first, second)
    (_, classes), (_, scores) = variables
    if not scores.is_numeric and not scores.inherits("ordered"):
        raise ArgumentError("Predictor must be numeric or ordered.")
    levels = levels or _two_levels(classes, quiet)
    groups = [scores.data[(as_strings(classes) == name) & ~scores.is_na()] for name in levels]
    if len(groups) != 2 or not all(map(len, groups)):
        raise ArgumentError("there must be both controls and cases, named by two 'levels'")
    if direction == "auto":
        direction = "<" if np.median(groups[0]) <= np.median(groups[1]) else ">"
        if not quiet:
            message(f"Setting direction: controls {direction} cases")
    call = _shown_call(context, isinstance(first.force(), Formula))
    curve = Curve(groups[0], groups[1], direction, levels, call, [n for n, _ in variables], ci)
    if plot:
        context.call_function("plot", curve, *dots)
    return curve


def _curve_of(args: tuple[Promise, ...]) -> Curve:
    if len(args) == 1 and isinstance(curve := args[0].force(), Curve):
        return curve
    return call_r("roc", *args)


@builtin("auc", package="pROC")
def auc(*dots: Promise) -> Value:
    """Of a curve, or of the arguments of `roc`."""
    return _curve_of(dots).get("auc")


def _delong_interval(curve: Curve, level: float = 0.95) -> Vector:
    """DeLong, DeLong and Clarke-Pearson (1988)."""
    pairs = (curve.cases, curve.controls), (curve.controls, curve.cases)
    variance = sum(shares_below(own, other).var(ddof=1) / len(own) for own, other in pairs)
    ends = curve.area + ndtri((1 + level) / 2) * np.sqrt(variance) * np.array([-1, 0, 1])
    interval = doubles(ends.clip(0, 1)).with_attrs({"conf.level": doubles(level)})
    return classed(interval, "ci.auc", "ci", "numeric")


@builtin("ci.auc", "ci", package="pROC")
def ci_auc(*dots: Promise, conf_level: float = 0.95) -> Vector:
    return _delong_interval(_curve_of(dots), conf_level)


@builtin("coords", package="pROC")
def coords(
    roc: Curve,
    x: Vector | None = None,
    *,
    ret: list[str] | None = None,
    best_method: Literal["youden", "closest.topleft"] = "youden",
    transpose: Literal["FALSE"] = "FALSE",
) -> Vector:
    """The rates at some thresholds, at "all" of them, or at the "best"."""
    wanted = None if x is None or x.is_number else choose(x.data[0], ["all", "best"], "x")
    thresholds = x.data if x is not None and x.is_number else roc.thresholds
    cleared, missed = (roc.shares_cleared(group, thresholds) for group in (roc.controls, roc.cases))
    tn, fn = cleared * len(roc.controls), missed * len(roc.cases)
    fp, tp = len(roc.controls) - tn, len(roc.cases) - fn
    known = {"threshold": thresholds, "specificity": cleared, "sensitivity": 1 - missed}
    ret = ret or list(known)
    known |= {"accuracy": (tp + tn) / (tp + tn + fp + fn), "tn": tn, "tp": tp, "fn": fn, "fp": fp}
    known |= {"npv": tn / (tn + fn), "ppv": tp / (tp + fp)}
    loss = missed - cleared if best_method == "youden" else missed**2 + (1 - cleared) ** 2
    rows = np.isclose(loss, loss.min(), 0, 1e-12) if wanted == "best" else slice(None)
    names = [choose(name, list(known), "ret") for name in ret]
    return make_frame({name: known[name][rows] for name in names})


@builtin("print.auc", visible=False)
def print_auc(x: Vector, digits: int = 4) -> Vector:
    write_lines([f"Area under the curve: {format_number(x.data[0], digits)}"])
    return x


@builtin("print.ci.auc", visible=False)
def print_interval(x: Vector, digits: int = 4) -> Vector:
    low, _, high = (format_number(end, digits) for end in x.data)
    write_lines([f"{100 * as_floats(x.attr('conf.level'))[0]:g}% CI: {low}-{high} (DeLong)"])
    return x


@builtin("Ops.auc", "Math.auc")
def plain_arithmetic(*dots: Value, context: Context) -> Value:
    """What is computed from an area is a plain number."""
    assert context.dispatch
    plain = [doubles(as_floats(value)) if value.inherits("auc") else value for value in dots]
    return context.call_function(context.dispatch.generic, *plain)


@builtin("print.roc", visible=False)
def print_roc(x: Curve) -> Curve:
    response, predictor = x.variables
    controls = f"{len(x.controls)} controls ({response} {x.levels[0]})"
    cases = f"{len(x.cases)} cases ({response} {x.levels[1]})"
    write_lines(["", "Call:", "".join(printed_lines(x.get("call"))), ""])
    write_lines([f"Data: {predictor} in {controls} {x.direction} {cases}."])
    write_lines(
        printed_lines(x.get("auc")) + (printed_lines(x.get("ci")) if x.has_interval else [])
    )
    return x


@builtin("plot.roc", "lines.roc", visible=False)
def plot_roc(
    *dots: Promise,
    add: bool = False,
    print_auc: bool = False,
    legacy_axes: bool = False,
    context: Context,
) -> Curve:
    """Specificity runs from 1 down to 0, unless `legacy_axes` asks for 1 - specificity."""
    data = ("x", "predictor", "data", "levels", "direction", "quiet", None)
    own = [arg.renamed(None) if arg.name == "x" else arg for arg in dots if arg.name in data]
    curve, looks = _curve_of(tuple(own)), [arg for arg in dots if arg.name not in data]

    def across(specificity: Floats) -> Floats:
        return 1 - specificity if legacy_axes else specificity

    points = across(as_floats(curve.get("specificities"))), curve.get("sensitivities")
    if add or context.function.name == "lines.roc":
        context.call_function("lines", *points, *looks)
        return curve
    usual = {"type": "l", "lwd": 2, "xlim": across(np.array([1.0, 0.0])), "ylab": "Sensitivity"}
    usual |= {"xlab": "1 - Specificity" if legacy_axes else "Specificity"}
    given = {arg.name for arg in looks}
    context.call_function("plot", *points, *looks, **{n: usual[n] for n in usual.keys() - given})
    context.call_function("lines", usual["xlim"], np.array([0.0, 1.0]), col="darkgrey")
    if print_auc:
        context.call_function("text", 0.5, 0.4, f"AUC: {curve.area:.3f}")
    return curve


define("plot.roc", session.base.bindings["plot.roc"], "pROC")
