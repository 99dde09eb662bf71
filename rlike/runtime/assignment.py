"""Assignment, to a name or into a part such as `names(x)[2]`."""

from collections.abc import Callable

from rlike.conditions import RError
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import (
    check_redefinition,
    compile_arguments,
    compiled,
    form,
    is_form,
    is_watched,
    redefined,
)
from rlike.runtime.functions import Code, blame, known
from rlike.runtime.in_place import assign_in_place, assign_number
from rlike.runtime.lookup import find_function
from rlike.runtime.session import session
from rlike.runtime.shortcuts import accumulation
from rlike.syntax.nodes import Call, Constant, Node, Symbol, is_call
from rlike.values.vector import Value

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


def _callee_name(target: Call) -> str | None:
    callee = target.function
    return _variable_name(callee.operands[-1] if is_call(callee, "::") else callee)


def _member_path(target: Node) -> list[str]:
    """The names in `a$b$c`; none for any other kind of code."""
    if is_call(target, "$") and len(target.args) == 2:
        outer, name = _member_path(target.operands[0]), _variable_name(target.operands[1])
        return [*outer, name] if outer and name else []
    return [target.name] if isinstance(target, Symbol) else []


def _index_variables(target: Call) -> list[str]:
    """The names in `x[i, j]`; none unless each subscript is just a variable."""
    indices = target.operands[1:]
    names = [at.name for at in indices if isinstance(at, Symbol) and not is_watched(at)]
    return names if len(names) == len(indices) else []


def _compile_part(target: Call, statement: Call) -> Setter:
    whole, is_outer = target.operands[0], statement.name == "<<-"
    read_whole, set_whole = compiled(whole), _compile_setter(whole, statement)
    subscripts = compile_arguments(target.args[1:])
    replacer = f"{_callee_name(target)}<-"
    is_element = target.name == "[["
    is_plain = is_call(target, "[", "[[") and not any(name for name, _ in target.args)
    path = _member_path(whole) if is_plain else []
    indices = _index_variables(target) if len(path) == 1 and not is_outer else []

    def set_part(env: Environment, value: Value) -> None:
        if indices and not redefined and assign_number(env.bindings, path[0], indices, value):
            return
        args = subscripts(env)
        if path and not redefined:
            holder = _outer_holder(path[0], env) if is_outer else env
            try:
                if assign_in_place(holder.bindings, path, args, value, is_element):
                    return
            except RError as error:
                blame(error, statement)
                raise
        is_outer_variable = is_outer and isinstance(whole, Symbol)
        current = read_whole(env.parent or env) if is_outer_variable else read_whole(env)
        args = [known(current, expr=_TARGET), *args, known(value, "value")]
        set_whole(env, find_function(replacer, env).apply(args, statement, env))

    return set_part


def _compile_setter(target: Node, statement: Call) -> Setter:
    is_outer = statement.name == "<<-"
    if isinstance(target, Call) and target.args and _callee_name(target):
        return _compile_part(target, statement)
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
    compute, assign = compiled(source), _compile_setter(target, node)

    name = target.name if isinstance(target, Symbol) else ""

    def assignment(env: Environment) -> Value:
        value = compute(env)
        assign(env, value)
        session.is_visible = False
        return value

    def local_assignment(env: Environment) -> Value:
        env.bindings[name] = value = compute(env)
        session.is_visible = False
        return value

    is_local = name and node.name != "<<-" and not is_form(name)
    return accumulation(name, source, local_assignment) if is_local else assignment
