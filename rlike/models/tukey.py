"""`TukeyHSD`: comparing every pair of an `aov` fit's group means."""

from __future__ import annotations

import itertools

import numpy as np

from rlike.conditions import ArgumentError, RError, note, warning
from rlike.models.group_means import TermTable, term_tables
from rlike.models.linear_model import LinearModel
from rlike.numerics.distributions.tukey import StudentizedRange
from rlike.numerics.rounding import round_decimals
from rlike.printing.numbers import format_number
from rlike.printing.values import value_lines
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.deparser import deparse_lines
from rlike.values.extract import extract
from rlike.values.language import spell
from rlike.values.make import matrix, named_list, strings, wrap
from rlike.values.vector import NA, Value, Vector


def _comparisons(table: TermTable, fit: LinearModel, ordered: bool, level: float) -> Vector:
    cells = itertools.product(*(levels.data for levels in reversed(table.levels.values())))
    names = [":".join(reversed(cell)) for cell in cells]
    order = np.argsort(table.values, kind="stable") if ordered else np.arange(len(names))
    first, second = (order[side] for side in np.triu_indices(len(names), 1))
    difference = table.values[second] - table.values[first]
    # Equal means differ here by rounding noise, which would turn the whole column scientific.
    difference[abs(difference) < 1e-13 * np.nanmax(abs(table.values))] = 0.0
    error = np.sqrt(fit.dispersion / 2 * (1 / table.counts[first] + 1 / table.counts[second]))
    spread = StudentizedRange(len(names), fit.df_residual)
    reach = spread.quantile(level) * error
    p = np.where(
        np.isnan(difference), NA, spread.probability(abs(difference) / error, lower_tail=False)
    )
    return matrix(
        np.array([difference, difference - reach, difference + reach, p]).T,
        [f"{names[b]}-{names[a]}" for a, b in zip(first, second, strict=True)],
        ["diff", "lwr", "upr", "p adj"],
    )


@builtin("TukeyHSD", export=True)
def tukey_hsd(
    x: LinearModel, which: Vector | None = None, ordered: bool = False, conf_level: float = 0.95
) -> Vector:
    """Tukey's honest significant differences between the means of an `aov` fit's groups.

    >>> from rlike.datasets import PlantGrowth
    >>> TukeyHSD(aov("weight ~ group", data=PlantGrowth)).group
                diff        lwr       upr      p adj
    trt1-ctrl -0.371 -1.0622161 0.3202161 0.39087114
    trt2-ctrl  0.494 -0.1972161 1.1852161 0.19799599
    trt2-trt1  0.865  0.1737839 1.5562161 0.01200642
    """
    if not x.inherits("aov"):
        raise ArgumentError(
            "no applicable method for 'TukeyHSD' applied to an object of class \"lm\"",
            "Fit the model with aov().",
        )
    tables = term_tables(x, with_margins=True)
    if not tables:
        raise RError("no factors in the fitted model", "Wrap a numeric group in factor().")
    if any(x.structure.column_names[at] not in x.frame.levels for at in x.structure.predictors):
        note("these differences are not adjusted for the numeric terms; the coefficients are.")
    labels = strings(list(tables), list(tables))
    chosen = [name for name in extract(labels, [which]).data if name]
    if not chosen:
        raise RError("'which' specified no factors")
    if which is not None and len(chosen) < len(which):
        warning("'which' specified some non-factors which will be dropped")
    result = {name: _comparisons(tables[name], x, ordered, conf_level) for name in chosen}
    attrs = {"orig.call": x.get("call"), "conf.level": wrap(conf_level), "ordered": wrap(ordered)}
    return named_list(result, "TukeyHSD", "multicomp").with_attrs(attrs)


def _with_rounded_p(table: Vector, digits: int) -> Vector:
    values = table.array.copy()
    values[:, 3] = round_decimals(values[:, 3], digits)
    return matrix(values, table.dimnames[0], table.dimnames[1])


@builtin("print.TukeyHSD", visible=False)
def print_tukey_hsd(x: Vector, digits: int | None = None) -> Value:
    with settings.changed(digits=digits):
        tables = named_list(
            {name: _with_rounded_p(table, settings.digits) for name, table in x.items()}
        )
        body = value_lines(tables)
    percent = format_number(100 * x.attr("conf.level").data[0])
    write_lines(
        [
            "  Tukey multiple comparisons of means",
            f"    {percent}% family-wise confidence level",
            *["    factor levels have been ordered"] * int(x.attr("ordered").data[0]),
            "",
            "Fit: " + "".join(deparse_lines(spell(x.attrs["orig.call"]), cutoff=500)),
            "",
            *body,
        ]
    )
    return x
