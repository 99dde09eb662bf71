"""Statements: blocks, branches and loops, and what becomes of a value."""

import ast
import re
from collections.abc import Callable, Iterator
from enum import Enum, auto

from rlike.datasets.archive import CATALOGUE, read_set
from rlike.port.code import Kind, Py, Untranslatable, as_array, line, py, variable
from rlike.port.ggplots import is_one_plot
from rlike.port.layout import is_note
from rlike.port.rules.assignment import assignment
from rlike.port.rules.calls import without_pipe
from rlike.port.rules.operators import condition
from rlike.port.rules.shapes import as_r_has_it, is_numbers
from rlike.port.rules.variables import data_set
from rlike.port.translator import Translator
from rlike.port.trees import (
    ASSIGNMENTS,
    name_in,
    unbracketed,
    walk,
)
from rlike.runtime.builtin import Builtin
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import Call, Constant, Lambda, Node, Symbol, call, is_call
from rlike.values.vector import NULL


class Use(Enum):
    """What becomes of a statement's value."""

    DROPPED = auto()
    SHOWN = auto()
    RETURNED = auto()


Rule = Callable[[Translator, Call, Use], list[ast.stmt] | None]
_SETS_UP_KNITR = r"(knitr::)?opts_\w+\$set"
_rules: dict[str, Rule] = {}


def statement_rule(*names: str) -> Callable[[Rule], Rule]:
    """For a call that is a statement in Python. None leaves it to be an expression."""

    def register(rule: Rule) -> Rule:
        _rules.update(dict.fromkeys(names, rule))
        return rule

    return register


def _is_only_for_effect(t: Translator, node: Node) -> bool:
    """Whether a function's last call draws or prints, and so has nothing worth returning."""
    function, body = t.seen(node).function, t.scope.body
    is_silent = isinstance(function, Builtin) and function.is_visible is False
    is_early = body is None or any(is_call(part, "return") for part in walk(body))
    is_empty = isinstance(node, Call) and t.value(node) is NULL
    is_kept = t.builtin_name(node) == "invisible"
    return (is_silent or is_empty) and not (is_early or is_kept) and t.may(node, "no value")


def used(t: Translator, node: Node, code: Py, use: Use) -> list[ast.stmt]:
    if use is Use.RETURNED and not _is_only_for_effect(t, node):
        return [ast.Return(code.node)]
    if use is Use.SHOWN:
        is_plot = (value := t.value(node)) is not None and is_one_plot(value)
        # A list would show each number as `np.float64(1.5)`, and a range would not show them.
        if is_numbers(value) and not isinstance(code.node, ast.Attribute):
            code = as_array(code)
        if is_plot:
            return [line("_0.show()", code)]
        if value is not None and value.classes and not t.may(node, "as Python shows it"):
            return [line("rlike.print(_0)", as_r_has_it(t, node, code))]
        return [line("print(_0)", code)]
    return [] if isinstance(code.node, ast.Name | ast.Constant) else [ast.Expr(code.node)]


def _comments_before(t: Translator, offset: int) -> Iterator[ast.stmt]:
    while t.comments and t.comments[0].offset < offset:
        text, _, is_trailing = t.comments.pop(0)
        yield t.notes.statement(text, is_trailing)


def statement(t: Translator, node: Node, use: Use) -> list[ast.stmt]:
    start, end = node.span or (0, 0)
    lines = list(_comments_before(t, start))
    if isinstance(node, Call) and re.fullmatch(_SETS_UP_KNITR, deparse(node.function)):
        return lines
    outer, t.ahead = t.ahead, []
    node = last_step if t.builtin_name(last_step := without_pipe(t, node)) in _rules else node
    rule = _rules.get(t.builtin_name(node) or "")
    made = rule(t, node, use) if rule and isinstance(node, Call) else None
    made = used(t, node, t.expr(node), use) if made is None else made
    inner = [t.notes.statement(c.text) for c in t.comments if c.offset < end]
    del t.comments[: len(inner)]
    lines, t.ahead = [*lines, *inner, *t.ahead, *made], outer
    return lines


def suite(t: Translator, node: Node, use: Use) -> list[ast.stmt]:
    lines = statement(t, node, use)
    return [*lines, ast.Pass()] if all(map(is_note, lines)) else lines


def top_level(t: Translator) -> list[ast.stmt]:
    assert t.statement.node is not None
    is_shown = t.script.original.outcomes[t.statement].is_visible
    return statement(t, t.statement.node, Use.SHOWN if is_shown else Use.DROPPED)


@statement_rule("{")
def _block(t: Translator, node: Call, use: Use) -> list[ast.stmt]:
    uses = [*[Use.DROPPED] * (len(node.args) - 1), use]
    lines = [
        each for part, u in zip(node.operands, uses, strict=False) for each in statement(t, part, u)
    ]
    return [*lines, *_comments_before(t, node.span[1] if node.span else 0)]


@statement_rule("(")
def _bracketed(t: Translator, node: Call, use: Use) -> list[ast.stmt]:
    return statement(t, node.operands[0], use)


@statement_rule(*ASSIGNMENTS)
def _assignment(t: Translator, node: Call, use: Use) -> list[ast.stmt]:
    from rlike.port.rules.functions import definition  # whose bodies are statements

    target, source = node.operands
    if isinstance(function := unbracketed(source), Lambda) and (name := name_in(target)):
        lines = [definition(t, t.names.of(name), function, name in t.names.statistics)]
    elif is_call(source, "{", "if") and any(is_call(part, "{") for part in walk(source)):
        lines = statement(t, _pushed_into(t, node, source), Use.DROPPED)
    else:
        lines = assignment(t, node)
    if use is Use.DROPPED:
        return lines
    return [*lines, *used(t, node, t.expr(target if isinstance(target, Symbol) else source), use)]


def _pushed_into(t: Translator, node: Call, source: Node) -> Node:
    """`x <- if (a) {b} else {c}` as `if (a) {x <- b} else {x <- c}`."""
    if is_call(source, "{") and source.args:
        *first, last = source.operands
        return t.twin(call("{", *first, _pushed_into(t, node, last)), source)
    if is_call(source, "if") and len(source.args) == 3:
        test, *branches = source.operands
        return t.twin(call("if", test, *(_pushed_into(t, node, b) for b in branches)), source)
    if is_call(source, "{", "if"):
        raise Untranslatable("it assigns the value of a branch that may be missing")
    return t.twin(call(node.name or "", node.operands[0], source), node)


@statement_rule("if")
def _branches(t: Translator, node: Call, use: Use) -> list[ast.stmt]:
    test, then, *otherwise = node.operands
    if not otherwise and any(is_call(part, "install.packages") for part in walk(then)):
        return []
    code, body = condition(t, test), suite(t, then, use)
    return [ast.If(code.node, body, suite(t, otherwise[0], use) if otherwise else [])]


@statement_rule("while", "repeat")
def _while(t: Translator, node: Call, use: Use) -> list[ast.stmt]:
    with t.within(is_deferred=True):
        test = condition(t, node.operands[0]) if node.name == "while" else py("True")
    return [ast.While(test.node, suite(t, node.operands[-1], Use.DROPPED), [])]


@statement_rule("break", "next")
def _jump(t: Translator, node: Call, use: Use) -> list[ast.stmt]:
    return [ast.Break() if node.name == "break" else ast.Continue()]


@statement_rule("return")
def _return(t: Translator, node: Call, use: Use) -> list[ast.stmt]:
    return statement(t, node.operands[0], Use.RETURNED) if node.args else [ast.Return(None)]


@statement_rule("library", "require", "p_load", "install.packages", "requireNamespace")
def _needless(t: Translator, node: Call, use: Use) -> list[ast.stmt] | None:
    return [] if use is Use.DROPPED else None


@statement_rule("?", "help", "View")
def _for_the_reader(t: Translator, node: Call, use: Use) -> list[ast.stmt] | None:
    return [t.notes.statement(f"In R: {deparse(node)}")] if use is Use.DROPPED else None


@statement_rule("suppressPackageStartupMessages", "suppressMessages", "suppressWarnings")
def _quietly(t: Translator, node: Call, use: Use) -> list[ast.stmt] | None:
    return statement(t, node.operands[0], use) if len(node.args) == 1 else None


@statement_rule("data")
def _data(t: Translator, node: Call, use: Use) -> list[ast.stmt] | None:
    outcome = t.script.original.outcomes[t.statement]
    for name, value in outcome.assigned.items():
        homes = (package for package, held in CATALOGUE.items() if name in held.sets)
        home = next((package for package in homes if read_set(package, name) is value), None)
        if home is None or t.scope.body is not None:
            return None
        data_set(t, home, name, is_fresh=True)
    return []


@statement_rule("rm", "remove")
def _remove(t: Translator, node: Call, use: Use) -> list[ast.stmt] | None:
    if t.statement.node is not node:
        raise Untranslatable("it removes a variable in a loop or function")
    names = map(t.names.of, t.script.original.outcomes[t.statement].removed)
    gone = [variable(name).node for name in names if name in t.namespace]
    return [ast.Delete(gone)] if gone else []


@statement_rule("print")
def _print(t: Translator, node: Call, use: Use) -> list[ast.stmt] | None:
    if len(node.args) != 1 or not t.may(node, "Python's print"):
        return None
    lines = used(t, node.operands[0], t.expr(node.operands[0]), Use.SHOWN)
    return lines if use is not Use.RETURNED or _is_only_for_effect(t, node) else None


@statement_rule("stop")
def _stop(t: Translator, node: Call, use: Use) -> list[ast.stmt] | None:
    match node.operands:
        case [Constant("character", text)]:
            return [line("raise ValueError(_0)", text)]
    return None


@statement_rule("stopifnot")
def _assertions(t: Translator, node: Call, use: Use) -> list[ast.stmt] | None:
    tests = (t.array(part) for part in node.operands)
    return [line("assert _0" if c.kind is Kind.SCALAR else "assert _0.all()", c) for c in tests]
