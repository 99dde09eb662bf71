"""Matrices and their algebra."""

from rlike.port.code import NUMPY, PANDAS, VECTORS, Kind, Py, called, is_simple, py, unlabelled
from rlike.port.rules.operators import integer
from rlike.port.rules.shapes import has_labels, is_matrix, is_numbers
from rlike.port.translator import Translator, form, idiom
from rlike.port.trees import flag_in, number_in
from rlike.syntax.nodes import Argument, Call, Node

_TABLES = (Kind.MATRIX, Kind.FRAME)


def _product(t: Translator, node: Call, left: Py, right: Py) -> Py:
    result = t.value(node)
    if not t.may(node, "as they are"):
        shaped = (py("rlike.as_matrix(_0)", code, kind=Kind.MATRIX) for code in (left, right))
        return py("rlike.crossprod(rlike.t(_0), _1)", *shaped)
    if left.kind in PANDAS and right.kind in PANDAS and not t.may(node, "by label"):
        right = unlabelled(right)
    if left.kind in NUMPY and right.kind in PANDAS and not has_labels(result):
        right = unlabelled(right)
    is_flat = [code.kind not in _TABLES for code in (left, right)]
    if all(is_flat) and result is not None and len(result) > 1:
        return py("np.outer(_0, _1)", left, right, kind=Kind.MATRIX)
    is_labelled = left.kind in PANDAS or right.kind in PANDAS
    kinds = (Kind.FRAME, Kind.SERIES) if is_labelled else (Kind.MATRIX, Kind.ARRAY)
    return py("_0 @ _1", left, right, kind=(*kinds, Kind.SCALAR)[sum(is_flat)])


@form("%*%")
def product(t: Translator, node: Call) -> Py:
    return _product(t, node, *map(t.array, node.operands))


@form("%o%")
def outer_product(t: Translator, node: Call) -> Py:
    return py("rlike.outer(_0, _1)", *map(t.expr, node.operands))


def _transposed(code: Py) -> Py:
    return py("_0.T", code, kind=code.kind) if code.kind in (*_TABLES, Kind.UNKNOWN) else code


@idiom("t")
def _transpose(t: Translator, call: Call, x: Node) -> Py | None:
    code = t.array(x)
    return (
        _transposed(code) if code.kind in (*_TABLES, *VECTORS) and is_numbers(t.value(x)) else None
    )


@idiom("crossprod")
def _crossprod(t: Translator, call: Call, x: Node, y: Node | None = None) -> Py | None:
    if y is None and not is_simple(t.expr(x)):
        return None
    return _product(t, call, _transposed(t.array(x)), t.array(y or x))


@idiom("solve")
def _solve(t: Translator, call: Call, a: Node, b: Node | None = None) -> Py | None:
    if (matrix := t.array(a)).kind not in _TABLES:
        return None
    if b is None:
        return py("np.linalg.inv(_0)", matrix, kind=Kind.MATRIX)
    side = t.array(b)
    return py(
        "np.linalg.solve(_0, _1)",
        matrix,
        side,
        kind=Kind.MATRIX if side.kind in _TABLES else Kind.ARRAY,
    )


@idiom("det")
def _det(t: Translator, call: Call, x: Node) -> Py:
    return py("np.linalg.det(_0)", t.expr(x), kind=Kind.SCALAR)


@idiom("diag")
def _diag(t: Translator, call: Call, x: Node) -> Py:
    code = t.expr(x)
    if code.kind is Kind.SCALAR:
        return py("np.eye(_0)", integer(t, x), kind=Kind.MATRIX)
    return py("np.diag(_0)", code, kind=Kind.ARRAY if code.kind in _TABLES else Kind.MATRIX)


@idiom("matrix")
def _matrix(
    t: Translator,
    call: Call,
    data: Node | None = None,
    nrow: Node | None = None,
    ncol: Node | None = None,
    byrow: Node | None = None,
) -> Py | None:
    """R fills a matrix by columns, which NumPy calls Fortran's order."""
    code = py("np.nan", kind=Kind.SCALAR) if data is None else t.expr(data)
    shape = [-1 if extent is None else integer(t, extent) for extent in (nrow, ncol)]
    if not is_numbers(t.value(call)) or (byrow is not None and flag_in(byrow) is None):
        return None
    if code.kind is Kind.SCALAR and nrow and ncol:
        is_zero = data is not None and number_in(data) == 0
        return py(
            "np.zeros(_0)" if is_zero else "np.full(_0, _1)", tuple(shape), code, kind=Kind.MATRIX
        )
    if code.kind not in (Kind.LIST, *VECTORS):
        return None
    height, width = t.value(call).dim  # type: ignore[misc, union-attr]
    items = getattr(code.node, "elts", ())
    if flag_in(byrow) and len(items) == height * width:
        rows = [items[start : start + width] for start in range(0, len(items), width)]
        return py("np.array(_0)", rows, kind=Kind.MATRIX)
    shape = shape if nrow or ncol else [-1, 1]
    order = {} if flag_in(byrow) or 1 in (height, width) else {"order": "F"}
    return called(py("_0.reshape", unlabelled(code)), shape, order, Kind.MATRIX)


@idiom("cbind", "rbind")
def _bind(t: Translator, call: Call, *dots: Argument) -> Py | None:
    result = t.value(call)
    if not is_matrix(result) or has_labels(result) or not is_numbers(result):
        return None
    codes = [t.expr(node) for node in t.unnamed(dots)]
    if any(code.kind in (Kind.SCALAR, Kind.OBJECT) for code in codes):
        return None
    return py(
        "np.column_stack(_0)" if call.name == "cbind" else "np.vstack(_0)", codes, kind=Kind.MATRIX
    )


@idiom("nrow", "ncol", "dim")
def _extent(t: Translator, call: Call, x: Node) -> Py | None:
    code = t.expr(x)
    if code.kind not in _TABLES:
        return None
    if t.builtin_name(call) == "dim":
        return py("_0.shape", code, kind=Kind.LIST)
    is_rows = t.builtin_name(call) == "nrow"
    return py("len(_0)" if is_rows else "_0.shape[1]", code, kind=Kind.SCALAR)
