"""GGally's `ggpairs`, drawn as one plot with a facet for each pair of variables."""

from collections import defaultdict
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from rlike.conditions import ArgumentError, LimitError, UnsupportedError
from rlike.graphics.drawing.options import warn_not_drawn
from rlike.packages.ggplot2.helpers import run_r
from rlike.packages.ggplot2.mappings import as_mapping, evaluate_in
from rlike.packages.ggplot2.parts import Part, plain
from rlike.packages.ggplot2.plots import changed, remember, with_part
from rlike.packages.ggplot2.tables import r_spelling
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.registry import builtin
from rlike.values.factor import as_factor, codes_of, levels_of, make_factor
from rlike.values.frame import is_frame, make_frame, row_count
from rlike.values.make import classed, named_list, r_list, strings
from rlike.values.vector import NULL, Floats, Value, Vector

_MOST_LEVELS = 15
_POINTS = "do.call(geom_point, c(list(aes(x, y), d), style))"
_SMOOTH = "geom_smooth(aes(x, y), d, method = '%s', formula = y ~ x, linewidth = 0.5)"
_BOXES = """geom_boxplot(aes(x, y, group = paste(%s, group), fill = group), d, orientation = "%s",
    colour = "grey20", width = 0.75, position = "dodge")"""
_LAYERS = {
    "points": _POINTS,
    "smooth": f"list({_POINTS}, {_SMOOTH % 'lm'})",
    "smooth_loess": f"list({_POINTS}, {_SMOOTH % 'loess'})",
    "cor": """do.call(geom_text, c(list(aes(x, y, label = label), d),
        modifyList(list(size = if (nlevels(d$group) > 1) 2.4 else 3), style)))""",
    "densityDiag": "geom_line(aes(x, y), d)",
    "barDiag": "geom_rect(aes(xmin = x, xmax = xend, ymin = y, ymax = yend), d, colour = NA)",
    "upright boxes": _BOXES % ("x", "x"),
    "lying boxes": _BOXES % ("y", "y"),
    "counts": "geom_count(aes(x, y), d, shape = 15)",
}
_OTHER_NAMES = {
    "smooth_lm": "smooth",
    "bar": "barDiag",
    "density": "densityDiag",
    "blankDiag": "blank",
}
_PLOT = """ggplot(NULL, if (is_grouped) aes(colour = group) else aes()) +
    geom_blank(aes(x, y), corners, inherit.aes = FALSE) +
    facet_grid(row ~ column, scales = "free") + labs(x = NULL, y = NULL, title = title) +
    (if (!is_grouped) scale_fill_manual(values = "white")) +
    theme(legend.position = "none", axis.text = element_text(size = 6.5)) +
    (if (!has_axes) theme(axis.text = element_blank(), axis.ticks = element_blank()))"""


class _Variable(NamedTuple):
    values: Floats
    levels: list[str] | None

    @property
    def ends(self) -> Floats:
        room = 0.4 if self.levels else 0
        return np.array([np.nanmin(self.values) - room, np.nanmax(self.values) + room])

    def at(self, shares: Any) -> Floats:
        return self.ends[0] + np.ptp(self.ends) * np.asarray(shares, float)


def _variable(name: str, column: Vector) -> _Variable:
    if column.is_number and column.type != "logical" and not column.inherits("factor"):
        return _Variable(column.data, None)
    factor = call_r("factor", column)
    if len(levels := levels_of(factor)) > _MOST_LEVELS:
        raise LimitError(
            f"Column '{name}' has more than {_MOST_LEVELS} levels.", "Leave it out with `columns`."
        )
    return _Variable(factor.data, levels)


def _correlation(x: Floats, y: Floats) -> str:
    if (~np.isnan(x + y)).sum() < 3:
        return "NA"
    test = call_r("cor.test", x, y)
    p, estimate = plain(test.get("p.value")), plain(test.get("estimate"))
    if p is None:
        return "NA"
    return (
        f"{estimate:.3f}"
        + ("***", "**", "*", ".", "")[np.searchsorted([0.001, 0.01, 0.05, 0.1], p)]
    )


def _correlations(x: _Variable, y: _Variable, groups: Vector) -> dict[str, Any]:
    names, codes = levels_of(groups), codes_of(groups)
    whole = _correlation(x.values, y.values)
    if len(names) == 1:
        return {"x": x.at([0.5]), "y": y.at([0.5]), "label": [f"Corr:\n{whole}"], "group": [0]}
    each = (
        f"{n}: {_correlation(x.values[codes == k], y.values[codes == k])}"
        for k, n in enumerate(names)
    )
    heights = np.linspace(1, 0, len(names) + 3)[1:-1]
    return {
        "x": x.at(np.full(len(heights), 0.5)), "y": y.at(heights),
        "label": [f"Corr: {whole}", *each], "group": np.arange(-1, len(names)),
    }  # fmt: skip


def _densities(x: _Variable, groups: Vector) -> dict[str, Any]:
    codes, (low, high) = codes_of(groups), x.ends
    samples = {k: x.values[(codes == k) & ~np.isnan(x.values)] for k in np.unique(codes)}
    curves = {
        k: call_r("density", v, n=128, **{"from": low, "to": high}).get("y").data
        for k, v in samples.items()
        if len(v) > 1
    }
    heights = np.concatenate([[], *curves.values()])
    places = np.tile(np.linspace(low, high, 128), len(curves))
    return {
        "x": places,
        "y": x.at(heights / heights.max(initial=0)),
        "group": np.repeat(list(curves), 128),
    }


def _bars(x: _Variable) -> dict[str, Any]:
    known = x.values[~np.isnan(x.values)]
    counts, edges = np.histogram(known, np.arange(len(x.levels) + 1) + 0.5 if x.levels else 30)
    gap = 0.1 if x.levels else 0
    return {
        "x": edges[:-1] + gap, "xend": edges[1:] - gap, "y": x.at(0 * counts),
        "yend": x.at(counts / counts.max()), "group": 0 * counts,
    }  # fmt: skip


def _choice(place: str, given: Value | None, usual: str) -> tuple[str, Value]:
    """The kind of panel for two numbers, and its style."""
    for other in {*((given or NULL).names or ())} - {"continuous"}:
        warn_not_drawn(other)
    chosen = given.get("continuous") if isinstance(given, Vector) and given.is_list else given
    if chosen is None or chosen is NULL:
        return usual, named_list({})
    wrapped = (
        chosen.arguments if isinstance(chosen, Part) else {"name": chosen, "style": named_list({})}
    )
    name = plain(wrapped["name"])
    known = (
        ["densityDiag", "barDiag"]
        if place == "diag"
        else ["points", "smooth", "smooth_loess", "cor"]
    )
    if (name := _OTHER_NAMES.get(name, name)) not in [*known, "blank"]:
        raise UnsupportedError(
            f"rlike's `ggpairs()` does not have this `{place}`",
            f"It has {', '.join(known)} and blank.",
        )
    return name, wrapped["style"]


def _panel(kind: str, x: _Variable, y: _Variable, groups: Vector) -> tuple[str, dict[str, Any]]:
    if x is y:
        return (
            ("barDiag", _bars(x))
            if x.levels or kind == "barDiag"
            else (kind, _densities(x, groups))
        )
    if x.levels or y.levels:
        kind = "counts" if x.levels and y.levels else "upright boxes" if x.levels else "lying boxes"
    if kind == "cor":
        return kind, _correlations(x, y, groups)
    return kind, {"x": x.values, "y": y.values, "group": codes_of(groups)}


def _stacked(
    panels: list[tuple[int, int, dict[str, Any]]], names: list[str], groups: list[str]
) -> Vector:
    columns: dict[str, Any] = {
        key: np.concatenate([panel[key] for *_, panel in panels]) for key in panels[0][2]
    }
    rows, across, sizes = np.array(
        [(row, column, len(panel["x"])) for row, column, panel in panels]
    ).T
    columns["group"] = make_factor(columns["group"].astype(int), groups)
    places = {
        "row": make_factor(rows.repeat(sizes), names),
        "column": make_factor(across.repeat(sizes), names),
    }
    return make_frame(columns | places)


def _groups(data: Vector, mapping: Value | None) -> Vector | None:
    codes = {} if mapping is None else as_mapping(mapping)
    if unknown := codes.keys() - {"colour", "fill", "alpha"}:
        raise UnsupportedError(
            f"rlike's `ggpairs()` does not map '{unknown.pop()}'", "It maps colour."
        )
    if "alpha" in codes:
        warn_not_drawn("alpha")
    code = codes.get("colour", codes.get("fill"))
    if code is None:
        return None
    return as_factor(call_r("rep", evaluate_in(data, code), length_out=row_count(data)))


@builtin("wrap", package="GGally")
def wrap_panel(funcVal: Value, *dots: Arg) -> Part:
    style = named_list({r_spelling(name): value for name, value in dots if name})
    return Part("panel", {"name": funcVal, "style": style})


@builtin("ggpairs", package="GGally")
def ggpairs(
    data: Vector,
    mapping: Value | None = None,
    columns: Value | None = None,
    title: Value = NULL,
    upper: Value | None = None,
    lower: Value | None = None,
    diag: Value | None = None,
    *,
    axisLabels: str = "show",
    columnLabels: list[str] | None = None,
    progress: Value | None = None,
) -> Vector:
    """There is no progress bar to turn off."""
    if mapping is not None and not mapping.inherits("uneval"):
        mapping, columns = None, mapping
    data = data if is_frame(data) else call_r("as.data.frame", data)
    shown = data if columns is None else call_r("[", call_r("as.data.frame", data), columns)
    names = columnLabels or shown.names or []
    if len(names) != len(shown) or not row_count(shown):
        raise ArgumentError("`ggpairs()` needs rows of data, and one label for each column.")
    variables = [_variable(name, column) for name, column in shown.items()]
    groups = _groups(data, mapping) or make_factor(np.zeros(row_count(data), int), [""])
    choices = {
        1: _choice("upper", upper, "cor"), 0: _choice("diag", diag, "densityDiag"),
        -1: _choice("lower", lower, "points"),
    }  # fmt: skip
    panels, corners = defaultdict(list), []
    for (row, y), (column, x) in product(enumerate(variables), repeat=2):
        corners.append((row, column, {"x": x.ends, "y": y.ends, "group": [0, 0]}))
        if (kind := choices[side := int(np.sign(column - row))][0]) != "blank":
            kind, panel = _panel(kind, x, y, groups)
            panels[kind, side].append((row, column, panel))
    levels = levels_of(groups)
    settings = {"is_grouped": len(levels) > 1, "has_axes": axisLabels != "none", "title": title}
    plot = run_r(_PLOT, corners=_stacked(corners, names, levels), **settings)
    for (kind, side), held in panels.items():
        plot = with_part(
            plot, run_r(_LAYERS[kind], d=_stacked(held, names, levels), style=choices[side][1])
        )
    plot = changed(plot, axis_levels=r_list(strings(v.levels or []) for v in variables))
    return remember(classed(plot, "ggmatrix", *plot.classes))


@builtin("[.ggmatrix", "[<-.ggmatrix")
def one_panel(x: Value, *dots: Promise) -> Value:
    raise UnsupportedError("rlike's `ggpairs()` is one plot, whose panels cannot be taken out")
