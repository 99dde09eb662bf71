"""dplyr's summaries, of a whole frame or within groups."""

from rlike.port.code import Kind, Py, called, lambda_of, method, py, variable
from rlike.port.rules.dplyr import if_named, keys_of, one_or_list, source_frame
from rlike.port.rules.vectors import single
from rlike.port.translator import Translator, idiom
from rlike.port.trees import flag_in, name_in
from rlike.syntax.nodes import Argument, Call, Node, Symbol, is_call
from rlike.values.vector import NULL

_AGGREGATES = {"sd": "std", "n_distinct": "nunique", "length": "size"}
_AGGREGATES |= {n: n for n in ("mean", "sum", "min", "max", "median", "var", "first", "last")}


@idiom("n", *_AGGREGATES, is_first=True)
def _within_groups(t: Translator, call: Call, *dots: Argument) -> Py | None:
    keys = list(t.scope.keys)
    if not keys or (how := _aggregate(t, call, keys)) is None:
        return None
    template = "_0.groupby(_1)[_2].transform(_3)"
    return py(template, t.scope.frame, one_or_list([*keys]), *how, kind=Kind.SERIES)


@idiom("n")
def _row_count(t: Translator, call: Call) -> Py | None:
    return t.scope.frame and py("len(_0)", t.scope.frame, kind=Kind.SCALAR)


def _aggregate(t: Translator, node: Node, keys: list[str]) -> tuple[str, str] | None:
    name = t.builtin_name(node)
    if name == "n":
        return keys[0], "size"
    args = [part for given, part in getattr(node, "args", ()) if given != "na.rm"]
    if name in _AGGREGATES and len(args) == 1 and isinstance(args[0], Symbol):
        return args[0].name, _AGGREGATES[name]
    return None


def _grouped(frame: Py, keys: list[str]) -> Py:
    return method(frame, "groupby", one_or_list([*keys]), as_index=False)


@idiom("summarise", "summarize")
def _aggregation(
    t: Translator, call: Call, _data: Node, *dots: Argument, _groups: Node | None = None
) -> Py | None:
    keys, result = keys_of(t.value(_data)), t.value(call) or NULL
    if not keys or len(result) != len(keys) + len(dots):
        return None
    hows = [_aggregate(t, node, keys) for _, node in dots]
    named = dict(zip((result.names or [])[len(keys) :], hows, strict=True))
    grouped = _grouped(source_frame(t, _data, True), keys)
    return None if None in hows else called(py("_0.agg", grouped), [], named, Kind.FRAME)


@idiom("summarise", "summarize")
def _summarise(
    t: Translator, call: Call, _data: Node, *dots: Argument, _groups: Node | None = None
) -> Py | None:
    keys, result = keys_of(t.value(_data)), t.value(call) or NULL
    if len(result) != len(keys) + len(dots):
        return None
    frame, name = source_frame(t, _data, True), t.names.unused("d", "df", "rows")
    named = None if keys else if_named(frame)
    columns: dict[str, Py] = {}
    for title, (_, node) in zip((result.names or [])[len(keys) :], dots, strict=True):
        with t.within(
            frame=named or variable(name, Kind.FRAME), summaries=dict(columns), is_deferred=True
        ):
            columns[title] = single(t, node)
    if keys:
        summary = lambda_of([name], py("pd.Series(_0)", columns))
        return method(_grouped(frame, keys), "apply", summary)
    table = py("pd.DataFrame([_0])", columns, kind=Kind.FRAME)
    return table if named else method(frame, "pipe", lambda_of([name], table))


@idiom("summarise", "summarize", is_first=True)
def _across(t: Translator, call: Call, _data: Node, across: Node) -> Py | None:
    """One function of several columns."""
    keys, result = keys_of(t.value(_data)), t.value(call) or NULL
    function = name_in(across.operands[-1]) if is_call(across, "across") else None
    if function not in _AGGREGATES or t.scope.body is not None:
        return None
    frame, names = source_frame(t, _data, True), (result.names or [])[len(keys) :]
    chosen = py("_0[_1]", _grouped(frame, keys) if keys else frame, names, kind=Kind.FRAME)
    code = method(chosen, _AGGREGATES[function])
    return code if keys else py("_0.to_frame().T", code, kind=Kind.FRAME)


@idiom("count")
def _count(
    t: Translator, call: Call, x: Node, *dots: Argument, sort: Node | None = None
) -> Py | None:
    keys = [*keys_of(t.value(x)), *(name_in(node) for node in t.unnamed(dots))]
    if None in keys or not keys:
        return None
    sizes = py(
        "_0.groupby(_1).size()", source_frame(t, x, True), one_or_list([*keys]), kind=Kind.FRAME
    )
    if flag_in(sort):
        sizes = method(sizes, "sort_values", ascending=False, kind="stable")
    return method(sizes, "reset_index", name="n")
