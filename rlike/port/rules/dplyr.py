"""dplyr's verbs, as pandas method chains. A grouped frame is a plain one whose keys are known."""

import ast
from collections.abc import Sequence

from rlike.packages.dplyr.grouping import group_names
from rlike.port.code import Kind, Py, Untranslatable, called, lambda_of, method, py, variable
from rlike.port.rules.calls import without_pipe
from rlike.port.rules.subscripts import By, key_of
from rlike.port.rules.variables import column
from rlike.port.translator import Translator, idiom
from rlike.port.trees import flag_in, name_in, symbols
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import Argument, Call, Node, Symbol, is_call
from rlike.values.frame import has_automatic_row_names, is_frame
from rlike.values.vector import NULL, Value, Vector

_JOINS = {"left_join": "left", "right_join": "right", "inner_join": "inner", "full_join": "outer"}


def keys_of(value: Value | None) -> list[str]:
    return group_names(value) if isinstance(value, Vector) else []


def source_frame(t: Translator, node: Node, may_be_grouped: bool = False) -> Py:
    """The frame that a verb works on. The chain renumbers its rows once, at its end."""
    value, inner = t.value(node), without_pipe(t, node)
    if value is None or not is_frame(value) or value.inherits("rowwise_df"):
        raise Untranslatable("it is not a plain frame")
    if keys_of(value) and not may_be_grouped:
        raise Untranslatable("it is grouped")
    if t.builtin_name(inner) == "group_by" and isinstance(inner, Call):
        frame = source_frame(t, inner.operands[0], True)
        computed = {
            key: _on_frame(t, if_named(frame), part)
            for key, (_, part) in zip(keys_of(value), inner.args[1:], strict=False)
            if part != Symbol(key)
        }
        return called(py("_0.assign", frame), [], computed, Kind.FRAME) if computed else frame
    code = t.expr(node)
    match code.node:
        case ast.Call(ast.Attribute(before, "reset_index"), [], [ast.keyword("drop")]):
            return Py(before, Kind.FRAME) if t.may(node, "numbered later") else code
    return code


def _renumbered(t: Translator, call: Call, code: Py) -> Py:
    result = t.value(call)
    is_numbered = result is not None and has_automatic_row_names(result)
    return method(code, "reset_index", drop=True) if is_numbered else code


def _is_reordered(code: Py) -> bool:
    names = {part.attr for part in ast.walk(code.node) if isinstance(part, ast.Attribute)}
    has_mask = any(isinstance(part, ast.Compare) for part in ast.walk(code.node))
    return has_mask or not names.isdisjoint({"sort_values", "loc", "iloc", "dropna", "isin"})


def _same_rows(t: Translator, call: Call, source: Py, code: Py) -> Py:
    return _renumbered(t, call, code) if _is_reordered(source) else code


def _on_frame(t: Translator, frame: Py | None, node: Node, keys: Sequence[str] = ()) -> Py:
    """Code on a frame's columns. With no frame, it is a function of the one in the chain."""
    name = t.names.unused("d", "df", "rows")
    with t.within(frame=frame or variable(name, Kind.FRAME), keys=keys, is_deferred=True):
        code = t.expr(node)
    uses_frame = any(isinstance(p, ast.Name) and p.id == name for p in ast.walk(code.node))
    return lambda_of([name], code) if frame is None and uses_frame else code


def if_named(frame: Py) -> Py | None:
    return frame if isinstance(frame.node, ast.Name) else None


@idiom("row_number")
def _row_number(t: Translator, call: Call) -> Py | None:
    return t.scope.frame and py("np.arange(1, len(_0) + 1)", t.scope.frame, kind=Kind.ARRAY)


@idiom("between")
def _between(t: Translator, call: Call, x: Node, left: Node, right: Node) -> Py:
    return py("_0.between(_1, _2)", *map(t.expr, (x, left, right)), kind=Kind.SERIES)


@idiom("case_when")
def _case_when(
    t: Translator, call: Call, *dots: Argument, _default: Node | None = None
) -> Py | None:
    cases = [
        node.operands for node in t.unnamed(dots) if is_call(node, "~") and len(node.args) == 2
    ]
    if len(cases) != len(dots):
        return None
    if cases and flag_in(cases[-1][0]):
        _default = cases.pop()[1]
    tests, choices = ([t.expr(case[side]) for case in cases] for side in (0, 1))
    is_text = getattr(t.value(call), "type", "") == "character"
    default = t.expr(_default) if _default else py("None" if is_text else "np.nan")
    return py("np.select(_0, _1, default=_2)", tests, choices, default, kind=Kind.ARRAY)


@idiom("filter")
def _filter(t: Translator, call: Call, _data: Node, *dots: Argument) -> Py | None:
    frame, tests = source_frame(t, _data, True), t.unnamed(dots)
    if not tests:
        return None
    test = tests[0]
    for other in tests[1:]:
        test = t.twin(Call(Symbol("&"), (Argument(None, test), Argument(None, other))), other)
    rows = _on_frame(t, if_named(frame), test, keys_of(t.value(_data)))
    template = "_0[_1]" if if_named(frame) else "_0.loc[_1]"
    return _renumbered(t, call, py(template, frame, rows, kind=Kind.FRAME))


@idiom("mutate", "transform", "transmute")
def _mutate(t: Translator, call: Call, _data: Node, *dots: Argument) -> Py | None:
    if not all(
        name and not name.startswith((".by", ".keep", ".before", ".after")) for name, _ in dots
    ):
        return None
    frame, made = source_frame(t, _data, True), {}
    for name, node in dots:
        is_of_new = any(each.name in made for each in symbols(node))
        made[name or ""] = _on_frame(
            t, None if is_of_new else if_named(frame), node, keys_of(t.value(_data))
        )
    code = called(py("_0.assign", frame), [], made, Kind.FRAME)
    if t.builtin_name(call) == "transmute":
        code = py("_0[_1]", code, list(made), kind=Kind.FRAME)
    return _same_rows(t, call, frame, code)


def _is_fixed(t: Translator, dots: tuple[Argument, ...], frame: Value) -> bool:
    """Whether the columns chosen are the same whenever the code runs."""
    names = {each.name for _, node in dots for each in symbols(node)} - set(frame.names or ())
    return not names & t.names.assigned and (t.scope.body is None or not names)


@idiom("select")
def _select(t: Translator, call: Call, _data: Node, *dots: Argument) -> Py | None:
    frame, before, after = source_frame(t, _data), t.value(_data) or NULL, t.value(call) or NULL
    old, new = before.names or [], after.names or []
    if not _is_fixed(t, dots, before):
        return None
    renamed = {name_in(node) or "": name for name, node in dots if name}
    if all(is_call(node, "-", "!") for _, node in dots):
        code = method(frame, "drop", columns=[name for name in old if name not in new])
    else:
        former = {name: was for was, name in renamed.items()}
        code = py("_0[_1]", frame, [former.get(name, name) for name in new], kind=Kind.FRAME)
    return _same_rows(t, call, frame, method(code, "rename", columns=renamed) if renamed else code)


@idiom("rename")
def _rename(t: Translator, call: Call, _data: Node, *dots: Argument) -> Py | None:
    frame, before, after = source_frame(t, _data), t.value(_data) or NULL, t.value(call) or NULL
    pairs = zip(before.names or [], after.names or [], strict=True)
    code = method(frame, "rename", columns={old: new for old, new in pairs if old != new})
    return _same_rows(t, call, frame, code) if _is_fixed(t, dots, before) else None


def one_or_list(items: list[object]) -> object:
    return items[0] if len(items) == 1 else items


def _is_falling(node: Node) -> bool:
    return isinstance(node, Call) and deparse(node.function) in ("desc", "dplyr::desc", "`-`")


@idiom("arrange")
def _arrange(t: Translator, call: Call, _data: Node, *dots: Argument) -> Py | None:
    nodes = t.unnamed(dots)
    rising = [not _is_falling(node) for node in nodes]
    keys = [name_in(n if up else n.operands[0]) for n, up in zip(nodes, rising, strict=True)]  # type: ignore[attr-defined]
    if None in keys:
        return None
    named = {} if all(rising) else {"ascending": one_or_list([*rising])}
    named |= {} if t.may(call, "has no ties") else {"kind": "stable"}
    code = method(source_frame(t, _data, True), "sort_values", one_or_list([*keys]), **named)
    return _renumbered(t, call, code)


@idiom("ungroup")
def _ungroup(t: Translator, call: Call, x: Node) -> Py | None:
    return t.expr(x) if isinstance(x, Call) and t.builtin_name(x) != "group_by" else None


@idiom("pull")
def _pull(t: Translator, call: Call, _data: Node, var: Node) -> Py | None:
    name = name_in(var)
    is_column = name in ((t.value(_data) or NULL).names or ())
    return column(source_frame(t, _data, True), name or "") if is_column else None


@idiom("slice")
def _slice(t: Translator, call: Call, _data: Node, rows: Node) -> Py | None:
    frame, key = source_frame(t, _data), key_of(t, rows).kept()
    if key.by is By.OMISSION:
        return _renumbered(t, call, py("_0.drop(_0.index[_1])", frame, key.code, kind=Kind.FRAME))
    return _renumbered(t, call, py("_0.iloc[_1]", frame, key.code, kind=Kind.FRAME))


@idiom("slice_max", "slice_min")
def _extreme_rows(
    t: Translator, call: Call, _data: Node, order_by: Node, *, n: Node | None = None
) -> Py:
    verb = "nlargest" if t.builtin_name(call) == "slice_max" else "nsmallest"
    count = 1 if n is None else t.expr(n)
    code = method(source_frame(t, _data), verb, count, name_in(order_by), keep="all")
    return _renumbered(t, call, code)


@idiom("slice_head")
def _first_rows(t: Translator, call: Call, _data: Node, *, n: Node) -> Py:
    return _renumbered(t, call, method(source_frame(t, _data), "head", t.expr(n)))


@idiom("drop_na")
def _drop_na(t: Translator, call: Call, _data: Node, *dots: Argument) -> Py | None:
    names = [name_in(node) for node in t.unnamed(dots)]
    code = method(source_frame(t, _data), "dropna", **({"subset": names} if names else {}))
    return None if None in names else _renumbered(t, call, code)


@idiom("distinct")
def _distinct(t: Translator, call: Call, _data: Node, *dots: Argument) -> Py | None:
    frame, names = source_frame(t, _data), [name_in(node) for node in t.unnamed(dots)]
    chosen = py("_0[_1]", frame, names, kind=Kind.FRAME) if names else frame
    return None if None in names else _renumbered(t, call, method(chosen, "drop_duplicates"))


@idiom(*_JOINS)
def _join(t: Translator, call: Call, x: Node, y: Node, by: Node | None = None) -> Py | None:
    keys = t.value(by) if by else None
    if by is not None and (keys is None or keys.type != "character" or keys.names):
        return None
    named = {"on": t.expr(by)} if by else {}
    return method(
        source_frame(t, x), "merge", t.expr(y), **named, how=_JOINS[t.builtin_name(call) or ""]
    )
