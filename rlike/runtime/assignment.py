"""Assignment, to a name or into a part such as `names(x)[2]`."""

import sys
from collections.abc import Callable

from rlike.conditions import RError
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import check_redefinition, compile_arguments, compiled, form, is_form
from rlike.runtime.functions import Code, Promise, known
from rlike.runtime.lookup import find_function
from rlike.runtime.session import session
from rlike.runtime.shortcuts import cell_position
from rlike.syntax.nodes import Call, Constant, Node, Symbol, is_call
from rlike.values.vector import Scalar, Value, Vector

Setter = Callable[[Environment, Value], None]

_TARGET = Symbol("*tmp*")


def _outer_holder(name: str, env: Environment) -> Environment:
    """Where `<<-` writes: the nearest enclosing function that has the name, or else globally."""
    for outer in env.chain():
        if outer is session.global_env or (outer is not env and name in outer.bindings):
            return outer if outer is not session.base else session.global_env
    return session.global_env


def _variable_name(target: Node) -> str | None:
    match target:
        case Symbol(name) | Constant(value=str(name)) if name:
            return name
    return None


def _reference_counts(bindings: dict[str, Vector], name: str) -> tuple[int, int]:
    return sys.getrefcount(bindings[name]), sys.getrefcount(bindings[name].data)


_UNSHARED = _reference_counts({"x": Vector("double", Scalar("double", 0.0).data.copy())}, "x")


def _set_cell(env: Environment, name: str, subscripts: list[Promise], value: Value) -> bool:
    """Do `x[i] <- number` in place if nothing else sees x, so that filling x takes linear time."""
    if not isinstance(value, Vector) or value.is_list or value.classes or len(value) != 1:
        return False
    position = cell_position(env.bindings.get(name), subscripts)
    if position is None or _reference_counts(env.bindings, name) != _UNSHARED:
        return False
    vector = env.bindings[name]
    fits = vector.type == value.type or (vector.type == "double" and value.is_number)
    if fits and vector.data.base is None and type(vector) is Vector:
        vector.data[position] = value.value if type(value) is Scalar else value.data[0]
        return True
    return False


def _compile_part(target: Call, is_outer: bool) -> Setter:
    whole = target.operands[0]
    read_whole, set_whole = compiled(whole), _compile_setter(whole, is_outer)
    subscripts = compile_arguments(target.args[1:])
    callee = target.function
    name = callee.operands[1] if is_call(callee, "::") else callee
    replacer = f"{_variable_name(name)}<-"
    cell_owner = _variable_name(whole) if is_call(target, "[", "[[") and not is_outer else None

    def set_part(env: Environment, value: Value) -> None:
        args = subscripts(env)
        if cell_owner is not None and _set_cell(env, cell_owner, args, value):
            return
        is_outer_variable = is_outer and isinstance(whole, Symbol)
        current = read_whole(env.parent or env) if is_outer_variable else read_whole(env)
        args = [known(current, expr=_TARGET), *args, known(value, "value")]
        set_whole(env, find_function(replacer, env).apply(args, target, env))

    return set_part


def _compile_setter(target: Node, is_outer: bool) -> Setter:
    if isinstance(target, Call) and target.args:
        return _compile_part(target, is_outer)
    name = _variable_name(target)
    is_operator = is_form(name or "")

    def set_variable(env: Environment, value: Value) -> None:
        if name is None:
            raise RError("invalid (do_set) left-hand side to assignment")
        if is_operator:
            check_redefinition(name, value)
        (_outer_holder(name, env) if is_outer else env).bindings[name] = value

    return set_variable


@form("<-", "=", "<<-")
def _assignment(node: Call) -> Code:
    target, source = node.operands
    compute, assign = compiled(source), _compile_setter(target, is_outer=node.name == "<<-")

    def assignment(env: Environment) -> Value:
        value = compute(env)
        assign(env, value)
        session.is_visible = False
        return value

    return assignment
