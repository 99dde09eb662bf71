"""`for` loops, whose counters start from 0 where that reads better."""

import ast
from collections.abc import Callable

from rlike.port.code import Kind, Py, plus, py, range_ends, variable
from rlike.port.rules.operators import counting
from rlike.port.rules.statements import Use, statement_rule, suite
from rlike.port.translator import Translator
from rlike.port.trees import (
    assigned_names,
    free_symbols,
    name_in,
    symbols,
    walk,
)
from rlike.syntax.nodes import Call, Node, Symbol, is_call
from rlike.values.vector import Vector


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
