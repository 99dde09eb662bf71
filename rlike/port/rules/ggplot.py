"""ggplot2 as plotnine. Where that would draw otherwise, the plain call of rlike's is used."""

import ast
import re
import sys
from typing import Any

from rlike.graphics.drawing.colors import parse_color
from rlike.packages.ggplot2 import styles, tables
from rlike.port.code import Kind, Py, Untranslatable, attribute, called, py
from rlike.port.names import Importer
from rlike.port.rules.calls import plain_call
from rlike.port.rules.variables import BARE_COLUMNS
from rlike.port.tracing import Home
from rlike.port.translator import Translator, form
from rlike.port.trees import name_in, number_in, symbols, unbracketed
from rlike.runtime.matching import match_names
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import EMPTY, Call, Constant, Node, Symbol, is_call
from rlike.values.coerce import as_strings
from rlike.values.vector import Vector

_OTHERS = {
    "ggplot": "data mapping", "labs": "", "xlab": "label", "ylab": "label", "theme": "",
    "ggtitle": "title subtitle", "xlim": "", "ylim": "", "lims": "", "guides": "",
    "annotate": "geom x y", "expand_limits": "", "theme_set": "new",
}  # fmt: skip
_POSITIONAL = ("mapping", "label", "title", "geom", "new", "facets")
_LINE_TYPES = {1: "solid", 2: "dashed", 3: "dotted", 4: "dashdot"}
_ALIGNMENTS = {"hjust": ("ha", "left center right"), "vjust": ("va", "bottom center top")}
_RENAMED = {"fun": "fun_y", "fun.min": "fun_ymin", "fun.max": "fun_ymax", "transform": "trans"}
_DEFAULT_BINS = 30
_R_DEFAULTS: dict[str, dict[str, Any]] = {
    "density": {"n": 512},
    "smooth": {"method": "loess"},
    "qq": {"alpha_beta": (0.5, 0.5)},
}
FUNCTIONS = (*tables.LAYERS, *tables.PARTS, *_OTHERS, "aes")


def _plotnine(name: str) -> Py:
    plotnine = sys.modules.get("plotnine")
    spelled = tables.plotnine_spelling(name)
    if not hasattr(plotnine, spelled):
        raise Untranslatable(f"plotnine has no {name}")
    return attribute(py("plotnine"), spelled)


def _column_name(node: Node) -> str:
    """plotnine evaluates a string that is not a column's name, so this one must hold no code."""
    name = name_in(node) or ""
    if not re.fullmatch(r"[\w. ]+", name):
        raise Untranslatable(f"plotnine would take {deparse(node)} for code")
    return name


def _aesthetic(t: Translator, node: Node) -> Py:
    if is_call(node, "after_stat", "stat") or re.fullmatch(r"\.\.\w+\.\.", name_in(node) or ""):
        inner = node.operands[0] if isinstance(node, Call) else node
        return py("plotnine.after_stat(_0)", _column_name(inner).strip("."))
    if isinstance(node, Symbol) and t.seen(node).home in (Home.COLUMN, None):
        return py("_0", _column_name(node))
    if number_in(node) is not None:
        return t.expr(node)
    is_factor = is_call(node, "factor", "as.factor") and len(node.args) == 1
    with t.within(frame=BARE_COLUMNS, is_deferred=True):
        code = py("factor(_0)", t.expr(node.operands[0])) if is_factor else t.expr(node)  # type: ignore[attr-defined]
    importer = Importer(t.names)
    text = ast.unparse(importer.visit(ast.parse(ast.unparse(code.node))))
    t.imports |= importer.imports
    t.script.spellings.add_texts(text, deparse(node))
    return py("_0", text)


def _mapping(t: Translator, call: Call) -> Py:
    given = [(name, node) for name, node in call.args if node is not EMPTY]
    free = (axis for axis in "xy" if axis not in dict(given))
    named = {
        tables.plotnine_spelling(tables.r_spelling(name or next(free, ""))): _aesthetic(t, node)
        for name, node in given
    }
    return called(_plotnine("aes"), [], named, Kind.OBJECT)


def _colour(name: str | None) -> str:
    """R's name, if matplotlib means the same by it."""
    from matplotlib.colors import CSS4_COLORS

    code = styles.colour(name)
    is_shared = str(CSS4_COLORS.get(name or "")).upper() == code.upper()
    return name if name and is_shared else "none" if parse_color(name)[7:] == "00" else code


def _styled(aesthetic: str, value: Any) -> Any:
    """The literal for a colour, shape or line type, or for a scale's list of them."""
    if not isinstance(value, Vector) or value.is_list or value.classes:
        raise Untranslatable("the run did not show a style")
    items = value.data.tolist()
    if aesthetic in ("colour", "fill", "low", "mid", "high"):
        items = [_colour(each) for each in as_strings(value)]
    elif aesthetic == "shape":
        items = [styles.marker(styles.shape(each)) for each in items]
    else:
        usual = _LINE_TYPES.values()
        items = [_LINE_TYPES.get(i) or (i if i in usual else styles.linetype(i)) for i in items]
    if value.names:
        return dict(zip(value.names, items, strict=True))
    return items[0] if len(items) == 1 else items


def _facet_names(node: Node) -> Any:
    names = [_column_name(each) for each in symbols(node) if each.name != "."]
    return names[0] if len(names) == 1 else names


def _facets(function: str, name: str, node: Node) -> dict[str, Any]:
    if function == "facet_grid" and is_call(node, "~"):
        sides = dict(zip(("cols", "rows"), map(_facet_names, node.operands[::-1]), strict=False))
        return {side: sides[side] for side in ("rows", "cols") if sides.get(side)}
    return {name: _column_name(node) if isinstance(node, Constant) else _facet_names(node)}


def _is_text(function: str, call: Call) -> bool:
    geoms = [function, *(name_in(node) for node in call.operands[:1])]
    return not {"geom_text", "geom_label", "text", "label"}.isdisjoint(geoms)


def _setting(t: Translator, call: Call, name: str, node: Node) -> dict[str, Any]:
    """One argument, under plotnine's name and in its units."""
    function, number = t.builtin_name(call) or "", number_in(node)
    spelled = tables.plotnine_spelling(name)
    aesthetic = tables.r_spelling(function.split("_")[1]) if name == "values" else name
    is_style = aesthetic in ("colour", "fill", "shape", "linetype", "low", "mid", "high")
    if function.startswith("facet") and name in ("facets", "rows", "cols"):
        return _facets(function, name, node)
    if is_style and function not in ("labs", "guides", "lims"):
        is_literal = not any(t.seen(each).home is Home.VARIABLE for each in symbols(node))
        return {spelled: _styled(aesthetic, t.value(node)) if is_literal else t.expr(node)}
    if name in _ALIGNMENTS and number in (0, 0.5, 1) and not function.startswith("position"):
        key, places = _ALIGNMENTS[name]
        return {key: places.split()[int(2 * number)]}
    if name in ("face", "fontface"):
        return {key: v for key, v in styles.font(name_in(node) or "").items() if v != "normal"}
    if name == "size" and number and _is_text(function, call):
        return {"size": round(number * styles.POINTS_PER_MILLIMETRE)}
    if name == "formula" and deparse(node).strip('"').replace(" ", "") == "y~x":
        return {}
    if name == "method" and isinstance(node, Symbol):
        return {"method": node.name}
    if is_call(unbracketed(node), "~", "expression", "bquote") or name in ("formula", "parse"):
        raise Untranslatable("plotnine takes no R code")
    is_renamed = function == "stat_summary" or name == "transform"
    return {_RENAMED.get(name, spelled) if is_renamed else spelled: t.expr(node)}


def _named_arguments(function: str, call: Call) -> list[tuple[str | None, Node]]:
    parameters = _OTHERS.get(function, tables.PARTS.get(function, "mapping data"))
    names = tuple(dict.fromkeys(parameters.split()))
    args = [(name and tables.r_spelling(name), n) for name, n in call.args if n is not EMPTY]
    positions = match_names((*names, "..."), tuple(name for name, _ in args)).positions
    full = dict(zip(positions, names, strict=False))
    return [(full.get(at, name), node) for at, (name, node) in enumerate(args)]


def _part(t: Translator, call: Call, function: str) -> Py:
    args: list[Any] = []
    named: dict[str, Any] = {}
    for name, node in _named_arguments(function, call):
        if name is None:
            args.append(t.expr(node))
        else:
            named |= _setting(t, call, name, node)
    if function == "geom_histogram" and not named.keys() & {"bins", "binwidth", "breaks"}:
        named["bins"] = _DEFAULT_BINS
    named |= {
        k: v for k, v in _R_DEFAULTS.get(function.partition("_")[2], {}).items() if k not in named
    }
    for name in ("data", "mapping") if function == "ggplot" else _POSITIONAL:
        if name not in named and function == "ggplot":
            break
        if name in named and (function in (*_OTHERS, "facet_wrap") or name == "mapping"):
            is_keyword = function in ("labs", "annotate") and name != "geom"
            args += [] if is_keyword else [named.pop(name)]
    return called(_plotnine(function), args, named, Kind.OBJECT)


@form(*FUNCTIONS)
def plot_part(t: Translator, call: Call) -> Py:
    function = t.builtin_name(call)
    if function not in FUNCTIONS or not t.may(None, "plotnine"):
        return plain_call(t, call)
    code = t.attempt(lambda: _mapping(t, call) if function == "aes" else _part(t, call, function))
    return code or plain_call(t, call)
