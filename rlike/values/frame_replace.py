"""Assigning into data frames."""

import numpy as np

from rlike.conditions import RError, plural
from rlike.values.coerce import as_strings
from rlike.values.extract import select
from rlike.values.factor import is_factor
from rlike.values.frame import (
    automatic_row_names,
    edited_frame,
    has_automatic_row_names,
    is_frame,
    row_count,
    row_labels,
)
from rlike.values.frame_extract import take_rows
from rlike.values.make import integers, object_array, r_list, strings
from rlike.values.replace import replace, store, without
from rlike.values.subscripts import Subscript, resolve_growing
from rlike.values.vector import NULL, Positions, Scalar, Value, Vector, greatest, least


def _fitted_column(value: Value, rows: int) -> Vector:
    """A value as a whole column, recycled to the frame's rows."""
    if not isinstance(value, Vector):
        raise RError(f"a value of type '{value.type}' cannot be a column")
    given = row_count(value)
    is_flat = len(value.attr("dim")) < 2 and not is_frame(value)
    if given != rows and (not given or given > rows or rows % given or not is_flat):
        raise RError(f"replacement has {plural(given, 'row')}, data has {rows}")
    if given != rows:
        value = select(value, np.arange(rows) % given)
    return value.with_attrs({"names": None}) if is_flat and not value.is_list else value


def _with_columns(frame: Vector, subscript: Subscript, value: Value) -> tuple[Vector, Positions]:
    """The frame with a NULL column for each new one that the subscript names."""
    positions, new_names = resolve_growing(subscript, len(frame), frame.names_vector)
    if least(positions) < 0:
        raise RError("missing values are not allowed in subscripted assignments of data frames")
    if greatest(positions) < len(frame):
        return frame, positions
    added = np.unique(positions[positions >= len(frame)])
    if added[-1] >= len(frame) + len(added):
        raise RError("new columns would leave holes after existing columns")
    if len(new_names):
        names = new_names
    elif value.type == "list" and value.names and len(value) >= len(positions):
        names = value.names_vector.data[np.flatnonzero(positions >= len(frame))]
    else:
        names = object_array(f"V{place + 1}" for place in added)
    return store(frame, added, r_list([NULL]), names), positions


def _with_rows(frame: Vector, subscript: Subscript) -> tuple[Vector, Positions]:
    """The frame with a row of NA for each new one that the subscript names."""
    count, is_by_name = row_count(frame), subscript is not None and subscript.type == "character"
    labels = row_labels(frame) if is_by_name else NULL
    positions, new_names = resolve_growing(subscript, count, labels)
    if least(positions) < 0:
        raise RError("missing values are not allowed in subscripted assignments of data frames")
    total = int(greatest(positions)) + 1
    if total <= count:
        return frame, positions
    every = np.arange(total)
    every[count:] = -1
    if has_automatic_row_names(frame) and not len(new_names):
        rows = automatic_row_names(total)
    else:
        added = new_names if len(new_names) else map(str, range(count + 1, total + 1))
        rows = strings([*row_labels(frame).data, *added])
    columns = object_array(take_rows(column, every) for column in frame.data)
    return Vector("list", columns, {**frame.attrs, "row.names": rows}), positions


def _pieces(value: Value, rows: int, columns: int) -> list[Value]:
    """What goes into each column: a list's items, or a vector cut into columns."""
    if not isinstance(value, Vector):
        return [value] * columns
    if value.is_list and len(value):
        return [value.data[place % len(value)] for place in range(columns)]
    if columns == 1 or len(value) <= 1:
        return [value] * columns
    if (rows * columns) % len(value):
        raise RError(f"replacement has {plural(len(value), 'item')}, need {rows * columns}")
    cells = (np.arange(rows * columns) % len(value)).reshape(columns, rows)
    return [select(value, positions) for positions in cells]


def _replace_in_column(column: Vector, rows: Positions, piece: Value, count: int) -> Vector:
    piece = _fitted_column(piece, len(rows)) if len(piece) != 1 and len(rows) else piece
    if column is NULL and isinstance(piece, Vector):
        column = select(piece, np.full(count, -1)).with_attrs({"names": None})
    if is_factor(piece) and column.type == "character":
        piece = strings(as_strings(piece))
    return replace(column, [integers(rows + 1), *[None] * (len(column.attr("dim")) - 1)], piece)


def _replace_flagged_cells(frame: Vector, flags: Vector, value: Value) -> Vector:
    if flags.dim != (row_count(frame), len(frame)) or not isinstance(value, Vector):
        raise RError("unsupported matrix index in replacement")
    chosen = flags.array == 1
    if len(value) not in (1, chosen.sum()):
        raise RError("'value' is the wrong length")
    columns, used = frame.data.copy(), 0
    for place in np.flatnonzero(chosen.any(axis=0)):
        rows = np.flatnonzero(chosen[:, place])
        piece = select(value, (used + np.arange(len(rows))) % len(value))
        columns[place], used = store(columns[place], rows, piece), used + len(rows)
    return Vector("list", columns, frame.attrs)


def _replace_listed_cells(frame: Vector, places: Vector, value: Vector) -> Vector:
    """`places` has a row and a column number for each cell."""
    rows, columns = places.array.T
    if not ((places.array >= 1) & (places.array <= (row_count(frame), len(frame)))).all():
        raise RError("subscript out of bounds")
    if len(value) not in (1, len(rows)):
        raise RError("'value' is the wrong length")
    changed = frame.data.copy()
    for place in np.unique(columns).astype(np.intp):
        cells = np.flatnonzero(columns == place)
        piece = select(value, cells % len(value))
        changed[place - 1] = store(changed[place - 1], rows[cells].astype(np.intp) - 1, piece)
    return Vector("list", changed, frame.attrs)


def replace_in_frame(frame: Vector, subscripts: list[Subscript], value: Value) -> Vector:
    """`d[j] <- value` and `d[i, j] <- value`."""
    if len(subscripts) > 2:
        raise RError("need 0, 1, or 2 subscripts")
    rows, columns = [None, None, *subscripts][-2:]
    if len(subscripts) == 1 and isinstance(columns, Vector) and len(columns.attr("dim")) == 2:
        if columns.is_numeric and columns.array.shape[1] == 2 and isinstance(value, Vector):
            return _replace_listed_cells(frame, columns, value)
        return _replace_flagged_cells(frame, columns, value)
    if rows is None and value is NULL:
        return without(frame, resolve_growing(columns, len(frame), frame.names_vector)[0])
    positions = None
    if rows is not None:
        frame, positions = _with_rows(frame, rows)
    frame, places = _with_columns(frame, columns, value)
    if len(set(places.tolist())) < len(places):
        raise RError("duplicate subscripts for columns")
    count, data = row_count(frame), frame.data.copy()
    pieces = _pieces(value, count if positions is None else len(positions), len(places))
    for place, piece in zip(places, pieces, strict=True):
        if positions is None:
            data[place] = _fitted_column(piece, count)
        else:
            data[place] = _replace_in_column(data[place], positions, piece, count)
    return edited_frame(data, frame.attrs)


def _with_column(frame: Vector, name: str, value: Value) -> Vector:
    """The commonest assignment, which loops repeat, needs no subscripts resolved."""
    names, columns = frame.names or [], frame.data.tolist()
    at = names.index(name) if name in names else len(columns)
    columns[at : at + 1] = [_fitted_column(value, row_count(frame))]
    attrs = frame.attrs if name in names else {**frame.attrs, "names": strings([*names, name])}
    return edited_frame(object_array(columns), attrs)


def replace_element_in_frame(frame: Vector, subscripts: list[Subscript], value: Value) -> Vector:
    """`d[[j]] <- value`, `d$name <- value` and `d[[i, j]] <- value`."""
    if any(subscript is None or len(subscript) != 1 for subscript in subscripts):
        raise RError("only a single element should be replaced")
    if value is NULL:
        return replace_in_frame(frame, subscripts, NULL)
    match subscripts:
        case [Scalar(value=str(name))] if name and len(frame.names_vector) == len(frame):
            return _with_column(frame, name, value)
    return replace_in_frame(frame, subscripts, r_list([value]))
