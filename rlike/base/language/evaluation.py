"""Running code that is held as a value."""

from rlike.conditions import ArgumentError, RError
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import compile_arguments, evaluate
from rlike.runtime.functions import Function, Promise, Return, known
from rlike.runtime.lookup import find_function
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.nodes import Argument, Call, Node, Symbol
from rlike.values.coerce import as_strings
from rlike.values.language import Language, embed, statements_in
from rlike.values.vector import NULL, Value, Vector


def scope_of(data: Value, enclosure: Environment) -> Environment:
    """An environment as it is, or one that holds a list's items as variables."""
    if isinstance(data, Environment):
        return data
    if not isinstance(data, Vector) or not (data.is_list or data is NULL):
        raise ArgumentError(f"invalid 'envir' argument of type '{data.type}'")
    return Environment(enclosure, {name: item for name, item in reversed(data.items()) if name})


def run_in(node: Node, env: Environment) -> Value:
    """Evaluate code, which `return` leaves."""
    session.is_visible = True
    try:
        return evaluate(node, env)
    except Return as returned:
        if returned.env is not env:
            raise
        return returned.value


def _scope(envir: Promise | None, enclos: Environment | None, context: Context) -> Environment:
    return context.env if envir is None else scope_of(envir.force(), enclos or context.env)


@builtin("eval", visible=None)
def eval_(
    expr: Value,
    envir: Promise | None = None,
    enclos: Environment | None = None,
    *,
    context: Context,
) -> Value:
    env = _scope(envir, enclos, context)
    session.is_visible = True
    result: Value = NULL
    for code in statements_in(expr):
        if isinstance(code, Language) and not code.inherits("formula"):
            result = run_in(code.node, env)
        else:
            result = code
    return result


@builtin("evalq", visible=None)
def evalq(
    expr: Quoted,
    envir: Promise | None = None,
    enclos: Environment | None = None,
    *,
    context: Context,
) -> Value:
    return run_in(expr.expr, _scope(envir, enclos, context))


@builtin("eval.parent", visible=None)
def eval_parent(expr: Value, n: int = 1, *, context: Context) -> Value:
    return eval_(expr, known(session.caller_of(context.env, n)), context=context)


@builtin("local", visible=None)
def local(expr: Quoted, envir: Value | None = None) -> Value:
    return run_in(expr.expr, scope_of(envir or NULL, expr.env))


@builtin("with", generic=True, visible=None)
def with_(data: Value, expr: Quoted) -> Value:
    return run_in(expr.expr, scope_of(data, expr.env))


@builtin("do.call", visible=None)
def do_call(
    what: Value,
    args: Value,
    quote: bool = False,
    envir: Environment | None = None,
    *,
    context: Context,
) -> Value:
    if not isinstance(args, Vector) or not (args.is_list or args is NULL):
        raise RError("second argument must be a list")
    env = envir or context.env
    callee = embed(what)
    if what.type == "character" and len(what) == 1:
        callee = Symbol(name := as_strings(what)[0])
        what = find_function(name, env)
    if not isinstance(what, Function):
        raise RError("'what' must be a function or character string")
    written = tuple(Argument(name or None, embed(value)) for name, value in args.items())
    if quote or not any(isinstance(value, Language) and not value.attrs for value in args.data):
        promises = [known(v, *arg) for arg, v in zip(written, args.data, strict=True)]
    else:
        promises = compile_arguments(written)(env)
    return what.apply(promises, Call(callee, written), env)
