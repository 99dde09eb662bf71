"""Data frames, in base R."""

from rlike.port.code import PANDAS, Kind, Py, called, method, py
from rlike.port.rules.calls import argument
from rlike.port.rules.shapes import is_matrix
from rlike.port.rules.variables import rlike_function
from rlike.port.translator import Translator, idiom
from rlike.syntax.nodes import Argument, Call, Node, Symbol
from rlike.values.frame import is_frame
from rlike.values.vector import NULL

_OPTIONS = ("stringsAsFactors", "check.names", "row.names")


def _is_one_column(t: Translator, node: Node) -> bool:
    value = t.value(node)
    return value is not None and value.type not in ("list", "NULL") and not value.dim


@idiom("data.frame", "tibble")
def _data_frame(t: Translator, call: Call, *dots: Argument) -> Py | None:
    result = t.value(call)
    if (
        result is None
        or len(result) != len(dots)
        or not dots
        or (t.names_columns(call) and not t.scope.frame)
    ):
        return None
    if any(name in _OPTIONS or not _is_one_column(t, node) for name, node in dots):
        return None
    codes = [t.expr(node) for _, node in dots]
    if not t.may(call, "by label"):
        codes = [py("_0.values", code) if code.kind is Kind.SERIES else code for code in codes]
    if all(code.kind is Kind.SCALAR for code in codes):
        codes = [py("[_0]", code) for code in codes]
    return py(
        "pd.DataFrame(_0)", dict(zip(result.names or (), codes, strict=True)), kind=Kind.FRAME
    )


@idiom("data.frame", "tibble", "cbind", "rbind", "table", "expand.grid")
def _with_names_spelled_out(t: Translator, call: Call, *dots: Argument) -> Py | None:
    """R names a column after its code, which reads otherwise in Python."""
    result, name = t.value(call), t.builtin_name(call)
    if result is None or not dots or name == "table":
        return None
    axis = 0 if name == "rbind" else 1
    labels = (
        result.names
        if is_frame(result) and axis
        else result.dimnames[axis].data
        if is_matrix(result)
        else None
    )
    if labels is None or not len(labels):
        return None
    parts: list[tuple[str | None, Py]] = []
    at = 0
    for given, node in dots:
        value = t.value(node) or NULL
        is_plain = (
            isinstance(node, Symbol)
            and t.names.of(node.name) == node.name
            and not t.names_columns(node)
        )
        is_plain &= t.seen(node).home_name == ""
        is_column = _is_one_column(t, node) and given not in _OPTIONS and at < len(labels)
        parts.append(
            (
                given or (labels[at] or None if is_column and not is_plain else None),
                argument(t, call, node),
            )
        )
        at += 1 if is_column else len(value) if is_frame(value) else (value.dim or (0, 0))[axis]
    if [given for given, _ in parts] == [given for given, _ in dots]:
        return None
    first_named = next(at for at, (given, _) in enumerate(parts) if given)
    function = rlike_function(t.seen(call).function)
    if not all(given for given, _ in parts[first_named:]):
        return None
    named = {given or "": code for given, code in parts[first_named:]}
    return called(function, [code for _, code in parts[:first_named]], named)


@idiom("subset")
def _subset(
    t: Translator, call: Call, x: Node, subset: Node | None = None, select: Node | None = None
) -> Py | None:
    frame, result = t.expr(x), t.value(call)
    if frame.kind is not Kind.FRAME or result is None or not is_frame(result):
        return None
    names = result.names or []
    if subset is None:
        return py("_0[_1]", frame, names, kind=Kind.FRAME)
    with t.within(frame=frame):
        rows = t.expr(subset)
    return py("_0.loc[_1, _2]" if select else "_0[_1]", frame, rows, names, kind=Kind.FRAME)


@idiom("head", "tail")
def _ends(t: Translator, call: Call, x: Node, n: Node | None = None) -> Py | None:
    code, value = t.expr(x), t.value(x)
    if code.kind not in PANDAS or value is None or (value.classes and not is_frame(value)):
        return None
    return method(code, t.builtin_name(call) or "", 6 if n is None else t.expr(n))


@idiom("na.omit")
def _na_omit(t: Translator, call: Call, object: Node) -> Py | None:
    code = t.expr(object)
    return method(code, "dropna") if code.kind is Kind.FRAME else None


@idiom("names", "colnames", "rownames", "row.names")
def _labels(t: Translator, call: Call, x: Node) -> Py | None:
    code, name = t.expr(x), t.builtin_name(call)
    if code.kind is Kind.DICT:
        return py("list(_0)", code, kind=Kind.LIST)
    if code.kind not in PANDAS:
        return None
    is_columns = code.kind is Kind.FRAME and name in ("names", "colnames")
    return py("list(_0.columns)" if is_columns else "list(_0.index)", code, kind=Kind.LIST)
