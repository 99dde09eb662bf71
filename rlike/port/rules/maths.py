"""Functions of numbers, which NumPy and pandas have under much the same names."""

from rlike.port.code import NUMPY, PANDAS, VECTORS, Kind, Py, called, is_simple, method, py
from rlike.port.rules.operators import widest
from rlike.port.rules.shapes import is_numbers
from rlike.port.translator import Translator, idiom
from rlike.port.trees import flag_in, number_in
from rlike.syntax.nodes import Call, Node
from rlike.values.vector import Vector

_ELEMENTWISE = {
    **{
        name: name
        for name in ["sqrt", "exp", "log2", "log10", "log1p", "expm1", "sin", "cos", "tan"]
    },
    **{name: name for name in ["sinh", "cosh", "tanh", "floor", "trunc", "sign", "abs"]},
    "ceiling": "ceil",
    "asin": "arcsin",
    "acos": "arccos",
    "atan": "arctan",
    "is.nan": "isnan",
    "is.finite": "isfinite",
    "is.infinite": "isinf",
}
_SUMMARIES = {
    "sd": "std",
    **{n: n for n in ["mean", "sum", "min", "max", "prod", "var", "median", "any", "all"]},
}
_MARGINS = {
    "colMeans": ("mean", 0),
    "rowMeans": ("mean", 1),
    "colSums": ("sum", 0),
    "rowSums": ("sum", 1),
}


def numbers(t: Translator, node: Node) -> Py | None:
    """None for what is not plain numbers, such as dates."""
    value = t.value(node)
    is_data = (
        value is not None and value.classes[-1:] == ["data.frame"] and not value.inherits("anova")
    )
    return t.array(node) if value is None or is_numbers(value) or is_data else None


@idiom(*_ELEMENTWISE)
def _elementwise(t: Translator, call: Call, x: Node) -> Py | None:
    name = _ELEMENTWISE[t.builtin_name(call) or ""]
    if (code := numbers(t, x)) is None:
        return None
    return py("abs(_0)" if name == "abs" else f"np.{name}(_0)", code, kind=code.kind)


@idiom("log")
def _log(t: Translator, call: Call, x: Node, base: Node | None = None) -> Py | None:
    if (code := numbers(t, x)) is None:
        return None
    if base is None or number_in(base) in (2, 10):
        return py(f"np.log{int(number_in(base) or 0) if base else ''}(_0)", code, kind=code.kind)
    return py("np.log(_0) / np.log(_1)", code, t.expr(base), kind=code.kind)


@idiom("round")
def _round(t: Translator, call: Call, x: Node, digits: Node | None = None) -> Py | None:
    if (code := numbers(t, x)) is None or code.kind is Kind.UNKNOWN:
        return None
    places = [] if digits is None else [t.expr(digits)]
    if code.kind is Kind.SCALAR:
        return called(py("round"), [code, *places], kind=Kind.SCALAR)
    return method(code, "round", *places)


@idiom(*_SUMMARIES)
def _summary(t: Translator, call: Call, x: Node, *, na_rm: Node | None = None) -> Py | None:
    """pandas leaves out what is missing, and R does so only when asked."""
    name, value = _SUMMARIES[t.builtin_name(call) or ""], t.value(x)
    code, skips = numbers(t, x), flag_in(na_rm)
    if code is None or (na_rm is not None and skips is None):
        return None
    if code.kind is Kind.FRAME and name not in ("var", "median"):
        code = py("_0.to_numpy()", code, kind=Kind.MATRIX)
    if code.kind is Kind.SERIES:
        has_gaps = isinstance(value, Vector) and value.is_na().any() and not skips
        return Py(method(code, name, **({"skipna": False} if has_gaps else {})).node, Kind.SCALAR)
    if code.kind not in NUMPY or (code.kind is Kind.MATRIX and name == "var"):
        return None
    named = {"ddof": 1} if name in ("std", "var") else {}
    if skips or name == "median":
        function = f"np.{'nan' if skips else ''}{name}"
        return None if name in ("any", "all") else called(py(function), [code], named, Kind.SCALAR)
    return Py(method(code, name, **named).node, Kind.SCALAR)


@idiom("min", "max")
def _extreme(t: Translator, call: Call, a: Node, b: Node) -> Py | None:
    sides = t.expr(a), t.expr(b)
    is_single = widest(*sides) is Kind.SCALAR and Kind.LIST not in (side.kind for side in sides)
    return py(f"{t.builtin_name(call)}(_0, _1)", *sides, kind=Kind.SCALAR) if is_single else None


@idiom("range")
def _range(t: Translator, call: Call, x: Node) -> Py | None:
    code = numbers(t, x)
    is_suited = code is not None and code.kind in VECTORS and is_simple(code)
    return py("[_0.min(), _0.max()]", code, kind=Kind.LIST) if is_suited else None


@idiom("pmin", "pmax")
def _pairwise(t: Translator, call: Call, a: Node, b: Node) -> Py:
    sides, name = (t.array(a), t.array(b)), "minimum" if call.name == "pmin" else "maximum"
    return py(f"np.{name}(_0, _1)", *sides, kind=widest(*sides))


@idiom("cumsum", "cumprod")
def _cumulative(t: Translator, call: Call, x: Node) -> Py | None:
    code = numbers(t, x)
    return method(code, t.builtin_name(call) or "") if code and code.kind in VECTORS else None


@idiom("diff")
def _diff(t: Translator, call: Call, x: Node) -> Py | None:
    code = numbers(t, x)
    return py("np.diff(_0)", code, kind=Kind.ARRAY) if code and code.kind in VECTORS else None


@idiom(*_MARGINS)
def _margin(t: Translator, call: Call, x: Node, *, na_rm: Node | None = None) -> Py | None:
    (name, axis), code = _MARGINS[t.builtin_name(call) or ""], t.expr(x)
    if code.kind is Kind.FRAME:
        return Py(method(code, name, **({"axis": 1} if axis else {})).node, Kind.SERIES)
    return Py(method(code, name, axis=axis).node, Kind.ARRAY) if code.kind is Kind.MATRIX else None


@idiom("is.na")
def _is_na(t: Translator, call: Call, x: Node) -> Py:
    code = t.array(x)
    return py("_0.isna()" if code.kind in PANDAS else "pd.isna(_0)", code, kind=widest(code))


@idiom("ifelse", "if_else")
def _ifelse(t: Translator, call: Call, test: Node, yes: Node, no: Node) -> Py:
    mask, *choices = (t.array(part) for part in (test, yes, no))
    if mask.kind is Kind.SCALAR:
        return py("_1 if _0 else _2", mask, *choices, kind=Kind.SCALAR)
    kind = Kind.MATRIX if mask.kind in (Kind.MATRIX, Kind.FRAME) else Kind.ARRAY
    return py("np.where(_0, _1, _2)", mask, *choices, kind=kind)
