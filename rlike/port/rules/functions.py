"""Functions written in R."""

import ast

from rlike.port.code import (
    NUMPY,
    PANDAS,
    Kind,
    Py,
    Untranslatable,
    kind_of_value,
    lambda_of,
    line,
    plus,
    py,
    variable,
)
from rlike.port.rules.statements import Use, suite
from rlike.port.translator import Scope, Translator, form
from rlike.port.trees import (
    ASSIGNMENTS,
    LOOPS,
    assigned_names,
    boot_statistic,
    edited_names,
    name_in,
    root_of,
    symbols,
    unbracketed,
    walk,
)
from rlike.syntax.nodes import EMPTY, Lambda, Node, is_call


def inner_scope(t: Translator, body: Node, parameters: list[str]) -> Scope:
    own = {*parameters, *assigned_names(body)} - _outer_names(body)
    stand_ins = {name: code for name, code in t.scope.stand_ins.items() if name not in own}
    kinds = dict.fromkeys(own, Kind.UNKNOWN)
    return Scope(kinds, stand_ins, t.scope.frame, body, t.scope, frozenset(parameters))


def _outer_names(body: Node) -> set[str]:
    targets = (root_of(part.operands[0]) for part in walk(body) if is_call(part, "<<-"))
    return {name for target in targets if (name := name_in(target))}


def _declarations(t: Translator, body: Node) -> list[ast.stmt]:
    lines: list[ast.stmt] = []
    for name in sorted(_outer_names(body) & assigned_names(body)):
        scope = t.scope.outer
        while scope is not None and not (scope.body is not None and name in scope.kinds):
            scope = scope.outer
        lines.append((ast.Global if scope is None else ast.Nonlocal)([t.names.of(name)]))
    return lines


def _copies(t: Translator, function: Lambda) -> list[ast.stmt]:
    """An R function edits its own copy of an argument."""
    edited = edited_names(function.body) & {name for name, _ in function.params}
    seen = {s.name: kind_of_value(t.value(s)) for s in symbols(function.body) if t.has_run(s)}
    names = (
        variable(t.names.of(name)) for name in sorted(edited) if seen.get(name) in (*NUMPY, *PANDAS)
    )
    return [line("_0 = _0.copy()", name) for name in names]


def _signature(t: Translator, function: Lambda) -> tuple[ast.arguments, list[ast.stmt]]:
    """A default that uses another argument is worked out in the body."""
    made = ast.arguments([], [], None, [], [], None, [])
    late: list[ast.stmt] = []
    for name, default in function.params:
        if name == "...":
            made.vararg, made.kwarg = ast.arg("args"), ast.arg("kwargs")
            continue
        spelled, code = t.names.of(name or ""), None
        if default is not EMPTY and any(s.name not in ("T", "F", "pi") for s in symbols(default)):
            late.append(line("if _0 is None: _0 = _1", variable(spelled), t.array(default)))
            code = py("None")
        elif default is not EMPTY:
            code = (
                t.array(default)
                if getattr(t.value(default), "is_number", False)
                else t.expr(default)
            )
        if made.vararg is not None:
            made.kwonlyargs.append(ast.arg(spelled))
            made.kw_defaults.append(None if code is None else code.node)
        else:
            made.args.append(ast.arg(spelled))
            made.defaults += [(code or py("None")).node] if code or made.defaults else []
    return made, late


def _is_statistic(t: Translator, function: Lambda) -> bool:
    return any(boot_statistic(part) is function for part in walk(t.statement.node or function))


def _count_rows_from_zero(t: Translator, parameters: list[str]) -> None:
    for name in parameters[1:2]:
        t.scope.stand_ins[name] = plus(variable(t.names.of(name), Kind.ARRAY), 1)


def definition(t: Translator, name: str, function: Lambda, is_statistic: bool = False) -> ast.stmt:
    parameters = [each or "" for each, _ in function.params]
    with t.within(inner_scope(t, function.body, parameters)):
        if is_statistic or _is_statistic(t, function):
            _count_rows_from_zero(t, parameters)
        signature, late = _signature(t, function)
        start = [*_declarations(t, function.body), *late, *_copies(t, function)]
        body = [*start, *suite(t, function.body, Use.RETURNED)]
    made = line("def _(): pass")
    made.name, made.args, made.body = name, signature, body
    return made


def expression_in(body: Node) -> Node | None:
    """The body as one expression, if it is no more than that."""
    body = unbracketed(body)
    if is_call(body, "return") and len(body.args) == 1:
        body = unbracketed(body.operands[0])
    statements = (*ASSIGNMENTS, *LOOPS, "{", "return", "cat", "print", "stop")
    return None if any(is_call(part, *statements) for part in walk(body)) else body


def named_ahead(t: Translator, function: Lambda, *wishes: str) -> Py:
    """Python's `lambda` holds no statements, so the function is defined first."""
    if t.scope.is_deferred:
        raise Untranslatable("it has a function of several statements inside an expression")
    name = t.names.unused(*wishes)
    while any(getattr(each, "name", None) == name for each in t.ahead):
        name += "_"
    made = definition(t, name, function)
    t.ahead.append(made)
    return variable(name, Kind.OBJECT)


@form(Lambda)
def anonymous(t: Translator, function: Lambda) -> Py:
    body = expression_in(function.body)
    names = [name or "" for name, _ in function.params]
    if (
        body is None
        or "..." in names
        or any(default is not EMPTY for _, default in function.params)
    ):
        return named_ahead(t, function, "compute", "helper")
    with t.within(inner_scope(t, body, names)), t.within(is_deferred=True):
        if _is_statistic(t, function):
            _count_rows_from_zero(t, names)
        return lambda_of([*map(t.names.of, names)], t.expr(body))
