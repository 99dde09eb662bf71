"""Blocks, branches and loops."""

import math
from collections.abc import Iterable, Iterator

from rlike.conditions import RError
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import compiled, form
from rlike.runtime.functions import Code, Return, blame
from rlike.runtime.session import session
from rlike.syntax.deparser import label
from rlike.syntax.nodes import Call
from rlike.values.coerce import as_condition, as_vector
from rlike.values.language import Language
from rlike.values.lazy import IntegerRange
from rlike.values.vector import FALSE, NA_LOGICAL, NULL, TRUE, Scalar, Value, Vector


class Break(BaseException):
    pass


class Next(BaseException):
    pass


@form("{")
def _block(node: Call) -> Code:
    *steps, last = [compiled(statement) for statement in node.operands] or [lambda _: NULL]

    def block(env: Environment) -> Value:
        for step in steps:
            step(env)
        session.is_visible = True
        return last(env)

    return block if steps else last


@form("(")
def _brackets(node: Call) -> Code:
    inner = compiled(node.operands[0])

    def brackets(env: Environment) -> Value:
        value = inner(env)
        session.is_visible = True
        return value

    return brackets


def _holds(condition: Value, statement: Call) -> bool:
    if condition is TRUE or condition is FALSE:
        return condition is TRUE
    try:
        return as_condition(condition)
    except RError as error:
        blame(error, statement)
        raise


@form("if")
def _conditional(node: Call) -> Code:
    condition, then, *otherwise = map(compiled, node.operands)

    def conditional(env: Environment) -> Value:
        holds = _holds(condition(env), node)
        session.is_visible = holds or bool(otherwise)
        return then(env) if holds else otherwise[0](env) if otherwise else NULL

    return conditional


def _counting(numbers: range) -> Iterator[Value]:
    blank = object.__new__  # skipping `__init__` saves a fifth of a tight loop's time
    for number in map(float, numbers):
        item = blank(Scalar)
        item.type, item.value = "integer", number
        yield item


def _loop_items(values: Value) -> Iterable[Value]:
    if isinstance(values, IntegerRange):
        return _counting(values.numbers)
    if values.inherits("factor"):
        values = as_vector(values, "character")
    if isinstance(values, Language):
        values = values.parts()
    if not isinstance(values, Vector):
        raise RError("invalid for() loop sequence")
    return values.elements()


def _repeat(body: Code, env: Environment, variable: str | None, turns: Iterable[object]) -> Value:
    bindings = env.bindings
    for turn in turns:
        if variable:
            bindings[variable] = turn
        try:
            body(env)
        except Next:
            continue
        except Break:
            break
    session.is_visible = False
    return NULL


@form("for")
def _for_loop(node: Call) -> Code:
    variable, (values, body) = label(node.operands[0]), map(compiled, node.operands[1:])
    return lambda env: _repeat(body, env, variable, _loop_items(values(env)))


@form("while", "repeat")
def _while_loop(node: Call) -> Code:
    *header, body = map(compiled, node.operands)
    condition = header[0] if header else lambda _: TRUE
    return lambda env: _repeat(body, env, None, iter(lambda: _holds(condition(env), node), False))


@form("break", "next")
def _jump(node: Call) -> Code:
    def jump(_: Environment) -> Value:
        raise Break if node.name == "break" else Next

    return jump


@form("return")
def _return(node: Call) -> Code:
    result = compiled(node.operands[0]) if node.args else lambda _: NULL

    def leave(env: Environment) -> Value:
        session.is_visible = True
        raise Return(env, result(env))

    return leave


def _flag(operand: Code, env: Environment, side: str, operator: str | None) -> float:
    value = operand(env)
    if value is TRUE or value is FALSE:
        return value is TRUE
    if not isinstance(value, Vector) or not value.is_number:
        raise RError(f"invalid '{side}' type in 'x {operator} y'")
    if len(value) > 1:
        raise RError(f"'length = {len(value)}' in coercion to 'logical(1)'")
    if not len(value):
        raise RError(f"invalid '{side}' of length 0")
    return value.data.item(0)


@form("&&", "||")
def _short_circuit(node: Call) -> Code:
    settling = node.name == "||"
    sides = list(zip("xy", map(compiled, node.operands), strict=True))

    def short_circuit(env: Environment) -> Value:
        result: Value = FALSE if settling else TRUE
        for side, operand in sides:
            flag = _flag(operand, env, side, node.name)
            if math.isnan(flag):
                result = NA_LOGICAL
            elif bool(flag) == settling:
                result = TRUE if settling else FALSE
                break
        session.is_visible = True
        return result

    return short_circuit
