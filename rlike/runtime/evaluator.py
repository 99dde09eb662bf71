"""The evaluator. Each node is compiled once to a Python closure, which is kept on the node."""

import re
import sys
from collections.abc import Callable, Iterable
from functools import partial

from rlike.conditions import RError, UnsupportedError
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Closure, Code, Function, Promise
from rlike.runtime.lookup import find_function
from rlike.runtime.session import session
from rlike.syntax.nodes import DOTS, Argument, Call, Constant, Embedded, Lambda, Node, Symbol
from rlike.values.language import quote
from rlike.values.vector import Value

Form = Callable[[Call], Code | None]
"""Compiles calls of one name, such as `if`. None leaves the call to be an ordinary one."""

_forms: dict[str, Form] = {}

KEYWORD_FORMS = {
    "{": range(sys.maxsize),
    "(": (1,),
    "if": (2, 3),
    "for": (3,),
    "while": (2,),
    "repeat": (1,),
    "break": (0,),
    "next": (0,),
    "return": (0, 1),
    **dict.fromkeys(("&&", "||", "<-", "=", "<<-"), (2,)),
}
"""The forms that are syntax and not ordinary functions, with how many operands each may have."""


def form(*names: str) -> Callable[[Form], Form]:
    def register(compile_form: Form) -> Form:
        _forms.update(dict.fromkeys(names, compile_form))
        return compile_form

    return register


redefined: set[str] = set()
"""The operators for which R code has a function of its own, so that no shortcut may be taken."""
session.on_reset(redefined.clear)


def is_form(name: str) -> bool:
    return name in _forms or name in ("[<-", "[[<-", "$<-")


def check_redefinition(name: str, value: Value) -> None:
    """Note a function that is about to be given an operator's name, and refuse a keyword's."""
    if is_form(name) and isinstance(value, Function):
        if name in KEYWORD_FORMS:
            raise UnsupportedError(f"rlike does not let '{name}' be redefined")
        redefined.add(name)


def evaluate(node: Node, env: Environment) -> Value:
    return compiled(node)(env)


def compiled(node: Node) -> Code:
    if node.compiled is None:
        node.compiled = _compile(node)
    return node.compiled


class Watcher(partial[Value]):
    """Code put in place of a node's own to see it run, which a shortcut must not pass over."""


def is_watched(node: Node) -> bool:
    return isinstance(node.compiled, Watcher)


def promise(node: Node, env: Environment, name: str | None = None) -> Promise:
    return Promise(name, node, env, compiled(node))


def _compile(node: Node) -> Code:
    match node:
        case Symbol(name):
            return _compile_variable(name)
        case Call(Symbol(name), args) if len(args) not in KEYWORD_FORMS.get(name, [len(args)]):
            return _failing(lambda: RError(f"invalid number of arguments to '{name}'"))
        case Call(Symbol("function"), args) if len(args) > 1:
            return _failing(lambda: UnsupportedError("use as.function to build a function"))
        case Call():
            special = _forms[node.name](node) if node.name in _forms else None
            return special or compile_call(node)
        case Lambda():
            return lambda env: Closure(node, env, compiled)
        case Constant("complex"):
            return _failing(lambda: UnsupportedError("rlike does not have complex numbers"))
        case Constant() | Embedded():
            value = quote(node)
            return lambda _: value
    return _failing(lambda: RError("this text is not R code"))


def _failing(error: Callable[[], RError]) -> Code:
    def fail(_: Environment) -> Value:
        raise error()

    return fail


def dots_of(env: Environment) -> list[Promise]:
    dots = env.binding("...")
    if not isinstance(dots, list):
        raise RError("'...' used in an incorrect context")
    return dots


def _compile_variable(name: str) -> Code:
    if not name:
        return _failing(lambda: RError("argument is missing, with no default"))
    if re.fullmatch(r"\.\.[1-9][0-9]*", name):
        return lambda env: _numbered_dot(int(name[2:]), dots_of(env))

    def variable(env: Environment) -> Value:
        bound = env.bindings.get(name)
        if isinstance(bound, Value):
            return bound
        if isinstance(bound, Promise):
            return bound.force() if bound.value is None else bound.value
        return env.get(name)

    return variable


def _numbered_dot(number: int, dots: list[Promise]) -> Value:
    if number > len(dots):
        raise RError(f"the ... list contains fewer than {number} elements")
    return dots[number - 1].force()


def compile_arguments(args: Iterable[Argument]) -> Callable[[Environment], list[Promise]]:
    """Code that makes a call's promises, with `...` spread among them."""
    parts = [(name, node, None if node == DOTS else compiled(node)) for name, node in args]

    if not any(code is None for *_, code in parts):
        plain = [(name, node, compiled(node)) for name, node, _ in parts]
        return lambda env: [Promise(name, node, env, code) for name, node, code in plain]

    def promises(env: Environment) -> list[Promise]:
        made: list[Promise] = []
        for name, node, code in parts:
            if code is None:
                made += dots_of(env)
            else:
                made.append(Promise(name, node, env, code))
        return made

    return promises


def compile_call(node: Call) -> Code:
    name, promises = node.name, compile_arguments(node.args)
    if name is not None:
        return lambda env: find_function(name, env).apply(promises(env), node, env)
    callee = compiled(node.function)

    def call_computed(env: Environment) -> Value:
        function = callee(env)
        if not isinstance(function, Function):
            raise RError("attempt to apply non-function")
        return function.apply(promises(env), node, env)

    return call_computed
