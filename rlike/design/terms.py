"""A formula once it is expanded: its variables, and its terms in R's order."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce

import numpy as np

from rlike.caching import cached_property
from rlike.conditions import RError
from rlike.design.algebra import Expansion, has_dot, replace_dot, total
from rlike.design.formula import Formula
from rlike.runtime.environment import Environment
from rlike.syntax.deparser import deparse, label
from rlike.syntax.nodes import (
    NULL_CODE,
    Call,
    Constant,
    Node,
    Symbol,
    call,
    is_call,
    variable_names,
)
from rlike.values.language import Language
from rlike.values.make import integers, matrix, strings, wrap
from rlike.values.vector import NULL, Attrs, Value

Term = tuple[int, ...]
"""The places of a term's variables, in rising order."""


@dataclass(eq=False)
class Structure:
    """What a formula says, apart from any data. The response, if any, is the first variable."""

    node: Call
    variables: list[Node]
    terms: list[Term]
    offsets: list[int]
    has_intercept: bool
    has_response: bool

    @cached_property
    def variable_labels(self) -> list[str]:
        return [deparse(variable) for variable in self.variables]

    @cached_property
    def column_names(self) -> list[str]:
        """The variables' names in a model frame, where a lone name has no backticks."""
        return [label(variable) for variable in self.variables]

    @cached_property
    def labels(self) -> list[str]:
        return [":".join(self.variable_labels[place] for place in term) for term in self.terms]

    @cached_property
    def variable_sets(self) -> list[frozenset[str]]:
        """Each term in a form that compares across formulas, where `a:b` is `b:a`."""
        return [frozenset(self.variable_labels[place] for place in term) for term in self.terms]

    @cached_property
    def predictors(self) -> list[int]:
        """The places of the variables that are in some term."""
        return sorted({place for term in self.terms for place in term})

    @cached_property
    def idle_powers(self) -> list[str]:
        """Powers such as `x^2`, which cross a variable with itself and so are just `x`."""
        found, pending, variables = [], self.node.operands[-1:], set(self.variables)
        while pending:
            if (node := pending.pop()) not in variables and isinstance(node, Call):
                pending += node.operands
                if node.name == "^" and node.operands[0] in variables:
                    found.append(deparse(node))
        return found

    @cached_property
    def takes_contrasts(self) -> list[tuple[bool, ...]]:
        """For each variable of each term, whether a factor there is coded by contrasts.

        It is when the rest of the term lies within an earlier one. Otherwise every level counts.
        """
        earlier: set[frozenset[int]] = {frozenset()}
        codings = []
        for term in map(frozenset, self.terms):
            rests = (term - {place} for place in sorted(term))
            codings.append(
                tuple(r in earlier or any(r < other for other in earlier) for r in rests)
            )
            earlier.add(term)
        return codings

    def term_node(self, term: Term) -> Node:
        return reduce(lambda a, b: call(":", a, b), (self.variables[place] for place in term))

    def right_side(self, terms: Sequence[Term]) -> Node:
        """Some of the terms written out, with the offsets and the intercept."""
        nodes = [*map(self.term_node, terms), *(self.variables[at] for at in self.offsets)]
        right = total(nodes or [Constant("double", 1.0)])
        return right if self.has_intercept else call("-", right, Constant("double", 1.0))


@lru_cache(maxsize=256)
def _structure(left: Node | None, right: Node, keep_order: bool) -> Structure:
    expansion = Expansion(left, right)
    offsets = [at for at, node in enumerate(expansion.variables) if is_call(node, "offset")]
    terms = [term for term in expansion.terms if set(term).isdisjoint(offsets)]
    return Structure(
        call("~", right) if left is None else call("~", left, right),
        expansion.variables,
        terms if keep_order else sorted(terms, key=len),
        offsets,
        expansion.has_intercept,
        has_response=left is not None,
    )


@lru_cache(maxsize=256)
def _with_dot_expanded(left: Node | None, right: Node, columns: tuple[str, ...]) -> Node:
    used = set() if left is None else {label(left), *variable_names(left)}
    others = [name for name in columns if name not in used]
    if len(set(others)) < len(others):
        twice = next(name for name in others if others.count(name) > 1)
        raise RError(f"duplicated name '{twice}' in data frame using '.'")
    return replace_dot(right, total([*map(Symbol, others)] or [NULL_CODE]))


class Terms(Formula):
    """R's `terms` object.

    Once a model frame is made, `predictor_code` holds each variable as it is to be evaluated on
    new data (with the knots or centre of the fit), and `data_classes` its kind.
    """

    def __init__(self, structure: Structure, env: Environment) -> None:
        self.type = "language"
        self.node = structure.node
        self.structure = structure
        self.scope = env
        self.predictor_code: list[Node] | None = None
        self.data_classes: dict[str, str] | None = None

    @property
    def env(self) -> Environment:
        return self.scope

    @property
    def classes(self) -> list[str]:
        return super().classes if "attrs" in vars(self) else ["terms", "formula"]

    def plain(self) -> Formula:
        return Formula(self.node, self.env)

    def fitted_to(self, predictor_code: list[Node], data_classes: dict[str, str]) -> Terms:
        terms = Terms(self.structure, self.env)
        terms.predictor_code, terms.data_classes = predictor_code, data_classes
        return terms

    def without_response(self) -> Terms:
        """R's `delete.response`."""
        if not self.structure.has_response:
            return self
        structure = self.structure
        terms = copy.copy(self)
        vars(terms).pop("attrs", None)
        terms.node = call("~", self.right)
        terms.structure = Structure(
            terms.node,
            structure.variables[1:],
            [
                tuple(place - 1 for place in term if place)
                for term in structure.terms
                if term != (0,)
            ],
            [place - 1 for place in structure.offsets],
            structure.has_intercept,
            has_response=False,
        )
        terms.predictor_code = self.predictor_code and self.predictor_code[1:]
        return terms

    def _factor_table(self) -> Value:
        structure = self.structure
        if not structure.terms:
            return integers([])
        table = np.zeros((len(structure.variables), len(structure.terms)), int)
        for column, term in enumerate(structure.terms):
            table[term, column] = [1 if flag else 2 for flag in structure.takes_contrasts[column]]
        return matrix(table, structure.variable_labels, structure.labels)

    @cached_property
    def attrs(self) -> Attrs:  # type: ignore[override]
        structure, kinds = self.structure, self.data_classes
        attrs = {
            "variables": Language(call("list", *structure.variables)),
            "offset": integers(np.add(structure.offsets, 1)) if structure.offsets else NULL,
            "factors": self._factor_table(),
            "term.labels": strings(structure.labels),
            "order": integers([len(term) for term in structure.terms]),
            "intercept": wrap(int(structure.has_intercept)),
            "response": wrap(int(structure.has_response)),
            "class": strings(["terms", "formula"]),
            ".Environment": self.env,
        }
        if self.predictor_code is not None and kinds is not None:
            attrs["predvars"] = Language(call("list", *self.predictor_code))
            attrs["dataClasses"] = strings(list(kinds.values()), list(kinds))
        return {name: value for name, value in attrs.items() if value is not NULL}


def terms_of(formula: Formula, data: Value | None = None, keep_order: bool = False) -> Terms:
    """Expand a formula. `.` stands for the columns of `data` that the left side does not use."""
    if isinstance(formula, Terms):
        return formula
    left, right = formula.left, formula.right
    if "." in deparse(formula.node) and has_dot(right):
        if data is None or data.names is None:
            raise RError("'.' in formula and no 'data' argument")
        right = _with_dot_expanded(left, right, tuple(data.names))
    return Terms(_structure(left, right, keep_order), formula.env)


def simplified(formula: Formula) -> Formula:
    """The same model, with each term written out once and in order."""
    structure = _structure(formula.left, formula.right, False)
    return Formula.of(formula.left, structure.right_side(structure.terms), formula.env)
