"""Operators and subscripts on single numbers, in plain Python.

NumPy takes a microsecond to start on any array, which would be most of a loop's time. Anything
unusual falls through to the ordinary function.
"""

import operator
from collections.abc import Callable, Sequence
from sys import getrefcount
from typing import Any

from rlike.conditions import LimitError, RError
from rlike.limits import LARGEST_INTEGER
from rlike.runtime.builtin import NO_MEMORY
from rlike.runtime.environment import BOUND_ONCE, Environment
from rlike.runtime.evaluator import compiled, form, is_watched, redefined
from rlike.runtime.functions import Code, Promise, blame, is_left_out
from rlike.runtime.lookup import find_function
from rlike.runtime.session import session
from rlike.syntax.nodes import DOTS, EMPTY, Call, Constant, Node, Symbol
from rlike.values.arithmetic import arithmetic, compare
from rlike.values.extract import extract
from rlike.values.language import quote
from rlike.values.subscripts import whole_number
from rlike.values.vector import FALSE, NULL, NUMBER_TYPES, TRUE, Scalar, Value, Vector

_attrs_of = operator.attrgetter("attrs")
_blank = object.__new__
_held = dict.get  # passes over a notebook's slow search for a variable that has not been read yet
_ARITHMETIC: dict[str | None, Callable[[float, float], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": lambda base, exponent: base * base if exponent == 2 else base**exponent,
    "%%": operator.mod,
    "%/%": operator.floordiv,
}
_COMPARISONS: dict[str | None, Callable[[float, float], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}


def _ordinary(node: Call, env: Environment, *values: Value | None) -> Value:
    """Call the function itself, with the arguments that have been evaluated so far."""
    args = [Promise(name, expr, env, compiled(expr)) for name, expr in node.args]
    for arg, value in zip(args, values, strict=False):
        arg.value = value
    return find_function(node.name or "", env).apply(args, node, env)


def _directly(node: Call, work: Callable[..., Value], *operands: Any) -> Value:
    """Do the function's own work, on operands that have no class and so no method to find."""
    session.builtin_call = node
    try:
        result = work(*operands)
    except RError as error:
        blame(error, node)
        raise
    except MemoryError as error:
        raise LimitError(NO_MEMORY) from error
    session.is_visible = True
    return result


def _operated(node: Call, env: Environment, a: Value, b: Value) -> Value:
    are_numbers = a.type in NUMBER_TYPES and b.type in NUMBER_TYPES
    if not are_numbers or redefined or "class" in a.attrs or "class" in b.attrs:
        return _ordinary(node, env, a, b)
    name = node.name
    return _directly(node, arithmetic if name in _ARITHMETIC else compare, name, a, b)


def _is_binary(node: Call) -> bool:
    return len(node.args) == 2 and DOTS not in node.operands


@form("+", "-", "*", "/", "^", "%%", "%/%")
def _arithmetic(node: Call) -> Code | None:
    return (_negation(node) if node.name == "-" else None) or _binary_arithmetic(node)


@form("!")
def _negation(node: Call) -> Code | None:
    if len(node.args) != 1 or node.operands[0] == DOTS:
        return None
    operand, is_minus = compiled(node.operands[0]), node.name == "-"

    def negation(env: Environment) -> Value:
        a = operand(env)
        if type(a) is Scalar and not redefined:
            session.is_visible = True
            if is_minus and a.type == "double":
                return Scalar("double", -a.value)
            if is_minus and a.type == "integer":
                return Scalar("integer", 0 - a.value)
            if not is_minus and (a is TRUE or a is FALSE):
                return FALSE if a is TRUE else TRUE
        return _ordinary(node, env, a)

    return negation


def _operand(node: Node) -> tuple[Code, str, Any]:
    """An operand's code, and two ways round calling it: a variable's name, a constant's value."""
    is_number = isinstance(node, Constant) and node.type in NUMBER_TYPES and not is_watched(node)
    name = node.name if isinstance(node, Symbol) else ""
    return compiled(node), name, quote(node) if is_number else None


def _binary_arithmetic(node: Call) -> Code | None:
    if not _is_binary(node):
        return None
    (left, left_name, left_number), (right, right_name, right_number) = map(_operand, node.operands)
    apply, gives_double = _ARITHMETIC[node.name], node.name in ("/", "^")

    # This is the innermost step of most loops, so it avoids every Python call that it can.
    def calculate(env: Environment) -> Value:
        a = env.bindings.get(left_name) if left_name else left_number
        if type(a) is not Scalar:
            a = left(env)
        b = env.bindings.get(right_name) if right_name else right_number
        if type(b) is not Scalar:
            b = right(env)
        if type(a) is Scalar and type(b) is Scalar and not redefined:
            try:
                number = apply(a.value, b.value)
            except (ArithmeticError, TypeError):
                number = None
            if type(number) is float and number == number:
                session.is_visible = True
                if a.type == "double" or b.type == "double" or gives_double:
                    result = _blank(Scalar)
                    result.type, result.value = "double", number
                    return result
                if abs(number) <= LARGEST_INTEGER:
                    return Scalar("integer", number + 0.0)
        return _operated(node, env, a, b)

    return calculate


def accumulation(name: str, source: Node, assignment: Code) -> Code:
    """Quicken `name <- name + step`, with any operator, by overwriting an unshared double."""
    if not isinstance(source, Call) or source.name not in _ARITHMETIC or not _is_binary(source):
        return assignment
    if source.operands[0] != Symbol(name) or is_watched(source):
        return assignment
    right, right_name, right_number = _operand(source.operands[1])
    apply = _ARITHMETIC[source.name]

    def accumulate(env: Environment) -> Value:
        total: Any = _held(env.bindings, name)
        if type(total) is not Scalar or total.type != "double":
            return assignment(env)
        step = _held(env.bindings, right_name) if right_name else right_number
        if type(step) is not Scalar:
            step = right(env)
            if type(step) is not Scalar or _held(env.bindings, name) is not total:
                return _assigned(source, env, name, total, step)
        try:
            number = apply(total.value, step.value)
        except (ArithmeticError, TypeError):
            number = None
        if type(number) is not float or number != number or redefined:
            return _assigned(source, env, name, total, step)
        if getrefcount(total) == BOUND_ONCE:
            total.value = number
        else:
            env.bindings[name] = total = Scalar("double", number)
        session.is_visible = False
        return total

    return accumulate


def _assigned(node: Call, env: Environment, name: str, a: Value, b: Value) -> Value:
    env.bindings[name] = value = _operated(node, env, a, b)
    session.is_visible = False
    return value


@form("==", "!=", "<", ">", "<=", ">=")
def _comparison(node: Call) -> Code | None:
    if not _is_binary(node):
        return None
    left, (right, _, right_number) = compiled(node.operands[0]), _operand(node.operands[1])
    holds = _COMPARISONS[node.name]

    def comparison(env: Environment) -> Value:
        a, b = left(env), right(env) if right_number is None else right_number
        if type(a) is Scalar and type(b) is Scalar and a.type != "character" != b.type:
            x, y = a.value, b.value
            if x == x and y == y and not redefined:
                session.is_visible = True
                return TRUE if holds(x, y) else FALSE
        return _operated(node, env, a, b)

    return comparison


def cell_position(
    vector: Vector, subscripts: Sequence[Value | None], may_append: bool = False
) -> int | None:
    """The place in `data` of the one existing cell that single numbers select."""
    if len(subscripts) == 1:
        number, room = whole_number(subscripts[0]), may_append and not vector.attrs
        return number - 1 if 0 < number <= len(vector) + room else None
    if len(subscripts) != 2 or len(dim := vector.dim or ()) != 2:
        return None
    row, column = whole_number(subscripts[0]), whole_number(subscripts[1])
    is_inside = 0 < row <= dim[0] and 0 < column <= dim[1]
    return row - 1 + (column - 1) * dim[0] if is_inside else None


@form("[", "[[")
def _subscript(node: Call) -> Code | None:
    is_plain = all(name is None and code not in (DOTS, EMPTY) for name, code in node.args)
    if not is_plain or len(node.args) < 2:
        return None
    read, first, *others = map(compiled, node.operands)
    variables = [code.name for code in node.operands[1:] if isinstance(code, Symbol)]
    takes_items = node.name == "[["

    def subscript(env: Environment) -> Value:
        vector = read(env)
        if not isinstance(vector, Vector) or "class" in vector.attrs or redefined:
            return _ordinary(node, env, vector)
        for name in variables:
            bound = env.bindings.get(name)
            if type(bound) is not Scalar and is_left_out(bound):
                return _ordinary(node, env, vector)
        subscripts = [first(env), *[index(env) for index in others]] if others else [first(env)]
        is_labelled = "names" in vector.attrs or "dimnames" in vector.attrs
        if takes_items or not (is_labelled or vector.type in ("list", "expression")):
            position = cell_position(vector, subscripts)
            if position is not None:
                session.is_visible = True
                return vector.element(position)
        if takes_items or any(map(_attrs_of, subscripts)):
            return _ordinary(node, env, vector, *subscripts)
        return _directly(node, extract, vector, subscripts)

    return subscript


@form("$")
def _member(node: Call) -> Code | None:
    if not _is_binary(node) or not isinstance(node.operands[1], Symbol):
        return None
    read, name = compiled(node.operands[0]), node.operands[1].name

    def member(env: Environment) -> Value:
        whole = read(env)
        is_plain_list = whole.type == "list" and "class" not in whole.attrs and not redefined
        if is_plain_list and isinstance(whole, Vector) and (item := whole.get(name)) is not NULL:
            session.is_visible = True
            return item
        return _ordinary(node, env, whole)

    return member
