"""Operators and subscripts on single numbers, in plain Python.

NumPy takes a microsecond to start on any array, which would be most of a loop's time. Anything
unusual falls through to the ordinary function.
"""

import operator
from collections.abc import Callable
from typing import Any

from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import compile_arguments, compiled, form
from rlike.runtime.functions import Code, Promise
from rlike.runtime.lookup import find_function
from rlike.runtime.session import session
from rlike.syntax.nodes import DOTS, Call
from rlike.values.coerce import LARGEST_INTEGER
from rlike.values.vector import FALSE, TRUE, Scalar, Value, Vector

_ARITHMETIC: dict[str | None, Callable[[float, float], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": lambda base, exponent: base * base if exponent == 2 else base**exponent,
    "%%": operator.mod,
}
_COMPARISONS: dict[str | None, Callable[[float, float], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}


def _ordinary_operator(node: Call, env: Environment, left: Value, right: Value) -> Value:
    pairs = zip(node.operands, (left, right), strict=True)
    args = [Promise(None, expr, env, compiled(expr), value) for expr, value in pairs]
    return find_function(node.name or "", env).apply(args, node, env)


def _is_binary(node: Call) -> bool:
    return len(node.args) == 2 and DOTS not in node.operands


@form("+", "-", "*", "/", "^", "%%")
def _arithmetic(node: Call) -> Code | None:
    if not _is_binary(node):
        return None
    left, right = map(compiled, node.operands)
    apply, keeps_integers = _ARITHMETIC[node.name], node.name not in ("/", "^")

    def arithmetic(env: Environment) -> Value:
        a, b = left(env), right(env)
        if type(a) is Scalar and type(b) is Scalar and a.type != "character" != b.type:
            try:
                number = apply(a.value, b.value)
            except ArithmeticError:
                number = None
            if type(number) is float and number == number:
                session.is_visible = True
                if a.type == "double" or b.type == "double" or not keeps_integers:
                    return Scalar("double", number)
                if abs(number) <= LARGEST_INTEGER:
                    return Scalar("integer", number)
        return _ordinary_operator(node, env, a, b)

    return arithmetic


@form("==", "!=", "<", ">", "<=", ">=")
def _comparison(node: Call) -> Code | None:
    if not _is_binary(node):
        return None
    left, right = map(compiled, node.operands)
    holds = _COMPARISONS[node.name]

    def comparison(env: Environment) -> Value:
        a, b = left(env), right(env)
        if type(a) is Scalar and type(b) is Scalar and a.type != "character" != b.type:
            x, y = a.value, b.value
            if x == x and y == y:
                session.is_visible = True
                return TRUE if holds(x, y) else FALSE
        return _ordinary_operator(node, env, a, b)

    return comparison


def cell_position(vector: object, subscripts: list[Promise]) -> int | None:
    """The place in `data` of the one existing cell of a plain vector that single numbers select."""
    if not isinstance(vector, Vector) or vector.is_list or "class" in vector.attrs:
        return None
    extents = (len(vector),) if len(subscripts) == 1 else vector.dim or ()
    if not extents or len(extents) != len(subscripts):
        return None
    position, stride = 0, 1
    for subscript, extent in zip(subscripts, extents, strict=True):
        index = None if subscript.name or subscript.is_empty else subscript.force()
        if type(index) is not Scalar or index.type not in ("integer", "double"):
            return None
        if not 1 <= index.value <= extent:
            return None
        position, stride = position + (int(index.value) - 1) * stride, stride * extent
    return position


@form("[", "[[")
def _subscript(node: Call) -> Code | None:
    if not node.args or node.operands[0] == DOTS:
        return None
    name, target = node.name or "", node.operands[0]
    read, subscripts = compiled(target), compile_arguments(node.args[1:])

    def subscript(env: Environment) -> Value:
        vector, args = read(env), subscripts(env)
        is_unnamed = "names" not in vector.attrs and "dimnames" not in vector.attrs
        position = cell_position(vector, args) if is_unnamed else None
        if position is not None and isinstance(vector, Vector):
            session.is_visible = True
            return vector.element(position)
        first = Promise(None, target, env, read, vector)
        return find_function(name, env).apply([first, *args], node, env)

    return subscript
