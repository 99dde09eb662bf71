"""Arithmetic, comparison and logic."""

import ast

from rlike.port.code import (
    PANDAS,
    VECTORS,
    Kind,
    Py,
    Untranslatable,
    is_simple,
    plus,
    py,
    unlabelled,
    whole_number,
)
from rlike.port.rules.shapes import has_labels
from rlike.port.translator import Translator, form, idiom
from rlike.port.trees import number_in
from rlike.syntax.literals import number_text
from rlike.syntax.nodes import EMPTY, Argument, Call, Node
from rlike.values.factor import is_factor
from rlike.values.frame import is_frame, row_count
from rlike.values.vector import Vector

_SPELLINGS = {"^": "**", "%%": "%", "%/%": "//"}
_COMPARISONS = ("==", "!=", "<", ">", "<=", ">=")
_BY_ROWS = {"+": "add", "-": "sub", "*": "mul", "/": "div"}
_WIDEST_FIRST = (Kind.FRAME, Kind.MATRIX, Kind.SERIES, Kind.ARRAY, Kind.CATEGORICAL, Kind.UNKNOWN)


def widest(*codes: Py) -> Kind:
    kinds = {code.kind for code in codes}
    if Kind.CATEGORICAL in kinds:
        kinds.add(Kind.ARRAY)
    return next((k for k in (*_WIDEST_FIRST, Kind.OBJECT) if k in kinds), Kind.SCALAR)


@form("(", "{")
def brackets(t: Translator, node: Call) -> Py:
    if len(node.args) != 1:
        raise Untranslatable("it uses the value of a block of statements")
    return t.expr(node.operands[0])


def _size(t: Translator, node: Node) -> int:
    value = t.value(node)
    return 0 if value is None else row_count(value) * len(value) if is_frame(value) else len(value)


def _operand(t: Translator, node: Node, other: Node) -> Py:
    """A single value that has a name or is a matrix goes with every element of the other."""
    code, size, other_size = t.array(node), _size(t, node), _size(t, other)
    if size == 1 and code.kind is Kind.SERIES and t.may(node, "a number"):
        return py("_0.item()", code, kind=Kind.SCALAR)
    if size == 1 and code.kind is Kind.FRAME and other_size > 1:
        return py("_0.iloc[0, 0]", code, kind=Kind.SCALAR)
    whole = t.value(other)
    is_text = whole is not None and (whole.type == "character" or is_factor(whole))
    if is_text and (number := number_in(node)) is not None:
        return py("_0", number_text(number), kind=Kind.SCALAR)  # R compares them as text
    is_vector = whole is not None and not whole.dim and not is_frame(whole)
    if code.kind in VECTORS and 1 < size < other_size and is_vector:
        return py("np.resize(_0, len(_1))", code, t.expr(other), kind=Kind.ARRAY)
    return code


def _down_the_rows(name: str, matrix: Py, vector: Py, is_matrix_first: bool) -> Py | None:
    """R pairs a vector with each column of a matrix, and NumPy with each row."""
    if matrix.kind is Kind.FRAME and name in _BY_ROWS:
        verb = _BY_ROWS[name] if is_matrix_first else f"r{_BY_ROWS[name]}"
        return py(f"_0.{verb}(_1, axis=0)", matrix, unlabelled(vector), kind=Kind.FRAME)
    upright = py("_0[:, None]", unlabelled(vector), kind=Kind.MATRIX)
    pair = (matrix, upright) if is_matrix_first else (upright, matrix)
    return py(f"_0 {_SPELLINGS.get(name, name)} _1", *pair, kind=matrix.kind)


def _by_position(t: Translator, node: Call, left: Py, right: Py) -> tuple[Py, Py]:
    """pandas joins by label, which is right only if the labels are the same."""
    if left.kind not in PANDAS or right.kind not in PANDAS or t.may(node, "by label"):
        return left, right
    first, second = (has_labels(t.value(part)) for part in node.operands)
    return (unlabelled(left), right) if second and not first else (left, unlabelled(right))


def _binary(t: Translator, node: Call) -> Py:
    name, (a, b) = node.name or "", node.operands
    left, right = _operand(t, a, b), _operand(t, b, a)
    tables = (Kind.MATRIX, Kind.FRAME)
    if left.kind in tables and right.kind in VECTORS and _size(t, b) > 1:
        return _down_the_rows(name, left, right, True) or left
    if right.kind in tables and left.kind in VECTORS and _size(t, a) > 1:
        return _down_the_rows(name, right, left, False) or right
    left, right = _by_position(t, node, left, right)
    if name in "&|" and widest(left, right) is Kind.SCALAR and t.may(node, "in words"):
        return py("_0 and _1" if name == "&" else "_0 or _1", left, right, kind=Kind.SCALAR)
    step = whole_number(right)
    if name in "+-" and step and left.kind is Kind.SCALAR and _is_shifted(t, a):
        return plus(left, step if name == "+" else -step)
    return py(f"_0 {_SPELLINGS.get(name, name)} _1", left, right, kind=widest(left, right))


def _is_shifted(t: Translator, node: Node) -> bool:
    return getattr(node, "name", None) in t.scope.stand_ins


@form("+", "-", "*", "/", "^", "%%", "%/%", "&", "|", *_COMPARISONS)
def operator(t: Translator, node: Call) -> Py:
    if len(node.args) == 1:
        operand = t.array(node.operands[0])
        return operand if node.name == "+" else py("-_0", operand, kind=operand.kind)
    return _binary(t, node)


@form("!")
def negation(t: Translator, node: Call) -> Py:
    inner = node.operands[0]
    code = t.array(inner)
    match code.node:
        case ast.Call(ast.Attribute(tested, "isna"), []):
            return py("_0.notna()", tested, kind=code.kind)
    is_single = code.kind is Kind.SCALAR
    return py("not _0" if is_single else "~_0", code, kind=code.kind)


def condition(t: Translator, node: Node) -> Py:
    code = t.expr(node)
    return py("_0.item()", code, kind=Kind.SCALAR) if code.kind is Kind.SERIES else code


@form("&&", "||")
def short_circuit(t: Translator, node: Call) -> Py:
    sides = (condition(t, part) for part in node.operands)
    return py("_0 and _1" if node.name == "&&" else "_0 or _1", *sides, kind=Kind.SCALAR)


@form("if")
def conditional(t: Translator, node: Call) -> Py:
    test, *branches = node.operands
    codes = [*map(t.expr, branches), py("None")][:2]
    return py("_1 if _0 else _2", condition(t, test), *codes, kind=codes[0].kind)


@idiom("switch")
def _switch(t: Translator, call: Call, EXPR: Node, *dots: Argument) -> Py | None:
    """A case with no value shares that of the next."""
    cases = [arg for arg in call.args if arg.value is not EXPR]
    key, code = t.expr(EXPR), py("None", kind=Kind.OBJECT)
    if cases and not cases[-1].name:
        code = t.expr(cases.pop().value)
    if not is_simple(key) or not all(name for name, _ in cases):
        return None
    branches: list[tuple[list[str | None], Node]] = []
    names: list[str | None] = []
    for name, node in cases:
        names.append(name)
        if node is not EMPTY:
            branches.append((names, node))
            names = []
    for names, node in reversed(branches):
        test = py("_0 == _1", key, names[0]) if len(names) == 1 else py("_0 in _1", key, (*names,))
        code = py("_1 if _0 else _2", test, t.expr(node), code)
    return code


def integer(t: Translator, node: Node) -> Py:
    """A number that Python will take as a position or a count."""
    code = t.expr(node)
    if code.kind is Kind.SERIES and _size(t, node) == 1:
        code = py("_0.item()", code, kind=Kind.SCALAR)
    if (number := whole_number(code)) is not None:
        return py("_0", number, kind=Kind.SCALAR)
    if t.may(node, "an int"):
        return code
    if code.kind in (Kind.SCALAR, Kind.UNKNOWN):
        return py("int(_0)", code, kind=Kind.SCALAR)
    return py("np.asarray(_0, dtype=int)", code, kind=Kind.ARRAY)


def counting(start: Py, stop: Py) -> Py:
    if whole_number(start) == 0:
        return py("range(_0)", stop, kind=Kind.LIST)
    return py("range(_0, _1)", start, stop, kind=Kind.LIST)


@form(":")
def colon(t: Translator, node: Call) -> Py:
    value = t.value(node)
    if value is not None and value.type != "integer":
        return py("rlike.seq(_0, _1)", *map(t.expr, node.operands))
    start, end = (integer(t, part) for part in node.operands)
    is_falling = isinstance(value, Vector) and len(value) > 1 and value.data[1] < value.data[0]
    if is_falling:
        return py("range(_0, _1, -1)", start, plus(end, -1), kind=Kind.LIST)
    if not t.may(node, "always rising"):
        return py("rlike.seq(_0, _1)", start, end, kind=Kind.ARRAY)
    return counting(start, plus(end, 1))


@form("%in%")
def membership(t: Translator, node: Call) -> Py:
    items, among = map(t.expr, node.operands)
    if among.kind is Kind.SCALAR:
        among = py("[_0]", among, kind=Kind.LIST)
    if items.kind is Kind.SERIES:
        return py("_0.isin(_1)", items, among, kind=Kind.SERIES)
    if items.kind is Kind.SCALAR and among.kind in (Kind.LIST, Kind.ARRAY):
        return py("_0 in _1", items, among, kind=Kind.SCALAR)
    return py("np.isin(_0, _1)", items, among, kind=Kind.ARRAY)


@idiom("xor")
def _xor(t: Translator, call: Call, x: Node, y: Node) -> Py:
    sides = t.array(x), t.array(y)
    return py("_0 ^ _1", *sides, kind=widest(*sides))
