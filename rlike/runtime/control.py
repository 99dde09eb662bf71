"""Blocks, branches and loops."""

import math
from collections.abc import Iterable
from sys import getrefcount

from rlike.conditions import RError
from rlike.runtime.environment import BOUND_ONCE, Environment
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
        value = condition(env)
        holds = value is TRUE or (value is not FALSE and _holds(value, node))
        session.is_visible = holds or bool(otherwise)
        return then(env) if holds else otherwise[0](env) if otherwise else NULL

    return conditional


def _loop_items(values: Value) -> Iterable[Value]:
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


def _count(body: Code, env: Environment, variable: str, numbers: range) -> Value:
    """`_repeat` over `1:n`, with one counter for as long as the body keeps no hold on it."""
    bindings, counter = env.bindings, Scalar("integer", 0.0)
    for number in map(float, numbers):
        bindings[variable] = counter
        if getrefcount(counter) == BOUND_ONCE:
            counter.value = number
        else:
            bindings[variable] = counter = Scalar("integer", number)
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
    variable, (sequence, body) = label(node.operands[0]), map(compiled, node.operands[1:])

    def for_loop(env: Environment) -> Value:
        values = sequence(env)
        if isinstance(values, IntegerRange):
            return _count(body, env, variable, values.numbers)
        items = _loop_items(values)
        del values  # holding on to it would make the body's first assignment into it a copy
        return _repeat(body, env, variable, items)

    return for_loop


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
