"""Symbolic differentiation, with the few simplifications that R's `D` makes."""

from collections.abc import Callable
from typing import cast

from rlike.conditions import RError
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import Call, Constant, Node, Symbol, call, is_call
from rlike.syntax.parser import parse_expression

ZERO, ONE = Constant("double", 0.0), Constant("double", 1.0)

# The derivative of f(u), where `du` is that of u.
_CHAIN_RULES = {
    "exp": "exp(u) * du",
    "expm1": "exp(u) * du",
    "log": "du / u",
    "log1p": "du / (1 + u)",
    "log2": "du / (u * log(2))",
    "log10": "du / (u * log(10))",
    "sin": "cos(u) * du",
    "cos": "sin(u) * -du",
    "tan": "du / cos(u)^2",
    "sinh": "cosh(u) * du",
    "cosh": "sinh(u) * du",
    "tanh": "du / cosh(u)^2",
    "asin": "du / sqrt(1 - u^2)",
    "acos": "-(du / sqrt(1 - u^2))",
    "atan": "du / (1 + u^2)",
    "pnorm": "dnorm(u) * du",
    "dnorm": "-u * (dnorm(u) * du)",
    "gamma": "du * (gamma(u) * digamma(u))",
    "factorial": "du * (factorial(u) * digamma(u + 1L))",
    "lgamma": "du * digamma(u)",
    "digamma": "du * trigamma(u)",
}


def _number(node: Node) -> float | None:
    is_number = isinstance(node, Constant) and node.type in ("double", "integer")
    return cast(float, cast(Constant, node).value) if is_number else None


def _negated(node: Node) -> Node | None:
    """What follows a leading minus sign."""
    return node.operands[0] if is_call(node, "-") and len(node.args) == 1 else None


def _sum(a: Node, b: Node) -> Node:
    if 0 in (_number(a), _number(b)):
        return b if _number(a) == 0 else a
    if inner := _negated(a):
        return _difference(b, inner)
    return _difference(a, inner) if (inner := _negated(b)) else call("+", a, b)


def _negative(a: Node) -> Node:
    return ZERO if _number(a) == 0 else _negated(a) or call("-", a)


def _difference(a: Node, b: Node | None = None) -> Node:
    if b is None:
        return _negative(a)
    if 0 in (_number(a), _number(b)):
        return a if _number(b) == 0 else _negative(b)
    if inner := _negated(a):
        return _negative(_sum(inner, b))
    return call("+", a, inner) if (inner := _negated(b)) else call("-", a, b)


def _sign_first(name: str, a: Node, b: Node) -> Node:
    if inner := _negated(a):
        return _negative(_OPERATORS[name](inner, b))
    return _negative(_OPERATORS[name](a, inner)) if (inner := _negated(b)) else call(name, a, b)


def _product(a: Node, b: Node) -> Node:
    if 0 in (_number(a), _number(b)):
        return ZERO
    return b if _number(a) == 1 else a if _number(b) == 1 else _sign_first("*", a, b)


def _quotient(a: Node, b: Node) -> Node:
    return ZERO if _number(a) == 0 else a if _number(b) == 1 else _sign_first("/", a, b)


def _power(a: Node, b: Node) -> Node:
    if _number(b) in (0, 1):
        return a if _number(b) == 1 else ONE
    return ZERO if _number(a) == 0 else call("^", a, b)


_OPERATORS: dict[str, Callable[..., Node]] = {
    "+": _sum,
    "-": _difference,
    "*": _product,
    "/": _quotient,
    "^": _power,
    "(": lambda a: a,
}


def _filled(rule: str, **parts: Node) -> Node:
    """A rule with its parts put in, simplified from the inside out."""

    def build(node: Node) -> Node:
        if not isinstance(node, Call):
            return parts[node.name] if isinstance(node, Symbol) else node
        name, operands = node.name or "", map(build, node.operands)
        return _OPERATORS[name](*operands) if name in _OPERATORS else call(name, *operands)

    return build(parse_expression(rule))


def _of_power(u: Node, v: Node, du: Node, dv: Node) -> Node:
    if (n := _number(v)) is not None:
        return _filled("v * (du * u^less)", u=u, v=v, du=du, less=Constant("double", n - 1))
    return _filled("u^(v - 1) * (v * du) + u^v * (log(u) * dv)", u=u, v=v, du=du, dv=dv)


_PAIR_RULES = {
    "+": "du + dv",
    "-": "du - dv",
    "*": "du * v + u * dv",
    "/": "du / v - u * dv / v^2",
}


def derivative(node: Node, name: str) -> Node:
    """The derivative by one variable. It has no brackets but those that `node` had."""
    if not isinstance(node, Call):
        return ONE if node == Symbol(name) else ZERO
    function = node.name or deparse(node.function)
    if function not in (*_OPERATORS, *_CHAIN_RULES, "sqrt"):
        raise RError(f"Function '{deparse(node.function)}' is not in the derivatives table")
    slopes = [derivative(operand, name) for operand in node.operands]
    match node.operands, slopes:
        case [u, v], [du, dv] if function == "^":
            return _of_power(u, v, du, dv)
        case [u, v], [du, dv] if function in _PAIR_RULES:
            return _filled(_PAIR_RULES[function], u=u, v=v, du=du, dv=dv)
        case [u], [du] if function == "sqrt":
            return _of_power(u, Constant("double", 0.5), du, ZERO)
        case [u], [du] if function in _CHAIN_RULES:
            return _filled(_CHAIN_RULES[function], u=u, du=du)
        case [_], [du]:
            return _negative(du) if function == "-" else du
    raise RError(f"only single-argument calls to {function}() are supported")


_SUMS, _PRODUCTS = ("+", "-"), ("+", "-", "*", "/")
_LOOSER = {
    "+": ((), ("+",)),
    "-": ((), _SUMS),
    "*": (_SUMS, _PRODUCTS),
    "/": (_SUMS, _PRODUCTS),
    "^": (("^",), _PRODUCTS),
}
"""For each operator, the calls that get brackets on its left and on its right."""


def _in_brackets(node: Node, looser: tuple[str, ...]) -> Node:
    return call("(", node) if is_call(node, *looser) and len(node.args) == 2 else node


def bracketed(node: Node) -> Node:
    if not isinstance(node, Call):
        return node
    name, operands = node.name or "", list(map(bracketed, node.operands))
    if name not in _LOOSER:
        return call(name, *operands)
    sides = zip(operands, _LOOSER[name][-len(operands) :], strict=True)
    return call(name, *(_in_brackets(one, looser) for one, looser in sides))
