"""How an `aov` fit prints, and its summary."""

from __future__ import annotations

import numpy as np

from rlike.conditions import RError, UnsupportedError
from rlike.models.anova import variance_columns
from rlike.models.anova_table import anova_table
from rlike.models.aov import Stratum, stratum_of
from rlike.models.coefficient_table import table_parts
from rlike.models.linear_model import LinearModel
from rlike.models.multi_response import MultiResponseModel
from rlike.models.report import missingness_text
from rlike.numerics.rounding import zap_small
from rlike.numerics.sums import total
from rlike.printing.coefficients import TableLayout, table_lines
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import format_number, format_numbers, model_digits
from rlike.printing.text import aligned
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings, single_quoted
from rlike.syntax.deparser import deparse_lines
from rlike.values.coerce import as_floats
from rlike.values.language import spell
from rlike.values.make import classed, r_list, strings
from rlike.values.vector import Positions, Value, Vector

Split = dict[str, Vector]
"""For a term, the named sets of its contrasts that get a row of their own."""


def _estimability_lines(stratum: Stratum) -> list[str]:
    solution = stratum.solution
    lost = solution.width - solution.rank
    diagonal = abs(solution.r.diagonal()).sum()
    is_balanced = abs(np.triu(solution.r, 1)).sum() <= 1.5e-8 * diagonal
    return [
        *([f"{lost} out of {solution.width} effects not estimable"] if lost else []),
        f"Estimated effects {'are balanced' if is_balanced else 'may be unbalanced'}",
    ]


def _terms_lines(rows: list[str], strata: list[Stratum], digits: int) -> list[str]:
    """There is a row and a fit for each response."""
    first = strata[0]
    count = len(first.labels) + bool(first.df_residual)
    if not count:
        empty = grid_lines([*rows, "Deg. of Freedom"], ["<empty>"], [["0"] * (len(rows) + 1)])
        return ["", "Terms:", *empty]
    sums = np.array([[*s.sums, s.rss][:count] for s in strata])
    texts = format_numbers(zap_small(sums.ravel(), settings.digits), digits)
    df = format_numbers(np.append(first.df, first.df_residual)[:count])
    columns = np.reshape([*texts, *df], (-1, count)).T.tolist()
    headers = [*first.labels, "Residuals"][:count]
    lines = ["", "Terms:", *grid_lines([*rows, "Deg. of Freedom"], headers, columns), ""]
    if first.df_residual:
        sigmas = [format_number(np.sqrt(s.rss / s.df_residual), digits) for s in strata]
        lines.append(f"Residual standard error{'s' * (len(sigmas) > 1)}: {' '.join(sigmas)}")
    return lines + (_estimability_lines(first) if first.labels else [])


def _by_response(model: MultiResponseModel, unnamed: str) -> list[tuple[str, LinearModel]]:
    numbered = (f"{unnamed}{at + 1}" for at in range(len(model.fits)))
    return list(zip(model.response_names.data.tolist() or numbered, model.fits, strict=True))


@builtin("print.aov", visible=False)
def print_aov(x: Vector, digits: int | None = None) -> Value:
    fits = (
        _by_response(x, "resp ") if isinstance(x, MultiResponseModel) else [("Sum of Squares", x)]
    )
    rows, strata = [name for name, _ in fits], [stratum_of(fit) for _, fit in fits]
    lines = _terms_lines(rows, strata, settings.digits if digits is None else digits)
    if not isinstance(x, Stratum):
        first, *others = deparse_lines(spell(x.get("call")))
        lines = ["Call:", f"   {first}", *others, *lines]
        if strata[0].labels:
            lines += filter(None, [missingness_text(x.get("na.action"))])
    write_lines(lines)
    return x


@builtin("print.aovlist", visible=False)
def print_aov_list(x: Vector) -> Value:
    strata = dict(x.items())
    lines = ["", "Call:", *deparse_lines(spell(x.attrs["call"]))]
    if (mean := strata.pop("(Intercept)", None)) is not None:
        lines += ["", f"Grand Mean: {format_number(mean.solution.estimates[0])}"]
    for number, (name, stratum) in enumerate(strata.items(), 1):
        lines += ["", f"Stratum {number}: {name}", *printed_lines(stratum)]
    write_lines(lines)
    return x


def _parts_of(label: str, split: Split, stratum: Stratum, expand: bool) -> dict[str, Positions]:
    """The named sets of a term's columns. An interaction inherits those of its split factor."""
    factors = label.split(":") if expand and label not in split else [label]
    axes = [axis for axis, factor in enumerate(factors) if factor in split]
    if not axes:
        return {}
    if len(axes) > 1:
        hint = f"Give a split for {label} itself, or expand.split = FALSE."
        raise UnsupportedError("rlike splits an interaction by one factor only", hint)
    widths = [int(stratum.df[stratum.labels.index(factor)]) for factor in factors]
    columns = np.arange(np.prod(widths)).reshape(widths, order="F")
    return {
        name or f"C{number}": columns.take(as_floats(places).astype(np.intp) - 1, axes[0]).ravel()
        for number, (name, places) in enumerate(split[factors[axes[0]]].items(), 1)
    }


def _summary_table(stratum: Stratum, intercept: bool, split: Split, expand: bool) -> Vector:
    term_of, squares = stratum.assign[stratum.solution.kept], stratum.solution.effects**2
    rows = {"(Intercept)": squares[:1]} if intercept and 0 in term_of else {}
    for term, label in zip(np.unique(term_of[term_of > 0]), stratum.labels, strict=True):
        rows[label] = squares[term_of == term]
        for name, part in _parts_of(label, split, stratum, expand).items():
            rows[f"  {label}: {name}"] = rows[label][part]
    df, sums = (np.array([*map(f, rows.values())], np.float64) for f in (len, total))
    columns = variance_columns(df, sums, stratum.df_residual, stratum.rss)
    # R pads the names while the intercept is still among them.
    width = len("(Intercept)") if 0 in stratum.assign else 0
    labels = aligned([*rows, *["Residuals"] * bool(stratum.df_residual)], width=width)
    if not stratum.df_residual:
        columns = {name: values[:-1] for name, values in list(columns.items())[:3]}
    return anova_table(columns, labels, [])


@builtin("summary.aov")
def summary_aov(
    object: Vector, intercept: bool = False, split: Vector | None = None, expand_split: bool = True
) -> Vector:
    fits = _by_response(object, "") if isinstance(object, MultiResponseModel) else [("", object)]
    strata = [stratum_of(fit) for _, fit in fits]
    parts = {name or "": sets for name, sets in split.items()} if split else {}
    if unknown := set(parts) - set(strata[0].labels):
        raise RError(f"unknown name {single_quoted(min(unknown))} in the 'split' list")
    tables = [_summary_table(stratum, intercept, parts, expand_split) for stratum in strata]
    names = [f" Response {name or at + 1}" for at, (name, _) in enumerate(fits)]
    summary = classed(r_list(tables, names if len(fits) > 1 else None), "summary.aov", "listof")
    return summary.with_attrs({"na.action": object.get("na.action")})


@builtin("summary.aovlist")
def summary_aov_list(object: Vector) -> Vector:
    strata = {name: stratum for name, stratum in object.items() if name != "(Intercept)"}
    names = strings(f"Error: {name}" for name in strata)
    return classed(r_list(map(summary_aov, strata.values()), names), "summary.aovlist")


@builtin("print.summary.aov", visible=False)
def print_summary_aov(
    x: Vector, digits: int | None = None, *, signif_stars: bool | None = None
) -> Value:
    closing = filter(None, [missingness_text(x.attr("na.action"))])
    if len(x) > 1:
        write_lines(line for name, t in x.items() for line in [f"{name} :", *printed_lines(t), ""])
        write_lines(closing)
        return x
    values, rows, headers = table_parts(x.data[0])
    has_tests = len(headers) > 3
    layout = TableLayout(
        model_digits(digits),
        statistics=[3] * has_tests,
        zapped=(0, 1, 2),
        has_p_values=has_tests,
        show_stars=signif_stars,
        na="",
    )
    write_lines([*table_lines(values, rows, headers, layout), *closing])
    return x


@builtin("print.summary.aovlist", visible=False)
def print_summary_aov_list(x: Vector) -> Value:
    write_lines(line for name, table in x.items() for line in ["", name, *printed_lines(table)])
    return x
