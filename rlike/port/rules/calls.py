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
    range_ends,
    shifted,
    variable,
    whole_number,
)
from rlike.port.rules.shapes import as_r_has_it, has_labels
from rlike.port.rules.variables import code_text, rlike_function
from rlike.port.tracing import Home
from rlike.port.translator import Translator, form, idiom, idioms, matched
from rlike.port.trees import DOT, name_in, symbols, unbracketed, unpiped, walk
from rlike.runtime.builtin import Builtin
from rlike.runtime.functions import Function
from rlike.runtime.lookup import function_named
from rlike.runtime.matching import match_names
from rlike.runtime.parameters import spelled_with_dots
from rlike.runtime.session import session
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import DOTS, EMPTY, Argument, Call, Node, Symbol, is_call
from rlike.values.frame import is_frame
from rlike.values.language import Language
from rlike.values.vector import NULL, Vector

_MOST_SPELLED_OUT = 4
_TAKE_CODE = ("subset", "weights", "offset")
_QUOTE_THEIR_ARGUMENTS = ("expression", "aes", "vars")
_NEED_R = frozenset({
    "quote", "bquote", "substitute", "eval", "evalq", "local", "missing", "on.exit", "sys.call",
    "match.call", "match.arg", "nargs", "UseMethod", "NextMethod", "Recall", "environment",
    "parent.frame", "sys.function", "tryCatch", "try", "return", "switch", "withCallingHandlers",
    "system.time", "capture.output", "source", "ls", "within",
})  # fmt: skip
_SELECTING = frozenset({"c", "-", "!", ":", "(", "desc", "everything", "where", "matches"})
_SELECTING_PREFIXES = ("all_", "any_", "starts_", "ends_", "contains", "last_col", "num_range")


def _parameters_of(function: Function | None, node: Call) -> list[str | None]:
    """The parameter that each argument goes to; None for the dots."""
    taken: list[str | None] = [None] * len(node.args)
    if function is not None and DOTS not in node.operands:
        spell = spelled_with_dots if isinstance(function, Builtin) else str
        names = tuple(name and spell(name) for name, _ in node.args)
        positions, _ = match_names(function.parameters, names)
        for parameter, position in zip(function.parameters, positions, strict=True):
            if position is not None:
                taken[position] = parameter
    return taken


def _is_selection(node: Node) -> bool:
    """Whether code does no more than pick columns."""
    names = (part.name or "" for part in walk(node) if isinstance(part, Call))
    return all(name in _SELECTING or name.startswith(_SELECTING_PREFIXES) for name in names)


def _is_unevaluated(t: Translator, node: Node) -> bool:
    """A function's own name is looked up without being evaluated."""
    unknown = (s for s in symbols(node) if t.seen(s).home is None and s.name not in ("T", "F"))
    return any(not t.names.is_variable(t.names.of(s.name)) for s in unknown)


def _frame_among(t: Translator, call: Call, node: Node) -> Node | None:
    wanted = {each.name for each in symbols(node) if t.seen(each).home is Home.COLUMN}
    for other in call.operands:
        value = t.value(other)
        if value is not None and value.type == "list" and wanted <= set(value.names or ()):
            return other
    return None


def _among_columns(t: Translator, call: Call, node: Node, name: str | None) -> Py:
    if (
        is_call(node, "c")
        and all(isinstance(p, Symbol) for p in node.operands)
        and t.may(node, "a list")
    ):
        return py("_0", [name_in(part) for part in node.operands], kind=Kind.LIST)
    if name in _TAKE_CODE or (_is_selection(node) and t.may(node, "by name")):
        return code_text(t, node)
    frame = _frame_among(t, call, node)
    if frame is None or not (isinstance(frame, Symbol) or is_call(frame, "$")):
        if t.scope.frame is not None:
            return t.expr(node)
        raise Untranslatable(f"{deparse(call.function)} takes R code among the data's columns")
    with t.within(frame=t.expr(frame)):
        return t.expr(node)


def argument(t: Translator, call: Call, node: Node, name: str | None = None) -> Py:
    """An argument for one of rlike's functions."""
    function = t.builtin_name(call)
    if function in _QUOTE_THEIR_ARGUMENTS:
        return code_text(t, node)
    if is_call(unbracketed(node), "~") and t.may(node, "as a string"):
        return code_text(t, unbracketed(node))
    if t.names_columns(node) and not is_call(node, "~"):
        # Inside `with` or a verb, the columns are those of the code around.
        if t.scope.frame is not None and _frame_among(t, call, node) is None:
            return t.expr(node)
        if _has_own_columns(t, node):
            return _among_columns(t, call, node, name)
    if t.has_run(call) and not t.has_run(node) and _is_unevaluated(t, node):
        is_function = isinstance(node, Symbol) and function_named(node.name, session.base)
        if name in _TAKE_CODE or _is_selection(node):
            if not is_function or t.may(node, "by name"):
                return code_text(t, node)
        else:
            raise Untranslatable(f"{function} takes R code")
    return as_r_has_it(t, node, _spelled_out(t.expr(node)))


def _spelled_out(code: Py) -> Py:
    """`which=[1, 2]` is plainer than `which=range(1, 3)`."""
    ends = [whole_number(end) for end in range_ends(code) or ()]
    is_short = ends and None not in ends and len(items := range(*ends)) <= _MOST_SPELLED_OUT  # type: ignore[arg-type]
    return py("_0", list(items), kind=Kind.LIST) if is_short else code


def _has_own_columns(t: Translator, node: Node) -> bool:
    """False if each column that the code names belongs to a frame that it names too."""
    if isinstance(node, Symbol):
        return t.seen(node).home is Home.COLUMN
    if not isinstance(node, Call) or is_call(node, "~", "%>%", "aes", "vars"):
        return False
    parts = (part for part in node.operands if _has_own_columns(t, part))
    takes_frame = t.builtin_name(node) not in ("[", "[[") and any(
        (value := t.value(part)) is not None and value.type == "list" and bool(value.attrs)
        for part in node.operands
        if not isinstance(part, Symbol) or t.seen(part).home is not Home.COLUMN
    )
    return not takes_frame and any(True for _ in parts)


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
        return rlike_function(function_named(node.name, session.base))
    return variable(t.names.of(node.name))


def plain_call(t: Translator, node: Call) -> Py:
    """The call of the function of the same name, whichever package that is in."""
    function, callee = t.seen(node).function, _callee(t, node)
    is_own = isinstance(callee.node, ast.Name)
    args: list[Py] = []
    named: dict[str, Py] = {}
    for (name, part), parameter in zip(node.args, _parameters_of(function, node), strict=True):
        if part == DOTS:
            args.append(Py(ast.Starred(ast.Name("args", ast.Load()), ast.Load())))
            continue
        if part is EMPTY:
            if name or part is node.operands[-1]:
                continue
            raise Untranslatable("an argument is left empty")
        code = _for_own_function(t, part) if is_own else argument(t, node, part, parameter or name)
        is_rows = (
            node.name in t.names.statistics and function and parameter in function.parameters[1:2]
        )
        if is_rows and t.may(part, "from 0"):
            code = shifted(code, -1)
        if not is_own:
            t.script.spellings.add(t.as_written(code), part)
            if t.is_piped(node, part):
                t.script.spellings.add(t.as_written(code), DOT)
        is_data = parameter == "data" and len(args) == 1 and not named
        is_data = is_data and all(each for each, _ in node.args[2:]) and not is_own
        if name or (is_data and is_frame(t.value(part) or NULL) and t.may(part, "by keyword")):
            keyword = _keyword(t, node, name or "data", parameter)
            if keyword in named:
                raise Untranslatable(f"it has two arguments called {name}")
            named[keyword] = code
        else:
            args.append(code)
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
