"""Computing on the language: quoting, building and spelling code."""

from collections.abc import Iterator

from rlike.base.files.sources import CONSOLE, read_text, write_text
from rlike.base.language.evaluation import scope_of
from rlike.base.vectors.types import as_list
from rlike.conditions import RError
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Arg, Missing, Promise
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax import nodes
from rlike.syntax.deparser import deparse_lines
from rlike.syntax.nodes import DOTS, EMPTY, Argument, Call, Lambda, Node, Symbol, is_call
from rlike.syntax.parser import parse, parse_expression
from rlike.values.language import Language, call_from_parts, embed, quote, spell, statements_in
from rlike.values.make import r_list
from rlike.values.vector import Value, Vector


@builtin("quote")
def quote_(expr: Promise) -> Value:
    return quote(expr.expr)


def _substituted(code: Node, env: Environment) -> Node:
    def replacement(node: Node) -> Node | None:
        if isinstance(node, Call) and DOTS in node.operands:
            return Call(_substituted(node.function, env), tuple(spread(node)))
        bound = env.bindings.get(node.name) if isinstance(node, Symbol) else None
        if isinstance(bound, Promise):
            return bound.expr
        if isinstance(bound, Missing):
            return EMPTY
        return embed(bound) if isinstance(bound, Value) else None

    def spread(node: Call) -> Iterator[Argument]:
        dots = env.bindings.get("...")
        for name, value in node.args:
            if value == DOTS and isinstance(dots, list):
                yield from (Argument(arg.name, arg.expr) for arg in dots)
            else:
                yield Argument(name, _substituted(value, env))

    return nodes.substitute(code, replacement)


@builtin("substitute")
def substitute(expr: Promise, env: Value | None = None, *, context: Context) -> Value:
    scope = context.env if env is None else scope_of(env, context.env)
    return quote(expr.expr if session.is_top_level(scope) else _substituted(expr.expr, scope))


@builtin("bquote")
def bquote(
    expr: Promise, where: Value | None = None, splice: bool = False, *, context: Context
) -> Value:
    scope = context.env if where is None else scope_of(where, context.env)

    def filled(node: Node) -> Node:
        if is_call(node, "."):
            return embed(evaluate(node.operands[0], scope))
        if isinstance(node, Call):
            return Call(filled(node.function), tuple(spliced(node.args)))
        return (
            Lambda(tuple(spliced(node.params)), filled(node.body))
            if isinstance(node, Lambda)
            else node
        )

    def spliced(args: tuple[Argument, ...]) -> Iterator[Argument]:
        for name, value in args:
            if splice and is_call(value, ".."):
                items = as_list(evaluate(value.operands[0], scope)).items()
                yield from (Argument(label or None, embed(item)) for label, item in items)
            else:
                yield Argument(name, filled(value))

    return quote(filled(expr.expr))


def _quoted_list(dots: tuple[Promise, ...]) -> Vector:
    names = [arg.name or "" for arg in dots]
    return r_list((quote(arg.expr) for arg in dots), names if any(names) else None)


def _as_expression(items: Vector) -> Vector:
    return Vector("expression", items.data, items.attrs)


@builtin("alist")
def alist(*dots: Promise) -> Value:
    return _quoted_list(dots)


@builtin("expression")
def expression(*dots: Quoted) -> Value:
    return _as_expression(_quoted_list(dots))


@builtin("as.expression")
def as_expression(x: Value) -> Value:
    return _as_expression(x if isinstance(x, Vector) and x.is_list else r_list([x]))


@builtin("call")
def call(*dots: Arg) -> Value:
    if not dots or dots[0].value.type != "character" or len(dots[0].value) != 1:
        raise RError("first argument must be a character string")
    args = tuple(Argument(name, embed(value)) for name, value in dots[1:])
    return Language(Call(Symbol(dots[0].value.data[0]), args))


@builtin("as.call")
def as_call(x: Value) -> Value:
    if x.type == "language":
        return x
    if not isinstance(x, Vector) or not x.is_list or not len(x):
        raise RError("invalid argument list")
    return Language(call_from_parts(x))


@builtin("parse")
def parse_(
    file: Value = CONSOLE, *, text: list[str] | None = None, keep_source: bool = False
) -> Value:
    """No source text is kept, as under Rscript."""
    source = read_text(file) if text is None else "\n".join(text)
    return _as_expression(r_list(map(quote, parse(source))))


@builtin("str2lang")
def str2lang(s: str) -> Value:
    return quote(parse_expression(s))


@builtin("str2expression")
def str2expression(text: list[str]) -> Value:
    return parse_(text=text)


@builtin("deparse")
def deparse(
    expr: Value, width_cutoff: int = 60, backtick: bool | None = None, *, nlines: int = -1
) -> list[str]:
    node = spell(expr)
    if isinstance(node, Symbol) and not backtick:
        return [node.name]
    return deparse_lines(node, width_cutoff)[: nlines if nlines > 0 else None]


@builtin("deparse1")
def deparse1(expr: Value, collapse: str = " ", width_cutoff: int = 500) -> str:
    return collapse.join(deparse(expr, width_cutoff))


@builtin("dput", visible=False)
def dput(x: Value, file: Value = CONSOLE) -> Value:
    write_text(file, "".join(f"{line}\n" for line in deparse_lines(spell(x))))
    return x


@builtin("dget")
def dget(file: Value, *, context: Context) -> Value:
    return evaluate(parse_expression(read_text(file)), Environment(context.env))


def _code_in(expr: Value) -> list[Node]:
    return [item.node for item in statements_in(expr) if isinstance(item, Language)]


def _all_names(node: Node) -> Iterator[str]:
    if isinstance(node, Call):
        for part in (node.function, *node.operands):
            yield from _all_names(part)
    elif isinstance(node, Symbol) and node.name:
        yield node.name


@builtin("all.vars")
def all_vars(expr: Value, functions: bool = False, *, unique: bool = True) -> list[str]:
    names_in = _all_names if functions else nodes.variable_names
    names = [name for node in _code_in(expr) for name in names_in(node)]
    return list(dict.fromkeys(names)) if unique else names


@builtin("all.names")
def all_names(expr: Value, functions: bool = True, *, unique: bool = False) -> list[str]:
    return all_vars(expr, functions, unique=unique)
