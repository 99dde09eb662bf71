"""A table's margins and proportions, and other arrays as tables."""

from collections.abc import Sequence

import numpy as np

from rlike.base.arrays.matrices import axes_named
from rlike.base.frames.grids import filled_dimnames
from rlike.conditions import ArgumentError, RError
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Function, Promise
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import label
from rlike.syntax.nodes import Call, Node, Symbol
from rlike.values.coerce import as_floats, common_type
from rlike.values.frame import is_frame
from rlike.values.make import classed, doubles, shape_attrs, strings
from rlike.values.vector import NULL, Floats, Value, Vector


@builtin("is.table")
def is_table(x: Value) -> bool:
    return x.inherits("table")


@builtin("as.table", generic=True)
def as_table(x: Vector) -> Vector:
    if x.inherits("table"):
        return x
    if x.is_list and x.dim is None:
        raise RError("cannot coerce to a table")
    array = x if x.dim else x.replacing_attrs(shape_attrs([len(x)], [x.names_vector]))
    shape = shape_attrs(array.dim or (), filled_dimnames(array), x.attr("dimnames").names_vector)
    return classed(array.replacing_attrs(shape), "table")


def _sums(x: Vector, axes: list[int]) -> Floats:
    """The sums over all other axes, which are kept with extent 1."""
    if not x.is_number:
        raise RError(f"invalid 'type' ({x.type}) of argument")
    others = tuple(axis for axis in range(x.array.ndim) if axis not in axes)
    return x.array.sum(axis=others, keepdims=True)


def _margin_axes(x: Vector, margin: Vector) -> list[int]:
    if x.dim is None and len(margin):
        raise ArgumentError("'x' is not an array")
    return axes_named(x, margin) if len(margin) else []


@builtin("margin.table", "marginSums")
def margin_table(x: Vector, margin: Vector = NULL) -> Vector:
    axes = _margin_axes(x, margin)
    sums, type = _sums(x, axes), common_type([x.type, "integer"])
    cells = sums.transpose([*axes, *(a for a in range(sums.ndim) if a not in axes)]).ravel("F")
    if not axes:
        return Vector(type, cells)
    titles = x.attr("dimnames").names_vector.take(np.array(axes))
    shape = shape_attrs([sums.shape[a] for a in axes], [x.dimnames[a] for a in axes], titles)
    return classed(Vector(type, cells, shape), *["table"] * x.inherits("table"))


@builtin("prop.table", "proportions", export=True)
def prop_table(x: Vector, margin: Vector = NULL, *, context: Context) -> Value:
    """Each cell's share of the whole, or of its row (`margin=1`) or column (`margin=2`).

    >>> prop_table(table(answer=["no", "yes", "yes", "yes"]))
    answer
      no  yes
    0.25 0.75
    """
    if is_frame(x) and margin is NULL:
        return context.call_function("/", x, context.call_function("sum", x))
    return Vector("double", (x.array / _sums(x, _margin_axes(x, margin))).ravel("F"), x.attrs)


Margins = list[tuple[str, Function]]


def _named_functions(given: Value, code: Node) -> Margins:
    """A function or a list of them, each under its name or its code."""
    if isinstance(given, Function):
        return [(label(code), given)]
    if not isinstance(given, Vector) or not given.is_list:
        raise ArgumentError("'FUN' must be a function or a list of functions")
    pairs = zip(given.items(), _item_code(given, code), strict=True)
    return [(name or label(item), function) for (name, function), item in pairs]


def _item_code(items: Vector, code: Node) -> Sequence[Node]:
    if isinstance(code, Call) and len(code.args) == len(items):
        return code.operands
    return [Symbol(f"Margin {at + 1}") for at in range(len(items))]


def _margins_by_axis(given: Promise, count: int) -> list[Margins]:
    functions = given.force()
    if not isinstance(functions, Vector) or count == 1 or len(functions) == 1:
        if isinstance(functions, Vector) and functions.data[0].type == "list":
            return [
                _named_functions(functions.data[0], _item_code(functions, given.expr)[0])
            ] * count
        return [_named_functions(functions, given.expr)] * count
    if len(functions) != count:
        raise ArgumentError(
            f"length of FUN, {len(functions)},\n does not match the length of the margins, {count}"
        )
    items = zip(functions.items(), _item_code(functions, given.expr), strict=True)
    return [
        _named_functions(item, Symbol(name) if name and item.type != "list" else code)
        for (name, item), code in items
    ]


def _with_margin(cells: Floats, axis: int, function: Function) -> Floats:
    def summary(line: Floats) -> float:
        return as_floats(function(doubles(line)))[0]

    return np.expand_dims(np.apply_along_axis(summary, axis, cells), axis)


@builtin("addmargins", export=True)
def addmargins(
    A: Vector,
    margin: Vector = NULL,
    FUN: Promise | None = None,
    quiet: bool = False,
    *,
    context: Context,
) -> Vector:
    """A table with its sums, or another function's values, at the end of each dimension.

    >>> addmargins(table(answer=["no", "yes", "yes"]))
    answer
     no yes Sum
      1   2   3
    """
    if A.dim is None:
        raise ArgumentError("'A' must be an array or table")
    axes = axes_named(A, margin) if len(margin) else list(range(len(A.dim)))
    sums = [[("Sum", find_function("sum", context.env))]] * len(axes)
    cells, dimnames, titles = A.array, A.dimnames, A.attr("dimnames").names
    for axis, margins in zip(
        axes, sums if FUN is None else _margins_by_axis(FUN, len(axes)), strict=True
    ):
        own = dimnames[axis].data.tolist() or [""] * cells.shape[axis]
        dimnames[axis] = strings([*own, *(name for name, _ in margins)])
        cells = np.concatenate([cells, *(_with_margin(cells, axis, f) for _, f in margins)], axis)
    if FUN is not None and len(axes) > 1 and not quiet:
        order = (f"{turn}: {titles[axis] if titles else ''}" for turn, axis in enumerate(axes, 1))
        write_lines(["Margins computed over dimensions", "in the following order:", *order])
    table = Vector("double", cells.ravel("F"), shape_attrs(cells.shape, dimnames, titles))
    return (
        classed(table, "table", *["matrix"] * (cells.ndim == 2), "array") if is_table(A) else table
    )
