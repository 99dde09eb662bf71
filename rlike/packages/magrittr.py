"""magrittr's pipes."""

from rlike.base.language.evaluation import scope_of
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import compiled, evaluate
from rlike.runtime.functions import Closure, Promise, Return
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.nodes import DOT, EMPTY, Argument, Call, Lambda, Node, call, is_call
from rlike.values.vector import Value

_PIPES = ("%>%", "%T>%", "%$%", "%<>%")


def _with_dot(step: Node) -> Node:
    """The step as a call that has `.` among its arguments: first, unless it is there already."""
    if not isinstance(step, Call) or is_call(step, "(", "::"):
        return Call(step, (Argument(None, DOT),))
    if step.name == "{" or DOT in step.operands:
        return step
    return Call(step.function, (Argument(None, DOT), *step.args))


def _head(chain: Node) -> Call:
    """The first pipe of a chain."""
    assert isinstance(chain, Call)
    return _head(chain.operands[0]) if is_call(chain.operands[0], *_PIPES) else chain


def _starting_from(source: Node, chain: Call) -> Node:
    left, step = chain.operands
    if is_call(left, *_PIPES):
        return Call(chain.function, (Argument(None, _starting_from(source, left)), chain.args[1]))
    return call("%>%" if chain.name == "%<>%" else chain.name or "", source, step)


def _step(lhs: Promise, rhs: Promise) -> Value:
    scope = Environment(rhs.env, {".": lhs.force()})
    session.is_visible = True
    try:
        return evaluate(_with_dot(rhs.expr), scope)
    except Return as returned:
        # `x %>% return()` ends only the pipe, and not the function around it.
        if returned.env is not scope:
            raise
        return returned.value


def _whole_chain(context: Context) -> Value | None:
    """A chain that starts with `.` is a function, and one that starts with `%<>%` assigns."""
    if not is_call(context.call, *_PIPES):
        return None
    head = _head(context.call)
    source = head.operands[0]
    if head.name == "%<>%":
        return evaluate(call("<-", source, _starting_from(source, context.call)), context.env)
    if source == DOT:
        body = _starting_from(call("(", DOT), context.call)
        session.is_visible = True
        return Closure(Lambda((Argument(".", EMPTY),), body), context.env, compiled)
    return None


@builtin("%>%", "%<>%", package="magrittr", visible=None)
def pipe(lhs: Promise, rhs: Promise, *, context: Context) -> Value:
    return _whole_chain(context) or _step(lhs, rhs)


@builtin("%T>%", package="magrittr")
def tee(lhs: Promise, rhs: Promise) -> Value:
    _step(lhs, rhs)
    return lhs.force()


@builtin("%$%", package="magrittr", visible=None)
def expose(lhs: Value, rhs: Promise) -> Value:
    session.is_visible = True
    return evaluate(rhs.expr, scope_of(lhs, Environment(rhs.env, {".": lhs})))
