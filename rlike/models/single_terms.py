"""`drop1` and `add1`: the fit with each single term taken out or put in."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from rlike.conditions import RError, warning
from rlike.design.algebra import DOT, total
from rlike.design.formula import Formula, as_formula
from rlike.design.functions import updated_formula
from rlike.design.matrix import Design
from rlike.design.terms import Structure, terms_of
from rlike.models.anova_table import anova_table, chisq_tail, f_tail, where_tested
from rlike.models.likelihood import selection_criterion
from rlike.models.linear_model import LinearModel, numeric_response
from rlike.models.update import frame_for
from rlike.numerics.least_squares import Solution
from rlike.printing.numbers import format_number
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import deparse_lines
from rlike.syntax.parser import parse_expression
from rlike.values.coerce import as_strings
from rlike.values.vector import NA, Floats, Vector

Test = Literal["none", "Chisq", "F", "LRT"]


def droppable(structure: Structure) -> list[int]:
    """The terms, from 0, that are not part of a higher one."""
    sets = structure.variable_sets
    higher = [term for term in sets if len(term) > 1]
    return [at for at, term in enumerate(sets) if not any(term < other for other in higher)]


def addable(current: Structure, upper: Structure) -> list[int]:
    """The terms of `upper`, from 0, that are absent but have no absent part."""
    present = set(current.variable_sets)
    absent = {at: term for at, term in enumerate(upper.variable_sets) if term not in present}
    return [at for at, term in absent.items() if not any(other < term for other in absent.values())]


def _scope_labels(scope: Promise) -> list[str] | None:
    """The terms of a scope that is given as text."""
    value = scope.force()
    labels = as_strings(value).tolist() if value.type == "character" else None
    return None if labels is None or any("~" in label for label in labels) else labels


def _scope_structure(fit: LinearModel, scope: Promise) -> Structure:
    formula = as_formula(scope.as_code().force(), scope.env)
    return terms_of(updated_formula(fit.terms, formula)).structure


def terms_to_drop(fit: LinearModel, scope: Promise | None) -> list[int]:
    if scope is None:
        return droppable(fit.structure)
    labels = _scope_labels(scope)
    wanted = _scope_structure(fit, scope).labels if labels is None else labels
    if not set(wanted) <= set(fit.structure.labels):
        raise RError("scope is not a subset of term labels")
    return [fit.structure.labels.index(label) for label in wanted]


class Additions(NamedTuple):
    """The design with every candidate term in it, and the columns of the fit and of each."""

    design: Design
    labels: list[str]
    base: list[int]
    added: list[list[int]]


def additions(fit: LinearModel, scope: Promise) -> Additions:
    labels = _scope_labels(scope)
    if labels is None:
        upper = _scope_structure(fit, scope)
        labels = [upper.labels[at] for at in addable(fit.structure, upper)]
    if not labels:
        raise RError("no terms in scope for adding to object")
    nodes = [parse_expression(label) for label in labels]
    widest = Formula.of(DOT, total([DOT, *nodes]), fit.terms.env)
    frame = frame_for(fit, updated_formula(fit.terms, widest))
    if frame.row_count < len(fit.y):
        warning(f"using the {frame.row_count}/{len(fit.y)} rows from a combined fit")
    design = Design(frame, fit.design.contrasts)
    term_of = [None, *design.structure.variable_sets]

    def columns(terms: Sequence[frozenset[str] | None]) -> list[int]:
        return [at for at, term in enumerate(design.assign) if term_of[term] in terms]

    sets = [terms_of(Formula.of(None, n, fit.terms.env)).structure.variable_sets for n in nodes]
    base = columns([None, *fit.structure.variable_sets])
    return Additions(design, labels, base, list(map(columns, sets)))


def single_term_heading(title: str, fit: LinearModel, scale: float = 0) -> list[str]:
    scale_line = [f"\nscale:  {format_number(scale)} \n"] if scale > 0 else []
    return [f"Single term {title}", "\nModel:", *deparse_lines(fit.terms.node), *scale_line]


def single_term_columns(
    fits: Sequence[Solution], count: int, df_residual: int, scale: float, test: Test, k: float
) -> dict[str, Floats]:
    """The table's columns, from the current fit followed by each changed one."""
    rss = np.array([fit.rss for fit in fits])
    rank = np.array([fit.rank for fit in fits], np.float64)
    df, sums = np.append(NA, abs(rank[1:] - rank[0])), np.append(NA, abs(rss[1:] - rss[0]))
    criterion = np.asarray(selection_criterion(rss, rank, count, scale, k))
    columns = {"Df": df, "Sum of Sq": sums, "RSS": rss, "Cp" if scale > 0 else "AIC": criterion}
    if test == "F":
        larger_df = df_residual - np.maximum(rank - rank[0], 0)
        f = where_tested(sums / df / (np.minimum(rss, rss[0]) / larger_df), df)
        columns |= {"F value": f, "Pr(>F)": f_tail(f, df, larger_df)}
    elif test != "none":
        deviances = sums / scale if scale > 0 else count * abs(np.log(rss / rss[0]))
        columns["Pr(>Chi)"] = chisq_tail(where_tested(deviances, df), df)
    return columns


@builtin("drop1", generic=True, export=True)
def drop1(
    object: LinearModel,
    scope: Promise | None = None,
    scale: float = 0,
    test: Test = "none",
    k: float = 2,
) -> Vector:
    """The fit without each term that can be dropped, with a `test` of each if asked for.

    >>> from rlike.datasets import mtcars
    >>> list(drop1(lm("mpg ~ wt * hp + qsec", data=mtcars), test="F").index)
    ['<none>', 'qsec', 'wt:hp']
    """
    terms, assign = terms_to_drop(object, scope), object.design.assign
    fits = [object.solution.restricted_to(np.flatnonzero(assign != term + 1)) for term in terms]
    columns = single_term_columns(
        [object.solution, *fits], len(object.y), object.df_residual, scale, test, k
    )
    rows = ["<none>", *(object.structure.labels[term] for term in terms)]
    return anova_table(columns, rows, single_term_heading("deletions", object, scale))


@builtin("add1", generic=True, export=True)
def add1(
    object: LinearModel, scope: Promise, scale: float = 0, test: Test = "none", k: float = 2
) -> Vector:
    """The fit with each term of `scope` that can be added, with a `test` of each if asked for.

    >>> from rlike.datasets import mtcars
    >>> list(add1(lm("mpg ~ wt", data=mtcars), "~ . + hp + wt:hp + qsec").index)
    ['<none>', 'hp', 'qsec']
    """
    design, labels, base, added = additions(object, scope)
    widest = LinearModel(object.call, design, numeric_response(design.frame))
    fits = [widest.solution.restricted_to(sorted(base + extra)) for extra in [[], *added]]
    columns = single_term_columns(fits, len(widest.y), object.df_residual, scale, test, k)
    heading = single_term_heading("additions", object, scale)
    return anova_table(columns, ["<none>", *labels], heading)
