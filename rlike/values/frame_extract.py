"""Reading rows and columns from data frames."""

import numpy as np

from rlike.conditions import NotFoundError, RError, did_you_mean, note
from rlike.values.extract import extract_element, select, select_cells
from rlike.values.frame import (
    automatic_row_names,
    edited_frame,
    has_automatic_row_names,
    is_frame,
    row_count,
    row_labels,
)
from rlike.values.lazy import IntegerRange, RepeatedLabels
from rlike.values.make import integers, object_array, strings
from rlike.values.naming import make_unique
from rlike.values.subscripts import Subscript, match_partly, resolve_reading
from rlike.values.vector import NULL, Positions, Value, Vector, greatest, least


def take_rows(value: Vector, positions: Positions) -> Vector:
    """Rows of a frame or a matrix, or elements of a vector. Position -1 gives NA."""
    if is_frame(value):
        columns = object_array(take_rows(column, positions) for column in value.data)
        attrs = {**value.attrs, "row.names": _taken_row_names(value, positions)}
        return edited_frame(columns, attrs)
    if len(value.attr("dim")) > 1:
        return select_cells(value, [positions, *[None] * (len(value.attr("dim")) - 1)])
    return select(value, positions)


def _has_repeats(positions: Positions) -> bool:
    if len(positions) < 2 or (positions[1:] > positions[:-1]).all():
        return False
    seen = np.zeros(greatest(positions) + 1, bool)
    seen[positions] = True
    return int(np.count_nonzero(seen)) < len(positions)


def _taken_row_names(frame: Vector, positions: Positions) -> Vector:
    if frame.inherits("tbl_df"):
        return automatic_row_names(len(positions))
    rows = frame.attr("row.names")
    if least(positions) < 0 or _has_repeats(positions):
        # A frame that grows from itself in a loop must not pile one lazy vector on another.
        labels = strings(rows.data) if isinstance(rows, RepeatedLabels) else row_labels(frame)
        return RepeatedLabels(labels, positions.copy())
    if has_automatic_row_names(frame):
        return integers(positions + 1)
    return rows.take(positions)


def row_positions(frame: Vector, subscript: Subscript) -> Positions:
    if not (isinstance(subscript, Vector) and subscript.type == "character"):
        return resolve_reading(subscript, row_count(frame))
    labels = row_labels(frame)
    positions = resolve_reading(subscript, len(labels), labels)
    for unknown in np.flatnonzero(positions < 0):
        if subscript.data[unknown]:
            positions[unknown] = match_partly(subscript.data[unknown], labels.data.tolist())
    return positions


def take_columns(frame: Vector, subscript: Subscript) -> Vector:
    if subscript is None:
        return frame
    positions = resolve_reading(subscript, len(frame), frame.names_vector)
    if least(positions) < 0:
        hint = None
        if isinstance(subscript, Vector) and subscript.type == "character":
            hint = did_you_mean(str(subscript.data[positions < 0][0]), frame.names or [])
        raise NotFoundError("undefined columns selected", hint)
    attrs = {
        "names": strings(make_unique(frame.names_vector.data[positions])),
        "row.names": frame.attr("row.names"),
        "class": frame.attr("class"),
    }
    return Vector("list", frame.data[positions], attrs)


def extract_from_frame(frame: Vector, subscripts: list[Subscript], drop: bool | None) -> Value:
    """`d[j]` and `d[i, j]`. By default a single column is dropped to a vector."""
    if len(subscripts) > 2:
        raise RError("incorrect number of dimensions")
    if len(subscripts) < 2:
        return take_columns(frame, subscripts[0] if subscripts else None)
    rows, columns = subscripts
    try:
        part = take_columns(frame, columns)
    except NotFoundError as error:
        if rows is None or columns is None or len(columns) > 1 or drop is False:
            raise
        note(f"the result is NULL because there is no such column. {error.hint or ''}".strip())
        return NULL
    if len(part) == 1 and drop is not False:
        return part.data[0] if rows is None else take_rows(part.data[0], row_positions(frame, rows))
    if rows is not None:
        part = take_rows(part, row_positions(frame, rows))
    if drop and row_count(part) == 1:
        return part.with_attrs({"class": NULL, "row.names": NULL})
    return part


def extract_element_from_frame(frame: Vector, subscripts: list[Subscript]) -> Value:
    """`d[[j]]` and `d[[i, j]]`."""
    column = extract_element(frame, subscripts[-1:])
    if len(subscripts) == 1 or not isinstance(column, Vector):
        return column
    return extract_element(take_rows(column, row_positions(frame, subscripts[0])), [_FIRST])


_FIRST = IntegerRange(range(1, 2))
