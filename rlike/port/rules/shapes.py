"""Giving a Python object the form that R has it in, where the difference turns out to tell."""

import ast

from rlike.port.code import NUMPY, PANDAS, Kind, Py, called, py, unlabelled, whole_number
from rlike.port.translator import Translator
from rlike.syntax.nodes import Node
from rlike.values.factor import is_factor
from rlike.values.frame import is_frame
from rlike.values.vector import NULL, Value, Vector


def has_labels(value: Value | None) -> bool:
    if value is None or len(value) < 2:
        return False
    return "names" in value.attrs or any(labels is not NULL for labels in value.dimnames)


def is_matrix(value: Value | None) -> bool:
    return value is not None and len(value.dim or ()) == 2 and not is_frame(value)


def is_numbers(value: Value | None) -> bool:
    """Whether NumPy's arithmetic means for it what R's does."""
    return isinstance(value, Vector) and value.is_number and value.classes in ([], ["table"])


def is_plain_vector(value: Value | None) -> bool:
    return isinstance(value, Vector) and not value.is_list and not value.attrs and value is not NULL


def as_floats(code: Py) -> Py | None:
    """An array that is being made, as one of floats."""
    match code.node:
        case ast.Call(ast.Attribute(ast.Name("np"), "array" | "arange" | "full"), args, []):
            return called(code.node.func, args, {"dtype": py("float")}, code.kind)
    return None


def _conversion(code: Py, value: Vector) -> Py | None:
    if value.inherits("table") and code.kind in PANDAS:
        return py(
            "rlike.as_table(rlike.as_matrix(_0))" if is_matrix(value) else "rlike.as_table(_0)",
            code,
        )
    if code.kind is Kind.SERIES and not value.is_list and value.names_vector is NULL:
        return py("_0.array", code, kind=Kind.CATEGORICAL) if is_factor(value) else unlabelled(code)
    if code.kind is Kind.SERIES and has_labels(value) and not value.dim:
        return py("_0.rename(None)", code, kind=Kind.SERIES)
    if is_matrix(value) and code.kind is not Kind.MATRIX:
        return py("rlike.as_matrix(_0)", code)
    if code.kind is Kind.FRAME and value.classes[:1] in (["tbl_df"], ["spec_tbl_df"]):
        return py("rlike.as_tibble(_0)", code, kind=Kind.FRAME)
    if code.kind is Kind.LIST and value.type == "list":
        return py("rlike.list(*_0)", code, kind=Kind.OBJECT)
    if code.kind in NUMPY and value.type == "double":
        return as_floats(code) or py("_0.astype(float)", code, kind=code.kind)
    if code.kind is Kind.SCALAR and value.type == "double" and whole_number(code) is None:
        return py("float(_0)", code, kind=Kind.SCALAR)
    return None


def as_r_has_it(t: Translator, node: Node, code: Py) -> Py:
    value = t.value(node)
    converted = _conversion(code, value) if isinstance(value, Vector) else None
    return code if converted is None or t.may(node, "as it is") else converted
