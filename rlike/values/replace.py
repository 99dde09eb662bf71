"""Assigning into vectors, lists and arrays with `[<-`, `[[<-` and `$<-`."""

import numpy as np

from rlike.conditions import RError, warning
from rlike.numerics.arrays import recycled_to
from rlike.values.coerce import as_type, common_type
from rlike.values.extract import element_position, extract_element, select
from rlike.values.factor import codes_among, is_factor, levels_of
from rlike.values.make import r_list, strings
from rlike.values.record import Record
from rlike.values.subscripts import (
    Subscript,
    cell_positions,
    is_coordinate_matrix,
    line_of,
    resolve,
    resolve_axis,
    resolve_coordinates,
    resolve_growing,
)
from rlike.values.vector import (
    NA,
    NULL,
    Objects,
    Positions,
    Value,
    Vector,
    greatest,
    least,
    missing_element,
)

_NOT_A_MULTIPLE = "number of items to replace is not a multiple of replacement length"
_NO_NAMES = np.empty(0, object)


def _codes_within(factor: Vector, value: Vector) -> Vector:
    codes = codes_among(levels_of(factor), value, unknown=0)
    if not codes.all():
        warning("invalid factor level, NA generated")
        codes[codes == 0] = NA
    return Vector("integer", codes)


def _grown(vector: Vector, length: int, new_names: Objects) -> Vector:
    padding = np.full(length - len(vector), missing_element(vector.type), vector.data.dtype)
    names = vector.names_vector
    if names is not NULL or len(new_names):
        added = new_names if len(new_names) else [""] * len(padding)
        names = strings([*(vector.names or [""] * len(vector)), *added])
    grown = Vector(vector.type, np.concatenate([vector.data, padding]), vector.attrs)
    return grown.with_attrs({"names": names, "dim": None, "dimnames": None})


def store(
    vector: Vector, positions: Positions, value: Vector, new_names: Objects = _NO_NAMES
) -> Vector:
    """A copy with the value recycled into the positions, grown and coerced as needed."""
    if is_factor(vector):
        value = _codes_within(vector, value)
    if not len(vector) and not len(value):
        return vector
    if len(positions) and not len(value):
        raise RError("replacement has length zero")
    if len(value) > 1 and least(positions) < 0:
        raise RError("NAs are not allowed in subscripted assignments")
    if len(value) > 1 and len(positions) % len(value):
        warning(_NOT_A_MULTIPLE)
    type = common_type([vector.type, value.type])
    if value.is_list and not vector.is_list:
        vector = vector.bare().with_attrs({"names": vector.names_vector})
    vector, items = as_type(vector, type), as_type(value.bare(), type).data
    positions = positions[positions >= 0]
    length = greatest(positions) + 1
    if length > len(vector):
        vector = _grown(vector, length, new_names)
    elif not len(positions):
        return vector
    data = vector.data.copy()
    data[positions] = recycled_to(items, len(positions))
    return Vector(type, data, vector.attrs)


def without(vector: Vector, positions: Positions) -> Vector:
    """A list with some items removed."""
    kept = select(vector, np.setdiff1d(np.arange(len(vector)), positions))
    if len(kept) == len(vector):
        return vector
    shapeless = vector.with_attrs({"dim": None, "dimnames": None, "names": kept.names_vector})
    return Vector(vector.type, kept.data, shapeless.attrs)


def _array_cells(array: Vector, subscripts: list[Subscript]) -> Positions:
    dim = array.dim or ()
    if len(subscripts) != len(dim):
        raise RError("incorrect number of subscripts" + " on matrix" * (len(subscripts) == 2))
    return cell_positions(list(map(resolve_axis, subscripts, dim, array.dimnames)), dim)


def existing_cells(vector: Vector, subscripts: list[Subscript]) -> Positions | None:
    """The places in `data` that an assignment writes to, if they are all there already."""
    if (line := line_of(vector, subscripts)) is not None:
        return np.arange(*line.indices(len(vector)))
    if len(subscripts) > 1:
        cells = _array_cells(vector, subscripts)
    elif subscripts and not is_coordinate_matrix(subscripts[0], vector):
        cells = resolve(subscripts[0], len(vector), vector.names_vector)
    else:
        return None
    return cells if len(cells) and least(cells) >= 0 and greatest(cells) < len(vector) else None


def replace(vector: Vector, subscripts: list[Subscript], value: Value) -> Vector:
    """`x[i] <- value`, `x[i, j] <- value` and so on."""
    items = value if isinstance(value, Vector) else r_list([value])
    if len(subscripts) > 1:
        cells = _array_cells(vector, subscripts)
        if len(items) and len(cells) % len(items):
            raise RError(_NOT_A_MULTIPLE)
        return store(vector, cells, items)
    subscript = subscripts[0] if subscripts else None
    if isinstance(subscript, Vector) and is_coordinate_matrix(subscript, vector):
        return store(vector, resolve_coordinates(subscript, vector), items)
    positions, new_names = resolve_growing(subscript, len(vector), vector.names_vector)
    if items is NULL and (vector.is_list or vector is NULL):
        return without(vector, positions)
    if subscript is not None and subscript.type == "logical" and len(subscript) > len(vector):
        vector = as_type(vector, items.type) if vector is NULL else vector
        vector = _grown(vector, len(subscript), _NO_NAMES)
    return store(vector, positions, items, new_names)


def replace_element(vector: Vector, subscripts: list[Subscript], value: Value) -> Vector:
    """`x[[i]] <- value`."""
    path = subscripts[0] if len(subscripts) == 1 else None
    if isinstance(path, Vector) and len(path) > 1 and vector.is_list:
        first: list[Subscript] = [path.take(slice(1))]
        inner = extract_element(vector, first)
        if not isinstance(inner, Vector):
            raise RError("no such index at level 1")
        rest: list[Subscript] = [path.take(slice(1, None))]
        return replace_element(vector, first, replace_element(inner, rest, value))
    position = element_position(vector, subscripts)
    is_named = isinstance(path, Vector) and path.type == "character"
    if isinstance(vector, Record) and isinstance(path, Vector) and is_named:
        return vector.with_component(path.data[0], value)
    if vector.is_list or vector is NULL:
        if value is NULL:
            return without(vector, np.array([position]))
        value = r_list([value])
    elif not isinstance(value, Vector) or value.is_list:
        value = r_list([value])
    elif len(value) > 1:
        raise RError("more elements supplied than there are to replace")
    assert isinstance(value, Vector)
    return (
        replace(vector, [path], value) if is_named else store(vector, np.array([position]), value)
    )


def replace_member(vector: Vector, name: str, value: Value) -> Vector:
    """`x$name <- value`."""
    if not vector.is_list and vector is not NULL:
        if len(vector):
            warning("Coercing LHS to a list")
        vector = as_type(vector.bare(), "list").with_attrs({"names": vector.names_vector})
    return replace_element(vector, [strings(name)], value)
