"""Data frames, in base R."""

from rlike.bridge.naming import python_name
from rlike.port.code import PANDAS, Kind, Py, called, method, py
from rlike.port.rules.arguments import argument
from rlike.port.rules.shapes import is_matrix
from rlike.port.rules.variables import rlike_function
from rlike.port.tracing import Home
from rlike.port.translator import Translator, idiom
from rlike.port.trees import flag_in, name_in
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


def _keeps_its_name(t: Translator, node: Node) -> bool:
    """Whether the code is a name, and the same one in Python."""
    is_variable = t.seen(node).home in (Home.VARIABLE, Home.DATA_SET)
    return isinstance(node, Symbol) and is_variable and t.names.of(node.name) == node.name


def _titles(t: Translator, call: Call, dots: tuple[Argument, ...]) -> list[str | None]:
    """The name to give each argument, so that its column is called what R calls it."""
    result, axis = t.value(call) or NULL, int(t.builtin_name(call) != "rbind")
    labels = result.dimnames[axis].data if is_matrix(result) else result.names if axis else None
    titles, at = [], 0
    for given, node in dots:
        is_column, value = _is_one_column(t, node) and given not in _OPTIONS, t.value(node) or NULL
        is_titled = is_column and labels is not None and at < len(labels)
        titles.append(given or (labels[at] if is_titled and not _keeps_its_name(t, node) else None))  # type: ignore[index]
        at += (
            1 if is_column else len(value) if is_frame(value) else (*(value.dim or ()), 0, 0)[axis]
        )
    return [title or None for title in titles]


@idiom("data.frame", "tibble", "cbind", "rbind")
def _with_names_spelled_out(t: Translator, call: Call, *dots: Argument) -> Py | None:
    """R names a column after its code, and lets one with no name follow one that has a name."""
    titles, function = _titles(t, call, dots), rlike_function(t.seen(call).function)
    last_bare = max((at for at, title in enumerate(titles) if not title), default=-1)
    if titles == [given for given, _ in dots] and not any(titles[: last_bare + 1]):
        return None
    args, named = [], {}
    for at, (title, (_, node)) in enumerate(zip(titles, dots, strict=True)):
        code = argument(t, call, node)
        if title and (at > last_bare or title in _OPTIONS):
            named[python_name(title) if title in _OPTIONS else title] = code
        elif title and is_frame(t.value(call) or NULL):
            args.append(py("{_0: _1}", title, code))
        elif title and code.kind is Kind.SCALAR:
            return None
        else:
            args.append(called(function, [], {title: code}) if title else code)
    return called(function, args, named)


@idiom("table")
def _table(t: Translator, call: Call, *dots: Argument) -> Py | None:
    """R titles a table's margins with the names of its variables."""
    nodes = t.unnamed(dots)
    titles = [node.name if isinstance(node, Symbol) else "" for node in nodes]
    pairs = zip(titles, nodes, strict=True)
    if all(not title or _keeps_its_name(t, node) for title, node in pairs):
        return None
    return called(py("rlike.table"), [argument(t, call, node) for node in nodes], {"dnn": titles})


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


_SEPARATORS = {"read.csv": ",", "read_csv": ",", "read.delim": "\t", "read_tsv": "\t"}


@idiom(*_SEPARATORS, "read.table", "read_table")
def _read(
    t: Translator,
    call: Call,
    file: Node,
    header: Node | None = None,
    sep: Node | None = None,
    *,
    na_strings: Node | None = None,
    show_col_types: Node | None = None,
) -> Py | None:
    usual = _SEPARATORS.get(t.builtin_name(call) or "", r"\s+")
    has_header = flag_in(header) if header else t.builtin_name(call) != "read.table"
    if not has_header or getattr(t.value(file), "type", "") != "character":
        return None
    separator = (name_in(sep) or r"\s+") if sep else usual
    named: dict[str, object] = {} if separator == "," else {"sep": separator}
    named |= {"na_values": t.expr(na_strings)} if na_strings else {}
    return called(py("pd.read_csv"), [t.expr(file)], named, Kind.FRAME)
