"""`summary` of a `gls` fit, and how nlme's results print."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import numpy as np

from rlike.models.coefficient_table import triangle_lines, wald_table
from rlike.numerics.rounding import round_decimals, zap_small
from rlike.packages.nlme.gls import GlsModel
from rlike.packages.nlme.methods import criteria
from rlike.packages.nlme.structures import Correlation
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import format_number, format_numbers
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.lookup import call_r
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.deparser import deparse_lines
from rlike.values.coerce import as_floats, as_strings
from rlike.values.frame import row_labels
from rlike.values.make import doubles, matrix, strings
from rlike.values.vector import Floats, Value, Vector

_HEADERS = ["Value", "Std.Error", "t-value", "p-value"]


class GlsSummary(GlsModel):
    r_class: Sequence[str] = ("summary.gls", "gls")

    def __init__(self, fit: GlsModel) -> None:
        lazy = ("names", "attrs", "data", "_computed", "_assigned")
        vars(self).update({name: v for name, v in vars(fit).items() if name not in lazy})
        errors = np.sqrt(self.covariance.diagonal())
        self.table = wald_table(self.solution.estimates, errors, self.df_residual)
        self.correlation = self.covariance / np.outer(errors, errors)

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        **GlsModel.components,
        "corBeta": lambda s: s.by_coefficient(s.correlation),
        "tTable": lambda s: matrix(s.table, s.ordinary.kept_names, _HEADERS),
        "BIC": lambda s: criteria(s)["BIC"],
        "AIC": lambda s: criteria(s)["AIC"],
    }


@builtin("summary.gls")
def summary_gls(object: GlsModel) -> GlsSummary:
    return GlsSummary(object)


@builtin("coef.summary.gls")
def coef_summary_gls(object: GlsSummary) -> Value:
    return object.get("tTable")


def _heading(fit: GlsModel) -> list[str]:
    given = dict(fit.ordinary.call.args)
    parts = {
        "Model": fit.ordinary.terms.node,
        "Data": given.get("data"),
        "Subset": given.get("subset"),
    }
    method = "REML" if fit.method == "REML" else "maximum likelihood"
    return [
        f"Generalized least squares fit by {method}",
        *(
            f"  {title}: {' '.join(deparse_lines(node)) if node else 'NULL'} "
            for title, node in parts.items()
            if node or title == "Data"
        ),
    ]


def _structure_lines(fit: GlsModel) -> list[str]:
    lines = []
    for structure, own in fit.parameters(fit.free):
        if isinstance(structure, Correlation):
            title, caption = [f"Correlation Structure: {structure.title}"], "estimate(s)"
        else:
            title, caption = ["Variance function:", f" Structure: {structure.title}"], "estimates"
        lines += [*title, f" Formula: {structure.formula} "]
        if shown := structure.shown(own):
            lines += [
                f" Parameter {caption}:",
                *printed_lines(doubles([*shown.values()], [*shown])),
            ]
    return lines


def _size_lines(fit: GlsModel) -> list[str]:
    return [
        f"Degrees of freedom: {fit.count} total; {fit.df_residual} residual",
        f"Residual standard error: {format_number(fit.sigma)} ",
    ]


@builtin("print.gls", visible=False)
def print_gls(x: GlsModel) -> Value:
    kind = "Log-restricted-likelihood" if x.method == "REML" else "Log-likelihood"
    write_lines([*_heading(x), f"  {kind}: {format_number(criteria(x)['logLik'])}"])
    write_lines(["", "Coefficients:", *printed_lines(x.get("coefficients")), ""])
    write_lines([*_structure_lines(x), *_size_lines(x)])
    return x


def _zapped_cells(values: Floats) -> list[str]:
    return format_numbers(zap_small(values, settings.digits))


def _correlation_lines(summary: GlsSummary) -> list[str]:
    names = summary.ordinary.kept_names
    below = round_decimals(summary.correlation[np.tril_indices(len(names), -1)], 3)
    headers = as_strings(call_r("abbreviate", strings(names), 6)).tolist()
    return ["", " Correlation: ", *triangle_lines(format_numbers(below, nsmall=3), names, headers)]


@builtin("print.summary.gls", visible=False)
def print_summary_gls(x: GlsSummary) -> Value:
    scores, names = criteria(x), x.ordinary.kept_names
    cells = [*map(_zapped_cells, x.table.T[:-1]), format_numbers(round_decimals(x.table[:, -1], 4))]
    quartiles = np.quantile(x.residuals / x.spreads, np.linspace(0, 1, 5))
    write_lines(
        [
            *_heading(x),
            *grid_lines([" "], list(scores), [[format_number(v)] for v in scores.values()]),
            *(["", *_structure_lines(x)] if x.structures else []),
            *("", "Coefficients:", *grid_lines(names, _HEADERS, cells)),
            *(_correlation_lines(x) if len(names) > 1 else []),
            *("", "Standardized residuals:"),
            *printed_lines(doubles(quartiles, ["Min", "Q1", "Med", "Q3", "Max"])),
            *("", *reversed(_size_lines(x))),
        ]
    )
    return x


@builtin("print.intervals.gls", visible=False)
def print_intervals(x: Vector) -> Value:
    write_lines(
        [f"Approximate {format_number(100 * x.attr('level').data[0])}% confidence intervals"]
    )
    for part in x.data:
        title = f" {part.attr('label').data[0]}"
        write_lines(["", title, *printed_lines(part.with_attrs({"label": None}))])
    return x


def _anova_cells(name: str, column: Value) -> list[str]:
    if column.type == "character":
        return as_strings(column).tolist()
    values = as_floats(column)
    is_p = name == "p-value"
    texts = format_numbers(round_decimals(values, 4)) if is_p else _zapped_cells(values)
    return [
        "" if np.isnan(value) else "<.0001" if is_p and float(text) == 0 else text
        for value, text in zip(values, texts, strict=True)
    ]


@builtin("print.anova.lme", visible=False)
def print_anova_lme(x: Vector) -> Value:
    cells = [_anova_cells(*item) for item in x.items()]
    table = grid_lines(row_labels(x).data.tolist(), x.names or [], cells)
    write_lines([*as_strings(x.attr("label")), *table])
    return x


@builtin("print.corStruct", "print.varFunc", visible=False)
def print_structure(x: Vector) -> Value:
    kind = "Correlation" if x.inherits("corStruct") else "Variance function"
    if "shown" in (x.names or ()):
        title = f"{kind} structure of class {x.classes[0]} representing"
        write_lines([title, *printed_lines(x.get("shown"))])
    else:
        write_lines([f"Uninitialized {kind.lower()} structure of class {x.classes[0]}"])
    return x
