"""Expanding the right side of a formula into terms.

formulaic's operators do `+`, `-`, `*` and `:`. Nesting, powers and the intercept differ in R.
"""

import operator
from functools import reduce

from formulaic.parser import DefaultOperatorResolver
from formulaic.parser.types import Factor, OrderedSet, Term

from rlike.conditions import LimitError, RError
from rlike.limits import MAX_TERMS
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import DOT, Call, Constant, Embedded, Node, Symbol, call, is_call

_OPERATORS = {
    found.symbol: found.to_terms
    for found in DefaultOperatorResolver().operators
    if found.arity == 2 and found.symbol in ("+", "-", "*", ":")
}
_BINARY = (*_OPERATORS, "/", "%in%", "^")
# Many products are the same term, so more of them than MAX_TERMS may be tried.
_MAX_PRODUCTS = 20 * MAX_TERMS


class Expansion:
    """The variables of a formula, in order of appearance, and its terms as sets of their places."""

    def __init__(self, left: Node | None, right: Node) -> None:
        self.variables: list[Node] = [] if left is None else [left]
        self._places = {deparse(variable): 0 for variable in self.variables}
        self.has_intercept = True
        expanded = self._expand(right, is_added=True)
        self.terms = [tuple(sorted(int(f.expr) for f in term.factors)) for term in expanded]

    def _variable(self, node: Node) -> OrderedSet[Term]:
        place = self._places.setdefault(deparse(node), len(self.variables))
        if place == len(self.variables):
            self.variables.append(node)
        return OrderedSet([Term([Factor(str(place))])])

    def _expand(self, node: Node, is_added: bool) -> OrderedSet[Term]:
        match node:
            case Constant("NULL"):
                return OrderedSet()
            case Constant(value=0 | 1 as number):
                self.has_intercept = bool(number) == is_added
                return OrderedSet()
            case Constant(value=str()):
                raise RError("invalid term in model formula", "Write a name without quotes.")
            case Constant() | Embedded():
                raise RError(
                    "invalid model formula in ExtractVars",
                    "Put arithmetic inside I(), as in I(2 * x).",
                )
            case Call(Symbol("(" | "+"), (only,)):
                return self._expand(only.value, is_added)
            case Call(Symbol("-"), (only,)):
                self._expand(only.value, not is_added)
                return OrderedSet()
            case Call(Symbol(name), (left, right)) if name in _BINARY:
                first = self._expand(left.value, is_added)
                if name == "^":
                    return _power(first, right.value, node)
                second = self._expand(right.value, is_added != (name == "-"))
                return _combine(name, first, second, node)
        return self._variable(node)


def _combine(name: str, left: OrderedSet, right: OrderedSet, node: Node) -> OrderedSet[Term]:
    if name == "%in%":
        return _combine(":", left, _product_of_all(right), node)
    if name == "/":
        return _combine("+", left, _combine(":", _product_of_all(left), right, node), node)
    is_too_large = name in "*:" and len(left) * len(right) > _MAX_PRODUCTS
    if is_too_large or len(terms := _OPERATORS[name](left, right)) > MAX_TERMS:
        raise LimitError(
            f"{deparse(node)[:60]} expands to more than {MAX_TERMS:,} terms",
            "Use fewer variables, or interactions of lower order.",
        )
    return terms


def _product_of_all(terms: OrderedSet[Term]) -> OrderedSet[Term]:
    return OrderedSet([reduce(operator.mul, terms)] if terms else [])


def _power(base: OrderedSet[Term], exponent: Node, node: Node) -> OrderedSet[Term]:
    power = exponent.value if isinstance(exponent, Constant) else None
    if not isinstance(power, int | float) or not power >= 2:
        raise RError("invalid power in formula", "For a power of a variable, write I(x^0.5).")
    terms = base
    for _ in range(int(min(power, len(base))) - 1):
        terms = _combine(":", base, terms, node)
    return terms


def total(nodes: list[Node]) -> Node:
    """`a + b + c`."""
    return reduce(lambda left, right: call("+", left, right), nodes)


def has_dot(node: Node) -> bool:
    return node == DOT or (is_call(node, "(", *_BINARY) and any(map(has_dot, node.operands)))


def replace_dot(node: Node, replacement: Node) -> Node:
    """Put a sum in the place of each `.` that stands as a term, in brackets beside an operator."""
    if node == DOT:
        return replacement
    if not is_call(node, "(", *_BINARY):
        return node
    is_sum = is_call(replacement, *_BINARY) and node.name != "("
    bare = int(node.name == "+")
    operands = (
        call("(", replacement)
        if operand == DOT and is_sum and place >= bare
        else replace_dot(operand, replacement)
        for place, operand in enumerate(node.operands)
    )
    return call(node.name or "", *operands)
