"""car's scatterplots, with lines, smooths, groups and margins."""

import itertools
from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError
from rlike.design.algebra import total
from rlike.design.formula import Formula, as_formula, is_formula_like
from rlike.design.frame import NaAction, model_frame
from rlike.graphics.charts.boxplot import summarise
from rlike.graphics.devices.device import current_device, temporary_settings
from rlike.graphics.drawing import draw
from rlike.graphics.drawing.coordinates import columns, numbers_of
from rlike.graphics.drawing.legend import draw_legend, emptiest_corner
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.packages.car.plots.curves import draw_smooth, fitted_line, line_by, smooth_settings
from rlike.packages.car.plots.distributions import adaptive_density, labelled_boxes
from rlike.packages.car.plots.ellipses import draw_data_ellipses, ellipse_settings
from rlike.packages.car.plots.flags import Flags
from rlike.packages.car.plots.panels import (
    PALETTE,
    Named,
    car_options,
    empty_plot,
    labelled,
    reporting_plot,
    settings_of,
)
from rlike.runtime.builtin import Builtin
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import Quoted, choose
from rlike.syntax.nodes import is_call
from rlike.values.coerce import as_floats, as_strings
from rlike.values.factor import as_factor, codes_of, levels_of
from rlike.values.frame import is_frame, make_frame, row_labels
from rlike.values.make import doubles, named_list
from rlike.values.vector import NULL, Floats, Positions, Value, Vector

_SETTINGS = ("regLine", "smooth", "ellipse", "id", "legend", "by.groups")


class _Cloud:
    """Draws pairs of variables that share their rows and groups."""

    def __init__(self, labels: Vector, groups: Named | None, options: Options) -> None:
        self.title, factor = (groups[0], as_factor(groups[1])) if groups else ("", None)
        self.levels = levels_of(factor) if factor else [""]
        self.codes = codes_of(factor) if factor else np.zeros(1, np.intp)
        self.is_grouped = factor is not None and options.flag("by.groups", True)
        self.options = options.defaults(col=PALETTE[1:], pch=np.arange(len(self.levels)) % 25 + 1)
        self.flags = Flags(options.given.get("id"), labels, "mahal", is_default=False)

    def subsets(self, y: Floats) -> list[Floats]:
        """The values of each group, with NA for the others."""
        groups = range(len(self.levels))
        return [np.where(self.codes == k, y, np.nan) for k in groups] if self.is_grouped else [y]

    def _line(self, x: Floats, y: Floats, style: Options) -> None:
        given = settings_of(
            self.options.given.get("regLine"), True, "regLine", "method lty lwd col"
        )
        panel = draw.current_panel()
        x, y = panel.x.linear(x), panel.y.linear(y)
        if given is not None and len(x) > 1:
            a, b = line_by(given["method"], x, y) if "method" in given else fitted_line(x, y)
            ends = np.array([x.min(), x.max()])
            style = Options(style.given | given.given)
            draw.lines(panel.x.unlinear(ends), panel.y.unlinear(a + b * ends), style)

    def draw(self, x: Floats, y: Floats) -> Positions:
        """Gives the rows that it labels."""
        options, flagged = self.options, []
        if options.flag("plot.points", True):
            styles = options.pick(self.codes, "col", "pch").without("lwd")
            draw.points(x, np.where(self.codes < 0, np.nan, y), styles)
        smooth = smooth_settings(options.given.get("smooth"), True)
        for position, own in enumerate(self.subsets(y)):
            known = np.isfinite(x + own)
            style = options.pick(position, "col").only("col").replace(lwd=2)
            self._line(x[known], own[known], style)
            draw_smooth(x, own, smooth, style.replace(lty=2, spread=not self.is_grouped))
            ellipse = ellipse_settings(options.given.get("ellipse"))
            draw_data_ellipses(x, own, ellipse, style.replace(fill=True, fill_alpha=0.2))
            flagged += self.flags.mark(x, own).tolist()
        return np.array(sorted(flagged), np.intp)

    def legend(self, corner: str) -> None:
        known = "title inset coords columns cex pt.cex"
        given = settings_of(self.options.given.get("legend"), True, "legend", known)
        if given is None or not self.title:
            return
        styles = self.options.pick(np.arange(len(self.levels)), "col", "pch").only("col", "pch")
        style = Options(styles.given | given.given).replace(ncol=given["columns"])
        place = given["coords"]
        at = given.text("coords", corner) if place.type in ("character", "NULL") else None
        x, y = np.resize(0 if at else as_floats(place), 2)
        draw_legend(at or (x, y), self.levels, style.defaults(title=self.title, cex=0.85))


def _from_formula(
    formula: Formula, data: Value | None, subset: Promise | None, na_action: NaAction = "pass"
) -> tuple[list[Named], Named | None, Vector]:
    """The variables of `y ~ x | groups`, its groups, and the rows' names."""
    right = formula.right
    sides = right.operands if is_call(right, "|") else [right]
    formula = Formula.of(formula.left, total([*sides]), formula.env)
    found = model_frame(formula, data, subset=subset, na_action=na_action)
    variables = list(found.columns.items())
    groups = variables.pop() if len(sides) > 1 else None
    return variables, groups, found.labels


def _margin_box(values: Floats, side: int) -> None:
    """A box plot outside the axis, on the panel's own scale."""
    box = summarise(doubles(values), 1.5)
    panel, line = draw.current_panel(), current_device().line_height
    scale, length = panel.along(3 - side)
    low, middle, high = scale.at(-np.array([5.5, 5, 4.5]) * line / length)
    a, b, c, d, e = box.stats.data
    strokes = [(a, middle, b, middle), (d, middle, e, middle), (b, low, d, low), (b, high, d, high)]
    ends = np.array([*strokes, *((v, low, v, high) for v in (b, c, d))]).T
    style = Options(xpd=np.nan)
    x0, y0, x1, y1 = ends if side == 1 else ends[[1, 0, 3, 2]]
    draw.segments(x0, y0, x1, y1, style)
    x, y = (box.out.data, middle) if side == 1 else (middle, box.out.data)
    draw.points(x, y, style)


def _jittered(values: Floats, options: Options, axis: str) -> Floats:
    given = settings_of(options.given.get("jitter"), False, "jitter", "x y")
    amount = given.number(axis, 0) if given else 0
    return as_floats(call_r("jitter", values, factor=amount)) if amount else values


@reporting_plot("scatterplot", "sp")
def scatterplot(
    x: Promise,
    y: Promise | None = None,
    *dots: Arg,
    data: Value | None = None,
    subset: Quoted | None = None,
    groups: Promise | None = None,
) -> Vector | None:
    """Plot `x` and `y`, or `y ~ x | groups`, with a line, a smooth and box plots in the margins.

    It also takes `regLine`, `smooth`, `ellipse`, `boxplots`, `jitter`, `legend` and `id`.

    >>> from rlike.datasets import cars
    >>> scatterplot("dist ~ speed", data=cars, id=True).tolist()
    [23, 49]
    """
    options = car_options(dots, *_SETTINGS, "boxplots", "jitter", "reset.par")
    if is_formula_like(x.force()):
        source = data or (y.force() if y else None)
        variables, by, labels = _from_formula(as_formula(x.force(), x.env), source, subset, "omit")
    else:
        variables = [labelled(given) for given in (y, x) if given]
        by, labels = None, y.force().names_vector if y else NULL
    by = labelled(groups) if groups else by
    if len(variables) != 2 or len({len(v) for _, v in [*variables, *([by] if by else [])]}) != 1:
        raise ArgumentError("a scatterplot needs two variables of one length", "Write y ~ x.")
    (ylab, up), (xlab, across) = variables
    options = options.defaults(xlab=xlab, ylab=ylab)
    if across.inherits("factor") or across.type == "character":
        labels = labels if len(labels) and not is_formula_like(x.force()) else NULL
        return labelled_boxes(up, across, labels, None, options.only("xlab", "ylab", "main"))
    xs, ys = _jittered(as_floats(across), options, "x"), _jittered(as_floats(up), options, "y")
    cloud = _Cloud(labels, by, options)
    boxes = options.text("boxplots", "") if "boxplots" in options else "" if by else "xy"
    margins = (5.1 + 1.5 * ("x" in boxes), 4.1 + 2.5 * ("y" in boxes), 3.1, 2.1)
    with temporary_settings(mar=np.array(margins)):
        empty_plot(xs, ys, options)
        for side, values in ((1, xs), (2, ys)):
            if "xy"[side - 1] in boxes:
                _margin_box(values, side)
        flagged = cloud.draw(xs, ys)
        cloud.legend(emptiest_corner(xs, ys))
    return cloud.flags.report(flagged)


def _diagonal(cloud: _Cloud, values: Floats, method: str) -> None:
    panel = draw.current_panel()
    samples = [own[np.isfinite(own)] for own in cloud.subsets(values)]
    if method == "histogram":
        bars = call_r("hist", values, plot=False)
        edges, counts = as_floats(bars.get("breaks")), as_floats(bars.get("counts"))
        tops = panel.y.at(0.72 * counts / counts.max())
        draw.rectangles(edges[:-1], panel.y.at(0), edges[1:], tops, Options(col="lightgray"))
        return
    curves = {k: adaptive_density(own) for k, own in enumerate(samples) if len(set(own[:999])) > 1}
    peak = max((heights.max() for _, heights, _ in curves.values()), default=1)
    for position, (grid, heights, _) in curves.items():
        style = cloud.options.pick(position, "col").only("col")
        draw.lines(grid, panel.y.at(0.04 + 0.68 * heights / peak), style)
        draw.segments(samples[position], panel.y.at(0), samples[position], panel.y.at(0.03), style)


def _diagonal_method(options: Options) -> str | None:
    given = options.given.get("diagonal")
    if given is not None and given.type == "character":
        given = named_list({"method": given})
    settings = settings_of(given, True, "diagonal", "method")
    methods = ["adaptiveDensity", "density", "histogram"]
    return choose(settings.text("method", methods[0]), methods, "method") if settings else None


@plot_function("scatterplotMatrix", "spm", package="car", export=True)
def scatterplot_matrix(
    x: Promise,
    data: Value | None = None,
    *dots: Arg,
    subset: Quoted | None = None,
    groups: Promise | None = None,
    use: Literal["complete.obs", "pairwise.complete.obs"] = "complete.obs",
) -> None:
    """A `scatterplot` of each pair of variables, with their densities on the diagonal.

    >>> from rlike.datasets import trees
    >>> len(scatterplotMatrix(trees).axes)
    9
    """
    options = car_options(dots, *_SETTINGS, "diagonal", "plot.points", "var.labels", "cex.labels")
    if is_formula_like(value := x.force()):
        variables, by, labels = _from_formula(as_formula(value, x.env), data, subset)
    else:
        variables, by, labels = columns(value), None, row_labels(value) if is_frame(value) else NULL
    if len(variables) < 2:
        raise ArgumentError("a scatterplot matrix needs two variables or more")
    names = as_strings(options["var.labels"]).tolist() or [name for name, _ in variables]
    values = np.array([numbers_of(variable) for _, variable in variables])
    if use == "complete.obs":
        values[:, np.isnan(values).any(axis=0)] = np.nan
    cloud = _Cloud(labels, labelled(groups) if groups else by, options)
    method, diagonals = _diagonal_method(options), itertools.count()

    def panel(x: Floats, y: Floats, *_: Arg) -> None:
        cloud.draw(x, y)

    def diagonal(x: Floats, *_: Arg) -> None:
        if method:
            _diagonal(cloud, x, method)
        if not next(diagonals):
            cloud.legend("right")

    table = make_frame(zip(names, values, strict=True))
    panels = {"panel": Builtin("panel", panel), "diag_panel": Builtin("diagonal", diagonal)}
    call_r("pairs", table, *options.only("main", "cex.labels").as_arguments(), **panels)
