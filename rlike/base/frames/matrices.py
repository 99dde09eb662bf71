"""A frame as a matrix, and arithmetic on frames."""

import numpy as np

from rlike.base.arrays.matrices import transpose
from rlike.conditions import RError
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.values.arithmetic import ARITHMETIC
from rlike.values.coerce import as_strings, as_type, common_type
from rlike.values.extract import select
from rlike.values.factor import as_factor, is_factor
from rlike.values.frame import has_automatic_row_names, is_frame, make_frame, row_count, row_labels
from rlike.values.make import shape_attrs, strings
from rlike.values.shape import is_matrix, unshaped
from rlike.values.vector import NULL, Value, Vector


def flat_columns(frame: Vector) -> list[tuple[str, Vector]]:
    """The columns, with those of an inner matrix or frame spread out as `m.1`, `m.2`."""
    flat: list[tuple[str, Vector]] = []
    for name, column in frame.items():
        if is_frame(column):
            inner = flat_columns(column)
        elif is_matrix(column):
            labels = column.dimnames[1].data.tolist() or range(1, column.dim[1] + 1)
            pairs = zip(labels, column.array.T, strict=True)
            inner = [(str(label), Vector(column.type, cells)) for label, cells in pairs]
        else:
            inner = [(name, column)]
        flat += [(f"{name}.{label}" if len(inner) > 1 else name, part) for label, part in inner]
    return flat


def _matrix_of(frame: Vector, columns: list[tuple[str, Vector]], name_rows: bool | None) -> Vector:
    type = common_type(["logical", *(column.type for _, column in columns)])
    cells = np.concatenate([as_type(column, type).data for _, column in columns] or [np.empty(0)])
    is_named = not has_automatic_row_names(frame) if name_rows is None else name_rows
    dimnames = [row_labels(frame) if is_named else NULL, strings(name for name, _ in columns)]
    return Vector(type, cells, shape_attrs((row_count(frame), len(columns)), dimnames))


def _as_text(column: Vector, context: Context) -> Vector:
    if column.type in ("character", "logical") or is_factor(column):
        return strings(as_strings(column))
    texts = as_strings(context.call_function("format", column))
    return strings(np.where(column.is_na(), np.array(None), texts))


@builtin("as.matrix.data.frame")
def frame_as_matrix(x: Vector, rownames_force: bool | None = None, *, context: Context) -> Vector:
    columns = flat_columns(x)
    has_list = any(column.is_list for _, column in columns)
    if not has_list and not all(column.is_numeric_or_logical for _, column in columns):
        columns = [(name, _as_text(column, context)) for name, column in columns]
    return _matrix_of(x, columns, rownames_force)


@builtin("data.matrix")
def data_matrix(frame: Vector, rownames_force: bool | None = None, *, context: Context) -> Vector:
    if not is_frame(frame):
        return context.call_for_vector("as.matrix", frame)
    columns = []
    for name, column in flat_columns(frame):
        numbers = as_factor(column) if column.type == "character" else column
        columns.append((name, as_type(numbers, common_type([numbers.type, "integer"]))))
    return _matrix_of(frame, columns, rownames_force)


@builtin("t.data.frame")
def transpose_frame(x: Vector, *, context: Context) -> Vector:
    return transpose(frame_as_matrix(x, context=context))


def _operands(operand: Vector, frame: Vector) -> list[Vector]:
    """What meets each column: a list's items, or a vector laid down the columns."""
    rows, width = row_count(frame), len(frame)
    if operand.is_list:
        if len(operand) not in (1, width):
            raise RError(f"list of length {len(operand)} not meaningful")
        return np.resize(operand.data, width).tolist()
    if len(operand) <= 1:
        return [unshaped(operand)] * width
    cells = (np.arange(rows * width) % len(operand)).reshape(width, rows)
    return [select(operand, column).with_attrs({"names": None}) for column in cells]


@builtin("Ops.data.frame")
def operate_on_frames(*dots: Vector, context: Context) -> Value:
    operator, frames = context.generic, list(filter(is_frame, dots))
    if len({(row_count(frame), len(frame)) for frame in frames}) > 1:
        raise RError(f"‘{operator}’ only defined for equally-sized data frames")
    sides = zip(*(_operands(operand, frames[0]) for operand in dots), strict=True)
    columns = [context.call_function(operator, *operands) for operands in sides]
    labelled = next((frame for frame in frames if not has_automatic_row_names(frame)), frames[0])
    result = make_frame(
        zip(frames[0].names or (), columns, strict=True), labelled.attr("row.names")
    )
    return result if operator in ARITHMETIC else frame_as_matrix(result, context=context)
