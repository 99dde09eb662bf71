"""`step`: choose a model by AIC, dropping or adding one term at a time."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np

from rlike.conditions import RError, note
from rlike.design.formula import Formula, as_formula
from rlike.design.functions import updated_formula
from rlike.design.terms import Structure, simplified, terms_of
from rlike.models.anova_table import variance_table_lines
from rlike.models.coefficient_table import table_digits
from rlike.models.linear_model import LinearModel
from rlike.models.single_terms import Rule, Test, addable, droppable
from rlike.models.update import call_of, with_arguments
from rlike.printing.numbers import format_number
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.selection.progress import progress
from rlike.selection.walks import Columns, Walk, walk_from
from rlike.settings import single_quoted
from rlike.syntax.deparser import deparse_lines
from rlike.syntax.nodes import Node, call
from rlike.values.frame import make_frame
from rlike.values.language import Language, embed
from rlike.values.make import classed, doubles, strings
from rlike.values.vector import NA, NULL, Value, Vector

Direction = Literal["both", "backward", "forward"]
Trace = Callable[[list[str]], list[str]]
"""Gives the headers under which a step's table is printed."""


class Scope(NamedTuple):
    """The terms that must stay, and the model from which terms may come."""

    lower: Structure | None
    upper: Structure | None


class Move(NamedTuple):
    sign: str
    label: str
    term: Node


class Visit(NamedTuple):
    move: str
    deviance: float
    df_residual: int
    criterion: float


def _missing_terms(inner: Structure, outer: Structure) -> str:
    pairs = zip(inner.labels, inner.variable_sets, strict=True)
    missing = [single_quoted(label) for label, term in pairs if term not in outer.variable_sets]
    return f"term{'s' * (len(missing) > 1)} {', '.join(missing)}" if missing else ""


def _read_scope(fit: LinearModel, given: Value | None, context: Context) -> Scope:
    def structure(side: Value) -> Structure | None:
        if side is NULL:
            return None
        return terms_of(updated_formula(fit.terms, as_formula(side, context.env))).structure

    if given is None:
        return Scope(None, fit.structure)
    if isinstance(given, Vector) and given.is_list and not given.classes:
        advice = "Write list(lower = ~ 1, upper = ~ a + b)."
        if "" in (names := given.names or [""]):
            raise RError("the parts of 'scope' must be named", advice)
        for name in sorted(set(names) - {"lower", "upper"}):
            note(f"R disregards the part '{name}' of the scope, and so does rlike. {advice}")
        return Scope(structure(given.get("lower")), structure(given.get("upper")))
    return Scope(None, structure(given))


def _check_scope(scope: Scope, model: Structure) -> None:
    if scope.lower and (missing := _missing_terms(scope.lower, model)):
        raise RError(f"lower scope has {missing} not included in model")
    if scope.upper and scope.upper.terms and (missing := _missing_terms(model, scope.upper)):
        raise RError(
            f"upper scope has {missing} not included in model",
            "The scope must hold every term of the model.",
        )


def _moves(sign: str, structure: Structure, terms: list[int]) -> list[Move]:
    return [
        Move(sign, structure.labels[at], structure.term_node(structure.terms[at])) for at in terms
    ]


def _best_move(walk: Walk, scope: Scope, direction: Direction, trace: Trace | None) -> Move | None:
    current = walk.terms.structure
    moves: list[Move] = []
    table: Columns = {}
    protected = scope.lower.variable_sets if scope.lower else []
    drops = [at for at in droppable(current) if current.variable_sets[at] not in protected]
    if direction != "forward" and drops:
        moves, table = _moves("-", current, drops), walk.drops(drops)
        # An aliased term costs nothing, so the last of them goes first.
        if len(aliased := np.flatnonzero(table["Df"][1:] == 0)):
            return moves[aliased[-1]]
    if direction != "backward" and scope.upper and (adds := addable(current, scope.upper)):
        moves += _moves("+", scope.upper, adds)
        added = walk.adds(scope.upper, adds)
        table = {name: np.append(table[name], added[name][1:]) for name in table} or added
    if not moves:
        return None
    criterion = table["Cp" if "Cp" in table else "AIC"]
    order = [at for at in criterion.argsort(kind="stable").tolist() if table["Df"][at] != 0]
    if trace:
        rows = [f"{moves[at - 1].sign} {moves[at - 1].label}" if at else "<none>" for at in order]
        values = np.array(list(table.values())).T[order]
        write_lines(variance_table_lines(values, rows, trace(list(table)), table_digits(None)))
    return moves[order[0] - 1] if order[0] else None


def _state_lines(title: str, walk: Walk) -> list[str]:
    criterion = format_number(round(walk.criterion, 2))
    return [f"{title}:  AIC={criterion}", *deparse_lines(walk.terms.node), ""]


def _search(
    walk: Walk, scope: Scope, direction: Direction, trace: Trace | None, steps: int
) -> list[Visit]:
    if not walk.criterion > -math.inf:
        state = "not defined" if math.isnan(walk.criterion) else "-infinity"
        hint = "It fits perfectly: is an id among the predictors, or are there too few rows?"
        raise RError(f"AIC is {state} for this model, so 'step' cannot proceed", hint)
    path = [Visit("", walk.deviance, walk.df_residual, walk.criterion)]
    write_lines(_state_lines("Start", walk) if trace else [])
    _check_scope(scope, walk.terms.structure)
    with progress("steps") as advance:
        while len(path) <= steps and (move := _best_move(walk, scope, direction, trace)):
            right = call(move.sign, walk.terms.right, move.term)
            walk.move_to(simplified(Formula.of(walk.terms.left, right, walk.terms.env)))
            write_lines(["", *_state_lines("Step", walk)] if trace else [])
            if walk.criterion >= path[-1].criterion + 1e-7:
                break
            path.append(
                Visit(f"{move.sign} {move.label}", walk.deviance, walk.df_residual, walk.criterion)
            )
            advance(0 if trace else 1)
    return path


def _path_table(path: list[Visit], first: Formula, last: Formula, criterion: str) -> Vector:
    moves, deviances, dfs, criteria = zip(*path, strict=True)
    columns = {
        "Step": classed(strings(moves), "AsIs"),
        "Df": np.append(NA, np.diff(dfs)),
        "Deviance": np.append(NA, abs(np.diff(deviances))),
        "Resid. Df": doubles(dfs),
        "Resid. Dev": doubles(deviances),
        criterion: doubles(criteria),
    }
    heading = [
        "Stepwise Model Path \nAnalysis of Deviance Table",
        *("\nInitial Model:", *deparse_lines(first.node)),
        *("\nFinal Model:", *deparse_lines(last.node)),
        "\n",
    ]
    return make_frame(columns).with_attrs({"heading": strings(heading)})


def stepped(
    object: LinearModel,
    scope: Value | None,
    direction: Direction | None,
    rule: Rule,
    trace: Trace | None,
    steps: int,
    context: Context,
) -> LinearModel:
    direction = direction or ("backward" if scope is None else "both")
    limits = _read_scope(object, scope, context)
    upper = None if direction == "backward" else limits.upper
    walk = walk_from(object, upper, rule, context)
    path = _search(walk, limits, direction, trace, steps)
    chosen = walk.fit()
    written_out = with_arguments(call_of(chosen), {"formula": embed(chosen.terms.plain())})
    table = _path_table(
        path, object.terms, chosen.terms, "Cp" if rule.scale > 0 and path[1:] else "AIC"
    )
    return chosen.with_component("call", Language(written_out)).with_component("anova", table)


@builtin("step", export=True)
def step(
    object: LinearModel,
    scope: Value | None = None,
    scale: float = 0,
    direction: Direction | None = None,
    trace: float = 1,
    *,
    steps: int = 1000,
    k: float = 2,
    test: Test = "none",
    context: Context,
) -> LinearModel:
    """Choose a model by AIC, a term at a time. With `k=log(n)` the criterion is BIC.

    `scope` is the largest model, or `{"lower": ..., "upper": ...}`. The direction is "both" if
    there is a scope, and "backward" if not. The fit that is returned has the path in `anova`.

    >>> from rlike.datasets import mtcars
    >>> formula(step(lm("mpg ~ .", data=mtcars), trace=0))
    mpg ~ wt + qsec + am
    """
    rule, headers = Rule(scale, test, k), list if trace > 0 else None
    return stepped(object, scope, direction, rule, headers, steps, context)
