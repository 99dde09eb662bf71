"""Assignment. R copies on assignment and Python does not, so what is edited later is copied."""

import ast
import re
from typing import Any

import numpy as np

from rlike.bridge.naming import python_name
from rlike.port.code import (
    NUMPY,
    PANDAS,
    Kind,
    Py,
    Untranslatable,
    as_array,
    called,
    line,
    py,
    unlabelled,
    variable,
)
from rlike.port.rules.arguments import argument
from rlike.port.rules.indexing import frame_cells, matrix_cells, subscripts_of
from rlike.port.rules.shapes import as_floats, as_r_has_it, is_matrix
from rlike.port.rules.subscripts import By, Key, key_of
from rlike.port.translator import Translator, form
from rlike.port.trees import ASSIGNMENTS, name_in, root_of, symbols, unbracketed, walk
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import Call, Constant, Node, Symbol, is_call
from rlike.values.frame import is_frame
from rlike.values.vector import NULL, Vector

_EDITABLE = (*NUMPY, *PANDAS, Kind.LIST, Kind.DICT, Kind.CATEGORICAL)
_AXES = {"colnames": "columns", "rownames": "index", "row.names": "index"}


def _stored(target: Py, code: Any) -> ast.stmt:
    return ast.Assign([target.node], code.node if isinstance(code, Py) else code)


def _shares_memory(t: Translator, name: str, source: Node) -> bool:
    """Whether an edit of one variable could reach the other."""
    origin = unbracketed(source)
    while is_call(origin, "[", "[[", "$", "t") and origin.args:
        origin = origin.operands[0]
    return isinstance(origin, Symbol) and not {name, origin.name}.isdisjoint(t.names.edited)


def _is_keyed(t: Translator, name: str) -> bool:
    """Whether the next assignment to a part of the variable is by name."""
    for statement in t.statements_from_here():
        for part in walk(statement):
            target = part.operands[0] if is_call(part, *ASSIGNMENTS) else part
            if (
                target is not part
                and is_call(target, "$", "[", "[[")
                and target.operands[0] == Symbol(name)
            ):
                key = t.value(target.operands[-1])
                return target.name == "$" or (key is not None and key.type == "character")
    return False


def _as_editable_text(code: Py) -> Py:
    """A list takes no mask, and NumPy's own strings have a fixed length."""
    match code.node:
        case ast.BinOp(ast.List([text]), ast.Mult(), count):
            return py("np.full(_0, _1, dtype=object)", count, text, kind=Kind.ARRAY)
    is_bare = code.kind in (Kind.LIST, Kind.ARRAY)
    return py("np.array(_0, dtype=object)", code, kind=Kind.ARRAY) if is_bare else code


def _for_variable(t: Translator, name: str, source: Node) -> Py:
    value, is_edited = t.value(source), name in t.names.edited
    is_empty = isinstance(value, Vector) and not len(value) and not value.attrs
    if is_edited and is_empty and t.may(source, "Python's own"):
        return py("{}", kind=Kind.DICT) if _is_keyed(t, name) else py("[]", kind=Kind.LIST)
    code = t.expr(source)
    if code.kind is Kind.LIST and isinstance(value, Vector) and value.is_number:
        code = as_array(code)
    if (
        is_edited
        and value is not None
        and value.type == "double"
        and "np.nan" not in ast.unparse(code.node)
    ):
        code = as_floats(code) or code
    if is_edited and value is not None and value.type == "character":
        code = _as_editable_text(code)
    is_view = code.kind not in PANDAS or isinstance(unbracketed(source), Symbol)
    if code.kind in _EDITABLE and is_view and _shares_memory(t, name, source):
        item = t.namespace.get(getattr(code.node, "id", ""))
        is_narrow = isinstance(item, np.ndarray) and item.dtype.kind == "i" and is_edited
        code = py("_0.astype(float)" if is_narrow else "_0.copy()", code, kind=code.kind)
    return as_r_has_it(t, source, code)


def _bind(t: Translator, name: str, code: Py) -> ast.stmt:
    t.scope.kinds[name] = code.kind
    match code.node:
        case ast.BinOp(ast.Name(same), ast.Add() | ast.Sub() | ast.Mult() as operator, step):
            if same == t.names.of(name) and code.kind is Kind.SCALAR:
                return ast.AugAssign(variable(same).node, operator, step)
    return _stored(variable(t.names.of(name)), code)


def _steps_of(code: Any) -> list[ast.Call]:
    """The calls of rlike's functions that each take the one before, innermost first."""
    match code:
        case ast.Call(ast.Attribute(ast.Name("rlike")), args):
            return [*(_steps_of(args[0]) if args else ()), code]
    return []


def _in_steps(t: Translator, node: Call, name: str, code: Py) -> list[ast.stmt]:
    """A long pipe that is no method chain reads better a step to a line than inside out."""
    steps, text = _steps_of(code.node), t.statement.source[slice(*(node.span or (0, 0)))]
    is_long_pipe = len(steps) > 2 and len(re.findall(r"%>%|\|>", text)) > 1
    if not is_long_pipe or Symbol(name) in symbols(node.operands[1]) or not t.may(node, "in steps"):
        return [_bind(t, name, code)]
    for step in steps[1:]:
        step.args[0] = variable(t.names.of(name)).node
    return [_bind(t, name, Py(step, code.kind)) for step in steps]


def _part_value(t: Translator, source: Node, is_column: bool) -> Py:
    """pandas would join a Series to the target by label."""
    code, value = t.expr(source), t.value(source)
    if code.kind is Kind.FRAME and is_column and is_matrix(value) and value.dim[1] == 1:  # type: ignore[index, union-attr]
        return py("_0.iloc[:, 0].to_numpy()", code, kind=Kind.ARRAY)
    if code.kind is Kind.SERIES and value is not None and len(value) == 1:
        return py("_0.item()", code, kind=Kind.SCALAR)
    if code.kind in (Kind.MATRIX, Kind.FRAME) and value is not None and len(value) == 1:
        return code if is_frame(value) else py("_0.item()", unlabelled(code), kind=Kind.SCALAR)
    if code.kind in PANDAS and not t.may(source, "by label"):
        return py("_0.values", code)
    return code


def _kept(t: Translator, inner: Node, key: Key, axis: int, rank: int) -> Key:
    """What a negative subscript leaves."""
    if key.by is not By.OMISSION:
        return key
    whole = t.expr(inner)
    if whole.kind is Kind.FRAME and axis == rank - 1:
        return Key(By.LABEL, py("_0.columns.delete(_1)", whole, key.code, kind=Kind.ARRAY))
    count = py("_0.shape[1]" if axis else "len(_0)", whole)
    return Key(By.POSITION, py("np.delete(np.arange(_0), _1)", count, key.code, kind=Kind.ARRAY))


def _cells(t: Translator, target: Call) -> Py:
    """The subscript that stands left of `=`. pandas needs it to be a single one."""
    inner, keys = target.operands[0], [key_of(t, part) for part in subscripts_of(target)]
    keys = [_kept(t, inner, key, axis, len(keys)) for axis, key in enumerate(keys)]
    if is_call(inner, "$") and len(keys) == 1 and t.expr(inner.operands[0]).kind is Kind.FRAME:
        label = Key(By.LABEL, py("_0", name_in(inner.operands[1])), True)
        return frame_cells(
            t.expr(inner.operands[0]), t.value(inner.operands[0]) or NULL, keys[0], label
        )
    whole, value = t.expr(inner), t.value(inner) or NULL
    if whole.kind is Kind.FRAME and len(keys) == 2:
        if keys[0].by is By.ALL and keys[1].by is By.POSITION and not t.may(target, "in place"):
            return py("_0[_0.columns[_1]]", whole, keys[1].code)  # which may change their type
        return frame_cells(whole, value, *keys)
    if whole.kind is Kind.FRAME and keys[0].code.kind is not Kind.FRAME and is_frame(value):
        return frame_cells(whole, value, Key(By.ALL), keys[0])
    if whole.kind is Kind.MATRIX and len(keys) == 2:
        return matrix_cells(whole, *keys)
    if len(keys) != 1:
        return py("_0[_1]", whole, tuple(key.code for key in keys))
    is_by_place = whole.kind is Kind.SERIES and keys[0].by is By.POSITION
    if whole.kind is Kind.MATRIX and keys[0].by is By.POSITION:
        return py("_0.T.flat[_1]", whole, keys[0].code)
    return py("_0.iloc[_1]" if is_by_place else "_0[_1]", whole, keys[0].code)


def _relabelling(t: Translator, target: Call, source: Node) -> list[ast.stmt] | None:
    """`names(d) <- ...` and `names(d)[2] <- ...`."""
    labels = target.operands[0] if target.name == "[" else target
    if not (is_call(labels, "names", *_AXES) and len(labels.args) == 1):
        return None
    whole = t.expr(labels.operands[0])
    axis = _AXES.get(labels.name or "", "columns" if whole.kind is Kind.FRAME else "index")
    if whole.kind not in PANDAS or not t.may(target, "in place") or t.value(source) is NULL:
        return None
    names = t.expr(source)
    if labels is target:
        names = py("[_0]", names) if names.kind is Kind.SCALAR else names
        return [_stored(py(f"_0.{axis}", whole), names)]
    key = key_of(t, target.operands[1])
    old = py(f"_0.{axis}[_1]", whole, key.code)
    changes = py("{_0: _1}" if key.is_single else "dict(zip(_0, _1))", old, names)
    return [_stored(whole, py(f"_0.rename({axis}=_1)", whole, changes))]


def _replaced(t: Translator, target: Call, source: Node) -> list[ast.stmt]:
    """`f(x) <- value`, by the function that gives `x` with that change."""
    inner, name = target.operands[0], target.name
    whole, value = t.expr(inner), argument(t, target, source)
    if name == "levels" and len(target.args) == 1 and t.may(target, "categories"):
        template = (
            "_0.cat.rename_categories(_1)"
            if whole.kind is Kind.SERIES
            else "_0.rename_categories(_1)"
        )
        code = py(template, whole, value, kind=whole.kind)
    elif name == "names" and len(target.args) == 1:
        is_bare = whole.kind is Kind.ARRAY and t.may(target, "a Series")
        template = "pd.Series(_0, index=_1)" if is_bare else "rlike.setNames(_0, _1)"
        code = py(
            template, whole, value, kind=Kind.SERIES if whole.kind is Kind.ARRAY else whole.kind
        )
    elif name in _AXES and whole.kind is Kind.MATRIX and t.may(target, "a frame"):
        value = py("[_0]", value) if value.kind is Kind.SCALAR else value
        code = py(f"pd.DataFrame(_0, {_AXES[name]}=_1)", whole, value, kind=Kind.FRAME)
    elif name == "contrasts" and len(target.args) == 1:
        code = py("rlike.C(_0, _1)", whole, value, kind=Kind.CATEGORICAL)
    elif name in ("dim", "dimnames", "class") and len(target.args) == 1:
        code = called(py("rlike.structure"), [whole], {python_name(name): value})
    elif name == "attr" and isinstance(target.operands[-1], Constant):
        code = called(py("rlike.structure"), [whole], {name_in(target.operands[-1]) or "": value})
    elif name == "diag" and whole.kind is Kind.MATRIX and t.may(target, "in place"):
        return [line("np.fill_diagonal(_0, _1)", whole, value)]
    else:
        raise Untranslatable(f"Python cannot assign to {name}(...)")
    if isinstance(inner, Symbol):
        return [_bind(t, inner.name, code)]
    return [_stored(whole, code)]


def _into_part(t: Translator, node: Call) -> list[ast.stmt]:
    target, source = node.operands
    assert isinstance(target, Call)
    if (relabelled := _relabelling(t, target, source)) is not None:
        return relabelled
    if target.name not in ("$", "[", "[["):
        return _replaced(t, target, source)
    inner = target.operands[0]
    if isinstance(inner, Call) and not is_call(inner, "$", "[["):
        raise Untranslatable(f"Python cannot assign to a part of {deparse(inner)}")
    whole = t.expr(inner)
    is_member = target.name == "$"
    place = py("_0[_1]", whole, name_in(target.operands[1])) if is_member else _cells(t, target)
    if isinstance(source, Constant) and source.type == "NULL":
        is_there = not is_member or name_in(target.operands[1]) in (
            (t.value(inner) or NULL).names or ()
        )
        return [ast.Delete([place.node])] if is_there else []
    if whole.kind is Kind.LIST and t.has_run(node) and t.seen(node).is_appending:
        is_item = target.name == "[["
        return [
            line(
                "_0.append(_1)", whole, t.expr(source) if is_item else _part_value(t, source, False)
            )
        ]
    if whole.kind in (Kind.LIST, Kind.DICT) and target.name != "[":
        return [_stored(place, t.expr(source))]
    return [_stored(place, _part_value(t, source, whole.kind is Kind.FRAME))]


def assignment(t: Translator, node: Call) -> list[ast.stmt]:
    target, source = node.operands
    if is_call(unbracketed(source), *ASSIGNMENTS):
        first = unbracketed(source)
        assert isinstance(first, Call)
        code = t.expr(first)
        if (name := name_in(target)) is not None:
            is_copied = code.kind in _EDITABLE and _shares_memory(t, name, first.operands[0])
            return [_bind(t, name, py("_0.copy()", code, kind=code.kind) if is_copied else code)]
    if (name := name_in(target)) is not None:
        return _in_steps(t, node, name, _for_variable(t, name, source))
    if name_in(root_of(target)) is None:
        raise Untranslatable("it assigns to something that is not a variable")
    return _into_part(t, node)


@form(*ASSIGNMENTS)
def inner_assignment(t: Translator, node: Call) -> Py:
    """As in `summary(fit <- lm(...))`, which becomes two statements."""
    if t.scope.is_deferred or not isinstance(node.operands[0], Symbol):
        raise Untranslatable("it assigns in the middle of an expression")
    statements = assignment(t, node)
    t.ahead += statements
    name = node.operands[0].name
    return variable(t.names.of(name), t.kind_of_variable(name))
