"""`data.frame` and `as.data.frame`."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rlike.base.frames.row_names import (
    are_distinct,
    are_row_numbers,
    can_name_rows,
    checked_row_names,
)
from rlike.conditions import RError, warning
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise, known
from rlike.runtime.lookup import find_method
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.runtime.strays import pass_over
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import Call, is_call
from rlike.values.coerce import as_strings
from rlike.values.factor import as_factor
from rlike.values.frame import (
    automatic_row_names,
    has_automatic_row_names,
    is_frame,
    make_frame,
    row_count,
)
from rlike.values.frame_extract import take_rows
from rlike.values.make import strings
from rlike.values.naming import valid_names
from rlike.values.shape import unshaped
from rlike.values.subscripts import resolve_one
from rlike.values.vector import NULL, Value, Vector

_NOT_GIVEN = automatic_row_names(0)


class Block(NamedTuple):
    """The columns that one argument of `data.frame` brings."""

    columns: list[Vector]
    names: list[str] | None
    rows: int
    row_names: Vector = NULL


def _frame_block(frame: Vector) -> Block:
    rows = NULL if has_automatic_row_names(frame) else frame.attr("row.names")
    return Block(frame.data.tolist(), frame.names, row_count(frame), rows)


def _vector_block(vector: Vector) -> Block:
    if not vector.attrs:
        return Block([vector], None, len(vector))
    names = vector.names_vector
    column = unshaped(vector)
    return Block([column], None, len(vector), names if can_name_rows(names) else NULL)


def _array_column_names(array: Vector) -> list[str] | None:
    """Past the first, the dimensions' labels are crossed: `a.x`, `b.x`, `a.y`."""
    extents, dimnames = (array.dim or ())[1:], array.dimnames[1:]
    if all(names is NULL for names in dimnames):
        return None
    labels = [
        map(str, range(1, extent + 1) if names is NULL else names.data)
        for names, extent in zip(dimnames, extents, strict=True)
    ]
    crossed = (".".join(reversed(parts)) for parts in itertools.product(*reversed(labels)))
    return [name or f"V{at}" for at, name in enumerate(crossed, 1)]


def _array_block(array: Vector) -> Block:
    count, *others = array.dim or ()
    cells = array.data.reshape(int(np.prod(others)), count)
    rows = array.dimnames[0]
    if not are_distinct(rows):
        rows = strings(valid_names(tuple(rows.data)))
    columns = [Vector(array.type, column) for column in cells]
    return Block(columns, _array_column_names(array), count, rows)


def _block(value: Value) -> Block:
    if not isinstance(value, Vector):
        kind = (value.classes or [value.type.replace("closure", "function")])[0]
        raise RError(f'cannot coerce class ‘"{kind}"’ to a data.frame')
    if "class" in value.attrs:
        if is_frame(value):
            return _frame_block(value)
        classes = [name for name in value.classes if name != "matrix"]
        if found := find_method("as.data.frame", classes, session.global_env):
            return _block(found[0](value))
        if value.inherits("AsIs"):
            return _whole_block(value)
        if value.is_list and not value.inherits("list"):
            raise RError(f'cannot coerce class ‘"{value.classes[0]}"’ to a data.frame')
    if len(value.attr("dim")) > 1:
        return _array_block(value)
    if value.is_list:
        return _frame_block(build_frame(_list_arguments(value), check_names=False))
    return Block([], None, 0) if value is NULL else _vector_block(value)


def _whole_block(value: Vector) -> Block:
    """What `I()` protects stays one column, even a matrix."""
    if value.dim is None:
        return _vector_block(value)
    rows = value.dimnames[0]
    return Block([value], None, row_count(value), rows if can_name_rows(rows) else NULL)


def _list_arguments(items: Vector) -> list[Promise]:
    return [known(item, name or None) for name, item in items.items()]


def _column_names(block: Block, argument: Promise, fix_empty_names: bool) -> list[str]:
    if len(block.columns) != 1:
        own = block.names or [str(at + 1) for at in range(len(block.columns))]
        return [f"{argument.name}.{name}" for name in own] if argument.name else own
    if block.names or argument.name or not fix_empty_names:
        return block.names or [argument.name or ""]
    code = argument.expr
    if isinstance(code, Call) and is_call(code, "I") and code.args:
        code = code.operands[0]
    return [deparse(code).partition("\n")[0]]


def _recycled(blocks: list[Block], count: int) -> list[Vector]:
    columns = []
    for block in blocks:
        if block.rows == count:
            columns += block.columns
        elif block.rows and count % block.rows == 0:
            positions = np.arange(count) % block.rows
            columns += (take_rows(column, positions) for column in block.columns)
        else:
            counts = ", ".join(dict.fromkeys(str(block.rows) for block in blocks))
            raise RError(f"arguments imply differing number of rows: {counts}")
    return columns


def _inherited_row_names(blocks: list[Block], count: int) -> Vector:
    rows = next((block.row_names for block in blocks if len(block.row_names)), NULL)
    if rows is NULL or len(rows) == count:
        return NULL if are_row_numbers(rows) else rows
    warning("row names were found from a short variable and have been discarded")
    return NULL


def text_as_factor(column: Vector) -> Vector:
    is_text = column.type == "character" and not column.attrs
    return as_factor(column) if is_text else column


def build_frame(
    arguments: Sequence[Promise],
    row_names: Vector | None = None,
    check_names: bool = True,
    fix_empty_names: bool = True,
    strings_as_factors: bool = False,
) -> Vector:
    """With `row_names` None, they come from the arguments; with NULL, they are 1, 2, ..."""
    values = [argument.force() for argument in arguments]
    blocks = list(map(_block, values))
    if strings_as_factors:
        for value, block in zip(values, blocks, strict=True):
            if not is_frame(value):
                block.columns[:] = map(text_as_factor, block.columns)
    count = max([block.rows for block in blocks], default=len(row_names or NULL))
    columns, names = _recycled(blocks, count), []
    for block, argument in zip(blocks, arguments, strict=True):
        names += _column_names(block, argument, fix_empty_names)
    if check_names:
        made = list(valid_names(tuple(names)))
        names = made if fix_empty_names else [n and m for n, m in zip(names, made, strict=True)]
    if row_names is None:
        row_names = _inherited_row_names(blocks, count)
    elif row_names is not NULL:
        if len(row_names) == 1 and count != 1:
            at = resolve_one(row_names, len(names), strings(names))
            if not 0 <= at < len(names):
                raise RError("'row.names' should specify one of the variables")
            row_names, _ = columns.pop(at), names.pop(at)
        row_names = checked_row_names(row_names, count)
    rows = automatic_row_names(count) if row_names is NULL else row_names
    return make_frame(zip(names, columns, strict=True), rows)


@builtin("data.frame", export=True)
def data_frame(
    *dots: Promise,
    row_names: Vector = _NOT_GIVEN,
    check_names: bool = True,
    fix_empty_names: bool = True,
    stringsAsFactors: bool = False,
) -> Vector:
    """A data frame of the given columns. Short ones are recycled.

    >>> data_frame(x=[1, 2], group="a")
      x group
    1 1     a
    2 2     a
    """
    given = None if row_names is _NOT_GIVEN else row_names
    arguments = [argument for argument in dots if not argument.is_empty]
    return build_frame(arguments, given, check_names, fix_empty_names, stringsAsFactors)


def as_frame(value: Value, name: str = "x") -> Vector:
    """R's `as.data.frame`, where `name` is for the one column of a plain vector."""
    if isinstance(value, Vector) and is_frame(value):
        return value
    block = _block(value)
    if isinstance(value, Vector) and value.is_list and value.dim is None:
        names = list(valid_names(tuple(block.names or ())))
    elif len(value.attr("dim")) > 1 and not value.inherits("AsIs"):
        names = block.names or [f"V{at + 1}" for at in range(len(block.columns))]
    else:
        names = block.names or [name] * len(block.columns)
    rows = block.row_names if len(block.row_names) else automatic_row_names(block.rows)
    return make_frame(zip(names, block.columns, strict=True), rows)


@builtin("as.data.frame", generic=True)
@builtin("as.data.frame.matrix")
def as_data_frame(
    x: Vector,
    row_names: Vector = NULL,
    *dots: Promise,
    col_names: Vector = NULL,
    check_names: bool = True,
    stringsAsFactors: bool = False,
    context: Context,
) -> Vector:
    pass_over(dots)
    if is_frame(x):
        frame = x.with_attrs({"class": strings(x.classes[x.classes.index("data.frame") :])})
    elif x.is_list and x.dim is None and not x.classes:
        items = x if col_names is NULL else x.with_attrs({"names": strings(as_strings(col_names))})
        frame = build_frame(_list_arguments(items), None, check_names, True, stringsAsFactors)
    else:
        plain = x.with_attrs({"class": None}) if x.inherits("table") else x
        frame = as_frame(plain, (context.argument("x") or known(x)).text)
        if stringsAsFactors:
            columns = [(name, text_as_factor(column)) for name, column in frame.items()]
            frame = make_frame(columns, frame.attr("row.names"))
    if row_names is NULL:
        return frame
    return frame.with_attrs({"row.names": checked_row_names(row_names, row_count(frame))})


@builtin("is.data.frame")
def is_data_frame(x: Value) -> bool:
    return is_frame(x)
