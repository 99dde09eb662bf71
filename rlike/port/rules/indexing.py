"""Parts of vectors, matrices, frames and lists."""

import ast
from typing import Any

from rlike.bridge.naming import by_python_name, python_name
from rlike.port.code import (
    PANDAS,
    Kind,
    Py,
    Untranslatable,
    as_array,
    attribute,
    called,
    is_simple,
    lambda_of,
    method,
    node_of,
    plus,
    py,
    unlabelled,
    variable,
    whole_number,
)
from rlike.port.rules.shapes import is_matrix
from rlike.port.rules.subscripts import By, Key, as_slice, key_of
from rlike.port.rules.variables import column
from rlike.port.translator import Translator, form
from rlike.port.trees import name_in, symbols
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import Call, Node
from rlike.values.coerce import as_floats
from rlike.values.frame import has_automatic_row_names, is_frame
from rlike.values.lazy import Labels
from rlike.values.vector import NULL, Value, Vector

_NOT_ATTRIBUTES = ("keys",)


def _omitted_labels(t: Translator, node: Call, key: Key, axis: int) -> Any:
    """What `drop` takes, where that is known without asking the object."""
    value, part = t.value(node.operands[0]) or NULL, subscripts_of(node)[-1 if axis else 0]
    is_rows = not axis and (is_frame(value) or is_matrix(value))
    if t.scope.body is not None or not t.may(part, "by its label"):
        return None
    if is_rows and _counts_rows(value):
        return key.code
    labels = value.dimnames[axis] if is_matrix(value) else value.names_vector
    if (is_rows and is_frame(value)) or labels is NULL or isinstance(labels, Labels):
        return None
    if any(True for _ in symbols(part)):
        return None
    return labels.data[(-as_floats(t.value(part) or NULL)).astype(int) - 1].tolist()


def _without(t: Translator, node: Call, whole: Py, key: Key, axis: int) -> Py:
    template = "_0.drop(columns=_1)" if axis else "_0.drop(_1)"
    if whole.kind in PANDAS and (labels := _omitted_labels(t, node, key, axis)) is not None:
        return py(template, whole, labels, kind=whole.kind)
    is_bare = whole.kind is Kind.SERIES and not is_simple(whole) and t.may(node, "no labels")
    if whole.kind not in PANDAS or is_bare:
        named = {"axis": axis} if whole.kind is Kind.MATRIX else {}
        return called(
            py("np.delete"), [whole, key.code], named, Kind.MATRIX if named else Kind.ARRAY
        )
    name = t.names.unused("d", "df", "rows")
    table = whole if is_simple(whole) else variable(name)
    chosen = py("_0[_1]", attribute(table, "columns" if axis else "index"), as_slice(key.code))
    code = py(template, table, chosen, kind=whole.kind)
    return code if table is whole else method(whole, "pipe", lambda_of([name], code))


def _from_the_end(whole: Py, key: Key) -> Key:
    """`x[len(x) - 1]` is `x[-1]`, and `x[1:len(x)]` is `x[1:]`."""
    length, code = ast.dump(py("len(_0)", whole).node), key.code.node

    def offset(place: Any) -> int | None:
        shifts = (n for n in range(3) if place and ast.dump(plus(Py(place), n).node) == length)
        return next(shifts, None)

    if isinstance(code, ast.Slice) and (back := offset(code.upper)) is not None:
        return Key(key.by, Py(node_of(slice(code.lower, -back or None)), Kind.LIST))
    if key.by is By.OMISSION and offset(code) == 1:
        return Key(By.POSITION, Py(node_of(slice(-1)), Kind.LIST))
    if key.by is By.POSITION and key.is_single and (back := offset(code)):
        return Key(key.by, py("_0", -back, kind=Kind.SCALAR), True)
    return key


def vector_part(t: Translator, node: Call, whole: Py, key: Key) -> Py:
    key = _from_the_end(whole, key)
    if whole.kind is Kind.LIST and not (key.is_single or isinstance(key.code.node, ast.Slice)):
        whole = as_array(whole)
    if key.by is By.OMISSION:
        return _without(t, node, whole, key, 0)
    if key.by is By.ALL:
        return whole
    if whole.kind is Kind.SERIES and key.is_single and not t.may(node, "a bare number"):
        key = key.kept()
    kind = Kind.SCALAR if key.is_single else whole.kind
    is_by_place = whole.kind is Kind.SERIES and key.by is By.POSITION
    return py("_0.iloc[_1]" if is_by_place else "_0[_1]", whole, key.code, kind=kind)


def _labelled(whole: Py, key: Key, axis: int, value: Value) -> Key:
    """A subscript for `.loc`."""
    if key.by is not By.POSITION or (not axis and key.is_single and _counts_rows(value)):
        return key
    labels = py("_0[_1]", attribute(whole, "columns" if axis else "index"), key.code)
    return Key(By.LABEL, labels, key.is_single)


def _counts_rows(value: Value) -> bool:
    return has_automatic_row_names(value) if is_frame(value) else value.dimnames[0] is NULL


def _kind_after(whole: Py, *keys: Key) -> Kind:
    rank = sum(not key.is_single for key in keys)
    kinds = (Kind.SERIES, Kind.FRAME) if whole.kind is Kind.FRAME else (Kind.ARRAY, Kind.MATRIX)
    return (Kind.SCALAR, *kinds)[rank]


def frame_cells(whole: Py, value: Value, rows: Key, columns: Key) -> Py:
    """One subscript, so that it can be assigned to."""
    kind, ways = _kind_after(whole, rows, columns), {rows.by, columns.by} - {By.ALL}
    if rows.by is By.ALL and columns.by is By.LABEL:
        return py("_0[_1]", whole, columns.code, kind=kind)
    if columns.by is By.ALL:
        templates = {By.MASK: "_0[_1]", By.LABEL: "_0.loc[_1]", By.POSITION: "_0.iloc[_1]"}
        return py(templates.get(rows.by, "_0"), whole, rows.code, kind=kind)
    if ways == {By.POSITION}:
        return py("_0.iloc[_1, _2]", whole, rows.code, columns.code, kind=kind)
    rows, columns = _labelled(whole, rows, 0, value), _labelled(whole, columns, 1, value)
    return py("_0.loc[_1, _2]", whole, rows.code, columns.code, kind=kind)


def _is_list_of_places(key: Key) -> bool:
    return key.by is not By.ALL and not key.is_single and not isinstance(key.code.node, ast.Slice)


def matrix_cells(whole: Py, rows: Key, columns: Key) -> Py:
    kind = _kind_after(whole, rows, columns)
    if _is_list_of_places(rows) and _is_list_of_places(columns):
        return py("_0[np.ix_(_1, _2)]", whole, rows.code, columns.code, kind=kind)
    if rows.by is By.ALL and columns.by is By.ALL:
        return whole
    return py("_0[_1, _2]", whole, rows.code, columns.code, kind=kind)


def _table_part(t: Translator, node: Call, whole: Py, value: Value, keys: list[Key]) -> Py:
    if whole.kind in (Kind.ARRAY, Kind.SERIES, Kind.SCALAR) and 1 in (value.dim or ()):
        key = keys[0] if (value.dim or ())[1] == 1 else keys[1]
        return whole if whole.kind is Kind.SCALAR else vector_part(t, node, whole, key)
    result, keys[0] = t.value(node), _from_the_end(whole, keys[0])
    if result is not None and (is_frame(result) or result.dim):
        keys = [key.kept() for key in keys]
    for axis, key in enumerate(keys):
        if key.by is By.OMISSION:
            whole, keys[axis] = _without(t, node, whole, key, axis), Key(By.ALL)
    rows, columns = keys
    if whole.kind is Kind.MATRIX:
        return matrix_cells(whole, rows, columns)
    if rows.by is By.POSITION and columns.by is By.LABEL:
        chosen = frame_cells(whole, value, Key(By.ALL), columns)
        return py("_0.iloc[_1]", chosen, rows.code, kind=_kind_after(whole, rows, columns))
    if rows.by in (By.MASK, By.LABEL) and columns.by is By.POSITION and not rows.is_single:
        return frame_cells(
            frame_cells(whole, value, rows, Key(By.ALL)), value, Key(By.ALL), columns
        )
    return frame_cells(whole, value, rows, columns)


def _flattened(whole: Py) -> Py:
    return py("_0.ravel(order='F')", unlabelled(whole), kind=Kind.ARRAY)


def _matrix_element(t: Translator, node: Call, whole: Py, value: Value, key: Key) -> Py:
    """R reads a matrix down its columns."""
    position, (height, *_) = whole_number(key.code), value.dim or (1,)
    if key.is_single and position is not None:
        place = (Key(By.POSITION, Py(node_of(at)), True) for at in divmod(position, height)[::-1])
        return _table_part(t, node, whole, value, list(place))
    return vector_part(t, node, _flattened(whole), key)


def _list_part(t: Translator, node: Call, whole: Py, value: Vector, key: Key) -> Py:
    is_item = node.name == "[["
    if is_item and key.by is By.POSITION and whole.kind is Kind.DICT:
        return py("list(_0.values())[_1]", whole, key.code)
    if is_item:
        return py("_0[_1]", whole, key.code)
    result = t.value(node)
    if result is not None and result.names and key.by is not By.MASK:
        name = t.names.unused("name", "key")
        names = key.kept().code if key.by is By.LABEL else result.names
        return py(f"{{{name}: _0[{name}] for {name} in _1}}", whole, names, kind=Kind.DICT)
    if key.by is By.POSITION and (key.is_single or isinstance(key.code.node, ast.Slice)):
        return py("[_0[_1]]" if key.is_single else "_0[_1]", whole, key.code, kind=Kind.LIST)
    raise Untranslatable("it takes several items of a list")


def subscripts_of(node: Call) -> list[Node]:
    return [part for name, part in node.args[1:] if name not in ("drop", "exact")]


@form("[", "[[")
def subscript(t: Translator, node: Call) -> Py:
    whole, value = t.expr(node.operands[0]), t.value(node.operands[0])
    if not isinstance(value, Vector):
        raise Untranslatable(f"the run did not show what {deparse(node.operands[0])} is")
    keys = [key_of(t, part) for part in subscripts_of(node)]
    if len(keys) == 2 and whole.kind is not Kind.OBJECT:
        return _table_part(t, node, whole, value, keys)
    if len(keys) != 1:
        return py("_0[_1]", whole, tuple(key.code for key in keys))
    key = keys[0]
    if is_frame(value) and not is_matrix(t.value(subscripts_of(node)[0])):
        return _table_part(t, node, whole, value, [Key(By.ALL), key])
    if whole.kind in (Kind.MATRIX, Kind.FRAME):
        if key.code.kind in (Kind.MATRIX, Kind.FRAME):
            key = Key(key.by, _flattened(key.code))
        return _matrix_element(t, node, whole, value, key)
    if value.is_list:
        return _list_part(t, node, whole, value, key)
    return (
        whole if whole.kind is Kind.SCALAR and key.is_single else vector_part(t, node, whole, key)
    )


def member_name(value: Value | None, node: Call) -> str:
    """R lets `fit$coef` stand for `fit$coefficients`."""
    name = name_in(node.operands[1]) or ""
    names = (value.names if value is not None else None) or []
    longer = [each for each in names if each and each.startswith(name)]
    return longer[0] if name not in names and len(longer) == 1 else name


@form("$")
def member(t: Translator, node: Call) -> Py:
    whole, value = t.expr(node.operands[0]), t.value(node.operands[0])
    name = member_name(value, node)
    if t.value(node) is NULL:
        raise Untranslatable(f"{deparse(node)} is NULL, where Python would give an error")
    if whole.kind is Kind.FRAME:
        is_flat = not is_matrix(t.value(node)) or len(t.value(node) or NULL) == 0
        return column(whole, name) if is_flat or t.may(node, "a column") else _spread(whole, name)
    spelled = python_name(name)
    is_attribute = spelled in by_python_name([name]) and not spelled.startswith("_")
    if whole.kind is Kind.OBJECT and is_attribute and spelled not in _NOT_ATTRIBUTES:
        code = attribute(whole, spelled)
        is_bare = value is not None and value.inherits("htest") and len(t.value(node) or NULL) == 1
        return Py(code.node, Kind.SCALAR) if is_bare else code
    return py("_0[_1]", whole, name)


def _spread(whole: Py, name: str) -> Py:
    return py("_0.filter(like=_1)", whole, f"{name}.", kind=Kind.FRAME)
