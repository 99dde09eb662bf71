"""One subscript: R counts from 1, includes a range's end, and leaves out what is negative."""

import ast
from dataclasses import dataclass
from enum import Enum, auto

from rlike.port.code import (
    Kind,
    Py,
    Untranslatable,
    as_array,
    node_of,
    plus,
    py,
    range_ends,
    unlabelled,
    whole_number,
)
from rlike.port.rules.operators import integer
from rlike.port.translator import Translator
from rlike.port.trees import unbracketed
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import EMPTY, Call, Node, is_call
from rlike.values.factor import is_factor
from rlike.values.vector import NULL, Vector

_EVERYTHING = Py(node_of(slice(None)))


class By(Enum):
    ALL = auto()
    POSITION = auto()
    OMISSION = auto()
    LABEL = auto()
    MASK = auto()


@dataclass
class Key:
    """One subscript, counting from 0."""

    by: By
    code: Py = _EVERYTHING
    is_single: bool = False

    def kept(self) -> "Key":
        """A single subscript that does not drop its dimension."""
        return Key(self.by, py("[_0]", self.code, kind=Kind.LIST)) if self.is_single else self


def _from_zero(t: Translator, node: Node) -> Py:
    node, name = unbracketed(node), t.builtin_name(unbracketed(node))
    if isinstance(node, Call) and len(node.args) == 1 and name in _POSITIONS and t.may(node, name):
        template, kind = _POSITIONS[name]
        return py(template, t.array(node.operands[0]), kind=kind)
    code = integer(t, node)
    if (ends := range_ends(code)) is not None and len(ends) < 3:
        return py(
            "range(_0, _1)", *(plus(end, -1) for end in [py("0"), *ends][-2:]), kind=Kind.LIST
        )
    if isinstance(code.node, ast.List) and not any(
        isinstance(e, ast.Starred) for e in code.node.elts
    ):
        return Py(node_of([plus(Py(each), -1) for each in code.node.elts]), Kind.LIST)
    if is_factor(t.value(node) or NULL):
        return py("_0.cat.codes" if code.kind is Kind.SERIES else "_0.codes", code, kind=Kind.ARRAY)
    return plus(as_array(code), -1)


_POSITIONS = {
    "which.max": ("_0.argmax()", Kind.SCALAR),
    "which.min": ("_0.argmin()", Kind.SCALAR),
    "order": ("np.argsort(_0, kind='stable')", Kind.ARRAY),
    "which": ("np.flatnonzero(_0)", Kind.ARRAY),
}


def as_slice(code: Py) -> Py:
    if (ends := range_ends(code)) is None or len(ends) != 2:
        return code
    return Py(node_of(slice(None if whole_number(ends[0]) == 0 else ends[0], ends[1])), Kind.LIST)


def _omitted(t: Translator, node: Node) -> Key:
    node = unbracketed(node)
    if is_call(node, "-") and len(node.args) == 1:
        positions = _from_zero(t, node.operands[0])
    elif isinstance((code := t.expr(node)).node, ast.List):
        negated = (py("-_0", Py(each)) for each in code.node.elts)
        numbers = [whole_number(Py(each)) for each in code.node.elts]
        pairs = zip(numbers, negated, strict=True)
        positions = Py(node_of([plus(c, -1) if n is None else -n - 1 for n, c in pairs]), Kind.LIST)
    else:
        positions = py("-_0 - 1", as_array(code), kind=as_array(code).kind)
    ends = range_ends(positions)
    if whole_number(positions) == 0 or (ends and len(ends) == 2 and whole_number(ends[0]) == 0):
        return Key(By.POSITION, Py(node_of(slice(ends[1] if ends else 1, None)), Kind.LIST))
    return Key(By.OMISSION, positions)


def key_of(t: Translator, node: Node) -> Key:
    if node is EMPTY:
        return Key(By.ALL)
    value = t.value(node)
    if not isinstance(value, Vector) or value.is_list:
        raise Untranslatable(f"the run did not show what kind of subscript {deparse(node)} is")
    inner = unbracketed(node)
    if t.builtin_name(inner) == "which" and len(inner.args) == 1 and t.may(inner, "a mask"):  # type: ignore[attr-defined]
        return Key(By.MASK, t.array(inner.operands[0]))  # type: ignore[attr-defined]
    if value.type == "logical":
        mask = t.array(node)
        is_labelled = mask.kind is not Kind.SERIES or t.may(node, "by label")
        return Key(By.MASK, mask if is_labelled else unlabelled(mask))
    if value.type == "character":
        code = t.expr(node)
        return Key(By.LABEL, code, code.kind is Kind.SCALAR)
    if len(value) and (value.data < 0).any():
        return _omitted(t, node)
    code = _from_zero(t, node)
    if len(value) > 1 and value.data[0] == 0 and value.data[1:].all():
        code = py("_0[1:]", code, kind=code.kind)  # R passes over a 0, as in `x[1:n - 1]`
    return Key(By.POSITION, as_slice(code), code.kind is Kind.SCALAR)
