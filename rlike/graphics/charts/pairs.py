"""Scatterplot matrices."""

import itertools

import numpy as np

from rlike.conditions import ArgumentError
from rlike.design.formula import Formula
from rlike.graphics.devices.device import own_page
from rlike.graphics.devices.layout import Layout
from rlike.graphics.devices.metrics import text_width
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.coordinates import columns, formula_data, numbers_of
from rlike.graphics.drawing.options import PLAIN, Options, is_option
from rlike.graphics.drawing.plotmath import as_labels
from rlike.graphics.drawing.plotting import plot_function
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Function, Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import Quoted
from rlike.values.frame import is_frame, make_frame
from rlike.values.vector import NULL, Floats, Value, Vector


def draw_panel(panel: Function | None, x: Floats, y: Floats, dots: tuple[Arg, ...]) -> None:
    """Call the user's panel function, with the arguments that are not the whole figure's."""
    passed = [
        dot for dot in dots if dot.name not in ("main", "xlab", "ylab", "xlim", "ylim", "log")
    ]
    if panel is None:
        draw.series(x, y, Options.of(passed))
    else:
        panel(x, y, *passed)


def grid_options(dots: tuple[Arg, ...]) -> Options:
    """What styles the figure. The other arguments are the panel function's, whatever they are."""
    return Options.of(dot for dot in dots if is_option(dot.name))


def _edge_axes(row: int, column: int, count: int, options: Options) -> None:
    """Axes go round the outside, on alternate panels."""
    last = count - 1
    wanted = {
        1: row == last and column % 2 == 0,
        2: column == 0 and row % 2 == 1,
        3: row == 0 and column % 2 == 1,
        4: column == last and row % 2 == 0,
    }
    frame.decorate(options.replace(ann=False), [side for side, is_on in wanted.items() if is_on])


def _label_diagonal(name: str, names: list[str], height: float, options: Options) -> None:
    panel = draw.current_panel()
    fitting = 0.9 * panel.region.width / max(text_width(n or " ", PLAIN.font()) for n in names)
    style = Options(
        cex=options.number("cex.labels", np.clip(fitting, 0.5, 2)), font=options["font.labels"]
    )
    draw.text(panel.x.at(0.5), panel.y.at(height), [name], style)


@plot_function("pairs", generic=True, export=True)
def pairs(
    x: Vector,
    labels: Value | None = None,
    panel: Function | None = None,
    *dots: Arg,
    lower_panel: Function | None = None,
    upper_panel: Function | None = None,
    diag_panel: Function | None = None,
    cex_labels: float | None = None,
    font_labels: int | None = None,
    gap: float = 1,
    context: Context,
) -> None:
    """Plot each column against each other.

    >>> from rlike.datasets import trees
    >>> len(pairs(trees).axes)
    9
    """
    if x.type == "character" or (x.is_list and not is_frame(x)):
        raise ArgumentError("non-numeric argument to 'pairs'")
    variables = [(name or f"var {at}", numbers_of(v)) for at, (name, v) in enumerate(columns(x), 1)]
    if (count := len(variables)) < 2:
        raise ArgumentError("only one column in the argument to 'pairs'")
    names = [name for name, _ in variables] if labels is None else as_labels(labels) + [""] * count
    options = grid_options(dots).replace(cex_labels=cex_labels, font_labels=font_labels)
    halves = {True: lower_panel or panel, False: upper_panel or panel}
    left_out = {
        is_lower for is_lower, name in ((True, "lower.panel"), (False, "upper.panel"))
        if (given := context.argument(name)) is not None and given.force() is NULL
    }  # fmt: skip
    outer = options.defaults(oma=(4, 4, 6 if "main" in options else 4, 4))["oma"]
    with own_page(Layout.grid(count, count, by_row=False), mar=np.full(4, gap / 2), oma=outer):
        for column, row in itertools.product(range(count), repeat=2):
            across, up = variables[column][1], variables[row][1]
            frame.new_panel(across, up, options)
            if row != column and (row > column) in left_out:
                continue
            _edge_axes(row, column, count, options)
            if row != column:
                draw_panel(halves[row > column], across, up, dots)
                continue
            if diag_panel is not None:
                diag_panel(across, *(dot for dot in dots if dot.name != "main"))
            _label_diagonal(names[row], names, 0.5 if diag_panel is None else 5 / 6, options)
        frame.titles(
            options.only("main", "col.main", "font.main").replace(
                outer=True, line=3, cex_main=options.number("cex.main") / PLAIN.number("cex")
            )
        )


@plot_function("pairs.formula")
def pairs_formula(
    formula: Formula, data: Value | None = None, *dots: Promise, subset: Quoted | None = None
) -> None:
    call_r("pairs", make_frame(formula_data(formula, data, subset)[0]), *dots)
