"""Analysis of variance tables: data frames with a heading, which print with stars."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from rlike.models.coefficient_table import table_digits, table_parts
from rlike.printing.coefficients import TableLayout, table_lines
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.frame import make_frame
from rlike.values.make import strings
from rlike.values.vector import NA, Floats, Value, Vector

_STATISTIC = re.compile(r"^. value|^(F|Cp|Chisq)$")


def anova_table(columns: Mapping[str, Any], rows: Sequence[str], heading: Sequence[str]) -> Vector:
    attrs = {
        "class": strings(["anova", "data.frame"]),
        "heading": strings(heading) if heading else None,
    }
    return make_frame(columns, list(rows)).with_attrs({"class": None}).with_attrs(attrs)


def comparison_table(columns: Mapping[str, Any], heading: Sequence[str]) -> Vector:
    """A table with a numbered row for each model."""
    count = len(next(iter(columns.values())))
    return anova_table(columns, [str(number + 1) for number in range(count)], heading)


def decreases(column: Floats) -> Floats:
    """How far each row is below the one before, with NA for the first and no negative zero."""
    return np.append(NA, -np.diff(column)) + 0.0


def f_tail(statistic: Floats, df1: ArrayLike, df2: ArrayLike) -> Floats:
    """The p-values of F statistics. One that is NA stays NA."""
    return np.where(np.isnan(statistic), statistic, special.fdtrc(df1, df2, statistic))


def chisq_tail(statistic: Floats, df: ArrayLike) -> Floats:
    return np.where(np.isnan(statistic), statistic, special.chdtrc(df, statistic))


def where_tested(statistic: Floats, df: Floats) -> Floats:
    """The statistic, with NA where there is nothing to test or the larger model fits worse."""
    return np.where((df == 0) | np.isnan(df) | (statistic < 0), NA, statistic)


def variance_table_lines(
    values: Floats,
    rows: list[str],
    headers: list[str],
    digits: int,
    show_stars: bool | None = None,
    show_legend: bool = True,
) -> list[str]:
    statistics = [at for at, name in enumerate(headers) if _STATISTIC.search(name)]
    counts = [at for at, name in enumerate(headers) if name.endswith("Df")]
    layout = TableLayout(
        digits,
        statistics=statistics,
        zapped=[at for at in range(len(headers)) if at not in statistics + counts],
        has_p_values=headers[-1].startswith(("P(", "Pr(")),
        show_stars=show_stars,
        show_legend=show_legend,
        na="",
    )
    return table_lines(values, rows, headers, layout)


@builtin("print.anova", visible=False)
def print_anova(
    x: Value,
    digits: int | None = None,
    signif_stars: bool | None = None,
    *,
    signif_legend: bool = True,
) -> Value:
    heading = as_strings(x.attr("heading"))
    table = variance_table_lines(*table_parts(x), table_digits(digits), signif_stars, signif_legend)
    write_lines([*heading, *table])
    return x
