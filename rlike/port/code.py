"""Pieces of Python code, each with the kind of object that it gives."""

import ast
import copy
import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from rlike.values.factor import is_factor
from rlike.values.frame import is_frame
from rlike.values.vector import Value, Vector


class Untranslatable(Exception):
    """Its message ends the sentence "This stays in R because ..."."""

    choices: Sequence[Any] = ()  # those made on the way, any of which may be the cause


class Kind(Enum):
    SCALAR = auto()
    LIST = auto()
    ARRAY = auto()
    CATEGORICAL = auto()
    SERIES = auto()
    MATRIX = auto()
    FRAME = auto()
    DICT = auto()
    OBJECT = auto()
    UNKNOWN = auto()


PANDAS = (Kind.SERIES, Kind.FRAME)
VECTORS = (Kind.ARRAY, Kind.SERIES)
NUMPY = (Kind.ARRAY, Kind.MATRIX)


@dataclass(frozen=True)
class Py:
    """With no `kind`, it is the one that rlike gives Python for the R value."""

    node: Any
    kind: Kind = Kind.UNKNOWN


def kind_of_value(value: Value | None) -> Kind:
    """What `to_python` makes of a value."""
    if value is None:
        return Kind.UNKNOWN
    if not isinstance(value, Vector) or value.is_list or value.type == "NULL":
        return Kind.FRAME if is_frame(value) else Kind.OBJECT
    if len(value.dim or ()) > 1:
        return Kind.FRAME if "dimnames" in value.attrs and len(value.dimnames) == 2 else Kind.MATRIX
    if "names" in value.attrs or "dimnames" in value.attrs:
        return Kind.SERIES
    if is_factor(value):
        return Kind.CATEGORICAL
    return Kind.SCALAR if len(value) == 1 and not value.dim else Kind.ARRAY


_KINDS: tuple[tuple[Any, Kind], ...] = (
    (pd.DataFrame, Kind.FRAME),
    (pd.Series, Kind.SERIES),
    (pd.Categorical, Kind.CATEGORICAL),
    (dict, Kind.DICT),
    (list | range | tuple, Kind.LIST),
    (pd.Index | pd.api.extensions.ExtensionArray, Kind.ARRAY),
    (int | float | str | np.generic, Kind.SCALAR),
)


def kind_of_item(item: Any) -> Kind:
    if isinstance(item, np.ndarray):
        return {0: Kind.SCALAR, 1: Kind.ARRAY}.get(item.ndim, Kind.MATRIX)
    return next((kind for types, kind in _KINDS if isinstance(item, types)), Kind.OBJECT)


def node_of(part: Any) -> Any:
    """Syntax for code, or for a literal. A string is always a literal."""
    match part:
        case Py(node):
            return node
        case ast.AST():
            return part
        case list():
            return ast.List([*map(node_of, part)], ast.Load())
        case tuple():
            return ast.Tuple([*map(node_of, part)], ast.Load())
        case dict():
            return ast.Dict([*map(node_of, part)], [*map(node_of, part.values())])
        case slice():
            ends = (part.start, part.stop, part.step)
            return ast.Slice(*(None if end is None else node_of(end) for end in ends))
        case float() if not math.isfinite(part):
            return py("np.nan" if math.isnan(part) else "np.inf" if part > 0 else "-np.inf").node
        case int() | float() if part < 0:
            return ast.UnaryOp(ast.USub(), ast.Constant(-part))
    return ast.Constant(part)


@cache
def _parsed(template: str) -> ast.stmt:
    return ast.parse(template).body[0]


class _Filler(ast.NodeTransformer):
    def __init__(self, parts: tuple[Any, ...]) -> None:
        self.parts = parts

    def visit_Name(self, node: ast.Name) -> Any:
        is_slot = node.id[0] == "_" and node.id[1:].isdigit()
        return node_of(self.parts[int(node.id[1:])]) if is_slot else node


def line(template: str, *parts: Any) -> Any:
    """A statement, with the parts in place of `_0`, `_1` and so on.

    A template is rlike's own text. What comes from the script goes in `parts`, and so stays data.
    """
    return _Filler(parts).visit(copy.deepcopy(_parsed(template)))


def py(template: str, *parts: Any, kind: Kind = Kind.UNKNOWN) -> Py:
    """An expression, made as by `line`."""
    return Py(line(template, *parts).value, kind)


def variable(name: str, kind: Kind = Kind.UNKNOWN) -> Py:
    assert name.isidentifier(), name
    return Py(ast.Name(name, ast.Load()), kind)


def attribute(whole: Any, name: str) -> Py:
    assert name.isidentifier(), name
    return Py(ast.Attribute(node_of(whole), name, ast.Load()))


def is_keyword_name(name: str) -> bool:
    from keyword import iskeyword

    return name.isidentifier() and name.isascii() and not iskeyword(name)


def called(
    function: Any, args: list[Any], named: dict[str, Any] | None = None, kind: Kind = Kind.UNKNOWN
) -> Py:
    """A call. Names that Python cannot spell go in a dict, in their place in the order."""
    keywords: list[ast.keyword] = []
    for name, part in (named or {}).items():
        if is_keyword_name(name):
            keywords.append(ast.keyword(name, node_of(part)))
        elif keywords and isinstance(last := keywords[-1].value, ast.Dict) and not keywords[-1].arg:
            last.keys.append(node_of(name))
            last.values.append(node_of(part))
        else:
            keywords.append(ast.keyword(None, node_of({name: part})))
    return Py(ast.Call(node_of(function), [*map(node_of, args)], keywords), kind)


def method(whole: Py, name: str, /, *args: Any, **named: Any) -> Py:
    """A call of a method that gives the same kind of object."""
    return called(attribute(whole, name), list(args), named, whole.kind)


def lambda_of(names: list[str], body: Any) -> Py:
    parameters = ast.arguments([], [ast.arg(name) for name in names], None, [], [], None, [])
    return Py(ast.Lambda(parameters, node_of(body)), Kind.OBJECT)


def whole_number(code: Py) -> int | None:
    try:
        number = ast.literal_eval(code.node)
    except (ValueError, TypeError):
        return None
    return int(number) if type(number) in (int, float) and float(number).is_integer() else None


def plus(code: Py, step: int) -> Py:
    """The sum, with its constants gathered: `i + 1` less one is `i`."""
    node = code.node
    if (number := whole_number(code)) is not None:
        return Py(node_of(number + step), code.kind)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
        if (number := whole_number(Py(node.right))) is not None:
            sign = 1 if isinstance(node.op, ast.Add) else -1
            return plus(Py(node.left, code.kind), step + sign * number)
        if isinstance(node.op, ast.Add) and (number := whole_number(Py(node.left))) == -step:
            return Py(node.right, code.kind)
    return (
        py("_0 + _1" if step > 0 else "_0 - _1", code, abs(step), kind=code.kind) if step else code
    )


def as_array(code: Py) -> Py:
    """Something that arithmetic works on: a list or range becomes an array."""
    if code.kind is not Kind.LIST:
        return code
    if (ends := range_ends(code)) is not None:
        return called(py("np.arange"), ends, kind=Kind.ARRAY)
    match code.node:
        case ast.Call(ast.Name("list"), [ast.Attribute(_, "columns" | "index") as labels]):
            return Py(labels, Kind.ARRAY)
    return py("np.array(_0)", code, kind=Kind.ARRAY)


def range_ends(code: Py) -> list[Py] | None:
    """The arguments of `range(...)`."""
    match code.node:
        case ast.Call(ast.Name("range"), args):
            return [Py(arg, Kind.SCALAR) for arg in args]
    return None


def unlabelled(code: Py) -> Py:
    """Something that joins by position."""
    if code.kind not in PANDAS:
        return as_array(code)
    return py("_0.to_numpy()", code, kind=Kind.ARRAY if code.kind is Kind.SERIES else Kind.MATRIX)


def shifted(code: Py, step: int) -> Py:
    """`plus`, for a vector too."""
    match code.node:
        case ast.Call(ast.Name("range") | ast.Attribute(ast.Name("np"), "arange"), [start, stop]):
            ends = [plus(Py(end), step) for end in (start, stop)]
            return called(code.node.func, ends[whole_number(ends[0]) == 0 :], kind=code.kind)
    return plus(as_array(code), step)


def is_simple(code: Py) -> bool:
    """Whether it may be written twice."""
    return not any(isinstance(part, ast.Call | ast.BinOp) for part in ast.walk(code.node))
