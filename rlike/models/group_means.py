"""The means and effects of an `aov` fit's groups: `model.tables` and `replications`."""

from __future__ import annotations

from typing import Literal, NamedTuple

import numpy as np

from rlike.conditions import UnsupportedError, message, warning
from rlike.design.formula import FormulaLike
from rlike.design.frame import model_frame
from rlike.design.matrix import Design
from rlike.design.terms import terms_of
from rlike.models.linear_model import LinearModel
from rlike.models.lm import fit_linear
from rlike.numerics.rounding import zap_small
from rlike.printing.cells import UNQUOTED
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import format_numbers
from rlike.printing.values import value_lines
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.nodes import call
from rlike.values.factor import as_factor, codes_of
from rlike.values.make import classed, doubles, named_list, shape_attrs, strings
from rlike.values.vector import NA, Floats, Value, Vector


class TermTable(NamedTuple):
    """One value for each combination of a term's factors, the first varying fastest."""

    values: Floats
    counts: Floats
    levels: dict[str, Vector]

    def as_array(self, values: Floats) -> Vector:
        levels = list(self.levels.values())
        return Vector(
            "double", values, shape_attrs(list(map(len, levels)), levels, list(self.levels))
        )


def _projection(fit: LinearModel, terms: list[int]) -> Floats:
    """The part of the fitted values that these terms add, each after the terms before it."""
    solution = fit.solution
    effects = np.where(np.isin(fit.design.assign[solution.kept], terms), solution.effects, 0.0)
    return fit.design.times(solution.spread(solution.r_inverse @ effects, 0.0))


def term_tables(fit: LinearModel, with_margins: bool) -> dict[str, TermTable]:
    """Each factor term's effects or, with the intercept and its margins added, its means."""
    structure, levels, tables = fit.structure, fit.frame.levels, {}
    present = set(fit.design.assign[fit.solution.kept].tolist())
    for number, term in enumerate(structure.terms, 1):
        names = [structure.column_names[place] for place in term]
        if not set(names) <= set(levels):
            warning(f"non-factors ignored: {', '.join(n for n in names if n not in levels)}")
        elif number in present:
            shape = [len(levels[name]) for name in names]
            codes = [codes_of(as_factor(fit.frame.columns[name])) for name in names]
            cells = np.ravel_multi_index(codes, shape, order="F")
            margins = [
                at for at, other in enumerate([(), *structure.terms]) if set(other) <= set(term)
            ]
            counts = np.bincount(cells, minlength=np.prod(shape)).astype(np.float64)
            totals = np.bincount(
                cells, _projection(fit, margins if with_margins else [number]), len(counts)
            )
            values = np.where(counts > 0, totals / counts, NA)
            tables[structure.labels[number - 1]] = TermTable(
                values, counts, {n: levels[n] for n in names}
            )
    return tables


@builtin("model.tables.aovlist")
def strata_tables(
    x: Vector, type: Literal["effects", "means"] = "effects", se: bool = False
) -> Vector:
    """Where each term lies in one stratum, its effects are those of the fit with no strata."""
    variances = {label: s.rss / (s.df_residual or np.nan) for s in x.data for label in s.labels}
    if len(variances) < sum(len(stratum.labels) for stratum in x.data):
        raise UnsupportedError("rlike has no tables for a term that lies in several strata")
    if se and type == "means":
        warning("SEs for type 'means' are not yet implemented")
    fit = fit_linear(call("aov"), x.data[0].design)
    assert isinstance(fit, LinearModel)
    return _tables_of(fit, type, variances if se and type == "effects" else None)


@builtin("model.tables", generic=True)
def model_tables(
    x: LinearModel, type: Literal["effects", "means"] = "effects", se: bool = False
) -> Vector:
    return _tables_of(x, type, dict.fromkeys(x.structure.labels, x.dispersion) if se else None)


def _tables_of(x: LinearModel, type: str, variances: dict[str, float] | None) -> Vector:
    """With standard errors, if each term's error variance is given."""
    tables = term_tables(x, with_margins=type == "means")
    arrays = {
        name: classed(table.as_array(table.values), "mtable") for name, table in tables.items()
    }
    grand = {"Grand mean": doubles(_projection(x, [0]).mean(), [""])} if type == "means" else {}
    counts = _replications(tables)
    parts = {"tables": named_list(grand | arrays), "n": counts}
    if variances and counts.is_list:
        message("Design is unbalanced - use se.contrast() for se's")
    elif variances:
        # Those of means are for the difference of two.
        squares = np.array([variances[name] for name in tables]) / counts.data
        errors = np.sqrt((2 if type == "means" else 1) * squares)
        parts["se"] = classed(
            doubles(errors, counts.names).with_attrs({"type": strings(type)}), "mtable"
        )
    return named_list(parts, "tables_aov", "list.of").with_attrs({"type": strings(type)})


def _replications(tables: dict[str, TermTable]) -> Vector:
    """One number for each term if the design is balanced, and otherwise a table for each."""
    if all(np.ptp(table.counts) == 0 for table in tables.values()):
        return doubles([table.counts[0] for table in tables.values()], list(tables))
    return named_list({name: table.as_array(table.counts) for name, table in tables.items()})


@builtin("replications")
def replications(formula: FormulaLike, data: Value | None = None) -> Vector:
    frame = model_frame(terms_of(formula, data).without_response(), data)
    fit = LinearModel(call("aov"), Design(frame), np.zeros(frame.row_count))
    return _replications(term_tables(fit, with_margins=False))


def _with_counts(table: Vector, counts: Vector) -> Vector:
    """An unbalanced table, with a row of replications under each row of values."""
    values, is_one_way = np.atleast_2d(table.array), len(table.attr("dim")) == 1
    rows = [""] if is_one_way else table.dimnames[0].data
    labels = [label for row in rows for label in (row, "rep")]
    stacked = np.stack([values, np.atleast_2d(counts.array)], axis=1).reshape(len(labels), -1)
    titles = None if is_one_way else table.attr("dimnames").names_vector
    shape = shape_attrs(stacked.shape, [labels, table.dimnames[-1]], titles)
    return Vector("double", stacked.ravel("F"), shape)


def _as_text(table: Vector, digits: int) -> Vector:
    """A cell that no row falls in is blank."""
    texts = np.where(table.is_na(), "", format_numbers(zap_small(table.data, digits)))
    return strings(texts.tolist()).replacing_attrs(table.attrs)


@builtin("print.mtable", visible=False)
def print_term_table(x: Vector, digits: int | None = None) -> Value:
    shown = _as_text(x.with_attrs({"class": None, "type": None}), digits or settings.digits)
    write_lines(value_lines(shown, UNQUOTED))
    return x


@builtin("print.tables_aov", visible=False)
def print_model_tables(x: Vector, digits: int = 4) -> Value:
    tables, counts, *errors = x.data
    lines = [f"Tables of {x.attr('type').data[0]}"]
    for name, table in tables.items():
        if name == "Grand mean":
            lines += [name, *value_lines(table)]
            continue
        shown = table.with_attrs({"class": None})
        if counts.is_list and len(table.dim) <= 2:
            shown = _with_counts(table, counts.get(name))
        if not (counts.is_list and len(table.dim) == 1):
            shown = _as_text(shown, digits)
        with settings.changed(digits=digits):
            lines += ["", f" {name} ", *value_lines(shown, UNQUOTED)]
    for error in errors:
        of = "for differences of means" if error.attr("type").data[0] == "means" else "of effects"
        cells = zip(format_numbers(error.data, digits), format_numbers(counts.data), strict=True)
        lines += ["", f"Standard errors {of}", *grid_lines(["", "replic."], error.names, [*cells])]
    write_lines(lines)
    return x
