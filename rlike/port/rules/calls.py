"""Calls: by an idiom if one applies, and otherwise of the function of the same name."""

import ast
from collections.abc import Callable
from functools import partial
from typing import Any

from rlike.bridge.naming import python_name
from rlike.port.code import (
    Kind,
    Py,
    Untranslatable,
    as_array,
    called,
    is_keyword_name,
    py,
    shifted,
    variable,
)
from rlike.port.rules.arguments import argument
from rlike.port.rules.shapes import as_r_has_it, has_labels
from rlike.port.rules.variables import named_function, rlike_function
from rlike.port.translator import Translator, form, idiom, idioms, matched
from rlike.port.trees import unpiped, walk
from rlike.runtime.builtin import Builtin
from rlike.runtime.functions import Function
from rlike.runtime.matching import match_names
from rlike.runtime.parameters import spelled_with_dots
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import DOT, DOTS, EMPTY, Argument, Call, Node, Symbol, is_call
from rlike.values.language import Language
from rlike.values.vector import Vector

_NEED_R = frozenset({
    "quote", "bquote", "substitute", "eval", "evalq", "local", "missing", "on.exit", "sys.call",
    "match.call", "match.arg", "nargs", "UseMethod", "NextMethod", "Recall", "environment",
    "parent.frame", "sys.function", "tryCatch", "try", "return", "switch", "withCallingHandlers",
    "system.time", "capture.output", "source", "ls", "within",
})  # fmt: skip


def _parameters_of(function: Function | None, node: Call) -> list[str | None]:
    """The parameter that each argument goes to; None for the dots."""
    taken: list[str | None] = [None] * len(node.args)
    if function is not None and DOTS not in node.operands:
        spell = spelled_with_dots if isinstance(function, Builtin) else str
        names = tuple(name and spell(name) for name, _ in node.args)
        positions = match_names(function.parameters, names).positions
        for parameter, position in zip(function.parameters, positions, strict=True):
            if position is not None:
                taken[position] = parameter
    return taken


def _keyword(t: Translator, call: Call, name: str, parameter: str | None) -> str:
    """A name in the dots may become a label, which must then keep its dots."""
    if not isinstance(t.seen(call).function, Builtin | None):
        return t.names.of(parameter or name)
    if parameter is not None and not parameter.startswith("."):
        is_short = parameter != spelled_with_dots(name)
        return python_name(parameter if is_short and t.may(call, "full names") else name)
    result = t.value(call)
    labels: list[Any] = (
        [] if result is None else [result.names or [], *(d.data for d in result.dimnames)]
    )
    is_label = parameter is None and any(name in each for each in labels)
    spelled = python_name(name)
    if spelled == name or is_label or not is_keyword_name(spelled):
        return name
    return spelled if t.may(call, "underscores") else name


def _for_own_function(t: Translator, node: Node) -> Py:
    code = t.expr(node)
    is_numbers = code.kind is Kind.LIST and getattr(t.value(node), "is_number", False)
    return as_r_has_it(t, node, as_array(code) if is_numbers else code)


def _callee(t: Translator, node: Call) -> Py:
    function = t.seen(node).function
    if t.builtin_name(node) in _NEED_R:
        raise Untranslatable(f"{t.builtin_name(node)} works only in R code")
    if isinstance(function, Builtin) and not t.is_local_function(node):
        return rlike_function(function)
    if node.name is None:
        return t.expr(node.function)
    if function is None and not t.names.is_variable(t.names.of(node.name)):
        return named_function(node.name)
    return variable(t.names.of(node.name))


def _for_own_parameter(t: Translator, call: Call, node: Node, parameter: str | None) -> Py:
    code, function = _for_own_function(t, node), t.seen(call).function
    is_rows = call.name in t.names.statistics and function and parameter in function.parameters[1:2]
    return shifted(code, -1) if is_rows and t.may(node, "from 0") else code


def _quoted_argument(t: Translator, call: Call, node: Node, name: str | None) -> Py:
    """rlike's function may show the argument's code, in a Call line or as a label."""
    code = argument(t, call, node, name)
    for r_code in (node, DOT) if t.is_piped(call, node) else (node,):
        t.script.spellings.add(t.as_written(code), r_code)
    return code


def _in_pythons_order(t: Translator, call: Call) -> list[tuple[Argument, str | None]]:
    """The arguments with their parameters. Those with names go last, and the data gain theirs."""
    function = t.seen(call).function
    given = [*zip(call.args, _parameters_of(function, call), strict=True)]
    while given and given[-1][0].value is EMPTY:
        given.pop()
    if any(arg == Argument(None, EMPTY) for arg, _ in given):
        raise Untranslatable("an argument is left empty")
    given = [pair for pair in given if pair[0].value is not EMPTY]
    if [not name for (name, _), _ in given[:3]] in ([True, True], [True, True, False]):
        (_, data), parameter = given[1]
        is_last = all(name for (name, _), _ in given[2:]) and isinstance(function, Builtin)
        if parameter == "data" and is_last and t.may(data, "by keyword"):
            given[1] = Argument("data", data), parameter
    given.sort(key=lambda pair: bool(pair[0].name))
    if (args := tuple(arg for arg, _ in given)) != call.args[: len(args)]:
        moved = max((at + 1 for at, arg in enumerate(args) if arg != call.args[at]), default=0)
        texts = (deparse(Call(Symbol("f"), each[:moved]))[1:-1] for each in (args, call.args))
        t.script.spellings.add_texts(*texts)
    return given


def plain_call(t: Translator, node: Call) -> Py:
    """The call of the function of the same name, whichever package that is in."""
    callee = _callee(t, node)
    translate = _for_own_parameter if isinstance(callee.node, ast.Name) else _quoted_argument
    args: list[Py] = []
    named: dict[str, Py] = {}
    for (name, part), parameter in _in_pythons_order(t, node):
        code = py("[*args]") if part == DOTS else translate(t, node, part, parameter or name)
        if not name:
            args.append(Py(code.node.elts[0]) if part == DOTS else code)
        elif named.setdefault(_keyword(t, node, name, parameter), code) is not code:
            raise Untranslatable(f"it has two arguments called {name}")
    made = called(callee, args, named)
    if DOTS in node.operands:
        made.node.keywords.append(ast.keyword(None, ast.Name("kwargs", ast.Load())))
    return made


def _by_idiom(t: Translator, node: Call, rule: Callable[..., Py | None]) -> Py | None:
    if (arguments := matched(rule, node)) is None or not t.may(node, rule):
        return None
    code = rule(t, node, *arguments[0], **arguments[1])
    is_bare = code is not None and code.kind in (Kind.ARRAY, Kind.MATRIX, Kind.LIST)
    loses_labels = is_bare and has_labels(t.value(node)) and t.builtin_name(node) != "c"
    return None if loses_labels else code


@form(Call)
def call(t: Translator, node: Call) -> Py:
    for rule in idioms.get(t.builtin_name(node) or "", ()):
        if (code := t.attempt(partial(_by_idiom, t, node, rule))) is not None:
            return code
    return plain_call(t, node)


def without_pipe(t: Translator, node: Node) -> Node:
    """`f(a, b)` for `a %>% f(b)`, and other code as it is."""
    if not (is_call(node, "%>%") and len(node.args) == 2):
        return node
    return t.twin(unpiped(node), node)


@form("%>%")
def pipe(t: Translator, node: Call) -> Py:
    source, step = node.operands
    if not any(each == DOT for part in getattr(step, "operands", ()) for each in _inner(part)):
        return t.expr(without_pipe(t, node))
    if not isinstance(source, Symbol):
        raise Untranslatable("it uses the pipe's dot inside an argument")
    with t.within(stand_ins=t.scope.stand_ins | {".": t.expr(source)}):
        return t.expr(without_pipe(t, node))


def _inner(node: Node) -> list[Symbol]:
    if not isinstance(node, Call) or node.name == "~":
        return []
    return [each for part in node.operands for each in ([part] if part == DOT else _inner(part))]


@idiom("suppressWarnings", "suppressMessages", "invisible", "identity", "force")
def _just_the_value(t: Translator, call: Call, x: Node) -> Py:
    return t.expr(x)


@idiom("update")
def _update_on_todays_data(t: Translator, call: Call, object: Node, *dots: Argument) -> Py | None:
    """R reads the data again by name, where a fit made in Python keeps its own."""
    fit = t.value(object)
    made_by = fit.get("call") if isinstance(fit, Vector) and fit.is_list else None
    if not (isinstance(made_by, Language) and isinstance(made_by.node, Call)):
        return None
    data, code = dict(made_by.node.args).get("data"), plain_call(t, call)
    if isinstance(data, Symbol) and "data" not in dict(dots) and not t.may(call, "its own data"):
        code.node.keywords.append(ast.keyword("data", variable(t.names.of(data.name)).node))
    return code


@idiom("with")
def _with(t: Translator, call: Call, data: Node, expr: Node) -> Py | None:
    if not isinstance(data, Symbol | Call) or any(is_call(part, "~") for part in walk(expr)):
        return None
    with t.within(frame=t.expr(data)):
        return t.expr(expr)
