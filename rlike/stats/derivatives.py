"""`D` and `deriv`: derivatives as code."""

import itertools
from collections import Counter

from rlike.conditions import ArgumentError
from rlike.design.formula import Formula
from rlike.runtime.evaluator import compiled
from rlike.runtime.functions import Closure
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.calculus import ZERO, bracketed, derivative
from rlike.syntax.nodes import (
    EMPTY,
    NULL_CODE,
    Argument,
    Call,
    Constant,
    Lambda,
    Node,
    Symbol,
    call,
    substitute,
    variable_names,
)
from rlike.values.coerce import as_strings
from rlike.values.language import embed, quote
from rlike.values.make import object_array
from rlike.values.vector import Value, Vector

_VALUE = Symbol(".value")
_TABLES = {1: ("gradient", Symbol(".grad")), 2: ("hessian", Symbol(".hessian"))}


def _code_of(expr: Value) -> Node:
    if isinstance(expr, Formula):
        return expr.right
    if isinstance(expr, Vector) and expr.type == "expression" and len(expr):
        expr = expr.element(0)
    if expr.type not in ("language", "symbol", "double", "integer"):
        raise ArgumentError(
            f"expression must not be type '{expr.type}'", "Use quote() or a formula."
        )
    return embed(expr)


@builtin("D")
def d(expr: Value, name: str) -> Value:
    return quote(bracketed(derivative(_code_of(expr), name)))


def _with_shared_parts(results: list[Node], tag: str) -> tuple[list[Node], list[Node]]:
    """Assignments of the calls that occur more than once, and the results in terms of those."""
    names: dict[Node, Symbol] = {}

    def numbered(node: Node) -> Node:
        if not isinstance(node, Call):
            return node
        step = call(node.name or "", *map(numbered, node.operands))
        return names.setdefault(step, Symbol(f"{tag}{len(names) + 1}"))

    results = list(map(numbered, results))
    uses = Counter(name for node in [*names, *results] for name in variable_names(node))
    single: dict[Node, Node] = {}
    assignments: list[Node] = []
    for step, name in names.items():
        code = substitute(step, single.get)
        if uses[name.name] < 2:
            single[name] = code
        else:
            assignments.append(call("<-", name, bracketed(code)))
    return assignments, [bracketed(single.get(result, result)) for result in results]


def _texts(names: list[str] | tuple[str, ...]) -> list[Node]:
    return [Constant("character", name) for name in names]


def _empty_table(order: int, names: list[str]) -> Node:
    shape = call("c", call("length", _VALUE), *[Constant("integer", len(names))] * order)
    labels = call("list", NULL_CODE, *[call("c", *_texts(names))] * order)
    return call("<-", _TABLES[order][1], call("array", ZERO, shape, labels))


def _stored(by: tuple[str, ...], code: Node) -> Node:
    for place in dict.fromkeys([by[::-1], by]):
        code = call("<-", call("[", _TABLES[len(by)][1], EMPTY, *_texts(place)), code)
    return code


def _program(code: Node, names: list[str], tag: str, hessian: bool) -> Node:
    slopes: dict[tuple[str, ...], Node] = {}
    for at, name in enumerate(names):
        slopes[name,] = derivative(code, name)
        for other in names[at:] if hessian else ():
            slopes[name, other] = derivative(slopes[name,], other)
    shared, (value, *entries) = _with_shared_parts([code, *slopes.values()], tag)
    orders = range(1, 2 + hessian)
    attached = (
        call("<-", call("attr", _VALUE, *_texts([title])), table)
        for title, table in map(_TABLES.__getitem__, orders)
    )
    return call(
        "{",
        *shared,
        call("<-", _VALUE, value),
        *(_empty_table(order, names) for order in orders),
        *itertools.starmap(_stored, zip(slopes, entries, strict=True)),
        *attached,
        _VALUE,
    )


@builtin("deriv", generic=True)
def deriv(
    expr: Value,
    namevec: list[str],
    function_arg: Value | None = None,
    tag: str = ".expr",
    hessian: bool = False,
) -> Value:
    if not namevec:
        raise ArgumentError("invalid variable names")
    body = _program(_code_of(expr), namevec, tag, hessian)
    if isinstance(function_arg, Closure):
        parameters = function_arg.definition.params
    elif function_arg is None or as_strings(function_arg).tolist() == ["FALSE"]:
        return Vector("expression", object_array([quote(body)]))
    else:
        names = namevec if function_arg.type == "logical" else as_strings(function_arg).tolist()
        parameters = tuple(Argument(name, EMPTY) for name in names)
    return Closure(Lambda(parameters, body), session.global_env, compiled)


@builtin("deriv3")
def deriv3(
    expr: Value,
    namevec: list[str],
    function_arg: Value | None = None,
    tag: str = ".expr",
    hessian: bool = True,
) -> Value:
    return deriv(expr, namevec, function_arg, tag, hessian)
