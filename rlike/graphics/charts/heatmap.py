"""Heat maps, with rows and columns in the order of their clustering."""

from typing import Literal, NamedTuple

import numpy as np

from rlike.conditions import ArgumentError
from rlike.graphics.charts.grids import cell_colors
from rlike.graphics.devices.device import own_page, temporary_settings
from rlike.graphics.devices.layout import Layout
from rlike.graphics.devices.metrics import text_width
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotmath import as_labels
from rlike.graphics.drawing.plotting import plot_function
from rlike.runtime.functions import Arg
from rlike.runtime.lookup import call_r
from rlike.values.coerce import as_floats
from rlike.values.frame import is_frame
from rlike.values.make import named_list
from rlike.values.vector import Floats, Positions, Value, Vector


class _Tree(NamedTuple):
    order: Positions
    branches: Floats  # a row for each join: the places and heights of its two parts, and its own


def _clustered(rows: Floats, weights: Value | None) -> _Tree:
    """Complete linkage, with the lighter part of each join first. NA keeps the rows' order."""
    from scipy.cluster.hierarchy import linkage

    count = len(rows)
    if weights is not None and np.isnan(as_floats(weights)).all():
        return _Tree(np.arange(count), np.empty((0, 5)))
    if not np.isfinite(rows).all():
        raise ArgumentError(
            "cannot cluster values that are not finite", "Use Rowv = NA, Colv = NA."
        )
    is_given = weights is not None and len(weights) == count
    mass = (as_floats(weights) if weights and is_given else rows.mean(axis=1)).tolist()
    leaves, joins = [[row] for row in range(count)], linkage(rows, "complete")
    parts = []
    for pair in joins[:, :2].astype(int).tolist():
        first, second = sorted(pair, key=mass.__getitem__)
        parts.append((first, second))
        mass.append(mass[first] + mass[second])
        leaves.append(leaves[first] + leaves[second])
    order = np.array(leaves[-1])
    places, heights = (np.argsort(order) + 1.0).tolist(), [0.0] * count + joins[:, 2].tolist()
    for first, second in parts:
        places.append((places[first] + places[second]) / 2)
    branches = [(places[a], places[b], heights[a], heights[b]) for a, b in parts]
    return _Tree(order, np.column_stack([branches, joins[:, 2]]))


def _draw_tree(tree: _Tree, ends: list[float], is_upright: bool, margins: list[float]) -> None:
    a, b, from_a, from_b, top = tree.branches.T
    heights = [0, 1.04 * top.max(initial=1e-9)]
    xlim, ylim = (ends, heights) if is_upright else (heights[::-1], ends)
    with temporary_settings(mar=np.array(margins)):
        frame.new_panel(xlim, ylim, Options(xlim=xlim, ylim=ylim, xaxs="i", yaxs="i"))
    breaks = np.full(len(top), np.nan)
    path = [np.ravel([a, a, b, b, breaks], "F"), np.ravel([from_a, top, top, from_b, breaks], "F")]
    draw.lines(*draw.turned(path[0], path[1], not is_upright))


@plot_function("heatmap", export=True)
def heatmap(
    x: Vector,
    Rowv: Value | None = None,
    Colv: Value | None = None,
    *dots: Arg,
    symm: bool = False,
    revC: bool | None = None,
    scale: Literal["row", "column", "none"] | None = None,
    margins: Floats | None = None,
    labRow: Value | None = None,
    labCol: Value | None = None,
) -> Vector:
    """Colour a matrix, with similar rows and similar columns together.

    >>> from rlike.datasets import trees
    >>> heatmap(cor(trees), symm=True).rowInd.tolist()
    [2, 1, 3]
    """
    x = call_r("as.matrix", x) if is_frame(x) else x
    if len(x.dim or ()) != 2 or not x.is_number or min(x.array.shape) < 2:
        raise ArgumentError("'x' must be a numeric matrix with at least 2 rows and 2 columns")
    is_mirrored = symm if Colv is None else Colv.type == "character"
    if is_mirrored and x.array.shape[0] != x.array.shape[1]:
        raise ArgumentError('Colv = "Rowv" but nrow(x) != ncol(x)')
    rows = _clustered(x.array, Rowv)
    columns = rows if is_mirrored else _clustered(x.array.T, Colv)
    z = x.array[np.ix_(rows.order, columns.order)]
    if (by := scale or ("none" if symm else "row")) != "none":
        axis = int(by == "row")
        z = (z - np.nanmean(z, axis, keepdims=True)) / np.nanstd(z, axis, ddof=1, keepdims=True)
    options = Options.of(dots, "cexRow", "cexCol", "zlim", "breaks")
    axes = []
    for side, tree, given, size in ((1, columns, labCol, "cexCol"), (4, rows, labRow, "cexRow")):
        count = len(tree.order)
        names = as_labels(given or x.dimnames[side == 1]) or [str(n + 1) for n in range(count)]
        style = Options(
            las=2,
            tick=False,
            line=-0.5,
            cex_axis=options.number(size, min(1.4, 0.2 + 1 / np.log10(count))),
        )
        axes.append((side, [names[at % len(names)] for at in tree.order], style))
    x_ends, y_ends = ([0.5, len(tree.order) + 0.5] for tree in (columns, rows))
    y_ends = y_ends[:: -1 if (is_mirrored if revC is None else revC) else 1]
    widths, heights = ([1 if len(tree.branches) else 0.1, 4] for tree in (rows, columns))
    layout = Layout.of(np.array([[0, 3], [2, 1]]), widths, heights, respect=True)
    with own_page(layout, oma=np.array([0, 0, 3.0 * ("main" in options), 0])) as device:
        needed = [
            max(text_width(name, style.font("axis")) for name in names) / device.line_height + 1
            + 1.5 * (title in options)
            for (_, names, style), title in zip(axes, ("xlab", "ylab"), strict=True)
        ]  # fmt: skip
        below, right = np.clip(needed, 5, 12) if margins is None else margins
        device.set({"mar": np.array([below, 0, 0, right])})
        frame.new_panel(x_ends, y_ends, Options(ylim=y_ends, xaxs="i", yaxs="i"))
        draw.image(
            np.arange(0.5, z.shape[1] + 1), np.arange(0.5, len(z) + 1), cell_colors(z.T, options)
        )
        for (side, names, style), title, line in zip(
            axes, ("xlab", "ylab"), (below, right), strict=True
        ):
            frame.axis(side, np.arange(1.0, len(names) + 1), names, style)
            frame.margin_text(options.label(title), side, line - 1.25, options.font("lab"))
        _draw_tree(rows, y_ends, False, [below, 0, 0, 0])
        _draw_tree(columns, x_ends, True, [0, 0, 0, right])
        frame.titles(
            options.only("main").replace(outer=True, cex_main=1.5 * options.number("cex.main"))
        )
    return named_list(
        {"rowInd": rows.order + 1, "colInd": columns.order + 1, "Rowv": None, "Colv": None}
    )
