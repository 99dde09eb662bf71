"""Statements: blocks, branches and loops, and what becomes of a value."""

import ast
import re
from collections.abc import Callable, Iterator
from enum import Enum, auto

from rlike.datasets.archive import CATALOGUE, read_set
from rlike.port.code import Kind, Py, Untranslatable, as_array, line, plus, py, range_ends, variable
from rlike.port.layout import is_note
from rlike.port.rules.assignment import assignment
from rlike.port.rules.calls import without_pipe
from rlike.port.rules.operators import condition, counting
from rlike.port.rules.shapes import is_numbers
from rlike.port.rules.variables import data_set
from rlike.port.translator import Translator
from rlike.port.trees import (
    ASSIGNMENTS,
    assigned_names,
    free_symbols,
    name_in,
    symbols,
    unbracketed,
    walk,
)
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import Call, Constant, Lambda, Node, Symbol, call, is_call
from rlike.values.vector import Vector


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


def used(t: Translator, node: Node, code: Py, use: Use) -> list[ast.stmt]:
    if use is Use.RETURNED:
        return [ast.Return(code.node)]
    if use is Use.SHOWN:
        is_plot = (value := t.value(node)) is not None and value.inherits("ggplot")
        # A list would show each number as `np.float64(1.5)`, and a range would not show them.
        if is_numbers(value) and not isinstance(code.node, ast.Attribute):
            code = as_array(code)
        return [line("_0.show()" if is_plot else "print(_0)", code)]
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
    node = without_pipe(t, node) if t.builtin_name(node) in _rules else node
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


def _is_read_later(t: Translator, loop: Call, name: str) -> bool:
    if t.scope.body is not None:
        return any(True for _ in free_symbols(t.scope.body, name))
    for later in t.statements_from_here():
        if any(t.has_run(each) for each in free_symbols(later, name)):
            return True
        if later is not t.statement.node and name in assigned_names(later):
            break
    return False


def counts_from_zero(t: Translator, node: Node, name: str, body: Node) -> bool:
    """A counter starts from 0 if it is mostly a subscript, and no formula needs R's count."""
    uses = list(free_symbols(body, name))
    parts = list(walk(body))
    subscripts = [
        each
        for part in parts
        if is_call(part, "[", "[[")
        for index in part.operands[1:]
        for each in symbols(index)
        if each.name == name
    ]
    is_in_formula = any(is_call(p, "~") and Symbol(name) in symbols(p) for p in parts)
    is_suited = 2 * len(subscripts) >= len(uses) and not is_in_formula
    return is_suited and name not in assigned_names(body) and t.may(node, "from 0")


def looping(t: Translator, name: str, items: Node, is_from_zero: Callable[[], bool]) -> Py:
    """What to loop over. Call this within a scope of its own, to which it adds the variable."""
    code, value = t.expr(items), t.value(items)
    ends = range_ends(code)
    t.scope.stand_ins = {n: c for n, c in t.scope.stand_ins.items() if n != name}
    is_atomic = isinstance(value, Vector) and not value.is_list
    t.scope.kinds[name] = Kind.SCALAR if is_atomic else Kind.UNKNOWN
    if ends is not None and len(ends) == 2 and is_from_zero():
        t.scope.stand_ins[name] = plus(variable(t.names.of(name), Kind.SCALAR), 1)
        return counting(*(plus(end, -1) for end in ends))
    match code.node:
        case ast.Call(ast.Name("list"), [keys]):
            return Py(keys)
    if code.kind is Kind.FRAME:
        t.scope.kinds[name] = Kind.SERIES
        return py("(column for _, column in _0.items())", code)
    return py({Kind.DICT: "_0.values()", Kind.SCALAR: "[_0]"}.get(code.kind, "_0"), code)


@statement_rule("for")
def _for(t: Translator, node: Call, use: Use) -> list[ast.stmt]:
    counter, items, body = node.operands
    name = name_in(counter) or ""

    def is_from_zero() -> bool:
        return not _is_read_later(t, node, name) and counts_from_zero(t, node, name, body)

    with t.within():
        source = looping(t, name, items, is_from_zero)
        if name in t.scope.stand_ins:
            t.dead.add(name)
        lines = suite(t, body, Use.DROPPED)
    return [ast.For(variable(t.names.of(name)).node, source.node, lines, [])]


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
    return used(t, node.operands[0], t.expr(node.operands[0]), Use.SHOWN)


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
