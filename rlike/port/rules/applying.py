"""`sapply` and its relatives, as comprehensions."""

import ast

from rlike.port.code import Kind, Py, called, lambda_of, method, py, variable
from rlike.port.rules.arguments import argument
from rlike.port.rules.functions import expression_in, inner_scope, named_ahead
from rlike.port.rules.loops import counts_from_zero, looping
from rlike.port.rules.operators import integer
from rlike.port.rules.shapes import has_labels, is_matrix, is_plain_vector
from rlike.port.translator import Translator, idiom
from rlike.port.trees import name_in, number_in, unbracketed
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import Argument, Call, Lambda, Node, Symbol
from rlike.values.frame import is_frame
from rlike.values.vector import NULL

_REDUCTIONS = {
    "mean": "mean",
    "sum": "sum",
    "min": "min",
    "max": "max",
    "sd": "std",
    "var": "var",
    "median": "median",
    "length": "size",
}


def _comprehension(element: Py, name: str, source: Py) -> Py:
    loop = ast.comprehension(variable(name).node, source.node, [], 0)
    return Py(ast.ListComp(element.node, [loop]), Kind.LIST)


def _each(t: Translator, call: Call, items: Node, function: Node) -> tuple[Py, str, Py] | None:
    """An element of the result, the loop's variable, and what it runs over."""
    function = unbracketed(function)
    body = expression_in(function.body) if isinstance(function, Lambda) else None
    if isinstance(function, Lambda) and body is not None and len(function.params) == 1:
        name = function.params[0].name or ""
        scope = inner_scope(t, body, [name])
        with t.within(kinds=dict(t.scope.kinds)):
            source = looping(t, name, items, lambda: counts_from_zero(t, call, name, body))
            scope.kinds[name], scope.stand_ins = t.scope.kinds[name], t.scope.stand_ins
        with t.within(scope), t.within(is_deferred=True):
            return t.expr(body), t.names.of(name), source
    if not isinstance(function, Lambda | Symbol):
        return None
    callee, name = t.expr(function), t.names.unused("item", "each")
    with t.within(kinds=dict(t.scope.kinds)):
        source = looping(t, name, items, lambda: False)
    return called(callee, [variable(name)]), name, source


def _simplified(t: Translator, call: Call, items: Py, element: Py) -> Py | None:
    result = t.value(call)
    if is_matrix(result):
        if has_labels(result):
            return py("rlike.simplify2array(_0)", items)
        return py("np.column_stack(_0)", items, kind=Kind.MATRIX)
    if result is None or result.type == "list":
        return items if result is not None and not result.attrs else None
    if has_labels(result) and t.may(call, "with its names"):
        return py("rlike.unlist(rlike.list(*_0))", items) if element.kind is Kind.SERIES else None
    is_flat = element.kind in (Kind.SCALAR, Kind.UNKNOWN)
    return py("np.array(_0)" if is_flat else "np.ravel(_0)", items, kind=Kind.ARRAY)


def _reduction(t: Translator, node: Node) -> str | None:
    name = name_in(node)
    return None if name in t.names.functions else _REDUCTIONS.get(name or "")


@idiom("sapply")
def _column_summaries(t: Translator, call: Call, X: Node, FUN: Node) -> Py | None:
    if (how := _reduction(t, FUN)) in (None, "size") or (frame := t.expr(X)).kind is not Kind.FRAME:
        return None
    return Py(method(frame, how or "").node, Kind.SERIES) if is_frame(t.value(X) or NULL) else None


@idiom("sapply", "vapply", "map_dbl")
def _sapply(
    t: Translator, call: Call, X: Node, FUN: Node, FUN_VALUE: Node | None = None
) -> Py | None:
    if has_labels(t.value(call)) or (each := _each(t, call, X, FUN)) is None:
        return None
    return _simplified(t, call, _comprehension(*each), each[0])


@idiom("lapply", "map")
def _lapply(t: Translator, call: Call, X: Node, FUN: Node) -> Py | None:
    if has_labels(t.value(call)) or (each := _each(t, call, X, FUN)) is None:
        return None
    return _comprehension(*each)


@idiom("replicate")
def _replicate(t: Translator, call: Call, n: Node, expr: Node) -> Py | None:
    if (body := expression_in(expr)) is None:
        element = called(named_ahead(t, Lambda((), expr), "simulate", "one_draw"), [])
        element = Py(element.node, Kind.SCALAR if is_plain_vector(t.value(expr)) else Kind.SERIES)
    else:
        with t.within(is_deferred=True):
            element = t.expr(body)
    items = _comprehension(element, "_", py("range(_0)", integer(t, n)))
    if has_labels(t.value(call)) and not is_matrix(t.value(call)):
        return py("np.ravel(_0)", items)
    return _simplified(t, call, items, element)


@idiom("apply")
def _apply(t: Translator, call: Call, X: Node, MARGIN: Node, FUN: Node) -> Py | None:
    how, margin, table = _reduction(t, FUN), number_in(MARGIN), t.expr(X)
    if how in (None, "size") or margin not in (1, 2) or table.kind not in (Kind.MATRIX, Kind.FRAME):
        return None
    named = {"axis": 2 - int(margin or 0)}
    if table.kind is Kind.FRAME:
        return Py(method(table, how or "", **named).node, Kind.SERIES)
    if how == "median":
        return called(py("np.median"), [table], named, Kind.ARRAY)
    named |= {"ddof": 1} if how in ("std", "var") else {}
    return Py(method(table, how or "", **named).node, Kind.ARRAY)


@idiom("curve")
def _curve(t: Translator, call: Call, expr: Node, *dots: Argument) -> Py | None:
    if not isinstance(expr, Call):
        return None
    x = variable("x", Kind.ARRAY)
    with t.within(
        is_deferred=True, stand_ins=t.scope.stand_ins | {"x": x}, own_names=frozenset("x")
    ):
        function = lambda_of(["x"], t.expr(expr))
    written = t.as_written(function)
    t.script.spellings.add_texts(f"{ast.unparse(written)}(x)", deparse(expr))
    t.script.spellings.add_texts(f"({ast.unparse(written)})(x)", deparse(expr))
    args = [argument(t, call, part) for name, part in dots if not name]
    named = {
        "from_" if n == "from" else n.replace(".", "_"): argument(t, call, p) for n, p in dots if n
    }
    return called(py("rlike.curve"), [function, *args], named)


@idiom("do.call")
def _do_call(t: Translator, call: Call, what: Node, args: Node) -> Py | None:
    items = t.expr(args)
    if not isinstance(what, Symbol) or items.kind is not Kind.LIST:
        return None
    return py("_0(*_1)", t.expr(what), items)
