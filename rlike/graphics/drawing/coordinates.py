"""The many ways in which R's plots are given their data."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from rlike.conditions import ArgumentError, RError, plural, warning
from rlike.design.formula import Formula
from rlike.design.frame import model_frame
from rlike.graphics.drawing.options import Options
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import promise
from rlike.runtime.functions import Arg, Promise, known
from rlike.runtime.lookup import call_r
from rlike.values.coerce import as_floats, as_strings
from rlike.values.factor import as_factor, codes_of, levels_of
from rlike.values.frame import is_frame, row_count
from rlike.values.frame_extract import row_positions, take_rows
from rlike.values.make import doubles, wrap
from rlike.values.vector import NULL, Floats, Value, Vector


class Coordinates(NamedTuple):
    x: Floats
    y: Floats
    xlab: str = ""
    ylab: str = ""


def argument_text(context: Context, name: str) -> str:
    argument = context.argument(name)
    return "" if argument is None else argument.text


def times_of(series: Value) -> Floats:
    """The times of a series, or 1, 2, 3 for anything else."""
    start, _, frequency = series.attr("tsp").data if "tsp" in series.attrs else (1, 0, 1)
    return start + np.arange(row_count(series)) / frequency


def columns(value: Value) -> list[tuple[str, Vector]]:
    """The columns of a frame or matrix, or the items of a list, each with any name it has."""
    if not isinstance(value, Vector):
        raise ArgumentError(f"cannot plot an object of type '{value.type}'")
    if value.is_list:
        return value.items()
    if len(value.dim or ()) != 2:
        return [("", value)]
    names = value.dimnames[1].data.tolist() or [""] * value.array.shape[1]
    return [(name, Vector(value.type, value.array[:, at])) for at, name in enumerate(names)]


def numbers_of(column: Vector) -> Floats:
    """Text is numbered as a factor would be, as in R's `data.matrix`."""
    return as_floats(as_factor(column) if column.type == "character" else column)


def _from_one(x: Value, name: str) -> Coordinates:
    if isinstance(x, Formula) and x.left is not None:
        (ylab, y), (xlab, across) = list(model_frame(x, na_action="pass").columns.items())[:2]
        return Coordinates(as_floats(across), as_floats(y), xlab, ylab)
    if isinstance(x, Vector) and x.is_list and not is_frame(x):
        if NULL in (x.get("x"), x.get("y")):
            raise RError("'x' is a list, but does not have components 'x' and 'y'")
        return Coordinates(as_floats(x.get("x")), as_floats(x.get("y")), f"{name}$x", f"{name}$y")
    parts = columns(x)
    if len(parts) < 2:
        heights = as_floats(parts[0][1] if parts else NULL)
        return Coordinates(times_of(x), heights, "Time" if "tsp" in x.attrs else "Index", name)
    (xlab, first), (ylab, second) = parts[:2]
    return Coordinates(
        numbers_of(first), numbers_of(second), xlab or f"{name}[,1]", ylab or f"{name}[,2]"
    )


def coordinates(
    x: Value, y: Value | None, names: tuple[str, str] = ("x", "y"), recycle: bool = False
) -> Coordinates:
    """R's `xy.coords`."""
    found = _from_one(x, names[0]) if y is None else Coordinates(as_floats(x), as_floats(y), *names)
    if len(found.x) != len(found.y) and not recycle:
        hint = f"There are {len(found.x)} of x and {len(found.y)} of y."
        raise RError("'x' and 'y' lengths differ", hint)
    return found


def warn_if_not_positive(found: Coordinates, options: Options) -> None:
    for name, values in (("x", found.x), ("y", found.y)):
        if name in options.text("log") and (count := (values <= 0).sum()):
            warning(f"{plural(count, f'{name} value')} <= 0 omitted from logarithmic plot")


def formula_data(
    formula: Formula, data: Value | None, subset: Promise | None, dots: Iterable[Promise] = ()
) -> tuple[list[tuple[str, Vector]], list[Promise]]:
    """A formula's variables, and the other arguments, which see the data and follow `subset`."""
    if data is not None and data.dim is not None:
        data = call_r("as.data.frame", data)
    frame = model_frame(formula, data, na_action="pass")
    scope = {name: column for name, column in columns(data) if name} if data and len(data) else {}
    rest = [
        promise(dot.expr, Environment(dot.env, dict(scope)), dot.name)
        if scope and dot.value is None
        else dot
        for dot in dots
    ]
    if subset is None:
        return list(frame.columns.items()), rest
    chosen = promise(subset.expr, Environment(subset.env, scope)).force()
    rows = np.arange(frame.row_count) if chosen is NULL else row_positions(frame.rows, chosen)

    def on_rows(dot: Promise) -> Promise:
        value = NULL if dot.name in ("panel.first", "panel.last") else dot.force()
        if isinstance(value, Vector) and len(value) == frame.row_count:
            return known(take_rows(value, rows), dot.name)
        return dot

    return list(frame.take(rows).columns.items()), list(map(on_rows, rest))


def with_labels(xlab: str, ylab: str, dots: Sequence[Promise], turning: str) -> list[Arg | Promise]:
    """Arguments, with the axis labels that they lack. The flag `turning` swaps the two."""
    if any(dot.name == turning and as_floats(dot.force())[0] for dot in dots):
        xlab, ylab = ylab, xlab
    labels, named = {"xlab": xlab, "ylab": ylab}, {dot.name for dot in dots}
    return [*(Arg(key, wrap(text)) for key, text in labels.items() if key not in named), *dots]


def evaluated(dots: Iterable[Promise]) -> list[Arg]:
    return [Arg(dot.name, dot.force()) for dot in dots]


def split_by(
    values: Vector, factors: list[Vector], drop: bool = False, separator: str = "."
) -> list[tuple[str, Vector]]:
    """A group for each combination of levels, with the first factor changing fastest."""
    names, codes = [""], np.zeros(len(values), np.intp)
    for position, factor in enumerate(map(as_factor, factors)):
        codes = np.where((codes < 0) | factor.is_na(), -1, codes + len(names) * codes_of(factor))
        joint = separator if position else ""
        names = [f"{name}{joint}{level}" for level in levels_of(factor) for name in names]
    order = np.argsort(codes, kind="stable")
    parts = np.split(as_floats(values)[order], np.searchsorted(codes[order], range(len(names))))[1:]
    pairs = zip(names, parts, strict=True)
    return [(name, doubles(part)) for name, part in pairs if len(part) or not drop]


def group_names(groups: list[tuple[str, Vector]], names: Value | None) -> list[str]:
    if names is not None:
        return [name or "" for name in as_strings(names)]
    given = [name for name, _ in groups]
    return given if any(given) else [str(number) for number in range(1, len(given) + 1)]
