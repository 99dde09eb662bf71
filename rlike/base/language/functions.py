"""Functions as values: taking them apart, and making one from another."""

from rlike.base.language.apply import mapply
from rlike.conditions import RError, warning
from rlike.runtime.builtin import Builtin, Context
from rlike.runtime.console import write_lines
from rlike.runtime.evaluator import compiled
from rlike.runtime.functions import Arg, Closure, Function, Promise
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.deparser import deparse_lines
from rlike.syntax.nodes import EMPTY, NULL_CODE, Argument, Lambda
from rlike.values.arithmetic import negated
from rlike.values.coerce import as_strings, text_or_na
from rlike.values.factor import is_factor
from rlike.values.language import embed, quote, statements_in
from rlike.values.make import named_list, r_list
from rlike.values.vector import NULL, TRUE, Value, Vector


def _parameters(function: Function) -> tuple[Argument, ...]:
    if isinstance(function, Closure):
        return function.definition.params
    return tuple(Argument(name, EMPTY) for name in function.parameters)


@builtin("formals")
def formals(fun: Function) -> Value:
    defaults = {name or "": quote(default) for name, default in _parameters(fun)}
    return named_list(defaults) if defaults else NULL


@builtin("formalArgs")
def formal_args(def_: Function) -> Value:
    return formals(def_).names_vector


@builtin("body")
def body(fun: Function) -> Value:
    return quote(fun.definition.body) if isinstance(fun, Closure) else NULL


def _as_parameters(items: list[tuple[str, Value]]) -> tuple[Argument, ...]:
    return tuple(Argument(name, embed(default)) for name, default in items)


@builtin("formals<-")
def set_formals(fun: Closure, value: Vector) -> Value:
    return Closure(Lambda(_as_parameters(value.items()), fun.definition.body), fun.env, compiled)


@builtin("body<-")
def set_body(fun: Closure, value: Value) -> Value:
    code = statements_in(value)[0]
    return Closure(Lambda(fun.definition.params, embed(code)), fun.env, compiled)


@builtin("as.function", generic=True)
def as_function(x: Value, *, context: Context) -> Value:
    if isinstance(x, Function):
        return x
    if not isinstance(x, Vector) or not x.is_list or not len(x):
        raise RError("list argument expected")
    *parameters, (_, code) = x.items()
    return Closure(Lambda(_as_parameters(parameters), embed(code)), context.env, compiled)


@builtin("args")
def args(name: Function) -> Value:
    return Closure(Lambda(_parameters(name), NULL_CODE), session.global_env, compiled)


@builtin("print.function", visible=False)
def print_function(x: Function) -> Value:
    write_lines(deparse_lines(x.as_code()))
    if isinstance(x, Closure) and x.env is not session.global_env:
        write_lines(deparse_lines(x.env.as_code()))
    return x


@builtin("match.fun")
def match_fun(FUN: Function) -> Value:
    return FUN


@builtin("identity", "force", visible=None)
def identity(x: Promise) -> Value:
    session.is_visible = True
    return x.force()


@builtin("Negate")
def negate(f: Function) -> Value:
    def opposite(*dots: Promise) -> Value:
        return negated(f(*dots))

    return Builtin("Negate", opposite)


@builtin("Vectorize")
def vectorize(
    FUN: Function,
    vectorize_args: list[str] | None = None,
    SIMPLIFY: Vector = TRUE,
    USE_NAMES: bool = True,
) -> Value:
    looped = {*(vectorize_args or FUN.parameters)} - {"..."}
    if not looped <= set(FUN.parameters):
        raise RError("must specify names of formal arguments for 'vectorize'")

    def vectorized(*dots: Arg, context: Context) -> Value:
        places = dict(zip(FUN.match(context.args).positions, FUN.parameters, strict=True))
        named = [Arg(places.get(at, name), value) for at, (name, value) in enumerate(dots)]
        fixed = [arg for arg in named if arg.name not in looped]
        more = r_list((value for _, value in fixed), [name or "" for name, _ in fixed])
        varying = (arg for arg in named if arg.name in looped)
        return mapply(FUN, *varying, MoreArgs=more, SIMPLIFY=SIMPLIFY, USE_NAMES=USE_NAMES)

    return Builtin("Vectorize", vectorized)


def _named_case(name: str | None, cases: tuple[Promise, ...]) -> Promise | None:
    """A case with no value falls through to the next. One with no name is the default."""
    names = [case.name for case in cases]
    if text_or_na(name) in names:
        return next((c for c in cases[names.index(text_or_na(name)) :] if not c.is_empty), None)
    return next((case for case in cases if not case.name), None)


@builtin("switch", visible=None)
def switch(*dots: Promise) -> Value:
    key, cases = dots[0].force() if dots else NULL, dots[1:]
    if not isinstance(key, Vector) or key.is_list or len(key) != 1:
        raise RError("EXPR must be a length 1 vector")
    if is_factor(key):
        warning('EXPR is a "factor", treated as integer.')
    if key.type == "character":
        chosen = _named_case(as_strings(key)[0], cases)
    else:
        chosen = cases[int(key.data[0]) - 1] if 1 <= key.data[0] < len(cases) + 1 else None
    session.is_visible = chosen is not None
    return NULL if chosen is None else chosen.force()
