"""The operators on plots, and several plots on one page: gridExtra, cowplot and patchwork."""

import math
import string
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from rlike.conditions import ArgumentError
from rlike.graphics.devices.page import WHOLE, Box
from rlike.graphics.drawing.calculations import n2mfrow
from rlike.limits import MAX_PANELS
from rlike.packages.ggplot2.parts import Part, given, matched, plain, plain_list, refuse_others
from rlike.packages.ggplot2.plots import (
    changed,
    is_plot,
    joined_themes,
    parts_of,
    print_plot,
    remember,
    with_part,
)
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.make import named_list, r_list, strings, wrap
from rlike.values.vector import NULL, Floats, Value, Vector

_GRID = "nrow ncol widths heights"
_PARAMETERS = {
    "grid.arrange": f"grobs {_GRID} layout_matrix top bottom left",
    "arrangeGrob": f"grobs {_GRID} layout_matrix top bottom left",
    "plot_grid": "plotlist nrow ncol rel_widths rel_heights labels byrow",
    "ggarrange": f"plotlist {_GRID} labels",
    "wrap_plots": f"plotlist {_GRID} byrow",
    "plot_layout": "ncol nrow byrow widths heights",
    "plot_annotation": "title subtitle caption tag_levels",
}
_SYNONYMS = {
    "rel_widths": "widths", "rel_heights": "heights", "title": "top", "caption": "bottom",
    "tag_levels": "labels",
}  # fmt: skip
_TAGS = {
    "AUTO": string.ascii_uppercase, "A": string.ascii_uppercase, "1": range(1, 100),
    "auto": string.ascii_lowercase, "a": string.ascii_lowercase,
}  # fmt: skip
_CAPTION_ROOM = 0.05  # of the page


class Placed(NamedTuple):
    """A plot, or a caption with the side that it is on, in its share of the page."""

    item: Any
    box: Box
    side: str = ""


def is_arrangement(value: Value) -> bool:
    return value.inherits("patchwork") or value.inherits("gtable")


def _patchwork(plots: Sequence[Value], **settings: Any) -> Vector:
    return named_list({"plots": r_list(plots)} | settings, "patchwork", "ggplot", "gg")


def _settings(function: str, dots: Sequence[Promise]) -> tuple[dict[str, Value], list[Value]]:
    """A function's settings under shared names, and the plots that it was given."""
    takes_plots = not function.startswith(("plot_layout", "plot_annotation"))
    found, others = matched(given(dots), "... " * takes_plots + _PARAMETERS[function])
    items = [arg for arg in others if not arg.name or arg.value.type == "list"]
    refuse_others(function, [arg for arg in others if arg not in items], _PARAMETERS[function])
    plots = [value for _, value in items]
    if len(plots) == 1 and plots[0].type == "list" and not plots[0].classes:
        plots = parts_of(plots[0])
    plots += parts_of(found.pop("grobs", found.pop("plotlist", NULL)))
    if not all(plot is NULL or is_plot(plot) or is_arrangement(plot) for plot in plots):
        raise ArgumentError(f"`{function}()` arranges only ggplots.", "Use par(mfrow) for others.")
    return {_SYNONYMS.get(name, name): value for name, value in found.items()}, plots


@builtin("grid.arrange", package="gridExtra", visible=False)
def grid_arrange(*dots: Promise, context: Context) -> Value:
    return print_plot(arrange_grob(*dots, context=context))


@builtin("arrangeGrob", package="gridExtra")
def arrange_grob(*dots: Promise, context: Context) -> Vector:
    settings, plots = _settings(context.function.name, dots)
    if not settings.keys() & {"nrow", "ncol", "widths", "heights"}:
        settings["ncol"] = wrap(_wrapped_shape(len(plots))[0])
    return named_list({"plots": r_list(plots)} | settings, "gtable")


@builtin("plot_grid", package="cowplot")
@builtin("ggarrange", package="ggpubr")
@builtin("wrap_plots", package="patchwork")
def plot_grid(*dots: Promise, context: Context) -> Vector:
    settings, plots = _settings(context.function.name, dots)
    if context.function.name != "wrap_plots" and not settings.keys() & {"nrow", "ncol"}:
        settings["ncol"] = wrap(math.ceil(math.sqrt(len(plots))))
    return remember(_patchwork(plots, **settings))


@builtin("plot_layout", "plot_annotation", package="patchwork")
def plot_layout(*dots: Promise, context: Context) -> Part:
    return Part("arrangement", _settings(context.function.name, dots)[0])


@builtin("plot_spacer", package="patchwork")
def plot_spacer() -> Vector:
    return _patchwork([], nrow=1)


@builtin("textGrob", package="grid")
def text_grob(label: Value, *dots: Promise) -> Value:
    refuse_others("textGrob", given(dots), "label")
    return label


def _to_each(plot: Vector, part: Value) -> Vector:
    if is_arrangement(plot):
        return changed(plot, plots=r_list(_to_each(p, part) for p in parts_of(plot.get("plots"))))
    return plot if plot is NULL else with_part(plot, part)


def _sum(left: Vector, right: Value) -> Vector:
    is_setting = isinstance(right, Part) and right.kind == "arrangement"
    if not is_arrangement(left) and not (is_plot(right) or is_setting):
        return with_part(left, right)
    whole = left if is_arrangement(left) else _patchwork([left])
    plots = parts_of(whole.get("plots"))
    if isinstance(right, Part) and is_setting:
        return changed(whole, **right.arguments)
    if is_plot(right):
        return changed(whole, plots=r_list([*plots, right])) if plots else _patchwork([left, right])
    if whole.inherits("ggmultiplot"):
        return _to_each(whole, right)
    return changed(whole, plots=r_list([*plots[:-1], _sum(plots[-1], right)]))


@builtin("%+%", "%+replace%", package="ggplot2")
@builtin("+.gg")
def add(e1: Value, e2: Value | None = None, *, context: Context) -> Value:
    if len(context.args) < 2:
        hint = "Did you accidentally put `+` on a new line?"
        raise ArgumentError("Cannot use `+` with a single argument.", hint)
    if e1.inherits("theme") and (e2 is None or e2.inherits("theme")):
        return e1 if e2 is None else joined_themes(e1, e2)
    if not (isinstance(e1, Vector) and is_plot(e1)):
        raise ArgumentError("Can only add to a ggplot.", "Start the sum with ggplot().")
    return remember(_sum(e1, NULL if e2 is None else e2))


@builtin("|.gg", "/.gg")
def beside_or_above(e1: Vector, e2: Vector, *, context: Context) -> Vector:
    if not (is_plot(e1) and is_plot(e2)):
        raise ArgumentError("Only ggplots can be put beside or above each other.")
    line = "nrow" if context.function.name == "|.gg" else "ncol"
    goes_on = e1.names == ["plots", line] and plain(e1.get(line)) == 1 and len(e1.get("plots"))
    return remember(
        _patchwork([*parts_of(e1.get("plots") if goes_on else r_list([e1])), e2], **{line: 1})
    )


@builtin("&.gg")
def add_to_each(e1: Vector, e2: Value) -> Value:
    return _to_each(e1, e2)


def _wrapped_shape(count: int) -> tuple[int, int]:
    """The rows and columns of `facet_wrap`: those of base graphics, turned."""
    columns, rows = n2mfrow(max(count, 1)).data
    return int(rows), int(columns)


def _cell_numbers(page: Vector, count: int) -> Floats:
    """For each cell of the grid, the number of the plot in it."""
    if isinstance(layout := page.get("layout_matrix"), Vector) and layout.dim:
        return np.where(
            np.isnan(layout.array),
            0,
            np.unique(layout.array, return_inverse=True)[1].reshape(layout.dim) + 1,
        )
    rows, columns = (plain(page.get(name)) for name in ("nrow", "ncol"))
    if not (rows or columns):
        rows, columns = (len(page.get(name)) for name in ("heights", "widths"))
    if not (rows or columns):
        rows, columns = _wrapped_shape(count)
    rows = int(rows or math.ceil(count / columns))
    columns = int(columns or math.ceil(count / rows))
    if min(rows, columns) < 0 or not count <= rows * columns <= MAX_PANELS:
        raise ArgumentError(f"{count} plots do not fit in {rows} rows and {columns} columns.")
    order: Any = "F" if plain(page.get("byrow")) is False else "C"
    return np.arange(1.0, rows * columns + 1).reshape((rows, columns), order=order)


def _edges(shares: Value, count: int) -> Floats:
    sizes = np.resize(as_floats(shares) if len(shares) else 1.0, count)
    if not (sizes > 0).all():
        raise ArgumentError("The widths and heights of plots must be positive.")
    return np.append(0, sizes.cumsum()) / sizes.sum()


def _tagged(plots: list[Any], labels: Value) -> list[Any]:
    texts = plain_list(labels)
    tags = _TAGS.get(texts[0], texts) if len(texts) == 1 else texts
    marks = (Part("labs", {"tag": strings(str(tag))}) for tag in tags)
    return [*map(_to_each, plots, marks), *plots[len(tags) :]]


def placed(page: Vector, box: Box = WHOLE) -> Iterator[Placed]:
    """Everything on a page, however deeply nested."""
    if not is_arrangement(page):
        yield from [] if page is NULL else [Placed(page, box)]
        return
    for name, side in ("top", 2), ("subtitle", 2), ("bottom", 0), ("left", 1):
        if page.get(name) is not NULL:
            yield Placed(page.get(name), box, ("bottom", "left", "top")[side])
            box = box.inset(np.eye(4)[side] * _CAPTION_ROOM)
    if not (plots := _tagged(parts_of(page.get("plots")), page.get("labels"))):
        return
    cells = _cell_numbers(page, len(plots))
    down, across = map(_edges, (page.get("heights"), page.get("widths")), cells.shape)
    for number, plot in enumerate(plots, 1):
        rows, columns = np.nonzero(cells == number)
        if len(rows):
            left, right = across[[columns.min(), columns.max() + 1]]
            top, bottom = 1 - down[[rows.min(), rows.max() + 1]]
            yield from placed(plot, box.part(Box(left, bottom, right - left, top - bottom)))
