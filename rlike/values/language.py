"""Code as a value, and values as code."""

import math

import numpy as np

from rlike.syntax.nodes import (
    NULL_CODE,
    Argument,
    Call,
    Constant,
    Elements,
    Embedded,
    Node,
    Symbol,
    Verbatim,
    call,
)
from rlike.values.frame import has_automatic_row_names
from rlike.values.make import integers, r_list
from rlike.values.vector import (
    FALSE,
    NA,
    NO_ATTRS,
    NULL,
    TRUE,
    Attrs,
    Scalar,
    Value,
    Vector,
    is_marked_na,
)

_EMPTY_CONSTRUCTORS = {"double": "numeric"}


class Language(Value):
    """A name or a call."""

    def __init__(self, node: Node, attrs: Attrs = NO_ATTRS) -> None:
        self.type = "symbol" if isinstance(node, Symbol) else "language"
        self.node = node
        self.attrs = attrs

    def __len__(self) -> int:
        return len(self.node.args) + 1 if isinstance(self.node, Call) else 1

    @property
    def names(self) -> list[str] | None:
        return self.parts().names

    def with_node(self, node: Node) -> "Language":
        """Other code of the same kind: an edited formula is still a formula."""
        return Language(node)

    def parts(self) -> Vector:
        """R's `as.list`: the function, then the arguments."""
        if not isinstance(self.node, Call):
            return r_list([self])
        names = ["", *(name or "" for name, _ in self.node.args)]
        nodes = [self.node.function, *self.node.operands]
        return r_list(map(quote, nodes), names if any(names) else None)


class Opaque(Value):
    """A value with no elements, such as a function or an environment."""

    def as_code(self) -> Node:
        return Verbatim(f"<{self.type}>")


def quote(node: Node) -> Value:
    """Code as R code sees it: a constant is its own value."""
    match node:
        case Embedded(value):
            return value
        case Constant("NULL"):
            return NULL
        case Constant("character", text):
            return Scalar("character", text)
        case Constant("logical", int() | float() as flag):
            return TRUE if flag else FALSE
        case Constant(type, int() | float() | None as number):
            return Scalar(type, NA if number is None else float(number))
    return Language(node)


def embed(value: Value) -> Node:
    """The reverse of `quote`: code for a value that is to stand in a call."""
    if isinstance(value, Language) and not value.attrs:
        return value.node
    is_literal = isinstance(value, Vector) and not value.is_list and len(value) < 2
    return spell(value) if is_literal and len(value) and not value.attrs else Embedded(value, spell)


def call_from_parts(parts: Vector) -> Call:
    (_, function), *args = parts.items()
    return Call(embed(function), tuple(Argument(name or None, embed(v)) for name, v in args))


def statements_in(code: Value) -> list[Value]:
    """The items of an `expression`; anything else is one statement."""
    return code.data.tolist() if isinstance(code, Vector) and code.type == "expression" else [code]


def _constants(vector: Vector) -> list[Node]:
    missing = is_marked_na(vector.data) if vector.type == "double" else vector.is_na()
    # Among other elements, NA needs no type.
    na = Constant(vector.type if missing.all() else "logical", None)
    pairs = zip(vector.data.tolist(), missing.tolist(), strict=True)
    return [na if is_missing else Constant(vector.type, item) for item, is_missing in pairs]


def _is_run(vector: Vector) -> bool:
    if vector.type != "integer" or len(vector) < 2 or math.isnan(vector.data[0]):
        return False
    steps = np.diff(vector.data)
    return bool((steps == 1).all() or (steps == -1).all())


def _spell_elements(vector: Vector, names: list[str] | None) -> Node:
    if vector is NULL:
        return NULL_CODE
    if not vector.is_list and not len(vector):
        return call(_EMPTY_CONSTRUCTORS.get(vector.type, vector.type), Constant("double", 0))
    if _is_run(vector) and not names:
        return call(":", *(Constant("double", end) for end in vector.data[[0, -1]].tolist()))
    nodes = [spell(item) for item in vector.data] if vector.is_list else _constants(vector)
    if len(nodes) == 1 and not names and not vector.is_list:
        return nodes[0]
    args = (Argument(names[at] if names else None, node) for at, node in enumerate(nodes))
    return Elements(Symbol(vector.type if vector.is_list else "c"), tuple(args))


def _compact_row_names(frame: Vector) -> Node | None:
    """R keeps row names 1 to n as `c(NA, n)`, and makes n negative if nobody chose them."""
    rows, is_automatic = frame.attr("row.names"), has_automatic_row_names(frame)
    if len(rows) and (
        is_automatic or (len(rows) > 2 and _is_run(rows) and rows.data[-1] == len(rows))
    ):
        return spell(integers([NA, -len(rows) if is_automatic else len(rows)]))
    return None


def spell(value: Value) -> Node:
    """The code that rebuilds a value, as `dput` shows it."""
    if isinstance(value, Language):
        return value.node
    if isinstance(value, Opaque):
        return value.as_code()
    assert isinstance(value, Vector)
    names = value.names or []
    are_inline = any(names) and None not in names and not _is_run(value)
    elements = _spell_elements(value, names if are_inline else None)
    others = {n: spell(v) for n, v in value.attrs.items() if n != "names" or not are_inline}
    if "row.names" in others:
        others["row.names"] = _compact_row_names(value) or others["row.names"]
    if not others:
        return elements
    args = (Argument(None, elements), *map(Argument._make, others.items()))
    return Elements(Symbol("structure"), args)
