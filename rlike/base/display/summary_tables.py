"""`summary` of data frames, matrices and contingency tables."""

from functools import reduce

import numpy as np
from scipy.special import chdtrc

from rlike.base.vectors.maths import zapsmall
from rlike.conditions import RError
from rlike.printing.numbers import format_number, model_digits
from rlike.printing.text import aligned, display_width, widest
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.deparser import deparse_lines
from rlike.values.coerce import as_floats, as_strings, text_or_na
from rlike.values.components import number_in
from rlike.values.frame import is_frame
from rlike.values.language import spell
from rlike.values.make import classed, doubles, matrix, named_list, r_list
from rlike.values.vector import NULL, Value, Vector

_KEPT_FIGURES = 12
_SMALL_EXPECTED_COUNT = 5


def _labelled_column(name: str, summary: Value, texts: list[str]) -> tuple[str, list[str]]:
    """Cells such as `Median :3.5  `, and a heading centred on their colons."""
    labels = aligned(label or "" for label in summary.names or ())
    indent = int(widest(labels) - display_width(name) / 2)
    units = "".join(f" {unit}" for unit in summary.attr("units").data)
    return " " * indent + name, [
        f"{label}:{text}{units * (not label.startswith('NA'))}  "
        for label, text in zip(labels, texts, strict=True)
    ]


def _nested_column(name: str, summary: Vector, height: int) -> tuple[str, list[str]]:
    """The summary of a matrix or a list in a frame: several columns set side by side."""
    texts = aligned(text_or_na(text) for text in summary.data)
    rows = np.array(texts, object).reshape(summary.array.shape, order="F").tolist()
    inner = [f"{name}.{label.lstrip()}" for label in summary.dimnames[1].data]
    heading = "  ".join(aligned([label], "centre", widest(texts))[0] for label in inner)
    rows += [[""] * len(inner)] * (height - len(rows))
    return heading, list(map("  ".join, rows))


@builtin("summary.data.frame")
def summary_of_frame(
    object: Vector, maxsum: int = 7, digits: int | None = None, *dots: Arg, context: Context
) -> Vector:
    call = context.call_function
    summaries = [
        call("summary", v, *dots, maxsum=maxsum, digits=_KEPT_FIGURES) for v in object.data
    ]
    formatted = [
        s if s.dim else call("format", s, digits=digits or model_digits()) for s in summaries
    ]
    height = max(((texts.dim or [len(texts)])[0] for texts in formatted), default=0)
    table = np.full((height, len(summaries)), None)
    headings = []
    for at, (name, summary, texts) in enumerate(
        zip(object.names or (), summaries, formatted, strict=True)
    ):
        if isinstance(summary, Vector) and summary.dim:
            heading, column = _nested_column(name, summary, height)
        else:
            named = texts.with_attrs({"units": summary.attrs.get("units")})
            heading, column = _labelled_column(
                name, named, [text_or_na(t) for t in as_strings(texts)]
            )
        headings.append(heading)
        table[: len(column), at] = column
    return classed(matrix(table, [""] * height, headings), "table")


@builtin("summary.matrix")
def summary_of_matrix(object: Vector, *dots: Arg, context: Context) -> Value:
    names = object.dimnames[1].data.tolist() or [""] * object.array.shape[1]
    columns = (Vector(object.type, column) for column in object.array.T)
    frame = r_list(columns, [name or f"V{at}" for at, name in enumerate(names, 1)])
    return context.call_function("summary.data.frame", frame, *dots)


@builtin("summary.table")
def summary_of_table(object: Vector) -> Vector:
    if not object.is_number or is_frame(object):
        raise RError("invalid 'type' (character) of argument", "Summarise a table of counts.")
    counts, total = object.array, float(object.data.sum())
    cases = int(total) if object.type == "integer" else total
    parts: dict[str, Value | float | None] = {"n.vars": counts.ndim, "n.cases": cases}
    if counts.ndim > 1:
        axes = set(range(counts.ndim))
        shares = [counts.sum(tuple(axes - {axis})) / total for axis in sorted(axes)]
        expected = total * reduce(np.multiply.outer, shares)
        statistic = ((counts - expected) ** 2 / expected).sum()
        freedom = float(counts.size - 1 - sum(counts.shape) + counts.ndim)
        parts |= {
            "statistic": statistic,
            "parameter": freedom,
            "approx.ok": bool((expected >= _SMALL_EXPECTED_COUNT).all()),
            "p.value": chdtrc(freedom, statistic),
            "call": object.attrs.get("call"),
        }
    return named_list(parts, "summary.table")


@builtin("print.summary.table", visible=False)
def print_table_summary(x: Vector, digits: int | None = None, *, context: Context) -> Value:
    def number(name: str) -> str:
        return format_number(number_in(x, name))

    digits = digits or max(1, settings.digits - 3)
    call = x.get("call")
    lines = [] if call is NULL else ["Call: " + "\n".join(deparse_lines(spell(call)))]
    lines += [f"Number of cases in table: {number('n.cases')} "]
    lines += [f"Number of factors: {number('n.vars')} "]
    if x.get("statistic") is not NULL:
        p_value = context.call_function("format.pval", x.get("p.value"), digits=digits, eps=0.0)
        statistic = zapsmall(doubles(as_floats(x.get("statistic"))), digits).data[0]
        test = f"Chisq = {format_number(statistic)}, df = {number('parameter')}"
        lines += ["Test for independence of all factors:"]
        lines += [f"\t{test}, p-value = {as_strings(p_value)[0]}"]
        if not number_in(x, "approx.ok"):
            lines += ["\tChi-squared approximation may be incorrect"]
    write_lines(lines)
    return x
