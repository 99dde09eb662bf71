"""What car's plots share: their colours, grids, pages and lists of settings."""

import functools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from rlike.conditions import ArgumentError, RError, did_you_mean
from rlike.design.formula import Formula, as_formula
from rlike.design.functions import updated_formula
from rlike.design.terms import terms_of
from rlike.graphics.charts.boxplot import draw_groups, split_by
from rlike.graphics.devices.device import own_page
from rlike.graphics.devices.layout import Layout, grid_shape
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.models.linear_model import LinearModel
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.parameters import spelled_with_dots
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import DOT
from rlike.values.coerce import as_condition, as_floats, as_strings
from rlike.values.make import doubles
from rlike.values.vector import Floats, Value, Vector

PALETTE = ["black", "blue", "magenta", "cyan", "orange", "gray", "green3", "red"]
Named = tuple[str, Vector]

_MOST_ON_A_PAGE = 9
_OUTER, _INNER = np.array([0, 0, 2.0, 0]), np.array([4.6, 4.1, 1.1, 1.6])

reporting_plot = functools.partial(plot_function, package="car", export=True, prints_result=True)
"""Registers a plot whose result prints if it has one, such as the flagged rows."""


@builtin("carPalette", package="car")
def car_palette() -> list[str]:
    return PALETTE


def car_options(dots: Sequence[Arg], *extra: str, refused: Sequence[str] = ()) -> Options:
    """`refused` are car's arguments that would change the plot, and that rlike lacks."""
    for name, _ in dots:
        if name in refused:
            raise ArgumentError(f"rlike's version of this plot does not take '{name}'")
    return Options.of(dots, "grid", "col.lines", "layout", "ask", *extra)


def settings_of(given: Value | None, is_default: bool, name: str, known: str) -> Options | None:
    """Read an argument that is TRUE, FALSE (giving None) or a list with some `known` names."""
    if not isinstance(given, Vector) or not given.is_list:
        return Options() if (is_default if given is None else as_condition(given)) else None
    named = {spelled_with_dots(key): value for key, value in given.items()}
    if unknown := sorted(named.keys() - known.split()):
        hint = did_you_mean(unknown[0], known.split()) or f"It takes: {known}."
        raise ArgumentError(f"unused element '{unknown[0]}' in '{name}'", hint)
    return Options(named)


def empty_plot(x: Floats, y: Floats, options: Options) -> None:
    frame.new_panel(x, y, options)
    if options.flag("grid", True):
        style = Options(col="lightgray", lty=1, lwd=1)
        draw.vertical_lines(frame.default_ticks(1, options), style)
        draw.horizontal_lines(frame.default_ticks(2, options), style)
    frame.decorate(options)


def point_plot(x: Floats, y: Floats, options: Options) -> None:
    empty_plot(x, y, options)
    draw.points(x, y, options.without("lwd"))


def box_plot(y: Floats, groups: Vector, options: Options) -> None:
    draw_groups(split_by(doubles(y), [groups]), options.only("xlab", "ylab", "main", "ylim"))


def line_style(options: Options, position: int = 0, lty: int = 1) -> Options:
    colors = options.defaults(col_lines=PALETTE[1:]).pick(position, "col.lines")["col.lines"]
    return Options(col=colors, lwd=options.defaults(lwd=2)["lwd"], lty=lty)


@contextmanager
def page(count: int, options: Options, title: str = "") -> Iterator[Options]:
    """Lay out several panels under one title, and give the options of each.

    A `title` is given in the singular.
    """
    if not count:
        raise RError("No plots specified")
    title += "s" * (bool(title) and count > 1)
    shape = options.numbers("layout") if "layout" in options else None
    title = options.label("main") if "main" in options else title
    if (count < 2 and shape is None) or (shape is not None and np.isnan(shape).any()):
        yield options.replace(main=title if count < 2 else "")
        return
    rows, columns = grid_shape(min(count, _MOST_ON_A_PAGE)) if shape is None else map(int, shape)
    with own_page(Layout.grid(rows, columns), oma=_OUTER, mar=_INNER):
        yield options.replace(main="")
        frame.titles(Options(main=title, outer=True, line=0.3))


def chosen_terms(fit: LinearModel, terms: Value | None) -> list[int]:
    """The terms, from 0, that a formula such as `~ . - x`, or some names, select."""
    labels, sets = fit.structure.labels, fit.structure.variable_sets
    if terms is None:
        return list(range(len(labels)))
    if terms.type == "character" and "~" not in "".join(as_strings(terms)):
        return [term_named(fit, name) for name in as_strings(terms)]
    change = Formula.of(DOT, as_formula(terms, fit.terms.env).right, fit.terms.env)
    wanted = terms_of(updated_formula(fit.terms, change)).structure.variable_sets
    if not set(wanted) <= set(sets):
        raise ArgumentError("Only terms in the formula can be plotted.")
    return [sets.index(term) for term in wanted]


def term_named(fit: LinearModel, name: str) -> int:
    if name not in (labels := fit.structure.labels):
        raise ArgumentError(f"{name} is not in the model.", did_you_mean(name, labels))
    return labels.index(name)


def term_values(fit: LinearModel, term: int) -> Floats:
    """A term's part of the linear predictor, centred if there is an intercept."""
    own = np.where(fit.design.assign == term + 1, np.nan_to_num(fit.coefficients), 0)
    values = fit.design.times(own)
    return values - values.mean() if fit.structure.has_intercept else values


def linear_predictor(fit: LinearModel) -> Floats:
    return as_floats(fit.get("linear.predictors")) if fit.inherits("glm") else fit.fitted


def linear_predictor_label(fit: LinearModel) -> str:
    return "Linear Predictor" if fit.inherits("glm") else "Fitted values"


def labelled(argument: Promise) -> Named:
    """A variable that was given as an argument, under its text."""
    if not isinstance(value := argument.force(), Vector):
        raise ArgumentError(f"'{argument.text}' must be a vector")
    return argument.text, value
