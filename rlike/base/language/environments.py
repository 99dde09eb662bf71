"""Environments, and variables reached by name."""

import re
from typing import Annotated

from rlike.base.vectors.types import has_mode
from rlike.conditions import ArgumentError, NotFoundError, RError, warning
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import check_redefinition
from rlike.runtime.functions import Closure, Function, Promise
from rlike.runtime.lookup import function_named
from rlike.runtime.registry import builtin, define
from rlike.runtime.session import session
from rlike.values.coerce import as_floats, as_strings
from rlike.values.collation import collated
from rlike.values.make import r_list
from rlike.values.vector import NULL, Value, Vector

_EMPTY = Environment(None, name="R_EmptyEnv")

define(".GlobalEnv", session.global_env)


@builtin("as.environment")
def as_environment(x: Value) -> Environment:
    if isinstance(x, Environment):
        return x
    if isinstance(x, Vector) and x.is_list:
        return Environment(_EMPTY, dict(x.items()))
    path = [env for env in session.global_env.chain() if env is not session.workspace]
    if x.type == "character":
        by_name = {env.name: env for env in reversed(path)} | {".GlobalEnv": path[0]}
        if (found := by_name.get(name := as_strings(x)[0])) is None:
            raise RError(f'no item called "{name}" on the search list')
        return found
    if len(x) != 1 or not 1 <= as_floats(x)[0] <= len(path):
        raise ArgumentError("invalid 'pos' argument")
    return path[int(as_floats(x)[0]) - 1]


Place = Annotated[Environment | None, lambda argument, _: as_environment(argument.force())]
"""An environment, a list, or a place on the search path."""


@builtin("globalenv")
def global_env() -> Value:
    return session.global_env


@builtin("emptyenv")
def empty_env() -> Value:
    return _EMPTY


@builtin("baseenv")
def base_env() -> Value:
    return session.base


@builtin("new.env")
def new_env(
    hash: bool = True, parent: Environment | None = None, size: int = 29, *, context: Context
) -> Value:
    """`hash` and `size` tune R's storage, and change no result."""
    return Environment(parent or context.env)


@builtin("parent.env")
def parent_env(env: Environment) -> Value:
    if env is _EMPTY:
        raise RError("the empty environment has no parent")
    parent = session.workspace.parent if env.parent is session.workspace else env.parent
    return parent or _EMPTY


@builtin("environment")
def environment(fun: Value = NULL, *, context: Context) -> Value:
    if fun is NULL:
        return context.env
    if isinstance(fun, Function):
        return fun.env if isinstance(fun, Closure) else session.base
    return fun.attrs.get(".Environment", NULL)


@builtin("environment<-")
def set_environment(fun: Value, value: Environment) -> Value:
    if isinstance(fun, Closure):
        return Closure(fun.definition, value, fun.compiler).replacing_attrs(fun.attrs)
    return fun.with_attrs({".Environment": value})


@builtin("environmentName")
def environment_name(env: Environment) -> str:
    return env.name


@builtin("list2env")
def list2env(
    x: Vector,
    envir: Environment | None = None,
    parent: Environment | None = None,
    *,
    context: Context,
) -> Value:
    if not x.is_list or not all(name for name, _ in x.items()):
        raise RError("names(x) must be a character vector of the same length as x")
    env = envir or Environment(parent or context.env)
    for name, value in x.items():
        env.bindings[name] = value
    return env


@builtin("assign", visible=False)
def assign(
    x: str,
    value: Value,
    pos: Place = None,
    envir: Place = None,
    inherits: bool = False,
    *,
    context: Context,
) -> Value:
    env = envir or pos or context.env
    if inherits:
        env = env.holder_of(x) or session.global_env
    if env is session.base:
        raise RError(f"cannot change value of locked binding for '{x}'")
    check_redefinition(x, value)
    env.bindings[x] = value
    return value


def _sought(name: str, env: Environment, mode: str, inherits: bool) -> Value | None:
    if mode == "function" and inherits:
        return function_named(name, env)
    scopes = env.chain() if inherits else session.scopes_within(env)
    values = (scope.get(name) for scope in scopes if scope.bindings.get(name) is not None)
    return next((value for value in values if has_mode(value, mode)), None)


@builtin("get")
def get(
    x: str,
    pos: Place = None,
    envir: Place = None,
    mode: str = "any",
    inherits: bool = True,
    *,
    context: Context,
) -> Value:
    env = envir or pos or context.env
    if (found := _sought(x, env, mode, inherits)) is not None:
        return found
    if mode == "any":
        raise env.not_found(x)
    raise NotFoundError(f"object '{x}' of mode '{mode}' was not found")


@builtin("get0")
def get0(
    x: str,
    envir: Place = None,
    mode: str = "any",
    inherits: bool = True,
    ifnotfound: Value = NULL,
    *,
    context: Context,
) -> Value:
    return _sought(x, envir or context.env, mode, inherits) or ifnotfound


@builtin("mget")
def mget(
    x: list[str],
    envir: Place = None,
    mode: str = "any",
    ifnotfound: Vector = NULL,
    inherits: bool = False,
    *,
    context: Context,
) -> Value:
    values = [_sought(name, envir or context.env, mode, inherits) for name in x]
    if None in values and not len(ifnotfound):
        raise NotFoundError(f"value for ‘{x[values.index(None)]}’ not found")
    return r_list((v or ifnotfound.element(at % len(ifnotfound)) for at, v in enumerate(values)), x)


@builtin("exists")
def exists(
    x: str,
    where: Place = None,
    envir: Place = None,
    *,
    mode: str = "any",
    inherits: bool = True,
    context: Context,
) -> bool:
    env = envir or where or context.env
    if mode == "any" and inherits:
        return env.binding(x) is not None
    return _sought(x, env, mode, inherits) is not None


@builtin("rm", "remove", visible=False)
def remove(
    *dots: Promise, list: list[str] | None = None, envir: Place = None, context: Context
) -> None:
    env = envir or context.env
    if env is session.base:
        raise RError("cannot remove variables from the base environment")
    given = (arg.variable_name or as_strings(arg.force())[0] for arg in dots)
    for name in [*given, *(list or ())]:
        if not any(scope.remove(name) for scope in session.scopes_within(env)):
            warning(f"object '{name}' not found")


@builtin("ls", "objects")
def ls(
    name: Place = None,
    pos: Place = None,
    envir: Place = None,
    all_names: bool = False,
    pattern: str = "",
    sorted: bool = True,
    *,
    context: Context,
) -> list[str]:
    names = (name or envir or pos or context.env).own_names()
    shown = [n for n in names if (all_names or not n.startswith(".")) and re.search(pattern, n)]
    return collated(shown) if sorted else shown
