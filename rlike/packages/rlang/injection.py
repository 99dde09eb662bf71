"""Putting code and values into an argument with `{{ x }}`, `!!x`, `!!!x` and `name := value`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile

from rlike.conditions import RError
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import dots_of, evaluate, promise
from rlike.runtime.functions import Arg, Promise, known
from rlike.runtime.registry import builtin
from rlike.syntax import precedence
from rlike.syntax.deparser import label
from rlike.syntax.nodes import (
    DOTS,
    EMPTY,
    Argument,
    Call,
    Constant,
    Node,
    Symbol,
    call,
    is_call,
    substitute,
)
from rlike.syntax.parser import parse_expression
from rlike.values.coerce import as_strings
from rlike.values.language import Language, embed, quote
from rlike.values.make import r_list
from rlike.values.vector import Value, Vector

_DATA = Symbol(".data")


def _bangs(node: Node, count: int) -> Node | None:
    """The operand of this many `!`, if there are so many."""
    for _ in range(count):
        if not is_call(node, "!"):
            return None
        node = node.operands[0]
    return node


def _embraced(node: Node) -> Symbol | None:
    match node:
        case Call(Symbol("{"), [(_, Call(Symbol("{"), [(_, Symbol() as name)]))]):
            return name
    return None


@dataclass(frozen=True)
class _Carried:
    """Reads a variable of code that was written in `home`, and now stands in code in `host`."""

    name: str
    home: Environment
    host: Environment

    def __call__(self, env: Environment) -> Value:
        inside_host = takewhile(lambda scope: scope is not self.host, env.chain())
        is_masked = any(scope.bindings.get(self.name) is not None for scope in inside_host)
        return (env if is_masked else self.home).get(self.name)


def carried_code(argument: Promise, host: Environment) -> Node:
    """An argument's code, which still sees the variables of the place where it was written."""

    def carried(node: Node) -> Node | None:
        if not isinstance(node, Symbol) or node in (EMPTY, DOTS):
            return None
        twin = Symbol(node.name)
        was_carried = isinstance(node.compiled, _Carried)
        twin.compiled = node.compiled if was_carried else _Carried(node.name, argument.env, host)
        return twin

    return substitute(inject(argument.expr, argument.env), carried)


def _code_of_parameter(name: str, env: Environment) -> Node:
    bound = env.binding(name)
    return carried_code(bound, env) if isinstance(bound, Promise) else embed(env.get(name))


def _unquoted(node: Node, env: Environment) -> Node:
    """`!!a + b` is parsed as `!!(a + b)`, but means `(!!a) + b`."""
    level = precedence.binary_level(node.name or "") if isinstance(node, Call) else None
    if isinstance(node, Call) and len(node.args) == 2 and level and level < precedence.UNARY["-"]:
        sides = _unquoted(node.operands[0], env), inject(node.operands[1], env)
        return Call(node.function, tuple(Argument(None, side) for side in sides))
    return embed(evaluate(node, env))


def _spliced(node: Node, env: Environment) -> list[tuple[str, Value]]:
    items = evaluate(node, env)
    return items.items() if isinstance(items, Vector) else [("", items)]


def interpolate(template: str, env: Environment) -> str:
    """Fill `{code}` with its value, and `{{parameter}}` with the text of its argument."""

    def fill(found: re.Match[str]) -> str:
        if found[1]:
            return label(_code_of_parameter(found[1].strip(), env))
        return str(as_strings(evaluate(parse_expression(found[2]), env))[0])

    return re.sub(r"\{\{([^{}]+)\}\}|\{([^{}]+)\}", fill, template)


def _computed_name(node: Node, env: Environment) -> str:
    match inject(node, env):
        case Constant("character", str(text)):
            return interpolate(text, env)
        case Symbol(name):
            return name
    raise RError("The left side of `:=` must be a string or a name.")


def _injected_arguments(args: Iterable[Argument], env: Environment) -> Iterator[Argument]:
    for name, node in args:
        if (items := _bangs(node, 3)) is not None:
            yield from (Argument(key or None, embed(item)) for key, item in _spliced(items, env))
        elif is_call(node, ":="):
            yield Argument(_computed_name(node.operands[0], env), inject(node.operands[1], env))
        else:
            yield Argument(name, inject(node, env))


def inject(node: Node, env: Environment) -> Node:
    """Code with its injections made. Code that has none is returned itself, still compiled."""
    if not isinstance(node, Call):
        return node
    if (name := _embraced(node)) is not None:
        return _code_of_parameter(name.name, env)
    if (operand := _bangs(node, 2)) is not None:
        return _unquoted(operand, env)
    if is_call(node, "[[") and node.operands[0] == _DATA and len(node.args) == 2:
        # The name is looked up outside the data, whose columns might hide it.
        return call("[[", _DATA, embed(evaluate(inject(node.operands[1], env), env)))
    args = tuple(_injected_arguments(node.args, env))
    is_same = len(args) == len(node.args) and all(
        new.value is old.value for new, old in zip(args, node.args, strict=True)
    )
    return node if is_same else Call(node.function, args)


def captured(args: Iterable[Promise]) -> list[Promise]:
    """Arguments with their injections made, for a data mask or a selection to evaluate.

    From Python, a string is R code. An empty argument, as after a trailing comma, is dropped.
    """
    return [
        promise(node, code.env, name)
        for arg in args
        if not arg.is_empty
        for code in [arg.as_code()]
        for name, node in _injected_arguments([Argument(arg.name, code.expr)], code.env)
    ]


def dynamic_dots(args: Iterable[Promise]) -> list[Arg]:
    """The values of dots that take `!!!` and `:=`."""
    values = []
    for arg in args:
        if not arg.is_empty:
            is_plain = _bangs(arg.expr, 3) is None and not is_call(arg.expr, ":=")
            values += [Arg(a.name, a.force()) for a in ([arg] if is_plain else captured([arg]))]
    return values


@builtin("sym", package="rlang")
def sym(x: str) -> Value:
    return Language(Symbol(x))


@builtin("syms", package="rlang")
def syms(x: list[str]) -> Value:
    return r_list(map(sym, x))


@builtin("quo", "expr", package="rlang")
def quo(expr: Promise) -> Value:
    return quote(inject(expr.expr, expr.env))


@builtin("enquo", "ensym", package="rlang")
def enquo(arg: Promise) -> Value:
    return quote(_code_of_parameter(arg.text, arg.env))


@builtin("quos", "exprs", package="rlang")
def quos(*dots: Promise) -> Value:
    args = captured(dots)
    return r_list((quote(arg.expr) for arg in args), [arg.name or "" for arg in args])


@builtin("enquos", package="rlang")
def enquos(*dots: Promise, context: Context) -> Value:
    given = dots_of(context.env) if dots else []
    return quos(
        *(known(quote(n), a.name, n) for a in given for n in [carried_code(a, context.env)])
    )


@builtin("as_label", "as_name", "quo_name", package="rlang")
def as_label(x: Value) -> str:
    return label(x.node) if isinstance(x, Language) else as_strings(x)[0]
