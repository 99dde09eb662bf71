"""Conditioning plots."""

import itertools
import math
from typing import NamedTuple

import numpy as np

from rlike.conditions import ArgumentError
from rlike.design.formula import FormulaLike
from rlike.design.variables import evaluate_variables
from rlike.graphics.charts.pairs import draw_panel, grid_options
from rlike.graphics.devices.device import own_page, temporary_settings
from rlike.graphics.devices.layout import Layout
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.coordinates import numbers_of
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotmath import as_labels
from rlike.graphics.drawing.plotting import plot_function
from rlike.runtime.console import write
from rlike.runtime.functions import Arg, Function
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import label
from rlike.syntax.nodes import Node, is_call
from rlike.values.coerce import as_floats
from rlike.values.factor import as_factor, levels_of
from rlike.values.vector import NULL, Floats, Mask, Positions, Value, Vector, check_length


@builtin("co.intervals")
def co_intervals(x: Floats, number: int = 6, overlap: float = 0.5) -> Floats:
    """Overlapping ranges that hold about equal numbers of values, as the rows of a matrix."""
    if number < 1 or not overlap < 1:
        raise ArgumentError("'number' must be at least 1, and 'overlap' less than 1")
    x = np.sort(x[~np.isnan(x)])
    size = len(x) / (number * (1 - overlap) + overlap)
    skipped = np.arange(check_length(100 * number) // 100) * (1 - overlap) * size
    low, high = (x[np.round(rank + skipped).astype(np.intp) - 1] for rank in (1, size))
    is_new = np.append(True, (np.diff(low) > 0) | (np.diff(high) > 0))
    gaps = np.diff(np.unique(x))
    margin = gaps.min() / 2 if len(gaps) else 0.5
    return np.column_stack([low - margin, high + margin])[is_new]


class _Given(NamedTuple):
    name: str
    values: Floats
    intervals: Floats
    levels: list[str]  # empty for a number

    def rows(self, position: int) -> Mask:
        low, high = self.intervals[position]
        return (self.values >= low) & (self.values <= high)


def _given(name: str, column: Vector, asked: Value, number: float, overlap: float) -> _Given:
    if not column.is_numeric:
        factor = as_factor(column)
        codes = np.arange(1.0, len(levels_of(factor)) + 1)
        return _Given(name, factor.data, codes[:, None] + [-0.5, 0.5], levels_of(factor))
    if asked is NULL:
        return _Given(name, column.data, co_intervals(column.data, int(number), overlap), [])
    limits = (
        as_floats(asked).reshape(2, -1).T if asked.dim else as_floats(asked)[:, None] + [-0.5, 0.5]
    )
    return _Given(name, column.data, limits, [])


def _draw_bars(given: _Given, side: int, heading: str) -> None:
    """The ranges of a conditioning variable, above the panels (side 3) or to their right (4)."""
    is_right, places = side == 4, np.arange(1.0, len(given.intervals) + 1)
    with temporary_settings(
        mar=np.array([0.25, 2.5, 0.25, 0] if is_right else [2.5, 0.25, 0, 0.25])
    ):
        frame.new_panel(*draw.turned(given.intervals, [0.5, len(places) + 0.5], is_right))
    low, high = given.intervals.T
    if given.levels:
        frame.box()
    else:
        frame.decorate(Options(ann=False), [side])
        rule = draw.vertical_lines if side == 3 else draw.horizontal_lines
        rule(frame.default_ticks(side), Options(col="lightgray"))
    left, bottom = draw.turned(low, places - 0.3, is_right)
    right, top = draw.turned(high, places + 0.3, is_right)
    draw.rectangles(left, bottom, right, top, Options(col="gray95" if given.levels else "gray80"))
    x, y = draw.turned((low + high) / 2, places, is_right)
    draw.text(x, y, given.levels, Options(srt=0 if side == 3 else 90))
    frame.margin_text(heading, side, 1 if given.levels else 2.5, frame.page_font())


def _layout(rows: int, columns: int, bars: int) -> Layout:
    """Panels fill from the bottom left. Then come the bars above them, and those to the right."""
    numbers = np.arange(1, rows * columns + 1).reshape(rows, columns)[::-1]
    numbers = np.pad(numbers, ((min(bars, 1), 0), (0, bars // 2)))
    if bars:
        numbers[0, :columns] = rows * columns + 1
        numbers[1:, columns:] = rows * columns + 2
    heights = [max(rows / 2.5, 0.5)] * min(bars, 1) + [1] * rows
    return Layout.of(numbers, [1] * columns + [max(columns / 2.5, 0.5)] * (bars // 2), heights)


def _variable_code(formula: FormulaLike) -> list[Node]:
    right = formula.right
    if formula.left is None or not is_call(right, "|"):
        raise ArgumentError(
            "invalid conditioning formula", "It looks like y ~ x | a, or y ~ x | a * b."
        )
    x, given = right.operands
    return [formula.left, x, *(given.operands if is_call(given, "*", "+") else [given])]


def _outer_axes(position: int, count: int, shape: tuple[int, int]) -> list[int]:
    (rows, columns), (row, column) = shape, divmod(position, shape[1])
    wanted = {
        1: row == 0 and column % 2 == 0,
        2: column == 0 and (rows - row) % 2 == 1,
        3: row == rows - 1 and column % 2 == 1,
        4: (column == columns - 1 or position == count - 1) and (rows - row) % 2 == 0,
    }
    return [side for side, is_on in wanted.items() if is_on]


@plot_function("coplot", export=True)
def coplot(
    formula: FormulaLike,
    data: Value | None = None,
    given_values: Vector | None = None,
    panel: Function | None = None,
    rows: int | None = None,
    columns: int | None = None,
    show_given: bool = True,
    *dots: Arg,
    number: Floats | None = None,
    overlap: Floats | None = None,
) -> Positions | None:
    """Plot y against x within ranges or levels of one or two other variables.

    >>> from rlike.datasets import mtcars
    >>> coplot("mpg ~ wt | factor(cyl)", data=mtcars, rows=1)
    """
    code = _variable_code(formula)
    named = {label(node): node for node in code}
    values = evaluate_variables(named, {}, data, formula.env)
    if len({len(column) for column in values.values()}) > 1:
        raise ArgumentError("incompatible variable lengths")
    y_name, x_name, *names = map(label, code)
    x, y = numbers_of(values[x_name]), numbers_of(values[y_name])
    asked = [
        *(given_values.data if given_values and given_values.is_list else [given_values or NULL]),
        NULL,
    ]
    counts = np.resize(6 if number is None else number, 2)
    shares = np.resize(0.5 if overlap is None else overlap, 2)
    givens = [_given(n, values[n], asked[at], counts[at], shares[at]) for at, n in enumerate(names)]
    sizes = [len(given.intervals) for given in givens]
    count = math.prod(sizes)
    if len(givens) == 2:
        columns, rows = sizes
    rows = rows or (-(-count // columns) if columns else math.ceil(round(math.sqrt(count))))
    columns = columns or -(-count // rows)
    if rows * columns < count:
        raise ArgumentError("rows * columns too small")
    options, bars = grid_options(dots), len(givens) * show_given
    outer = np.array([5.5, 5.5, 5, 5 if bars == 2 else 3.5])
    with own_page(_layout(rows, columns, bars), mar=np.full(4, 0.25), oma=outer, cex=0.66):
        cells = itertools.product(*map(range, reversed(sizes)))
        for position, cell in itertools.zip_longest(range(rows * columns), cells):
            frame.new_panel(x, y, options)
            if cell is not None:
                inside = np.all(
                    [g.rows(at) for g, at in zip(givens, cell[::-1], strict=True)], axis=0
                )
                draw.vertical_lines(frame.default_ticks(1), Options(col="lightgray"))
                draw.horizontal_lines(frame.default_ticks(2), Options(col="lightgray"))
                if inside.any():
                    draw_panel(panel, x[inside], y[inside], _on_rows(dots, inside))
                sides = _outer_axes(position, count, (rows, columns))
                frame.decorate(options.replace(ann=False), sides)
        _annotate(givens, bars, (x_name, y_name), options)
    missing = np.flatnonzero(np.isnan(sum((given.values for given in givens), x + y))) + 1
    if len(missing):
        write(f"\n Missing rows: {', '.join(map(str, missing))} \n")
    return missing if len(missing) else None


def _on_rows(dots: tuple[Arg, ...], inside: Mask) -> tuple[Arg, ...]:
    rows = np.flatnonzero(inside)
    return tuple(
        Arg(name, value.take(rows % len(value)) if name in ("col", "pch") else value)
        for name, value in dots
    )


def _annotate(givens: list[_Given], bars: int, names: tuple[str, str], options: Options) -> None:
    for at, (option, name) in enumerate(zip(("xlab", "ylab"), names, strict=True)):
        usual = [name, f"Given : {givens[at].name}" if at < len(givens) else ""]
        own = as_labels(options[option])
        title, heading = [*own, *usual[len(own) :]][:2]
        frame.margin_text(title, 1 + at, 3.5, frame.page_font(), Options(outer=True))
        if at < bars:
            _draw_bars(givens[at], 3 + at, heading)
        else:
            frame.margin_text(heading, 3 + at, 2.5, frame.page_font(), Options(outer=True))
