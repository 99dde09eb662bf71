"""Making vectors and lists, and asking about them."""

import ast

from rlike.port.code import (
    NUMPY,
    VECTORS,
    Kind,
    Py,
    node_of,
    plus,
    py,
    unlabelled,
)
from rlike.port.rules.operators import counting, integer
from rlike.port.rules.shapes import has_labels, is_numbers, is_plain_vector
from rlike.port.translator import Translator, idiom
from rlike.port.trees import flag_in, name_in, number_in
from rlike.syntax.nodes import Argument, Call, Node
from rlike.values.frame import is_frame
from rlike.values.vector import NULL, Vector

_FILLED: dict[float | None, str] = {0: "np.zeros(_1)", 1: "np.ones(_1)"}
_SEQUENCES = (Kind.LIST, Kind.CATEGORICAL, *VECTORS)


def single(t: Translator, node: Node) -> Py:
    code = t.expr(node)
    is_one = code.kind in (Kind.SERIES, *NUMPY) and len(t.value(node) or NULL) == 1
    return py("_0.item()", code, kind=Kind.SCALAR) if is_one else code


@idiom("c")
def _combine(t: Translator, call: Call, *dots: Argument) -> Py | None:
    result = t.value(call)
    if not dots or (result is not None and (result.type == "list" or result.classes)):
        return None
    if len({value.type == "character" for _, node in dots if (value := t.value(node))}) > 1:
        return None
    codes = [single(t, node) for _, node in dots]
    are_single = all(code.kind is Kind.SCALAR for code in codes)
    names = [name for name, _ in dots if name]
    if names:
        is_simple = are_single and len(set(names)) == len(dots)
        return (
            py("pd.Series(_0)", dict(zip(names, codes, strict=False)), kind=Kind.SERIES)
            if is_simple
            else None
        )
    if are_single:
        return codes[0] if len(codes) == 1 else Py(node_of(codes), Kind.LIST)
    if has_labels(result) or any(code.kind not in (Kind.SCALAR, *_SEQUENCES) for code in codes):
        return None
    if len(codes) == 1:
        return codes[0]
    if len(codes) == 2 and codes[0].kind in VECTORS:
        match codes[0].node:
            case ast.Call(ast.Attribute(_, "atleast_1d"), [first]):
                codes[0] = Py(first)
        return py("np.append(_0, _1)", *codes, kind=Kind.ARRAY)
    if all(code.kind in VECTORS for code in codes):
        return py("np.concatenate(_0)", codes, kind=Kind.ARRAY)
    items = [c.node if c.kind is Kind.SCALAR else ast.Starred(c.node, ast.Load()) for c in codes]
    return Py(node_of(items), Kind.LIST)


@idiom("list")
def _list(t: Translator, call: Call, *dots: Argument) -> Py | None:
    names = [name for name, _ in dots if name]
    codes = [t.array(node) if is_numbers(t.value(node)) else t.expr(node) for _, node in dots]
    if not names:
        return Py(node_of(codes), Kind.LIST)
    is_dict = len(set(names)) == len(dots)
    return Py(node_of(dict(zip(names, codes, strict=False))), Kind.DICT) if is_dict else None


@idiom("seq", "seq.int")
def _seq(
    t: Translator,
    call: Call,
    from_: Node | None = None,
    to: Node | None = None,
    by: Node | None = None,
    length_out: Node | None = None,
) -> Py | None:
    result = t.value(call)
    if from_ is None or to is None or not is_numbers(result):
        return None
    assert isinstance(result, Vector)
    if length_out is not None:
        ends = (single(t, from_), single(t, to), integer(t, length_out))
        return py("np.linspace(_0, _1, _2)", *ends, kind=Kind.ARRAY)
    step = 1 if by is None else number_in(by)
    if step is None or step <= 0 or step % 1 or (result.data % 1).any():
        return None  # `np.arange` leaves out the end, and rounds otherwise
    start, stop = integer(t, from_), plus(integer(t, to), 1)
    return (
        counting(start, stop)
        if step == 1
        else py("range(_0, _1, _2)", start, stop, int(step), kind=Kind.LIST)
    )


@idiom("seq_len")
def _seq_len(t: Translator, call: Call, length_out: Node) -> Py:
    return counting(py("1"), plus(integer(t, length_out), 1))


@idiom("seq_along")
def _seq_along(t: Translator, call: Call, along_with: Node) -> Py | None:
    count = _length(t, call, along_with)
    return count and counting(py("1"), plus(count, 1))


@idiom("rep")
def _rep(
    t: Translator, call: Call, x: Node, times: Node | None = None, *, each: Node | None = None
) -> Py | None:
    count = times or each
    if count is None or (times and each) or not is_plain_vector(t.value(call)):
        return None
    code, repeats = t.expr(x), integer(t, count)
    if code.kind is Kind.SCALAR and repeats.kind is Kind.SCALAR:
        filled = _FILLED.get(number_in(x), "np.full(_1, _0)")
        if getattr(t.value(x), "type", "") == "character":
            return py("[_0] * _1", code, repeats, kind=Kind.LIST)
        return py(filled, code, repeats, kind=Kind.ARRAY)
    is_tiled = times is not None and repeats.kind is Kind.SCALAR
    code = unlabelled(code) if code.kind is Kind.SERIES else code
    return py(
        "np.tile(_0, _1)" if is_tiled else "np.repeat(_0, _1)", code, repeats, kind=Kind.ARRAY
    )


@idiom("numeric", "double", "integer", "logical")
def _zeros(t: Translator, call: Call, length: Node) -> Py:
    dtype = {"integer": ", dtype=int", "logical": ", dtype=bool"}.get(call.name or "", "")
    return py(f"np.zeros(_0{dtype})", integer(t, length), kind=Kind.ARRAY)


@idiom("vector")
def _vector(t: Translator, call: Call, mode: Node, length: Node) -> Py | None:
    if name_in(mode) == "list":
        return py("[None] * _0", integer(t, length), kind=Kind.LIST)
    return (
        py("np.zeros(_0)", integer(t, length), kind=Kind.ARRAY)
        if is_numbers(t.value(call))
        else None
    )


@idiom("length")
def _length(t: Translator, call: Call, x: Node) -> Py | None:
    code = t.expr(x)
    if code.kind is Kind.FRAME and is_frame(t.value(x) or NULL):
        return py("_0.shape[1]", code, kind=Kind.SCALAR)
    if code.kind in (Kind.FRAME, Kind.MATRIX):
        return py("_0.size", code, kind=Kind.SCALAR)
    return None if code.kind is Kind.SCALAR else py("len(_0)", code, kind=Kind.SCALAR)


@idiom("rev")
def _rev(t: Translator, call: Call, x: Node) -> Py | None:
    code = t.expr(x)
    template = "_0.iloc[::-1]" if code.kind is Kind.SERIES else "_0[::-1]"
    return py(template, code, kind=code.kind) if code.kind in _SEQUENCES else None


@idiom("sort")
def _sort(t: Translator, call: Call, x: Node, decreasing: Node | None = None) -> Py | None:
    code, is_falling = t.array(x), flag_in(decreasing)
    if not is_numbers(t.value(x)) or t.value(x).classes or (decreasing and is_falling is None):  # type: ignore[union-attr]
        return None
    if code.kind is Kind.SERIES and has_labels(t.value(x)):
        return py(f"_0.sort_values({'ascending=False' * bool(is_falling)})", code, kind=Kind.SERIES)
    return py(f"np.sort(_0){'[::-1]' * bool(is_falling)}", code, kind=Kind.ARRAY)


@idiom("unique")
def _unique(t: Translator, call: Call, x: Node) -> Py | None:
    code = t.array(x)
    if code.kind is Kind.SERIES:
        return py("_0.unique()", code)
    return py("pd.unique(_0)", code, kind=Kind.ARRAY) if code.kind is Kind.ARRAY else None


@idiom("which.max", "which.min")
def _position_of_extreme(t: Translator, call: Call, x: Node) -> Py | None:
    """The result keeps R's count, because later code takes it as R's."""
    code = t.array(x)
    if code.kind not in VECTORS or has_labels(t.value(x)):
        return None
    return py(f"_0.arg{(call.name or '')[-3:]}() + 1", code, kind=Kind.SCALAR)


@idiom("as.numeric", "as.double", "as.vector", "unname")
def _bare(t: Translator, call: Call, x: Node) -> Py | None:
    code, value = t.expr(x), t.value(x)
    if not is_numbers(value) or not is_plain_vector(t.value(call)):
        return None
    assert value is not None
    if len(value) == 1 and code.kind is not Kind.SCALAR:
        return py(
            "_0.item()", unlabelled(code) if code.kind is Kind.FRAME else code, kind=Kind.SCALAR
        )
    if value.type == "logical" and call.name in ("as.numeric", "as.double"):
        return py(
            "float(_0)" if code.kind is Kind.SCALAR else "_0.astype(float)", code, kind=code.kind
        )
    if code.kind in (Kind.MATRIX, Kind.FRAME):
        return py("_0.ravel(order='F')", unlabelled(code), kind=Kind.ARRAY)
    return unlabelled(code)


@idiom("is.null")
def _is_null(t: Translator, call: Call, x: Node) -> Py:
    return py("_0 is None", t.expr(x), kind=Kind.SCALAR)
