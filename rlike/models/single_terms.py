"""`drop1` and `add1`: the fit with each single term taken out or put in."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from rlike.conditions import RError, warning
from rlike.design.algebra import total
from rlike.design.formula import Formula, as_formula
from rlike.design.frame import ModelFrame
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
from rlike.syntax.nodes import DOT
from rlike.syntax.parser import parse_expression
from rlike.values.coerce import as_strings
from rlike.values.vector import NA, Floats, Vector

Test = Literal["none", "Chisq", "F", "LRT"]


class Rule(NamedTuple):
    """How the fits are compared: R's arguments of these names."""

    scale: float
    test: Test
    k: float


def columns_by_term(design: Design) -> dict[frozenset[str], list[int]]:
    """The columns of each term, under its variables. The intercept is under none."""
    terms = [frozenset[str](), *design.structure.variable_sets]
    columns: dict[frozenset[str], list[int]] = {term: [] for term in terms}
    for column, term in enumerate(design.assign.tolist()):
        columns[terms[term]].append(column)
    return columns


def droppable(structure: Structure) -> list[int]:
    """The terms, from 0, that are not part of a higher one."""
    sets = structure.variable_sets
    higher = [term for term in sets if len(term) > 1]
    return [at for at, term in enumerate(sets) if not any(term < other for other in higher)]


def addable(current: Structure, upper: Structure) -> list[int]:
    """The terms of `upper`, from 0, that are absent but have no absent part."""
    present = set(current.variable_sets)
    absent = {at: term for at, term in enumerate(upper.variable_sets) if term not in present}
    parts = absent.values()
    return [at for at, t in absent.items() if len(t) == 1 or not any(part < t for part in parts)]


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
    """The terms to try, and a model frame with the variables of them all."""

    labels: list[str]
    frame: ModelFrame
    fit: LinearModel

    def design(self, labels: Sequence[str]) -> Design:
        """That of the fit with these terms added."""
        terms = terms_of(_with_terms(self.fit, labels))
        return Design(self.frame.with_terms(terms), self.fit.design.contrasts)


def _with_terms(fit: LinearModel, labels: Sequence[str]) -> Formula:
    right = total([DOT, *map(parse_expression, labels)])
    return updated_formula(fit.terms, Formula.of(DOT, right, fit.terms.env))


def additions(fit: LinearModel, scope: Promise) -> Additions:
    labels = _scope_labels(scope)
    if labels is None:
        upper = _scope_structure(fit, scope)
        labels = [upper.labels[at] for at in addable(fit.structure, upper)]
    if not labels:
        raise RError("no terms in scope for adding to object")
    frame = frame_for(fit, _with_terms(fit, labels))
    if frame.row_count < len(fit.y):
        warning(f"using the {frame.row_count}/{len(fit.y)} rows from a combined fit")
    return Additions(labels, frame, fit)


def _fits_with_each(tried: Additions) -> tuple[Solution, tuple[Floats, Floats]]:
    """The current fit on the rows in use, and the RSS and rank with each term added."""
    fit, y = tried.fit, numeric_response(tried.frame)
    widest = LinearModel(fit.call, tried.design(tried.labels), y)
    columns, own = columns_by_term(widest.design), columns_by_term(fit.design)
    if all(len(columns[term]) == len(own[term]) for term in own):
        base = [at for term in own for at in columns[term]]
        named = (Formula.of(None, parse_expression(label), fit.terms.env) for label in tried.labels)
        sets = (terms_of(formula).structure.variable_sets for formula in named)
        added = [[at for term in terms for at in columns[term]] for terms in sets]
        return widest.solution.restricted_to(base), widest.solution.with_each(base, added)
    # A new term changes how an old one is coded, so each model needs its own columns.
    choices = [[], *([label] for label in tried.labels)]
    current, *fits = (LinearModel(fit.call, tried.design(each), y).solution for each in choices)
    return current, (np.array([f.rss for f in fits]), np.array([float(f.rank) for f in fits]))


def single_term_heading(title: str, fit: LinearModel, scale: float = 0) -> list[str]:
    scale_line = [f"\nscale:  {format_number(scale)} \n"] if scale > 0 else []
    return [f"Single term {title}", "\nModel:", *deparse_lines(fit.terms.node), *scale_line]


def single_term_columns(
    current: Solution, changed: tuple[Floats, Floats], count: int, df_residual: int, rule: Rule
) -> dict[str, Floats]:
    """The table's columns: the current fit, and then the RSS and rank of each changed one."""
    scale, test, k = rule
    rss, rank = np.append(current.rss, changed[0]), np.append(current.rank, changed[1])
    df, sums = np.append(NA, abs(rank[1:] - rank[0])), np.append(NA, abs(rss[1:] - rss[0]))
    sums[df == 0] = 0.0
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
    terms, solution = terms_to_drop(object, scope), object.solution
    groups = [np.flatnonzero(object.design.assign == term + 1).tolist() for term in terms]
    columns = single_term_columns(
        solution,
        solution.without_each(groups),
        len(object.y),
        object.df_residual,
        Rule(scale, test, k),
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
    tried, rule = additions(object, scope), Rule(scale, test, k)
    count = tried.frame.row_count
    columns = single_term_columns(*_fits_with_each(tried), count, object.df_residual, rule)
    heading = single_term_heading("additions", object, scale)
    return anova_table(columns, ["<none>", *tried.labels], heading)
