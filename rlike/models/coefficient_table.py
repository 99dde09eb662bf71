"""The table of coefficients in a model's summary, and R's functions for printing such tables."""

import math

import numpy as np
from scipy import special

from rlike.base.display.symnum import symnum
from rlike.conditions import ArgumentError
from rlike.numerics.arrays import EPSILON, has_nan
from rlike.numerics.rounding import round_decimals
from rlike.printing.coefficients import TableLayout, table_lines
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import format_numbers
from rlike.printing.p_values import format_p_values
from rlike.runtime.builtin import Context
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.values.coerce import as_floats
from rlike.values.components import part
from rlike.values.frame import has_automatic_row_names, is_frame, row_labels
from rlike.values.make import matrix, strings
from rlike.values.shape import is_matrix
from rlike.values.vector import NA, TRUE, Floats, Value, Vector


def table_digits(digits: int | None) -> int:
    return max(3, settings.digits - 2) if digits is None else digits


def two_sided_tail(statistics: Floats, df: float = math.inf) -> Floats:
    """The p-values of t statistics, or with no `df` of z statistics. One that is NA stays NA."""
    tails = 2 * special.stdtr(df, -abs(statistics))
    return np.where(np.isnan(statistics), statistics, tails) if has_nan(tails) else tails


def wald_table(estimates: Floats, errors: Floats, df: float) -> Floats:
    """A row for each coefficient: its estimate, standard error, statistic and p-value."""
    statistics = estimates / errors
    return np.array([estimates, errors, statistics, two_sided_tail(statistics, df)]).T


def wald_headers(letter: str) -> list[str]:
    return ["Estimate", "Std. Error", f"{letter} value", f"Pr(>|{letter}|)"]


def table_parts(table: Value) -> tuple[Floats, list[str], list[str]]:
    """The numbers, row names and column names of a matrix or a data frame."""
    if isinstance(table, Vector) and is_frame(table):
        rows = None if has_automatic_row_names(table) else row_labels(table)
        table = matrix(np.array([as_floats(column) for column in table.data]).T, rows, table.names)
    if not isinstance(table, Vector) or not is_matrix(table) or not table.is_number:
        raise ArgumentError("'x' must be coefficient matrix/data frame")
    values, (rows, columns) = table.array, table.dimnames
    count, width = values.shape
    row_names = rows.data.tolist() or [f"[{row + 1},]" for row in range(count)]
    return values, row_names, columns.data.tolist() or [f"[,{c + 1}]" for c in range(width)]


def _ends_in_p_values(headers: list[str]) -> bool:
    return len(headers) >= 4 and headers[-1].startswith(("Pr(", "p-v"))


def coefficient_section(
    summary: Vector, digits: int, show_stars: bool | None = None, show_legend: bool = True
) -> list[str]:
    """The `coefficients` of a summary under their title, with a row of NA for each `aliased`."""
    aliased = summary.get("aliased")
    if not len(aliased):
        return ["No Coefficients"]
    values, rows, headers = table_parts(summary.get("coefficients"))
    title = "Coefficients:"
    if count := int(np.count_nonzero(as_floats(aliased))):
        title += f" ({count} not defined because of singularities)"
        kept, values = values, np.full((len(aliased), len(headers)), NA)
        values[as_floats(aliased) == 0], rows = kept, aliased.names or []
    # R code may have put in further columns, such as confidence limits.
    has_p = _ends_in_p_values(headers)
    last = len(headers) - 1 - has_p
    layout = TableLayout(digits, range(last), (last,), (), has_p, show_stars, show_legend)
    return [title, *table_lines(values, rows, headers, layout)]


def triangle_lines(below: list[str], rows: list[str], headers: list[str]) -> list[str]:
    """A square table, of which only the cells `below` the diagonal are given, row by row."""
    cells = np.full((len(rows), len(rows)), "", object)
    cells[np.tril_indices(len(rows), -1)] = below
    return grid_lines(rows[1:], headers[:-1], cells[1:, :-1].T.tolist(), "left")


def correlation_section(summary: Vector, digits: int, is_symbolic: bool | None = None) -> list[str]:
    """With `is_symbolic` None, the summary itself says whether to show symbols."""
    correlation = part(summary, "correlation")
    if len(correlation) < 2:
        return []
    title = ["", "Correlation of Coefficients:"]
    if summary.get("symbolic.cor") is TRUE if is_symbolic is None else is_symbolic:
        unheaded = matrix(correlation.array, correlation.dimnames[0], [""] * len(correlation.array))
        return [*title, *printed_lines(symnum(unheaded, abbr_colnames=False))]
    values, names, _ = table_parts(correlation)
    cells = np.reshape(
        format_numbers(round_decimals(values.ravel(), 2), digits, nsmall=2), values.shape
    )
    return [*title, *triangle_lines(cells[np.tril_indices(len(names), -1)].tolist(), names, names)]


@builtin("printCoefmat", visible=False)
def print_coefmat(
    x: Value,
    digits: int | None = None,
    signif_stars: bool | None = None,
    signif_legend: bool = True,
    dig_tst: int | None = None,
    cs_ind: list[int] | None = None,
    tst_ind: list[int] | None = None,
    zap_ind: list[int] | None = None,
    P_values: bool | None = None,
    has_Pvalue: bool | None = None,
    eps_Pvalue: float = EPSILON,
    na_print: str = "NA",
    *,
    context: Context,
) -> Value:
    values, rows, headers = table_parts(x)
    if has_Pvalue is None:
        has_Pvalue = _ends_in_p_values(headers)
    statistic = len(headers) - 1 - has_Pvalue

    def positions(given: list[int] | None, name: str, default: range) -> list[int]:
        return [at - 1 for at in given or ()] if context.argument(name) else list(default)

    statistics = positions(tst_ind, "tst.ind", range(statistic, statistic + 1))
    layout = TableLayout(
        table_digits(digits),
        positions(cs_ind, "cs.ind", range(statistic + 1 - len(statistics))),
        statistics,
        positions(zap_ind, "zap.ind", range(0)),
        has_Pvalue and P_values is not False,
        signif_stars,
        signif_legend,
        dig_tst,
        eps_Pvalue,
        na_print,
    )
    write_lines(table_lines(values, rows, headers, layout))
    return x


@builtin("format.pval")
def format_pval(
    pv: Floats, digits: int | None = None, eps: float = EPSILON, na_form: str = "NA"
) -> Vector:
    digits = max(1, settings.digits - 2) if digits is None else digits
    return strings(format_p_values(pv, digits, eps, na_form))
