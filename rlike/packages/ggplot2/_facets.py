"""Facets. Their variables are evaluated by rlike, and reach plotnine as columns."""

from collections.abc import Iterator
from typing import Any

import plotnine
from plotnine.facets.labelling import labeller

from rlike.conditions import ArgumentError, RError
from rlike.design.formula import Formula
from rlike.packages.dplyr.scoped import quoted_vars
from rlike.packages.ggplot2 import styles
from rlike.packages.ggplot2._columns import categories
from rlike.packages.ggplot2.mappings import evaluate_in, label_of
from rlike.packages.ggplot2.parts import Part, plain
from rlike.packages.ggplot2.tables import plotnine_spelling
from rlike.packages.vctrs.sizes import checked_vector
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Function
from rlike.runtime.lookup import call_r, find_function
from rlike.runtime.session import session
from rlike.syntax.nodes import Node, Symbol, is_call, variable_names
from rlike.syntax.parser import parse_expression
from rlike.values.coerce import as_strings
from rlike.values.frame import make_frame
from rlike.values.vector import NULL, Value, Vector

Variables = list[tuple[str, Formula]]
"""Each with its label."""


def _terms(node: Node | None, env: Environment) -> Iterator[tuple[str, Formula]]:
    if node is not None and is_call(node, "+", "*", "~", "("):
        for operand in node.operands:
            yield from _terms(operand, env)
    elif node is not None and node != Symbol("."):
        yield label_of(code := Formula.of(None, node, env)), code


def _as_formula(value: Value) -> Value:
    if value.type != "character" or len(value) != 1:
        return value
    node = parse_expression(as_strings(value)[0] or "NA")
    return Formula(node, session.global_env) if is_call(node, "~") else value


def _variables(value: Value) -> Variables:
    if isinstance(value := _as_formula(value), Formula):
        return list(_terms(value.node, value.env))
    if value.type == "character":
        return [
            v
            for text in as_strings(value)
            for v in _terms(parse_expression(text), session.global_env)
        ]
    codes = (
        []
        if value is NULL
        else [(a.name, Formula.of(None, a.expr, a.env)) for a in quoted_vars(value)]
    )
    return [(name or label_of(code), code) for name, code in codes]


class _Strips(labeller):
    def __init__(self, facets: "Facets") -> None:
        self.facets = facets

    def __call__(self, label_info: Any) -> Any:
        facets, result = self.facets, label_info.copy()
        texts = {facets.variables[key][0]: value for key, value in result.variables.items()}
        found: Any = make_frame(texts)
        if facets.labeller is not None:
            found = call_r("as.list", facets.labeller(found))
        result.variables = {str(at): styles.title(line) for at, line in enumerate(found.data)}
        return result


class Facets:
    def __init__(self, part: Part) -> None:
        given = dict(part.arguments)
        chosen = given.pop("labeller", None)
        is_named = chosen is not None and not isinstance(chosen, Function)
        self.labeller = find_function(plain(chosen), session.global_env) if is_named else chosen
        first = _as_formula(given.pop("facets", None) or given.pop("rows", NULL))
        if part.name == "facet_wrap":
            sides = [_variables(first)]
        elif isinstance(first, Formula):
            sides = [list(_terms(side, first.env)) for side in (first.left, first.right)]
        else:
            sides = [_variables(first), _variables(given.get("cols", NULL))]
        given.pop("cols", None)
        # These names are identifiers, so plotnine looks them up and never evaluates them.
        self.sides = [
            [f"_facet_{side}_{at}" for at in range(len(found))] for side, found in enumerate(sides)
        ]
        self.variables = {
            k: v
            for keys, found in zip(self.sides, sides, strict=True)
            for k, v in zip(keys, found, strict=True)
        }
        self.options = {plotnine_spelling(name): plain(value) for name, value in given.items()}
        self.name = part.name
        self.missing = {label for label, _ in self.variables.values()}  # from every layer so far

    def __deepcopy__(self, memo: Any) -> "Facets":
        return self

    def for_plotnine(self) -> Any:
        if not isinstance(self.options.get("margins", False), bool):
            raise ArgumentError("rlike's `margins` must be TRUE or FALSE.")
        return getattr(plotnine, self.name)(*self.sides, labeller=_Strips(self), **self.options)

    def columns(self, frame: Vector) -> dict[str, Any]:
        """A layer that lacks a variable is repeated in each of its panels."""
        found = {}
        for key, (label, code) in self.variables.items():
            names_a_column = set(frame.names or ()).intersection(variable_names(code.right))
            if names_a_column or _is_external(code, frame):
                found[key] = categories(checked_vector(evaluate_in(frame, code), label))
                self.missing.discard(label)
        return found

    def check_found(self) -> None:
        if self.missing:
            names = ", ".join(f"`{name}`" for name in sorted(self.missing))
            raise RError(f"At least one layer must contain all faceting variables: {names}.")


def _is_external(code: Formula, frame: Vector) -> bool:
    """Whether it gives a value for each row without naming a column, as `.data[[name]]` does."""
    try:
        value = evaluate_in(frame, code)
    except RError:
        return False
    return (
        isinstance(value, Vector)
        and not value.is_list
        and len(value) == len(frame.attr("row.names")) > 0
    )
