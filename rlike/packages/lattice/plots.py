"""lattice's kinds of plot. Each gives an object that is drawn when it is printed."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import numpy as np
from scipy.special import ndtri

from rlike.conditions import ArgumentError, UnsupportedError
from rlike.design.formula import Formula
from rlike.design.variables import evaluate_variables
from rlike.graphics.drawing import draw
from rlike.graphics.drawing.options import Options, warn_not_drawn
from rlike.packages.lattice.panels import COLORS, panel_xyplot
from rlike.packages.lattice.trellis import Trellis
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Arg, Function, Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import label
from rlike.syntax.nodes import Node, is_call
from rlike.values.factor import as_factor, drop_unused_levels, levels_of, make_factor
from rlike.values.vector import FALSE, Floats, Positions, Value, Vector, check_length

_COSMETIC = (
    "aspect",
    "scales",
    "strip",
    "par.settings",
    "par.strip.text",
    "key",
    "between",
    "fill",
)
_FILL = "#94C6FF"


class _Variables(NamedTuple):
    """The plotted ones by name, x first, and then those that divide the rows."""

    plotted: dict[str, Vector]
    conditions: list[Vector]
    groups: Vector | None
    options: Options

    def axes(self, count: int) -> list[Vector]:
        if len(self.plotted) != count:
            raise ArgumentError(f"the formula must look like {'y ' * (count - 1)}~ x | condition")
        return [c if c.is_number else as_factor(c) for c in self.plotted.values()]

    def trellis(
        self,
        points: Callable[[Positions], tuple[Floats, Floats]],
        paint: Callable[[Floats, Floats, Options], Any],
        **titles: str,
    ) -> Trellis:
        axes = self.axes(len(self.plotted))
        categories = levels_of(axes[0]), levels_of(axes[1]) if axes[1:] else []
        options = self.options.defaults(
            **dict(zip(("xlab", "ylab"), self.plotted, strict=False)) | titles
        )
        return Trellis(
            len(axes[0]), self.conditions, self.groups, points, paint, categories, options
        )


def _parts(node: Node) -> list[Node]:
    return (
        [n for side in node.operands for n in _parts(side)] if is_call(node, "*", "+") else [node]
    )


def _read(x: Promise, data: Value | None, dots: tuple[Promise, ...]) -> _Variables:
    """`groups` and `subset` are found among the data, and may be abbreviated."""
    formula = x.force()
    formula = formula if isinstance(formula, Formula) else Formula.of(None, x.expr, x.env)
    right, given = formula.right.operands if is_call(formula.right, "|") else (formula.right, None)
    sides = [right, *([formula.left] if formula.left else [])]
    if any(is_call(side, "+") for side in sides):
        raise UnsupportedError("rlike's lattice plots take one variable on each side of the ~")
    conditions = _parts(given) if given else []
    roles = {"group": "(groups)", "groups": "(groups)", "subset": "(subset)"}
    extras = {roles[arg.name]: arg.expr for arg in dots if arg.name in roles}
    values = evaluate_variables(
        {label(n): n for n in sides + conditions}, extras, data, formula.env
    )
    subset = values.pop("(subset)", None)
    if len(set(map(len, values.values()))) > 1:
        raise ArgumentError("the variables of a lattice plot must have the same length")
    if subset is not None:
        values = {name: call_r("[", column, subset) for name, column in values.items()}
    factors = {
        name: drop_unused_levels(as_factor(column))
        for name, column in values.items()
        if name == "(groups)" or name in map(label, conditions)
    }
    others = [Arg(arg.name, arg.force()) for arg in dots if arg.name not in roles]
    others = [arg for arg in others if arg != ("auto.key", FALSE)]
    return _Variables(
        {label(side): values[label(side)] for side in sides},
        [factors[label(node)] for node in conditions],
        factors.get("(groups)"),
        Options.of(_without_cosmetics(others), "layout", "as.table", "auto.key"),
    )


def _without_cosmetics(args: list[Arg]) -> list[Arg]:
    for name in set(_COSMETIC).intersection(arg.name for arg in args):
        warn_not_drawn(name)
    return [arg for arg in args if arg.name not in _COSMETIC]


def _painter(panel: Function | None, type: list[str] | None) -> Callable[..., Any]:
    def paint(x: Floats, y: Floats, looks: Options) -> None:
        if panel is None:
            panel_xyplot(x, y, type, *looks.as_arguments())
        else:
            panel(x, y, *(looks.as_arguments() if "..." in panel.parameters else ()))

    return paint


@builtin("xyplot", "dotplot", "stripplot", package="lattice")
def xyplot(
    x: Quoted,
    data: Value | None = None,
    *dots: Promise,
    type: list[str] | None = None,
    grid: bool = False,
    panel: Function | None = None,
) -> Trellis:
    """`y ~ x | a * b`, where either axis may be a factor."""
    variables = _read(x, data, dots)
    across, up = variables.axes(2)
    paint = _painter(panel, [*(type or ["p"]), *["g"] * grid])
    return variables.trellis(lambda rows: (across.data[rows], up.data[rows]), paint)


@builtin("bwplot", package="lattice")
def bwplot(x: Quoted, data: Value | None = None, *dots: Promise) -> Trellis:
    """The boxes stand if x is the factor, and otherwise lie."""
    variables = _read(x, data, dots)
    if len(variables.plotted) == 1:
        variables.plotted[""] = make_factor(np.zeros(len(variables.axes(1)[0]), int), [""])
    if lies := not levels_of(variables.axes(2)[0]):
        name, column = variables.plotted.popitem()
        variables.plotted[name] = as_factor(column)
    across, up = variables.axes(2)

    def paint(x: Floats, y: Floats, looks: Options) -> None:
        places, values = draw.turned(x, y, lies)
        at, border = np.unique(places[~np.isnan(places)]), looks.defaults(col=COLORS[0])["col"]
        boxes = call_r("split", values, places)
        call_r(
            "boxplot",
            boxes,
            at=at,
            add=True,
            axes=False,
            horizontal=lies,
            border=border,
            col="white",
        )

    return variables.trellis(lambda rows: (across.data[rows], up.data[rows]), paint)


def _sample(variables: _Variables) -> Callable[[Positions], Floats]:
    values = variables.axes(1)[0].data
    return lambda rows: values[rows][np.isfinite(values[rows])]


def _bin_edges(values: Floats, levels: int, nint: int | None, breaks: Floats | None) -> Floats:
    if not len(values):
        raise ArgumentError("there are no finite values to plot")
    if levels:
        return np.arange(0.5, levels + 1)
    if breaks is not None and len(breaks) > 1:
        return np.sort(breaks)
    count = (nint or round(np.log2(len(values)) + 1)) if breaks is None else int(breaks[0])
    spare = 0.04 * float(np.ptp(values)) or 0.5
    return np.linspace(values.min() - spare, values.max() + spare, check_length(count + 1))


@builtin("histogram", package="lattice")
def histogram(
    x: Quoted,
    data: Value | None = None,
    *dots: Promise,
    type: Literal["percent", "count", "density"] = "percent",
    nint: int | None = None,
    breaks: Floats | None = None,
) -> Trellis:
    variables = _read(x, data, dots)
    sample, column = _sample(variables), variables.axes(1)[0]
    whole = sample(np.arange(len(column)))
    edges = _bin_edges(whole, len(levels_of(column)), nint, breaks)

    def points(rows: Positions) -> tuple[Floats, Floats]:
        values = sample(rows)
        counts = np.histogram(-values, -edges[::-1])[0][::-1]  # closed on the right
        size = max(len(values), 1)
        unit = {"count": 1, "percent": size / 100, "density": size * np.diff(edges)}[type]
        return edges, np.append(counts / unit, 0)

    def paint(x: Floats, y: Floats, looks: Options) -> None:
        draw.rectangles(x[:-1], 0, x[1:], y[:-1], looks.defaults(col=_FILL))

    return variables.trellis(
        points, paint, ylab="Percent of Total" if type == "percent" else type.title()
    )


@builtin("densityplot", package="lattice")
def densityplot(
    x: Quoted, data: Value | None = None, *dots: Promise, bw: Value | None = None, adjust: float = 1
) -> Trellis:
    variables = _read(x, data, dots)
    sample = _sample(variables)

    def points(rows: Positions) -> tuple[Floats, Floats]:
        if len(values := sample(rows)) < 2:
            return values[:0], values[:0]
        curve = call_r("density", values, bw=bw or "nrd0", adjust=adjust)
        return curve.get("x").data, curve.get("y").data

    return variables.trellis(points, _painter(None, ["l"]), ylab="Density")


@builtin("qqmath", package="lattice")
def qqmath(
    x: Quoted, data: Value | None = None, *dots: Promise, type: list[str] | None = None
) -> Trellis:
    """Against the quantiles of the normal distribution."""
    variables = _read(x, data, dots)
    sample = _sample(variables)

    def points(rows: Positions) -> tuple[Floats, Floats]:
        values = np.sort(sample(rows))
        return ndtri(call_r("ppoints", len(values)).data), values

    titles = {"xlab": "qnorm", "ylab": next(iter(variables.plotted))}
    return variables.trellis(points, _painter(None, type), **titles)


@builtin("splom", package="lattice", visible=False)
def splom(x: Value, *dots: Arg) -> None:
    """Base graphics' `pairs`, drawn at once."""
    if isinstance(x, Formula) and not dots:
        x = evaluate(x.right, x.env)
    call_r("pairs", x, *dots)
