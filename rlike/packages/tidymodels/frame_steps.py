"""Steps that add or remove whole columns, or remove rows."""

from collections.abc import Iterable
from functools import reduce
from typing import Any

import numpy as np

from rlike.conditions import ArgumentError, warning
from rlike.design.algebra import total
from rlike.design.formula import Formula, as_formula
from rlike.design.frame import model_frame
from rlike.design.matrix import Design
from rlike.design.terms import terms_of
from rlike.packages.dplyr.computing import column_title, mutate
from rlike.packages.dplyr.rows import filter_
from rlike.packages.tidymodels.recipes import step
from rlike.packages.tidymodels.roles import SELECTING_FUNCTIONS, Chooser, Term
from rlike.packages.tidymodels.step import Filter, Step, with_new_columns
from rlike.packages.vctrs.keys import Partition
from rlike.packages.vctrs.sizes import slice_rows
from rlike.runtime.session import session
from rlike.syntax.deparser import label
from rlike.syntax.nodes import Node, Symbol, call, is_call, substitute
from rlike.values.frame import row_count
from rlike.values.missing import missing_rows
from rlike.values.vector import Positions, Value, Vector


def _value_counts(column: Vector) -> Positions:
    present = column.take(np.flatnonzero(~column.is_na()))
    return np.sort(Partition.by([present], len(present)).sizes)


@step("rm", "Variables removed")
class Remove(Filter):
    """Remove columns."""

    def learn(self, column: Vector) -> bool:
        return True


@step("zv", "Zero variance filter on")
class ZeroVariance(Filter):
    """Remove columns that hold only one value."""

    def learn(self, column: Vector) -> bool:
        return len(_value_counts(column)) < 2


@step("nzv", "Sparse, unbalanced variable filter on")
class NearZeroVariance(Filter):
    """Remove columns that have few distinct values, of which one is far the most common."""

    freq_cut: float = 95 / 5
    unique_cut: float = 10

    def learn(self, column: Vector) -> bool:
        counts = _value_counts(column)
        is_sparse = 100 * len(counts) / len(column) <= self.unique_cut
        return len(counts) < 2 or (is_sparse and counts[-1] / counts[-2] > self.freq_cut)


@step("naomit", "Removing rows with NA values in")
class OmitMissing(Step):
    """Remove the training rows that have a missing value in these columns."""

    needs = None
    is_skipped = True

    def bake(self, data: Vector) -> Vector:
        missing = missing_rows(self._required(self.learned, data).values(), row_count(data))
        return slice_rows(data, np.flatnonzero(~missing))


class _Verb(Step):
    """A dplyr verb, whose code is run afresh on any data."""

    def train(self, terms: list[Term], data: Vector, choose: Chooser) -> None:
        self.terms = terms
        self.learned = {column_title(term.promise()): label(term.code) for term in terms}


@step("mutate", "Variable mutation for", takes_names=True)
class Mutate(_Verb):
    """Add or change columns, as `mutate` does."""

    reported = ("value",)

    def bake(self, data: Vector) -> Vector:
        return mutate(data, *(term.promise() for term in self.terms))


@step("filter", "Row filtering using")
class KeepRows(_Verb):
    """Keep the training rows that meet conditions, as `filter` does."""

    is_skipped = True

    def bake(self, data: Vector) -> Vector:
        return filter_(data, *(term.promise() for term in self.terms))


def _crossed(operator: str, variables: Iterable[Node]) -> Node:
    return reduce(lambda left, right: call(operator, left, right), variables)


@step("interact", "Interactions with")
class Interact(Step):
    """Add the products in a formula such as ~ x:z, which may hold selectors."""

    terms: Value | None = None
    sep: str = "_x_"

    def _formula(self, terms: list[Term]) -> Formula:
        given = [*(term.promise().force() for term in terms), *filter(None, [self.terms])]
        if len(given) != 1:
            raise ArgumentError("step_interact needs one formula, such as ~ x:z.")
        return as_formula(given[0], terms[0].env if terms else session.global_env)

    def train(self, terms: list[Term], data: Vector, choose: Chooser) -> None:
        formula = self._formula(terms)

        def columns(node: Node) -> Node | None:
            if not is_call(node, *SELECTING_FUNCTIONS):
                return None
            names = choose([Term(None, node, formula.env)])
            return call("(", total([*map(Symbol, names)]))

        expanded = Formula.of(None, substitute(formula.right, columns), formula.env)
        structure = terms_of(expanded, data).structure
        self.learned = {}
        for name, term in zip(structure.labels, structure.terms, strict=True):
            if len(term) > 1:
                crossed = _crossed("*", (structure.variables[at] for at in term))
                frame = model_frame(Formula.of(None, crossed, formula.env), data, na_action="pass")
                self.learned[name] = frame.terms, frame.levels
        if any(levels for _, levels in self.learned.values()):
            warning(
                "Categorical variables in `step_interact()` should first go through step_dummy()."
            )

    def bake(self, data: Vector) -> Vector:
        added: dict[str, Any] = {}
        for terms, levels in self.learned.values():
            design = Design(model_frame(terms, data, na_action="pass", levels=levels))
            values = design.whole()
            for at in np.flatnonzero(design.assign == design.assign.max()):
                added[design.names[at].replace(":", self.sep)] = values[:, at].copy()
        return with_new_columns(data, added)
