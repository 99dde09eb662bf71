"""A frame as a matrix, and arithmetic on frames."""

import numpy as np

from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings, as_type, common_type
from rlike.values.factor import as_factor, is_factor
from rlike.values.frame import has_automatic_row_names, is_frame, row_count, row_labels
from rlike.values.make import shape_attrs, strings
from rlike.values.vector import NULL, Vector


def flat_columns(frame: Vector) -> list[tuple[str, Vector]]:
    """The columns, with those of an inner matrix or frame spread out as `m.1`, `m.2`."""
    flat: list[tuple[str, Vector]] = []
    for name, column in frame.items():
        if is_frame(column):
            inner = flat_columns(column)
        elif len(column.attr("dim")) == 2:
            labels = column.dimnames[1].data.tolist() or range(1, column.dim[1] + 1)
            pairs = zip(labels, column.array.T, strict=True)
            inner = [(label, Vector(column.type, cells)) for label, cells in pairs]
        else:
            inner = [(name, column)]
        flat += [(f"{name}.{label}" if len(inner) > 1 else name, part) for label, part in inner]
    return flat


def _matrix_of(frame: Vector, columns: list[tuple[str, Vector]], name_rows: bool | None) -> Vector:
    type = common_type(["logical", *(column.type for _, column in columns)])
    cells = np.concatenate([as_type(column, type).data for _, column in columns] or [[]])
    is_named = not has_automatic_row_names(frame) if name_rows is None else name_rows
    dimnames = [row_labels(frame) if is_named else NULL, [name for name, _ in columns]]
    return Vector(type, cells, shape_attrs((row_count(frame), len(columns)), dimnames))


def _is_plain_number(column: Vector) -> bool:
    return column.is_numeric or column.type == "logical"


def _as_text(column: Vector, context: Context) -> Vector:
    if column.type in ("character", "logical") or is_factor(column):
        return strings(as_strings(column))
    texts = as_strings(context.call_function("format", column))
    return strings(np.where(column.is_na(), np.array(None), texts))


@builtin("as.matrix.data.frame")
def frame_as_matrix(x: Vector, rownames_force: bool | None = None, *, context: Context) -> Vector:
    columns = flat_columns(x)
    if not any(column.is_list for _, column in columns) and not all(
        _is_plain_number(column) for _, column in columns
    ):
        columns = [(name, _as_text(column, context)) for name, column in columns]
    return _matrix_of(x, columns, rownames_force)


@builtin("data.matrix")
def data_matrix(frame: Vector, rownames_force: bool | None = None, *, context: Context) -> Vector:
    if not is_frame(frame):
        matrix = context.call_function("as.matrix", frame)
        assert isinstance(matrix, Vector)
        return matrix
    columns = []
    for name, column in flat_columns(frame):
        numbers = as_factor(column) if column.type == "character" else column
        columns.append((name, as_type(numbers, common_type([numbers.type, "integer"]))))
    return _matrix_of(frame, columns, rownames_force)
