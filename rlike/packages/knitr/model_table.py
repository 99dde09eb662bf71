"""`model_table`: several models side by side, as papers show them."""

import math
import re
from typing import Literal

from rlike.conditions import ArgumentError
from rlike.packages.broom.coefficients import Level
from rlike.packages.knitr.layouts import Cells, html_text, latex_text
from rlike.packages.knitr.marked_up import MarkedUp
from rlike.printing import p_values
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.lookup import find_method
from rlike.runtime.registry import builtin
from rlike.values.components import part
from rlike.values.vector import NULL, Value, Vector

Statistic = Literal["std.error", "statistic", "p.value", "conf.int", "none"]

_MEASURES = {
    "nobs": "Observations",
    "r.squared": "R-squared",
    "adj.r.squared": "Adjusted R-squared",
    "sigma": "Residual SE",
    "AIC": "AIC",
    "BIC": "BIC",
}
_MOST_DIGITS = 15
_LEGEND = "*** p < 0.001, ** p < 0.01, * p < 0.05"
_STYLES = {"markdown": "pipe", "latex": "latex_raw", "html": "unsafehtml"}


def _number(value: float, digits: int) -> str:
    """One that would round to 0 is written with an exponent."""
    if math.isnan(value):
        return "NA"
    return f"{value:.{digits}f}" if round(value, digits) or not value else f"{value:.1e}"


def _coefficient_cells(
    table: Value, statistic: Statistic, digits: int, stars: bool
) -> dict[str, tuple[str, str]]:
    """For each term, its estimate and what stands below that."""
    names = {"conf.int": ["conf.low", "conf.high"], "none": []}.get(statistic, [statistic])
    if any(part(table, name) is NULL for name in ("term", "estimate", *names)):
        raise ArgumentError(f"a model has no estimates with a '{statistic}' to show")
    p, cells = part(table, "p.value").data, {}
    for at, term in enumerate(part(table, "term").data):
        estimate = part(table, "estimate").data[at]
        marks = p_values.stars(p[at]).strip(" .") if stars and len(p) and p[at] >= 0 else ""
        below = ", ".join(_number(part(table, name).data[at], digits) for name in names)
        below = f"[{below}]" if statistic == "conf.int" else f"({below})"
        cells[term] = _number(estimate, digits) + marks, "" if math.isnan(estimate) else below
    return cells


def _measure_rows(models: list[Value], digits: int, context: Context) -> list[list[str]]:
    glances = [
        context.call_function("glance", model)
        if find_method("glance", model.classes, context.env)
        else NULL
        for model in models
    ]
    rows = []
    for name, title in _MEASURES.items():
        places = 0 if name == "nobs" else digits
        values = (part(glance, name).data for glance in glances)
        rows.append([title, *("".join(_number(v, places) for v in value) for value in values)])
    return [row for row in rows if any(row[1:])]


def _markdown_text(text: str) -> str:
    return re.sub(r"([\\`*_\[\]|$~<>&])", r"\\\1", text).replace("\n", " ")


def _latex_cell(text: str) -> str:
    """A row that started with `[` or `*` would be read as part of the `\\\\` before it."""
    text = latex_text(text).replace("<", "$<$").replace(">", "$>$").replace("|", "$|$")
    return "{}" + text if text.startswith(("[", "*")) else text


def _markup(cells: Cells, format: str, legend: str) -> list[str]:
    from tabulate import tabulate

    escape = {"markdown": _markdown_text, "latex": _latex_cell, "html": html_text}[format]
    safe, sides = cells.escaped(escape), ["left", *["right"] * (len(cells.columns) - 1)]
    text = tabulate(
        safe.rows, safe.header or [], _STYLES[format], disable_numparse=True, colalign=sides
    )
    note = f"<p>{escape(legend)}</p>" if format == "html" else escape(legend)
    return [*text.split("\n"), *(["", note] if legend else [])]


@builtin("model_table", export=True)
def model_table(
    *dots: Promise,
    format: Literal["markdown", "latex", "html"] = "markdown",
    digits: int = 3,
    statistic: Statistic = "std.error",
    conf_level: Level = 0.95,
    stars: bool = True,
    context: Context,
) -> Vector:
    """Models side by side: each estimate, with a statistic below it, and then measures of fit.

    A column is named after its argument. The models may also come as one named list.

    >>> from rlike.datasets import cars
    >>> line, curve = lm("dist ~ speed", data=cars), lm("dist ~ poly(speed, 2)", data=cars)
    >>> model_table(Line=line, Curve=curve, stars=False).splitlines()[2]
    '| (Intercept)        | -17.579 |   42.980 |'
    """
    given = [(arg.name or arg.variable_name, arg.force()) for arg in dots]
    if len(given) == 1 and isinstance(only := given[0][1], Vector) and not only.classes:
        given = list(only.items())
    if not given or not all(model.classes for _, model in given):
        raise ArgumentError("model_table needs fitted models", "Call it as model_table(a, b).")
    if not 0 <= digits <= _MOST_DIGITS:
        raise ArgumentError(f"'digits' must be from 0 to {_MOST_DIGITS}")
    models = [model for _, model in given]
    options = {"conf.int": True, "conf.level": conf_level} if statistic == "conf.int" else {}
    tables = (context.call_function("tidy", model, **options) for model in models)
    by_model = [_coefficient_cells(table, statistic, digits, stars) for table in tables]
    rows = [
        ["" if line else term, *(cells.get(term, ("", ""))[line] for cells in by_model)]
        for term in dict.fromkeys(term for cells in by_model for term in cells)
        for line in range(1 if statistic == "none" else 2)
    ] + _measure_rows(models, digits, context)
    header = ["", *(name or f"({at})" for at, (name, _) in enumerate(given, 1))]
    legend = _LEGEND if stars else ""
    columns = [list(column) for column in zip(*rows, strict=True)]
    cells = Cells(columns, header, ["l", *"r" * len(models)], legend or None)
    return MarkedUp(_markup(cells, format, legend), format, [cells])
